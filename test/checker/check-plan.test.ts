import { describe, expect, it } from "vitest";
import { evidenceOf, remarksOf } from "../../functions/reviewer/review.ts";
import { checkPlan, RULES } from "../../shared/checker/check-plan.ts";
import { judgeWishes } from "../../shared/wishes/verdicts.ts";
import { Wish } from "../../shared/wishes/wish.ts";
import { planInMemory } from "../support/in-memory.ts";

// Each test spoils one real plan in one way, and leaves the wishes and the tools' facts as they are.

const WISHES = {
  trip: { stays: [{ name: "Venice" }, { name: "Florence" }], start_date: "2027-05-11", days: 5, travelers: 2 },
  journey: { leg: "in", mode: "train", arrives: "09:30" },
  stay: { tier: "mid" },
  money: { amount: 3000, currency: "EUR" },
  commitment: { title: "meeting", when: { days: [1], start: "15:00", end: "16:30" } },
  visit: { what: { name: "Uffizi" }, when: { days: [5], start: "10:00" }, booked: true },
  skip: { what: { name: "Boboli Gardens" } },
  order: { places: [{ name: "Doge's Palace" }, { name: "Murano" }] },
  apart: { places: [{ name: "Uffizi" }, { name: "Accademia Gallery" }] },
  table: { meal: "dinner", when: { days: [1], start: "20:00" } },
  limit: { start: "09:00", max_stops: 6 },
  need: { diet: "vegan" },
  taste: { likes: ["art"] },
};
const first = await planInMemory(Object.entries(WISHES).map(([kind, fields]) => ({ kind, ...fields })));
const changes = [
  { kind: "days", swap: [1, 2] },
  { kind: "now", day: 1, time: "08:00", late_minutes: 180 },
];
const changed = await planInMemory(
  changes,
  await planInMemory([{ kind: "trip", stays: [{ name: "Porto" }], start_date: "2027-05-11", days: 2 }]),
);

const [SKIPPED] = evidenceOf(first.gathered).lookup.meaning(WISHES.skip.what).sights;

function judged(spoil, { plan: sound, gathered } = first) {
  const plan = structuredClone(sound);
  const events = plan.days.flatMap((day) => day.events);
  const visit = (name) => events.find(({ place }) => name.test(place?.name ?? ""));
  const remove = (event) => {
    for (const day of plan.days) day.events = day.events.filter((each) => each !== event);
  };
  const move = (event, start, end) =>
    Object.assign(event, {
      start_time: event.start_time.replace(/T\d\d:\d\d/, `T${start}`),
      end_time: event.end_time.replace(/T\d\d:\d\d/, `T${end}`),
    });
  const named = events.filter(({ restaurant }) => restaurant);
  spoil({
    plan,
    events,
    visit,
    remove,
    move,
    named,
    leg: events.find(({ transport_mode, distance_km }) => transport_mode === "walking" && distance_km > 0.8),
  });
  const evidence = evidenceOf(gathered);
  const { verdicts, violations } = judgeWishes(plan, evidence, remarksOf(gathered));
  return { verdicts, rules: [...checkPlan(plan, evidence), ...violations].map(({ rule }) => rule) };
}

const steakhouse = ({ named }) =>
  Object.assign(named[0].restaurant, { id: "steakhouse", name: "The Steakhouse", diets: ["vegan"] });

function exchange(one, other, field) {
  [one[field], other[field]] = [other[field], one[field]];
}

