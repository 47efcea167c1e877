import { foldName, isTypoOf } from "../../../../shared/gazetteer/names.ts";
import { findRegion } from "../../../../shared/gazetteer/regions.ts";
import { isFavourite, wellKnownCities } from "../../../../shared/gazetteer/well-known.ts";
import type { KnownName } from "../../../../shared/wishes/reading.ts";
import { either, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised, type Token } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { currency } from "../lexicon/currencies.ts";
import { isCommon, isEnglish } from "../lexicon/english.ts";
import { appointment } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import { topic } from "../lexicon/tastes.ts";
import { experienceWord, kindOfPlace } from "../lexicon/things.ts";

// Where words of a message match a known name, or a part of one.

export interface Entry extends KnownName {
  words: string[];
}
interface Hit extends Span {
  entry: Entry;
  whole: boolean;
}

/** "d'Orsay" is found by "Orsay", and "St Peter's" by "St Peter". */
export const keyOf = ({ text, word }: Token): string =>
  (/^[dl]['’]/i.test(text) ? word.slice(1) : word)
    .replace(/^(.{4,})s$/, "$1")
    .replace("ph", "f")
    .replace(/(?<=..)([fzcm])\1|(?<=^u)(f)f/g, "$1$2")
    .replace(/^theatre$/, "theater")
    .replace(/^centre$/, "center");

const undoubled = (word: string): string => word.replace(/(.)\1/g, "$1");
/** Doubling the wrong letter, as in "colloseum", is one slip. */
const isSlipOf = (typed: string, word: string): boolean =>
  isTypoOf(typed, word) || undoubled(typed) === undoubled(word);

const isJoint = (word: string): boolean => NAME_JOINTS.has(word) || FUNCTION_WORDS.has(word);
export const ordinary = either<unknown>(topic, kindOfPlace, experienceWord, month, weekday, currency);
/** Words of landmarks that are a name by themselves. */
const FAMOUS =
  /^(sagrada|vatican|colosseum|pantheon|louvre|acropolis|alhambra|uffizi|prado|alcatraz|disneyland|catacombs)$/;
const beforeVenue = phrases(
  "at|at the|try|book|booked|is the|skip|not|no|drop|swap|replace|of|,|and|or|want|like|add|remove|keep|.|¶",
);
export const RANK = { sight: 0, area: 0, terminal: 1, restaurant: 2, hotel: 3 };

export function isPlaceElsewhere(text: string): boolean {
  return findRegion(text) !== null || wellKnownCities(text).some(isFavourite);
}

/** Whether these words name the place, and are not merely words that its name has too. */
function namesIt(scan: Scan, { start, end, entry, whole }: Hit, opensName: boolean): boolean {
  const tokens = scan.tokens.slice(start, end);
  if (tokens[0]?.kind === "symbol" || tokens.at(-1)?.kind === "symbol") return false;
  // "The Missouri" is a ship, where "Missouri" is a state.
  if (
    !whole &&
    entry.kind === "sight" &&
    scan.word(start - 1) === "the" &&
    findRegion(scan.text({ start, end }))?.kind === "state"
  )
    return !opensName && !isCapitalised(scan.tokens[end]) && !scan.after(end, ordinary) && scan.word(end) !== "area";
  if (
    !whole &&
    (isJoint(scan.word(start)) || isJoint(scan.word(end - 1)) || isPlaceElsewhere(scan.text({ start, end })))
  )
    return false;
  if (!whole && ` ${foldName(entry.town ?? "")} `.includes(` ${foldName(scan.text({ start, end }))} `)) return false;
  const generic = (scan.after(start, ordinary)?.end ?? start) >= end;
  // "Campo de Ourique" is not the Campo de Santa Clara, nor "Tadao Ando" a slip for Takao.
  const isTypo = tokens.some((token) => !entry.words.includes(keyOf(token)));
  const joint = Number(NAME_JOINTS.has(scan.word(end)) && !isEnglish(scan.word(end)));
  const goesOn =
    isCapitalised(scan.tokens[end + joint]) &&
    !isEnglish(scan.word(end + joint)) &&
    !isPlaceElsewhere(scan.word(end + joint));
  if (goesOn && tokens.length === 1 && !whole && (isTypo || joint || entry.kind === "restaurant")) return false;
  // Nor is "Saint Laurent" the Fromagerie Laurent Dubois.
  const isSaint = (at: number): boolean => /^(saint|st|san|santa|santo|sao)$/.test(scan.word(at));
  if (
    !whole &&
    tokens.length === 1 &&
    (isSaint(start) || isSaint(start - 1)) &&
    !entry.words.includes(keyOf(scan.tokens[isSaint(start) ? end : start - 1] ?? (tokens[0] as Token))) &&
    !(isSaint(start - 1) && entry.words.some((word) => /^(saint|st|san|santa|santo|sao)$/.test(word)))
  )
    return false;
  const own = tokens.filter(
    ({ word, kind }, at) =>
      kind === "word" &&
      !isJoint(word) &&
      (!LANDMARK_WORDS.has(word) || FAMOUS.test(word)) &&
      !NOT_NAMES.has(word) &&
      !scan.after(start + at, ordinary) &&
      !isPlaceElsewhere(word),
  );
  const rare = own.some(({ word }) => word.length > 3 && !isEnglish(word));
  const capitals = tokens.every((token) => isCapitalised(token) || isJoint(token.word) || token.kind !== "word");
  const sight = RANK[entry.kind] === 0;
  if (tokens.length > 1) {
    if (whole) return capitals || rare || (sight && !generic);
    // "The red light bit".
    const rest = entry.words.slice(tokens.length);
    if (sight && opensName && !generic && scan.word(start - 1) === "the" && rest.join() === "district") return true;
    return (
      !generic &&
      own.length > 0 &&
      (rare ||
        (sight &&
          (capitals ||
            (own.length === tokens.length && (opensName || own.some(({ word }) => !isCommon(word)))) ||
            // "The monkey park".
            (own.length === 1 &&
              tokens.length === 2 &&
              entry.words.length === 3 &&
              !opensName &&
              LANDMARK_WORDS.has(scan.word(end - 1)) &&
              !PLANNING_WORDS.has(scan.word(start)) &&
              entry.words[2] === keyOf(tokens[1] as Token)) ||
            (opensName &&
              own.length === tokens.length - 1 &&
              LANDMARK_WORDS.has(scan.word(end - 1)) &&
              own.some(({ word }) => !isCommon(word))))))
    );
  }
  // In Prague "the castle" is Prague Castle.
  if (entry.kind === "sight" && !entry.of && entry.name === `${entry.town} Castle` && scan.word(start) === "castle")
    return capitals || scan.word(start - 1) === "the";
  const isEveryday =
    scan.after(start, appointment) ?? weekday([{ ...(tokens[0] as Token), word: keyOf(tokens[0] as Token) }], 0)[0];
  if (
    generic ||
    NOT_NAMES.has(scan.word(start)) ||
    (!whole && PLANNING_WORDS.has(scan.word(start))) ||
    (isEveryday && !(whole && capitals))
  )
    return false;
  // "The cistern".
  if (
    !whole &&
    sight &&
    own.length === 1 &&
    scan.word(start - 1) === "the" &&
    scan.word(start).length > 4 &&
    !isCommon(scan.word(start)) &&
    entry.words.at(-1) === keyOf(tokens[0] as Token)
  )
    return true;
  if (!whole)
    return (
      rare &&
      (sight ||
        entry.kind === "terminal" ||
        (opensName && scan.word(start - 1) === "at") ||
        (capitals && !scan.foreign && scan.before(start, beforeVenue) !== undefined))
    );
  const afterArticle = scan.word(start - 1) === "the";
  if (!isEnglish(scan.word(start))) return true;
  // "When Harry Met Sally".
  if (
    !afterArticle &&
    isCapitalised(scan.tokens[start - 1]) &&
    isCapitalised(scan.tokens[end]) &&
    isCommon(scan.word(start))
  )
    return false;
  if (capitals) return !endsSentence(scan.tokens[start - 1]) || (sight && !isCommon(scan.word(start)));
  // "This forum" is not the Forum.
  return sight && scan.word(start) !== "met"
    ? afterArticle || [",", "and"].includes(scan.word(start - 1))
    : sight && afterArticle;
}

export function hitsAt(scan: Scan, keys: string[], start: number, index: Map<string, [Entry, number][]>): Hit[] {
  const key = keys[start] ?? "";
  const mistyped =
    key.length > 4 &&
    !index.has(key) &&
    !isEnglish(scan.word(start)) &&
    !isPlaceElsewhere(key) &&
    !scan.foreign &&
    !/ed$/.test(key);
  const openings = mistyped
    ? [...index.keys()]
        .filter((word) => word[0] === key[0] && word.length > 4 && isSlipOf(key, word))
        .flatMap((word) => index.get(word) ?? [])
    : (index.get(key) ?? []);
  // Hundreds of names have a "the" or an "of" inside, and no part of a name begins there.
  const possible = isJoint(scan.word(start)) ? openings.filter(([, from]) => from === 0) : openings;
  return possible.flatMap(([entry, from]) => {
    let length = 1;
    const same = (typed = "", word = " "): boolean =>
      typed === word || (word.length > (isEnglish(typed) ? 4 : 3) && isSlipOf(typed, word));
    while (same(keys[start + length], entry.words[from + length])) length++;
    return Array.from({ length }, (_, less) => length - less)
      .map((size): Hit => ({ start, end: start + size, entry, whole: from === 0 && size === entry.words.length }))
      .filter((hit) => namesIt(scan, hit, from === 0))
      .slice(0, 1);
  });
}
