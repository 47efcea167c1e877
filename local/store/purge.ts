import type { Level, StoredItem } from "dynalite/db/index.js";
import { EXECUTIONS_PARTITION } from "../runtime/store-address.ts";

/** Keys of no item, which sort before and after all of dynalite's. */
const [FIRST_KEY, LAST_KEY] = ["!", "~"];

const expiryOf = (item: StoredItem): number => Number(item.expires_at?.N ?? Infinity);

/** Deletes what has expired, and rewrites the files without all that is deleted or replaced. Gives the next expiry. */
export async function purge(level: Level): Promise<number> {
  let next = Infinity;
  const expired: string[] = [];
  for await (const [key, item] of level.iterator()) {
    if (expiryOf(item) <= Date.now() / 1000) expired.push(key);
    else next = Math.min(next, expiryOf(item));
  }
  // LevelDB rewrites a file only when a newer one overlaps it. These two keys make one that overlaps them all.
  await level.batch([
    ...expired.map((key) => ({ type: "del" as const, key })),
    ...[FIRST_KEY, LAST_KEY].map((key) => ({ type: "put" as const, key, value: {} })),
  ]);
  await level.compactRange(FIRST_KEY, LAST_KEY);
  // A rewrite that fails, as on a full disk, says so only by refusing the next write. The purge is then still due.
  return level.batch([{ type: "del", key: FIRST_KEY }]).then(
    () => next,
    () => 0,
  );
}

/**
 * Follows the writes, and gives a function that tells from when there is something to purge. That spares most starts
 * the rewriting: neither an execution's claim nor an earlier state of a trip that is still stored is worth it.
 */
export function watchForPurge(level: Level, from: number): () => number {
  let purgeAt = from;
  const [put, del] = [level.put.bind(level), level.del.bind(level)];
  const partitionAt = (key: string): string | undefined => level.getSync(key)?.pk?.S;
  level.put = (key, item, done) => {
    purgeAt = Math.min(purgeAt, expiryOf(item));
    const replaced = purgeAt > 0 && partitionAt(key);
    if (replaced && !replaced.startsWith("trip#")) purgeAt = 0;
    put(key, item, done);
  };
  level.del = (key, done) => {
    const deleted = purgeAt > 0 && partitionAt(key);
    if (deleted && deleted !== EXECUTIONS_PARTITION) purgeAt = 0;
    del(key, done);
  };
  return () => purgeAt;
}
