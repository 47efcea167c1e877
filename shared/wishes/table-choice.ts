import { ownId } from "../trip/facts.ts";
import { distanceKm } from "../trip/geo.ts";
import { priceLevelsMeant } from "../trip/meal-times.ts";
import { convert } from "../trip/money.ts";
import { cooksWithNotice } from "../trip/needs.ts";
import { Restaurant } from "../trip/place.ts";
import { STYLE } from "../trip/table-styles.ts";
import type { Listed } from "./kind.ts";
import type { What } from "./parts.ts";
import { meetsNeeds } from "./place-terms.ts";
import type { TableWish } from "./table-wish.ts";
import type { Bar, DayTerms, Terms } from "./terms.ts";

// Which restaurants a wish for a meal means.

const NEARBY_KM = 0.8;

/** A table that the data lacks is still held, where the traveler gave it a day or a time. */
function unlisted(what: What, wish: Listed<TableWish>, [day]: DayTerms[], terms: Terms): Restaurant[] {
  if (!day || !(what.location ?? wish.when?.start ?? wish.when?.days)) {
    terms.obstacle(
      wish,
      `No restaurant called "${what.name}" is in the data. Give it a day and a time to have the table kept.`,
    );
    return [];
  }
  if (!what.location)
    terms.caveat(wish, "It is not in the data, so the way there is timed to the city centre, at a usual price.");
  const { name, address, location = day.city.location } = what;
  return [
    Restaurant.parse({ id: ownId(name), name, address, location, source: "traveler", unconfirmed: ["hours", "price"] }),
  ];
}

/** Whether its price and manner are as wished. Where even the cheapest level is over a cap, that level has to do. */
export function isAsWished(restaurant: Restaurant, wish: TableWish, { ground }: Terms): boolean {
  const { request, facts } = ground;
  const { max_price, style } = wish;
  const level = restaurant.price_level ?? 2;
  if (level > priceLevelsMeant(wish)[1] || (style && STYLE[style].lacks(restaurant))) return false;
  if (!max_price || level === 1) return true;
  const { amount, currency = request.currency, per } = max_price;
  const each = convert({ amount, currency }, request.currency, facts.rates) / (per === "party" ? request.travelers : 1);
  return (restaurant.estimated_cost ?? 0) <= each;
}

/** A fine kitchen cooks for most diets if it is told in time. Failing that, a special meal is at the best there is. */
function finest(
  pool: Restaurant[],
  wish: Listed<TableWish>,
  barsOn: (id: string) => Bar[],
  terms: Terms,
): Restaurant[] {
  const free = pool.filter(({ id }) => barsOn(id).length === 0);
  const withNotice = pool.filter((each) => barsOn(each.id).every(({ diet }) => diet && cooksWithNotice(each, diet)));
  const from = (least: number, restaurants: Restaurant[]): Restaurant[] =>
    restaurants.filter(({ price_level, light }) => (price_level ?? 2) >= least && !light);
  const least = Math.max(wish.min_price_level ?? 3, 3);
  const fine = [from(least, free), from(least, withNotice)].find(({ length }) => length > 0);
  if (fine) return fine;
  const lesser = [from(3, free), from(2, free), wish.cuisine ? free : []].find(({ length }) => length > 0) ?? [];
  if (lesser.length > 0) terms.obstacle(wish, "No finer restaurant that suits your other wishes is in the data.");
  return lesser;
}

/** The restaurants that would do on these days, the most renowned first. */
export function restaurantsFor(wish: Listed<TableWish>, days: DayTerms[], terms: Terms): Restaurant[] {
  const { what, cuisine, style } = wish;
  const { lookup } = terms;
  const barsOn = (id: string): Bar[] => terms.bars.filter(({ tables, dates }) => !dates && tables?.has(id));
  const named = what && lookup.meaning(what).sort === "place" ? lookup.restaurantsCalled(what) : [];
  if (named.length > 0)
    return named.filter(
      (each) =>
        meetsNeeds(each, wish, terms) && !barsOn(each.id).some((bar) => bar.named && terms.isLater(bar.wish, wish.id)),
    );
  const point = what && !what.location ? terms.pointOf(what) : undefined;
  const ofKind = what && !point ? lookup.restaurantsCalled(what) : [];
  if (what && !point && ofKind.length === 0) return unlisted(what, wish, days, terms);
  const ofSort = cuisine
    ? lookup.restaurantsCalled({ name: cuisine })
    : ofKind.length > 0
      ? ofKind
      : [...lookup.restaurants.values()];
  const pool = ofSort.filter(
    (each) =>
      isAsWished(each, wish, terms) &&
      terms.daysNear(each, days).length > 0 &&
      (!point || distanceKm(point.location, each.location) <= NEARBY_KM),
  );
  const [least] = priceLevelsMeant(wish);
  const fitting =
    wish.level === "special"
      ? finest(pool, wish, barsOn, terms)
      : pool.filter(({ id, price_level }) => barsOn(id).length === 0 && least <= (price_level ?? 2));
  if (style && fitting.length === 0 && (cuisine ?? wish.level)) {
    terms.obstacle(wish, "No restaurant in the data is all of that.");
    return restaurantsFor({ ...wish, style: undefined }, days, terms);
  }
  const isRuledOut = ofSort.length > 0 && ofSort.every(({ id }) => barsOn(id).length > 0);
  const why = isRuledOut
    ? "Each such restaurant goes against another wish of yours."
    : "No such restaurant is in the data.";
  if (fitting.length === 0) terms.obstacle(wish, `${why} Name one, with a day and a time, to have the table kept.`);
  const inStyle = style ? fitting.filter(STYLE[style].has) : [];
  return inStyle.length > 1 ? inStyle : fitting;
}
