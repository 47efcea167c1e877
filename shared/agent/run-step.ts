import * as z from "zod";
import { logger } from "../settings/logger.ts";
import { stepLog } from "../store/event-log.ts";
import type { Table } from "../store/table.ts";
import { takeTurn } from "../store/take-turn.ts";
import { tripPartition, tripParts } from "../store/trip-parts.ts";
import { addUsage, findRecord, isOpen, type TripRecord, updateOpenTrip, updateRecord } from "../store/trip-records.ts";
import { beginOwnHistory } from "../store/trip-versions.ts";
import { agentSpan } from "../telemetry/conventions.ts";
import type { Call } from "../telemetry/scope.ts";
import { traced } from "../telemetry/traced.ts";
import { tripLabels, workflowTraceparent } from "../telemetry/trip-telemetry.ts";
import { createTools } from "../tools/client.ts";
import { TripError } from "../trip/errors.ts";
import { askAgent } from "./ask.ts";
import type { Step, StepContext, StepSummary } from "./context.ts";

export const StepEvent = z.looseObject({ step: z.string(), trip_id: z.string(), day: z.number().optional() });
export type StepEvent = z.infer<typeof StepEvent>;

interface StepRun {
  agent: string;
  run: Step;
  event: StepEvent;
  signal: AbortSignal;
}

/** Runs one state of the workflow for a trip that is still wanted, inside its span. */
export async function runStep(table: Table, stepRun: StepRun): Promise<StepSummary> {
  const { agent, event, signal } = stepRun;
  const record = await runningTrip(table, event.trip_id);
  const calls: Call[] = [];
  const span = agentSpan(agent, { "trip.step": event.step, "trip.day": event.day });
  const traceparent = await workflowTraceparent(record);
  return traced(
    { ...span, service: agent, kind: "SERVER", traceparent, labels: tripLabels(record), calls, signal },
    () => runLogged(table, stepRun, stepContext(table, record, stepRun), calls),
  );
}

async function runningTrip(table: Table, tripId: string): Promise<TripRecord> {
  // A first request waits for nothing, so one read both fetches it and starts it.
  const startsNow = ({ status, input }: TripRecord): boolean => status === "queued" && !input.revises;
  let record = await updateRecord(table, tripId, { status: "running" }, startsNow);
  if (record?.status === "queued") record = await takeTurn(table, record);
  // The state machine does not retry an invalid request.
  if (!record || !isOpen(record)) throw new TripError("invalid_request", `Trip ${tripId} is no longer being planned.`);
  return record;
}

function stepContext(table: Table, record: TripRecord, { event, signal }: StepRun): Omit<StepContext, "say"> {
  const { step: _, trip_id: tripId, ...payload } = event;
  const { input } = record;
  const { today, traceparent } = input;
  const user_id = record.unnamed ? undefined : input.user_id;
  const notes = { user_id: input.user_id, shared_only: record.share_id !== undefined };
  const asker = { trip_id: tripId, user_id, today, traceparent, trace_session: tripLabels(record).session_id };
  return {
    tripId,
    input,
    payload,
    today,
    userId: user_id,
    signal,
    parts: tripParts(table, tripId),
    partsOf: (id) => tripParts(table, id),
    tools: createTools({ tripId, today, hasPlaces: input.has_places, fault: input.fault, signal, notes }),
    ask: (other, question) => askAgent(other, { ...asker, input: question }, signal),
    addUsage: (usage) => addUsage(table, tripId, usage),
    setTitle: async (title) => void (await updateOpenTrip(table, tripId, { title })),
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
  } finally {
    // A trip that was deleted meanwhile must not come back as this step's writes.
    if (!(await findRecord(table, tripId))) await table.deletePartition(tripPartition(tripId));
  }
}

/** A step that runs after the plan is published cannot fail the trip, so a limit that it meets is told as a warning. */
async function tellWithPlan(table: Table, tripId: string, { code, message }: TripError): Promise<void> {
  await updateRecord(table, tripId, { late_warning: { code, message } }, ({ published }) => published);
}
