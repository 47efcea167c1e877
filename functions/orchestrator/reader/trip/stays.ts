import { addDays, daysBetween } from "../../../../shared/trip/clock.ts";
import { onOrAfter } from "../dates/relative.ts";
import type { Dates } from "../dates/resolve.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import { type Found, gap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Mention } from "../places/mentions.ts";
import { isTripsOwn } from "../when/moments.ts";
import { daysOf } from "../when/resolve.ts";
import { lengthsBeside, samePlace } from "./kept-stays.ts";
import { type Stay, totalDays } from "./lengths.ts";
import { likeliest } from "./whole-length.ts";

export interface Stays {
  stays: { name: string; days?: number }[];
  days: number | null;
  /** The lengths that were taken for the trip's or a stay's. */
  used: Found<Stay>[];
}

const startsIn = pattern`(start|starts|starting|begin|beginning|fly|flying|land|landing) (in|into|with)`;
const endsIn = either<unknown>(
  pattern`(end|ends|ending|finish|finishing) [up] (in|with)`,
  phrases("home from|back from|fly out of|flying out of"),
);

/** Pairs stops with their lengths, written "3 days in Rome, 2 in Florence" or "Rome for 3 days, Florence for 2". */
function lengthsByStop(message: Message, lengths: Found<Stay>[]): Map<Mention, Found<Stay>> {
  const { scan, stops } = message;
  const beside = stops.map((stop) => ({ stop, sides: lengthsBeside(scan, lengths, stop) }));
  const counted = (side: 0 | 1): number => beside.filter(({ sides }) => sides[side]).length;
  const usual = counted(1) > counted(0) ? 1 : 0;
  const pairs = new Map<Mention, Found<Stay>>();
  for (const side of [usual, 1 - usual]) {
    for (const { stop, sides } of beside) {
      const length = sides[side];
      if (length && length.value.length > 0 && !pairs.has(stop) && ![...pairs.values()].includes(length))
        pairs.set(stop, length);
    }
  }
  // "Berlin on 6 May for 3 nights, then Prague for 3": a length in a stop's own clause is that stop's.
  for (const stop of pairs.size > 0 ? stops : []) {
    const clause = message.clauseAt(stop.start);
    const [length, another] = lengths.filter((each) => clause?.holds(each) && each.value.unit !== "loose");
    const isAlone = stops.every((other) => other === stop || !clause?.holds(other));
    const isFree = length && ![...pairs].some(([other, taken]) => samePlace(other, stop) || taken === length);
    if (isFree && isAlone && !another) pairs.set(stop, length);
  }
  // A city named twice running is one stay, and one length beside a list of stops is the whole trip's.
  const inOrder = [...pairs]
    .sort(([a], [b]) => a.start - b.start)
    .filter(([stop], at, all) => !samePlace(stop, all[at - 1]?.[0] ?? { ...stop, name: "", city: undefined }));
  return inOrder.length > 1 ? new Map(inOrder) : new Map();
}

/** "Rome 3-6 May, Florence 6-9 May": each stay lasts until the next begins. */
function daysByDates(message: Message, route: Mention[], end: string | null): (number | undefined)[] {
  const starts = route.map((stop, at) => {
    if (at === 0) return message.calendar.start;
    const dates = message.stops
      .filter((each) => samePlace(each, stop) && each.start >= stop.start)
      .flatMap((each) =>
        (message.clauseAt(each.start)?.moments ?? [])
          .filter(
            (moment) =>
              gap(moment, each) <= 4 &&
              !message.scan.before(moment.start, phrases("until|through")) &&
              !message.scan.before(each.start, phrases("from|out of|leave|leaving")),
          )
          .toSorted((a, b) => gap(a, each) - gap(b, each) || b.start - a.start)
          .flatMap(({ value }) => value.days?.slice(0, 1) ?? []),
      );
    const own = dates.flatMap((name) => daysOf(name, message.calendar, undefined).slice(0, 1));
    // "Tokyo 13-16 September, then Kyoto until the 19th".
    const before = route[at - 1] as Mention;
    const left = (message.clauseAt(before.start)?.moments ?? [])
      .filter((moment) => isTripsOwn(moment.value) && gap(moment, before) <= 2)
      .flatMap(({ value }) => (value.days ?? []).flatMap((name) => daysOf(name, message.calendar, undefined).slice(-1)))
      .filter((day) => /^\d{4}-/.test(String(day)) && String(day) < (end ?? ""));
    // Days that neither stay has are spent on the way.
    const isLongWay = own[0] && left[0] && addDays(String(left[0]), 2) <= String(own[0]);
    return [...(isLongWay ? [] : own), ...left]
      .map(String)
      .find((day) => /^\d{4}-/.test(day) && day > (message.calendar.start ?? ""));
  });
  const days = starts.map((start, at) => {
    const next = at + 1 < starts.length ? starts[at + 1] : end && addDays(end, 1);
    return start && next ? daysBetween(start, next) : undefined;
  });
  return days.some((each) => each !== undefined && each < 1) ? [] : days;
}

