import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { PLACE_HANDLERS } from "../../../../functions/tools/catalog/place-handlers.ts";
import { downloadCity } from "../../../../functions/tools/catalog/sources/download-city.ts";
import { harvestOpen } from "../../../../functions/tools/catalog/sources/harvest.ts";
import { PLACE_PROBES } from "../../../../functions/tools/catalog/sources/probes.ts";
import { toolContext } from "../../../../functions/tools/context.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import { articleAt } from "../../../support/made-up-town.ts";
import { googlePlace, recorded, ujiArticle, wikidataOf, wikivoyageOf } from "../../../support/place-services.ts";
import { placeTools } from "../../../support/place-tools.ts";
import { lacks } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";

withoutPauses();

vi.setConfig({ testTimeout: 30_000 });
const server = await serviceServer();
afterAll(() => server.close());
afterEach(() => vi.unstubAllEnvs());

const CENTRE = { latitude: 34.89, longitude: 135.803 };
const TEMPLE = {
  type: "way",
  id: 1,
  center: { lat: 34.8894, lon: 135.8077 },
  tags: { name: "平等院", wikidata: "Q61094", tourism: "attraction", wheelchair: "yes" },
};
const outages = (warnings) => warnings.filter(({ code }) => code === "source_unavailable");
const down = () => ({ status: 403 });

describe("online", () => {
  let [call, context, city, serial] = [undefined, undefined, "", 0];
  beforeEach(async () => {
    ({ call, context } = await placeTools({ online: true }));
    // Each test has a town of its own, since catalogs are also kept in memory.
    city = `Uji@34.890,135.${803 + serial++},JP`;
    server.requests.length = 0;
    Object.assign(server.answers, {
      wikivoyage: wikivoyageOf({ Uji: articleAt(CENTRE) }),
      overpass: () => ({ body: { elements: [TEMPLE] } }),
      wikidata: wikidataOf({ Q61094: 40 }),
    });
  });

  test.skipIf(lacks("replies"))(
    "the sources make one record of each place, ranked by Wikidata, without the listing that lies 65 km off",
    async () => {
      server.answers.wikivoyage = wikivoyageOf({ Uji: ujiArticle() });
      const { places, sources, warnings } = await call("places_search", { city, limit: 100 });
      expect(places.filter(({ name, aliases }) => [name, ...aliases].includes("平等院"))).toEqual([places[0]]);
      expect(places[0]).toMatchObject({
        wheelchair: "yes",
        provenance: { hours: { source: "Wikivoyage" } },
      });
      expect(places[0].renown).toBeGreaterThan(8);
      expect(places.map(({ price }) => price)).toContainEqual({ amount: 500, currency: "JPY" });
      expect(Math.max(...places.map(({ location }) => distanceKm(location, CENTRE)))).toBeLessThan(12);
      expect([sources.map(({ name }) => name), outages(warnings)]).toEqual([
        ["Wikivoyage", "OpenStreetMap", "Wikidata"],
        [],
      ]);
    },
  );

  test.each(["wikivoyage", "overpass", "wikidata"])(
    "with %s down the others serve, and a warning says so",
    async (service) => {
      server.answers[service] = down;
      const { places, warnings } = await call("places_search", { city });
      expect(places).not.toEqual([]);
      expect(outages(warnings)).toEqual([
        { code: "source_unavailable", message: expect.stringMatching(new RegExp(service, "i")) },
      ]);
    },
  );

  test("with every source down a guide still serves, and a city without one fails as upstream", async () => {
    Object.assign(server.answers, { wikivoyage: down, overpass: down });
    expect((await call("places_search", { city: "Porto" })).warnings).toEqual([]);
    expect(server.requests).toEqual([]);
    await expect(call("places_search", { city })).rejects.toMatchObject({ code: "upstream" });
  });

  test("ten Lambdas at once fetch a city once", async () => {
    const resolved = (await call("city_resolve", { name: city })).city;
    await Promise.all(
      Array.from({ length: 10 }, () => harvestOpen(resolved, toolContext({ online: true, table: context.table }))),
    );
    expect(server.requests.map(({ service }) => service).sort()).toEqual([
      "overpass",
      "wikidata",
      "wikivoyage",
      "wikivoyage",
    ]);
  });

  test.skipIf(lacks("replies"))("a town that only the geocoder knows has its zone and currency", async () => {
    server.answers.geocoding = recorded("open-meteo/geocoding-berlin.json");
    expect((await call("city_resolve", { name: "Spree-Athen" })).city).toMatchObject({
      time_zone: "Europe/Berlin",
      currency: "EUR",
    });
  });

  test("Google is asked only when it is turned on, and never for a download", async () => {
    const soba = googlePlace("ChIJ0123456789abcdefghij", "Soba House", CENTRE);
    server.answers.google_places = ({ method }) => ({ body: method === "GET" ? soba : { places: [soba] } });
    vi.stubEnv("GOOGLE_MAPS_API_KEY", "dummy-key");
    await call("restaurants_search", { city: city.replace("34.890", "34.891") });
    expect(server.to("google_places")).toEqual([]);

    vi.stubEnv("TRIP_GOOGLE_PLACES", "true");
    const found = (await call("restaurants_search", { city })).restaurants.find(({ source }) => source === "google");
    expect((await call("place_details", { place_id: found.id })).place.name).toBe("Soba House");
    expect(JSON.stringify(await downloadCity(city, context))).not.toContain("Soba House");
  });

  test("a downloaded city is listed and planned offline, and a failed download leaves it whole", async () => {
    const { catalog } = await downloadCity("Uji", context);
    server.requests.length = 0;
    const offline = toolContext({ online: false, table: context.table });
    expect((await PLACE_HANDLERS.cities_list({ region: "Japan" }, offline)).cities.at(-1)).toMatchObject({
      name: "Uji",
      data: "download",
    });
    const search = () =>
      PLACE_HANDLERS.places_search({ city: "uji, japan", names: [], interests: [], dates: [], limit: 500 }, offline);
    expect((await search()).places).toHaveLength(catalog.sights.length);
    expect(server.requests).toEqual([]);

    server.answers.wikivoyage = down;
    await expect(downloadCity("Uji", toolContext({ ...context, afresh: true }))).rejects.toThrow(/unchanged/);
    expect((await search()).places).toHaveLength(catalog.sights.length);
  });

  test("a probe passes on a real answer, and fails on an empty one", async () => {
    const probe = PLACE_PROBES.find(({ service }) => service === "wikivoyage");
    await probe.run(context);
    server.answers.wikivoyage = wikivoyageOf({});
    await expect(probe.run(toolContext({ ...context, afresh: true }))).rejects.toThrow(/found nothing/);
  });
});
