import { daysBetween } from "../../../../shared/trip/clock.ts";
import type { StatedRequest } from "../../../../shared/trip/stated-request.ts";
import { partsOf, type WrittenDate } from "./written.ts";

export type Dates = Pick<StatedRequest, "start_date" | "end_date" | "month" | "end_weekday" | "notes" | "problems">;

/** Null when there is no such day. */
function isoDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : null;
}

/** What a date leaves out is filled so that it is the first such day on or after `earliest`. */
export function resolveDate({ day, month, year }: WrittenDate, earliest: string): string | null {
  if (year !== null && month !== null) return isoDate(year, month, day);
  const from = partsOf(earliest);
  for (let ahead = 0; ahead <= 24; ahead++) {
    const months = (from.year ?? 0) * 12 + (from.month ?? 1) - 1 + ahead;
    if (month !== null && (months % 12) + 1 !== month) continue;
    const date = isoDate(Math.floor(months / 12), (months % 12) + 1, day);
    if (date && date >= earliest) return date;
  }
  return null;
}

/** More than this between two dates with no year, and the second was meant to lie before the first. */
const LONGEST_WRAP_DAYS = 180;

/** Each end lends the other its month and year: "3-5 March 2027", "March 30 to 2", "28 Dec - 3 Jan 2028". */
function resolveRange(first: WrittenDate, last: WrittenDate, today: string): [string | null, string | null] {
  const rollsOver = first.month === null && first.day > last.day && first.day - last.day > 14;
  const month = first.month ?? (last.month && rollsOver ? ((last.month + 10) % 12) + 1 : last.month);
  const wraps = month !== null && last.month !== null && month - last.month > 6;
  const year = first.year ?? (last.year && last.year - Number(wraps));
  const start = resolveDate({ day: first.day, month, year }, today);
  if (!start) return [null, resolveDate(last, today)];
  const opening = partsOf(start);
  const sameMonth = last.month === null && first.day - last.day <= 14;
  const end = resolveDate(sameMonth ? { ...opening, day: last.day } : last, start);
  if (end && last.year === null && daysBetween(start, end) > LONGEST_WRAP_DAYS && end.slice(0, 4) > start.slice(0, 4)) {
    return [start, resolveDate({ ...last, year: opening.year }, start)];
  }
  return [start, end];
}

const swapped = (date: WrittenDate): WrittenDate =>
  date.swappable ? { ...date, day: date.month ?? 0, month: date.day } : date;

export interface Resolved {
  start: string | null;
  end: string | null;
  /** Day and month could be read either way round. */
  guessed: boolean;
}

const LONGEST_LIKELY_TRIP = 27;

/** Reads dates in figures in the order that makes them real, then in the one that makes a likely trip. */
export function resolveEitherOrder(
  first: WrittenDate,
  last: WrittenDate | null,
  today: string,
  monthFirst: boolean,
): Resolved {
  const read = (order: (date: WrittenDate) => WrittenDate): Omit<Resolved, "guessed"> & { sense: number } => {
    const [start, end] = last
      ? resolveRange(order(first), order(last), today)
      : [resolveDate(order(first), today), null];
    if (!start || (last && !end)) return { start, end, sense: 0 };
    const length = end ? daysBetween(start, end) : 0;
    return { start, end, sense: length < 0 ? 1 : length > LONGEST_LIKELY_TRIP ? 2 : 3 };
  };
  const readings = [read((date) => date), read(swapped)] as const;
  const [usual, other] = monthFirst ? [readings[1], readings[0]] : readings;
  const { start, end, sense } = other.sense > usual.sense ? other : usual;
  return { start, end, guessed: sense > 0 && Math.min(usual.sense, other.sense) > 0 && usual.start !== other.start };
}
