import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Plan } from "../../shared/trip/plan.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import type { Verdict } from "../../shared/trip/verdict.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import { isFinal, Refused } from "../api/client.ts";
import { pause } from "../api/follow.ts";
import type { Watch } from "../api/live-trip.ts";
import { addressOf, isOpen, readTrip, readVersions, restoreVersion, type Submission, submit } from "../api/trips.ts";

type Objection = (plan: Plan) => string | undefined;

/** What the controls of a plan can do. Each resolves once the page shows the result, and rejects with the reason. */
export interface Editor {
  tripId: string;
  change(submission: Submission): Promise<void>;
  /** When the plan answers that a wish is not possible, the earlier version comes back, and this rejects too. */
  wish(...wishes: Wish[]): Promise<void>;
  /** The same, and also when `objection` has something to say against the plan that the wishes give. */
  wishUnless(objection: Objection, ...wishes: Wish[]): Promise<void>;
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

const unmet: Objection = ({ wishes }) => wishes.find(hasFailed)?.note;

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
  const revise = async (submission: Submission, objection?: Objection): Promise<void> => {
    const ideas_only = trip.plan?.days.length === 0 || undefined;
    const { id } = await submit({ ...submission, revises: trip.id, on_current: true, ideas_only }, trip.user_id);
    const made = await outcomeOf(id);
    const reason = made.plan ? objection?.(made.plan) : undefined;
    if (reason !== undefined) {
      await takeBack(made);
      throw new Refused(reason || "That cannot be done.");
    }
    if (!made.plan) throw new Refused(made.error?.message ?? "That change was stopped.");
    if (made.first_version !== trip.first_version) location.hash = addressOf(id);
  };
  return {
    tripId: trip.id,
    change: (submission) => during(() => revise(submission)),
    wish: (...wishes) => during(() => revise({ wishes }, unmet)),
    wishUnless: (objection, ...wishes) => during(() => revise({ wishes }, (plan) => unmet(plan) ?? objection(plan))),
    restore: (id) => during(() => restoreVersion(id)),
  };
}
