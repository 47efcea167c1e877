import { ANYWHERE, earliestStart, latestStart, NEVER } from "./network.ts";
import { isWorthResting, LONGEST_WAIT } from "./objective.ts";
import type { Solution } from "./solution.ts";
import { DINNER, LUNCH, type TripModel } from "./trip-model.ts";

/** How far a morning or a lunch may slip to close a gap, and how late a day may set out at no cost. */
const LEEWAY_MINUTES = 30;
const NO_REST = -1;
/** So many minutes to the hotel and on are no bother. */
const AROUND_THE_CORNER = 10;

/**
 * Chooses when the stops of a day start: in their best hours where possible, and with little waiting. It never changes
 * their order, keeps each start inside its windows, and holds the results of the last day that it timed.
 */
export class DayTiming {
  /** For each node of the day last timed. */
  readonly starts: Int32Array;
  /** The sights' scores with their day and hour factors. */
  score = 0;
  /** Minutes between stops and before a late first one, other than before dinner. */
  waiting = 0;
  /** Minutes of long waits with nowhere to spend them. */
  stranded = 0;
  /** Minutes of travel that rests at the hotel add. */
  detours = 0;
  private readonly legs: Int32Array;
  private hasLingered = false;

  constructor(private readonly model: TripModel) {
    this.starts = new Int32Array(model.network.points.length);
    this.legs = this.starts.slice();
  }

  /** The route must be on time. */
  time(solution: Solution, day: number): void {
    this.score = this.startEarly(solution, day, true);
    if (this.hasLingered) {
      // Waiting for one sight's best hours can push a later one out of its own.
      const hurried = this.startEarly(solution, day, false);
      this.score = hurried >= this.score ? hurried : this.startEarly(solution, day, true);
    }
    this.closeGaps(solution, day);
  }

  private startEarly(solution: Solution, day: number, mayLinger: boolean): number {
    const { network, sights, dayScores, bestHours } = this.model;
    const { first, last, timetable } = network.routes[day]!;
    let time = timetable.opens[first]!;
    let score = 0;
    this.hasLingered = false;
    for (let node = solution.next[first]!; node !== last; node = solution.next[node]!) {
      const point = network.points[node]!;
      const from = solution.origin[solution.previous[node]!]!;
      this.legs[node] = point === ANYWHERE ? 0 : network.travel[from * network.pointCount + point]!;
      time = earliestStart(timetable, node, time + this.legs[node]!);
      if (node < sights.length) {
        const best = earliestStart(bestHours[day]!, node, time);
        if (mayLinger && best > time && best <= solution.deadline[node]!) {
          time = best;
          this.hasLingered = true;
        }
        score += dayScores[day]![node]! * (best === time ? 1 : (sights[node]!.offHoursFactor ?? 1));
      }
      this.starts[node] = time;
      time += timetable.durations[node]!;
    }
    return score;
  }

  /** Moves stops later, toward the one that they would wait for, so that the slack comes in few pieces. */
  private closeGaps(solution: Solution, day: number): void {
    const { network, sights, slots, bestHours } = this.model;
    const { first, last, timetable } = network.routes[day]!;
    const { starts } = this;
    this.waiting = this.stranded = this.detours = 0;
    let after = solution.previous[last]!;
    if (after === first) return;
    // Once a long wait has pulled the afternoon later, the rest of the day follows as far as it can.
    let leeway = LEEWAY_MINUTES;
    for (let node = solution.previous[after]!; node !== first; after = node, node = solution.previous[node]!) {
      const seamless = starts[after]! - this.legs[after]! - timetable.durations[node]!;
      if (seamless === starts[node]) continue;
      const isDinner = slots[after] === DINNER;
      const detour = this.restDetour(solution, day, node, seamless - starts[node]!);
      const isLong = detour === NO_REST;
      if (isDinner && !isLong) {
        this.detours += detour;
        continue;
      }
      if (isLong) leeway = NEVER;
      const isNoon = slots[after] === LUNCH || slots[node] === LUNCH;
      const limit = isDinner ? seamless - LONGEST_WAIT : isNoon ? Math.min(seamless, starts[node]! + leeway) : seamless;
      const isAtBest = node < sights.length && earliestStart(bestHours[day]!, node, starts[node]!) === starts[node];
      starts[node] = latestStart(
        timetable,
        node,
        Math.min(limit, isAtBest ? latestStart(bestHours[day]!, node, limit) : NEVER),
      );
      const wait = seamless - starts[node]!;
      if (!isDinner) this.waiting += wait;
      const stillDetour = this.restDetour(solution, day, node, wait);
      if (stillDetour === NO_REST) this.stranded += wait;
      else this.detours += stillDetour;
    }
    const lateness = starts[after]! - this.legs[after]! - timetable.opens[first]! - LEEWAY_MINUTES;
    if (slots[after] !== DINNER) this.waiting += Math.max(0, lateness);
  }

  /** The travel that it adds to spend a long wait after `node` where the day ends, or NO_REST. */
  private restDetour(solution: Solution, day: number, node: number, wait: number): number {
    const { network, problem } = this.model;
    const { travel, pointCount, points, routes } = network;
    const after = solution.next[node]!;
    // A caller who chose the places has the waits to spend as it likes.
    if (wait <= LONGEST_WAIT || problem.scoreFirst) return 0;
    if (!problem.days[day]!.restsAtEnd || points[after] === ANYWHERE) return NO_REST;
    const home = points[routes[day]!.last]!;
    const detour =
      travel[solution.origin[node]! * pointCount + home]! +
      travel[home * pointCount + points[after]!]! -
      this.legs[after]!;
    return isWorthResting(wait, detour, this.starts[after]!) ? Math.max(0, detour - AROUND_THE_CORNER) : NO_REST;
  }
}
