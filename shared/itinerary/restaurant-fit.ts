import type { Tastes } from "../planning/days.ts";
import type { Restaurant } from "../trip/place.ts";
import { DIETS, type Tier } from "../trip/vocabulary.ts";

/** What a restaurant loses by having been eaten at. */
export const RETURNING_POINTS = 25;
const KEPT_TABLE = 15;
const MEATLESS = ["vegan", "vegetarian"];

/** For price levels 1 to 4. */
const PRICE_APPEAL: Record<Tier, number[]> = {
  budget: [4, 0, -7, -16],
  mid: [0, 2, -2, -22],
  luxury: [-5, 0, 4, 5],
};

/** Sorts the free words of a Day or Meal request into diets and cuisines. */
export function tastesOf(preferences: string[]): Tastes {
  const words = preferences.map((word) =>
    word
      .trim()
      .toLowerCase()
      .replaceAll(/[\s-]+/g, "_"),
  );
  const isDiet = (word: string): boolean => (DIETS as readonly string[]).includes(word);
  return {
    diets: words.filter(isDiet),
    cuisines: words.filter((word) => !isDiet(word) && !(word in PRICE_APPEAL)),
    spending: (words.find((word) => word in PRICE_APPEAL) as Tier | undefined) ?? null,
  };
}

export function preferencesOf({ diets, cuisines, spending }: Tastes): string[] {
  return [...diets, ...cuisines, ...(spending ? [spending] : [])];
}

/** A house of steak or fish may list a dish without, but a kitchen that cooks no meat is the better table. */
function meatlessFit(cuisines: string[]): number {
  if (cuisines.some((cuisine) => MEATLESS.includes(cuisine))) return 8;
  return cuisines.some((cuisine) => /steak|seafood|kebab|grill|barbecue|burger/.test(cuisine)) ? -18 : 0;
}

/** How well a restaurant suits the traveler, on the solver's scale: two points are worth five minutes of travel. */
export function restaurantFit(restaurant: Restaurant, tastes: Tastes): number {
  const cuisines = restaurant.cuisines.map((cuisine) => cuisine.toLowerCase().replaceAll(" ", "_"));
  const liked = tastes.cuisines.some((cuisine) => cuisines.includes(cuisine.toLowerCase().replaceAll(" ", "_")));
  const price = PRICE_APPEAL[tastes.spending ?? "mid"][(restaurant.price_level ?? 2) - 1] ?? 0;
  const hoursKnown = restaurant.calendar !== undefined || restaurant.opening_hours.length > 0;
  // A kitchen that is there for one diet is for those who keep it.
  const isForADiet =
    cuisines.some((cuisine) => MEATLESS.includes(cuisine)) ||
    /gluten|glutine|halal/i.test(restaurant.name) ||
    restaurant.diets.includes("kosher");
  const isForOthers = tastes.diets.length === 0 && isForADiet;
  return (
    (restaurant.renown ?? 4) * 1.5 +
    price +
    (tastes.tables?.includes(restaurant.id) ? KEPT_TABLE : 0) +
    (tastes.used?.includes(restaurant.id) ? -RETURNING_POINTS : 0) +
    (liked ? 14 : isForOthers ? -10 : 0) +
    (tastes.diets.some((diet) => MEATLESS.includes(diet)) ? meatlessFit(cuisines) : 0) +
    (tastes.children && (restaurant.price_level ?? 2) >= 3 ? -10 : 0) +
    (hoursKnown ? 2 : 0) +
    (restaurant.wish ? 20 : 0)
  );
}

/** A dear table is wasted on a sightseer's lunch hour. */
export function lunchFit({ price_level }: Restaurant, { spending }: Tastes): number {
  return (price_level ?? 2) >= 3 && spending !== "luxury" ? -8 : 0;
}

/** What a restaurant gains or loses by being the evening's. Dinner is a proper one, unless money is to be saved. */
export function dinnerFit({ light, price_level }: Restaurant, { spending }: Tastes): number {
  if (light) return -30;
  return price_level === 1 && spending !== "budget" ? -14 : 0;
}
