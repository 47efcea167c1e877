import { exchangeRoutes } from "./exchange-routes.ts";
import { exchangeTails } from "./exchange-tails.ts";
import { forceInsertion } from "./force-insertion.ts";
import type { GreedyInserter } from "./insert-greedily.ts";
import { removeStrings } from "./remove-strings.ts";
import { dropUntilOnTime, relocateString, reverseString } from "./reorder.ts";
import { settle } from "./rules.ts";
import type { SearchState } from "./search-state.ts";
import { UNROUTED } from "./solution.ts";

const CHANCE = { exchangeTails: 0.15, forceIntoChangedRoute: 0.8, seatFirst: 0.2 };
const ROUTES_OFFERED = 4;

/** One step of the search; false if it ends in a solution that is late or breaks a rule. */
export function ruinAndRecreate(state: SearchState, inserter: GreedyInserter): boolean {
  const { solution, rules, random, network, changed } = state;
  const seed = random.chance(state.tuning.chance.visitedSeed)
    ? state.drawVisited()
    : random.below(network.candidateCount);
  state.beginStep();
  if (!ruin(state, seed)) return false;
  if (state.changedCount === 0) state.markChanged(random.below(network.routes.length));
  for (let index = 0; index < state.changedCount; index++) {
    rules?.loosen(solution, changed[index]!);
    if (!settle(solution, changed[index]!, rules)) return false;
  }
  return recreate(state, inserter, seed);
}

/** Applies one move near `seed`. */
function ruin(state: SearchState, seed: number): boolean {
  const { random, network, changed } = state;
  const { chance } = state.tuning;
  const one = random.below(changed.length);
  const other = random.below(changed.length);
  if (network.routes[one]!.timetable !== network.routes[other]!.timetable && random.chance(chance.exchangeRoutes))
    return exchangeRoutes(state, one, other);
  if (
    (random.chance(chance.reverseString) && reverseString(state, seed)) ||
    (random.chance(chance.relocateString) && relocateString(state, seed))
  ) {
    for (let index = 0; index < state.changedCount; index++) if (!dropUntilOnTime(state, changed[index]!)) return false;
  } else if (!(random.chance(CHANCE.exchangeTails) && exchangeTails(state, seed))) removeStrings(state, seed);
  return true;
}

/** Fills and seats the changed routes, which must be settled. */
export function recreate(state: SearchState, inserter: GreedyInserter, seed: number): boolean {
  const { solution, rules, random, changed } = state;
  const { chance } = state.tuning;
  if (solution.routeOf[seed] === UNROUTED && random.chance(chance.forceSeed)) {
    const route = random.chance(CHANCE.forceIntoChangedRoute)
      ? changed[random.below(state.changedCount)]!
      : random.below(changed.length);
    if (!forceInsertion(state, seed, route)) return false;
  }
  if (rules !== null && random.chance(CHANCE.seatFirst))
    for (let index = 0; index < state.changedCount; index++) rules.seat(solution, changed[index]!);

  inserter.begin();
  const pool = random.chance(chance.offerOnlyRemoved) ? state.removed : solution.unvisited;
  for (let index = 0; index < state.changedCount; index++) inserter.offerRoute(changed[index]!, pool);
  // The other routes were full, so only what has just been removed can be new to them.
  const firstOther = random.below(changed.length);
  if (random.chance(chance.offerOtherRoutes))
    for (let index = 0; index < Math.min(changed.length, ROUTES_OFFERED); index++) {
      const route = (firstOther + index) % changed.length;
      if (!state.hasChanged(route)) inserter.offerRoute(route, state.removed);
    }
  inserter.fill();
  if (rules === null) return true;
  for (let index = 0; index < state.changedCount; index++) rules.seat(solution, changed[index]!);
  return rules.allow(solution);
}
