import * as z from "zod";
import type { LatLng, NamedPoint } from "../../../shared/trip/geo.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import type { ToolContext } from "../context.ts";
import { ServiceError } from "../http/service-error.ts";

export const MOTIS: Source = {
  name: "Transitous",
  attribution: "Timetables from the open feeds that Transitous gathers, routed by MOTIS",
  url: "https://transitous.org/sources/",
};

export interface RideSearch {
  origin: LatLng;
  destination: LatLng;
  /** The earliest moment to set out. */
  time: string;
  /** MOTIS's own names; all public transport by default. */
  modes?: "RAIL" | "FERRY";
}

/** One way by public transport. Moments are in milliseconds; `leaves` and `alights` are those of the rides. */
export interface Connection {
  line: string;
  changes: number;
  from: NamedPoint;
  to: NamedPoint;
  setsOut: number;
  leaves: number;
  alights: number;
  arrives: number;
}

const HOURS_KEPT = 6;
const VEHICLES: Record<string, string> = {
  SUBWAY: "Metro",
  TRAM: "Tram",
  BUS: "Bus",
  COACH: "Coach",
  FERRY: "Ferry",
  FUNICULAR: "Funicular",
  CABLE_CAR: "Cable car",
  AERIAL_LIFT: "Cable car",
};

const Moment = z.iso.datetime({ offset: true }).transform(Date.parse);
const MotisStop = z
  .object({ name: z.string(), lat: z.number(), lon: z.number() })
  .transform(({ name, lat, lon }) => ({ name, location: { latitude: lat, longitude: lon } }));
const MotisLeg = z.object({
  mode: z.string(),
  from: MotisStop,
  to: MotisStop,
  startTime: Moment,
  endTime: Moment,
  displayName: z.string().optional(),
  routeShortName: z.string().optional(),
  cancelled: z.boolean().optional(),
});
const MotisItinerary = z.object({ startTime: Moment, endTime: Moment, legs: z.array(MotisLeg) });
const Reply = z.union([z.object({ itineraries: z.array(MotisItinerary) }), z.object({ error: z.string() })]);

function inWords({ mode, from, to, displayName, routeShortName }: z.infer<typeof MotisLeg>): string {
  const name = (displayName || routeShortName)?.trim();
  return [VEHICLES[mode] ?? "Train", name, "from", from.name, "to", to.name].filter(Boolean).join(" ");
}

function connectionOf({ startTime, endTime, legs }: z.infer<typeof MotisItinerary>): Connection[] {
  const rides = legs.filter(({ mode }) => mode !== "WALK");
  const [first, last] = [rides[0], rides.at(-1)];
  if (!first || !last || legs.some(({ cancelled }) => cancelled)) return [];
  const line = rides.map(inWords).join(", then ");
  const moments = { setsOut: startTime, leaves: first.startTime, alights: last.endTime, arrives: endTime };
  return [{ line, changes: rides.length - 1, from: first.from, to: last.to, ...moments }];
}

/** The next few connections, or null when the time lies beyond the server's timetables. */
export function connections(search: RideSearch, context: ToolContext): Promise<Connection[] | null> {
  const place = ({ latitude, longitude }: LatLng): string => `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
  const query = {
    fromPlace: place(search.origin),
    toPlace: place(search.destination),
    time: new Date(search.time).toISOString(),
    transitModes: search.modes,
    detailedTransfers: false,
  };
  return context.cached(`motis:${JSON.stringify(query)}`, HOURS_KEPT * 3_600, async () => {
    const reply = await context.request("motis", { path: "/api/v6/plan", query, schema: Reply, accept: [400] });
    if ("itineraries" in reply) return reply.itineraries.flatMap(connectionOf);
    if (/timetable/i.test(reply.error)) return null;
    throw new ServiceError("motis", `it refused the search (${reply.error.slice(0, 200)})`);
  });
}
