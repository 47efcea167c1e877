import type { SearchState } from "./search-state.ts";

const LONGER_CHANCE = 0.45;

/**
 * Turns round a few stops from `node` on, or from the meal before it. One of them may be a meal, so this also moves
 * lunch past a sight. False if there are not two to turn.
 */
export function reverseStretch(state: SearchState, node: number): boolean {
  const { solution, network, random } = state;
  const { next, previous } = solution;
  const route = solution.routeOf[node]!;
  const { first, last } = network.routes[route]!;
  const followsMeal = previous[node] !== first && previous[node]! >= network.candidateCount;
  const head = followsMeal && random.chance(0.5) ? previous[node]! : node;
  const before = previous[head]!;
  let hasMeal = head !== node;
  let turned = 0;
  do {
    const stop = next[head]!;
    const isMeal = stop >= network.candidateCount;
    if (stop === last || (isMeal && hasMeal)) break;
    hasMeal ||= isMeal;
    solution.unlink(stop);
    solution.link(stop, before);
    turned++;
  } while (random.chance(LONGER_CHANCE));
  if (turned > 0) state.markChanged(route);
  return turned > 0;
}
