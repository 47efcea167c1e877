import { addDays, dateInWords, daysBetween } from "../../../../shared/trip/clock.ts";
import type { StatedRequest } from "../../../../shared/trip/stated-request.ts";
import type { Weekday } from "../../../../shared/trip/vocabulary.ts";
import { count, ordinal } from "../grammar/numbers.ts";
import { either, lexicon, meaning, optional, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { weekday } from "../lexicon/calendar.ts";
import { holiday } from "./holidays.ts";
import { monthAfter, readMonth } from "./months.ts";
import { inSoLong, onOrAfter, relativeDate, whichWeekend } from "./relative.ts";
import { resolveEitherOrder } from "./resolve.ts";
import { dateRange, fullDate, isAnniversary, loneDay, NOT_A_DAY, partsOf, UNTIL, type WrittenDate } from "./written.ts";

export type Dates = Pick<StatedRequest, "start_date" | "end_date" | "month" | "end_weekday" | "notes" | "problems">;

const endOfTrip = lexicon({
  end: `off again|out again|last day|final day|last night|return|returning|returns|back|home|until|through|end|ending|ends|check out|checkout|checking out|finish|finishing`,
  start:
    "start|starting|starts|begin|beginning|from|arrive|arriving|arrival|land|landing|lands|arrives|get in|gets in|get into|gets into|fly in|flying in|fly into|flying into|check in|checking in|we come|i come|coming in|coming into|getting in|getting into|get there|getting there|driving up|driving down|heading up|heading down",
  either: "leave|leaving|depart|departing|departure|leaves|departs|sails|fly out|flying out|flight out|train out",
});

/** Which end of the trip the words before a date speak of. */
function endNamed(scan: Scan, { start }: Span): "start" | "end" | "either" | undefined {
  for (let at = start; at > start - 9 && !endsSentence(scan.tokens[at - 1]); at--) {
    const cue = scan.before(at, endOfTrip);
    // In "ending in Reno on 3 May" the end is a place.
    if (cue)
      return cue.value === "end" &&
        scan.after(at, phrases("in|at|to|flight to|flights|ticket|tickets|trip")) &&
        !scan.before(at, phrases("back|home|return|returning"))
        ? undefined
        : cue.value;
    if (scan.word(at - 1) === "," && at < start) return undefined;
  }
  return undefined;
}

const monthOffset = meaning(pattern`[of] ${lexicon({ 0: "this month|the month", 1: "next month" })}`, ([ahead]) =>
  Number(ahead),
);

function takeWritten(scan: Scan, today: string): Found<WrittenDate>[] {
  const ranges = scan
    .take(dateRange, ({ end }) => !scan.after(end, NOT_A_DAY) || scan.word(end) === "trip")
    // "2-5 Dec, no wait, 3-5 Dec".
    .filter(
      (range, at, all) =>
        !(
          all[at + 1] &&
          scan.all(correction, undefined, {
            start: range.end,
            end: Math.min(range.end + 8, all[at + 1]?.start ?? 0),
          })[0]
        ),
    )
    .flatMap((range) => range.value.map((value) => ({ ...range, value })));
  const singles = scan.take(fullDate);
  const lone = scan
    .take(pattern`${loneDay} ${optional(monthOffset)}`, ({ end }) => !scan.after(end, NOT_A_DAY))
    .filter(
      ({ start, value }) => value[1] !== null || !(isAnniversary(scan, start) || scan.before(start, phrases("in"))),
    )
    .map(({ value: [date, ahead], ...span }) => ({
      ...span,
      value: ahead === null ? date : { ...partsOf(`${monthAfter(today, ahead)}-01`), day: date.day },
    }));
  // Beside a range, a single date counts only if it starts or ends something.
  const others = [...singles, ...lone].filter(
    (date) =>
      ranges.length === 0 || (date.start > (ranges[0]?.start ?? 0) && (endNamed(scan, date) ?? "start") !== "start"),
  );
  for (const date of [...singles, ...lone]) if (!others.includes(date)) scan.release(date);
  return [...ranges, ...others].sort((a, b) => a.start - b.start);
}

const correction = phrases("make that|i mean|i meant|actually|sorry|correction|or rather|no wait");
/** A flight that leaves this much before it lands is the way there. */
const LONGEST_FLIGHT_DAYS = 2;

/** Of all the dates written, the two that the trip lies between. */
function endsAmong(scan: Scan, written: Found<WrittenDate>[]): [Found<WrittenDate>, Found<WrittenDate>?] | undefined {
  const corrected = (at: number): boolean => {
    const next = written[at + 1];
    return (
      next !== undefined &&
      scan.all(correction, undefined, { start: written[at]?.end ?? 0, end: next.start }).length > 0 &&
      next.start - (written[at]?.end ?? 0) < 8
    );
  };
  const all = written.flatMap((date, at) =>
    corrected(at)
      ? []
      : {
          ...date,
          value:
            at > 0 && corrected(at - 1)
              ? { ...date.value, month: date.value.month ?? written[at - 1]?.value.month ?? null }
              : date.value,
        },
  );
  const [one, two, three] = all;
  if (!one || !two) return one && [one];
  if (one.start !== two.start && endNamed(scan, one) !== "start" && endNamed(scan, two) === "start") {
    const overnight =
      two.value.day - one.value.day <= LONGEST_FLIGHT_DAYS &&
      two.value.day >= one.value.day &&
      endNamed(scan, one) !== "end";
    if (overnight && scan.before(two.start, pattern`(arrive|arriving|land|landing|arrives|lands) …`))
      return [{ ...two, value: { ...two.value, month: two.value.month ?? one.value.month } }, three && all.at(-1)];
    if (!three && (endNamed(scan, one) ?? "start") !== "start")
      return [{ ...two, value: { ...two.value, month: two.value.month ?? one.value.month } }, one];
  }
  if (one.start !== two.start && endNamed(scan, one) === "end" && endNamed(scan, two) !== "end") return [two, one];
  // Each date takes its month from the one before, and the latest of them ends the trip.
  let month = one.value.month;
  const placed = all.slice(1).map((date, at) => {
    const rolls = date.value.month === null && month !== null && (all[at]?.value.day ?? 0) - date.value.day > 14;
    month = date.value.month ?? (rolls ? ((month ?? 0) % 12) + 1 : month);
    return {
      date: at === 0 ? date : { ...date, value: { ...date.value, month } },
      order: (((month ?? 0) - (one.value.month ?? month ?? 0) + 12) % 12) * 31 + date.value.day,
    };
  });
  const near = placed.filter(({ order }, at) => at === 0 || order < 90);
  return [one, two.value.swappable ? all.at(-1) : near.reduce((a, b) => (b.order > a.order ? b : a)).date];
}

/** A date in words settles the order of those in figures, and is then put in its place: "12/05/2027 … from 10 May". */
function inAgreement(written: Found<WrittenDate>[]): Found<WrittenDate>[] {
  const month = written.find(({ value }) => !value.swappable && value.month !== null)?.value.month;
  const figures = written.filter(({ value }) => value.swappable);
  if (!month || figures.length === 0 || !figures.every(({ value }) => value.month === month || value.day === month))
    return written;
  return written
    .map(({ value: { swappable, ...date }, ...span }) => ({
      ...span,
      value: swappable && date.month !== month ? { ...date, day: date.month ?? 0, month } : date,
    }))
    .toSorted((a, b) => (a.value.month === b.value.month ? a.value.day - b.value.day : 0));
}

function readWritten(scan: Scan, today: string, dates: Dates): void {
  const written = inAgreement(takeWritten(scan, today));
  const [stated, last] = endsAmong(scan, written) ?? [];
  if (!stated) return;
  // "In June, from the 3rd to the 6th".
  const month =
    stated.value.month === null && (last?.value.month ?? null) === null ? readMonth(scan, today).month : null;
  const first = month ? { ...stated, value: { ...partsOf(`${month}-01`), day: stated.value.day } } : stated;
  const monthFirst = scan.tokens.some(({ word }) => word === "$" || word === "usd");
  const { start, end, guessed } = resolveEitherOrder(first.value, last?.value ?? null, today, monthFirst);
  const typed = (span: Span): string => `"${scan.text(span)}"`;
  if (!start || (last && !end)) {
    dates.problems.push(`${typed(start && last ? last : first)} names a day that does not exist.`);
  } else if (end && end < start) {
    dates.problems.push(`The trip would end on ${dateInWords(end)}, before it starts on ${dateInWords(start)}.`);
  } else if (!last && endNamed(scan, first) === "end") {
    dates.end_date = start;
  } else {
    dates.start_date = start;
    dates.end_date =
      end ??
      (scan.after(first.end, phrases("only")) || scan.before(first.start, pattern`(only|just) [on]`) ? start : null);
  }
  if (guessed && start)
    dates.notes.push(`${typed(first)} was read as ${end ? "starting on " : ""}${dateInWords(start)}.`);
}

const anyLength = either<unknown>(pattern`${count} (day|days|night|nights)`, phrases("weekend|a week"));

function readRelative(scan: Scan, today: string, dates: Dates): void {
  const leaving = pattern`(leave|leaving|start|starting|going|departing|flying|arriving)`;
  const lengths = scan.find(anyLength);
  const found = [
    ...scan.take(
      either(relativeDate, whichWeekend, holiday),
      ({ end }) => !scan.after(end, phrases("market|markets|lights|eve")),
    ),
    ...scan.take(
      inSoLong,
      ({ start, end }) =>
        Boolean(scan.before(start, leaving)) ||
        (/^week/.test(scan.word(end - 1)) && lengths.some((length) => length.end <= start || length.start >= end)),
    ),
  ].sort((a, b) => a.start - b.start);
  for (const { value, start, end } of found) {
    const date = value.from(today);
    const isEnd =
      endNamed(scan, { start, end }) === "end" || (dates.start_date !== null && scan.before(start, phrases(UNTIL)));
    const field = isEnd ? "end_date" : "start_date";
    if (dates[field] || (isEnd && !dates.start_date && found.length > 1) || (isEnd && date < (dates.start_date ?? "")))
      continue;
    dates[field] = date;
    const typed = scan.text({ start, end: end + Number(scan.word(end) === "weekend") });
    if (value.ambiguous)
      dates.notes.push(`"${typed}" was read as ${isEnd ? "ending" : "starting"} on ${dateInWords(date)}.`);
  }
}

/** "First week of June", "last weekend in May": the length is left for its own reader. */
function readPartOfMonth(scan: Scan, dates: Dates): void {
  const which = either(
    meaning(ordinal, (nth) => (nth <= 4 ? nth : undefined)),
    meaning(phrases("last"), () => 0),
  );
  const [found] = scan.find(pattern`${which} ${lexicon({ week: "week", weekend: "weekend" })} (of|in)`);
  if (!found || !dates.month) return;
  const [nth, unit] = found.value;
  const from =
    nth > 0
      ? addDays(`${dates.month}-01`, (nth - 1) * 7)
      : addDays(`${monthAfter(`${dates.month}-01`, 1)}-01`, unit === "week" ? -7 : -8);
  dates.start_date = unit === "week" ? from : onOrAfter(from, "saturday");
  dates.notes.push(
    `"${scan.text({ start: found.start, end: found.end + 1 })}" was read as starting on ${dateInWords(dates.start_date)}.`,
  );
}

function readWeekdays(scan: Scan, today: string, dates: Dates): void {
  const isWeekday = ({ start }: Span): boolean =>
    !["sun", "sat", "wed", "mon"].includes(scan.word(start)) ||
    Boolean(
      scan.before(start, pattern`${weekday} [${UNTIL}]`) ?? scan.after(start + 1, pattern`[${UNTIL}] ${weekday}`),
    ) ||
    (isCapitalised(scan.tokens[start]) &&
      !isCapitalised(scan.tokens[start + 1]) &&
      Boolean(scan.before(start, endOfTrip) ?? scan.before(start, phrases("on|to"))));
  let first: Weekday | undefined;
  let previous: Span | undefined;
  if (dates.start_date && dates.end_date) return;
  // "The race is on Sunday 7 March, and I'm there Friday to Monday".
  const [around] = dates.start_date
    ? scan.take(
        pattern`(there|here|in town|staying|visiting|away|going) [from] [the] ${weekday} [${UNTIL}] [the] ${weekday}`,
      )
    : [];
  if (around && dates.start_date) {
    dates.start_date = [onOrAfter(addDays(dates.start_date, -6), around.value[0]), today].sort()[1] ?? today;
    dates.end_weekday = around.value[1];
    return;
  }
  for (const found of scan.take(weekday, isWeekday)) {
    const end = endNamed(scan, found);
    // "A wedding on 15 May, arriving the Thursday before".
    const arrives =
      end === "start" &&
      !dates.end_date &&
      scan.all(phrases("from|starting|start"), undefined, { start: Math.max(0, found.start - 2), end: found.start })
        .length === 0;
    const earlier =
      dates.start_date &&
      arrives &&
      daysBetween(onOrAfter(addDays(dates.start_date, -7), found.value), dates.start_date) <= 3;
    if (dates.start_date && end === "start" && (scan.word(found.end) === "before" || earlier)) {
      dates.start_date = onOrAfter(addDays(dates.start_date, -7), found.value);
      continue;
    }
    const started = first !== undefined || dates.start_date !== null;
    const closesRange =
      started && (previous?.end === found.start || scan.before(found.start, pattern`(${UNTIL}) [the]`));
    if (
      end === "end" ||
      closesRange ||
      (end === "either" && (started || scan.find(phrases("land|arrive|arriving|landing")).length > 0))
    )
      dates.end_weekday = found.value;
    else if (started && end !== "start" && !scan.before(found.start, phrases("and|+|/|,"))) scan.release(found);
    else if (!scan.before(found.start, phrases("closed on|not on|except|no|every"))) first ??= found.value;
    previous = found;
  }
  if (first && !dates.start_date && !dates.end_date) {
    const earliest = [addDays(today, 1), `${dates.month ?? "0000-00"}-01`].sort()[1] ?? today;
    dates.start_date = onOrAfter(earliest, first);
    dates.notes.push(`The trip was taken to start on ${dateInWords(dates.start_date)}.`);
  }
}

export function readDates(scan: Scan, today: string): Dates {
  const dates: Dates = { start_date: null, end_date: null, month: null, end_weekday: null, notes: [], problems: [] };
  readWritten(scan, today, dates);
  readRelative(scan, today, dates);
  const { month, notes, day } = readMonth(scan, today);
  if (!dates.start_date && !dates.end_date) {
    dates.month = month;
    dates.notes.push(...notes);
    readPartOfMonth(scan, dates);
    if (
      day &&
      !dates.start_date &&
      `${month}-${day}` > today &&
      scan.all(phrases("weekend")).length + scan.find(weekday).length === 0
    ) {
      dates.start_date = `${month}-${day}`;
      dates.notes.push(`No day was given, so the trip starts on ${dateInWords(dates.start_date)}.`);
    }
  }
  readWeekdays(scan, today, dates);
  return {
    ...dates,
    month: dates.start_date ? null : dates.month,
    end_weekday: dates.end_date ? null : dates.end_weekday,
  };
}
