// A backup is gzipped lines of JSON: a heading, the items, and last the ids of the trips that it holds whole.
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import * as z from "zod";
import { CopiedItem } from "../../functions/api/backup/copied-item.ts";
import { TripError } from "../../shared/trip/errors.ts";

const VERSION = 1;
const Heading = z.object({ trip_planner_backup: z.int() });
const Entry = z.union([z.object({ item: CopiedItem }), z.object({ trips: z.array(z.string()) })]);
export type Entry = z.infer<typeof Entry>;

/** Newer versions of readline also end a line at Unicode's two separators, which JSON leaves as they are. */
const lineOf = (value: object): string =>
  `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

/** The file appears only once it is whole and on the disk, so a failure leaves an earlier backup as it was. */
export async function writeBackup(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ trip_planner_backup: VERSION, taken_at: new Date().toISOString() });
    for await (const entry of entries) yield lineOf(entry);
  }
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => undefined);
    const { syscall = "", code } = cause as NodeJS.ErrnoException;
    if (!["open", "write", "fsync", "rename"].includes(syscall)) throw cause;
    throw new TripError("invalid_request", `${file} cannot be written (${code}).`, { cause });
  }
}

export async function* readBackup(file: string): AsyncGenerator<Entry> {
  const input = createGunzip();
  // Its failure reaches the lines through `input`.
  pipeline(createReadStream(file), input).catch(() => undefined);
  let version: number | undefined;
  let last: Entry | undefined;
  try {
    for await (const line of createInterface({ input })) {
      if (version === undefined) version = Heading.parse(JSON.parse(line)).trip_planner_backup;
      else {
        last = Entry.parse(JSON.parse(line));
        yield last;
      }
      if (version > VERSION) break;
    }
    if (!last || !("trips" in last)) throw new Error("It has no end.");
  } catch (cause) {
    throw new TripError("invalid_request", `${file} ${problemOf(cause as Error, version)}.`, { cause });
  } finally {
    input.on("error", () => undefined).destroy();
  }
}

function problemOf({ syscall, code }: NodeJS.ErrnoException, version?: number): string {
  if (syscall) return `cannot be read (${code})`;
  if (version === undefined) return "is not a Trip Planner backup, or is damaged";
  return version > VERSION ? "was written by a later Trip Planner. Upgrade this one" : "is damaged or cut short";
}
