import * as z from "zod";
import { isALesson } from "../../search/heads.ts";
import { FAMOUS_RENOWN } from "../../trip/place.ts";
import { INTERESTS } from "../../trip/vocabulary.ts";
import { listed } from "../../trip/wording.ts";
import { prefer } from "../dining.ts";
import { LESSER_KNOWN, preferLesserKnown, pursue, ZEAL } from "../emphasis.ts";
import { type Kind, type Listed, phrases } from "../kind.ts";
import { isAClub, isAnOuting, lowerNightsOut } from "../outings.ts";
import { Common, few, Name } from "../parts.ts";
import type { Terms } from "../terms.ts";

export const TasteWish = Common.extend({
  kind: z.literal("taste"),
  likes: few(Name).optional().describe("Interests such as art, history, food, nightlife; or their own word: 'skiing'"),
  above_all: z.boolean().optional().describe("These likes are what the trip is for"),
  cuisines: few(Name).optional(),
  lesser_known: z.boolean().optional().describe("Away from the famous sights"),
}).describe("What they enjoy");
export type TasteWish = z.infer<typeof TasteWish>;

/** The best place for each interest counts for this much more, so that the interest shows in the plan. */
const BEST_OF_AN_INTEREST = 3;
const BROAD = new Set<string>([...INTERESTS, "clubbing"]);
/** The usual sights answer these interests by themselves. Any other needs places of its own, at about this score. */
const SEEN_ANYWAY = /^(history|architecture|art|museums|religion|views|photography|romance|family)$/;
/** A longer outing would take the day from someone who only likes such things. */
const PASTIME_MINUTES = 180;
/** A broad interest reaches for lesser niches only where it has too few other places. */
const NOTED = { renown: 4, enough: 3 };
const LIKED_POINTS = 12;
const SPECIAL_DINNER = { level: 3, minutes: 105 };
/** Who likes one of these wants to do it once: a tasting, a concert, a boat, a bath. */
const TO_BE_DONE = /^(wine|music|boats|wellness)$/;

function lowerLike(name: string, wish: Listed<TasteWish>, terms: Terms): void {
  const { lookup, bars, weights } = terms;
  const places = lookup.sightsCalled({ name });
  const { devoted, near } = lookup.meaning({ name });
  const free = places.filter(({ id }) => !bars.some(({ sights, dates }) => !dates && sights?.has(id)));
  if (!BROAD.has(name.toLowerCase())) {
    const zeal = near ? ZEAL.pastime : wish.above_all ? ZEAL.aboveAll : ZEAL.passion;
    pursue({ wish: wish.id, places, devoted, zeal }, terms);
    if (near) terms.caveat(wish, `The data has only something near to "${name}": see that it is what you mean.`);
  } else {
    const own = free.filter((place) => (wish.above_all || !SEEN_ANYWAY.test(name)) && place.tags[0] === name);
    const done = own.filter(
      (place) => (TO_BE_DONE.test(name) || wish.above_all) && isAnOuting(place) && !isAClub(place) && !isALesson(place),
    );
    const brief = done.filter(
      (place) => wish.above_all || (!place.access && place.estimated_visit_duration_minutes <= PASTIME_MINUTES),
    );
    const inTown = own.filter((place) => !isAnOuting(place) && !place.access?.day_trip);
    const noted = inTown.filter(({ on_request, renown = 0 }) => !on_request || renown >= NOTED.renown);
    const seen = noted.length >= NOTED.enough ? noted : inTown;
    const zeal = wish.above_all ? { ...ZEAL.passion, time: 1 } : ZEAL.pastime;
    // "Football" is read as sport too, but asks for no other sport.
    const isImplied =
      wish.likes?.some((like) => !BROAD.has(like)) && wish.said?.toLowerCase().includes(name.slice(0, 4)) === false;
    for (const each of isImplied ? [] : [brief, seen]) pursue({ wish: wish.id, places: each, zeal }, terms);
    const best = free.find((place) => !place.access?.day_trip && !place.on_request);
    if (best) weights.set(best.id, Math.max(BEST_OF_AN_INTEREST, weights.get(best.id) ?? 1));
  }
  if (free.length === 0 || /^pubs?$|beer (hall|garden)/i.test(name)) lowerCuisine(name, wish, terms, Infinity);
}

/** A honeymoon or an anniversary has one fine dinner, unless one was asked for or money is counted. */
function lowerRomance(wish: Listed<TasteWish>, terms: Terms): void {
  const { seatings, money, ground, lookup, bars, dates } = terms;
  if (seatings.some(({ minutes }) => minutes) || money.limit !== null || ground.request.spending === "budget") return;
  const restaurants = [...lookup.restaurants.values()].filter(
    ({ id, price_level }) => (price_level ?? 2) >= SPECIAL_DINNER.level && !bars.some(({ tables }) => tables?.has(id)),
  );
  if (restaurants.length > 0 && dates.length > 1)
    seatings.unshift({ wish: wish.id, dates, slots: ["dinner"], restaurants, minutes: SPECIAL_DINNER.minutes });
}

function lowerCuisine(cuisine: string, wish: Listed<TasteWish>, terms: Terms, most = 3): void {
  const restaurants = terms.lookup
    .restaurantsCalled({ name: cuisine })
    .filter(({ id, price_level }) => (price_level ?? 2) <= 3 && !terms.bars.some(({ tables }) => tables?.has(id)));
  prefer(restaurants, LIKED_POINTS, terms);
  // Where many serve it, liking it is enough to be seated at one.
  if (restaurants.length > 0 && restaurants.length <= most)
    terms.seatings.unshift({ wish: wish.id, dates: terms.dates, slots: ["dinner", "lunch"], restaurants });
}

export const taste: Kind<TasteWish> = {
  words: ({ likes, cuisines, lesser_known }) =>
    phrases(
      likes?.length && `an interest in ${listed(likes)}`,
      cuisines?.length && `${listed(cuisines)} food`,
      lesser_known && "lesser-known places",
    ) || "Anything",

  view: ({ likes, cuisines }) => ({ interests: likes, cuisines }),

  names: ({ likes = [], cuisines = [], lesser_known }) =>
    [
      ...likes,
      ...cuisines,
      ...(lesser_known ? [LESSER_KNOWN] : []),
      ...(likes.includes("clubbing") ? ["nightlife"] : []),
    ].map((name) => ({ name })),

  stage: "meals",
  lower(wish, terms): void {
    const { likes = [], cuisines = [], lesser_known } = wish;
    if (lesser_known) {
      const famous = [...terms.lookup.sights.values()].filter(({ renown = 0 }) => renown >= FAMOUS_RENOWN);
      terms.bars.push({
        wish: wish.id,
        sights: new Set(famous.map(({ id }) => id)),
        ofFame: true,
        reason: "You asked for lesser-known places.",
      });
      terms.afterwards.push(() => preferLesserKnown(terms));
    }
    for (const name of likes) lowerLike(name, wish, terms);
    if (likes.includes("nightlife") || likes.includes("clubbing")) lowerNightsOut(terms, likes.includes("clubbing"));
    if (likes.includes("romance")) terms.afterwards.push(() => lowerRomance(wish, terms));
    for (const cuisine of cuisines) lowerCuisine(cuisine, wish, terms);
    terms.reopen(wish);
  },
};
