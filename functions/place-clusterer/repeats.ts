import { isAnHourOut } from "../../shared/itinerary/timing.ts";
import type { Candidate } from "../../shared/planning/days.ts";
import type { Place } from "../../shared/trip/place.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import { isACall, isStagedIn, sortOfOuting } from "../../shared/wishes/outings.ts";

// Of some sorts of sight, a second in the same city only repeats the first.

const REPEAT_SHARE = 0.12;
const LEADING_RENOWN = 9;
const DAYS_FOR_TWO_CROSSINGS = 5;

const called =
  (pattern: RegExp) =>
  ({ name }: Place): boolean =>
    pattern.test(name);
const isAquarium = called(/aquari|oceanari|sea life/i);

/** With the days in the city that one more of it needs. */
type Sort = [isOne: (place: Place) => boolean, daysEach: number];

/** For children, one picture gallery is as another. */
const PICTURES: Sort = [
  ({ category, tags }) => /museum|gallery/.test(category) && tags[0] === "art" && !tags.includes("family"),
  5,
];
const SORTS: Sort[] = [
  [({ category, estimated_cost, access }) => category === "viewpoint" && estimated_cost > 0 && !access, 6],
  [called(/teamlab/i), Infinity],
  [called(/catacomb/i), Infinity],
  [isAquarium, Infinity],
  [(place) => place.category === "zoo" && !isAquarium(place), 5],
  [(place) => sortOfOuting(place) === "stadium tour", Infinity],
  [({ category, estimated_visit_duration_minutes: minutes }) => category === "amusement" && minutes >= 240, 4],
  [called(/cruise|gondola|boat (trip|tour)/i), 4],
  [({ category }) => category === "spa", 4],
];

/** Whether it is the daytime visit to where an outing goes: Alcatraz beside its night tour, the opera house beside the opera. */
function isSeenWith(sight: Place, outing: Place): boolean {
  const isAfterDark =
    /night|illuminat/i.test(outing.name) && outing.name.startsWith(sight.name.replace(/ Island$/, ""));
  return isStagedIn(outing, sight) || isAfterDark;
}

/** The day trips past those that the stay has days for, with a day in town between them. */
function tripsTooMany(sights: Candidate[], days: number, isSettled: (sight: Candidate) => boolean): Candidate[] {
  const far = sights.filter(({ access }) => access?.day_trip);
  const areasOf = (some: Candidate[]): Set<string | undefined> => new Set(some.map(({ access }) => access?.id));
  const settled = areasOf(far.filter(isSettled));
  const most = Math.max(1, Math.ceil((days - 2) / 2), settled.size);
  const kept = [...new Set([...settled, ...areasOf(far)])].slice(0, most);
  return far.filter(({ access }) => !kept.includes(access?.id));
}

/** In a short stay, what would mean a second long crossing on the line that a wished sight takes. */
function crossingsTooMany(sights: Candidate[], days: number, isSettled: (sight: Candidate) => boolean): Candidate[] {
  const far = days < DAYS_FOR_TWO_CROSSINGS ? sights.filter(isAnHourOut) : [];
  const made = far.filter(({ required }) => required).map(({ access }) => access);
  return far.filter(
    (sight) =>
      !isSettled(sight) &&
      made.every((access) => access?.id !== sight.access?.id) &&
      made.some((access) => access?.from.name === sight.access?.from.name),
  );
}

/** The sights, which come the required first and then the best, with those that would repeat one made of little worth. */
export function withoutRepeats(
  sights: Candidate[],
  days: number,
  { children, interests }: TripRequest,
  isPlanned: (id: string) => boolean,
): Candidate[] {
  const isSettled = ({ id, required, wish }: Candidate): boolean => required || wish === true || isPlanned(id);
  const sorts = children > 0 && !interests.some((each) => /art|museum/.test(each)) ? [...SORTS, PICTURES] : SORTS;
  const repeats = sorts.flatMap(([isOne, daysEach]) => {
    const all = sights.filter(isOne);
    const left = Math.max(1, Math.ceil(days / daysEach)) - all.filter(isSettled).length;
    return all
      .filter((sight) => !isSettled(sight))
      .slice(Math.max(0, left))
      .filter(({ renown = 0 }) => renown < LEADING_RENOWN);
  });
  const outings = sights.filter((sight) => sight.on_request && isSettled(sight));
  const twins = sights.filter((sight) => !isSettled(sight) && outings.some((outing) => isSeenWith(sight, outing)));
  const lesser = new Set([
    ...repeats,
    ...twins,
    ...tripsTooMany(sights, days, isSettled),
    ...crossingsTooMany(sights, days, isSettled),
  ]);
  return sights.map((sight) =>
    lesser.has(sight) ? { ...sight, weight: REPEAT_SHARE * Math.min(1, sight.weight ?? 1) } : sight,
  );
}

/** The most of each sort that a day bears, of those that nobody named. */
export const MOST_A_DAY: [isOne: (place: Place) => boolean, most: number][] = [
  [({ category, themes = [] }) => category === "beach" || themes[0] === "swimming", 1],
  [({ tags, setting, estimated_cost }) => tags[0] === "views" && setting !== "outdoor" && estimated_cost > 0, 1],
  [(place) => place.on_request === true && isACall(place) && place.tags[0] === "food", 1],
  [(place) => sortOfOuting(place) === "tasting", 2],
  [
    (place) =>
      place.access?.day_trip === true && place.estimated_cost > 0 && place.estimated_visit_duration_minutes >= 60,
    2,
  ],
];
