import type { Candidate } from "../planning/days.ts";
import type { Window } from "../solver/itinerary.ts";
import type { DaySetting } from "../trip/day-setting.ts";
import { openSpans } from "../trip/opening.ts";
import type { Place, Restaurant, Span } from "../trip/place.ts";

const hours = (open: number, close: number): Span => [open * 60, close * 60];

export const ANY_TIME = hours(0, 48);

/** Unknown is never "always open": these are the hours in which nearly every place of the kind is. */
const CAUTIOUS_HOURS: Record<string, Span[]> = {
  museum: [hours(10, 17)],
  gallery: [hours(11, 17)],
  palace: [hours(10, 17)],
  castle: [hours(10, 17)],
  church: [hours(9.5, 12.5), hours(15, 18)],
  market: [hours(9, 14)],
  square: [hours(8, 22)],
  neighbourhood: [hours(9, 22)],
  monument: [hours(8, 20)],
  viewpoint: [hours(9, 20)],
  amusement: [hours(10, 19)],
  nightlife: [hours(18, 23)],
};
const CAUTIOUS_EVENING = [hours(17, 22.5)];
const CAUTIOUS_OTHERWISE = [hours(9, 18)];
const CAUTIOUS_BREAKFAST = hours(8.5, 11.5);
const CAUTIOUS_KITCHEN = [hours(12, 15.5), hours(18, 22.5)];
const LAST_SIGHTSEEING = 22.5 * 60;
const NIGHTFALL = 17.5 * 60;
const NEEDS_THE_DARK = /illuminat|\blights\b|\bnight (view|tour|kayak)|\bby night|after dark/i;
const POINTLESS_IN_THE_DARK = new Set(["hike", "beach", "park", "garden", "cemetery"]);

export function startsWithin(spans: Span[], minutesNeeded: number): Window[] {
  return spans.map(([open, close]): Window => [open, close - minutesNeeded]).filter(([first, last]) => first <= last);
}

export function visitMinutes(sight: Place): number {
  return Math.ceil(sight.estimated_visit_duration_minutes);
}

/**
 * When a visit of so many minutes can start: it ends by closing time, and begins by last admission. A traveler who
 * names an exact time is taken at their word where the hours are unknown.
 */
export function openStarts(sight: Place, date: string, minutes: number, isExact = false): Window[] {
  const cautious =
    (sight.best_time === "evening" ? CAUTIOUS_EVENING : CAUTIOUS_HOURS[sight.category]) ?? CAUTIOUS_OTHERWISE;
  const spans = openSpans(sight, date) ?? (isExact ? [hours(0, 48)] : cautious);
  return startsWithin(spans, Math.max(minutes, sight.last_admission_minutes ?? 0));
}

/** The starts on one day that its hours, the daylight and any wish allow. */
export function visitWindows(
  sight: Candidate,
  { date, daylight, meals = [], not_during = [] }: Pick<DaySetting, "date" | "daylight"> & Partial<DaySetting>,
): Window[] {
  const wished = sight.starts ? sight.starts[date] : ANY_TIME;
  if (!wished) return [];
  if (sight.held) return [wished];
  const minutes = visitMinutes(sight);
  const needsLight =
    wished[1] >= ANY_TIME[1] &&
    sight.best_time !== "evening" &&
    (POINTLESS_IN_THE_DARK.has(sight.category) ||
      (sight.access !== undefined && sight.setting === "outdoor" && !sight.on_request));
  const [from, until] = daylight && needsLight ? [daylight[0], daylight[1] - minutes] : wished;
  const dark = daylight && wished[1] >= ANY_TIME[1] && NEEDS_THE_DARK.test(sight.name) ? daylight[1] : 0;
  const breakfast = meals.find(({ slot }) => slot === "breakfast");
  const isUntimed = wished[1] >= ANY_TIME[1];
  const earliest = !isUntimed
    ? 0
    : sight.category === "nightlife" && sight.best_time === "evening"
      ? NIGHTFALL
      : breakfast
        ? breakfast.window[0] + breakfast.duration
        : 0;
  // A night out makes the day longer, but not for monuments.
  const isByDay =
    isUntimed && sight.renown !== undefined && !sight.required && !sight.on_request && sight.category !== "nightlife";
  const latest = isByDay ? LAST_SIGHTSEEING : Infinity;
  const open = openStarts(sight, date, minutes, wished[0] === wished[1]);
  return not_during
    .filter(({ sights }) => isUntimed && sights.includes(sight.id))
    .reduce(
      (free, { span }) =>
        free.flatMap(([first, last]): Window[] => [
          [first, Math.min(last, span[0] - minutes)],
          [Math.max(first, span[1]), last],
        ]),
      open,
    )
    .map(
      ([first, last]): Window => [Math.max(first, from, earliest, Math.min(dark, last)), Math.min(last, until, latest)],
    )
    .filter(([first, last]) => first <= last);
}

export function mealWindows(restaurant: Restaurant, date: string, minutes: number): Window[] {
  const cautious = restaurant.meals?.includes("breakfast")
    ? [CAUTIOUS_BREAKFAST, ...CAUTIOUS_KITCHEN]
    : CAUTIOUS_KITCHEN;
  return startsWithin(openSpans(restaurant, date) ?? cautious, minutes);
}
