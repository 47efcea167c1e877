import { ANY_TIME, openStarts } from "../itinerary/windows.ts";
import { isALesson } from "../search/heads.ts";
import { DAY_MINUTES, weekdayOf } from "../trip/clock.ts";
import { distanceKm } from "../trip/geo.ts";
import type { Place, Span } from "../trip/place.ts";
import type { DayTerms, Terms } from "./terms.ts";

// Shows, classes, tours and nights out: what is booked and done, rather than seen.

export type Outing = "lesson" | "club" | "evening" | "match" | "stadium tour" | "tasting" | "tour";

const CLUB_HOURS: Span = [23.5 * 60, 25 * 60];
const LAST_RESORT_CLUB_HOURS: Span = [22.5 * 60, 25 * 60];
/** A night spot that takes this long is a club, and no bar. */
const CLUB_MINUTES = 150;
const NIGHT_OUT = { from: 21.5 * 60, until: 23.5 * 60 };
const MOST_NIGHTS_OUT = 3;
const SAME_HOUSE_KM = 0.12;
const WAY_MINUTES = 30;

/** A shop or a café, which one drops into. */
export const isACall = ({
  category,
  estimated_cost,
  estimated_visit_duration_minutes: minutes,
  tags,
}: Place): boolean =>
  category === "other" && (estimated_cost === 0 ? minutes < 90 : tags[0] === "food" && minutes <= 60);

/** A show, class, tour or bar, of which one is enough. */
export const isAnOuting = (place: Place): boolean =>
  place.category === "nightlife" ||
  (place.on_request === true &&
    ["other", "theatre", "spa", "stadium", "amusement"].includes(place.category) &&
    !isACall(place));

export const isAClub = ({ category, on_request, aliases = [], themes = [], ...place }: Place): boolean =>
  category === "nightlife" &&
  on_request === true &&
  place.estimated_visit_duration_minutes >= CLUB_MINUTES &&
  [...aliases, ...themes].some((word) => /^(gay |night|techno )?club(bing)?$|techno|electronic|house music/.test(word));

export function sortOfOuting(place: Place): Outing | undefined {
  const { category, name, tags } = place;
  if (category === "stadium") return /tour|museum|stadium$/i.test(name) ? "stadium tour" : "match";
  if (!isAnOuting(place)) return undefined;
  if (isALesson(place)) return "lesson";
  if (isAClub(place)) return "club";
  if (category === "nightlife" || category === "theatre") return "evening";
  const isToDrink = category === "other" && (tags[0] === "wine" || place.traits?.includes("drinking"));
  return isToDrink && place.estimated_visit_duration_minutes <= 120 ? "tasting" : "tour";
}

/** Whether the trip already has its like: such a class or tour anywhere, or such a show in the same city. */
export function repeatsAnOuting(place: Place, { lookup, sights, weights }: Terms): boolean {
  const sort = sortOfOuting(place);
  const isOnceATrip = sort === "lesson" || sort === "tour";
  if (!isOnceATrip && sort !== "evening") return false;
  const isAbout = ({ themes = [] }: Place, other: Place): boolean => other.themes?.includes(themes[0] ?? "") === true;
  return [...lookup.sights.values()].some(
    (other) =>
      other.id !== place.id &&
      (sights.get(other.id)?.wishes.length || (sort === "lesson" && weights.has(other.id))) &&
      sortOfOuting(other) === sort &&
      (isOnceATrip || lookup.cityOf(other) === lookup.cityOf(place)) &&
      (isAbout(place, other) || isAbout(other, place)),
  );
}

/** Whether it is the performance or the match in a house that is also shown by day. */
export const isStagedIn = (outing: Place, house: Place): boolean =>
  outing !== house &&
  outing.on_request === true &&
  outing.category === house.category &&
  /theatre|stadium/.test(house.category) &&
  distanceKm(outing.location, house.location) < SAME_HOUSE_KM;

const isWeekend = ({ date }: DayTerms): number => ["friday", "saturday"].indexOf(weekdayOf(date));

