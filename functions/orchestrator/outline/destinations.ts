import { findRegion } from "../../../shared/gazetteer/regions.ts";
import { wellKnownCities } from "../../../shared/gazetteer/well-known.ts";
import type { Tools } from "../../../shared/tools/catalog.ts";
import { fetchTown } from "../../../shared/tools/fetch-town.ts";
import type { City, Stay } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import { mergeNotices, type Notices } from "../../../shared/trip/notice.ts";
import { NEEDS_ONLINE } from "../../../shared/trip/online.ts";

/** A stay with no dates yet. */
export type Stopover = Pick<Stay, "city" | "open"> & { asked_as: string[]; days?: number };

export interface Route {
  /** None when the choice is left to the destination suggester. */
  stops: Stopover[];
  notices: Notices;
  /** By name: why it is not planned. */
  unknown: Map<string, string>;
}

interface Resolved extends Partial<Notices> {
  city?: City;
  error?: TripError;
  /** The town exists, but its places could not be had. */
  isUnfetched?: boolean;
}

function asResolved(error: unknown): Resolved {
  if (error instanceof TripError && ["unknown_destination", "upstream"].includes(error.code)) return { error };
  throw error;
}

/** "New York" and "Singapore" are regions too, but one that can be planned as a city is meant as a city. */
async function resolve(name: string, tools: Tools): Promise<Resolved> {
  const region = findRegion(name);
  if (region && region.kind !== "island" && wellKnownCities(name).length === 0) return {};
  return tools.call("city_resolve", { name }).catch(asResolved);
}

/** Fetches a town now, so that a failure costs its own days and not the whole trip. */
async function fetched(resolved: Resolved, tools: Tools): Promise<Resolved> {
  const error = resolved.city && (await fetchTown(resolved.city, tools));
  return error ? { error, isUnfetched: true } : resolved;
}

async function leadingCityOf(region: string, taken: City[], tools: Tools): Promise<Resolved> {
  const { cities } = await tools.call("cities_list", { region });
  // "Rome, in Italy" names one place, not two.
  const named = taken.find((city) => cities.some(({ id }) => id === city.id));
  if (named) return { city: named };
  const [city] = cities.toSorted((a, b) => (b.ideal_days ?? 0) - (a.ideal_days ?? 0));
  const error = new TripError(
    "unknown_destination",
    `There is no guide to a city in ${region}. Name the city that you want to see there.`,
  );
  return city ? { city, assumptions: [`For ${region}, the plan takes ${city.name}.`] } : { error };
}

async function isTown(name: string): Promise<boolean> {
  const { findCity } = await import("../../../shared/gazetteer/cities.ts");
  return Boolean(findRegion(name) ?? (await findCity(name)));
}

/** A town with no data keeps its days, left open, as long as some other city of the trip can be planned. */
export async function resolveRoute(
  stays: { name: string; days?: number }[],
  tools: Tools,
  cityCount = 0,
  known: City[] = [],
): Promise<Route> {
  const count = Math.max(new Set(stays.map(({ name }) => name)).size, cityCount);
  if (count > LIMITS.cities) {
    throw new TripError(
      "limit_exceeded",
      `A trip can have at most ${LIMITS.cities} cities, and this one has ${count}. Split it into shorter trips.`,
    );
  }
  const resolved = await Promise.all(stays.map(({ name }) => resolve(name, tools)));
  const isOnlyStop = stays.length + known.length === 1;
  const named = isOnlyStop ? resolved : await Promise.all(resolved.map((each) => fetched(each, tools)));
  const taken = [...named.flatMap(({ city }) => city ?? []), ...known];
  const [neighbour] = taken;
  const unknown = new Map<string, string>();
  if (!neighbour) {
    const error = named.find((each) => each.error)?.error;
    if (error) throw error;
    return { stops: [], notices: mergeNotices(), unknown };
  }
  const stops: Stopover[] = [];
  const notices: Partial<Notices>[] = [];
  for (const [index, { name, days }] of stays.entries()) {
    const isRegion = !named[index]?.city && !named[index]?.error;
    const found = isRegion ? await leadingCityOf(name, taken, tools) : (named[index] as Resolved);
    const { city, error, isUnfetched, ...rest } = found;
    notices.push(rest);
    const last = stops.at(-1);
    const same = isRegion
      ? stops.find((stop) => stop.city.id === city?.id)
      : last && !last.open && last.city.id === city?.id
        ? last
        : undefined;
    if (same)
      Object.assign(same, {
        asked_as: [...same.asked_as, name],
        days: same.days && days && !isRegion ? same.days + days : (same.days ?? days),
      });
    else if (city) stops.push({ city, asked_as: [name], days });
    else if (error && (isUnfetched || (await isTown(name)))) {
      const canFetch = error.message.includes("--online");
      const message = canFetch
        ? `There is no offline guide to ${name}. Go online to have its days planned.`
        : error.message;
      unknown.set(name, message);
      notices.push({ warnings: [{ code: canFetch ? NEEDS_ONLINE : "town_unavailable", message }] });
      stops.push({ city: last?.city ?? neighbour, open: name, asked_as: [name], days });
    } else unknown.set(name, `No town called "${name}" is known. Check its spelling.`);
  }
  return { stops, notices: mergeNotices(...notices), unknown };
}
