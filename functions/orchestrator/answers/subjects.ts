import { foldName, isTypoOf } from "../../../shared/gazetteer/names.ts";
import type { City } from "../../../shared/trip/city.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import type { LatLng } from "../../../shared/trip/geo.ts";
import type { Place, Restaurant } from "../../../shared/trip/place.ts";
import type { Lodging, Plan, PlanDay } from "../../../shared/trip/plan.ts";
import { CATEGORIES, INTERESTS, WEEKDAYS } from "../../../shared/trip/vocabulary.ts";

import { isCommon } from "../reader/lexicon/english.ts";

/** Something that a question can name. */
export interface Subject {
  name: string;
  names: string[];
  city: string;
  location: LatLng;
  /** Where the plan has it. */
  stop?: { day: PlanDay; event: PlanEvent };
  /** With a calendar for the trip's dates, if the tools know its hours. */
  sight?: Place;
  restaurant?: Restaurant;
  hotel?: Lodging;
}

const namesOf = ({ name, local_name, aliases = [] }: Place | Restaurant | Lodging): string[] =>
  [name, local_name ?? "", ...aliases].map((each) => foldName(each).replace(/^the /, "")).filter(Boolean);

function subjectAt(event: PlanEvent, day: PlanDay, sights: Place[]): Subject[] {
  const at = { city: day.city, stop: { day, event } };
  if (event.event_type === "pause" && event.wish_id) {
    return [{ ...at, name: event.description, names: [foldName(event.description)], location: event.location }];
  }
  const venue = event.event_type === "visit" ? event.place : event.event_type === "meal" && event.restaurant;
  if (!venue) return [];
  const kind =
    event.event_type === "visit"
      ? { sight: { ...event.place, calendar: sights.find(({ id }) => id === venue.id)?.calendar } }
      : { restaurant: venue as Restaurant };
  return [{ ...at, ...kind, name: venue.name, names: namesOf(venue), location: venue.location }];
}

const hotelSubject = (hotel: Lodging): Subject => ({
  name: hotel.name,
  names: hotel.synthetic ? [] : namesOf(hotel),
  city: hotel.city,
  location: hotel.location,
  hotel,
});

/** The plan's own first, and then the cities' other sights. */
export function subjectsOf(plan: Pick<Plan, "days" | "lodging">, sightsByCity: Map<string, Place[]>): Subject[] {
  const sights = [...sightsByCity.values()].flat();
  const planned = plan.days.flatMap((day) => day.events.flatMap((event) => subjectAt(event, day, sights)));
  const others = [...sightsByCity].flatMap(([city, places]) =>
    places
      .filter(({ id }) => !planned.some(({ sight }) => sight?.id === id))
      .map((sight) => ({ name: sight.name, names: namesOf(sight), city, location: sight.location, sight })),
  );
  return [...planned, ...plan.lodging.map(hotelSubject), ...others];
}

/** Words that are in names, and that a question uses in their plain sense. */
const PLAIN = new Set([
  ...CATEGORIES.flatMap((each) => [each, `${each}s`]),
  ...INTERESTS,
  ...WEEKDAYS,
  ...`hotel restaurant restaurants option options cafe train station airport tower bridge street city town centre center central house national royal
  great grand little best good walk walking tour cruise boat river water night morning evening free open first last time
  times line high long there here what where when with from about does take cost ticket tickets card cash money local
  dinner lunch breakfast coffee pizza sushi public modern cathedral basilica quarter district island place plaza piazza
  table book rain safe much more most stay room house view shop bank post golden main metro tram ferry taxi kids children`.split(
    /\s+/,
  ),
]);

const SHORT_NAME =
  /^(tower|palace|castle|museum|gallery|cathedral|basilica|church|temple|shrine|park|gardens?|market|beach|zoo|aquarium|bridge|cruise|eye|abbey|fort|mosque|monastery|fountain|chapel)$/;

