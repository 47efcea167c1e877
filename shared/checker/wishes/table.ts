import { clockOf, minutesOf } from "../../trip/clock.ts";
import { ownId } from "../../trip/facts.ts";
import { distanceKm } from "../../trip/geo.ts";
import { holdsEachDay, mealsMeant, priceLevelsMeant } from "../../trip/meal-times.ts";
import type { TableWish } from "../../wishes/kinds/table.ts";
import type { Evidence, WishRule } from "../evidence.ts";
import { datesMeant, eventsOf, holdsIf, isAhead, type Placed } from "../stops.ts";

const LEEWAY_MINUTES = 15;
const NEARBY_KM = 1;

function isThePlace({ restaurant }: Placed<"meal">, wish: TableWish, { lookup }: Evidence): boolean {
  const { what, cuisine, not = [] } = wish;
  const [least, most] = priceLevelsMeant(wish);
  if (!restaurant) return !what && !cuisine && least === 1 && not.length === 0;
  const known = lookup.restaurants.get(restaurant.id);
  const level = known?.price_level ?? 2;
  const meant = what && lookup.meaning(what);
  const point = meant?.tables.length === 0 && (meant.point ?? lookup.sights.get(meant.sights[0] ?? ""));
  const isNamed = !what || restaurant.id === ownId(what.name) || meant?.tables.includes(restaurant.id);
  return Boolean(
    (isNamed || (point && distanceKm(point.location, restaurant.location) <= NEARBY_KM)) &&
      ((what && isNamed && meant?.sort === "place") ||
        ((!cuisine || lookup.meaning({ name: cuisine }).tables.includes(restaurant.id)) &&
          least <= level &&
          level <= most)) &&
      !not.some((other) => (other.id ?? lookup.meaning(other).tables[0]) === restaurant.id),
  );
}

export const table: WishRule<TableWish> = (wish, plan, evidence) => {
  const { when, none, meal } = wish;
  const [dates, slots] = [datesMeant(when, plan), mealsMeant(wish)];
  const meals = eventsOf(plan, "meal").filter(
    ({ date, meal_slot }) => dates.includes(date) && slots.includes(meal_slot),
  );
  const ahead = meals.filter((each) => isAhead(each, evidence));
  if (none) return holdsIf(ahead.length === 0, "Such a meal is still planned.");
  const start = when?.start ? minutesOf(when.start) : undefined;
  const isOnTime = (each: Placed<"meal">): boolean =>
    start === undefined || (start <= each.start && each.start <= start + LEEWAY_MINUTES);
  const isRight = (each: Placed<"meal">): boolean => isThePlace(each, wish, evidence) && isOnTime(each);
  const told = (each: Placed<"meal">): string =>
    `${each.meal_slot} on day ${each.day} at ${clockOf(each.start)}${each.restaurant ? `, at ${each.restaurant.name}` : ""}`;
  const where = (each: Placed<"meal">): { note: string; date: string; place_id?: string } => ({
    note: `${told(each).replace(/^./, (letter) => letter.toUpperCase())}.`,
    date: each.date,
    place_id: each.restaurant?.id,
  });
  const right = meals.filter(isRight);
  const [first] = right;
  if (!first) {
    const elsewhen = wish.what && eventsOf(plan, "meal").find((each) => isThePlace(each, wish, evidence));
    return elsewhen ? { holds: "partly", ...where(elsewhen) } : { holds: "not", note: "", evident: dates.length === 0 };
  }
  if (!holdsEachDay(wish)) return { holds: "wholly", ...where(first) };
  // "Sushi every day" is kept by one meal a day.
  const isOneADay = slots.length > 1 && (wish.cuisine ?? wish.what) !== undefined;
  const wrong = ahead.find((each) => !(isOneADay ? right.some(({ day }) => day === each.day) : isRight(each)));
  if (wrong) return { holds: "partly", note: `But ${told(wrong)}.`, date: wrong.date };
  const lacking = meal && when?.days && dates.some((date) => !meals.some((each) => each.date === date));
  if (lacking) return { holds: "partly", ...where(first) };
  return {
    holds: "wholly",
    ...(right.length > 1
      ? { note: `On ${new Set(right.map(({ day }) => day)).size} of the ${plan.days.length} days.` }
      : where(first)),
  };
};
