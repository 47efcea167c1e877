import { MEAL_SLOTS } from "../trip/vocabulary.ts";
import { chooseTables } from "./choose-tables.ts";
import type { Stop } from "./itinerary.ts";
import { NEVER } from "./network.ts";
import { POINTS } from "./objective.ts";
import { BROKEN, settle } from "./rules.ts";
import { type Solution, UNROUTED } from "./solution.ts";
import { BREAKFAST, DINNER, isBooked, LUNCH, NONE, SLOTS } from "./trip-model.ts";
import type { TripRules } from "./trip-rules.ts";

/**
 * The days that the search starts from: their meals, the required sights, and as much as still fits of `initial`.
 * A meal gives way only to a booking, or to a required sight that no day could hold beside its meals.
 */
export function startingDays(rules: TripRules): Solution {
  const days = new StartingDays(rules);
  const { model } = rules;
  const wanted = model.problem.days.map((_, day) => days.wantedOn(day));
  for (const day of wanted.keys()) days.clear(day);
  if (!days.takeWhole(wanted)) days.takeBestFirst(wanted);
  days.addRequired();
  for (const day of wanted.keys()) chooseTables(rules, days.solution, day, true);
  days.dropUntilAffordable();
  for (const day of wanted.keys()) chooseTables(rules, days.solution, day);
  days.dropUntilAffordable();
  return days.solution;
}

const MEALS_TO_SKIP = [
  [],
  [BREAKFAST],
  [LUNCH],
  [DINNER],
  [BREAKFAST, LUNCH],
  [LUNCH, DINNER],
  [BREAKFAST, LUNCH, DINNER],
];

class StartingDays {
  readonly solution: Solution;
  /** Each day's sights and tables. */
  private readonly kept: number[][];
  /** The slots that each day goes without. */
  private readonly skipped: number[][];
  private readonly claimed = new Set<string>();

  constructor(private readonly rules: TripRules) {
    this.solution = rules.emptySolution();
    this.kept = rules.model.problem.days.map(() => []);
    this.skipped = this.kept.map(() => []);
  }

  wantedOn(day: number): number[] {
    const { model } = this.rules;
    const { initial } = model.problem;
    if (initial) return (initial[day] ?? []).map((stop) => this.claim(stop, day)).filter((node) => node !== NONE);
    const { opens } = model.network.routes[day]!.timetable;
    const booked = [...model.sights.keys()].filter((node) => opens[node] !== NEVER && isBooked(model.sights[node]!));
    return booked.sort((a, b) => opens[a]! - opens[b]!);
  }

  clear(day: number): void {
    this.skipped[day] = [];
    this.arrange(day, [], true);
  }

  takeWhole(wanted: number[][]): boolean {
    if (wanted.every((nodes, day) => this.arrange(day, nodes, false)) && this.rules.allow(this.solution)) return true;
    for (const day of wanted.keys()) this.clear(day);
    return false;
  }

  takeBestFirst(wanted: number[][]): void {
    const { model } = this.rules;
    const worth = (node: number): number => {
      const sight = model.sights[node];
      if (!sight) return this.rules.comfort * POINTS.namedTable;
      return sight.score + POINTS.required * (model.required[node]! + Number(isBooked(sight)));
    };
    const stops = wanted.flatMap((nodes, day) => nodes.map((node) => ({ node, day })));
    // A stop may fit only once its company is in: a table on an outing, or a sight beyond a ferry's pier.
    stops.sort((a, b) => worth(b.node) - worth(a.node));
    for (const { node, day } of [...stops, ...stops]) {
      const former = this.kept[day]!;
      const sight = model.sights[node];
      if (former.includes(node) || !(sight || model.tableAt(node))) continue;
      const nodes = wanted[day]!.filter((other) => other === node || former.includes(other));
      const outranksMeals = sight?.required === true && (isBooked(sight) || !this.fitsAlone(node, day));
      if (this.arrange(day, nodes, outranksMeals) && !this.rules.allow(this.solution)) this.arrange(day, former, false);
    }
  }

  /** The strongest and least free first. Each goes where it costs least, and pushes out optional stops only if it must. */
  addRequired(): void {
    const { required, sights, network } = this.rules.model;
    const daysOf = (node: number): number[] =>
      [...this.kept.keys()].filter((day) => network.routes[day]!.timetable.opens[node] !== NEVER);
    const missing = [...sights.keys()]
      .filter((node) => required[node] && this.solution.routeOf[node] === UNROUTED)
      .sort((a, b) => required[b]! - required[a]! || daysOf(a).length - daysOf(b).length);
    const essential = (day: number): number[] => this.kept[day]!.filter((node) => required[node]);
    for (const node of missing) {
      const days = daysOf(node);
      const before = [...this.kept];
      if (this.insertBest(node, days, (day) => this.kept[day]!, false)) continue;
      const outranksMeals = (): boolean =>
        required[node]! > 1 || isBooked(sights[node]!) || !days.some((day) => this.fitsAlone(node, day));
      if (
        !this.insertBest(node, days, essential, false) &&
        !(outranksMeals() && this.insertBest(node, days, essential, true))
      )
        continue;
      const day = this.solution.routeOf[node]!;
      const pushedOut = before[day]!.filter((other) => other < sights.length && !required[other]);
      for (const other of pushedOut.sort((a, b) => sights[b]!.score - sights[a]!.score))
        this.insertBest(other, [day], () => this.kept[day]!, false);
    }
  }

