import { dinnerFit, restaurantFit } from "../../../shared/itinerary/restaurant-fit.ts";
import { mealWindows } from "../../../shared/itinerary/windows.ts";
import type { Tastes } from "../../../shared/planning/days.ts";
import { clockOf } from "../../../shared/trip/clock.ts";
import type { MealTime } from "../../../shared/trip/day-setting.ts";
import { MEAL_MINUTES } from "../../../shared/trip/meal-times.ts";
import type { Restaurant } from "../../../shared/trip/place.ts";
import { hasTrait, takesAnEvening } from "../../../shared/trip/table-styles.ts";
import type { MealSlot } from "../../../shared/trip/vocabulary.ts";
import type { Seating, Terms } from "../../../shared/wishes/terms.ts";
import { type DraftDay, stretch } from "./day-hours.ts";
import { wayMinutes } from "./fixed-times.ts";
import { fitsAt, tell, windowFor } from "./meals.ts";

const MOST_CHOICES = 6;
const AS_GOOD_POINTS = 10;
const MANY_COURSES_MINUTES = 150;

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
        const duration = seating.minutes ?? present?.duration ?? MEAL_MINUTES[slot];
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
            mealWindows(restaurant, day.terms.date, duration).some(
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
  { minutes, ordinary, capped }: Seating,
  tastes: Tastes,
  isFree: boolean,
  had?: string,
): Restaurant[] {
  if (ordinary) return restaurants.filter((each, _, all) => !takesAnEvening(each) || all.every(takesAnEvening));
  const splurges = minutes !== undefined && isFree && (capped || (tastes.spending !== "budget" && !tastes.children));
  const merit = (each: Restaurant): number =>
    restaurantFit(each, splurges ? { ...tastes, spending: "luxury" } : tastes) +
    (splurges && each.price_level === 4 ? 2 * AS_GOOD_POINTS : 0) +
    (minutes && tastes.party === 2 && hasTrait(each, "romantic") ? AS_GOOD_POINTS + 2 : 0) +
    (meal.slot === "dinner" ? dinnerFit(each, tastes) : 0);
  const top = isFree ? Math.max(...restaurants.map(merit)) : -Infinity;
  return restaurants
    .filter((each) => each.id === had || merit(each) >= top - AS_GOOD_POINTS * (minutes ? 1 : 2))
    .toSorted((a, b) => merit(b) - merit(a))
    .slice(0, MOST_CHOICES);
}

/** A meal of many courses gets its time, where the day and the kitchens' hours allow. */
function unhurried({ day, meal }: Seat, best: Restaurant[], seating: Seating, terms: Terms): Seat {
  const longer = { ...seating, slots: [meal.slot], restaurants: best, minutes: MANY_COURSES_MINUTES };
  const [seat] = best.every(takesAnEvening) ? seatsFor(longer, [day], terms) : [];
  return seat ?? { day, meal, restaurants: best };
}

/** Gives each wished table a meal, the latest wish first. `eatenAt` is the restaurant of that meal in the plan before. */
export function seatWishes(
  days: DraftDay[],
  terms: Terms,
  tastes: Tastes,
  eatenAt: (date: string, slot: MealSlot) => string | undefined,
): void {
  // A table for one day chooses first, and a special meal before what is eaten every day.
  const turn = ({ dates, ordinary, minutes }: Seating): number =>
    ordinary ? 2 : dates.length === 1 ? 0 : minutes ? 1 : 3;
  for (const seating of terms.seatings.toReversed().sort((a, b) => turn(a) - turn(b))) {
    const ids = seating.restaurants.map(({ id }) => id);
    const isShared = (meal: MealTime, day: DraftDay): boolean =>
      seating.dates.includes(day.terms.date) &&
      seating.slots.includes(meal.slot) &&
      (!seating.starts || meal.window[0] === seating.starts[0]) &&
      meal.only?.every((id) => ids.includes(id)) === true;
    if (days.some((day) => day.meals.some((meal) => isShared(meal, day)))) continue;
    const splurges = seating.minutes !== undefined && (terms.money.limit === null || seating.capped === true);
    const drawback = ({ day, meal, restaurants }: Seat): number =>
      -6 * Number(splurges && restaurants.some(({ price_level }) => price_level === 4)) +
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
    const had = eatenAt(seat.day.terms.date, seat.meal.slot);
    const chosen = bestFor(seat, seating, tastes, terms.money.limit === null || splurges, had);
    const { day, meal, restaurants: best } = unhurried(seat, chosen, seating, terms);
    if (seating.starts) tell(day, meal.slot, `you have a table at ${clockOf(seating.starts[0])}`, terms);
    const way = (seating.ordinary ? Math.min : Math.max)(...best.map((restaurant) => wayMinutes(restaurant, day)));
    if (seating.starts || meal.slot !== "lunch")
      stretch(day, [meal.window[meal.slot === "dinner" ? 1 : 0] - way, meal.window[0] + meal.duration + way]);
    day.meals = [
      ...day.meals.filter(({ slot }) => slot !== meal.slot),
      { ...meal, only: best.map(({ id }) => id) },
    ].sort((a, b) => a.window[0] - b.window[0]);
  }
}
