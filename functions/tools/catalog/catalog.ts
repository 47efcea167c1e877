import { LRUCache } from "lru-cache";
import type { City } from "../../../shared/trip/city.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import type { ToolContext } from "../context.ts";
import { type GuideCatalog, guideCatalog } from "../guides/guide-catalog.ts";
import { guideOf } from "../guides/guides.ts";
import { venuesOf } from "./listings/listing-venues.ts";
import { mergeVenues } from "./merge.ts";
import { ownPlaces, withOwnPlaces } from "./own/own-catalog.ts";
import { remembered } from "./remembered.ts";
import { findDownload, type Harvest, readDownload } from "./sources/downloads.ts";
import { harvestOnline } from "./sources/harvest.ts";
import { settle } from "./surroundings.ts";
import { type Catalog, emptyCatalog } from "./venues.ts";

export { cityAround, resolveCity } from "./cities/resolve-city.ts";

const ofGuides = new LRUCache<string, GuideCatalog>({ max: 32 });
// Long enough for the steps of one trip to see the same places, and short enough that a source which was down is
// soon asked again.
const ofCities = new LRUCache<string, Promise<GuideCatalog>>({ max: 8, ttl: 120_000 });
const ofTrips = new LRUCache<string, Promise<Catalog>>({ max: 8, ttl: 120_000, ttlAutopurge: true });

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
  const found = harvest.listings.map((listings) => settle(venuesOf(listings, city), city, base.areas));
  return {
    ...base,
    ...mergeVenues(base, ...found),
    passages: [...base.passages, ...harvest.passages],
    notices: mergeNotices(base.notices, harvest.notices),
  };
}

async function cityCatalog(city: City, context: ToolContext): Promise<GuideCatalog> {
  const download = await findDownload(context.table, city);
  if (!download && !context.online) return startingCatalog(city);
  return remembered(ofCities, `${city.id} ${download?.saved_at ?? "online"}`, async () =>
    withHarvest(city, await (download ? readDownload(context.table, city) : harvestOnline(city, context))),
  );
}

/** A city's guide, then what was downloaded or is online, then the traveler's own places, as one list. */
export async function loadCatalog(city: City, context: ToolContext): Promise<Catalog> {
  if (!context.hasPlaces) return cityCatalog(city, context);
  return remembered(ofTrips, `${context.tripId} ${city.id}`, async () => {
    const [base, places] = await Promise.all([cityCatalog(city, context), ownPlaces(context)]);
    return withOwnPlaces(base, base.areas, places, city);
  });
}
