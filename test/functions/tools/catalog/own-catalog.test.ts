import { describe, expect, test } from "vitest";
import { withOwnPlaces } from "../../../../functions/tools/catalog/own/own-catalog.ts";
import { emptyCatalog } from "../../../../functions/tools/catalog/venues.ts";
import { guideOf } from "../../../../functions/tools/guides/guides.ts";
import { readLocalFiles } from "../../../../local/read-files.ts";
import { mapped, namesOf, placeTools } from "../../../support/place-tools.ts";
import { lacks, referencePath } from "../../../support/reference-data.ts";

const MUSEUM = { tourism: "museum" };
const GHENT = [51.05, 3.72];

async function search(city, places, args = {}) {
  return (await placeTools({ places })).call("places_search", { city, limit: 500, ...args });
}

test("a short list leads the first page, whether its rows have positions or only names", async () => {
  const list = [
    "armani silos",
    { name: "Aunt's garden", latitude: 45.47, longitude: 9.2, hours: "Sa 2-5pm", price: 4, minutes: 20 },
  ];
  const { places } = await search("Milan", list, { limit: 3, dates: ["2027-03-13"] });
  expect(places).toMatchObject([
    {
      name: "Aunt's garden",
      wish: true,
      price: { amount: 4, currency: "EUR" },
      calendar: { "2027-03-13": [[840, 1020]] },
    },
    { id: "milan:armani-silos", wish: true },
    { renown: 10 },
  ]);
});

test("a bare pin on a known restaurant is a wish for a meal, not a sight", async () => {
  const { call } = await placeTools({ places: [{ name: "Luini", latitude: 45.4658, longitude: 9.1917 }] });
  expect((await call("restaurants_search", { city: "Milan" })).restaurants[0]).toMatchObject({
    id: "milan:luini",
    wish: true,
  });
  expect(namesOf((await call("places_search", { city: "Milan" })).places)).not.toContain("Luini");
});

test("rows that cannot be used are reported by row", async () => {
  const { warnings } = await search("Milan", [
    { name: "Nowhere Hall", origin: "saved.csv, row 3" },
    { name: "Swapped", latitude: 9.19, longitude: 45.46, origin: "saved.csv, row 4" },
    { name: "Vague", latitude: 45.46, longitude: 9.19, hours: "mornings", origin: "saved.csv, row 5" },
  ]);
  expect(warnings.map(({ code, message }) => `${code} ${/row \d/.exec(message)}`)).toEqual([
    "own_place_not_found row 3",
    "own_place_too_far row 4",
    "own_place_unread row 5",
  ]);
});

test("a place that the guide has stays one record, which takes only the facts that it lacked", async () => {
  const tags = { amenity: "place_of_worship", religion: "christian", opening_hours: "Tu-Su 10:00-11:00" };
  const plain = await search("Milan", undefined);
  const { places } = await search("Milan", [
    mapped("Duomo di Milano", tags, 0, [45.4641, 9.1919]),
    mapped("Chiesa di Santa Maria presso San Satiro", tags, 0, [45.4628, 9.1877]),
  ]);
  const byId = (all, id) => all.find((place) => place.id === `milan:${id}`);
  expect(places).toHaveLength(plain.places.length);
  expect(byId(places, "duomo").hours_rule).toBe(byId(plain.places, "duomo").hours_rule);
  expect(byId(places, "san-satiro").hours_rule).toBe(byId(plain.places, "san-satiro").hours_rule ?? tags.opening_hours);
});

test("an imported place on an island takes the guide's ferry", async () => {
  const { named } = await search("Venice", [mapped("Bead Workshop", MUSEUM, 0, [45.4575, 12.3535])], {
    names: ["Bead Workshop"],
  });
  expect(named[0].place.access.mode).toBe("ferry");
});

test("what is closed for good, or 65 km from the rest of its town, is dropped", async () => {
  const { places } = await search("Ghent", [
    mapped("Open", MUSEUM, 0, GHENT),
    mapped("Also open", MUSEUM, 5, GHENT),
    mapped("Disused", { "disused:tourism": "museum", historic: "yes" }, 10, GHENT),
    mapped("Shut", { ...MUSEUM, opening_hours: "closed" }, 15, GHENT),
    mapped("Astray", MUSEUM, 650, GHENT),
  ]);
  expect(namesOf(places)).toEqual(["Open", "Also open"]);
  expect(places[0]).toMatchObject({ unconfirmed: ["hours", "price"], opening_hours: [] });
  expect([places[0].price, places[0].estimated_cost > 0]).toEqual([undefined, true]);
});

test("a town that only the file identifies is where its places are", async () => {
  const { call } = await placeTools({ places: [mapped("Folk Museum", MUSEUM, 0, [36.257, 136.906])] });
  const { city, assumptions } = await call("city_resolve", { name: "Ogimachi Hamlet" });
  expect(city).toMatchObject({ name: "Ogimachi Hamlet", time_zone: "Asia/Tokyo", currency: "JPY", data: "own_places" });
  expect(assumptions[0]).toMatch(/where your places are/);
  expect(namesOf((await call("places_search", { city: city.id })).places)).toEqual(["Folk Museum"]);
  await expect(call("city_resolve", { name: "Ghent" })).rejects.toThrow(/none of your own places lies near it/);
});

describe.skipIf(lacks("osm"))("an extract with no guide", () => {
  test.each([
    ["tokyo", ["Shibuya Crossing", "Tokyo Skytree", "Shinjuku Gyoen National Garden"]],
    ["rome", ["Palatine Hill", "Galleria Borghese"]],
    ["milan", ["Milan Cathedral", "Sforza Castle"]],
    ["london", ["Westminster Abbey", "Tower of London", "London Eye"]],
  ])(
    "leads with the renowned sights of %s, and with no plaque, engine, animal or chain",
    async (id, renowned) => {
      const { places } = await readLocalFiles({ places: [referencePath(`osm/${id}.json`)] });
      const leading = withOwnPlaces(emptyCatalog(), [], places, {
        ...guideOf(id).city,
        data: "own_places",
      }).sights.slice(0, 20);
      expect(namesOf(leading)).toEqual(expect.arrayContaining(renowned));
      const tags = leading.map((sight) => places.find(({ osm }) => sight.id === `${id}:${osm.id}`).osm.tags);
      expect(
        tags.filter(
          (each) =>
            each.brand || each.attraction === "animal" || each.memorial === "plaque" || each.historic === "locomotive",
        ),
      ).toEqual([]);
    },
    20_000,
  );
});
