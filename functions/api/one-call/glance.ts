import * as z from "zod";
import { Fault } from "../../../shared/agent/fault.ts";
import { type DayWeather, Happening } from "../../../shared/trip/findings.ts";
import { Plan } from "../../../shared/trip/plan.ts";
import { listed } from "../../../shared/trip/wording.ts";

export const Destination = z.string().trim().min(1).max(200).describe('Such as "Paris, France"');

export const GlanceQuestion = z.object({ destination: Destination, fault: Fault.nullish() });

export const Glance = z.object({
  trip_id: z.string(),
  destination: z.string(),
  weather: z.object({ response: z.string() }).nullable().describe("Null when the weather specialist failed"),
  events: z.array(Happening),
  recommendation: z.string(),
  ...Plan.pick({ partial: true, errors: true }).shape,
});
export type Glance = z.infer<typeof Glance>;

/** A month's normals are the same for each of its days, so they are said once. */
function weatherInWords({ date, kind, summary }: DayWeather): string {
  return kind === "normals" ? `${summary} (normals, not a forecast).` : `${date}: ${summary}.`;
}

/** A destination at a glance: its weather, what is on, and what to do. */
export function glanceOf(tripId: string, destination: string, plan: Plan): Glance {
  const weather = plan.days.flatMap((day) => (day.weather ? [weatherInWords(day.weather)] : []));
  const sights = plan.days.flatMap(({ events }) =>
    events.flatMap((event) => (event.event_type === "visit" ? [event.place.name] : [])),
  );
  return {
    trip_id: tripId,
    destination,
    weather: weather.length > 0 ? { response: [...new Set(weather)].join("\n") } : null,
    events: plan.happenings,
    recommendation: plan.narrative ?? `See ${listed(sights)}.`,
    partial: plan.partial,
    errors: plan.errors,
  };
}
