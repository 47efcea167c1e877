import { addDays, dateInWords, daysBetween } from "../../../../shared/trip/clock.ts";
import type { Weekday } from "../../../../shared/trip/vocabulary.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { weekday } from "../lexicon/calendar.ts";
import { endNamed, endOfTrip } from "./ends.ts";
import { onOrAfter } from "./relative.ts";
import type { Dates } from "./resolve.ts";
import { UNTIL } from "./written.ts";

const inTown = either<unknown>(phrases("there|here|in town|staying|visiting|away|going|,"), pattern`staying (in|at) …`);

const embarking = either<unknown>(
  pattern`(cruise|ship) (leaves|sails|departs|boards|starts)`,
  pattern`(board|boarding|join|joining|embark on) (a|an|our|the|my) … (cruise|ship)`,
);

export function readWeekdays(scan: Scan, today: string, dates: Dates): void {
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
        pattern`[from] [the] ${weekday} [night|evening|morning] [${UNTIL}] [the] ${weekday}`,
        ({ start }) => scan.before(start, inTown) !== undefined,
      )
    : [];
  if (around && dates.start_date) {
    // A week that is named by its place in the month has its days ahead of it.
    const isWeek = scan.has(pattern`(first|second|third|fourth|last) week (of|in)`) !== undefined;
    dates.start_date =
      [
        onOrAfter(
          addDays(dates.start_date, isWeek ? 0 : scan.word(around.start - 1) === "," ? -3 : -6),
          around.value[0],
        ),
        today,
      ].sort()[1] ?? today;
    dates.end_weekday = around.value[1];
    return;
  }
  for (const found of scan.take(weekday, isWeekday)) {
    const end = endNamed(scan, found);
    // "A wedding on 15 May, arriving the Thursday before".
    const arrives =
      end === "start" &&
      !dates.end_date &&
      !scan.before(found.start, pattern`(from|starting|start|to|until|through) [the|on|this|that] [following|next]`);
    const earlier =
      dates.start_date &&
      arrives &&
      daysBetween(onOrAfter(addDays(dates.start_date, -7), found.value), dates.start_date) <= 3;
    if (dates.start_date && end === "start" && (scan.word(found.end) === "before" || earlier)) {
      // The day on which their ship sails is the last in town.
      if (scan.has(phrases("weekend of"))) dates.end_weekday ??= "sunday";
      if (scan.has(embarking)) dates.end_date ??= dates.start_date;
      dates.start_date = onOrAfter(addDays(dates.start_date, -7), found.value);
      continue;
    }
    const started = first !== undefined || dates.start_date !== null;
    const closesRange =
      started &&
      (previous?.end === found.start || scan.before(found.start, pattern`(${UNTIL}) [the] [following|next]`));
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
