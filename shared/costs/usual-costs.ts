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

/** Of the first or last day, spent in airports and in the air. */
const DAY_LOST_TO_A_FLIGHT = 0.35;

function mealAt(level: number, prices: number[]): number {
  const [low = 0, high = low] = prices.slice(Math.floor(level) - 1);
  return low + (high - low) * (level % 1);
}

/** For the whole party and stay, in the request's currency. `flights` are those that start or end the stay. */
export function usualCosts(
  { city: { costs }, dates }: Pick<Stay, "city" | "dates">,
  tier: Tier,
  request: TripRequest,
  rates: ExchangeRate[],
  flights = 0,
): DayCosts {
  const { meals, tickets, rides } = DAILY[tier];
  const party = payingParty(request);
  const days = Math.max(0, dates.length - flights * DAY_LOST_TO_A_FLIGHT);
  const forAll = (each: number): number =>
    convert({ amount: each * diners(party) * days, currency: costs.currency }, request.currency, rates);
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

/** Each stay's costs, on a trip that may be flown to and from. */
export function usualCostsOfStays(
  stays: Stay[],
  tier: Tier,
  request: TripRequest,
  rates: ExchangeRate[],
  isFlown: boolean,
): DayCosts[] {
  return stays.map((stay, at) => {
    const ends = Number(at === 0) + Number(at === stays.length - 1);
    return usualCosts(stay, tier, request, rates, isFlown ? ends : 0);
  });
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
