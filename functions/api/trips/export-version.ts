import type { OtherVersions } from "../../../shared/export/calendar/calendar.ts";
import type { Export } from "../../../shared/export/export-trip.ts";
import type { ExportFormat } from "../../../shared/export/formats.ts";
import type { TripRecord } from "../../../shared/store/trip-records.ts";
import { historyOf } from "../../../shared/store/trip-versions.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { Backend } from "../backend.ts";
import { readRecord, recordsOf, wholeTrip } from "./read-trip.ts";
import { standingOf } from "./versions.ts";

/** Each is a whole plan to read, for the events that a calendar may still hold of it. */
const MOST_OTHERS = 100;

/** The current version's calendar overrides that of any other, so also one that was imported before an undo. */
async function calendarHistory(backend: Backend, record: TripRecord): Promise<OtherVersions> {
  const history = await historyOf(backend.table, record);
  const { current, pending } = await standingOf(backend, history, record);
  const isCurrent = current.id === record.id;
  const number = record.version ?? 1;
  const versions = history.versions.filter((other) => other.id !== record.id && (isCurrent || other.number < number));
  const others: Plan[] = [];
  for (const other of await recordsOf(
    backend,
    versions.slice(-MOST_OTHERS).map(({ id }) => id),
  )) {
    const { plan } = await wholeTrip(backend, other);
    if (plan) others.push(plan);
  }
  return { sequence: isCurrent ? history.made - pending.length + history.restores : number, others };
}

/** The exporters load only when one is asked for. */
export async function exportVersion(backend: Backend, id: string, format: ExportFormat): Promise<Export> {
  const record = await readRecord(backend, id);
  const [{ exportTrip }, trip, history] = await Promise.all([
    import("../../../shared/export/export-trip.ts"),
    wholeTrip(backend, record),
    format === "ics" ? calendarHistory(backend, record) : undefined,
  ]);
  return exportTrip(trip, format, history);
}
