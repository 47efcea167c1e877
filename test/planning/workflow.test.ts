import { afterEach, describe, expect, it } from "vitest";
import { scheduleOf } from "../../shared/store/planning-parts.ts";
import { WEATHER } from "../../shared/store/research-parts.ts";
import { tripParts } from "../../shared/store/trip-parts.ts";
import { planInMemory } from "../support/in-memory.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { eventsOf, sound, visitsOf, warningCodes } from "../support/plans.ts";
import { sampled } from "../support/sampled.ts";

let laptop;
afterEach(() => laptop.close());

/** A laptop on which `after` runs once each of the named steps has. */
async function tampering(steps, after) {
  laptop = await startTestLaptop({
    async intercept(_, event, proceed) {
      const output = await proceed();
      if (steps.includes(event.step)) await after(tripParts(laptop.table, event.trip_id), event);
      return output;
    },
  });
}

async function dropLunch(parts, { day }) {
  if (day !== 2) return;
  const schedule = await parts.get(scheduleOf(day));
  await parts.put(scheduleOf(day), {
    ...schedule,
    events: schedule.events.filter((event) => event.meal_slot !== "lunch"),
  });
}

it("the state machine gives the plans that the agents' plain functions do", async () => {
  laptop = await startTestLaptop();
  let [trip, version] = [undefined, undefined];
  for (const message of [
    "Madrid, 7 to 9 May, €900. I have a meeting on the second day from 10 to 1.",
    "make day 3 lighter",
    "undo",
  ]) {
    trip = await laptop.plan(message, { revises: trip?.id });
    version = await planInMemory(message, version);
    expect({ ...sound(trip), narrative: null }).toEqual(version.plan);
  }
});

it("a change asks the specialists again only if it concerns them, or another may read other notes", async () => {
  laptop = await startTestLaptop();
  const researches = async ({ id }) => (await laptop.events(id)).some(({ step }) => step === "RecommendPlaces");
  const first = await laptop.plan("2 days in Milan");
  const lighter = await laptop.plan("make day 2 lighter", { revises: first.id });
  await laptop.get(`/trips/${first.id}`, { method: "DELETE" });
  const again = await laptop.plan("start day 1 at 11", { revises: lighter.id });
  const vegan = await laptop.plan("we are vegan", { revises: again.id });
  const taken = await laptop.plan("make day 1 lighter", { revises: vegan.id, user_id: "ada" });
  expect(await Promise.all([lighter, again, vegan, taken].map(researches))).toEqual([false, false, true, true]);
  expect(sound(again).briefing).toEqual(first.plan.briefing);
});

it("a change is priced again unless only the pace or the hours of days differ", async () => {
  laptop = await startTestLaptop();
  const first = await laptop.plan("2 days in Milan, 500 euros");
  const changed = async (limit) => {
    const wishes = [{ kind: "limit", when: { days: [2] }, ...limit }];
    const trip = await laptop.plan(undefined, { revises: first.id, wishes });
    expect(sound(trip).lodging).toEqual(first.plan.lodging);
    return (await laptop.events(trip.id)).some(({ step }) => step === "Budget");
  };
  expect([await changed({ change: "lighter" }), await changed({ avoid_modes: ["transit"] })]).toEqual([false, true]);
});

describe("the review", () => {
  it("has a broken day repaired, and only that day", async () => {
    await tampering(["ScheduleDay"], dropLunch);
    const trip = await laptop.plan("2 days in Milan");
    expect(eventsOf(sound(trip), "meal")).toHaveLength(4);
    const repairs = (await laptop.events(trip.id)).filter(({ step }) => step === "RepairDay");
    expect(new Set(repairs.map(({ day }) => day))).toEqual(new Set([2]));
  });

  it("never publishes a plan that breaks a rule as sound", async () => {
    await tampering(["ScheduleDay", "RepairDay"], dropLunch);
    const { plan } = await laptop.plan("2 days in Milan");
    expect(plan.violations).toContainEqual(expect.objectContaining({ rule: "meal_missing", date: plan.days[1].date }));
    expect(plan.confidence).toBe("low");
    expect(warningCodes(plan)[0]).toBe("checker_violation");
  });
});

describe("the weather", () => {
  const forecast = (change) => async (parts) => {
    const report = await parts.get(WEATHER);
    await parts.put(WEATHER, {
      ...report,
      days: report.days.map((day, index) => ({ ...day, kind: "forecast", rain_chance: 0, ...change(index) })),
    });
  };
  const outdoors = (day) => visitsOf({ days: [day] }).filter(({ place }) => place.setting === "outdoor");
  const minutes = (visits) => visits.reduce((sum, { place }) => sum + place.estimated_visit_duration_minutes, 0);

  it.each(sampled([0, 2], 2))("moves outdoor places off rainy day %i", async (wet) => {
    await tampering(
      ["Weather"],
      forecast((index) => (index === wet ? { rain_chance: 0.95, rain_mm: 18 } : {})),
    );
    const outside = sound(await laptop.plan("Rome, 5-7 May")).days.map((day) => minutes(outdoors(day)));
    expect(outside[wet]).toBeLessThanOrEqual(60);
    expect(outside[wet]).toBeLessThan(Math.min(...outside.toSpliced(wet, 1)));
  });

  it("keeps outdoor places out of the worst heat", async () => {
    await tampering(
      ["Weather"],
      forecast(() => ({ high_c: 38 })),
    );
    const visits = sound(await laptop.plan("Rome, 7-9 July")).days.flatMap(outdoors);
    const atMidday = visits.filter(({ start_time }) => /T1[2-5]:/.test(start_time));
    expect(visits.length).toBeGreaterThan(4);
    expect(minutes(atMidday)).toBeLessThanOrEqual(minutes(visits) / 5);
  });
});

describe("a failing helper", () => {
  it("leaves a partial plan, around an unnamed central hotel, when logistics fails", async () => {
    laptop = await startTestLaptop();
    const plan = sound(await laptop.plan("2 days in Milan", { fault: { logistics: { type: "error" } } }));
    expect(plan).toMatchObject({
      partial: true,
      errors: [{ agent: "logistics", code: "upstream" }],
      lodging: [{ synthetic: true }],
    });
  });
});

it("passes a 30-day trip through the state machine, within its size limits and ten Lambdas", async () => {
  laptop = await startTestLaptop({ lambdaConcurrency: 10 });
  const plan = sound(await laptop.plan("Rome, Florence, Venice and Milan, 30 days in May"));
  expect([plan.days.length, plan.partial]).toEqual([30, false]);
  expect(plan.days.filter((day) => visitsOf({ days: [day] }).length === 0)).toEqual([]);
});
