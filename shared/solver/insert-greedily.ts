import { TIME_STEPS } from "./neighbourhood.ts";
import { earliestStart } from "./network.ts";
import { settle } from "./rules.ts";
import type { SearchState } from "./search-state.ts";
import { UNROUTED } from "./solution.ts";

const NOISE_CHOICES = 1024;
const NOISE = 0.25;
// Each step draws its own idea of a good insertion from these.
const SCORE_POWERS = [1.7, 2.1, 2.5];
/** An offer whose gain is less than this share of its ceiling goes back among the others. */
const TRUSTED_SHARE = 0.5;

/**
 * Fills routes by the highest gain² over added time, with noise. Each leg offers only its best insertion. Others'
 * insertions can only spoil an offer, so it is tested again when its turn comes and not before. Under rules an offer is
 * ranked by a ceiling on its gain, and the gain itself is worked out only then too.
 */
export class GreedyInserter {
  private readonly nodes: Int32Array;
  private readonly befores: Int32Array;
  private readonly priorities: Float64Array;
  /** For each offer: the candidates that fitted its leg when it was made, as a bit set. */
  private readonly fitting: Int32Array;
  /** For each leg, by the node before it: the gain that its offer is ranked by. */
  private readonly hoped: Float64Array;
  private count = 0;
  private readonly noise: Float64Array;
  private readonly weights: Float64Array[];
  private weight: Float64Array;
  private noiseOffset = 0;
  private timeOffset = 1.5;
  private waitWeight = 0.5;

  constructor(
    private readonly state: SearchState,
    private readonly typicalTime: number,
  ) {
    const { points, candidateCount, scores } = state.network;
    this.nodes = new Int32Array(points.length);
    this.befores = new Int32Array(points.length);
    this.priorities = new Float64Array(points.length);
    this.hoped = new Float64Array(points.length);
    this.fitting = new Int32Array(points.length * state.neighbourhood.words);
    this.noise = new Float64Array(NOISE_CHOICES + candidateCount).map(
      () =>
        (1 + NOISE * (2 * state.random.fraction() - 1)) ** 2 *
        (state.random.chance(state.tuning.chance.blink) ? 0.01 : 1),
    );
    this.weights = Array.from(SCORE_POWERS, (power) => scores.map((score) => score ** power));
    this.weight = this.weights[0]!;
  }

  begin(): void {
    const { random } = this.state;
    this.count = 0;
    this.noiseOffset = random.below(NOISE_CHOICES);
    this.timeOffset = 1 + this.typicalTime * this.state.tuning.mostTimeOffset * random.fraction();
    const { waitWeights } = this.state.tuning;
    this.waitWeight = waitWeights[0] + (waitWeights[1] - waitWeights[0]) * random.fraction();
    this.weight = this.weights[random.below(SCORE_POWERS.length)]!;
  }

  /** Collects the offers of a route's legs to the unvisited candidates of the bit set `pool`. */
  offerRoute(route: number, pool: Int32Array): void {
    const { first, last } = this.state.network.routes[route]!;
    const { next, unvisited } = this.state.solution;
    for (let before = first; before !== last; before = next[before]!)
      this.offerLeg(route, before, this.state.gaps[before] === this.state.step ? unvisited : pool);
  }

  /** Takes offers until none is left. */
  fill(): void {
    const { state, nodes, befores, priorities, fitting } = this;
    const { solution } = state;
    const { words } = state.neighbourhood;
    while (this.count > 0) {
      let best = 0;
      let highest = priorities[0]!;
      for (let offer = 1; offer < this.count; offer++)
        if (priorities[offer]! > highest) {
          best = offer;
          highest = priorities[offer]!;
        }
      const node = nodes[best]!;
      const before = befores[best]!;
      const route = solution.routeOf[before]!;
      const share = solution.routeOf[node] === UNROUTED ? this.shareOfHope(route, node, before) : 0;
      if (share > 0 && share < TRUSTED_SHARE) {
        this.hoped[before]! *= share;
        priorities[best]! *= share * share;
      } else if (share > 0 && this.insert(route, node, before)) {
        this.withdraw(best);
        this.offerLeg(route, before, solution.unvisited);
        this.offerLeg(route, node, solution.unvisited);
      } else {
        fitting[before * words + (node >> 5)]! &= ~(1 << node);
        if (!this.chooseOffer(best, route, before)) this.withdraw(best);
      }
    }
  }

  /** How much of the gain that an offer was ranked by it has now: not above 0 if it no longer fits or pays. */
  private shareOfHope(route: number, node: number, before: number): number {
    const { solution, rules, network } = this.state;
    const { travel, pointCount } = network;
    const { timetable } = network.routes[route]!;
    const after = solution.next[before]!;
    const arrival = solution.departure[before]! + travel[solution.origin[before]! * pointCount + node]!;
    const start = earliestStart(timetable, node, arrival);
    const end = start + timetable.durations[node]!;
    if (end + travel[node * pointCount + solution.target[after]!]! > solution.deadline[after]!) return 0;
    return rules === null ? 1 : rules.gain(solution, node, before, start) / this.hoped[before]!;
  }

