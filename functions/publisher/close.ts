import * as z from "zod";
import { Caught, errorOfCaught } from "../../shared/agent/caught-error.ts";
import type { StepSummary } from "../../shared/agent/context.ts";
import { EXECUTION_OUTCOMES, FinalStatus } from "../../shared/store/execution-outcome.ts";
import type { Table } from "../../shared/store/table.ts";
import { endTrip, type Outcome } from "../../shared/store/trip-records.ts";

/** The events that end a trip. They are not logged as steps, since what they write is the log's end. */
export const ClosingEvent = z.union([
  z.object({ step: z.literal("FinishTrip"), trip_id: z.string() }),
  z.object({ step: z.literal("FailTrip"), trip_id: z.string(), error: Caught }),
  // An execution that times out or is aborted runs no Catch, so EventBridge reports it. Its name is the trip's id.
  z.object({ source: z.literal("aws.states"), detail: z.object({ name: z.string(), status: FinalStatus }) }),
]);
export type ClosingEvent = z.infer<typeof ClosingEvent>;

export async function close(table: Table, event: ClosingEvent): Promise<StepSummary> {
  if ("detail" in event) return closeAs(table, event.detail.name, EXECUTION_OUTCOMES[event.detail.status]);
  if (event.step === "FailTrip") {
    return closeAs(table, event.trip_id, { status: "failed", error: errorOfCaught(event.error) });
  }
  return closeAs(table, event.trip_id, { status: "succeeded" });
}

async function closeAs(table: Table, tripId: string, outcome: Outcome): Promise<StepSummary> {
  const record = await endTrip(table, tripId, outcome);
  if (!record) return { summary: "The trip has been deleted." };
  return { summary: record.error?.message ?? `The trip is closed as ${record.status}.`, status: record.status };
}
