import type { GreedyInserter } from "./insert-greedily.ts";
import { removePoorest } from "./remove-strings.ts";
import { dropUntilOnTime } from "./reorder.ts";
import { reverseStretch } from "./reverse-stretch.ts";
import { recreate } from "./ruin-and-recreate.ts";
import { type Rules, settle } from "./rules.ts";
import type { SearchState } from "./search-state.ts";
import { UNROUTED } from "./solution.ts";
import { swapDays } from "./swap-days.ts";
import { swapStrings } from "./swap-strings.ts";

/** Each is tried if those before it were not. What is left goes to `swapStrings`. */
const CHANCE = { swapDays: 0.15, swapTables: 0.15, reverseStretch: 0.3 };
const REFILL_CHANCE = 0.2;
const MOST_DROPPED = 2;

/**
 * A step that moves a day's stops about and rebuilds nothing. Most such steps break a rule, but they take a tenth of
 * the work of a ruin, and they reach orders that no greedy insertion would choose. False if it broke one.
 */
export function rearrange(state: SearchState, rules: Rules, inserter: GreedyInserter): boolean {
  const { solution, network, random, changed } = state;
  const seed = state.drawVisited();
  const day = solution.routeOf[seed]!;
  if (day === UNROUTED) return false;
  const days = network.routes.length;
  const other = (day + 1 + random.below(days - 1)) % days;
  state.beginStep();
  if (days > 1 && random.chance(CHANCE.swapDays)) swapDays(state, rules, day, other);
  else if (days > 1 && random.chance(CHANCE.swapTables)) {
    if (!rules.swapSeats(solution, day, other)) return false;
    state.markChanged(day);
    state.markChanged(other);
  } else {
    const reverses = random.chance(CHANCE.reverseStretch);
    if (!(reverses ? reverseStretch(state, seed) : swapStrings(state, seed))) return false;
    for (let index = 0; index < state.changedCount; index++) rules.loosen(solution, changed[index]!);
    if (!reverses && random.chance(REFILL_CHANCE)) return trim(state, rules) && recreate(state, inserter, seed);
  }
  for (let index = 0; index < state.changedCount; index++) if (!settle(solution, changed[index]!, rules)) return false;
  for (let index = 0; index < state.changedCount; index++) rules.seat(solution, changed[index]!);
  return rules.allow(solution);
}

/** Drops stops until each changed day is on time and within its limits; false if that takes too many. */
function trim(state: SearchState, rules: Rules): boolean {
  for (let index = 0; index < state.changedCount; index++) {
    const day = state.changed[index]!;
    if (!dropUntilOnTime(state, day)) return false;
    for (let dropped = 0; !settle(state.solution, day, rules); dropped++) {
      if (dropped === MOST_DROPPED) return false;
      removePoorest(state, day);
    }
  }
  return true;
}
