import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { FAULT_TARGETS, InjectedFault } from "../../shared/agent/fault.ts";
import { eventsOf, sightsOf, sound, useLaptop, warningCodes } from "../support/plans.ts";
import { EXHAUSTIVE, sampled } from "../support/sampled.ts";

const MILAN = "1 day in Milan. I am vegetarian";
const coins = fc.sample(fc.boolean(), { seed: 9, numRuns: 500 });

let intercept;
const laptop = useLaptop({
  retryScale: 0,
  intercept: (_name, event, proceed) => (intercept ? intercept(event, proceed) : proceed()),
});
afterEach(() => {
  intercept = undefined;
  vi.restoreAllMocks();
});

const read = async (path: string) => (await laptop.get(path)).json();

/** Fails before the work is done, or after it, as when only the reply is lost. */
async function failing(work, afterwards: boolean) {
  if (afterwards) await work().catch(() => {});
  throw new Error("Broken.");
}

let users = 0;

/** Plans as a careful client does, and holds the trip to all that must be true however it went. */
async function plannedOnce(fields = {}) {
  const user_id = `user-${++users}`;
  const send = () => laptop.post("/trips", { message: MILAN, user_id, ...fields }, { "idempotency-key": "once" });
  const first = await send();
  const { id } = await (first.status === 500 ? await send() : first).json();
  await expect.poll(() => laptop.executions.isRunning(id), { timeout: 120_000, interval: 20 }).toBe(false);
  const trip = await read(`/trips/${id}`);
  if (trip.status === "failed") expect(trip.plan).toBeUndefined();
  else expect(sound(trip).partial).toBe(trip.plan.errors.length > 0);

  const events = await laptop.events(id);
  expect(events.map(({ number }) => number)).toEqual(events.map((_, index) => index + 1));
  expect(events.filter(({ type }) => type === "end")).toEqual([events.at(-1)]);
  expect(events.at(-1).status).toBe(trip.status);
  const prose = events.map(({ delta }) => delta ?? "").join("");
  if (prose && trip.plan.narrative) expect(prose).toBe(trip.plan.narrative);
  expect(await laptop.table.query(`user-trips#${user_id}`, z.string())).toEqual([{ sk: id, value: id }]);
  const { memories } = await read(`/memories?user_id=${user_id}`);
  expect(memories.length).toBeLessThanOrEqual(1);
  const attempts = (step) => events.filter((event) => event.step === step && event.type === "step_started").length;
  return { ...trip, memories, attempts };
}

describe("an injected fault", () => {
  const SPECIALISTS = { weather: "Weather", events: "Events", guide: "Guide", logistics: "Logistics" };
  const FAILURES = InjectedFault.shape.type.options.filter((type) => type !== "high_latency");
  const faulted = (target, type) => plannedOnce({ fault: { [target]: { type, delay_ms: 5 } } });

  test.each(sampled(FAULT_TARGETS, 4))("of high latency in %s leaves the plan whole", async (target) => {
    const { plan } = await faulted(target, "high_latency");
    expect(plan.partial).toBe(false);
    expect(warningCodes(plan).join()).not.toMatch(/fallback|unavailable/);
  });

  describe.each(sampled(FAILURES, 3))("of type %s", (type) => {
    test.each(Object.entries(SPECIALISTS))("in %s is retried, and leaves a partial plan", async (agent, step) => {
      const { plan, attempts } = await faulted(agent, type);
      expect(plan.errors).toEqual([{ agent, code: "upstream", message: expect.stringContaining("injected") }]);
      expect(attempts(step)).toBe(3);
    });

    test("in places is retried, and fails the trip with its cause", async () => {
      const { error, attempts } = await faulted("places", type);
      expect(error).toEqual({ code: "upstream", message: expect.stringMatching(/places service .* injected/) });
      expect(attempts("RecommendPlaces")).toBe(3);
    });

    test("in routes leaves estimated legs, and says so", async () => {
      expect(warningCodes((await faulted("routes", type)).plan)).toContain("route_estimation_failed_using_fallback");
    });

    test("in food leaves meals with no restaurant, and says so", async () => {
      const { plan } = await faulted("food", type);
      expect(eventsOf(plan, "meal")).toMatchObject(Array(2).fill({ synthetic: true, restaurant: null }));
      expect(warningCodes(plan)).toContain("agent4_unavailable_using_synthetic_meal");
    });
  });

  test("in the orchestrator fails one specialist", async () => {
    const { plan } = await plannedOnce({ fault: { orchestrator: "partial_failure" } });
    expect(plan.errors).toMatchObject([{ agent: expect.toBeOneOf(Object.keys(SPECIALISTS)) }]);
  });

  test("in all that a plan can do without still leaves one", async () => {
    const optional = FAULT_TARGETS.filter((target) => target !== "places");
    const { plan } = await plannedOnce({
      fault: Object.fromEntries(optional.map((each) => [each, { type: "error" }])),
    });
    expect(plan.errors.map(({ agent }) => agent).sort()).toEqual(Object.keys(SPECIALISTS).sort());
    expect(sightsOf(plan).length).toBeGreaterThan(2);
  });
});

