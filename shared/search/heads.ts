import { foldName } from "../gazetteer/names.ts";
import type { Place } from "../trip/place.ts";

// The words with which a phrase says what sort of place it wants: the "class" of "pottery class". The data seldom has
// the very word, so each has a test.

export type Venue = Pick<Place, "name" | "aliases" | "themes"> &
  Partial<Pick<Place, "category" | "tags" | "on_request" | "summary" | "access">>;

export interface Head {
  is(venue: Venue): boolean;
  /** With no such place, another on the subject is: as good, the nearest thing, or no answer. */
  otherwise: "as_good" | "near" | "none";
  /** Any such place is near to the wish, whatever else the phrase says. */
  standsAlone?: boolean;
}

type Test = Head["is"];

const ofCategory =
  (...categories: string[]): Test =>
  ({ category = "" }) =>
    categories.includes(category);
const called =
  (pattern: RegExp): Test =>
  ({ name, aliases = [] }) =>
    pattern.test(foldName([name, ...aliases].join(" ")));
const themed =
  (pattern: RegExp): Test =>
  ({ themes = [] }) =>
    themes.some((theme) => pattern.test(theme));
const either =
  (...tests: Test[]): Test =>
  (venue) =>
    tests.some((test) => test(venue));

export const isALesson: Test = ({ on_request, name }) =>
  on_request === true &&
  /workshop\b|\bclass\b|lesson|(cooking|surf|seafood|gladiator) school|painting at|dyeing/i.test(name);
const isGuided = called(/\b(tour|walk|trip|crawl|ride)\b/);
const isStaged: Test = (venue) =>
  (ofCategory("theatre", "nightlife")(venue) || called(/\b(show|concert|performance|recital)\b/)(venue)) &&
  !called(/\b(tour|museum)\b/)(venue);
const isBar: Test = (venue) => ofCategory("nightlife")(venue) && !called(/\b(fado|flamenco|show)\b/)(venue);
const isPlayed: Test = (venue) => ofCategory("stadium")(venue) && !called(/\b(tour|museum)\b/)(venue);
const isShop: Test = (venue) =>
  ofCategory("market")(venue) ||
  (venue.tags?.includes("shopping") === true && !ofCategory("museum")(venue) && !isALesson(venue));
const isAfloat: Test = (venue) =>
  !ofCategory("museum")(venue) && called(/cruise|boat|gondola|ferry|\bsail|catamaran|yacht/)(venue);
const isHome = either(
  called(/\b(house|home|birthplace|apartment|maison|casa|villa)\b|haus\b|huis\b/),
  themed(/house museum/),
  ofCategory("museum"),
);

const SORTS: [words: string, head: Head][] = [
  ["class lesson workshop course", { is: isALesson, otherwise: "near" }],
  ["shop store shopping boutique dealer", { is: isShop, otherwise: "near" }],
  ["market bazaar", { is: ofCategory("market"), otherwise: "near" }],
  ["museum gallery exhibition collection", { is: ofCategory("museum", "gallery"), otherwise: "near" }],
  ["bar drink", { is: isBar, otherwise: "none", standsAlone: true }],
  ["pub", { is: isBar, otherwise: "none" }],
  ["club nightclub party", { is: ofCategory("nightlife"), otherwise: "none" }],
  ["show concert performance gig recital venue", { is: isStaged, otherwise: "near" }],
  ["game match fight tournament", { is: isPlayed, otherwise: "near" }],
  ["boat cruise sail", { is: isAfloat, otherwise: "none", standsAlone: true }],
  ["garden", { is: either(ofCategory("garden", "park"), themed(/garden/)), otherwise: "near" }],
  ["beach", { is: ofCategory("beach"), otherwise: "none", standsAlone: true }],
  ["church basilica cathedral chapel", { is: ofCategory("church"), otherwise: "none" }],
  ["temple shrine", { is: ofCategory("temple"), otherwise: "none" }],
  ["grave tomb", { is: either(ofCategory("cemetery"), themed(/grave|tomb/)), otherwise: "near" }],
  ["house home apartment birthplace", { is: isHome, otherwise: "near" }],
  ["ruin", { is: ofCategory("ruins"), otherwise: "near", standsAlone: true }],
  ["palace castle", { is: ofCategory("palace", "castle"), otherwise: "near", standsAlone: true }],
  ["cemetery graveyard", { is: ofCategory("cemetery"), otherwise: "near", standsAlone: true }],
  ["hike trail", { is: ofCategory("hike"), otherwise: "near" }],
  ["food restaurant", { is: ({ tags = [] }) => tags.includes("food"), otherwise: "as_good" }],
  ["tasting", { is: either(called(/tasting/), themed(/tasting/)), otherwise: "as_good" }],
  ["tour walk trip ride crawl", { is: isGuided, otherwise: "as_good" }],
  ["history culture heritage pilgrimage story view photo watching watch", { is: () => true, otherwise: "as_good" }],
];

export const HEADS = new Map(SORTS.flatMap(([words, head]) => words.split(" ").map((word) => [word, head] as const)));
