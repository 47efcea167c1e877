import { StreamResponse, Task } from "@a2a-js/sdk";
import * as z from "zod";
import { Trip, TripStatus } from "../../../shared/trip/trip.ts";
import type { Call } from "./read-call.ts";

const Json = z.record(z.string(), z.unknown());

export const TaskRecord = z.object({
  id: z.string(),
  context_id: z.string(),
  user_id: z.string().optional().describe("Whose it is"),
  status: TripStatus,
  status_at: z.iso.datetime().optional(),
  message: Json.optional().describe("What was asked"),
  parts: z.array(Json).optional().describe("The answer"),
  error: Trip.shape.error,
});
export type TaskRecord = z.infer<typeof TaskRecord>;

/** One agent's tasks. They are in the table, so any instance answers for any of them. */
export interface Tasks {
  begin(call: Call): Promise<TaskRecord>;
  /** Undefined also for a task that the caller may not see. */
  find(id: string): Promise<TaskRecord | undefined>;
  /** A sentence for each step, until the task ends or the signal aborts. */
  progress(id: string, signal: AbortSignal): AsyncIterable<string>;
  /** A task that has ended stays as it is. */
  cancel(id: string): Promise<void>;
}

const STATES: Record<TripStatus, string> = {
  queued: "TASK_STATE_SUBMITTED",
  running: "TASK_STATE_WORKING",
  succeeded: "TASK_STATE_COMPLETED",
  failed: "TASK_STATE_FAILED",
  cancelled: "TASK_STATE_CANCELED",
};

const idsOf = (task: TaskRecord): object => ({ taskId: task.id, contextId: task.context_id });

function said(task: TaskRecord, name: string, text: string): object {
  return { ...idsOf(task), messageId: `${task.id}-${name}`, role: "ROLE_AGENT", parts: [{ text }] };
}

function statusOf(task: TaskRecord): object {
  const { status, status_at, error } = task;
  const message = error && { ...said(task, "error", error.message), metadata: { code: error.code } };
  return { state: STATES[status], timestamp: status_at, message };
}

function artifactsOf({ id, parts }: TaskRecord): object[] {
  return parts ? [{ artifactId: `${id}-result`, name: "result", parts }] : [];
}

export function taskOf(task: TaskRecord, historyLength?: number): Task {
  return Task.fromJSON({
    id: task.id,
    contextId: task.context_id,
    status: statusOf(task),
    artifacts: artifactsOf(task),
    history: task.message && historyLength !== 0 ? [{ ...task.message, ...idsOf(task) }] : [],
  });
}

export function progressEvent(task: TaskRecord, number: number, sentence: string): StreamResponse {
  const status = { state: STATES.running, message: said(task, `step-${number}`, sentence) };
  return StreamResponse.fromJSON({ statusUpdate: { ...idsOf(task), status } });
}

export function closingEvents(task: TaskRecord): StreamResponse[] {
  return [
    ...artifactsOf(task).map((artifact) => ({ artifactUpdate: { ...idsOf(task), artifact, lastChunk: true } })),
    { statusUpdate: { ...idsOf(task), status: statusOf(task) } },
  ].map(StreamResponse.fromJSON);
}
