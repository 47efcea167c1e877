import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { loadPassages } from "../../../../functions/tools/catalog/catalog.ts";
import { PLACE_HANDLERS } from "../../../../functions/tools/catalog/place-handlers.ts";
import { toolContext } from "../../../../functions/tools/context.ts";
import { ARTICLE, CENTRE, listing, PAGES } from "../../../support/made-up-town.ts";
import { wikidataOf, wikivoyageOf } from "../../../support/place-services.ts";
import { namesOf, placeTools } from "../../../support/place-tools.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";

withoutPauses();

vi.setConfig({ testTimeout: 30_000, hookTimeout: 30_000 });
const server = await serviceServer();
afterAll(() => server.close());
afterEach(() => vi.useRealTimers());

const down = () => ({ status: 403 });
const overpassOf = (elements) => () => ({ body: { elements } });
let serial = 0;

/** Each has an id of its own, since catalogs are also kept in memory. */
async function town(answers = {}) {
  Object.assign(server.answers, { wikivoyage: wikivoyageOf(PAGES), overpass: down, wikidata: down }, answers);
  server.requests.length = 0;
  const city = `Quillon@47.200,5.${200 + serial++},FR`;
  const { call, context } = await placeTools({ online: true });
  return { city, call, context, search: () => call("places_search", { city, limit: 100 }) };
}

const named = (places, name) => places.find((place) => place.name === name);

describe("with Wikivoyage alone", () => {
  let [places, warnings, restaurants] = [[], [], []];
  beforeAll(async () => {
    const { city, call, search } = await town();
    ({ places, warnings } = await search());
    ({ restaurants } = await call("restaurants_search", { city }));
  });

  test("what the lead names and the text praises outranks what is listed first, under See or Do", () => {
    expect(places[0].name).toBe("Corvane");
    const rank = (name) => namesOf(places).indexOf(name);
    expect(rank("Cable car to the top of Gannet Peak")).toBeLessThan(rank("Bttic Museum"));
  });

  test("a visit's length follows its kind, its rank and what the text advises", () => {
    const minutes = (name) => named(places, name).estimated_visit_duration_minutes;
    expect(minutes("Corvane")).toBeGreaterThanOrEqual(150);
    expect(minutes("Httic Museum")).toBeLessThanOrEqual(45);
    expect(minutes("Bellwort Mill")).toBe(120);
  });

  test("a marker is a sight, and a festival or a class is not", () => {
    expect(namesOf(places)).toContain("Weir Gate");
    expect(namesOf(places).filter((name) => /Festival|class/.test(name))).toEqual([]);
  });

  test("a site's own article gives its position and its kind", () => {
    expect(named(places, "Wonderwick")).toMatchObject({ category: "amusement", location: { latitude: 47.25 } });
    expect(named(places, "Harrow Fell").estimated_visit_duration_minutes).toBeGreaterThanOrEqual(180);
  });

  test("a part is seen on its host's ticket", () => {
    expect(named(places, "Hall of Herons")).toMatchObject({ within: places[0].id, price: { amount: 0 } });
  });

  test("a price in a template or in the text is read, and one that is only spoken of is unknown", () => {
    const prices = ["Corvane", "Linden Park", "Alder Park", "Rowan Park"].map((name) => named(places, name).price);
    expect(prices.map((price) => price?.amount)).toEqual([14, 4, undefined, 0]);
  });

  test("the address and the local name come through", () => {
    expect(places[0]).toMatchObject({ address: "1 Rue Haute", local_name: "Корван" });
  });

  test("a leading sight with no position or no way there is named, unless it is seen with its host", () => {
    const messages = warnings.filter(({ code }) => code === "sight_not_placed").map(({ message }) => message);
    expect(messages).toEqual([expect.stringMatching(/^Tessel Museum/), expect.stringMatching(/^Otter Island.*boat/)]);
  });

  test("local cooking comes before foreign, and an ice cream is no meal", () => {
    expect(namesOf(restaurants)).toEqual(["Chez Odile", "El Sombrero"]);
  });
});

test("Wikidata places what has no position and lifts what is widely known, within three Wikimedia requests", async () => {
  const alone = named((await (await town()).search()).places, "Bellwort Mill");
  const { places } = await (await town({ wikidata: wikidataOf({ Q9: 90, Q7: 30 }, { Q7: CENTRE }) })).search();
  expect(named(places, "Tessel Museum").location).toEqual(CENTRE);
  expect(named(places, "Bellwort Mill").renown).toBeGreaterThan(alone.renown);
  expect([server.to("wikivoyage").length, server.to("wikidata").length]).toEqual([2, 1]);
});

test("the map places what has no position, and is asked by exact tags only", async () => {
  const tags = { name: "Musée Tessel", tourism: "museum", "addr:street": "Quai Bas", "addr:housenumber": "3" };
  const { search } = await town({ overpass: overpassOf([{ type: "node", id: 1, lat: 47.21, lon: 5.19, tags }]) });
  expect(named((await search()).places, "Tessel Museum")).toMatchObject({
    address: "3 Quai Bas",
    renown: expect.any(Number),
  });
  expect(new URLSearchParams(server.to("overpass")[0].body).get("data")).not.toContain("~");
});

