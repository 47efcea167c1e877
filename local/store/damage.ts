import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWholeTable, logRecords } from "./checksums.ts";
import { readSeal } from "./seal.ts";

/** After its tag, each field of a manifest's record is numbers (n) and strings (s). From LevelDB's version_edit.cc. */
const FIELDS: Record<number, string> = { 1: "s", 2: "n", 3: "n", 4: "n", 5: "ns", 6: "nn", 7: "nnnss", 9: "n" };
const [LOG_NUMBER, DELETED_TABLE, NEW_TABLE] = [2, 6, 7];

const fileName = (number: number, extension: string): string => `${String(number).padStart(6, "0")}.${extension}`;

/** The files that hold the data. Any other was left by a crash, and may be half written. */
function liveFiles(manifest: Buffer[]): { firstLog: number; tables: Set<number> } {
  const tables = new Set<number>();
  let firstLog = 0;
  for (const record of manifest) {
    let at = 0;
    const varint = (): number => {
      const byte = record[at++] ?? 0;
      return byte < 128 ? byte : byte - 128 + 128 * varint();
    };
    while (at < record.length) {
      const tag = varint();
      const [first = 0, second = 0] = [...(FIELDS[tag] ?? "")].map((kind) => {
        const value = varint();
        if (kind === "s") at += value;
        return value;
      });
      if (tag === LOG_NUMBER) firstLog = first;
      if (tag === DELETED_TABLE) tables.delete(second);
      if (tag === NEW_TABLE) tables.add(second);
    }
  }
  return { firstLog, tables };
}

function examine(folder: string): string | undefined {
  const names = readdirSync(folder);
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  const seal = readSeal(folder);
  if (!names.includes("CURRENT")) {
    return seal || names.some((name) => /\.(log|ldb)$/.test(name)) ? "CURRENT is missing" : undefined;
  }
  const manifestName = /^(MANIFEST-\d+)\n$/.exec(String(read("CURRENT")))?.[1];
  if (!manifestName) return "CURRENT is corrupt";
  if (!names.includes(manifestName)) return `${manifestName} is missing`;
  const manifest = logRecords(read(manifestName));
  if (!manifest?.length) return `${manifestName} is corrupt`;

  const { firstLog, tables } = liveFiles(manifest);
  const tableNames = [...tables].map((number) => fileName(number, "ldb"));
  const missing = [...tableNames, ...(firstLog ? [fileName(firstLog, "log")] : [])].find((n) => !names.includes(n));
  if (missing) return `${missing} is missing`;
  const logs = names.filter((name) => name.endsWith(".log") && Number.parseInt(name, 10) >= firstLog);
  if (seal && logs.includes(seal.log) && statSync(join(folder, seal.log)).size < seal.bytes) {
    return `${seal.log} is cut short`;
  }
  const corrupt = logs.find((name) => !logRecords(read(name))) ?? tableNames.find((name) => !isWholeTable(read(name)));
  return corrupt && `${corrupt} is corrupt`;
}

/** What is wrong with the database in this folder, found without writing to it. Undefined for a whole or a new one. */
export function findDamage(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  const listing = (): string => readdirSync(folder).join();
  for (;;) {
    // Another store may be starting on these files. What is found counts only if none came or went meanwhile.
    const before = listing();
    try {
      const damage = examine(folder);
      if (!damage || listing() === before) return damage;
    } catch (error) {
      if (listing() === before) throw error;
    }
  }
}
