import { POINTS } from "./objective.ts";
import { BROKEN } from "./rules.ts";
import type { Solution } from "./solution.ts";
import type { TripModel } from "./trip-model.ts";

interface Counter {
  /** For each sight: 1 if it counts. */
  members: Uint8Array;
  most: number;
}

/**
 * Each day's caps on sights of some set. Only required sights may take a day past a cap, at a price that makes the
 * search spread them over the days if it can. Days are short and caps rare, so counting is done afresh each time.
 */
export class Counters {
  private readonly counters: Counter[][];

  constructor(private readonly model: TripModel) {
    this.counters = Array.from(model.problem.days, ({ caps = [] }) =>
      Array.from(caps, ({ sights, most }) => {
        const ids = new Set(sights);
        return { most, members: Uint8Array.from(model.sights, ({ id }) => Number(ids.has(id))) };
      }),
    );
  }

  admit(solution: Solution, day: number, node: number): boolean {
    if (this.model.required[node]) return true;
    for (const { members, most } of this.counters[day]!)
      if (members[node] && this.count(solution, day, members, false) >= most) return false;
    return true;
  }

  /** Points lost, as a negative number, or BROKEN. */
  appraise(solution: Solution, day: number): number {
    let points = 0;
    for (const { members, most } of this.counters[day]!) {
      const over = this.count(solution, day, members, false) - most;
      if (over <= 0) continue;
      if (this.count(solution, day, members, true) > 0) return BROKEN;
      points -= POINTS.excessStop * over;
    }
    return points;
  }

  private count(solution: Solution, day: number, members: Uint8Array, onlyOptional: boolean): number {
    const { first, last } = this.model.network.routes[day]!;
    let count = 0;
    for (let node = solution.next[first]!; node !== last; node = solution.next[node]!)
      if (node < members.length && members[node] && !(onlyOptional && this.model.required[node])) count++;
    return count;
  }
}
