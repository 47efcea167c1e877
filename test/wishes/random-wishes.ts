import fc from "fast-check";
import { addDays } from "../../shared/trip/clock.ts";
import { TODAY, tools } from "../support/in-memory.ts";

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const one = (...values) => fc.constantFrom(...values);
const clock = (from, to) =>
  fc
    .integer({ min: from * 2, max: to * 2 })
    .map((half) => `${String(half >> 1).padStart(2, "0")}:${half % 2 ? "30" : "00"}`);
const wish = (kind, fields) => fc.record(fields).map((rest) => JSON.parse(JSON.stringify({ kind, ...rest })));

/** Few enough places that wishes often meet on one. */
export async function placesOf(city) {
  const { places } = await tools.call("places_search", { city, limit: 60 });
  const { restaurants } = await tools.call("restaurants_search", { city, limit: 6 });
  const { hotels } = await tools.call("hotels_search", { city, limit: 3 });
  const named = (all) => all.map(({ id, name }) => ({ id, name }));
  return {
    city,
    sights: named(places.filter((_, rank) => rank < 6 || rank % 7 === 0)),
    restaurants: named(restaurants),
    hotels: named(hotels),
  };
}

export const tripTo = (city, days) =>
  fc
    .integer({ min: 20, max: 350 })
    .map((offset) => ({ kind: "trip", stays: [{ name: city }], start_date: addDays(TODAY, offset), days }));

/** Wishes about one day, as a follow-up would make them. One that names a place also touches the day that had it. */
export function changeTo(day, { sights, restaurants }) {
  const when = fc.constant({ days: [day] });
  return fc.oneof(
    wish("limit", { when, change: one("lighter", "start_later", "end_earlier", "busier") }),
    wish("skip", { when, what: one({ name: "outdoors" }, { name: "museums" }) }),
    wish("skip", { what: one(...sights) }),
    wish("visit", { when, what: one(...sights), change: optional(one("longer", "shorter")) }),
    wish("table", { when, meal: one("lunch", "dinner"), change: one("another", "later") }),
    wish("table", { when, meal: one("dinner"), what: one(...restaurants) }),
    wish("commitment", {
      title: one("call", "massage"),
      when: clock(10, 17).map((start) => ({ days: [day], start, minutes: 60 })),
    }),
  );
}

/** Any wish at all, with no care for the others: some name a day that the trip lacks, or a place that does not exist. */
export function anyWish({ sights, restaurants, hotels }, days) {
  const day = fc.tuple(
    fc.oneof({ weight: 12, arbitrary: fc.integer({ min: 1, max: days }) }, { weight: 1, arbitrary: one(-1, days + 2) }),
  );
  const sight = fc.oneof(
    { weight: 9, arbitrary: one(...sights) },
    { weight: 1, arbitrary: one({ name: "Museum of Nothing" }) },
  );
  const onDay = optional(fc.record({ days: day }));
  return fc.oneof(
    wish("visit", { what: sight, when: onDay }),
    wish("visit", {
      what: sight,
      when: fc.record({ days: optional(day), start: clock(8, 21) }),
      booked: optional(one(true)),
    }),
    wish("visit", {
      what: sight,
      when: fc.record({ days: optional(day), part: one("morning", "afternoon", "evening") }),
    }),
    wish("skip", { what: fc.oneof(sight, one({ name: "museums" }, { name: "churches" })), when: onDay }),
    wish("order", { places: fc.shuffledSubarray(sights, { minLength: 2, maxLength: 3 }), when: onDay }),
    wish("apart", { places: fc.shuffledSubarray(sights, { minLength: 2, maxLength: 2 }) }),
    wish("commitment", {
      title: one("meeting", "nap", "wedding"),
      nature: one("appointment", "rest", "free"),
      when: fc.record({
        days: optional(day),
        daily: optional(one(true)),
        start: clock(7, 21),
        minutes: one(30, 120, 300),
      }),
    }),
    wish("table", {
      what: fc.oneof(one(...restaurants), one({ name: "Chez Personne" })),
      when: optional(fc.record({ days: day, start: optional(one("13:00", "20:00")) })),
    }),
    wish("table", { meal: one("dinner"), when: fc.record({ days: optional(day), start: clock(17, 22) }) }),
    wish("table", { meal: one("breakfast", "lunch"), none: optional(one(true)), when: onDay }),
    wish("table", { level: one("special"), when: onDay }),
    wish("limit", { max_stops: fc.integer({ min: 0, max: 4 }), of: optional(one("museums")), when: onDay }),
    wish("limit", { start: optional(clock(7, 13)), end: clock(15, 23), when: onDay }),
    wish("need", { diet: one("vegetarian", "vegan", "halal") }),
    wish("need", { mobility: optional(one("wheelchair", "no_stairs")), longest_walk_minutes: one(5, 15) }),
    wish("need", { mobility: one("slow", "frail"), sensitive_to: optional(one("crowds", "overload", "cold")) }),
    wish("limit", { indoors: one({ start: "12:00", end: "16:00" }), by_dark: optional(one(true)), when: onDay }),
    wish("money", {
      amount: fc.integer({ min: 100, max: 2500 }),
      excludes: optional(one(["lodging"], ["food", "tickets"])),
    }),
    wish("stay", { what: fc.oneof(one(...hotels), one({ name: "my aunt's flat" })), paid: optional(one(true)) }),
    wish("stay", { tier: one("budget", "luxury") }),
    wish("journey", { leg: one("in"), mode: one("flight", "train", "car"), arrives: clock(5, 23) }),
    wish("journey", { leg: one("out"), mode: one("flight", "train", "ship"), departs: clock(5, 23) }),
    wish("taste", {
      likes: fc.subarray(["art", "nightlife", "parks"], { minLength: 1 }),
      lesser_known: optional(one(true)),
    }),
    wish("other", { meaning: optional(one("A window seat")) }),
  );
}
