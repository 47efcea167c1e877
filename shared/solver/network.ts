import type { Window } from "./itinerary.ts";

// The team orienteering problem with time windows, as the search sees it. All times are integers.

/** The point of a node that is served wherever the route already is. */
export const ANYWHERE = -1;
/** Later than any time, with room to add to it in a small integer. */
export const NEVER = 1 << 28;

/** When each node can start on one route. */
export interface Timetable {
  /** The first possible start, or NEVER. */
  opens: Int32Array;
  /** The last possible start. */
  closes: Int32Array;
  durations: Int32Array;
  /** The sorted windows of nodes that have more than one; null when none has. */
  splitWindows: (Window[] | undefined)[] | null;
}

/**
 * It never changes once built. Every node has a point or is served `ANYWHERE`, and every route's timetable has an entry
 * for every node: one that the route cannot take is closed there. Travel need be neither symmetric nor obey the
 * triangle inequality, so taking a stop out can make a route late.
 */
export interface Network {
  /** Nodes below this are the ones to choose from, and each is its own point. */
  candidateCount: number;
  pointCount: number;
  /** For each node. */
  points: Int32Array;
  /** For each candidate. */
  scores: Float64Array;
  /** At `from * pointCount + to`. */
  travel: Int32Array;
  /** The most that the search expects a way through a third point to save on the direct one. */
  shortcut: number;
  /** Each has a first and a last node of its own, whose windows bound it. Routes may share a timetable. */
  routes: { first: number; last: number; timetable: Timetable }[];
}

export function closedTimetable(nodeCount: number): Timetable {
  return {
    opens: new Int32Array(nodeCount).fill(NEVER),
    closes: new Int32Array(nodeCount).fill(-NEVER),
    durations: new Int32Array(nodeCount),
    splitWindows: null,
  };
}

/** Takes windows in any order, overlapping or empty. */
export function openNode(timetable: Timetable, node: number, windows: readonly Window[], duration: number): void {
  const merged: [number, number][] = [];
  for (const [from, to] of windows.length > 1 ? windows.toSorted((a, b) => a[0] - b[0]) : windows) {
    const earliest = Math.max(Math.ceil(from), 1 - NEVER);
    const latest = Math.min(Math.floor(to), NEVER - 1);
    if (earliest > latest) continue;
    const previous = merged.at(-1);
    if (previous && earliest <= previous[1] + 1) previous[1] = Math.max(previous[1], latest);
    else merged.push([earliest, latest]);
  }
  timetable.durations[node] = Math.ceil(duration);
  if (merged.length === 0) return;
  timetable.opens[node] = merged[0]![0];
  timetable.closes[node] = merged.at(-1)![1];
  if (merged.length === 1) return;
  timetable.splitWindows ??= Array.from(timetable.opens, () => undefined);
  timetable.splitWindows[node] = merged;
}

/** The first start at or after `arrival`, or NEVER. */
export function earliestStart(timetable: Timetable, node: number, arrival: number): number {
  if (arrival > timetable.closes[node]!) return NEVER;
  const windows = timetable.splitWindows?.[node];
  if (windows === undefined) return Math.max(arrival, timetable.opens[node]!);
  let index = 0;
  while (windows[index]![1] < arrival) index++;
  return Math.max(arrival, windows[index]![0]);
}

/** The last start at or before `limit`, or -NEVER. */
export function latestStart(timetable: Timetable, node: number, limit: number): number {
  if (limit < timetable.opens[node]!) return -NEVER;
  const windows = timetable.splitWindows?.[node];
  if (windows === undefined) return Math.min(limit, timetable.closes[node]!);
  let index = windows.length - 1;
  while (windows[index]![0] > limit) index--;
  return Math.min(limit, windows[index]![1]);
}
