import { LRUCache } from "lru-cache";
import type { KnownName } from "../../../../shared/wishes/reading.ts";
import { either, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised, tokenise } from "../grammar/tokens.ts";
import { isCommon, isEnglish } from "../lexicon/english.ts";
import { LANDMARK_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { theme } from "../lexicon/things.ts";
import { knownAt } from "../places/known.ts";
import { type Entry, hitsAt, isPlaceElsewhere, keyOf, ordinary, RANK } from "./name-hits.ts";
import type { Thing } from "./thing.ts";

const beforeSight = phrases("see|visit|skip|add|drop|move|remove|swap|keep|do");
const LODGING_WORD = phrases(
  "hotel|hostel|inn|resort|suites|hilton|marriott|hyatt|sheraton|novotel|ibis|westin|radisson",
);

/** "Trevi fountain" and "Torre de Belém" are one name, though the data may know only a part of it. */
function widened(scan: Scan, { start, end }: Span): Span {
  const belongs = (at: number): boolean =>
    scan.isFree(at) &&
    (LANDMARK_WORDS.has(scan.word(at)) || scan.after(at, LODGING_WORD) !== undefined) &&
    isCapitalised(scan.tokens[at]);
  const named = (at: number): boolean =>
    scan.isFree(at) &&
    isCapitalised(scan.tokens[at]) &&
    !isEnglish(scan.word(at)) &&
    !isPlaceElsewhere(scan.word(at)) &&
    !scan.after(at, ordinary);
  let [first, last] = [start, end];
  while (
    belongs(first - 1) ||
    (NAME_JOINTS.has(scan.word(first - 1)) &&
      scan.word(first - 1) !== "the" &&
      (belongs(first - 2) || named(first - 2)))
  )
    first -= belongs(first - 1) ? 1 : 2;
  // "The Sacred Canyon of Trastevere".
  if (
    first < start - 1 &&
    scan.word(first - 2) === "the" &&
    scan.isFree(first - 1) &&
    isCapitalised(scan.tokens[first - 1])
  )
    first--;
  while (
    belongs(last) ||
    (last === end &&
      scan.isFree(last) &&
      LANDMARK_WORDS.has(scan.word(last)) &&
      isEnglish(scan.word(last)) &&
      !scan.after(last, LODGING_WORD))
  )
    last++;
  return { start: first, end: last };
}

/** A city's several hundred names are the same from one message to the next. */
const wordsOfName = new LRUCache<string, string[]>({
  max: 5_000,
  memoMethod: (name) => tokenise(name.replace(/^the /i, "").replace(/\s*\(.*/, "")).map(keyOf),
});

const LONGEST_SUBJECT = 4;

/** Someone whose places are several, or are called otherwise: "Beethoven", "Domènech i Montaner". */
function subjectAt(scan: Scan, keys: string[], start: number, themes: Set<string>): Span | undefined {
  if (!isCapitalised(scan.tokens[start])) return undefined;
  for (let end = Math.min(keys.length, start + LONGEST_SUBJECT); end > start; end--) {
    const span = { start, end };
    if (!themes.has(keys.slice(start, end).join(" ")) || !isCapitalised(scan.tokens[end - 1])) continue;
    // "Roman Holiday", "The Shadow of the Wind".
    const isTitle =
      end > start + 1 &&
      !endsSentence(scan.tokens[start - 1]) &&
      scan.text(span) !== scan.text(span).toUpperCase() &&
      (scan.after(start, either<unknown>(theme, ordinary))?.end ?? 0) < end &&
      !scan.has(LODGING_WORD, span) &&
      !knownAt(scan, start) &&
      !knownAt(scan, end - 1);
    if (isTitle) return span;
    const isName =
      !NOT_NAMES.has(scan.word(start)) &&
      scan.words(span).some((word) => !isEnglish(word)) &&
      !scan.has(ordinary, span) &&
      !isPlaceElsewhere(scan.text(span)) &&
      (end > start + 1 || !isCapitalised(scan.tokens[end]));
    return isName ? span : undefined;
  }
  return undefined;
}

/** Finds and claims the names of the trip's own places, whole or in part, in any letter case and with small slips. */
export function takeKnownThings(scan: Scan, names: KnownName[]): Thing[] {
  const index = new Map<string, [Entry, number][]>();
  for (const name of names) {
    const words = wordsOfName.memo(name.name);
    const entry = { ...name, words };
    for (const [at, word] of words.entries()) index.set(word, [...(index.get(word) ?? []), [entry, at]]);
    // "Kinkakuji".
    if (name.kind === "sight" && words.length === 2 && /^\p{L}+-\p{L}+$/u.test(name.name))
      index.set(words.join(""), [[{ ...name, words: [words.join("")] }, 0]]);
    // "The school of gladiators".
    const [own = "", head = "", more] = words;
    if (name.kind === "sight" && !more && /^(school|museum|tower|market)$/.test(head) && !isCommon(own))
      index.set(head, [...(index.get(head) ?? []), [{ ...name, words: [head, "of", own] }, 0]]);
  }
  const themes = new Set(names.flatMap((name) => name.themes ?? []).map((theme) => wordsOfName.memo(theme).join(" ")));
  const keys = scan.tokens.map(keyOf);
  const usesCapitals = scan.tokens.some(
    (token, at) => isCapitalised(token) && token.word.length > 3 && !endsSentence(scan.tokens[at - 1]),
  );
  // "A drag show" is any, though one has those words in its name.
  const isCommonNoun = ({ start, end }: Span): boolean =>
    !/\p{Lu}/u.test(scan.text({ start, end })) &&
    (/^(two|three|some|several)$/.test(scan.word(start - 1)) ||
      (themes.has(keys.slice(start, end).join(" "))
        ? scan.word(start - 1) !== "the" || end === start + 1
        : usesCapitals && end === start + 1 && scan.word(start - 1) !== "the" && !scan.before(start, beforeSight)));
  const things: Thing[] = [];
  for (let start = 0; start < keys.length && index.size > 0; start++) {
    const hits = hitsAt(scan, keys, start, index).sort(
      (a, b) => b.end - a.end || Number(b.whole) - Number(a.whole) || RANK[a.entry.kind] - RANK[b.entry.kind],
    );
    // Nor is "Puerto" of "Puerto Rico".
    const best = hits.find((hit) => hit.whole || (hit.end >= (knownAt(scan, start)?.end ?? 0) && !isCommonNoun(hit)));
    const subject = subjectAt(scan, keys, start, themes);
    if (subject && (!best || subject.end > best.end || (subject.end === best.end && !best.whole))) {
      things.push({ ...subject, name: scan.text(subject).replace(/['’]s$/, ""), sort: "sight", subject: true });
      scan.claim(subject);
      start = subject.end - 1;
      continue;
    }
    if (!best) {
      // Nor is "Francisco" a part of a museum's name.
      if (scan.word(start) !== "the") start = (knownAt(scan, start)?.end ?? start + 1) - 1;
      continue;
    }
    const span =
      best.whole &&
      best.end - best.start > 1 &&
      !scan.before(start, LODGING_WORD) &&
      !scan.after(best.end, LODGING_WORD)
        ? best
        : widened(scan, best);
    const lodging =
      best.entry.kind !== "hotel" &&
      scan.all(LODGING_WORD, ({ start }) => start < best.start || start >= best.end, span).length > 0;
    const rivals = hits.filter(({ end, entry }) => end === best.end && RANK[entry.kind] === RANK[best.entry.kind]);
    const sure = best.whole || new Set(rivals.map(({ entry }) => entry.of ?? entry.name)).size === 1;
    const asTyped =
      lodging ||
      !sure ||
      (!best.whole && best.entry.kind !== "sight") ||
      (span.end - span.start > best.end - best.start &&
        (span.start < best.start || isCapitalised(scan.tokens[span.end - 1])));
    const sort = lodging ? "hotel" : best.entry.kind === "area" ? "sight" : best.entry.kind;
    const airport = (sort === "terminal" && /airport/i.test(best.entry.of ?? best.entry.name)) || undefined;
    // An alias in lower case says what kind of thing it is: "anime", "sea lions".
    const isKind = (sort === "sight" && !asTyped && best.entry.name === best.entry.name.toLowerCase()) || undefined;
    const area = hits.some(({ end, whole, entry }) => whole && end === best.end && entry.kind === "area") || undefined;
    things.push({
      start: span.start,
      end: span.end,
      name: asTyped ? scan.text(span) : best.entry.name,
      sort,
      airport,
      area,
      subject: isKind,
    });
    scan.claim(span);
    start = span.end - 1;
  }
  return things;
}
