import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { vi } from "vitest";

/** The events of a server-sent stream's text. */
export function sseEvents(body: string) {
  return body
    .split("\n\n")
    .slice(0, -1)
    .filter((frame) => /^data: /m.test(frame))
    .map((frame) => ({ id: /^id: (.*)$/m.exec(frame)?.[1], data: JSON.parse(/^data: (.*)$/m.exec(frame)?.[1] ?? "") }));
}

/** Reads a stream until `enough` holds of its text, and then drops the connection. */
export async function readUntil(response: Response, enough: (body: string) => boolean) {
  let body = "";
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    body += chunk;
    if (enough(body)) break;
  }
  return body;
}

/** Holds back a function's calls, for a laptop's `intercept`, until it is opened. */
export function gate() {
  let held: { name: string; opened: Promise<void> } | undefined;
  return {
    hold(name: string) {
      let open = () => {};
      held = { name, opened: new Promise((resolve) => (open = resolve)) };
      return () => {
        held = undefined;
        open();
      };
    },
    async intercept(name: string, _event: unknown, proceed: () => Promise<unknown>) {
      if (held?.name === name) await held.opened;
      return proceed();
    },
  };
}

export const GATEWAY = "https://api.example/prod";

/** A fetch that hands each request to the deployed entry point, as API Gateway does. It opens no connection. */
export async function gatewayFetch(input: string | URL | Request, init?: RequestInit) {
  vi.stubGlobal("awslambda", {
    streamifyResponse: (handler: unknown) => handler,
    HttpResponseStream: { from: (stream: PassThrough, metadata: unknown) => Object.assign(stream, { metadata }) },
  });
  const { handler } = await import("../../functions/api/handler.ts");
  const request = new Request(input, init);
  const url = new URL(request.url);
  const event = {
    httpMethod: request.method,
    path: url.pathname.replace(/^\/prod/, "") || "/",
    headers: Object.fromEntries(request.headers),
    queryStringParameters: Object.fromEntries(url.searchParams),
    body: (await request.text()) || null,
    requestContext: {
      domainName: url.hostname,
      stage: "prod",
      path: url.pathname,
      authorizer: { principalId: "operator" },
    },
  };
  const stream = new PassThrough() as PassThrough & {
    metadata: { statusCode: number; headers: Record<string, string> };
  };
  const [body] = await Promise.all([text(stream), handler(event, stream as never, {} as never)]);
  return new Response(body || null, { status: stream.metadata.statusCode, headers: stream.metadata.headers });
}

export function rpc(method: string, params: unknown) {
  return { jsonrpc: "2.0", id: 1, method, params };
}

export const COLOSSEUM_DAY = {
  day_start: "2026-04-20T09:00:00",
  day_end: "2026-04-20T22:00:00",
  food_budget_per_day: 40,
  preferences: ["italian"],
  acceptable_transport_modes: ["walking", "bicycling"],
  places: [
    {
      id: "colosseum",
      name: "Colosseum",
      location: { latitude: 41.8902, longitude: 12.4922 },
      estimated_visit_duration_minutes: 180,
      estimated_cost: 18,
      category: "historical",
      rating: 4.9,
      summary: "Roman amphitheatre.",
      priority_score: 5,
      opening_hours: [{ day_of_week: "monday", open_time: "09:00:00", close_time: "18:00:00" }],
    },
  ],
};
