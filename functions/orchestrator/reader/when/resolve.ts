import { addDays, datesFrom, daysBetween } from "../../../../shared/trip/clock.ts";
import { LIMITS } from "../../../../shared/trip/limits.ts";
import { WEEKDAYS } from "../../../../shared/trip/vocabulary.ts";
import type { DayRef, When } from "../../../../shared/trip/when.ts";
import { resolveDate } from "../dates/resolve.ts";
import type { WrittenDate } from "../dates/written.ts";
import { pattern } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { type DayName, hasClock, type Moment } from "./moments.ts";
import { settle, settleRange } from "./times.ts";

export interface Calendar {
  today: string;
  /** The trip's first day, or of its month, as far as the message or the earlier plan tells. */
  start?: string;
  end?: string;
}

/** A date in figures is read in whichever order falls inside the trip. */
function dateIn(date: WrittenDate, { today, start = today, end }: Calendar): string | null {
  const earliest = date.month === null ? start : ([addDays(start, -14), today].sort()[Number(start >= today)] ?? today);
  // Beside a trip that starts on the 12th, "the 11th" is the day before.
  const justBefore =
    date.month === null && end ? resolveDate(date, [addDays(start, -7), today].sort()[1] ?? today) : null;
  const next = resolveDate(date, earliest);
  const usual = justBefore && next && end && daysBetween(end, next) > 7 ? justBefore : next;
  const swapped = date.swappable ? resolveDate({ ...date, day: date.month ?? 0, month: date.day }, earliest) : null;
  const inside = (day: string | null): boolean =>
    day !== null && day >= start && day <= (end ?? addDays(start, LIMITS.days));
  return !inside(usual) && swapped && (inside(swapped) || !usual) ? swapped : usual;
}

function shifted(day: DayRef, by: number): DayRef {
  if (typeof day === "number") return day + by || day;
  const index = (WEEKDAYS as readonly string[]).indexOf(day);
  return index < 0 ? addDays(day, by) : (WEEKDAYS[(index + by + 7) % 7] as DayRef);
}

/** `latest` is the day last spoken of. */
export function daysOf(name: DayName, calendar: Calendar, latest: DayRef | undefined): DayRef[] {
  if (typeof name !== "object") return [name];
  if ("after" in name) return latest === undefined ? [] : [shifted(latest, name.after)];
  if ("fromToday" in name) return [addDays(calendar.today, name.fromToday)];
  const first = dateIn(
    {
      ...name.date,
      month: name.date.month ?? (name.through && name.through.day > name.date.day ? name.through.month : null),
    },
    calendar,
  );
  const last = first && name.through && dateIn(name.through, { ...calendar, start: first });
  if (!first || !last) return first ? [first] : [];
  return datesFrom(first, Math.max(1, Math.min(daysBetween(first, last) + 1, LIMITS.days)));
}

/** A moment whose days are settled. */
export type Timing = Omit<Moment, "days"> & { days?: DayRef[] };

const closing = pattern`(out|done|finished|finishing|finish|over|ending|end|wrapping up)`;
const allBut = pattern`(every day|each day|daily|every morning|every afternoon|every evening) … [,|⟨] (except|but|apart from|other than|bar) [on]`;

/** What the words before a moment make of it: "at 7 (out around 10)" ends then, and "daily except Monday" is the other days. */
export function inContext(
  scan: Scan,
  moment: Found<Moment>,
  others: Found<Moment>[],
  days: DayRef[] | undefined,
): Timing {
  const { at, ...rest } = moment.value;
  const begun = others.some(({ start, value }) => start < moment.start && (value.at ?? value.from));
  if (at && begun && scan.before(moment.start, closing)) return { ...rest, days: undefined, until: at };
  const excepted = days?.every((day) => WEEKDAYS.some((each) => each === day)) && scan.before(moment.start, allBut);
  // "On 9 and 11 February" is not the 10th.
  const words = scan.words(moment);
  const isPair = words[0] === "on" && words.includes("and") && days !== undefined && days.length > 2;
  const named = isPair ? days.filter((_, at) => at === 0 || at === days.length - 1) : days;
  const meant = excepted ? WEEKDAYS.filter((day) => !days?.includes(day)) : named;
  return { ...moment.value, days: meant?.length ? meant : undefined };
}

export function merged(timings: Timing[]): Timing {
  const days = [...new Set(timings.flatMap((timing) => timing.days ?? []))].slice(0, LIMITS.days);
  const dates = days.filter((day) => /^\d{4}-/.test(String(day)));
  // "Saturday, the 17th" and "Day 2 (Tuesday)" name one day twice.
  const twice = days.length === 2 && (dates.length === 1 || typeof days[0] !== typeof days[1]) && timings.length > 1;
  const named = twice ? (dates.length > 0 ? dates : days.filter((day) => typeof day === "number")) : days;
  return Object.assign({}, ...timings.toReversed(), { days: named.length > 0 ? named : undefined });
}

/** "Monday 9-12 and Tuesday 2-5" are two timings; "Monday and Tuesday 9-12" is one. */
export function grouped(timings: Timing[]): Timing[] {
  const hours = (timing: Timing): boolean => hasClock(timing) || Boolean(timing.part ?? timing.allDay);
  const groups: Timing[][] = [];
  for (const [at, timing] of timings.entries()) {
    const group = groups.at(-1);
    const sofar = merged(group ?? []);
    const complete = Boolean(sofar.days) && hours(sofar);
    const rest = timings.slice(at);
    const again =
      (timing.at && sofar.at) ||
      (timing.from && sofar.from) ||
      (complete && rest.some(hours) && rest.some(({ days }) => days));
    if (!group || again) groups.push([timing]);
    else group.push(timing);
  }
  const all = groups.map(merged);
  return all.map((each) => ({
    ...each,
    days: each.days ?? all.find(({ days }) => days)?.days,
    daily: each.daily ?? all.find(({ daily }) => daily)?.daily,
  }));
}

/** An hour that may be either half of the day is the first from `earliestHour` on, unless the part of the day tells. */
export function whenOf({ days, daily, part, at, from, until, minutes }: Timing, earliestHour = 8): When {
  const earliest = part === "morning" || part === "first_thing" ? 4 : part ? 12 : earliestHour;
  const opening = at ?? from;
  const [start, end] =
    opening && until
      ? settleRange(opening, until, earliest)
      : [opening && settle(opening, earliest), until && settle(until, Math.max(earliest, 8))];
  return { days, daily: daily && !days ? true : undefined, start, end, part: start ? undefined : part, minutes };
}
