import { bareSetting, givenSights } from "../../shared/itinerary/given-places.ts";
import { tastesOf } from "../../shared/itinerary/restaurant-fit.ts";
import type { Assignment } from "../../shared/planning/days.ts";
import { DAY_MINUTES } from "../../shared/trip/clock.ts";
import type { DayRequest, DayResult } from "../../shared/trip/day.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { minutesBetween, minutesInto } from "../../shared/trip/timestamp.ts";
import { type Helpers, scheduleDay } from "./schedule-day.ts";

const OFFSET = /(Z|[+-]\d\d:\d\d)$/;

function assignmentOf(request: DayRequest): Assignment {
  const { day_start, day_end, places, food_budget_per_day, acceptable_transport_modes: modes } = request;
  const date = day_start.slice(0, 10);
  const offset = OFFSET.exec(day_start)?.[0];
  const start = minutesInto(date, day_start);
  const end =
    offset && OFFSET.test(day_end)
      ? start + Math.floor(minutesBetween(day_start, day_end))
      : minutesInto(date, day_end);
  if (end <= start || end - start > DAY_MINUTES)
    throw new TripError("invalid_request", "day_end: must be after day_start, by at most 24 hours");
  return {
    setting: { ...bareSetting(date, [start, end], modes), zone: offset ? `UTC${offset.replace("Z", "")}` : null },
    sights: givenSights(places),
    tastes: tastesOf(request.preferences),
    allowance: { food: food_budget_per_day ?? undefined },
    before: [],
    after: [],
  };
}

/** The day scheduler called alone, with places that its caller chose. */
export async function answerDayRequest(request: DayRequest, helpers: Helpers): Promise<DayResult> {
  const assignment = assignmentOf(request);
  const { events, unscheduled, warnings } = await scheduleDay(assignment, helpers);
  const given = new Map(request.places.map((place) => [place.id, place]));
  const asGiven = (time: string): string => (request.day_start.endsWith("Z") ? time.replace(OFFSET, "Z") : time);
  return {
    day_schedule: {
      date: assignment.setting.date,
      events: events
        .filter((event) => event.event_type !== "pause")
        .map(({ cost: _, ...event }) => ({
          ...event,
          start_time: asGiven(event.start_time),
          end_time: asGiven(event.end_time),
          ...(event.event_type === "visit" && { place: given.get(event.place.id) ?? event.place }),
        })),
    },
    unscheduled_places: request.places.flatMap((place) =>
      unscheduled.filter(({ id }) => id === place.id).map(({ reason }) => ({ ...place, reason })),
    ),
    warnings: [
      ...new Set([...warnings.map(({ code }) => code), ...(unscheduled.length > 0 ? ["place_unscheduled"] : [])]),
    ],
  };
}
