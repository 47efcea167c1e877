import { dateRange, fullDate, isAnniversary } from "../dates/written.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { currency } from "../lexicon/currencies.ts";
import { planForFirst } from "../trip/lengths.ts";
import { hasClock, type Moment, moment, ofTrip, partWord } from "./moments.ts";
import { anyTime, plainTime } from "./times.ts";

const partOfName = phrases(`market|markets|life|out|club|clubs|tea|flight|train|bus|person|people|owl|owls|cruise|
  show|tour|safari|trip|trips|pass|passes|stay|break|owl`);
const AGES = phrases("aged|ages|age|are|kids|children|boys|girls|⟨|is");

function isMoment(scan: Scan, { value, start, end }: Found<Moment>): boolean {
  const last = scan.word(end - 1);
  if (scan.word(start) === "by" && scan.word(start - 1) === "followed") return false;
  // "The first 2 nights in Milan, then 3 in Venice".
  if (
    scan.word(end) === "in" &&
    /^(days|nights)$/.test(last) &&
    scan.after(end + 1, pattern`… [,] [and] then ${count}`)
  )
    return false;
  // "A plan for the first four days" is the trip's length.
  if (/^(days|nights)$/.test(last) && scan.before(end - 2, planForFirst)) return false;
  if (last === "sun" && scan.before(end - 1, phrases("midday|noon|the"))) return false;
  if (["sun", "sat", "wed", "mon"].includes(last)) {
    const timed =
      scan.after(
        end,
        either<unknown>(plainTime, partWord, count, weekday, pattern`(at|like|around|by|from) ${anyTime}`),
      ) ?? scan.before(end - 1, either<unknown>(plainTime, phrases("on")));
    if (
      !timed &&
      !(!scan.isFree(end - 2) && end > 1 && (scan.tokens[end]?.kind !== "word" || scan.word(end) === "and")) &&
      !(isCapitalised(scan.tokens[end - 1]) && scan.word(end - 2) !== "the" && !isCapitalised(scan.tokens[end]))
    )
      return false;
  }
  // "From 7 to 11 October" and "day 9 of September" are dates.
  if (
    scan.tokens[end - 1]?.kind === "number" &&
    (hasClock(value) || typeof value.days?.[0] === "number") &&
    (scan.after(end - 1, dateRange) ?? scan.after(end, pattern`[of] ${month}`)) &&
    !scan.after(end, phrases("may"))
  )
    return false;
  if (hasClock(value) && scan.tokens[end - 1]?.kind === "number" && scan.after(end - 1, fullDate)?.value.year)
    return false;
  if (
    last === "dozen" ||
    (hasClock(value) &&
      scan.after(end, pattern`(or|-|to) ${count} [full] (days|nights|weeks|people|hours|stops|things)`))
  )
    return false;
  if (value.unsure) {
    const near = { start: Math.max(0, start - 9), end: start };
    const moves =
      scan.all(
        phrases("move|moved|push|pushed|change|changed|shift|bring|rescheduled|start|dinner|lunch"),
        undefined,
        near,
      ).length > 0;
    const counts = scan
      .all(phrases("budget|party|people|days|nights|travelers|rooms|stops|down|up|day"), undefined, near)
      .some((found) => found.end >= start - 1);
    if (
      !moves ||
      counts ||
      (scan.tokens[end]?.kind === "word" && !scan.after(end, phrases("on|please|instead|and|every|each")))
    )
      return false;
  }
  const first = start + Number(scan.word(start) === "on");
  // "5 night stay" and "3 day 2 night" give a length, and "our 35th" is no date.
  if (
    /^(day|days|night)$/.test(scan.word(first)) &&
    scan.tokens[start - 1]?.kind === "number" &&
    !scan.before(start, ofTrip)
  )
    return false;
  if (end === start + 1 && isAnniversary(scan, start)) return false;
  if (/^(night|day|afternoon|morning|evening|sunset)$/.test(last) && !value.days && scan.after(end, partOfName))
    return false;
  if (
    value.part &&
    !value.days &&
    scan.before(start, phrases(last === "night" ? "good|per|/|late|early|movie" : "good|per|/"))
  )
    return false;
  if (scan.before(start, currency) || scan.after(end, currency))
    return !(value.at ?? value.from ?? value.until) || /[a-z:]/.test(last);
  const bare = value.from && value.until && !value.from.settled && !value.until.settled;
  return !(
    bare &&
    scan.word(start) !== "from" &&
    scan.before(start, AGES) &&
    !scan.before(
      start,
      phrases("is|⟨|naps are|hours are|sessions are|meetings are|classes are|days are|shifts are|calls are"),
    )
  );
}

/** Every phrase of the text that says when. None is claimed until a wish uses it. */
export function findMoments(scan: Scan): Found<Moment>[] {
  return scan.find(moment, (found) => isMoment(scan, found));
}
