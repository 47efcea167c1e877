import { createHash } from "node:crypto";
import ical, { ICalCalendarMethod, ICalEventStatus } from "ical-generator";
import type { Plan } from "../../trip/plan.ts";
import type { Trip } from "../../trip/trip.ts";
import { type ItineraryView, itineraryOf } from "../view/itinerary.ts";
import { type CalendarEvent, eventsOf } from "./events.ts";

/** What a calendar must know of a trip's other versions. */
export interface OtherVersions {
  /** Rises with every new version and every restore. */
  sequence: number;
  others: Plan[];
}

/** The events that some other version has and this one lacks. Nobody knows which of them a calendar was given. */
function cancellations(events: CalendarEvent[], { others }: OtherVersions): CalendarEvent[] {
  const gone = new Map(others.flatMap((plan) => eventsOf(itineraryOf(plan))).map((event) => [event.id, event]));
  for (const { id } of events) gone.delete(id);
  return [...gone.values()].map(({ id, start, end, allDay, summary }) => ({
    ...{ id, start, end, allDay },
    // For a program that keeps a cancelled event in view.
    summary: `Cancelled: ${summary}`,
    status: ICalEventStatus.CANCELLED,
  }));
}

/** Imported over any earlier calendar of the same trip, it leaves exactly this version's events. */
export function calendar(itinerary: ItineraryView, trip: Trip, history?: OtherVersions): string {
  const current = eventsOf(itinerary).map((event) => ({ ...event, status: ICalEventStatus.CONFIRMED }));
  const events = [...current, ...(history ? cancellations(current, history) : [])].map((event) => ({
    ...event,
    id: `${trip.first_version ?? trip.id}-${createHash("sha256").update(event.id).digest("hex").slice(0, 16)}@trip-planner`,
    sequence: history?.sequence ?? trip.version ?? 0,
    stamp: new Date(trip.created_at),
  }));
  const prodId = "//Trip Planner//Itinerary//EN";
  return `${ical({ name: itinerary.title, prodId, method: ICalCalendarMethod.PUBLISH, events })}\r\n`;
}
