import { describe, expect, test } from "vitest";
import { ROUTE_HANDLERS } from "../../../../functions/tools/routes/route-handlers.ts";
import { allLinks } from "../../../../functions/tools/routes/usual-links.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import { motisRide } from "../../../support/made-up-replies.ts";
import { lacks, referenceJson } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

const { journey_search, route_legs } = ROUTE_HANDLERS;
const offline = await freshContext();
const ways = async (from, to, more = {}) => (await journey_search({ from, to, ...more }, offline)).journeys;

describe("offline", () => {
  test("a usual link has its own terminals, time and check-in, in both directions", async () => {
    const { journeys, sources } = await journey_search({ from: "Paris", to: "London" }, offline);
    const ends = { from: { name: "Paris Gare du Nord" }, to: { name: "St Pancras International" } };
    expect(journeys[0]).toMatchObject({ ...ends, line: "Eurostar", minutes: 140, check_in_minutes: 75 });
    expect(sources[0].attribution).toMatch(/Model-compiled/);
    expect((await ways("London", "Paris"))[0]).toMatchObject({ from: ends.to, to: ends.from });
  });

  test.each([
    ["Berlin", "Prague", "train"],
    ["Munich", "Vienna", "train"],
    ["Tokyo", "Hiroshima", "train"],
    ["Paris", "Rome", "flight"],
    ["Lisbon", "Madrid", "flight"],
    ["Sydney", "Melbourne", "flight"],
    ["Naples", "Capri", "ferry"],
    ["Helsinki", "Tallinn", "ferry"],
    ["Cancún", "Tulum", "driving"],
    ["San Francisco", "Monterey, California", "driving"],
  ])("the usual way from %s to %s is by %s", async (from, to, mode) => {
    expect((await ways(from, to))[0].mode).toBe(mode);
  });

  test("two links join where the change lies on the way", async () => {
    expect((await ways("Florence", "Sorrento, Italy"))[0].line).toMatch(/to Naples, then Circumvesuviana/);
  });

  test("nobody drives or takes a train over the sea, and a summer ferry does not sail in winter", async () => {
    expect((await ways("London", "Dublin")).map(({ mode }) => mode)).toEqual(["flight"]);
    expect(await ways("Honolulu", "Seattle", { mode: "train" })).toEqual([]);
    const sailing = (departure_time) => ways("Venice", "Rovinj", { mode: "ferry", departure_time });
    expect(await sailing("2027-07-01T09:00:00+02:00")).toHaveLength(1);
    expect(await sailing("2027-01-20T09:00:00+01:00")).toEqual([]);
  });

  test("every link joins two known terminals at a speed that its vehicle can have", () => {
    const odd = allLinks().filter(({ mode, from, to, minutes }) => {
      const kmh = (distanceKm(from.terminal.location, to.terminal.location) / minutes) * 60;
      return kmh < 10 || kmh > (mode === "train" ? 240 : 65);
    });
    expect(odd).toEqual([]);
  });
});

describe("with a timetable", () => {
  const recorded = (name) => () => ({ body: referenceJson(`replies/motis/${name}.json`) });
  const toHamburg = { from: "Berlin", to: "Hamburg", departure_time: "2026-08-08T12:00:00+02:00" };
  const fromAirport = {
    origin: { latitude: 49.0041, longitude: 2.5711 },
    destination: { latitude: 48.8445, longitude: 2.3735 },
    mode: "transit",
    departure_time: "2024-11-06T17:30:00+01:00",
  };
  async function online(motis) {
    return { server: await serviceServer({ motis }), context: await freshContext({ online: true }) };
  }

  test.skipIf(lacks("replies"))("a journey names its line and keeps its departure, for one search", async () => {
    const { server, context } = await online(recorded("v6-plan-intercity-berlin-hamburg"));
    await journey_search(toHamburg, context);
    const { journeys, sources } = await journey_search(toHamburg, context);
    expect(journeys[0]).toMatchObject({ departure: "2026-08-08T12:12:00", minutes: 150, source: "Transitous" });
    expect(journeys[0].line).toContain("Train FLX10 from S+U Berlin Hauptbahnhof to Bergedorf");
    expect(sources.map(({ url }) => url)).toEqual(["https://transitous.org/sources/"]);
    expect(server.to("motis").map(({ url }) => Object.fromEntries(url.searchParams))).toMatchObject([
      { fromPlace: "52.52510,13.36940", time: "2026-08-08T10:00:00.000Z" },
    ]);
  });

  test.skipIf(lacks("replies"))(
    "a ride across town counts its wait, and one with no time of its own is not searched",
    async () => {
      const { server, context } = await online(recorded("v1-plan-urban-paris"));
      const { routes } = await route_legs(
        { legs: [fromAirport, { ...fromAirport, departure_time: undefined }] },
        context,
      );
      expect(routes).toMatchObject([
        { estimated_travel_time_minutes: 59, departure: "2024-11-06T17:36:00" },
        { source: "estimate" },
      ]);
      expect(routes[0].line).toMatch(
        /^Train B from Aéroport CDG .* then Train A from Châtelet Les Halles to Gare de Lyon$/,
      );
      expect(server.to("motis")).toHaveLength(1);
    },
  );

  test("a train's minutes are those of the ride, and a tram's count from the time that was asked", async () => {
    const { context } = await online(({ url }) => ({
      body: url.searchParams.has("transitModes")
        ? motisRide(url, "HIGHSPEED_RAIL", "X 9", 110)
        : motisRide(url, "TRAM", "4", 40),
    }));
    expect((await journey_search(toHamburg, context)).journeys[0]).toMatchObject({
      line: "Train X 9 from First Stop to Last Stop",
      departure: "2026-08-08T12:05:00",
      minutes: 110,
    });
    expect((await route_legs({ legs: [fromAirport] }, context)).routes).toMatchObject([
      { line: "Tram 4 from First Stop to Last Stop", estimated_travel_time_minutes: 45 },
    ]);
  });

  test.skipIf(lacks("replies")).each([
    ["no ride", "v1-plan-no-transit-walk-only"],
    ["rides of another day", "v1-plan-urban-paris"],
  ])("a recording with %s is no connection", async (_, name) => {
    const { journeys, warnings } = await journey_search(toHamburg, (await online(recorded(name))).context);
    expect([journeys[0].source, warnings]).toMatchObject(["usual links", [{ code: "no_connection_found" }]]);
  });

  const beyond = { status: 400, body: { error: "query time is outside of loaded timetable window" } };
  test.each([
    ["no ride", () => ({ body: { itineraries: [], direct: [] } }), "no_connection_found"],
    ["a date beyond it", () => beyond, "beyond_timetable"],
    ["a refusal", () => ({ status: 403 }), "timetable_unavailable"],
    ["a broken reply", () => ({ body: "<html>" }), "timetable_unavailable"],
  ])("after %s the usual link serves, with a warning", async (_, motis, code) => {
    const { journeys, warnings } = await journey_search(toHamburg, (await online(motis)).context);
    expect(journeys[0]).toMatchObject({ line: "ICE", departure: null, source: "usual links" });
    expect(warnings.map((warning) => warning.code)).toEqual([code]);
  });

  test("beyond the timetable, a day's rides cost one search", async () => {
    const { server, context } = await online(() => beyond);
    const legs = [fromAirport, { ...fromAirport, departure_time: "2024-11-06T20:00:00+01:00" }];
    expect((await route_legs({ legs }, context)).routes.map(({ source }) => source)).toEqual(["estimate", "estimate"]);
    expect(server.to("motis")).toHaveLength(1);
  });
});
