import { addDays, daysBetween } from "../../../../shared/trip/clock.ts";
import { LIMITS } from "../../../../shared/trip/limits.ts";
import type { Weekday } from "../../../../shared/trip/vocabulary.ts";
import { onOrAfter } from "../dates/relative.ts";
import { type Dates, resolveDate } from "../dates/resolve.ts";
import { fullDate, loneDay } from "../dates/written.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { weekday } from "../lexicon/calendar.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import type { Stay } from "./lengths.ts";

// A long post holds many lengths: of leave, of a cruise, of what others advise. The evidence for each is weighed.

const having = pattern`(have|got|we've|i've|there for|here for|staying|stay|staying for|spend|spending|going for|be there|gives us|leaves us|
  leaving us|planning|thinking|doing|do|booked|it's|that's) {only|just|about|around|roughly|like|a|a total of|for|maybe}`;
const settledOn = pattern`(only|now|down to|cut to|cut it to|settled on|decided on|ended up with|make that|actually) {have|got|it's|only|just|a}`;
const corrected = pattern`(edit|update|correction|scratch that|sorry|i mean|i meant|no wait|oops|make that|make it) {:|,|-|it's|now|actually|only|make it|make that|we have}`;
const hedged = phrases(
  "might|could|if we|if i|says|say|said|told|recommend|recommends|recommended|suggested|suggests|read that|keep reading|keep hearing|you need|quoted|our usual|my usual|plan was|thread|wish we had|wish i had|would have|ideal world|normally|usually",
);
const ofSomethingElse = either<unknown>(
  pattern`[of] [annual|paid] (leave|pto|vacation time|holiday allowance|school holidays|rain|work|meetings|training|jet lag|driving)`,
  pattern`… (cruise|safari|retreat|course|trade fair|trade show|conference|rail pass|pass|camino|trek|transatlantic|crossing|voyage)`,
);
const adjoining = pattern`(after a|after an|after our|before a|before an|before our|following a|coming from|coming off|fresh from|straight from) [a]`;
const windowCue = phrases("between|sometime|some time|anytime|any time|any|flexible|window|within|during|somewhere in");
const BESIDE_A_STOP = 4;

/** How likely a length is to be that of the trip to be planned. Below 0 it is surely another. */
function weight(message: Message, length: Found<Stay>): number {
  const { scan, stops } = message;
  const clause = message.clauseAt(length.start);
  const beside = stops.some((stop) => gap(stop, length) <= 2);
  const place = scan.after(length.end, pattern`[total|in total] (in|at|around|touring|across|with) [the]`);
  const elsewhere = place && (isCapitalised(scan.tokens[place.end]) || knownAt(scan, place.end));
  const evidence: [unknown, number][] = [
    [beside, BESIDE_A_STOP],
    [stops.some((stop) => message.clauseAt(stop.start)?.sentence === clause?.sentence), 1],
    [scan.before(length.start, having), 1],
    [
      scan.after(
        length.end,
        pattern`[,] (from|starting|beginning|arriving) [on|the] ${either<unknown>(fullDate, weekday)}`,
      ),
      3,
    ],
    [
      scan.before(length.start, pattern`(so|that makes|which makes|making) [it|that's|it's|now]`) &&
        !clause?.has(phrases("full")),
      4,
    ],
    // "They say you need 7 days. We have 4."
    [length.end === length.start + 1 && scan.tokens[length.start]?.kind === "number", 3],
    [scan.before(length.start, settledOn), 3],
    [scan.after(length.end, phrases("in all|altogether|all told")), BESIDE_A_STOP + 1],
    [scan.before(length.start, pattern`(this|this one|this trip|this time) {will be|is|it's|we have|just|only}`), 3],
    [scan.after(length.end, pattern`(to myself|to ourselves|free|spare|to play with|to explore|for sightseeing)`), 2],
    [scan.before(length.start, corrected), 8],
    [clause?.has(hedged), -4],
    [!beside && elsewhere, -2],
    [!beside && scan.after(length.end, ofSomethingElse), -3],
    [!beside && scan.before(length.start, adjoining), -6],
    [clause?.has(pattern`(has|have) a (conference|course|meeting|work trip)`), -1],
    [length.value.unit === "loose", -1],
    [length.value.length > LIMITS.days, -6],
    // "4 nights, so 3 full days" leaves out the days of travel.
    [scan.words(length).some((word) => /^(full|whole|clear)$/.test(word)), -1],
  ];
  return evidence.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 1);
}

/** Of the lengths that are no single stay's, those that may be the whole trip's. */
export function likeliest(message: Message, lengths: Found<Stay>[], dates: Dates): Found<Stay>[] {
  if (message.earlier) return lengths;
  const weights = lengths.map((length) => weight(message, length));
  // Dates give the length themselves, unless they are a window to travel in.
  const spanned =
    dates.start_date &&
    dates.end_date &&
    dates.end_date !== dates.start_date &&
    message.scan.has(windowCue) === undefined;
  const least = spanned ? BESIDE_A_STOP + 1 : lengths.length > 1 ? Math.max(...weights) : -3;
  const nights = lengths.some(({ value }) => value.unit === "nights");
  const isFull = (length: Found<Stay>): boolean => nights && message.scan.words(length).includes("full");
  const exact = lengths.some((length, at) => length.value.unit !== "loose" && (weights[at] ?? 0) > 0);
  const best = lengths.filter(
    (length, at) =>
      (weights[at] ?? 0) >= least &&
      !isFull(length) &&
      !(exact && length.value.unit === "loose" && length.value.length < 7),
  );
  return best.length > 0 || spanned ? best : lengths.filter((_, at) => (weights[at] ?? 0) >= 0);
}

