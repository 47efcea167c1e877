import { clockOf, DAY_MINUTES, minutesOf } from "../../trip/clock.ts";
import { darkOf } from "../../trip/daylight.ts";
import { counted, durationInWords } from "../../trip/wording.ts";
import { isInTheOpen, type LimitWish } from "../../wishes/kinds/limit.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { askedFor, datesMeant, eventsAhead, type Placed, some, together } from "../stops.ts";

const EARLY_ENOUGH_MINUTES = 60;
const MOST_AT_PACE = { relaxed: 4, moderate: 8, packed: 30 };

function stopsJudged(wish: LimitWish, visits: Placed<"visit">[], where: string, evidence: Evidence): Judgement[] {
  const { pace, max_stops = pace && MOST_AT_PACE[pace], min_stops, of } = wish;
  const kind = of && wish.max_stops !== undefined ? new Set(evidence.lookup.meaning({ name: of }).sights) : undefined;
  const counting = visits.filter(({ place }) => kind?.has(place.id) ?? true);
  if (min_stops && visits.length < min_stops)
    return [{ holds: "not", evident: true, note: `${where} has room for only ${counted(visits.length, "sight")}.` }];
  if (max_stops === undefined || counting.length <= max_stops) return [];
  const asked = askedFor(evidence);
  const evident = counting.every(({ place }) => asked.has(place.id));
  return [
    {
      holds: "not",
      evident,
      note: `${where} has ${some(counting.map(({ place }) => place.name))}${evident ? ", which you asked for" : ""}.`,
    },
  ];
}

const SHORT_WALK = 20;

/** Its hours at sights, and out of doors. */
function exertionJudged({ max_active_minutes, indoors }: LimitWish, events: Placed[], evidence: Evidence): Judgement[] {
  const visits = events.filter((event) => event.event_type === "visit");
  const asked = askedFor(evidence);
  const isAsked = ({ place }: Placed<"visit">): boolean => asked.has(place.id);
  const active = visits.reduce((sum, { start, end }) => sum + end - start, 0);
  const isThen = ({ start, end }: Placed): boolean =>
    indoors !== undefined && start < minutesOf(indoors.end) && end > minutesOf(indoors.start);
  const outside = visits.filter(isThen).filter(({ place }) => {
    const sight = evidence.lookup.sights.get(place.id);
    return sight && isInTheOpen(sight);
  });
  const walk = events
    .filter(isThen)
    .find(
      (event) =>
        event.event_type === "travel" && event.transport_mode === "walking" && event.end - event.start > SHORT_WALK,
    );
  const where = `Day ${events[0]?.day}`;
  if (active > (max_active_minutes ?? Infinity))
    return [
      { holds: "not", evident: visits.some(isAsked), note: `${where} has ${durationInWords(active)} at sights.` },
    ];
  if (outside.length === 0 && walk) {
    const note = `${where} has a walk of ${durationInWords(walk.end - walk.start)} then: take a taxi if it is hot.`;
    return [{ holds: "partly", evident: true, note }];
  }
  if (outside.length === 0) return [];
  const note = `${where} has ${some(outside.map(({ place }) => place.name))} then.`;
  return [
    outside.every(isAsked)
      ? { holds: "partly", evident: true, note: `${note} Take shade and water.` }
      : { holds: "not", note },
  ];
}

