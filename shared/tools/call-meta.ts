import * as z from "zod";
import { Fault } from "../agent/fault.ts";
import { ErrorCode } from "../trip/errors.ts";

/** What an agent says about its trip with each call. It travels in `_meta`, so that no model has to repeat it. */
export const CallMeta = z.object({
  tripId: z.string().optional(),
  hasPlaces: z.boolean().optional(),
  today: z.iso.date().optional(),
  fault: Fault.optional(),
});
export type CallMeta = z.infer<typeof CallMeta>;
export const CALL_META = "trip-planner/call";

/** Beside `traceparent` in `_meta`: the trip, the user and the session, for the server's spans and logs. */
export const LABELS_META = "trip-planner/labels";

/** In the `_meta` of a failed call. */
export const ErrorMeta = z.object({ code: ErrorCode, message: z.string() });
export const ERROR_META = "trip-planner/error";
