import type { PauseEvent, PlanEvent } from "../trip/event.ts";
import { type NamedPoint, samePoint } from "../trip/geo.ts";
import { minutesBetween, minutesInto, timestampOf } from "../trip/timestamp.ts";
import { ROUND_MINUTES } from "./problem.ts";

/** Anything shorter is the slack that every day needs. */
const SHORTEST_PAUSE_MINUTES = 15;
const TIME_FOR_A_DRINK_MINUTES = 40;
const LATE_DESK = [10.75 * 60, 11 * 60] as const;
const TIME_TO_WANDER_MINUTES = 120;

function after(event: PlanEvent, here: NamedPoint): NamedPoint {
  if (event.event_type === "visit") return event.place;
  if (event.event_type === "meal") return event.restaurant ?? here;
  if (event.event_type === "pause") return { name: event.place_name ?? here.name, location: event.location };
  return {
    name: event.destination_name ?? event.transport_description.split(" to ").at(-1) ?? "",
    location: event.destination,
  };
}

/** Whether an event only stands for a wait. */
export const isFiller = (event: PlanEvent): boolean =>
  event.event_type === "pause" && !event.wish_id && (event.kind === "free_time" || event.kind === "rest");

const isRest = (event: PlanEvent): boolean => event.event_type === "pause" && event.kind === "rest";

function spentAt(
  here: NamedPoint,
  hotel: NamedPoint | undefined,
  { event_type, end_time: from }: PlanEvent,
  minutes: number,
): Pick<PauseEvent, "kind" | "description"> {
  if (hotel && samePoint(here.location, hotel.location))
    return { kind: "rest", description: `A rest at ${hotel.name}` };
  if (minutes > TIME_TO_WANDER_MINUTES) return { kind: "free_time", description: `Free time, from ${here.name}` };
  if (minutes < TIME_FOR_A_DRINK_MINUTES) return { kind: "free_time", description: `Free time near ${here.name}` };
  if (event_type === "meal") return { kind: "free_time", description: `A stroll near ${here.name}` };
  const what = from.slice(11, 13) < "17" ? "A café stop" : "Something to drink";
  return { kind: "free_time", description: `${what} and a stroll near ${here.name}` };
}

/** A morning's check-in or check-out is done on the way out, not an hour before. */
function withDeskOnTheWayOut(events: PlanEvent[]): PlanEvent[] {
  const [desk, next] = events;
  if (desk?.event_type !== "pause" || !desk.kind.startsWith("check_") || !next) return events;
  const date = next.start_time.slice(0, 10);
  const latest = minutesInto(date, next.start_time) - minutesBetween(desk.start_time, desk.end_time);
  const start = Math.max(minutesInto(date, desk.start_time), latest - (latest % ROUND_MINUTES));
  // With nothing before the afternoon, the room is kept for as long as it may be.
  if (start > 12 * 60 && minutesInto(date, desk.start_time) < LATE_DESK[0]) {
    const [start_time, end_time] = LATE_DESK.map(
      (minutes) => timestampOf(date, minutes, null) + desk.start_time.slice(-6),
    );
    return events.with(0, { ...desk, start_time, end_time } as PlanEvent);
  }
  if (start < 0 || start > 12 * 60 || desk.start_time.slice(-6) !== next.start_time.slice(-6)) return events;
  return events.with(0, {
    ...desk,
    start_time: timestampOf(date, start, null) + next.start_time.slice(-6),
    end_time: next.start_time,
  });
}

/** Shows each wait as an event, where the traveler is then. */
export function withFreeTime(events: PlanEvent[], start: NamedPoint, hotel?: NamedPoint): PlanEvent[] {
  let here = start;
  return withDeskOnTheWayOut(events.filter((event) => !isFiller(event))).flatMap((event, index, all) => {
    here = after(event, here);
    const next = all[index + 1];
    const minutes = next ? minutesBetween(event.end_time, next.start_time) : 0;
    if (!next || minutes < SHORTEST_PAUSE_MINUTES) return [event];
    const pause: PauseEvent = {
      event_type: "pause",
      start_time: event.end_time,
      end_time: next.start_time,
      ...spentAt(here, isRest(event) ? undefined : hotel, event, minutes),
      ...(event.event_type === "travel" &&
        (next.event_type === "visit" || (next.event_type === "pause" && next.kind === "commitment")) &&
        minutes < TIME_FOR_A_DRINK_MINUTES && { kind: "free_time", description: `Be at ${here.name} in good time` }),
      location: here.location,
      place_name: here.name,
    };
    return [event, pause];
  });
}
