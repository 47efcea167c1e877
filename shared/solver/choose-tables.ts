import { type Limits, OVER_LIMIT } from "./limits.ts";
import { earliestStart, NEVER } from "./network.ts";
import { LONGEST_WAIT } from "./objective.ts";
import type { Random } from "./random.ts";
import { type Rules, settle } from "./rules.ts";
import { type Solution, UNROUTED } from "./solution.ts";
import { DINNER, LUNCH, NONE, SLOTS, type TripModel } from "./trip-model.ts";

// A meal never leaves its day: a table takes the place of the unnamed meal, and gives it back.

/** No ordinary meal is worth more minutes of travel than this. */
const LONGEST_DETOUR = 70;

/** What choosing a table needs of the trip's rules. */
interface MealRules extends Rules {
  readonly model: TripModel;
  readonly random: Random;
  readonly limits: Limits;
  readonly moneyPrice: number;
  work: number;
  penalty(solution: Solution): number;
}

const KEEP_TABLE_CHANCE = 0.5;

/** Gives up some of the day's tables, so that they do not hold it where it was. */
export function releaseTables({ model, random }: MealRules, solution: Solution, day: number): void {
  const { first, last } = model.network.routes[day]!;
  for (let node = solution.next[first]!; node !== last; node = solution.next[node]!) {
    if (!model.isTable(node) || (model.outings[node] === NONE && random.chance(KEEP_TABLE_CHANCE))) continue;
    node = replace(solution, node, model.unnamedMeal(day, model.slots[node]!));
  }
}

/** Seats each unnamed meal of a day at the best free table on its way. */
export function chooseTables(rules: MealRules, solution: Solution, day: number, onlyWanted = false): void {
  for (let slot = 0; slot < SLOTS; slot++) {
    if (onlyWanted && !rules.model.wanted[day * SLOTS + slot]) continue;
    const meal = rules.model.unnamedMeal(day, slot);
    if (solution.routeOf[meal] === UNROUTED) restoreMeal(rules, solution, day, meal);
    const table = solution.routeOf[meal] === UNROUTED ? NONE : bestTable(rules, solution, day, meal);
    if (table === NONE) continue;
    const value = solution.values[day]!;
    const penalty = rules.penalty(solution);
    replace(solution, meal, table);
    const isWanted = rules.model.wanted[day * SLOTS + slot] === 1;
    if (
      settle(solution, day, rules) &&
      solution.values[day]! > value &&
      (isWanted || rules.penalty(solution) <= penalty)
    )
      continue;
    replace(solution, table, meal);
    settle(solution, day, rules);
  }
}

/**
 * Gives one day the table that another has for a meal, which seating alone never does: it takes only free tables. The
 * other day gets the first one's, or is left to be seated again. False if that cannot be.
 */
export function swapTables(rules: MealRules, solution: Solution, one: number, other: number): boolean {
  const { model, random } = rules;
  const slot = random.chance(0.5) ? LUNCH : DINNER;
  const mealOf = (day: number): number => solution.nodesOf(day).find((node) => model.slots[node] === slot) ?? NONE;
  const ours = mealOf(one);
  const theirs = mealOf(other);
  if (ours === NONE || !model.isTable(theirs)) return false;
  if (model.isTable(ours)) replace(solution, ours, model.unnamedMeal(one, slot));
  replace(solution, theirs, model.unnamedMeal(other, slot));
  const seat = (node: number, day: number): void => {
    const table = model.network.points[node]! - model.sights.length;
    if (!isTaken(rules, solution, table, day)) replace(solution, model.unnamedMeal(day, slot), node);
  };
  seat(theirs, one);
  if (model.isTable(ours) && random.chance(0.5)) seat(ours, other);
  return true;
}

/** Brings back a meal that gave way to a required sight, if it now fits. */
function restoreMeal(rules: MealRules, solution: Solution, day: number, meal: number): void {
  const { network, slots } = rules.model;
  const { first, last, timetable } = network.routes[day]!;
  if (timetable.opens[meal] === NEVER) return;
  for (let node = first; node !== last; node = solution.next[node]!) if (slots[node] === slots[meal]) return;
  for (let before = first; before !== last; before = solution.next[before]!) {
    solution.link(meal, before);
    if (settle(solution, day, rules)) return;
    solution.unlink(meal);
  }
  settle(solution, day, rules);
}

function bestTable(rules: MealRules, solution: Solution, day: number, meal: number): number {
  const { model, random, limits } = rules;
  const { network, costs, outings, walking, legPoints, tablePoints } = model;
  const { travel, pointCount } = network;
  const { last, timetable } = network.routes[day]!;
  const before = solution.previous[meal]!;
  const after = solution.next[meal]!;
  const from = solution.origin[before]! * pointCount;
  const to = solution.target[after]!;
  const duration = timetable.durations[meal]!;
  const isWanted = model.wanted[day * SLOTS + model.slots[meal]!] === 1;
  const spare = isWanted
    ? Number.POSITIVE_INFINITY
    : Math.max(0, Math.min(limits.foodLeft(solution), limits.moneyLeft(solution)));
  // When money is short, one dear table leaves other meals with none.
  const price = rules.moneyPrice;
  const isOut = outings[before] !== NONE && outings[before] === outings[after];
  // Who has time for a rest sets out for dinner from the hotel.
  const wait = timetable.opens[meal]! - solution.departure[before]!;
  const rests = model.problem.days[day]!.restsAtEnd && after === last && wait - travel[from + to]! > LONGEST_WAIT;
  const setsOut = rests ? to * pointCount : from;
  const tableCount = model.tables.length;
  let best = NONE;
  let bestPoints = Number.NEGATIVE_INFINITY;
  rules.work += tableCount >> 1;
  for (let table = 0; table < tableCount; table++) {
    const inward = from + network.candidateCount + table;
    const onward = (network.candidateCount + table) * pointCount + to;
    const node = model.tableNode(table, model.slots[meal]!);
    const points = tablePoints[node]! - legPoints[inward - from + setsOut]! - legPoints[onward]! - price * costs[node]!;
    if (points <= bestPoints || costs[node]! - costs[meal]! > spare) continue;
    if (timetable.opens[node] === NEVER || isTaken(rules, solution, table, day)) continue;
    if (outings[node] === NONE ? isOut : outings[node] !== outings[before] && outings[node] !== outings[after])
      continue;
    const end = earliestStart(timetable, node, solution.departure[before]! + travel[inward]!) + duration;
    if (end > solution.leaveBy[after]! || end + travel[onward]! > solution.deadline[after]!) continue;
    const detour = travel[inward]! + travel[onward]! - travel[from + to]!;
    if (detour > LONGEST_DETOUR && !isWanted) continue;
    if (
      limits.excess(solution, day, NONE, detour, walking[inward]! + walking[onward]! - walking[from + to]!) ===
      OVER_LIMIT
    )
      continue;
    // A table that opens late delays the day, which this estimate does not see, so the next best gets its turn.
    if (best !== NONE && random.chance(0.02)) continue;
    best = node;
    bestPoints = points;
  }
  return best;
}

/** In use on any day, or listed again under an id that this day uses. */
function isTaken({ model }: MealRules, { routeOf }: Solution, table: number, day: number): boolean {
  for (const twin of model.twins[table]!)
    for (let slot = 0; slot < SLOTS; slot++) {
      const route = routeOf[model.tableNode(twin, slot)];
      if (twin === table ? route !== UNROUTED : route === day) return true;
    }
  return false;
}

function replace(solution: Solution, node: number, by: number): number {
  solution.link(by, node);
  solution.unlink(node);
  return by;
}
