import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Plan } from "../../shared/trip/plan.ts";
import { planInMemory } from "../support/in-memory.ts";
import { isTrue, lineUp } from "./is-true.ts";
import { anyWish, changeTo, placesOf, tripTo } from "./random-wishes.ts";

// The nightly job draws more, from another seed.
const numRuns = Number(process.env.TRIP_TEST_RUNS ?? 8);
const options = { seed: Number(process.env.TRIP_TEST_SEED ?? 2027), numRuns, endOnFailure: true };
const DAYS = 3;

function expectHonest({ plan, wishes }) {
  expect(Plan.parse(plan).violations).toEqual([]);
  expect(plan.wishes.map(({ id }) => id)).toEqual(wishes.map(({ id }) => id));
  plan.wishes.forEach((verdict, index) => {
    if (verdict.status === "kept")
      expect(isTrue(wishes[index], plan, wishes), `${verdict.summary} is called kept`).toBe(true);
    else expect(verdict.note, verdict.summary).not.toMatch(/^$|could not fit it in/);
  });
}

describe.each(["Paris", "Venice", "Tokyo"])("in %s", async (city) => {
  const places = await placesOf(city);

  it("any list of wishes gets a verdict for each, and `kept` is never false", async () => {
    const lists = fc.tuple(
      tripTo(city, DAYS),
      fc.array(anyWish(places, DAYS), { minLength: 3, maxLength: 12, size: "max" }),
    );
    const property = fc.asyncProperty(lists, async ([trip, wishes]) => {
      const version = await planInMemory([trip, ...wishes].map((wish, index) => ({ ...wish, said: `wish ${index}` })));
      expect(version.plan.wishes.map(({ said }) => said)).toEqual([trip, ...wishes].map((_, index) => `wish ${index}`));
      expectHonest(version);
    });
    await fc.assert(property, options);
  });

  it("any sequence of changes keeps every verdict honest, and loses no wish", async () => {
    const sequences = fc.tuple(tripTo(city, DAYS), fc.array(anyWish(places, DAYS), { minLength: 4, maxLength: 4 }));
    const property = fc.asyncProperty(sequences, async ([trip, changes]) => {
      let version = await planInMemory([trip]);
      for (const change of changes) {
        const before = version;
        version = await planInMemory([change], before);
        expectHonest(version);
        // A wish that is made again moves to the end of the list.
        expect(version.wishes.length).toBeGreaterThanOrEqual(before.wishes.length);
      }
    });
    await fc.assert(property, { ...options, numRuns: numRuns / 2 });
  });

  it("a change to one day leaves the others identical and their wishes kept, and undo gives back the plan", async () => {
    const changes = fc.integer({ min: 1, max: DAYS }).chain((day) => changeTo(day, places));
    const property = fc.asyncProperty(
      tripTo(city, DAYS),
      fc.array(changes, { minLength: 4, maxLength: 4 }),
      async (trip, all) => {
        const versions = [await planInMemory([trip, { kind: "need", longest_walk_minutes: 25 }])];
        for (const change of all) {
          const [before, [day]] = [versions.at(-1), change.when.days];
          const version = await planInMemory([change], before);
          versions.push(version);
          expectHonest(version);
          const others = ({ plan }) => plan.days.toSpliced(day - 1, 1).map(lineUp);
          expect(others(version)).toEqual(others(before));
          const elsewhere = before.plan.wishes.filter(
            ({ id, status }) => status === "kept" && before.wishes.find((wish) => wish.id === id).when?.days[0] !== day,
          );
          for (const { id, summary } of elsewhere)
            expect(version.plan.wishes.find((verdict) => verdict.id === id).status, summary).toBe("kept");
        }
        let version = versions.pop();
        for (const earlier of versions.toReversed()) {
          version = await planInMemory("undo", version);
          const substance = ({ plan: { days, lodging, budget, wishes } }) => ({
            days,
            lodging,
            budget,
            wishes: wishes.map(({ fresh: _, ...verdict }) => verdict),
          });
          expect(substance(version)).toEqual(substance(earlier));
        }
      },
    );
    await fc.assert(property, { ...options, numRuns: numRuns / 2 });
  });
});
