import { LRUCache } from "lru-cache";
import type { City } from "../../../shared/trip/city.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import type { ToolContext } from "../context.ts";
import { type GuideCatalog, guideCatalog } from "../guides/guide-catalog.ts";
import { guideOf } from "../guides/guides.ts";
import { googlePlaces, usesGooglePlaces } from "../providers/google-places.ts";
import { wikivoyage } from "../providers/wikivoyage/wikivoyage.ts";
import { venuesOf } from "./listings/listing-venues.ts";
import { mergeVenues } from "./merge.ts";
import { ownPlaces, withOwnPlaces } from "./own/own-catalog.ts";
import { type Download, findDownload, type Harvest, readDownload } from "./sources/downloads.ts";
import { askSource, countSights, nothingToSee } from "./sources/harvest.ts";
import { fetchAndKeep, isDue, readKept } from "./sources/kept-town.ts";
import { withinReach } from "./surroundings.ts";
import { type Catalog, emptyCatalog } from "./venues.ts";

export { cityAround, resolveCity } from "./cities/resolve-city.ts";

type Recent<T extends object> = LRUCache<string, T, () => Promise<T>>;

// Long enough for the steps of one trip to see the same places. Calls that overlap share one load, a failure is
// forgotten, and a load that is crowded out still ends for those who wait for it.
function recent<T extends object>(max: number): Recent<T> {
  return new LRUCache({
    max,
    ttl: 120_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: load }) => load(),
  });
}

const ofGuides = new LRUCache<string, GuideCatalog>({ max: 32 });
/** What one store has of a city says nothing of another's. */
const ofCities = new WeakMap<ToolContext["table"], Recent<GuideCatalog>>();
const ofTrips = recent<Catalog>(8);
const downloadsOfTrips = recent<{ download?: Download }>(64);

function startingCatalog(city: City): GuideCatalog {
  const guide = guideOf(city.id);
  if (!guide) return { ...emptyCatalog(), areas: [] };
  const catalog = ofGuides.get(city.id) ?? guideCatalog(guide);
  ofGuides.set(city.id, catalog);
  return catalog;
}

export function withHarvest(city: City, harvest: Harvest | undefined): GuideCatalog {
  const base = startingCatalog(city);
  if (!harvest) return base;
  const found = harvest.listings.map((listings) => withinReach(venuesOf(listings, city), city, base.areas));
  return {
    ...base,
    ...mergeVenues(base, ...found),
    passages: [...base.passages, ...harvest.passages],
    notices: mergeNotices(base.notices, harvest.notices),
  };
}

/** A guide is enough to plan from, so its city never waits for the open sources: only a download extends it. */
function needsFetching(city: City, download: Download | undefined, { online }: ToolContext): boolean {
  return online && city.data !== "guide" && (!download || isDue(download));
}

/** Google's content may not be kept, so it joins a harvest only in memory. */
async function withGoogle(open: Promise<Harvest | undefined>, city: City, context: ToolContext): Promise<Harvest> {
  const [harvest, google] = await Promise.all([open, askSource(googlePlaces, city, context)]);
  return {
    listings: [...(harvest?.listings ?? []), google.listings],
    passages: harvest?.passages ?? [],
    notices: mergeNotices(harvest?.notices, google),
  };
}

/** Nothing that a trip does changes a guide's city, so all its steps go by one look at the downloads. */
async function downloadOf(city: City, { table, tripId }: ToolContext): Promise<Download | undefined> {
  if (!tripId || city.data !== "guide") return findDownload(table, city);
  const look = async (): Promise<{ download?: Download }> => ({ download: await findDownload(table, city) });
  return (await downloadsOfTrips.forceFetch(`${tripId} ${city.id}`, { context: look })).download;
}

async function cityCatalog(city: City, context: ToolContext): Promise<GuideCatalog> {
  const [download, google] = await Promise.all([downloadOf(city, context), usesGooglePlaces(context)]);
  const fetches = needsFetching(city, download, context);
  if (!download && !fetches && !google) return startingCatalog(city);
  async function load(): Promise<GuideCatalog> {
    const open = fetches ? fetchAndKeep(city, context) : readKept(city, context);
    const harvest = await (google ? withGoogle(open, city, context) : open);
    const isEmpty = fetches && harvest && countSights(harvest.listings) === 0;
    if (isEmpty && !context.hasPlaces) throw nothingToSee(city, harvest);
    return withHarvest(city, harvest);
  }
  const key = [city.id, download?.saved_at, context.online, google, fetches && `fetched ${context.hasPlaces}`].join(
    " ",
  );
  const cities = ofCities.get(context.table) ?? recent<GuideCatalog>(8);
  ofCities.set(context.table, cities);
  return cities.forceFetch(key, { context: load });
}

/** A city's guide, then what was downloaded or is online, then the traveler's own places, as one list. */
export async function loadCatalog(city: City, context: ToolContext): Promise<Catalog> {
  if (!context.hasPlaces) return cityCatalog(city, context);
  async function load(): Promise<Catalog> {
    const [base, places] = await Promise.all([cityCatalog(city, context), ownPlaces(context)]);
    return withOwnPlaces(base, base.areas, places, city);
  }
  return ofTrips.forceFetch(`${context.tripId} ${city.id} ${context.online}`, { context: load });
}

/** A city's guide text alone, for which neither the map nor Wikidata is waited for. */
export async function loadPassages(city: City, context: ToolContext): Promise<Pick<Catalog, "passages" | "notices">> {
  if (city.data === "guide") return startingCatalog(city);
  const kept = await readDownload(context.table, city);
  if (kept?.passages.length || !context.online) return kept ?? emptyCatalog();
  const { passages, ...notices } = await askSource(wikivoyage, city, context);
  return { passages, notices: mergeNotices(notices) };
}