/** The route with the days of each stay, and the length that they add up to. */
export function settleStays(message: Message, stops: Mention[], lengths: Found<Stay>[], dates: Dates): Stays {
  const { scan } = message;
  const pairs = stops.length > 1 ? lengthsByStop(message, lengths) : new Map<Mention, Found<Stay>>();
  const inEach =
    stops.length > 1
      ? lengths.find(
          ({ start, end }) =>
            scan.after(end, pattern`[in|at] (each|per city|apiece)`) ??
            scan.before(start, pattern`(each|each city|each one|in each) [for]`),
        )
      : undefined;
  if (inEach && pairs.size === 0) for (const stop of stops) pairs.set(stop, inEach);
  // "Vienna then Prague, three nights and two".
  const [split] = stops.length === 2 && pairs.size === 0 ? lengths.filter(({ value }) => value.unit !== "loose") : [];
  const rest = split && scan.after(split.end, pattern`[,] (and|then|and then) ${count} (.|,|!)`);
  if (split && rest) {
    const second = { start: rest.start, end: rest.end - 1, value: { ...split.value, length: rest.value[0] } };
    pairs.set(stops[0] as Mention, split).set(stops[1] as Mention, second);
    scan.claim(second);
  }
  const nameOf = (mention: Mention): string => stops.find((stop) => samePlace(stop, mention))?.name ?? mention.name;
  const unpaired = stops.filter((stop) => ![...pairs.keys()].some((each) => samePlace(each, stop)));
  // "Vienna and Prague. Prague first".
  const rank = (stop: Mention): number => {
    const mentions = message.earlier || pairs.size > 0 ? [] : message.stops.filter((each) => samePlace(each, stop));
    const says = (before: Rule<unknown>, after: Rule<unknown>): boolean =>
      mentions.some(({ start, end }) => scan.before(start, before) ?? scan.after(end, after));
    return (
      Number(says(endsIn, pattern`last (.|,|!|and|please)`)) -
      Number(says(startsIn, pattern`first (.|,|!|and|then|please|since|as|because)`))
    );
  };
  const route = [...pairs.keys(), ...unpaired].sort((a, b) => rank(a) - rank(b) || a.start - b.start);
  const parts = [...pairs.values()];

  // "One day I want a picnic" and "2 days at the beach" are spent inside the trip.
  const isInside = (length: Found<Stay>): boolean => {
    const clause = message.clauseAt(length.start);
    if (
      lengths.length > 1 &&
      scan.after(length.end, phrases("before|after|prior")) &&
      !scan.before(length.start, phrases("for|have|got"))
    )
      return true;
    if (!clause || message.stops.some((stop) => gap(stop, length) <= 2)) return false;
    const about = message
      .thingsIn(clause, "sight", "town", "kind", "experience")
      .some((thing) => gap(thing, length) <= 3);
    const single = length.value.length === 1 && length.value.unit !== "nights";
    return about
      ? lengths.length > 1 || single || dates.end_date !== null
      : single &&
          (lengths.length > 1 ||
            dates.end_date !== null ||
            (!clause.has(phrases("only|just|have|got|trip|for|spare|single|between|stopover|to kill")) &&
              clause.end - clause.start > 4));
  };
  const isOfWiderTour = ({ end }: Found<Stay>): boolean =>
    unpaired.length === 0 && scan.after(end, pattern`(in|around|across|touring) (europe|asia)`) !== undefined;
  const whole = lengths.filter((length) => !parts.includes(length) && !isInside(length));
  // "Two weeks in Europe, with 3 days in Rome" is planned for Rome.
  const others =
    parts.length > 0
      ? whole.filter((length) => likeliest(message, [length], dates).length > 0 && !isOfWiderTour(length))
      : likeliest(message, whole, dates);
  const extra = lengths.find(
    (length) =>
      length.value.length === 1 &&
      isInside(length) &&
      scan.before(length.start, phrases("and|plus|+")) &&
      message.stops.some(({ end }) => end === length.start - 1),
  );
  const total = totalDays(
    parts.map(({ value }) => value),
    others.map(({ value }) => value),
  );
  const byDates = route.length > 1 && pairs.size === 0 ? daysByDates(message, route, dates.end_date) : [];
  return {
    stays: route.map((stop, at) => {
      const length = pairs.get(stop)?.value;
      // The day after the last night is spent at the last stop.
      return {
        name: nameOf(stop),
        days: length ? length.length + Number(length.unit === "nights" && at === route.length - 1) : byDates[at],
      };
    }),
    days:
      total === null || (unpaired.length > 0 && parts.length > 0 && others.length === 0)
        ? null
        : total + Number(Boolean(extra)),
    used: [...parts, ...whole],
  };
}

/** Dates that lie this much further apart than the stated length are a window to travel in. */
const WINDOW_SLACK_DAYS = 3;

/** Settles the number of days between the stated length and the dates. */
export function settleLength({ days, used, stays }: Stays, dates: Dates): Dates & { days: number | null } {
  const start = dates.start_date;
  const end =
    dates.end_date ??
    (start && dates.end_weekday ? onOrAfter(addDays(start, Math.max(1, (days ?? 0) - 4)), dates.end_weekday) : null);
  if (!start || !end || end < start) return { ...dates, days };
  const spanned = daysBetween(start, end) + 1;
  const exact = used.some(({ value }) => value.unit !== "loose");
  // "5 days from 04.05. (4 May)" names its start twice.
  if (spanned === 1 && exact && days !== null && days > 1) return { ...dates, days, end_date: null };
  if (days && exact && spanned > days + WINDOW_SLACK_DAYS && stays.length <= 1)
    return {
      ...dates,
      days,
      end_date: null,
      notes: [...dates.notes, `The ${days} days were put at the start of the dates given.`],
    };
  const differs = days !== null && exact && days !== spanned;
  const notes = differs ? [`The dates span ${spanned} days, not ${days}; the dates were followed.`] : [];
  return { ...dates, days: spanned, end_date: end, end_weekday: null, notes: [...dates.notes, ...notes] };
}