/** What a question names, and its folded text with "@" for each: by a whole name, or else by a word that is telling alone. */
export function findSubjects(asked: string, all: Subject[], cities: City[]): { text: string; subjects: Subject[] } {
  const ofCities = cities.flatMap(({ name, aliases, country }) => [name, country, ...aliases].map(foldName));
  const words = foldName(asked).split(" ");
  // "Come" is no name, though the French call Como so.
  const isOrdinary = (word: string): boolean =>
    PLAIN.has(word) ||
    (isCommon(word) &&
      !new RegExp(`\\b(the ${word}|${word.replace(/^./, (letter) => letter.toUpperCase())})`).test(asked.slice(1)));
  const found = new Map<number, Subject>();
  const claim = (subject: Subject, at: number, length: number): void => {
    if (![...found.values()].some(({ name }) => name === subject.name)) found.set(at, subject);
    words.fill("", at, at + length)[at] = "@";
  };
  const names = all.flatMap((subject) => subject.names.map((name) => ({ subject, parts: name.split(" ") })));
  for (const { subject, parts } of names.toSorted((a, b) => b.parts.length - a.parts.length)) {
    if (ofCities.includes(parts.join(" ")) || (parts.length === 1 && isOrdinary(parts.join()))) continue;
    const at = words.findIndex((_, from) => parts.every((part, offset) => words[from + offset] === part));
    if (at >= 0) claim(subject, at, parts.length);
  }
  for (const [at, word] of words.entries()) {
    if (word.length < 4 || isOrdinary(word) || ofCities.some((name) => name.split(" ").includes(word))) continue;
    // A short word is often a slip away from some name, so the next word must bear it out.
    const isTypo = (part: string, index: number, parts: string[]): boolean =>
      (word.length > 6 || (index + 1 < parts.length && parts[index + 1] === words[at + 1])) && isTypoOf(word, part);
    const named = names.find(({ parts }) => parts.includes(word)) ?? names.find(({ parts }) => parts.some(isTypo));
    if (!named) continue;
    let length = 1;
    while (named.parts.includes(words[at + length] ?? "") && (words[at + length] ?? "").length > 3) length++;
    claim(named.subject, at, length);
  }
  // "The tower" is the plan's best-known tower.
  for (const [at, word] of words.entries()) {
    if (words[at - 1] !== "the" || !SHORT_NAME.test(word) || /^(pass|card)/.test(words[at + 1] ?? "")) continue;
    const [best] = all
      .filter(
        ({ stop, sight, names }) =>
          stop && sight && (sight.category === word || names.some((name) => name.split(" ").includes(word))),
      )
      .sort((a, b) => (b.sight?.renown ?? 0) - (a.sight?.renown ?? 0));
    if (best) claim(best, at, 1);
  }
  return {
    text: words.filter(Boolean).join(" "),
    subjects: [...found].sort(([a], [b]) => a - b).map(([, each]) => each),
  };
}

const CALENDAR_WORD =
  /^(i|day|(mon|tues|wednes|thurs|fri|satur|sun)days?|jan\w*|feb\w*|march|april|may|june|july|aug\w*|sept\w*|oct\w*|nov\w*|dec\w*|airport|hotel|metro|english)$/;

/** The first capitalised name that `findSubjects` left in the text, and that is no city of the trip. */
export function strangerIn(asked: string, text: string, cities: City[]): string | undefined {
  const known = cities.flatMap(({ name, aliases, country, currency, airports, terminals }) =>
    [
      name,
      country,
      currency,
      ...terminals.map((each) => each.name),
      ...aliases,
      ...airports.flatMap((each) => [each.name, each.code]),
    ].flatMap((each) => foldName(each).split(" ")),
  );
  const isStrange = (word: string): boolean =>
    text.split(" ").includes(word) && word.length > 1 && !known.includes(word) && !CALENDAR_WORD.test(word);
  const runs =
    asked === asked.toUpperCase() ? [] : asked.match(/(?<=[\p{L}\d,] )\p{Lu}[\p{L}-]+(?: \p{Lu}[\p{L}-]+)*/gu);
  return runs?.find((run) => foldName(run).split(" ").some(isStrange));
}
