import { expect, test } from "vitest";
import { solveItinerary } from "../../shared/solver/solve-itinerary.ts";
import { sampled } from "../support/sampled.ts";
import { randomTrip } from "./random-trip.ts";
import { violations } from "./violations.ts";

const SEEDS = sampled(
  Array.from({ length: 120 }, (_, seed) => seed),
  7,
);
const QUICK = { effort: 0.03 };
const sizeOf = (seed) => ({ days: 1 + (seed % 4), sights: seed % 30, tables: seed % 11, awkward: true });

test("every itinerary keeps the hours, meals, limits, groups and budgets", () => {
  for (const seed of SEEDS) {
    const problem = randomTrip(seed, sizeOf(seed));
    expect(violations(problem, solveItinerary(problem, QUICK)), `seed ${seed}`).toEqual([]);
  }
});

test("days made for another city are repaired into valid ones", () => {
  for (const seed of SEEDS) {
    const initial = solveItinerary(randomTrip(seed + 1, sizeOf(seed)), QUICK).days;
    const problem = { ...randomTrip(seed, sizeOf(seed)), initial };
    expect(violations(problem, solveItinerary(problem, { effort: (seed % 2) * 0.03 })), `seed ${seed}`).toEqual([]);
  }
});

test("with no effort, days that still fit keep their visits in order", () => {
  const visits = ({ days }) => days.map((stops) => stops.filter(({ kind }) => kind === "visit").map(({ id }) => id));
  for (const seed of SEEDS) {
    const problem = randomTrip(seed, sizeOf(seed));
    const first = solveItinerary(problem, QUICK);
    expect(visits(solveItinerary({ ...problem, initial: first.days }, { effort: 0 })), `seed ${seed}`).toEqual(
      visits(first),
    );
  }
});

test("the same problem and seed give the same itinerary", () => {
  const solve = () => solveItinerary(randomTrip(7, sizeOf(27)), { seed: 5, effort: 0.2 });
  expect(solve()).toEqual(solve());
});

test("more candidates than the shortlist holds are all accounted for, and a required one goes in", () => {
  const problem = randomTrip(3, { days: 2, sights: 600, tables: 300 });
  Object.assign(problem.sights[599], { required: true, score: 1, windows: [[[600, 900]], []] });
  const itinerary = solveItinerary(problem, QUICK);
  expect(violations(problem, itinerary)).toEqual([]);
  expect(itinerary.days[0].map(({ id }) => id)).toContain("sight 599");
});
