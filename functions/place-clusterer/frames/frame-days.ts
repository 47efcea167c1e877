import { effortOf } from "../../../shared/itinerary/effort.ts";
import { visitWindows } from "../../../shared/itinerary/windows.ts";
import type { Candidate, Tastes } from "../../../shared/planning/days.ts";
import type { Outlay } from "../../../shared/planning/outlay.ts";
import type { DaySetting, MealTime } from "../../../shared/trip/day-setting.ts";
import { daylightOf } from "../../../shared/trip/daylight.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import type { DayWeather } from "../../../shared/trip/findings.ts";
import type { Notices } from "../../../shared/trip/notice.ts";
import type { Restaurant } from "../../../shared/trip/place.ts";
import type { PlanDay, Unscheduled } from "../../../shared/trip/plan.ts";
import { minutesBetween, momentOf } from "../../../shared/trip/timestamp.ts";
import { mealsOn, visitsOn } from "../../../shared/wishes/in-plan.ts";
import type { Terms } from "../../../shared/wishes/terms.ts";
import { sightsOn } from "../offers.ts";
import { MOST_A_DAY } from "../repeats.ts";
import { basesOf, mobilityOf } from "./bases.ts";
import { type DraftDay, draftDays, sleepIn, usualHours } from "./day-hours.ts";
import { engagementsOf, fixTime, heldCandidate, THROUGH_LUNCH_MINUTES } from "./fixed-times.ts";
import { allowLeadTimes } from "./lead-times.ts";
import { frameMeals, mealsOnTheWay, tooFar } from "./meals.ts";
import { passagesOf } from "./passages.ts";
import { seatWishes } from "./seats.ts";
import { atTheDesk, DESK_MINUTES } from "./stages.ts";
import { endingAt } from "./timeline.ts";

/** A day with its fixed events, and the terms on which the hours between them are planned. */
export interface FramedDay {
  stay: number;
  /** The town's name, where its days are left open. */
  open?: string;
  city: string;
  setting: DaySetting;
  before: PlanEvent[];
  after: PlanEvent[];
}

/** What there is to fill one stay's days with. */
export interface Offer {
  sights: Candidate[];
  restaurants: Restaurant[];
}

export interface Frames extends Partial<Notices> {
  days: FramedDay[];
  /** For each stay. */
  offers: Offer[];
  ruledOut: Unscheduled[];
}

/** A flight that needs leaving before this is left for straight from the room. */
const CHECK_OUT_MINUTES = 12 * 60;
const BUSIER = { stops: 1, minutes: 180 };
const TIRED_MINUTES = 270;
const WORKDAY_MINUTES = 7 * 60;
const AFTER_A_REST_MINUTES = 100;
const HALF_DAY_MINUTES = 180;
const MINUTES_A_STOP = 120;
const AFTER_FLIGHT_STOPS = 2;
const AFTER_WORK_STOPS = 2;
/** A minute of arriving, moving on or leaving tires as much as this share of one at a sight. */
const JOURNEY_EFFORT = 0.6;
const NIGHT_OUT = 21 * 60;
/** A long list of the traveler's own places is mostly short stops, so time limits a day before their number does. */
const MORE_PINS = 4;
const FIRST_RANK = 9.5;

/** The desk takes the quarter of an hour before a day sets out, so that a day's own times do not depend on it. */
function deskBefore(day: DraftDay, days: DraftDay[], { holds }: Terms): PlanEvent[] {
  const { base, terms, stay } = day;
  const index = days.indexOf(day);
  const isFirst =
    days[index - 1]?.stay !== stay &&
    days.slice(0, index + 1).every((each) => each.stay !== stay || each.before.length === 0);
  const arrivesUnseen = isFirst && day.floor === 0 && (index === 0 || days[index - 1]?.base.open);
  const isLast = days[index + 1]?.stay !== stay && (index === days.length - 1 || day.after.length > 0);
  const checksOut = isLast && day.before.length === 0 && day.start < CHECK_OUT_MINUTES && day.end > CHECK_OUT_MINUTES;
  if ((!arrivesUnseen && !checksOut) || !base.hasHotel || day.start >= day.end) return [];
  const isStated = terms.start !== undefined && day.start === terms.start;
  day.start = Math.max(day.start + (isStated ? DESK_MINUTES : 0), day.floor + DESK_MINUTES);
  const needsRoom = holds.some(({ kind, at, starts }) => kind === "rest" && at === "hotel" && starts[terms.date]);
  const stages = arrivesUnseen
    ? atTheDesk("check_in", base, "Check in or leave your bags at")
    : atTheDesk("check_out", base, needsRoom ? "Ask for a late check-out at" : "Check out and leave your bags at");
  return endingAt(momentOf(terms.date, day.start, base.city.time_zone), stages).events;
}

function minutesUnderWay({ before, after }: DraftDay): number {
  return [...before, ...after].reduce((sum, event) => sum + minutesBetween(event.start_time, event.end_time), 0);
}

