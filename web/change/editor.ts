import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Trip } from "../../shared/trip/trip.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import { isFinal, Refused } from "../api/client.ts";
import { pause } from "../api/follow.ts";
import { addressOf, isOpen, readTrip, restoreVersion, type Submission, submit } from "../api/trips.ts";

/** What the controls of a plan can do. Each resolves once the page shows the result, and rejects with the reason. */
export interface Editor {
  tripId: string;
  change(submission: Submission): Promise<void>;
  /** Also rejects when the plan answers that a wish is not possible. */
  wish(...wishes: Wish[]): Promise<void>;
  restore(id: string): Promise<void>;
}

const POLL_MS = 300;
const MOST_MISSED_POLLS = 10;

/** Absent for someone who may only look. */
export const EditorContext = createContext<Editor | undefined>(undefined);
export const useEditor = (): Editor | undefined => useContext(EditorContext);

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

export function editorOf(trip: Trip, refresh: () => Promise<void>): Editor {
  const revise = async (submission: Submission): Promise<Trip> => {
    const ideas_only = trip.plan?.days.length === 0 || undefined;
    const { id } = await submit({ ...submission, revises: trip.id, on_current: true, ideas_only }, trip.user_id);
    void refresh();
    const made = await outcomeOf(id);
    await refresh();
    if (!made.plan) throw new Refused(made.error?.message ?? "That change was stopped.");
    if (made.first_version !== trip.first_version) location.hash = addressOf(id);
    return made;
  };
  return {
    tripId: trip.id,
    change: async (submission) => void (await revise(submission)),
    async wish(...wishes): Promise<void> {
      const { plan } = await revise({ wishes });
      const unmet = plan?.wishes.find(({ fresh, status }) => fresh && status.startsWith("not_"));
      if (unmet) throw new Refused(unmet.note);
    },
    restore: (id) => restoreVersion(id).then(refresh),
  };
}
