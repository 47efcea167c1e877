import { addDays } from "../../../../shared/trip/clock.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import { changeParty } from "../changes/party.ts";
import { changeDates, changeRoute } from "../changes/route.ts";
import type { Clause } from "../clauses/clause.ts";
import { type Dates, readDates } from "../dates/read-dates.ts";
import { loneDay } from "../dates/written.ts";
import { count } from "../grammar/numbers.ts";
import { either, only, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month } from "../lexicon/calendar.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import { LANDMARK_WORDS } from "../lexicon/ordinary-words.ts";
import { experienceHead, experienceWord, kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import type { Mention } from "../places/mentions.ts";
import { hasClock, isTripsOwn, type Moment } from "../when/moments.ts";
import { daysOf } from "../when/resolve.ts";
import { readStays } from "./lengths.ts";
import { readParty } from "./party.ts";
import { readRoute } from "./route.ts";
import { settleLength, settleStays } from "./stays.ts";
import { extended } from "./whole-length.ts";

type Facts = { [Field in keyof WishOf<"trip">]?: WishOf<"trip">[Field] | null };

const cityCount = only(
  pattern`${count} {different|distinct|unique|separate|major|other|beautiful|european} (cities|towns|destinations)`,
);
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
const oneDay = either<unknown>(
  pattern`(hour|hours|h|long|day|daytime) (layover|stopover|connection)`,
  phrases(
    "have the whole day|have the day|have all day|just the day|only the day|not staying over|not sleeping over|not staying overnight|no overnight|there and back in a day|layover|between flights|missed connection|missed my connection|cruise stop|cruise day|ashore|in port|port day|port stop|port call|shore day|shore excursion|all aboard|back on board|back on the ship|back on ship",
  ),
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
function isInsideTrip(message: Message, clause: Clause, moment: Found<Moment>): boolean {
  const { scan } = message;
  const cityAt = (at: number): number | undefined => (scan.isFree(at) ? knownAt(scan, at)?.end : undefined);
  const positions = Array.from({ length: clause.end - clause.start }, (_, at) => clause.start + at);
  const cities = positions.filter(
    (at) =>
      cityAt(at) !== undefined &&
      !/^(tickets?|seats)$/.test(scan.word(at + 1)) &&
      (isCapitalised(scan.tokens[at]) || scan.word(at).length > 3),
  );
  const landmark = positions.some(
    (at) =>
      scan.isFree(at) &&
      isCapitalised(scan.tokens[at]) &&
      LANDMARK_WORDS.has(scan.word(at)) &&
      scan.word(at) !== "hotel",
  );
  const between =
    cities.length > 1 &&
    clause.has(pattern`(flight|train|ferry|bus) from`) &&
    cities.every((at) => scan.tokens.slice(0, clause.start).some(({ word }) => word === scan.word(at)));
  if (between || scan.after(moment.end, pattern`[completely|totally] (free|empty|blank|open|clear|unplanned)`))
    return true;
  const [day] = moment.value.days ?? [];
  if (message.earlier?.plan.days.length) return !movesTrip(message, clause, moment, cities.length > 0);
  const written =
    (typeof day === "object" && "date" in day && day.date.month !== null) ||
    (typeof day === "object" && "date" in day && day.through !== undefined);
  // "The race is on the 14th. We arrive on the 12th": a day is inside the trip if another is the day of arriving.
  const arrives = ({ start }: Found<Moment>): boolean => scan.before(start, arrivingOn) !== undefined;
  const arrivesElsewhere = message.present.some(
    (other) => other !== clause && other.moments.some((each) => each.value.days && arrives(each)),
  );
  if (
    arrivesElsewhere &&
    written &&
    !isTripsOwn(moment.value) &&
    !scan.before(moment.start, framing) &&
    !clause.has(either<unknown>(travelling, phrases("leave|leaving|home|back|out|return|returning|until|through")))
  )
    return true;
  const besideCity = cities.some((at) => gap({ start: at, end: cityAt(at) ?? at }, moment) <= 3);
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

/** Reads the dates from the days that frame the trip or, if there are none, from those inside it. */
function readFrame(message: Message): { dates: Dates; words: number[] } {
  const { scan, calendar } = message;
  const inside = message.present.flatMap((clause) =>
    clause.moments.filter((moment) => moment.value.days && isInsideTrip(message, clause, moment)),
  );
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
      (day.date.month !== null || !framed.value.month || scan.after(end, pattern`of (this|next) month`)),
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
      typeof day === "object" && "date" in day && day.date.month !== null ? daysOf(day, calendar, undefined) : [],
    )[0];
  const ranged =
    floats &&
    dated.some(({ value }) => isTripsOwn(value)) &&
    !framed.claimed.some((at) => scan.after(at, loneDay)) &&
    framed.value.end_weekday === null;
  if (framed.value.start_date && floats && anchor && !ranged && !message.earlier) {
    for (const at of framed.claimed) scan.release({ start: at, end: at + 1 });
    for (const moment of dated) scan.claim(moment);
    const back = framed.claimed.some((at) => scan.after(at, loneDay)) ? 20 : 7;
    const around = scan.watch(() => readDates(scan, [addDays(String(anchor), -back), calendar.today].sort()[1] ?? ""));
    for (const moment of hidden) scan.release(moment);
    // "The conference is on 2 and 3 March, and I added the 4th and 5th".
    if (
      scan.all(phrases("tacked|tacking|added|adding|extra|staying on")).length > 0 &&
      String(anchor) < (around.value.start_date ?? "")
    )
      Object.assign(around.value, { start_date: anchor, end_date: around.value.end_date ?? around.value.start_date });
    return { dates: around.value, words: around.claimed };
  }
  const again = (!known || ranged) && !message.earlier && dated.length > 0;
  if (again) for (const at of framed.claimed) scan.release({ start: at, end: at + 1 });
  const { value: dates, claimed: words } = again ? scan.watch(() => readDates(scan, calendar.today)) : framed;
  // A day inside the trip still belongs to its own wish.
  for (const moment of hidden) scan.release(moment);
  return { dates, words };
}

/** From the first of these tokens to the last that lies near it. */
function spanOf(tokens: number[]): Span | undefined {
  const [start, ...rest] = tokens.toSorted((a, b) => a - b);
  return start === undefined
    ? undefined
    : { start, end: rest.reduce((end, at) => (at - end < 12 && at - start < 28 ? at + 1 : end), start + 1) };
}
const tokensOf = (spans: Span[]): number[] => spans.flatMap(({ start, end }) => [start, end - 1]);

function addFacts(message: Message, words: number[], facts: Facts): void {
  const stated = Object.entries(facts).filter(
    ([, value]) =>
      value !== null && value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0),
  );
  const span = spanOf(words);
  if (stated.length === 0 || !span) return;
  for (const at of words) {
    const clause = message.clauseAt(at);
    if (clause?.wishes === 0) Object.assign(clause, { wishes: 1, facts: 1 });
  }
  message.add(span, { kind: "trip", ...Object.fromEntries(stated) });
}

/** "Day 1 … Day 4" of a draft itinerary gives its length. */
function draftedDays(message: Message): Found<number> | undefined {
  const labels = message.present.flatMap(({ start, moments: [first] }) => {
    const [day] = first?.value.days ?? [];
    return first && first.start <= start + 1 && typeof day === "number" && message.scan.word(first.start) === "day"
      ? [{ ...first, value: day }]
      : [];
  });
  return labels.length > 1 && labels[0]?.value === 1 ? labels.at(-1) : undefined;
}

/** Where, when and who. Gives the places that are not wanted as a destination. */
export async function readTrip(message: Message): Promise<Mention[]> {
  const { scan } = message;
  // The hours of the day are hidden, so that "for 7pm" counts no people and "10-12" no days.
  const clocks = message.present.flatMap(({ moments }) =>
    moments.filter(
      ({ value, start, end }) => (hasClock(value) || typeof value.days?.[0] === "number") && scan.isFree(start, end),
    ),
  );
  for (const clock of clocks) scan.claim(clock);
  const { dates: framed, words } = readFrame(message);
  const dates = extended(message, changeDates(message, framed));
  const party = scan.watch(() => changeParty(message, readParty(message)));
  const lengths = readStays(scan);
  const cities = scan.watch(() => scan.first(cityCount) || null);
  const days = message.present.flatMap((clause) => message.moments(clause));
  for (const day of days) scan.claim(day);
  const { stops, avoided } = await readRoute(message, lengths);
  for (const moment of [...clocks, ...days]) scan.release(moment);

  message.calendar.start = dates.start_date ?? (dates.month ? `${dates.month}-01` : message.calendar.start);
  message.calendar.end = dates.end_date ?? (dates.start_date || dates.month ? undefined : message.calendar.end);
  const stays = settleStays(message, stops, lengths, dates);
  if (message.earlier) {
    const counted = stays.used.length;
    stays.stays = changeRoute(message, stops, stays, Boolean(dates.start_date ?? dates.month));
    if (stays.used.length < counted || stays.used.every(({ value }) => value.unit === "loose" && value.length === 1))
      stays.days = null;
  }
  for (const length of lengths) if (!stays.used.includes(length)) scan.release(length);
  const implied = message.earlier
    ? undefined
    : (draftedDays(message) ??
      message.present
        .map((clause) => clause.has(oneDay))
        .filter((found) => found !== undefined)
        .map((found) => ({ ...found, value: 1 }))[0]);
  const { notes, problems, ...when } = settleLength(
    { ...stays, days: stays.days ?? (dates.end_date || dates.end_weekday ? null : (implied?.value ?? null)) },
    dates,
  );
  if (!when.start_date && when.end_date && when.days) message.calendar.start = addDays(when.end_date, 1 - when.days);
  if (when.start_date && when.days && when.days < 400) message.calendar.end = addDays(when.start_date, when.days - 1);
  message.rest.notes.push(...notes);
  message.rest.problems.push(...problems);

  const ordered =
    stays.stays.length > 1 &&
    (stays.stays.some(({ days }) => days) ||
      scan.all(phrases("then|first|order|→|followed by|into|ending|finishing")).length > 0);
  addFacts(message, [...tokensOf(stops), ...cities.claimed], {
    stays: stays.stays,
    city_count: cities.value,
    in_order: ordered,
  });
  addFacts(
    message,
    [...words, ...tokensOf(stays.used), ...tokensOf(implied && stays.days === null ? [implied] : [])],
    when,
  );
  const { spoken, ...people } = party.value;
  addFacts(message, [...party.claimed, ...tokensOf(spoken)], people);
  const { origin } = message;
  if (origin)
    addFacts(message, [origin.start - Number(scan.word(origin.start - 1) === "from"), origin.end - 1], {
      origin: origin.airport ?? origin.name,
    });
  return avoided;
}
