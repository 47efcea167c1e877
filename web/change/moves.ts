import { type DayView, type Stop, stopsOf } from "../../shared/export/view/days.ts";
import type { DayPart } from "../../shared/trip/when.ts";
import type { What } from "../../shared/wishes/parts.ts";
import type { Wish } from "../../shared/wishes/wish.ts";

/** Where a stop may be put down: before the stop at `index` of a day or, with no index, wherever it fits in that day. */
export interface Slot {
  day: number;
  index?: number;
}

const AFTER_MEAL: Record<string, DayPart> = { lunch: "afternoon", dinner: "after_dark" };

export const whatOf = ({ id, name }: { id: string; name: string }): What => ({ id, name });

export const isSight = ({ event }: Stop): boolean => event.event_type === "visit";

/** Names a stop in every version of its day. */
export function keyOf({ event, venue }: Stop): string {
  return event.event_type === "meal" ? event.meal_slot : venue.id;
}

/** The wishes that put a sight into a slot; none if it is there already. */
export function wishesToMove(stop: Stop, to: DayView, index: number | undefined): Wish[] {
  const stops = stopsOf(to);
  const what = whatOf(stop.venue);
  const when = { days: [to.day.date] };
  const from = stops.findIndex(({ venue }) => venue.id === stop.venue.id);
  const visit: Wish[] = from < 0 ? [{ kind: "visit", what, when }] : [];
  if (index === undefined) return visit;
  if (from >= 0 && (index === from || index === from + 1)) return [];

  // An order is among sights, so passing nothing but a meal is said as a part of the day.
  const passed = stops.slice(Math.min(from + 1, index), Math.max(from, index));
  if (from >= 0 && !passed.some(isSight)) {
    const meal = stops.slice(0, index).findLast((other) => !isSight(other));
    const part = (meal && AFTER_MEAL[keyOf(meal)]) ?? "morning";
    return [{ kind: "visit", what, when: { ...when, part } }];
  }
  const isNeighbour = (other: Stop): boolean => isSight(other) && other.venue.id !== stop.venue.id;
  const row = [stops.slice(0, index).findLast(isNeighbour), stop, stops.slice(index).find(isNeighbour)];
  const places = row.flatMap((one) => (one ? whatOf(one.venue) : []));
  return places.length > 1 ? [{ kind: "order", places, when }] : visit;
}

export function slotInWords(days: DayView[], { day, index }: Slot): string {
  const view = days[day - 1];
  const next = view && index !== undefined ? stopsOf(view)[index] : undefined;
  return `Day ${day}, ${next ? `before ${next.title}` : index === undefined ? "where it fits" : "last"}`;
}

/** For each stop that is not where `earlier` had it, by `${date} ${key}`, a word on what it was. */
export function marksOf(earlier: DayView[], days: DayView[]): Map<string, string> {
  const all = (views: DayView[]): (Stop & { view: DayView })[] =>
    views.flatMap((view) => stopsOf(view).map((stop) => ({ ...stop, view })));
  const before = all(earlier);
  const marks = new Map<string, string>();
  for (const stop of all(days)) {
    const same = before.filter(({ venue }) => venue.id === stop.venue.id);
    const was = same.find(({ view }) => view.number === stop.view.number) ?? same[0];
    const key = `${stop.view.day.date} ${keyOf(stop)}`;
    if (!was) marks.set(key, "New");
    else if (was.view.number !== stop.view.number) marks.set(key, `From day ${was.view.number}`);
    else if (was.start !== stop.start) marks.set(key, `Was ${was.start}`);
    else if (was.end !== stop.end) marks.set(key, `Was until ${was.end}`);
  }
  return marks;
}