function settingOf(day: DraftDay, terms: Terms, weather: DayWeather[], reserved: string[]): DaySetting {
  const { base, start, end, tired } = day;
  const { date, pace, maxStops, minStops, maxWalking, maxActive, caps, notDuring } = day.terms;
  const mobility = mobilityOf(day.terms, terms);
  const effort = effortOf(tired && pace === "moderate" ? "relaxed" : pace, mobility);
  const spent = Math.round(Math.min(effort.max_active_minutes / 3, minutesUnderWay(day) * JOURNEY_EFFORT));
  const { mostStops = Infinity, mostMinutes = Infinity } = pace === "packed" ? {} : terms.party;
  const usual = tired && pace !== "packed" ? TIRED_MINUTES : effort.max_active_minutes - spent;
  const rests = terms.holds.some(({ kind, starts }) => kind === "rest" && starts[date]);
  const active = Math.min(usual, maxActive ?? mostMinutes + (rests ? AFTER_A_REST_MINUTES : 0));
  const sights = terms.ground.facts.cities[base.city.id]?.sights ?? [];
  const pins = sights.filter(({ wish }) => wish);
  const unasked = sights.filter(({ id, wish }) => !wish && !terms.sights.has(id));
  const sameness = MOST_A_DAY.map(([isOne, most]) => ({ sights: unasked.filter(isOne).map(({ id }) => id), most }));
  const hasManyPins = pins.length > effort.max_stops * base.dates.length;
  const more = minStops ? BUSIER : { stops: 0, minutes: 0 };
  // A night out comes on top of the day.
  const lateMinutes = day.fixed.reduce(
    (sum, { span: [from, until] }) => sum + (from >= NIGHT_OUT ? until - from : 0),
    0,
  );
  // Half a day's work takes the place of so many sights.
  const engaged = terms.holds
    .filter(
      ({ kind, starts, minutes }) =>
        kind === "commitment" && Object.keys(starts).join() === date && minutes >= HALF_DAY_MINUTES,
    )
    .reduce((sum, { minutes }) => sum + minutes, 0);
  const stops = Math.max(AFTER_WORK_STOPS, effort.max_stops - Math.round(engaged / MINUTES_A_STOP));
  const isOffALongFlight = tired && date === terms.dates[0] && terms.dates.length > 3 && pace !== "packed";
  const isWorkday =
    pace !== "packed" &&
    terms.holds.some(({ starts, minutes }) => minutes >= WORKDAY_MINUTES && Object.keys(starts).join() === date);
  const withBars = (meal: MealTime): MealTime => {
    const bars = terms.bars.filter(({ dates, slots }) => dates?.includes(date) && (slots?.includes(meal.slot) ?? true));
    const not = [
      ...new Set([...reserved, ...tooFar(day, meal.slot, terms), ...bars.flatMap(({ tables = [] }) => [...tables])]),
    ];
    return meal.only || not.length === 0 ? meal : { ...meal, not };
  };
  return {
    date,
    zone: base.city.time_zone,
    from: base.home,
    to: base.home,
    hotel: base.hasHotel && day.after.length === 0 && date !== terms.dates.at(-1) ? base.home : undefined,
    start,
    end,
    meals: day.meals.map(withBars),
    max_stops:
      maxStops ??
      (isOffALongFlight && !minStops ? AFTER_FLIGHT_STOPS : undefined) ??
      (isWorkday && !minStops ? AFTER_WORK_STOPS : undefined) ??
      Math.max(
        Math.min(stops, mostStops, day.mostStops ?? Infinity) + (hasManyPins && pace !== "relaxed" ? MORE_PINS : 0),
        (minStops ?? 0) + more.stops,
      ),
    brief_stops:
      maxStops === undefined && !isOffALongFlight && !isWorkday && !day.mostStops && !engaged ? effort.brief_stops : 0,
    caps: [
      ...caps.map(({ sights, most }) => ({ sights, most })),
      ...sameness.filter(({ sights, most }) => sights.length > most),
    ],
    not_during: notDuring.length > 0 ? notDuring : undefined,
    firm_walking: maxWalking !== undefined || undefined,
    max_walking_minutes: maxWalking ?? effort.max_walking_minutes + more.minutes / 3,
    max_active_minutes: active + more.minutes + lateMinutes,
    daylight: daylightOf(base.city, date),
    weather: weather.find((each) => each.date === date) ?? null,
    mobility,
    tariff: base.tariff,
  };
}

/** A visit that takes all day cannot have the last one if another sight is to follow it, nor the first if one precedes it. */
function leavingRoom(sight: Candidate, days: DraftDay[], { pairs }: Terms): DraftDay[] {
  if (sight.estimated_visit_duration_minutes < WORKDAY_MINUTES) return days;
  const is = (side: "first" | "second"): boolean => pairs.some((pair) => pair.ordered && pair[side] === sight.id);
  return days.slice(is("second") ? 1 : 0, is("first") ? -1 : undefined);
}

