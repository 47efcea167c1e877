import { LRUCache } from "lru-cache";
import type OpeningHours from "opening_hours";
import type { City } from "../../../shared/trip/city.ts";
import { addDays, DAY_MINUTES, daysBetween } from "../../../shared/trip/clock.ts";
import type { Holiday } from "../../../shared/trip/findings.ts";
import type { Calendar, Span } from "../../../shared/trip/place.ts";
import { holidaysIn } from "../travel/holidays.ts";
import { DAWN, DAY_CODES, plainHours } from "./plain-hours.ts";

export type Locale = Pick<City, "country_code" | "time_zone" | "location" | "regions">;

const BRITISH_NATIONS = ["Scotland", "Wales", "Northern Ireland"];
/** The parser's time grows faster than its input, and OpenStreetMap itself allows 255 characters. */
const LONGEST_RULE = 1000;

const parsed = new LRUCache<string, { hours?: OpeningHours }>({ max: 4000 });
const evaluated = new LRUCache<string, { spans?: Span[] }>({ max: 100_000 });
const holidayYears = new LRUCache<string, Holiday[], [country: string, year: number]>({
  max: 100,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => holidaysIn(...context),
});
const knowsHolidays = new Map<string, boolean>();

/** The package computes in the process's own zone, so that zone is the city's for the length of one synchronous call. */
function inZone<T>(zone: string, compute: () => T): T {
  const own = process.env.TZ;
  process.env.TZ = zone;
  try {
    return compute();
  } finally {
    if (own === undefined) delete process.env.TZ;
    else process.env.TZ = own;
  }
}

/** "Jun-Aug off" says when a place is shut, and nothing of the other days. To the syntax it means never open. */
export function isOnlyClosures(rule: string): boolean {
  return (
    !/\d\d:\d\d|24\/7|sunrise|dawn|open/.test(rule) && rule.split(";").every((part) => /\S +(off|closed) *$/.test(part))
  );
}

function keyOf(locale: Locale): string {
  return `${locale.country_code} ${locale.time_zone} ${locale.location.latitude} ${locale.location.longitude}`;
}

function parse(Parser: typeof OpeningHours, rule: string, locale: Locale): OpeningHours | undefined {
  const key = `${keyOf(locale)} ${rule}`;
  const known = parsed.get(key);
  if (known) return known.hours;
  const country = locale.country_code.toLowerCase();
  const state = country === "gb" ? (locale.regions.find((name) => BRITISH_NATIONS.includes(name)) ?? "England") : "";
  // Its typings ask for numbers, but it ignores coordinates that are not strings.
  const [lat, lon] = [String(locale.location.latitude), String(locale.location.longitude)] as unknown as Span;
  let hours: OpeningHours | undefined;
  try {
    hours = new Parser(rule, { lat, lon, address: { country_code: country, state } });
  } catch {
    hours = undefined;
  }
  parsed.set(key, { hours });
  return hours;
}

function hasHolidays(Parser: typeof OpeningHours, locale: Locale): boolean {
  let known = knowsHolidays.get(locale.country_code);
  if (known === undefined) {
    // For a country that it lacks, the package prints a plea for contributions before it throws.
    const print = console.error;
    console.error = () => {};
    known = parse(Parser, "PH off", locale) !== undefined;
    console.error = print;
    knowsHolidays.set(locale.country_code, known);
  }
  return known;
}

/** For the countries that opening_hours lacks, from a package that is too heavy to load for the others. */
async function publicHolidays(country: string, dates: string[]): Promise<Set<string>> {
  const years = [...new Set(dates.map((date) => Number(date.slice(0, 4))))];
  const holidays = await Promise.all(
    years.map((year) => holidayYears.forceFetch(`${country} ${year}`, { context: [country, year] })),
  );
  return new Set(holidays.flat().map(({ date }) => date));
}

/** Restates a holiday selector as a weekday: the date's own if it applies, and otherwise one far from it. */
function asWeekday(rule: string, selector: "PH" | "SH", date: string, applies: boolean): string {
  const weekday = new Date(date).getUTCDay();
  return rule.replace(new RegExp(`\\b${selector}\\b( ?[+-]\\d+ days?)?`, "gi"), (_, offset) =>
    String(DAY_CODES[(weekday + (applies && !offset ? 0 : 3)) % 7]),
  );
}

function minutesInto(date: string, moment: Date): number {
  const day = new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString();
  return daysBetween(date, day) * DAY_MINUTES + moment.getHours() * 60 + moment.getMinutes();
}

function spansOn(hours: OpeningHours, date: string): Span[] | undefined {
  const spans: Span[] = [];
  const intervals = hours.getOpenIntervals(new Date(`${date}T00:00`), new Date(`${addDays(date, 1)}T12:00`));
  for (const [from, to, uncertain] of intervals) {
    const [open, close] = [minutesInto(date, from), minutesInto(date, to)];
    if (open >= DAY_MINUTES || (open === 0 && close <= DAWN)) continue;
    if (uncertain && open === 0) return undefined;
    const end = close >= DAY_MINUTES + 12 * 60 ? DAY_MINUTES : close;
    const last = spans.at(-1);
    if (last?.[1] === open) last[1] = end;
    else spans.push([open, end]);
  }
  return spans;
}

/** Fills in each rule's calendar by the package, which knows the whole syntax. */
export async function evaluateRules(readable: [string, Calendar][], dates: string[], locale: Locale): Promise<void> {
  const { default: Parser } = await import("opening_hours");
  const lacksHolidays = readable.some(([rule]) => /\bPH\b/i.test(rule)) && !hasHolidays(Parser, locale);
  const holidays = lacksHolidays ? await publicHolidays(locale.country_code, dates) : undefined;

  function evaluate(rule: string, date: string): Span[] | undefined {
    const inTerm = asWeekday(isOnlyClosures(rule) ? `24/7 unknown; ${rule}` : rule, "SH", date, false);
    const hours = parse(Parser, holidays ? asWeekday(inTerm, "PH", date, holidays.has(date)) : inTerm, locale);
    try {
      return hours && spansOn(hours, date);
    } catch {
      // Some faults only show on a date, such as a sunset in a polar summer.
      return undefined;
    }
  }

  const place = keyOf(locale);
  inZone(locale.time_zone, () => {
    for (const [rule, calendar] of readable) {
      for (const date of dates) {
        const key = `${place} ${date} ${rule}`;
        const known = evaluated.get(key) ?? { spans: evaluate(rule, date) };
        evaluated.set(key, known);
        if (known.spans) calendar[date] = known.spans;
      }
    }
  });
}

/**
 * Evaluates rules in OpenStreetMap's opening_hours syntax on each date, with the country's holidays.
 * A date with no spans is closed; a date that is left out is unknown.
 */
export async function calendarsOf(rules: string[], dates: string[], locale: Locale): Promise<Map<string, Calendar>> {
  const calendars = new Map<string, Calendar>(rules.map((rule) => [rule, {}]));
  const others: [string, Calendar][] = [];
  for (const [rule, calendar] of calendars) {
    if (rule.trim() === "" || rule.length > LONGEST_RULE) continue;
    const plain = plainHours(rule);
    if (plain) for (const date of dates) calendar[date] = plain(date);
    else others.push([rule, calendar]);
  }
  if (others.length > 0 && dates.length > 0) await evaluateRules(others, dates, locale);
  return calendars;
}
