// What a share link shows: the plan, and nothing of who the owner is, what they typed or what is known of them.
import { OWN_PLACES } from "../../../shared/places/own-places.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import { outlineOf, type TripRecord } from "../../../shared/store/trip-records.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { Trip } from "../../../shared/trip/trip.ts";
import type { Backend } from "../backend.ts";
import { type Caller, isCompanion } from "./caller.ts";
import { sharedPlan, withoutPlaceNotes } from "./shared-plan.ts";

export function outlineSeenBy(caller: Caller, record: TripRecord): Trip {
  const outline = outlineOf(record);
  if (!isCompanion(caller)) return outline;
  const { id, status, created_at, title, first_version, version, revises } = outline;
  const error = errorSeenBy(caller, record, record.error);
  return { id, status, created_at, title, first_version, version, revises, execution_url: null, error };
}

/** A refusal may quote the words that were refused. */
export function errorSeenBy(caller: Caller, record: TripRecord, error: Trip["error"]): Trip["error"] {
  const hidden = error && isCompanion(caller) && !record.share_id;
  return hidden ? { code: error.code, message: "The owner's request could not be planned." } : error;
}

async function placeNotesOf({ table }: Backend, { id }: TripRecord): Promise<string[]> {
  return (await tripParts(table, id).find(OWN_PLACES))?.flatMap(({ note }) => note || []) ?? [];
}

export async function planSeenBy(backend: Backend, record: TripRecord, plan: Plan): Promise<Plan> {
  if (!isCompanion(backend.caller)) return plan;
  return sharedPlan(plan, { placeNotes: await placeNotesOf(backend, record), byCompanion: !!record.share_id });
}

/** For any other reply that may hold the trip's own places. */
export async function placesSeenBy<T>(backend: Backend, record: TripRecord, reply: T): Promise<T> {
  return isCompanion(backend.caller) ? withoutPlaceNotes(reply, await placeNotesOf(backend, record)) : reply;
}
