import * as z from "zod";
import { openStarts } from "../../itinerary/windows.ts";
import { clockOf, DAY_MINUTES, minutesOf } from "../../trip/clock.ts";
import { darkOf } from "../../trip/daylight.ts";
import { distanceKm } from "../../trip/geo.ts";
import type { Place, Span } from "../../trip/place.ts";
import type { PlanDay } from "../../trip/plan.ts";
import { minutesInto } from "../../trip/timestamp.ts";
import { PACES, TRANSPORT_MODES } from "../../trip/vocabulary.ts";
import { ClockTime, datesOf, spanOf, When, whenInWords } from "../../trip/when.ts";
import { counted, durationInWords, listed } from "../../trip/wording.ts";
import { daysIn, visitsOn } from "../in-plan.ts";
import { type Kind, type Listed, phrases, setFields } from "../kind.ts";
import { Common, few, Name } from "../parts.ts";
import { keepNear, keepOffFeet, shortenVisits } from "../party.ts";
import type { DayTerms, Terms } from "../terms.ts";

export const LimitWish = Common.extend({
  kind: z.literal("limit"),
  when: When.optional().describe("Only on these days"),
  pace: z.enum(PACES).optional(),
  max_stops: z.int().min(0).max(30).optional().describe("A day"),
  min_stops: z.int().min(1).max(30).optional().describe("A day"),
  of: Name.optional().describe("The kind of place that `max_stops` counts: 'museums'"),
  whole_trip: z.boolean().optional().describe("`max_stops` is for the trip, not for a day"),
  start: ClockTime.optional().describe("Set out no earlier"),
  end: ClockTime.optional().describe("Be back by"),
  by_dark: z.boolean().optional().describe("Be back before it is dark"),
  max_walking_minutes: z.int().min(0).max(900).optional().describe("In a whole day"),
  max_active_minutes: z.int().min(30).max(900).optional().describe("At sights, in a whole day"),
  longest_ride_minutes: z.int().min(10).max(900).optional().describe("To an outing, one way"),
  indoors: z
    .strictObject({ start: ClockTime, end: ClockTime })
    .optional()
    .describe("No outdoor sight then: the heat of the day"),
  no_car: z.boolean().optional().describe("They will not drive, but may take a taxi. To refuse taxis, avoid `driving`"),
  modes: few(z.enum(TRANSPORT_MODES)).optional().describe("How they get about town"),
  avoid_modes: few(z.enum(TRANSPORT_MODES)).optional(),
  out_early: z
    .array(z.array(Name).max(100))
    .max(30)
    .optional()
    .describe(
      "The planner notes here, for `start_earlier`, the ids of each day's sights: one is to be reached by then",
    ),
  change: z
    .enum(["lighter", "busier", "start_later", "start_earlier", "end_earlier", "less_walking"])
    .optional()
    .describe("In a follow-up: than the present plan"),
}).describe("The pace and hours of a day, and how to get about");
export type LimitWish = z.infer<typeof LimitWish>;

const EARLY_LEEWAY_MINUTES = 30;
const DESK_MINUTES = 15;
const EARLY_KM = 4;
const LONGEST_BEFORE_NOON = 120;
const SETTING_OUT = 9.5 * 60;
const OFF_THEIR_FEET = 45;
const LIGHTER = 0.6;
const LIGHT_DAY_STOPS = 4;
const SHIFT_MINUTES = 90;
const LATE_START = 10.5 * 60;
const GOING = {
  walking: "on foot",
  bicycling: "by bicycle",
  transit: "by public transport",
  driving: "by taxi or car",
  ferry: "by boat",
  train: "by train",
  flight: "by air",
};

const mean = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / Math.max(1, numbers.length);
const toHalfHour = (minutes: number): string => clockOf(Math.round(minutes / 30) * 30);

function settled(change: LimitWish["change"], days: PlanDay[]): Partial<LimitWish> {
  const full = days.filter((day) => visitsOn(day).length > 0);
  const stops = mean(full.map((day) => visitsOn(day).length));
  const first = mean(full.map((day) => minutesInto(day.date, visitsOn(day)[0]?.start_time ?? ""))) || 9 * 60;
  const last = mean(full.map(({ date, events }) => minutesInto(date, events.at(-1)?.end_time ?? ""))) || 22 * 60;
  const walks = ({ events }: PlanDay): number =>
    events.reduce(
      (sum, event) =>
        sum +
        (event.event_type === "travel" && event.transport_mode === "walking" ? event.estimated_travel_time_minutes : 0),
      0,
    );
  switch (change) {
    case "lighter":
      return {
        max_stops: Math.max(0, Math.min(Math.ceil(stops) - 1, Math.round(stops * LIGHTER), LIGHT_DAY_STOPS)),
      };
    case "busier":
      return { min_stops: Math.floor(stops) + 1 };
    case "start_later":
      return { start: toHalfHour(Math.max(LATE_START, first + SHIFT_MINUTES - 30)) };
    case "start_earlier":
      return { start: toHalfHour(first - SHIFT_MINUTES) };
    case "end_earlier":
      return { end: toHalfHour(last - SHIFT_MINUTES) };
    case "less_walking":
      return { max_walking_minutes: Math.round((mean(full.map(walks)) * LIGHTER) / 5) * 5 };
    default:
      return {};
  }
}

