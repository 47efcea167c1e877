import type { Rules } from "./rules.ts";
import type { SearchState } from "./search-state.ts";

/** Lets two days change places just as they are, in their order and with those of their tables that are open. */
export function swapDays(state: SearchState, rules: Rules, one: number, other: number): void {
  const { solution, network } = state;
  const ones = solution.nodesOf(one);
  const others = solution.nodesOf(other);
  for (const node of ones) solution.unlink(node);
  for (const node of others) solution.unlink(node);
  for (const node of ones.reverse()) solution.link(rules.counterpart(node, other), network.routes[other]!.first);
  for (const node of others.reverse()) solution.link(rules.counterpart(node, one), network.routes[one]!.first);
  state.markChanged(one);
  state.markChanged(other);
}
