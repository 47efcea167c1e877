import type { Booking, StatedRequest } from "../trip/stated-request.ts";
import type { Wish } from "./wish.ts";

const isFilled = (value: unknown): boolean =>
  value !== null && value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);

/** A wish with those of `fields` that hold something, or no wish if none does. */
function filled<Name extends Wish["kind"]>(kind: Name, fields: object, always: object = {}): Wish[] {
  const entries = Object.entries(fields).filter(([, value]) => isFilled(value));
  return entries.length > 0 ? [{ kind, ...always, ...Object.fromEntries(entries) } as Wish] : [];
}

function bookedVisit({ place, date, weekday, day, time }: Booking): Wish {
  const ref = date ?? day ?? weekday;
  const when = { days: ref === null ? undefined : [ref], start: time ?? undefined };
  return { kind: "visit", what: { name: place }, when, booked: time !== null || undefined };
}

/** A typed request as wishes: the way back from `statedOf`. */
export function wishesOfRequest(request: StatedRequest): Wish[] {
  const { destinations, days_by_destination, budget, nightly_cap, hotel, bookings } = request;
  const { start_date, end_date, month, end_weekday, days, travelers, first_person_singular, children, rooms } = request;
  const stays = destinations.map((name) => ({
    name,
    days: days_by_destination.find(({ destination }) => destination === name)?.days,
  }));
  const meal = (slot: string, start: string | null): Wish[] =>
    filled("table", { when: start && { start } }, { meal: slot });
  return [
    ...filled("trip", { stays, city_count: request.city_count }),
    ...filled("trip", { start_date, end_date, month, end_weekday, days }),
    ...filled("trip", { travelers, first_person_singular, children, ages: request.ages, rooms }),
    ...filled("trip", { origin: request.origin, climate: request.climate, walkable: request.walkable }),
    ...filled("journey", { booked: request.flights_booked }, { leg: "both", mode: "flight" }),
    ...filled("journey", { arrives: request.arrival_time }, { leg: "in", mode: "flight" }),
    ...filled("journey", { departs: request.departure_time }, { leg: "out", mode: "flight" }),
    ...filled("money", { currency: budget || nightly_cap ? null : request.currency }),
    ...filled("money", { ...budget }),
    ...filled("money", { ...nightly_cap }, { per: "night" }),
    ...filled("money", { level: request.spending }),
    ...filled("stay", { what: hotel && { name: hotel }, tier: request.hotel_tier, style: request.hotel_style }),
    ...filled("need", { mobility: request.wheelchair && "wheelchair" }),
    ...request.diets.map((diet): Wish => ({ kind: "need", diet })),
    ...filled("taste", { likes: request.interests, cuisines: request.cuisines }),
    ...request.avoid.map((name): Wish => ({ kind: "skip", what: { name } })),
    ...request.must_see
      .filter((name) => !bookings.some(({ place }) => place === name))
      .map((name): Wish => ({ kind: "visit", what: { name } })),
    ...bookings.map(bookedVisit),
    ...filled("limit", { pace: request.pace }),
    ...filled("limit", { start: request.day_start, end: request.day_end }),
    ...filled("limit", { modes: request.transport_modes, avoid_modes: request.avoid_modes }),
    ...meal("lunch", request.lunch_time),
    ...meal("dinner", request.dinner_time),
  ];
}
