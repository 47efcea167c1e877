import { createHash } from "node:crypto";
import type { Span } from "@opentelemetry/api";
import { logger } from "../settings/logger.ts";
import type { TripInput } from "../store/request-parts.ts";
import type { ErrorCode } from "../trip/errors.ts";
import type { Trip } from "../trip/trip.ts";
import { tracePipeline } from "./collector.ts";
import { WORKFLOW_SPAN } from "./conventions.ts";
import { putMetrics } from "./metrics.ts";
import { type Labels, traceparentOf } from "./scope.ts";
import { labelAttributes, markFailed } from "./traced.ts";

type ReportedTrip = Pick<Trip, "id" | "status" | "created_at" | "title" | "error"> & {
  input: TripInput;
  destination?: string;
  partial?: boolean;
};

// A request that cannot be planned is the traveler's to mend, and should wake nobody.
const OPERATORS_TO_MEND: ErrorCode[] = ["configuration", "internal", "upstream"];

export function tripLabels({ id, input }: ReportedTrip): Labels {
  return { trip_id: id, user_id: input.user_id, session_id: input.trace_session ?? input.session_id };
}

/**
 * No function lives as long as the state machine. So each starts this same span, whose ids come from the trip's, and
 * only the one that ends the trip ends it, which is what sends it.
 */
async function workflowSpan(record: ReportedTrip): Promise<Span | undefined> {
  const pipeline = await tracePipeline();
  if (!pipeline) return undefined;
  const digest = createHash("sha256").update(record.id).digest("hex");
  return pipeline.start({
    service: "workflow",
    kind: "SERVER",
    name: WORKFLOW_SPAN.name,
    attributes: { ...WORKFLOW_SPAN.attributes, ...labelAttributes(tripLabels(record)) },
    traceparent: record.input.traceparent,
    startTime: Date.parse(record.created_at),
    ids: { generateTraceId: () => digest.slice(0, 32), generateSpanId: () => digest.slice(32, 48) },
  });
}

/** The parent of a trip's steps. */
export async function workflowTraceparent(record: ReportedTrip): Promise<string | undefined> {
  const span = await workflowSpan(record);
  return span && traceparentOf(span);
}

/** The state machine's span, a log line and the metrics. Called once for each trip. */
export async function reportTripEnd(record: ReportedTrip): Promise<void> {
  const { id, status, error, title, destination, partial = false, input } = record;
  const now = Date.now();
  const duration_ms = now - Date.parse(record.created_at);
  const span = await workflowSpan(record);
  span?.setAttributes({
    "trip.status": status,
    "trip.title": title,
    "trip.destination": destination,
    "trip.partial": partial,
    "trip.fault": input.fault && JSON.stringify(input.fault),
  });
  if (error) markFailed(span, error.code, error.code === "internal" ? undefined : error.message);
  span?.end(now);

  logger.info("The trip has ended", { trip_id: id, status, destination, partial, duration_ms, cause: error });
  if (input.fault) return;
  const failed = error !== undefined && OPERATORS_TO_MEND.includes(error.code);
  await putMetrics(
    { Trips: 1, PartialPlans: Number(partial), FailedTrips: Number(failed) },
    status === "succeeded" ? { PlanLatency: duration_ms } : {},
  );
}
