import type { PlanEvent, TravelEvent } from "../../shared/trip/event.ts";
import type { PlanDay } from "../../shared/trip/plan.ts";

/** Where a day stands at some moment. */
export interface Moment {
  /** HH:MM, on the city's clock. */
  time: string;
  /** What is under way, if it is no journey. */
  present?: PlanEvent;
  next?: PlanEvent;
  /** The legs that lead to `next`. */
  way: TravelEvent[];
}

function clockIn(timeZone: string, now: number): { date: string; time: string } {
  const [date = "", time = ""] = new Date(now).toLocaleString("sv", { timeZone }).split(" ");
  return { date, time: time.slice(0, 5) };
}

/** The day being lived: by the city's calendar and not the phone's, and a late night belongs to the day before. */
export function todayIn(days: PlanDay[], now: number): PlanDay | undefined {
  const goesOn = ({ events }: PlanDay): boolean =>
    Date.parse(events[0]?.start_time ?? "") <= now && now < Date.parse(events.at(-1)?.end_time ?? "");
  return days.find(goesOn) ?? days.find(({ date, time_zone }) => clockIn(time_zone, now).date === date);
}

export function momentIn({ events, time_zone }: PlanDay, now: number): Moment {
  const isStop = (event: PlanEvent): boolean =>
    event.event_type !== "travel" && !(event.event_type === "pause" && event.kind === "free_time");
  const next = events.find((event) => isStop(event) && Date.parse(event.start_time) > now);
  const before = next ? events.slice(0, events.indexOf(next)) : events;
  const last = before.findLast(isStop);
  const since = before.slice(last ? before.indexOf(last) + 1 : 0);
  return {
    time: clockIn(time_zone, now).time,
    present: last && Date.parse(last.end_time) > now ? last : undefined,
    next,
    way: since
      .filter((event) => event.event_type === "travel")
      .filter(({ end_time }) => next || Date.parse(end_time) > now),
  };
}
