import type { City } from "../../../../shared/trip/city.ts";
import { TripError } from "../../../../shared/trip/errors.ts";
import { mergeNotices, type Notices, type Warning } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import { ServiceError } from "../../http/service-error.ts";
import { googlePlaces, usesGooglePlaces } from "../../providers/google-places.ts";
import { overpass } from "../../providers/overpass.ts";
import { sitelinkCounts, WIKIDATA } from "../../providers/wikidata.ts";
import { wikivoyage } from "../../providers/wikivoyage/wikivoyage.ts";
import { categoryOf } from "../listings/categories.ts";
import type { Listing } from "../listings/listing.ts";
import { sightRenown } from "../listings/renown.ts";
import type { Harvest } from "./downloads.ts";
import type { Findings, PlaceSource } from "./place-source.ts";

/** Six calls to Wikidata cover every sight that a month in one city could hold. */
const MOST_RANKED = 300;

function unavailable(error: unknown, consequence: string): Warning {
  if (!(error instanceof ServiceError)) throw error;
  return { code: "source_unavailable", message: `${error.message} ${consequence}` };
}

async function ask(source: PlaceSource, city: City, context: ToolContext): Promise<Findings & Partial<Notices>> {
  try {
    const findings = await source.find(city, context);
    return { ...findings, sources: findings.listings.length + findings.passages.length > 0 ? [source.credit] : [] };
  } catch (error) {
    const warning = unavailable(error, `The places of ${city.name} come from the other sources.`);
    return { listings: [], passages: [], warnings: [warning] };
  }
}

async function withSitelinks(
  lists: Listing[][],
  context: ToolContext,
): Promise<{ lists: Listing[][] } & Partial<Notices>> {
  const linked = lists.flat().flatMap((listing) => {
    const category = listing.tags.wikidata ? categoryOf(listing.tags, listing.name) : undefined;
    return category ? { id: listing.tags.wikidata ?? "", renown: sightRenown(listing, category) } : [];
  });
  const ids = [...new Set(linked.sort((a, b) => b.renown - a.renown).map(({ id }) => id))].slice(0, MOST_RANKED);
  try {
    const counts = await sitelinkCounts(ids, context);
    const counted = (listing: Listing): Listing => ({ ...listing, sitelinks: counts.get(listing.tags.wikidata ?? "") });
    return { lists: lists.map((listings) => listings.map(counted)), sources: counts.size > 0 ? [WIKIDATA] : [] };
  } catch (error) {
    return { lists, warnings: [unavailable(error, "Sights are ranked without it, and so less well.")] };
  }
}

/** Asks the sources side by side. One that is down costs a warning; a city with a guide costs one request. */
export async function harvestFrom(sources: PlaceSource[], city: City, context: ToolContext): Promise<Harvest> {
  const found = await Promise.all(sources.map((source) => ask(source, city, context)));
  const lists = found.map(({ listings }) => listings);
  const ranked = city.data === "guide" ? { lists } : await withSitelinks(lists, context);
  const notices = mergeNotices(...found, ranked);
  if (city.data !== "guide" && !context.hasPlaces && lists.flat().length === 0) {
    const failures = notices.warnings.map(({ message }) => message.replace(/ The places of .*/, "")).join(" ");
    throw failures
      ? new TripError("upstream", `No places of ${city.name} could be fetched. ${failures} Try again in a minute.`)
      : new TripError(
          "unknown_destination",
          `No source lists any place in ${city.name}. Try a larger town nearby, or give --places FILE.`,
        );
  }
  return { listings: ranked.lists, passages: found.flatMap(({ passages }) => passages), notices };
}

/** The sources whose licences allow keeping what they say. */
export function openSources(city: City): PlaceSource[] {
  return city.data === "guide" ? [overpass] : [wikivoyage, overpass];
}

export async function harvestOnline(city: City, context: ToolContext): Promise<Harvest> {
  const google = (await usesGooglePlaces(context)) ? [googlePlaces] : [];
  return harvestFrom([...openSources(city), ...google], city, context);
}
