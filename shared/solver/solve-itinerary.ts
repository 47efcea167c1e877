import { MEAL_SLOTS } from "../trip/vocabulary.ts";
import type { Itinerary, ItineraryProblem, Omission, Sight, Stop } from "./itinerary.ts";
import { scaleOf } from "./objective.ts";
import { Random } from "./random.ts";
import { search } from "./search.ts";
import { isEverOpen, shortlistSights, shortlistTables, sightsInPlay } from "./shortlist.ts";
import { startingDays } from "./starting-days.ts";
import { TripModel } from "./trip-model.ts";
import { TripRules } from "./trip-rules.ts";

export interface SolveOptions {
  seed?: number;
  /** Scales the bound on work. At 0 it only re-times `initial`, drops what no longer fits and repairs its meals. */
  effort?: number;
}

/** For one, two and three days. They are soon ordered: most of the work goes into which sights share a day. */
const WORK_OF_FEW_DAYS = [120_000, 340_000, 560_000];
const WORK_A_FURTHER_DAY = 800_000;
const MOST_WORK_A_DAY = 500_000;
/** A day with fewer sights than this to choose from needs less work. */
const SIGHTS_FOR_FULL_WORK = 16;

function fullWork(days: number): number {
  const few = Math.min(days, WORK_OF_FEW_DAYS.length);
  return Math.min((WORK_OF_FEW_DAYS[few - 1] ?? 0) + WORK_A_FURTHER_DAY * (days - few), MOST_WORK_A_DAY * days);
}

/** Chooses, orders and times the sights and meals of all days. The same arguments give the same answer. */
export function solveItinerary(problem: ItineraryProblem, { seed = 1, effort = 1 }: SolveOptions = {}): Itinerary {
  const listed = shortlistSights(problem);
  const sights = effort === 0 ? sightsInPlay(problem, listed) : listed;
  const model = new TripModel(problem, sights, shortlistTables(problem, listed), scaleOf(listed));
  const random = new Random(seed);
  const rules = new TripRules(model, random);
  let solution = startingDays(rules);
  const bound = effort * fullWork(problem.days.length) * Math.min(1, (sights.length + 1) / SIGHTS_FOR_FULL_WORK);
  if (bound > 0) solution = search(solution, rules, random, (work) => (work + rules.work) / bound);

  let score = 0;
  const days = problem.days.map((_, day) => {
    rules.timing.time(solution, day);
    score += rules.timing.score / model.scale;
    return solution.nodesOf(day).map((node): Stop => {
      const start = rules.timing.starts[node]!;
      if (node < sights.length) return { kind: "visit", id: sights[node]!.id, start };
      return { kind: "meal", slot: MEAL_SLOTS[model.slots[node]!]!, id: model.tableAt(node)?.id ?? null, start };
    });
  });
  const visited = new Set(days.flat().flatMap((stop) => (stop.kind === "visit" ? [stop.id] : [])));
  const ticketsLeft = rules.limits.ticketsLeft(solution);
  const leftOut = problem.sights
    .filter(({ id }) => !visited.has(id))
    .map((sight) => ({
      id: sight.id,
      why: whyLeftOut(problem, sight, Math.min(ticketsLeft, rules.limits.moneyLeft(solution))),
    }));
  return { days, leftOut, score, objective: rules.objective(solution) };
}

function whyLeftOut(problem: ItineraryProblem, sight: Sight, moneyLeft: number): Omission {
  if (!isEverOpen(sight)) return "closed";
  const fitsAlone = problem.days.some((frame, day) => {
    const there = problem.leg(frame.startPoint, sight.point);
    const back = problem.leg(sight.point, frame.endPoint);
    const lastStart = frame.end - back.minutes - sight.duration;
    return (
      sight.duration + (sight.outing ? 0 : there.minutes + back.minutes) <= frame.maxActiveMinutes &&
      there.walkingMinutes + back.walkingMinutes <= frame.maxWalkingMinutes &&
      sight.windows[day]?.some(([from, to]) => Math.max(from, frame.start + there.minutes) <= Math.min(to, lastStart))
    );
  });
  if (!fitsAlone || sight.required) return "does_not_fit";
  return sight.cost > 0 && sight.cost > moneyLeft ? "over_budget" : "outranked";
}
