import type { Notices, Warning } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import { unlessDown } from "../../fallback.ts";
import { IDS_PER_CALL, type Item, isItemId, itemBatch, WIKIDATA } from "../../providers/wikidata.ts";
import { categoryOf } from "../listings/categories.ts";
import type { Unplaced } from "../listings/listing.ts";
import { sightRenown } from "../listings/renown.ts";

/** A hundred sights fill a fortnight, and the rest are ranked by their tags. */
const MOST_CALLS = 2;
const MOST_LOCATED = 25;
const FALLBACK = { code: "source_unavailable", instead: "Sights are ranked without it, and so less well." };

function idsByRenown(listings: Unplaced[]): string[] {
  const linked = listings.flatMap((listing) => {
    const { wikidata } = listing.tags;
    const category = categoryOf(listing.tags, listing.name);
    return category && isItemId(wikidata) ? { wikidata, renown: sightRenown(listing, category) } : [];
  });
  return [...new Set(linked.sort((a, b) => b.renown - a.renown).map(({ wikidata }) => wikidata))];
}

/** What Wikidata knows of a town's likeliest sights. Those that lack a position go first. */
export async function wikidataItems(
  placed: Unplaced[],
  unplaced: Unplaced[],
  context: ToolContext,
): Promise<{ items: Map<string | undefined, Item> } & Partial<Notices>> {
  const toLocate = idsByRenown(unplaced).slice(0, MOST_LOCATED);
  const ids = [...new Set([...toLocate, ...idsByRenown(placed)])].slice(0, MOST_CALLS * IDS_PER_CALL);
  const [items, warnings] = [new Map<string | undefined, Item>(), [] as Warning[]];
  for (let start = 0; start < ids.length && warnings.length === 0; start += IDS_PER_CALL) {
    const batch = itemBatch(ids.slice(start, start + IDS_PER_CALL), start < toLocate.length, context);
    for (const item of (await unlessDown(batch, warnings, FALLBACK)) ?? []) items.set(item.id, item);
  }
  return { items, warnings, sources: items.size > 0 ? [WIKIDATA] : [] };
}
