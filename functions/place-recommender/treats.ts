import { isDevotedTo, withTheme } from "../../shared/search/by-theme.ts";
import { isDescribedAs } from "../../shared/search/kinds-of-place.ts";
import { keyOf } from "../../shared/trip/facts.ts";
import { Place, type Restaurant } from "../../shared/trip/place.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import type { Searched } from "./meanings.ts";

// Coffee and pastries are no lunch. For someone who asks for them, the cafés that have them become short stops.

const TREATS: [asked: RegExp, served: string[]][] = [
  [/^(coffee|caf[eé]s?$)/i, ["coffee", "cafe"]],
  [/^(pastr[yi]|baker|patisser|cakes?$)/i, ["pastr", "bakery", "cake", "pastel"]],

  [/^(gelato|ice cream)$/i, ["gelato", "ice cream"]],
];
const MINUTES = 35;
/** Of the cheapest meal. */
const PRICE_SHARE = 0.5;
const MOST = 4;
/** With so many sights for it, no restaurant is needed. */
const ENOUGH = 2;

const isForTreats = ({ light, cuisines }: Restaurant): boolean =>
  light === true || cuisines.some((cuisine) => /^(cafe|coffee|bakery)/.test(cuisine));

function wordsOf(wish: Wish): string[] {
  if (wish.kind === "taste") return wish.likes ?? [];
  return wish.kind === "visit" && !wish.what.id ? [wish.what.name] : [];
}

export function withTreats(searched: Searched, wishes: Wish[], days: number): Searched {
  const { city, restaurants, sightByName, restaurantByName } = searched;
  const seated = new Set(
    wishes.flatMap(
      (wish) => (wish.kind === "table" && wish.what ? restaurantByName.get(keyOf(wish.what)) : undefined) ?? [],
    ),
  );
  const stops = new Map<string, Place>();
  for (const word of wishes.flatMap(wordsOf)) {
    if (withTheme(searched.sights, word).filter((sight) => isDevotedTo(sight, word)).length >= ENOUGH) continue;
    const [, served = []] = TREATS.find(([asked]) => asked.test(word)) ?? [];
    const serves = (each: Restaurant): boolean =>
      !seated.has(each.id) &&
      !each.access &&
      isForTreats(each) &&
      served.some((treat) => isDescribedAs({ ...each, summary: "" }, treat));
    for (const cafe of restaurants.filter(serves).slice(0, Math.min(MOST, days)))
      stops.set(
        cafe.id,
        Place.parse({
          ...cafe,
          themes: [word],
          renown: 4,
          tags: ["food"],
          setting: "indoor",
          on_request: true,
          estimated_visit_duration_minutes: MINUTES,
          price: { amount: city.costs.meal[0] * PRICE_SHARE, currency: city.costs.currency },
          unconfirmed: [...new Set([...cafe.unconfirmed, "price"])],
        }),
      );
  }
  const named = [...restaurantByName];
  return {
    ...searched,
    sights: [...searched.sights, ...stops.values()],
    restaurants: restaurants.filter(({ id }) => !stops.has(id)),
    sightByName: new Map([...named.filter(([, id]) => stops.has(id)), ...sightByName]),
    restaurantByName: new Map(named.filter(([, id]) => !stops.has(id))),
  };
}
