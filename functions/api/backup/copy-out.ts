import * as z from "zod";
import { decode, type Item, type Key, keyOf } from "../../../shared/store/item.ts";
import type { Table } from "../../../shared/store/table.ts";
import { isOpen } from "../../../shared/store/trip-records.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { TripStatus } from "../../../shared/trip/trip.ts";
import { CopiedItem, copyOf, RECORD, tripAt } from "./copied-item.ts";

const next_cursor = z.string().nullable();

export const TripsPage = z.object({ ended: z.array(z.string()), open: z.array(z.string()), next_cursor });
export type TripsPage = z.infer<typeof TripsPage>;

export const ItemsPage = z.object({ items: z.array(CopiedItem), next_cursor });
export type ItemsPage = z.infer<typeof ItemsPage>;

/** Chunks are fetched after their head, by its revision. The others describe running processes. */
const NOT_COPIED = /^(chunks#|queue#|laptop-executions$)/;

const Position = z.object({ pk: z.string().min(1), sk: z.string().min(1) });
const Standing = z.object({ status: TripStatus });

const cursorOf = (key?: Key): string | null => (key ? Buffer.from(JSON.stringify(key)).toString("base64url") : null);

function keyAt(cursor?: string): Key | undefined {
  try {
    return cursor ? Position.parse(JSON.parse(Buffer.from(cursor, "base64url").toString())) : undefined;
  } catch {
    throw new TripError("invalid_request", "cursor: Give the next_cursor of the page before.");
  }
}

/** Every stored version of every trip, by whether it can still change. */
export async function tripsPage(table: Table, cursor?: string): Promise<TripsPage> {
  const { items, next } = await table.raw.scan(keyAt(cursor), RECORD);
  const page: TripsPage = { ended: [], open: [], next_cursor: cursorOf(next) };
  for (const item of items) {
    const id = tripAt(keyOf(item));
    const record = id && (item.json ? Standing.parse(decode(item)) : await table.get(keyOf(item), Standing));
    if (id && record) page[isOpen(record) ? "open" : "ended"].push(id);
  }
  return page;
}

/** What expires is a cache, a claim or a step's working data, and is worth no backup. */
const lasts = (item: Item): boolean => !item.expires_at && !NOT_COPIED.test(keyOf(item).pk);

export async function itemsPage(table: Table, cursor?: string): Promise<ItemsPage> {
  const { items, next } = await table.raw.scan(keyAt(cursor));
  return { items: items.filter(lasts).map(copyOf), next_cursor: cursorOf(next) };
}

export async function oneItem(table: Table, key: Key): Promise<{ item: CopiedItem | null }> {
  const item = await table.raw.get(key);
  return { item: item ? copyOf(item) : null };
}
