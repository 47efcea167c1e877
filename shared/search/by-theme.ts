import { LRUCache } from "lru-cache";
import { stemmer } from "stemmer";
import { plainWords, tellingWords } from "../wishes/theme-words.ts";
import { HEADS, type Head, type Venue } from "./heads.ts";

// Matches a traveler's words for an interest ("old pubs", "a pizza-making lesson") to what the data says a place is for.

export interface Match<V> {
  venues: V[];
  /** They answer only a part of the phrase. */
  near: boolean;
}

/** The stemmer would make each of these one with an unrelated word: "anime" with "animal". */
const UNSTEMMED = new Set(
  "anime animation organic community designer university natural fishing training musical".split(" "),
);
const IDLE = new Set(
  `every all each one two three four five few lot plenty first other serious outrageous blowout big amazing lovely cool fun cheap decent captive
  buy buying meet see seeing take taking do doing go going try trying at on to for with by from style`.split(/\s+/),
);
/** Whose house is a home, as a port house or a coffee house is not. */
const SOMEBODY = /['’]|^\p{Lu}\S+ house|composer|writer|artist|painter|poet/u;
/** Any food market has stalls to taste at, though the data says so of few. */
const MARKET_TASTING = /\b(food )?market tastings?|\btastings? (at|in) (an? |the )?(food )?market/i;
const FOODS = /pizza|pasta|paella|sushi|tapa|bak|pastr|croissant|gelato|curr|ramen|thai|dumpl/;

function rootOf(word: string): string {
  return UNSTEMMED.has(word) ? word : stemmer(word.replace(/(?<=\w{4})(is[mt]|ist?ic)$/, "")).replace(/ll$/, "l");
}

/** Every trip to a city asks about the same few hundred themes. */
const known = new LRUCache<string, string[]>({
  max: 20_000,
  memoMethod: (text) => tellingWords(text).flatMap((word) => (IDLE.has(word) ? [] : rootOf(word))),
});
const roots = (text: string): string[] => known.memo(text);
const HEAD_ROOTS = new Set([...HEADS.keys()].flatMap(roots));

interface Wording {
  /** Of each theme and lower-case alias. */
  themes: string[][];
  names: string[][];
  all: Set<string>;
}

const wordings = new WeakMap<Venue, Wording>();

function wordingOf(venue: Venue): Wording {
  const kept = wordings.get(venue);
  if (kept) return kept;
  const { name, aliases = [] } = venue;
  const themes = [...(venue.themes ?? []), ...aliases.filter((alias) => alias === alias.toLowerCase())].map(roots);
  const names = [name, ...aliases].map(roots);
  const wording = { themes, names, all: new Set([...themes, ...names].flat()) };
  wordings.set(venue, wording);
  return wording;
}

interface Phrase {
  words: string[];
  /** The words that are no heads. */
  subject: string[];
  heads: { head: Head; words: string[] }[];
}

function parse(text: string): Phrase {
  const plain = plainWords(text);
  // The first word of several tells what is meant, as in "house music" and "beach club".
  const isHead = (word: string, at: number): boolean =>
    HEADS.has(word) && plain.slice(at).every(isHeadOrIdle) && (word !== "house" || SOMEBODY.test(text));
  const isHeadOrIdle = (word: string): boolean => HEADS.has(word) || roots(word).length === 0;
  const heads = plain.filter(isHead).map((word) => ({ head: HEADS.get(word) as Head, words: roots(word) }));
  const words = roots(text);
  return { words, heads, subject: words.filter((word) => !heads.some((each) => each.words.includes(word))) };
}

const holds = (words: string[], wanted: string[]): boolean => wanted.every((word) => words.includes(word));
const isSame = (words: string[], wanted: string[]): boolean => holds(words, wanted) && holds(wanted, words);

/** A theme that is the phrase, perhaps with a head ("jazz club" for "jazz"), or a variety of a bare head ("port tasting"). */
function isAbout(theme: string[], { words, subject }: Phrase): boolean {
  const rest = theme.filter((word) => !words.includes(word));
  return (
    holds(theme, words) && (subject.length === 0 || rest.every((word) => HEAD_ROOTS.has(word) && theme[0] !== word))
  );
}

const meets = (venue: Venue, { head, words }: Phrase["heads"][number]): boolean =>
  head.is(venue) || (words.length > 0 && words.every((word) => wordingOf(venue).all.has(word)));

/** Those that are of the sorts that the phrase names; failing that, all of them if that is an answer at all. */
function narrowed<V extends Venue>(found: V[], { heads }: Phrase, near = false): Match<V> {
  return heads.reduce(
    (match, each) => {
      const venues = match.venues.filter((venue) => meets(venue, each));
      const { otherwise } = each.head;
      if (venues.length > 0) return { venues, near: match.near };
      return { venues: otherwise === "none" ? [] : match.venues, near: match.near || otherwise === "near" };
    },
    { venues: found, near },
  );
}

/** Shorter and shorter runs of the words, the later first, since English puts what qualifies before what is meant. */
const partsOf = (words: string[]): string[][] =>
  words
    .slice(1, 6)
    .flatMap((_, less) =>
      words.slice(0, less + 2).map((__, back) => words.slice(less + 1 - back, words.length - back)),
    );

function* readings<V extends Venue>(venues: V[], text: string, phrase: Phrase): Generator<Match<V>> {
  const { words, subject, heads } = phrase;
  const withTheme = (test: (theme: string[]) => boolean): V[] =>
    venues.filter((venue) => wordingOf(venue).themes.some(test));
  // A head that is a filler, as in "composers' houses", is not among the words, and only picks among those found.
  const unsaid = { ...phrase, heads: heads.filter((each) => each.words.length === 0) };
  const isTheme = withTheme((theme) => isSame(theme, words)).length > 0;
  const found = new Set(withTheme((theme) => (isTheme ? isAbout(theme, phrase) : holds(theme, words))));
  // "Concert at the Konzerthaus" need not have concerts among its themes.
  const billed = (venue: V): boolean =>
    found.size > 0 && venue.on_request === true && isSame(roots(venue.name.replace(/ (at|in) .*/, "")), words);
  const first = narrowed(
    venues.filter((venue) => found.has(venue) || billed(venue)),
    unsaid,
  );
  // The "game" of "video games" is no match to go to, as the data's own use of the words shows.
  const isTheirWord = ({ themes = [] }: V): boolean =>
    themes.some((theme) => isSame(plainWords(theme), plainWords(text)));
  yield { ...first, near: first.near && !first.venues.some(isTheirWord) };
  // A name is not to be pieced together from the words of other things.
  if (/\p{Lu}\S*$/u.test(text) && !/['’]s /.test(text)) return;
  const isOfItsSort = (venue: V): boolean => heads.every((each) => meets(venue, each));
  const onSubject = withTheme((theme) => subject.length > 0 && isAbout(theme, { ...phrase, words: subject }));
  const pieced = venues.filter((venue) => subject.length > 0 && holds([...wordingOf(venue).all], subject));
  for (const each of [onSubject, pieced]) yield { venues: each.filter(isOfItsSort), near: false };
  const isLesson = words.includes("class") || /making/i.test(text);
  if (isLesson && FOODS.test(subject.join(" ")))
    yield { venues: withTheme((theme) => isSame(theme, ["cook", "class"])), near: true };
  // A performance is no stand-in for a lesson.
  yield narrowed(
    onSubject.filter(({ category }) => !isLesson || !/theatre|nightlife|stadium/.test(category ?? "")),
    phrase,
  );
  for (const part of partsOf(subject))
    yield narrowed(
      withTheme((theme) => holds(theme, part) && theme.every((word) => words.includes(word))),
      phrase,
      true,
    );
  const described = (venue: V): boolean =>
    subject.length > 1 && holds([...wordingOf(venue).all, ...roots(venue.summary ?? "")], subject);
  yield narrowed(venues.filter(described), phrase, true);
  for (const { head } of heads) if (head.standsAlone) yield { venues: venues.filter(head.is), near: words.length > 1 };
}

function bestMatch<V extends Venue>(venues: V[], text: string, city: string): Match<V> {
  let nearest: Match<V> | undefined;
  // "Red Vienna" is a theme, but "ancient Rome" and "Roman ruins" are all of their kind there.
  const isTheCity = (word: string): boolean => city.length > 3 && word.startsWith(city.slice(0, -1));
  const anywhere = text
    .split(" ")
    .filter((word) => !isTheCity(word))
    .join(" ");
  const reworded = anywhere.replace(city, "").trim();
  for (const wording of new Set([text, reworded, reworded.replace(MARKET_TASTING, "food market")])) {
    const phrase = parse(wording);
    for (const match of phrase.words.length > 0 ? readings(venues, wording, phrase) : []) {
      if (match.venues.length > 0 && !match.near) return match;
      if (match.venues.length > 0) nearest ??= match;
    }
  }
  return nearest ?? { venues: [], near: false };
}

/** The places for a phrase: those that answer all of it, or else the first that answer a part. */
export function matchTheme<V extends Venue>(venues: V[], text: string, city = ""): Match<V> {
  const best = bestMatch(venues, text, city);
  const isInTown = ({ access }: V): boolean => !access?.day_trip;
  if (best.near || best.venues.length === 0 || best.venues.some(isInTown)) return best;
  // The very thing a day's journey away does not hide what is as good in town.
  const inTown = bestMatch(venues.filter(isInTown), text, city);
  return inTown.near ? best : { venues: [...best.venues, ...inTown.venues], near: false };
}

/** The places that answer all of a phrase. */
export function withTheme<V extends Venue>(venues: V[], text: string): V[] {
  const { venues: found, near } = matchTheme(venues, text);
  return near ? [] : found;
}

/** Whether a place exists for it, by its name, its first theme or several, and does not merely have some. */
export function isDevotedTo(venue: Venue, text: string): boolean {
  const { words, subject } = parse(text);
  const { names, themes } = wordingOf(venue);
  const hasIt = (own: string[]): boolean => holds(own, subject.length > 0 ? subject : words);
  return [...names, themes[0] ?? []].some(hasIt) || themes.filter(hasIt).length > 1;
}

/** Whether one of its themes has all the words of the phrase. */
export function hasTheme(venue: Venue, text: string): boolean {
  const words = roots(text);
  return words.length > 0 && wordingOf(venue).themes.some((theme) => holds(theme, words));
}
