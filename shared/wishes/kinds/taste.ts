import * as z from "zod";
import { openStarts } from "../../itinerary/windows.ts";
import { DAY_MINUTES, weekdayOf } from "../../trip/clock.ts";
import { FAMOUS_RENOWN, type Place } from "../../trip/place.ts";
import { INTERESTS } from "../../trip/vocabulary.ts";
import { listed } from "../../trip/wording.ts";
import { favour, isAnOuting, LESSER_KNOWN, preferLesserKnown } from "../emphasis.ts";
import { type Kind, type Listed, phrases } from "../kind.ts";
import { Common, few, Name } from "../parts.ts";
import type { DayTerms, Terms } from "../terms.ts";

export const TasteWish = Common.extend({
  kind: z.literal("taste"),
  likes: few(Name).optional().describe("Interests such as art, history, food, nightlife; or their own word: 'skiing'"),
  cuisines: few(Name).optional(),
  lesser_known: z.boolean().optional().describe("Away from the famous sights"),
}).describe("What they enjoy");
export type TasteWish = z.infer<typeof TasteWish>;

/** The best place for each interest counts for this much more, so that the interest shows in the plan. */
const BEST_OF_AN_INTEREST = 3;
const BROAD = new Set<string>([...INTERESTS, "clubbing"]);
/** The usual sights answer these interests by themselves. Any other needs places of its own, at about this score. */
const SEEN_ANYWAY = /^(history|architecture|art|museums|religion|views|photography|romance|family)$/;
const PASTIME_SCORE = 70;
const isMainlyFor = (interest: string, { tags }: Place): boolean => !SEEN_ANYWAY.test(interest) && tags[0] === interest;
const SPECIAL_DINNER = { level: 3, minutes: 105 };
const MOST_NIGHTS_OUT = 3;
/** A night spot that takes this long is a club, and no bar. */
const CLUB_MINUTES = 150;
const NIGHT_OUT = { from: 21.5 * 60, until: 23.5 * 60 };

const isWinter = ({ date, city }: DayTerms): boolean => city.location.latitude > 45 && /-(11|12|01|02|03)-/.test(date);

/** Gives the best places that stay open late a night each, the weekend's first. The last night is for packing. */
function lowerNightsOut(terms: Terms, inClubs: boolean): void {
  const { days, lookup, ground } = terms;
  if (ground.request.children > 0) return;
  const isWeekend = ({ date }: DayTerms): number => ["friday", "saturday"].indexOf(weekdayOf(date));
  const nights = days.filter((day, index) => day.end === undefined && (index < days.length - 1 || index === 0));
  const places = lookup.sightsCalled({ name: "nightlife" });
  const isClub = ({ on_request, estimated_visit_duration_minutes: minutes }: Place): number =>
    Number(on_request === true && minutes >= CLUB_MINUTES);
  for (const night of nights.toSorted((a, b) => isWeekend(b) - isWeekend(a)).slice(0, MOST_NIGHTS_OUT)) {
    const place = places
      .filter((each) => inClubs || !isClub(each))
      .toSorted((a, b) => isClub(b) - isClub(a))
      .find((each) => {
        const from = Math.max(NIGHT_OUT.from, NIGHT_OUT.until - each.estimated_visit_duration_minutes);
        return (
          each.category === "nightlife" &&
          !(each.setting === "outdoor" && isWinter(night)) &&
          !terms.sights.has(each.id) &&
          !terms.bars.some(({ sights }) => sights?.has(each.id)) &&
          terms.daysNear(each, [night]).length > 0 &&
          openStarts(each, night.date, each.estimated_visit_duration_minutes).some(
            ([first, last]) => last >= from && first <= DAY_MINUTES,
          )
        );
      });
    if (!place) continue;
    const from = Math.max(NIGHT_OUT.from, NIGHT_OUT.until - place.estimated_visit_duration_minutes);
    terms.sights.set(place.id, { wishes: [], starts: { [night.date]: [from, DAY_MINUTES] } });
  }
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
    const isFree = ({ id }: { id: string }): boolean =>
      !terms.bars.some(({ sights, dates }) => !dates && sights?.has(id));
    if (lesser_known) {
      const famous = [...terms.lookup.sights.values()].filter(({ renown = 0 }) => renown >= FAMOUS_RENOWN);
      terms.bars.push({
        wish: wish.id,
        sights: new Set(famous.map(({ id }) => id)),
        reason: "You asked for lesser-known places.",
      });
      terms.afterwards.push(() => preferLesserKnown(terms));
    }
    for (const name of likes) {
      const places = terms.lookup.sightsCalled({ name }).filter(isFree);
      const best = places.find((place) => !place.access?.day_trip && !place.on_request);
      if (!BROAD.has(name.toLowerCase())) favour(places, terms);
      else {
        const own = places.filter((place) => !isAnOuting(place) && !place.access?.day_trip && isMainlyFor(name, place));
        favour(own.slice(0, Math.ceil((terms.days.length * 2) / (likes.length + 1))), terms, PASTIME_SCORE);
        if (best) terms.weights.set(best.id, Math.max(BEST_OF_AN_INTEREST, terms.weights.get(best.id) ?? 1));
      }
      if (places.length === 0 || /^pubs?$|beer (hall|garden)/i.test(name)) lowerCuisine(name, wish, terms, Infinity);
    }
    if (likes.includes("nightlife") || likes.includes("clubbing")) lowerNightsOut(terms, likes.includes("clubbing"));
    if (likes.includes("romance")) terms.afterwards.push(() => lowerRomance(wish, terms));
    for (const cuisine of cuisines) lowerCuisine(cuisine, wish, terms);
    terms.reopen(wish);
  },
};
