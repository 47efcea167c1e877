import { expect, it } from "vitest";
import { minutesBetween } from "../../shared/trip/timestamp.ts";
import { planInMemory, tools } from "../support/in-memory.ts";

async function planned(text) {
  const { plan } = await planInMemory(text);
  expect(plan.violations).toEqual([]);
  const meals = plan.days.flatMap(({ events, city }) =>
    events.filter(({ event_type }) => event_type === "meal").map((meal) => ({ ...meal, city })),
  );
  const known = await Promise.all(
    meals.map(async ({ restaurant }) => (await tools.call("place_details", { place_id: restaurant.id })).place),
  );
  return {
    plan,
    meals: meals.map((meal, at) => ({
      ...meal,
      ...known[at],
      minutes: minutesBetween(meal.start_time, meal.end_time),
    })),
  };
}

it("gives each city its special dinner, with time for it and a table to book, and keeps the other meals cheap", async () => {
  const { plan, meals } = await planned(
    "Florence 2 days and Rome 2 days from 10 May, two of us. One extravagant dinner in each city, otherwise cheap.",
  );
  const fine = meals.filter(({ price_level }) => price_level > 2);
  expect(fine.map(({ city }) => city)).toEqual(["Florence", "Rome"]);
  for (const { minutes, id } of fine) {
    expect(minutes).toBeGreaterThanOrEqual(120);
    expect(plan.checklist).toContainEqual(expect.objectContaining({ place_id: id }));
  }
  expect(plan.wishes.filter(({ kind }) => kind === "table").map(({ status }) => status)).toEqual(["kept", "kept"]);
});

it("gives dinner to a family whose bed is an hour from the sights", async () => {
  const { plan } = await planInMemory(
    "Sydney 21-22 August, two adults and a 3 year old. Taronga Zoo. Staying with relatives in Parramatta.",
  );
  for (const { events } of plan.days) expect(events.map(({ meal_slot }) => meal_slot)).toContain("dinner");
});

it("seats a group with two diets at every meal, within its price", async () => {
  const { plan, meals } = await planned(
    "Lisbon 10-11 May, 8 adults, two vegan and one halal. Meals under 30 euros a head.",
  );
  expect(meals).toHaveLength(4);
  for (const { traits = [], cost } of meals) {
    expect(traits).not.toContain("tiny");
    expect(cost).toBeLessThanOrEqual(8 * 30);
  }
  expect(plan.checklist.some(({ what }) => what.startsWith("A table for 8"))).toBe(true);
});
