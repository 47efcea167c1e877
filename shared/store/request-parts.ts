import * as z from "zod";
import { Stay } from "../trip/city.ts";
import { Fault } from "../trip/fault.ts";
import { Idea } from "../trip/findings.ts";
import { Notices } from "../trip/notice.ts";
import { Plan } from "../trip/plan.ts";
import { StatedRequest } from "../trip/stated-request.ts";
import { TripRequest } from "../trip/trip-request.ts";
import { Wish } from "../wishes/wish.ts";
import { part } from "./part.ts";

export const TripInput = z.object({
  message: z.string().optional(),
  request: StatedRequest.optional().describe("Each field that it fills wins over the message"),
  wishes: z.array(Wish).optional().describe("Added after those of the message and the request"),
  drop_wishes: z.array(z.string()).optional(),
  today: z.iso.date(),
  user_id: z.string().optional(),
  session_id: z.string().optional(),
  revises: z.string().optional(),
  ideas_only: z.boolean().default(false),
  has_places: z.boolean().default(false).describe("The traveler's own places are stored with this trip"),
  fault: Fault.optional(),
  traceparent: z.string().optional(),
  trace_session: z.string().optional().describe("Names the session in traces, in place of session_id"),
});
export type TripInput = z.infer<typeof TripInput>;

/** What a follow-up asks beyond its changed request. Days count from 0. */
export const Revision = z.object({
  of: z.string(),
  lighter: z.array(z.int()),
  busier: z.array(z.int()),
  prefer_day: z.int().nullable().describe("In a swap: the day that the new place takes, if it is open then"),
  target_total: z.number().nullable().describe("'Cheaper': what to aim for, under any limit"),
  rethink: z.boolean().describe("Interests or pace changed, which concerns every day"),
  same_lodging: z.boolean(),
  resume: z.object({ day: z.int(), minutes: z.int(), place: z.string().nullable() }).nullable(),
});
export type Revision = z.infer<typeof Revision>;

export const Brief = Notices.extend({
  stated: StatedRequest.describe("The request before its defaults, for a follow-up to build on"),
  request: TripRequest,
  revision: Revision.optional(),
  stays: z.array(Stay).describe("Empty until a destination is chosen"),
  ideas: z.array(Idea).default([]),
  vague: z.boolean().default(false).describe("The request says too little for the plan to be more than a guess"),
  remembered: Plan.shape.remembered.default([]),
});
export type Brief = z.infer<typeof Brief>;
export const BRIEF = part("brief", Brief);

export const PLAN = part("plan", Plan);
