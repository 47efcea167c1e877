import { mayCookFor, offendsAllergy, offendsDiet, suitsDiets } from "../trip/needs.ts";
import type { Restaurant } from "../trip/place.ts";
import { STYLE, takesAnEvening } from "../trip/table-styles.ts";
import type { Terms } from "./terms.ts";

// What diets, allergies and the level of spending come to at table.

export const SPECIAL_MINUTES = 120;
/** With fewer listed restaurants than this for each day, kitchens that can probably cook for a diet are used too. */
const LISTED_A_DAY = 2;
/** About what a second meal at a listed restaurant loses. */
const UNLISTED_POINTS = -28;
const NIGHTS_TO_A_FINE_DINNER = 3;
const OLD_ENOUGH_TO_DINE = 12;

export const idsOf = (places: { id: string }[]): Set<string> => new Set(places.map(({ id }) => id));
export const dietInWords = (diet: string): string => diet.replaceAll("_", "-");

/** Makes these restaurants likelier, or with negative points less likely, at any meal. */
export function prefer(restaurants: Restaurant[], points: number, { appeal }: Terms): void {
  for (const { id } of restaurants) appeal.set(id, (appeal.get(id) ?? 0) + points);
}

export function lowerDiet(wish: string, diet: string, terms: Terms): void {
  const { request, facts } = terms.ground;
  const reason = `it is no place for ${dietInWords(diet)} meals.`;
  for (const [city, { restaurants }] of Object.entries(facts.cities)) {
    const listed = restaurants.filter(
      (each) => suitsDiets(each, request.diets) && !each.access?.day_trip && !each.light && !takesAnEvening(each),
    );
    const areFew = listed.length < LISTED_A_DAY * terms.days.filter((day) => day.city.id === city).length;
    const unlisted = restaurants.filter((each) => !suitsDiets(each, [diet]));
    // Nearly any kitchen has a dish with no milk in it.
    const isEasy = diet === "dairy_free";
    const standIns = areFew || isEasy ? unlisted.filter((each) => mayCookFor(each, diet)) : [];
    prefer(standIns, isEasy ? UNLISTED_POINTS / 4 : UNLISTED_POINTS, terms);
    // An Indian kitchen knows what is meant.
    if (diet === "jain")
      prefer(
        standIns.filter(({ cuisines }) => cuisines.includes("indian")),
        14,
        terms,
      );
    terms.bars.push(
      { wish, tables: idsOf(unlisted.filter((each) => !standIns.includes(each))), diet, reason },
      { wish, tables: idsOf(unlisted.filter((each) => offendsDiet(each, diet))), hard: true, reason },
    );
  }
}

export function lowerAllergy(wish: string, allergy: string, terms: Terms): void {
  const restaurants = [...terms.lookup.restaurants.values()];
  terms.bars.push({
    wish,
    tables: idsOf(restaurants.filter((each) => offendsAllergy(each, allergy))),
    hard: true,
    reason: `it is no place for someone who cannot have ${allergy}.`,
  });
  const style = /alcohol/i.test(allergy) ? STYLE.dry : /spic/i.test(allergy) ? STYLE.plain : undefined;
  if (style) prefer(restaurants.filter(style.has), 10, terms);
  else terms.caveat({ id: wish }, "The data cannot vouch for any kitchen, so tell each one when you book or order.");
}

/** Where cost is no concern, every few nights has a dinner at one of the finest tables, with the time that it takes. */
export function lowerFineDining(wish: string, terms: Terms): void {
  const { request } = terms.ground;
  const hasChildren = request.children > 0 && !request.ages.every((age) => age >= OLD_ENOUGH_TO_DINE);
  if (request.spending !== "luxury" || terms.money.limit !== null || hasChildren) return;
  const restaurants = [...terms.lookup.restaurants.values()].filter(
    (each) => takesAnEvening(each) && !terms.bars.some(({ tables }) => tables?.has(each.id)),
  );
  const special = terms.seatings.filter(({ minutes }) => minutes);
  if (restaurants.length === 0 || special.length > 1) return;
  for (let first = 0; first < terms.dates.length - 1; first += NIGHTS_TO_A_FINE_DINNER) {
    const dates = terms.dates.slice(first, first + NIGHTS_TO_A_FINE_DINNER);
    const own = special[0]?.dates ?? [];
    if (own.length > 1 ? first === 0 : own.some((date) => dates.includes(date))) continue;
    terms.seatings.unshift({ wish, dates, slots: ["dinner"], restaurants, minutes: SPECIAL_MINUTES });
  }
}
