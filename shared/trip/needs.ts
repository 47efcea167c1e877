import type { Place, Restaurant } from "./place.ts";
import { hasTrait, isForDrinking } from "./table-styles.ts";

// What the data can tell of whether a place suits a diet, an allergy or someone's mobility.

/** Whoever keeps the first diet can eat where any of the others is served. */
const ALSO_SERVED_BY: Record<string, string[]> = {
  vegetarian: ["vegan", "jain"],
  pescatarian: ["vegetarian", "vegan", "seafood", "fish", "sushi"],
  dairy_free: ["vegan"],
};

const SEAFOOD =
  /seafood|shellfish|fish|oyster|clam|crab|lobster|chowder|shrimp|prawn|mussel|sushi|poke\b|ceviche|paella|marisc|marisq|tempura|cicchetti|pad thai|tom yum/;
const FISH = /kaiseki|\beel|unagi|herring|salmon|\bcod\b|bacal|sardine|anchov|octopus|squid|calamar|tuna|sashimi/;
const PORK =
  /pork|\bham\b|jam[oó]n|sausage|wurst|tonkatsu|ramen|barbecue|porchetta|lech[oó]n|suckling|cochin|francesinha|bifana|eisbein|carnitas|pernil|kalua|gyoza|cocido|boat noodle/;
const BEEF =
  /beef|steak|bistecca|wagyu|sukiyaki|shabu|yakiniku|burger|veal|ossobuco|tafelspitz|pastrami|oxtail|tripe|lampredotto|goulash|prime rib|cocido|francesinha/;
const OTHER_RED_MEAT =
  /\blamb|mutton|kebab|kofte|\bgame\b|boar|offal|barbecue|suckling|cochinillo|cocido|knuckle|boat noodle/;
const MEAT = /steak|barbecue|\bbbq|churrasc|yakiniku|yakitori|tonkatsu|offal|tripe|sausage|wurst/;

/** By a word of the allergy: the kitchens that are built on it. */
const KITCHENS_WITH: [allergy: RegExp, kitchen: RegExp][] = [
  [/raw fish/, /sushi|sashimi|poke\b|ceviche/],
  [/(?<!raw )fish|seafood|shrimp|prawn|crab|lobster|crustace|mollus|oyster/, SEAFOOD],
  [/(?<!raw |shell)fish|seafood/, FISH],
  [/nut|almond|cashew|pistachio/, /\bnuts?\b|peanut|thai|indonesian|malaysian|satay|sichuan|baklava|bakery|pastr/],
  [/gluten|wheat|c[o]?eliac/, /pizza|bakery|pastr|ramen|udon|noodle|sandwich|bagel|dumpling|schnitzel/],
  [/dairy|milk|lactose|cheese/, /cheese|fondue|pizza|gelato|ice cream|crepe/],
  [/egg/, /omelette|tortilla|okonomiyaki|crepe|bakery|pastr/],
  [/sesame/, /sesame|falafel|hummus|middle eastern|lebanese|israeli|korean|sichuan/],
  [/soy/, /\bsoy|tofu|sushi|ramen|chinese|korean/],
  [/pork|ham\b/, PORK],
  [/beef|red meat/, BEEF],
  [/red meat|lamb/, OTHER_RED_MEAT],
  [/spic|chil+i/, /spicy|fiery|sichuan|\bisan\b|vindaloo/],
];

const wordsOf = ({ name, cuisines, themes = [], summary }: Restaurant): string =>
  [name, ...cuisines, ...themes, summary].join(" ").toLowerCase();

/** Whether the data says that a proper meal can be had here on all these diets. */
export function suitsDiets({ diets, cuisines }: Restaurant, wanted: string[]): boolean {
  const served = [...diets, ...cuisines];
  const standIns = (diet: string): string[] => (Object.hasOwn(ALSO_SERVED_BY, diet) && ALSO_SERVED_BY[diet]) || [];
  return wanted.every((diet) => [diet, ...standIns(diet)].some((word) => served.includes(word)));
}

export const cooksNoMeat = ({ cuisines }: Restaurant): boolean =>
  cuisines.some((cuisine) => /^(vegetarian|vegan|shojin)$/.test(cuisine));

/** Plainly wrong for the diet, and not merely unconfirmed. */
export function offendsDiet(restaurant: Restaurant, diet: string): boolean {
  if (suitsDiets(restaurant, [diet]) || cooksNoMeat(restaurant)) return false;
  const kitchen = restaurant.cuisines.join(" ").toLowerCase();
  if (diet === "halal" || diet === "kosher") return PORK.test(kitchen);
  if (diet === "pescatarian") return MEAT.test(kitchen);
  return /^(veg|jain)/.test(diet) && (MEAT.test(kitchen) || SEAFOOD.test(kitchen));
}

