import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { listen, shutDown } from "../../../local/runtime/loopback.ts";
import { FAULT_TARGETS } from "../../../shared/agent/fault.ts";
import { createTools } from "../../../shared/tools/client.ts";
import { injectFault } from "../../../shared/tools/inject-fault.ts";

const NONE = { cities: [] };

let server;

/** Gives the requests, as they come. A reply that is a number is a bare status, and "reset" breaks the connection. */
async function replying(...replies: (object | number | "reset")[]) {
  const requests = [];
  server = createServer(async (request, response) => {
    requests.push({ headers: request.headers, body: await json(request) });
    const reply = replies.shift();
    if (reply === "reset") request.socket.destroy();
    else if (typeof reply === "number") response.writeHead(reply).end();
    else response.end(JSON.stringify(reply));
  });
  vi.stubEnv("TRIP_TOOLS_URL", `${await listen(server)}/tools`);
  return requests;
}

afterEach(() => {
  vi.unstubAllEnvs();
  if (server?.listening) shutDown(server);
});

test("a call is one signed POST that carries its trip in _meta", async () => {
  const requests = await replying({ result: { structuredContent: NONE } });
  expect(await createTools({ tripId: "one" }).call("cities_list", {})).toEqual(NONE);
  const [{ headers, body }] = requests;
  expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 .*\/us-east-1\/lambda\/aws4_request/);
  expect(body.params._meta).toEqual({ "trip-planner/call": { tripId: "one" }, "trip-planner/labels": {} });
});

test("of the URL's refusals only 429 is retried", async () => {
  const requests = await replying(429, 502);
  await expect(createTools().call("cities_list", {})).rejects.toMatchObject({ code: "upstream", message: /502/ });
  expect(requests).toHaveLength(2);
});

test("a call on a kept connection that has closed is sent again", async () => {
  const answer = { result: { structuredContent: NONE } };
  await replying(answer, "reset", answer);
  await createTools().call("cities_list", {});
  expect(await createTools().call("cities_list", {})).toEqual(NONE);
});

test("a tool's failure keeps its code, so that the state machine knows whether to retry", async () => {
  const _meta = { "trip-planner/error": { code: "unknown_destination", message: "No such city." } };
  await replying({ result: { isError: true, _meta } });
  await expect(createTools().call("cities_list", {})).rejects.toMatchObject({ name: "UnknownDestinationError" });
});

test("partial_failure fails one optional specialist, always the same for a trip, and each for some trip", async () => {
  const failing = async (tripId) => {
    const trip = { tripId, fault: { orchestrator: "partial_failure" } } as const;
    const results = await Promise.allSettled(FAULT_TARGETS.map((target) => injectFault(target, trip)));
    return FAULT_TARGETS.filter((_, index) => results[index]!.status === "rejected").join();
  };
  const ids = Array.from({ length: 30 }, (_, index) => `trip-${index}`);
  const chosen = await Promise.all(ids.map(failing));
  expect(new Set(chosen)).toEqual(new Set(["weather", "events", "guide", "logistics"]));
  expect(await Promise.all(ids.map(failing))).toEqual(chosen);
});