/** Places what needs room in a day: held time first, then the sights that were asked for, then a day-long first sight. */
function fixTimes(stays: DraftDay[][], offers: Candidate[][], terms: Terms, earlier: (PlanDay | undefined)[]): void {
  terms.holds.forEach((hold, index) => {
    const was = earlier.find((day) =>
      day?.events.some((event) => event.event_type === "pause" && event.wish_id === hold.wish),
    );
    const stay = stays.findIndex((days) => days.some(({ terms: { date }, base }) => hold.starts[date] && !base.open));
    const days = stays[stay];
    if (!days?.[0]) terms.obstacle({ id: hold.wish }, "That day is left open.");
    else
      offers[stay]?.unshift(
        fixTime({ ...heldCandidate(hold, index, days[0]), preferred_date: was?.date }, days, hold.feeds),
      );
  });
  const taken = new Set<string>();
  stays.forEach((days, stay) => {
    const isDayLong = ({ renown = 0, estimated_visit_duration_minutes: minutes, access }: Candidate): boolean =>
      days.length > 1 && renown >= FIRST_RANK && minutes >= THROUGH_LUNCH_MINUTES && !access?.day_trip;
    // What is open on one day alone chooses before what could go on any.
    const freedom = (sight: Candidate): number =>
      days.filter(({ terms: { date } }) => visitWindows(sight, { date, daylight: null }).length > 0).length +
      (sight.starts ? 0 : 0.5);
    const sights = offers[stay] ?? [];
    const wanted = sights.filter(
      (sight) => !sight.held && !taken.has(sight.id) && (terms.sights.has(sight.id) || isDayLong(sight)),
    );
    for (const sight of wanted.sort(
      (a, b) => Number(b.required) - Number(a.required) || freedom(a) - freedom(b) || 0,
    )) {
      const fixed = fixTime(sight, leavingRoom(sight, days, terms));
      if (fixed !== sight) taken.add(sight.id);
      sights[sights.indexOf(sight)] = fixed;
    }
  });
}

/** Lowers the terms into days: their journeys, hours and meals, and what may fill them. */
export function frameDays(
  terms: Terms,
  outlay: Outlay,
  weather: DayWeather[],
  tastes: Tastes,
  earlier: (PlanDay | undefined)[],
  leftOutBefore: Unscheduled[] = [],
): Frames {
  const bases = basesOf(terms, outlay);
  const waking = (date: string): number =>
    usualHours(terms.days[terms.dates.indexOf(date)] as Terms["days"][number])[0];
  const { passages, assumptions } = passagesOf(terms, bases, outlay, waking, engagementsOf(terms));
  const flight = terms.journeys[0]?.minutes ?? outlay.flights?.offers[0]?.slices[0]?.duration_minutes;
  const drafts = draftDays(terms, bases, passages, flight);
  const stays = bases.map((_, stay) => drafts.filter((day) => day.stay === stay));
  const wasOn = new Map(
    earlier.flatMap((day, index) =>
      day ? visitsOn(day).map(({ place }) => [place.id, terms.dates[index] as string] as const) : [],
    ),
  );
  const found = stays.map((days) =>
    days[0]?.base.open ? { sights: [], ruledOut: [] } : sightsOn(days, terms, wasOn, leftOutBefore),
  );
  fixTimes(
    stays,
    found.map(({ sights }) => sights),
    terms,
    earlier.map((day, index) => day && { ...day, date: terms.dates[index] as string }),
  );
  for (const [stay, days] of stays.entries()) allowLeadTimes(days, found[stay]?.sights ?? [], terms);
  sleepIn(drafts);
  for (const day of drafts) frameMeals(day, terms);
  seatWishes(drafts, terms, tastes, (date, slot) => {
    const day = earlier[terms.dates.indexOf(date)];
    return day && mealsOn(day).find(({ meal_slot }) => meal_slot === slot)?.restaurant?.id;
  });

  const isBarred = (id: string): boolean => terms.bars.some(({ tables, dates }) => !dates && tables?.has(id));
  const seated = drafts.flatMap(({ meals }) =>
    meals.flatMap(({ only = [] }) => only.map((id) => ({ id, alone: only.length === 1 }))),
  );
  const reserved = seated.filter(({ id, alone }) => alone || isBarred(id)).map(({ id }) => id);
  const wished = terms.seatings.flatMap(({ restaurants }) => restaurants);
  const offers = stays.map((days, stay): Offer => {
    const listed =
      terms.ground.facts.cities[bases[stay]?.city.id ?? ""]?.restaurants.filter(({ id }) => !isBarred(id)) ?? [];
    const isSeated = ({ id }: Restaurant): boolean =>
      days.some(({ meals }) => meals.some(({ only }) => only?.includes(id)));
    const restaurants = new Map([...listed, ...wished.filter(isSeated)].map((each) => [each.id, each]));
    return { sights: found[stay]?.sights ?? [], restaurants: [...restaurants.values()] };
  });
  const days = drafts.map((day): FramedDay => {
    const before = [...day.before, ...deskBefore(day, drafts, terms)];
    const { stay, base, after } = day;
    return {
      stay,
      open: base.open,
      city: base.open ?? base.city.name,
      before,
      after,
      setting: settingOf(day, terms, weather, reserved),
    };
  });
  return {
    days,
    offers,
    ruledOut: found.flatMap(({ ruledOut }) => ruledOut),
    assumptions,
    warnings: drafts.flatMap(mealsOnTheWay),
  };
}
