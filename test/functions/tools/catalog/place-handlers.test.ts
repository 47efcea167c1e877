import { beforeAll, describe, expect, test } from "vitest";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import { placeTools } from "../../../support/place-tools.ts";

let call: Awaited<ReturnType<typeof placeTools>>["call"];
beforeAll(async () => {
  ({ call } = await placeTools());
});

describe("cities", () => {
  test.each([
    ["Milano", "milan"],
    ["new york city", "new-york"],
    ["Cancun, Mexico", "cancun"],
    ["Barcelnoa", "barcelona"],
  ])("%s has a guide", async (name, id) => {
    expect((await call("city_resolve", { name })).city).toMatchObject({ id, data: "guide" });
  });

  test("Paris, Texas is never Paris, France, and the refusal says what to do", async () => {
    await expect(call("city_resolve", { name: "Paris, Texas" })).rejects.toMatchObject({
      code: "unknown_destination",
      message: expect.stringMatching(/Paris, Texas.*--online.*--places.*Lisbon/),
    });
  });

  test("an ambiguous name says which city was taken, and a qualified one has no need to", async () => {
    expect((await call("city_resolve", { name: "Paris" })).assumptions).toEqual([
      expect.stringContaining("Paris, France"),
    ]);
    expect((await call("city_resolve", { name: "Paris, France" })).assumptions).toEqual([]);
  });

  test("a country is answered with its cities", async () => {
    await expect(call("city_resolve", { name: "Portugal" })).rejects.toThrow(/Lisbon, Porto/);
    expect((await call("cities_list", { region: "japan" })).cities.map(({ id }) => id)).toEqual(["kyoto", "tokyo"]);
  });
});

describe("names", () => {
  test.each([
    ["paris", "the Louvre", /Louvre/],
    ["paris", "Lourve museum", /Louvre/],
    ["paris", "Orsay", /Orsay/],
    ["paris", "Versailles", /Palace of Versailles/],
    ["milan", "duomo", /Milan Cathedral/],
    ["milan", "the castle", /Sforza/],
    ["milan", "Leonardo da Vinci's Last Supper", /Last Supper/],
    ["rome", "Colosseo", /Colosseum/],
    ["rome", "Vatican", /Vatican Museums/],
    ["lisbon", "Sintra", /Pena/],
    ["tokyo", "sky tree", /Skytree/],
    ["kyoto", "Kinkakuji", /Kinkaku-ji/],
  ])("in %s, %s is found", async (city, name, expected) => {
    const { named } = await call("places_search", { city, names: [name], limit: 1 });
    expect(named[0].place.name).toMatch(expected);
  });

  test.each([
    "Sacred Canyon of Trastevere",
    "Eiffel Tower",
    "Museum of Invisible Cats",
    "Rome",
    "???",
    "national",
    "old town",
    "rome:pantheon-2",
  ])("%s is not a sight of Rome", async (name) => {
    expect((await call("places_search", { city: "rome", names: [name], limit: 1 })).named).toEqual([
      { name, place: null },
    ]);
  });
});

test("a guide's place says when it is closed, and that its price is model-compiled", async () => {
  const { named, sources } = await call("places_search", {
    city: "paris",
    names: ["Orsay"],
    dates: ["2027-03-15", "2027-03-16"],
    limit: 1,
  });
  expect(named[0].place.calendar).toEqual({ "2027-03-15": [], "2027-03-16": [[570, 1080]] });
  expect(named[0].place.unconfirmed).toContain("price");
  expect(sources[0].attribution).toMatch(/model-compiled/i);
});

test("a restaurant is found by its name or its id, and not by the word for a meal", async () => {
  const { named } = await call("restaurants_search", { city: "milan", names: ["luini", "milan:luini", "dinner"] });
  expect(named.map(({ place }) => place?.id)).toEqual(["milan:luini", "milan:luini", undefined]);
});

test("an island is reached by its ferry", async () => {
  const { named } = await call("places_search", { city: "San Francisco", names: ["Alcatraz"], limit: 1 });
  expect(named[0].place.access).toMatchObject({ mode: "ferry" });
});

test("pages hold every sight once, the most renowned first", async () => {
  const first = await call("places_search", { city: "milan", limit: 20 });
  const rest = await call("places_search", { city: "milan", limit: 500, cursor: first.next_cursor });
  const all = await call("places_search", { city: "milan", limit: 500 });
  expect([...first.places, ...rest.places]).toEqual(all.places);
  expect(all.places.map(({ renown }) => renown)).toEqual(all.places.map(({ renown }) => renown).sort((a, b) => b - a));
});

test("a query keeps only what matches it", async () => {
  const { places } = await call("places_search", { city: "milan", query: "cemeteries" });
  expect(places.map(({ category }) => category)).toEqual(["cemetery"]);
});

test("an id from a search gives details, and any other says where ids come from", async () => {
  const { restaurants } = await call("restaurants_search", { city: "milan", diets: ["vegan"], limit: 1 });
  expect(restaurants[0].diets).toContain("vegan");
  expect(await call("place_details", { place_id: restaurants[0].id })).toMatchObject({
    kind: "restaurant",
    place: restaurants[0],
  });
  await expect(call("place_details", { place_id: "../milan:nothing" })).rejects.toThrow(/from a search/);
});

test("a point alone finds the restaurants around it, or none where there is no data", async () => {
  const location = { latitude: 41.8986, longitude: 12.4769 };
  const { restaurants, currency } = await call("restaurants_search", { location, limit: 1 });
  expect([distanceKm(location, restaurants[0].location) < 0.8, currency]).toEqual([true, "EUR"]);
  expect((await call("restaurants_search", { location: { latitude: 0, longitude: -30 } })).restaurants).toEqual([]);
});
