import type { ROUTE_TOOLS, Route } from "../../../shared/tools/route-tools.ts";
import { samePoint } from "../../../shared/trip/geo.ts";
import { mergeNotices, type Notices } from "../../../shared/trip/notice.ts";
import { estimateTravel } from "../../../shared/trip/travel-estimate.ts";
import { STREET_MODES, type StreetMode } from "../../../shared/trip/vocabulary.ts";
import { canAsk, type Handlers, type ToolContext } from "../context.ts";
import { unlessDown } from "../fallback.ts";
import { googleRoutes } from "../providers/google-routes.ts";
import { osrm } from "../providers/osrm.ts";
import { journeySearch } from "./journeys.ts";
import type { RouterLeg } from "./router.ts";
import { Timetable } from "./timetable.ts";

const ROUTERS = [googleRoutes, osrm];
const FALLBACK = { code: "route_estimation_failed_using_fallback", instead: "The next source timed these journeys." };

/** Google's terms ask for it. */
const GOOGLE_BETA = {
  code: "google_routes_beta",
  message:
    "Google's walking and cycling routes are in beta, and may lack clear sidewalks, pedestrian paths or cycle paths.",
};

type ModeLeg = RouterLeg & { mode: StreetMode; departure_time?: string };

function estimated({ origin, destination, mode }: ModeLeg): Route {
  const { minutes, distance_km } = estimateTravel(origin, destination, mode);
  return { mode, estimated_travel_time_minutes: minutes, distance_km, source: "estimate" };
}

/** A ride with its own time goes to the timetable. Each router is asked for the legs that those before it left untimed. */
async function timeLegs(
  all: ModeLeg[],
  departure: string | undefined,
  context: ToolContext,
): Promise<Notices & { routes: Route[] }> {
  const notices = mergeNotices();
  const routed = new Map<ModeLeg, Route>();

  async function timeMode(mode: StreetMode): Promise<void> {
    const timetable = new Timetable(notices, context);
    for (const leg of mode === "transit" ? all : []) {
      if (leg.mode !== mode || !leg.departure_time || samePoint(leg.origin, leg.destination)) continue;
      const route = await timetable.route(leg, leg.departure_time);
      if (route) routed.set(leg, route);
    }
    for (const router of ROUTERS) {
      const legs = all.filter(
        (leg) => leg.mode === mode && !routed.has(leg) && !samePoint(leg.origin, leg.destination),
      );
      if (legs.length === 0 || !router.modes.includes(mode) || !(await canAsk(router.service, context))) continue;
      const timings = await unlessDown(
        router.time({ legs, mode, departure: departure ?? legs[0]?.departure_time }, context),
        notices.warnings,
        FALLBACK,
      );
      if (timings?.includes(null)) {
        const message = `${router.source.name} found no route for some journeys. ${FALLBACK.instead}`;
        notices.warnings.push({ code: FALLBACK.code, message });
      }
      for (const [index, leg] of legs.entries()) {
        const timing = timings?.[index];
        if (!timing) continue;
        notices.sources.push(router.source);
        if (router === googleRoutes && (mode === "walking" || mode === "bicycling")) notices.warnings.push(GOOGLE_BETA);
        routed.set(leg, {
          mode,
          estimated_travel_time_minutes: Math.max(1, Math.ceil(timing.seconds / 60)),
          distance_km: timing.metres === undefined ? estimated(leg).distance_km : Math.round(timing.metres / 10) / 100,
          source: router.source.name,
        });
      }
    }
  }

  await Promise.all(STREET_MODES.map(timeMode));
  return { ...mergeNotices(notices), routes: all.map((leg) => routed.get(leg) ?? estimated(leg)) };
}

export const ROUTE_HANDLERS: Handlers<keyof typeof ROUTE_TOOLS> = {
  journey_search: journeySearch,

  route_legs: ({ legs, departure_time }, context) => timeLegs(legs, departure_time, context),

  route_estimate: async ({ departure_time, ...leg }, context) => {
    const { routes, ...notices } = await timeLegs([leg], departure_time, context);
    return { ...notices, ...(routes[0] as Route) };
  },

  route_matrix: async ({ origins, destinations, mode, departure_time }, context) => {
    const legs = origins.flatMap((origin) => destinations.map((destination) => ({ origin, destination, mode })));
    const { routes, ...notices } = await timeLegs(legs, departure_time, context);
    const width = destinations.length;
    return { ...notices, routes: origins.map((_, row) => routes.slice(row * width, (row + 1) * width)) };
  },
};