function dayJudged(wish: LimitWish, events: Placed[], evidence: Evidence): Judgement[] {
  const { start, end, max_walking_minutes, modes, avoid_modes = [] } = wish;
  const where = `Day ${events[0]?.day}`;
  const asked = askedFor(evidence);
  const stops = events.filter(
    (event) =>
      event.event_type === "visit" || event.event_type === "meal" || (event.event_type === "pause" && event.wish_id),
  );
  // What the traveler asked for by name or fixed in time outranks a limit.
  const evident =
    stops.some(
      (event) => event.event_type === "pause" || (event.event_type === "visit" && asked.has(event.place.id)),
    ) || evidence.wishes.some((other) => other.kind === "table" && (other.when?.start ?? other.what));
  const fails = (note: string, because = evident): Judgement[] => [
    { holds: "not", evident: because, note: `${note}${because ? ", to keep your other wishes" : ""}.` },
  ];
  const [first, last] = [stops[0], stops.at(-1)];
  const lastLeg = last && events[events.indexOf(last) + 1];
  const back = lastLeg?.event_type === "travel" ? lastLeg.end : (last?.end ?? 0);
  const stay = evidence.stays.find(({ dates }) => first && dates.includes(first.date));
  const dark = wish.by_dark && first && stay ? darkOf(stay.city, first.date) : undefined;
  const bedtime = end ? minutesOf(end) + (minutesOf(end) < 5 * 60 ? DAY_MINUTES : 0) : dark;
  const rides = events.filter(
    (event): event is Placed<"travel"> =>
      event.event_type === "travel" &&
      first !== undefined &&
      last !== undefined &&
      !event.between &&
      event.end >= first.start - 5 &&
      event.start <= last.end,
  );
  const walked = rides.reduce(
    (sum, ride) => sum + (ride.transport_mode === "walking" ? ride.estimated_travel_time_minutes : 0),
    0,
  );
  const street = modes?.filter((mode) => !["ferry", "train", "flight"].includes(mode)) ?? [];
  const odd = rides.find(
    ({ transport_mode: mode }) =>
      mode !== "walking" &&
      (avoid_modes.includes(mode) || (street.length > 0 && mode !== "ferry" && !street.includes(mode))),
  );
  const isNeeded = evidence.wishes.some(
    (other) => other.kind === "need" && (other.longest_walk_minutes ?? other.mobility),
  );
  const long = rides.find((ride) => ride.estimated_travel_time_minutes > (wish.longest_ride_minutes ?? Infinity));
  const flown = events.find(
    (event) => event.event_type === "travel" && event.between && avoid_modes.includes(event.transport_mode),
  );
  return [
    ...(start && first && first.start < minutesOf(start) ? fails(`${where} begins at ${clockOf(first.start)}`) : []),
    ...(start && first && wish.out_early && first.start > minutesOf(start) + EARLY_ENOUGH_MINUTES
      ? fails(`${where} begins only at ${clockOf(first.start)}`, true)
      : []),
    ...(bedtime !== undefined && back > bedtime ? fails(`${where} ends at ${clockOf(back)}`) : []),
    ...(max_walking_minutes !== undefined && walked > max_walking_minutes
      ? fails(`${where} has ${durationInWords(walked)} of walking`)
      : []),
    ...(long ? fails(`${where} has a ride of ${durationInWords(long.estimated_travel_time_minutes)}`, true) : []),
    ...exertionJudged(wish, events, evidence),
    ...(odd ? fails(`${where} has a leg of another kind (${odd.transport_description})`, evident || isNeeded) : []),
    ...(flown ? [{ holds: "not", evident: true, note: "No other way leads between the cities." } as const] : []),
    ...(wish.whole_trip
      ? []
      : stopsJudged(
          wish,
          events.filter((event) => event.event_type === "visit"),
          where,
          evidence,
        )),
  ].map((judgement) => ({ ...judgement, date: events[0]?.date }));
}

export const limit: WishRule<LimitWish> = (wish, plan, evidence) => {
  const dates = datesMeant(wish.when, plan);
  if (dates.length === 0) return { holds: "not", note: "", evident: true };
  const events = eventsAhead(plan, evidence).filter(({ date }) => dates.includes(date));
  const visits = events.filter((event) => event.event_type === "visit");
  const days = dates.map((date) =>
    together(
      dayJudged(
        wish,
        events.filter((event) => event.date === date),
        evidence,
      ),
    ),
  );
  const counts = dates.map((date) => visits.filter((visit) => visit.date === date).length);
  const aboutStops = (wish.pace ?? wish.max_stops ?? wish.min_stops) !== undefined && !wish.of;
  const fine = aboutStops
    ? `${dates.length > 1 ? "Up to " : ""}${counted(Math.max(...counts), "sight")} ${dates.length > 1 ? "a day" : "that day"}.`
    : dates.length > 1
      ? "On every day."
      : "On that day.";
  return together([...days, ...(wish.whole_trip ? stopsJudged(wish, visits, "The trip", evidence) : [])], fine);
};
