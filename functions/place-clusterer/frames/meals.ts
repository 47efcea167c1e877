import { dateInWords } from "../../../shared/trip/clock.ts";
import type { MealTime } from "../../../shared/trip/day-setting.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import {
  BETWEEN_MEALS_MINUTES,
  FED_MINUTES,
  MEAL_BOUNDS,
  MEAL_MINUTES,
  NEAR_HOTEL_KM,
} from "../../../shared/trip/meal-times.ts";
import type { Warning } from "../../../shared/trip/notice.ts";
import type { Span } from "../../../shared/trip/place.ts";
import { minutesInto } from "../../../shared/trip/timestamp.ts";
import type { MealSlot } from "../../../shared/trip/vocabulary.ts";
import type { Terms } from "../../../shared/wishes/terms.ts";
import { type DraftDay, hasRoom, stretch, WAY_HOME_MINUTES } from "./day-hours.ts";
import { wayMinutes } from "./fixed-times.ts";

const SLOTS: MealSlot[] = ["breakfast", "lunch", "dinner"];
/** Between a restaurant and something fixed. */
const MARGIN_MINUTES = 15;
/** How wide a meal's window is once it has been moved, and how far a journey alone may move it. */
const MOVED_MINUTES = 60;
/** Unless there is no other way, dinner is no sooner than this, nor so long before the town dines. */
const EARLY_DINNER = { from: 17 * 60, before: 150 };
const WHOLE_EVENING = { dinner: 18.5 * 60, until: 21 * 60 };
/** A lunch that is late already waits for no sight. */
const LATE_LUNCH_MINUTES = 35;
const NEAREST_FEW = 4;
const LATE_KITCHEN_MINUTES = 90;

/** The starts, within `span`, at which a meal is clear of the day's fixed times. */
function clearStarts({ fixed }: DraftDay, span: Span, duration: number, margin: number): Span[] {
  return fixed
    .reduce(
      (free, { span: [from, until] }) =>
        free.flatMap(([first, last]): Span[] => [
          [first, Math.min(last, from - duration - margin)],
          [Math.max(first, until + margin), last],
        ]),
      [span],
    )
    .filter(([first, last]) => first <= last);
}

/** Kitchens may open for dinner sooner than anyone with a whole evening wants it. */
function usualStarts(slot: MealSlot, day: DraftDay): Span {
  if (slot === "breakfast") return [day.start, day.start + MOVED_MINUTES];
  const [first, last] = day.base.city.meal_hours[slot];
  const hasEvening = day.end >= WHOLE_EVENING.until && day.fixed.every(({ span }) => span[1] <= WHOLE_EVENING.dinner);
  return [
    slot === "dinner" && hasEvening ? Math.min(Math.max(first, WHOLE_EVENING.dinner), last - MOVED_MINUTES) : first,
    last,
  ];
}

/** At the city's hours where the day has room then, and otherwise as near to them as still counts as that meal. */
export function windowFor(slot: MealSlot, day: DraftDay, duration = MEAL_MINUTES[slot]): Span | undefined {
  const usual = usualStarts(slot, day);
  const standsIn = ({ span: [from, until], feeds, filling }: DraftDay["fixed"][number]): boolean =>
    filling && slot !== "breakfast"
      ? from <= usual[1] + MOVED_MINUTES && usual[0] - FED_MINUTES <= until
      : feeds === true && from <= usual[1] && usual[0] + MEAL_MINUTES[slot] <= until;
  if (day.fixed.some(standsIn)) return undefined;
  // Who arrives well after the kitchens' hours has eaten on the way.
  if (slot === "lunch" && day.before.length > 0 && day.floor > usual[1] + MOVED_MINUTES) return undefined;
  const isCutShort = day.end === day.ceiling;
  if (slot === "dinner" && !isCutShort && day.end < 19 * 60) return undefined;
  const earliest = Math.max(
    MEAL_BOUNDS[slot][0],
    day.start,
    isCutShort && slot === "dinner" ? usual[0] - MOVED_MINUTES : 0,
  );
  const latest = Math.min(MEAL_BOUNDS[slot][1], day.end - duration - MARGIN_MINUTES);
  const free = clearStarts(day, [earliest, latest], duration, MARGIN_MINUTES);
  const inHours = free
    .map(([first, last]): Span => [Math.max(first, usual[0]), Math.min(last, usual[1])])
    .filter(([first, last]) => last - first >= MARGIN_MINUTES);
  const [first] = inHours;
  if (first) return [first[0], (inHours.at(-1) as Span)[1]];
  // Who keeps the hours of a meal free eats in them.
  if (day.fixed.some(({ span, free }) => free && span[0] <= usual[1] && usual[0] + duration <= span[1]))
    return undefined;
  // Eating before is better than eating after the kitchens have closed.
  const distance = ([from, until]: Span): number => Math.max(0, usual[0] - until, 2 * (from - usual[1]));
  const soonest = slot === "dinner" ? Math.max(EARLY_DINNER.from, usual[0] - EARLY_DINNER.before) : 0;
  const decent = free
    .map(([from, until]): Span => [Math.max(from, soonest), until])
    .filter(([from, until]) => until - from >= MARGIN_MINUTES);
  const teatime = free.flatMap(([from, until]): Span[] =>
    slot === "dinner" && until - MARGIN_MINUTES >= EARLY_DINNER.from
      ? [[Math.max(from, EARLY_DINNER.from), until]]
      : [],
  );
  const [nearest] = ([decent, teatime].find(({ length }) => length > 0) ?? free).toSorted(
    (a, b) => distance(a) - distance(b),
  );
  if (!nearest) return undefined;
  return nearest[0] >= usual[0]
    ? [nearest[0], Math.min(nearest[1], nearest[0] + (slot === "lunch" ? LATE_LUNCH_MINUTES : MOVED_MINUTES))]
    : [Math.max(nearest[0], nearest[1] - MOVED_MINUTES), nearest[1]];
}

