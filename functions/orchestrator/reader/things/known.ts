import { LRUCache } from "lru-cache";
import { foldName, isTypoOf } from "../../../../shared/gazetteer/names.ts";
import { findRegion } from "../../../../shared/gazetteer/regions.ts";
import { isFavourite, wellKnownCities } from "../../../../shared/gazetteer/well-known.ts";
import type { KnownName } from "../../../../shared/wishes/reading.ts";
import { either, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised, type Token, tokenise } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { currency } from "../lexicon/currencies.ts";
import { isCommon, isEnglish } from "../lexicon/english.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import { topic } from "../lexicon/tastes.ts";
import { experienceWord, kindOfPlace } from "../lexicon/things.ts";
import { knownAt } from "../places/known.ts";
import type { Thing } from "./thing.ts";

interface Entry extends KnownName {
  words: string[];
}
interface Hit extends Span {
  entry: Entry;
  whole: boolean;
}

/** "d'Orsay" is found by "Orsay", and "St Peter's" by "St Peter". */
const keyOf = ({ text, word }: Token): string =>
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
const ordinary = either<unknown>(topic, kindOfPlace, experienceWord, month, weekday, currency);
/** Words of landmarks that are a name by themselves. */
const FAMOUS =
  /^(sagrada|vatican|colosseum|pantheon|louvre|acropolis|alhambra|uffizi|prado|alcatraz|disneyland|catacombs)$/;
const beforeVenue = phrases(
  "at|at the|try|book|booked|is the|skip|not|no|drop|swap|replace|of|,|and|or|want|like|add|remove|keep|.|¶",
);
const beforeSight = phrases("see|visit|skip|add|drop|move|remove|swap|keep|do");
const RANK = { sight: 0, area: 0, terminal: 1, restaurant: 2, hotel: 3 };

function isPlaceElsewhere(text: string): boolean {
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
  if (generic || NOT_NAMES.has(scan.word(start))) return false;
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
  if (capitals) return !endsSentence(scan.tokens[start - 1]) || (sight && !isCommon(scan.word(start)));
  // "This forum" is not the Forum.
  return sight && scan.word(start) !== "met"
    ? afterArticle || [",", "and"].includes(scan.word(start - 1))
    : sight && afterArticle;
}

function hitsAt(scan: Scan, keys: string[], start: number, index: Map<string, [Entry, number][]>): Hit[] {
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
  if (!isCapitalised(scan.tokens[start]) || NOT_NAMES.has(scan.word(start))) return undefined;
  for (let end = Math.min(keys.length, start + LONGEST_SUBJECT); end > start; end--) {
    const span = { start, end };
    if (!themes.has(keys.slice(start, end).join(" ")) || !isCapitalised(scan.tokens[end - 1])) continue;
    const isName =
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
