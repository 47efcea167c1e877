import { useEffect, useMemo, useState } from "preact/hooks";
import type { Trip } from "../../shared/trip/trip.ts";
import { get, isFinal } from "./client.ts";
import { forgetTrips, type SavedTrip, savedTrips, saveTrip } from "./saved.ts";
import { isOpen, pathOf, readTrip, readVersions, type Versions } from "./trips.ts";

/** A trip's current version, whoever made it. */
export interface LiveTrip {
  trip?: Trip;
  versions?: Versions;
  /** Some change is being planned. */
  pending: boolean;
  disconnected: boolean;
  /** Why the trip cannot be read at all. */
  refusal?: string;
}

export interface Watch {
  /** Resolves once the state holds what the server has now. */
  refresh(): Promise<void>;
  /** Shows no other version while `work` goes on, and then the one that it left. */
  during(work: () => Promise<unknown>): Promise<void>;
  stop(): void;
}

const NOT_READ: LiveTrip = { pending: false, disconnected: false };
const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 4000;
/** A weak signal neither answers nor fails, so the saved copy is shown after this long. */
const PATIENCE_MS = 2500;
const GIVE_UP_MS = 20_000;

function watch(id: string, guestAddress: string | undefined, onState: (state: LiveTrip) => void): Watch {
  const leaving = new AbortController();
  const isCopy = (saved: SavedTrip): boolean =>
    saved.guestAddress === guestAddress && (guestAddress !== undefined || saved.ids.includes(id));
  let state = NOT_READ;
  let reading = Promise.resolve();
  let working = 0;
  let timer: ReturnType<typeof setTimeout>;

  const update = (change: Partial<LiveTrip>): void => {
    state = { ...state, ...change };
    if (!leaving.signal.aborted) onState(state);
  };

  const showCopy = async (): Promise<void> => {
    const copy = state.trip ? undefined : (await savedTrips()).find(isCopy);
    if (copy && !state.trip && !state.refusal) update({ trip: copy.trip, disconnected: true });
  };

  const read = async (): Promise<void> => {
    const signal = AbortSignal.any([leaving.signal, AbortSignal.timeout(GIVE_UP_MS)]);
    const latest = await get<{ current: string; pending: string[] }>(`${pathOf(state.trip?.id ?? id)}/current`, signal);
    const news = { pending: latest.pending.length + working > 0, disconnected: false };
    const isShown = state.versions && state.trip?.id === latest.current && !isOpen(state.trip);
    if (isShown || working > 0) return update(news);
    const [trip, versions] = await Promise.all([
      readTrip(latest.current, signal),
      readVersions(latest.current, signal),
    ]);
    if (trip.plan) await saveTrip({ trip, ids: [id, ...versions.versions.map((version) => version.id)], guestAddress });
    update({ ...news, trip, versions });
  };

  const fail = async (error: unknown): Promise<void> => {
    if (isFinal(error)) {
      await forgetTrips(isCopy);
      return update({ ...NOT_READ, trip: undefined, refusal: error.message });
    }
    await showCopy();
    update({ disconnected: true, pending: false });
  };

  // Reads take turns, so that a slow answer cannot put an older version over a newer one.
  const refresh = (): Promise<void> => {
    reading = reading.then(async () => {
      if (leaving.signal.aborted || state.refusal) return;
      clearTimeout(timer);
      await read().catch(fail);
      const busy = state.pending || !state.trip || isOpen(state.trip);
      timer = setTimeout(refreshIfSeen, busy ? BUSY_POLL_MS : IDLE_POLL_MS);
    });
    return reading;
  };
  const refreshIfSeen = (): void => void (document.hidden || refresh());

  const during = async (work: () => Promise<unknown>): Promise<void> => {
    working++;
    update({ pending: true });
    try {
      await work();
    } finally {
      working--;
      await refresh();
    }
  };

  document.addEventListener("visibilitychange", refreshIfSeen, { signal: leaving.signal });
  setTimeout(showCopy, PATIENCE_MS);
  void refresh();
  return { refresh, during, stop: () => leaving.abort() };
}

/** `id` may name any version. */
export function useLiveTrip(id: string, guestAddress: string | undefined): [LiveTrip, Watch] {
  const [state, setState] = useState(NOT_READ);
  const watching = useMemo(() => watch(id, guestAddress, setState), []);
  useEffect(() => watching.stop, []);
  return [state, watching];
}
