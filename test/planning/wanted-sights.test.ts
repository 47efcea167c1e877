import { describe, expect, test } from "vitest";
import { daysOf } from "../../shared/export/view/days.ts";
import { lower } from "../../shared/wishes/lower.ts";
import { planInMemory } from "../support/in-memory.ts";
import { clock, eventsOf } from "../support/plans.ts";

const trip = (name, start_date, days, ...wishes) =>
  planInMemory([{ kind: "trip", stays: [{ name }], start_date, days }, ...wishes]);
const visit = (name, more = {}) => ({ kind: "visit", what: { name }, ...more });
const names = (plan) => eventsOf(plan, "visit").map(({ place }) => place.name);

describe("a sight that is asked for", () => {
  test("moves lunch, when it fits neither before it nor after", async () => {
    const dive = "Two-Tank Dive at MUSA and Manchones Reef";
    const stay = { kind: "stay", what: { name: "Your hotel" }, near: { name: "Downtown" } };
    const { plan } = await trip("Cancún", "2027-07-12", 2, stay, visit(dive));
    expect(names(plan)).toContain(dive);
    expect(eventsOf(plan, "meal").filter(({ meal_slot }) => meal_slot === "lunch")).toHaveLength(2);
    expect(plan.violations).toEqual([]);
  });

  test("is a food market, for a market tasting", async () => {
    const { plan } = await trip("Madrid", "2027-04-06", 1, visit("market tasting"));
    expect(plan.wishes.at(-1).status).toBe("kept");
    expect(eventsOf(plan, "visit").some(({ place }) => place.themes?.includes("food market"))).toBe(true);
  });

  test("comes early if it is far out and matters most, and its crossing is made once", async () => {
    const { plan } = await trip("Venice", "2027-03-01", 4, visit("Torcello Cathedral", { above_all: true }));
    const { start_time } = eventsOf(plan, "visit").find(({ place }) => place.name === "Torcello Cathedral");
    expect(clock(start_time) <= "13:30").toBe(true);
    expect(names(plan)).not.toContain("Burano");
  });
});

test("a model's picks add no second show of a sort, and no class on top of a meal", async () => {
  const wishes = [
    visit("Corral de la Morería"),
    visit("Tablao Flamenco 1911"),
    visit("cooking class"),
    visit("Sala Clamores"),
  ];
  const { brief, gathered } = await trip("Madrid", "2027-04-06", 4, ...wishes);
  const { facts } = gathered.research;
  const picks = ["madrid:tablao-flamenco-1911", "madrid:paella-class-in-huertas", "madrid:sala-clamores"];
  Object.values(facts.cities)[0].picked = picks;
  const kept = brief.wishes.filter(({ what }) => !what || what.name.startsWith("Corral"));
  const { weights } = lower(kept, { ...brief, facts, hotels: [], happenings: [] });
  expect(picks.filter((id) => weights.has(id))).toEqual(["madrid:sala-clamores"]);
});

test("a visit that runs through lunch shows it in the timetable", async () => {
  const { plan } = await trip("Cancún", "2027-07-12", 1, visit("Cenote Dive Trip to Dos Ojos"));
  const fed = daysOf(plan)[0].entries.filter(({ facts }) => facts.includes("lunch there, or packed"));
  expect(fed.map(({ title }) => title)).toEqual(["Cenote Dive Trip to Dos Ojos"]);
});
