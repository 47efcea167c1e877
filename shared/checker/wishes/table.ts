import { clockOf, minutesOf } from "../../trip/clock.ts";
import { sunsetOf } from "../../trip/daylight.ts";
import { ownId } from "../../trip/facts.ts";
import { distanceKm, type LatLng } from "../../trip/geo.ts";
import { holdsEachDay, mealsMeant, NEAR_HOTEL_KM, priceLevelsMeant } from "../../trip/meal-times.ts";
import { convert } from "../../trip/money.ts";
import type { Plan } from "../../trip/plan.ts";
import { STYLE } from "../../trip/table-styles.ts";
import type { TableWish } from "../../wishes/table-wish.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { datesMeant, eventsOf, holdsIf, isAhead, type Placed, some, together } from "../stops.ts";

const LEEWAY_MINUTES = 15;
const NEARBY_KM = 1;
const STEADY_MINUTES = 45;
const SPECIAL_MINUTES = 105;

function isInManner(
  meal: Placed<"meal">,
  wish: TableWish,
  { budget, lodging }: Plan,
  { lookup, rates }: Evidence,
): boolean {
  const { style, max_price, minutes = 0 } = wish;
  const known = lookup.restaurants.get(meal.restaurant?.id ?? "");
  if (meal.end - meal.start < minutes || (style && known && STYLE[style].lacks(known))) return false;
  const isNearBed = ({ location }: { location: LatLng }): boolean =>
    lodging.some((hotel) => distanceKm(hotel.location, location) <= NEAR_HOTEL_KM);
  if (wish.near_hotel && meal.restaurant && !isNearBed(meal.restaurant)) return false;
  if (!max_price) return true;
  const { amount, currency = budget.currency, per } = max_price;
  const price = per === "party" ? meal.cost : known?.estimated_cost;
  return (price ?? 0) <= convert({ amount, currency }, budget.currency, rates);
}

/** Whether a dinner that goes by the sun does. */
function isBySun(
  { start, end, date }: Placed<"meal">,
  { when, meal, by_dark }: TableWish,
  { stays }: Evidence,
): boolean {
  const city = stays.find(({ dates }) => dates.includes(date))?.city;
  const sunset = meal === "dinner" && !when?.start && city ? sunsetOf(city, date) : undefined;
  if (sunset === undefined) return true;
  if (by_dark) return end <= sunset;
  return when?.part === "sunset" ? start <= sunset && sunset <= end : when?.part !== "after_dark" || start >= sunset;
}

function steadiness(meals: Placed<"meal">[]): Judgement {
  const parts = [...new Set(meals.map(({ meal_slot }) => meal_slot))].map((slot): Judgement => {
    const starts = meals.filter(({ meal_slot }) => meal_slot === slot).map(({ start }) => start);
    const [first, last] = [Math.min(...starts), Math.max(...starts)];
    const note = `The ${slot} hour is ${clockOf(first)}${last > first ? ` to ${clockOf(last)}` : ""}.`;
    return last - first <= STEADY_MINUTES ? { holds: "wholly", note } : { holds: "partly", evident: true, note };
  });
  return together(parts);
}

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
  if (wish.steady && !when?.start) return steadiness(ahead);
  const start = when?.start ? minutesOf(when.start) : undefined;
  const isOnTime = (each: Placed<"meal">): boolean =>
    start === undefined || (start <= each.start && each.start <= start + LEEWAY_MINUTES);
  const isRight = (each: Placed<"meal">): boolean =>
    isThePlace(each, wish, evidence) && isInManner(each, wish, plan, evidence) && isOnTime(each);
  // "One blowout, and otherwise cheap".
  const isAnOccasion = (each: Placed<"meal">): boolean =>
    isOnTime(each) &&
    evidence.wishes.some(
      (other) =>
        other.kind === "table" &&
        !holdsEachDay(other) &&
        datesMeant(other.when, plan).includes(each.date) &&
        mealsMeant(other).includes(each.meal_slot) &&
        isThePlace(each, other, evidence),
    );
  const told = (each: Placed<"meal">): string =>
    `${each.meal_slot} on day ${each.day} at ${clockOf(each.start)}${each.restaurant ? `, at ${each.restaurant.name}` : ""}`;
  const where = (each: Placed<"meal">): { note: string; date: string; place_id?: string } => ({
    note: `${told(each).replace(/^./, (letter) => letter.toUpperCase())}.`,
    date: each.date,
    place_id: each.restaurant?.id,
  });
  // Such a wish only rules restaurants out, so what is in their place was asked for, or is the cheapest there is.
  const evident =
    holdsEachDay(wish) &&
    !wish.what &&
    !wish.cuisine &&
    Boolean(wish.level === "simple" || (wish.style ?? wish.max_price ?? wish.near_hotel));
  const right = meals.filter(isRight);
  // Of several that would do, the one meant is the one that was given its time.
  const lit = right.filter((each) => isBySun(each, wish, evidence));
  const [first] = holdsEachDay(wish) ? lit : lit.toSorted((a, b) => b.end - b.start - (a.end - a.start));
  const unlit = right.find((each) => !isBySun(each, wish, evidence));
  if (unlit && (!first || holdsEachDay(wish)))
    return { ...where(unlit), holds: "partly", evident: true, note: `The sun does not fit ${told(unlit)}.` };
  if (!first) {
    const elsewhen = wish.what
      ? eventsOf(plan, "meal").find((each) => isThePlace(each, wish, evidence))
      : wish.level === "special" && meals.find(({ start, end }) => end - start > SPECIAL_MINUTES);
    return elsewhen
      ? { holds: "partly", ...where(elsewhen) }
      : { holds: "not", note: "", evident: evident || dates.length === 0 };
  }
  if (wish.each_city) {
    const cityOf = ({ day }: Placed<"meal">): string | undefined => plan.days[day - 1]?.city;
    const inEach = [...new Set(meals.map(cityOf))].map((city): Judgement => {
      const there = right.findLast((each) => cityOf(each) === city);
      return there ? { holds: "wholly", ...where(there) } : { holds: "partly", note: `There is none in ${city}.` };
    });
    return together(inEach);
  }
  if (wish.times)
    return together([
      ...right.map((each): Judgement => ({ holds: "wholly", ...where(each) })),
      ...(right.length < wish.times ? [{ holds: "partly", note: `There is room for ${right.length}.` } as const] : []),
    ]);
  if (!holdsEachDay(wish)) return { holds: "wholly", ...where(first) };
  // "Sushi every day" is kept by one meal a day.
  const isOneADay = slots.length > 1 && (wish.cuisine ?? wish.what) !== undefined;
  const wrong = ahead.find(
    (each) => !(isOneADay ? right.some(({ day }) => day === each.day) : isRight(each)) && !isAnOccasion(each),
  );
  if (wrong) return { holds: "partly", note: `But ${told(wrong)}.`, date: wrong.date, evident };
  const { style } = wish;
  const unsure = right.flatMap(({ restaurant }) => {
    const known = evidence.lookup.restaurants.get(restaurant?.id ?? "");
    return known && (style === "dry" || style === "plain") && !STYLE[style].has(known) ? known.name : [];
  });
  if (unsure.length > 0)
    return { holds: "partly", evident: true, note: `The data does not say it of ${some(unsure)}.` };
  const lacking = meal && when?.days && dates.some((date) => !meals.some((each) => each.date === date));
  if (lacking) return { holds: "partly", ...where(first) };
  return {
    holds: "wholly",
    ...(right.length > 1
      ? { note: `On ${new Set(right.map(({ day }) => day)).size} of the ${plan.days.length} days.` }
      : where(first)),
  };
};
