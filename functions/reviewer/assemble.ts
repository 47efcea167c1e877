import { checkPlan } from "../../shared/checker/check-plan.ts";
import { reasonLeftOut } from "../../shared/itinerary/omissions.ts";
import type { Stay } from "../../shared/trip/city.ts";
import { mergeNotices, type Notices } from "../../shared/trip/notice.ts";
import type { AgentError, Plan, PlanDay, Unscheduled } from "../../shared/trip/plan.ts";
import { budgetOf } from "./budget-lines.ts";
import { caveatsOf, confidenceOf } from "./caveats.ts";
import { changesBetween } from "./changes.ts";
import { checklistOf } from "./checklist.ts";
import { evidenceOf } from "./evidence.ts";
import { withFreeTime } from "./free-time.ts";
import type { Gathered } from "./gather.ts";

function daysOf({ brief, frames, schedules }: Gathered): PlanDay[] {
  return frames.days.map(({ stay, setting, before, after }, index) => {
    const { city } = brief.stays[stay] as Stay;
    const events = withFreeTime([...before, ...(schedules[index]?.events ?? []), ...after], setting.from ?? city);
    return { date: setting.date, city: city.name, time_zone: city.time_zone, weather: setting.weather, events };
  });
}

/** Each must-see or leading sight that no day holds, with the first reason that any step gave. */
function unscheduledOf({ candidates, frames, leftOut, schedules, earlier }: Gathered, days: PlanDay[]): Unscheduled[] {
  const visited = new Set(
    days.flatMap(({ events }) => events.flatMap((event) => (event.event_type === "visit" ? [event.place.id] : []))),
  );
  const reasons = [
    ...leftOut,
    ...schedules.flatMap((day) => day?.unscheduled ?? []),
    ...(earlier?.unscheduled_places ?? []),
  ];
  const leading = candidates.stays.flatMap(({ sights }, stay) => {
    const settings = frames.days.filter((day) => day.stay === stay).map(({ setting }) => setting);
    return sights
      .filter((sight) => sight.leading && !visited.has(sight.id))
      .map(
        (sight) =>
          reasons.find(({ id }) => id === sight.id) ?? {
            id: sight.id,
            name: sight.name,
            reason: reasonLeftOut(sight, sight.required ? "does_not_fit" : "outranked", settings),
          },
      );
  });
  return [...candidates.unscheduled, ...leading];
}

/** A day that a revision left alone keeps the warnings that it had. */
function inheritedWarnings({ earlier }: Gathered, days: PlanDay[]): Partial<Notices> {
  const unchanged = days.filter(
    (day, index) => JSON.stringify(day.events) === JSON.stringify(earlier?.days[index]?.events),
  );
  return { warnings: earlier?.warnings.filter(({ date }) => unchanged.some((day) => day.date === date)) };
}

/** Puts the plan together and has the checker judge it. */
export function assemblePlan(gathered: Gathered, errors: AgentError[], today: string): Plan {
  const { brief, candidates, frames, schedules, weather, guide, logistics, events, earlier } = gathered;
  const { request, ideas, remembered, vague } = brief;
  const { lodging, flights } = frames;
  const days = daysOf(gathered);
  const budget = budgetOf(
    days.flatMap((day) => day.events),
    frames,
    request,
  );
  const checklist = checklistOf(days, lodging, flights, today);
  const caveats = caveatsOf({ days, budget, checklist, request });
  const draft: Plan = {
    wishes: [],
    answer: null,
    assumed: [],
    request,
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
    changes: earlier ? changesBetween(earlier, { days, lodging, budget, request }) : [],
    ...mergeNotices(
      brief,
      frames,
      caveats,
      candidates,
      ...schedules,
      inheritedWarnings(gathered, days),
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
  const violations = checkPlan(draft, evidenceOf(gathered));
  const broken = violations.map(({ rule, message, date, place_id }) => ({
    code: "checker_violation",
    message: `${message} (rule: ${rule})`,
    date,
    place_id,
  }));
  return {
    ...draft,
    violations,
    warnings: [...broken, ...draft.warnings],
    confidence: confidenceOf({ ...draft, violations }, vague),
  };
}
