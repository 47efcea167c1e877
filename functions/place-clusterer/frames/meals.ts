import { dinnerFit, restaurantFit } from "../../../shared/itinerary/restaurant-fit.ts";
import { mealWindows } from "../../../shared/itinerary/windows.ts";
import type { Tastes } from "../../../shared/planning/days.ts";
import { clockOf, dateInWords } from "../../../shared/trip/clock.ts";
import type { MealTime } from "../../../shared/trip/day-setting.ts";
import { MEAL_BOUNDS, MEAL_MINUTES } from "../../../shared/trip/meal-times.ts";
import type { Warning } from "../../../shared/trip/notice.ts";
import type { Restaurant, Span } from "../../../shared/trip/place.ts";
import { minutesInto } from "../../../shared/trip/timestamp.ts";
import type { MealSlot } from "../../../shared/trip/vocabulary.ts";
import type { Seating, Terms } from "../../../shared/wishes/terms.ts";
import { type DraftDay, hasRoom, stretch, WAY_HOME_MINUTES } from "./day-hours.ts";
import { wayMinutes } from "./fixed-times.ts";

const SLOTS: MealSlot[] = ["breakfast", "lunch", "dinner"];
/** Between a restaurant and something fixed. */
const MARGIN_MINUTES = 15;
/** How wide a meal's window is once it has been moved, and how far a journey alone may move it. */
const MOVED_MINUTES = 60;
const MOST_CHOICES = 4;
const AS_GOOD_POINTS = 10;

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

/** At the city's hours where the day has room then, and otherwise as near to them as still counts as that meal. */
function windowFor(slot: MealSlot, day: DraftDay): Span | undefined {
  const duration = MEAL_MINUTES[slot];
  const usual =
    slot === "breakfast" ? ([day.start, day.start + MOVED_MINUTES] as Span) : day.base.city.meal_hours[slot];
  if (day.fixed.some(({ span, feeds }) => feeds && span[0] <= usual[1] && usual[0] + duration <= span[1]))
    return undefined;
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
  // Eating before is better than eating after the kitchens have closed.
  const distance = ([from, until]: Span): number => Math.max(0, usual[0] - until, 2 * (from - usual[1]));
  const [nearest] = free.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest) return undefined;
  return nearest[0] >= usual[0]
    ? [nearest[0], Math.min(nearest[1], nearest[0] + MOVED_MINUTES)]
    : [Math.max(nearest[0], nearest[1] - MOVED_MINUTES), nearest[1]];
}

/** A meal at a stated time is kept if the day's journeys and fixed times leave room for it. */
function fitsAt(day: DraftDay, starts: Span, duration: number, way: number): boolean {
  return (
    hasRoom(day, [starts[1] - way, starts[0] + duration + way]) && clearStarts(day, starts, duration, 0).length > 0
  );
}

function tell(day: DraftDay, slot: MealSlot, why: string, terms: Terms): void {
  for (const id of day.terms.meals[slot]?.wishes ?? [])
    terms.obstacle({ id }, `On ${dateInWords(day.terms.date)} ${why}.`);
}

export function frameMeals(day: DraftDay, terms: Terms): void {
  day.meals = SLOTS.flatMap((slot): MealTime[] => {
    const wished = day.terms.meals[slot];
    const duration = MEAL_MINUTES[slot];
    if (wished?.none || (slot === "breakfast" && !wished)) return [];
    const stated = wished?.starts && fitsAt(day, wished.starts, duration, 0) ? wished.starts : undefined;
    if (stated) stretch(day, [stated[0] - MARGIN_MINUTES, stated[1] + duration + WAY_HOME_MINUTES]);
    const window = stated ?? (day.base.open ? undefined : windowFor(slot, day));
    if (!window || (wished?.starts && !stated))
      tell(day, slot, "your journeys, hours or fixed times leave no room for it then", terms);
    return window ? [{ slot, window, duration, stated: stated && true, wishes: wished?.wishes }] : [];
  });
}

interface Seat {
  day: DraftDay;
  meal: MealTime;
  restaurants: Restaurant[];
}

