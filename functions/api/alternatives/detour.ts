import { venueOf } from "../../../shared/export/view/places.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import type { LatLng } from "../../../shared/trip/geo.ts";
import type { Access } from "../../../shared/trip/place.ts";
import { estimateTravel } from "../../../shared/trip/travel-estimate.ts";

// Places are compared by estimates on both sides, so the figures need no routing service and differ only by place.

export interface Point {
  location: LatLng;
  access?: Access;
}

function acrossTown(from: LatLng, to: LatLng): number {
  return Math.min(estimateTravel(from, to, "walking").minutes, estimateTravel(from, to, "transit").minutes);
}

/** An island or a day trip is left and reached by its crossing. */
export function minutesApart(from: Point, to: Point): number {
  if (from.access?.id === to.access?.id) return acrossTown(from.location, to.location);
  const crossing = ({ location, access }: Point): number =>
    access ? acrossTown(location, access.to.location) + access.minutes : 0;
  const inTown = ({ location, access }: Point): LatLng => access?.from.location ?? location;
  return crossing(from) + acrossTown(inTown(from), inTown(to)) + crossing(to);
}

/** The points that a day passes through, and how many of them come before `gap`, which is left out. */
export function routeOf(events: PlanEvent[], gap?: PlanEvent): { points: Point[]; before: number } {
  const pointsOf = (event: PlanEvent, index: number): Point[] => {
    if (event === gap) return [];
    if (event.event_type === "pause") return event.kind === "free_time" ? [] : [event];
    if (event.event_type !== "travel") return [venueOf(event) ?? []].flat();
    const ends = [index === 0 ? event.origin : [], index === events.length - 1 ? event.destination : []].flat();
    return ends.map((location) => ({ location }));
  };
  const each = events.map(pointsOf);
  return { points: each.flat(), before: gap ? each.slice(0, events.indexOf(gap)).flat().length : 0 };
}

/** The travel that a place adds to a route when it comes after the first `before` points. */
export function detour(points: Point[], before: number, place: Point): number {
  const [from, to] = [points[before - 1], points[before]];
  const direct = from && to ? minutesApart(from, to) : 0;
  return (from ? minutesApart(from, place) : 0) + (to ? minutesApart(place, to) : 0) - direct;
}

export function leastDetour(points: Point[], place: Point): number {
  const gaps = Math.max(points.length - 1, 1);
  return Math.min(...Array.from({ length: gaps }, (_, gap) => detour(points, Math.min(gap + 1, points.length), place)));
}
