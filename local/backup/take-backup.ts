import { existsSync } from "node:fs";
import { type CopiedItem, itemOf, tripAt } from "../../functions/api/backup/copied-item.ts";
import { chunkKeys, keyOf } from "../../shared/store/item.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { type Entry, writeBackup } from "./backup-file.ts";
import type { Store } from "./stores.ts";

async function* pages<Page extends { next_cursor: string | null }>(
  read: (cursor?: string) => Promise<Page>,
): AsyncGenerator<Page> {
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    yield page;
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
}

async function storedTrips(store: Store): Promise<{ ended: Set<string>; open: number }> {
  const trips = { ended: new Set<string>(), open: 0 };
  for await (const { ended, open } of pages(store.trips)) {
    for (const id of ended) trips.ended.add(id);
    trips.open += open.length;
  }
  return trips;
}

/** A value's chunks and then its head. One that is replaced meanwhile is read again, and one that is erased gives none. */
async function wholeValue(store: Store, head: CopiedItem): Promise<CopiedItem[]> {
  const chunks: CopiedItem[] = [];
  for (const key of chunkKeys(itemOf(head))) {
    const { item: chunk } = await store.item(key);
    if (chunk) chunks.push(chunk);
    else return replacement(store, head);
  }
  return [...chunks, head];
}

async function replacement(store: Store, head: CopiedItem): Promise<CopiedItem[]> {
  const { item: now } = await store.item(keyOf(itemOf(head)));
  if (!now) return [];
  if (itemOf(now).revision?.S !== itemOf(head).revision?.S) return wholeValue(store, now);
  throw new TripError("internal", `Part of the stored item ${head.pk.S}/${head.sk.S} is missing.`);
}

/**
 * A table cannot be read at one instant. But a trip that had ended before the reading began, and is still there after
 * it, was whole throughout. Those are the backup's trips; everything else is a value that is written in one piece.
 */
export async function takeBackup(store: Store, file: string): Promise<{ trips: number; open: number }> {
  const { ended, open } = await storedTrips(store);
  let trips: string[] = [];
  async function* entries(): AsyncGenerator<Entry> {
    let empty = true;
    for await (const { items } of pages(store.items)) {
      for (const head of items) {
        const trip = tripAt({ pk: head.pk.S });
        if (trip && !ended.has(trip)) continue;
        empty = false;
        for (const item of await wholeValue(store, head)) yield { item };
      }
    }
    if (empty && existsSync(file)) {
      throw new TripError("invalid_request", `Nothing is stored, so ${file} was left as it is. Did you mean restore?`);
    }
    trips = [...(await storedTrips(store)).ended].filter((id) => ended.has(id));
    yield { trips };
  }
  await writeBackup(file, entries());
  return { trips: trips.length, open };
}
