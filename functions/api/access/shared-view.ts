// What a share link shows: the plan, and nothing of who the owner is, what they typed or what is known of them.
import { OWN_PLACES } from "../../../shared/places/own-places.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import type { TripRecord } from "../../../shared/store/trip-records.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { Trip } from "../../../shared/trip/trip.ts";
import type { Backend } from "../backend.ts";
import { type Caller, isCompanion } from "./caller.ts";
import { sharedPlan } from "./shared-plan.ts";

export function outlineSeenBy(caller: Caller, trip: Trip): Trip {
  if (!isCompanion(caller)) return trip;
  const { id, status, created_at, title, first_version, version, revises, error } = trip;
  return { id, status, created_at, title, first_version, version, revises, execution_url: null, error };
}

export async function planSeenBy({ table, caller }: Backend, record: TripRecord, plan: Plan): Promise<Plan> {
  if (!isCompanion(caller)) return plan;
  const places = await tripParts(table, record.id).find(OWN_PLACES);
  return sharedPlan(plan, {
    placeNotes: places?.flatMap(({ note }) => note || []) ?? [],
    byCompanion: !!record.share_id,
  });
}
