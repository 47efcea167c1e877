import { StatedRequest } from "../trip/stated-request.ts";
import type { View } from "./kind.ts";
import { kindOf, type Wish } from "./wish.ts";

/** Lists that a later wish replaces. The others add up. */
const WHOLE_LISTS = new Set(["destinations", "days_by_destination", "ages", "transport_modes"]);

/** Dates and length go together, so those that a later wish contradicts give way too. */
function contradicted(view: View, stated: View): View {
  const movesStart = (view.start_date ?? view.month) !== undefined;
  const hasStart = (stated.start_date ?? stated.month) != null;
  return {
    ...(movesStart && hasStart && { start_date: null, month: null, end_date: null, end_weekday: null }),
    ...(view.days !== undefined && stated.days != null && { end_date: null, days_by_destination: [] }),
  };
}

/** What a journey or a booking implies gives way to what was said outright. */
const isImplied = (wish: Wish): boolean => wish.kind === "journey" || (wish.kind === "trip" && wish.from !== undefined);

/** The wishes as the fields of a request. Of any field but a list that adds up, the later wish stands. */
export function statedOf(wishes: Wish[]): StatedRequest {
  const stated: Record<string, unknown> = {};
  const implied: Record<string, unknown> = {};
  for (const wish of wishes) {
    const view = kindOf(wish).view?.(wish) ?? {};
    const into = isImplied(wish) ? implied : stated;
    if (into === stated) Object.assign(stated, contradicted(view, stated));
    for (const [field, value] of Object.entries(view)) {
      const earlier = into[field];
      if (value === undefined) continue;
      into[field] =
        Array.isArray(earlier) && !WHOLE_LISTS.has(field) ? [...new Set([...earlier, ...(value as [])])] : value;
    }
  }
  for (const [field, value] of Object.entries(implied)) stated[field] ??= value;
  return StatedRequest.parse(stated);
}
