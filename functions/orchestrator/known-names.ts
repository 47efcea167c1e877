import type { Tools } from "../../shared/tools/catalog.ts";
import { TripError } from "../../shared/trip/errors.ts";
import type { KnownName, Situation } from "../../shared/wishes/reading.ts";

const MOST = 200;

function rows(
  places: { name: string; local_name?: string | null; aliases?: string[] }[],
  kind: KnownName["kind"],
): KnownName[] {
  return places.flatMap(({ name, local_name, aliases = [] }) => [
    { name, kind },
    ...[...(local_name ? [local_name] : []), ...aliases].map((alias) => ({ name: alias, kind, of: name })),
  ]);
}

async function namesIn(name: string, tools: Tools): Promise<KnownName[]> {
  const { city } = await tools.call("city_resolve", { name });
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
export function knownNames(tools: Tools): Pick<Situation, "places"> {
  const asked = new Map<string, Promise<KnownName[]>>();
  const places = (city: string): Promise<KnownName[]> => {
    const names =
      asked.get(city) ??
      namesIn(city, tools).catch((error) => {
        if (error instanceof TripError) return [];
        throw error;
      });
    asked.set(city, names);
    return names;
  };
  return { places };
}
