import { DateTime } from "luxon";
import { clockOf } from "../trip/clock.ts";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(${MONTHS.join("|")})[a-z]*\\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th|\.)?`;
const YEAR = String.raw`(?:,?[ -](\d{4}|(?<=-)\d\d)\b)?`;
const DAY_FIRST = new RegExp(`\\b${DAY}[ -](?:of )?${MONTH}${YEAR}`, "i");
const MONTH_FIRST = new RegExp(`\\b${MONTH} ${DAY}\\b${YEAR}`, "i");

function dateOf(year: string | number, month: string | number, day: string): string[] {
  const date = DateTime.utc(Number(year) + (Number(year) < 100 ? 2000 : 0), Number(month), Number(day)).toISODate();
  return date ? [date] : [];
}

/**
 * The dates that a text may mean, the one with the day first before the one with the month first: "02/04/2027" gives
 * two. A date with no year is the next one from `today`.
 */
export function datesIn(text: string, today?: string): string[] {
  const [, year, month = "", day = ""] = /\b(\d{4})[-/.]?(\d\d|(?<=\D)\d)[-/.]?(\d\d?)(?!\d)/.exec(text) ?? [];
  const [, first = "", mark, second = "", last] = /\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b/.exec(text) ?? [];
  if (last) {
    // Nobody puts the month first with dots.
    return [...new Set([...dateOf(last, second, first), ...(mark === "." ? [] : dateOf(last, first, second))])];
  }
  const [dayFirst, monthFirst] = [DAY_FIRST.exec(text), MONTH_FIRST.exec(text)];
  const [named, ofMonth = "", inYear] = monthFirst?.slice(1) ?? [];
  const [ordinal, name, itsYear] =
    dayFirst && (dayFirst[3] || !monthFirst) ? dayFirst.slice(1) : [ofMonth, named, inYear];
  if (!name || !ordinal) return year ? dateOf(year, month, day) : [];
  const number = MONTHS.indexOf(name.toLowerCase()) + 1;
  if (itsYear || !today) return itsYear ? dateOf(itsYear, number, ordinal) : [];
  const years = [0, 1].map((ahead) => Number(today.slice(0, 4)) + ahead);
  return years
    .flatMap((each) => dateOf(each, number, ordinal))
    .filter((date) => date >= today)
    .slice(0, 1);
}

/** Each time of day in a text, as HH:MM: "9:30", "2.30 pm", "14h30", "2-4pm". A bare number is none. */
export function timesIn(text: string): string[] {
  const found = [...text.matchAll(/(?<![\d:.])(\d\d?)(?:[:.h](\d\d)(?::\d\d)?|(h)\b)?(?: ?([ap])\.?m\b\.?)?/gi)];
  const closing = found.length === 2 ? found[1] : undefined;
  return found.flatMap(([, hour, minute, inHours, half]) => {
    const shared = half ?? (Number(hour) % 12 <= Number(closing?.[1]) % 12 ? closing?.[4] : closing?.[4] && "a");
    if ((!minute && !inHours && !shared) || Number(hour) > 24 || Number(minute) > 59) return [];
    const hours = shared ? (Number(hour) % 12) + (/p/i.test(shared) ? 12 : 0) : Number(hour);
    return clockOf(hours * 60 + Number(minute ?? 0));
  });
}
