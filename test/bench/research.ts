// With every outside service a second away, Research should take as long as its slowest lane and no longer.
// Also the cost of one tool call, of which a plan makes some twenty.
import { setTimeout as sleep } from "node:timers/promises";
import { SERVICES } from "../../functions/tools/http/services.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { serviceServer } from "../support/service-server.ts";
import { median, report, secondsOf } from "./measure.ts";

const LANES = [["RecommendPlaces"], ["Logistics"], ["Weather", "Events", "Guide"]];
const REPLIES = {
  open_meteo: { daily: { time: ["2027-01-14"], temperature_2m_max: [8], temperature_2m_min: [2] } },
  duffel: (method) => ({ data: method === "POST" ? { id: "request" } : [] }),
  liteapi: { data: [] },
  ticketmaster: { page: { totalPages: 0 } },
  overpass: { elements: [] },
};

function afterASecond(service) {
  return async ({ method }) => {
    await sleep(1000);
    const reply = REPLIES[service];
    return reply ? { body: typeof reply === "function" ? reply(method) : reply } : { status: 404 };
  };
}

const server = await serviceServer(Object.fromEntries(Object.keys(SERVICES).map((name) => [name, afterASecond(name)])));
const spans = new Map<string, { start: number; end: number }>();
const laptop = await startTestLaptop({
  online: true,
  env: { DUFFEL_API_KEY: "dummy", LITEAPI_API_KEY: "dummy", TICKETMASTER_API_KEY: "dummy" },
  async intercept(_name, event, proceed) {
    const start = performance.now();
    return proceed().finally(() => spans.set((event as { step: string }).step, { start, end: performance.now() }));
  },
});

// The first trip loads the code. The second is to another city, so that nothing is cached.
for (const city of ["Rome", "Milan"]) {
  const request = { destinations: [city], origin: "JFK", start_date: "2027-01-14", days: 2 };
  const trip = await laptop.plan(undefined, { request });
  if (trip.status !== "succeeded" || trip.plan?.partial)
    throw new Error(JSON.stringify(trip.error ?? trip.plan?.errors));
}
const seconds = LANES.map((steps) => (spans.get(steps.at(-1))!.end - spans.get(steps[0])!.start) / 1000);
const research = (spans.get("Budget")!.start - spans.get("Understand")!.end) / 1000;
for (const [index, steps] of LANES.entries()) report(steps.join(", "), seconds[index]!, "s");
report("Research", research, "s");
report("Research over its slowest lane", (research / Math.max(...seconds) - 1) * 100, "%", 15);

const point = { latitude: 45.46, longitude: 9.19 };
const calls = [];
for (let run = 0; run < 300; run++) {
  calls.push(await secondsOf(() => laptop.tools.call("route_estimate", { origin: point, destination: point })));
}
report("One tool call that asks no service, median", median(calls) * 1000, "ms");
await laptop.close();
server.close();
