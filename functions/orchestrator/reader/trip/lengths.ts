import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases, type Rule, single } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { knownAt } from "../places/known.ts";

export interface Stay {
  length: number;
  /** `loose` is a name for a length, such as "weekend", which gives way to a number or to dates. */
  unit: "days" | "nights" | "loose";
}

const stay = (unit: Stay["unit"], rule: Rule<number>, times = 1): Rule<Stay> =>
  meaning(rule, (length) => ({ length: length * times, unit }));

/** Of "4-5 days" the longer. */
const howMany: Rule<number> = either(
  count,
  meaning(pattern`${count} (-|to|or|/) ${count}`, ([least, most]) =>
    most > least && most - least <= 4 ? most : undefined,
  ),
  meaning(lexicon({ 2: "a couple of|a couple|couple of|couple", 3: "a few|few" }), Number),
);
const KIND =
  "-|full|whole|short|relaxing|amazing|fun|ish|more|total|clear|entire|complete|extra|precious|spare|single|solid|quick|packed|glorious|long|busy|sightseeing|touring|free|lazy|sunny|action packed|easy|slow|quiet|lovely|blissful|measly|good|proper|straight|consecutive|wonderful|magical|romantic|child free|kid free";

const stays: Rule<Stay> = either(
  stay("days", only(pattern`${howMany} {${KIND}} (day|days|d|日間|日|天)`)),
  stay(
    "days",
    meaning(
      either(pattern`${count} [full] days and (a|one) half [day]`, pattern`${count} and a half days`),
      ([days]) => days + 1,
    ),
  ),
  stay(
    "days",
    meaning(
      pattern`${single(({ word }) => /^(\d\d?)\.5$/.exec(word) ?? undefined)} [full] days`,
      ([[, days]]) => Number(days) + 1,
    ),
  ),
  stay("nights", only(pattern`${howMany} {${KIND}} (night|nights|n|泊)`)),
  stay("days", only(pattern`${howMany} {${KIND}} (week|weeks)`), 7),
  stay("days", only(pattern`${count} (month|months)`), 30),
  stay("days", only(pattern`(days|duration|length) (:|=) ${notBefore(count, phrases("night|nights|week|weeks|-"))}`)),
  stay(
    "days",
    only(
      pattern`(number of days|travel days|trip length) [is] ${notBefore(count, phrases("days|night|nights|week|weeks"))}`,
    ),
  ),
  stay("nights", only(pattern`nights (:|=) ${count}`)),
  meaning(pattern`${count} (hours|hour|h|hrs)`, ([hours]): Stay | undefined =>
    [24, 36, 48, 72, 96].includes(hours) ? { length: Math.ceil(hours / 24), unit: "days" } : undefined,
  ),
  stay(
    "loose",
    meaning(
      lexicon({
        1: "a day in|a day|day trip|daytrip|for the day|a single day|single day|one full day|a full day|day out",
        2: "weekend|overnight|a night in",
        3: "long weekend|extended weekend|bank holiday weekend",
        4: "half a week",
        7: "week|weeklong",
        10: "week and a half",
        14: "fortnight",
        30: "a month|month long",
      }),
      Number,
    ),
  ),
);

const notAStay = phrases("next|this|last|per|each|every|of the|that|first|second|third|fashion|holy|golden|twice|once");
const notAStayAfter = phrases(
  "ago|later|earlier|old|off work|pass|ahead|in advance|from now|pregnant|away|to go|notice|of planning|baby|a week|apart|cruise|conference|ticket|travelcard|rail pass|jr pass|eurail|interrail|travel card|card|visa|forecast",
);
const event = pattern`[work|training|cookery|cooking|language|yoga|river|music|business|walking|coach|guided] (course|trade fair|trade show|congress|workshop|summit|retreat|festival|wedding|safari|trek|hike|cruise|tournament|convention)`;
export const planForFirst = pattern`(plan|itinerary|help|planning) [for|with] [just|only] (the|our|my) first`;
const AS_RATE = pattern`(hours|stops|sights|things|km|miles|steps|museum|museums|meals|activities|twice|once|times)`;

/** "We had planned a week, and now it's only 4": a bare number counts what the last length did. */
function bareLengths(scan: Scan): Found<Stay>[] {
  const bare = pattern`(it's|given it|giving it|we've booked|we booked|i've booked|we'll do|i'll do|we have|i have|we've got|only have|only got|down to|cut it to|only do|settled on|make it|make that|call it|no wait|actually|i mean|or rather|sorry) [only|just] ${count}`;
  return scan.find(bare).flatMap(({ start, end, value: [length] }) => {
    const unit = scan.all(stays, undefined, { start: Math.max(0, start - 30), end: start }).at(-1)?.value.unit;
    if (!unit || length > 21 || !/^([.,!;¶]|ourselves|instead|now|)$/.test(scan.word(end))) return [];
    scan.claim({ start: end - 1, end });
    return { start: end - 1, end, value: { length, unit: unit === "nights" ? unit : "days" } };
  });
}

