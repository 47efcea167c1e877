import type { DateTime } from "luxon";
import { USUAL_HOURS } from "../../../shared/itinerary/effort.ts";
import { ROUND_MINUTES } from "../../../shared/itinerary/problem.ts";
import { DAY_MINUTES } from "../../../shared/trip/clock.ts";
import type { MealTime } from "../../../shared/trip/day-setting.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import { MEAL_MINUTES } from "../../../shared/trip/meal-times.ts";
import type { Span } from "../../../shared/trip/place.ts";
import { minutesInto, stamp } from "../../../shared/trip/timestamp.ts";
import type { DayTerms, Terms } from "../../../shared/wishes/terms.ts";
import type { Base } from "./bases.ts";
import type { Passage } from "./passages.ts";

/**
 * A day while it is being framed. `floor` and `ceiling` are what its journeys leave of it, and nothing moves them;
 * `start` and `end` are the traveler's usual hours inside those, which something wished may stretch.
 */
export interface DraftDay {
  terms: DayTerms;
  /** The stay in which its hours are spent: on a day of moving on late, the one that is left. */
  stay: number;
  base: Base;
  before: PlanEvent[];
  after: PlanEvent[];
  floor: number;
  ceiling: number;
  start: number;
  end: number;
  /** Times that are taken, with the minutes of the way there and back. */
  fixed: { span: Span; way: number; feeds?: boolean; filling?: boolean; free?: boolean }[];
  meals: MealTime[];
  /** An evening out leaves strength for only so many sights. */
  mostStops?: number;
  /** It follows a night in the air, or in a club. */
  tired?: boolean;
}

export const WAY_HOME_MINUTES = 30;
const SLEEP_MINUTES = 8 * 60;
const LATEST_BEDTIME = 29 * 60;
const LATE_NIGHT = 23 * 60 + 15;
const CLUB_NIGHT_MINUTES = 45;
const LATE_START = 10.5 * 60;
const EARLY_LANDING = 9 * 60;
const LONG_FLIGHT_MINUTES = 6 * 60;
/** An early night is home this long after the kitchens open for dinner. */
const EARLY_NIGHT_MINUTES = 150;
const EARLY_TO_BED_YEARS = 12;
const TODDLER = { years: 5, minutes: 125, start: 8.5 * 60 };

export function usualHours({ pace, start, end, city, meals }: DayTerms): Span {
  const [usualStart, usualEnd] = USUAL_HOURS[pace];
  const hours = city.meal_hours;
  const windowOf = (slot: "breakfast" | "dinner"): Span => meals[slot]?.starts ?? hours[slot];
  const breakfast =
    meals.breakfast && !meals.breakfast.none
      ? Math.min(usualStart - 30, windowOf("breakfast")[1] - WAY_HOME_MINUTES)
      : usualStart;
  return [
    start ?? breakfast,
    end ?? Math.max(usualEnd, windowOf("dinner")[1] + MEAL_MINUTES.dinner + WAY_HOME_MINUTES),
  ];
}

const roundUp = (minutes: number): number => Math.ceil(minutes / ROUND_MINUTES) * ROUND_MINUTES;

