import pRetry from "p-retry";
import type * as z from "zod";
import { exchange, type ServiceRequest } from "./exchange.ts";
import { noteOutage } from "./outage.ts";
import type { RequestContext } from "./request-context.ts";
import { ServiceError } from "./service-error.ts";
import { SERVICES, type ServiceName } from "./services.ts";
import { holdOff, inTurn } from "./throttle.ts";

const RETRIES = 2;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];

function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function refusal(service: ServiceName, { status, headers }: Response, body: string): ServiceError {
  const { key, pauseMs } = SERVICES[service];
  // Each service has its own envelope, but all call their explanation by one of these names.
  const said = /"(?:message|reason|faultstring)"\s*:\s*"([^"\\]+)/.exec(body)?.[1]?.slice(0, 200);
  const advice = key && (status === 401 || status === 403) ? `; check ${key}` : "";
  return new ServiceError(service, `HTTP ${status}${said ? ` (${said})` : ""}${advice}`, {
    retry: PASSING_STATUSES.includes(status),
    // With no key to be wrong, a 403 or a 406 refuses this address or this program.
    outage: status >= 500 || (!key && (status === 403 || status === 406)),
    retryAfterMs: retryAfterMs(headers.get("retry-after")) ?? (status === 429 ? pauseMs : 0),
  });
}

function read<T>(service: ServiceName, body: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(body ? JSON.parse(body) : undefined);
  } catch {
    throw new ServiceError(service, "its reply is not in the documented form");
  }
}

async function attempt<T>(service: ServiceName, request: ServiceRequest<T>, context: RequestContext): Promise<T> {
  const { response, body } = await inTurn(service, context, () => exchange(service, request, context));
  if (!response.ok && !request.accept?.includes(response.status)) {
    const key = await context.key(service);
    const error = refusal(service, response, key ? body.replaceAll(key, "[key]") : body);
    if (error.retryAfterMs > 0) await holdOff(service, error.retryAfterMs, context);
    throw error;
  }
  const reply = read(service, body, request.schema);
  request.check?.(reply);
  return reply;
}

export async function requestService<T>(
  service: ServiceName,
  request: ServiceRequest<T>,
  context: RequestContext,
): Promise<T> {
  if (!context.online) throw new ServiceError(service, "the planner is offline");
  try {
    return await pRetry(() => attempt(service, request, context), {
      retries: RETRIES,
      minTimeout: 150,
      randomize: true,
      signal: context.signal,
      // A Retry-After is waited out in the service's queue, which the other Lambdas share.
      shouldRetry: ({ error }) =>
        error instanceof ServiceError && error.retry && error.retryAfterMs < SERVICES[service].queueMs,
    });
  } catch (error) {
    // A service that has named its own pause is left alone for just that long.
    if (error instanceof ServiceError && error.outage && !error.retryAfterMs) await noteOutage(service, error, context);
    throw error;
  }
}
