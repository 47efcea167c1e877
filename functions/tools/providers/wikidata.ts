import * as z from "zod";
import type { Source } from "../../../shared/trip/notice.ts";
import { WEEK_SECONDS } from "../catalog/sources/place-source.ts";
import type { ToolContext } from "../context.ts";
import { askMediaWiki } from "./mediawiki.ts";

export const WIKIDATA: Source = { name: "Wikidata", attribution: "Wikidata, CC0", url: "https://www.wikidata.org" };

const IDS_PER_CALL = 50;
const Reply = z.object({
  entities: z.record(z.string(), z.object({ sitelinks: z.record(z.string(), z.unknown()).optional() })).default({}),
});

export async function askSitelinks(ids: string[], context: ToolContext): Promise<[string, number][]> {
  const query = { action: "wbgetentities", props: "sitelinks", ids: ids.join("|") };
  const { entities } = await askMediaWiki("wikidata", query, Reply, context);
  return Object.entries(entities).flatMap(([id, { sitelinks }]) =>
    sitelinks ? [[id, Object.keys(sitelinks).length]] : [],
  );
}

/** How many Wikipedias and sister sites have a page on each item. An unknown item is left out. */
export async function sitelinkCounts(ids: string[], context: ToolContext): Promise<Map<string, number>> {
  const sorted = ids.filter((id) => /^Q[1-9]\d*$/.test(id)).sort();
  const counts: [string, number][] = [];
  for (let start = 0; start < sorted.length; start += IDS_PER_CALL) {
    const batch = sorted.slice(start, start + IDS_PER_CALL);
    counts.push(...(await context.cached(`sitelinks ${batch}`, 4 * WEEK_SECONDS, () => askSitelinks(batch, context))));
  }
  return new Map(counts);
}