function lowerDay(wish: LimitWish, day: DayTerms, terms: Terms): void {
  const { pace, max_stops, min_stops, of, start, end, max_walking_minutes, modes, avoid_modes } = wish;
  if (pace) day.pace = pace;
  if (pace === "packed" && wish.when?.days) day.maxStops = undefined;
  if (start) day.start = minutesOf(start);
  if (end) day.end = minutesOf(end) + (minutesOf(end) < 5 * 60 ? DAY_MINUTES : 0);
  if (wish.by_dark) day.end = darkOf(day.city, day.date);
  if (min_stops) Object.assign(day, { minStops: min_stops, maxStops: undefined });
  if (max_walking_minutes !== undefined) day.maxWalking = max_walking_minutes;
  day.maxActive = wish.max_active_minutes ?? day.maxActive;
  day.noCar = wish.no_car ?? day.noCar;
  if (wish.no_car) day.modes = [];
  if (modes) Object.assign(day, { modes, avoidModes: day.avoidModes.filter((mode) => !modes.includes(mode)) });
  if (avoid_modes) day.avoidModes = [...day.avoidModes, ...avoid_modes];
  if (max_stops === undefined || wish.whole_trip) return;
  if (!of) Object.assign(day, { maxStops: max_stops, minStops: undefined });
  else
    day.caps = [
      ...day.caps.filter((cap) => cap.of !== of),
      { of, most: max_stops, sights: terms.lookup.meaning({ name: of }).sights },
    ];
}

/** A temple or a palace that is partly out of doors is mostly courtyards. A museum with a garden is not. */
export const isInTheOpen = ({ setting, category }: Place): boolean =>
  setting === "outdoor" || (setting === "mixed" && category !== "museum");

/** A day trip or a long visit cannot keep out of the afternoon, so one that was asked for is let be. */
function lowerIndoors(span: Span, days: DayTerms[], terms: Terms): void {
  const opensOutside = (place: Place): boolean => {
    const { starts, minutes = place.estimated_visit_duration_minutes } = terms.sights.get(place.id) ?? {};
    const isClear = ([first, last]: Readonly<Span>): boolean =>
      Math.max(first, SETTING_OUT) + minutes <= span[0] || last >= span[1];
    return !starts && days.some(({ date }) => openStarts(place, date, minutes).some(isClear));
  };
  const sights = [...terms.lookup.sights.values()]
    .filter(isInTheOpen)
    .filter((place) => place.setting === "outdoor" || !terms.sights.has(place.id) || opensOutside(place))
    .filter(({ id, access, estimated_visit_duration_minutes: minutes }) => {
      const { minutes: wished = minutes } = terms.sights.get(id) ?? {};
      return !terms.sights.has(id) || (!access && wished <= LONGEST_BEFORE_NOON);
    })
    .map(({ id }) => id);
  for (const day of days) day.notDuring.push({ sights, span });
}

/** A day may start early and still wait for its first sight to open, so one that is open is put first. */
function lowerEarlyStart(wish: Listed<LimitWish>, days: DayTerms[], terms: Terms): void {
  const { out_early = [], start = "" } = wish;
  const from = minutesOf(start);
  for (const day of days.filter((each) => each.start === from)) {
    // The first and the last day of a stay begin at the hotel's desk.
    const atDesk = [-1, 1].some((by) => terms.days[terms.days.indexOf(day) + by]?.stay !== day.stay);
    const until = from + EARLY_LEEWAY_MINUTES + (atDesk ? DESK_MINUTES : 0);
    const own = (out_early[terms.days.indexOf(day)] ?? []).flatMap((id) => terms.lookup.sights.get(id) ?? []);
    const spare = [...terms.lookup.sights.values()].filter(
      ({ id, on_request }) => !on_request && !out_early.flat().includes(id),
    );
    const first = [...own, ...spare].find((place) => {
      const isBarred = terms.bars.some(
        ({ sights, dates }) => sights?.has(place.id) && (dates?.includes(day.date) ?? true),
      );
      const { starts } = terms.sights.get(place.id) ?? {};
      const isFree = !starts || (day.date in starts && (starts[day.date]?.[0] ?? 0) <= from);
      const isOpen = openStarts(place, day.date, place.estimated_visit_duration_minutes).some(
        ([first, last]) => first <= until && until <= last,
      );
      const isNear = distanceKm(place.location, day.city.location) < EARLY_KM && !place.access && !place.within;
      return isOpen && isFree && isNear && !isBarred && place.best_time !== "evening";
    });
    if (!first) terms.obstacle(wish, "Nothing near is open so early.");
    else {
      const { wishes = [], ...sight } = terms.sights.get(first.id) ?? {};
      terms.sights.set(first.id, { ...sight, wishes: [...wishes, wish.id], starts: { [day.date]: [from, until] } });
    }
  }
}

