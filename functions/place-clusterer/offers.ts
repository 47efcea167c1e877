import { ANY_TIME } from "../../shared/itinerary/windows.ts";
import type { Candidate } from "../../shared/planning/days.ts";
import type { Place } from "../../shared/trip/place.ts";
import type { Unscheduled } from "../../shared/trip/plan.ts";
import { canVisit } from "../../shared/wishes/place-terms.ts";
import type { DayTerms, Hold, Terms } from "../../shared/wishes/terms.ts";
import type { DraftDay } from "./frames/day-hours.ts";
import { withoutRepeats } from "./repeats.ts";

const LEADING_RENOWN = 9;
const LEADING_A_DAY = 2;
/** A broad interest brings a lesser niche into a long stay only. */
const NOTED_NICHE = 4;
const LONG_STAY = 6;
const LATE_START = 10 * 60;
const DAYS_FOR_TWO_TRIPS = 5;
/** What a sight that a taste favours keeps of its worth, if it does not suit the party at all. */
const BARELY = 0.2;
/** A night out that a taste asks for is worth a leading sight. */
const FAVOURED_SCORE = 120;

/** Who goes all the way to one sight of a day trip sees its neighbours too. */
const onTheWay = ({ renown = 0, priority_score }: Place): number => Math.max(3, (10 * renown) / priority_score);

/** Far more than can be visited, and in proportion to the days, so that the solver's work is too. */
const shortlistLength = (days: number): number => Math.min(400, 35 + 12 * days);

const isEngaged = (date: string, { holds }: Terms): boolean =>
  holds.some(({ kind, starts, at }) => kind === "commitment" && !hasAccess(at) && Object.keys(starts).join() === date);
const hasAccess = (at: Hold["at"]): boolean => typeof at === "object" && at.access !== undefined;

/** It was asked to be lighter or later than other days are. */
const isEased = ({ pace, maxStops = Infinity, start = 0 }: DayTerms, { days }: Terms): boolean =>
  days.some(
    (other) =>
      (pace === "relaxed" && other.pace !== "relaxed") ||
      maxStops < (other.maxStops ?? Infinity) ||
      (start >= LATE_START && (other.start ?? 0) < start),
  );

function dayTripsWished({ sights, lookup }: Terms): Set<string> {
  const ways = [...sights.keys()].map((id) => lookup.sights.get(id)?.access);
  return new Set(ways.flatMap((access) => (access?.day_trip ? access.id : [])));
}

/** Day trips keep to every other day, counted from one whose day is given, or else from the stay's second. */
function followsDayTrip(day: DraftDay, days: DraftDay[], { sights, lookup }: Terms): boolean {
  const [given] = [...sights].flatMap(([id, { starts = {} }]) =>
    lookup.sights.get(id)?.access?.day_trip && Object.keys(starts).length === 1 ? Object.keys(starts) : [],
  );
  const from = days.findIndex(({ terms }) => terms.date === given);
  return (days.indexOf(day) + (from < 0 ? 1 : from)) % 2 === 1;
}

/** A day trip that was asked for avoids days of journeys and appointments, and the first and last, while it can. */
function daysForDayTrip(place: Place, days: DraftDay[], terms: Terms, wasOn?: string): Candidate["starts"] {
  if (!place.access?.day_trip || wasOn) return undefined;
  const free = days.filter(
    ({ before, after, terms: day }) =>
      before.length + after.length === 0 &&
      !isEngaged(day.date, terms) &&
      !isEased(day, terms) &&
      canVisit(place, {}, [day], terms),
  );
  const inner = free.filter(({ terms: { date } }) => date !== terms.dates[0] && date !== terms.dates.at(-1));
  const wished = dayTripsWished(terms).size;
  const spaced = inner.filter((day) => !followsDayTrip(day, days, terms));
  const best =
    days.length >= DAYS_FOR_TWO_TRIPS && spaced.length >= wished ? spaced : inner.length >= wished ? inner : free;
  return best.length > 0 && best.length < days.length
    ? Object.fromEntries(best.map(({ terms: { date } }) => [date, ANY_TIME]))
    : undefined;
}

/** Why a sight that nobody asked for does not suit a day. The empty reason is one not worth telling. */
function objection(place: Place, { terms: day, before, after, base }: DraftDay, terms: Terms): string | undefined {
  const { request } = terms.ground;
  const { modes, avoidModes, date } = day;
  const bar = terms.bars.find(({ sights, dates }) => sights?.has(place.id) && (dates?.includes(date) ?? true));
  if (bar) return bar.hard ? bar.reason.replace(/^./, (letter) => letter.toUpperCase()) : "";
  if (terms.suits.get(place.id) === 0 && !place.wish && !terms.weights.has(place.id)) return "";
  if (request.children > 0 && place.category === "nightlife") return "It is no place for children.";
  if (
    place.on_request &&
    !place.wish &&
    !terms.weights.has(place.id) &&
    (["nightlife", "other"].includes(place.category) ||
      !request.interests.includes(place.tags[0] ?? "") ||
      ((place.renown ?? 0) < NOTED_NICHE && base.dates.length < LONG_STAY))
  )
    return "";
  const { access } = place;
  if (!access || access.id === base.home.access?.id) return undefined;
  if (access.day_trip && (before.length + after.length > 0 || isEngaged(date, terms) || isEased(day, terms)))
    return "No day is free enough for the trip out there.";
  const ownPowerOnly = modes.length > 0 && modes.every((mode) => mode === "walking" || mode === "bicycling");
  const ruledOut =
    access.mode === "ferry"
      ? avoidModes.includes("ferry")
      : ownPowerOnly ||
        avoidModes.includes(access.mode) ||
        (access.mode === "driving" && modes.length > 0 && !modes.includes("driving"));
  return ruledOut ? `${access.name} cannot be reached by the transport that you chose.` : undefined;
}

