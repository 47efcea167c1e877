import type { City } from "../../../../shared/trip/city.ts";
import { TripError } from "../../../../shared/trip/errors.ts";
import { mergeNotices, type Notices, type Warning } from "../../../../shared/trip/notice.ts";
import { counted } from "../../../../shared/trip/wording.ts";
import type { ToolContext } from "../../context.ts";
import { unlessDown } from "../../fallback.ts";
import { overpass } from "../../providers/overpass.ts";
import { wikivoyage } from "../../providers/wikivoyage/wikivoyage.ts";
import { categoryOf } from "../listings/categories.ts";
import type { Listing } from "../listings/listing.ts";
import type { Harvest } from "./downloads.ts";
import type { Findings, PlaceSource } from "./place-source.ts";
import { addPositions } from "./unplaced.ts";
import { wikidataItems } from "./wikidata-facts.ts";

const SOURCE_DOWN = "source_unavailable";
/** Fewer do not fill a day. */
const ENOUGH_SIGHTS = 5;

export function failuresOf({ notices }: Pick<Harvest, "notices">): Warning[] {
  return notices.warnings.filter(({ code }) => code === SOURCE_DOWN);
}

export function countSights(lists: Listing[][]): number {
  return lists.flat().filter(({ tags, name }) => categoryOf(tags, name) !== undefined).length;
}

/** A source that is down costs a warning. */
export async function askSource(
  source: PlaceSource,
  city: City,
  context: ToolContext,
): Promise<Findings & Partial<Notices>> {
  const warnings: Warning[] = [];
  const fallback = { code: SOURCE_DOWN, instead: `The places of ${city.name} come from the other sources.` };
  const findings = await unlessDown(source.find(city, context), warnings, fallback);
  if (!findings) return { listings: [], passages: [], warnings };
  return { ...findings, sources: findings.hasPage || findings.listings.length > 0 ? [source.credit] : [] };
}

function nearlyEmpty(city: City, sights: number, hasArticle: boolean): string {
  const listed = `${sights === 0 ? "no sight" : `only ${counted(sights, "sight")}`} with a position`;
  return hasArticle
    ? `Wikivoyage's article on ${city.name} is nearly empty of listings, and the sources give ${listed}.`
    : `The sources give ${listed} in ${city.name}.`;
}

async function harvestTown(city: City, context: ToolContext): Promise<Harvest> {
  const [article, map] = await Promise.all([askSource(wikivoyage, city, context), askSource(overpass, city, context)]);
  const placed = [...article.listings, ...map.listings];
  const { items, ...ofWikidata } = await wikidataItems(placed, article.unplaced ?? [], context);
  const located = addPositions(article.unplaced ?? [], placed, items, city);
  const listings = [[...article.listings, ...located.listings], map.listings].map((list) =>
    list.map((listing) => ({ ...listing, sitelinks: items.get(listing.tags.wikidata)?.sitelinks })),
  );
  const sights = countSights(listings);
  const thin = { code: "few_sights", message: nearlyEmpty(city, sights, Boolean(article.sources?.length)) };
  const notices = mergeNotices(article, map, ofWikidata, located, { warnings: sights < ENOUGH_SIGHTS ? [thin] : [] });
  return { listings, passages: article.passages, notices };
}

/** What the sources say whose licences allow keeping it. A guide needs only the map beside it. */
export async function harvestOpen(city: City, context: ToolContext): Promise<Harvest> {
  if (city.data !== "guide") return harvestTown(city, context);
  const { listings, passages, ...notices } = await askSource(overpass, city, context);
  return { listings: [listings], passages, notices: mergeNotices(notices) };
}

/** For a town in which no source found a sight. */
export function nothingToSee(city: City, harvest: Harvest): TripError {
  const failures = failuresOf(harvest).map(({ message }) => message.replace(/ (The places of|Sights are) .*/, ""));
  const hasArticle = harvest.notices.sources.some(({ name }) => name === wikivoyage.credit.name);
  const thin = nearlyEmpty(city, 0, hasArticle);
  if (failures.length === 0)
    return new TripError("unknown_destination", `${thin} Try a larger town nearby, or give places of your own.`);
  const problem = hasArticle ? thin : `No places of ${city.name} could be fetched.`;
  return new TripError("upstream", `${problem} ${failures.join(" ")} Try again in a few minutes.`);
}
