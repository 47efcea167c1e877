import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { reportTripEnd } from "../telemetry/trip-telemetry.ts";
import { Warning } from "../trip/notice.ts";
import type { Plan } from "../trip/plan.ts";
import { Trip, type TripStatus, TripSummary, Usage } from "../trip/trip.ts";
import { appendEvent } from "./event-log.ts";
import type { Key } from "./item.ts";
import type { Part, TripParts } from "./part.ts";
import { PLAN, TripInput } from "./request-parts.ts";
import type { Table } from "./table.ts";
import { indexKeys, restoredKey } from "./trip-index.ts";
import { fullName, partKey, tripPartition, tripParts } from "./trip-parts.ts";

/** The one small item that says a trip exists. Every step reads it first. */
export const TripRecord = Trip.pick({
  id: true,
  status: true,
  created_at: true,
  title: true,
  execution_url: true,
  error: true,
  first_version: true,
  version: true,
}).extend({
  input: TripInput,
  published: z.boolean().default(false),
  ended_at: z.iso.datetime().optional(),
  destination: z.string().optional(),
  partial: z.boolean().optional(),
  summary: TripSummary.optional(),
  unnamed: z.boolean().optional().describe("Whoever asked named no traveler, so it is not known to be the owner"),
  share_id: z.string().optional().describe("The link through which a companion asked"),
  late_warning: Warning.optional().describe("What a step had to refuse after the plan was published"),
  idempotency_key: z.object({ pk: z.string(), sk: z.string() }).optional(),
});
export type TripRecord = z.infer<typeof TripRecord>;

export type Outcome = { status: "succeeded" | "cancelled" } | { status: "failed"; error: NonNullable<Trip["error"]> };

/**
 * Nothing that a step wrote may outlast its trip's erasure. A step that takes longer than this looks afterwards whether
 * the trip is still there. A quicker one saves that read, since whoever erases a trip outwaits it and sweeps again.
 */
export const QUICK_STEP_MS = 1_000;

const SUCCEEDED: Outcome = { status: "succeeded" };

const recordKey = (id: string): Key => ({ pk: tripPartition(id), sk: "record" });
const usageKey = (id: string): Key => ({ pk: tripPartition(id), sk: "usage" });

export function isOpen({ status }: { status: TripStatus }): boolean {
  return status === "queued" || status === "running";
}

/** Storing the same id again changes nothing. The indexes come first, since they may name a trip that is not there. */
export async function createTrip(table: Table, record: TripRecord): Promise<void> {
  await table.putAll(indexKeys(record.id, record.input).map((key) => ({ key, value: record.id })));
  await table.create(recordKey(record.id), record);
}

export function findRecord(table: Table, id: string): Promise<TripRecord | undefined> {
  return table.get(recordKey(id), TripRecord);
}

/** The record and some parts, from one call. */
export async function findRecordWith(
  table: Table,
  id: string,
  wanted: Part<unknown>[],
): Promise<{ record?: TripRecord; parts: TripParts }> {
  const [record, ...values] = await table.getAll([
    { key: recordKey(id), schema: TripRecord },
    ...wanted.map((part) => ({ ...part, key: partKey(id, part) })),
  ]);
  const fetched = new Map(wanted.map((part, index) => [fullName(part), values[index]]));
  return { record: record as TripRecord | undefined, parts: tripParts(table, id, fetched) };
}

/** A step has just read the record, so it is seldom worth reading again. */
function changeRecord(
  table: Table,
  id: string,
  change: (record: TripRecord) => TripRecord | undefined,
): Promise<TripRecord | undefined> {
  return table.update(recordKey(id), TripRecord, change, { guess: true });
}

/** A deleted trip stays deleted. */
export function updateRecord(
  table: Table,
  id: string,
  fields: Partial<TripRecord>,
  onlyIf: (record: TripRecord) => boolean = () => true,
): Promise<TripRecord | undefined> {
  return changeRecord(table, id, (record) => (onlyIf(record) ? { ...record, ...fields } : undefined));
}

/** A trip that has ended or been deleted stays as it is. */
export function updateOpenTrip(table: Table, id: string, fields: Partial<TripRecord>): Promise<TripRecord | undefined> {
  return updateRecord(table, id, fields, isOpen);
}

/** The first outcome stands, and no failure takes back a published plan. Closing again only mends a log with no end. */
export async function closeTrip(table: Table, id: string, outcome: Outcome): Promise<TripRecord | undefined> {
  const record = await changeRecord(table, id, (current) => {
    if (!isOpen(current)) return undefined;
    const ended_at = new Date().toISOString();
    return { ...current, ended_at, ...(current.published && outcome.status === "failed" ? SUCCEEDED : outcome) };
  });
  if (record) await endLog(table, record);
  return record;
}

/** Closes a trip from within its execution. A client that sees it closed may erase it before the log's end is written. */
export async function endTrip(table: Table, id: string, outcome: Outcome = SUCCEEDED): Promise<TripRecord | undefined> {
  const record = await closeTrip(table, id, outcome);
  return (await sweepIfErased(table, id)) ? undefined : record;
}

/** Clears away what was written for a trip after its erasure, and says whether it was erased. */
export async function sweepIfErased(table: Table, id: string): Promise<boolean> {
  if (await findRecord(table, id)) return false;
  await table.deletePartition(tripPartition(id));
  return true;
}

/** Many may try to end a closed trip's log. Only one can, and that one reports the trip. */
export async function endLog(table: Table, record: TripRecord): Promise<void> {
  const { id, status, error } = record;
  if (await appendEvent(table, id, { type: "end", status, error })) await reportTripEnd(record);
}

export async function addUsage(table: Table, id: string, usage: Usage): Promise<void> {
  await table.add(usageKey(id), Usage.parse(usage));
}

/** Whether a quick step may still be writing. Only an execution that succeeded has surely ended with its trip. */
function mayBeWritten(record: TripRecord): boolean {
  const endedLately = Date.now() - Date.parse(record.ended_at ?? "") < 2 * QUICK_STEP_MS;
  return isOpen(record) || (record.status !== "succeeded" && endedLately);
}

/** The record goes first, which stops the trip's steps. */
export async function eraseTrip(table: Table, record: TripRecord): Promise<void> {
  const { id, input, idempotency_key } = record;
  const sweepsAgain = mayBeWritten(record);
  await table.delete(recordKey(id));
  const keys = [...indexKeys(id, input), restoredKey(id, input), ...(idempotency_key ? [idempotency_key] : [])];
  await Promise.all([table.deletePartition(tripPartition(id)), ...keys.map((key) => table.delete(key))]);
  if (!sweepsAgain) return;
  await sleep(QUICK_STEP_MS);
  await sweepIfErased(table, id);
}

/** The Trip without its plan and usage, as lists show it. */
export function outlineOf(record: TripRecord): Trip {
  const { id, status, created_at, title, first_version, version, execution_url, error } = record;
  const { message, user_id, session_id, revises } = record.input;
  const asked = { message, user_id, session_id, revises };
  return { id, status, created_at, title, ...asked, first_version, version, execution_url, error };
}

export async function tripOf(table: Table, record: TripRecord): Promise<Trip> {
  const { id, published, late_warning } = record;
  const [usage, stored] = (await table.getAll([
    { key: usageKey(id), schema: Usage },
    ...(published ? [{ ...PLAN, key: partKey(id, PLAN) }] : []),
  ])) as [Usage?, Plan?];
  const plan = stored && late_warning ? { ...stored, warnings: [...stored.warnings, late_warning] } : stored;
  return { ...outlineOf(record), usage, plan };
}
