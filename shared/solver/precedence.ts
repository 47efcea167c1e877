import { type Solution, UNROUTED } from "./solution.ts";
import type { TripModel } from "./trip-model.ts";

interface Pair {
  first: number;
  second: number;
  ordered: boolean;
  sameDay: boolean;
}

/**
 * Pairs of sights that come in a given order, on one day, or both. A pair binds only while both are visited. Within a
 * day the order is read from the departures, so the route must be timed.
 */
export class Precedence {
  private readonly pairs: Pair[];

  constructor({ problem, sights }: TripModel) {
    const nodes = new Map(sights.map(({ id }, node) => [id, node]));
    this.pairs = (problem.pairs ?? []).flatMap(({ first, second, ordered, sameDay }) =>
      nodes.has(first) && nodes.has(second) && first !== second
        ? [{ first: nodes.get(first)!, second: nodes.get(second)!, ordered, sameDay }]
        : [],
    );
  }

  /** Whether `node` may follow `before`. */
  admit({ routeOf, departure }: Solution, node: number, before: number): boolean {
    const day = routeOf[before]!;
    for (const { first, second, ordered, sameDay } of this.pairs) {
      if (node !== first && node !== second) continue;
      const other = first + second - node;
      const otherDay = routeOf[other]!;
      if (otherDay === UNROUTED) continue;
      if (sameDay && otherDay !== day) return false;
      const otherIsEarlier = otherDay === day ? departure[other]! <= departure[before]! : otherDay < day;
      if (ordered && otherIsEarlier !== (other === first)) return false;
    }
    return true;
  }

  holdOn({ routeOf, departure }: Solution, day: number): boolean {
    for (const { first, second, ordered, sameDay } of this.pairs) {
      const firstDay = routeOf[first]!;
      const secondDay = routeOf[second]!;
      if (firstDay === UNROUTED || secondDay === UNROUTED || (firstDay !== day && secondDay !== day)) continue;
      if (
        firstDay === secondDay
          ? ordered && departure[first]! > departure[second]!
          : sameDay || (ordered && firstDay > secondDay)
      )
        return false;
    }
    return true;
  }
}
