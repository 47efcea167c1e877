import type { Place } from "../trip/place.ts";
import type { When } from "../trip/when.ts";
import { isFar, linger, pursue, ZEAL } from "./emphasis.ts";
import { namesAgree } from "./in-plan.ts";
import { isAClub, isAnOuting } from "./outings.ts";
import type { What } from "./parts.ts";
import { canVisit } from "./place-terms.ts";
import type { DayTerms, Terms } from "./terms.ts";

// Which of the places that answer to a visit's name keeps it, and what becomes of the others.

interface Visit {
  id: string;
  what: What;
  when?: When;
  city?: string;
  above_all?: boolean;
  besides?: string[];
  instead_of?: What;
}

/** Whoever goes out to a place for one sight wants to see its others. */
const IN_THE_SAME_AREA = 2;
/** With fewer sights than this, a day out needs its tours and tastings too. */
const A_FULL_DAY = 3;
const MORE_TIME_IN_A_SMALL_TOWN = 1.5;
/** A trip this long has a day for the best of a kind, however far out it lies. */
const DAYS_TO_SPARE = 6;
const SHORT_RIDE_MINUTES = 75;
/** Whoever asks for "a swim" or "koalas" needs one such place. */
const ONE_WILL_DO = new Set(["beach", "park", "zoo", "viewpoint", "amusement"]);

/** Of the places that answer to the name, the best that can be seen then and that no other wish has taken. */
export function choose(wish: Visit, places: Place[], days: DayTerms[], terms: Terms): Place {
  const { what, when, city, besides } = wish;
  const { sort, devoted = [] } = terms.lookup.meaning(what);
  const inCity = (place: Place): boolean =>
    terms.daysNear(place).some((day) => namesAgree(day.city.name, city ?? day.city.name));
  const isSkipped = ({ id }: Place): boolean => terms.bars.some(({ sights, dates }) => !dates && sights?.has(id));
  const isOfItsSort = (place: Place): boolean =>
    /^(night ?)?club(s|bing)?$/i.test(what.name)
      ? isAClub(place)
      : place.category === "zoo" && namesAgree(place.name, what.name);
  // The last day is cut short by the way home.
  const wholeDays = days.length > 1 ? days.filter((day) => day !== terms.days.at(-1)) : days;
  const handiness = (place: Place): number => {
    const minutes = place.access?.minutes ?? Infinity;
    const isOnTheWay = [...terms.sights.keys()].some(
      (id) => place.access && terms.lookup.sights.get(id)?.access?.id === place.access.id,
    );
    if (!isFar(place) || isOnTheWay || (minutes < Infinity && terms.days.length >= DAYS_TO_SPARE)) return 1;
    return minutes > SHORT_RIDE_MINUTES ? 0 : place === places[0] && devoted.includes(place.id) ? 1 : 0.5;
  };
  const amongItsKind = (place: Place): number =>
    3 * Number(canVisit(place, when, wholeDays, terms)) +
    2.5 * Number(isOfItsSort(place)) +
    Number(!terms.sights.has(place.id)) +
    handiness(place) / 2;
  const merits = places.map(
    (place) =>
      32 * Number(inCity(place)) +
      16 * Number(canVisit(place, when, days, terms)) +
      (sort === "place" ? 0 : 7 * Number(!isSkipped(place)) + 4 * Number(!besides?.includes(place.id))) +
      (sort === "kind" ? amongItsKind(place) : Number(sort === "area" && !place.on_request)),
  );
  return places[merits.indexOf(Math.max(...merits))] as Place;
}

function seeArea(places: Place[], terms: Terms): void {
  const { weights, ground } = terms;
  const isFull = places.filter(({ on_request }) => !on_request).length >= A_FULL_DAY;
  for (const place of places)
    if (!isFull || !isAnOuting(place) || ground.request.interests.includes(place.tags[0] ?? ""))
      weights.set(place.id, Math.max(IN_THE_SAME_AREA, weights.get(place.id) ?? 1));
  for (const place of isFull ? [] : places)
    if (isFar(place) && place.setting === "outdoor") linger(place, MORE_TIME_IN_A_SMALL_TOWN, terms);
}

/** One class or show is enough, but who comes for Caravaggio, or for "flea markets", comes for several. */
export function pursueRest(wish: Visit, chosen: Place, places: Place[], terms: Terms): void {
  const { what, when, above_all, besides, instead_of } = wish;
  const { sort, by_theme, devoted, near } = terms.lookup.meaning(what);
  const isOpen = by_theme && !near && !when?.days && !when?.part && !besides && !instead_of;
  const isSeveral = /^\p{Lu}|[^s]s$/u.test(what.name) && !isAnOuting(chosen);
  const pursuit = { wish: wish.id, places, devoted };
  if (above_all) pursue({ ...pursuit, places: by_theme ? places : [chosen], zeal: ZEAL.aboveAll }, terms);
  else if (isOpen && isSeveral) pursue({ ...pursuit, zeal: ZEAL.passion }, terms);
  else if (isOpen && !ONE_WILL_DO.has(chosen.category)) {
    const rest = places.filter((place) => !isAnOuting(place) && (!isAnOuting(chosen) || devoted?.includes(place.id)));
    pursue({ ...pursuit, places: rest, zeal: ZEAL.pastime }, terms);
  }
  if (!when?.start) linger(chosen, 1, terms);
  if (sort === "area") seeArea(places, terms);
  if (sort === "area" && !chosen.access)
    pursue({ ...pursuit, places: places.slice(0, A_FULL_DAY), zeal: { ...ZEAL.passion, time: 1 } }, terms);
}
