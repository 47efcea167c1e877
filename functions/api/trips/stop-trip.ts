import pLimit from "p-limit";
import { revokeTokens } from "../../../shared/access/tokens.ts";
import type { Table } from "../../../shared/store/table.ts";
import { tripIds } from "../../../shared/store/trip-index.ts";
import { closeTrip, eraseTrip, findRecord, isOpen, type TripRecord } from "../../../shared/store/trip-records.ts";
import { changeHistory, eraseHistory, historyOf, withoutVersions } from "../../../shared/store/trip-versions.ts";
import { reportTripEnd } from "../../../shared/telemetry/trip-telemetry.ts";
import type { Trip } from "../../../shared/trip/trip.ts";
import { isCompanion } from "../access/caller.ts";
import type { Backend } from "../backend.ts";
import { Refusal } from "../refusal.ts";
import { readRecord, recordsOf, wholeTrip } from "./read-trip.ts";

const LATEST_REVISIONS = 20;
const ERASED_AT_ONCE = 4;

export async function cancelTrip(backend: Backend, id: string): Promise<Trip> {
  const { table, workflow, caller } = backend;
  const before = await readRecord(backend, id, "edit");
  if (isCompanion(caller) && before.share_id !== caller.token_id) {
    throw new Refusal("forbidden", "A share link cancels only the changes that were made through it.");
  }
  const record = (await closeTrip(table, before.id, { status: "cancelled" })) ?? before;
  if (record.status !== "cancelled") throw new Refusal("already_ended", `Trip ${id} has already ${record.status}.`);
  await workflow.stop(record.id);
  return wholeTrip(backend, record);
}

/** Deletes one version, or with `all` the trip in every version. */
export async function deleteTrip(backend: Backend, id: string, versions?: "all"): Promise<void> {
  const record = await readRecord(backend, id, "own");
  if (versions) return eraseAllVersions(backend, record);
  const revisions = await tripIds(backend.table, { revises: record.id }, { limit: LATEST_REVISIONS });
  const reader = (await recordsOf(backend, revisions)).find(isOpen);
  if (reader)
    throw new Refusal("being_revised", `Trip ${reader.id} is being planned from this one. Cancel it, or wait.`);
  await eraseVersion(backend.table, record);
  await stopIfOpen(backend, record);
}

async function stopIfOpen({ workflow }: Backend, record: TripRecord): Promise<void> {
  if (isOpen(record)) await Promise.all([workflow.stop(record.id), reportTripEnd({ ...record, status: "cancelled" })]);
}

/** The trip's share links go with its last version. */
export async function eraseVersion(table: Table, record: TripRecord): Promise<void> {
  const history = await historyOf(table, record);
  const left = await changeHistory(table, history, (stored) => ({
    ...withoutVersions(stored, [record.id]),
    restores: stored.restores + 1,
  }));
  if (!left?.versions.length)
    await Promise.all([revokeTokens(table, { trip: history.id }), eraseHistory(table, history)]);
  await eraseTrip(table, record);
}

/** The version that was named goes last, so that a call which was cut short can be made again. */
export async function eraseAllVersions(backend: Backend, named: TripRecord): Promise<void> {
  const { table } = backend;
  const history = await historyOf(table, named);
  const others = history.versions.map(({ id }) => id).filter((id) => id !== named.id);
  if (others.length === 0) {
    await eraseVersion(table, named);
    return stopIfOpen(backend, named);
  }
  await pLimit(ERASED_AT_ONCE).map(others, async (id) => {
    const record = await findRecord(table, id);
    if (record) await eraseTrip(table, record).then(() => stopIfOpen(backend, record));
  });
  await changeHistory(table, history, (stored) => withoutVersions(stored, others));
  // A change may have come in meanwhile.
  return eraseAllVersions(backend, named);
}
