import { Neighbourhood } from "./neighbourhood.ts";
import type { Network } from "./network.ts";
import type { Random } from "./random.ts";
import type { Rules } from "./rules.ts";
import { type Solution, UNROUTED } from "./solution.ts";
import { type Tuning, WITH_RULES, WITHOUT_RULES } from "./tuning.ts";

const MOST_DRAWS = 10;

/**
 * What the moves of one search share. A step begins with `beginStep`, and every route that it alters must be marked as
 * changed, because only those are settled and refilled. Stops leave through `remove`, which also marks where they were.
 */
export class SearchState {
  readonly network: Network;
  readonly tuning: Tuning;
  readonly neighbourhood: Neighbourhood;
  /** The routes that this step has changed: the first `changedCount`. */
  readonly changed: Int32Array;
  changedCount = 0;
  /** One bit for each candidate that this step has removed. */
  readonly removed: Int32Array;
  /** For each node: the last step that removed the stop after it. */
  readonly gaps: Int32Array;
  step = 0;
  /** About one for each insertion tested or stop timed. */
  work = 0;

  constructor(
    readonly solution: Solution,
    readonly rules: Rules | null,
    readonly random: Random,
  ) {
    this.network = solution.network;
    this.tuning = rules === null ? WITHOUT_RULES : WITH_RULES;
    this.neighbourhood = new Neighbourhood(this.network, this.tuning.promising);
    this.changed = new Int32Array(this.network.routes.length);
    this.gaps = new Int32Array(this.network.points.length);
    this.removed = new Int32Array(this.neighbourhood.words);
  }

  beginStep(): void {
    this.step++;
    this.changedCount = 0;
    for (let word = 0; word < this.removed.length; word++) this.removed[word] = 0;
  }

  /** A random candidate, which is on a route unless hardly any is. */
  drawVisited(): number {
    let node = this.random.below(this.network.candidateCount);
    for (let draw = 0; draw < MOST_DRAWS && this.solution.routeOf[node] === UNROUTED; draw++)
      node = this.random.below(this.network.candidateCount);
    return node;
  }

  hasChanged(route: number): boolean {
    for (let index = 0; index < this.changedCount; index++) if (this.changed[index] === route) return true;
    return false;
  }

  markChanged(route: number): void {
    if (!this.hasChanged(route)) this.changed[this.changedCount++] = route;
  }

  remove(node: number): void {
    this.markChanged(this.solution.routeOf[node]!);
    this.gaps[this.solution.previous[node]!] = this.step;
    this.solution.unlink(node);
    this.removed[node >> 5]! |= 1 << node;
  }
}
