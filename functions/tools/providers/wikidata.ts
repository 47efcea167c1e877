import * as z from "zod";
import { LatLng } from "../../../shared/trip/geo.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import { WEEK_SECONDS } from "../catalog/sources/place-source.ts";
import type { ToolContext } from "../context.ts";
import { askMediaWiki } from "./mediawiki.ts";

export const WIKIDATA: Source = { name: "Wikidata", attribution: "Wikidata, CC0", url: "https://www.wikidata.org" };
export const IDS_PER_CALL = 50;

export interface Item {
  id: string;
  /** How many Wikipedias and sister sites have a page on it. */
  sitelinks: number;
  location?: LatLng;
}

const Claim = z.object({
  rank: z.string().optional(),
  mainsnak: z.object({ datavalue: z.object({ value: z.unknown() }).optional() }),
});
const Entity = z.object({
  sitelinks: z.record(z.string(), z.unknown()).optional(),
  // An item with no statements has an empty list here.
  claims: z.object({ P625: z.array(Claim).default([]) }).catch({ P625: [] }),
});
const Reply = z.object({ entities: z.record(z.string(), Entity).default({}) });

export function isItemId(id: string | undefined): id is string {
  return /^Q[1-9]\d*$/.test(id ?? "");
}

/** Positions come only with all of an item's statements, which is a far larger reply. An unknown item is left out. */
export async function askItems(ids: string[], positions: boolean, context: ToolContext): Promise<Item[]> {
  const query = { action: "wbgetentities", props: positions ? "sitelinks|claims" : "sitelinks", ids: ids.join("|") };
  const { entities } = await askMediaWiki("wikidata", query, Reply, context);
  return Object.entries(entities).flatMap(([id, { sitelinks, claims }]) => {
    const claim = claims.P625.find(({ rank }) => rank !== "deprecated");
    const location = LatLng.safeParse(claim?.mainsnak.datavalue?.value).data;
    return sitelinks || location ? { id, sitelinks: Object.keys(sitelinks ?? {}).length, location } : [];
  });
}

/** One call's worth of items. Each batch is cached by itself, so a later one's failure does not lose it. */
export function itemBatch(ids: string[], positions: boolean, context: ToolContext): Promise<Item[]> {
  const sorted = ids.toSorted();
  return context.cached(`wikidata ${positions} ${sorted}`, 4 * WEEK_SECONDS, () =>
    askItems(sorted, positions, context),
  );
}
