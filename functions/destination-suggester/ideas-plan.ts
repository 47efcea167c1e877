import { assumedIn, type Brief } from "../../shared/planning/brief.ts";
import { formatMoney } from "../../shared/trip/money.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { tripLimit } from "../../shared/trip/trip-request.ts";
import type { Verdict } from "../../shared/trip/verdict.ts";
import type { Suggestion } from "./rank.ts";

/** A plan with no days. Its budget and flights are those of the best idea. */
export function ideasPlan(brief: Brief, { costing, travel, rates, stays }: Suggestion, wishes: Verdict[]): Plan {
  const { request, ideas, remembered, vague } = brief;
  const { lines, total, overBy } = costing;
  const { currency } = request;
  const used = ["USD", travel.flights?.offers[0]?.price.currency, ...stays.map(({ city }) => city.costs.currency)];
  const assumptions = ["Each total is an estimate from the destination's usual prices."];
  return {
    ...mergeNotices(brief, travel, { assumptions }),
    wishes,
    answer: brief.answer,
    assumed: assumedIn(brief),
    request,
    ideas,
    remembered,
    flights: travel.flights,
    budget: {
      currency,
      limit: tripLimit(request),
      total,
      within_limit: overBy === 0,
      over_by: overBy,
      advice: overBy > 0 ? [`Raise the budget to ${formatMoney(total, currency)}, or go for fewer days.`] : [],
      lines,
      rates: rates.filter(({ from }) => used.includes(from)),
    },
    days: [],
    unscheduled_places: [],
    lodging: [],
    happenings: [],
    briefing: null,
    checklist: [],
    narrative: null,
    changes: [],
    errors: [],
    violations: [],
    partial: false,
    confidence: vague ? "low" : "medium",
  };
}
