import type { SearchState } from "./search-state.ts";
import { UNROUTED } from "./solution.ts";

const CHANCE = { unvisited: 0.27, oneWay: 0.5, partner: 0.25, longer: 0.3 };
/** An unvisited sight is tried in the place of one whose score it has this share of. */
const RIVAL_SHARE = 0.6;

/**
 * Lets a few sights around `node` change places with a few around a near one, on any day. Sometimes they only move
 * beside it, and sometimes the near one is unvisited and takes the place of `node`. False if none is near.
 */
export function swapStrings(state: SearchState, node: number): boolean {
  const { solution, random } = state;
  const { routeOf, previous } = solution;
  const partner = partnerOf(state, node, random.chance(CHANCE.unvisited));
  if (partner < 0) return false;
  state.markChanged(routeOf[node]!);
  if (routeOf[partner] === UNROUTED) {
    solution.link(partner, node);
    state.remove(node);
    return true;
  }
  state.markChanged(routeOf[partner]!);
  const ours = stringAround(state, node, [partner]);
  const isOneWay = random.chance(CHANCE.oneWay);
  const theirs = isOneWay ? [] : stringAround(state, partner, ours);
  const ourPlace = previous[ours[0]!]!;
  const theirPlace = isOneWay && random.chance(0.5) ? partner : previous[theirs[0] ?? partner]!;
  if (ours.includes(theirPlace) || theirs.includes(ourPlace) || ourPlace === theirPlace) return false;
  for (const stop of ours) solution.unlink(stop);
  for (const stop of theirs) solution.unlink(stop);
  for (const stop of random.chance(0.5) ? ours : ours.reverse()) solution.link(stop, theirPlace);
  for (const stop of random.chance(0.5) ? theirs : theirs.reverse()) solution.link(stop, ourPlace);
  return true;
}

/** One of the nearest sights, or -1. */
function partnerOf(
  { solution, network, neighbourhood, random }: SearchState,
  node: number,
  unvisited: boolean,
): number {
  const nearest = neighbourhood.nearest[node]!;
  const least = unvisited ? RIVAL_SHARE * network.scores[node]! : 0;
  for (let index = 0; index < nearest.length; index++) {
    const other = nearest[index]!;
    if (other === node || (solution.routeOf[other] === UNROUTED) !== unvisited) continue;
    if (network.scores[other]! >= least && random.chance(CHANCE.partner)) return other;
  }
  return -1;
}

/** Consecutive sights, in their order, with no meal and none of `taken` among them. */
function stringAround({ solution, network, random }: SearchState, node: number, taken: number[]): number[] {
  const joins = (stop: number): boolean =>
    stop < network.candidateCount && random.chance(CHANCE.longer) && !taken.includes(stop);
  const string = [node];
  for (let stop = solution.previous[node]!; joins(stop); stop = solution.previous[stop]!) string.unshift(stop);
  for (let stop = solution.next[node]!; joins(stop); stop = solution.next[stop]!) string.push(stop);
  return string;
}
