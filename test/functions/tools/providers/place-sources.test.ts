import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { cityOfTown } from "../../../../functions/tools/catalog/cities/town.ts";
import { Listing } from "../../../../functions/tools/catalog/listings/listing.ts";
import { calendarsOf } from "../../../../functions/tools/hours/calendar.ts";
import { geocode } from "../../../../functions/tools/providers/geocoder.ts";
import { googlePlaces } from "../../../../functions/tools/providers/google-places.ts";
import { overpass } from "../../../../functions/tools/providers/overpass.ts";
import { wikivoyage } from "../../../../functions/tools/providers/wikivoyage/wikivoyage.ts";
import { articleAt } from "../../../support/made-up-town.ts";
import { googlePlace, recorded, wikivoyageOf } from "../../../support/place-services.ts";
import { lacks, referenceText } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

vi.setConfig({ testTimeout: 20_000 });
const town = (name, country_code, latitude, longitude) =>
  cityOfTown({ name, country_code, location: { latitude, longitude } }, "online");
const UJI = await town("Uji", "JP", 34.89, 135.803);
const MUSEUM = {
  type: "way",
  id: 1,
  center: { lat: 34.89, lon: 135.8 },
  tags: { name: "Tea Hall", tourism: "museum" },
};
const server = await serviceServer();
afterAll(() => server.close());

let context: Awaited<ReturnType<typeof freshContext>>;
beforeEach(async () => {
  vi.stubEnv("GOOGLE_MAPS_API_KEY", "dummy-key");
  context = await freshContext({ online: true });
  server.requests.length = 0;
});

describe.each([
  ["wikivoyage", wikivoyage, wikivoyageOf({ Uji: articleAt(UJI.location) }), wikivoyageOf({}), true],
  ["overpass", overpass, () => ({ body: { elements: [MUSEUM] } }), () => ({ body: { elements: [] } }), true],
  [
    "google_places",
    googlePlaces,
    () => ({ body: { places: [googlePlace("a", "Soba", UJI.location)] } }),
    () => ({ body: {} }),
    false,
  ],
])("the place source %s", (service, source, full, empty, mayKeep) => {
  test("gives valid listings with their source and date, and says who is asking", async () => {
    server.answers[service] = full;
    const { listings } = await source.find(UJI, context);
    expect(listings.length).toBeGreaterThan(0);
    for (const listing of listings) expect(Listing.parse(listing).date).toMatch(/^\d{4}-/);
    expect(server.requests[0].headers["user-agent"]).toMatch(/trip-?planner/i);
  });

  test("takes knowing nothing for an empty result", async () => {
    server.answers[service] = empty;
    expect(await source.find(UJI, context)).toMatchObject({ listings: [], passages: [] });
  });

  test(`fails by name, keeps no failure, and keeps a reply ${mayKeep ? "" : "never"}`, async () => {
    server.answers[service] = () => ({ status: 400, body: "<html>Bad request</html>" });
    await expect(source.find(UJI, context)).rejects.toMatchObject({ code: "upstream" });
    server.answers[service] = full;
    expect((await source.find(UJI, context)).listings).not.toEqual([]);
    const asked = server.requests.length;
    await source.find(UJI, context);
    expect(server.requests.length === asked).toBe(mayKeep);
  });
});

test.each([
  ["a disambiguation page", "'''Uji''' may be:\n* [[Uji (Kyoto)]]\n{{disamb}}"],
  ["a namesake's article", "{{geo|48.85|2.35}}\n==See==\n* {{see|name=Far|lat=48.85|long=2.35}}"],
])("past %s, the town's article is found by its position", async (_, other) => {
  server.answers.wikivoyage = wikivoyageOf({ Uji: other, "Uji (Kyoto)": articleAt(UJI.location) }, [
    "Kyoto/South",
    "Uji (Kyoto)",
  ]);
  expect((await wikivoyage.find(UJI, context)).passages[0].source).toBe("Wikivoyage: Uji (Kyoto)");
});

test("an error inside Wikivoyage's 200 is a failure", async () => {
  server.answers.wikivoyage = () => ({ body: { error: { code: "internal_api_error" } } });
  await expect(wikivoyage.find(UJI, context)).rejects.toThrow(/internal_api_error/);
});

test("Overpass's time-out inside a 200 is a failure", async () => {
  server.answers.overpass = () => ({ body: { elements: [], remark: "runtime error: too slow" } });
  await expect(overpass.find(UJI, context)).rejects.toThrow(/ran out of time/);
});

