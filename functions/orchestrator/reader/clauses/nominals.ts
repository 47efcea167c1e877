import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { ALSO_NOUNS, LINKS, PRAISE, VERB_FORMS } from "../lexicon/nouns.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS, GROWN_UPS } from "../lexicon/people.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import { pace, tier } from "../lexicon/tastes.ts";

import type { Clause } from "./clause.ts";

const person = phrases(`${COMPANION}|${COMPANIONS}|${CHILD}|${CHILDREN}|${GROWN_UPS}`);
const ofAnotherWish = either<unknown>(person, mealWord, pace, tier);
/** What follows one of these is a verb. */
const beforeVerb = either<unknown>(
  phrases("i|we|he|she|they|who|i'd|we'd|she'd|he'd|they'd|can|can't|will|won't|would|must|don't|doesn't|let's"),
  person,
);
const beforePlural = phrases("two|three|some|any|into|of|about|collect|collects");
const determiner = pattern`(a|an|one|some|any) [good|great|proper|real]`;

/** Whether a word can be a part of a noun phrase, going by itself and the word before. */
export function isNominal(scan: Scan, at: number): boolean {
  const token = scan.tokens[at];
  if (token?.kind !== "word" || FUNCTION_WORDS.has(token.word) || /^(.|the)$/.test(token.word)) return false;
  const { word } = token;
  if (/^(mum|mom|dad|wife|husband|son|daughter)['’]s$/i.test(token.text)) return false;
  if (isCapitalised(token) && !endsSentence(scan.tokens[at - 1]) && token.text !== token.text.toUpperCase())
    return !scan.after(at, person);
  if (LINKS.has(word) || PRAISE.has(word) || scan.after(at, ofAnotherWish)?.end === at + 1) return false;
  if (PLANNING_WORDS.has(word) && !ALSO_NOUNS.has(word)) return false;
  if (/\w{3}ly$/.test(word) && !/fly$|friendly$/.test(word)) return false;
  return VERB_FORMS.has(word) && !ALSO_NOUNS.has(word)
    ? scan.before(at, word.endsWith("s") ? beforePlural : determiner) !== undefined
    : !scan.before(at, beforeVerb);
}

/** The first of the words that describe the noun at `at`, with their praise. */
export function phraseStart({ scan, start, moments }: Clause, at: number): number {
  let first = at;
  const describes = (each: number): boolean =>
    (isNominal(scan, each) || PRAISE.has(scan.word(each))) &&
    !moments.some((moment) => each >= moment.start && each < moment.end);
  while (first > Math.max(start, at - 4) && describes(first - 1)) first--;
  return first;
}
