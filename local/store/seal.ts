import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILE = "SEAL";

/** How the store was left at its last orderly exit. A log only grows, so one that is shorter has lost writes. */
export interface Seal {
  log: string;
  bytes: number;
  /** From when the files hold something erased or expired, in seconds. Null for never. */
  purgeAt: number | null;
}

export function readSeal(folder: string): Seal | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, FILE), "utf8")) ?? undefined;
  } catch {
    // Without one the store is only treated as after a crash.
    return undefined;
  }
}

function newestLog(folder: string): Pick<Seal, "log" | "bytes"> {
  const logs = readdirSync(folder).filter((name) => name.endsWith(".log"));
  const log = String(logs.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10)).at(-1));
  return { log, bytes: statSync(join(folder, log)).size };
}

export function writeSeal(folder: string, purgeAt: number): void {
  writeFileSync(join(folder, FILE), JSON.stringify({ ...newestLog(folder), purgeAt }));
}

/** When a purge is due: at once, unless nothing was written since the seal. Ask before opening, which renews the log. */
export function sealedPurgeTime(folder: string): number {
  const seal = readSeal(folder);
  if (!seal) return 0;
  const { log, bytes } = newestLog(folder);
  return log === seal.log && bytes === seal.bytes ? (seal.purgeAt ?? Infinity) : 0;
}