const SPOILED = [
  ["day_missing", "a deleted last day", ({ plan }) => plan.days.pop()],
  [
    "closed",
    "a visit after closing, whose own copy has no hours",
    ({ visit, move }) => Object.assign(move(visit(/Doge/), "22:00", "23:59").place, { opening_hours: [] }),
  ],
  [
    "closed",
    "a meal after closing",
    ({ named, move }) =>
      move(
        named.find(({ restaurant }) => restaurant.opening_hours.length > 0),
        "04:00",
        "05:00",
      ),
  ],
  [
    "overlap",
    "two events at once",
    ({ visit }) => Object.assign(visit(/Doge/), { end_time: visit(/Doge/).end_time.replace(/T\d\d/, "T23") }),
  ],
  [
    "outside_day",
    "a visit dated the day before",
    ({ visit }) => Object.assign(visit(/Doge/), { start_time: "2027-05-10T10:00:00+02:00" }),
  ],
  [
    "visit_too_short",
    "a five-minute visit whose own copy says five",
    ({ visit, move }) =>
      Object.assign(move(visit(/Doge/), "12:00", "12:05").place, { estimated_visit_duration_minutes: 5 }),
  ],
  ["missing_leg", "a stop that no travel leads to", ({ leg, remove }) => remove(leg)],
  ["missing_leg", "a day that does not lead home", ({ plan }) => plan.days.at(-1).events.pop()],
  [
    "leg_too_short",
    "a walk faster than anyone walks",
    ({ leg, move }) => Object.assign(move(leg, "12:00", "12:01"), { estimated_travel_time_minutes: 1 }),
  ],
  [
    "ferry_missing",
    "a walk to an island",
    ({ events }) =>
      events.map((event) => event.transport_mode === "ferry" && Object.assign(event, { transport_mode: "walking" })),
  ],
  [
    "meal_missing",
    "a day with no lunch",
    ({ events, remove }) => events.filter(({ meal_slot }) => meal_slot).map(remove),
  ],
  [
    "meal_out_of_window",
    "lunch at dawn",
    ({ events, move }) =>
      move(
        events.find(({ meal_slot }) => meal_slot === "lunch"),
        "06:00",
        "07:00",
      ),
  ],
  [
    "repeated",
    "a sight that comes twice",
    ({ visit }) => Object.assign(visit(/Murano/), { place: visit(/Doge/).place }),
  ],
  ["unknown_place", "an invented sight", ({ visit }) => Object.assign(visit(/Doge/).place, { id: "canyon" })],
  [
    "unknown_place",
    "a sight moved next door",
    ({ visit }) => Object.assign(visit(/Doge/).place.location, { latitude: 45 }),
  ],
  ["unknown_place", "an invented steakhouse", steakhouse],
  ["need_broken", "an invented steakhouse for a vegan", steakhouse],
  ["lodging_missing", "nights with no bed", ({ plan }) => plan.lodging.pop()],
  [
    "lodging_missing",
    "an invented hotel",
    ({ plan }) => Object.assign(plan.lodging[0], { id: "palace", name: "Palace" }),
  ],
  [
    "wrong_price",
    "every ticket priced at 0",
    ({ events }) =>
      events.map(
        (event) => event.place && Object.assign(event, { cost: 0 }, { place: { ...event.place, estimated_cost: 0 } }),
      ),
  ],
  ["wrong_price", "a free room", ({ plan }) => Object.assign(plan.lodging[0], { total: 0 })],
  ["sums", "a wrong line", ({ plan }) => plan.budget.lines[0].amount++],
  ["sums", "a wrong total", ({ plan }) => plan.budget.total--],
  ["budget", "another limit", ({ plan }) => Object.assign(plan.budget, { limit: 9000 })],
  ["budget", "a limit exceeded in silence", ({ plan }) => Object.assign(plan.budget, { total: 3100 })],
  [
    "must_see_dropped",
    "a must-see that is left out, with a reason made up in the plan",
    ({ plan, visit, remove }) => [
      plan.unscheduled_places.push({ ...visit(/Uffizi/).place, reason: "No time." }),
      remove(visit(/Uffizi/)),
    ],
  ],
  ["must_see_dropped", "a moved booking", ({ visit, move }) => move(visit(/Uffizi/), "11:00", "13:45")],
  [
    "excluded_place",
    "a place that was ruled out",
    ({ visit }) => Object.assign(visit(/Accademia Gallery/).place, { id: SKIPPED }),
  ],
  [
    "wish_broken",
    "a moved meeting",
    ({ events, move }) =>
      move(
        events.find(({ wish_id }) => wish_id),
        "15:30",
        "17:00",
      ),
  ],
];

const UNKEPT = [
  ["trip", ({ plan }) => plan.days.pop()],
  ["journey", ({ events, move }) => move(events[0], "09:00", "09:40")],
  ["stay", ({ plan }) => Object.assign(plan.lodging[0], { id: "other", tier: "luxury" })],
  ["money", ({ plan }) => Object.assign(plan.budget, { total: 3100 })],
  ["commitment", ({ events, remove }) => remove(events.find(({ wish_id }) => wish_id))],
  ["visit", ({ visit, move }) => move(visit(/Uffizi/), "11:00", "13:45")],
  ["skip", ({ visit }) => Object.assign(visit(/Accademia Gallery/).place, { id: SKIPPED })],
  ["order", ({ visit }) => exchange(visit(/Doge/), visit(/Murano/), "place")],
  [
    "apart",
    ({ plan, visit }) =>
      exchange(
        visit(/Accademia Gallery/),
        plan.days[4].events.find(({ place }) => place && !/Uffizi/.test(place.name)),
        "place",
      ),
  ],
  [
    "table",
    ({ events, move }) =>
      move(
        events.find(({ meal_slot }) => meal_slot === "dinner"),
        "19:00",
        "20:15",
      ),
  ],
  [
    "limit",
    ({ plan, move }) =>
      move(
        plan.days[1].events.find(({ place }) => place),
        "08:00",
        "09:00",
      ),
  ],
  ["need", steakhouse],
  ["taste", ({ events, remove }) => events.filter(({ place }) => place).map(remove)],
  ["days", ({ plan: { days } }) => exchange(days[0], days[1], "events"), changed],
  [
    "now",
    ({ plan, move }) =>
      move(
        plan.days[0].events.find(({ place }) => place),
        "09:00",
        "10:00",
      ),
    changed,
  ],
];

describe("the checker", () => {
  it.each([first, changed])("passes a sound plan", (version) => {
    const { rules, verdicts } = judged(() => {}, version);
    expect(rules).toEqual([]);
    expect(verdicts.filter(({ status, kind }) => status !== "kept" && kind !== "need")).toEqual([]);
  });

  it.each(SPOILED)("finds %s in %s", (rule, _, spoil) => {
    expect(judged(spoil).rules).toContain(rule);
  });

  it.each(UNKEPT)("no longer calls a spoiled %s kept", (kind, spoil, version = first) => {
    const statusAfter = (change) => judged(change, version).verdicts.find((verdict) => verdict.kind === kind).status;
    expect(statusAfter(spoil)).not.toBe("kept");
    expect(statusAfter(spoil)).not.toBe(statusAfter(() => {}));
  });

  it("has each of its rules, and each kind of wish that can be kept, tried above", () => {
    expect(SPOILED.map(([rule]) => rule)).toEqual(expect.arrayContaining(Object.keys(RULES)));
    expect([...UNKEPT.map(([kind]) => kind), "other"].sort()).toEqual(
      Wish.options.map(({ shape }) => shape.kind.value).sort(),
    );
  });
});
