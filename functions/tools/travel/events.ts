import type { City } from "../../../shared/trip/city.ts";
import { addDays, clockOf } from "../../../shared/trip/clock.ts";
import type { Happening } from "../../../shared/trip/findings.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import { loadCatalog, resolveCity } from "../catalog/catalog.ts";
import { canAsk, type Handler, type ToolContext } from "../context.ts";
import { unlessDown } from "../fallback.ts";
import { locationOf } from "../guides/guides.ts";
import { calendarsOf } from "../hours/calendar.ts";
import { page } from "../paging.ts";
import { TICKETMASTER, ticketedEvents } from "../providers/ticketmaster.ts";
import { datesBetween } from "./date-range.ts";

const FALLBACK = { code: "events_unavailable", instead: "Only the guide's recurring events are listed." };

async function recurringEvents(city: City, dates: string[], context: ToolContext): Promise<Happening[]> {
  // Only guides have these, so there is no reason to wait for the online sources.
  if (city.data !== "guide") return [];
  const { happenings } = await loadCatalog(city, { ...context, online: false, hasPlaces: false });
  const calendars = await calendarsOf(
    happenings.map(({ when }) => when),
    dates,
    city,
  );
  return happenings.flatMap(({ when, at, ...happening }) => {
    const calendar = calendars.get(when) ?? {};
    const held = dates.filter((day) => calendar[day]?.length);
    const [date] = held;
    if (!date) return [];
    const [opens, closes] = calendar[date]?.[0] ?? [];
    const unbroken = held.filter((day, index) => day === addDays(date, index));
    const end_date = unbroken.length > 1 ? unbroken.at(-1) : undefined;
    return {
      ...happening,
      city: city.name,
      date,
      end_date,
      time: opens ? clockOf(opens) : null,
      end_time: opens && closes ? clockOf(closes) : undefined,
      location: at && locationOf(at),
      source: "starter guide",
    };
  });
}

/** A show that runs every night is listed once, on its first night. */
function firstOfEach(events: Happening[]): Happening[] {
  const when = (event: Happening): string => `${event.date} ${event.time}`;
  const ordered = events.toSorted((a, b) => when(a).localeCompare(when(b)));
  return ordered.filter(
    (event) => event === ordered.find(({ name, venue }) => name === event.name && venue === event.venue),
  );
}

export const eventsSearch: Handler<"events_search"> = async (input, context) => {
  const first = input.start_date ?? context.today;
  const last = input.end_date ?? addDays(first, 7);
  const dates = datesBetween(first, last);
  const { city, assumptions } = await resolveCity(input.city, context);
  const notices = mergeNotices({ assumptions });
  const ticketed = (await canAsk("ticketmaster", context))
    ? await unlessDown(ticketedEvents(city, first, last, context), notices.warnings, FALLBACK)
    : undefined;
  if (ticketed?.length) notices.sources.push(TICKETMASTER);
  const all = [...firstOfEach(await recurringEvents(city, dates, context)), ...firstOfEach(ticketed ?? [])];
  const { items, next_cursor } = page(all, input);
  return { ...notices, events: items, next_cursor };
};
