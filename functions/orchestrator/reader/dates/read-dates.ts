import { addDays, dateInWords } from "../../../../shared/trip/clock.ts";
import { count, ordinal } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { weekday } from "../lexicon/calendar.ts";
import { endNamed } from "./ends.ts";
import { holiday } from "./holidays.ts";
import { monthAfter, readMonth } from "./months.ts";
import { readWritten } from "./read-written.ts";
import { inSoLong, onOrAfter, relativeDate, whichWeekend } from "./relative.ts";
import type { Dates } from "./resolve.ts";
import { readWeekdays } from "./weekdays.ts";
import { UNTIL } from "./written.ts";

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
