import { addDays, datesFrom, daysBetween } from "../../../../shared/trip/clock.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { digits } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";
import { cityIn } from "./trip-ends.ts";
import { all } from "./whole-message.ts";

const ofDates = phrases("dates|date|week|wk|weekend|trip|everything|whole thing|it all|holiday|vacation");
const dayOfMonth = digits(/^([1-9]|[12]\d|3[01])$/);
const bareRange = pattern`${dayOfMonth} (-|to) ${dayOfMonth}`;
const NEAR_DAYS = 14;

/** "Wrong week, 11-14": the days of the month nearest to the trip, if they give it its present length. */
function bareDates(message: Message, clause: Clause): [string, string] | undefined {
  const { start_date = "", days = 0 } = message.earlier?.plan.request ?? {};
  const [first, last] = clause.has(bareRange)?.value ?? [];
  if (!first || !last || !message.scan.has(phrases("dates|date|week|wk|weekend"))) return undefined;
  if (message.clauses.reduce((sum, { moments }) => sum + moments.length, 0) > 1) return undefined;
  const start = datesFrom(addDays(start_date, -NEAR_DAYS), 31).find((date) => Number(date.slice(8)) === first);
  const end = start && addDays(start, last - first);
  return start && end && Math.abs(last - first + 1 - days) <= 1 && last > first ? [start, end] : undefined;
}

/** "Shift everything to 2-6 June", where "to" gives no end. */
function movedTo(message: Message, clause: Clause): [string, string] | undefined {
  const range = clause.moments.findLast(({ value }) => isTripsOwn(value));
  const dates = range ? (message.timing(range).days ?? []).map(String) : [];
  const [start, end] = [dates[0], dates.at(-1)];
  const isMoved = range && message.scan.word(range.start - 1) === "to";
  const isOfTrip = clause.has(ofDates) ?? clause.has(phrases("move|moved|shift|change|changed|push|pushed|rebooked"));
  return start && end && isMoved && isOfTrip ? [start, end] : undefined;
}

export function readNewDates(message: Message, clause: Clause): void {
  if (message.things.length > 0 || cityIn(clause) || clause.has(either<unknown>(appointment, mealWord))) return;
  const [start_date, end_date] = movedTo(message, clause) ?? bareDates(message, clause) ?? [];
  if (!start_date || !end_date) return;
  const said = message.present.filter((each) => each === clause || (each.has(ofDates) && each.moments.length === 0));
  for (const each of said) {
    for (const moment of [...each.moments]) message.forget(each, moment);
    message.scan.claim(each);
    each.answered = true;
  }
  message.add(
    { start: said[0]?.start ?? 0, end: said.at(-1)?.end ?? 0 },
    { kind: "trip", start_date, end_date, days: daysBetween(start_date, end_date) + 1 },
  );
}

const firstDates = either<unknown>(
  pattern`(original|initial) dates`,
  pattern`(revert|restore) the dates`,
  pattern`dates (i|we) (told|gave|said|had) [you] (at the beginning|at the start|at first|first|originally)`,
);

const firstDated = ({ earlier }: Message): WishOf<"trip"> | undefined =>
  all(earlier?.wishes ?? [], "trip").find(({ start_date }) => start_date);

/** The length that the trip first had, if the message asks for its first dates. */
export const firstLength = (message: Message): number | undefined =>
  message.scan.has(firstDates) ? firstDated(message)?.days : undefined;

/** "Back to the original dates" takes back no other change. */
export function readFirstDates(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const { start_date, days } = firstDated(message) ?? {};
  if (!start_date || !days || !clause.has(firstDates) || message.clauses.some(({ moments }) => moments.length > 0))
    return;
  const isAsItIs = start_date === earlier?.plan.request.start_date && days === earlier.plan.request.days;
  const isDenied = scan.has(phrases("not|don't|can't|cannot|won't|no longer|than|after|before|later|earlier"));
  if (isAsItIs || isDenied !== undefined || message.thingsIn(clause).length > 0 || cityIn(clause)) return;
  scan.claim(clause);
  clause.answered = true;
  message.add(clause, { kind: "trip", start_date, end_date: addDays(start_date, days - 1), days });
}