/** No data vouches for a kitchen, so this finds only the obvious. */
export function offendsAllergy(restaurant: Restaurant, allergy: string): boolean {
  const [allergen, words] = [allergy.toLowerCase(), wordsOf(restaurant)];
  const { diets, cuisines, price_level } = restaurant;
  if (allergen === "alcohol") return isForDrinking(restaurant);
  if (/spic|chil+i/.test(allergen) && hasTrait(restaurant, "spicy")) return true;
  if (/gluten|wheat/.test(allergen) && diets.includes("gluten_free")) return false;
  if (/pork|beef|meat|fish|seafood/.test(allergen) && cooksNoMeat(restaurant)) return false;
  if (allergen === "pork" && (diets.includes("halal") || diets.includes("kosher"))) return false;
  // A chef who serves each piece by hand can leave one out.
  if (allergen === "shellfish" && price_level === 4 && cuisines.includes("sushi")) return false;
  const kitchens = KITCHENS_WITH.filter(([name]) => name.test(allergen));
  return kitchens.length > 0 ? kitchens.some(([, kitchen]) => kitchen.test(words)) : words.includes(allergen);
}

/** Where those who keep a diet eat when nothing is listed for it. A coeliac or a kosher table takes no such chance. */
const MAKES_DO: Record<string, (restaurant: Restaurant) => boolean> = {
  halal: (each) =>
    !isForDrinking(each) &&
    (cooksNoMeat(each) ||
      each.diets.includes("kosher") ||
      (each.cuisines.includes("seafood") && !PORK.test(wordsOf(each)))),
  jain: (each) => cooksNoMeat(each) || (each.cuisines.includes("indian") && each.diets.includes("vegetarian")),
  vegan: (each) => each.diets.includes("vegetarian") && !offendsAllergy(each, "dairy"),
  pescatarian: (each) => !BEEF.test(wordsOf(each)) && !PORK.test(wordsOf(each)),
  dairy_free: (each) => !offendsAllergy(each, "dairy"),
};

/** It is not listed for the diet, but will probably have a dish for it. */
export const mayCookFor = (restaurant: Restaurant, diet: string): boolean =>
  Object.hasOwn(MAKES_DO, diet) && MAKES_DO[diet]?.(restaurant) === true && !offendsDiet(restaurant, diet);

/** A fine kitchen, which cooks for the diet if it is told at booking. */
export function cooksWithNotice(restaurant: Restaurant, diet: string): boolean {
  if ((restaurant.price_level ?? 2) < 3 || offendsDiet(restaurant, diet) || diet === "kosher") return false;
  if (diet === "gluten_free") return !offendsAllergy(restaurant, "gluten");
  return mayCookFor(restaurant, diet) || (diet !== "jain" && suitsDiets(restaurant, ["pescatarian"]));
}

export const MOBILITY_NEEDS = ["wheelchair", "no_stairs", "stroller", "slow", "frail"] as const;
export type MobilityNeed = (typeof MOBILITY_NEEDS)[number];

/** Whether a place is known to be beyond someone with this need. */
export function isBeyond(place: Pick<Place, "wheelchair"> & Partial<Place>, need: MobilityNeed): boolean {
  if (place.wheelchair === "yes") return false;
  if (place.category === "hike") return place.wheelchair !== "limited" || place.stairs === true;
  // What one climbs for its view is a tower, a dome or a hill.
  if (need === "slow" || need === "frail")
    return place.stairs === true && place.tags?.slice(0, 2).includes("views") === true;
  return place.stairs === true || (need !== "stroller" && place.wheelchair === "no");
}

/** What is only beyond them may still be seen in part, if they ask for it: a stroller can be carried, and a hill half climbed. */
export const isImpossible = (place: Pick<Place, "wheelchair"> & Partial<Place>, need: MobilityNeed): boolean =>
  isBeyond(place, need) && (need === "wheelchair" || (need === "no_stairs" && place.wheelchair !== "limited"));

export const SENSITIVITIES = ["crowds", "noise", "queues", "overload", "cold"] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

const TRYING: Record<Sensitivity, string[]> = {
  crowds: ["crowded"],
  noise: ["noisy"],
  queues: ["queue"],
  cold: [],
  overload: ["crowded", "noisy", "queue"],
};

/** Whether a place is known for what someone cannot bear. */
export function isTrying(place: Pick<Place, "traits"> & Partial<Place>, sensitivity: Sensitivity): boolean {
  const { traits = [], setting, estimated_visit_duration_minutes: minutes = 0 } = place;
  return sensitivity === "cold"
    ? setting === "outdoor" && minutes > 60
    : traits.some((trait) => TRYING[sensitivity].includes(trait));
}
