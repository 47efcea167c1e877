import * as z from "zod";
import { noteRestored } from "../../../shared/store/trip-index.ts";
import { isOpen, type TripRecord } from "../../../shared/store/trip-records.ts";
import { changeHistory, type History, historyOf, lineOf } from "../../../shared/store/trip-versions.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { Trip } from "../../../shared/trip/trip.ts";
import { noSuchTrip } from "../access/gate.ts";
import { outlineSeenBy } from "../access/shared-view.ts";
import type { Backend } from "../backend.ts";
import { Refusal } from "../refusal.ts";
import { readRecord, recordsOf, wholeTrip } from "./read-trip.ts";

export const Current = z.object({
  current: z.string().describe("The id of the version to show"),
  pending: z.array(z.string()).describe("The versions that are still to get their plans, in order"),
});
export type Current = z.infer<typeof Current>;

export const Versions = Current.extend({
  undo: z.string().nullable().describe("The version to restore for going back"),
  redo: z.string().nullable(),
  versions: z
    .array(Trip.omit({ plan: true, usage: true }).extend({ current: z.boolean() }))
    .describe("The oldest first"),
});
export type Versions = z.infer<typeof Versions>;

/**
 * The nearest version in the tip's line that has a plan or, while none has, the one that began it. `known` is any
 * version of the trip, and saves its read.
 */
export async function standingOf(
  backend: Backend,
  history: History,
  known: TripRecord,
): Promise<{ current: TripRecord; pending: string[] }> {
  const pending: string[] = [];
  let current = known;
  for (const { id } of lineOf(history, history.tip)) {
    const [record] = id === known.id ? [known] : await recordsOf(backend, [id]);
    if (!record) continue;
    current = record;
    if (record.published) break;
    if (isOpen(record)) pending.unshift(id);
  }
  return { current, pending };
}

export async function currentVersion(backend: Backend, id: string): Promise<Current> {
  const record = await readRecord(backend, id);
  const { current, pending } = await standingOf(backend, await historyOf(backend.table, record), record);
  return { current: current.id, pending };
}

export async function listVersions(backend: Backend, id: string): Promise<Versions> {
  const named = await readRecord(backend, id);
  const history = await historyOf(backend.table, named);
  const { current, pending } = await standingOf(backend, history, named);
  const records = await recordsOf(
    backend,
    history.versions.map((version) => version.id),
  );
  const planned = new Set(records.filter(({ published }) => published).map((record) => record.id));
  const before = (of: string): string | null =>
    lineOf(history, of).find(({ id }) => id !== of && planned.has(id))?.id ?? null;
  return {
    current: current.id,
    pending,
    undo: before(current.id),
    redo: [...planned].findLast((each) => before(each) === current.id) ?? null,
    versions: records.map((record) => ({
      ...outlineSeenBy(backend.caller, { ...record, first_version: history.id }),
      current: record.id === current.id,
    })),
  };
}

/** Later versions are kept, so going back can itself be undone. */
export async function restoreVersion(backend: Backend, id: string): Promise<Trip> {
  const { table } = backend;
  const record = await readRecord(backend, id, "edit");
  if (!record.published) throw new TripError("invalid_request", `Trip ${id} has no plan to go back to.`);
  const history = await historyOf(table, record);
  const { pending } = await standingOf(backend, history, record);
  const stored = await changeHistory(table, history, (now) =>
    pending.length === 0 && now.made === history.made
      ? { ...now, tip: record.id, restores: now.restores + 1 }
      : undefined,
  );
  if (!stored) throw noSuchTrip(id);
  if (stored.tip !== record.id) {
    throw new Refusal(
      "being_revised",
      "A change to this trip is being planned, and would be lost. Cancel it, or wait.",
    );
  }
  await noteRestored(table, record.id, record.input);
  return wholeTrip(backend, record);
}
