import { afterAll, beforeAll, expect } from "vitest";
import { startTestLaptop } from "./laptop.ts";

export const eventsOf = (plan, type) =>
  plan.days.flatMap((day) => day.events).filter((event) => event.event_type === type);
export const visitsOf = (plan) => eventsOf(plan, "visit");
export const sightsOf = (plan) => visitsOf(plan).map(({ place }) => place.name);
export const sightsOn = (day) => sightsOf({ days: [day] });
export const visitTo = (plan, name) => visitsOf(plan).find(({ place }) => name.test(place.name));
export const clock = (timestamp) => timestamp.slice(11, 16);
export const warningCodes = (plan) => plan.warnings.map(({ code }) => code);

/** The plan of a trip that succeeded and passed the checker. */
export function sound(trip) {
  expect(trip.error).toBeUndefined();
  expect(trip.status).toBe("succeeded");
  expect(trip.plan.violations).toEqual([]);
  return trip.plan;
}

/** Starts one laptop for a whole test file. */
export function useLaptop(options) {
  const handle = {};
  beforeAll(async () => {
    Object.assign(handle, await startTestLaptop(options));
  });
  afterAll(() => handle.close());
  return handle;
}

/** A plan from the agents' plain functions, which passed the checker. */
export async function soundPlan(asked, earlier = undefined) {
  const { planInMemory } = await import("./in-memory.ts");
  const { plan } = await planInMemory(asked, earlier);
  expect(plan.violations).toEqual([]);
  return plan;
}

export const verdictOn = (plan, words) => plan.wishes.findLast(({ said, summary }) => words.test(said ?? summary));
