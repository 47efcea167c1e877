import { expect, it } from "vitest";
import { planInMemory } from "../support/in-memory.ts";

const dinners = ({ plan }) =>
  plan.days.map(({ events }) => events.find(({ meal_slot }) => meal_slot === "dinner").restaurant);

it("a finer dinner on one day leaves the same restaurant on another", async () => {
  const what = { name: "Le Relais Gascon" };
  const table = { kind: "table", meal: "dinner", what, when: { daily: true } };
  const trip = { kind: "trip", stays: [{ name: "Paris" }], start_date: "2027-03-03", days: 2 };
  const first = await planInMemory([trip, table]);
  expect(dinners(first).map(({ name }) => name)).toEqual([what.name, what.name]);
  const [kept, finer] = dinners(await planInMemory("a nicer dinner on day 2", first));
  expect(kept.name).toBe(what.name);
  expect(finer.price_level).toBeGreaterThanOrEqual(3);
});
