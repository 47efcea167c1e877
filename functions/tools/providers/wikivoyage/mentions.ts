import { isKindWord, wordSequence, wordsOf } from "../../catalog/names/name-words.ts";
import type { Sight } from "./sights.ts";

/** Finds the sights that a text speaks of, once for each time that it does. `inFull` passes over shortened names. */
export type Mentions = (text: string, inFull?: boolean) => Sight[];

const LONGEST_PHRASE = 6;
/** Capitalised in many names, and so no sign of any one. */
const COMMON = new Set(
  "national royal city old new great grand saint holy central state municipal center centre house hall art arts history historical natural modern contemporary memorial street mount north south east west lady our roman nacional real".split(
    " ",
  ),
);

const NATIONAL = /.{3}(ian|ese|ish)$/;
/** Where a ride or a walk leads: "Cable car to the top of Green Hill". */
const DESTINATION = /\b(?:to|up)\b.*?((?: \p{Lu}\p{L}+){2,})$/u;

/** The words that tell a name from others: "Vasari" for the "Vasari National Botanical Garden". */
function tellingRuns(words: string[], isCommon: (word: string) => boolean): string[][] {
  const runs: string[][] = [[]];
  for (const word of words) {
    if (isCommon(word)) runs.push([]);
    else runs.at(-1)?.push(word);
  }
  return runs.filter((run) => run.join("").length >= 4);
}

/**
 * Writers shorten names, so a sight answers to its whole name, to that name without the town's, and to its telling
 * words. A phrase belongs to the first sight that claims it, and whole names claim first. A word is common, and tells
 * nothing, if the article also uses it without a capital.
 */
export function mentionsOf(sights: Sight[], town: string, wholeText: string): Mentions {
  const townWords = new Set(wordsOf(town));
  const lowerCase = new Set(wordsOf((wholeText.match(/(?<![\p{L}./-])\p{Ll}\p{L}+/gu) ?? []).join(" ")));
  const isCommon = (word: string): boolean =>
    COMMON.has(word) || NATIONAL.test(word) || isKindWord(word) || townWords.has(word) || lowerCase.has(word);
  const phrasings: ((words: string[], sight: Sight) => string[][])[] = [
    (words) => [words],
    (words) => [words.filter((word) => !townWords.has(word))],
    // A museum is named after its subject, of which an article speaks for other reasons.
    (words, { category }) =>
      tellingRuns(words, isCommon).map((run) => (/museum|gallery/.test(category) ? [...run, "museum"] : run)),
    // A long name is known by its first two telling words, or its last two.
    (words) => tellingRuns(words, isCommon).flatMap((run) => (run.length > 2 ? [run.slice(0, 2), run.slice(-2)] : [])),
    (_, { name }) => [wordSequence(DESTINATION.exec(name)?.[1] ?? "")],
  ];
  const owners = new Map<string, { sight: Sight; isShortened: boolean }>();
  for (const phrasing of phrasings) {
    for (const sight of sights) {
      const names = [sight.name.replace(/\(.*\)/, ""), ...sight.alts].map(wordSequence);
      for (const words of names.flatMap((each) => phrasing(each, sight))) {
        const phrase = words.slice(0, LONGEST_PHRASE).join(" ");
        // "The castle" means the town's one castle, but "the park" may be any.
        const vague =
          words.length === 1 && isCommon(phrase) && !/^(cathedral|castle|citadel|minster|abbey)$/.test(phrase);
        const itsWholeName = vague && phrasing === phrasings[0] && !isKindWord(phrase) && !townWords.has(phrase);
        if (phrase && (!vague || itsWholeName) && !owners.has(phrase))
          owners.set(phrase, { sight, isShortened: phrasing === phrasings[2] });
      }
    }
  }

  return (text, inFull = false) => {
    const words = wordSequence(text);
    const found: Sight[] = [];
    for (let at = 0; at < words.length; at++) {
      for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
        const owner = owners.get(words.slice(at, at + length).join(" "));
        if (!owner) continue;
        if (!(inFull && owner.isShortened)) found.push(owner.sight);
        at += length - 1;
        break;
      }
    }
    return found;
  };
}
