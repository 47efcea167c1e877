import type { Tools } from "../../shared/tools/catalog.ts";
import type { City } from "../../shared/trip/city.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { mergeNotices, type Notices } from "../../shared/trip/notice.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import type { Searched } from "./meanings.ts";
import { localAndVaried } from "./restaurants.ts";

const MOST_NAMES = 100;
const MOST_NICHE_PHRASES = 2000;

const distinct = <T extends { id: string }>(places: (T | null)[]): T[] => [
  ...new Map(places.flatMap((place) => (place ? [[place.id, place] as const] : []))).values(),
];
const idsByName = (named: { name: string; place: { id: string } | null }[]): Map<string, string> =>
  new Map(named.flatMap(({ name, place }) => (place ? [[name, place.id] as const] : [])));

async function inBatches<T>(
  names: string[],
  ask: (names: string[], isFirst: boolean) => Promise<T>,
): Promise<[T, ...T[]]> {
  const rest = Array.from({ length: Math.max(0, Math.ceil(names.length / MOST_NAMES) - 1) }, (_, index) =>
    ask(names.slice((index + 1) * MOST_NAMES, (index + 2) * MOST_NAMES), false),
  );
  return Promise.all([ask(names.slice(0, MOST_NAMES), true), ...rest]);
}

/** A city's sights and the restaurants near the best of them: far more than can be visited, and those that are named. */
export async function searchCity(
  city: City,
  dates: string[],
  { names, niches }: { names: string[]; niches?: string[] },
  request: TripRequest,
  tools: Tools,
  hasOwn = false,
): Promise<Searched & Notices> {
  const { interests, children, diets, cuisines } = request;
  const sights = await inBatches(names, (names, isFirst) =>
    tools.call("places_search", {
      city: city.id,
      dates,
      names,
      interests: children > 0 ? [...interests, "family"] : interests,
      on_request_for: isFirst ? niches?.slice(0, MOST_NICHE_PHRASES) : [],
      limit: !isFirst ? 1 : hasOwn ? 500 : Math.min(500, (city.data === "guide" ? 200 : 90) + 12 * dates.length),
    }),
  );
  const [{ places }] = sights;
  if (places.length === 0) {
    throw new TripError(
      "unknown_destination",
      `No sights are known in ${city.name}. Plan with --online, or give your own with --places FILE.`,
    );
  }
  const near = places.slice(0, 6 + 6 * dates.length).map(({ location }) => location);
  const tables = await inBatches(names, (names, isFirst) =>
    tools.call("restaurants_search", {
      city: city.id,
      dates,
      names,
      near,
      diets,
      cuisines,
      limit: isFirst ? 50 + 8 * dates.length : 1,
    }),
  );
  const [namedSights, namedTables] = [sights.flatMap(({ named }) => named), tables.flatMap(({ named }) => named)];
  return {
    ...mergeNotices(sights[0], tables[0]),
    city,
    sights: distinct([...places, ...namedSights.map(({ place }) => place)]),
    restaurants: localAndVaried(
      distinct([...tables[0].restaurants, ...namedTables.map(({ place }) => place)]),
      city.cuisines,
    ),
    sightByName: idsByName(namedSights),
    restaurantByName: idsByName(namedTables),
  };
}
