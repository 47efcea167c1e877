import { minutesOf } from "./clock.ts";
import type { MealTime } from "./day-setting.ts";
import type { Place, Span } from "./place.ts";
import type { MealSlot } from "./vocabulary.ts";
import type { When } from "./when.ts";

export const MEAL_MINUTES: Record<MealSlot, number> = { breakfast: 45, lunch: 60, dinner: 75 };

/** The earliest and the latest start at which a meal still goes by its name, whatever the city's hours. */
export const MEAL_BOUNDS: Record<MealSlot, Span> = {
  breakfast: [6 * 60, 11 * 60],
  lunch: [11 * 60, 16 * 60],
  dinner: [16.5 * 60, 23 * 60],
};

const USUAL: MealTime[] = [
  { slot: "lunch", window: [12 * 60, 14 * 60], duration: MEAL_MINUTES.lunch },
  { slot: "dinner", window: [19 * 60, 21 * 60], duration: MEAL_MINUTES.dinner },
];

/** For a day in no known city: the meals that fall between `start` and `end`. */
export function mealsBetween(start: number, end: number): MealTime[] {
  return USUAL.filter(({ window, duration }) => start <= window[1] && Math.max(start, window[0]) + duration <= end);
}

/** One eats there, so it takes the place of a meal. A class in sweets does not. */
export const isAMeal = ({ on_request, name, themes = [] }: Place): boolean =>
  on_request === true &&
  !/pastel|macaron|pastry|sweet|wagashi|gelato|chocolate|baklava|croissant|strudel/i.test(name) &&
  /cooking|food (tour|walk)|tapas (tour|crawl)|(pasta|pizza|paella|sushi).(making|class)|afternoon tea|luau|dinner cruise/i.test(
    [name, ...themes].join(),
  );

/** "Near the hotel" is a quarter of an hour on foot. */
export const NEAR_HOTEL_KM = 1.1;

/** From the start of lunch to the start of dinner, at the least. */
export const BETWEEN_MEALS_MINUTES = 285;

/** Nobody sits down to a meal sooner than this after a food tour or a cooking class. */
export const FED_MINUTES = 90;

/** The parts of a wish about a meal that say which meals it means. */
interface AboutMeals {
  meal?: MealSlot;
  when?: When;
  what?: unknown;
  cuisine?: string;
  level?: "simple" | "special";
  min_price_level?: number;
  style?: string;
}

/** The likeliest first. */
export function mealsMeant({ meal, when: { start, part } = {}, level }: AboutMeals): MealSlot[] {
  if (meal) return [meal];
  if (start)
    return [
      minutesOf(start) < MEAL_BOUNDS.lunch[0]
        ? "breakfast"
        : minutesOf(start) < MEAL_BOUNDS.dinner[0]
          ? "lunch"
          : "dinner",
    ];
  if (part)
    return [
      part === "morning" || part === "first_thing"
        ? "breakfast"
        : part === "midday" || part === "afternoon"
          ? "lunch"
          : "dinner",
    ];
  return level === "special" ? ["dinner"] : ["dinner", "lunch"];
}

/** "Casual places only" rules out the dear ones, while "cheap lunches" means the cheapest. */
export function priceLevelsMeant({ level, min_price_level, when, meal, cuisine, what }: AboutMeals): Span {
  const isCasual = when?.daily === true && !(meal ?? cuisine ?? what ?? when.start ?? when.part);
  return [min_price_level ?? (level === "special" ? 3 : 1), level !== "simple" ? 4 : isCasual ? 2 : 1];
}

/** "Dinner at 8" is about every dinner; "a special dinner" is about one. */
export function holdsEachDay({ when, what, cuisine, level, min_price_level, style = "" }: AboutMeals): boolean {
  const isATreat = ["romantic", "waterside", "view"].includes(style);
  return when?.daily === true || (!what && !cuisine && !level && !min_price_level && !isATreat);
}
