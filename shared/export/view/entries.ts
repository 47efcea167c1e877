import type { MealEvent, PlanEvent, TravelEvent, VisitEvent } from "../../trip/event.ts";
import type { LatLng } from "../../trip/geo.ts";
import type { OpenVenue } from "../../trip/place.ts";
import type { PlanDay } from "../../trip/plan.ts";
import type { TransportMode } from "../../trip/vocabulary.ts";
import { capitalised, durationInWords, listed } from "../../trip/wording.ts";
import { distance, dotted, estimate, present, price, spaced, timeOf } from "./phrases.ts";
import { type Gazetteer, hasTimetable, isTerminal, type PlaceView, placeView, unplaced, venueOf } from "./places.ts";

/** One line of a day, in words. */
export interface Entry {
  event: PlanEvent;
  start: string;
  end: string;
  title: string;
  facts: string[];
  /** For the whole party. */
  cost?: string;
  /** Stops are numbered through the day, as on its map. */
  number?: number;
  venue?: OpenVenue;
  /** Where a stop or an appointment is, and where a leg starts. */
  place?: PlaceView;
  booking?: string;
  doubt?: string;
  directions?: string;
  warnings: string[];
}

type Wording = Omit<Entry, "event" | "start" | "end" | "warnings">;

const MAP_MODES: Partial<Record<TransportMode, string>> = { ferry: "transit", train: "transit" };

function directions(to: LatLng, leg?: TravelEvent): string {
  const point = ({ latitude, longitude }: LatLng): string => `${latitude},${longitude}`;
  const query = new URLSearchParams({ api: "1", destination: point(to) });
  if (leg) {
    query.set("origin", point(leg.origin));
    query.set("travelmode", MAP_MODES[leg.transport_mode] ?? leg.transport_mode);
  }
  return `https://www.google.com/maps/dir/?${query}`;
}

function lengthOf({ start_time, end_time }: PlanEvent): string {
  return durationInWords(Math.round((Date.parse(end_time) - Date.parse(start_time)) / 60_000));
}

function hoursOf({ opening_hours }: OpenVenue): string {
  if (opening_hours.length === 0) return "hours unknown";
  const spans = opening_hours.map(({ open_time, close_time }) => `${open_time.slice(0, 5)}–${close_time.slice(0, 5)}`);
  return spans.some((span) => /^00:00–(00|24):00$/.test(span)) ? "open all day" : `open ${spans.join(", ")}`;
}

function ofVenue(venue: OpenVenue): Pick<Entry, "venue" | "doubt" | "directions"> {
  const doubts = venue.unconfirmed.filter((fact) => fact !== "hours" || venue.opening_hours.length > 0);
  const doubt = doubts.length > 0 ? `${listed(doubts)} unconfirmed` : undefined;
  return { venue, doubt, directions: directions(venue.location) };
}

function ofVisit(visit: VisitEvent, currency: string): Wording {
  const { place, booked, cost, description } = visit;
  // A guessed ticket has no `price`, and a converted one is only as good as the day's rate.
  const shown = place.price?.currency === currency ? price : estimate;
  return {
    ...ofVenue(place),
    title: place.name,
    facts: [...(description ? [`for “${description}”`] : []), lengthOf(visit), hoursOf(place)],
    cost: cost ? shown(cost, currency) : place.price?.amount === 0 ? "free" : undefined,
    booking: booked ? "booked" : place.book_days_ahead ? "book ahead" : undefined,
  };
}

function ofMeal({ restaurant, meal_slot, cost }: MealEvent, currency: string): Wording {
  const slot = capitalised(meal_slot);
  const about = cost ? estimate(cost, currency) : undefined;
  if (!restaurant)
    return { title: `${slot} nearby`, facts: ["no known restaurant fits: choose one there"], cost: about };
  const cuisines = restaurant.cuisines.slice(0, 2).map((cuisine) => capitalised(spaced(cuisine)));
  return {
    ...ofVenue(restaurant),
    title: `${slot} at ${restaurant.name}`,
    facts: present([cuisines.join(", "), hoursOf(restaurant)]),
    cost: about,
  };
}

function ofLeg(leg: TravelEvent, currency: string): Wording {
  const minutes = durationInWords(Math.round(leg.estimated_travel_time_minutes));
  return {
    title: leg.transport_description,
    facts: present([leg.source === "estimate" ? `~${minutes}` : minutes, leg.distance_km && distance(leg.distance_km)]),
    cost: leg.cost ? estimate(leg.cost, currency) : undefined,
    directions: leg.transport_mode === "flight" ? undefined : directions(leg.destination, leg),
  };
}

function wordingOf(event: PlanEvent, currency: string): Wording {
  if (event.event_type === "visit") return ofVisit(event, currency);
  if (event.event_type === "meal") return ofMeal(event, currency);
  if (event.event_type === "travel") return ofLeg(event, currency);
  return { title: capitalised(event.description), facts: [lengthOf(event)] };
}

function placeOf(event: PlanEvent, city: string, named: Gazetteer): PlaceView | undefined {
  if (event.event_type === "travel") return named(event.origin);
  if (event.event_type !== "pause") {
    const venue = venueOf(event);
    return venue && placeView(venue, city);
  }
  if (event.kind === "free_time") return undefined;
  // An appointment whose place is unknown is only held somewhere, so it is shown as the traveler gave it.
  if (event.kind !== "commitment") return named(event.location);
  const { place_name: name, address, location } = event;
  if (!name || name.startsWith("the centre of ")) {
    const [venue, ...street] = address?.split(", ") ?? [];
    return venue
      ? unplaced(placeView({ name: venue, address: street.join(", ") || undefined, location }, city))
      : undefined;
  }
  return named(location)?.name === name ? named(location) : placeView({ name, location });
}

export function entriesOf({ events, city }: PlanDay, currency: string, named: Gazetteer): Entry[] {
  let stops = 0;
  return events.map((event) => {
    const wording = wordingOf(event, currency);
    const number = wording.venue && ++stops;
    const goal = event.event_type === "travel" ? named(event.destination) : undefined;
    const directions = goal?.unplaced && wording.title.includes(goal.name) ? goal.map : wording.directions;
    const [start, end] = [timeOf(event.start_time), timeOf(event.end_time)];
    return { event, start, end, number, place: placeOf(event, city, named), warnings: [], ...wording, directions };
  });
}

/** A stop, or time that is spoken for: it stands out from the legs and waits around it. */
export function isProminent({ event }: Entry): boolean {
  return event.event_type === "pause" ? event.kind === "commitment" : event.event_type !== "travel";
}

/** A ride with a timetable or a wait at a terminal: the traveler must find its station, pier or airport. */
export function isBoarding({ event }: Entry, day: PlanDay): boolean {
  return event.event_type === "travel" ? hasTimetable(event, day) : isTerminal(event);
}

/** What a calendar or a map app shows under an entry's name. */
export function notesOn({ start, end, facts, cost, booking, doubt, venue, warnings }: Entry): string[] {
  return present([venue?.summary, dotted(`${start}–${end} local time`, ...facts, cost, booking, doubt), ...warnings]);
}
