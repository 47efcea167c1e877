import type { Plan } from "../../trip/plan.ts";
import { counted, listed } from "../../trip/wording.ts";
import { type DayView, daysOf } from "./days.ts";
import { dateRange, dotted, estimate, party, price } from "./phrases.ts";
import { type Receipt, receiptOf, receiptSection } from "./receipt.ts";
import { safePlan } from "./safe-plan.ts";
import { CLOSING, OPENING, type Section, type SectionId, sectionsOf } from "./sections.ts";

/** A plan in words, for every export and the page. Each text is one line, and each link is http(s). */
export interface ItineraryView {
  plan: Plan;
  title: string;
  subtitle: string;
  /** The reply to a question, in paragraphs. It comes first, then the receipt. */
  answer: string[];
  receipt: Receipt;
  paragraphs: string[];
  days: DayView[];
  sections: Record<SectionId, Section>;
  /** The sections that have items, before and after the days. */
  opening: Section[];
  closing: Section[];
  legend: string;
}

export function itineraryOf(unsafe: Plan): ItineraryView {
  const plan = safePlan(unsafe);
  const { request, budget, days } = plan;
  const sections = sectionsOf(plan);
  const filled = (ids: readonly SectionId[]): Section[] =>
    ids.map((id) => sections[id]).filter(({ items }) => items.length > 0);
  const planned = days.length > 0;
  const length = counted(request.days, "day");
  const limit = budget.limit === null ? "" : ` of ${price(budget.limit, budget.currency)}`;
  const confidence = `Confidence: ${plan.confidence}.`;
  return {
    plan,
    title: planned ? `${length} in ${listed([...new Set(days.map(({ city }) => city))])}` : `Ideas for ${length} away`,
    subtitle: dotted(dateRange(request), party(request), planned && estimate(budget.total, budget.currency) + limit),
    answer: plan.answer ? plan.answer.split("\n") : [],
    receipt: receiptOf(plan),
    // The prose about ideas only repeats them.
    paragraphs: planned && plan.narrative ? plan.narrative.split("\n") : [],
    days: daysOf(plan),
    sections,
    opening: filled(OPENING),
    closing: filled(CLOSING),
    legend: `${planned ? "Times are local. " : ""}Costs are for the whole party, and ~ marks an estimate. ${confidence}`,
  };
}

/** What every readable export opens with. */
export function leadOf({ answer, receipt }: ItineraryView): Section[] {
  const reply = { title: "Your question", items: answer.map((text) => ({ text })) };
  return [reply, receiptSection(receipt)].filter(({ items }) => items.length > 0);
}
