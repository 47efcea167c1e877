import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import * as z from "zod";
import { isOpen, type TripRecord } from "../../../shared/store/trip-records.ts";
import { outlineSeenBy } from "../access/shared-view.ts";
import { type Run, runEvents } from "../agui/run-events.ts";
import { RunAgentInput, submissionOfRun } from "../agui/run-input.ts";
import { type Api, type ApiEnv, json, publicUrl } from "../api.ts";
import { type Backend, backendOf } from "../backend.ts";
import { EVENT_STREAM, eventStream } from "../event-stream.ts";
import { PROBLEMS } from "../problem.ts";
import { readRecord } from "../trips/read-trip.ts";
import { startTrip } from "../trips/start-trip.ts";
import { Submission, TripId } from "../trips/submission.ts";

/** A stream holds a Lambda. One that any client can resume ends early; one that began a run, before its Lambda does. */
const LONGEST_STREAM_MS = { resumable: 60_000, first: 840_000 };

const Resuming = z.object({
  "last-event-id": z
    .string()
    .regex(/^\d{0,9}$/, "must be the id of an event of this stream")
    .optional()
    .describe("Sends only the events after this one"),
});
const traceparent = z.string().max(255).optional().describe("The W3C trace to continue");

const common = {
  tags: ["AG-UI"],
  responses: {
    200: { description: "AG-UI events. `Content-Location` is where to resume them", content: EVENT_STREAM },
    204: { description: "The run is over, and nothing follows `Last-Event-ID`" },
    ...PROBLEMS,
  },
};

const follow = createRoute({
  ...common,
  method: "get",
  path: "/trips/{id}/events",
  summary: "Follow a trip, from its start or from where the stream dropped",
  request: { params: z.object({ id: TripId }), headers: Resuming },
});

const chat = createRoute({
  ...common,
  method: "post",
  path: "/chat",
  summary: "Plan a trip, and follow it",
  request: {
    headers: z.object({ traceparent, "idempotency-key": z.string().min(1).max(255).optional() }),
    body: { ...json(Submission, "As for POST /trips"), required: true },
  },
});

const agui = createRoute({
  ...common,
  method: "post",
  path: "/agui",
  summary: "Run the planner as an AG-UI agent",
  request: {
    headers: Resuming.extend({ traceparent }),
    body: { ...json(RunAgentInput, "An AG-UI run"), required: true },
  },
});

function runOf({ caller }: Backend, record: TripRecord): Run {
  return { record, threadId: outlineSeenBy(caller, record).session_id ?? record.id, runId: record.id };
}

async function stream(context: Context<ApiEnv>, backend: Backend, run: Run, lastEventId = ""): Promise<Response> {
  const after = Number(lastEventId);
  // An EventSource reconnects whenever a stream ends, until it is answered 204.
  if (after > 0 && !isOpen(run.record) && (await runEvents(backend, run, { after }).next()).done) {
    return context.body(null, 204);
  }
  context.header("content-location", publicUrl(context, `/trips/${run.record.id}/events`));
  const longestMs = LONGEST_STREAM_MS[context.req.method === "GET" ? "resumable" : "first"];
  return eventStream(context, (signal) => runEvents(backend, run, { after, signal }), longestMs);
}

export function aguiRoutes(api: Api): void {
  api.openapi(follow, async (context) => {
    const backend = backendOf(context);
    const record = await readRecord(backend, context.req.valid("param").id);
    return stream(context, backend, runOf(backend, record), context.req.valid("header")["last-event-id"]);
  });

  api.openapi(chat, async (context) => {
    const backend = backendOf(context);
    const { traceparent, "idempotency-key": idempotencyKey } = context.req.valid("header");
    const record = await startTrip(backend, context.req.valid("json"), { traceparent, idempotencyKey });
    return stream(context, backend, runOf(backend, record));
  });

  api.openapi(agui, async (context) => {
    const backend = backendOf(context);
    const input = context.req.valid("json");
    const { threadId, runId } = input;
    const { traceparent, "last-event-id": lastEventId } = context.req.valid("header");
    const submission = submissionOfRun(input);
    // Some front ends keep one runId for a whole thread, so what was asked is part of the key.
    const idempotencyKey = JSON.stringify(["agui", runId, input.messages.length, submission]);
    const record = await startTrip(backend, submission, { traceparent, idempotencyKey });
    return stream(context, backend, { record, threadId, runId }, lastEventId);
  });
}