/** The next morning is for moving on, or the trip is over. */
function isLastThere(day: DayTerms, { days }: Terms): boolean {
  const next = days[days.indexOf(day) + 1];
  return next?.stay !== day.stay && (next === undefined || days.filter(({ stay }) => stay === day.stay).length > 1);
}

/** A club is for the small hours, of the weekend if the trip has one. The last night is for packing. */
export function clubNights(place: Place, days: DayTerms[], terms: Terms): Record<string, Span> | undefined {
  const nights = terms
    .daysNear(place, days)
    .filter((day) => (days.length === 1 || !isLastThere(day, terms)) && day.end === undefined);
  for (const hours of [CLUB_HOURS, LAST_RESORT_CLUB_HOURS]) {
    const open = nights.filter(({ date }) =>
      openStarts(place, date, place.estimated_visit_duration_minutes).some(([, last]) => last >= hours[0]),
    );
    const weekend = open.filter((day) => isWeekend(day) >= 0);
    if (open.length > 0)
      return Object.fromEntries((weekend.length > 0 ? weekend : open).map(({ date }) => [date, hours]));
  }
  return undefined;
}

/** When an outing that nobody named can start, within the hours that the traveler keeps. Undefined if it never can. */
export function startsInHours(place: Place, terms: Terms): Record<string, Span> | undefined {
  if (isAClub(place)) return clubNights(place, terms.days, terms);
  const minutes = place.estimated_visit_duration_minutes;
  const entries = terms.daysNear(place).flatMap(({ date, start, end }): [string, Span][] => {
    const from = start === undefined ? 0 : start + WAY_MINUTES;
    const until = end === undefined ? ANY_TIME[1] : end - minutes - WAY_MINUTES;
    const isOpen = openStarts(place, date, minutes).some(([first, last]) => first <= until && from <= last);
    const isBarred = terms.bars.some(({ sights, dates }) => sights?.has(place.id) && (dates?.includes(date) ?? true));
    return isOpen && !isBarred ? [[date, [from, until]]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const isWinter = ({ date, city }: DayTerms): boolean => city.location.latitude > 45 && /-(11|12|01|02|03)-/.test(date);

/** Gives the best places that stay open late a night each, the weekend's first. The last night is for packing. */
export function lowerNightsOut(terms: Terms, inClubs: boolean): void {
  const { days, lookup, ground } = terms;
  if (ground.request.children > 0) return;
  const isTaken = ({ date }: DayTerms): boolean =>
    [...terms.sights.values()].some(({ starts = {} }) => {
      const nights = Object.keys(starts);
      return nights[0] === date && nights.length <= 2 && (starts[date]?.[0] ?? 0) >= NIGHT_OUT.from;
    });
  const nights = days.filter((day, index) => day.end === undefined && (index < days.length - 1 || index === 0));
  const places = lookup
    .sightsCalled({ name: "nightlife" })
    .filter((each) => each.category === "nightlife" && (inClubs || !isAClub(each)))
    .sort((a, b) => Number(isAClub(b)) - Number(isAClub(a)));
  const fromOf = (place: Place): number =>
    isAClub(place) ? CLUB_HOURS[0] : Math.max(NIGHT_OUT.from, NIGHT_OUT.until - place.estimated_visit_duration_minutes);
  for (const night of nights.toSorted((a, b) => isWeekend(b) - isWeekend(a)).slice(0, MOST_NIGHTS_OUT)) {
    const place = places.find(
      (each) =>
        !(each.setting === "outdoor" && isWinter(night)) &&
        !terms.sights.has(each.id) &&
        !terms.bars.some(({ sights }) => sights?.has(each.id)) &&
        terms.daysNear(each, [night]).length > 0 &&
        openStarts(each, night.date, each.estimated_visit_duration_minutes).some(
          ([first, last]) => last >= fromOf(each) && first <= DAY_MINUTES,
        ),
    );
    if (place && !isTaken(night))
      terms.sights.set(place.id, { wishes: [], starts: { [night.date]: [fromOf(place), DAY_MINUTES] } });
  }
}
