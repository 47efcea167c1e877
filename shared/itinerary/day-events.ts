import type { Candidate } from "../planning/days.ts";
import type { Stop } from "../solver/itinerary.ts";
import { isWorthResting } from "../solver/objective.ts";
import type { DaySetting, Waypoint } from "../trip/day-setting.ts";
import type { PlanEvent, TravelEvent } from "../trip/event.ts";
import { samePoint } from "../trip/geo.ts";
import { roundMoney } from "../trip/money.ts";
import { onDate } from "../trip/opening.ts";
import { Place, type Restaurant } from "../trip/place.ts";
import { timestampOf } from "../trip/timestamp.ts";
import { describeSegment, minutesOfJourney, type Router, type Segment } from "./journey.ts";
import { fareCost, isOnPass, mealCost, passCost, ticketsCost } from "./prices.ts";
import { visitMinutes } from "./windows.ts";

export interface Venues {
  sights: Candidate[];
  restaurants: Restaurant[];
}

/** Whether a long wait may be spent at the hotel, given the ways there and on. */
export type MayRest = (detour: Segment[], direct: Segment[]) => boolean;

const LONG_WAIT_MINUTES = 60;

export function venueOf(stop: Stop, { sights, restaurants }: Venues): Candidate | Restaurant | undefined {
  return (stop.kind === "visit" ? sights : restaurants).find(({ id }) => id === stop.id);
}

function timed({ date, zone }: DaySetting, start: number, minutes: number): { start_time: string; end_time: string } {
  return { start_time: timestampOf(date, start, zone), end_time: timestampOf(date, start + minutes, zone) };
}

export function travelEvents(segments: Segment[], departure: number, setting: DaySetting): TravelEvent[] {
  return segments.map((segment, index) => ({
    event_type: "travel",
    ...timed(setting, departure + minutesOfJourney(segments.slice(0, index)), segment.minutes),
    origin: segment.from.location,
    destination: segment.to.location,
    origin_name: segment.from.name,
    destination_name: segment.to.name,
    transport_mode: segment.mode,
    transport_description: describeSegment(segment, index === 0 ? departure : undefined),
    estimated_travel_time_minutes: segment.minutes,
    distance_km: segment.distance_km,
    source: segment.source,
    cost: fareCost(segment, setting.tariff),
  }));
}

function stopEvent(stop: Stop, setting: DaySetting, venues: Venues): { event: PlanEvent; minutes: number } {
  const { date, tariff, meals } = setting;
  if (stop.kind === "meal") {
    const restaurant = (venueOf(stop, venues) as Restaurant | undefined) ?? null;
    const minutes = meals.find(({ slot }) => slot === stop.slot)?.duration ?? 0;
    const event: PlanEvent = {
      event_type: "meal",
      ...timed(setting, stop.start, minutes),
      meal_slot: stop.slot,
      restaurant: restaurant && onDate(restaurant, date),
      synthetic: restaurant === null,
      cost: mealCost(restaurant, tariff, stop.slot),
    };
    return { event, minutes };
  }
  const sight = venueOf(stop, venues) as Candidate;
  const { held, name, location, wishes, booked } = sight;
  const minutes = visitMinutes(sight);
  const times = timed(setting, stop.start, minutes);
  const event: PlanEvent = held
    ? {
        event_type: "pause",
        ...times,
        kind: held.kind,
        description: held.title,
        location,
        place_name: name,
        address: sight.address,
        wish_id: wishes[0],
      }
    : {
        event_type: "visit",
        ...times,
        place: Place.parse(onDate(sight, date)),
        booked,
        description: sight.purpose,
        cost: ticketsCost(sight, tariff),
      };
  return { event, minutes };
}

export interface TimedDay {
  events: PlanEvent[];
  /** Each stretch that is traveled, with its departure. */
  legs: { segment: Segment; departure: number }[];
}

/** The solver's stops as timed and priced events, with a travel event for each stretch between them. */
export function timedDay(
  stops: Stop[],
  setting: DaySetting,
  venues: Venues,
  router: Router,
  mayRest?: MayRest,
): TimedDay {
  const day: TimedDay = { events: [], legs: [] };
  const { hotel, tariff } = setting;
  let here: Waypoint | null = setting.from;
  let free = setting.start;
  let passLeft = passCost(tariff) ?? Infinity;

  const travel = (segments: Segment[], from: number): void => {
    travelEvents(segments, from, setting).forEach((event, index) => {
      const segment = segments[index] as Segment;
      const cost = isOnPass(segment, tariff)
        ? roundMoney(Math.min(event.cost ?? 0, passLeft), tariff.currency)
        : event.cost;
      if (isOnPass(segment, tariff)) passLeft -= cost ?? 0;
      day.events.push({ ...event, cost });
      day.legs.push({ segment, departure: from + minutesOfJourney(segments.slice(0, index)) });
    });
  };
  const restsOnTheWay = (next: Waypoint, due: number, direct: Segment[]): boolean => {
    const wait = due - free - minutesOfJourney(direct);
    if (!here || !hotel || !mayRest || day.events.length === 0 || wait < LONG_WAIT_MINUTES) return false;
    const [home, on] = [router(here, hotel), router(hotel, next)];
    const [from, until] = [free + minutesOfJourney(home), due - minutesOfJourney(on)];
    if (
      samePoint(here.location, hotel.location) ||
      !isWorthResting(wait, wait - (until - from), due) ||
      !mayRest([...home, ...on], direct)
    )
      return false;
    travel(home, free);
    travel(on, until);
    return true;
  };

  for (const stop of stops) {
    const next: Waypoint | null = venueOf(stop, venues) ?? here;
    const direct = here && next ? router(here, next) : [];
    const early = stop.kind === "visit" ? ((next as Partial<Candidate> | null)?.be_early ?? 0) : 0;
    const due = Math.min(stop.start, Math.max(stop.start - early, free + minutesOfJourney(direct)));
    if (!venueOf(stop, venues) || !next || !restsOnTheWay(next, due, direct)) {
      // Time to spare is spent before the last stretch: nobody waits at a door, or on an island after its sights.
      const wayBack = direct.findIndex(({ crossing, to }) => crossing?.from === to) + 1;
      travel(direct.slice(0, wayBack), free);
      const justInTime = due - minutesOfJourney(direct.slice(wayBack));
      const timetabled = wayBack === 0 ? direct[0]?.timetable?.setOut : undefined;
      travel(
        direct.slice(wayBack),
        timetabled !== undefined && free <= timetabled && timetabled <= justInTime ? timetabled : justInTime,
      );
    }
    const { event, minutes } = stopEvent(stop, setting, venues);
    day.events.push(event);
    [here, free] = [next, stop.start + minutes];
  }
  if (here && setting.to) travel(router(here, setting.to), free);
  return day;
}
