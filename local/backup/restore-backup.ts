import { type CopiedItem, itemOf, RECORD, tripAt } from "../../functions/api/backup/copied-item.ts";
import { mergeAt } from "../../functions/api/backup/merges.ts";
import { MOST_ITEMS } from "../../functions/api/backup/put-back.ts";
import { checkFormat } from "../../shared/store/item.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { readBackup } from "./backup-file.ts";
import type { Store } from "./stores.ts";

const BATCH_BYTES = LIMITS.bodyBytes * 0.9;

/** A trip exists once its record does, so that follows its parts. What sums up the trips follows the records. */
const STAGES = ["parts", "records", "summaries"] as const;

function stageOf({ pk, sk }: CopiedItem): (typeof STAGES)[number] {
  if (mergeAt({ pk: pk.S, sk: sk.S })) return "summaries";
  return sk.S === RECORD ? "records" : "parts";
}

/** Reads the whole file, so that a damaged one is refused before anything is stored. Gives the ids of its trips. */
export async function checkBackup(file: string): Promise<Set<string>> {
  let trips: string[] = [];
  for await (const entry of readBackup(file)) {
    if ("trips" in entry) trips = entry.trips;
    else checkFormat(itemOf(entry.item));
  }
  return new Set(trips);
}

async function* batches(file: string, wanted: (item: CopiedItem) => boolean): AsyncGenerator<CopiedItem[]> {
  let batch: CopiedItem[] = [];
  let bytes = 0;
  for await (const entry of readBackup(file)) {
    if (!("item" in entry) || !wanted(entry.item)) continue;
    const size = Buffer.byteLength(JSON.stringify(entry.item));
    if (batch.length === MOST_ITEMS || bytes + size > BATCH_BYTES) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(entry.item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

/** Gives how many trips were new to the store. One that is cut short is completed by running it again. */
export async function restoreBackup(store: Store, file: string, trips: Set<string>): Promise<number> {
  let added = 0;
  for (const stage of STAGES) {
    const wanted = (item: CopiedItem): boolean => {
      const trip = tripAt({ pk: item.pk.S });
      return stageOf(item) === stage && (!trip || trips.has(trip));
    };
    for await (const batch of batches(file, wanted)) added += (await store.restore(batch)).trips;
  }
  return added;
}
