import { expect, test } from "vitest";
import { loadCatalog } from "../../../../functions/tools/catalog/catalog.ts";
import { guideOf } from "../../../../functions/tools/guides/guides.ts";
import { placeTools } from "../../../support/place-tools.ts";

const pin = (name, rest = {}, [latitude, longitude] = [41.87, 12.51]) => ({ name, latitude, longitude, ...rest });

async function inCity(id, places) {
  const { call, context } = await placeTools({ places });
  const catalog = await loadCatalog(guideOf(id).city, context);
  const wished = (kind) => catalog[kind].filter(({ wish }) => wish);
  return { call, catalog, wished };
}

test.each([
  ["Vatican museum entrance", [41.90688, 12.453836], /^Vatican Museums/],
  ["Fountain of Trevy", [41.900971, 12.48328], /^Trevi Fountain/],
  ["COLOSSEUM 9am!!", [41.8905, 12.4915], /^Colosseum/],
  ["the big fountain", [41.9009, 12.4833], /^Trevi Fountain/],
])("the pin %s is the guide's sight, and is found under either name", async (name, at, expected) => {
  const { call, wished } = await inCity("rome", [pin(name, {}, at)]);
  expect(wished("sights")).toMatchObject([{ name: expect.stringMatching(expected), source: "starter guide" }]);
  const { named } = await call("places_search", { city: "rome", names: [name], limit: 1 });
  expect(named[0].place.name).toMatch(expected);
});

test.each([
  ["Aunt's studio", [41.8986, 12.4769]],
  ["Leather shop near the Pantheon", [41.8988, 12.4772]],
  ["Colosseum mural", [41.87, 12.51]],
])("the pin %s stays a place of its own", async (name, at) => {
  expect((await inCity("rome", [pin(name, {}, at)])).wished("sights")).toMatchObject([{ name }]);
});

test.each([
  ["tokyo", "$40", { amount: 40, currency: "USD" }],
  ["tokyo", "¥40", { amount: 40, currency: "JPY" }],
  ["tokyo", "40", { amount: 40, currency: "JPY" }],
  ["tokyo", "40 eur", { amount: 40, currency: "EUR" }],
  ["tokyo", "40 kr", undefined],
  ["cancun", "$40", { amount: 40, currency: "MXN" }],
])("in %s, the price %s is %o", async (id, price, expected) => {
  const { latitude, longitude } = guideOf(id).city.location;
  const [sight] = (await inCity(id, [pin("Tea lesson", { price }, [latitude, longitude])])).wished("sights");
  expect(sight.price).toEqual(expected);
});

test("days off alone leave the other days unknown, daylight hours are read, and a closed row is named", async () => {
  const hours = ["Jun-Aug off", "closed on Wednesdays", "dawn-dusk", "Sunrise to sunset", "Closed"];
  const { call } = await inCity(
    "rome",
    hours.map((each, at) => pin(`Spot ${at}`, { hours: each }, [41.87 + at / 100, 12.53])),
  );
  const dates = ["2027-01-13", "2027-07-15"];
  const { places, warnings } = await call("places_search", { city: "rome", dates, limit: 5 });
  const [summer, wednesday, dawn, sunrise, next] = places;
  expect([summer.calendar, wednesday.calendar]).toEqual([{ "2027-07-15": [] }, { "2027-01-13": [] }]);
  expect(summer.unconfirmed).toContain("hours");
  for (const { calendar } of [dawn, sunrise]) expect(calendar["2027-01-13"][0][0] / 60).toBeCloseTo(7.4, 0);
  expect(next.wish).toBeUndefined();
  expect(warnings).toEqual([{ code: "own_place_closed", message: expect.stringContaining("Spot 4") }]);
});

test.each([
  ["Caffè Aurora", undefined, "restaurants", { light: true }],
  ["Aurora", "Coffee shop", "restaurants", { light: true }],
  ["Trattoria Aurora", "favourite", "restaurants", {}],
  ["Aurora", "Wine bar", "sights", { category: "nightlife", best_time: "evening" }],
  ["Aurora Pub", undefined, "sights", { category: "nightlife" }],
  ["Coffee Museum", undefined, "sights", { category: "museum" }],
  ["Our flat", "hotel", "hotels", { location: { latitude: 41.87 } }],
  ["Our apartment", undefined, "hotels", {}],
  ["Aurora", "Airbnb", "hotels", {}],
])("%s, of category %s, is among the %s", async (name, category, kind, facts) => {
  const { wished } = await inCity("rome", [pin(name, { category, address: "Via Aurora 2" })]);
  expect(wished(kind)).toMatchObject([{ name, address: "Via Aurora 2", ...facts }]);
});

test.each([
  [41, 41],
  [200, 200],
  [201, 0],
])("of %i pins, %i are wishes, and the plan says when none is", async (count, wishes) => {
  const pins = Array.from({ length: count }, (_, at) => pin(`My spot ${at}`, {}, [41.8 + at / 2000, 12.55]));
  const { wished, catalog } = await inCity("rome", pins);
  expect([wished("sights").length, catalog.notices.assumptions.length]).toEqual([wishes, wishes ? 0 : 1]);
});
