import { findCity } from "../../gazetteer/cities.ts";
import { foldName } from "../../gazetteer/names.ts";
import { findRegion, regionQualifies } from "../../gazetteer/regions.ts";
import { addDays } from "../../trip/clock.ts";
import { distanceKm } from "../../trip/geo.ts";
import type { Plan } from "../../trip/plan.ts";
import type { Wish, WishOf } from "../../wishes/wish.ts";

/** What the traveler has said of the trip, which bookings are measured against. */
export interface Asked {
  /** Cities or regions. */
  places: string[];
  start?: string;
  end?: string;
  days?: number;
  month?: string;
}

function ofPlan({ request, days, assumed }: Plan): Asked {
  const dated = !assumed.includes("start_date");
  return {
    places: [...new Set(days.map(({ city }) => city))],
    start: dated ? request.start_date : undefined,
    days: request.days,
  };
}

export function askedOf(wishes: Wish[], earlier: Plan | undefined): Asked {
  const trips = wishes.filter((wish) => wish.kind === "trip");
  const last = <Field extends keyof WishOf<"trip">>(field: Field): WishOf<"trip">[Field] | undefined =>
    trips.findLast((trip) => trip[field] !== undefined)?.[field];
  const before = earlier ? ofPlan(earlier) : { places: [] };
  const stays = last("stays");
  const byStay = stays?.every(({ days }) => days) ? stays.reduce((sum, { days = 0 }) => sum + days, 0) : undefined;
  const days = last("days") ?? (byStay || before.days);
  const start = last("start_date") ?? before.start;
  return {
    places: stays?.map(({ name }) => name) ?? before.places,
    start,
    end: last("end_date") ?? (start && days ? addDays(start, days - 1) : undefined),
    days,
    month: last("month"),
  };
}

export const isRegion = (name: string): boolean => (findRegion(name)?.kind ?? "island") !== "island";

/**
 * The nearest of `places` within `km` of the city, by the name that it has there; or the city itself, if one of them is
 * a region that holds it.
 */
export async function placeAmong(places: string[], city: string | undefined, km: number): Promise<string | undefined> {
  if (!city) return undefined;
  const same = places.find((place) => foldName(place) === foldName(city));
  const town = same ? null : await findCity(city);
  if (!town) return same;
  const near: { place: string; away: number }[] = [];
  for (const place of places) {
    const [region, other] = [findRegion(place), await findCity(place)];
    if (other) near.push({ place, away: distanceKm(other.location, town.location) });
    else if (region && regionQualifies(region, town)) near.push({ place: city, away: km });
  }
  return near.filter(({ away }) => away <= km).sort((a, b) => a.away - b.away)[0]?.place;
}
