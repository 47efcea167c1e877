import { type ErrorCode, TripError } from "../../shared/trip/errors.ts";

const REFUSALS = {
  unauthorized: { status: 401, kind: "configuration" },
  forbidden: { status: 403, kind: "invalid_request" },
  not_found: { status: 404, kind: "invalid_request" },
  already_ended: { status: 409, kind: "invalid_request" },
  being_revised: { status: 409, kind: "invalid_request" },
  body_too_large: { status: 413, kind: "limit_exceeded" },
  idempotency_key_reused: { status: 422, kind: "invalid_request" },
  daily_cap_reached: { status: 429, kind: "limit_exceeded" },
  busy: { status: 429, kind: "limit_exceeded" },
  store_unavailable: { status: 503, kind: "upstream" },
} as const satisfies Record<string, { status: number; kind: ErrorCode }>;

export type RefusalReason = keyof typeof REFUSALS;

/** A call that the API turns down with a status of its own. */
export class Refusal extends TripError {
  readonly reason: RefusalReason;
  readonly status: number;
  readonly retryAfterSeconds: number | undefined;

  constructor(reason: RefusalReason, message: string, retryAfterSeconds?: number) {
    super(REFUSALS[reason].kind, message);
    this.reason = reason;
    this.status = REFUSALS[reason].status;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}
