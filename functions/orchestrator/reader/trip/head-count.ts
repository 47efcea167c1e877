import { LIMITS } from "../../../../shared/trip/limits.ts";
import { asksForFact } from "../clauses/questions.ts";
import { count } from "../grammar/numbers.ts";
import { either, meaning, notBefore, only, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { month } from "../lexicon/calendar.ts";
import { CHILD, CHILDREN, DESCRIBED, GROWN_UPS, PEOPLE } from "../lexicon/people.ts";
import type { Message } from "../message.ts";

const GROWN_AGE = 18;
const countsOtherThings = either<unknown>(
  phrases(`days|nights|weeks|months|years|year|hour|hours|full|whole|more|different|way|bags|of the|museums|meals|minutes|star|and a half|
    between us|generations|weekend|stops|things|places|%|city|day|night|week|rooms|room|sights|reasons|€|$|euros|dollars|pounds|miles|km|or|-|to|and|hotel|must|big|main|nice|good`),
  pattern`{${DESCRIBED}} (${GROWN_UPS}|${CHILDREN}|${CHILD}|couples)`,
);
const headCount: Rule<number> = (tokens, at) =>
  notBefore(count, either(countsOtherThings, month))(tokens, at).filter(({ value }) => value < 1000);

const total: Rule<number> = either(
  only(pattern`${count} [x|total] (${PEOPLE}|of us)`),
  only(pattern`the ${count} of them`),
  only(pattern`just us ${headCount}`),
  meaning(pattern`just us and ${count} (witnesses|friends|guests)`, ([others]) => others + 2),
  only(pattern`(but only|the remaining) ${count} [of us] are`),
  meaning(
    pattern`(bride|groom|stag|hen|birthday girl|birthday boy) (plus|+|and) ${count} of us`,
    ([others]) => others + 1,
  ),
  meaning(pattern`me (plus|+) ${headCount} (.|,|!)`, ([others]) => others + 1),
  meaning(
    pattern`${count} of us [,] (no wait|no|sorry|actually|make that|i mean) [,] ${count}`,
    ([, corrected]) => corrected,
  ),
  // "A family, 2+2".
  (tokens, at) =>
    tokens.slice(Math.max(0, at - 5), at).some(({ word }) => word === "family") && tokens[at + 3]?.kind !== "word"
      ? meaning(pattern`${count} + ${count}`, ([adults, children]) => adults + children)(tokens, at)
      : [],
  only(
    pattern`${count} (including me|including myself|including us|counting me|incl me|in our party|in the party|in our group|in the group)`,
  ),
  only(
    pattern`(party|group|family|fam|team|crew|household|choir|club|class|delegation|society) of ${count} [${PEOPLE}]`,
  ),
  only(pattern`(${PEOPLE}|group size|party size|party|group|headcount|who) [count] (:|=|-) ${headCount}`),
  only(pattern`(number|no|no.|#) of (${PEOPLE}) [is] ${headCount}`),
);
const seatsFor = only(pattern`${notBefore(count, phrases("way"))} … (seat|seats|ticket|tickets)`);
/** Phrases that often count people, and sometimes only a part of them. */
const likelyTotal: Rule<number> = either(
  only(
    pattern`(for|for all|we are|we are with|we're|we will be|we'll be|there are|there will be|there's|that makes|so that's|making|x) ${headCount}`,
  ),
  only(pattern`, ${count} (to be exact|to be precise|in all|altogether)`),
  (tokens, at) => (/^(coach|car|carriage|platform|row)$/.test(tokens[at - 1]?.word ?? "") ? [] : seatsFor(tokens, at)),
);
const bystanders = pattern`${count} (people|guests|members) [who|that|have|on here|here] (replied|answered|said|told|say|recommended|suggested|responded|invited|entered|voted)`;

/** In "Venice for 2 nights, then Florence for 3" the 3 counts nights. */
const isLaterLength = (scan: Scan, at: number): boolean =>
  isCapitalised(scan.tokens[at - 1]) &&
  (scan.before(at - 1, pattern`(days|nights) … [,] [and] then [on] [to]`) !== undefined ||
    scan.all(
      either<unknown>(pattern`for ${count} (days|nights)`, pattern`${count} (days|nights) [in] … [,] [and] then`),
      ({ start }) => start < at && (scan.word(start) !== "for" || isCapitalised(scan.tokens[start - 1])),
      {
        start: Math.max(0, at - 16),
        end: at,
      },
    ).length > 0);

interface Totals {
  /** The number that a tale of who joined and who left ends with. */
  concluded: Found<[number]> | undefined;
  totals: Found<number>[];
  /** A later total that corrects the first. */
  revised: Found<number> | undefined;
}

/** The numbers that are plainly said to be the whole party. */
export function takeTotals(message: Message): Totals {
  const { scan } = message;
  // "One couple bailed, so four."
  const [concluded] = scan.find(
    pattern`(so|that's|that makes|which makes|making|leaves|leaving|now|we're|we are) {just|only|it's|we're|we are|now|down to|up to|there are|there's} ${count} (.|,|!|;|in all|in total|total|now|going|left|of us)`,
    ({ start }) =>
      (!/^we/.test(scan.word(start)) || scan.after(start, pattern`… (down to|up to|now)`) !== undefined) &&
      scan.all(
        phrases("of us|couple|couples|bailed|dropped out|pulled out|joining|coming|friends|wife|husband|kids|family"),
        undefined,
        {
          start: Math.max(0, start - 18),
          end: start,
        },
      ).length > 0 &&
      scan.all(phrases("days|nights|leave|day|rooms"), undefined, { start: Math.max(0, start - 8), end: start })
        .length === 0,
  );
  if (concluded) scan.claim({ start: concluded.start, end: concluded.end - 1 });
  const totals = scan.take(
    total,
    ({ start, value }) =>
      !scan.before(start, pattern`(seat|seats|seating|fits|sleeps|out of) [up to]`) &&
      !(scan.word(start + 1) === "guests" && message.clauseAt(start)?.has(phrases("wedding"))) &&
      !scan.after(start, pattern`${count} of us went`) &&
      !(scan.before(start, pattern`(supposed|meant) to be`) && scan.has(phrases("now it's just me|now just me"))) &&
      !scan.after(start, bystanders) &&
      !scan.before(start, pattern`(thanks to|thank you to|asked|told by|heard from|beat|among) [all] [the]`) &&
      !(
        scan.word(start + 1) === "of" &&
        scan.word(start + 2) === "us" &&
        (value === 1 || scan.after(start + 3, phrases("is|has|are vegetarian|are vegan|can't|don't")))
      ),
  );
  // "I booked for 4 people, so there'll be three of us".
  const revised = totals
    .slice(1)
    .findLast(
      ({ start }) =>
        (/^(but|the)$/.test(scan.word(start)) && scan.word(start + 1) !== "two") ||
        scan.before(
          start,
          pattern`(so|now|but only|but just) {there'll|there|will|be|it's|it'll|we're|there's|are|just|only|the|now}`,
        ),
    );
  return { concluded, totals, revised };
}

/** A number that probably counts the party. `named` is how many adults are spoken of one by one. */
export function likelyTotalIn(message: Message, named: number): Found<number> | undefined {
  const { scan } = message;
  const isAsked = (at: number): boolean => {
    const clause = message.clauseAt(at);
    return clause !== undefined && asksForFact(clause) && !clause.has(phrases("enough"));
  };
  const [likely] = scan.find(
    likelyTotal,
    ({ start, value }) =>
      value <= LIMITS.travelers * 20 &&
      !isLaterLength(scan, start) &&
      !scan.before(start + 1, pattern`(are|is|on) one`) &&
      !scan.after(start, phrases("there's one")) &&
      !isAsked(start) &&
      // "No clubs (we're 45)" is an age.
      !(
        value >= GROWN_AGE &&
        scan.after(start, pattern`(we're|we are) ${count} (⟩|.|,|!|now|so|and|after all)`) &&
        (named || value >= 2 * GROWN_AGE)
      ) &&
      !(scan.word(start) === "for" && message.clauseAt(start)?.has(phrases("table|reservation|reserved"))) &&
      !scan.before(start, phrases("table|restaurant|booked|reservation|dinner|lunch|set|out|time")),
  );
  return likely;
}
