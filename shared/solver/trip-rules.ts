import { chooseTables, releaseTables, swapTables } from "./choose-tables.ts";
import { Counters } from "./counters.ts";
import { DayLoad } from "./day-load.ts";
import { DayTiming } from "./day-timing.ts";
import { Groups } from "./groups.ts";
import {
  AFTER_DINNER,
  AFTER_LUNCH,
  BEFORE_LUNCH,
  BRIEF,
  DEMANDING_MINUTES,
  FARES,
  FOOD,
  HELD_MINUTES,
  HELD_STOPS,
  IDLE_COST,
  OPTIONAL,
  OPTIONAL_IN_TOWN,
  REQUIRED_TICKETS,
  ROW,
  TICKETS,
  WALKING,
} from "./ledger.ts";
import { Limits, OVER_LIMIT } from "./limits.ts";
import { ANYWHERE, earliestStart, NEVER } from "./network.ts";
import { BRIEF_MINUTES, HELD_RANK, POINTS, TIE_BREAK } from "./objective.ts";
import { Precedence } from "./precedence.ts";
import type { Random } from "./random.ts";
import { BROKEN, type Rules } from "./rules.ts";
import { Solution, UNROUTED } from "./solution.ts";
import { BREAKFAST, DINNER, LUNCH, NONE, SLOTS, type TripModel } from "./trip-model.ts";

/** More travel than this in a day is spent sitting in a train or a boat. */
const TIRING_TRAVEL_MINUTES = 150;

/**
 * A traveler's limits and comforts, as the search asks for them. `gain` is a quick guess that may be wrong either way,
 * and `appraise` is the truth: it alone writes a day's value and its row of the ledger, so both are stale from the
 * moment a route is changed until it is settled.
 */
export class TripRules implements Rules {
  readonly timing: DayTiming;
  readonly limits: Limits;
  /** The weight of everything but the sights' scores. */
  readonly comfort: number;
  /** Insertions tested and stops valued, on top of the search's own work. */
  work = 0;
  private readonly loads: DayLoad[];
  private readonly groups: Groups;
  private readonly counters: Counters;
  private readonly precedence: Precedence;
  /** The points that insertions pay for a unit of money. It changes with every step, to try thrift too. */
  moneyPrice: number;

  constructor(
    readonly model: TripModel,
    readonly random: Random,
  ) {
    this.timing = new DayTiming(model);
    this.limits = new Limits(model);
    this.comfort = model.problem.scoreFirst ? TIE_BREAK : 1;
    this.loads = Array.from(model.problem.days, (frame) => new DayLoad(frame));
    this.groups = new Groups(model);
    this.counters = new Counters(model);
    this.precedence = new Precedence(model);
    this.moneyPrice = Number.isFinite(this.limits.budget) ? this.limits.moneyPoints / 2 : Number.EPSILON;
  }

  emptySolution(): Solution {
    return new Solution(this.model.network, this.limits.tripRow + ROW);
  }

  allow(solution: Solution): boolean {
    return this.limits.keepsBudgets(solution);
  }

  penalty(solution: Solution): number {
    return this.limits.overspending(solution);
  }

  /** A solution's value less the fixed points for required sights, meals and wanted tables, which would dwarf any gap. */
  objective(solution: Solution): number {
    const { required, slots, wanted, network } = this.model;
    let value = solution.values.reduce((sum, each) => sum + each, -this.penalty(solution));
    solution.routeOf.forEach((day, node) => {
      if (day === UNROUTED) return;
      if (node < required.length) value -= required[node]! * POINTS.required;
      if (slots[node] === NONE) return;
      const isWanted = wanted[day * SLOTS + slots[node]!] && network.points[node] !== ANYWHERE;
      value -= POINTS.meal + (isWanted ? POINTS.wantedTable : 0);
    });
    return value;
  }

  admissible(solution: Solution, day: number): Int32Array {
    return this.limits.admissible(solution, day);
  }

  loosen(solution: Solution, day: number): void {
    const { limits, random } = this;
    this.moneyPrice = limits.isTight(solution) ? 3 * random.fraction() ** 3 * limits.moneyPoints : 0;
    this.groups.dropOrphans(solution, day);
    releaseTables(this, solution, day);
  }

  seat(solution: Solution, day: number): void {
    chooseTables(this, solution, day);
  }

  swapSeats(solution: Solution, one: number, other: number): boolean {
    return swapTables(this, solution, one, other);
  }

  counterpart(node: number, day: number): number {
    const { network, slots } = this.model;
    const isClosed = slots[node] !== NONE && network.routes[day]!.timetable.opens[node] === NEVER;
    return isClosed ? this.model.unnamedMeal(day, slots[node]!) : node;
  }

