import { ANY_TIME } from "../itinerary/windows.ts";
import { isBeyond, isImpossible, isTrying, type MobilityNeed, type Sensitivity } from "../trip/needs.ts";
import type { Place, Span } from "../trip/place.ts";
import { isAnOuting } from "./outings.ts";
import { canVisit } from "./place-terms.ts";
import type { DayTerms, Terms } from "./terms.ts";

// How the days are fitted to who travels: their legs, their nerves and their age.

/** The most sights in a day, and the most minutes at them and between them. */
interface Stamina {
  stops: number;
  minutes: number;
}

const SLOW = { stops: 4, minutes: 380, walk: 15, tiring: 0.5, seated: 1.3 };
const FRAIL = { stops: 3, minutes: 270, walk: 10, tiring: 0.15, seated: 1.8 };
const OVERLOADED: Stamina = { stops: 3, minutes: 330 };
const TODDLER = { years: 5, stops: 3, minutes: 330 };
/** Whoever is frail sees the best of a great museum, and leaves. */
const LONGEST_ON_FRAIL_FEET = 105;
const BRIEF_MINUTES = 60;
const MADE_FOR_TODDLERS = 2;
const NOT_WORTH_CUTTING = 15;
/** What a place with rough ground keeps of its worth. */
const HARD_GOING = 0.35;
const BUSY_HOURS: Span = [11 * 60, 18.5 * 60];
const OUT_OF_REACH = {
  wheelchair: "it cannot be visited in a wheelchair.",
  no_stairs: "it cannot be visited without stairs or a climb.",
  stroller: "it cannot be visited with a stroller.",
  slow: "it means a rough walk or a climb.",
  frail: "it means a rough walk or a climb.",
};
const SOLEMN = new Set(["palace", "cemetery", "gallery", "church", "ruins"]);

const idsOf = (places: { id: string }[]): Set<string> => new Set(places.map(({ id }) => id));
const is =
  (trait: string) =>
  ({ traits = [] }: Pick<Place, "traits">): boolean =>
    traits.some((each) => each === trait);

function limitTo({ stops, minutes }: Stamina, { party }: Terms): void {
  party.mostStops = Math.min(stops, party.mostStops ?? stops);
  party.mostMinutes = Math.min(minutes, party.mostMinutes ?? minutes);
}

/** Two needs that say the same of a place count once. */
function suit(places: Place[], factor: number, { suits }: Terms): void {
  for (const { id } of places) suits.set(id, Math.min(factor, suits.get(id) ?? Infinity));
}

/** One tiring sight is a day's worth. */
function spareLegs(gait: typeof SLOW, terms: Terms): void {
  const sights = [...terms.lookup.sights.values()];
  const tiring = sights.filter(is("tiring"));
  limitTo(gait, terms);
  suit(tiring, gait.tiring, terms);
  suit(sights.filter(is("seated")), gait.seated, terms);
  terms.party.longestWalk = Math.min(gait.walk, terms.party.longestWalk ?? gait.walk);
  terms.afterwards.push(() => {
    const unasked = tiring.filter(({ id }) => !terms.sights.has(id)).map(({ id }) => id);
    for (const day of terms.days) day.caps.push({ of: "tiring sights", most: 1, sights: unasked });
  });
}

/** Cuts the long visits that were asked for, by half at most. A tour, a class or a show takes as long as it takes. */
export function shortenVisits(wish: string, longest: number, terms: Terms): void {
  for (const [id, sight] of terms.sights) {
    const place = terms.lookup.sights.get(id);
    if (!place || isAnOuting(place) || is("seated")(place) || sight.minutes) continue;
    const usual = place.estimated_visit_duration_minutes;
    if (usual <= longest + NOT_WORTH_CUTTING) continue;
    if (!sight.shortened)
      terms.aside(
        { id: wish },
        `${place.name} is cut to its highlights: ask there for a wheelchair or the short route.`,
      );
    sight.shortened = Math.min(sight.shortened ?? usual, Math.max(longest, 5 * Math.ceil(usual / 10)));
  }
}

export function lowerMobility(wish: string, mobility: MobilityNeed, terms: Terms): void {
  const { lookup, party, bars } = terms;
  const [sights, restaurants] = [[...lookup.sights.values()], [...lookup.restaurants.values()]];
  const beyond = (each: Parameters<typeof isBeyond>[0]): boolean => isBeyond(each, mobility);
  const reason = OUT_OF_REACH[mobility];
  bars.push({ wish, sights: idsOf(sights.filter(beyond)), reason });
  bars.push({
    wish,
    sights: idsOf(sights.filter((each) => isImpossible(each, mobility))),
    tables: idsOf(restaurants.filter(beyond)),
    hard: true,
    reason,
  });
  const rough = sights.filter(
    ({ category, wheelchair, on_request }) =>
      !on_request && wheelchair !== "yes" && (category === "ruins" || wheelchair === "no"),
  );
  suit(rough, HARD_GOING, terms);
  party.rideSooner = true;
  party.isFrail ||= mobility === "frail";
  party.byTaxi ||= mobility !== "stroller";
  party.stepFree ||= mobility === "wheelchair" || mobility === "no_stairs";
  if (mobility === "stroller") return;
  const unseated = restaurants.filter((each) => is("standing")(each) || is("queue")(each));
  bars.push({ wish, tables: idsOf(unseated), reason: "it means standing." });
  if (mobility === "slow" || mobility === "frail") spareLegs(mobility === "slow" ? SLOW : FRAIL, terms);
  if (mobility === "frail") terms.afterwards.push(() => shortenVisits(wish, LONGEST_ON_FRAIL_FEET, terms));
}

