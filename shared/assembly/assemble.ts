import { assumedIn, type Brief } from "../planning/brief.ts";
import type { Layout, ScheduledDay } from "../planning/days.ts";
import type { Outlay } from "../planning/outlay.ts";
import type { Research } from "../planning/research.ts";
import { mergeNotices, type Notices } from "../trip/notice.ts";
import type { AgentError, Plan, PlanDay, Unscheduled } from "../trip/plan.ts";
import { visitsOn } from "../wishes/in-plan.ts";
import { budgetOf } from "./budget-lines.ts";
import { caveatsOf } from "./caveats.ts";
import { checklistOf } from "./checklist.ts";

/** All that the steps before the review left behind. */
export interface Gathered {
  brief: Brief;
  research: Research;
  outlay: Outlay;
  layout: Layout;
  /** For each day; undefined for one that was kept, or whose scheduler failed. */
  schedules: (ScheduledDay | undefined)[];
  earlier?: Plan;
}

/** Each leading sight that no day holds, with the first reason that any step gave. */
function unscheduledOf({ layout, schedules }: Gathered, days: PlanDay[]): Unscheduled[] {
  const told = new Set(days.flatMap(visitsOn).map(({ place }): string | undefined => place.id));
  return [...schedules.flatMap((day) => day?.unscheduled ?? []), ...layout.left_out].filter(
    ({ id }) => told.size < told.add(id).size,
  );
}

/** A day that a revision left alone keeps the warnings that its scheduler gave. */
function inheritedWarnings({ earlier, layout }: Gathered): Partial<Notices> {
  const kept = layout.days.filter(({ events }) => events).map(({ date }): string | undefined => date);
  return {
    warnings: earlier?.warnings.filter(({ date, code }) => kept.includes(date) && /meal_not|restaurant/.test(code)),
  };
}

/** Puts the plan together, as yet with no verdicts. */
export function assemblePlan(gathered: Gathered, errors: AgentError[], today: string): Plan {
  const { brief, research, outlay, layout, schedules } = gathered;
  const { facts, weather, guide, logistics, events } = research;
  const { request, ideas, remembered, answer, wishes } = brief;
  const { flights } = outlay;
  const lodging = outlay.lodging.filter((stay) => stay !== null);
  const days = layout.days.map((day, index) => ({ ...day, events: day.events ?? schedules[index]?.events ?? [] }));
  const budget = budgetOf(days, outlay, brief);
  const checklist = checklistOf(days, lodging, flights, today, wishes, request.travelers);
  const caveats = caveatsOf({ days, budget, checklist, request });
  return {
    wishes: [],
    answer,
    request,
    assumed: assumedIn(brief),
    days,
    unscheduled_places: unscheduledOf(gathered, days),
    budget,
    lodging,
    flights,
    happenings: events?.happenings ?? [],
    briefing: guide?.briefing ?? null,
    ideas,
    checklist,
    narrative: null,
    remembered,
    changes: [],
    ...mergeNotices(
      brief,
      outlay,
      layout,
      caveats,
      facts,
      ...schedules,
      inheritedWarnings(gathered),
      weather,
      logistics,
      events,
      guide,
    ),
    errors,
    violations: [],
    partial: errors.length > 0,
    confidence: "low",
  };
}