/** A cap for the whole trip leaves only the best so many to choose from. */
function lowerTripCap({ id, of, max_stops = 0 }: Listed<LimitWish>, terms: Terms): void {
  const ids = of ? terms.lookup.meaning({ name: of }).sights : [...terms.lookup.sights.keys()];
  const wanted = ids.filter((each) => terms.sights.has(each));
  const others = ids.filter((each) => !terms.sights.has(each)).slice(Math.max(0, max_stops - wanted.length));
  terms.bars.push({ wish: id, sights: new Set(others), reason: `You asked for at most ${max_stops}.` });
}

export const limit: Kind<LimitWish> = {
  words: ({
    when,
    pace,
    max_stops,
    min_stops,
    of,
    whole_trip,
    start,
    end,
    by_dark,
    max_walking_minutes,
    max_active_minutes,
    longest_ride_minutes,
    indoors,
    no_car,
    modes,
    avoid_modes,
  }) =>
    (phrases(
      pace && `a ${pace} pace`,
      max_stops !== undefined &&
        `at most ${of ? `${max_stops} of "${of}"` : counted(max_stops, "sight")}${whole_trip ? " in all" : when?.days ? "" : " a day"}`,
      min_stops && `at least ${counted(min_stops, "sight")}${when?.days ? "" : " a day"}`,
      start && `set out from ${start}`,
      end && `back by ${end}`,
      by_dark && "back before dark",
      max_walking_minutes !== undefined && `at most ${durationInWords(max_walking_minutes)} of walking a day`,
      max_active_minutes && `at most ${durationInWords(max_active_minutes)} of sightseeing a day`,
      indoors && `indoors from ${indoors.start} to ${indoors.end}`,
      longest_ride_minutes && `no ride over ${durationInWords(longest_ride_minutes)}`,
      no_car && "no car of your own",
      modes?.length && `get about ${listed(modes.map((mode) => GOING[mode]))}`,
      avoid_modes?.length && `not ${listed(avoid_modes.map((mode) => GOING[mode]))}`,
    ) || "The usual pace") + whenInWords({ days: when?.days }),

  view: ({ when, pace, start, end, no_car, modes, avoid_modes = no_car ? ["driving"] : undefined }) =>
    when?.days ? {} : { pace, day_start: start, day_end: end, transport_modes: modes, avoid_modes },

  names: ({ of }) => [of ? { name: of } : undefined],

  settle: ({ change, ...wish }, earlier) => ({
    ...settled(change, daysIn(earlier, wish.when)),
    ...(change === "start_earlier" && {
      out_early: earlier.days.map((day) => visitsOn(day).map(({ place }) => place.id)),
    }),
    ...wish,
  }),

  claims: (wish, dates) =>
    setFields(wish, [
      "pace",
      "max_stops",
      "min_stops",
      "start",
      "end",
      "by_dark",
      "max_walking_minutes",
      "max_active_minutes",
      "indoors",
      "modes",
      "avoid_modes",
    ])
      .map((field) =>
        /stops|pace/.test(field) ? `stops ${wish.of ?? ""}` : field.replace("avoid_", "").replace("by_dark", "end"),
      )
      .flatMap((field) => datesOf(wish.when, dates).map((date) => `${field} ${date}`)),

  lower(wish, terms): void {
    const days = terms.daysOf(wish, wish.when);
    for (const day of days) lowerDay(wish, day, terms);
    const { indoors, max_active_minutes } = wish;
    if (max_active_minutes && !wish.when?.days)
      terms.afterwards.push(() => shortenVisits(wish.id, max_active_minutes, terms));
    if (indoors) terms.afterwards.push(() => lowerIndoors(spanOf(indoors.start, indoors.end), days, terms));
    if (wish.when?.days && (wish.max_walking_minutes ?? Infinity) <= OFF_THEIR_FEET)
      terms.afterwards.push(() => keepOffFeet(wish.id, days, terms));
    if (wish.longest_ride_minutes) keepNear(wish.id, wish.longest_ride_minutes, terms);
    if (wish.out_early) terms.afterwards.push(() => lowerEarlyStart(wish, days, terms));
    if (wish.whole_trip) terms.afterwards.push(() => lowerTripCap(wish, terms));
    if (wish.of && terms.lookup.meaning({ name: wish.of }).sights.length === 0)
      terms.caveat(wish, `No place here is known as "${wish.of}", so none is counted.`);
    if (wish.pace ?? wish.min_stops ?? wish.start ?? wish.modes) terms.reopen(wish, days);
  },
};