test("a village is found by its qualifier, or by the second geocoder when the first knows none", async () => {
  const village = (admin1, latitude) => ({ name: "Quillon", latitude, longitude: 5, country_code: "FR", admin1 });
  const hit = { name: "Tessel", lat: "47.5", lon: "5.5", addresstype: "village", address: { country_code: "fr" } };
  Object.assign(server.answers, {
    geocoding: ({ url }) => ({
      body: url.search.includes("Quillon") ? { results: [village("Jura", 46), village("Doubs", 47)] } : {},
    }),
    nominatim: () => ({ body: [hit] }),
  });
  expect(await geocode("Quillon, Doubs", context)).toMatchObject({ location: { latitude: 47 } });
  expect(await geocode("Tessel", context)).toMatchObject({ country_code: "FR", location: { latitude: 47.5 } });
});

describe.skipIf(lacks("replies"))("with recorded replies", () => {
  test.each([
    ["wikivoyage", wikivoyage, "wikivoyage/parse-uji.json"],
    ["overpass", overpass, "overpass/takayama-nodes.json"],
  ])("%s gives valid listings", async (service, source, file) => {
    server.answers[service] = recorded(file);
    expect(Listing.array().parse((await source.find(UJI, context)).listings)).not.toEqual([]);
  });

  test.each([
    ["a time-out inside a 200", recorded("overpass/timeout-remark.json")],
    ["a 504 page", recorded("overpass/busy-504-body.txt", 504)],
  ])("Overpass's %s is a failure, not an empty city", async (_, answer) => {
    server.answers.overpass = answer;
    await expect(overpass.find(UJI, context)).rejects.toThrow(/Overpass failed/);
  });

  test("Wikivoyage's districts are read, with nested templates, and its prose becomes passages", async () => {
    const district =
      "==See==\n* {{See | name=[[Old State House|State House]] | lat=42.3587 | long=-71.0575 | hours=Daily 9AM-5PM | price={{USD|15}} | content=Built {{convert|1|m}} high.}}";
    server.answers.wikivoyage = wikivoyageOf({
      Boston: referenceText("replies/wikivoyage/boston.wikitext.txt"),
      "Boston/Downtown": district,
    });
    const { listings, passages } = await wikivoyage.find(await town("Boston", "US", 42.358, -71.06), context);
    expect(listings.find(({ name }) => name === "State House").tags.opening_hours).toBe("Mo-Su 09:00-17:00");
    expect(passages.map(({ topic }) => topic)).toEqual(expect.arrayContaining(["safety", "getting_around"]));
    expect(passages.filter(({ text }) => /\{\{|\[\[|'''/.test(text))).toEqual([]);
  });

  test("a geocoder honours a qualifier, and names the other meanings when there is none", async () => {
    server.answers.geocoding = recorded("open-meteo/geocoding-paris.json");
    expect(await geocode("Paris, TX", context)).toMatchObject({ country_code: "US", other_meanings: [] });
    expect(await geocode("Paris", context)).toMatchObject({ country_code: "FR", other_meanings: ["Paris, Texas"] });
  });

  test("the second geocoder serves when the first is down, and no hit in both is no town", async () => {
    Object.assign(server.answers, {
      geocoding: () => ({ status: 400 }),
      nominatim: recorded("nominatim/search-salzburg.json"),
    });
    expect(await geocode("Salzburg", context)).toMatchObject({ name: "Salzburg", country_code: "AT" });
    Object.assign(server.answers, {
      geocoding: recorded("open-meteo/geocoding-empty.json"),
      nominatim: recorded("nominatim/search-empty.json"),
    });
    expect(await geocode("Xqzt", context)).toBeUndefined();
  });

  test.each(["search-future-opening", "search-text"])("Google's %s has no place that can be visited", async (file) => {
    server.answers.google_places = recorded(`google-places/${file}.json`);
    expect((await googlePlaces.find(UJI, context)).listings).toEqual([]);
  });
});

test("Google's pages are followed, and its periods become hours", async () => {
  const period = (day, hour, closeDay, closeHour) => ({
    open: { day, hour },
    close: { day: closeDay, hour: closeHour },
  });
  const regularOpeningHours = { periods: [period(6, 12, 6, 15), period(6, 19, 0, 1)] };
  const second = {
    places: [googlePlace("b", "Late", UJI.location, { regularOpeningHours, priceLevel: "PRICE_LEVEL_EXPENSIVE" })],
  };
  server.answers.google_places = ({ body }) => ({
    body: JSON.parse(body).pageToken ? second : { nextPageToken: "next" },
  });
  const [late] = (await googlePlaces.find(UJI, context)).listings;
  expect(late).toMatchObject({ source: "google", price_level: 3 });
  const [calendar] = (await calendarsOf([late.tags.opening_hours], ["2027-03-13", "2027-03-14"], UJI)).values();
  expect(calendar).toEqual({
    "2027-03-13": [
      [720, 900],
      [1140, 1500],
    ],
    "2027-03-14": [],
  });
  expect(server.requests[0].headers).toMatchObject({
    "x-goog-api-key": "dummy-key",
    "x-goog-fieldmask": expect.stringContaining("nextPageToken"),
  });
});
