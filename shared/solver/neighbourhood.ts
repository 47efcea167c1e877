import type { Network, Timetable } from "./network.ts";

export const TIME_STEPS = 64;
/** A high score brings a candidate nearer, by this power, and this share of an unavoidable wait counts as distance. */
const SCORE_CLOSENESS = 0.6;
const WAIT_CLOSENESS = 0.2;

/** Bit sets of candidates for each step of a route's time. */
export interface TimeSieve {
  from: number;
  shift: number;
  /** Those that can still start at the step's beginning. */
  stillOpen: Int32Array;
  /** Those that can be over by the step's end. */
  canBeOver: Int32Array;
  /** Those that take no longer than each step of spare time. */
  shortEnough: Int32Array;
  spareShift: number;
  shortestDuration: number;
}

/**
 * What is near what, in space and in time, so that the search tests few insertions that cannot pay. It never changes
 * once built. A sieve rounds outward, so it may pass a candidate that does not fit but holds back none that does;
 * `promising` is only a guess, and a forced insertion ignores it.
 */
export class Neighbourhood {
  readonly words: number;
  /** For each candidate: all candidates, nearest first. */
  readonly nearest: Int32Array[] = [];
  /** For each point: a bit set of the candidates worth trying beside it. */
  readonly promising: Int32Array;
  /** For each route. */
  readonly sieves: TimeSieve[];

  constructor(network: Network, promisingCount: number) {
    const { candidateCount, pointCount, travel, routes, scores } = network;
    this.words = (candidateCount + 31) >> 5;
    this.promising = new Int32Array(pointCount * this.words).fill(-1, candidateCount * this.words);
    const sieves = new Map<Timetable, TimeSieve>();
    this.sieves = Array.from(routes, ({ first, last, timetable }) => {
      if (!sieves.has(timetable))
        sieves.set(timetable, this.sieve(timetable, candidateCount, timetable.opens[first]!, timetable.closes[last]!));
      return sieves.get(timetable)!;
    });
    const { opens, closes, durations } = widest([...sieves.keys()], candidateCount);
    const appeal = scores.map((score) => score ** -SCORE_CLOSENESS);
    const indexBits = 32 - Math.clz32(candidateCount);
    const largestKey = 2 ** (31 - indexBits) - 1;
    const byDistance = new Int32Array(candidateCount);
    const byPromise = new Int32Array(candidateCount);
    const apart = (from: number, to: number): number => {
      const leg = travel[from * pointCount + to]!;
      if (opens[from]! + durations[from]! + leg > closes[to]!) return largestKey;
      return leg + WAIT_CLOSENESS * Math.max(0, opens[to]! - closes[from]! - durations[from]! - leg);
    };
    for (let node = 0; node < candidateCount; node++) {
      // A key and its index share one integer, since typed arrays sort fastest with no comparator.
      for (let other = 0; other < candidateCount; other++) {
        const gap = Math.min(apart(node, other), apart(other, node), largestKey);
        byDistance[other] = ((other === node ? 0 : gap) << indexBits) | other;
        const promise = gap === largestKey ? gap : Math.min(largestKey, 16 * gap * appeal[other]!);
        byPromise[other] = (promise << indexBits) | other;
      }
      const indexMask = (1 << indexBits) - 1;
      this.nearest.push(byDistance.sort().map((key) => key & indexMask));
      for (const key of byPromise.sort().subarray(0, promisingCount))
        this.promising[node * this.words + ((key & indexMask) >> 5)]! |= 1 << (key & indexMask);
    }
  }

  private sieve({ opens, closes, durations }: Timetable, count: number, from: number, to: number): TimeSieve {
    const { words } = this;
    const shift = 32 - Math.clz32(Math.max(0, to - from) / TIME_STEPS);
    const stillOpen = new Int32Array(TIME_STEPS * words);
    const canBeOver = new Int32Array(TIME_STEPS * words);
    const shortEnough = new Int32Array(TIME_STEPS * words);
    const spareShift = 32 - Math.clz32(Math.max(...durations.subarray(0, count)) / TIME_STEPS);
    let shortestDuration = to - from;
    for (let node = 0; node < count; node++) {
      const over = Math.max(from, opens[node]!) + durations[node]!;
      if (closes[node]! < from || over > to) continue;
      shortestDuration = Math.min(shortestDuration, durations[node]!);
      stillOpen[((Math.min(to, closes[node]!) - from) >> shift) * words + (node >> 5)]! |= 1 << node;
      shortEnough[(durations[node]! >> spareShift) * words + (node >> 5)]! |= 1 << node;
      canBeOver[((over - from) >> shift) * words + (node >> 5)]! |= 1 << node;
    }
    for (let index = words; index < canBeOver.length; index++) {
      canBeOver[index]! |= canBeOver[index - words]!;
      shortEnough[index]! |= shortEnough[index - words]!;
    }
    for (let index = stillOpen.length - words - 1; index >= 0; index--) stillOpen[index]! |= stillOpen[index + words]!;
    return { from, shift, stillOpen, canBeOver, shortEnough, spareShift, shortestDuration };
  }
}

/** Each candidate's first and last start on any route. */
function widest(timetables: Timetable[], count: number): Omit<Timetable, "splitWindows"> {
  const opens = timetables[0]!.opens.slice(0, count);
  const closes = timetables[0]!.closes.slice(0, count);
  for (const timetable of timetables)
    for (let node = 0; node < count; node++) {
      opens[node] = Math.min(opens[node]!, timetable.opens[node]!);
      closes[node] = Math.max(closes[node]!, timetable.closes[node]!);
    }
  return { opens, closes, durations: timetables[0]!.durations };
}
