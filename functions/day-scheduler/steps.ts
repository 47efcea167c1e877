import * as z from "zod";
import type { StepContext, StepSummary } from "../../shared/agent/context.ts";
import type { Assignment } from "../../shared/planning/days.ts";
import { assignmentOf, DRAFT, scheduleOf } from "../../shared/store/planning-parts.ts";
import type { Violation } from "../../shared/trip/plan.ts";
import { listed } from "../../shared/trip/wording.ts";
import { builtInAdviser, foodAdviser } from "./food-adviser.ts";
import { scheduleDay } from "./schedule-day.ts";

const DayPayload = z.object({ day: z.int().positive() });

async function schedule(
  day: number,
  assignment: Assignment,
  context: StepContext,
  adviser: typeof foodAdviser,
): Promise<StepSummary> {
  const { parts, tools, input, tripId, signal } = context;
  const scheduled = await scheduleDay(assignment, {
    tools,
    advise: adviser(context, { fault: input.fault, tripId, signal }),
  });
  await parts.put(scheduleOf(day), scheduled);
  const { events } = scheduled;
  const visits = events.flatMap((event) => (event.event_type === "visit" ? [event.place.name] : []));
  return {
    summary: `Day ${day}: ${listed(visits) || "no sights"}.`,
    date: assignment.setting.date,
    meals: events.flatMap((event) =>
      event.event_type === "meal" ? [event.restaurant?.name ?? "no restaurant found"] : [],
    ),
  };
}

export async function scheduleDayStep(context: StepContext): Promise<StepSummary> {
  const { day } = DayPayload.parse(context.payload);
  return schedule(day, await context.parts.get(assignmentOf(day)), context, foodAdviser);
}

/** A day's assignment without the places that the checker objected to. What a wish requires stays. */
function withoutFaults(assignment: Assignment, violations: Violation[]): Assignment {
  const { sights, restaurants, setting } = assignment;
  const faulty = new Set(violations.filter(({ date }) => date === setting.date).map(({ place_id }) => place_id));
  return {
    ...assignment,
    sights: sights.filter(({ id, required }) => required || !faulty.has(id)),
    restaurants: restaurants?.filter(({ id }) => !faulty.has(id)),
  };
}

/** Schedules a day again, without any outside food agent. */
export async function repairDayStep(context: StepContext): Promise<StepSummary> {
  const { day } = DayPayload.parse(context.payload);
  const [assignment, draft] = await Promise.all([context.parts.get(assignmentOf(day)), context.parts.get(DRAFT)]);
  return schedule(day, withoutFaults(assignment, draft.violations), context, builtInAdviser);
}
