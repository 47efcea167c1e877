import { journey, minutesOfJourney } from "../../../shared/itinerary/journey.ts";
import { ROUND_MINUTES } from "../../../shared/itinerary/problem.ts";
import { ANY_TIME, visitMinutes, visitWindows } from "../../../shared/itinerary/windows.ts";
import { Candidate } from "../../../shared/planning/days.ts";
import type { Waypoint } from "../../../shared/trip/day-setting.ts";
import { daylightOf } from "../../../shared/trip/daylight.ts";
import { BETWEEN_MEALS_MINUTES, isAMeal, MEAL_MINUTES } from "../../../shared/trip/meal-times.ts";
import type { Span } from "../../../shared/trip/place.ts";
import type { Hold, Terms } from "../../../shared/wishes/terms.ts";
import { type DraftDay, hasRoom, stretch } from "./day-hours.ts";
import type { Engaged } from "./passages.ts";

/** A visit this long runs through lunch, which is eaten there. */
export const THROUGH_LUNCH_MINUTES = 300;
/** What is fixed to a day but not to a minute may start this much after its earliest time. */
const SLACK_MINUTES = 30;
const HALF_A_DAY_MINUTES = 210;
const USUAL_WAY_MINUTES = 45;
const NOON = 12 * 60;
const DAWN_ENDS = 8 * 60;
const MORNING = 10 * 60;
const EARLIEST_SETTING_OUT = 7 * 60;

export function wayMinutes(place: Waypoint, { base: { home, mobility } }: DraftDay): number {
  return Math.ceil(minutesOfJourney(journey(home, place, mobility)) / ROUND_MINUTES) * ROUND_MINUTES;
}

/** What the wishes fix to one date and an hour, before any day is framed. */
export function engagementsOf({ holds, sights, seatings, lookup }: Terms): Engaged {
  const spans = [
    ...holds.map(({ starts, minutes }) => ({ starts, minutes })),
    ...[...sights].map(([id, { starts = {}, minutes }]) => ({
      starts,
      minutes: minutes ?? lookup.sights.get(id)?.estimated_visit_duration_minutes ?? 0,
    })),
    ...seatings.map(({ dates, starts }) => ({
      starts: Object.fromEntries(dates.map((date) => [date, starts ?? ANY_TIME])),
      minutes: 75,
    })),
  ];
  return (date) => {
    const today = spans.flatMap(({ starts, minutes }): Span[] => {
      const span = Object.keys(starts).length === 1 ? starts[date] : undefined;
      return span && span[1] < ANY_TIME[1]
        ? [[span[1] - USUAL_WAY_MINUTES, span[0] + minutes + USUAL_WAY_MINUTES]]
        : [];
    });
    return today.length > 0
      ? [Math.min(...today.map(([from]) => from)), Math.max(...today.map(([, until]) => until))]
      : undefined;
  };
}

/** Held time as something that the solver can place, on the days of one stay. */
export function heldCandidate(
  { wish, kind, title, starts, minutes, at, address }: Hold,
  index: number,
  { base }: DraftDay,
): Candidate {
  const centre = { name: `the centre of ${base.city.name}`, location: base.city.location };
  const { name, location, access }: Waypoint = at === "hotel" ? base.home : at === "centre" ? centre : at;
  return Candidate.parse({
    id: `held:${index}`,
    name,
    location,
    access,
    address,
    estimated_visit_duration_minutes: minutes,
    required: true,
    wishes: wish ? [wish] : [],
    starts,
    held: { kind, title },
  });
}

interface Option {
  day: DraftDay;
  starts: Span;
  way: number;
  /** It lies inside the day's usual hours. */
  isUsual: boolean;
  /** It can neither be over by the last usual start of lunch, nor follow the first. */
  crowdsLunch: boolean;
}

/** A far day trip sets out early enough to be seen before lunch, unless the traveler has said when days start. */
function settingOut(sight: Candidate, way: number, { start, terms, base, tired }: DraftDay): number {
  const minutes = visitMinutes(sight);
  if (!sight.access?.day_trip || minutes >= THROUGH_LUNCH_MINUTES || terms.start !== undefined || tired) return start;
  const beforeLunch = base.city.meal_hours.lunch[1] - 2 * SLACK_MINUTES - minutes;
  const inTime = (sight.best_time === "morning" ? Math.min(beforeLunch, MORNING) : beforeLunch) - way;
  return Math.min(start, Math.max(EARLIEST_SETTING_OUT, inTime));
}

/** The starts that leave time to be back, and to have eaten, before a midday nap at the hotel; or that follow it. */
function clearOfRests(starts: Span[], minutes: number, way: number, { fixed }: DraftDay): Span[] {
  return fixed
    .filter((each) => each.way === 0)
    .reduce(
      (free, { span: [from, until] }) =>
        free.flatMap(([first, last]): Span[] => [
          [first, Math.min(last, from - minutes - (from > NOON ? MEAL_MINUTES.lunch + SLACK_MINUTES / 2 : 0))],
          [Math.max(first, until + way), last],
        ]),
      starts,
    )
    .filter(([first, last]) => first <= last);
}

