import { ANYWHERE } from "./network.ts";
import { POINTS } from "./objective.ts";
import { BROKEN } from "./rules.ts";
import { type Solution, UNROUTED } from "./solution.ts";
import { NONE, type TripModel } from "./trip-model.ts";

/** From setting out to the end of its last stop. */
const LONG_OUTING_MINUTES = 300;
const WORTH_THE_TRIP_MINUTES = 180;

/**
 * How the sights of a day go together. The visited members of an outing or a family follow each other on one day, with
 * at most meals between them; a day has one outing at most; and one kind of sight after another tires.
 */
export class Groups {
  private readonly outingMembers: number[][];
  private readonly familyMembers: number[][];
  /** For each sight: the one that it cannot be visited without, or NONE. */
  private readonly hosts: Int32Array;
  private readonly hasDayTrips: boolean;

  constructor(private readonly model: TripModel) {
    this.outingMembers = members(model.outings, model.sights.length);
    this.familyMembers = members(model.families, model.sights.length);
    this.hasDayTrips = model.sights.some(({ dayTrip }) => dayTrip);
    const nodes = new Map(model.sights.map(({ id }, node) => [id, node]));
    this.hosts = Int32Array.from(model.sights, ({ id, within = id, onlyWithin, required }) =>
      onlyWithin && !required && within !== id ? (nodes.get(within) ?? NONE) : NONE,
    );
  }

  dropOrphans(solution: Solution, day: number): void {
    const { first, last } = this.model.network.routes[day]!;
    for (let node = solution.next[first]!; node !== last; node = solution.next[node]!) {
      if (node >= this.hosts.length || !this.isOrphan(solution, node)) continue;
      solution.unlink(node);
      node = first;
    }
  }

  /** A quick test that `node` after `before` joins its own groups and splits no other. */
  admit(solution: Solution, node: number, before: number): boolean {
    if (this.outingMembers.length === 0 && this.familyMembers.length === 0) return true;
    if (this.isOrphan(solution, node)) return false;
    const { slots, outings, families } = this.model;
    let left = before;
    let right = solution.next[before]!;
    while (slots[left] !== NONE) left = solution.previous[left]!;
    while (slots[right] !== NONE) right = solution.next[right]!;
    return (
      joins(solution, outings, this.outingMembers, node, left, right) &&
      joins(solution, families, this.familyMembers, node, left, right)
    );
  }

  /** Points for the day's company, or BROKEN. */
  appraise(solution: Solution, day: number): number {
    const { network, families, kinds } = this.model;
    const { scores, candidateCount } = network;
    const { first, last } = network.routes[day]!;
    let points = this.outingMembers.length === 0 ? 0 : this.appraiseOuting(solution, day);
    if (points === BROKEN) return BROKEN;
    let previous = first;
    for (let node = solution.next[first]!; node !== last; node = solution.next[node]!) {
      if (node >= candidateCount) continue;
      if (this.isOrphan(solution, node)) return BROKEN;
      const family = families[node]!;
      const lesser = previous === first ? 0 : Math.min(scores[node]!, scores[previous]!);
      if (family !== NONE && family === families[previous]) {
        points += POINTS.together * lesser - (solution.previous[node] === previous ? 0 : POINTS.mealInsideFamily);
      } else {
        if (family !== NONE && !this.isWholeFrom(solution, node)) return BROKEN;
        if (kinds[node] !== NONE && kinds[node] === kinds[previous]) points -= POINTS.sameKindInARow * lesser;
      }
      points -=
        POINTS.sameKindInADay * scores[node]! * Math.min(4, Math.max(0, this.bettersOfKind(solution, day, node) - 1));
      previous = node;
    }
    return points;
  }

  /** What a sight in town loses after `before`, if the day has a day trip. */
  dayTripCost(solution: Solution, node: number, before: number): number {
    const { sights, outings, network } = this.model;
    if (!this.hasDayTrips || outings[node] !== NONE) return 0;
    const { first, last } = network.routes[solution.routeOf[before]!]!;
    let isAhead = before === first;
    for (let other = solution.next[first]!; other !== last; other = solution.next[other]!) {
      if (other < sights.length && sights[other]!.dayTrip)
        return sights[node]!.duration * (POINTS.minuteInTownOnDayTrip + (isAhead ? POINTS.minuteBeforeDayTrip : 0));
      isAhead ||= other === before;
    }
    return 0;
  }

