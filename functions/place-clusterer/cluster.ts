import { timedDay } from "../../shared/itinerary/day-events.ts";
import { reasonLeftOut } from "../../shared/itinerary/omissions.ts";
import { countedIn } from "../../shared/itinerary/prices.ts";
import { type Choices, estimatingRouter, problemOf } from "../../shared/itinerary/problem.ts";
import { candidateOf } from "../../shared/itinerary/stops-of.ts";
import type { Allowance, Assignment, Candidate, Pair, Tastes } from "../../shared/planning/days.ts";
import type { Itinerary, Stop } from "../../shared/solver/itinerary.ts";
import { solveItinerary } from "../../shared/solver/solve-itinerary.ts";
import type { DaySetting } from "../../shared/trip/day-setting.ts";
import { type PlanEvent, venueOfEvent } from "../../shared/trip/event.ts";
import { assignmentsOf, type SolvedDay } from "./assignments.ts";
import type { FramedDay, Offer } from "./frames/frame-days.ts";

export interface DayToPlan extends Omit<FramedDay, "city"> {
  /** In a revision: its events, to be left alone; or its stops, to be started from. */
  kept?: PlanEvent[];
  initial?: Stop[];
  /** It is searched even if its stops still fit. */
  improve?: boolean;
  /** It lost sights that nobody named, or nearly all that it had, so it may take in new ones. */
  refill?: boolean;
  lived?: boolean;
}

export interface ClusterQuestion {
  days: DayToPlan[];
  offers: Offer[];
  pairs: Pair[];
  tastes: Tastes;
  /** For all the days, with their fixed journeys. */
  allowance: Allowance;
  /** How many times its own score a sight is worth for being in the plan already. */
  loyalty?: number;
}

export interface Clusters {
  /** For each day that is not kept. */
  assignments: Map<DayToPlan, Assignment>;
  leftOut: { sight: Candidate; reason: string }[];
  /** By how much the days exceed their allowance. */
  over: number;
}

/** A sight that is in the plan is worth at least this much, or the search would trade it for a shorter walk. */
const KEPT_SCORE = 15;
const LEEWAY_MINUTES = 60;

function less({ total, tickets, food }: Allowance, events: PlanEvent[], { tariff }: DaySetting): Allowance {
  const minus = (sum: number | undefined, type?: "visit" | "meal"): number | undefined =>
    sum === undefined ? sum : sum - countedIn(events, tariff, type);
  return { total: minus(total), tickets: minus(tickets, "visit"), food: minus(food, "meal") };
}

function share(allowance: Allowance, part: number): Allowance {
  return Object.fromEntries(
    Object.entries(allowance).map(([name, sum]) => [name, sum === undefined ? sum : sum * part]),
  );
}

/** A day's claim on the money: its meals, at what they cost in that city. */
function weight(days: DayToPlan[]): number {
  return days.reduce((sum, { setting }) => sum + (setting.meals.length + 0.01) * (setting.tariff.simple_meal || 1), 0);
}

const settingsOf = (days: DayToPlan[]): Choices["settings"] =>
  days.map(({ setting }) => setting) as Choices["settings"];
const visitIds = (stops: Stop[] = []): string[] => stops.flatMap((stop) => (stop.kind === "visit" ? [stop.id] : []));
const unnamed = (stops: Stop[] = []): number => stops.filter(({ kind, id }) => kind === "meal" && id === null).length;

/** A little more effort than the pace allows is better than losing a sight to another hotel or restaurant. */
function withLeeway(setting: DaySetting): DaySetting {
  const { max_active_minutes, max_walking_minutes, firm_walking } = setting;
  return {
    ...setting,
    max_active_minutes: max_active_minutes + LEEWAY_MINUTES,
    max_walking_minutes: max_walking_minutes + (firm_walking ? 0 : LEEWAY_MINUTES / 2),
  };
}

