import { expect, test } from "vitest";
import { suggestDestinations } from "../../../functions/destination-suggester/suggest.ts";
import { understand } from "../../../functions/orchestrator/understand.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { planInMemory, TODAY, tools } from "../../support/in-memory.ts";

const trip = (more) => ({ kind: "trip", ...more });
const likes = (...words) => ({ kind: "taste", likes: words });
const dollars = (amount, more) => ({ kind: "money", amount, currency: "USD", ...more });
const skip = (name) => ({ kind: "skip", what: { name } });
const somewhereIn = (...regions) => regions.map((name) => ({ name }));

async function suggest(wishes, { ideasOnly = true, through = tools } = {}) {
  const context = { tools, today: TODAY, signal: new AbortController().signal };
  const { brief } = await understand({ input: { wishes, ideas_only: ideasOnly }, memories: [] }, context);
  return suggestDestinations(brief, ideasOnly, through);
}
const planOf = async (...wishes) => (await suggest(wishes)).plan;
const names = ({ ideas }) => ideas.map(({ destination }) => destination);
const statuses = ({ wishes }) => wishes.map(({ status }) => status);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

const { destinations } = await tools.call("destinations_list", {});
const placesOf = (plan) => names(plan).map((name) => destinations.find(({ city }) => city.name === name));
const offers = (place, wanted, month) =>
  place.themes.some(({ theme, months }) => theme === wanted && months.includes(month));

const BEACH_WEEK = [likes("beach"), trip({ month: "2027-02", days: 7, travelers: 2, origin: "JFK" })];

test("a beach week in February is somewhere hot, with flights and lines that add up", async () => {
  const plan = await planOf(...BEACH_WEEK, dollars(2500));
  expect([plan.ideas.length, plan.days.length]).toEqual([3, 0]);
  expect(placesOf(plan).filter(({ highs }) => highs[1] < 25)).toEqual([]);
  for (const idea of plan.ideas) {
    expect(idea.budget.reduce((sum, { amount }) => sum + amount, 0)).toBe(idea.estimated_total.amount);
    expect(idea.within_limit).toBe(idea.estimated_total.amount <= 2500);
  }
  expect(plan.ideas[0]).toMatchObject({ within_limit: true, flights: { offers: [{ fare: "estimate" }] } });
});

test.each([
  [likes("skiing"), "skiing", 3, "Amsterdam"],
  [likes("snowboarding"), "skiing", 8, "Sydney"],
  [{ kind: "visit", what: { name: "Northern Lights" } }, "northern_lights", 11, "London"],
  [likes("scuba diving"), "diving", 4, "Chicago"],
  [likes("safari"), "safari", 9, "Paris"],
  [likes("Christmas markets"), "christmas_markets", 12, "Dublin"],
])("%j is sent only where there is %s in month %i", async (wish, theme, month, origin) => {
  const plan = await planOf(wish, trip({ month: `2027-${String(month).padStart(2, "0")}`, days: 5, origin }));
  expect(placesOf(plan).map((place) => offers(place, theme, month))).not.toContain(false);
  expect(statuses(plan)).toEqual(["kept", "kept"]);
});

test("somewhere warm within five hours is both", async () => {
  const plan = await planOf(
    trip({ climate: "warm", month: "2027-02", origin: "London", max_flight_hours: 5, days: 7 }),
  );
  expect(placesOf(plan).map(({ highs }) => highs[1] >= 20)).toEqual([true, true, true]);
  expect(plan.ideas.filter(({ flights }) => flights.offers[0].slices[0].duration_minutes > 300)).toEqual([]);
  expect(statuses(plan)).toEqual(["kept"]);
});

test("when nothing fits, the plan says so, and which wish falls short", async () => {
  const plan = await planOf(
    likes("skiing"),
    trip({ month: "2027-07", origin: "London", max_flight_hours: 3, days: 4 }),
  );
  expect(codes(plan)).toContain("nothing_fits");
  expect(plan.wishes[0]).toMatchObject({
    status: "not_possible",
    note: expect.stringContaining("The season for skiing"),
  });
});

test("no wish is called kept that the ideas had no way to keep", async () => {
  const plan = await planOf(likes("beekeeping"), trip({ max_flight_hours: 4 }), {
    kind: "visit",
    what: { name: "cooking class" },
  });
  expect(statuses(plan)).toEqual(["not_possible", "partly", "partly"]);
});

