import * as z from "zod";
import type { LatLng } from "../../../shared/trip/geo.ts";
import type { ToolContext } from "../context.ts";
import type { Router, RouterLeg, Timing } from "../routes/router.ts";

const PROFILES: Record<string, string> = { walking: "foot", bicycling: "bike", driving: "car" };
const MOST_POINTS = 100;
const WEEK = 7 * 86_400;

const Cells = z.array(z.array(z.number().nullable()));
const Matrix = z.object({ code: z.literal("Ok"), durations: Cells, distances: Cells.optional() });

function coordinate({ latitude, longitude }: LatLng): string {
  return `${longitude.toFixed(5)},${latitude.toFixed(5)}`;
}

function pointsOf(legs: RouterLeg[]): string[] {
  return [...new Set(legs.flatMap((leg) => [coordinate(leg.origin), coordinate(leg.destination)]))];
}

/** The server takes one request a second, so all legs share one table where they fit in it. */
async function timeLegs(legs: RouterLeg[], profile: string, context: ToolContext): Promise<(Timing | null)[]> {
  const points = pointsOf(legs);
  if (points.length > MOST_POINTS) {
    const halves = [legs.slice(0, legs.length >> 1), legs.slice(legs.length >> 1)];
    return (await Promise.all(halves.map((half) => timeLegs(half, profile, context)))).flat();
  }
  const path = `/routed-${profile}/table/v1/${profile}/${points.join(";")}?annotations=duration,distance`;
  const table = await context.cached(`osrm:${path}`, WEEK, () => context.request("osrm", { path, schema: Matrix }));
  return legs.map((leg) => {
    const from = points.indexOf(coordinate(leg.origin));
    const to = points.indexOf(coordinate(leg.destination));
    const seconds = table.durations[from]?.[to] ?? null;
    return seconds === null ? null : { seconds, metres: table.distances?.[from]?.[to] ?? undefined };
  });
}

export const osrm: Router = {
  service: "osrm",
  source: {
    name: "OSRM",
    attribution: "Travel times by OSRM on FOSSGIS's servers, © OpenStreetMap contributors (ODbL)",
    url: "https://www.openstreetmap.org/fixthemap",
  },
  modes: ["walking", "bicycling", "driving"],
  time: ({ legs, mode }, context) => timeLegs(legs, PROFILES[mode] ?? "foot", context),
};
