import { type ICalEventData, ICalEventTransparency } from "ical-generator";
import { addDays } from "../../trip/clock.ts";
import type { Lodging, Plan } from "../../trip/plan.ts";
import type { DayView } from "../view/days.ts";
import { type Entry, notesOn } from "../view/entries.ts";
import type { ItineraryView } from "../view/itinerary.ts";
import { dotted, present } from "../view/phrases.ts";
import { hasTimetable, isTerminal, lodgingView, type PlaceView, placeInWords } from "../view/places.ts";
import { receiptLines } from "../view/receipt.ts";

/** `id` says what the event is and not where it stands in the plan, so that it is the same in every version. */
export type CalendarEvent = ICalEventData & { id: string };

const MINUTE_MS = 60_000;
const BY_TERMINAL: Record<string, string> = { airport: "Flight", station: "Train", port: "Ship" };

function located(place: PlaceView | undefined): ICalEventData["location"] {
  if (!place) return undefined;
  const geo = place.unplaced ? undefined : { lat: place.location.latitude, lon: place.location.longitude };
  return { title: placeInWords(place), geo };
}

/** Undefined for free time and the legs across town, which would bury the appointments. */
function identityOf({ event, title }: Entry, { day }: DayView): string | undefined {
  if (event.event_type === "visit") return `visit ${event.place.id}`;
  if (event.event_type === "meal") return `${event.meal_slot} ${day.date}`;
  if (event.event_type === "travel") return hasTimetable(event, day) ? `ride ${title}` : undefined;
  if (event.kind === "free_time") return undefined;
  return event.kind === "commitment" ? `commitment ${day.date} ${title}` : `${event.kind} ${day.date}`;
}

/** Every leg that leads to an entry, so that "Leave at" is the start of the first and not of the last. */
function wayTo(entries: Entry[], index: number): string[] {
  const before = entries.slice(0, index);
  const legs = before.slice(before.findLastIndex(({ event }) => event.event_type !== "travel") + 1);
  return legs.map((leg, at) => dotted(at === 0 ? `Leave at ${leg.start}` : leg.start, leg.title, ...leg.facts));
}

function appointments(view: DayView, { wishes = [] }: Plan): CalendarEvent[] {
  return view.entries.flatMap((entry, index) => {
    const id = identityOf(entry, view);
    if (!id) return [];
    const { event } = entry;
    // It names the venue even where that was not found.
    const wish = event.event_type === "pause" ? wishes.find(({ id }) => id === event.wish_id) : undefined;
    return {
      id,
      // Instants in UTC are right in every calendar, with no zone rules to carry along.
      start: new Date(entry.event.start_time),
      end: new Date(entry.event.end_time),
      summary: entry.title,
      description: present([wish?.summary, ...notesOn(entry), ...wayTo(view.entries, index), entry.directions]).join(
        "\n",
      ),
      location: located(entry.place),
      url: entry.venue?.website,
    };
  });
}

/** The journeys there and home lie outside the days: one ends where the trip begins, the other begins where it ends. */
function journeys({ days, plan }: ItineraryView): CalendarEvent[] {
  const entries = days.flatMap((day) => day.entries);
  const slices = plan.flights?.offers[0]?.slices ?? [];
  return [entries[0], entries.at(-1)].flatMap((entry, index) => {
    if (!entry || !isTerminal(entry.event)) return [];
    const { kind, start_time, end_time, wish_id, journey_minutes } = entry.event;
    const home = index === 1;
    const minutes = journey_minutes ?? (kind === "airport" ? slices[index]?.duration_minutes : undefined);
    // An arrival of unknown length would only repeat the event at the terminal.
    if (!home && !minutes) return [];
    const edge = Date.parse(home ? end_time : start_time);
    const length = (minutes ?? 60) * MINUTE_MS;
    const estimated = !journey_minutes && !slices[index]?.departure;
    return {
      id: home ? "journey home" : "journey there",
      start: new Date(home ? edge : edge - length),
      end: new Date(home ? edge + length : edge),
      summary: `${BY_TERMINAL[kind]} ${home ? "home from" : "to"} ${entry.place?.name}`,
      description: present([
        plan.wishes?.find(({ id }) => id === wish_id)?.summary,
        home ? `Leaves at ${entry.end} local time.` : `Arrives at ${entry.start} local time.`,
        estimated && (minutes ? "Its length is an estimate: check your ticket." : "The time of arrival is not known."),
      ]).join("\n"),
      location: located(entry.place),
    };
  });
}

function allDay(from: string, until: string): Pick<ICalEventData, "start" | "end" | "allDay" | "transparency"> {
  return { start: new Date(from), end: new Date(until), allDay: true, transparency: ICalEventTransparency.TRANSPARENT };
}

function stay(lodging: Lodging): CalendarEvent {
  const place = lodgingView(lodging);
  return {
    id: `stay ${lodging.city}`,
    ...allDay(lodging.check_in, lodging.check_out),
    summary: `Stay at ${lodging.name}`,
    description: place.map,
    location: located(place),
    url: lodging.website,
  };
}

/** Few calendar programs show a calendar's own description, so the receipt is an event on the first day. */
function receipt({ title, receipt, answer, plan: { request } }: ItineraryView): CalendarEvent[] {
  const lines = [...answer, ...receiptLines(receipt)];
  if (lines.length === 0) return [];
  const day = allDay(request.start_date, addDays(request.start_date, 1));
  return [{ id: "receipt", ...day, summary: `${title}: what you asked for`, description: lines.join("\n") }];
}

export function eventsOf(itinerary: ItineraryView): CalendarEvent[] {
  if (itinerary.days.length === 0) return [];
  const events = [
    ...receipt(itinerary),
    ...itinerary.days.flatMap((day) => appointments(day, itinerary.plan)),
    ...journeys(itinerary),
    ...itinerary.plan.lodging.map(stay),
  ];
  const seen = new Map<string, number>();
  return events.map((event) => {
    const count = (seen.get(event.id) ?? 0) + 1;
    seen.set(event.id, count);
    return { ...event, id: `${event.id} ${count}` };
  });
}
