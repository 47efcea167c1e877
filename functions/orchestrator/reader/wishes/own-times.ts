import type { Clause } from "../clauses/clause.ts";
import { isNominal } from "../clauses/nominals.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import { weekday } from "../lexicon/calendar.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing } from "../things/thing.ts";
import { hasClock, type Moment } from "../when/moments.ts";

// Which items of a list a day, an hour or a length is said of.

export const onAnotherDay = pattern`[on] (another|a different|a separate) day`;

/** The part of a clause's list that holds this word. Alternatives are one item: "a ballet or an opera one night". */
export function itemAt(message: Message, clause: Clause, at: number): Span {
  const { scan } = message;
  const wholes = [...clause.moments, ...message.things.filter((thing) => clause.holds(thing))];
  const parts = (each: number): boolean =>
    /^(and|plus|then|\+|,)$/.test(scan.word(each)) &&
    !wholes.some(({ start, end }) => each >= start && each < end) &&
    // "The shrine, before 9" and "on Monday and Tuesday" begin no other item.
    !clause.moments.some(({ start, end }) => end === each && (start === clause.start || opensOnlyTime(each + 1))) &&
    !(scan.word(each) === "," && opensOnlyTime(each + 1));
  const opensOnlyTime = (from: number): boolean =>
    !wholes.some((each) => "sort" in each && each.start >= from) &&
    scan
      .words({ start: from, end: clause.end })
      .every(
        (_, by) =>
          !isNominal(scan, from + by) || wholes.some(({ start, end }) => from + by >= start && from + by < end),
      );
  const item = { start: at, end: at };
  while (item.start > clause.start && !parts(item.start - 1)) item.start--;
  while (item.end < clause.end && !parts(item.end)) item.end++;
  return item;
}

/** "On Tuesday the Forum and …" opens a list, where "a Sunday market and …" and "a day at Potsdam and …" do not. */
export function opensList({ scan, things }: Message, clause: Clause, moment: Found<Moment>): boolean {
  const { days, daily, part, anyDay } = moment.value;
  const next = things.find(({ start }) => start === moment.end);
  const describes =
    scan.word(moment.start) !== "on" &&
    (next ? next.sort !== "sight" || scan.word(moment.start) === "the" : isNominal(scan, moment.end));
  return (
    Boolean(days ?? daily ?? (part && !anyDay)) &&
    (!describes || (moment.start === clause.start && scan.word(moment.start) !== "the")) &&
    !things.some((thing) => clause.holds(thing) && thing.start <= moment.start) &&
    !scan.before(moment.start, phrases("a|an|one")) &&
    // "Something competitive on Saturday and a look at the castle".
    !scan.before(moment.start, pattern`(something|anything|somewhere) …`)
  );
}

/**
 * A time is its own item's. One that opens the list is for all of it, and a day after two sights is for both: "the
 * Forum and the Colosseum on Tuesday".
 */
export function reaches(message: Message, clause: Clause, moment: Found<Moment>, thing: Thing): boolean {
  const { scan } = message;
  const item = itemAt(message, clause, moment.start);
  if (thing.start >= item.start && thing.start < item.end) return true;
  if (scan.after(thing.end, onAnotherDay)) return false;
  if (thing.start > moment.start) return opensList(message, clause, moment);
  const together = scan.has(phrases("both|all|together|same"), { start: thing.end, end: moment.end });
  // "On both Friday and Saturday" joins the days.
  if (together && !(scan.word(together.start) === "both" && scan.after(together.end, weekday))) return true;
  const places = message.things.filter((each) => clause.holds(each) && PLACES.includes(each.sort));
  const last = places.findLast(({ start }) => start >= item.start && start < moment.start);
  const isLonger = clause.lead && message.things.some((each) => clause.lead?.holds(each)) && clause.joint === ",";
  return Boolean(
    last &&
      places.includes(thing) &&
      !isLonger &&
      last.start - item.start <= 1 &&
      moment.start - last.end <= 1 &&
      !hasClock(moment.value) &&
      !scan.after(moment.end, phrases("night|evening")) &&
      (moment.value.days ?? (moment.value.anyDay && !moment.value.part)),
  );
}
