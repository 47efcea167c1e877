import { type Rules, settle } from "./rules.ts";
import type { SearchState } from "./search-state.ts";

/**
 * Lets two days change places just as they are, in their order and with their tables. It is a whole step, and a far
 * cheaper one than building both anew. False if either is then late or breaks a rule.
 */
export function swapDays(state: SearchState, rules: Rules, one: number, other: number): boolean {
  const { solution, network } = state;
  if (one === other) return false;
  const [ones, others] = [solution.nodesOf(one), solution.nodesOf(other)];
  for (const node of ones) solution.unlink(node);
  for (const node of others) solution.unlink(node);
  for (const node of ones.reverse()) solution.link(rules.counterpart(node, other), network.routes[other]!.first);
  for (const node of others.reverse()) solution.link(rules.counterpart(node, one), network.routes[one]!.first);
  return settle(solution, one, rules) && settle(solution, other, rules) && rules.allow(solution);
}
