import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { logger } from "../../../shared/settings/logger.ts";
import { EXECUTION_OUTCOMES, FinalStatus } from "../../../shared/store/execution-outcome.ts";
import { closeTrip, findRecord, type TripRecord, tripOf } from "../../../shared/store/trip-records.ts";
import { withVersion } from "../../../shared/store/trip-versions.ts";
import type { Trip, TripStatus } from "../../../shared/trip/trip.ts";
import { isCompanion } from "../access/caller.ts";
import { permittedRecord, type Right } from "../access/gate.ts";
import { outlineSeenBy, planSeenBy } from "../access/shared-view.ts";
import type { Backend } from "../backend.ts";

const OVERDUE_MS: Partial<Record<TripStatus, number>> = { queued: 10_000, running: 60_000 };
const READS_AT_ONCE = 16;

// DescribeExecution has a low quota, and clients poll.
const latelyChecked = new LRUCache<string, true>({ max: 1_000, ttl: 10_000 });

export async function readRecord(backend: Backend, id: string, right: Right = "view"): Promise<TripRecord> {
  const record = await permittedRecord(backend.table, backend.caller, id, right);
  return upToDate(backend, await withVersion(backend.table, record));
}

/** For ids from an index or a history that the caller has been let into. Those with no record are left out. */
export async function recordsOf(backend: Backend, ids: string[]): Promise<TripRecord[]> {
  const records = await pLimit(READS_AT_ONCE).map(ids, async (id) => {
    const record = await findRecord(backend.table, id);
    return record && upToDate(backend, record);
  });
  return records.filter((record) => record !== undefined);
}

/** The Trip with its plan, as far as the caller may see it. */
export async function wholeTrip(backend: Backend, record: TripRecord): Promise<Trip> {
  if (!isCompanion(backend.caller)) return tripOf(backend.table, record);
  // The late warning is about the owner's memory.
  const { plan } = await tripOf(backend.table, { ...record, late_warning: undefined });
  return { ...outlineSeenBy(backend.caller, record), plan: plan && (await planSeenBy(backend, record, plan)) };
}

export async function readTrip(backend: Backend, id: string): Promise<Trip> {
  return wholeTrip(backend, await readRecord(backend, id));
}

/** No trip stays open for ever: an overdue one is started if it never was, and closed if its execution is over. */
async function upToDate(backend: Backend, record: TripRecord): Promise<TripRecord> {
  const { table, workflow } = backend;
  const { id, status, created_at, input } = record;
  if (Date.now() - Date.parse(created_at) < (OVERDUE_MS[status] ?? Infinity) || latelyChecked.has(id)) return record;
  latelyChecked.set(id, true);
  try {
    // It may be waiting for a version that is overdue itself, and that nobody else reads.
    if (status === "queued" && input.revises) await recordsOf(backend, [input.revises]);
    const execution = await workflow.status(id);
    if (!execution && status === "queued") await workflow.start(id);
    else {
      const ended = FinalStatus.safeParse(execution ?? "FAILED").data;
      if (ended) return (await closeTrip(table, id, EXECUTION_OUTCOMES[ended])) ?? record;
    }
  } catch (error) {
    logger.warn("An overdue trip could not be checked", { trip_id: id, error });
  }
  return record;
}
