import { foldName } from "../gazetteer/names.ts";
import type { MealEvent, VisitEvent } from "../trip/event.ts";
import type { OpenVenue } from "../trip/place.ts";
import type { Plan, PlanDay } from "../trip/plan.ts";
import { datesOf, type When } from "../trip/when.ts";
import type { What } from "./parts.ts";

// Finding in the present plan what a follow-up speaks of.

export const visitsOn = ({ events }: PlanDay): VisitEvent[] => events.filter((event) => event.event_type === "visit");
export const mealsOn = ({ events }: PlanDay): MealEvent[] => events.filter((event) => event.event_type === "meal");

export function daysIn({ days }: Plan, when: When | undefined): PlanDay[] {
  const dates = datesOf(
    when,
    days.map(({ date }) => date),
  );
  return days.filter(({ date }) => dates.includes(date));
}

/** Whether either name holds all the words of the other. */
export function namesAgree(one: string, other: string): boolean {
  const [a, b] = [one, other].map((name) => foldName(name).replace(/^the /, "").split(" ")) as [string[], string[]];
  return a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));
}

export function isCalled(venue: Pick<OpenVenue, "id" | "name" | "local_name" | "aliases">, what: What): boolean {
  if (what.id) return venue.id === what.id;
  return [venue.name, venue.local_name, ...(venue.aliases ?? [])].some((name) => name && namesAgree(name, what.name));
}

/** The visit to a place, with its day's number. The best-known place wins where several answer to the name. */
export function visitIn({ days }: Plan, what: What): { day: number; date: string; visit: VisitEvent } | undefined {
  return days
    .flatMap((each, index) => visitsOn(each).map((visit) => ({ day: index + 1, date: each.date, visit })))
    .filter(({ visit }) => isCalled(visit.place, what))
    .sort((a, b) => (b.visit.place.renown ?? 0) - (a.visit.place.renown ?? 0))[0];
}
