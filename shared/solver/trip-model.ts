import { MEAL_SLOTS } from "../trip/vocabulary.ts";
import type { DayFrame, Eatery, ItineraryProblem, Sight, Window } from "./itinerary.ts";
import { ANYWHERE, closedTimetable, type Network, openNode, type Timetable } from "./network.ts";
import { CROSSING_MINUTES, HELD_RANK, POINTS, scaleOf } from "./objective.ts";

export const NONE = -1;
export const LUNCH = MEAL_SLOTS.indexOf("lunch");
export const DINNER = MEAL_SLOTS.indexOf("dinner");
export const BREAKFAST = MEAL_SLOTS.indexOf("breakfast");
export const SLOTS = MEAL_SLOTS.length;
const UNREACHABLE = 100_000;
/** A walk's minutes may be rounded up by less than this. */
const SHORTEST_RIDE = 5;
const SHORTCUT_MINUTES = 20;

/**
 * A trip as a network with a route for each day. Its nodes are the sights, then each table once for each meal slot,
 * then for each day its unnamed meals, its start and its end. It never changes once built. All the slots of one table
 * share its point, an unnamed meal has none, and a node that a day cannot take is closed in that day's timetable.
 */
export class TripModel {
  readonly network: Network;
  /** Like `network.travel`. */
  readonly walking: Int32Array;
  /** What each leg costs, in points. */
  readonly legPoints: Float32Array;
  /** Each leg's fare that no pass covers, and the part that one does. */
  readonly fares: Float64Array;
  readonly passFares: Float64Array;
  /** For each sight: 0 if optional, 1 if required, HELD_RANK for held time. */
  readonly required: Uint8Array;
  /** At `day * SLOTS + slot`: 1 where a table is wanted. */
  readonly wanted: Uint8Array;
  /** For each node: what eating there earns over an unnamed meal. */
  readonly tablePoints: Float64Array;
  /** For each node, as numbers; NONE where it has none. A family is a sight with all that lies inside it. */
  readonly slots: Int32Array;
  readonly kinds: Int32Array;
  readonly outings: Int32Array;
  readonly families: Int32Array;
  readonly costs: Float64Array;
  /** For each table: those with its id, itself among them. */
  readonly twins: number[][];
  /** For each day and sight: its score with the day's factor. */
  readonly dayScores: Float64Array[];
  /** For each day: the starts that earn a sight's whole score. */
  readonly bestHours: Timetable[];
  private readonly firstDayNode: number;

  constructor(
    readonly problem: ItineraryProblem,
    readonly sights: Sight[],
    readonly tables: Eatery[],
    /** What the sights' scores are multiplied by. */
    readonly scale = scaleOf(sights),
  ) {
    const { days } = problem;
    this.firstDayNode = sights.length + SLOTS * tables.length;
    const nodeCount = this.firstDayNode + days.length * (SLOTS + 2);
    const ends = [...new Set(days.flatMap((day) => [day.startPoint, day.endPoint]))];
    const places = [...sights.map(({ point }) => point), ...tables.map(({ point }) => point), ...ends];
    const points = new Int32Array(nodeCount).fill(ANYWHERE);
    this.slots = new Int32Array(nodeCount).fill(NONE);
    this.kinds = this.slots.slice();
    this.outings = this.slots.slice();
    this.families = this.slots.slice();
    this.costs = new Float64Array(nodeCount);
    this.tablePoints = new Float64Array(nodeCount);
    this.required = Uint8Array.from(sights, ({ required, held }) => (held ? HELD_RANK : required ? 1 : 0));
    this.wanted = new Uint8Array(days.length * SLOTS);
    const byId = new Map(tables.map(({ id }) => [id, [] as number[]]));
    for (const [index, { id }] of tables.entries()) byId.get(id)!.push(index);
    this.twins = Array.from(tables, ({ id }) => byId.get(id)!);

    const [kindNumber, outingNumber] = [numbering(), numbering()];
    sights.forEach((sight, node) => {
      points[node] = node;
      this.kinds[node] = kindNumber(sight.kind);
      this.outings[node] = outingNumber(sight.outing);
      this.costs[node] = sight.cost;
    });
    this.families.set(findFamilies(sights));
    for (let slot = 0; slot < SLOTS; slot++) {
      tables.forEach((table, index) => {
        const node = this.tableNode(index, slot);
        points[node] = sights.length + index;
        this.slots[node] = slot;
        this.outings[node] = outingNumber(table.outing);
        this.costs[node] = table.cost;
        this.tablePoints[node] = POINTS.namedTable + table.score + (slot === DINNER ? (table.dinnerScore ?? 0) : 0);
      });
      for (let day = 0; day < days.length; day++) {
        this.slots[this.unnamedMeal(day, slot)] = slot;
        this.costs[this.unnamedMeal(day, slot)] = problem.unnamedMealCost ?? 0;
      }
    }

    const outingAt = [...sights, ...tables].map(({ outing }) => outing);
    const travel = new Int32Array(places.length ** 2);
    this.walking = new Int32Array(places.length ** 2);
    this.fares = new Float64Array(places.length ** 2);
    this.passFares = new Float64Array(places.length ** 2);
    this.legPoints = new Float32Array(places.length ** 2);
    for (let from = 0, index = 0; from < places.length; from++)
      for (let to = 0; to < places.length; to++, index++) {
        const leg = problem.leg(places[from]!, places[to]!);
        travel[index] = Math.min(Math.ceil(leg.minutes), UNREACHABLE);
        this.walking[index] = Math.min(Math.ceil(leg.walkingMinutes), UNREACHABLE);
        this.passFares[index] = leg.passFare ?? 0;
        this.fares[index] = (leg.fare ?? 0) - (leg.passFare ?? 0);
        const isRide = leg.minutes - leg.walkingMinutes >= SHORTEST_RIDE;
        const perMinute = outingAt[from] === outingAt[to] ? POINTS.travelMinute : POINTS.outingTravelMinute;
        const isInTown = Math.max(from, to) < outingAt.length && !outingAt[from] && !outingAt[to];
        const crossing = isInTown ? Math.max(0, travel[index]! - CROSSING_MINUTES) : 0;
        this.legPoints[index] =
          perMinute * travel[index]! + POINTS.crossingMinute * crossing + (isRide ? POINTS.ride : 0);
      }
    // Not `map`: once optimised it makes another kind of array, and the engine then compiles the whole search again.
    const routes = Array.from(days, (frame, day) => {
      const first = this.unnamedMeal(day, SLOTS);
      const last = first + 1;
      points[first] = sights.length + tables.length + ends.indexOf(frame.startPoint);
      points[last] = sights.length + tables.length + ends.indexOf(frame.endPoint);
      const timetable = closedTimetable(nodeCount);
      const earliestEnd = Math.ceil(frame.start) + travel[points[first]! * places.length + points[last]!]!;
      if (earliestEnd <= frame.end) this.openDay(timetable, frame, day);
      openNode(timetable, first, [[frame.start, frame.start + 1]], 0);
      openNode(timetable, last, [[frame.start, Math.max(frame.end, earliestEnd)]], 0);
      return { first, last, timetable };
    });
    const scores = Float64Array.from(sights, ({ score }) => Math.max(score * this.scale, 1e-6));
    this.network = {
      candidateCount: sights.length,
      pointCount: places.length,
      points,
      scores,
      travel,
      shortcut: SHORTCUT_MINUTES,
      routes,
    };
    this.dayScores = Array.from(days, (_, day) =>
      scores.map((score, node) => score * (sights[node]!.dayFactors?.[day] ?? 1)),
    );
    this.bestHours = Array.from(days, (frame, day) => {
      const timetable = closedTimetable(sights.length);
      sights.forEach(({ bestHours, windows }, node) => {
        const best = bestHours?.[day];
        openNode(timetable, node, best ? overlap(best, windows[day] ?? []) : [[frame.start, frame.end]], 0);
      });
      return timetable;
    });
  }

