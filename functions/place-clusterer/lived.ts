import { travelEvents } from "../../shared/itinerary/day-events.ts";
import { isFiller } from "../../shared/itinerary/free-time.ts";
import { journey, minutesOfJourney, type Segment } from "../../shared/itinerary/journey.ts";
import type { Waypoint } from "../../shared/trip/day-setting.ts";
import { type PlanEvent, venueOfEvent } from "../../shared/trip/event.ts";
import { samePoint } from "../../shared/trip/geo.ts";
import { minutesInto } from "../../shared/trip/timestamp.ts";
import type { Terms } from "../../shared/wishes/terms.ts";
import type { FramedDay } from "./frames/frame-days.ts";

function placeOf(event: PlanEvent): Waypoint | undefined {
  if (event.event_type !== "pause") return venueOfEvent(event);
  return { name: event.place_name ?? event.description, location: event.location };
}

/**
 * The day that is being lived: what was over by now stays as it was, and the rest is planned from where the traveler
 * is. Doing this again to the result changes nothing.
 */
export function resumeDay(
  day: FramedDay,
  earlier: PlanEvent[],
  { minutes: now, late, at: here }: NonNullable<Terms["now"]>,
): FramedDay {
  const { setting } = day;
  const { date, mobility } = setting;
  if (now + late <= setting.start && !here) return day;
  const events = earlier.filter((event) => !isFiller(event));
  const [startOf, endOf] = (["start_time", "end_time"] as const).map(
    (field) => (event: PlanEvent) => minutesInto(date, event[field]),
  ) as [(event: PlanEvent) => number, (event: PlanEvent) => number];
  const after = (done: PlanEvent[]): { at: Waypoint | null; way: Segment[] } => {
    const at = done.map(placeOf).findLast(Boolean) ?? setting.from;
    return { at, way: at && here ? journey(at, here, mobility) : [] };
  };
  const last = events.findLastIndex((event, index) => {
    if (event.event_type === "travel" || startOf(event) >= now) return false;
    const { at, way } = after(events.slice(0, index + 1));
    const isStillThere = !here || (at !== null && samePoint(at.location, here.location));
    return isStillThere || endOf(event) + minutesOfJourney(way) <= now;
  });
  const done = events.slice(0, last + 1);
  const before = done.length < day.before.length ? day.before : done;
  const { at, way } = after(before);
  const free = Math.max(0, ...before.slice(-1).map(endOf));
  const arrival = Math.max(now, free + minutesOfJourney(way));
  const start = Math.max(arrival, now + late, here ? 0 : setting.start);
  const { name, location, access } = here ?? at ?? {};
  const eaten = before.flatMap((event) => (event.event_type === "meal" ? [event.meal_slot] : []));
  const visited = before.filter((event) => event.event_type === "visit").length;
  const isOver =
    day.after[0] !== undefined && before.some((event) => event.start_time >= (day.after[0] as PlanEvent).start_time);
  return {
    ...day,
    before: isOver ? events : [...before, ...travelEvents(way, arrival - minutesOfJourney(way), setting)],
    after: isOver ? [] : day.after,
    setting: {
      ...setting,
      from: isOver || !name || !location ? null : { name, location, access },
      to: isOver ? null : setting.to,
      start,
      meals: setting.meals
        .filter(({ slot, window }) => !eaten.includes(slot) && start <= window[1] + 60)
        .map((meal) =>
          start + 15 > meal.window[1] && meal.slot !== "breakfast" ? { ...meal, window: [start, start + 30] } : meal,
        ),
      max_stops: Math.max(1, setting.max_stops - visited),
    },
  };
}
