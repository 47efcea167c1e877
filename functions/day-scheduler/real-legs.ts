import type { TimedDay } from "../../shared/itinerary/day-events.ts";
import { journey, type Router, type Segment } from "../../shared/itinerary/journey.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import type { Route } from "../../shared/tools/route-tools.ts";
import type { DaySetting } from "../../shared/trip/day-setting.ts";
import type { Notices } from "../../shared/trip/notice.ts";
import { timestampOf } from "../../shared/trip/timestamp.ts";

export interface RealLegs {
  /** The route tool's time where it was asked, and the estimate elsewhere. */
  router: Router;
  /** Asks for those not yet timed; true if any differs from its estimate. */
  fetch(legs: TimedDay["legs"]): Promise<boolean>;
  notices: Partial<Notices>[];
}

const keyOf = ({ from, to, mode }: Segment): string => JSON.stringify([from.location, to.location, mode]);

/** Routing services bill by the leg, so only the legs in play are asked for. */
export function realLegs({ date, zone, start, mobility }: DaySetting, tools: Tools): RealLegs {
  const known = new Map<string, Route & { setOut: number }>();
  const notices: Partial<Notices>[] = [];
  let failed = false;

  const timed = (segment: Segment): Segment => {
    const route = segment.crossing ? undefined : known.get(keyOf(segment));
    if (!route) return segment;
    // The streets may make a walk longer than someone can manage.
    if (segment.mode === "walking" && route.estimated_travel_time_minutes > (mobility.longest_walk ?? Infinity))
      return journey(segment.from, segment.to, { ...mobility, longest_walk: 0 })[0] ?? segment;
    return {
      ...segment,
      minutes: Math.max(1, route.estimated_travel_time_minutes),
      distance_km: route.distance_km,
      source: route.source,
      line: route.line,
      timetable: route.departure ? { setOut: route.setOut, leaves: route.departure.slice(11, 16) } : undefined,
    };
  };

  async function fetch(legs: TimedDay["legs"]): Promise<boolean> {
    const wanted = legs.flatMap(({ segment, departure }) =>
      segment.mode === "ferry" || segment.crossing || known.has(keyOf(segment))
        ? []
        : [{ ...segment, mode: segment.mode, departure }],
    );
    if (failed || wanted.length === 0) return false;
    try {
      const reply = await tools.call("route_legs", {
        legs: wanted.map(({ from, to, mode, departure }) => ({
          origin: from.location,
          destination: to.location,
          mode,
          departure_time: zone ? timestampOf(date, departure, zone) : undefined,
        })),
        departure_time: zone ? timestampOf(date, start, zone) : undefined,
      });
      notices.push(reply);
      for (const [index, segment] of wanted.entries()) {
        const route = reply.routes[index];
        if (route) known.set(keyOf(segment), { ...route, setOut: segment.departure });
      }
      return wanted.some((segment) => timed(segment).minutes !== segment.minutes || timed(segment).line !== undefined);
    } catch {
      failed = true;
      notices.push({
        warnings: [
          {
            code: "route_estimation_failed_using_fallback",
            message: "The route tool failed, so travel times are estimated from the distance.",
          },
        ],
      });
      return false;
    }
  }

  return {
    router: (from, to) => (known.size > 0 ? journey(from, to, mobility).map(timed) : journey(from, to, mobility)),
    fetch,
    notices,
  };
}
