import type { Rule } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { isCapitalised, type Token } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS } from "../lexicon/ordinary-words.ts";

const LONGEST_NAME = 8;

function isNameWord(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (token?.kind !== "word" || (token.glossed && !LANDMARK_WORDS.has(token.word))) return false;
  if (token.word === "sun" || token.word === "mar")
    return tokens[at + 1]?.kind !== "number" && (isCapitalised(tokens[at + 1]) || isCapitalised(tokens[at - 2]));
  if (month(tokens, at).length > 0 || weekday(tokens, at).length > 0) return false;
  return (
    !FUNCTION_WORDS.has(token.word) ||
    (token.word === "last" && tokens[at + 1]?.word === "supper") ||
    (token.word === "night" && tokens[at + 1]?.word === "market")
  );
}

function nameEnd(tokens: Token[], start: number, belongs: (at: number) => boolean): number {
  let end = start;
  for (let at = start; at < start + LONGEST_NAME; at++) {
    // "Victoria and Albert Museum" is one name, where "Duomo and Sforza Castle" are two.
    const twoPart =
      tokens[at]?.word === "and" &&
      at === start + 1 &&
      tokens[at + 2]?.word === "museum" &&
      !LANDMARK_WORDS.has(tokens[start]?.word ?? "");
    const joint =
      twoPart || (at > start && tokens[at]?.text === "i") || (at > start && NAME_JOINTS.has(tokens[at]?.word ?? ""));
    if (joint && !isCapitalised(tokens[at])) continue;
    // "Kinkaku-ji" is one word.
    const hyphenated =
      at > start &&
      end === at &&
      tokens[at]?.hyphenated &&
      !FUNCTION_WORDS.has(tokens[at]?.word ?? "") &&
      (tokens[at]?.word.length ?? 0) <= 4;
    if (!joint && !hyphenated && !belongs(at)) break;
    end = at + 1;
  }
  return end;
}

/** The end of a run of capitalised, unclaimed words; `start` if there is none. */
export function properNameEnd(scan: Scan, start: number): number {
  return nameEnd(
    scan.tokens,
    start,
    (at) => scan.isFree(at) && isNameWord(scan.tokens, at) && isCapitalised(scan.tokens[at]),
  );
}

/** The same in any letter case, for where the words before have announced a name. */
export function anyNameEnd(scan: Scan, start: number): number {
  return nameEnd(scan.tokens, start, (at) => scan.isFree(at) && isNameWord(scan.tokens, at));
}

export const hasLandmarkWord = (scan: Scan, { start, end }: Span): boolean =>
  scan.tokens.slice(start, end).some(({ word }) => LANDMARK_WORDS.has(word));

const LONGEST_QUOTED_NAME = 40;

/** Whatever stands in double quotes is one name, verbatim. */
export function quotedName(scan: Scan): Rule<string> {
  return (tokens, at) => {
    if (tokens[at]?.word !== '"') return [];
    const length = tokens.slice(at + 1, at + LONGEST_QUOTED_NAME).findIndex(({ word }) => word === '"');
    const end = at + length + 2;
    return length > 0 ? [{ value: scan.text({ start: at, end }).slice(1, -1).trim(), end }] : [];
  };
}
