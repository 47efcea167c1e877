import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Plan } from "../../shared/trip/plan.ts";
import { planInMemory } from "../support/in-memory.ts";
import { EXHAUSTIVE } from "../support/sampled.ts";
import { isTrue, lineUp, mayClash } from "./is-true.ts";
import { anyWish, changeTo, placesOf, tripTo } from "./random-wishes.ts";

const numRuns = Number(process.env.TRIP_TEST_RUNS ?? (EXHAUSTIVE ? 8 : 2));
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

const statusIn = ({ plan }, { id }) => plan.wishes.find((verdict) => verdict.id === id)?.status;

/** Sights on one ticket go together. */
function sharingATicket(id, ...versions) {
  const places = versions.flatMap(({ plan }) =>
    plan.days.flatMap(({ events }) => events.flatMap(({ place }) => place ?? [])),
  );
  const host = places.find((place) => place.id === id)?.within ?? id;
  return host ? [host, ...places.filter(({ within }) => within === host).map((place) => place.id)] : [];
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

  it("changes leave untouched days identical and uncontradicted wishes true, and undo gives back each plan", async () => {
    const changes = fc.integer({ min: 1, max: DAYS }).chain((day) => changeTo(day, places));
    const property = fc.asyncProperty(
      tripTo(city, DAYS),
      fc.array(changes, { minLength: 4, maxLength: 4 }),
      async (trip, all) => {
        const versions = [await planInMemory([trip, { kind: "need", longest_walk_minutes: 25 }])];
        for (const change of all) {
          const before = versions.at(-1);
          const version = await planInMemory([change], before);
          versions.push(version);
          expectHonest(version);
          for (const [at, day] of version.plan.days.entries())
            if (String(lineUp(day)) !== String(lineUp(before.plan.days[at])))
              expect(version.plan.changes.join("\n"), "what changed").toMatch(new RegExp(`^Day ${at + 1} `, "m"));
          const named = [change.what?.id, ...sharingATicket(change.what?.id, before, version)];
          const holdsIt = (day) =>
            day.events.some((event) => named.includes((event.place ?? event.restaurant)?.id ?? ""));
          const untouched = [...before.plan.days.keys()].filter(
            (at) => at + 1 !== change.when?.days[0] && !holdsIt(before.plan.days[at]),
          );
          // A place that cannot be had on its day, or that it pushes off that day, goes to another.
          const isDone = version.plan.wishes.every(
            ({ status }, at) =>
              status ===
              (version.wishes[at].id === version.wishes.at(-1).id ? "kept" : statusIn(before, version.wishes[at])),
          );
          if (isDone || !version.wishes.some(({ kind }) => kind === "visit"))
            for (const at of untouched) expect(version.plan.days[at], `day ${at + 1}`).toEqual(before.plan.days[at]);
          for (const wish of before.wishes.filter((each) => statusIn(before, each) === "kept")) {
            const others = version.wishes.slice(2).filter(({ id }) => id !== wish.id);
            const isListed = version.wishes.some(({ id }) => id === wish.id);
            if (
              !isListed ||
              ((wish.when !== undefined || wish.kind === "skip") && others.some((other) => mayClash(wish, other)))
            )
              continue;
            expect(statusIn(version, wish), JSON.stringify(wish)).toBe("kept");
            expect(isTrue(wish, version.plan, version.wishes), JSON.stringify(wish)).toBe(true);
          }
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
