import type { PauseEvent, PlanEvent, TravelEvent } from "../../trip/event.ts";
import type { LatLng } from "../../trip/geo.ts";
import type { Access, OpenVenue } from "../../trip/place.ts";
import type { Lodging, Plan, PlanDay } from "../../trip/plan.ts";
import { present } from "./phrases.ts";

/** Where something is, for someone with a map app, a paper map or a taxi driver. */
export interface PlaceView {
  name: string;
  /** Only where it differs from the name. */
  local_name?: string;
  address?: string;
  /** A day trip's own town, or else the city. A terminal has none: it may lie outside both. */
  town?: string;
  location: LatLng;
  /** "45.43450, 12.33970", which any map app takes. */
  position: string;
  map: string;
  /** `location` only stands in for a place that was not found. `position` says so, and `map` searches by name. */
  unplaced?: boolean;
}

interface Located {
  name: string;
  location: LatLng;
  local_name?: string | null;
  address?: string;
  access?: Access;
}

/** Gives the view of a point that the plan's legs or stays name. */
export type Gazetteer = (location: LatLng) => PlaceView | undefined;

const positionOf = ({ latitude, longitude }: LatLng): string => `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;

export function placeView({ name, local_name, address, location, access }: Located, city?: string): PlaceView {
  return {
    name,
    local_name: local_name && local_name !== name ? local_name : undefined,
    address,
    town: access?.day_trip ? access.name : city,
    location,
    position: positionOf(location),
    map: `https://www.google.com/maps/search/?api=1&query=${location.latitude},${location.longitude}`,
  };
}

export function unplaced(view: PlaceView): PlaceView {
  const query = new URLSearchParams({ api: "1", query: placeInWords(view) });
  return { ...view, position: "position unknown", map: `https://www.google.com/maps/search/?${query}`, unplaced: true };
}

export function lodgingView(stay: Lodging): PlaceView {
  const view = placeView(stay, stay.city);
  return stay.source === "traveler" && stay.unconfirmed.includes("location") ? unplaced(view) : view;
}

export function venueOf(event: PlanEvent): OpenVenue | undefined {
  if (event.event_type === "visit") return event.place;
  return (event.event_type === "meal" && event.restaurant) || undefined;
}

export function isTerminal(event: PlanEvent | undefined): event is PauseEvent {
  return event?.event_type === "pause" && ["airport", "station", "port"].includes(event.kind);
}

/** A ferry, a train, a flight, or the ride to or from a day trip: one can miss it. */
export function hasTimetable(leg: TravelEvent, { events }: PlanDay): boolean {
  if (["ferry", "train", "flight"].includes(leg.transport_mode)) return true;
  if (leg.transport_mode !== "transit") return false;
  const ends = [leg.origin, leg.destination].map(positionOf);
  return events.some((event) => {
    const access = venueOf(event)?.access;
    return access && [access.from, access.to].every(({ location }) => ends.includes(positionOf(location)));
  });
}

export function gazetteerOf({ days, lodging }: Plan): Gazetteer {
  const events = days.flatMap((day) => day.events);
  const legs = events.filter((event) => event.event_type === "travel");
  const points = present<Located>([
    // Where a leg has no names of its own, its description ends in its destination.
    ...legs.map(({ transport_description: text, destination: location }) => ({
      name: text.split(" to ").at(-1) ?? text,
      location,
    })),
    ...events.map(venueOf),
    ...events.map((event) => isTerminal(event) && { name: terminalName(event), location: event.location }),
    ...legs.flatMap(({ origin, origin_name, destination, destination_name }) =>
      present([
        origin_name && { name: origin_name, location: origin },
        destination_name && { name: destination_name, location: destination },
      ]),
    ),
  ]);
  // Of several names for one point, the later and surer stands.
  const views = [...points.map((point) => placeView(point)), ...lodging.map(lodgingView)];
  const byPosition = new Map(views.map((view) => [view.position, view]));
  return (location) => byPosition.get(positionOf(location));
}

function terminalName({ place_name, description }: PauseEvent): string {
  return place_name ?? / at ([^;]+)/.exec(description)?.[1] ?? description;
}

/** "Todai-ji (東大寺), 406-1 Zoshicho, Nara" */
export function placeInWords({ name, local_name, address, town }: PlaceView): string {
  const named = local_name ? `${name} (${local_name})` : name;
  return present([named, address, town && town !== name && !address?.includes(town) && town]).join(", ");
}
