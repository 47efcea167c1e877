import type { Candidate } from "../planning/days.ts";
import type { Window } from "../solver/itinerary.ts";
import { DAY_MINUTES, weekdayOf } from "../trip/clock.ts";
import type { DaySetting } from "../trip/day-setting.ts";
import { openSpans } from "../trip/opening.ts";
import { ANY_TIME, startsWithin, visitMinutes } from "./windows.ts";

// How much of a sight's worth each day and each hour keeps.

export const OFF_HOURS_FACTOR = 0.4;
const EXPOSURE = { outdoor: 1, mixed: 0.4, indoor: 0 };
const HOT_C = 31;
const LATE_FOR_A_DAY_TRIP = 10.5 * 60;
const LONG_CROSSING_MINUTES = 30;
/** A later sunset falls at dinner. */
const LATEST_SUNSET = 20 * 60;
const FOR_THE_VIEW = new Set(["viewpoint", "beach", "park", "garden"]);
/** Nobody wants food stalls on a full stomach. A hall, unlike a market, is still lively before dinner. */
const BEFORE_LUNCH: Window = [0, 12 * 60];
const BEFORE_DINNER: Window = [17 * 60, 2 * DAY_MINUTES];
const WORST_HEAT: Window = [12 * 60, 16 * 60];
const USUALLY_SHUT_ON_MONDAYS = new Set(["museum", "gallery", "palace", "castle"]);

/** Who sets out for a far island in the morning is there by then. */
const STRAIGHT_THERE = 13.5 * 60;

/** A long crossing that takes no day of its own. */
export const isAnHourOut = ({ access }: Pick<Candidate, "access">): boolean =>
  access !== undefined && !access.day_trip && access.minutes >= 45;

export function dayFactor(sight: Candidate, { date, weather, start }: DaySetting): number {
  const mayBeShut =
    weekdayOf(date) === "monday" && USUALLY_SHUT_ON_MONDAYS.has(sight.category) && !openSpans(sight, date);
  // Normals are the same on every day of the month, so they are no reason to prefer one.
  const rain = weather?.kind === "forecast" ? weather.rain_chance ** 2 : 0;
  const tooColdToBathe = sight.category === "beach" && weather !== null && weather.high_c < 23;
  const tooLateToSetOut = sight.access?.day_trip === true && start >= LATE_FOR_A_DAY_TRIP;
  const dry = 1 - 0.85 * rain * EXPOSURE[sight.setting ?? "indoor"];
  return (
    (mayBeShut ? 0.3 : 1) * dry * (tooColdToBathe ? (weather.high_c < 17 ? 0.1 : 0.4) : 1) * (tooLateToSetOut ? 0.5 : 1)
  );
}

/** The day of arrival is for the city itself, and the day of leaving is no day to be far from one's bags, or out late. */
export function placeInStay({ access, category }: Candidate, day: number, days: number): number {
  if (category === "nightlife" && days > 1 && day === days - 1) return 0.4;
  if (!access || days < 3) return 1;
  if (!access.day_trip) return day === 0 && access.minutes >= LONG_CROSSING_MINUTES ? 0.5 : 1;
  return day === 0 ? 0.25 : day === days - 1 ? 0.35 : 1;
}

export function bestHours(sight: Candidate, { daylight, weather }: DaySetting): Window[] {
  const minutes = visitMinutes(sight);
  // An hour that was wished for is the best one.
  if (Object.values(sight.starts ?? {}).some(([, until]) => until < ANY_TIME[1])) return [ANY_TIME];
  if (sight.category === "nightlife") return [[20 * 60, 2 * DAY_MINUTES]];
  if (sight.best_time === "morning") return [[0, isAnHourOut(sight) ? STRAIGHT_THERE : 11 * 60]];
  if (sight.category === "market" && sight.tags.slice(0, 2).includes("food") && !sight.best_time)
    return sight.setting === "indoor" ? [BEFORE_LUNCH, BEFORE_DINNER] : [BEFORE_LUNCH];
  const isForSunset = FOR_THE_VIEW.has(sight.category) && sight.themes?.includes("sunset");
  if (sight.best_time === "evening" && isForSunset && daylight && daylight[1] <= LATEST_SUNSET)
    return [[daylight[1] - minutes - 45, daylight[1] - 20]];
  if (sight.best_time === "evening")
    return [[Math.min((daylight?.[1] ?? DAY_MINUTES) - 90, 17.5 * 60), 2 * DAY_MINUTES]];
  if (!daylight || !sight.setting || sight.setting === "indoor") return [[0, 2 * DAY_MINUTES]];
  const [dawn, dusk] = daylight;
  const hot = sight.setting === "outdoor" && sight.category !== "beach" && (weather?.high_c ?? 0) >= HOT_C;
  if (!hot) return startsWithin([[dawn, dusk]], minutes);
  return startsWithin(
    [
      [dawn, WORST_HEAT[0]],
      [WORST_HEAT[1], dusk],
    ],
    minutes,
  );
}
