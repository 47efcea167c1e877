import { addDays } from "../../../../shared/trip/clock.ts";
import type { Clause } from "../clauses/clause.ts";
import { asksForFact } from "../clauses/questions.ts";
import { readDates } from "../dates/read-dates.ts";
import { onOrAfter } from "../dates/relative.ts";
import type { Dates } from "../dates/resolve.ts";
import { loneDay } from "../dates/written.ts";
import { either, notBefore, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month } from "../lexicon/calendar.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import { LANDMARK_WORDS } from "../lexicon/ordinary-words.ts";
import { experienceHead, experienceWord, kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import { isTripsOwn, type Moment } from "../when/moments.ts";
import { daysOf } from "../when/resolve.ts";
import { spanningRange } from "./spanning-range.ts";

// Which of a message's days are the ends of the trip, and which lie inside it.

const leaving = phrases("leave|leaving|fly out|flying out|flight out|depart|departing");
const ofAnEnd = pattern`(to|-|until|through|home|back|out|leave|leaving|return|returning|depart|departing) [on] [the]`;
const insideTopic = either<unknown>(
  appointment,
  mealWord,
  kindOfPlace,
  experienceHead,
  experienceWord,
  phrases(
    "tickets|ticket|slot|free|blank|open|off|birthday|anniversary|married|rain|closed|nothing|light|easy|rest|turn|turns|book",
  ),
);
const framing = pattern`(arrive|arrives|arriving|arrival|land|lands|landing|leave|leaves|leaving|depart|departs|departing|departure|return|returning|
  start|starting|dates|home|fly|flying|flight|sails|docks|from|until|off again|trip) [on|is|:|at]`;
const arrivingOn = pattern`(we come|i come|coming in|arrive|arrives|arriving|land|landing|get in|getting in|get there|fly in|flying in) [on]`;
const travelling = phrases(
  "arrive|arrives|arriving|land|lands|landing|fly|flying|flight|depart|departs|departing|leaves|sails|docks|layover|cruise|ship",
);

/** In a follow-up a day lies inside the trip, unless the trip itself is said to move. */
function movesTrip(
  { scan, calendar, things }: Message,
  clause: Clause,
  moment: Found<Moment>,
  namesCity: boolean,
): boolean {
  const [day] = moment.value.days ?? [];
  if (things.some((thing) => clause.holds(thing) && thing.sort !== "terminal")) return false;
  if (clause.has(insideTopic) && !clause.has(phrases("the trip|whole trip|dates"))) return false;
  if (
    clause.has(pattern`(trip|dates|everything|whole thing|holiday|vacation|it all)`) &&
    !clause.has(phrases("day trip|side trip|everything else"))
  )
    return true;
  if (typeof day !== "object" || !("date" in day))
    return scan.before(moment.start, pattern`(stay|staying|extend) … (until|through|to)`) !== undefined;
  const [date] = daysOf(day, calendar, undefined);
  const inside = String(date) >= (calendar.start ?? "") && String(date) <= (calendar.end ?? "");
  if (day.through) return !inside || clause.has(phrases("make it|change|instead|actually|now|only")) !== undefined;
  const travels =
    clause.has(phrases("arrive|arriving|land|landing|leave|leaving|fly|flying|home|until|return")) !== undefined;
  if (!inside)
    return (
      travels ||
      namesCity ||
      clause.has(phrases("start|starting|begin|go|from|make it|move it|instead|end")) !== undefined
    );
  return travels && date !== calendar.start && date !== calendar.end && !namesCity && !clause.has(phrases("hotel"));
}

/** Whether a day is one on which something happens, as opposed to one on which the trip starts or ends. */
function isInsideTrip(message: Message, clause: Clause, moment: Found<Moment>, { cities, landmark }: Places): boolean {
  const { scan } = message;
  const dayOnly = scan.all(month, undefined, moment).length === 0;
  if (!message.earlier && dayOnly && (asksForFact(clause) || (clause.lead && asksForFact(clause.lead)))) return true;
  const between =
    cities.length > 1 &&
    clause.has(pattern`(flight|train|ferry|bus) from`) &&
    cities.every(({ start }) => scan.tokens.findIndex(({ word }) => word === scan.word(start)) < clause.start);
  if (between || scan.after(moment.end, pattern`[completely|totally] (free|empty|blank|open|clear|unplanned)`))
    return true;
  const [day] = moment.value.days ?? [];
  if (message.earlier?.plan.days.length) return !movesTrip(message, clause, moment, cities.length > 0);
  const written =
    (typeof day === "object" && "date" in day && day.date.month !== null) ||
    (typeof day === "object" && "date" in day && day.through !== undefined);
  // "The race is on the 14th. We arrive on the 12th": a day is inside the trip if another is the day of arriving.
  const arrives = ({ start }: Found<Moment>): boolean => scan.before(start, arrivingOn) !== undefined;
  if (
    scan.has(arrivingOn) &&
    written &&
    !isTripsOwn(moment.value) &&
    !scan.before(moment.start, framing) &&
    !clause.has(
      either<unknown>(
        travelling,
        phrases("leave|leaving|home|back|out|return|returning"),
        notBefore(phrases("until|through"), phrases("late|midnight")),
      ),
    ) &&
    message.present.some((other) => other !== clause && other.moments.some((each) => each.value.days && arrives(each)))
  )
    return true;
  // "Vienna in December for the markets, the 7th to the 13th": a range set off by itself gives the days of that month.
  const isSetOff = scan.before(moment.start, pattern`(,|-|:) [from]`) !== undefined && moment.end === clause.end;
  if (written && dayOnly && isSetOff && cities.length > 0 && clause.has(month)) return false;
  const besideCity = cities.some((city) => gap(city, moment) <= 3);
  if (
    besideCity &&
    (written ||
      (typeof day === "object" &&
        message.thingsIn(clause).length === 0 &&
        !clause.has(phrases("like to|want to|go to"))))
  )
    return false;
  if (scan.before(moment.start, framing) && !clause.has(appointment)) return false;
  const travels = clause.has(travelling);
  return (
    !travels &&
    (landmark || message.thingsIn(clause, "sight", "restaurant").length > 0 || clause.has(insideTopic) !== undefined)
  );
}

interface Places {
  cities: Span[];
  landmark: boolean;
}

/** The places that a clause names and no reader has claimed. */
function placesIn({ scan, start, end }: Clause): Places {
  const positions = Array.from({ length: end - start }, (_, at) => start + at);
  const cities = positions
    .filter(
      (at) =>
        !/^(tickets?|seats)$/.test(scan.word(at + 1)) && (isCapitalised(scan.tokens[at]) || scan.word(at).length > 3),
    )
    .flatMap((at) => knownAt(scan, at) ?? []);
  const landmark = positions.some(
    (at) =>
      scan.isFree(at) &&
      isCapitalised(scan.tokens[at]) &&
      LANDMARK_WORDS.has(scan.word(at)) &&
      scan.word(at) !== "hotel",
  );
  return { cities, landmark };
}

/** Reads the dates from the days that frame the trip or, if there are none, from those inside it. */
export function readFrame(message: Message): { dates: Dates; words: number[] } {
  const { scan, calendar } = message;
  const spanning = message.earlier ? undefined : spanningRange(message);
  const inside = message.present.flatMap((clause) => {
    const days = clause.moments.filter((moment) => moment.value.days && moment !== spanning?.range);
    if (days.length === 0) return [];
    const places = placesIn(clause);
    return days.filter((moment) => spanning?.within.includes(moment) || isInsideTrip(message, clause, moment, places));
  });
  const hidden = inside.filter(({ start, end }) => scan.isFree(start, end));
  for (const moment of hidden) scan.claim(moment);
  // In a follow-up "the 8th" lies in the trip's month.
  const lone = message.earlier && calendar.start && scan.find(month).length === 0 && scan.find(loneDay).length > 0;
  const framed = scan.watch(() =>
    readDates(scan, lone ? ([addDays(calendar.start ?? "", -10), calendar.today].sort()[1] ?? "") : calendar.today),
  );
  const dated = hidden.filter(
    ({ value: { days: [day] = [] }, end }) =>
      typeof day === "object" &&
      "date" in day &&
      ((day.date.month ?? day.through?.month) || !framed.value.month || scan.after(end, pattern`of (this|next) month`)),
  );
  const known = framed.value.start_date ?? framed.value.problems[0];
  for (const moment of dated) scan.release(moment);
  // "The wedding is on 9 October, and we stay Friday to Sunday": a frame with no month lies around the day inside it.
  const floats = !framed.claimed.some((at) =>
    scan.after(at, either<unknown>(month, phrases("next|this|tomorrow|today|weeks|/|."))),
  );
  const anchor = dated
    .flatMap(({ value }) => value.days ?? [])
    .flatMap((day) =>
      typeof day === "object" && "date" in day && (day.date.month ?? day.through?.month)
        ? daysOf(day, calendar, undefined)
        : [],
    )[0];
  const ranged =
    floats &&
    dated.some(({ value }) => isTripsOwn(value)) &&
    !framed.claimed.some((at) => scan.after(at, loneDay)) &&
    (framed.value.end_weekday === null || !framed.claimed.some((at) => scan.before(at, ofAnEnd)));
  if (framed.value.start_date && floats && anchor && !ranged && !message.earlier) {
    for (const at of framed.claimed) scan.release({ start: at, end: at + 1 });
    for (const moment of dated) scan.claim(moment);
    const back = framed.claimed.some((at) => scan.after(at, loneDay)) ? 20 : 7;
    const around = scan.watch(() => readDates(scan, [addDays(String(anchor), -back), calendar.today].sort()[1] ?? ""));
    for (const moment of hidden) scan.release(moment);
    // "The conference is on 2 and 3 March, and I added the 4th and 5th".
    const isLoneDay = !around.value.end_date || around.value.end_date === around.value.start_date;
    const goesOn = isLoneDay && !around.value.end_weekday && !scan.has(arrivingOn) && back > 7;
    if (
      (goesOn || scan.has(phrases("tacked|tacking|added|adding|extra|staying on")) !== undefined) &&
      String(anchor) < (around.value.start_date ?? "")
    )
      Object.assign(around.value, { start_date: anchor, end_date: around.value.end_date ?? around.value.start_date });
    // "The meetings end on Thursday 4 February, and I fly out on Saturday".
    const { start_date: start, end_date: end, end_weekday } = around.value;
    const next = start && !end && !end_weekday && start < String(anchor) ? addDays(start, 7) : undefined;
    const leaves = scan.all(leaving, (cue) => dated.every((moment) => moment.end <= cue.start)).length > 0;
    // "Meetings on Thursday 11 March, and I'm free on Friday and Saturday".
    const follows =
      start &&
      !end &&
      end_weekday &&
      onOrAfter(start, end_weekday) < String(anchor) &&
      addDays(start, 7) <= addDays(String(anchor), 2);
    if (follows) Object.assign(around.value, { start_date: anchor, notes: [] });
    if (next && leaves && next <= addDays(String(anchor), 4))
      Object.assign(around.value, { start_date: anchor, end_date: next, notes: [] });
    return { dates: around.value, words: around.claimed };
  }
  const again = (!known || ranged) && !message.earlier && dated.length > 0;
  if (again) for (const at of framed.claimed) scan.release({ start: at, end: at + 1 });
  const { value: dates, claimed: words } = again ? scan.watch(() => readDates(scan, calendar.today)) : framed;
  // A day inside the trip still belongs to its own wish.
  for (const moment of hidden) scan.release(moment);
  return { dates, words };
}
