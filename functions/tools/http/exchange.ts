import { setDefaultAutoSelectFamilyAttemptTimeout } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type * as z from "zod";
import type { RequestContext } from "./request-context.ts";
import { ServiceError } from "./service-error.ts";
import { baseUrl, PATIENCE_SECONDS, SERVICES, type ServiceName } from "./services.ts";

export interface ServiceRequest<T> {
  path: string;
  query?: Record<string, string | number | boolean | undefined>;
  headers?: Record<string, string>;
  /** With either body, the request is a POST. */
  json?: unknown;
  form?: Record<string, string>;
  /** An empty body reaches it as `undefined`. */
  schema: z.ZodType<T>;
  /** Failing statuses whose body is a reply all the same. */
  accept?: number[];
  /** Throws a ServiceError for a failure that came inside a success. */
  check?(reply: T): void;
}

// Node gives each address of a host 250 ms to connect, which a server on another continent cannot meet.
setDefaultAutoSelectFamilyAttemptTimeout(1_000);

const DOUBT_AFTER_MS = 800;

function userAgent(): string {
  return `trip-planner/1.0 (itinerary planner; ${process.env.TRIP_CONTACT || "self-hosted"})`;
}

function send(
  service: ServiceName,
  request: ServiceRequest<unknown>,
  paidKey: string | undefined,
  signal: AbortSignal,
): Promise<Response> {
  const url = new URL(baseUrl(service, paidKey !== undefined) + request.path);
  for (const [name, value] of Object.entries({ ...request.query, apikey: paidKey ?? request.query?.apikey })) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const isJson = request.json !== undefined;
  const body = isJson ? JSON.stringify(request.json) : request.form && new URLSearchParams(request.form);
  const headers = {
    "user-agent": userAgent(),
    accept: "application/json",
    ...(isJson && { "content-type": "application/json" }),
    ...request.headers,
  };
  return fetch(url, { method: body ? "POST" : "GET", headers, body, signal });
}

/**
 * A search that is being worked on and a dead host look the same. So a search that is late is followed by a HEAD of
 * the host's root, to which any answer at all is a sign of life.
 */
async function isSilent(service: ServiceName, answered: AbortSignal): Promise<boolean> {
  const patience = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    await sleep(DOUBT_AFTER_MS, undefined, { signal: answered });
    const signal = AbortSignal.any([answered, patience]);
    await fetch(`${baseUrl(service)}/`, {
      method: "HEAD",
      headers: { "user-agent": userAgent() },
      redirect: "manual",
      signal,
    });
    return false;
  } catch {
    return patience.aborted && !answered.aborted;
  }
}

/** One request and its whole reply, whatever the status. */
export async function exchange(
  service: ServiceName,
  request: ServiceRequest<unknown>,
  context: RequestContext,
): Promise<{ response: Response; body: string }> {
  const { timeoutMs, slowSearch, paid } = SERVICES[service];
  const paidKey = paid && (await context.key(service));
  const [late, ended] = [new AbortController(), new AbortController()];
  const timer = setTimeout(() => late.abort(timeoutMs / 1000), timeoutMs);
  if (slowSearch) void isSilent(service, ended.signal).then((silent) => silent && late.abort(PATIENCE_SECONDS));
  try {
    const response = await send(service, request, paidKey, AbortSignal.any([context.signal, late.signal]));
    return { response, body: await response.text() };
  } catch (error) {
    context.signal.throwIfAborted();
    // A second wait as long would outlast the step, and the next source can serve at once.
    if (late.signal.aborted)
      throw new ServiceError(service, `no answer within ${late.signal.reason} s`, { outage: true });
    const code = (error as { cause?: { code?: string } }).cause?.code;
    throw new ServiceError(service, `it could not be reached${code ? ` (${code})` : ""}`, {
      retry: true,
      outage: true,
    });
  } finally {
    clearTimeout(timer);
    ended.abort();
  }
}
