import { USUAL_HOURS } from "../itinerary/effort.ts";
import { closure } from "../itinerary/omissions.ts";
import { ticketedBy } from "../itinerary/prices.ts";
import { ANY_TIME, openStarts } from "../itinerary/windows.ts";
import { clockOf, dateInWords, minutesOf } from "../trip/clock.ts";
import { daylightOf } from "../trip/daylight.ts";
import type { Place, Span } from "../trip/place.ts";
import { hoursOfPart, spanOf, type When } from "../trip/when.ts";
import { durationInWords, listed } from "../trip/wording.ts";
import type { What } from "./parts.ts";
import type { DayTerms, SightTerms, Terms } from "./terms.ts";

// How any wish asks for a sight.

type Wished = { id: string };

const FIRST_THING_MINUTES = 25;
/** Whoever asks for a sight first thing gets up for it. */
const EARLY_START = 8 * 60;
const EARLIEST_RISING = 5 * 60;
const SHORTEST_SHARE = 0.4;

/** "A whole day" is as much of one as the place is open for. */
const isWholeDay = ({ minutes = 0 }: When): boolean => minutes >= 6 * 60;

export const minutesWished = ({ start, end, minutes }: When = {}): number | undefined =>
  start && end ? spanOf(start, end)[1] - minutesOf(start) : minutes;

export function notFound({ name }: What, { ground }: Terms): string {
  const cities = listed([...new Set(ground.stays.map(({ city }) => city.name))]);
  return `"${name}" was not found among the places of ${cities}. Check the name, or give it a day and a time to have the hours kept free.`;
}

function wishedStarts(place: Place, when: When, day: DayTerms, terms: Terms): Span {
  const { start, end, part } = when;
  if (start) return [minutesOf(start), minutesOf(start)];
  if (end) return [0, minutesOf(end) - place.estimated_visit_duration_minutes];
  if (!part) return ANY_TIME;
  if (part !== "first_thing") return hoursOfPart(part, place, terms.sunset(day));
  const opens = openStarts(place, day.date, 0)[0]?.[0] ?? 0;
  return [0, Math.max(opens, day.start ?? Math.min(EARLY_START, USUAL_HOURS[day.pace][0])) + FIRST_THING_MINUTES];
}

/** By date: the wished starts at which the place is open for `minutes`. */
function openAt(place: Place, when: When, days: DayTerms[], minutes: number, terms: Terms): Record<string, Span> {
  const entries = days.flatMap((day): [string, Span][] => {
    const [from, to] = wishedStarts(place, when, day, terms);
    const open = openStarts(place, day.date, minutes, when.start !== undefined);
    return open.some(([first, last]) => first <= to && from <= last) ? [[day.date, [from, to]]] : [];
  });
  return Object.fromEntries(entries);
}

/** The wished hour with the whole visit, or else with as much of it as there is before closing. */
function fitted(
  place: Place,
  when: When,
  days: DayTerms[],
  minutes: number,
  terms: Terms,
): Partial<SightTerms> | undefined {
  const timed = Boolean(when.start ?? when.part) || isWholeDay(when);
  for (let length = minutes; length >= (timed ? minutes * SHORTEST_SHARE : minutes); length -= 5) {
    const starts = openAt(place, when, days, length, terms);
    if (Object.keys(starts).length > 0) return { starts, shortened: length < minutes ? length : undefined };
  }
  return undefined;
}

function whyNotThen(place: Place, days: DayTerms[], terms: Terms): string {
  if (days.length === 0) {
    const city = terms.days.find((day) => day.city.id === terms.lookup.cityOf(place))?.city.name;
    return `You are not in ${city} then.`;
  }
  const open = days.find(({ date }) => openStarts(place, date, 0).length > 0);
  if (!open)
    return closure(
      place,
      days.map(({ date }) => date),
    );
  const hours = openStarts({ ...place, last_admission_minutes: 0 }, open.date, 0).map((span) =>
    span.map(clockOf).join(" to "),
  );
  return `On ${dateInWords(open.date)} it is open from ${listed(hours)}.`;
}

/** Narrows a visit to its proper hours, on those of its days when the place is open then. With no such day it stays as it is. */
export function takeAt(hours: Span | ((day: DayTerms) => Span), place: Place, sight: SightTerms, terms: Terms): void {
  const starts = terms.daysNear(place).flatMap((day): [string, Span][] => {
    const [from, until] = typeof hours === "function" ? hours(day) : hours;
    const open = openStarts(place, day.date, place.estimated_visit_duration_minutes);
    const isItsDay = sight.starts === undefined || sight.starts[day.date] !== undefined;
    return isItsDay && open.some(([first, last]) => first <= until && from <= last) ? [[day.date, [from, until]]] : [];
  });
  if (starts.length > 0) sight.starts = Object.fromEntries(starts);
}

export function firstLight({ city, date }: DayTerms): Span {
  const dawn = Math.max(EARLIEST_RISING, daylightOf(city, date)?.[0] ?? EARLY_START);
  return [dawn, dawn + FIRST_THING_MINUTES];
}

export function canVisit(place: Place, when: When | undefined, days: DayTerms[], terms: Terms): boolean {
  const minutes = minutesWished(when) ?? place.estimated_visit_duration_minutes;
  const isBarred = terms.bars.some(({ hard, sights }) => hard && sights?.has(place.id));
  return !isBarred && fitted(place, when ?? {}, terms.daysNear(place, days), minutes, terms) !== undefined;
}

/** False if a need rules the place out, which both wishes are then told. */
export function meetsNeeds(place: { id: string; name: string }, wish: Wished, terms: Terms): boolean {
  const bar = terms.bars.find(({ hard, sights, tables }) => hard && (sights?.has(place.id) || tables?.has(place.id)));
  if (!bar) return true;
  terms.obstacle(wish, `${place.name} is left out: ${bar.reason} Drop that need if it does not apply there.`);
  terms.aside({ id: bar.wish }, `${place.name}, which you asked for, is left out for this.`);
  return false;
}

/**
 * Makes a place required. Where it is shut at the wished hour it keeps the wished day, and where it is shut that day it
 * is seen on another: the wish is then told why.
 */
export function requireSight(
  place: Place,
  wish: Wished,
  when: When = {},
  days: DayTerms[],
  terms: Terms,
): SightTerms | undefined {
  if (!meetsNeeds(place, wish, terms)) return undefined;
  const sight = terms.sights.get(place.id) ?? { wishes: [] };
  terms.sights.set(place.id, sight);
  sight.wishes.push(wish.id);
  sight.minutes = minutesWished(when) ?? sight.minutes;
  const host = ticketedBy(place, [...terms.lookup.sights.values()]);
  if (host && !terms.sights.has(host.id)) terms.sights.set(host.id, { wishes: [wish.id] });

  const [near, minutes] = [terms.daysNear(place, days), sight.minutes ?? place.estimated_visit_duration_minutes];
  const namesTime = Boolean(when.start ?? when.end ?? when.part);
  if (!namesTime && !isWholeDay(when) && !when.days && days.length === terms.days.length) return sight;
  const asWished = fitted(place, when, near, minutes, terms);
  if (asWished?.shortened) terms.aside(wish, `It closes after ${durationInWords(asWished.shortened)}.`);
  if (!asWished) terms.obstacle(wish, whyNotThen(place, near, terms));
  const otherDay = (): Partial<SightTerms> | undefined => fitted(place, when, terms.daysNear(place), minutes, terms);
  const fallback = asWished ?? fitted(place, {}, near, minutes, terms) ?? otherDay();
  return Object.assign(sight, { starts: undefined, shortened: undefined }, fallback);
}
