import { expect, test } from "vitest";
import { solveItinerary } from "../../shared/solver/solve-itinerary.ts";
import { EXHAUSTIVE } from "../support/sampled.ts";
import { randomTrip } from "./random-trip.ts";

/** The highest score of any order of any of the sights, with the meals anywhere between them. */
function exhaustive({ days: [frame], sights, leg }) {
  let best = 0;
  const extend = (point, time, left, meals, score) => {
    if (meals[0] ? time > meals[0].window[1] : time > frame.end) return;
    const home = leg(point, frame.endPoint).minutes;
    if (meals.length === 0 && time + home <= frame.end) best = Math.max(best, score);
    if (meals[0]) extend(point, Math.max(time, meals[0].window[0]) + meals[0].duration, left, meals.slice(1), score);
    if (score + left.reduce((sum, sight) => sum + sight.score, 0) <= best) return;
    for (const sight of left) {
      const { minutes } = leg(point, sight.point);
      const window = sight.windows[0].find(([from, to]) => Math.max(from, time + minutes) <= to);
      if (!window) continue;
      const end = Math.max(window[0], time + minutes) + sight.duration;
      extend(
        sight.point,
        end,
        left.filter((other) => other !== sight),
        meals,
        score + sight.score,
      );
    }
  };
  extend(frame.startPoint, frame.start, sights, frame.meals, 0);
  return best;
}

test("a day of up to 9 places scores what exhaustive search does, at least 99 times in 100", {
  timeout: 120_000,
}, () => {
  const seeds = Array.from({ length: Number(process.env.SOLVER_DAYS ?? (EXHAUSTIVE ? 100 : 20)) }, (_, seed) => seed);
  const misses = seeds.filter((seed) => {
    const problem = { ...randomTrip(seed, { days: 1, sights: 6 + (seed % 4), tables: 0 }), scoreFirst: true };
    const [day] = problem.days;
    Object.assign(day, { end: 900 + 60 * (seed % 5), maxStops: 9, maxWalkingMinutes: 999, maxActiveMinutes: 999 });
    day.meals = day.meals.slice(0, seed % 3 === 0 ? 0 : 1);
    return Math.round(solveItinerary(problem).score) !== exhaustive(problem);
  });
  expect(misses.length, `missed on seeds ${misses}`).toBeLessThanOrEqual(seeds.length / 100);
});
