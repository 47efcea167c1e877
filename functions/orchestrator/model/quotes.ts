import { distance } from "fastest-levenshtein";
import { foldName } from "../../../shared/gazetteer/names.ts";

/** Offsets in a message: from, and until. */
export type Stretch = [number, number];

/** Where the message has these words, whatever their letter case, spacing and punctuation. */
export function locate(message: string, quote: string): Stretch | undefined {
  const exact = quote.trim() ? message.indexOf(quote.trim()) : -1;
  if (exact >= 0) return [exact, exact + quote.trim().length];
  const words = quote.match(/[\p{L}\p{M}\p{N}\p{Sc}]+/gu) ?? [];
  const found = new RegExp(words.join("[^\\p{L}\\p{N}]*").replaceAll("$", "\\$"), "iu").exec(message);
  return found?.[0] ? [found.index, found.index + found[0].length] : undefined;
}

export const overlap = (a: Stretch, b: Stretch): boolean => a[0] < b[1] && b[0] < a[1];

/** Whether the others hold a third of it between them. A quote is often shorter than the clause that it is from. */
export function covered([from, until]: Stretch, others: Stretch[]): boolean {
  const shared = others.reduce(
    (sum, [start, end]) => sum + Math.max(0, Math.min(end, until) - Math.max(start, from)),
    0,
  );
  return shared * 3 >= until - from;
}

/** Whether a text has these words. The last may be inflected: "naps" has "nap". */
export function holds(text: string, words: string): boolean {
  const folded = foldName(words);
  // Chinese, Japanese and Thai put no spaces between words.
  const spaced = /^[a-z\d]/.test(folded);
  const ending = /[a-z]{3}$/.test(folded) ? "[a-z]{0,2}" : "";
  return (
    folded !== "" && new RegExp(spaced ? `(?<![a-z\\d])${folded}${ending}(?![a-z\\d])` : folded).test(foldName(text))
  );
}

export const wordsOf = (text: string): string[] => foldName(text).split(" ").filter(Boolean);

/** The same word but for a slip or another language's spelling: "Lissabon" and "Lisbon", "Kolosseum" and "Colosseum". */
function alike(a: string, b: string): boolean {
  const longer = Math.max(a.length, b.length);
  return a === b || (Math.min(a.length, b.length) >= 4 && distance(a, b) <= longer * (a[0] === b[0] ? 0.43 : 0.25));
}

/** Whether each word of a name is in the text, in any order and loosely spelt. */
export function spells(text: string, name: string): boolean {
  const written = wordsOf(text);
  const words = wordsOf(name).filter((word) => !/^(the|an?|of|and|my|our)$/.test(word));
  return holds(text, name) || (words.length > 0 && words.every((word) => written.some((each) => alike(word, each))));
}

export const inAnotherScript = (text: string): boolean => /(?!\p{Script=Latin})\p{L}/u.test(text);
