import type { Restaurant } from "../../shared/trip/place.ts";

const FOREIGN_SHARE = 0.3;
const REPEAT_SHARE = 0.3;
const ONE_DISH = new Set([
  "pizza",
  "burger",
  "burgers",
  "sandwich",
  "sandwiches",
  "ramen",
  "sushi",
  "tacos",
  "kebab",
  "crepes",
  "pancakes",
]);

function commonest(restaurants: Restaurant[]): string[] {
  const counts = new Map<string, number>();
  for (const cuisine of restaurants.flatMap(({ cuisines }) => cuisines))
    counts.set(cuisine, (counts.get(cuisine) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 1)
    .map(([cuisine]) => cuisine);
}

/**
 * Visitors come for the local cooking (where that is not known, whatever most of the restaurants serve), and not for
 * one dish at every meal: each further pizzeria counts for less, and a second branch for nothing.
 */
export function localAndVaried(restaurants: Restaurant[], known: string[]): Restaurant[] {
  const local = known.length > 0 ? known : commonest(restaurants);
  const dishes = restaurants.map(({ cuisines }) => cuisines.find((cuisine) => ONE_DISH.has(cuisine)));
  return restaurants.map((restaurant, index) => {
    const repeats = dishes.slice(0, index).filter((dish) => dish !== undefined && dish === dishes[index]).length;
    const share =
      (restaurant.cuisines.some((cuisine) => local.includes(cuisine)) ? 1 : FOREIGN_SHARE) * REPEAT_SHARE ** repeats;
    const isBranch = restaurants.some(({ name }) => restaurant.name.startsWith(`${name} `));
    return { ...restaurant, renown: restaurant.renown && (isBranch ? 0 : restaurant.renown * share) };
  });
}
