import { clockOf, minutesOf } from "../../trip/clock.ts";
import { holdsEachDay, MEAL_BOUNDS, MEAL_MINUTES, mealsMeant, priceLevelsMeant } from "../../trip/meal-times.ts";
import { formatMoney } from "../../trip/money.ts";
import type { Span } from "../../trip/place.ts";
import { STYLE } from "../../trip/table-styles.ts";
import type { MealSlot } from "../../trip/vocabulary.ts";
import { datesOf, whenInWords } from "../../trip/when.ts";
import { listed } from "../../trip/wording.ts";
import { idsOf, prefer, SPECIAL_MINUTES } from "../dining.ts";
import { daysIn, isCalled, mealsOn } from "../in-plan.ts";
import type { Kind, Listed, View } from "../kind.ts";
import { isAsWished, restaurantsFor } from "../table-choice.ts";
import type { TableWish } from "../table-wish.ts";
import type { DayTerms, Terms } from "../terms.ts";

const LEEWAY_MINUTES = 15;
const SUNSET_DINNER = { earliest: 17.25 * 60, latest: 21.5 * 60, before: 45 };
const STEADY_MINUTES = 30;
const STYLES = {
  sit_down: { word: "sit-down", points: 0 },
  quiet: { word: "quiet", points: 14 },
  plain: { word: "plain", points: 35 },
  dry: { word: "alcohol-free", points: 45 },
  local: { word: "local", points: 8 },
  romantic: { word: "romantic", points: 14 },
  waterside: { word: "waterside", points: 0 },
  view: { word: "scenic", points: 0 },
};
/** Who eats at stalls each day does so at other meals too, where one is near. */
const STREET_FOOD_POINTS = 25;

/** A stated hour is kept to the minute, unless something else that day has an hour of its own. */
function leewayOn(days: DayTerms[], { holds, sights, journeys }: Terms): number {
  const isTimed = ({ starts = {} }: { starts?: Record<string, Span> }): boolean =>
    days.some(({ date }) => starts[date] !== undefined && starts[date][0] === starts[date][1]);
  return [...holds, ...sights.values()].some(isTimed) || journeys.some(({ wishes }) => wishes.length > 0)
    ? LEEWAY_MINUTES
    : 0;
}

/** A dinner at sunset is sat down to before it, and one after dark as soon as the sun is down. */
function startsOf({ when, what, meal, by_dark }: TableWish, days: DayTerms[], terms: Terms): Span | undefined {
  const { start, part } = when ?? {};
  if (start) return [minutesOf(start), minutesOf(start) + (what ? 0 : leewayOn(days, terms))];
  const last = days.at(-1);
  if (by_dark && last) {
    const inTime = Math.min(...days.map((day) => terms.sunset(day) ?? Infinity)) - MEAL_MINUTES.dinner;
    const latest = Math.min(last.city.meal_hours.dinner[1], 5 * Math.floor(inTime / 5));
    return [Math.max(MEAL_BOUNDS.dinner[0], latest - LEEWAY_MINUTES), Math.max(MEAL_BOUNDS.dinner[0], latest)];
  }
  const sunset = meal === "dinner" && last && days[0] && Math.max(terms.sunset(days[0]) ?? 0, terms.sunset(last) ?? 0);
  if (!sunset || sunset < SUNSET_DINNER.earliest || sunset > SUNSET_DINNER.latest) return undefined;
  const dusk = 5 * Math.ceil(sunset / 5);
  if (part === "sunset") return [dusk - SUNSET_DINNER.before, dusk - LEEWAY_MINUTES];
  return part === "after_dark" ? [dusk, dusk + LEEWAY_MINUTES] : undefined;
}

/** The days among which each of a wish's meals is to be had. */
function sharedOut({ each_city, times = 1 }: TableWish, days: DayTerms[]): DayTerms[][] {
  if (each_city)
    return [...new Set(days.map(({ city }) => city.id))].map((id) => days.filter(({ city }) => city.id === id));
  // The last day may have no evening.
  const usable = times > 1 && days.length > times ? days.length - 1 : days.length;
  return Array.from({ length: times }, (_, turn) =>
    days.slice(Math.floor((turn * usable) / times), Math.floor(((turn + 1) * usable) / times)),
  );
}

function lowerHours(wish: Listed<TableWish>, slots: MealSlot[], days: DayTerms[], starts: Span | undefined): void {
  for (const day of days)
    for (const slot of wish.none || wish.steady ? slots : slots.slice(0, 1)) {
      const before = day.meals[slot];
      const usual = day.city.meal_hours[slot][0] + (slot === "lunch" ? LEEWAY_MINUTES : 0);
      day.meals[slot] = {
        wishes: [...(before?.wishes ?? []), wish.id],
        // How dinners should be does not bring back one that was wished away.
        none: wish.none ?? (isOfManner(wish) && !starts ? before?.none : undefined),
        starts: starts ?? before?.starts ?? (wish.steady ? [usual, usual + STEADY_MINUTES] : undefined),
        minutes: wish.minutes ?? before?.minutes,
        nearHotel: wish.near_hotel ?? before?.nearHotel,
      };
    }
}

