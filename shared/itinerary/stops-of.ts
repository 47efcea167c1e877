import type { Candidate } from "../planning/days.ts";
import type { Stop } from "../solver/itinerary.ts";
import type { PlanEvent } from "../trip/event.ts";
import { minutesInto } from "../trip/timestamp.ts";

/** The candidate that an event stands for. */
export function candidateOf(event: PlanEvent, date: string, sights: Candidate[]): Candidate | undefined {
  if (event.event_type === "visit") return sights.find(({ id }) => id === event.place.id);
  if (event.event_type !== "pause" || !event.wish_id) return undefined;
  return sights.find(({ held, wishes, starts }) => held && wishes[0] === event.wish_id && starts?.[date]);
}

/** A scheduled day as the solver's stops, for it to start from on `date`. */
export function stopsOf(events: PlanEvent[], date: string, sights: Candidate[]): Stop[] {
  return events.flatMap((event): Stop[] => {
    const start = minutesInto(event.start_time.slice(0, 10), event.start_time);
    if (event.event_type === "meal")
      return [{ kind: "meal", slot: event.meal_slot, id: event.restaurant?.id ?? null, start }];
    const id = event.event_type === "visit" ? event.place.id : candidateOf(event, date, sights)?.id;
    return id ? [{ kind: "visit", id, start }] : [];
  });
}
