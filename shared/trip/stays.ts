import type { City, Stay } from "./city.ts";
import { datesFrom } from "./clock.ts";
import { TripError } from "./errors.ts";
import { distanceKm } from "./geo.ts";
import type { TripRequest } from "./trip-request.ts";
import { counted, listed } from "./wording.ts";

const USUAL_DAYS = 3;
/** The traveler's own order stands unless another saves this share of the distance. */
const WORTH_REORDERING = 0.2;

function length(route: City[]): number {
  return route.slice(1).reduce((km, city, index) => km + distanceKm((route[index] as City).location, city.location), 0);
}

/** Exhaustive: a trip has at most eight cities. */
function shortestRoute(route: City[], rest: City[]): City[] {
  if (rest.length === 0) return route;
  return rest
    .map((city, index) => shortestRoute([...route, city], rest.toSpliced(index, 1)))
    .reduce((best, other) => (length(other) < length(best) ? other : best));
}

export function inShortOrder(cities: City[]): City[] {
  const shortest = shortestRoute(cities.slice(0, 1), cities.slice(1));
  return length(shortest) < length(cities) * (1 - WORTH_REORDERING) ? shortest : cities;
}

/** Gives each day to the city that has had least of the time that it deserves. Stated days stand, as far as they fit. */
export function shareDays(stops: { city: City; days?: number; open?: string }[], length: number): number[] {
  if (length < stops.length) {
    const names = stops.map(({ city, open }) => open ?? city.name).join(", ");
    throw new TripError(
      "invalid_request",
      `${names} need at least ${stops.length} days, and the trip has ${length}. Add days or leave a city out.`,
    );
  }
  const shares = stops.map(({ city, days, open }) => ({
    ideal: open ? 2 : (city.ideal_days ?? USUAL_DAYS),
    days: days ?? 1,
    stated: days,
  }));
  const total = (): number => shares.reduce((sum, { days }) => sum + days, 0);
  const free = shares.filter(({ stated }) => stated === undefined);
  // The last day has no night and is cut short by leaving, so it is nights that are shared.
  const had = (share: (typeof shares)[number]): number =>
    (share.days + (share === shares.at(-1) && !stops.at(-1)?.open ? -0.5 : 0.5)) / share.ideal;
  // Nights in each city leave one day over, which is the last.
  if (free.length === 0 && total() === length - 1) (shares.at(-1) as (typeof shares)[number]).days++;
  while (total() < length)
    (free.length > 0 ? free : shares).reduce((least, share) => (had(share) < had(least) ? share : least)).days++;
  const excess = ({ days, stated = days }: (typeof shares)[number]): number =>
    days > 1 ? days - stated + days / 100 : -Infinity;
  while (total() > length) shares.reduce((most, share) => (excess(share) > excess(most) ? share : most)).days--;
  return shares.map(({ days }) => days);
}

/** Orders the cities, and shares the days among them. */
export function divideStays(cities: City[], request: TripRequest): Stay[] {
  const route = inShortOrder(cities);
  const lengths = shareDays(
    route.map((city) => ({ city })),
    request.days,
  );
  const dates = datesFrom(request.start_date, request.days);
  return route.map((city, index) => {
    const days = lengths[index] ?? 1;
    return { city, dates: dates.splice(0, days), nights: index === route.length - 1 ? days - 1 : days };
  });
}

/** "6 days in Rome and Florence" */
export function tripTitle(days: number, stays: Stay[]): string {
  const where =
    stays.length > 0 ? `in ${listed([...new Set(stays.map(({ city, open }) => open ?? city.name))])}` : "away";
  return `${counted(days, "day")} ${where}`;
}
