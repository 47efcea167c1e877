import { TripError } from "../trip/errors.ts";
import type { Plan } from "../trip/plan.ts";
import type { Trip } from "../trip/trip.ts";
import type { OtherVersions } from "./calendar/calendar.ts";
import { type ExportFormat, FILE_TYPES } from "./formats.ts";
import { markdownOf } from "./markdown.ts";
import { text } from "./text.ts";
import { itineraryOf } from "./view/itinerary.ts";

export interface Export {
  body: string;
  contentType: string;
  extension: string;
}

function planOf({ id, status, plan }: Trip): Plan {
  if (!plan) throw new TripError("invalid_request", `Trip ${id} is ${status}, and has no plan to export.`);
  return plan;
}

async function bodyOf(trip: Trip, format: ExportFormat, history?: OtherVersions): Promise<string> {
  if (format === "json") return `${JSON.stringify(trip, null, 2)}\n`;
  if (format === "markdown") return markdownOf(planOf(trip));
  const itinerary = itineraryOf(planOf(trip));
  if (format === "text") return text(itinerary, trip.id);
  if (format === "html") return (await import("./booklet.ts")).booklet(itinerary);
  if (itinerary.days.length === 0) {
    throw new TripError(
      "invalid_request",
      `Trip ${trip.id} holds only ideas. Plan one of them to export it as ${format}.`,
    );
  }
  if (format === "ics") return (await import("./calendar/calendar.ts")).calendar(itinerary, trip, history);
  return (await import("./map-files.ts"))[format](itinerary);
}

export async function exportTrip(trip: Trip, format: ExportFormat, history?: OtherVersions): Promise<Export> {
  const { mediaType, extension } = FILE_TYPES[format];
  return { body: await bodyOf(trip, format, history), contentType: `${mediaType}; charset=utf-8`, extension };
}