const suited = (weight: number | undefined, suits: number | undefined): number | undefined =>
  suits === undefined ? weight : (weight ?? 1) * (suits || BARELY);

const UNSUITED = "The model judged that it would not suit you. Ask for it by name to have it put in.";

/** One city's sights on the terms of the wishes, the required first and then the best; and the leading ones ruled out. */
export function sightsOn(
  days: DraftDay[],
  terms: Terms,
  wasOn: Map<string, string>,
  leftOutBefore: Unscheduled[],
): { sights: Candidate[]; ruledOut: Unscheduled[] } {
  const { sights: places = [], ranked_out = [] } = terms.ground.facts.cities[days[0]?.base.city.id ?? ""] ?? {};
  const ruledOut: Unscheduled[] = [];
  // The model ranks each version anew, and need not give the same answer twice.
  const unsuited = new Set(leftOutBefore.filter(({ reason }) => reason === UNSUITED).map(({ id }) => id));
  const dayTrips = dayTripsWished(terms);
  const all = places.flatMap((place): Candidate[] => {
    const { id, name } = place;
    const wished = terms.sights.get(id);
    const common = {
      ...place,
      weight: dayTrips.has(place.access?.id ?? "")
        ? Math.max(onTheWay(place), terms.weights.get(id) ?? 0)
        : terms.weights.get(id),
      preferred_date: wished?.preferredDate ?? wasOn.get(id),
      leading: false,
      estimated_visit_duration_minutes: terms.lingering.get(id) ?? place.estimated_visit_duration_minutes,
      best_time: terms.early.has(id) ? "morning" : place.best_time,
    };
    if (wished) {
      const { wishes, booked, purpose, shortened, minutes = common.estimated_visit_duration_minutes } = wished;
      const starts = wished.starts ?? daysForDayTrip(place, days, terms, wasOn.get(id));
      const weight = wishes.length > 0 ? common.weight : (common.weight ?? FAVOURED_SCORE / place.priority_score);
      return [
        {
          ...common,
          estimated_visit_duration_minutes: shortened ?? minutes,
          required: wishes.length > 0,
          best_time: place.best_time ?? (wished.early ? "morning" : undefined),
          wishes,
          starts,
          booked,
          purpose,
          weight,
        },
      ];
    }
    if ((ranked_out.includes(id) || unsuited.has(id)) && !wasOn.has(id)) {
      ruledOut.push({ id, name, reason: UNSUITED });
      return [];
    }
    const isAnotherTrip =
      place.access?.day_trip && days.length >= DAYS_FOR_TWO_TRIPS && !dayTrips.has(place.access.id) && !wasOn.has(id);
    const objections = days.map(
      (day) => objection(place, day, terms) ?? (isAnotherTrip && followsDayTrip(day, days, terms) ? "" : undefined),
    );
    const open = days
      .filter((_, index) => objections[index] === undefined)
      .map(({ terms: { date } }) => [date, ANY_TIME]);
    const reason = objections.find(Boolean);
    if (open.length === 0 && reason && (place.wish || (place.renown ?? 0) >= LEADING_RENOWN))
      ruledOut.push({ id, name, reason });
    if (open.length === 0) return [];
    return [
      {
        ...common,
        weight: place.wish ? common.weight : suited(common.weight, terms.suits.get(id)),
        required: false,
        wishes: [],
        starts: open.length < days.length ? Object.fromEntries(open) : undefined,
      },
    ];
  });
  const worth = ({ priority_score, weight = 1 }: Candidate): number => priority_score * weight;
  const bestFirst = (a: Candidate, b: Candidate): number =>
    Number(b.required) - Number(a.required) || worth(b) - worth(a);
  const sights = withoutRepeats(all.sort(bestFirst), days.length, terms.ground.request, (id) => wasOn.has(id))
    .sort(bestFirst)
    .filter((sight, rank) => rank < shortlistLength(days.length) || sight.required || sight.wish || wasOn.has(sight.id))
    .map((sight, rank) => ({
      ...sight,
      leading:
        sight.required ||
        sight.wish === true ||
        (!sight.on_request && (rank < LEADING_A_DAY * days.length || (sight.renown ?? 0) >= LEADING_RENOWN)),
    }));
  return { sights, ruledOut };
}
