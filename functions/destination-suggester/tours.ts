import type { City } from "../../shared/trip/city.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { appealOf } from "./appeal.ts";
import { pointsOf, type Search } from "./search.ts";
import { isActivity } from "./themes.ts";

const DAYS_A_CITY = 3.3;
const NEAR_KM = 900;
/** What a journey between cities weighs against their appeal: it takes hours out of the holiday. */
export const KM_A_POINT = 200;

/** A week in a country is a tour, as is a fortnight anywhere; a holiday on a beach or on skis stays put. */
export function citiesWanted({ request, themes }: Search): number {
  const { city_count, days, destinations } = request;
  const touring = days >= (destinations.length > 0 ? 7 : 10) && !themes.some(isActivity);
  const wanted = city_count ?? Math.max(destinations.length, touring ? Math.floor(days / DAYS_A_CITY) : 1);
  return Math.min(wanted, days, LIMITS.cities);
}

/** Adds the most appealing near city until there are enough, first from any region that has none yet. */
function tourFrom(start: City, regions: City[][], search: Search, appeal: Map<City, number>): City[] {
  const tour = [start];
  const isIn = (city: City): boolean => tour.some(({ id }) => id === city.id);
  const gap = (city: City): number => Math.min(...tour.map(({ location }) => distanceKm(location, city.location)));
  const worth = (city: City): number => (appeal.get(city) ?? 0) - gap(city) / KM_A_POINT;
  while (tour.length < citiesWanted(search)) {
    const near = regions.flat().filter((city) => !isIn(city) && (search.request.city_count || gap(city) <= NEAR_KM));
    const [next] = (regions.find((cities) => !cities.some(isIn)) ?? near).toSorted((a, b) => worth(b) - worth(a));
    if (!next) break;
    tour.push(next);
  }
  return tour;
}

/** A tour from each city, and each city alone, with no two the same. */
export function toursThrough(regions: City[][], search: Search): City[][] {
  const appeal = new Map(regions.flat().map((city) => [city, pointsOf(appealOf(city, search))]));
  const cities = regions.flat().sort((a, b) => (appeal.get(a) ?? 0) - (appeal.get(b) ?? 0));
  const tours = cities.flatMap((city) => [[city], tourFrom(city, regions, search, appeal)]);
  const keyOf = (tour: City[]): string => String(tour.map(({ id }) => id).sort());
  return [...new Map(tours.map((tour) => [keyOf(tour), tour])).values()];
}
