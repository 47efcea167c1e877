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

  export interface TableDescription {
    TableStatus: string;
  }
  type Found = (error: Error | null, table?: TableDescription) => void;

  export interface Store {
    db: Level;
    getTable(name: string, ...rest: [done: Found] | [checkStatus: boolean, done: Found]): void;
  }

  const stores: { create(options: object): Store };
  export default stores;
}
