import type { SearchState } from "./search-state.ts";
import { UNROUTED } from "./solution.ts";

/** A bound's fraction makes its last value rarer than the others. */
const MOST_STRINGS = 2.2;
const LONGEST = 25;
const CHANCE = { longString: 0.04, poorest: 0.25, distantString: 0.15 };

/** Removes a few short strings of consecutive stops near `seed`, and sometimes one far from it. */
export function removeStrings(state: SearchState, seed: number): void {
  const { solution, random, network } = state;
  const nearest = state.neighbourhood.nearest[seed]!;
  let strings = 1 + random.below(MOST_STRINGS);
  const longest = random.chance(CHANCE.longString) ? LONGEST : state.tuning.usualLongestString;
  for (let index = 0; index < nearest.length && strings > 0; index++) {
    const node = nearest[index]!;
    const route = solution.routeOf[node]!;
    if (route === UNROUTED || (state.hasChanged(route) && !random.chance(state.tuning.chance.sameRoute))) continue;
    removeString(state, node, longest);
    strings--;
  }
  if (state.changedCount > 0 && random.chance(CHANCE.poorest))
    for (let left = 1 + random.below(2); left > 0; left--) removePoorest(state, state.changed[0]!);
  // Time saved in one part of a route may be better spent in another, and so may a budget.
  if (!random.chance(CHANCE.distantString)) return;
  const route = random.below(network.routes.length);
  if (solution.visits[route] === 0) return;
  let node = network.routes[route]!.first;
  for (let steps = 1 + random.below(solution.visits[route]!); steps > 0; ) {
    node = solution.next[node]!;
    if (node < network.candidateCount) steps--;
  }
  removeString(state, node, state.tuning.usualLongestString);
}

/** Removes the stop that earns about the least for its time. */
export function removePoorest(state: SearchState, route: number): void {
  const { solution, network, random } = state;
  const { travel, pointCount, scores } = network;
  const { first, last, timetable } = network.routes[route]!;
  let poorest = -1;
  let most = 0;
  for (let node = solution.next[first]!; node !== last; node = solution.next[node]!) {
    if (node >= network.candidateCount) continue;
    const from = solution.origin[solution.previous[node]!]! * pointCount;
    const to = solution.target[solution.next[node]!]!;
    const time =
      timetable.durations[node]! + travel[from + node]! + travel[node * pointCount + to]! - travel[from + to]!;
    const waste = (time * (1 + random.fraction())) / scores[node]!;
    if (waste <= most) continue;
    most = waste;
    poorest = node;
  }
  if (poorest >= 0) state.remove(poorest);
}

function removeString(state: SearchState, through: number, longest: number): void {
  const { solution, random, network } = state;
  const route = solution.routeOf[through]!;
  const { first, last } = network.routes[route]!;
  let length = 1 + random.below(Math.min(longest, solution.visits[route]!));
  const keeps = random.chance(state.tuning.chance.gappedString);
  let node = through;
  for (let back = random.below(length); back > 0 && solution.previous[node] !== first; ) {
    node = solution.previous[node]!;
    if (node < network.candidateCount) back--;
  }
  while (length > 0 && node !== last) {
    const following = solution.next[node]!;
    if (node < network.candidateCount && !(keeps && random.chance(0.5))) {
      state.remove(node);
      length--;
    }
    node = following;
  }
}