/** Gives each day what is left of it after arriving, changing city and leaving. */
export function draftDays(terms: Terms, bases: Base[], passages: (Passage | null)[], flightMinutes = 0): DraftDay[] {
  const { dates } = terms;
  const { children, ages } = terms.ground.request;
  const hasSmallChildren = ages.some((age) => age < EARLY_TO_BED_YEARS) || (children > 0 && ages.length === 0);
  const evening = ages.some((age) => age < TODDLER.years) ? TODDLER.minutes : EARLY_NIGHT_MINUTES;
  const naps = ages.some((age) => age < TODDLER.years) && terms.holds.some(({ kind }) => kind === "rest");
  const dayOf = (moment: DateTime, among: string[]): string =>
    among.findLast((date) => date <= moment.toFormat("yyyy-MM-dd")) ?? (among[0] as string);
  return terms.days.map((day): DraftDay => {
    const { date } = day;
    const on = (moment: DateTime): number => minutesInto(date, stamp(moment));
    const [usualStart, bedtime] = usualHours(day);
    // A toddler is up early, and the morning is the one long stretch before the nap.
    const waking = naps && day.start === undefined ? Math.min(usualStart, TODDLER.start) : usualStart;
    const into = passages[day.stay];
    const isMoving = day.stay > 0 && bases[day.stay]?.dates[0] === date;
    const staysBehind = isMoving && into && on(into.start) - waking >= Math.max(120, bedtime - on(into.end) - 60);
    const stay = staysBehind ? day.stay - 1 : day.stay;
    const [arrival, departure] = [passages[stay], passages[stay + 1]];
    const base = bases[stay] as Base;
    const arrivesToday =
      arrival && dayOf(arrival.start, base.dates) === date && !(stay > 0 && stay === day.stay && !isMoving);
    const leavesToday = staysBehind || (stay === bases.length - 1 && departure && dayOf(departure.end, dates) === date);
    const landed = arrival ? on(arrival.end) : -Infinity;
    const floor = Math.max(
      0,
      roundUp(landed < 4 * 60 && (arrivesToday || landed > -4 * 60) ? landed + SLEEP_MINUTES : landed),
    );
    const ceiling = Math.min(LATEST_BEDTIME, departure ? on(departure.start) : Infinity);
    const [first] = arrivesToday ? arrival.events : [];
    const isByAir = stay === 0 && first?.event_type === "pause" && first.kind === "airport";
    const landsEarly = arrival ? on(arrival.start) < EARLY_LANDING : false;
    const tired = isByAir && base.hasHotel && (flightMinutes >= LONG_FLIGHT_MINUTES || landsEarly);
    const earlyNight = (day.meals.dinner?.starts ?? base.city.meal_hours.dinner)[0] + evening;
    const isFirstOrLast = dates.length > 1 && (isByAir || date === dates.at(-1));
    const isEarlyNight =
      (tired || hasSmallChildren || (isFirstOrLast && day.pace !== "packed")) &&
      day.end === undefined &&
      Math.max(floor, waking) <= earlyNight - evening + WAY_HOME_MINUTES / 2;
    return {
      terms: day,
      stay,
      base,
      before: arrivesToday ? arrival.events : [],
      after: leavesToday ? (departure?.events ?? []) : [],
      floor,
      ceiling,
      start: Math.max(floor, waking),
      end: Math.min(ceiling, bedtime, isEarlyNight ? earlyNight : Infinity),
      fixed: [],
      meals: [],
      tired,
    };
  });
}

export const hasRoom = ({ floor, ceiling, base }: DraftDay, [from, until]: Span): boolean =>
  !base.open && floor <= from && until <= ceiling;

/** Makes a day begin early enough, and end late enough, for a span that includes the ways there and home. */
export function stretch(day: DraftDay, [from, until]: Span): void {
  day.start = Math.max(day.floor, Math.min(day.start, Math.floor(from / ROUND_MINUTES) * ROUND_MINUTES));
  day.end = Math.min(day.ceiling, Math.max(day.end, until));
}

/** A late night earns a late start, as far as the next day's own fixed times and stated start allow. */
export function sleepIn(days: DraftDay[]): void {
  days.forEach((day, index) => {
    const until = Math.max(0, ...(days[index - 1]?.fixed.map(({ span }) => span[1]) ?? []));
    const home = (days[index - 1]?.end ?? 0) - DAY_MINUTES;
    const needed = Math.min(...day.fixed.map(({ span, way }) => span[0] - way));
    const rested =
      until >= LATE_NIGHT && (day.terms.start ?? LATE_START) >= LATE_START
        ? Math.max(LATE_START, until + 9 * 60 - DAY_MINUTES)
        : 0;
    day.tired ||= until > DAY_MINUTES + CLUB_NIGHT_MINUTES;
    day.start = Math.max(day.start, home, Math.min(roundUp(rested), needed));
  });
}
