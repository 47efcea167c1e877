import { afterEach, expect, test, vi } from "vitest";
import { handler } from "../../functions/canary/handler.ts";
import { CYCLE, probeAt } from "../../functions/canary/probes.ts";
import { runRound, tallyByFault } from "../../functions/canary/round.ts";
import { FAULT_TARGETS, InjectedFault } from "../../shared/agent/fault.ts";
import { tripsClient } from "../../shared/remote/trips-client.ts";
import { withShortSleeps } from "../support/hurry.ts";
import { useLaptop } from "../support/plans.ts";
import { settled } from "./settled.ts";

withShortSleeps();

let broken: string | undefined;
const laptop = useLaptop({
  retryScale: 0,
  intercept: (name, _event, proceed) => (name === broken ? Promise.reject(new Error("Broken.")) : proceed()),
});
afterEach(() => {
  broken = undefined;
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const kept = async () => (await (await laptop.get("/trips?user_id=canary")).json()).trips;

/** Runs the Lambda, and gives its tally and its metrics. */
async function scheduled() {
  vi.stubEnv("TRIP_API_URL", `${laptop.url}/`);
  vi.stubEnv("AWS_LAMBDA_FUNCTION_NAME", "canary");
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  const tally = await handler().catch((error) => error);
  await settled(laptop);
  return { tally, metrics: JSON.parse(write.mock.calls.findLast(([line]) => /Canary/.test(line))[0]) };
}

test("half of a cycle's trips are faulted, and each destination meets each fault", () => {
  const probes = Array.from({ length: CYCLE }, (_, number) => probeAt(number));
  const faulted = probes.filter(({ fault }) => fault);
  expect(faulted).toHaveLength(CYCLE / 2);
  const faults = new Set(faulted.map(({ faultName }) => faultName));
  expect(faults.size).toBe(FAULT_TARGETS.length * InjectedFault.shape.type.options.length + 1);
  expect(new Set(faulted.map(({ destination, faultName }) => destination + faultName)).size).toBe(CYCLE / 2);
});

test("the Lambda counts no failure when trips end as their faults should make them, and keeps none", async () => {
  const { tally, metrics } = await scheduled();
  expect(tally).toContainEqual({ fault: "none", trips: 2, passed: 2 });
  expect(metrics).toMatchObject({ CanaryTrips: 4, CanaryFailures: 0 });
  expect(await kept()).toEqual([]);
});

test("where faults are off it sends none, and trips that go wrong are counted and kept", async () => {
  vi.stubEnv("TRIP_FAULTS", "false");
  broken = "budget";
  const { tally, metrics } = await scheduled();
  expect(tally).toEqual([{ fault: "none", trips: 4, passed: 0 }]);
  expect(metrics.CanaryFailures).toBe(4);
  expect(await kept()).toHaveLength(4);
});

test("an API that refuses its trips raises the alarm too", async () => {
  vi.stubEnv("TRIP_DAILY_CAP", "0");
  const { tally, metrics } = await scheduled();
  expect(tally.message).toMatch(/cap of 0/);
  expect(metrics.CanaryFailures).toBe(4);
});

test("a partial plan with no fault to explain it does not pass", async () => {
  broken = "weather";
  const results = await runRound(tripsClient(laptop.url), { first: 0, count: 1 }, () => {});
  expect(results).toMatchObject([{ outcome: "partial", cause: "Broken." }]);
  expect(tallyByFault(results)).toEqual([{ fault: "none", trips: 1, passed: 0 }]);
});
