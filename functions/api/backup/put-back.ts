import pLimit from "p-limit";
import * as z from "zod";
import { checkFormat, chunkKeys, decode, type Item, keyOf } from "../../../shared/store/item.ts";
import type { Table } from "../../../shared/store/table.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { CopiedItem, itemOf, RECORD, tripAt } from "./copied-item.ts";
import { mergeAt } from "./merges.ts";

export const MOST_ITEMS = 200;
const AT_ONCE = 8;

export const Batch = z.object({ items: z.array(CopiedItem).max(MOST_ITEMS) });
export const Restored = z.object({ trips: z.int().describe("How many of these trips were not there before") });
export type Restored = z.infer<typeof Restored>;

async function wholeValue(table: Table, head: Item): Promise<unknown> {
  const chunks = await Promise.all(chunkKeys(head).map((key) => table.raw.get(key)));
  if (chunks.every((chunk) => chunk !== undefined)) return decode(head, chunks);
  throw new TripError("invalid_request", "items: A value's chunks must be sent before it.");
}

/** Says whether the item is new here. */
async function putBackItem(table: Table, item: Item): Promise<boolean> {
  const key = keyOf(item);
  const merge = mergeAt(key);
  if (merge) await merge(table, key, await wholeValue(table, item));
  else if (await table.raw.create(item)) return true;
  // The chunks came ahead of a head that was not taken, unless they are the present one's own.
  const chunks = chunkKeys(item);
  if (chunks.length > 0 && (await table.raw.get(key))?.revision?.S !== item.revision?.S) {
    await Promise.all(chunks.map((chunk) => table.delete(chunk)));
  }
  return false;
}

/** Adds a backup's items to the table. What is there stays, so it is safe beside planning, and safe to repeat. */
export async function putBack(table: Table, copies: CopiedItem[]): Promise<Restored> {
  const items = copies.map(itemOf);
  items.forEach(checkFormat);
  const isChunk = (item: Item): boolean => keyOf(item).pk.startsWith("chunks#");
  const limit = pLimit(AT_ONCE);
  await limit.map(items.filter(isChunk), (chunk) => table.raw.create(chunk));
  const heads = items.filter((item) => !isChunk(item));
  const added = await limit.map(heads, (head) => putBackItem(table, head));
  return { trips: heads.map(keyOf).filter((key, at) => added[at] && key.sk === RECORD && tripAt(key)).length };
}