  tableNode(table: number, slot: number): number {
    return this.sights.length + SLOTS * table + slot;
  }

  unnamedMeal(day: number, slot: number): number {
    return this.firstDayNode + day * (SLOTS + 2) + slot;
  }

  isTable(node: number): boolean {
    return node >= this.sights.length && node < this.firstDayNode;
  }

  /** Undefined for any node but a table's. */
  tableAt(node: number): Eatery | undefined {
    return this.isTable(node) ? this.tables[this.network.points[node]! - this.sights.length] : undefined;
  }

  private openDay(timetable: Timetable, frame: DayFrame, day: number): void {
    this.sights.forEach((sight, node) => {
      openNode(timetable, node, sight.windows[day] ?? [], sight.duration);
    });
    for (const meal of frame.meals) {
      const slot = MEAL_SLOTS.indexOf(meal.slot);
      openNode(timetable, this.unnamedMeal(day, slot), [meal.window], meal.duration);
      this.wanted[day * SLOTS + slot] = Number(meal.wanted === true);
      const allowed = meal.tables && new Set(meal.tables);
      this.tables.forEach((table, index) => {
        const serves = meal.wanted || (table.slots?.includes(meal.slot) ?? slot !== BREAKFAST);
        if (!serves || allowed?.has(table.id) === false) return;
        openNode(
          timetable,
          this.tableNode(index, slot),
          overlap(table.windows[day] ?? [], [meal.window]),
          meal.duration,
        );
      });
    }
  }
}

/** A booking is a required sight with one possible start. */
export function isBooked({ required, windows }: Sight): boolean {
  if (!required) return false;
  const all = windows.flat();
  return all.length === 1 && all[0]![0] === all[0]![1];
}

function overlap(some: Window[], others: Window[]): Window[] {
  const common: Window[] = [];
  for (const one of some)
    for (const other of others) common.push([Math.max(one[0], other[0]), Math.min(one[1], other[1])]);
  return common;
}

function numbering(): (name: string | undefined) => number {
  const numbers = new Map<string, number>();
  return (name) => {
    if (name === undefined) return NONE;
    if (!numbers.has(name)) numbers.set(name, numbers.size);
    return numbers.get(name)!;
  };
}

/** For each sight, the number of one member of its family, or NONE if it is alone. */
function findFamilies(sights: Sight[]): number[] {
  const nodes = new Map(sights.map(({ id }, node) => [id, node]));
  const families = sights.map(() => NONE);
  sights.forEach((sight, node) => {
    const outer = nodes.get(sight.within ?? sight.id) ?? node;
    // Two bookings keep their times, even on different days.
    if (outer === node || (isBooked(sight) && isBooked(sights[outer]!))) return;
    if (families[outer] === NONE) families[outer] = outer;
    const former = families[node]!;
    families[node] = families[outer]!;
    if (former === NONE) return;
    for (let other = 0; other < families.length; other++)
      if (families[other] === former) families[other] = families[outer]!;
  });
  return families;
}