test("a batch that Wikidata has answered is used when the next fails", async () => {
  const many = Array.from({ length: 60 }, (_, at) => listing("see", `Hall ${at}`, at, { wikidata: `Q${at + 100}` }));
  const wikidata = (request) => (server.to("wikidata").length === 1 ? wikidataOf()(request) : down());
  const { search } = await town({ wikivoyage: wikivoyageOf({ Quillon: `==See==\n${many.join("\n")}` }), wikidata });
  const { sources, warnings } = await search();
  expect(server.to("wikidata").map(({ url }) => url.searchParams.get("ids").split("|").length)).toEqual([50, 10]);
  expect(namesOf(sources)).toContain("Wikidata");
  expect(warnings).toContainEqual({ code: "source_unavailable", message: expect.stringContaining("Wikidata") });
});

test("a nearly empty article is said to be one", async () => {
  const pages = (text) => ({
    wikivoyage: wikivoyageOf({ Quillon: `{{geo|47.2|5.2}}\n==See==\n${text}` }),
    overpass: overpassOf([]),
  });
  const { warnings } = await (await town(pages(listing("see", "Old Mill", 1)))).search();
  expect(warnings).toEqual([{ code: "few_sights", message: expect.stringMatching(/nearly empty.*only 1 sight/) }]);
  await expect((await town(pages(""))).search()).rejects.toThrow(/nearly empty/);
});

test("a price in a currency that has no rate is unknown, and costs nothing else", async () => {
  const Quillon = ARTICLE.replace("{{EUR|14}}", "14 DEM");
  const { places } = await (await town({ wikivoyage: wikivoyageOf({ Quillon }) })).search();
  expect([places[0].price, places[0].unconfirmed]).toEqual([undefined, ["hours", "price"]]);
});

describe("a fetched town", () => {
  let fetched: Awaited<ReturnType<typeof town>>;
  beforeEach(async () => {
    fetched = await town();
    await fetched.search();
    server.requests.length = 0;
  });
  const later = (days) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + days * 86_400_000 });

  test("is listed and planned offline, with no request", async () => {
    const offline = toolContext({ online: false, table: fetched.context.table });
    const input = { city: "Quillon", names: [], interests: [], dates: [], limit: 1 };
    const { places, warnings } = await PLACE_HANDLERS.places_search(input, offline);
    expect([namesOf(places), warnings[0].message]).toEqual([["Corvane"], expect.stringContaining("was fetched while")]);
    expect(namesOf((await PLACE_HANDLERS.cities_list({}, offline)).cities)).toContain("Quillon");
    expect(server.requests).toEqual([]);
  });

  test("is completed once the source that was down is back", async () => {
    const tags = { name: "Lock Museum", tourism: "museum" };
    server.answers.overpass = overpassOf([{ type: "node", id: 1, lat: 47.19, lon: 5.19, tags }]);
    later(1);
    expect(namesOf((await fetched.search()).places)).toEqual(expect.arrayContaining(["Corvane", "Lock Museum"]));
  });

  test("stays whole when its renewal fails", async () => {
    server.answers.wikivoyage = down;
    later(40);
    expect((await fetched.search()).places[0].name).toBe("Corvane");
    expect(server.to("wikivoyage")).toHaveLength(1);
  });
});

test("a town's guide text needs only Wikivoyage, and a starter city's places need no service", async () => {
  const { city, call, context } = await town();
  const { passages } = await loadPassages((await call("city_resolve", { name: city })).city, context);
  expect(passages[0].text).toContain("river town");
  expect((await call("places_search", { city: "Milan" })).warnings).toEqual([]);
  expect(new Set(server.requests.map(({ service }) => service))).toEqual(new Set(["wikivoyage"]));
});

test("a name that a guide lacks is found on the map, then by its id too, and no other place stands in for it", async () => {
  const hit = { osm_type: "way", osm_id: 12, lat: "45.47", lon: "9.2", class: "tourism", type: "museum" };
  const details = { name: "Museo dei Bottoni", extratags: { opening_hours: "Tu-Su 10:00-18:00" }, namedetails: null };
  const { call } = await town({ nominatim: () => ({ body: [{ ...hit, ...details }] }) });
  const names = ["Duomo", "the Bottoni museum", "Sacred Canyon"];
  const found = await call("places_search", { city: "Milan", names, limit: 1 });
  expect(found.named.map(({ place }) => place?.id)).toEqual(["milan:duomo", "milan:way-12", undefined]);
  expect(namesOf(found.sources)).toContain("OpenStreetMap");
  expect((await call("place_details", { place_id: "milan:way-12" })).place.hours_rule).toBe("Tu-Su 10:00-18:00");
  expect(server.requests.map(({ url }) => url.pathname)).toEqual(["/search", "/search", "/lookup"]);
});
