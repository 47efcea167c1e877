import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { City } from "../../../../shared/trip/city.ts";

/** OpenStreetMap's word for the cooking of the place itself. */
export const LOCAL_CUISINE = "regional";

/** Each cuisine, the countries in which it is at home, and the dishes that give it away. Model-compiled. */
const CUISINES: [name: string, countries: string, dishes?: string][] = [
  ["italian", "IT SM VA MC", "pizzas?|pizzeria|trattoria|osteria"],
  ["french", "FR MC BE LU CH CA"],
  ["spanish", "ES AD", "tapas|paella"],
  ["portuguese", "PT MO"],
  ["greek", "GR CY", "souvlaki|gyros"],
  ["german", "DE AT"],
  ["irish", "IE"],
  ["turkish", "TR CY", "doner"],
  ["georgian", "GE", "khinkali|khachapuri"],
  ["russian", "RU"],
  ["lebanese", "LB SY JO"],
  ["moroccan", "MA", "tagines?"],
  ["ethiopian", "ET ER"],
  ["indian", "IN NP LK BD PK MY SG", "tandoori"],
  ["nepalese", "NP", "nepali"],
  ["chinese", "CN HK MO TW SG MY", "dim sum|sichuan|cantonese"],
  ["japanese", "JP", "sushi|ramen|izakaya"],
  ["korean", "KR"],
  ["thai", "TH"],
  ["vietnamese", "VN"],
  ["indonesian", "ID"],
  ["mexican", "MX", "tex mex|tacos|burritos"],
  ["peruvian", "PE"],
  ["argentinian", "AR UY", "argentine"],
  ["brazilian", "BR"],
  ["cuban", "CU"],
  ["american", "US CA PR", "burgers?|hamburgers?"],
];

const PATTERNS = CUISINES.map(([name, , dishes]) => ({
  name,
  // "Georgian townhouse" and "French windows" are no cooking, and "New Mexican" is another.
  pattern: new RegExp(
    `(?<!(?:new|native|latin|south) )\\b(${name}${dishes ? `|${dishes}` : ""})\\b(?! (\\w*house|building|windows|fries|quarter|owner|speak))`,
  ),
}));
const HOMES = new Map(CUISINES.map(([name, countries]) => [name, countries.split(" ")]));

export function cuisinesIn(text: string): string[] {
  const folded = foldName(text);
  return PATTERNS.filter(({ pattern }) => pattern.test(folded)).map(({ name }) => name);
}

/** Whether a restaurant cooks what the country does. Undefined where its cuisines do not tell. */
export function cooksLocally(cuisines: string[], city: City): boolean | undefined {
  if (cuisines.some((cuisine) => cuisine === LOCAL_CUISINE || city.cuisines.includes(cuisine))) return true;
  const known = cuisinesIn(cuisines.join(", "));
  return known.length === 0 ? undefined : known.some((name) => HOMES.get(name)?.includes(city.country_code));
}
