import { formatMoney } from "../trip/money.ts";
import type { Notices, Warning } from "../trip/notice.ts";
import type { OpenVenue } from "../trip/place.ts";
import type { Plan } from "../trip/plan.ts";
import { counted, listed } from "../trip/wording.ts";

type Draft = Pick<Plan, "days" | "budget" | "checklist" | "request">;

const MOST_NAMED = 4;

function venuesOf({ days }: Pick<Plan, "days">): OpenVenue[] {
  return days.flatMap(({ events }) =>
    events.flatMap((event) =>
      event.event_type === "visit" ? event.place : (event.event_type === "meal" && event.restaurant) || [],
    ),
  );
}

function some(venues: OpenVenue[]): string {
  const names = venues.map(({ name }) => name);
  return listed(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), counted(names.length - MOST_NAMED + 1, "other")]
      : names,
  );
}

function warningsOf(draft: Draft): Warning[] {
  const { budget, checklist, days } = draft;
  const money = (amount: number): string => formatMoney(amount, budget.currency);
  const unknown = venuesOf(draft).filter(({ opening_hours }) => opening_hours.length === 0);
  const unconfirmed = venuesOf(draft).filter(
    (venue) => venue.opening_hours.length > 0 && venue.unconfirmed.some((fact) => fact !== "price"),
  );
  const idle = days.filter(
    ({ events }) =>
      events.filter(({ event_type }) => event_type === "meal").length > 1 &&
      !events.some(({ event_type }) => event_type === "visit"),
  );
  return [
    !budget.within_limit && {
      code: "over_budget",
      message: `The cheapest sensible trip costs ${money(budget.total)}, which is ${money(budget.over_by)} over the limit.`,
    },
    ...checklist
      .filter(({ late }) => late)
      .map(({ what, for_date, place_id }) => ({
        code: "probably_sold_out",
        date: for_date,
        place_id,
        message: `${what} have probably sold out. Check today, and look for a guided tour if so.`,
      })),
    unknown.length > 0 && {
      code: "hours_unknown",
      message: `The hours of ${some(unknown)} are unknown, so the plan uses cautious ones. Check before you go.`,
    },
    unconfirmed.length > 0 && {
      code: "facts_unconfirmed",
      message: `Outside data does not confirm the hours or the position of ${some(unconfirmed)}. Check before you go.`,
    },
    ...idle.map(({ date }) => ({
      code: "free_day",
      date,
      message: `No known sight is left that is open and affordable on ${date}, so the day is free.`,
    })),
  ].filter((warning) => warning !== false);
}

/** What the finished plan must own up to. */
export function caveatsOf(draft: Draft): Partial<Notices> {
  const estimated = draft.days.some(({ events }) =>
    events.some((event) => event.event_type === "travel" && event.source === "estimate"),
  );
  return {
    warnings: warningsOf(draft),
    assumptions: [
      ...(draft.days.length > 0
        ? ["The budget covers the meals that are planned, not drinks, snacks or shopping."]
        : []),
      ...(estimated
        ? ["Travel times marked as estimates come from the distance, not from a timetable or a street map."]
        : []),
    ],
  };
}

export function confidenceOf(
  plan: Pick<Plan, "days" | "budget" | "violations" | "partial">,
  vague: boolean,
): Plan["confidence"] {
  if (vague || plan.violations.length > 0 || !plan.budget.within_limit) return "low";
  const venues = venuesOf(plan);
  const unsure = venues.some(({ unconfirmed, opening_hours }) => unconfirmed.length > 0 || opening_hours.length === 0);
  const unnamedMeal = plan.days.some(({ events }) =>
    events.some((event) => event.event_type === "meal" && event.synthetic),
  );
  return unsure || unnamedMeal || plan.partial ? "medium" : "high";
}
