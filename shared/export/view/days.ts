import { dateInWords } from "../../trip/clock.ts";
import type { LatLng } from "../../trip/geo.ts";
import type { OpenVenue } from "../../trip/place.ts";
import type { Lodging, Plan, PlanDay } from "../../trip/plan.ts";
import { counted } from "../../trip/wording.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { withLunch } from "./lunch.ts";
import { distance, dotted, estimate, weatherInWords } from "./phrases.ts";
import { gazetteerOf } from "./places.ts";
import { warningsOf } from "./warnings.ts";

export interface DayView {
  day: PlanDay;
  number: number;
  /** "Monday 15 March" */
  date: string;
  /** "Day 1 · Monday 15 March · Milan" */
  heading: string;
  weather?: string;
  /** "4 sights · 5.2 km on foot · ~€120" */
  totals: string;
  /** Holidays, and the warnings that concern the day but none of its stops. */
  notes: string[];
  entries: Entry[];
  lodging?: Lodging;
}

export type NumberedEntry = Entry & { number: number; venue: OpenVenue };

export function stopsOf({ entries }: DayView): NumberedEntry[] {
  return entries.filter((entry): entry is NumberedEntry => entry.venue !== undefined);
}

/** The points that the day passes through, in order. */
export function pathOf({ events }: PlanDay): LatLng[] {
  const points = events.flatMap((event) => (event.event_type === "travel" ? [event.origin, event.destination] : []));
  return points.filter((point, index) => JSON.stringify(point) !== JSON.stringify(points[index - 1]));
}

function totalsOf({ events }: PlanDay, currency: string): string {
  const sights = events.filter(({ event_type }) => event_type === "visit").length;
  const spent = events.reduce((sum, { cost = 0 }) => sum + cost, 0);
  const walked = events.reduce(
    (km, event) =>
      km + (event.event_type === "travel" && event.transport_mode === "walking" ? (event.distance_km ?? 0) : 0),
    0,
  );
  return dotted(
    sights && counted(sights, "sight"),
    walked && `${distance(walked)} on foot`,
    spent && estimate(spent, currency),
  );
}

export function daysOf(plan: Plan): DayView[] {
  const { days, briefing, budget, lodging } = plan;
  const [warnings, named] = [warningsOf(plan), gazetteerOf(plan)];
  return days.map((day, index) => {
    const entries = withLunch(entriesOf(day, budget.currency, named), day.date, plan);
    const holidays = briefing?.holidays.filter(({ date }) => date === day.date) ?? [];
    const notes = holidays.map(({ name }) => `Public holiday: ${name}.`);
    for (const { message, place_id } of warnings.filter(({ date }) => date === day.date)) {
      (entries.find(({ venue }) => venue && venue.id === place_id)?.warnings ?? notes).push(message);
    }
    const date = dateInWords(day.date);
    return {
      day,
      number: index + 1,
      date,
      heading: dotted(`Day ${index + 1}`, date, day.city),
      weather: day.weather ? weatherInWords(day.weather) : undefined,
      totals: totalsOf(day, budget.currency),
      notes,
      entries,
      lodging: lodging.findLast(({ check_in, check_out }) => check_in <= day.date && day.date <= check_out),
    };
  });
}