function priced(day: DayToPlan, stops: Stop[], choices: Choices): SolvedDay {
  return { day, stops, events: timedDay(stops, day.setting, choices, estimatingRouter(day.setting)).events };
}

/**
 * Solves the open days of one stay together. In a revision they are first only re-timed, and a day that loses no sight
 * and no table by that is done: the search is for the others.
 */
function solveStay(open: DayToPlan[], choices: Choices): { solved: SolvedDay[]; leftOut: Itinerary["leftOut"] } {
  if (!open.some(({ initial }) => initial)) {
    const { days, leftOut } = solveItinerary(problemOf(choices));
    return { solved: open.map((day, index) => priced(day, days[index] ?? [], choices)), leftOut };
  }
  const eased = open.map((day) => (day.improve ? day : { ...day, setting: withLeeway(day.setting) }));
  const retimed = solveItinerary(
    { ...problemOf({ ...choices, settings: settingsOf(eased) }), initial: open.map(({ initial = [] }) => initial) },
    { effort: 0 },
  );
  const lacksRequired = choices.sights.some(
    ({ id, required }) => required && retimed.leftOut.some((each) => each.id === id && each.why !== "closed"),
  );
  const isDone = ({ initial, improve, setting }: DayToPlan, stops: Stop[] = []): boolean =>
    initial !== undefined &&
    !improve &&
    !lacksRequired &&
    visitIds(initial).every((id) => visitIds(stops).includes(id)) &&
    unnamed(stops) <= unnamed(initial) &&
    setting.meals.every(({ slot, only }) =>
      stops.some((stop) => stop.kind === "meal" && stop.slot === slot && (!only || stop.id !== null)),
    );
  const finished = eased.map((day, index) =>
    isDone(day, retimed.days[index]) ? priced(day, retimed.days[index] ?? [], choices) : undefined,
  );
  const done = finished.filter((day) => day !== undefined);
  const rest = open.filter((_, index) => !finished[index]);
  if (rest.length === 0) return { solved: done, leftOut: retimed.leftOut };
  const taken = new Set(done.flatMap(({ stops }) => stops.map(({ id }) => id)));

  // A change brings no sight into the plan that was not asked for, unless a day is to be filled.
  const fills = rest.some(({ initial, improve, refill }) => !initial || improve || refill);
  const inPlan = new Set(open.flatMap(({ initial }) => visitIds(initial)));
  const goesWith = ({ id, access }: Candidate): boolean =>
    choices.sights.some(
      (other) =>
        other.required && !inPlan.has(other.id) && (other.within === id || (access && other.access?.id === access.id)),
    );
  const remaining: Choices = {
    ...choices,
    settings: settingsOf(rest),
    sights: choices.sights.filter(
      (sight) => !taken.has(sight.id) && (fills || sight.required || inPlan.has(sight.id) || goesWith(sight)),
    ),
    tastes: { ...choices.tastes, used: [...(choices.tastes.used ?? []), ...[...taken].filter((id) => id !== null)] },
    allowance: less(
      choices.allowance,
      done.flatMap(({ events }) => events),
      choices.settings[0],
    ),
  };
  const { days, leftOut } = solveItinerary({
    ...problemOf(remaining),
    initial: rest.map((day) => retimed.days[open.indexOf(day)] ?? []),
  });
  const searched = rest.map((day, index) => priced(day, days[index] ?? [], remaining));
  return { solved: finished.map((day) => day ?? (searched.shift() as SolvedDay)), leftOut };
}

