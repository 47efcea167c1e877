declare module "dynalite" {
  import type { Server } from "node:http";
  export default function dynalite(options: { path?: string; createTableMs?: number }): Server;
}

declare module "dynalite/db/index.js" {
  export type StoredItem = Partial<Record<string, { S?: string; N?: string }>>;

  /** classic-level, whose `put` and `del` dynalite has given callbacks. */
  export interface Level {
    open(): Promise<void>;
    getSync(key: string): StoredItem | undefined;
    _get(key: unknown, options: object): Promise<unknown>;
    _getSync(key: unknown, options: object): unknown;
    put(key: string, value: StoredItem, done: (error?: Error) => void): void;
    del(key: string, done: (error?: Error) => void): void;
    batch(operations: { type: "put" | "del"; key: string; value?: StoredItem }[]): Promise<void>;
    iterator(): AsyncIterable<[string, StoredItem]>;
    compactRange(first: string, last: string): Promise<void>;
  }

  const stores: { create(options: object): { db: Level } };
  export default stores;
}
