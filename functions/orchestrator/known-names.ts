import { LRUCache } from "lru-cache";
import { perEndpoint } from "../../shared/settings/per-endpoint.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import type { City } from "../../shared/trip/city.ts";
import { TripError } from "../../shared/trip/errors.ts";
import type { KnownName, Situation } from "../../shared/wishes/reading.ts";

const MOST = 200;

/** The names of a guide's city are the same for every trip that brings no places of its own. */
const ofGuides = perEndpoint("TRIP_TOOLS_URL", () => new LRUCache<string, KnownName[]>({ max: 32, ttl: 120_000 }));

function rows(
  places: { name: string; local_name?: string | null; aliases?: string[]; themes?: string[] }[],
  kind: KnownName["kind"],
): KnownName[] {
  return places.flatMap(({ name, local_name, aliases = [], themes }) => [
    { name, kind, themes },
    ...[...(local_name ? [local_name] : []), ...aliases].map((alias) => ({ name: alias, kind, of: name })),
  ]);
}

async function namesIn(name: string, tools: Tools, hasOwn: boolean): Promise<KnownName[]> {
  const { city } = await tools.call("city_resolve", { name });
  if (hasOwn || city.data !== "guide") return searchNames(city, tools);
  const kept = ofGuides().get(city.id);
  if (kept) return kept;
  const names = await searchNames(city, tools);
  ofGuides().set(city.id, names);
  return names;
}

async function searchNames(city: City, tools: Tools): Promise<KnownName[]> {
  const [{ places }, { restaurants }, { hotels }] = await Promise.all([
    tools.call("places_search", { city: city.id, limit: MOST }),
    tools.call("restaurants_search", { city: city.id, limit: MOST }),
    tools.call("hotels_search", { city: city.id, limit: 30 }),
  ]);
  const areas = [...new Set(places.flatMap(({ access }) => access?.name ?? []))].map((area) => ({ name: area }));
  const airports = city.airports.map((airport) => ({
    ...airport,
    aliases: [airport.code, ...(airport.aliases ?? [])],
  }));
  return [
    ...rows(places, "sight"),
    ...rows([...areas, ...city.districts], "area"),
    ...rows(restaurants, "restaurant"),
    ...rows(hotels, "hotel"),
    ...rows([...airports, ...city.terminals], "terminal"),
  ];
}

/** How a reader learns the names of a city's places. Each city is asked for once, and one that is unknown has none. */
export function knownNames(tools: Tools, hasOwn = false): Pick<Situation, "places"> {
  const asked = new Map<string, Promise<KnownName[]>>();
  const places = (city: string): Promise<KnownName[]> => {
    const names =
      asked.get(city) ??
      namesIn(city, tools, hasOwn).catch((error) => {
        if (error instanceof TripError) return [];
        throw error;
      });
    asked.set(city, names);
    return names;
  };
  return { places };
}
