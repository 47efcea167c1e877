import { openStarts } from "../itinerary/windows.ts";
import { isAMeal } from "../trip/meal-times.ts";
import { FAMOUS_RENOWN, type Place } from "../trip/place.ts";
import { isAnOuting, type Outing, repeatsAnOuting, sortOfOuting, startsInHours } from "./outings.ts";
import type { Terms } from "./terms.ts";

// How a wish shifts the weight of a whole trip, beyond the one sight that keeps it.

/** How much of a trip an interest gets. */
export interface Zeal {
  /** What its best place is worth, and the share of that which each next one keeps. */
  score: number;
  step: number;
  placesADay: number;
  /** A factor on the time at its chief place. */
  time: number;
}

export const ZEAL = {
  aboveAll: { score: 260, step: 0.88, placesADay: 3, time: 1.6 },
  passion: { score: 160, step: 0.84, placesADay: 2, time: 1.25 },
  picked: { score: 170, step: 0.92, placesADay: 4, time: 1 },
  pastime: { score: 75, step: 0.88, placesADay: 1, time: 1 },
} satisfies Record<string, Zeal>;

/** An interest and the places for it, the most apt first. */
export interface Pursuit {
  /** Absent for a model's picks, none of which is required. */
  wish?: string;
  places: Place[];
  /** The ids of those that exist for it. Absent: all do. */
  devoted?: string[];
  zeal: Zeal;
}

const LEAST_FACTOR = 1.3;
/** What a place keeps that has only some of the thing. */
const INCIDENTAL = 0.65;
const USUAL_MINUTES = 75;
const UNHURRIED_MINUTES = 45;
const DAY_TOUR_MINUTES = 400;
const LONGEST_MINUTES = 285;
const DAYS_FOR_A_DAY_TRIP = { best: 3, lesser: 5 };
const DAYS_OF_REGULAR_PLAY = 5;
/** What a day trip keeps of its worth, when the city has enough of what the traveler came for. */
const DISTRACTION = 0.5;
/** Of the limit, for all the travelers. */
const AFFORDABLE_SHARE = 0.25;
const TO_LINGER_IN = new Set("museum gallery garden zoo market neighbourhood temple church ruins other".split(" "));

const WELL_TRODDEN = 0.12;
const OFF_THE_TRAIL = 2;
/** The kind of place that stands in for the famous sights. */
export const LESSER_KNOWN = "lesser-known sights";

/** It takes a day of its own. */
export const isFar = ({ access, estimated_visit_duration_minutes: minutes }: Place): boolean =>
  access?.day_trip === true || minutes > DAY_TOUR_MINUTES;

function raise({ id, priority_score, estimated_visit_duration_minutes }: Place, score: number, terms: Terms): void {
  // As with any score, a long visit needs more to hold its own against several short ones.
  const length = (Math.min(estimated_visit_duration_minutes, 300) / USUAL_MINUTES) ** 0.4;
  terms.weights.set(id, Math.max(terms.weights.get(id) ?? 1, LEAST_FACTOR, (score * length) / priority_score));
}

/** More time, where the opening hours have it. */
export function linger(place: Place, times: number, terms: Terms): void {
  const usual = place.estimated_visit_duration_minutes;
  const minutes = Math.min(
    LONGEST_MINUTES,
    Math.max(UNHURRIED_MINUTES, times > 1 ? 15 * Math.round((usual * times) / 15) : usual),
  );
  const days = terms.daysNear(place);
  const openFor = (length: number): number => days.filter(({ date }) => openStarts(place, date, length + 60)[0]).length;
  const hasAnInside = TO_LINGER_IN.has(place.category) || (place.category === "landmark" && place.estimated_cost > 0);
  if (
    minutes > usual &&
    hasAnInside &&
    !isAnOuting(place) &&
    openFor(minutes) > 0 &&
    openFor(minutes) >= openFor(usual)
  )
    terms.lingering.set(place.id, Math.max(minutes, terms.lingering.get(place.id) ?? 0));
}

const daysOpen = ({ opening_hours }: Place): number => new Set(opening_hours.map((each) => each.day_of_week)).size;

