import { count } from "../grammar/numbers.ts";
import { either, lexicon, optional, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { isCapitalised, type Token } from "../grammar/tokens.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import { CHILDREN, COMPANIONS, GROWN_UPS } from "../lexicon/people.ts";

// Parties that go by what they are: "four quilting friends", "two sparkies from Perth", "fourteen pupils".

const TRADE =
  /^(\w+(ists|ians)|architects|nurses|doctors|lawyers|engineers|designers|teachers|professors|chefs|cooks|writers|painters|photographers|runners|cyclists|hikers|walkers|golfers|surfers|divers|dancers|singers|developers|programmers|researchers|accountants|consultants|managers|executives|graduates|grads|undergrads|postgrads|pensioners|foodies|gardeners|fans|nerds|geeks|buffs|lovers|pilgrims|blokes|fellas|dudes|gals|gents|gentlemen|mums|moms|dads|widows|aussies|brits|kiwis|americans|germans|scots|vegans|nuns|priests|veterans|somethings|canadians|australians|texans|londoners|newbies|novices|oldies|timers|rookies|midwives|pals|gays)$/;
/** "Four architects", "three art students". */
export const peopleByTrade: Rule<unknown> = (tokens, at) =>
  [at, at + 1]
    .filter(
      (last) =>
        (TRADE.test(tokens[last]?.word ?? "") && !/lists$/.test(tokens[last]?.word ?? "")) ||
        (last > at && tokens[last]?.word === "students"),
    )
    .filter(
      (last) =>
        last === at ||
        (tokens[at]?.kind === "word" && !FUNCTION_WORDS.has(tokens[at]?.word ?? "") && tokens[at]?.word !== "of"),
    )
    .map((last) => ({ value: null, end: last + 1 }));

const MOST_DESCRIBING_WORDS = 3;
const grownUps = phrases(`${GROWN_UPS}|${COMPANIONS}|coaches|users|brides|grooms`);
const notPeople = phrases(
  `${CHILDREN}|couples|families|generations|day|days|night|nights|week|weeks|months|years|hours|minutes|flights|tickets|trains|stops|blocks|miles|rooms|meals|dinners|things|questions`,
);
const describes = (token: Token | undefined): boolean =>
  token?.kind === "word" && !FUNCTION_WORDS.has(token.word) && !/^(other|more|little|teenage)$/.test(token.word);

/** A number of people with which a sentence opens, or that "we are". */
export const introduced: Rule<number> = (tokens, at) => {
  const [number] = count(tokens, at);
  if (!number || number.value < 2 || number.value > 50) return [];
  const before = tokens[at - 1]?.word ?? "";
  const weAre = before === "were" || (before === "are" && tokens[at - 2]?.word === "we");
  if (!weAre && !/^(|[.,:;!?¶-])$/.test(before)) return [];
  for (let last = number.end; last <= number.end + MOST_DESCRIBING_WORDS && describes(tokens[last]); last++) {
    if (notPeople(tokens, last).length > 0) return [];
    const next = tokens[last + 1]?.word;
    const isPlaced = next === "here" || (next === "from" && isCapitalised(tokens[last + 2]) && before !== ",");
    const isPlural = /^[a-z]+[^s]s$/.test(tokens[last]?.text ?? "");
    const isKnown = last > number.end && grownUps(tokens, last).length > 0;
    const isOnHoliday = phrases("on holiday|on vacation")(tokens, last + 1).length > 0;
    const isPerson = /(ers|ors|ies|reps)$/.test(tokens[last]?.word ?? "") && (isPlaced || isOnHoliday);
    if (isKnown || (isPlural && (weAre || isPerson))) return [{ value: number.value, end: last + 1 }];
  }
  return [];
};

const SCHOOL_AGE = 16;
const AGE_BEFORE_SCHOOL = 5;
const leading = "bringing|bring|taking|take|accompanying|chaperoning|leading|escorting";
const fellows = optional(
  pattern`[,] (and|with|plus) ${either<number | string>(count, lexicon({ 1: "a|another" }))} [other|more] (colleague|colleagues|teacher|teachers|adult|adults|chaperone|chaperones|staff|parents)`,
);
const led = pattern`(${leading}) [a group of|a class of] ${count} … (students|pupils|staff|employees|year olds|sixth formers|graders|scouts) ${fellows}`;
const atSchool = phrases("school|sixth form|sixth formers|grade|graders|gcse|chaperoning|scouts|year olds|curfew");

export interface LedGroup extends Span {
  travelers: number;
  ages: number[];
}

/** Whoever brings a class or their staff is not among the heads that they count. */
export function takeLedGroup(scan: Scan): LedGroup | undefined {
  const [found] = scan.take(
    led,
    ({ start, end, value: [size] }) =>
      size > 3 &&
      !scan.words({ start, end }).includes("for") &&
      !scan.before(start, pattern`(we're|we are|teachers|are)`),
  );
  if (!found) return undefined;
  const [size, others] = found.value;
  const stated =
    scan.has(pattern`${count} year olds`, found) ??
    scan.after(found.end, pattern`[,|⟨] (ages|aged) ${count} [-|to] ${optional(count)}`);
  if (stated) scan.claim(stated);
  const form = scan.has(pattern`(year|grade) ${count}`, found);
  const age =
    stated?.value[0] ??
    (form && form.value[0] + AGE_BEFORE_SCHOOL) ??
    (scan.has(atSchool) && !scan.has(phrases("staff|employees"), found) ? SCHOOL_AGE : 18);
  const ages = age < 18 ? Array.from({ length: size }, () => age) : [];
  return { start: found.start, end: found.end, travelers: size + 1 + Number(others?.[0] ?? 0), ages };
}
