import { afterAll, beforeAll, expect, it } from "vitest";
import { detour, leastDetour, minutesApart } from "../../functions/api/alternatives/detour.ts";
import { startTestLaptop, type TestLaptop } from "../support/laptop.ts";

let laptop: TestLaptop;
let trip;
beforeAll(async () => {
  laptop = await startTestLaptop();
  trip = await laptop.plan("3 days in Rome from 15 March, 2 adults, vegetarian");
});
afterAll(() => laptop.close());

const ask = (question) =>
  laptop.get(`/trips/${trip.id}/alternatives?${new URLSearchParams({ date: "2027-03-15", ...question })}`);
const alternatives = async (question) => (await (await ask(question)).json()).alternatives;
const details = async (place_id) => (await laptop.tools.call("place_details", { place_id })).place;
const events = () => trip.plan.days.flatMap((day) => day.events);

it("offers sights that the plan lacks, priced for the party against the one that they replace", async () => {
  const present = events().find(({ place }) => place);
  const offered = await alternatives({ kind: "sight", place_id: present.place.id });
  expect(offered.length).toBeGreaterThan(3);
  const priced = [];
  for (const { id, extra_cost } of offered) {
    expect(events().map(({ place }) => place?.id)).not.toContain(id);
    const { price } = await details(id);
    if (price) priced.push(extra_cost - Math.round(2 * price.amount - (present.cost ?? 0)));
  }
  expect(new Set(priced.map(Math.abs))).toEqual(new Set([0]));
});

it("lists in a search what is planned or closed, and says so", async () => {
  const [colosseum] = await alternatives({ kind: "sight", q: "colosseum" });
  expect(colosseum).toMatchObject({ name: "Colosseum", planned_on: expect.stringMatching(/^2027-03/) });
  expect((await alternatives({ kind: "sight", q: "borghese gallery" }))[0].obstacle).toBe("Closed that day");
});

it("offers only restaurants that suit the diet", async () => {
  const offered = await alternatives({ kind: "meal", meal: "dinner" });
  expect(offered.length).toBeGreaterThan(0);
  for (const { id } of offered) {
    const { diets, cuisines } = await details(id);
    expect(String([diets, cuisines])).toMatch(/vegetarian|vegan/);
  }
});

it("prices another hotel for the whole stay", async () => {
  const [{ id, extra_cost }] = await alternatives({ kind: "hotel" });
  const [stay] = trip.plan.lodging;
  expect(id).not.toBe(stay.id);
  expect(extra_cost).toBe(Math.round(((await details(id)).nightly.amount - stay.nightly.amount) * 2));
});

it.each([
  { kind: "sight", date: "2027-04-01" },
  { kind: "sight", place_id: "none" },
  { kind: "meal" },
  { kind: "boat" },
])("refuses %o", async (question) => expect((await ask(question)).status).toBe(400));

it("counts no travel for a place on the way, and both crossings for an island", () => {
  const at = (longitude) => ({ location: { latitude: 0, longitude } });
  const route = [at(0), at(0.004), at(0.008)];
  expect(leastDetour(route, at(0.006))).toBeLessThanOrEqual(1);
  const island = { ...at(0.1), access: { id: "ferry", from: at(0), to: at(0.1), minutes: 40 } };
  expect(minutesApart(at(0), island)).toBe(40);
  expect(detour([at(0), at(0)], 1, island)).toBe(80);
});

it("keeps the owner's note on a place from a companion", async () => {
  const places = [{ name: "Hidden Courtyard", latitude: 41.9, longitude: 12.48, note: "Where I proposed" }];
  const { id, plan } = await laptop.plan("1 day in Rome", { places });
  const { token } = await (await laptop.post(`/trips/${id}/shares`, { role: "edit" })).json();
  const path = `/trips/${id}/alternatives?kind=sight&q=courtyard&date=${plan.days[0].date}`;
  expect(await (await laptop.get(path)).text()).toContain("Where I proposed");
  const shared = await (await laptop.get(path, { headers: { authorization: `Bearer ${token}` } })).text();
  expect(shared).toContain("Hidden Courtyard");
  expect(shared).not.toContain("Where I proposed");
});
