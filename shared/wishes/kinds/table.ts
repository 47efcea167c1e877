import * as z from "zod";
import { clockOf, minutesOf } from "../../trip/clock.ts";
import { ownId } from "../../trip/facts.ts";
import { distanceKm } from "../../trip/geo.ts";
import { holdsEachDay, isCasual, mealsMeant, priceLevelsMeant } from "../../trip/meal-times.ts";
import { Restaurant, type Span } from "../../trip/place.ts";
import type { MealSlot } from "../../trip/vocabulary.ts";
import { MEAL_SLOTS } from "../../trip/vocabulary.ts";
import { datesOf, When, whenInWords } from "../../trip/when.ts";
import { listed } from "../../trip/wording.ts";
import { daysIn, isCalled, mealsOn } from "../in-plan.ts";
import type { Kind, Listed, View } from "../kind.ts";
import { Common, few, Name, What } from "../parts.ts";
import { meetsNeeds } from "../place-terms.ts";
import type { DayTerms, Terms } from "../terms.ts";

export const TableWish = Common.extend({
  kind: z.literal("table"),
  meal: z.enum(MEAL_SLOTS).optional(),
  when: When.optional().describe("With only a time or a meal ('dinner at 8', 'breakfast') it holds every day"),
  what: What.optional().describe("A restaurant"),
  cuisine: Name.optional().describe("For one meal, unless `when.daily`: 'sushi', 'coffee house'"),
  level: z.enum(["simple", "special"]).optional(),
  min_price_level: z.int().min(1).max(4).optional(),
  booked: z.boolean().optional(),
  none: z.boolean().optional().describe("Plan no such meal: they eat at home, or on board"),
  not: few(What).optional().describe("Restaurants to avoid"),
  change: z
    .enum(["another", "nicer", "cheaper", "earlier", "later"])
    .optional()
    .describe("In a follow-up: than the present one. `what` may then name the restaurant to be replaced"),
}).describe("A meal: where, when or how fine");
export type TableWish = z.infer<typeof TableWish>;

const LEEWAY_MINUTES = 15;
const SPECIAL_MINUTES = 105;
const NEARBY_KM = 0.8;

/** A table that the data lacks is still held, where the traveler gave it a day or a time. */
function unlisted(what: What, wish: Listed<TableWish>, [day]: DayTerms[], terms: Terms): Restaurant[] {
  if (!day || !(what.location ?? wish.when?.start ?? wish.when?.days)) {
    terms.obstacle(
      wish,
      `No restaurant called "${what.name}" is in the data. Give it a day and a time to have the table kept.`,
    );
    return [];
  }
  if (!what.location)
    terms.caveat(wish, "It is not in the data, so the way there is timed to the city centre, at a usual price.");
  const { name, address, location = day.city.location } = what;
  return [
    Restaurant.parse({ id: ownId(name), name, address, location, source: "traveler", unconfirmed: ["hours", "price"] }),
  ];
}

/** The restaurants that would do, the most renowned first; undefined if any would. */
function restaurantsFor(wish: Listed<TableWish>, days: DayTerms[], terms: Terms): Restaurant[] | undefined {
  const { what, cuisine } = wish;
  const { lookup } = terms;
  const isBarred = ({ id }: Restaurant, named: boolean): boolean =>
    terms.bars.some(
      (bar) => bar.tables?.has(id) && !bar.dates && (!named || (bar.named && terms.isLater(bar.wish, wish.id))),
    );
  const named = what && lookup.meaning(what).sort === "place" ? lookup.restaurantsCalled(what) : [];
  if (named.length > 0)
    return named.filter((restaurant) => meetsNeeds(restaurant, wish, terms) && !isBarred(restaurant, true));
  const [least, most] = priceLevelsMeant(wish);
  if (!what && !cuisine && least === 1 && most === 4) return undefined;
  const point = what && !what.location ? terms.pointOf(what) : undefined;
  const ofKind = what && !point ? lookup.restaurantsCalled(what) : [];
  if (what && !point && ofKind.length === 0) return unlisted(what, wish, days, terms);
  const pool = cuisine
    ? lookup.restaurantsCalled({ name: cuisine })
    : ofKind.length > 0
      ? ofKind
      : [...lookup.restaurants.values()];
  const fitting = pool.filter(
    (each) =>
      !isBarred(each, false) &&
      !(each.light && wish.level === "special" && !cuisine) &&
      least <= (each.price_level ?? 2) &&
      (each.price_level ?? 2) <= most &&
      (!point || distanceKm(point.location, each.location) <= NEARBY_KM),
  );
  const isRuledOut = pool.length > 0 && pool.every((each) => isBarred(each, false));
  const why = isRuledOut
    ? "Each such restaurant goes against another wish of yours."
    : "No such restaurant is in the data.";
  if (fitting.length === 0) terms.obstacle(wish, `${why} Name one, with a day and a time, to have the table kept.`);
  return fitting;
}

/** A stated hour is kept to the minute, unless something else that day has an hour of its own. */
function leewayOn(days: DayTerms[], { holds, sights, journeys }: Terms): number {
  const isTimed = ({ starts = {} }: { starts?: Record<string, Span> }): boolean =>
    days.some(({ date }) => starts[date] !== undefined && starts[date][0] === starts[date][1]);
  return [...holds, ...sights.values()].some(isTimed) || journeys.some(({ wishes }) => wishes.length > 0)
    ? LEEWAY_MINUTES
    : 0;
}

