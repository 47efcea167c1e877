import { readFileSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const TABLE_NAME = "trips";
export const EXECUTIONS_PARTITION = "laptop-executions";

/** Where a home's store is listening, if it is, and the key that it wants. Only the home's owner can read this. */
export interface StoreAddress {
  accessKey?: string;
  running?: { pid: number; url: string; home: string };
}

/** Differs for a copy of the folder, also for one that has taken its place. */
export function homeIdentity(home: string): string {
  return `${realpathSync(home)}:${statSync(home, { bigint: true }).ino}`;
}

/** The file holds nothing that lasts, so one that is unreadable, or came with a copy of another home, counts as none. */
export function readAddress(home: string): StoreAddress | undefined {
  try {
    const address: StoreAddress = JSON.parse(readFileSync(join(home, "store.json"), "utf8"));
    return address.running?.home === homeIdentity(home) ? address : undefined;
  } catch {
    return undefined;
  }
}

export function writeAddress(home: string, address: StoreAddress): void {
  const path = join(home, "store.json");
  writeFileSync(`${path}.new`, JSON.stringify(address), { mode: 0o600 });
  renameSync(`${path}.new`, path);
}
