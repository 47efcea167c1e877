import * as z from "zod";
import { reportTripEnd } from "../telemetry/trip-telemetry.ts";
import { Warning } from "../trip/notice.ts";
import { Trip, type TripStatus, TripSummary, Usage } from "../trip/trip.ts";
import { appendEvent } from "./event-log.ts";
import type { Key } from "./item.ts";
import { PLAN, TripInput } from "./request-parts.ts";
import type { Table } from "./table.ts";
import { indexKeys, restoredKey } from "./trip-index.ts";
import { tripPartition, tripParts } from "./trip-parts.ts";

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

const SUCCEEDED: Outcome = { status: "succeeded" };

const recordKey = (id: string): Key => ({ pk: tripPartition(id), sk: "record" });
const usageKey = (id: string): Key => ({ pk: tripPartition(id), sk: "usage" });

export function isOpen({ status }: { status: TripStatus }): boolean {
  return status === "queued" || status === "running";
}

/** Storing the same id again changes nothing. The indexes come first, since they may name a trip that is not there. */
export async function createTrip(table: Table, record: TripRecord): Promise<void> {
  await Promise.all(indexKeys(record.id, record.input).map((key) => table.put(key, record.id)));
  await table.create(recordKey(record.id), record);
}

export function findRecord(table: Table, id: string): Promise<TripRecord | undefined> {
  return table.get(recordKey(id), TripRecord);
}

/** A deleted trip stays deleted. */
export function updateRecord(
  table: Table,
  id: string,
  fields: Partial<TripRecord>,
  onlyIf: (record: TripRecord) => boolean = () => true,
): Promise<TripRecord | undefined> {
  return table.update(recordKey(id), TripRecord, (record) => (onlyIf(record) ? { ...record, ...fields } : undefined));
}

/** A trip that has ended or been deleted stays as it is. */
export function updateOpenTrip(table: Table, id: string, fields: Partial<TripRecord>): Promise<TripRecord | undefined> {
  return updateRecord(table, id, fields, isOpen);
}

/** The first outcome stands, and no failure takes back a published plan. Closing again only mends a log with no end. */
export async function closeTrip(table: Table, id: string, outcome: Outcome): Promise<TripRecord | undefined> {
  const record = await table.update(recordKey(id), TripRecord, (current) => {
    if (!isOpen(current)) return undefined;
    return { ...current, ...(current.published && outcome.status === "failed" ? SUCCEEDED : outcome) };
  });
  if (record) await endLog(table, record);
  return record;
}

/** Many may try to end a closed trip's log. Only one can, and that one reports the trip. */
export async function endLog(table: Table, record: TripRecord): Promise<void> {
  const { id, status, error } = record;
  if (await appendEvent(table, id, { type: "end", status, error })) await reportTripEnd(record);
}

export async function addUsage(table: Table, id: string, usage: Usage): Promise<void> {
  await table.add(usageKey(id), Usage.parse(usage));
}

/** The record goes first: that stops the trip's steps, and each then clears away what it was still writing. */
export async function eraseTrip(table: Table, { id, input, idempotency_key }: TripRecord): Promise<void> {
  await table.delete(recordKey(id));
  const keys = [...indexKeys(id, input), restoredKey(id, input), ...(idempotency_key ? [idempotency_key] : [])];
  await Promise.all([table.deletePartition(tripPartition(id)), ...keys.map((key) => table.delete(key))]);
}

/** The Trip without its plan and usage, as lists show it. */
export function outlineOf(record: TripRecord): Trip {
  const { id, status, created_at, title, first_version, version, execution_url, error } = record;
  const { message, user_id, session_id, revises } = record.input;
  const asked = { message, user_id, session_id, revises };
  return { id, status, created_at, title, ...asked, first_version, version, execution_url, error };
}

export async function tripOf(table: Table, record: TripRecord): Promise<Trip> {
  const [usage, plan] = await Promise.all([
    table.get(usageKey(record.id), Usage),
    record.published ? tripParts(table, record.id).find(PLAN) : undefined,
  ]);
  if (record.late_warning) plan?.warnings.push(record.late_warning);
  return { ...outlineOf(record), usage, plan };
}
