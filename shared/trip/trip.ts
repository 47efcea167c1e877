import * as z from "zod";
import { ErrorCode } from "./errors.ts";
import { Plan } from "./plan.ts";

export const TripStatus = z.enum(["queued", "running", "succeeded", "failed", "cancelled"]);
export type TripStatus = z.infer<typeof TripStatus>;

export const Usage = z.object({ model_calls: z.int(), input_tokens: z.int(), output_tokens: z.int() });
export type Usage = z.infer<typeof Usage>;

export const Trip = z.object({
  id: z.string(),
  status: TripStatus,
  created_at: z.iso.datetime(),
  title: z.string().optional().describe("'3 days in Milan', once the request is understood"),
  message: z.string().optional(),
  user_id: z.string().optional(),
  session_id: z.string().optional(),
  revises: z.string().optional().describe("The id of the trip that this one changes"),
  first_version: z.string().optional().describe("The same in every version of a trip"),
  version: z.int().optional().describe("Rises with each version of a trip"),
  execution_url: z.string().nullable().describe("The console's view, when deployed"),
  usage: Usage.optional(),
  plan: Plan.optional(),
  error: z.object({ code: ErrorCode, message: z.string() }).optional(),
});
export type Trip = z.infer<typeof Trip>;

export const TripSummary = z.object({
  destination: z.string(),
  start_date: z.iso.date(),
  end_date: z.iso.date(),
  travelers: z.int(),
  children: z.int(),
  total: z.number(),
  currency: z.string(),
});
export type TripSummary = z.infer<typeof TripSummary>;

/** A trip in a list: one version, without its plan. */
export const ListedTrip = Trip.omit({ plan: true, usage: true }).extend({
  summary: TripSummary.optional().describe("Absent for ideas, and until there is a plan"),
  versions: z.int().optional().describe("How many the trip has"),
  pending: z.array(z.string()).optional().describe("The versions that are still to get their plans"),
});
export type ListedTrip = z.infer<typeof ListedTrip>;

export const Invitation = z.object({
  user_id: z.string(),
  token: z.string().describe("Acts as this traveler alone"),
  url: z.string().describe("Signs a browser in"),
});
export type Invitation = z.infer<typeof Invitation>;
