import { type DayView, type NumberedEntry, stopsOf } from "../../shared/export/view/days.ts";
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

export const isSight = ({ event }: NumberedEntry): boolean => event.event_type === "visit";

/** Names a stop in every version of its day. */
export function keyOf({ event, venue }: NumberedEntry): string {
  return event.event_type === "meal" ? event.meal_slot : venue.id;
}

/** The other stops before and after a slot. */
function sidesOf(stop: NumberedEntry, day: DayView, index: number): [NumberedEntry[], NumberedEntry[]] {
  const isOther = (other: NumberedEntry): boolean => keyOf(other) !== keyOf(stop);
  return [stopsOf(day).slice(0, index).filter(isOther), stopsOf(day).slice(index).filter(isOther)];
}

/** The wishes that put a sight into a slot; none if it is there already. `wished` says that an earlier one names it. */
export function wishesToMove(stop: NumberedEntry, to: DayView, index: number | undefined, wished = false): Wish[] {
  const stops = stopsOf(to);
  const what = whatOf(stop.venue);
  const when = { days: [to.day.date] };
  const from = stops.findIndex(({ venue }) => venue.id === stop.venue.id);
  const visit: Wish[] = from < 0 ? [{ kind: "visit", what, when }] : [];
  if (index === undefined) return visit;
  if (from >= 0 && (index === from || index === from + 1)) return [];

  const [before, after] = sidesOf(stop, to, index);
  const row = [before.findLast(isSight), stop, after.find(isSight)];
  const places = row.flatMap((one) => (one ? whatOf(one.venue) : []));
  // An order leaves standing any hour that a sight was given, which only a ticket should keep through a drag.
  const untimed: Wish[] = wished && from >= 0 && stop.booking !== "booked" ? [{ kind: "visit", what, when }] : [];
  const sequence = [...before, stop, ...after].map(keyOf);
  if (places.length > 1) return [...untimed, { kind: "order", places, when, sequence }];
  // An order is among sights, so a day's only one is given a part of the day.
  const meal = before.at(-1);
  const part = (meal && AFTER_MEAL[keyOf(meal)]) ?? "morning";
  return from < 0 ? visit : [{ kind: "visit", what, when: { ...when, part } }];
}

/**
 * An order binds a sight only to its neighbours, so the planner may keep it and still not have the sight where it was
 * put: first, last, or on the other side of a meal.
 */
export function hasLanded(stop: NumberedEntry, to: DayView, index: number, planned: DayView | undefined): boolean {
  const stops = planned ? stopsOf(planned) : [];
  const at = stops.findIndex((other) => keyOf(other) === keyOf(stop));
  const [before, after] = sidesOf(stop, to, index);
  const [earlier, later] = [stops.slice(0, at), stops.slice(at + 1)];
  const staysAtTheEnd = (was: NumberedEntry[], is: NumberedEntry[]): boolean => was.some(isSight) || !is.some(isSight);
  const from = stopsOf(to).findIndex((other) => keyOf(other) === keyOf(stop));
  const passed = from < 0 ? [] : stopsOf(to).slice(Math.min(from + 1, index), Math.max(from, index));
  const behind = (index > from ? later : earlier).map(keyOf);
  const passesMeals = passed.some(isSight) || !passed.some((meal) => behind.includes(keyOf(meal)));
  return at >= 0 && staysAtTheEnd(before, earlier) && staysAtTheEnd(after, later) && passesMeals;
}

export function slotInWords(days: DayView[], { day, index }: Slot): string {
  const view = days[day - 1];
  const next = view && index !== undefined ? stopsOf(view)[index] : undefined;
  return `Day ${day}, ${next ? `before ${next.title}` : index === undefined ? "where it fits" : "last"}`;
}

/** For each stop that is not where `earlier` had it, by `${date} ${key}`, a word on what it was. */
export function marksOf(earlier: DayView[], days: DayView[]): Map<string, string> {
  const all = (views: DayView[]): (NumberedEntry & { view: DayView })[] =>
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