  /** Idleness and weariness are both convex, so no later minute is worth more than the next. */
  minuteWorth(solution: Solution, before: number): number {
    const day = solution.routeOf[before]!;
    this.work += 3;
    const wearier = this.weariness(solution, day, 1, 0) - this.weariness(solution, day, 0, 0);
    return this.idleSaved(solution, before, 1) - wearier;
  }

  mostGain(day: number, node: number, from: number, to: number, minuteWorth: number): number {
    const { network, legPoints, costs, required, dayScores } = this.model;
    const row = from * network.pointCount;
    const legs = legPoints[row + node]! + legPoints[node * network.pointCount + to]! - legPoints[row + to]!;
    const comfort = minuteWorth * network.routes[day]!.timetable.durations[node]! - legs;
    const points = dayScores[day]![node]! + required[node]! * POINTS.required;
    return points + this.comfort * comfort - this.moneyPrice * costs[node]!;
  }

  gain(solution: Solution, node: number, before: number, start: number): number {
    const { network, walking, legPoints, kinds, costs, required, fares, passFares } = this.model;
    const day = solution.routeOf[before]!;
    const after = solution.next[before]!;
    const duration = network.routes[day]!.timetable.durations[node]!;
    if (start + duration > solution.leaveBy[after]!) return BROKEN;
    if (!required[node] && costs[node]! > 0 && costs[node]! > this.limits.ticketsLeft(solution)) return BROKEN;
    const from = solution.origin[before]! * network.pointCount;
    const inward = from + node;
    const onward = node * network.pointCount + solution.target[after]!;
    const direct = from + solution.target[after]!;
    let spent = costs[node]! + fares[inward]! + fares[onward]! - fares[direct]!;
    spent += passFares[inward]! + passFares[onward]! - passFares[direct]!;
    if (!required[node] && spent > 0) {
      // A trip that is over its budget whatever it does may still ride to free sights.
      const left = this.limits.moneyLeft(solution);
      if (spent > left && (left >= 0 || costs[node]! > 0)) return BROKEN;
    }
    const detour = network.travel[inward]! + network.travel[onward]! - network.travel[direct]!;
    const excess = this.limits.excess(
      solution,
      day,
      node,
      detour,
      walking[inward]! + walking[onward]! - walking[direct]!,
    );
    this.work++;
    if (excess === OVER_LIMIT || !this.groups.admit(solution, node, before)) return BROKEN;
    if (!this.counters.admit(solution, day, node) || !this.precedence.admit(solution, node, before)) return BROKEN;

    this.work += 2;
    let score = this.model.dayScores[day]![node]!;
    if (earliestStart(this.model.bestHours[day]!, node, start) > solution.deadline[after]! - duration)
      score *= this.model.sights[node]!.offHoursFactor ?? 1;
    let comfort =
      this.idleSaved(solution, before, duration) -
      excess -
      this.wearinessAdded(solution, day, node, detour) -
      this.groups.dayTripCost(solution, node, before) -
      (legPoints[inward]! + legPoints[onward]! - legPoints[direct]!);
    if (kinds[node] !== NONE && (kinds[node] === kinds[before] || kinds[node] === kinds[after]))
      comfort -= (POINTS.sameKindInARow / 2) * score;
    return score + this.comfort * comfort + required[node]! * POINTS.required - this.moneyPrice * spent;
  }

  appraise(solution: Solution, day: number): number {
    const { ledger } = solution;
    const row = day * ROW;
    const points = this.tally(solution, day);
    const excess = this.limits.excess(solution, day, NONE, 0, 0);
    if (excess === OVER_LIMIT) return BROKEN;
    const company = this.groups.appraise(solution, day) + this.counters.appraise(solution, day);
    if (company === BROKEN || !this.precedence.holdOn(solution, day)) return BROKEN;
    const { timing } = this;
    timing.time(solution, day);
    const idle = this.loads[day]!.idleCost(
      ledger[row + BEFORE_LUNCH]!,
      ledger[row + AFTER_LUNCH]!,
      ledger[row + AFTER_DINNER]!,
    );
    ledger[row + IDLE_COST] = idle;
    const putOff = POINTS.putOff * Math.min(day, 7) * timing.score;
    const comfort =
      company -
      excess -
      idle -
      this.weariness(solution, day, 0, 0) -
      putOff -
      POINTS.travelMinute * timing.detours -
      POINTS.waitingMinute * timing.waiting -
      POINTS.strandedMinute * timing.stranded;
    return points + timing.score + this.comfort * comfort;
  }