/** A meal at a stated time is kept if the day's journeys and fixed times leave room for it. */
export function fitsAt(day: DraftDay, starts: Span, duration: number, way: number): boolean {
  return (
    hasRoom(day, [starts[1] - way, starts[0] + duration + way]) && clearStarts(day, starts, duration, 0).length > 0
  );
}

export function tell(day: DraftDay, slot: MealSlot, why: string, terms: Terms): void {
  for (const id of day.terms.meals[slot]?.wishes ?? [])
    terms.obstacle({ id }, `On ${dateInWords(day.terms.date)} ${why}.`);
}

/** Dinner follows an evening's show, where the town still dines then, and does not come at teatime. */
function stayUpForDinner(day: DraftDay, { ground }: Terms): void {
  const [first, last] = day.base.city.meal_hours.dinner;
  const soonest = Math.max(EARLY_DINNER.from, first - EARLY_DINNER.before) + 2 * MARGIN_MINUTES + MEAL_MINUTES.dinner;
  const show = day.fixed.find(
    ({ span, feeds, free }) => !feeds && !free && span[0] < soonest && span[1] >= last - MARGIN_MINUTES,
  );
  if (!show || day.terms.end !== undefined || ground.request.children > 0) return;
  const seated = show.span[1] + 2 * MARGIN_MINUTES;
  if (seated <= Math.min(MEAL_BOUNDS.dinner[1], last + LATE_KITCHEN_MINUTES))
    stretch(day, [day.start, seated + MARGIN_MINUTES + MEAL_MINUTES.dinner + WAY_HOME_MINUTES]);
}

/** The restaurants that are too far for a meal that is wished for near the hotel. The nearest few never are. */
export function tooFar({ base, terms: { meals } }: DraftDay, slot: MealSlot, terms: Terms): string[] {
  if (!meals[slot]?.nearHotel) return [];
  return (terms.ground.facts.cities[base.city.id]?.restaurants ?? [])
    .filter(({ id }) => !terms.bars.some(({ tables }) => tables?.has(id)))
    .map(({ id, location }) => ({ id, km: distanceKm(base.home.location, location) }))
    .sort((a, b) => a.km - b.km)
    .filter(({ km }, rank) => km > NEAR_HOTEL_KM && rank >= NEAREST_FEW)
    .map(({ id }) => id);
}

export function frameMeals(day: DraftDay, terms: Terms): void {
  stayUpForDinner(day, terms);
  day.meals = SLOTS.flatMap((slot): MealTime[] => {
    const wished = day.terms.meals[slot];
    const duration = wished?.minutes ?? MEAL_MINUTES[slot];
    if (wished?.none || (slot === "breakfast" && !wished)) return [];
    const stated = wished?.starts && fitsAt(day, wished.starts, duration, 0) ? wished.starts : undefined;
    if (stated) stretch(day, [stated[0] - MARGIN_MINUTES, stated[1] + duration + WAY_HOME_MINUTES]);
    const window = stated ?? (day.base.open ? undefined : windowFor(slot, day, duration));
    if (!window || (wished?.starts && !stated))
      tell(day, slot, "your journeys, hours or fixed times leave no room for it then", terms);
    return window ? [{ slot, window, duration, stated: stated && true, wishes: wished?.wishes }] : [];
  });
  const [lunch, dinner] = ["lunch", "dinner"].map((name) => day.meals.find(({ slot }) => slot === name));
  // Dinner is first seated wherever the day's last sight is, and from there a bed in the suburbs is far.
  const way = dinner && day.terms.end === undefined ? wayMinutes(day.base.city, day) : 0;
  if (dinner && way > WAY_HOME_MINUTES)
    stretch(day, [day.start, dinner.window[0] + dinner.duration + way + WAY_HOME_MINUTES]);
  // An early dinner needs an early lunch.
  if (!lunch || !dinner || lunch.stated) return;
  const [first, last] = lunch.window;
  const latest = Math.max(first + MOVED_MINUTES, dinner.window[0] - BETWEEN_MEALS_MINUTES);
  if (
    clearStarts(day, [first, latest], lunch.duration, MARGIN_MINUTES).some(
      ([from, until]) => until - from >= MOVED_MINUTES,
    )
  )
    lunch.window = [first, Math.min(last, latest)];
}

/** A meal that a journey or a long visit leaves no time for has no event, and the traveler should know beforehand. */
export function mealsOnTheWay({
  terms: { date, meals: wished },
  base,
  before,
  after,
  fixed,
  meals,
}: DraftDay): Warning[] {
  const spans = [...before, ...after].map(
    (event): Span => [minutesInto(date, event.start_time), minutesInto(date, event.end_time)],
  );
  return (["lunch", "dinner"] as const).flatMap((slot) => {
    const [from, until] = base.city.meal_hours[slot];
    const covers = ([start, end]: Span): boolean => start <= until && from < end;
    const where = spans.some(covers)
      ? "on the way"
      : fixed.some(({ span: [start, end], filling }) => filling && covers([start - MOVED_MINUTES, end + FED_MINUTES]))
        ? "at your class or tour, which feeds you"
        : fixed.some(({ span }) => covers(span))
          ? "where you are"
          : undefined;
    if (!where || wished[slot]?.none || meals.some((meal) => meal.slot === slot)) return [];
    return [
      {
        code: "meal_on_the_way",
        date,
        message: `On ${dateInWords(date)}, have ${slot} ${where}. The budget does not count that meal.`,
      },
    ];
  });
}
