import type { Tastes } from "../planning/days.ts";
import { cooksNoMeat } from "../trip/needs.ts";
import type { Restaurant } from "../trip/place.ts";
import { hasTrait, isACafe, isForDrinking, seatsGroups, takesAnEvening } from "../trip/table-styles.ts";
import { DIETS, type Tier } from "../trip/vocabulary.ts";

/** What a restaurant loses by having been eaten at. */
export const RETURNING_POINTS = 32;
const KEPT_TABLE = 15;
export const GROUP = 6;
const MEATLESS = ["vegan", "vegetarian"];

/** For price levels 1 to 4. */
const PRICE_APPEAL: Record<Tier, number[]> = {
  budget: [4, 0, -7, -16],
  mid: [0, 2, -2, -22],
  luxury: [-10, 0, 10, 11],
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
  return cuisines.some((cuisine) => /steak|seafood|kebab|grill|barbecue|burger|wurst/.test(cuisine)) ? -18 : 0;
}

/** A kitchen that is there for one diet is for those who keep it. */
function forOthers(restaurant: Restaurant, { diets }: Tastes): number {
  if (restaurant.diets.includes("kosher") && !diets.includes("kosher") && !diets.includes("halal")) return -25;
  if (/halal/i.test(restaurant.name) && !diets.includes("halal")) return -15;
  if (/gluten|glutine/i.test(restaurant.name) && !diets.includes("gluten_free")) return -15;
  return cooksNoMeat(restaurant) && diets.length === 0 ? -12 : 0;
}

/** Whether there is room for them all, and whether it is a place for children. Under -70, no table is better. */
function partyFit(restaurant: Restaurant, { party = 1, children }: Tastes): number {
  const is = (...traits: NonNullable<Restaurant["traits"]>): number => Number(hasTrait(restaurant, ...traits));
  const forGroup =
    -80 * is("tiny") -
    45 * is("standing") -
    25 * is("queue") -
    20 * is("drinking") +
    2 * Math.min(party, 10) * Number(seatsGroups(restaurant));
  const forChildren =
    -90 * is("adults", "drinking") -
    8 * Number(isForDrinking(restaurant)) -
    25 * is("standing", "spicy") -
    15 * is("queue", "tiny") +
    6 * Number(is("plain") > 0 || restaurant.themes?.includes("family-friendly") === true);
  return (party >= GROUP ? forGroup : 0) + (children ? forChildren : 0);
}

/** How well a restaurant suits the traveler, on the solver's scale: two points are worth five minutes of travel. */
export function restaurantFit(restaurant: Restaurant, tastes: Tastes): number {
  const cuisines = restaurant.cuisines.map((cuisine) => cuisine.toLowerCase().replaceAll(" ", "_"));
  const liked = tastes.cuisines.some((cuisine) => cuisines.includes(cuisine.toLowerCase().replaceAll(" ", "_")));
  const price = PRICE_APPEAL[tastes.spending ?? "mid"][(restaurant.price_level ?? 2) - 1] ?? 0;
  const hoursKnown = restaurant.calendar !== undefined || restaurant.opening_hours.length > 0;
  return (
    (restaurant.renown ?? 4) * 1.5 +
    price +
    partyFit(restaurant, tastes) +
    (tastes.appeal?.[restaurant.id] ?? 0) +
    (hasTrait(restaurant, "touristy") ? -25 : 0) +
    (tastes.tables?.includes(restaurant.id) ? KEPT_TABLE : 0) +
    (tastes.used?.includes(restaurant.id) ? -RETURNING_POINTS : 0) +
    (liked ? 14 : forOthers(restaurant, tastes)) +
    (tastes.diets.some((diet) => MEATLESS.includes(diet)) ? meatlessFit(cuisines) : 0) +
    (tastes.children && (restaurant.price_level ?? 2) >= 3 ? -10 : 0) +
    (hoursKnown ? 2 : 0) +
    (restaurant.appeal ?? 0) +
    (restaurant.wish ? 20 : 0)
  );
}

/** Many courses do not go into an ordinary meal's time. */
export const hurriedFit = (restaurant: Restaurant): number => (takesAnEvening(restaurant) ? -25 : 0);

/** A dear table is wasted on a sightseer's lunch hour, and cake is no lunch. */
export function lunchFit(restaurant: Restaurant, { spending }: Tastes): number {
  if (isACafe(restaurant)) return -18;
  return (restaurant.price_level ?? 2) >= 3 && spending !== "luxury" ? -8 : 0;
}

/** What a restaurant gains or loses by being the evening's. Dinner is a proper one, unless money is to be saved. */
export function dinnerFit(restaurant: Restaurant, { spending }: Tastes): number {
  if (restaurant.light) return isACafe(restaurant) ? -45 : -30;
  return restaurant.price_level === 1 && spending !== "budget" ? -14 : 0;
}
