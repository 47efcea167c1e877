import * as z from "zod";
import { DaySetting } from "../trip/day-setting.ts";
import { DayEvent, PlanEvent } from "../trip/event.ts";
import { Flights } from "../trip/findings.ts";
import { ExchangeRate } from "../trip/money.ts";
import { Notices } from "../trip/notice.ts";
import { Place, Restaurant } from "../trip/place.ts";
import { Lodging, Plan, Unscheduled } from "../trip/plan.ts";
import { TIERS } from "../trip/vocabulary.ts";
import { type Part, part } from "./part.ts";

// From here on every bare amount, and the fare of every `access`, is in the budget's currency.

export const Candidate = Place.extend({
  required: z.boolean().default(false).describe("A must-see or a booking"),
  leading: z.boolean().default(false).describe("The traveler is told why, if it is left out"),
  only_on: z.iso.date().optional(),
  booked_at: z.int().optional().describe("Minutes after midnight"),
});
export type Candidate = z.infer<typeof Candidate>;

export const StayCandidates = z.object({
  sights: z.array(Candidate).describe("Best first"),
  restaurants: z.array(Restaurant),
});
export type StayCandidates = z.infer<typeof StayCandidates>;

export const Candidates = Notices.extend({
  stays: z.array(StayCandidates),
  must_see: z.array(z.object({ id: z.string().optional(), name: z.string() })),
  excluded_ids: z.array(z.string()),
  here: Place.nullable().describe("Where the traveler is, in a revision during the trip"),
  unscheduled: z.array(Unscheduled),
  rates: z.array(ExchangeRate),
});
export type Candidates = z.infer<typeof Candidates>;
export const CANDIDATES = part("candidates", Candidates);

export const Allowance = z.object({ total: z.number(), tickets: z.number(), food: z.number() });
export type Allowance = z.infer<typeof Allowance>;

export const FramedDay = z.object({
  stay: z.int(),
  setting: DaySetting,
  before: z.array(PlanEvent).describe("Arrival, check-out, the journey from the last city"),
  after: z.array(PlanEvent),
});
export type FramedDay = z.infer<typeof FramedDay>;

export const Frames = Notices.extend({
  days: z.array(FramedDay),
  lodging: z.array(Lodging),
  flights: Flights.nullable(),
  flights_cost: z.number(),
  allowance: Allowance.nullable().describe("For all the days' tickets, food and local transport; null with no limit"),
  rates: z.array(ExchangeRate),
});
export type Frames = z.infer<typeof Frames>;
export const FRAMES = part("frames", Frames);

export const Tastes = z.object({
  diets: z.array(z.string()),
  cuisines: z.array(z.string()),
  spending: z.enum(TIERS).nullable(),
});
export type Tastes = z.infer<typeof Tastes>;

const Stop = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("visit"), id: z.string(), start: z.number() }),
  z.object({
    kind: z.literal("meal"),
    slot: z.enum(["lunch", "dinner", "breakfast"]),
    id: z.string().nullable(),
    start: z.number(),
  }),
]);

export const Assignment = z.object({
  setting: DaySetting,
  sights: z.array(Candidate),
  restaurants: z.array(Restaurant).optional().describe("This day's own shortlist, so that no two days share one"),
  tastes: Tastes,
  stops: z.array(Stop).optional().describe("The clusterer's order, on estimated legs"),
  allowance: Allowance.nullable(),
  kept: z.array(DayEvent).optional().describe("In a revision: the day as it was, to be left alone"),
  past: z.array(DayEvent).optional().describe("In a revision during the day: what has already happened"),
});
export type Assignment = z.infer<typeof Assignment>;
export const assignmentOf = (day: number): Part<Assignment> => part(`assignment-${day}`, Assignment);

export const LEFT_OUT = part("left-out", z.array(Unscheduled));

export const ScheduledDay = Notices.extend({ events: z.array(DayEvent), unscheduled: z.array(Unscheduled) });
export type ScheduledDay = z.infer<typeof ScheduledDay>;
export const scheduleOf = (day: number): Part<ScheduledDay> => part(`schedule-${day}`, ScheduledDay);

/** The reviewed plan, which nobody can read until it is published. */
export const DRAFT = part("draft", Plan);
