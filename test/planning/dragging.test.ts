import { expect, it } from "vitest";
import { planInMemory } from "../support/in-memory.ts";

const sightsOf = ({ events }) => events.flatMap(({ place }) => (place ? { id: place.id, name: place.name } : []));

it("keeps a sight where it is dropped in a full day, and the day's other sights in their order", async () => {
  const first = await planInMemory("2 days in Rome from 16 March, relaxed pace. Trevi Fountain on day 1.");
  const [from, to] = first.plan.days;
  const fountain = sightsOf(from).find(({ name }) => name === "Trevi Fountain");
  const sequence = [fountain.id, ...to.events.flatMap(({ place, meal_slot }) => place?.id ?? meal_slot ?? [])];
  const drag = { kind: "order", places: [fountain, sightsOf(to)[0]], when: { days: [2] }, sequence };
  const ids = sightsOf((await planInMemory([drag], first)).plan.days[1]).map(({ id }) => id);
  expect(sightsOf(to)).toHaveLength(4);
  expect(ids).toHaveLength(4);
  expect(ids).toEqual(sequence.filter((id) => ids.includes(id)));
  expect(ids[0]).toBe(fountain.id);
});
