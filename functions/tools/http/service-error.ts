import { TripError } from "../../../shared/trip/errors.ts";
import { SERVICES, type ServiceName } from "./services.ts";

export interface ServiceErrorOptions {
  retry?: boolean;
  retryAfterMs?: number;
  /** The service itself is in trouble, so that any other request would fare the same. */
  outage?: boolean;
}

/** An outside service's failure. It keeps no cause, since a cause can hold the request and its key. */
export class ServiceError extends TripError {
  readonly retry: boolean;
  readonly retryAfterMs: number;
  readonly outage: boolean;

  constructor(
    service: ServiceName,
    readonly problem: string,
    { retry = false, retryAfterMs = 0, outage = false }: ServiceErrorOptions = {},
  ) {
    super("upstream", `${SERVICES[service].label} failed: ${problem.replace(/\.$/, "")}.`);
    this.retry = retry;
    this.retryAfterMs = retryAfterMs;
    this.outage = outage;
  }
}
