// Most rules name only months, dates, weekdays and times. `opening_hours` needs a third of a second for one town's, so
// these are read here. All else is left to it. The result is the same but for one thing: to the package "Sa 22:00-04:00;
// Su off" closes at midnight, and here a night runs to the end that its writer gave it.
import { DAY_MINUTES, minutesOf } from "../../../shared/trip/clock.ts";
import type { Span } from "../../../shared/trip/place.ts";

/** What is still open at dawn belongs to the night before. */
export const DAWN = 6 * 60;
export const DAY_CODES = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
const MONTH_CODES = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

const listOf = (item: string): string => `${item}(?:,${item})*`;
const rangesOf = (item: string): string => listOf(`${item}(?:-${item})?`);
const MONTH = `(?:${MONTH_CODES.join("|")})`;
const DATE = `${MONTH} (?:0[1-9]|[12]\\d|3[01])`;
const TIME = "(?:[01]\\d|2[0-4]):[0-5]\\d";
const PART = new RegExp(
  `^(?:(${rangesOf(MONTH)}|${rangesOf(DATE)}) )?(?:(${rangesOf(`(?:${DAY_CODES.join("|")})`)}) )?(off|${listOf(`${TIME}-${TIME}`)})$`,
);

interface Part {
  /** Both may wrap around. A date is 100 times its month, and its day. */
  dates?: Span[];
  weekdays?: Span[];
  spans: Span[];
}

const dateNumber = (text: string, dayIfNone: number): number =>
  100 * MONTH_CODES.indexOf(text.slice(0, 3)) + (Number(text.slice(4)) || dayIfNone);

function ranges(list: string, read: (from: string, to: string) => Span): Span[] {
  return list.split(",").map((range) => {
    const [from = "", to = from] = range.split("-");
    return read(from, to);
  });
}

function spanOf(from: string, to: string): Span {
  const [open, close] = [minutesOf(from), minutesOf(to)];
  return [open, close > open ? close : close + DAY_MINUTES];
}

/** Spans that come in order and apart, from dawn to dawn. */
function areSimple(spans: Span[]): boolean {
  return spans.every(
    ([open, close], at) =>
      open > (spans[at - 1]?.[1] ?? DAWN - 1) &&
      open < DAY_MINUTES &&
      close <= DAY_MINUTES + DAWN &&
      close < (spans[0]?.[0] ?? 0) + DAY_MINUTES,
  );
}

function partOf(text: string, index: number): Part | undefined {
  const [, dates, weekdays, times] = PART.exec(text.trim()) ?? [];
  if (!times || (index > 0 && !dates && !weekdays) || /Feb (29|3)|(Apr|Jun|Sep|Nov) 31/.test(text)) return undefined;
  const spans = times === "off" ? [] : ranges(times, spanOf);
  if (!areSimple(spans)) return undefined;
  return {
    dates: dates ? ranges(dates, (from, to) => [dateNumber(from, 1), dateNumber(to, 31)]) : undefined,
    weekdays: weekdays ? ranges(weekdays, (from, to) => [DAY_CODES.indexOf(from), DAY_CODES.indexOf(to)]) : undefined,
    spans,
  };
}

function isIn(value: number, list?: Span[]): boolean {
  return list?.some(([from, to]) => (from <= to ? value >= from && value <= to : value >= from || value <= to)) ?? true;
}

/** A date's spans by this rule, or undefined if the rule is not plain. */
export function plainHours(rule: string): ((date: string) => Span[]) | undefined {
  if (rule === "24/7") return () => [[0, DAY_MINUTES]];
  const parts = rule.split(";").map(partOf);
  if (!parts.every((part) => part !== undefined) || parts.every(({ spans }) => spans.length === 0)) return undefined;
  return (date) => {
    const day = new Date(date);
    const number = 100 * day.getUTCMonth() + day.getUTCDate();
    const last = parts.findLast(({ dates, weekdays }) => isIn(number, dates) && isIn(day.getUTCDay(), weekdays));
    return last?.spans ?? [];
  };
}
