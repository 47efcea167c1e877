// What a share link shows: the plan, and nothing of who the owner is, what they typed or what is known of them.
import { OWN_PLACES } from "../../../shared/places/own-places.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import type { TripRecord } from "../../../shared/store/trip-records.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { Trip } from "../../../shared/trip/trip.ts";
import type { Backend } from "../backend.ts";
import { type Caller, isCompanion } from "./caller.ts";
import { sharedPlan, withoutPlaceNotes } from "./shared-plan.ts";

export function outlineSeenBy(caller: Caller, trip: Trip): Trip {
  if (!isCompanion(caller)) return trip;
  const { id, status, created_at, title, first_version, version, revises, error } = trip;
  return { id, status, created_at, title, first_version, version, revises, execution_url: null, error };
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
