import { addDays, dateInWords, daysBetween, weekdayOf } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import type { StatedRequest } from "../../../shared/trip/stated-request.ts";
import { WEEKDAYS, type Weekday } from "../../../shared/trip/vocabulary.ts";
import { counted } from "../../../shared/trip/wording.ts";

export interface TripDates {
  start_date: string;
  end_date: string;
  days: number;
  assumptions: string[];
}

/** Weekdays that a trip with no dates must hold, and the one that it begins on. */
export interface NamedWeekdays {
  arriving?: Weekday;
  all: Weekday[];
}

const USUAL_DAYS = 5;
/** Enough notice to book a hotel and most tickets. */
const NOTICE_DAYS = 49;

export function nextOn(weekday: Weekday, from: string): string {
  return addDays(from, (WEEKDAYS.indexOf(weekday) - WEEKDAYS.indexOf(weekdayOf(from)) + 7) % 7);
}

function statedLength({
  start_date,
  end_date,
  end_weekday,
  days,
  days_by_destination,
  destinations,
}: StatedRequest): number | null {
  if (start_date && end_date) return daysBetween(start_date, end_date) + 1;
  if (days !== null) return days;
  if (start_date && end_weekday) return daysBetween(start_date, nextOn(end_weekday, start_date)) + 1;
  if (days_by_destination.length === 0 || days_by_destination.length < destinations.length) return null;
  return days_by_destination.reduce((sum, stay) => sum + stay.days, 0);
}

/** A trip with no date ends on a Sunday if it can, which keeps a short one clear of Monday's closed museums. */
export function proposedStart(
  { month, end_weekday }: StatedRequest,
  days: number,
  today: string,
  named: NamedWeekdays = { all: [] },
): string {
  const startingBy = (earliest: string): string => {
    if (named.arriving) return nextOn(named.arriving, earliest);
    const ending = (weekday: Weekday): string => addDays(nextOn(weekday, addDays(earliest, days - 1)), 1 - days);
    const holdsAll = (start: string): boolean =>
      named.all.every((weekday) => daysBetween(start, nextOn(weekday, start)) < days);
    return end_weekday ? ending(end_weekday) : (WEEKDAYS.toReversed().map(ending).find(holdsAll) ?? ending("sunday"));
  };
  if (!month) return startingBy(addDays(today, NOTICE_DAYS));
  if (month < today.slice(0, 7))
    throw new TripError("invalid_request", `The month ${month} has passed. Name one that is still to come.`);
  const earliest = month === today.slice(0, 7) ? today : `${month}-01`;
  return [startingBy(addDays(earliest, 3)), startingBy(earliest)].find((start) => start.startsWith(month)) ?? earliest;
}

export function checkLength(days: number): void {
  if (days < 1)
    throw new TripError(
      "invalid_request",
      "A trip lasts at least one day, and ends on or after its start. Check the dates.",
    );
  if (days > LIMITS.days) {
    throw new TripError(
      "limit_exceeded",
      `A trip can last at most ${LIMITS.days} days, and this one has ${days}. Split it into shorter trips.`,
    );
  }
}

export function settleDates(stated: StatedRequest, today: string, named?: NamedWeekdays): TripDates {
  const assumptions: string[] = [];
  const arrival = named?.arriving && stated.end_weekday ? nextOn(named.arriving, today) : null;
  const length =
    statedLength(stated) ?? (arrival && !stated.end_date ? statedLength({ ...stated, start_date: arrival }) : null);
  const days = length ?? Math.max(USUAL_DAYS, 2 * stated.destinations.length);
  checkLength(days);
  if (length === null) assumptions.push(`No length was given, so the trip lasts ${counted(days, "day")}.`);
  else if (stated.days !== null && stated.days !== days) {
    assumptions.push(`The dates span ${counted(days, "day")}, not ${stated.days}; the plan follows the dates.`);
  }
  const given = stated.start_date ?? (stated.end_date && addDays(stated.end_date, 1 - days));
  const start_date = given ?? proposedStart(stated, days, today, named);
  if (!given) {
    assumptions.push(
      `No start date was given, so the trip starts on ${dateInWords(start_date)} ${start_date.slice(0, 4)}.`,
    );
  }
  return { start_date, end_date: addDays(start_date, days - 1), days, assumptions };
}

export function checkNotPast(start: string, today: string): void {
  if (start < today) {
    throw new TripError(
      "invalid_request",
      `The trip would start on ${start}, which is in the past (today is ${today}). Give a later date.`,
    );
  }
}
