import type { Category } from "../../../../shared/trip/vocabulary.ts";
import { PROFILES } from "./categories.ts";
import type { Listing, Tags, Unplaced } from "./listing.ts";

/** Things that one passes, or sees inside something else. Their translated names and links are their subject's. */
const TRIFLES = {
  historic:
    /^(memorial|locomotive|railway(_car)?|aircraft|vehicle|cannon|wayside_\w+|tree|milestone|boundary_stone|well|tomb)$/,
  attraction: /^(animal|carousel|amusement_ride|roller_coaster|train|dark_ride|water_slide|kiddie_ride|maze|\w+_ride)$/,
  tourism: /^artwork$/,
  amenity: /^(bar|pub|nightclub|drinking_water|clock|university|courthouse|townhall)$/,
};

function isTrifle(tags: Tags): boolean {
  return Object.entries(TRIFLES).some(([key, values]) => values.test(tags[key] ?? ""));
}

function isChain(tags: Tags): boolean {
  return Boolean(tags.brand ?? tags["brand:wikidata"]);
}

function languagesOf(tags: Tags): number {
  const kept = Object.keys(tags).filter((key) => /^name:[a-z]{2,3}$/.test(key)).length;
  return Number(tags.languages) || kept;
}

/** An article and the encyclopedias each overlook things, so the higher opinion counts double. */
function bothOpinions(a: number, b: number): number {
  return (2 * Math.max(a, b) + Math.min(a, b)) / 3;
}

/** With no count of visitors to go by, the best sign of renown is how much of the world has written a place down. */
export function sightRenown({ tags, sitelinks, prominence, standing = 0 }: Unplaced, category: Category): number {
  const written = (tags.wikidata ? 1.2 : 0) + (tags.wikipedia ? 1 : 0) + (tags.wikimedia_commons ? 0.3 : 0);
  const translated = Math.log2(Math.max(1, languagesOf(tags))) * (written > 0 ? 1.15 : 0.6);
  const known = sitelinks === undefined ? written + translated : 1.2 * Math.log2(1 + sitelinks);
  const attraction = tags.tourism === "attraction";
  const protectedSite = tags.heritage === "1" || tags["ref:whc"] ? 1.5 : tags.heritage ? 0.3 : 0;
  const visited = (attraction ? 1 : 0) + (tags.opening_hours ? 0.3 : 0) + (tags.website ? 0.2 : 0);
  let renown = PROFILES[category].renown + known + protectedSite + visited;
  if (isTrifle(tags))
    renown = Math.min(renown, written === 0 || tags.memorial === "plaque" ? 1 : attraction ? 5.5 : 3.5);
  if (isChain(tags) || tags.attraction === "animal") renown = Math.min(renown, written > 0 ? 3 : 1);
  renown = Math.min(10, renown);
  if (prominence !== undefined) renown = sitelinks === undefined ? prominence : bothOpinions(prominence, renown);
  return Math.round(10 * Math.min(10, Math.max(renown, standing))) / 10;
}

/** Visitors come for the local cooking. One who asks for another cuisine gets it by asking. */
const COOKING = { local: 1.15, foreign: 0.15 };

export function restaurantRenown({ tags, standing = 0, wish }: Listing, cooksLocally?: boolean): number {
  if (isChain(tags)) return Math.max(1, standing);
  const described = ["cuisine", "opening_hours", "website", "wikidata", "wikipedia"].filter((key) => tags[key]).length;
  const renown = Math.max(standing, tags.amenity === "restaurant" ? 1 + described : 1 + described / 4);
  const share = cooksLocally === undefined || wish ? 1 : cooksLocally ? COOKING.local : COOKING.foreign;
  return Math.round(10 * Math.min(10, renown * share)) / 10;
}
