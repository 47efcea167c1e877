import * as z from "zod";
import { PlanEvent } from "./event.ts";
import { Briefing, DayWeather, Flights, Happening, Idea } from "./findings.ts";
import { CurrencyCode, ExchangeRate } from "./money.ts";
import { Source, Warning } from "./notice.ts";
import { Hotel } from "./place.ts";
import { TripRequest } from "./trip-request.ts";
import { Verdict } from "./verdict.ts";
import { COST_CATEGORIES } from "./vocabulary.ts";

export const PlanDay = z.object({
  date: z.iso.date(),
  city: z.string(),
  time_zone: z.string(),
  weather: DayWeather.nullable(),
  events: z.array(PlanEvent),
});
export type PlanDay = z.infer<typeof PlanDay>;

export const BudgetLine = z.object({
  category: z.enum(COST_CATEGORIES),
  amount: z.number(),
  basis: z.string(),
});
export type BudgetLine = z.infer<typeof BudgetLine>;

export const Budget = z.object({
  currency: CurrencyCode,
  limit: z.number().nullable().describe("For the whole trip and party"),
  total: z.number(),
  within_limit: z.boolean(),
  over_by: z.number().describe("0 when within the limit"),
  advice: z.array(z.string()).describe("What would make an impossible budget work"),
  lines: z.array(BudgetLine),
  rates: z.array(ExchangeRate),
});
export type Budget = z.infer<typeof Budget>;

export const Lodging = Hotel.extend({
  city: z.string(),
  check_in: z.iso.date(),
  check_out: z.iso.date(),
  nights: z.int().positive(),
  rooms: z.int().positive(),
  total: z.number().describe("In the budget's currency"),
  synthetic: z.boolean().describe("No real hotel was found: this is a point in the centre at a usual price"),
  reason: z.string(),
  tax: z.number().optional().describe("The tourist tax that `total` includes"),
});
export type Lodging = z.infer<typeof Lodging>;

export const Unscheduled = z.object({ id: z.string().optional(), name: z.string(), reason: z.string() });
export type Unscheduled = z.infer<typeof Unscheduled>;

export const ChecklistItem = z.object({
  what: z.string(),
  for_date: z.iso.date(),
  book_by: z.iso.date(),
  late: z.boolean().describe("It has probably sold out"),
  url: z.string().optional(),
  place_id: z.string().optional(),
});
export type ChecklistItem = z.infer<typeof ChecklistItem>;

export const Violation = z.object({
  rule: z.string(),
  message: z.string(),
  date: z.iso.date().optional(),
  place_id: z.string().optional(),
});
export type Violation = z.infer<typeof Violation>;

export const AgentError = z.object({ agent: z.string(), code: z.string(), message: z.string() });
export type AgentError = z.infer<typeof AgentError>;

export const Plan = z.object({
  wishes: z.array(Verdict).default([]).describe("Every wish of the trip so far, and what became of it"),
  answer: z.string().nullable().default(null).describe("The reply to the questions that were asked"),
  request: TripRequest.describe("A view of the wishes, with defaults filled in"),
  assumed: z.array(z.string()).default([]).describe("The fields of `request` that nobody stated"),
  days: z.array(PlanDay).describe("Empty when only ideas were asked for"),
  unscheduled_places: z.array(Unscheduled),
  budget: Budget,
  lodging: z.array(Lodging),
  flights: Flights.nullable(),
  happenings: z.array(Happening),
  briefing: Briefing.nullable(),
  ideas: z.array(Idea),
  checklist: z.array(ChecklistItem).describe("What to book before you go"),
  narrative: z.string().nullable(),
  remembered: z.array(z.object({ id: z.string(), text: z.string() })).describe("Memories that shaped this plan"),
  changes: z.array(z.string()).describe("How it differs from the trip that it revises"),
  assumptions: z.array(z.string()),
  warnings: z.array(Warning),
  errors: z.array(AgentError),
  violations: z.array(Violation).describe("The checker's findings; a sound plan has none"),
  partial: z.boolean(),
  confidence: z.enum(["high", "medium", "low"]),
  sources: z.array(Source),
});
export type Plan = z.infer<typeof Plan>;
