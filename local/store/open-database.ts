import type { Server } from "node:http";
import { createRequire } from "node:module";
import { crc32 } from "node:zlib";
import dynalite from "dynalite";
import stores, { type Level, type Store, type TableDescription } from "dynalite/db/index.js";
import { findDamage } from "./damage.ts";
import { purge, watchForPurge } from "./purge.ts";
import { sealedPurgeTime, writeSeal } from "./seal.ts";

const requireAsDynalite = createRequire(import.meta.resolve("dynalite"));

// It sums every byte of every reply, and Node's own checksum is many times faster.
requireAsDynalite("buffer-crc32").unsigned = crc32;

// dynalite ends a query's iterator with return(), which abstract-level calls close(). Left so, each query leaks one.
const { AbstractValueIterator } = requireAsDynalite("abstract-level");
AbstractValueIterator.prototype.return ??= AbstractValueIterator.prototype.close;

export class DamagedError extends Error {}

export interface Database {
  /** Speaks DynamoDB's protocol. It is not listening. */
  server: Server;
  /** The last thing to do before an orderly exit. */
  seal(): void;
}

/** dynalite reads a table's description from the disk for every key of every call. A home's table never changes. */
function rememberTables(store: Store): void {
  const { getTable } = store;
  const active = new Map<string, TableDescription>();
  store.getTable = (name, ...rest) => {
    const [done] = rest;
    // Calls about the table itself pass a flag first.
    if (typeof done !== "function") getTable(name, ...rest);
    else if (active.has(name)) done(null, active.get(name));
    else {
      getTable(name, (error, table) => {
        if (table?.TableStatus === "ACTIVE") active.set(name, table);
        done(error, table);
      });
    }
  };
}

/** dynalite does not hand out its LevelDB, so it is caught as it is made. */
function createDynalite(path: string): { server: Server; level: Level } {
  const { create } = stores;
  const made: Level[] = [];
  stores.create = (options) => {
    const store = create(options);
    made.push(store.db);
    rememberTables(store);
    return store;
  };
  const server = dynalite({ path, createTableMs: 0 });
  stores.create = create;
  return { server, level: made[0] as Level };
}

/** Opens a whole database, and clears its files of what was erased or has expired. A damaged one is not touched. */
export async function openDatabase(folder: string): Promise<Database> {
  const damage = findDamage(folder);
  if (damage) throw new DamagedError(damage);
  const sealed = sealedPurgeTime(folder);
  const { server, level } = createDynalite(folder);
  await level.open().catch(({ cause }: Error) => {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw code === "LEVEL_CORRUPTION" ? new DamagedError(message) : cause;
  });
  // A read takes microseconds, which is far less than its trip through the thread pool.
  level._get = async (key, options) => level._getSync(key, options);
  const purgeAt = watchForPurge(level, sealed <= Date.now() / 1000 ? await purge(level) : sealed);
  return { server, seal: () => writeSeal(folder, purgeAt()) };
}
