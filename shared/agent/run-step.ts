import * as z from "zod";
import { logger } from "../settings/logger.ts";
import { expectEmptyLog, stepLog } from "../store/event-log.ts";
import type { Part, TripParts } from "../store/part.ts";
import type { Table } from "../store/table.ts";
import { takeTurn } from "../store/take-turn.ts";
import { tripParts } from "../store/trip-parts.ts";
import {
  addUsage,
  endTrip,
  findRecordWith,
  isOpen,
  QUICK_STEP_MS,
  sweepIfErased,
  type TripRecord,
  updateOpenTrip,
  updateRecord,
} from "../store/trip-records.ts";
import { beginOwnHistory } from "../store/trip-versions.ts";
import { agentSpan } from "../telemetry/conventions.ts";
import type { Call } from "../telemetry/scope.ts";
import { traced } from "../telemetry/traced.ts";
import { tripLabels, workflowTraceparent } from "../telemetry/trip-telemetry.ts";
import { createTools } from "../tools/client.ts";
import { TripError } from "../trip/errors.ts";
import { askAgent } from "./ask.ts";
import type { Step, StepContext, StepSummary } from "./context.ts";

export const StepEvent = z.looseObject({
  step: z.string(),
  trip_id: z.string(),
  day: z.number().optional(),
  days: z.array(z.number()).optional().describe("Those that were scheduled"),
  earlier: z.string().nullish().describe("The version that a change is made from"),
  wanted: z.boolean().optional().describe("False for a step that the orchestrator did not pick"),
  ends_trip: z.boolean().optional().describe("Once this step has succeeded, so has the trip"),
});
export type StepEvent = z.infer<typeof StepEvent>;

interface StepRun {
  agent: string;
  run: Step;
  reads: Part<unknown>[];
  event: StepEvent;
  signal: AbortSignal;
}

/** Runs one state of the workflow for a trip that is still wanted. */
export async function runStep(table: Table, stepRun: StepRun): Promise<StepSummary> {
  const { reads, event } = stepRun;
  if (event.wanted === false) return { summary: "Not needed for this trip." };
  const began = performance.now();
  const { record: found, parts } = await findRecordWith(table, event.trip_id, reads);
  const record = await runningTrip(table, event.trip_id, found);
  try {
    const result = await runTraced(table, stepRun, record, parts);
    if (event.ends_trip) await endTrip(table, record.id);
    return result;
  } finally {
    if (performance.now() - began >= QUICK_STEP_MS) await sweepIfErased(table, record.id);
  }
}

async function runTraced(table: Table, stepRun: StepRun, record: TripRecord, parts: TripParts): Promise<StepSummary> {
  const { agent, event, signal } = stepRun;
  const calls: Call[] = [];
  const span = agentSpan(agent, { "trip.step": event.step, "trip.day": event.day });
  const traceparent = await workflowTraceparent(record);
  return traced(
    { ...span, service: agent, kind: "SERVER", traceparent, labels: tripLabels(record), calls, signal },
    () => runLogged(table, stepRun, stepContext(table, record, parts, stepRun), calls),
  );
}

async function runningTrip(table: Table, tripId: string, found: TripRecord | undefined): Promise<TripRecord> {
  let record = found;
  if (record?.status === "queued") {
    expectEmptyLog(tripId);
    record = await (record.input.revises
      ? takeTurn(table, record)
      : updateOpenTrip(table, tripId, { status: "running" }));
  }
  // The state machine does not retry an invalid request.
  if (!record || !isOpen(record)) throw new TripError("invalid_request", `Trip ${tripId} is no longer being planned.`);
  return record;
}

function stepContext(
  table: Table,
  record: TripRecord,
  parts: TripParts,
  { event, signal }: StepRun,
): Omit<StepContext, "say"> {
  const { step: _, trip_id: tripId, ...payload } = event;
  const { input } = record;
  const { today, traceparent } = input;
  const user_id = record.unnamed ? undefined : input.user_id;
  const byCompanion = record.share_id !== undefined;
  const notes = { user_id: input.user_id, shared_only: byCompanion };
  const asker = { trip_id: tripId, user_id, today, traceparent, trace_session: tripLabels(record).session_id };
  return {
    tripId,
    input,
    byCompanion,
    payload,
    today,
    userId: user_id,
    signal,
    parts,
    partsOf: (id) => tripParts(table, id),
    tools: createTools({ tripId, today, hasPlaces: input.has_places, fault: input.fault, signal, notes }),
    ask: (other, question) => askAgent(other, { ...asker, input: question }, signal),
    addUsage: (usage) => addUsage(table, tripId, usage),
    setTitle: async (title) => void (title === record.title || (await updateOpenTrip(table, tripId, { title }))),
    beginNewTrip: () => beginOwnHistory(table, record),
  };
}

/** Writes the step's start and its end, with the calls that it made, in the trip's log. */
async function runLogged(
  table: Table,
  { agent, run, event }: StepRun,
  context: Omit<StepContext, "say">,
  calls: Call[],
): Promise<StepSummary> {
  const { step, trip_id: tripId, day } = event;
  const ofStep = { step, agent, day };
  const log = stepLog(table, tripId, { type: "step_started", ...ofStep });
  try {
    const result = await run({ ...context, say: (delta) => log({ type: "text", delta }) });
    const { summary, ...details } = result;
    await log({ type: "step_finished", ...ofStep, summary, details, calls });
    return result;
  } catch (error) {
    const code = error instanceof TripError ? error.code : "internal";
    // The step's own error decides whether it is retried, so a log that cannot be written must not replace it.
    await log({ type: "step_failed", ...ofStep, error: { code, message: (error as Error).message }, calls }).catch(
      (cause: unknown) => logger.warn("A step's failure could not be logged", { error: cause }),
    );
    if (code === "limit_exceeded") await tellWithPlan(table, tripId, error as TripError);
    throw error;
  }
}

/** A step that runs after the plan is published cannot fail the trip, so a limit that it meets is told as a warning. */
async function tellWithPlan(table: Table, tripId: string, { code, message }: TripError): Promise<void> {
  await updateRecord(table, tripId, { late_warning: { code, message } }, ({ published }) => published);
}
