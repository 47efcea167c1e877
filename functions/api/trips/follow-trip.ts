import { type LogEntry, pauseUnlessEnded, pauseUnlessNews, readEvents } from "../../../shared/store/event-log.ts";
import { endLog, isOpen, type TripRecord } from "../../../shared/store/trip-records.ts";
import type { Trip } from "../../../shared/trip/trip.ts";
import type { Backend } from "../backend.ts";
import { readRecord, wholeTrip } from "./read-trip.ts";

const POLL_MS = 200;
const SLOWEST_POLL_MS = 2_000;
/** The log tells of every end but a deletion or a crash, so the record is seldom worth a read. */
const RECORD_CHECK_MS = 4_000;

const pollInterval = (waitedMs: number): number => Math.min(Math.max(POLL_MS, waitedMs / 2), SLOWEST_POLL_MS);

/** The trip once it has ended, or as it stands when the time is up. */
export async function waitForTrip(backend: Backend, id: string, seconds = Infinity): Promise<Trip> {
  const started = Date.now();
  for (;;) {
    const waited = Date.now() - started;
    const left = seconds * 1000 - waited;
    const interval = Math.min(pollInterval(waited), Math.max(left, 0));
    // The pause begins before the read, so that an end between the two is not slept through.
    const pause = pauseUnlessEnded(id, interval);
    const record = await readRecord(backend, id);
    if (!isOpen(record) || left <= 0) return wholeTrip(backend, record);
    await pause;
  }
}

/** The same for a trip that has just been started, and so is not worth a read yet. */
export async function waitForStarted(backend: Backend, record: TripRecord, seconds: number): Promise<Trip> {
  if (record.status !== "queued") return waitForTrip(backend, record.id, seconds);
  await pauseUnlessEnded(record.id, POLL_MS);
  return waitForTrip(backend, record.id, seconds - POLL_MS / 1000);
}

/**
 * The log's entries past number `after`, as they come, up to and with its end. Throws if the trip is deleted. The
 * longer a log has been quiet, the less often it is read.
 */
export async function* followTrip(
  backend: Backend,
  id: string,
  { after = 0, signal }: { after?: number; signal?: AbortSignal } = {},
): AsyncGenerator<LogEntry> {
  let seen = after;
  let closed = false;
  let quietSince = Date.now();
  let checkedAt = 0;
  while (!signal?.aborted) {
    const pause = pauseUnlessNews(id, pollInterval(Date.now() - quietSince));
    const entries = await readEvents(backend.table, id, seen);
    yield* entries;
    const last = entries.at(-1);
    if (closed || last?.type === "end") return;
    if (last) {
      seen = last.number;
      quietSince = Date.now();
      checkedAt = quietSince;
    } else if (Date.now() - checkedAt >= RECORD_CHECK_MS) {
      checkedAt = Date.now();
      const record = await readRecord(backend, id);
      closed = !isOpen(record);
      // A crash may have come between closing the trip and ending its log.
      if (closed) await endLog(backend.table, record);
    }
    await pause;
  }
}
