import * as z from "zod";
import { Fault } from "../agent/fault.ts";
import { Brief } from "../planning/brief.ts";
import { Plan } from "../trip/plan.ts";
import { StatedRequest } from "../trip/stated-request.ts";
import { Wish } from "../wishes/wish.ts";
import { type Part, part, readOnly } from "./part.ts";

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

export const BRIEF = readOnly(part("brief", Brief));
export const PLAN: Part<Plan> = { ...readOnly(part("plan", Plan)), prepared: true };
/** The plan of the version that a change is made from. */
export const planOf = (tripId: string): Part<Plan> => ({ ...PLAN, of: tripId });
