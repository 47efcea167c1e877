import type { Solution } from "./solution.ts";

/** The value of a route that breaks a rule. */
export const BROKEN = Number.NEGATIVE_INFINITY;

/** What a problem asks beyond scores and windows. With no rules, a route is worth the sum of its scores. */
export interface Rules {
  /** A quick estimate of what `node` adds if it starts at `start`, after `before`; BROKEN where it may not go. */
  gain(solution: Solution, node: number, before: number, start: number): number;
  /** The most that a minute more of visits can add after `before`. */
  minuteWorth(solution: Solution, before: number): number;
  /** A ceiling on `gain` that takes a fraction of its time, for `node` between two points. */
  mostGain(route: number, node: number, from: number, to: number, minuteWorth: number): number;
  /** What stands for `node` on `route`: the node itself, unless it is no candidate and cannot be served there. */
  counterpart(node: number, route: number): number;
  /** A bit set that holds every candidate for which the route may still have room. */
  admissible(solution: Solution, route: number): Int32Array;
  /** The exact value of a route that is on time, or BROKEN. */
  appraise(solution: Solution, route: number): number;
  /** Called on each route that has lost stops, before it is timed again. */
  loosen(solution: Solution, route: number): void;
  /** Called on each changed route to fill in the nodes that are not candidates. */
  seat(solution: Solution, route: number): void;
  /** Lets two routes trade a node that is not a candidate. Neither is settled afterwards. False if they have none. */
  swapSeats(solution: Solution, one: number, other: number): boolean;
  /** Whether the limits that span all routes hold. */
  allow(solution: Solution): boolean;
  /** The points that the routes lose together, beyond their own values. */
  penalty(solution: Solution): number;
}

/** Times and values a changed route; false if it is late or breaks a rule. */
export function settle(solution: Solution, route: number, rules: Rules | null): boolean {
  if (!solution.retime(route)) return false;
  if (rules === null) return true;
  solution.values[route] = rules.appraise(solution, route);
  return solution.values[route] !== BROKEN;
}
