import * as z from "zod";
import { environment } from "../../../shared/settings/environment.ts";
import type { LatLng } from "../../../shared/trip/geo.ts";
import { STREET_MODES } from "../../../shared/trip/vocabulary.ts";
import type { ToolContext } from "../context.ts";
import { ServiceError } from "../http/service-error.ts";
import type { Journeys, Router, RouterLeg, Timing } from "../routes/router.ts";

const TRAVEL_MODES = { walking: "WALK", bicycling: "BICYCLE", transit: "TRANSIT", driving: "DRIVE" };
const WEEK_MS = 7 * 86_400_000;
const TIMETABLE_WEEKS = 14;

const Environment = z.object({ TRIP_GOOGLE_ROUTE_ELEMENTS: z.coerce.number().int().min(0).default(200) });

// Zeros may be left out, as in any protobuf message.
const Elements = z.array(
  z.object({
    destinationIndex: z.int().default(0),
    status: z.object({ code: z.int().optional() }).optional(),
    condition: z.string().optional(),
    distanceMeters: z.number().default(0),
    duration: z.string().default("0s"),
    error: z.object({ status: z.string().optional() }).optional(),
  }),
);

function waypoint(latLng: LatLng): object {
  return { waypoint: { location: { latLng } } };
}

/** Timetables reach 100 days ahead. Outside them, the same weekday and hour of the coming week stands in. */
function withinTimetable(departure: string): string {
  const time = Date.parse(departure);
  const weeks = Math.floor((time - Date.now()) / WEEK_MS);
  return new Date(weeks >= 0 && weeks < TIMETABLE_WEEKS ? time : time - weeks * WEEK_MS).toISOString();
}

async function fromOneOrigin({ legs, mode, departure }: Journeys, context: ToolContext): Promise<(Timing | null)[]> {
  const elements = await context.request("google_routes", {
    path: "/distanceMatrix/v2:computeRouteMatrix",
    headers: {
      "x-goog-api-key": (await context.key("google_routes")) ?? "",
      "x-goog-fieldmask": "originIndex,destinationIndex,status,condition,distanceMeters,duration",
    },
    json: {
      origins: legs.slice(0, 1).map((leg) => waypoint(leg.origin)),
      destinations: legs.map((leg) => waypoint(leg.destination)),
      travelMode: TRAVEL_MODES[mode],
      departureTime: mode === "transit" && departure ? withinTimetable(departure) : undefined,
    },
    schema: Elements,
    check(reply) {
      const error = reply.find((element) => element.error)?.error;
      if (error) throw new ServiceError("google_routes", error.status ?? "an error inside its reply");
    },
  });
  return legs.map((_, index) => {
    const element = elements.find(({ destinationIndex }) => destinationIndex === index);
    if (element?.condition !== "ROUTE_EXISTS" || element.status?.code) return null;
    return { seconds: Number.parseFloat(element.duration), metres: element.distanceMeters };
  });
}

/** The cap is for a whole trip or, outside a trip, for one call. */
async function payFor(elements: number, { tripId, table }: ToolContext): Promise<void> {
  const cap = environment(Environment).TRIP_GOOGLE_ROUTE_ELEMENTS;
  const key = { pk: `elements#${tripId}`, sk: "google_routes" };
  const total = tripId ? await table.add(key, { elements }, { ttlSeconds: 86_400 }) : { elements };
  if (total.elements <= cap) return;
  throw new ServiceError("google_routes", `the cap of ${cap} elements (TRIP_GOOGLE_ROUTE_ELEMENTS) is reached`);
}

/** Billed by the element, so each origin asks for its own destinations only. Google's terms bar caching. */
export const googleRoutes: Router = {
  service: "google_routes",
  source: { name: "Google Routes", attribution: "Travel times by Google Maps" },
  modes: STREET_MODES,
  time: async (journeys, context) => {
    await payFor(journeys.legs.length, context);
    const byOrigin = new Map<string, RouterLeg[]>();
    for (const leg of journeys.legs) {
      const origin = JSON.stringify(leg.origin);
      byOrigin.set(origin, [...(byOrigin.get(origin) ?? []), leg]);
    }
    const groups = [...byOrigin.values()];
    const timings = (await Promise.all(groups.map((legs) => fromOneOrigin({ ...journeys, legs }, context)))).flat();
    const asked = groups.flat();
    return journeys.legs.map((leg) => timings[asked.indexOf(leg)] ?? null);
  },
};
