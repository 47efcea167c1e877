import type { Sight } from "./itinerary.ts";
import {
  AFTER_DINNER,
  AFTER_LUNCH,
  BEFORE_LUNCH,
  BRIEF,
  FARES,
  FOOD,
  HELD_MINUTES,
  HELD_STOPS,
  OPTIONAL,
  OPTIONAL_IN_TOWN,
  REQUIRED_TICKETS,
  ROW,
  TICKETS,
  WALKING,
} from "./ledger.ts";
import { BRIEF_MINUTES, HELD_RANK, POINTS } from "./objective.ts";
import { type Solution, UNROUTED } from "./solution.ts";
import { NONE, SLOTS, type TripModel } from "./trip-model.ts";

const ROUNDING = 1e-6;
const TIGHT_SHARE = 0.2;
export const OVER_LIMIT = Number.POSITIVE_INFINITY;

/**
 * The trip's budgets, and each day's limits on stops, walking and active minutes, read from the ledger. One rule runs
 * through all of them: what is required may break a limit, at a price, and then nothing optional may add to it.
 */
export class Limits {
  readonly budget: number;
  /** Points for a unit of money, when it is short. */
  readonly moneyPoints: number;
  readonly ticketBudget: number;
  readonly foodBudget: number;
  /** Where the ledger holds the whole trip's spending. */
  readonly tripRow: number;
  /** Bit sets of the sights that a day can take: with stops to spare, with only brief ones, and with none. */
  private readonly room: Record<"any" | "brief" | "required", Int32Array>;

  constructor(private readonly model: TripModel) {
    this.budget = model.problem.budget ?? Number.POSITIVE_INFINITY;
    this.moneyPoints = POINTS.simpleMeal / (model.problem.unnamedMealCost || POINTS.simpleMeal);
    this.ticketBudget = model.problem.ticketBudget ?? Number.POSITIVE_INFINITY;
    this.foodBudget = model.problem.foodBudget ?? Number.POSITIVE_INFINITY;
    this.tripRow = ROW * model.problem.days.length;
    this.room = {
      any: bitsOf(model.sights, () => true),
      brief: bitsOf(model.sights, ({ required, duration }) => required === true || duration <= BRIEF_MINUTES),
      required: bitsOf(model.sights, ({ required }) => required === true),
    };
  }

  admissible({ visits, ledger }: Solution, day: number): Int32Array {
    const { maxStops, briefStops = 0 } = this.model.problem.days[day]!;
    const brief = ledger[day * ROW + BRIEF]!;
    const stops = visits[day]! - ledger[day * ROW + HELD_STOPS]!;
    if (stops < maxStops + Math.min(brief, briefStops)) return this.room.any;
    return stops < maxStops + Math.min(brief + 1, briefStops) ? this.room.brief : this.room.required;
  }

  moneyLeft({ ledger }: Solution): number {
    let left = this.budget + ROUNDING;
    for (let column = TICKETS; column <= FARES; column++) left -= ledger[this.tripRow + column]!;
    return left;
  }

  /** Whether any of the budgets is nearly spent. */
  isTight(solution: Solution): boolean {
    return (
      this.moneyLeft(solution) < TIGHT_SHARE * this.budget ||
      this.ticketsLeft(solution) < TIGHT_SHARE * this.ticketBudget ||
      this.foodLeft(solution) < TIGHT_SHARE * this.foodBudget
    );
  }

  /** Points lost for spending past the budget, which only fares and what is required can do. */
  overspending(solution: Solution): number {
    const over = -this.moneyLeft(solution);
    return over > 0 ? POINTS.overBudget + this.moneyPoints * over : 0;
  }

  ticketsLeft({ ledger }: Solution): number {
    return this.ticketBudget - ledger[this.tripRow + TICKETS]! - ledger[this.tripRow + REQUIRED_TICKETS]! + ROUNDING;
  }

  foodLeft({ ledger }: Solution): number {
    return this.foodBudget - ledger[this.tripRow + FOOD]! + ROUNDING;
  }

  /** Required tickets, wanted tables and unnamed meals may exceed a budget, but then nothing dearer joins them. */
  keepsBudgets(solution: Solution): boolean {
    const isOver = this.moneyLeft(solution) < 0;
    if ((isOver || this.foodLeft(solution) < 0) && this.hasDearTable(solution)) return false;
    return solution.ledger[this.tripRow + TICKETS]! < ROUNDING || (!isOver && this.ticketsLeft(solution) >= 0);
  }

  /**
   * Points lost for exceeding the day's limits, with `sight` (or NONE) and this much more travel and walking. Only a
   * day of required sights may exceed them; any other is OVER_LIMIT. On a day wholly out of town, travel is rest.
   */
  excess(solution: Solution, day: number, sight: number, travel: number, walking: number): number {
    const { problem, required, outings, network } = this.model;
    const frame = problem.days[day]!;
    const { ledger } = solution;
    const row = day * ROW;
    let stops = solution.visits[day]! - ledger[row + HELD_STOPS]!;
    let brief = ledger[row + BRIEF]!;
    let optional = ledger[row + OPTIONAL]!;
    let inTown = ledger[row + OPTIONAL_IN_TOWN]!;
    let active = ledger[row + BEFORE_LUNCH]! + ledger[row + AFTER_LUNCH]! + ledger[row + AFTER_DINNER]!;
    active -= ledger[row + HELD_MINUTES]!;
    if (sight !== NONE && required[sight] !== HELD_RANK) {
      const duration = network.routes[day]!.timetable.durations[sight]!;
      stops++;
      active += duration;
      if (duration <= BRIEF_MINUTES) brief++;
      if (!required[sight]) optional++;
      if (!required[sight] && outings[sight] === NONE) inTown++;
    }
    const extra = Math.max(0, Math.min(brief, frame.briefStops ?? 0, stops - frame.maxStops));
    if (optional === 0 || inTown > 0) active += solution.travel[day]! + travel;
    const walked = ledger[row + WALKING]! + walking;
    const minutes = Math.max(0, active - frame.maxActiveMinutes) + Math.max(0, walked - frame.maxWalkingMinutes);
    const points = POINTS.excessMinute * minutes + POINTS.excessStop * Math.max(0, stops - extra - frame.maxStops);
    return points > 0 && optional > 0 ? OVER_LIMIT : points + POINTS.extraStop * extra;
  }

  private hasDearTable({ routeOf }: Solution): boolean {
    const { model } = this;
    for (let node = model.sights.length; model.tableAt(node); node++)
      if (
        routeOf[node] !== UNROUTED &&
        model.costs[node]! > (model.problem.unnamedMealCost ?? 0) &&
        !model.wanted[routeOf[node]! * SLOTS + model.slots[node]!]
      )
        return true;
    return false;
  }
}

function bitsOf(sights: Sight[], holds: (sight: Sight) => boolean): Int32Array {
  const bits = new Int32Array((sights.length + 31) >> 5);
  sights.forEach((sight, node) => {
    if (holds(sight)) bits[node >> 5]! |= 1 << node;
  });
  return bits;
}
