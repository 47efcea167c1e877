import type { Tariff } from "../trip/day-setting.ts";
import type { PlanEvent } from "../trip/event.ts";
import { roundMoney, sumMoney } from "../trip/money.ts";
import type { Place, Restaurant } from "../trip/place.ts";
import type { MealSlot } from "../trip/vocabulary.ts";
import type { Segment } from "./journey.ts";

// What each thing costs the whole party.

export const CHILD_MEAL_SHARE = 0.6;
export const SEATS_IN_A_CAR = 4;
/** A taxi's starting charge, as the distance that would cost the same. */
const FLAG_FALL_KM = 2.5;

const BREAKFAST_SHARE = 0.6;

type Party = Pick<Tariff, "adults" | "children">;

/** A child pays as an adult unless the place is known to charge less. */
export function ticketsCost(
  place: Place & { booked?: boolean },
  { adults, children, currency }: Party & { currency: string },
): number {
  if (place.booked) return 0;
  const child = place.estimated_child_cost ?? place.estimated_cost;
  return roundMoney(place.estimated_cost * adults + child * children, currency);
}

export function diners({ adults, children }: Party): number {
  return adults + children * CHILD_MEAL_SHARE;
}

export function mealCost(restaurant: Restaurant | null, tariff: Tariff, slot?: MealSlot): number {
  const share = slot === "breakfast" ? BREAKFAST_SHARE : 1;
  return roundMoney((restaurant?.estimated_cost ?? tariff.simple_meal) * share * diners(tariff), tariff.currency);
}

/** Day passes for all; undefined where the city has none. */
export function passCost({ day_pass, adults, children, currency }: Tariff): number | undefined {
  return day_pass === undefined ? undefined : roundMoney(day_pass * (adults + children), currency);
}

/** A crossing at the town's own fare, such as a water bus, is part of its transit. */
export function isOnPass({ mode, crossing }: Segment, { transit_ride }: Tariff): boolean {
  return crossing ? !crossing.day_trip && crossing.fare.amount <= transit_ride : mode === "transit";
}

export function fareCost({ mode, distance_km = 0, crossing }: Segment, tariff: Tariff): number {
  const people = tariff.adults + tariff.children;
  if (crossing) return roundMoney(crossing.fare.amount * people, tariff.currency);
  if (mode === "walking") return 0;
  const taxis = Math.ceil(people / SEATS_IN_A_CAR) * (distance_km + FLAG_FALL_KM) * tariff.taxi_km;
  // A shared bicycle costs about what a bus does.
  return roundMoney(mode === "driving" ? taxis : tariff.transit_ride * people, tariff.currency);
}

export function spentOn(events: PlanEvent[], currency: string, type?: PlanEvent["event_type"]): number {
  const costs = events.filter((event) => !type || event.event_type === type).map((event) => event.cost ?? 0);
  return sumMoney(costs, currency);
}

const CATEGORY_OF = { visit: "tickets", meal: "food", travel: "transport", pause: "" };

/** What events take from the budget. */
export function countedIn(
  events: PlanEvent[],
  { currency, uncounted = [] }: Tariff,
  type?: PlanEvent["event_type"],
): number {
  return spentOn(
    events.filter(({ event_type }) => !uncounted.includes(CATEGORY_OF[event_type])),
    currency,
    type,
  );
}

/** The place whose ticket lets one into this one, which therefore shows no price of its own. */
export function ticketedBy(place: Place, places: Place[]): Place | undefined {
  if (!place.within || place.estimated_cost > 0) return undefined;
  return places.find(({ id, estimated_cost }) => id === place.within && estimated_cost > 0);
}
