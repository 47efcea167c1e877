import { datesFrom, daysBetween } from "../../../../shared/trip/clock.ts";
import type { Clause } from "../clauses/clause.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { knownAt, type Place } from "../places/known.ts";
import { citiesIn, staysOf } from "./cities.ts";
import { all } from "./whole-message.ts";

// The same trip to another city, or with one more city at its end.

const citiesOffRoute = (message: Message, clause: Clause): Place[] =>
  message.scan
    .words(clause)
    .flatMap((_, at) => knownAt(message.scan, clause.start + at) ?? [])
    .filter(({ city, name }) => city && staysOf(message).every((stay) => stay.name !== name));

const endsAt = ({ scan, end }: Clause, at: number): boolean =>
  scan.words({ start: at, end }).every((word) => /^(please|then|instead|\W+)$/.test(word));

function takesOver(message: Message, clause: Clause, place: Place): boolean {
  const { scan, earlier } = message;
  const [old] = citiesIn(message, clause);
  if (old)
    return (
      scan.before(place.start, pattern`(would|we'd|i'd) [much|really|actually] prefer`) !== undefined &&
      scan.after(place.end, phrases("to|over"))?.end === old.start &&
      endsAt(clause, old.end)
    );
  if (scan.before(place.start, pattern`same (thing|trip|plan) [,] but [in|to|for]`)) return endsAt(clause, place.end);
  // Of a town that was never the destination, "after all" may ask for a day out.
  const wasOurs = all(earlier?.wishes ?? [], "trip").some(({ stays }) =>
    stays?.some(({ name }) => name === place.name),
  );
  const afterAll = scan.after(place.end, phrases("after all"));
  const isBare = scan.words({ start: clause.start, end: place.start }).every((word) => /^(so|ok|its|\W+)$/.test(word));
  return wasOurs && isBare && afterAll !== undefined && endsAt(clause, afterAll.end);
}

/** "We'd prefer Madrid to Barcelona", "same thing but Vienna", "Seattle after all". */
export function readOtherCity(message: Message, clause: Clause): void {
  if (staysOf(message).length !== 1) return;
  const place = citiesOffRoute(message, clause).find((each) => takesOver(message, clause, each));
  if (!place) return;
  // The old city's fares, or the month in which its hosts are away, are only the reason.
  const reasons = message.present.filter(
    (other) =>
      other.start < clause.start &&
      message.thingsIn(other).length === 0 &&
      !other.has(phrases("dates|instead|move|make|budget|coming|joining")) &&
      (other.has(phrases("flights|fares|prices|away|same thing|same trip|same plan|told us|told me")) ??
        citiesIn(message, other).length > 0),
  );
  for (const each of [...reasons, clause]) {
    message.scan.claim(each);
    each.answered = true;
  }
  message.add(clause, { kind: "trip", stays: [{ name: place.name }] });
}

const LONGEST_STAY = 15;

/** "Tack on Venice afterwards, until the 7th". */
export function readCityUntil(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const [place, other] = citiesOffRoute(message, clause);
  if (!earlier || !place || other) return;
  if (!scan.before(place.start, phrases("add|add on|tack on|tag on|then|then on to|carry on to|go on to"))) return;
  const rest = scan.after(place.end, pattern`[afterwards|after that|after|at the end] [,] (until|till|through) [the]`);
  const told = rest && message.clauseAt(rest.end);
  const day = Number(/^(\d\d?)(st|nd|rd|th)?$/.exec(rest ? scan.word(rest.end) : "")?.[1]);
  const isDate = rest && (scan.word(rest.end - 1) === "the" || /\D$/.test(scan.word(rest.end)));
  if (!told || !isDate || !endsAt(told, rest.end + 1 + Number(/^(st|nd|rd|th)$/.test(scan.word(rest.end + 1))))) return;
  const { end_date } = earlier.plan.request;
  const last = datesFrom(end_date, LONGEST_STAY).find((date) => Number(date.slice(8)) === day);
  if (!last || last === end_date) return;
  for (const each of [clause, told]) {
    scan.claim(each);
    each.answered = true;
  }
  message.add(
    { start: clause.start, end: told.end },
    { kind: "days", add: daysBetween(end_date, last), city: place.name },
  );
}