  /** What is required has come on top of `initial`, and may have taken the money for its optional stops. */
  dropUntilAffordable(): void {
    const { model } = this.rules;
    const worth = (node: number): number => (model.sights[node]?.score ?? POINTS.namedTable) / model.costs[node]!;
    const days = [...this.kept.keys()];
    const routed = (day: number): number[] =>
      this.solution.nodesOf(day).filter((node) => node < model.sights.length || model.tableAt(node));
    const isWanted = (node: number): boolean =>
      model.tableAt(node)
        ? model.wanted[this.solution.routeOf[node]! * SLOTS + model.slots[node]!] === 1
        : model.required[node]! > 0;
    const dear = days.flatMap(routed).filter((node) => model.costs[node]! > 0 && !isWanted(node));
    for (const node of dear.sort((a, b) => worth(a) - worth(b))) {
      if (this.rules.allow(this.solution)) return;
      const day = this.solution.routeOf[node]!;
      if (day === UNROUTED) continue;
      const nodes = routed(day);
      if (
        !this.arrange(
          day,
          nodes.filter((other) => other !== node),
          false,
        )
      )
        this.arrange(day, nodes.filter(isWanted), false);
    }
  }

  /** Puts `node` among the stops that `among` gives for one of the days, where that day gains most. */
  private insertBest(node: number, days: number[], among: (day: number) => number[], maySkipMeals: boolean): boolean {
    let best: { day: number; nodes: number[]; gain: number } | undefined;
    for (const day of days) {
      const [former, value, others] = [this.solution.nodesOf(day), this.solution.values[day]!, among(day)];
      for (let index = 0; index <= others.length; index++) {
        const nodes = others.toSpliced(index, 0, node);
        if (!(maySkipMeals ? MEALS_TO_SKIP : [this.skipped[day]!]).some((slots) => this.lay(day, nodes, slots)))
          continue;
        const gain = this.solution.values[day]! - value;
        if (!best || gain > best.gain) best = { day, nodes, gain };
      }
      this.put(day, former);
    }
    return best !== undefined && this.arrange(best.day, best.nodes, maySkipMeals);
  }

  private fitsAlone(node: number, day: number): boolean {
    const former = this.solution.nodesOf(day);
    const fits = this.lay(day, [node], this.skipped[day]!);
    this.put(day, former);
    return fits;
  }

  /** Gives the day these nodes in this order, with its meals, or leaves it as it was. */
  private arrange(day: number, nodes: number[], maySkipMeals: boolean): boolean {
    const former = this.solution.nodesOf(day);
    const choices = maySkipMeals ? MEALS_TO_SKIP : [this.skipped[day]!];
    const skipped = choices.find((slots) => this.lay(day, nodes, slots));
    if (skipped) [this.kept[day], this.skipped[day]] = [nodes, skipped];
    else this.put(day, former);
    return skipped !== undefined;
  }

  /** Adds each missing meal where it serves best. */
  private lay(day: number, nodes: number[], skipped: number[]): boolean {
    const { model } = this.rules;
    const served = nodes.map((node) => model.slots[node]);
    const missing = model.problem.days[day]!.meals.map(({ slot }) => MEAL_SLOTS.indexOf(slot))
      .filter((slot) => !served.includes(slot) && !skipped.includes(slot))
      .map((slot) => model.unnamedMeal(day, slot));
    let orders = [nodes];
    for (const meal of new Set(missing))
      orders = orders
        .flatMap((order) => [...order.keys(), order.length].map((index) => order.toSpliced(index, 0, meal)))
        .filter((order) => this.put(day, order) !== BROKEN);
    const values = orders.map((order) => this.put(day, order));
    const best = orders[values.indexOf(Math.max(...values))];
    return best !== undefined && this.put(day, best) !== BROKEN;
  }

  private put(day: number, nodes: number[]): number {
    const { solution } = this;
    for (const node of solution.nodesOf(day)) solution.unlink(node);
    for (const node of nodes.toReversed()) solution.link(node, solution.network.routes[day]!.first);
    return settle(solution, day, this.rules) ? solution.values[day]! : BROKEN;
  }

  /** The stop's node; NONE if it is unknown or was named before. */
  private claim(stop: Stop, day: number): number {
    const { model } = this.rules;
    const isFirst = (key: string): boolean => this.claimed.size < this.claimed.add(key).size;
    if (stop.kind === "visit")
      return isFirst(`visit ${stop.id}`) ? model.sights.findIndex(({ id }) => id === stop.id) : NONE;
    if (!isFirst(`${stop.slot} ${day}`)) return NONE;
    const slot = MEAL_SLOTS.indexOf(stop.slot);
    const { opens } = model.network.routes[day]!.timetable;
    const table = model.tables.findIndex(
      ({ id }, index) => id === stop.id && opens[model.tableNode(index, slot)] !== NEVER && isFirst(`table ${index}`),
    );
    return table >= 0 ? model.tableNode(table, slot) : model.unnamedMeal(day, slot);
  }
}
