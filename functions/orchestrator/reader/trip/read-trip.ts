import { addDays } from "../../../../shared/trip/clock.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import { changeParty } from "../changes/party.ts";
import { changeDates, changeRoute } from "../changes/route.ts";
import { count } from "../grammar/numbers.ts";
import { either, only, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Mention } from "../places/mentions.ts";
import { hasClock } from "../when/moments.ts";
import { readFrame } from "./frame.ts";
import { readStays } from "./lengths.ts";
import { readParty } from "./party.ts";
import { readRoute } from "./route.ts";
import { settleLength, settleStays } from "./stays.ts";
import { extended } from "./whole-length.ts";

type Facts = { [Field in keyof WishOf<"trip">]?: WishOf<"trip">[Field] | null };

const cityCount = only(
  pattern`${count} {different|distinct|unique|separate|major|other|beautiful|european} (cities|towns|destinations)`,
);
const oneDay = either<unknown>(
  pattern`(hour|hours|h|long|day|daytime) (layover|stopover|connection)`,
  phrases(
    "a single free day|one free day|a spare day|a free day in|have the whole day|have the day|have all day|just the day|only the day|not staying over|not sleeping over|not staying overnight|no overnight|there and back in a day|layover|between flights|missed connection|missed my connection|cruise stop|cruise day|ashore|in port|port day|port stop|port call|shore day|shore excursion|all aboard|back on board|back on the ship|back on ship",
  ),
);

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

/** A stated length may leave out the two days of travel. Any other difference is a sign that something was misread. */
function lengthDoubt(stated: number | null, planned: number | null): string | undefined {
  return stated && planned && stated > 3 && (stated > planned + 1 || planned > stated + 2)
    ? `The dates were read as ${planned} days, and the length as ${stated}.`
    : undefined;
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
  const dated = words.map((start) => ({ start, end: start + 1 }));
  const { stops, avoided } = await readRoute(message, lengths, dates.end_date, dated);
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
      scan.has(phrases("then|first|order|→|followed by|into|ending|finishing")) !== undefined);
  addFacts(message, [...tokensOf(stops), ...cities.claimed], {
    stays: stays.stays,
    city_count: cities.value,
    in_order: ordered,
  });
  addFacts(message, [...words, ...tokensOf(stays.used), ...tokensOf(implied && stays.days === null ? [implied] : [])], {
    ...when,
    doubt: message.earlier ? undefined : lengthDoubt(stays.days, when.days),
  });
  const { spoken, ...people } = party.value;
  addFacts(message, [...party.claimed, ...tokensOf(spoken)], people);
  const { origin } = message;
  if (origin)
    addFacts(message, [origin.start - Number(scan.word(origin.start - 1) === "from"), origin.end - 1], {
      origin: origin.airport ?? origin.name,
    });
  return avoided;
}
