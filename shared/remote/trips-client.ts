import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { secret } from "../settings/secret.ts";
import { ErrorCode, TripError } from "../trip/errors.ts";
import { Invitation, ListedTrip, Trip } from "../trip/trip.ts";

const POLL_MS = 700;
const TIMEOUT_MS = 35_000;

const Page = z.object({ trips: z.array(ListedTrip), next_cursor: z.string().nullable() });
const Problem = z.object({ code: z.string(), detail: z.string() }).partial().catch({});

export interface TripsClient {
  /** Takes the body of POST /trips. */
  start(submission: object): Promise<{ id: string }>;
  /** Resolves with the trip once it has ended. */
  follow(id: string): Promise<Trip>;
  cancel(id: string): Promise<unknown>;
  erase(id: string): Promise<unknown>;
  read(id: string): Promise<Trip>;
  list(query: { user_id?: string; cursor?: string; limit: number }): Promise<z.infer<typeof Page>>;
  invite(name: string): Promise<Invitation>;
  /** Any other call, with the token. A refusal is thrown as a TripError. */
  request(method: string, path: string, init?: RequestInit): Promise<Response>;
}

/** The /trips routes of a deployed stack or a running server. */
export function tripsClient(baseUrl: string): TripsClient {
  const request = async (method: string, path: string, init: RequestInit = {}): Promise<Response> => {
    const token = await secret("TRIP_API_TOKEN");
    const response = await fetch(baseUrl.replace(/\/+$/, "") + path, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
      method,
      headers: {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
        ...init.headers,
      },
    }).catch((cause: unknown) => {
      throw new TripError("upstream", `${baseUrl} did not answer. Check the address and the network.`, { cause });
    });
    if (!response.ok) throw errorOf(response.status, Problem.parse(await response.json().catch(() => undefined)));
    return response;
  };
  const call = async <T>(schema: z.ZodType<T>, method: string, path: string, body?: object): Promise<T> => {
    const response = await request(method, path, { body: body && JSON.stringify(body) });
    const reply: unknown = await response.json().catch(() => undefined);
    const read = schema.safeParse(reply);
    if (!read.success)
      throw new TripError("configuration", `${baseUrl} does not answer like a Trip Planner.`, { cause: read.error });
    return read.data;
  };
  const read = (id: string): Promise<Trip> => call(Trip, "GET", `/trips/${encodeURIComponent(id)}`);
  return {
    read,
    request,
    invite: (user_id) => call(Invitation, "POST", "/travelers", { user_id }),
    start: (submission) => call(Trip, "POST", "/trips", submission),
    cancel: (id) => call(Trip, "POST", `/trips/${id}/cancel`, {}),
    erase: (id) => call(z.unknown(), "DELETE", `/trips/${id}`),
    list: (query) => {
      const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
      return call(Page, "GET", `/trips?${new URLSearchParams(given)}`);
    },
    follow: async (id) => {
      for (;;) {
        await sleep(POLL_MS);
        const trip = await read(id);
        if (trip.status !== "queued" && trip.status !== "running") return trip;
      }
    },
  };
}

function errorOf(status: number, { code, detail }: z.infer<typeof Problem>): TripError {
  if (status === 401 || (status === 403 && !detail)) {
    return new TripError(
      "configuration",
      "The stack refused the call. Check --url, and set TRIP_API_TOKEN to its token or a traveler's.",
    );
  }
  const message = detail ?? `The address answered with HTTP ${status}. Check --url.`;
  const byStatus = status >= 500 || status === 429 ? "upstream" : detail ? "invalid_request" : "configuration";
  return new TripError(ErrorCode.safeParse(code).data ?? byStatus, message);
}
