import { ANYWHERE, earliestStart, latestStart, NEVER, type Network } from "./network.ts";

export const UNROUTED = -1;

/**
 * Routes as linked lists, with the times that make testing an insertion take constant time. Everything lies in one
 * buffer, so that undoing a move is one copy.
 *
 * Each route runs from its own first node to its own last, and a node is on one route at most. `next`, `previous`,
 * `routeOf`, `unvisited`, `visits` and `service` are always right. The times and `travel` are right only for a route
 * that has been retimed since it was last changed and was then on time: a node fits between two others exactly when it
 * can start, after the first one's `departure`, early enough to meet the second one's `deadline`.
 */
export class Solution {
  readonly next: Int32Array;
  readonly previous: Int32Array;
  readonly routeOf: Int32Array;
  /** The earliest time that the route can leave a node, and the point that it leaves from. */
  readonly departure: Int32Array;
  readonly origin: Int32Array;
  /** The latest arrival that keeps the rest of the route on time, and the point to arrive at. */
  readonly deadline: Int32Array;
  readonly target: Int32Array;
  /** For a node with no point: its latest start, since `deadline` bounds only the arrival at the next point. */
  readonly leaveBy: Int32Array;
  /** One bit for each candidate that is on no route. */
  readonly unvisited: Int32Array;
  /** For each route: its candidates' number, its travel time and its value. */
  readonly visits: Int32Array;
  readonly travel: Int32Array;
  readonly service: Int32Array;
  readonly values: Float64Array;
  /** Sums that the rules keep, undone with the rest. */
  readonly ledger: Float64Array;
  private readonly memory: Int32Array;

  constructor(
    readonly network: Network,
    ledgerSize = 0,
  ) {
    const { candidateCount, routes, points } = network;
    const words = (candidateCount + 31) >> 5;
    let used = 2 * (routes.length + ledgerSize);
    this.memory = new Int32Array(used + 8 * points.length + words + 3 * routes.length);
    const take = (length: number): Int32Array => {
      used += length;
      return this.memory.subarray(used - length, used);
    };
    this.values = new Float64Array(this.memory.buffer, 0, routes.length);
    this.ledger = new Float64Array(this.memory.buffer, 8 * routes.length, ledgerSize);
    this.next = take(points.length);
    this.previous = take(points.length);
    this.routeOf = take(points.length).fill(UNROUTED);
    this.departure = take(points.length);
    this.origin = take(points.length);
    this.deadline = take(points.length);
    this.target = take(points.length);
    this.leaveBy = take(points.length).fill(NEVER);
    this.unvisited = take(words);
    this.visits = take(routes.length);
    this.service = take(routes.length);
    this.travel = take(routes.length);
    for (let node = 0; node < candidateCount; node++) this.unvisited[node >> 5]! |= 1 << node;
    routes.forEach(({ first, last }, route) => {
      this.next[first] = last;
      this.previous[last] = first;
      this.routeOf[first] = this.routeOf[last] = route;
      this.retime(route);
    });
  }

  copyFrom(other: Solution): void {
    this.memory.set(other.memory);
  }

  clone(): Solution {
    const copy = new Solution(this.network, this.ledger.length);
    copy.copyFrom(this);
    return copy;
  }

  /** Without the route's first and last node. */
  nodesOf(route: number): number[] {
    const { first, last } = this.network.routes[route]!;
    const nodes = [];
    for (let node = this.next[first]!; node !== last; node = this.next[node]!) nodes.push(node);
    return nodes;
  }

  /** Times are stale after `link` and `unlink`, until `retime`. */
  link(node: number, before: number): void {
    const route = this.routeOf[before]!;
    const after = this.next[before]!;
    this.next[before] = this.previous[after] = node;
    this.previous[node] = before;
    this.next[node] = after;
    this.routeOf[node] = route;
    if (node >= this.network.candidateCount) return;
    this.unvisited[node >> 5]! &= ~(1 << node);
    this.visits[route]!++;
    this.service[route]! += this.network.routes[route]!.timetable.durations[node]!;
    this.values[route]! += this.network.scores[node]!;
  }

