import { diners } from "../itinerary/prices.ts";
import type { Stay } from "../trip/city.ts";
import { convert, type ExchangeRate } from "../trip/money.ts";
import { payingParty, type TripRequest } from "../trip/trip-request.ts";
import type { Tier } from "../trip/vocabulary.ts";

// What days cost before they are planned. Ideas are priced with this, and a plan sets its hotel's share by it.

export type DayCosts = Record<"food" | "tickets" | "transport", number>;

/** Per person and day: the price levels of lunch and dinner (a fraction lies between two), tickets, and rides. */
const DAILY: Record<Tier, { meals: number[]; tickets: number; rides: number }> = {
  budget: { meals: [1, 1.4], tickets: 1.5, rides: 2 },
  mid: { meals: [1.8, 2.2], tickets: 2.5, rides: 3 },
  luxury: { meals: [2.5, 3.3], tickets: 2.8, rides: 3 },
};

/** With a budget, the beds take no more than this share of what flights leave, unless nothing is cheaper. */
const MOST_FOR_BEDS = 0.5;

function mealAt(level: number, prices: number[]): number {
  const [low = 0, high = low] = prices.slice(Math.floor(level) - 1);
  return low + (high - low) * (level % 1);
}

/** For the whole party and stay, in the request's currency. */
export function usualCosts(
  { city: { costs }, dates }: Pick<Stay, "city" | "dates">,
  tier: Tier,
  request: TripRequest,
  rates: ExchangeRate[],
): DayCosts {
  const { meals, tickets, rides } = DAILY[tier];
  const party = payingParty(request);
  const forAll = (each: number): number =>
    convert({ amount: each * diners(party) * dates.length, currency: costs.currency }, request.currency, rates);
  return {
    food: forAll(meals.reduce((sum, level) => sum + mealAt(level, costs.meal), 0)),
    tickets: forAll(
      tier === "budget"
        ? Math.min(costs.ticket * tickets, costs.sightseeing ?? Infinity)
        : (costs.sightseeing ?? costs.ticket * tickets),
    ),
    transport: forAll(Math.min(costs.transit_ride * rides, costs.day_pass ?? Infinity)),
  };
}

/**
 * What `money` leaves for beds, given what the days cost at the wished level and at the plainest. A traveler who asked
 * for a kind of hotel, or has one already, gives up more of the rest for it.
 */
export function forBeds(money: number, days: { wished: number; plain: number }, hotelMatters: boolean): number {
  if (hotelMatters) return money - days.plain * 0.85;
  return days.wished > 0
    ? Math.min(money - days.wished, Math.max(money * MOST_FOR_BEDS, money - 1.5 * days.wished))
    : money;
}