function seatsFor(seating: Seating, days: DraftDay[], terms: Terms): Seat[] {
  const { dates, slots, starts, booked } = seating;
  return days
    .filter((day) => dates.includes(day.terms.date) && !day.base.open)
    .flatMap((day) =>
      slots.flatMap((slot): Seat[] => {
        const present = day.meals.find((meal) => meal.slot === slot);
        const duration = seating.minutes ?? MEAL_MINUTES[slot];
        const window =
          starts ??
          present?.window ??
          (slot === "breakfast" ? windowFor(slot, { ...day, start: Math.max(day.floor, day.start - 30) }) : undefined);
        if (!window || present?.only || (day.terms.meals[slot]?.none && !starts)) return [];
        const serves = (restaurant: Restaurant): boolean =>
          (terms.lookup.cityOf(restaurant) ?? day.base.city.id) === day.base.city.id &&
          fitsAt(day, window, duration, wayMinutes(restaurant, day)) &&
          (seating.restaurants.length === 1 ||
            (!restaurant.access?.day_trip && (restaurant.meals?.includes(slot) ?? slot !== "breakfast"))) &&
          (booked === true ||
            mealWindows(restaurant, day.terms.date, slot === "dinner" ? duration : MEAL_MINUTES.dinner - 15).some(
              ([first, last]) => first <= window[1] && window[0] <= last,
            ));
        const restaurants = seating.restaurants.filter(serves);
        return restaurants.length > 0
          ? [
              {
                day,
                meal: {
                  slot,
                  window,
                  duration,
                  booked,
                  wishes: [seating.wish],
                  stated: starts ? true : present?.stated,
                },
                restaurants,
              },
            ]
          : [];
      }),
    );
}

/** The few among which the solver may take the nearest. A special meal is at the finest, where money is not counted. */
function bestFor(
  { restaurants, meal }: Seat,
  { minutes }: Seating,
  tastes: Tastes,
  isFree: boolean,
  had?: string,
): Restaurant[] {
  const splurges = minutes !== undefined && isFree && tastes.spending !== "budget" && !tastes.children;
  const merit = (each: Restaurant): number =>
    restaurantFit(each, splurges ? { ...tastes, spending: "luxury" } : tastes) +
    (splurges && each.price_level === 4 ? 2 * AS_GOOD_POINTS : 0) +
    (meal.slot === "dinner" ? dinnerFit(each, tastes) : 0);
  const top = isFree ? Math.max(...restaurants.map(merit)) : -Infinity;
  return restaurants
    .filter((each) => each.id === had || merit(each) >= top - AS_GOOD_POINTS)
    .toSorted((a, b) => merit(b) - merit(a))
    .slice(0, MOST_CHOICES);
}

/** Gives each wished table a meal, the latest wish first. `eatenAt` is the restaurant of that meal in the plan before. */
export function seatWishes(
  days: DraftDay[],
  terms: Terms,
  tastes: Tastes,
  eatenAt: (date: string, slot: MealSlot) => string | undefined,
): void {
  const isFree = ({ dates }: Seating): number => Number(dates.length > 1);
  for (const seating of terms.seatings.toReversed().sort((a, b) => isFree(a) - isFree(b))) {
    const ids = seating.restaurants.map(({ id }) => id);
    const isShared = (meal: MealTime, day: DraftDay): boolean =>
      seating.dates.includes(day.terms.date) &&
      seating.slots.includes(meal.slot) &&
      (!seating.starts || meal.window[0] === seating.starts[0]) &&
      meal.only?.every((id) => ids.includes(id)) === true;
    if (days.some((day) => day.meals.some((meal) => isShared(meal, day)))) continue;
    const drawback = ({ day, meal, restaurants }: Seat): number =>
      -20 * Number(restaurants.some(({ id }) => id === eatenAt(day.terms.date, meal.slot))) +
      (restaurants.every(({ light, price_level }) => light || price_level === 1) ? -4 : 4) *
        seating.slots.indexOf(meal.slot) +
      30 * Number(seating.starts !== undefined && day.terms.meals[meal.slot] !== undefined) +
      2 * (day.fixed.length + day.meals.filter(({ only }) => only).length) +
      Number(day.before.length + day.after.length > 0) +
      (seating.minutes ? 3 : 0) * Number(day === days[0] || day === days.at(-1));
    const [seat] = seatsFor(seating, days, terms).sort((a, b) => drawback(a) - drawback(b));
    if (!seat) {
      const name = seating.restaurants.length === 1 ? seating.restaurants[0]?.name : undefined;
      terms.obstacle(
        { id: seating.wish },
        `${name ? `${name} is not` : "No such restaurant is"} open at a meal that you have free then. Try another day or time.`,
      );
      continue;
    }
    const { day, meal } = seat;
    const best = bestFor(seat, seating, tastes, terms.money.limit === null, eatenAt(day.terms.date, meal.slot));
    if (seating.starts) tell(day, meal.slot, `you have a table at ${clockOf(seating.starts[0])}`, terms);
    const way = Math.max(...best.map((restaurant) => wayMinutes(restaurant, day)));
    if (seating.starts || meal.slot !== "lunch")
      stretch(day, [meal.window[meal.slot === "dinner" ? 1 : 0] - way, meal.window[0] + meal.duration + way]);
    day.meals = [
      ...day.meals.filter(({ slot }) => slot !== meal.slot),
      { ...meal, only: best.map(({ id }) => id) },
    ].sort((a, b) => a.window[0] - b.window[0]);
  }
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
