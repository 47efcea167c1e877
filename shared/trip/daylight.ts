import { getTimes } from "suncalc";
import type { City } from "./city.ts";
import { DAY_MINUTES } from "./clock.ts";
import type { Span } from "./place.ts";
import { momentOf } from "./timestamp.ts";

type Position = Pick<City, "location" | "time_zone">;

const ROUND_MINUTES = 5;
const TWILIGHT_MINUTES = 30;

/** From dawn to dusk; null where the sun does not rise or set that day. */
export function daylightOf({ location, time_zone }: Position, date: string): Span | null {
  const noon = momentOf(date, DAY_MINUTES / 2, time_zone);
  const { dawn, dusk } = getTimes(noon.toJSDate(), location.latitude, location.longitude);
  const minutes = (moment: Date): number =>
    DAY_MINUTES / 2 + Math.round((moment.getTime() - noon.toMillis()) / 60_000 / ROUND_MINUTES) * ROUND_MINUTES;
  return dawn && dusk ? [minutes(dawn), minutes(dusk)] : null;
}

export function sunsetOf(city: Position, date: string): number | undefined {
  const daylight = daylightOf(city, date);
  return daylight ? daylight[1] - TWILIGHT_MINUTES : undefined;
}

/** When it is dark, or else late in the evening. */
export const darkOf = (city: Position, date: string): number =>
  Math.min(22 * 60, daylightOf(city, date)?.[1] ?? 18 * 60);
