import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Trip } from "../../shared/trip/trip.ts";
import type { Verdict } from "../../shared/trip/verdict.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import { isFinal, Refused } from "../api/client.ts";
import { pause } from "../api/follow.ts";
import type { Watch } from "../api/live-trip.ts";
import { addressOf, isOpen, readTrip, readVersions, restoreVersion, type Submission, submit } from "../api/trips.ts";

/** What the controls of a plan can do. Each resolves once the page shows the result, and rejects with the reason. */
export interface Editor {
  tripId: string;
  change(submission: Submission): Promise<void>;
  /** When the plan answers that a wish is not possible, the earlier version comes back, and this rejects too. */
  wish(...wishes: Wish[]): Promise<void>;
  restore(id: string): Promise<void>;
}

const POLL_MS = 300;
const MOST_MISSED_POLLS = 10;

/** Absent for someone who may only look. */
export const EditorContext = createContext<Editor | undefined>(undefined);
export const useEditor = (): Editor | undefined => useContext(EditorContext);

/** A move that holds only in part has not put the stop where or when it was asked for. */
const hasFailed = ({ fresh, kind, status }: Verdict): boolean =>
  fresh === true && status !== "kept" && (status !== "partly" || kind === "order" || kind === "visit");

async function outcomeOf(id: string): Promise<Trip> {
  for (let missed = 0; ; await pause(POLL_MS)) {
    const trip = await readTrip(id).catch((error) => {
      if (isFinal(error)) throw error;
      if (++missed < MOST_MISSED_POLLS) return undefined;
      throw new Refused("The change was sent, and will show when the connection is back.");
    });
    if (trip && (trip.plan || !isOpen(trip))) return trip;
  }
}

/** A failed try may have cost a stop, as when a swap takes one away and the other does not fit. */
async function takeBack({ id }: Trip): Promise<void> {
  const { current, undo, pending } = await readVersions(id);
  if (current === id && undo && pending.length === 0) await restoreVersion(undo);
}

export function editorOf(trip: Trip, during: Watch["during"]): Editor {
  const revise = async (submission: Submission, strictly: boolean): Promise<void> => {
    const ideas_only = trip.plan?.days.length === 0 || undefined;
    const { id } = await submit({ ...submission, revises: trip.id, on_current: true, ideas_only }, trip.user_id);
    const made = await outcomeOf(id);
    const failed = strictly ? made.plan?.wishes.find(hasFailed) : undefined;
    if (failed) {
      await takeBack(made);
      throw new Refused(failed.note);
    }
    if (!made.plan) throw new Refused(made.error?.message ?? "That change was stopped.");
    if (made.first_version !== trip.first_version) location.hash = addressOf(id);
  };
  return {
    tripId: trip.id,
    change: (submission) => during(() => revise(submission, false)),
    wish: (...wishes) => during(() => revise({ wishes }, true)),
    restore: (id) => during(() => restoreVersion(id)),
  };
}
