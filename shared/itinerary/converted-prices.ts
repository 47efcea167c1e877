import type { City } from "../trip/city.ts";
import { convert, type ExchangeRate, type Money } from "../trip/money.ts";
import type { OpenVenue, Place, Restaurant } from "../trip/place.ts";

// Each price is converted here, once, into the budget's currency.

export interface Exchange {
  currency: string;
  rates: ExchangeRate[];
  /** Of the children who pay, where they are known. */
  ages?: number[];
}

/** An unknown price is never taken as free where places of its kind charge: it is this share of a museum's ticket. */
const USUAL_TICKET_SHARE: Record<string, number> = {
  museum: 1,
  palace: 1,
  castle: 1,
  theatre: 1,
  stadium: 1.5,
  zoo: 1.5,
  amusement: 3,
  spa: 2.5,
  gallery: 0.6,
  ruins: 0.6,
  landmark: 0.6,
  garden: 0.3,
  other: 0.5,
};

export function currenciesOf(places: Place[], city: City): string[] {
  return [
    city.currency,
    city.costs.currency,
    ...places.flatMap(({ price, access }) => [price?.currency ?? [], access?.fare.currency ?? []].flat()),
  ];
}

function withFare<Venue extends OpenVenue>(venue: Venue, { currency, rates }: Exchange): Venue {
  if (!venue.access) return venue;
  return {
    ...venue,
    access: { ...venue.access, fare: { amount: convert(venue.access.fare, currency, rates), currency } },
  };
}

/** The mean over the party's children. */
function childCost(
  { child_price, child_prices }: Place,
  adult: Money,
  { currency, rates, ages = [] }: Exchange,
): number | undefined {
  if (!child_prices || ages.length === 0) return child_price && convert(child_price, currency, rates);
  const prices = ages.map((age) => child_prices.find(({ up_to_age }) => Math.floor(age) <= up_to_age)?.price ?? adult);
  return prices.reduce((sum, price) => sum + convert(price, currency, rates), 0) / ages.length;
}

export function pricedSight(place: Place, { costs }: City, exchange: Exchange): Place {
  const { currency, rates } = exchange;
  const price = place.price ?? {
    amount: Math.round(costs.ticket * (USUAL_TICKET_SHARE[place.category] ?? 0)),
    currency: costs.currency,
  };
  return {
    ...withFare(place, exchange),
    estimated_cost: convert(price, currency, rates),
    estimated_child_cost: childCost(place, price, exchange),
    cost_currency: currency,
    unconfirmed: place.price ? place.unconfirmed : [...new Set([...place.unconfirmed, "price" as const])],
  };
}

export function pricedRestaurant(restaurant: Restaurant, { costs }: City, exchange: Exchange): Restaurant {
  const amount = costs.meal[(restaurant.price_level ?? 2) - 1] ?? costs.meal[1];
  return {
    ...withFare(restaurant, exchange),
    estimated_cost: convert({ amount, currency: costs.currency }, exchange.currency, exchange.rates),
    cost_currency: exchange.currency,
  };
}