const share = either(
  pattern`${count} (of them|of those|of which|of these) {are|will be|spent|we|will|spend} (in|to|for)`,
  pattern`(thinking|spend|spending|including|with) [about|maybe] ${count} in`,
);

/** "Two weeks in Japan, 4 days of them in Kyoto", with the "days" left unsaid. */
function sharesOfLength(scan: Scan): Found<Stay>[] {
  return scan.find(share).flatMap(({ start, end, value: [length] }) => {
    const whole = scan.all(stays, undefined, { start: Math.max(0, start - 30), end: start }).at(-1)?.value;
    if (!whole || length >= whole.length || !knownAt(scan, end)?.city) return [];
    const words = { start: scan.all(count, undefined, { start, end })[0]?.start ?? start, end: end - 1 };
    scan.claim(words);
    return { ...words, value: { length, unit: whole.unit === "nights" ? "nights" : "days" } };
  });
}

export function readStays(scan: Scan): Found<Stay>[] {
  const all = [...statedLengths(scan), ...bareLengths(scan), ...sharesOfLength(scan)].sort((a, b) => a.start - b.start);
  // "A 2 day trade fair" is the length of the trip only if there is no other.
  const ofEvents = all.filter(({ end }) => /^(day|night|week)$/.test(scan.word(end - 1)) && scan.after(end, event));
  if (ofEvents.length === all.length) return all;
  for (const length of ofEvents) scan.release(length);
  return all.filter((length) => !ofEvents.includes(length));
}

function statedLengths(scan: Scan): Found<Stay>[] {
  return scan
    .take(stays, ({ value, start, end }) => {
      if (scan.after(end, notAStayAfter) || scan.before(start, pattern`${AS_RATE} [in]`)) return false;
      if (
        scan.before(start, phrases("first|last|other|remaining|every|for the past|the past")) &&
        !scan.before(start, planForFirst) &&
        !(
          scan.word(end) === "in" &&
          knownAt(scan, end + 1)?.city &&
          !scan.before(start, phrases("every|past|our first|our last|my first|my last"))
        )
      )
        return false;
      const word = scan.word(start);
      // "I'll be 28 weeks by then".
      if (
        /^(weeks|months)$/.test(scan.word(end - 1)) &&
        value.length > 30 &&
        scan.before(start, pattern`(be|am|i'm|is|she's|at) [about|around|nearly]`)
      )
        return false;
      const inTransit = phrases("fly|flying|flight|flights|train|bus|ferry|land|landing|arrive|arriving");
      if (
        word === "overnight" &&
        scan.all(inTransit, undefined, { start: Math.max(0, start - 5), end: end + 2 }).length > 0
      )
        return false;
      if (
        word === "week" &&
        isCapitalised(scan.tokens[start]) &&
        isCapitalised(scan.tokens[start - 1]) &&
        !/^(a|one)$/.test(scan.word(start - 1)) &&
        !knownAt(scan, start - 1)
      )
        return false;
      if (word === "week") return !scan.before(start, notAStay);
      // "Two sights a day" is a rate.
      if (
        word === "a" &&
        scan.word(end - 1) === "day" &&
        scan.word(end) !== "out" &&
        start > 0 &&
        !scan.before(start, phrases("in|for|have|only|just|spend|spending|got|and|plus|,|:"))
      )
        return false;
      if (value.length === 1 && value.unit === "loose")
        return !scan.before(start, phrases("with a|with|and a|a|include|including|plus a|add|maybe a|one"));
      return true;
    })
    .map((found) => {
      if (scan.before(found.start, phrases("memorial day|labor day|easter")))
        return { ...found, value: { ...found.value, length: Math.max(3, found.value.length) } };
      // The "in" of "a day in Rome" introduces the place.
      return scan.word(found.end - 1) === "in" ? { ...found, end: found.end - 1 } : found;
    });
}

export const daysOf = ({ length, unit }: Stay): number => (unit === "nights" ? length + 1 : length);

/** The whole trip's days, from the lengths of its parts ("3 nights in Rome") and any others that were stated. */
export function totalDays(parts: Stay[], others: Stay[]): number | null {
  const exact = others.find(({ unit }) => unit === "days") ?? others.find(({ unit }) => unit === "nights");
  const whole = exact ?? others.toSorted((a, b) => b.length - a.length)[0];
  if (parts.length === 0) return whole ? daysOf(whole) : null;
  const sum = parts.reduce((days, { length }) => days + length, parts.every(({ unit }) => unit === "nights") ? 1 : 0);
  const onlyLoose = parts.every(({ unit }) => unit === "loose");
  if (!whole) return sum;
  // Stops that share their days of travel add up to a little more than the whole.
  if (exact && (onlyLoose || sum - daysOf(exact) < parts.length)) return daysOf(exact);
  return whole.unit === "loose" && whole.length < 7 ? sum : Math.max(sum, daysOf(whole));
}