test("a long weekend in Europe is one walkable city with a boutique hotel under the cap", async () => {
  const weekend = trip({ stays: somewhereIn("Europe"), days: 3, origin: "SFO", walkable: true });
  const plan = await planOf(
    weekend,
    likes("food"),
    { kind: "stay", style: "boutique" },
    dollars(300, { per: "night" }),
  );
  const [best] = plan.ideas;
  expect(placesOf(plan)[0].city).toMatchObject({ walkable: true, regions: expect.arrayContaining(["Europe"]) });
  expect(best.lodging.styles).toContain("boutique");
  expect(best.caveats).toContainEqual(expect.stringContaining("a long way for 3 days"));
});

test("what is excluded, and the traveler's own city, are never suggested", async () => {
  const plan = await planOf(trip({ stays: somewhereIn("Italy"), days: 3, origin: "Milan" }), skip("Roma"));
  expect(names(plan).join()).not.toMatch(/Rome|Milan/);
  await expect(planOf(trip({ stays: somewhereIn("Japan") }), skip("Asia"))).rejects.toThrow(/ruled out/);
});

test("a count of cities is kept, and each country that is named is visited", async () => {
  const three = await planOf(trip({ stays: somewhereIn("Italy"), days: 6, city_count: 3 }));
  expect(names(three)[0].split(/, | and /)).toHaveLength(3);
  const both = await planOf(trip({ stays: somewhereIn("Spain", "Portugal"), days: 6 }));
  expect(both.ideas[0].country.split(" and ").sort()).toEqual(["Portugal", "Spain"]);
});

test("an impossible budget still gets ideas, which say by how much they are over", async () => {
  const plan = await planOf(...BEACH_WEEK, dollars(100));
  expect(plan.budget).toMatchObject({ within_limit: false, over_by: plan.budget.total - 100 });
  expect(plan.wishes[2]).toMatchObject({ status: "not_possible", note: expect.stringContaining("over your budget") });
});

test("ideas outlive a failed search for flights and hotels", async () => {
  const call = (name, args) =>
    /flights|hotels/.test(name) ? Promise.reject(new TripError("upstream", "Down.")) : tools.call(name, args);
  const [best] = (await suggest(BEACH_WEEK, { through: { call } })).plan.ideas;
  expect(best).toMatchObject({ flights: null, lodging: null });
  expect(best.budget.find(({ category }) => category === "flights").amount).toBeGreaterThan(0);
});

test("offline, a country with no guide has ideas, and a plan for it is refused with what to do", async () => {
  const peru = trip({ stays: somewhereIn("Peru"), days: 4 });
  expect((await planOf(peru)).ideas[0].caveats).toContainEqual(expect.stringContaining("--online"));
  await expect(suggest([peru], { ideasOnly: false })).rejects.toThrow(/Cusco.*--online/);
});

test("offline, a plan goes where there is a guide, and a ski trip ends as ideas", async () => {
  const beach = await suggest(BEACH_WEEK, { ideasOnly: false });
  expect([beach.plan, beach.brief.stays[0].city.data]).toEqual([undefined, "guide"]);
  const skiing = await suggest([likes("skiing"), trip({ month: "2027-03" })], { ideasOnly: false });
  expect(codes(skiing.plan)).toContain("ideas_need_online");
});

test.each([
  ["Lisbon", []],
  ["Paris", []],
  ["Rome", [dollars(1500)]],
])("the plan of an idea for %s has its hotel and currency, and its total within 15%%", async (name, more) => {
  const wishes = [
    trip({ stays: somewhereIn(name), month: "2027-05", days: 4, travelers: 2, origin: "London" }),
    ...more,
  ];
  const { plan: ideas, brief } = await suggest(wishes);
  const { plan } = await planInMemory(
    { wishes: [trip({ stays: somewhereIn(name) })] },
    { ...brief, id: "ideas", plan: ideas },
  );
  const [{ lodging, estimated_total }] = ideas.ideas;
  expect([plan.lodging[0].id, plan.budget.currency]).toEqual([lodging.id, estimated_total.currency]);
  expect(Math.abs(plan.budget.total / estimated_total.amount - 1)).toBeLessThan(0.15);
});

test("the nearest miss breaks one limit, and not two", async () => {
  const plan = await planOf(likes("beach"), trip({ month: "2027-12", origin: "Oslo", max_flight_hours: 2 }));
  expect(statuses(plan)).toEqual(["kept", "not_possible"]);
});
