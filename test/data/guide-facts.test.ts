import { expect, test } from "vitest";
import { PLACE_HANDLERS } from "../../functions/tools/catalog/place-handlers.ts";
import { guideCities, guideOf } from "../../functions/tools/guides/guides.ts";
import { hotelsSearch } from "../../functions/tools/travel/hotels.ts";
import { PLACE_TOOLS } from "../../shared/tools/place-tools.ts";
import { freshContext } from "../support/tool-context.ts";

const context = await freshContext();

async function find(city, name, dates = []) {
  const input = PLACE_TOOLS.places_search.input.parse({ city, names: [name], dates, limit: 1 });
  return (await PLACE_HANDLERS.places_search(input, context)).named[0].place;
}

test.each([
  [["2027-01-12"], 25],
  [["2027-07-13"], 35],
  [["2027-03-31", "2027-04-01"], 35],
])("a sight with seasons costs, on %j, the dearest of their prices", async (dates, amount) => {
  expect(await find("Paris", "Versailles", dates)).toMatchObject({ price: { amount }, estimated_cost: amount });
});

test("a dated closure shuts a sight on its dates alone, and gives its reason", async () => {
  const { calendar, closures } = await find("Venice", "Ca' d'Oro", ["2027-03-10", "2027-06-09"]);
  expect(calendar).toEqual({ "2027-03-10": [], "2027-06-09": [[600, 1140]] });
  expect(closures[0].reason).toMatch(/restoration/);
});

test.each([
  ["New York", "Broadway show", "broadway-theater-district"],
  ["London", "West End show", "west-end-show"],
  ["Lisbon", "fado", "tasca-do-chico"],
  ["Madrid", "flamenco", "corral-de-la-moreria"],
  ["Vienna", "opera", "opera-performance"],
  ["Paris", "jazz", "caveau-huchette"],
  ["Berlin", "club", "tresor"],
  ["Honolulu", "luau", "waikiki-starlight-luau"],
])("in %s, '%s' finds an evening that is planned on request", async (city, name, id) => {
  expect(await find(city, name)).toMatchObject({ id: expect.stringContaining(id), on_request: true });
});

test.each([
  ["Vienna", "Vienna State Opera", "vienna-state-opera"],
  ["Sydney", "Opera House", "sydney-opera-house"],
  ["Milan", "La Scala", "la-scala"],
  ["Venice", "La Fenice", "fenice"],
  ["Paris", "Moulin Rouge", "moulin-rouge"],
  ["Rome", "Kolosseum", "colosseum"],
])("in %s, '%s' is the sight itself", async (city, name, id) => {
  expect((await find(city, name)).id.split(":")[1]).toBe(id);
});

test.each(["the Meurice", "paris:meurice"])("a hotel is found as %s, with its district", async (name) => {
  const { hotels } = await hotelsSearch({ city: "Paris", name, limit: 1 }, context);
  expect(hotels).toMatchObject([{ id: "paris:meurice", district: "Louvre and Tuileries" }]);
});

test("every guide has districts, local cuisines that its restaurants serve, and three places for breakfast", () => {
  const lacking = guideCities().filter(({ id, districts, cuisines }) => {
    const { restaurants } = guideOf(id).body();
    const local = restaurants.filter((each) => !each.light && each.cuisines.some((kind) => cuisines.includes(kind)));
    const breakfasts = restaurants.filter(({ meals }) => meals?.includes("breakfast"));
    return districts.length === 0 || local.length < 5 || breakfasts.length < 3;
  });
  expect(lacking.map(({ id }) => id)).toEqual([]);
});