/** Short spells out of doors, and few of them. */
function keepWarm(wish: string, { lookup, bars, days }: Terms): void {
  const sights = [...lookup.sights.values()];
  const outside = sights.filter(({ setting }) => setting === "outdoor").map(({ id }) => id);
  bars.push({
    wish,
    sights: idsOf(sights.filter((each) => isTrying(each, "cold"))),
    reason: "It is too long out of doors.",
  });
  for (const day of days) day.caps.push({ of: "outdoor sights", most: 2, sights: outside });
}

/** Who only dislikes crowds sees the busy sights before they fill. Anything else that tries them is left out, unless they name it. */
export function lowerSensitivity(wish: string, sensitivity: Sensitivity, terms: Terms): void {
  const { lookup, bars, days } = terms;
  if (sensitivity === "cold") {
    keepWarm(wish, terms);
    return;
  }
  const trying = (each: Pick<Place, "traits">): boolean => isTrying(each, sensitivity);
  const sights = [...lookup.sights.values()];
  const shunned = idsOf(sights.filter(trying));
  const tables = idsOf([...lookup.restaurants.values()].filter(trying));
  bars.push({
    wish,
    tables,
    sights: sensitivity === "crowds" || sensitivity === "queues" ? undefined : shunned,
    reason: "it is too busy or loud.",
  });
  terms.party.shunsCrowds ||= sensitivity !== "queues";
  if (sensitivity === "overload") limitTo(OVERLOADED, terms);
  if (sensitivity === "noise") return;
  if (sensitivity !== "queues") suit(sights.filter(is("quiet")), 1.5, terms);
  terms.afterwards.push(() => {
    for (const [id, sight] of terms.sights) sight.early ||= shunned.has(id);
    const unasked = [...shunned].filter((id) => !terms.sights.has(id));
    for (const day of days) day.notDuring.push({ sights: unasked, span: BUSY_HOURS });
  });
}

/** On a day for resting one's legs, only what is brief or done sitting down, and nothing that could wait. */
export function keepOffFeet(wish: string, days: DayTerms[], terms: Terms): void {
  const dates = days.map(({ date }) => date);
  const afoot = [...terms.lookup.sights.values()].filter(
    (place) =>
      is("tiring")(place) ||
      place.access?.day_trip ||
      (!is("seated")(place) && place.estimated_visit_duration_minutes > BRIEF_MINUTES),
  );
  terms.bars.push({ wish, sights: idsOf(afoot), dates, reason: "" });
  const others = terms.days.filter((day) => !dates.includes(day.date));
  for (const place of afoot.filter(
    (each) => is("tiring")(each) || each.estimated_visit_duration_minutes > 2 * BRIEF_MINUTES,
  )) {
    const sight = terms.sights.get(place.id);
    const open = sight && !sight.starts ? others.filter((day) => canVisit(place, {}, [day], terms)) : [];
    if (sight && open.length > 0) sight.starts = Object.fromEntries(open.map(({ date }) => [date, ANY_TIME]));
  }
}

/** Rules out what lies farther than they will ride. A coach tour of a whole day is mostly its ride. */
export function keepNear(wish: string, minutes: number, { lookup, bars }: Terms): void {
  const far = [...lookup.sights.values()].filter(
    (place) =>
      (place.access?.minutes ?? 0) > minutes ||
      (isAnOuting(place) && place.estimated_visit_duration_minutes > 4 * minutes + 120),
  );
  bars.push({ wish, sights: idsOf(far), reason: "It is too long a ride." });
}

/** What follows from the children's ages, with no wish for it. */
export function suitChildren(terms: Terms): void {
  const { children, ages } = terms.ground.request;
  const sights = [...terms.lookup.sights.values()];
  if (children > 0) suit(sights.filter(is("adults")), 0, terms);
  // A baby is carried wherever its parents like, but a toddler has views.
  if (!ages.some((age) => age < TODDLER.years)) return;
  limitTo(ages.every((age) => age === 0 || age >= TODDLER.years) ? SLOW : TODDLER, terms);
  if (!ages.some((age) => age > 0 && age < TODDLER.years)) return;
  const forThem = ({ themes = [], category }: Place): boolean =>
    category === "zoo" || themes.some((theme) => /toddler|playground/.test(theme));
  suit(sights.filter(forThem), MADE_FOR_TODDLERS, terms);
  const far = sights.filter(({ access }) => access?.day_trip);
  suit(far, 0, terms);
  const dull = sights.filter(
    (place) => place.tags[0] !== "family" && (SOLEMN.has(place.category) || is("tiring")(place)),
  );
  for (const place of dull)
    suit([place], (place.renown ?? 0) >= 10 ? 0.6 : place.category === "church" ? 0.3 : 0, terms);
}
