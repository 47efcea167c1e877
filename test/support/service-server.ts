import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { SERVICES, type ServiceName, urlSetting } from "../../functions/tools/http/services.ts";

export interface Received {
  service: string;
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
  at: number;
}
export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
}
export type Answers = Partial<Record<ServiceName, (request: Received) => Reply | Promise<Reply>>>;

/** Lets a test file ask a service again at once, where the product would be polite. */
export function withoutPauses() {
  for (const service of Object.values(SERVICES)) service.gapMs = 0;
}

/**
 * Stands in for every outside service, so that nothing can leave the machine; one with no answer gives 404. The
 * settings stay after `close`, and then lead nowhere.
 */
export async function serviceServer(answers: Answers = {}) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const [, service, path] = /^\/([^/]+)(.*)$/.exec(incoming.url!)!;
    const { method = "GET", headers } = incoming;
    const url = new URL(path!, "http://127.0.0.1");
    const request = { service: service!, method, url, headers, at: Date.now(), body: await text(incoming) };
    requests.push(request);
    const { status = 200, body, ...reply } = (await answers[service as ServiceName]?.(request)) ?? { status: 404 };
    response.writeHead(status, reply.headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { port } = server.address() as { port: number };
  const env = Object.fromEntries(
    (Object.keys(SERVICES) as ServiceName[]).map((name) => [urlSetting(name), `http://127.0.0.1:${port}/${name}`]),
  );
  Object.assign(process.env, env);
  return {
    env,
    answers,
    requests,
    to: (service: ServiceName) => requests.filter((request) => request.service === service),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
