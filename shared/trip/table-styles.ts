import type { Restaurant } from "./place.ts";

// What the data can tell of a restaurant's manner.

export const TABLE_STYLES = ["sit_down", "quiet", "plain", "dry", "local", "romantic", "waterside", "view"] as const;
export type TableStyle = (typeof TABLE_STYLES)[number];

export const hasTrait = ({ traits = [] }: Restaurant, ...wanted: NonNullable<Restaurant["traits"]>): boolean =>
  traits.some((trait) => wanted.includes(trait));

const isKnownFor = ({ cuisines, themes = [] }: Restaurant, words: RegExp): boolean =>
  [...cuisines, ...themes].some((each) => words.test(each));

export const isForDrinking = (restaurant: Restaurant): boolean =>
  hasTrait(restaurant, "drinking") ||
  (!hasTrait(restaurant, "dry") &&
    isKnownFor(restaurant, /\bpub$|beer (hall|garden)|brewery|wine (bar|tavern)|meyhane|izakaya|heuriger|bacaro/));

/** Coffee and cake, and no kitchen. */
export const isACafe = ({ light, cuisines }: Restaurant): boolean =>
  cuisines[0] === "bakery" ||
  (light === true && cuisines.slice(0, 2).some((each) => /^(cafe|coffee|dessert|bakery)/.test(each)));

/** A meal of many courses. */
export const takesAnEvening = (restaurant: Restaurant): boolean =>
  restaurant.price_level === 4 || (restaurant.price_level === 3 && isKnownFor(restaurant, /tasting menu|kaiseki/));

export const seatsGroups = (restaurant: Restaurant): boolean => isKnownFor(restaurant, /^group |private room/);

const isUnseated = (restaurant: Restaurant): boolean => restaurant.light === true || hasTrait(restaurant, "standing");
const isLoud = (restaurant: Restaurant): boolean =>
  hasTrait(restaurant, "noisy", "crowded", "drinking") || isKnownFor(restaurant, /food (hall|court)|beer hall/);

const isByWater = (restaurant: Restaurant): boolean =>
  isKnownFor(restaurant, /^(waterfront|beachfront|(harbour|canal|river|lake)side|(canal|river|sea) view)$/) ||
  (hasView(restaurant) &&
    /bosphorus|golden horn|seine|thames|tagus|douro|vltava|\bsea\b|river|lagoon|harbou?r|ocean|\bbay\b|canal|water/i.test(
      restaurant.summary,
    ));
const hasView = (restaurant: Restaurant): boolean => isKnownFor(restaurant, /view$|rooftop|skyline|sunset/);

/** For each style: the restaurants that are known to have it, and those that plainly have not. */
export const STYLE: Record<TableStyle, Record<"has" | "lacks", (restaurant: Restaurant) => boolean>> = {
  sit_down: { has: (each) => !isUnseated(each), lacks: isUnseated },
  quiet: { has: (each) => hasTrait(each, "quiet"), lacks: isLoud },
  plain: {
    has: (each) => hasTrait(each, "plain") || isKnownFor(each, /^(mild food|soft food|pizza|pasta|udon|burgers)$/),
    lacks: (each) =>
      !hasTrait(each, "plain") && (hasTrait(each, "spicy") || takesAnEvening(each) || isKnownFor(each, /offal/)),
  },
  dry: { has: (each) => hasTrait(each, "dry"), lacks: isForDrinking },
  local: {
    has: (each) => isKnownFor(each, /home cooking|trattoria|tasca|beisl|lokanta|bacaro/),
    lacks: (each) => hasTrait(each, "touristy"),
  },
  romantic: {
    has: (each) => hasTrait(each, "romantic"),
    lacks: (each) => !hasTrait(each, "romantic") && (isUnseated(each) || isLoud(each) || hasTrait(each, "touristy")),
  },
  waterside: { has: isByWater, lacks: (each) => !isByWater(each) },
  view: { has: hasView, lacks: (each) => !hasView(each) },
};