function mostOf(sort: Outing, days: number, { zeal }: Pursuit): number {
  const isAll = zeal === ZEAL.aboveAll;
  if (sort === "tasting") return Math.min(4, isAll ? days + 1 : Math.ceil(days / 2) + 1);
  if (zeal === ZEAL.pastime) return 1;
  if (sort === "club") return Math.min(3, Math.max(1, Math.floor(days / 2)));
  return sort === "evening" ? Math.min(4, isAll ? Math.max(1, days - 1) : Math.ceil(days / 2)) : 1;
}

/** Makes sure of one outing in a city, since a day must be stretched for it, and offers a few more. */
function goOut(outings: Place[], days: number, isSure: boolean, pursuit: Pursuit, terms: Terms): void {
  const { money, ground, sights } = terms;
  const { children, travelers } = ground.request;
  const taken = outings.filter(({ id }) => sights.has(id));
  const isOnlyAnswer =
    pursuit.places.every(isFar) && terms.days.every((day) => day.modes.length + day.avoidModes.length === 0);
  const hasTour = outings.some((place) => sortOfOuting(place) === "stadium tour");
  // Who has asked for a flamenco show, and likes flamenco, has asked for one.
  const had = pursuit.zeal === ZEAL.aboveAll ? [] : taken.map(sortOfOuting).filter((sort) => sort !== "tasting");
  const repeats = new Set(outings.filter((each) => pursuit.zeal !== ZEAL.aboveAll && repeatsAnOuting(each, terms)));
  for (const place of outings
    .filter((each) => !had.some((sort) => sort === sortOfOuting(each)))
    .toSorted((a, b) => Number(isFar(a)) - Number(isFar(b)))) {
    const sort = sortOfOuting(place) ?? "tour";
    // A team that plays once or twice a week is as likely to be away.
    if (sort === "match" && hasTour && daysOpen(place) < DAYS_OF_REGULAR_PLAY) continue;
    const isForAdults = place.category === "nightlife" || place.traits?.some((trait) => /adults|drinking/.test(trait));
    const starts = startsInHours(place, terms);
    const isOneTooMany =
      taken.filter((each) => sortOfOuting(each) === sort && isFar(each) === isFar(place)).length >=
      mostOf(sort, days, pursuit);
    if (!starts || sights.has(place.id) || isOneTooMany || (children > 0 && isForAdults)) continue;
    const limit = Math.min(money.limit ?? Infinity, 3 * (money.only.tickets ?? Infinity));
    const isAffordable = pursuit.zeal === ZEAL.aboveAll || place.estimated_cost * travelers <= AFFORDABLE_SHARE * limit;
    const { wish } = pursuit;
    const isDue = taken.length === 0 || (pursuit.zeal === ZEAL.aboveAll && isAMeal(place));
    const isRequired = wish !== undefined && isSure && isDue && isAffordable && (!place.access || isOnlyAnswer);
    // Only what is sure to happen takes a meal's place, so any other class or food tour would be eaten on top of one.
    const isOneMealMore = isAMeal(place) && !place.access && (wish === undefined || isAffordable);
    if (!isRequired && (isOneMealMore || repeats.has(place))) continue;
    raise(place, pursuit.zeal.score * INCIDENTAL ** taken.length, terms);
    if (isRequired || sort === "club" || sort === "evening")
      sights.set(place.id, { wishes: isRequired ? [wish] : [], starts });
    if (sort === "match" && wish) terms.aside({ id: wish }, "The data has the usual days of play: check the fixtures.");
    taken.push(place);
  }
}