  private isOrphan({ routeOf }: Solution, node: number): boolean {
    return this.hosts[node] !== NONE && routeOf[this.hosts[node]!] === UNROUTED;
  }

  private bettersOfKind(solution: Solution, day: number, node: number): number {
    const { network, kinds } = this.model;
    const { scores } = network;
    const { first, last } = network.routes[day]!;
    if (kinds[node] === NONE) return 0;
    let count = 0;
    for (let other = solution.next[first]!; other !== last; other = solution.next[other]!)
      if (kinds[other] === kinds[node] && (scores[other]! - scores[node]! || node - other) > 0) count++;
    return count;
  }

  /** Whether all the visited members of a family follow `head`, with only meals between them. */
  private isWholeFrom(solution: Solution, head: number): boolean {
    const { families, slots } = this.model;
    let count = 0;
    for (let node = head; families[node] === families[head] || slots[node] !== NONE; node = solution.next[node]!)
      if (slots[node] === NONE) count++;
    return count === visitedCount(solution, this.familyMembers[families[head]!]!);
  }

  /** BROKEN unless the day has no outing, or one that is all there and in one piece. */
  private appraiseOuting(solution: Solution, day: number): number {
    const { network, outings } = this.model;
    const { first, last, timetable } = network.routes[day]!;
    let outing = NONE;
    let isBack = false;
    let count = 0;
    let minutesAway = 0;
    let minutesInTown = 0;
    let minutesBefore = 0;
    let minutesThere = 0;
    let isDayTrip = false;
    for (let node = solution.next[first]!; node !== last; node = solution.next[node]!) {
      // A meal holds up the setting out whether or not it has a table, or it would never be given one.
      if (network.points[node] === ANYWHERE && outing === NONE) minutesBefore += timetable.durations[node]!;
      if (network.points[node] === ANYWHERE) continue;
      if (outings[node] === NONE) {
        isBack = outing !== NONE;
        if (!isBack) minutesBefore += timetable.durations[node]!;
        if (node < network.candidateCount) minutesInTown += timetable.durations[node]!;
        continue;
      }
      if (isBack || (outing !== NONE && outing !== outings[node])) return BROKEN;
      outing = outings[node]!;
      minutesAway += solution.departure[node]! - solution.departure[solution.previous[node]!]!;
      if (node >= network.candidateCount) continue;
      count++;
      minutesThere += timetable.durations[node]!;
      isDayTrip ||= this.model.sights[node]!.dayTrip === true;
    }
    if (outing === NONE) return 0;
    if (count === 0 || count !== visitedCount(solution, this.outingMembers[outing]!)) return BROKEN;
    if (isDayTrip)
      return -(
        POINTS.minuteBeforeDayTrip * minutesBefore +
        POINTS.minuteInTownOnDayTrip * minutesInTown +
        POINTS.minuteShortOnDayTrip * Math.max(0, WORTH_THE_TRIP_MINUTES - minutesThere)
      );
    return minutesAway < LONG_OUTING_MINUTES ? 0 : -POINTS.townMinuteOnOuting * minutesInTown;
  }
}

function joins(
  solution: Solution,
  groups: Int32Array,
  all: number[][],
  node: number,
  left: number,
  right: number,
): boolean {
  const group = groups[node]!;
  if (groups[left] !== NONE && groups[left] === groups[right]) return group === groups[left];
  return (
    group === NONE || group === groups[left] || group === groups[right] || visitedCount(solution, all[group]!) === 0
  );
}

function visitedCount({ routeOf }: Solution, nodes: number[]): number {
  let count = 0;
  for (let index = 0; index < nodes.length; index++) if (routeOf[nodes[index]!] !== UNROUTED) count++;
  return count;
}

function members(groups: Int32Array, sightCount: number): number[][] {
  const lists = Array.from(
    { length: groups.reduce((most, group) => Math.max(most, group), NONE) + 1 },
    (): number[] => [],
  );
  for (let node = 0; node < sightCount; node++) if (groups[node] !== NONE) lists[groups[node]!]!.push(node);
  return lists;
}
