import * as z from "zod";
import { DaySetting } from "../trip/day-setting.ts";
import { PauseEvent, PlanEvent } from "../trip/event.ts";
import { Notices } from "../trip/notice.ts";
import { Place, Restaurant, Span } from "../trip/place.ts";
import { PlanDay, Unscheduled } from "../trip/plan.ts";
import { MEAL_SLOTS, TIERS } from "../trip/vocabulary.ts";
import { Remark } from "../wishes/terms.ts";

// What passes between the clusterer, the day schedulers and the reviewer. Amounts are in the budget's currency.

/** A sight, or held time, with the terms on which it may go into a day. */
export const Candidate = Place.extend({
  required: z.boolean().default(false),
  wishes: z.array(z.string()).default([]).describe("Those that are told why, if it is left out"),
  leading: z.boolean().default(false).describe("It is listed, if it is left out"),
  starts: z.record(z.string(), Span).optional().describe("By date, when it may start; absent, whenever it is open"),
  booked: z.boolean().optional(),
  purpose: z.string().optional().describe("What was asked for, where its name does not say it"),
  held: z.object({ kind: PauseEvent.shape.kind, title: z.string() }).optional(),
  be_early: z.int().optional().describe("Minutes by which to be there before it starts"),
  weight: z.number().optional().describe("A factor on its score"),
  preferred_date: z.iso.date().optional(),
});
export type Candidate = z.infer<typeof Candidate>;

export const Tastes = z.object({
  diets: z.array(z.string()),
  cuisines: z.array(z.string()),
  spending: z.enum(TIERS).nullable(),
  children: z.boolean().optional(),
  party: z.int().optional().describe("How many sit down"),
  appeal: z.record(z.string(), z.number()).optional().describe("By restaurant: the points that wishes give it"),
  used: z.array(z.string()).optional().describe("Restaurants that another day has"),
  tables: z.array(z.string()).optional().describe("The restaurants of the plan before, to be kept where they can"),
});
export type Tastes = z.infer<typeof Tastes>;

/** What may be spent on tickets, meals and fares; absent where there is no limit. */
export const Allowance = z.object({ total: z.number(), tickets: z.number(), food: z.number() }).partial();
export type Allowance = z.infer<typeof Allowance>;

export const Pair = z.object({ first: z.string(), second: z.string(), ordered: z.boolean(), sameDay: z.boolean() });
export type Pair = z.infer<typeof Pair>;

/** The solver's `Stop`, as it is stored between steps. */
const Stop = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("visit"), id: z.string(), start: z.number() }),
  z.object({ kind: z.literal("meal"), slot: z.enum(MEAL_SLOTS), id: z.string().nullable(), start: z.number() }),
]);

/** One day, for its scheduler. */
export const Assignment = z.object({
  setting: DaySetting,
  sights: z.array(Candidate),
  pairs: z.array(Pair).optional(),
  restaurants: z.array(Restaurant).optional().describe("This day's own shortlist, so that no two days share one"),
  tastes: Tastes,
  stops: z.array(Stop).optional().describe("The clusterer's order, on estimated legs"),
  allowance: Allowance,
  before: z.array(PlanEvent).default([]).describe("Arrival, check-out, or what has been lived of the day"),
  after: z.array(PlanEvent).default([]),
});
export type Assignment = z.infer<typeof Assignment>;

/** The clusterer's account of the whole trip. */
export const Layout = Notices.extend({
  days: z.array(
    PlanDay.extend({ events: PlanDay.shape.events.nullable().describe("Null where a scheduler gives them") }),
  ),
  left_out: z.array(Unscheduled),
  remarks: z.array(Remark),
  lived_until: z.string().optional(),
});
export type Layout = z.infer<typeof Layout>;

export const ScheduledDay = Notices.extend({
  events: z.array(PlanEvent),
  unscheduled: z.array(Unscheduled),
  remarks: z.array(Remark),
  outside_tables: z.array(Restaurant).default([]).describe("What an outside food agent offered"),
});
export type ScheduledDay = z.infer<typeof ScheduledDay>;
