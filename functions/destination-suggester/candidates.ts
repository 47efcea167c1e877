import pLimit from "p-limit";
import { citiesIn } from "../../shared/gazetteer/cities.ts";
import { foldName } from "../../shared/gazetteer/names.ts";
import { findRegion, regionContains } from "../../shared/gazetteer/regions.ts";
import { labelOf } from "../../shared/gazetteer/well-known.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import type { City } from "../../shared/trip/city.ts";
import { type Destination, SAME_TOWN_KM } from "../../shared/trip/destination.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { distanceKm, type LatLng } from "../../shared/trip/geo.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import { listed } from "../../shared/trip/wording.ts";
import { activitiesIn } from "./themes.ts";

/** Which destinations may be suggested. */
export type Reach = (destination: Destination) => boolean;

const ENOUGH_CITIES = 3;
const SEARCHES_AT_ONCE = 3;
const HOME_KM = 80;
const OVERLAND_KM = 1_100;

/** Offline these cannot be planned, and so are left out. */
async function bestKnownIn(name: string, count: number, tools: Tools): Promise<City[]> {
  const region = findRegion(name);
  const towns = region ? citiesIn(region).slice(0, count) : [];
  const resolved = await Promise.allSettled(towns.map((town) => tools.call("city_resolve", { name: labelOf(town) })));
  return resolved.flatMap((result) => (result.status === "fulfilled" ? [result.value.city] : []));
}

async function citiesOf(region: string, wanted: number, reach: Reach, tools: Tools): Promise<City[]> {
  const { destinations } = await tools.call("destinations_list", { region });
  const cities = destinations.filter(reach).map(({ city }) => city);
  const more = cities.length < wanted ? await bestKnownIn(region, wanted, tools) : [];
  if (cities.length + more.length === 0) {
    const such = destinations.length > 0 ? `, such as ${destinations[0]?.city.name},` : "";
    const advice = `Name a city there${such} and plan with --online, or download it first.`;
    throw new TripError("unknown_destination", `There is no guide to a city in ${region}. ${advice}`);
  }
  const isNew = ({ location }: City): boolean =>
    cities.every((city) => distanceKm(city.location, location) > SAME_TOWN_KM);
  return [...cities, ...more.filter(isNew)];
}

/** Those of the regions that the traveler named in which a city lies. */
export function regionsOf(city: City, { destinations }: TripRequest): string[] {
  return destinations.filter((name) => {
    const region = findRegion(name);
    return (
      destinations.length === 1 || (region && (city.regions.includes(region.name) || regionContains(region, city)))
    );
  });
}

async function ruledOut({ avoid }: TripRequest, tools: Tools): Promise<(city: City) => boolean> {
  const regions = await Promise.all(
    avoid.filter(findRegion).map((region) => tools.call("destinations_list", { region })),
  );
  const ids = new Set(regions.flatMap(({ destinations }) => destinations.map(({ city }) => city.id)));
  const words = new Set(avoid.map((name) => foldName(name.split(",")[0] ?? name)));
  return ({ id, name, aliases, country, regions: within }) =>
    ids.has(id) || [name, country, ...aliases, ...within].some((word) => words.has(foldName(word)));
}

/** "The Louvre and the Eiffel Tower" names no city, but leaves no choice either. "A cooking class" leaves every one. */
async function withTheMustSees(cities: City[], { must_see }: TripRequest, tools: Tools): Promise<City[]> {
  const names = must_see.filter((name) => activitiesIn(name).length === 0 && /\p{Lu}/u.test(name));
  if (names.length === 0) return cities;
  const found = async ({ id, data }: City): Promise<number> =>
    data === "online"
      ? 0
      : (await tools.call("places_search", { city: id, names, limit: 1 })).named.filter(({ place }) => place).length;
  const counts = await pLimit(SEARCHES_AT_ONCE).map(cities, found);
  return cities.filter((_, index) => counts[index] === Math.max(...counts));
}

/** The cities to choose among: one list for each region that was named, or one for the world. */
export async function candidateCities(
  request: TripRequest,
  known: Destination[],
  reach: Reach,
  home: LatLng | undefined,
  tools: Tools,
): Promise<City[][]> {
  const { destinations, city_count, avoid_modes } = request;
  const wanted = Math.max(ENOUGH_CITIES, city_count ?? 0);
  const lists =
    destinations.length > 0
      ? await Promise.all(destinations.map((region) => citiesOf(region, wanted, reach, tools)))
      : [
          await withTheMustSees(
            known.filter(reach).map(({ city }) => city),
            request,
            tools,
          ),
        ];
  const excluded = await ruledOut(request, tools);
  const farthest = avoid_modes.includes("flight") && destinations.length === 0 ? OVERLAND_KM : Number.POSITIVE_INFINITY;
  const reachable = ({ location }: City): boolean =>
    !home || (distanceKm(home, location) > HOME_KM && distanceKm(home, location) <= farthest);
  const open = lists.map((cities) => cities.filter((city) => !excluded(city) && reachable(city)));
  if (open.flat().length > 0) return open.filter((cities) => cities.length > 0);
  const where = destinations.length > 0 ? ` in ${listed(destinations)}` : "";
  throw new TripError(
    "invalid_request",
    `Every known destination${where} is ruled out, out of reach, or where you start. Name a city, or exclude less.`,
  );
}
