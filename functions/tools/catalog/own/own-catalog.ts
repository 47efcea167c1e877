import { LRUCache } from "lru-cache";
import { OWN_PLACES, type OwnPlace } from "../../../../shared/places/own-places.ts";
import type { Table } from "../../../../shared/store/table.ts";
import { tripParts } from "../../../../shared/store/trip-parts.ts";
import type { City } from "../../../../shared/trip/city.ts";
import { distanceKm, type LatLng } from "../../../../shared/trip/geo.ts";
import { mergeNotices, type Warning } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import type { Area } from "../../guides/guide-catalog.ts";
import { OPENSTREETMAP } from "../../providers/overpass.ts";
import { venuesOf } from "../listings/listing-venues.ts";
import { mergeVenues } from "../merge.ts";
import { findByName } from "../names/name-index.ts";
import { accessAt, DAY_TRIP_KM, withinReach } from "../surroundings.ts";
import type { Catalog } from "../venues.ts";
import { recognised } from "./known-pins.ts";
import { isClosed, OWN_SOURCE, ownListing, unreadFacts } from "./own-listing.ts";

/** Up to this many personal places in one city are wishes. More are a directory, to choose from. */
const SHORT_LIST = 200;
const MOST_ROWS_REPORTED = 20;

const stored = new LRUCache<string, OwnPlace[], Table>({
  max: 2,
  ttl: 120_000,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: async (tripId, _stale, { context: table }) => (await tripParts(table, tripId).find(OWN_PLACES)) ?? [],
});

export async function ownPlaces({ hasPlaces, tripId, table }: ToolContext): Promise<OwnPlace[]> {
  return hasPlaces && tripId ? stored.forceFetch(tripId, { context: table }) : [];
}

export async function ownLocations(context: ToolContext): Promise<LatLng[]> {
  return (await ownPlaces(context)).flatMap((place) => place.location ?? []);
}

function report(code: string, places: OwnPlace[], problem: (place: OwnPlace) => string): Warning[] {
  const rows = places.slice(0, MOST_ROWS_REPORTED).map((place) => ({
    code,
    message: `"${place.name}"${place.origin ? ` (${place.origin})` : ""} ${problem(place)}.`,
  }));
  const more = places.length - rows.length;
  return more > 0 ? [...rows, { code, message: `The same goes for ${more} more of your places.` }] : rows;
}

/** Finds the rows that have only a name, and makes wishes of them if the list is short. */
function matchNames(
  catalog: Catalog,
  rows: OwnPlace[],
  city: City,
  wishes: boolean,
): { catalog: Catalog; lost: OwnPlace[] } {
  if (rows.length === 0) return { catalog, lost: [] };
  const all = [...catalog.sights, ...catalog.restaurants, ...catalog.hotels];
  const found = rows.map((row) => findByName(all, row.name, city, rows.length <= SHORT_LIST));
  const wanted = new Set<unknown>(wishes ? found : []);
  const mark = <T extends object>(venue: T): T => (wanted.has(venue) ? { ...venue, wish: true } : venue);
  return {
    catalog: {
      ...catalog,
      sights: catalog.sights.map(mark),
      restaurants: catalog.restaurants.map(mark),
      hotels: catalog.hotels.map(mark),
    },
    lost: rows.filter((_, index) => !found[index]),
  };
}

/** Adds the traveler's places to a city's, and says by row which of the personal ones could not be used. */
export function withOwnPlaces(base: Catalog, areas: Area[], places: OwnPlace[], city: City): Catalog {
  const isNear = ({ location }: OwnPlace): boolean =>
    !location || distanceKm(city.location, location) <= DAY_TRIP_KM || accessAt(location, areas) !== undefined;
  const personal = places.filter((place) => !place.osm && isNear(place) && !isClosed(place));
  const wishes = personal.length <= SHORT_LIST;
  const listings = places.flatMap(
    (place, index) =>
      (isNear(place) &&
        !isClosed(place) &&
        ownListing(wishes ? recognised(place, base, city) : place, index, wishes)) ||
      [],
  );
  const [mapped, saved] = [true, false].map((fromMap) =>
    withinReach(
      venuesOf(
        listings.filter(({ source }) => (source !== OWN_SOURCE) === fromMap),
        city,
      ),
      city,
      areas,
    ),
  );
  const merged = { ...base, ...mergeVenues(base, ...[mapped, saved].filter((venues) => venues !== undefined)) };
  const { catalog, lost } = matchNames(
    merged,
    personal.filter((place) => !place.location),
    city,
    wishes,
  );
  const warnings = [
    ...report(
      "own_place_not_found",
      lost,
      () => `has no coordinates and is not among the known places of ${city.name}; add its latitude and longitude`,
    ),
    ...report(
      "own_place_too_far",
      places.filter((place) => !place.osm && !isNear(place)),
      () => `lies more than ${DAY_TRIP_KM} km from ${city.name}, so it is not planned there`,
    ),
    ...report(
      "own_place_closed",
      places.filter((place) => isClosed(place) && isNear(place)),
      () => "is marked as closed, so it is left out",
    ),
    ...report(
      "own_place_unread",
      wishes ? personal.filter((place) => unreadFacts(place) !== "") : [],
      (place) => `has ${unreadFacts(place)} that could not be read, and counted as unknown`,
    ),
  ];
  const sources = listings.some(({ source }) => source !== OWN_SOURCE) ? [OPENSTREETMAP] : [];
  const chosenFrom = `Your ${personal.length} places in ${city.name} are more than ${SHORT_LIST}, so the plan chooses among them and the city's own.`;
  const assumptions = wishes ? [] : [chosenFrom];
  return { ...catalog, notices: mergeNotices(base.notices, { assumptions, warnings, sources }) };
}
