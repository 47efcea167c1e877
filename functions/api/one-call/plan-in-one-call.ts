import type { Context } from "hono";
import * as z from "zod";
import { parseInput } from "../../../shared/agent/invalid-input.ts";
import type { Plan } from "../../../shared/trip/plan.ts";
import { TripStatus } from "../../../shared/trip/trip.ts";
import { type ApiEnv, publicUrl } from "../api.ts";
import { backendOf } from "../backend.ts";
import { failedTripResponse } from "../problem.ts";
import { Refusal } from "../refusal.ts";
import { LONGEST_WAIT_SECONDS } from "../routes/trips.ts";
import { waitForTrip } from "../trips/follow-trip.ts";
import { startTrip } from "../trips/start-trip.ts";
import { Submission } from "../trips/submission.ts";

export const Unfinished = z
  .object({ trip_id: z.string(), status: TripStatus, url: z.string().describe("Where to read the trip") })
  .meta({ id: "Unfinished" });

/** Plans a trip and answers with a view of its plan or, when the gateway would give up first, with its address. */
export async function planInOneCall(
  context: Context<ApiEnv>,
  fields: z.input<typeof Submission>,
  view: (tripId: string, plan: Plan) => object | Promise<object>,
): Promise<Response> {
  const deadline = Date.now() + LONGEST_WAIT_SECONDS * 1000;
  const backend = backendOf(context);
  const traceparent = context.req.header("traceparent");
  const { id } = await startTrip(backend, parseInput(Submission, fields), { traceparent });
  const { status, plan, error } = await waitForTrip(backend, id, (deadline - Date.now()) / 1000);
  if (error) return failedTripResponse(id, error);
  if (plan) return context.json(await view(id, plan));
  if (status === "cancelled") throw new Refusal("already_ended", `Trip ${id} was cancelled.`);
  const url = publicUrl(context, `/trips/${id}`);
  return context.json({ trip_id: id, status, url }, 202, { location: url });
}
