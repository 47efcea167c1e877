import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { sentenceOf } from "../../functions/api/one-call/form.ts";
import { startTestLaptop, type TestLaptop, TODAY } from "../support/laptop.ts";
import { readRequest } from "../support/read-request.ts";
import { GATEWAY, gate, gatewayFetch } from "./wire.ts";

const { hold, intercept } = gate();
let onInvoke = () => {};
let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop({
    intercept: (name, event, proceed) => {
      if (name === "budget") onInvoke();
      return intercept(name, event, proceed);
    },
  });
});
afterAll(() => laptop.close());

const post = async (path: string, body: object) => JSON.parse(await (await laptop.post(path, body)).text());

test("/plan gives the weather and a recommendation, and still answers when a specialist fails", async () => {
  expect(await post("/plan", { destination: "Paris" })).toMatchObject({
    destination: "Paris",
    weather: { response: expect.stringMatching(/°C.*normals/) },
    recommendation: expect.stringContaining("Paris"),
    partial: false,
    errors: [],
  });
  expect(await post("/plan", { destination: "Paris", fault: { weather: { type: "error" } } })).toMatchObject({
    weather: null,
    recommendation: expect.stringContaining("Paris"),
    partial: true,
    errors: [{ agent: "weather" }],
  });
});

test("/plan-trip gives Markdown, and the steps that made it", async () => {
  const form = { destination: "Paris, France", duration: "2 days", budget: "2000", interests: "art, food" };
  const { result, tool_calls } = await post("/plan-trip", form);
  expect(result).toMatch(/^# 2 days in Paris/);
  expect(tool_calls).toContainEqual(expect.objectContaining({ agent: "day-scheduler", args: { day: 2 } }));
});

test.each([
  [
    { duration: "5 days", budget: "2000", interests: "art, food" },
    { days: 5, budget: { amount: 2000 }, interests: ["art", "food"] },
  ],
  [
    { duration: "5", budget: "$2,000" },
    { days: 5, budget: { amount: 2000, currency: "USD" } },
  ],
  [
    { duration: 4, budget: 900 },
    { days: 4, budget: { amount: 900, currency: null } },
  ],
  [
    { duration: "a week", budget: "€150 a day" },
    { days: 7, budget: { amount: 150, currency: "EUR", per: "day" } },
  ],
  [
    { duration: "3 Nights", budget: "luxury", interests: "Art; Food" },
    { days: 4, spending: "luxury", interests: ["art", "food"] },
  ],
  [
    { duration: "", budget: "", interests: "" },
    { days: null, budget: null, interests: [] },
  ],
])("a form filled in as %j is read as it was meant", async (fields, stated) => {
  const read = await readRequest(sentenceOf({ destination: "Paris, France", ...fields }), TODAY);
  expect(read).toMatchObject({ ...stated, destinations: [expect.stringMatching(/^Paris/)] });
});

test("/api/trip suggests destinations when none is named, and describes the one that is", async () => {
  const open = await post("/api/trip", { request: "3 days somewhere warm in February from London, budget £1500" });
  expect(open.destinations.length).toBeGreaterThan(1);
  expect(open.destinations[0].estimated_total.currency).toBe("GBP");
  expect(await post("/api/trip", { request: "2 days in Rome from London" })).toMatchObject({
    destinations: [{ destination: "Rome" }],
    flights: { offers: [{ fare: "estimate" }] },
    accommodation: [{ city: "Rome", nights: 1 }],
  });
});

test("a trip that fails gives its own status", async () => {
  expect(await post("/plan", { destination: "Xqzzyville" })).toMatchObject({
    status: 422,
    code: "unknown_destination",
  });
  expect(await post("/plan-trip", { destination: "Xqzzyville" })).toMatchObject({ code: "unknown_destination" });
  expect(await post("/plan-trip", { destination: " " })).toMatchObject({
    status: 400,
    errors: [{ field: "destination" }],
  });
});

test("a call that would outlast the gateway answers with the trip's address", async () => {
  const open = hold("budget");
  onInvoke = () => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25_000 });
  const headers = { "content-type": "application/json" };
  const reply = await gatewayFetch(`${GATEWAY}/plan`, { method: "POST", headers, body: '{"destination": "Rome"}' });
  vi.useRealTimers();
  const { trip_id, url } = JSON.parse(await reply.text());
  await laptop.post(`/trips/${trip_id}/cancel`);
  open();
  expect([reply.status, reply.headers.get("location"), url]).toEqual([202, url, `${GATEWAY}/trips/${trip_id}`]);
});