  /** Writes the day's row of the ledger, and returns the points for its required sights, meals and legs. */
  private tally(solution: Solution, day: number): number {
    const { network, walking, legPoints, slots, costs, required, outings, tablePoints, fares, passFares, wanted } =
      this.model;
    const { first, last, timetable } = network.routes[day]!;
    const { ledger } = solution;
    const { tripRow } = this.limits;
    const row = day * ROW;
    for (let column = TICKETS; column <= FARES; column++) ledger[tripRow + column]! -= ledger[row + column]!;
    for (let column = 0; column < ROW; column++) ledger[row + column] = 0;
    let part = this.loads[day]!.hasLunch ? BEFORE_LUNCH : AFTER_LUNCH;
    let needs = 0;
    let passFare = 0;
    let comfort = 0;
    for (let before = first; before !== last; before = solution.next[before]!) {
      const node = solution.next[before]!;
      this.work += 4;
      if (network.points[node] !== ANYWHERE) {
        const leg = solution.origin[before]! * network.pointCount + network.points[node]!;
        ledger[row + WALKING]! += walking[leg]!;
        ledger[row + FARES]! += fares[leg]!;
        passFare += passFares[leg]!;
        comfort -= legPoints[leg]!;
      }
      if (node < network.candidateCount) {
        ledger[row + part]! += timetable.durations[node]!;
        ledger[row + (required[node] ? REQUIRED_TICKETS : TICKETS)]! += costs[node]!;
        if (required[node] === HELD_RANK) {
          ledger[row + HELD_STOPS]!++;
          ledger[row + HELD_MINUTES]! += timetable.durations[node]!;
        } else if (timetable.durations[node]! <= BRIEF_MINUTES) ledger[row + BRIEF]!++;
        if (this.model.sights[node]!.demanding) ledger[row + DEMANDING_MINUTES]! += timetable.durations[node]!;
        if (required[node]) needs += required[node]! * POINTS.required;
        else ledger[row + OPTIONAL]!++;
        if (!required[node] && outings[node] === NONE) ledger[row + OPTIONAL_IN_TOWN]!++;
      } else if (node !== last) {
        if (slots[node] !== BREAKFAST) part = slots[node] === DINNER ? AFTER_DINNER : AFTER_LUNCH;
        ledger[row + FOOD]! += costs[node]!;
        needs += POINTS.meal;
        if (wanted[day * SLOTS + slots[node]!] && network.points[node] !== ANYWHERE) needs += POINTS.wantedTable;
        comfort += tablePoints[node]!;
      }
    }
    ledger[row + FARES]! += Math.min(passFare, this.model.problem.days[day]!.fareCap ?? passFare);
    for (let column = TICKETS; column <= FARES; column++) ledger[tripRow + column]! += ledger[row + column]!;
    return needs + this.comfort * comfort;
  }

  /** With so many more active minutes, and so many more in museums. */
  private weariness({ ledger, travel }: Solution, day: number, active: number, demanding: number): number {
    const row = day * ROW;
    const visits = ledger[row + BEFORE_LUNCH]! + ledger[row + AFTER_LUNCH]! + ledger[row + AFTER_DINNER]!;
    return this.loads[day]!.weariness(
      visits - ledger[row + HELD_MINUTES]! + Math.min(travel[day]!, TIRING_TRAVEL_MINUTES) + active,
      ledger[row + DEMANDING_MINUTES]! + demanding,
    );
  }

  private wearinessAdded(solution: Solution, day: number, node: number, detour: number): number {
    const { duration, demanding, held } = this.model.sights[node]!;
    if (held) return 0;
    const travel = Math.min(detour, Math.max(0, TIRING_TRAVEL_MINUTES - solution.travel[day]!));
    const after = this.weariness(solution, day, duration + travel, demanding ? duration : 0);
    return after === 0 ? 0 : after - this.weariness(solution, day, 0, 0);
  }

  private idleSaved(solution: Solution, before: number, duration: number): number {
    const { slots, network } = this.model;
    const { ledger } = solution;
    const day = solution.routeOf[before]!;
    const { first } = network.routes[day]!;
    const load = this.loads[day]!;
    const row = day * ROW;
    let morning = ledger[row + BEFORE_LUNCH]!;
    let afternoon = ledger[row + AFTER_LUNCH]!;
    let evening = ledger[row + AFTER_DINNER]!;
    let meal = before;
    while (meal !== first && slots[meal] === NONE) meal = solution.previous[meal]!;
    if (slots[meal] === DINNER) evening += duration;
    else if (slots[meal] === LUNCH || !load.hasLunch) afternoon += duration;
    else morning += duration;
    return ledger[row + IDLE_COST]! - load.idleCost(morning, afternoon, evening);
  }
}