function lowerHours(wish: Listed<TableWish>, slots: MealSlot[], days: DayTerms[], starts: Span | undefined): void {
  for (const day of days)
    for (const slot of wish.none ? slots : slots.slice(0, 1))
      day.meals[slot] = {
        wishes: [...(day.meals[slot]?.wishes ?? []), wish.id],
        none: wish.none,
        starts: starts ?? day.meals[slot]?.starts,
      };
}

export const table: Kind<TableWish> = {
  words(wish): string {
    const { meal, when, what, cuisine, level, min_price_level, booked, none, not } = wish;
    const sort = [level ?? (min_price_level && "finer"), cuisine].filter(Boolean).join(" ");
    const noun = none ? `no ${meal ?? "meals"} planned` : `${sort} ${meal ?? "meal"}`.trim();
    const where = what
      ? ` at ${what.name}`
      : not?.length
        ? ` elsewhere than ${listed(not.map(({ name }) => name))}`
        : "";
    return `${noun}${where}${whenInWords(when)}${booked ? ", booked" : ""}`;
  },

  view(wish): View {
    const time = !wish.when?.days && holdsEachDay(wish) ? wish.when?.start : undefined;
    const [slot] = mealsMeant(wish);
    return { lunch_time: slot === "lunch" ? time : undefined, dinner_time: slot === "dinner" ? time : undefined };
  },

  names: ({ what, cuisine, not = [] }) => [what, cuisine ? { name: cuisine } : undefined, ...not],

  settle({ change, ...wish }, earlier): TableWish {
    if (!change) return wish;
    const meals = daysIn(earlier, wish.when).flatMap((day) =>
      mealsOn(day).map((meal) => ({ meal, day: earlier.days.indexOf(day) + 1 })),
    );
    const called = meals.filter(({ meal }) => wish.what && meal.restaurant && isCalled(meal.restaurant, wish.what));
    const ofSlot = meals.filter(
      ({ meal }) => meal.meal_slot === (wish.meal ?? (change === "another" ? meal.meal_slot : "dinner")),
    );
    const meant =
      called.length > 0
        ? called
        : change === "nicer" && !wish.when?.days && !wish.when?.daily
          ? ofSlot.slice(-1)
          : ofSlot;
    const [first] = meant;
    if (!first) return wish;
    const { what, ...rest } = wish;
    const one = meant.length === 1 ? { meal: first.meal.meal_slot, when: { ...wish.when, days: [first.day] } } : {};
    if (change === "earlier" || change === "later") {
      const start = minutesOf(first.meal.start_time.slice(11)) + (change === "later" ? 60 : -60);
      return {
        ...rest,
        meal: first.meal.meal_slot,
        when: { ...wish.when, start: clockOf(Math.round(start / 15) * 15) },
      };
    }
    const not = meant.flatMap(({ meal: { restaurant } }) =>
      restaurant ? [{ id: restaurant.id, name: restaurant.name }] : [],
    );
    const min_price_level = Math.max(3, first.meal.restaurant?.price_level ?? 0);
    const kept = called.length > 0 ? rest : wish;
    if (change === "cheaper")
      return {
        ...kept,
        ...one,
        meal: first.meal.meal_slot,
        level: "simple",
        when: one.when ?? { ...wish.when, daily: true },
      };
    return { ...kept, ...one, not, ...(change === "nicer" && { min_price_level }) };
  },

  claims: (wish, dates, lookup) => [
    ...(wish.when?.days || holdsEachDay(wish) ? mealsMeant(wish) : []).flatMap((slot) =>
      datesOf(wish.when, dates).map((date) => `${slot} ${date}`),
    ),
    ...[...(wish.what ? [wish.what] : []), ...(wish.not ?? [])].flatMap((what) =>
      lookup.meaning(what).tables.map((id) => `see ${id}`),
    ),
  ],

  stage: "meals",
  lower(wish, terms): void {
    const { when, not = [], booked, what } = wish;
    const days = terms.daysOf(wish, when);
    const slots = mealsMeant(wish);
    const start = when?.start ? minutesOf(when.start) : undefined;
    const starts: Span | undefined =
      start === undefined ? undefined : [start, start + (what ? 0 : leewayOn(days, terms))];
    if (not.length > 0) {
      const tables = new Set(not.flatMap((each) => terms.lookup.meaning(each).tables));
      terms.bars.push({ wish: wish.id, tables, named: true, reason: "You asked for another." });
      terms.obstacle(wish, "No other known restaurant is near, open and suitable; choose one on the spot.");
      for (const seating of terms.seatings)
        seating.restaurants = seating.restaurants.filter(({ id }) => !tables.has(id));
    }
    if (isCasual(wish)) {
      const [, most] = priceLevelsMeant(wish);
      const dear = [...terms.lookup.restaurants.values()].filter(({ price_level }) => (price_level ?? 2) > most);
      const dates = when?.days && days.map(({ date }) => date);
      terms.bars.push({ wish: wish.id, tables: new Set(dear.map(({ id }) => id)), dates, reason: "It is not casual." });
      terms.obstacle(wish, "You asked for that table yourself.");
      return;
    }
    const restaurants = wish.none ? undefined : restaurantsFor(wish, days, terms);
    const each = holdsEachDay(wish);
    if (each && (wish.none || starts || wish.meal)) lowerHours(wish, slots, days, starts);
    if (!restaurants?.length) return;
    const seating = {
      wish: wish.id,
      slots,
      starts,
      restaurants,
      minutes: wish.level === "special" && !each ? SPECIAL_MINUTES : undefined,
      booked: booked || restaurants[0]?.source === "traveler",
    };
    const dates = days.map(({ date }) => date);
    terms.seatings.push(...(each ? dates.map((date) => ({ ...seating, dates: [date] })) : [{ ...seating, dates }]));
  },
};
