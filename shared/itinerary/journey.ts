import type { Mobility, Waypoint } from "../trip/day-setting.ts";
import { distanceKm, type NamedPoint, samePoint } from "../trip/geo.ts";
import type { Access } from "../trip/place.ts";
import { estimateOver } from "../trip/travel-estimate.ts";
import type { StreetMode } from "../trip/vocabulary.ts";

/** One stretch in one mode. */
export interface Segment {
  from: NamedPoint;
  to: NamedPoint;
  mode: StreetMode | "ferry";
  minutes: number;
  distance_km?: number;
  source: string;
  /** From a timetable: what to ride. */
  line?: string;
  /** For setting out at this minute, the timetable has the first ride leave at `leaves`, as HH:MM. */
  timetable?: { setOut: number; leaves: string };
  /** The ferry or the day trip's ride, whose time and fare are the guide's. */
  crossing?: Access;
}

/** The minutes that a mode must save before it is worth its fare and bother. */
const RELUCTANCE: Record<StreetMode, number> = { walking: 0, bicycling: 2, transit: 9, driving: 10 };

function street(
  from: NamedPoint,
  to: NamedPoint,
  { modes, ride_sooner, longest_walk = Infinity }: Mobility,
): Segment[] {
  if (samePoint(from.location, to.location)) return [];
  const km = distanceKm(from.location, to.location);
  let best: Segment | undefined;
  let least = Infinity;
  // The solver asks this for every pair of places.
  for (const mode of modes) {
    const { minutes, distance_km } = estimateOver(km, mode);
    const felt =
      mode === "walking" && minutes > longest_walk ? Infinity : minutes + RELUCTANCE[mode] / (ride_sooner ? 3 : 1);
    if (best && felt >= least) continue;
    best = { from, to, source: "estimate", mode, minutes, distance_km };
    least = felt;
  }
  return best ? [best] : [];
}

function cross(access: Access, from: NamedPoint, to: NamedPoint): Segment {
  return { from, to, mode: access.mode, minutes: access.minutes, source: "estimate", crossing: access };
}

/** Someone with a car and no wish for trains drives all the way, unless there is water between. */
function needed(access: Access | undefined, { modes }: Mobility): Access | undefined {
  return access?.mode === "transit" && modes.includes("driving") && !modes.includes("transit") ? undefined : access;
}

/** The way between two places in the best of the allowed modes, by way of any pier or station. */
export function journey(from: Waypoint, to: Waypoint, mobility: Mobility): Segment[] {
  // Where only a road leads, there is no bus either.
  const within = (access?: Access): Mobility =>
    access?.mode === "driving" ? { ...mobility, modes: ["walking", "driving"] } : mobility;
  if (from.access?.id === to.access?.id) return street(from, to, within(from.access));
  const [leaving, entering] = [needed(from.access, mobility), needed(to.access, mobility)];
  const [start, finish] = [leaving?.from ?? from, entering?.from ?? to];
  return [
    ...(leaving ? [...street(from, leaving.to, within(leaving)), cross(leaving, leaving.to, leaving.from)] : []),
    ...street(start, finish, mobility),
    ...(entering ? [cross(entering, entering.from, entering.to), ...street(entering.to, to, within(entering))] : []),
  ];
}

/** How the way between two places is found and timed: on estimates, or with times from the route tool. */
export type Router = (from: Waypoint, to: Waypoint) => Segment[];

export function minutesOfJourney(segments: Segment[]): number {
  return segments.reduce((minutes, segment) => minutes + segment.minutes, 0);
}

const GOING = {
  walking: "Walk",
  bicycling: "Cycle",
  transit: "Public transport",
  driving: "Taxi or car",
  ferry: "Ferry",
};

export function describeSegment({ mode, from, to, crossing, line, timetable }: Segment, setOut?: number): string {
  const leaves = timetable?.setOut === setOut && timetable?.leaves;
  if (line) return `${line}${leaves ? `, leaving at ${leaves}` : ""}, for ${to.name}`;
  return crossing ? `${crossing.via} from ${from.name} to ${to.name}` : `${GOING[mode]} to ${to.name}`;
}
