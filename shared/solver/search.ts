import { GreedyInserter } from "./insert-greedily.ts";
import type { Random } from "./random.ts";
import { rearrange } from "./rearrange.ts";
import { ruinAndRecreate } from "./ruin-and-recreate.ts";
import type { Rules } from "./rules.ts";
import { SearchState } from "./search-state.ts";
import type { Solution } from "./solution.ts";
import type { Tuning } from "./tuning.ts";

/** How much of the search is over, from 0 to 1, given the work done. A benchmark may look at a clock instead. */
export type Progress = (work: number) => number;

const STEPS_BETWEEN_CHECKS = 16;
const WORK_OF_A_STEP = 12;
const REARRANGE_CHANCE = 0.8;
/** What is left of the temperature once the search is quenched. */
const QUENCHED_SHARE = 0.2;
/** Where no rules put a price on time, a typical stop's time costs this share of a typical score: slack is promise. */
const TIME_WEIGHT = 0.11;
const VISIT_TIME_SHARE = 0.6;

/** Ruin and recreate under simulated annealing. Returns the best solution seen, which is never worse than `start`. */
export function search(start: Solution, rules: Rules | null, random: Random, progress: Progress): Solution {
  const { network } = start;
  if (network.candidateCount === 0 || network.routes.length === 0) return start;
  const state = new SearchState(start.clone(), rules, random);
  const { solution } = state;
  const { typicalScore, typicalTime } = scales(state);
  const timeWeight = rules === null ? (TIME_WEIGHT * typicalScore) / typicalTime : 0;
  const inserter = new GreedyInserter(state, typicalTime);
  for (let route = 0; route < network.routes.length; route++) {
    inserter.begin();
    inserter.offerRoute(route, solution.unvisited);
    inserter.fill();
    rules?.seat(solution, route);
  }
  if (rules?.allow(solution) === false) solution.copyFrom(start);

  const worthOf = (each: Solution): number => total(each.values) - (rules === null ? 0 : rules.penalty(each));
  const accepted = solution.clone();
  let acceptedEnergy = worthOf(accepted) - timeWeight * timeSpent(accepted);
  const best = (worthOf(solution) > worthOf(start) ? solution : start).clone();
  let bestValue = worthOf(best);
  let returns = 0;
  for (let done = progress(state.work); done < 1; done = progress(state.work)) {
    const temperature = typicalScore * temperatureAt(done, state.tuning);
    if (done >= (state.tuning.returnsToBest[returns] ?? 1)) {
      returns++;
      solution.copyFrom(best);
      accepted.copyFrom(best);
      acceptedEnergy = bestValue - timeWeight * timeSpent(best);
    }
    for (let step = 0; step < STEPS_BETWEEN_CHECKS; step++) {
      state.work += WORK_OF_A_STEP;
      if (takeStep(state, inserter)) {
        const value = worthOf(solution);
        const energy = value - timeWeight * timeSpent(solution);
        if (value > bestValue) {
          bestValue = value;
          best.copyFrom(solution);
        }
        if (energy >= acceptedEnergy + temperature * Math.log(random.fraction())) {
          acceptedEnergy = energy;
          accepted.copyFrom(solution);
          continue;
        }
      }
      solution.copyFrom(accepted);
    }
  }
  return best;
}

function temperatureAt(done: number, { temperatures: [first, last], quenchFrom }: Tuning): number {
  return first * (last / first) ** done * (done < quenchFrom ? 1 : QUENCHED_SHARE);
}

function takeStep(state: SearchState, inserter: GreedyInserter): boolean {
  const { rules, random } = state;
  return rules !== null && random.chance(REARRANGE_CHANCE)
    ? rearrange(state, rules, inserter)
    : ruinAndRecreate(state, inserter);
}

/** The median score of a candidate, and the mean time that it takes with the way to a near one. */
function scales({ network, neighbourhood }: SearchState): { typicalScore: number; typicalTime: number } {
  const { candidateCount, pointCount, travel, scores, routes } = network;
  let time = 0;
  neighbourhood.nearest.forEach((nearest, node) => {
    time +=
      routes[0]!.timetable.durations[node]! + travel[node * pointCount + nearest[Math.min(5, candidateCount - 1)]!]!;
  });
  return { typicalScore: scores.toSorted()[candidateCount >> 1]!, typicalTime: 1 + time / candidateCount };
}

function total(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index]!;
  return sum;
}

function timeSpent({ travel, service }: Solution): number {
  let sum = 0;
  for (let route = 0; route < travel.length; route++) sum += travel[route]! + VISIT_TIME_SHARE * service[route]!;
  return sum;
}