const isOfManner = ({ max_price, style, minutes, steady, near_hotel }: TableWish): boolean =>
  (max_price ?? style ?? minutes ?? steady ?? near_hotel) !== undefined;

/** "Cheap lunches" and "quiet restaurants" rule some out, and leave the choice to where the day goes. */
function lowerManner(wish: Listed<TableWish>, slots: MealSlot[], days: DayTerms[], terms: Terms): void {
  const restaurants = [...terms.lookup.restaurants.values()];
  const tables = idsOf(restaurants.filter((each) => !isAsWished(each, wish, terms)));
  if (tables.size === 0) return;
  const dates = days.map(({ date }) => date);
  terms.bars.push({ wish: wish.id, tables, dates, slots, reason: "It is not as you like your meals." });
  if (!wish.style || wish.when?.days) return;
  prefer(restaurants.filter(STYLE[wish.style].has), STYLES[wish.style].points, terms);
  terms.reopen(wish);
}

function priceInWords({ max_price }: TableWish): string {
  if (!max_price) return "";
  const { amount, currency, per } = max_price;
  return `, at most ${currency ? formatMoney(amount, currency) : amount} ${per === "person" ? "each" : "in all"}`;
}

export const table: Kind<TableWish> = {
  words(wish): string {
    const { meal, when, what, cuisine, level, min_price_level, style, minutes = 0, booked, none, not } = wish;
    const manner = [minutes > 75 && "long", style && STYLES[style].word];
    const sort = [level ?? (min_price_level && "finer"), ...manner, cuisine].filter(Boolean).join(" ");
    const any = isOfManner(wish) && holdsEachDay(wish) && !when ? "meals" : "meal";
    const noun = none ? `no ${meal ?? "meals"} planned` : `${sort} ${/unch$/.test(sort) ? "" : (meal ?? any)}`.trim();
    const where = what
      ? ` at ${what.name}`
      : not?.length
        ? ` elsewhere than ${listed(not.map(({ name }) => name))}`
        : "";
    const often = wish.steady
      ? " at regular times"
      : wish.each_city
        ? " in each city"
        : wish.times
          ? `, ${wish.times} times`
          : "";
    return `${noun}${where}${wish.near_hotel ? " near the hotel" : ""}${wish.by_dark ? " before sunset" : ""}${often}${whenInWords(when)}${priceInWords(wish)}${booked ? ", booked" : ""}`;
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
    ...(!wish.steady && (wish.when?.days || holdsEachDay(wish)) ? mealsMeant(wish) : []).flatMap((slot) =>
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
    const starts = startsOf(wish, days, terms);
    const tables = new Set(not.flatMap((each) => terms.lookup.meaning(each).tables));
    // Who wants a finer meal on one day has nothing against the same restaurant on another.
    const only = wish.min_price_level && when?.days ? { dates: days.map(({ date }) => date), slots } : undefined;
    if (not.length > 0) {
      terms.bars.push({ wish: wish.id, tables, ...only, named: true, reason: "You asked for another." });
      terms.obstacle(wish, "No other known restaurant is near, open and suitable; choose one on the spot.");
      for (const seating of only ? [] : terms.seatings)
        seating.restaurants = seating.restaurants.filter(({ id }) => !tables.has(id));
    }
    const each = holdsEachDay(wish);
    if (each && (wish.none || starts || wish.meal || wish.steady || wish.near_hotel))
      lowerHours(wish, slots, days, starts);
    if (wish.none) return;
    if (each && !what && !wish.cuisine && priceLevelsMeant(wish)[0] === 1) {
      lowerManner(wish, slots, days, terms);
      return;
    }
    for (const there of sharedOut(wish, days)) {
      const restaurants = restaurantsFor(wish, there, terms).filter(({ id }) => !only || !tables.has(id));
      if (restaurants.length === 0) continue;
      if (each && wish.cuisine === "street food") prefer(restaurants, STREET_FOOD_POINTS, terms);
      const seating = {
        wish: wish.id,
        slots,
        starts,
        restaurants,
        minutes: each ? undefined : (wish.minutes ?? (wish.level === "special" ? SPECIAL_MINUTES : undefined)),
        booked: booked || restaurants[0]?.source === "traveler",
        capped: wish.max_price !== undefined,
        ordinary: each && !what,
      };
      const dates = there.map(({ date }) => date);
      terms.seatings.push(...(each ? dates.map((date) => ({ ...seating, dates: [date] })) : [{ ...seating, dates }]));
    }
  },
};