const some = either(count, meaning(lexicon({ 1: "a|an|another", 2: "a couple of|a couple", 3: "a few" }), Number));
const extension = either(
  pattern`${some} (extra|more|additional) (day|days|night|nights)`,
  pattern`(tack on|tacking on|tacked on|add on|adding on|adding|staying on|stay on|staying on for|stay on for|extending by|extend by|extended by) [another] ${some} [extra|more] (day|days|night|nights)`,
);

const comingEarly = pattern`(arriving|arrive|coming|flying in|going) ${some} (day|days) (early|earlier|ahead)`;
const atWork = phrases("conference|work|meetings|wedding|congress|course|training|business|summit|event");

const backLater = pattern`(back|home|return|returning|leave|leaving|out|again) ${some} ${lexicon({ 1: "day|days|night|nights", 7: "week|weeks", 14: "fortnight" })} later`;

/** "A conference on 7-9 June, and 3 extra days after". */
export function extended({ scan, earlier, clauses }: Message, dates: Dates): Dates {
  const { start_date, end_date } = dates;
  const [later] = start_date && !end_date && !earlier ? scan.find(backLater) : [];
  if (later && start_date) {
    scan.claim(later);
    return { ...dates, end_date: addDays(start_date, later.value[0] * Number(later.value[1])) };
  }
  const [early] =
    start_date && !earlier && scan.has(atWork) && !scan.has(pattern`(early|earlier|ahead) [,] on`)
      ? scan.take(comingEarly)
      : [];
  if (early && start_date)
    return { ...dates, start_date: addDays(start_date, -early.value[0]), end_date: end_date ?? start_date };
  const [daysOff] = start_date && !earlier ? scan.all(pattern`${weekday} and ${weekday} (off|to myself)`) : [];
  const lastOff = daysOff && start_date && onOrAfter(start_date, daysOff.value[1]);
  if (lastOff && !end_date && !dates.end_weekday && scan.has(atWork)) return { ...dates, end_date: lastOff };
  const [twoDays] =
    start_date && !end_date && !earlier
      ? scan.all(phrases("today and tomorrow|and the day after|and the next day|and the following day"))
      : [];
  if (twoDays && start_date && scan.find(pattern`${count} (days|nights)`).length === 0) {
    scan.claim(twoDays);
    return { ...dates, end_date: addDays(start_date, 1) };
  }
  const [around] =
    start_date && !end_date && !earlier ? scan.take(pattern`from the day before (until|to|through) the day after`) : [];
  if (around && start_date) return { ...dates, start_date: addDays(start_date, -1), end_date: addDays(start_date, 1) };
  const [weekend] =
    earlier || !end_date
      ? []
      : scan.all(pattern`(adding|added|adding on|tacking on|tacked on|staying on for|staying for) the weekend`);
  if (weekend && end_date && daysBetween(end_date, onOrAfter(end_date, "sunday")) <= 4) {
    scan.claim(weekend);
    return { ...dates, end_date: onOrAfter(end_date, "sunday") };
  }
  const [lingers] =
    earlier || !end_date
      ? []
      : scan.find(
          either(
            pattern`(staying on|stay on|staying|sticking around|tacking on|tacked on|adding|added) [for|until|through|to] [the] ${weekday}`,
            meaning(pattern`then free ${weekday} and ${weekday}`, ([, last]): [Weekday] => [last]),
          ),
        );
  if (lingers && end_date && daysBetween(end_date, onOrAfter(end_date, lingers.value[0])) <= 4)
    return { ...dates, end_date: onOrAfter(end_date, lingers.value[0]) };
  const [kept] = earlier
    ? []
    : scan.all(pattern`(keeping|kept|have|adding|added) ${loneDay} (for|to) (myself|ourselves)`);
  const keptDay = kept && end_date && resolveDate(kept.value[0], end_date);
  if (keptDay && daysBetween(end_date, keptDay) <= 4) return { ...dates, end_date: keptDay };
  const [found] = earlier ? [] : scan.find(extension);
  const clause = found && clauses.find((each) => each.holds(found));
  if (!found || !clause || !start_date || !end_date || clause.has(hedged) || clause.asks) return dates;
  if (scan.all(atWork, undefined, { start: 0, end: clause.end }).length === 0) return dates;
  if (scan.all(phrases("including|includes|so|total"), undefined, clause).length > 0) return dates;
  scan.claim(found);
  return clause.has(phrases("before|beforehand|early|ahead"))
    ? { ...dates, start_date: addDays(start_date, -found.value[0]) }
    : { ...dates, end_date: addDays(end_date, found.value[0]) };
}