function optionsFor(sight: Candidate, days: DraftDay[]): Option[] {
  const minutes = visitMinutes(sight);
  return days.flatMap((day) => {
    const { date } = day.terms;
    const way = wayMinutes(sight, day);
    const open = visitWindows(sight, { date, daylight: daylightOf(day.base.city, date) })
      .map(([first, last]): Span => [Math.max(first, day.floor + way), Math.min(last, day.ceiling - way - minutes)])
      .filter(([first, last]) => first <= last && hasRoom(day, [first, first + minutes]));
    const clear = sight.held || sight.access?.day_trip ? [] : clearOfRests(open, minutes + way, way, day);
    const possible = clear.length > 0 ? clear : open;
    const usual = possible.find(
      ([first, last]) => Math.max(first, day.start + way) <= Math.min(last, day.end - way - minutes),
    );
    const nearest = usual ?? possible.find(([, last]) => last >= day.start + way) ?? possible.at(-1);
    if (!nearest) return [];
    const overLunch = isAMeal(sight) ? day.base.city.meal_hours.lunch[0] + MEAL_MINUTES.lunch - minutes : 0;
    const first = Math.min(nearest[1], Math.max(nearest[0], overLunch, settingOut(sight, way, day) + way));
    const isUsual = usual !== undefined && first >= day.start + way;
    const { lunch, dinner } = day.base.city.meal_hours;
    const lastLunch = Math.min(lunch[1], Math.max(lunch[0] + MEAL_MINUTES.lunch, dinner[0] - BETWEEN_MEALS_MINUTES));
    const crowdsLunch =
      first + minutes + SLACK_MINUTES > lastLunch &&
      possible.every(([, last]) => last < lunch[0] + MEAL_MINUTES.lunch + SLACK_MINUTES);
    return [{ day, way, isUsual, crowdsLunch, starts: [first, Math.min(nearest[1], first + SLACK_MINUTES)] as Span }];
  });
}

/**
 * Gives a wished sight or held time its day now, if the day must make room for it: it has an exact hour, lies outside
 * the usual hours or runs through a meal. Anything else is left to the solver.
 */
export function fixTime(sight: Candidate, days: DraftDay[], feeds = isAMeal(sight)): Candidate {
  const minutes = visitMinutes(sight);
  const options = optionsFor(sight, days);
  const isFar = options.some(({ day, way, starts }) => sight.access?.day_trip && starts[0] < day.start + way);
  const isHalfADay = sight.required && !sight.held && minutes >= HALF_A_DAY_MINUTES;
  const isNarrow = options.every(({ day }) => {
    const windows = visitWindows(sight, { date: day.terms.date, daylight: null });
    return windows.every(([first, last]) => last - first <= 2 * SLACK_MINUTES);
  });
  if (
    !isNarrow &&
    !isFar &&
    !isAMeal(sight) &&
    minutes < THROUGH_LUNCH_MINUTES &&
    options.some(({ isUsual, crowdsLunch }) => isUsual && !(crowdsLunch && isHalfADay))
  )
    return sight;
  const drawback = ({ day, starts, isUsual }: Option): number =>
    100 * day.fixed.filter(({ span }) => span[0] < starts[1] + minutes + 60 && starts[0] < span[1] + 60).length -
    20 * Number(day.terms.date === sight.preferred_date) +
    4 * day.fixed.length +
    (isFar ? 30 : 3) * Number(day.before.length + day.after.length > 0) +
    2 * Number(day === days.at(-1) && day.base.nights < day.base.dates.length) +
    1.5 * Number(day === days[0]) +
    // With no arrival stated, nobody knows that they are in town so early on the first day.
    10 * Number(day === days[0] && day.stay === 0 && (isFar || starts[0] < DAWN_ENDS)) +
    Number(!isUsual) * ((day.terms.start ?? day.terms.end) === undefined ? 1 : 50);
  const [best] = options.toSorted((a, b) => drawback(a) - drawback(b));
  if (!best) return sight;
  const { day, starts, way } = best;
  const overlaps =
    drawback(best) >= 80 && day.fixed.some(({ span }) => span[0] < starts[0] + minutes && starts[1] < span[1]);
  if (overlaps) return sight;
  stretch(day, [starts[0] - way, starts[1] + minutes + way]);
  // The solver first seats dinner where the traveler is, and only then finds a table in town.
  if (isFar && day.terms.end === undefined)
    stretch(day, [day.start, day.base.city.meal_hours.dinner[0] + MEAL_MINUTES.dinner + way + USUAL_WAY_MINUTES]);
  day.fixed.push({
    span: [starts[0], starts[0] + minutes],
    way,
    filling: isAMeal(sight),
    free: /^free time$/i.test(sight.held?.title ?? ""),
    feeds: feeds || (!sight.held && minutes >= THROUGH_LUNCH_MINUTES),
  });
  return { ...sight, starts: { [day.terms.date]: starts } };
}