  private insert(route: number, node: number, before: number): boolean {
    const { state } = this;
    const { solution, rules } = state;
    const value = solution.values[route]!;
    state.work += 4;
    if (solution.insert(node, before)) {
      if (rules !== null) solution.values[route] = rules.appraise(solution, route);
      if (solution.values[route]! >= value) {
        state.markChanged(route);
        return true;
      }
    }
    solution.unlink(node);
    settle(solution, route, rules);
    return false;
  }

  private withdraw(offer: number): void {
    const last = --this.count;
    this.nodes[offer] = this.nodes[last]!;
    this.befores[offer] = this.befores[last]!;
    this.priorities[offer] = this.priorities[last]!;
  }

  private offerLeg(route: number, before: number, pool: Int32Array): void {
    const { solution, neighbourhood, network } = this.state;
    const sieve = neighbourhood.sieves[route]!;
    const after = solution.next[before]!;
    const departure = solution.departure[before]!;
    const deadline = solution.deadline[after]!;
    const from = solution.origin[before]!;
    const to = solution.target[after]!;
    const spare = deadline - departure - network.travel[from * network.pointCount + to]! + network.shortcut;
    if (spare < sieve.shortestDuration) return;
    const { words, promising } = neighbourhood;
    const { stillOpen, canBeOver, shortEnough } = sieve;
    const { fitting } = this;
    const { unvisited } = solution;
    const leaving = ((departure - sieve.from) >> sieve.shift) * words;
    const arriving = ((deadline - sieve.from) >> sieve.shift) * words;
    const length = Math.min(TIME_STEPS - 1, spare >> sieve.spareShift) * words;
    let any = 0;
    for (let word = 0; word < words; word++) {
      let bits = pool[word]! & unvisited[word]!;
      if (bits !== 0) {
        bits &= promising[from * words + word]! | promising[to * words + word]!;
        bits &= stillOpen[leaving + word]! & canBeOver[arriving + word]! & shortEnough[length + word]!;
        any |= bits;
      }
      fitting[before * words + word] = bits;
    }
    if (any !== 0 && this.chooseOffer(this.count, route, before)) this.count++;
  }

  /** Makes the best of the leg's fitting candidates its offer; false if none is left. */
  private chooseOffer(offer: number, route: number, before: number): boolean {
    const { fitting, noise, noiseOffset, timeOffset, waitWeight, state, weight } = this;
    const { solution, network, rules } = state;
    const { travel, pointCount } = network;
    const { words } = state.neighbourhood;
    const { unvisited } = solution;
    const { timetable } = network.routes[route]!;
    const { durations } = timetable;
    const after = solution.next[before]!;
    const departure = solution.departure[before]!;
    const deadline = solution.deadline[after]!;
    const origin = solution.origin[before]!;
    const from = origin * pointCount;
    const to = solution.target[after]!;
    const direct = travel[from + to]!;
    if (deadline - departure - direct + network.shortcut < state.neighbourhood.sieves[route]!.shortestDuration)
      return false;
    const admissible = rules === null ? unvisited : rules.admissible(solution, route);
    let best = -1;
    let highest = 0;
    let hoped = 1;
    let tested = 2;
    let minuteWorth = Number.NaN;
    for (let word = 0; word < words; word++) {
      let fits = 0;
      const open = fitting[before * words + word]! & unvisited[word]! & admissible[word]!;
      for (let bits = open; bits !== 0; bits &= bits - 1) {
        const bit = bits & -bits;
        const node = (word << 5) + 31 - Math.clz32(bit);
        const inward = travel[from + node]!;
        const onward = durations[node]! + travel[node * pointCount + to]!;
        const arrival = departure + inward;
        tested++;
        if (arrival + onward > deadline) continue;
        let gain = 1;
        let merit = noise[noiseOffset + node]!;
        if (rules === null) merit *= weight[node]!;
        else {
          if (Number.isNaN(minuteWorth)) minuteWorth = rules.minuteWorth(solution, before);
          gain = rules.mostGain(route, node, origin, to, minuteWorth);
          if (gain <= 0) continue;
          merit *= gain * gain;
        }
        fits |= bit;
        let added = Math.max(0, inward + onward - direct) + timeOffset;
        // Most candidates could not win even with no wait, so their hours are not looked at.
        if (merit <= highest * added) continue;
        const start = earliestStart(timetable, node, arrival);
        added += waitWeight * (start - arrival);
        if (start + onward > deadline) fits ^= bit;
        else if (merit > highest * added) {
          highest = merit / added;
          best = node;
          hoped = gain;
        }
      }
      fitting[before * words + word] = fits;
    }
    this.hoped[before] = hoped;
    state.work += tested;
    this.nodes[offer] = best;
    this.befores[offer] = before;
    this.priorities[offer] = highest;
    return best >= 0;
  }
}