/** Keeps a sight on the right side of one that an order ties it to, and whose day is already settled. */
function withinOrder(sight: Candidate, pairs: Pair[], dateOf: Map<string, string>, open: DayToPlan[]): Candidate {
  const bounds = pairs.filter(
    ({ first, second, ordered }) =>
      ordered && (first === sight.id ? dateOf.has(second) : second === sight.id && dateOf.has(first)),
  );
  if (bounds.length === 0) return sight;
  const keepsOrder = (date: string): boolean =>
    bounds.every(({ first, second }) =>
      first === sight.id ? date < (dateOf.get(second) as string) : date > (dateOf.get(first) as string),
    );
  const starts = open.flatMap(({ setting: { date } }) => {
    const span = sight.starts ? sight.starts[date] : [0, 48 * 60];
    return span && keepsOrder(date) ? [[date, span]] : [];
  });
  return starts.length > 0 ? { ...sight, starts: Object.fromEntries(starts) } : sight;
}

/** Splits each stay's places into its days. The money is shared by the meals that each stay has to pay for. */
export function cluster({ days, offers, pairs, tastes, allowance, loyalty = 1 }: ClusterQuestion): Clusters {
  const settledOn = ({ before, kept = [], after }: DayToPlan): PlanEvent[] => [...before, ...kept, ...after];
  const all = offers.flatMap(({ sights }) => sights);
  const dateOf = new Map<string, string>();
  const note = (events: PlanEvent[], date: string): void => {
    for (const event of events) dateOf.set(venueOfEvent(event)?.id ?? candidateOf(event, date, all)?.id ?? "", date);
  };
  for (const day of days) note(settledOn(day), day.setting.date);
  const assignments = new Map<DayToPlan, Assignment>();
  const leftOut = new Map<string, Clusters["leftOut"][number]>();
  let left = days.reduce((rest, day) => less(rest, settledOn(day), day.setting), allowance);
  let spare = 0;

  offers.forEach(({ sights, restaurants }, stay) => {
    const waiting = days.filter((day) => day.stay >= stay && !day.kept && !day.open);
    const open = waiting.filter((day) => day.stay === stay);
    const settings = settingsOf(days.filter((day) => day.stay === stay));
    if (open.length === 0) {
      for (const sight of sights.filter(({ required }) => required))
        leftOut.set(sight.id, { sight, reason: reasonLeftOut(sight, "does_not_fit", settings) });
      return;
    }
    const inPlan = new Set(open.flatMap(({ initial }) => visitIds(initial)));
    const loyal = (sight: Candidate): Candidate =>
      inPlan.has(sight.id)
        ? {
            ...sight,
            leading: true,
            weight: (sight.weight ?? 1) * loyalty + (KEPT_SCORE * (loyalty - 1)) / sight.priority_score,
          }
        : sight;
    const choices: Choices = {
      settings: settingsOf(open),
      sights: sights.filter(({ id }) => !dateOf.has(id)).map((sight) => withinOrder(loyal(sight), pairs, dateOf, open)),
      restaurants,
      pairs,
      tastes: { ...tastes, used: restaurants.filter(({ id }) => dateOf.has(id)).map(({ id }) => id) },
      allowance: share(left, weight(open) / weight(waiting)),
    };
    const { solved, leftOut: omissions } = solveStay(open, choices);
    for (const { id, why } of omissions) {
      const sight = choices.sights.find((each) => each.id === id) as Candidate;
      if (sight.leading || sight.required)
        leftOut.set(id, { sight, reason: reasonLeftOut(sight, why, sight.required ? settings : choices.settings) });
    }
    for (const { day, events } of solved) note(events, day.setting.date);
    const events = solved.flatMap((day) => day.events);
    const unspent = Math.max(0, less(choices.allowance, events, choices.settings[0]).total ?? 0);
    const granted = Math.floor(unspent / 2 / open.length);
    for (const [index, assignment] of assignmentsOf(solved, choices, granted).entries())
      assignments.set(open[index] as DayToPlan, assignment);
    left = less(left, events, choices.settings[0]);
    if (left.total !== undefined) left.total -= granted * open.length;
    spare += granted * open.length;
  });
  return {
    assignments,
    leftOut: [...leftOut.values()].filter(({ sight }) => !dateOf.has(sight.id)),
    over: Math.max(0, -(left.total ?? 0) - spare - 0.005),
  };
}
