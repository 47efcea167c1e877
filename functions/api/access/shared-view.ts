// What a share link shows: the plan, and nothing of who the owner is, what they typed or what is known of them.
import { OWN_PLACES } from "../../../shared/places/own-places.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import type { TripRecord } from "../../../shared/store/trip-records.ts";
import { PRIVATE_NOTE } from "../../../shared/tools/knowledge-tools.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import type { Trip } from "../../../shared/trip/trip.ts";
import type { Backend } from "../backend.ts";
import { type Caller, isCompanion } from "./caller.ts";

export function outlineSeenBy(caller: Caller, trip: Trip): Trip {
  if (!isCompanion(caller)) return trip;
  const { id, status, created_at, title, first_version, version, revises, error } = trip;
  return { id, status, created_at, title, first_version, version, revises, execution_url: null, error };
}

export async function planSeenBy({ table, caller }: Backend, record: TripRecord, plan: Plan): Promise<Plan> {
  if (!isCompanion(caller)) return plan;
  const places = await tripParts(table, record.id).find(OWN_PLACES);
  return sharedPlan(plan, places?.flatMap(({ note }) => note || []) ?? []);
}

export function sharedPlan(plan: Plan, placeNotes: string[]): Plan {
  const { briefing, remembered } = plan;
  const statements = briefing?.statements.filter(({ citation }) => !citation.passage_id.startsWith(PRIVATE_NOTE)) ?? [];
  const usesPrivate =
    remembered.length + placeNotes.length > 0 || statements.length < (briefing?.statements.length ?? 0);
  const shown: Plan = {
    ...plan,
    remembered: [],
    request:
      remembered.length > 0
        ? { ...plan.request, diets: [], interests: [], cuisines: [], avoid: [], wheelchair: null, origin: null }
        : plan.request,
    briefing: briefing && { ...briefing, statements },
    assumptions: plan.assumptions.filter((sentence) => !sentence.startsWith("Remembered")),
    // Prose may put anything that its writer was told into other words.
    narrative: usesPrivate ? null : plan.narrative,
  };
  // A note on a place is its summary, which may have been cut short.
  const openings = new Set(placeNotes.map(openingOf));
  return JSON.parse(JSON.stringify(shown), (key, value) =>
    key === "summary" && typeof value === "string" && openings.has(openingOf(value)) ? "" : value,
  );
}

const openingOf = (text: string): string => text.trim().slice(0, 100);
