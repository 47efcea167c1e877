import type { EventsReport } from "../../shared/planning/research.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { datesOf } from "../../shared/tools/stay-dates.ts";
import type { Stay } from "../../shared/trip/city.ts";
import type { Happening } from "../../shared/trip/findings.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import { counted, listed } from "../../shared/trip/wording.ts";

interface Tastes {
  interests: string[];
  avoid?: string[];
}

const MOST_FOR_A_STAY = 8;

/** The sort is stable, so among equals the city's own festivals stay ahead of ticketed shows. */
function choose(events: Happening[], { interests, avoid = [] }: Tastes): Happening[] {
  const appeal = ({ name, tags, citywide }: Happening): number =>
    citywide || /christmas market/i.test(name)
      ? interests.length + 1
      : tags.filter((tag) => interests.includes(tag)).length;
  return events
    .filter(({ tags }) => !avoid.includes(tags[0] ?? ""))
    .sort((a, b) => appeal(b) - appeal(a))
    .slice(0, MOST_FOR_A_STAY)
    .sort((a, b) => a.date.localeCompare(b.date));
}

export async function findEvents(stays: Stay[], tastes: Tastes, tools: Tools): Promise<EventsReport> {
  const found = await Promise.all(
    stays.map((stay) => tools.call("events_search", { city: stay.city.id, ...datesOf(stay), limit: 100 })),
  );
  return { ...mergeNotices(...found), happenings: found.flatMap(({ events }) => choose(events, tastes)) };
}

export function eventsSummary(happenings: Happening[]): string {
  if (happenings.length === 0) return "No events are known for these dates.";
  const names = listed(happenings.slice(0, 3).map(({ name }) => name));
  return `${counted(happenings.length, "event")}${happenings.length > 3 ? ", among them" : ":"} ${names}.`;
}
