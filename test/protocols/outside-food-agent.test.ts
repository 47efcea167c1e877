import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { listen, shutDown } from "../../local/runtime/loopback.ts";
import { DayResult, MealRequest } from "../../shared/trip/day.ts";
import { startTestLaptop, type TestLaptop } from "../support/laptop.ts";
import { COLOSSEUM_DAY } from "./wire.ts";

const NEAR = { latitude: 41.891, longitude: 12.493 };
const NONNA = { id: "nonna", name: "Da Nonna", location: NEAR };
const ZIO = { id: "zio", name: "Da Zio", location: NEAR };

const completed = (part: object) => ({
  kind: "task",
  id: "1",
  contextId: "1",
  status: { state: "completed" },
  artifacts: [{ artifactId: "1", parts: [part] }],
});
const offering = (...restaurants: unknown[]) => completed({ kind: "data", data: { restaurants } });

let answer: (method: string) => object | undefined;
let asked: unknown[] = [];

/** An agent of version 0.3 with no card. It fails when it has no answer. */
const agent = createServer(async (request, response) => {
  if (request.method !== "POST") return response.writeHead(404).end();
  const { id, method, params } = JSON.parse(JSON.stringify(await json(request)));
  if (params.message) asked.push(params.message.parts[0].data);
  const result = answer(method);
  response.writeHead(result ? 200 : 500, { "content-type": "application/json" });
  return response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
});

let laptop: TestLaptop;
let agentUrl: string;
beforeAll(async () => {
  agentUrl = await listen(agent);
  laptop = await startTestLaptop({ env: { FOOD_AGENT_URL: agentUrl } });
});
afterEach(() => {
  asked = [];
  vi.unstubAllEnvs();
});
afterAll(async () => {
  shutDown(agent);
  await laptop.close();
});

async function day(request = COLOSSEUM_DAY) {
  const { day_schedule, warnings } = DayResult.parse(await laptop.ask("day-scheduler", request));
  const meals = day_schedule.events.filter((event) => event.event_type === "meal");
  return { warnings, meals, names: meals.map(({ restaurant }) => restaurant?.name).sort() };
}

test("the outside agent is sent Meal requests, and its restaurants serve though they lack most fields", async () => {
  answer = () => offering(NONNA, ZIO);
  expect(await day()).toMatchObject({ names: ["Da Nonna", "Da Zio"], warnings: [] });
  expect(asked.map((request) => MealRequest.parse(request).meal_slot).sort()).toEqual(["dinner", "lunch"]);
});

test("an answer may come later, and as JSON in a text part", async () => {
  const done = completed({ kind: "text", text: JSON.stringify({ restaurants: [NONNA, ZIO] }) });
  answer = (method) => (method === "tasks/get" ? done : { ...done, status: { state: "working" }, artifacts: [] });
  expect((await day()).names).toEqual(["Da Nonna", "Da Zio"]);
});

test("an agent with a card is called where its card says", async () => {
  vi.stubEnv("FOOD_AGENT_URL", `${laptop.url}/agents/food-recommender`);
  const { meals, warnings } = await day();
  expect(meals.map(({ restaurant }) => restaurant?.source)).toEqual(["food agent", "food agent"]);
  expect(warnings).toEqual([]);
});

test("what an outside restaurant says of itself is taken only where it is sound", async () => {
  const odd = {
    ...NONNA,
    id: "colosseum",
    name: "Da\nNonna",
    website: "javascript:void 0",
    rating: "good",
    wish: true,
  };
  answer = () => offering(null, { name: "Nowhere" }, { ...ZIO, location: { latitude: 48.85, longitude: 2.35 } }, odd);
  const served = (await day()).meals.flatMap(({ restaurant }) =>
    restaurant?.source === "food agent" ? [restaurant] : [],
  );
  expect(served).toMatchObject([{ name: "Da Nonna", rating: null, unconfirmed: ["hours", "price"] }]);
  expect([served[0]?.website, served[0]?.wish]).toEqual([undefined, undefined]);
});

test.each([
  ["fails", undefined, "food_agent_unavailable"],
  ["answers in prose", completed({ kind: "text", text: "Try Mario's!" }), "food_agent_unavailable"],
  ["finds none", offering(), "food_agent_found_none"],
])("when it %s, the built-in recommender serves, with a warning", async (_, result, warning) => {
  answer = () => result;
  const { meals, warnings } = await day();
  expect(meals.map(({ synthetic }) => synthetic)).toEqual([false, false]);
  expect(warnings).toEqual([warning]);
});

test("when it fails where the planner knows no restaurant, the meals are synthetic", async () => {
  answer = () => undefined;
  const places = COLOSSEUM_DAY.places.map((place) => ({ ...place, location: { latitude: -54.8, longitude: -68.3 } }));
  const { meals, warnings } = await day({ ...COLOSSEUM_DAY, places });
  expect(meals.map(({ synthetic }) => synthetic)).toEqual([true, true]);
  expect(warnings).toContain("agent4_unavailable_using_synthetic_meal");
});

test("an agent that names the same restaurants every day does not get them into a plan twice", async () => {
  const location = { latitude: 41.8986, longitude: 12.4769 };
  answer = () => offering({ ...NONNA, location }, { ...ZIO, location });
  const { plan } = await laptop.plan("2 days in Rome");
  const names = plan?.days.flatMap(({ events }) =>
    events.flatMap((event) => (event.event_type === "meal" ? [event.restaurant?.name] : [])),
  );
  expect(plan?.violations).toEqual([]);
  expect(names?.filter((name) => name === "Da Nonna" || name === "Da Zio").length).toBeGreaterThan(0);
  expect(new Set(names).size).toBe(4);
  expect(JSON.stringify(asked)).not.toContain("candidates");
});