test("a failure at any one write to the store, before or after it lands, loses nothing", async () => {
  const send = DynamoDBClient.prototype.send;
  let writes = 0;
  let doomed = 0;
  vi.spyOn(DynamoDBClient.prototype, "send").mockImplementation(function (command, ...rest) {
    const proceed = () => send.call(this, command, ...rest);
    const isWrite = /^(Put|Update|Delete|BatchWrite)Item/.test(command.constructor.name);
    return isWrite && ++writes === doomed ? failing(proceed, coins[doomed]) : proceed();
  });
  const undisturbed = await plannedOnce();
  // The number of writes varies with how the branches race, so this goes on until a trip has none left to fail.
  while (writes > doomed) {
    doomed += EXHAUSTIVE ? 1 : 9;
    writes = 0;
    const { plan, memories } = await plannedOnce();
    expect({ doomed, partial: plan?.partial, days: plan?.days }).toEqual({
      doomed,
      partial: false,
      days: undisturbed.plan.days,
    });
    expect(memories).toHaveLength(1);
  }
  expect(doomed).toBeGreaterThan(30);
});

describe("a step", () => {
  const WHEN_IT_KEEPS_FAILING = {
    Understand: "failed",
    RecommendPlaces: "failed",
    Weather: "partial",
    Guide: "partial",
    Logistics: "partial",
    Events: "partial",
    Budget: "failed",
    ClusterPlaces: "failed",
    ScheduleDay: "whole",
    Review: "failed",
    Publish: "failed",
    Narrate: "whole",
    Remember: "whole",
    FinishTrip: "whole",
  };

  test("may fail once, before or after its work, and the plan is the same", async () => {
    const undisturbed = await plannedOnce();
    for (const afterwards of [false, true]) {
      const failed = new Set();
      intercept = ({ step }, proceed) =>
        step && !failed.has(step) && failed.add(step) ? failing(proceed, afterwards) : proceed();
      const { plan, memories } = await plannedOnce();
      expect([...failed].sort()).toEqual(Object.keys(WHEN_IT_KEEPS_FAILING).sort());
      expect(plan).toMatchObject({ partial: false, days: undisturbed.plan.days, budget: undisturbed.plan.budget });
      expect(memories).toHaveLength(1);
    }
  });

  const KEEP_FAILING = sampled(Object.entries(WHEN_IT_KEEPS_FAILING), 3, 1);
  test.each(KEEP_FAILING)("%s that keeps failing leaves the trip %s", async (step, end) => {
    // FinishTrip runs only after a narrator that failed.
    const broken = step === "FinishTrip" ? ["Narrate", step] : [step];
    intercept = (event, proceed) => (broken.includes(event.step) ? failing(proceed, false) : proceed());
    const { error, plan } = await plannedOnce();
    if (end === "failed") expect(error).toEqual({ code: "internal", message: "Broken." });
    else expect(plan.partial).toBe(end === "partial");
  });

  test("that cannot schedule a day, even in repair, fails the trip and publishes nothing", async () => {
    intercept = (event, proceed) => (event.day ? failing(proceed, false) : proceed());
    expect((await plannedOnce()).error.message).toMatch(/Day 1 could not be scheduled/);
  });

  test("or tool call that fails at random, among many, never leaves an unsound plan or an open trip", async () => {
    const rolls = fc.sample(fc.noBias(fc.nat(7)), { seed: 9, numRuns: 2_000 });
    intercept = (_, proceed) => {
      const roll = rolls.pop();
      return roll < 2 ? failing(proceed, roll === 1) : proceed();
    };
    for (let trips = 0; trips < (EXHAUSTIVE ? 6 : 2); trips++) {
      const { status, error } = await plannedOnce({ message: "2 days in Rome" });
      if (status === "failed") expect(error.message).toMatch(/Broken|HTTP 500|could not be scheduled|interrupted/);
    }
  });
});