function pursueIn(city: string, pursuit: Pursuit, terms: Terms): void {
  const { zeal, devoted } = pursuit;
  const days = terms.days.filter((day) => day.city.id === city).length;
  const isDevoted = ({ id }: Place): boolean => devoted?.includes(id) ?? true;
  const there = pursuit.places.filter((place) => terms.lookup.cityOf(place) === city);
  const isWorthADay = (place: Place, rank: number): boolean =>
    isFar(place) &&
    isDevoted(place) &&
    days >= DAYS_FOR_A_DAY_TRIP[rank < 2 || zeal === ZEAL.aboveAll ? "best" : "lesser"];
  const far = zeal === ZEAL.pastime ? undefined : there.find(isWorthADay);
  const places = there.filter(
    (place) => !isFar(place) || place === far || (far?.access && place.access?.id === far.access.id),
  );

  const [outings, sights] = [places.filter(sortOfOuting), places.filter((place) => !sortOfOuting(place))];
  const isPastime = outings.length >= sights.length;
  const apt = outings.filter((place) => isPastime || isDevoted(place));
  const isSure = isPastime || zeal === ZEAL.aboveAll || apt.some((place) => sortOfOuting(place) !== "lesson");
  const hasOne = pursuit.places.some((place) => sortOfOuting(place) && terms.sights.get(place.id)?.wishes.length);
  goOut(apt, days, isSure && (!hasOne || zeal === ZEAL.aboveAll), pursuit, terms);

  // The famous ones would be seen anyway, and take no place from the others.
  const isSeenAnyway = (place: Place): boolean => (place.renown ?? 0) >= FAMOUS_RENOWN && !isFar(place);
  // Several interests share the trip, and leave room for the first sights.
  const rivals = zeal === ZEAL.aboveAll ? 1 : Math.max(1, terms.ground.request.interests.length);
  const most = Math.max(2, Math.ceil((days * zeal.placesADay) / Math.sqrt(rivals)));
  for (const group of [sights.filter(isSeenAnyway), sights.filter((place) => !isSeenAnyway(place)).slice(0, most)])
    group.forEach((place, rank) => {
      const isChief = isDevoted(place) || (rank === 0 && !sights.some(isDevoted));
      raise(place, zeal.score * zeal.step ** (rank * Math.sqrt(rivals)) * (isChief ? 1 : INCIDENTAL), terms);
      if (zeal.time > 1 && isDevoted(place)) linger(place, place === sights.find(isDevoted) ? zeal.time : 1, terms);
    });
  if (zeal.time > 1 && sights.length >= 2 * days)
    for (const place of terms.lookup.sights.values())
      if (isFar(place) && terms.lookup.cityOf(place) === city && !terms.weights.has(place.id) && !place.on_request)
        terms.suits.set(place.id, Math.min(DISTRACTION, terms.suits.get(place.id) ?? 1));
}

/** What the traveler came for: in each city its best places rank with the first sights, niches too. */
export function pursue(pursuit: Pursuit, terms: Terms): void {
  const { bars, lookup } = terms;
  // Who shuns the famous sights still wants those that exist for their passion, and sees them before the crowds.
  const spared = pursuit.zeal.time > 1 ? (pursuit.devoted ?? []) : [];
  for (const { ofFame, sights } of bars) for (const id of spared) if (ofFame && sights?.delete(id)) terms.early.add(id);
  const places = pursuit.places.filter(({ id }) => !bars.some(({ sights, dates }) => !dates && sights?.has(id)));
  for (const city of new Set(places.map((place) => lookup.cityOf(place) ?? "")))
    pursueIn(city, { ...pursuit, places }, terms);
}

/** The sights that a model picked for the trip's purpose are pursued like an interest's. */
export function pursuePicks(terms: Terms): void {
  const ids = Object.values(terms.ground.facts.cities).flatMap(({ picked = [] }) => picked);
  pursue({ places: ids.flatMap((id) => terms.lookup.sights.get(id) ?? []), zeal: ZEAL.picked }, terms);
}

/** What stands just below the famous sights is on every first visit too, and niches take its place. A famous one that is named is seen early. */
export function preferLesserKnown({ lookup, weights, sights }: Terms): void {
  for (const place of lookup.sights.values()) {
    const { id, renown = 0, within, access, tags } = place;
    const fame = Math.max(renown, lookup.sights.get(within ?? "")?.renown ?? 0);
    const wished = sights.get(id);
    if (wished) wished.early = fame >= FAMOUS_RENOWN;
    else if (!weights.has(id) && !isAnOuting(place) && !access?.day_trip && tags[0] !== "family")
      weights.set(id, fame >= FAMOUS_RENOWN - 1 ? WELL_TRODDEN : OFF_THE_TRAIL);
  }
}
