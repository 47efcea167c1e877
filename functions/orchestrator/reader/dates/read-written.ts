import { dateInWords } from "../../../../shared/trip/clock.ts";
import { count } from "../grammar/numbers.ts";
import { lexicon, meaning, optional, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { weekday } from "../lexicon/calendar.ts";
import { endNamed } from "./ends.ts";
import { monthAfter, readMonth } from "./months.ts";
import { type Dates, resolveEitherOrder } from "./resolve.ts";
import { dateRange, fullDate, isAnniversary, loneDay, NOT_A_DAY, partsOf, type WrittenDate } from "./written.ts";

const monthOffset = meaning(pattern`[of] ${lexicon({ 0: "this month|the month", 1: "next month" })}`, ([ahead]) =>
  Number(ahead),
);

/** "We have 7 days. Is 3/4 or 4/3 better?" shares out the days. */
function isSplit(scan: Scan, { start, end }: Span): boolean {
  const parts = /^([1-9])\/([1-9])$/.exec(scan.text({ start, end }));
  if (!parts || !(scan.before(start, phrases("do|or|split|split it|go|is")) ?? scan.after(end, phrases("or|split"))))
    return false;
  const sum = Number(parts[1]) + Number(parts[2]);
  return scan.all(pattern`${count} (days|nights)`, ({ value: [length] }) => Math.abs(length - sum) <= 1).length > 0;
}

function takeWritten(scan: Scan, today: string): Found<WrittenDate>[] {
  const written = scan.take(dateRange, ({ end }) => !scan.after(end, NOT_A_DAY) || scan.word(end) === "trip");
  const settled = written.findLastIndex(({ start }) => scan.before(start, settledOn));
  const ranges = written
    // "2-5 Dec, no wait, 3-5 Dec".
    .filter(
      (range, at, all) =>
        at >= settled &&
        !(
          all[at + 1] &&
          scan.all(correction, undefined, {
            start: range.end,
            end: Math.min(range.end + 8, all[at + 1]?.start ?? 0),
          })[0]
        ),
    )
    .flatMap((range) => range.value.map((value) => ({ ...range, value })));
  const singles = scan.take(fullDate, (date) => !isSplit(scan, date));
  const lone = scan
    .take(pattern`${loneDay} ${optional(monthOffset)}`, ({ end }) => !scan.after(end, NOT_A_DAY))
    .filter(
      ({ start, value }) =>
        value[1] !== null ||
        scan.after(start, weekday) !== undefined ||
        !(isAnniversary(scan, start) || scan.before(start, phrases("in"))),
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

const settledOn = pattern`(please plan|so plan|just plan|only plan|so let's say|so we settled on|so it's) [for|only|just] [from]`;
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
  // "I'm there the week of 10 May, and free from Friday the 14th through Sunday".
  if (!three && one.start !== two.start && scan.after(two.end, pattern`(to|through|until) ${weekday}`)) {
    const week = scan.before(one.start, phrases("the week of"));
    if (week) scan.claim(week);
    return [{ ...two, value: { ...two.value, month: two.value.month ?? one.value.month } }];
  }
  // "We marry on 12 June, and fly to Rome on the 14th for five nights".
  if (
    !three &&
    scan.before(two.start, pattern`(fly|flying|head|go|leave|off) (to|for) … on`) &&
    scan.after(two.end, pattern`for ${count} (days|nights)`) &&
    endNamed(scan, one) === undefined &&
    scan.before(one.start, phrases("marry on|married on|wedding is on|wedding is|wedding on"))
  )
    return [{ ...two, value: { ...two.value, month: two.value.month ?? one.value.month } }];
  // "The ship leaves from Seattle on 12 June, and we fly in on 9 June".
  const sameMonth = two.value.month === null ? one.value.day - two.value.day < 14 : two.value.month === one.value.month;
  const arrivesBefore = sameMonth && two.value.day < one.value.day;
  const flies = scan.before(one.start, pattern`(fly|flying|flight) (from|out of) …`) !== undefined;
  if (
    one.start !== two.start &&
    (flies || arrivesBefore || endNamed(scan, one) !== "start") &&
    endNamed(scan, two) === "start"
  ) {
    const overnight =
      two.value.day - one.value.day <= LONGEST_FLIGHT_DAYS &&
      two.value.day >= one.value.day &&
      endNamed(scan, one) !== "end";
    if (overnight && scan.before(two.start, pattern`(arrive|arriving|land|landing|arrives|lands) …`))
      return [{ ...two, value: { ...two.value, month: two.value.month ?? one.value.month } }, three && all.at(-1)];
    if (!three && ((endNamed(scan, one) ?? "start") !== "start" || arrivesBefore))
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

export function readWritten(scan: Scan, today: string, dates: Dates): void {
  const written = inAgreement(takeWritten(scan, today));
  const [stated, latest] = endsAmong(scan, written) ?? [];
  if (!stated) return;
  // "3 nights from 10 May, and a gondola on the 11th": a day that nothing calls the last gives way to a length.
  const isInside =
    latest &&
    latest.start > stated.start &&
    written.filter(({ start }) => start === latest.start).length === 1 &&
    scan.word(latest.start - 1) === "on" &&
    (endNamed(scan, latest) ?? "start") === "start" &&
    !scan.before(latest.start, pattern`(out|off|fly|flight|flying|train) … on`) &&
    scan.find(pattern`${count} (days|nights)`).length > 0;
  if (isInside) scan.release(latest);
  const last = isInside ? undefined : latest;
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
