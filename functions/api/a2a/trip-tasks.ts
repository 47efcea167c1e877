import { parseInput } from "../../../shared/agent/invalid-input.ts";
import { part } from "../../../shared/store/part.ts";
import { tripParts } from "../../../shared/store/trip-parts.ts";
import type { Backend } from "../backend.ts";
import { Refusal, type RefusalReason } from "../refusal.ts";
import { followTrip } from "../trips/follow-trip.ts";
import { planMarkdown } from "../trips/plan-markdown.ts";
import { readTrip } from "../trips/read-trip.ts";
import { startTrip } from "../trips/start-trip.ts";
import { cancelTrip } from "../trips/stop-trip.ts";
import { Submission } from "../trips/submission.ts";
import { TaskRecord, type Tasks } from "./tasks.ts";

const MESSAGE = part("a2a-message", TaskRecord.shape.message);

function unless(reason: RefusalReason): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof Refusal && error.reason === reason)) throw error;
  };
}

/** The orchestrator's task is the trip itself, under the same id, and its context is the trip's session. */
export function tripTasks(backend: Backend): Tasks {
  const { table } = backend;
  return {
    async begin({ messageId, contextId, message, text, data, user_id, trace }): Promise<TaskRecord> {
      const submission = parseInput(Submission, {
        message: text || undefined,
        ...data,
        ...(user_id && { user_id }),
        session_id: contextId,
      });
      const idempotencyKey = JSON.stringify(["a2a", messageId, submission]);
      const { id, created_at } = await startTrip(backend, submission, { ...trace, idempotencyKey });
      await tripParts(table, id).put(MESSAGE, message);
      return { id, context_id: contextId, status: "queued", status_at: created_at, message };
    },

    async find(id): Promise<TaskRecord | undefined> {
      const trip = await readTrip(backend, id).catch(unless("not_found"));
      if (trip?.id !== id) return undefined;
      const message = await tripParts(table, id).find(MESSAGE);
      const { status, error, plan } = trip;
      const parts = plan && [
        { data: plan, mediaType: "application/json" },
        { text: await planMarkdown(plan), mediaType: "text/markdown" },
      ];
      return { id, context_id: trip.session_id ?? id, status, error, message, parts };
    },

    async *progress(id, signal): AsyncGenerator<string> {
      for await (const entry of followTrip(backend, id, { signal })) {
        if (entry.type === "step_finished") yield entry.summary;
      }
    },

    async cancel(id): Promise<void> {
      await cancelTrip(backend, id).catch(unless("already_ended"));
    },
  };
}