  unlink(node: number): void {
    const route = this.routeOf[node]!;
    this.next[this.previous[node]!] = this.next[node]!;
    this.previous[this.next[node]!] = this.previous[node]!;
    this.routeOf[node] = UNROUTED;
    if (node >= this.network.candidateCount) return;
    this.unvisited[node >> 5]! |= 1 << node;
    this.visits[route]!--;
    this.service[route]! -= this.network.routes[route]!.timetable.durations[node]!;
    this.values[route]! -= this.network.scores[node]!;
  }

  /** Whether the route is on time; if not, its times mean nothing. */
  retime(route: number): boolean {
    const { first, last, timetable } = this.network.routes[route]!;
    this.departure[first] = timetable.opens[first]!;
    this.origin[first] = this.network.points[first]!;
    this.deadline[last] = timetable.closes[last]!;
    this.target[last] = this.network.points[last]!;
    const travelled = this.pushForward(route, first, false);
    if (travelled === NEVER) return false;
    this.travel[route] = travelled;
    this.pullBack(route, last, false);
    return true;
  }

  /** Links a candidate into a timed route, and times only the stops that it moves. False if the route is then late. */
  insert(node: number, before: number): boolean {
    const { travel, pointCount } = this.network;
    const route = this.routeOf[before]!;
    const after = this.next[before]!;
    const from = this.origin[before]! * pointCount;
    const to = this.target[after]!;
    this.link(node, before);
    this.travel[route]! += travel[from + node]! + travel[node * pointCount + to]! - travel[from + to]!;
    this.origin[node] = this.target[node] = ANYWHERE;
    if (this.pushForward(route, before, true) === NEVER) return false;
    this.pullBack(route, after, true);
    return true;
  }

  /** Sets the departures after `from`. Returns the time travelled, or NEVER if a stop is late. */
  private pushForward(route: number, from: number, untilUnchanged: boolean): number {
    const { last, timetable } = this.network.routes[route]!;
    const { points, travel, pointCount } = this.network;
    const { next, departure, origin } = this;
    const { durations } = timetable;
    let point = origin[from]!;
    let time = departure[from]!;
    let travelled = 0;
    for (let node = from; node !== last; ) {
      node = next[node]!;
      const to = points[node]!;
      if (to !== ANYWHERE) {
        const leg = travel[point * pointCount + to]!;
        travelled += leg;
        time += leg;
        point = to;
      }
      time = earliestStart(timetable, node, time);
      if (time === NEVER) return NEVER;
      time += durations[node]!;
      if (untilUnchanged && departure[node] === time && origin[node] === point) break;
      departure[node] = time;
      origin[node] = point;
    }
    return travelled;
  }

  /** Sets the deadlines before `from`. */
  private pullBack(route: number, from: number, untilUnchanged: boolean): void {
    const { first, timetable } = this.network.routes[route]!;
    const { points, travel, pointCount } = this.network;
    const { previous, deadline, target } = this;
    const { durations } = timetable;
    let point = target[from]!;
    let time = deadline[from]!;
    let leaveBy = this.leaveBy[from]!;
    for (let node = previous[from]!; node !== first; node = previous[node]!) {
      const duration = durations[node]!;
      const at = points[node]!;
      if (at === ANYWHERE) {
        time -= duration;
        leaveBy = Math.min(leaveBy - duration, timetable.closes[node]!);
        this.leaveBy[node] = leaveBy;
      } else {
        time = latestStart(timetable, node, Math.min(leaveBy, time - travel[at * pointCount + point]!) - duration);
        point = at;
        leaveBy = NEVER;
        if (untilUnchanged && deadline[node] === time && target[node] === point) break;
      }
      deadline[node] = time;
      target[node] = point;
    }
  }
}
