import * as z from "zod";
import type { Table } from "../../../../shared/store/table.ts";
import { Passage } from "../../../../shared/tools/knowledge-tools.ts";
import { City } from "../../../../shared/trip/city.ts";
import { Notices } from "../../../../shared/trip/notice.ts";
import { Listing } from "../listings/listing.ts";

/** What the open sources said about a city: one list for each, the most trusted first. */
export const Harvest = z.object({
  listings: z.array(z.array(Listing)),
  passages: z.array(Passage.omit({ score: true })),
  notices: Notices,
});
export type Harvest = z.infer<typeof Harvest>;

const Download = z.object({
  city: City,
  saved_at: z.iso.datetime(),
  /** For a town that was kept because a trip fetched it. One that was downloaded by name stays as it is. */
  renew_at: z.iso.datetime().optional(),
});
export type Download = z.infer<typeof Download>;

const INDEX = "downloads";

// The table stamps each item with the format version. Listings are kept as fetched, so that a later version of the
// ranking applies to them.
export async function saveDownload(table: Table, city: City, harvest: Harvest, renew_at?: string): Promise<void> {
  await table.put({ pk: `download#${city.id}`, sk: "places" }, harvest);
  const entry = {
    city: { ...city, data: city.data === "guide" ? "guide" : "download" },
    saved_at: new Date().toISOString(),
    renew_at,
  };
  await table.put({ pk: INDEX, sk: city.id }, entry);
}

export async function listDownloads(table: Table): Promise<Download[]> {
  return (await table.query(INDEX, Download)).map(({ value }) => value);
}

export function findDownload(table: Table, city: City): Promise<Download | undefined> {
  return table.get({ pk: INDEX, sk: city.id }, Download);
}

export function readDownload(table: Table, city: City): Promise<Harvest | undefined> {
  return table.get({ pk: `download#${city.id}`, sk: "places" }, Harvest);
}
