import { foldName } from "../../../../shared/gazetteer/names.ts";
import { namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { KnownName } from "../../../../shared/wishes/reading.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { isCommon, isEnglish } from "../lexicon/english.ts";
import { appointment, eating, mealWord } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS } from "../lexicon/ordinary-words.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import { cuisine, dish } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { latestWishes, planDays, stopOf, stopsOn, wasAsked } from "./planned.ts";
import { pointAt } from "./positions.ts";
import { wet } from "./weather.ts";

// A follow-up is typed in haste, about a city that is known: "empire st", "katz's", "manly".

const wordsOf = (name: string): string[] =>
  foldName(name.replace(/['’]/g, "")).replace(/^the /, "").replace(" n ", " and ").split(" ");
const announces = pattern`(add|do|see|visit|for|with|and|try|drop|skip|move) [the]`;

/** A part of a name that several places have, or one that is cut short, means the stop that was asked for. */
function completeNames(message: Message, names: KnownName[]): void {
  const known = new Set(names.map(({ name }) => foldName(name)));
  const asked = stopsOn(message).filter((stop) => wasAsked(message, stop));
  for (const thing of message.things) {
    // "Gondolas" is the ride that was asked for.
    const isPlural = /^(sight|experience)$/.test(thing.sort) && /^\p{Ll}+s$/u.test(thing.name);
    if (!isPlural && (!/^(sight|name)$/.test(thing.sort) || known.has(foldName(thing.name)))) continue;
    const typed = wordsOf(isPlural ? thing.name.slice(0, -1) : thing.name);
    const [meant, another] = asked.filter(({ place }) =>
      typed.every((word, at) => wordsOf(place.name).some((own) => own === word || (at > 0 && own.startsWith(word)))),
    );
    if (meant && !another) Object.assign(thing, { name: meant.place.name, sort: "sight" });
  }
}

/** How many of the tokens from `start` open this name, if they are enough to tell it by. */
function opening({ scan }: Message, start: number, { name, kind }: KnownName): number {
  const words = wordsOf(name);
  let length = 0;
  while (length < words.length && scan.isFree(start + length) && scan.word(start + length) === words[length]) length++;
  const typed = words.slice(0, length);
  const own = typed.filter(
    (word) => word.length > 3 && !FUNCTION_WORDS.has(word) && !PLANNING_WORDS.has(word) && !LANDMARK_WORDS.has(word),
  );
  const isFood = [cuisine, dish].some((food) => (scan.after(start, food)?.end ?? 0) >= start + length);
  if (length === 0 || isFood) return 0;
  const isTelling =
    kind === "restaurant"
      ? length > 2 ||
        own.length > 1 ||
        (length > 1 && length === words.length && !typed.every(isCommon)) ||
        own.some((word) => !isEnglish(word))
      : own.length === length &&
        words.length === length + 1 &&
        LANDMARK_WORDS.has(words[length] ?? "") &&
        !own.every(isCommon) &&
        scan.before(start, announces) !== undefined;
  return isTelling ? length : 0;
}

function findOpenings(message: Message, names: KnownName[]): void {
  const { scan } = message;
  const cities = planDays(message).flatMap(({ city }) => wordsOf(city));
  const byFirstWord = new Map<string, KnownName[]>();
  for (const known of names.filter(({ kind }) => kind === "restaurant" || kind === "sight")) {
    const [first = ""] = wordsOf(known.name);
    byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), known]);
  }
  for (const [start, { word }] of scan.tokens.entries()) {
    const hits = (cities.includes(word) ? [] : (byFirstWord.get(word) ?? []))
      .map((known) => ({ ...known, end: start + opening(message, start, known) }))
      .filter(({ end }) => end > start);
    const [meant] = hits;
    if (!meant || hits.some(({ name, of = name }) => of !== (meant.of ?? meant.name))) continue;
    const sort = meant.kind === "restaurant" ? "restaurant" : "sight";
    scan.claim({ start, end: meant.end });
    message.things.push({ start, end: meant.end, name: meant.of ?? meant.name, sort });
  }
  message.things.sort((a, b) => a.start - b.start);
}

/** Beside talk of the hotel, a name that a hotel shares with a sight is the hotel's. */
function preferHotels(message: Message, names: KnownName[]): void {
  const { scan, earlier } = message;
  const announced = pattern`(hotel|accommodation|upgrade us|upgrade me) (to|should be|will be|is now) [the]`;
  for (const thing of message.things)
    if (/name|town/.test(thing.sort) && scan.before(thing.start, announced)) thing.sort = "hotel";
  const wasOfHotel =
    latestWishes(message).at(-1)?.kind === "stay" ||
    earlier?.plan.lodging.some(({ name }) => earlier.plan.answer?.includes(name));
  const isOfHotel = wasOfHotel
    ? !scan.has(either<unknown>(mealWord, eating, phrases("see|visit|add|drink|drinks|cake|coffee|tea")))
    : scan.has(pattern`(change|switch|swap|update|for|as) (the|our) (hotel|accommodation)`);
  if (!isOfHotel || message.clauses.some(({ moments }) => moments.length > 0)) return;
  for (const thing of message.things.filter((each) => /sight|restaurant/.test(each.sort) && !stopOf(message, each))) {
    const typed = message.scan.text(thing);
    const hotel = names.find(({ kind, name }) => kind === "hotel" && namesAgree(name, typed));
    const isSight = names.some(({ kind, name }) => kind === "sight" && foldName(name) === foldName(typed));
    if (hotel && !isSight && !names.some(({ kind, name }) => kind === "area" && foldName(name) === foldName(typed)))
      Object.assign(thing, { name: hotel.name, sort: "hotel" });
  }
}

const ofAPerson = pattern`{really|also|now|just|still} (has|wants|says|said|thinks|reckons|likes|loves|hates|needs|found|insists|keeps|will never|is asking|would|wouldn't|won't|doesn't|prefers|fancies|gets|and i)`;

/** "Sam has seen the forecast" names no place. */
function forgetPeople(message: Message): void {
  const { scan } = message;
  message.things = message.things.filter(
    ({ sort, start, end }) =>
      sort !== "name" ||
      end - start > 1 ||
      scan.word(start - 1) === "the" ||
      !(scan.after(end, ofAPerson) ?? scan.after(start, wet)) ||
      scan.after(end, phrases("has to|needs to")) !== undefined,
  );
}

/** "The moss temple, Saiho-ji" is one place, and "the audience" is the sight whose name ends so. */
function nameOnce(message: Message, names: KnownName[]): void {
  const placeOf = ({ name }: Thing): string => names.find((known) => known.name === name)?.of ?? name;
  for (const [at, thing] of message.things.entries()) {
    const first = message.things.slice(0, at).find((other) => placeOf(other) === placeOf(thing));
    if (first && thing.sort === "sight") thing.name = first.name;
  }
  const { scan } = message;
  for (const { start, end } of scan.find(appointment, ({ start }) => scan.word(start - 1) === "the")) {
    const ending = names.filter(({ name, kind }) => kind === "sight" && wordsOf(name).at(-1) === scan.word(start));
    const [meant, another] = new Set(ending.map(({ name, of = name }) => of));
    const isHeld = message.earlier?.wishes.some(({ kind }) => kind === "commitment");
    if (meant && !another && !isHeld && end === start + 1) pointAt(message, { start, end }, meant);
  }
}

export function resolveHastyNames(message: Message, names: KnownName[]): void {
  findOpenings(message, names);
  completeNames(message, names);
  nameOnce(message, names);
  preferHotels(message, names);
  forgetPeople(message);
}
