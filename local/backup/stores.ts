import * as z from "zod";
import { CopiedItem } from "../../functions/api/backup/copied-item.ts";
import { ItemsPage, itemsPage, oneItem, TripsPage, tripsPage } from "../../functions/api/backup/copy-out.ts";
import { putBack, Restored } from "../../functions/api/backup/put-back.ts";
import { tripsClient } from "../../shared/remote/trips-client.ts";
import type { Key } from "../../shared/store/item.ts";
import { openTable } from "../../shared/store/open-table.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { readReply } from "../terminal/read-reply.ts";

/** What a backup is taken from and restored to. No call carries much over a megabyte. */
export interface Store {
  trips(cursor?: string): Promise<TripsPage>;
  items(cursor?: string): Promise<ItemsPage>;
  item(key: Key): Promise<{ item: CopiedItem | null }>;
  restore(items: CopiedItem[]): Promise<Restored>;
}

export const laptopStore: Store = {
  trips: (cursor) => tripsPage(openTable(), cursor),
  items: (cursor) => itemsPage(openTable(), cursor),
  item: (key) => oneItem(openTable(), key),
  restore: (items) => putBack(openTable(), items),
};

export function remoteStore(url: string): Store {
  const { request } = tripsClient(url);
  const get = async <T>(schema: z.ZodType<T>, path: string, query?: Record<string, string>): Promise<T> =>
    readReply(schema, await request("GET", `/backup/${path}?${new URLSearchParams(query)}`));
  return {
    trips: (cursor) => get(TripsPage, "trips", cursor ? { cursor } : {}),
    items: (cursor) => get(ItemsPage, "items", cursor ? { cursor } : {}),
    item: (key) => get(z.object({ item: CopiedItem.nullable() }), "item", { ...key }),
    restore: async (items) =>
      readReply(Restored, await request("POST", "/restore", { body: JSON.stringify({ items }) })),
  };
}

export function withStore<T>({ url }: { url?: string }, work: (store: Store) => Promise<T>): Promise<T> {
  return url ? work(remoteStore(url)) : withLaptop({ online: false }, () => work(laptopStore));
}
