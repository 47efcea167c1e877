import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "../../functions/api/app.ts";
import type { OnlineSwitch } from "../../functions/api/online-switch.ts";
import { problemResponse } from "../../functions/api/problem.ts";
import { Refusal } from "../../functions/api/refusal.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { LOOPBACK, listen, shutDown } from "./loopback.ts";

export interface WebServer {
  url: string;
  close(): void;
}

/** There is no token on a laptop, so no other site's page may call it, directly or by pointing a name at loopback. */
function isForeign(request: Request): boolean {
  const { hostname, origin } = new URL(request.url);
  return ![LOOPBACK, "localhost"].includes(hostname) || (request.headers.get("origin") ?? origin) !== origin;
}

/** Serves the API, for a laptop that has been started. */
export async function startWebServer(port = 0, online?: OnlineSwitch): Promise<WebServer> {
  const app = createApp();
  const bindings = { event: undefined, online };
  const forbidden = new Refusal("forbidden", "This server answers only at localhost, and only its own pages.");
  const answer = async (incoming: Request): Promise<Response> => {
    if (isForeign(incoming)) return problemResponse(forbidden);
    // The adapter's Request is a look-alike that middleware cannot copy, and the functions need the real globals.
    const { url, method, headers, body, signal } = incoming;
    const request = new Request(url, { method, headers, body, signal, duplex: "half" } as RequestInit);
    const response = await app.fetch(request, bindings);
    // A client that is still sending would see a broken connection in place of the answer.
    if (body && !body.locked) await body.pipeTo(new WritableStream());
    return response;
  };
  // Closing an idle connection would race with a busy client's next request on it.
  const server = createServer({ keepAliveTimeout: 0 }, getRequestListener(answer, { overrideGlobalObjects: false }));
  const url = await listen(server, port).catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === "EADDRINUSE" ? "is in use" : "cannot be opened";
    throw new TripError("configuration", `Port ${port} ${why}. Choose another with --port.`, { cause });
  });
  return { url, close: () => shutDown(server) };
}
