import { STATUS_CODES } from "node:http";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { fieldOf } from "../../shared/agent/invalid-input.ts";
import { logger } from "../../shared/settings/logger.ts";
import { type ErrorCode, TripError } from "../../shared/trip/errors.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { Refusal } from "./refusal.ts";

/** RFC 9457. */
export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable, for programs"),
    detail: z.string().describe("What is wrong, and what to do"),
    errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
    trip_id: z.string().optional().describe("The trip that failed"),
  })
  .meta({ id: "Problem" });
export type Problem = z.infer<typeof Problem>;

const MEDIA_TYPE = "application/problem+json";
const MOST_FIELDS = 20;

const STATUS_OF_FAILED_TRIP: Record<ErrorCode, number> = {
  invalid_request: 422,
  limit_exceeded: 422,
  unknown_destination: 422,
  configuration: 500,
  internal: 500,
  upstream: 502,
};
const STATUS_AT_ONCE: Record<ErrorCode, number> = {
  ...STATUS_OF_FAILED_TRIP,
  invalid_request: 400,
  limit_exceeded: 400,
};

/** For a route's `responses`. */
export const PROBLEMS = {
  default: { description: "What went wrong, with a stable `code`", content: { [MEDIA_TYPE]: { schema: Problem } } },
};

function respond(problem: Omit<Problem, "type" | "title">, headers: Record<string, string> = {}): Response {
  const body = { type: "about:blank", title: STATUS_CODES[problem.status], ...problem };
  return new Response(JSON.stringify(body), {
    status: problem.status,
    headers: { ...headers, "content-type": MEDIA_TYPE },
  });
}

/** The answer to a call that waited for a trip which then failed. */
export function failedTripResponse(tripId: string, { code, message }: NonNullable<Trip["error"]>): Response {
  return respond({ status: STATUS_OF_FAILED_TRIP[code], code, detail: message, trip_id: tripId });
}

/** The one place where errors become statuses. */
export function problemResponse(error: Error): Response {
  if (error instanceof Refusal) {
    const { status, reason, message, retryAfterSeconds } = error;
    const code = reason === "body_too_large" ? error.code : reason;
    return respond(
      { status, code, detail: message },
      {
        ...(retryAfterSeconds && { "retry-after": `${retryAfterSeconds}` }),
        ...(status === 401 && { "www-authenticate": "Bearer" }),
      },
    );
  }
  if (error instanceof TripError) {
    const issues = error.cause instanceof z.ZodError ? error.cause.issues.slice(0, MOST_FIELDS) : undefined;
    const errors = issues?.map((issue) => ({ field: fieldOf(issue), message: issue.message }));
    return respond({ status: STATUS_AT_ONCE[error.code], code: error.code, detail: error.message, errors });
  }
  if (error instanceof HTTPException && error.status < 500) {
    const detail = error.status === 415 ? "Send JSON, with the header Content-Type: application/json." : error.message;
    return respond({ status: error.status, code: "invalid_request", detail });
  }
  logger.error("A request failed", { error });
  return respond({ status: 500, code: "internal", detail: "The server failed to answer. Its log has the cause." });
}
