import { afterEach, describe, expect, test, vi } from "vitest";
import { googleRoutes } from "../../../../functions/tools/providers/google-routes.ts";
import { osrm } from "../../../../functions/tools/providers/osrm.ts";
import { ROUTE_HANDLERS } from "../../../../functions/tools/routes/route-handlers.ts";
import { estimateTravel } from "../../../../shared/trip/travel-estimate.ts";
import { lacks, referenceJson } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

const { route_legs, route_matrix, route_estimate } = ROUTE_HANDLERS;
const FALLBACK = "route_estimation_failed_using_fallback";
const point = (index) => ({ latitude: 45 + index / 1000, longitude: 9 });
const leg = (from, to, mode = "walking") => ({ origin: point(from), destination: point(to), mode });

// On these maps a journey takes a minute for each step north and two for each step south, and point 99 is an island.
function seconds(from, to) {
  const [start, end] = [from, to].map((latitude) => Math.round((latitude - 45) * 1000));
  return end === 99 ? null : (end - start) * (end > start ? 60 : -120);
}
const MAPS = {
  osrm({ url }) {
    const points = url.pathname
      .split("/")
      .at(-1)
      .split(";")
      .map((pair) => Number(pair.split(",")[1]));
    if (points.length > 100) return { status: 400, body: { code: "TooBig" } };
    return { body: { code: "Ok", durations: points.map((from) => points.map((to) => seconds(from, to))) } };
  },
  google_routes({ body }) {
    const { origins, destinations } = JSON.parse(body);
    const latitude = ({ waypoint }) => waypoint.location.latLng.latitude;
    const elements = destinations.map((to, index) => {
      const time = seconds(latitude(origins[0]), latitude(to));
      const found =
        time === null ? { condition: "ROUTE_NOT_FOUND" } : { condition: "ROUTE_EXISTS", duration: `${time}s` };
      return { destinationIndex: index || undefined, status: {}, ...found };
    });
    return { body: elements.reverse() };
  },
};

async function online(answers = {}, options = {}) {
  return {
    server: await serviceServer({ ...MAPS, ...answers }),
    context: await freshContext({ online: true, ...options }),
  };
}

afterEach(() => vi.unstubAllEnvs());

describe.each([osrm, googleRoutes])("the router $service", (router) => {
  test("times legs in their order and direction, with null where there is no route", async () => {
    const { context } = await online();
    const timings = await router.time(
      { legs: [leg(0, 5), leg(5, 2), leg(0, 99), leg(0, 7)], mode: "walking" },
      context,
    );
    expect(timings.map((timing) => timing?.seconds ?? null)).toEqual([300, 360, null, 420]);
  });

  test.each([{ status: 400 }, { body: "<html>" }, { body: [{ error: { status: "RESOURCE_EXHAUSTED" } }] }])(
    "fails as an outside service on %j",
    async (reply) => {
      const { context } = await online({ [router.service]: () => reply });
      await expect(router.time({ legs: [leg(0, 5)], mode: "walking" }, context)).rejects.toMatchObject({
        code: "upstream",
      });
    },
  );
});

test("offline, a journey is an estimate, labelled as one, with no warning", async () => {
  expect(await route_estimate(leg(0, 20), await freshContext())).toMatchObject({
    estimated_travel_time_minutes: estimateTravel(point(0), point(20), "walking").minutes,
    source: "estimate",
    warnings: [],
  });
});

test("a day's walks cost OSRM one table, and the same day again none; transit stays an estimate", async () => {
  const { server, context } = await online();
  const legs = [leg(0, 4), leg(4, 9), leg(9, 30, "transit")];
  await route_legs({ legs }, context);
  const { routes, warnings, sources } = await route_legs({ legs }, context);
  expect(routes.map(({ source }) => source)).toEqual(["OSRM", "OSRM", "estimate"]);
  expect(server.requests.map(({ url }) => url.pathname)).toEqual([
    expect.stringContaining("/routed-foot/table/v1/foot/"),
  ]);
  expect([warnings.length, sources.length]).toEqual([0, 1]);
});

test("more points than one OSRM table holds are split", async () => {
  const legs = Array.from({ length: 60 }, (_, index) => leg(100 + 2 * index, 101 + 2 * index));
  const { routes } = await route_legs({ legs }, (await online()).context);
  expect(routes.map((route) => [route.source, route.estimated_travel_time_minutes])).toEqual(
    Array(60).fill(["OSRM", 1]),
  );
});

test("when Google is down OSRM serves, and the estimate where OSRM has no route", async () => {
  vi.stubEnv("GOOGLE_MAPS_API_KEY", "dummy");
  const { context } = await online({ google_routes: () => ({ status: 403 }) });
  const { routes, warnings } = await route_legs({ legs: [leg(0, 4), leg(0, 99)] }, context);
  expect(routes.map(({ source }) => source)).toEqual(["OSRM", "estimate"]);
  expect(warnings.map(({ code }) => code)).toEqual([FALLBACK, FALLBACK]);
});

test("Google is never cached, is billed one element a leg, and stops at the trip's cap", async () => {
  vi.stubEnv("GOOGLE_MAPS_API_KEY", "dummy");
  vi.stubEnv("TRIP_GOOGLE_ROUTE_ELEMENTS", "4");
  const { server, context } = await online({}, { tripId: "one" });
  const sources = [];
  for (const tripId of ["one", "one", "one", "two"]) {
    sources.push((await route_legs({ legs: [leg(0, 4), leg(4, 9)] }, { ...context, tripId })).routes[0]?.source);
  }
  expect(sources).toEqual(["Google Routes", "Google Routes", "OSRM", "Google Routes"]);
  expect(server.to("google_routes").map(({ body }) => JSON.parse(body).destinations.length)).toEqual(Array(6).fill(1));
});

test("transit beyond Google's timetables is asked for the same weekday and hour of the coming week", async () => {
  vi.stubEnv("GOOGLE_MAPS_API_KEY", "dummy");
  const { server, context } = await online();
  await route_estimate({ ...leg(0, 30, "transit"), departure_time: "2099-03-02T09:30:00Z" }, context);
  const asked = new Date(JSON.parse(server.requests[0]!.body).departureTime);
  expect([asked.getUTCDay(), asked.toISOString().slice(11, 16)]).toEqual([1, "09:30"]);
  expect(Math.floor((asked.getTime() - Date.now()) / (7 * 86_400_000))).toBe(0);
});

describe.skipIf(lacks("replies"))("OSRM's recorded replies", () => {
  const points = [0, 1, 2].map(point);

  test("a table with no distances gives a matrix by origin", async () => {
    const { context } = await online({ osrm: () => ({ body: referenceJson("replies/osrm/table-3x3.json") }) });
    const { routes } = await route_matrix({ origins: points, destinations: points, mode: "driving" }, context);
    expect(routes.map((row) => row.map((route) => route.estimated_travel_time_minutes))).toEqual([
      [0, 1, 1],
      [1, 0, 1],
      [1, 1, 0],
    ]);
    expect(routes[0]![1]).toMatchObject({ source: "OSRM", distance_km: 0.15 });
  });

  test("an invalid query falls back, and the warning says why", async () => {
    const body = referenceJson("replies/osrm/error-invalid-query.json");
    const { context } = await online({ osrm: () => ({ status: 400, body }) });
    expect(await route_estimate(leg(0, 4), context)).toMatchObject({
      source: "estimate",
      warnings: [{ code: FALLBACK, message: expect.stringContaining("malformed") }],
    });
  });
});
