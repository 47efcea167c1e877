import { afterEach, expect, test, vi } from "vitest";
import { FAULT_TARGETS } from "../../../shared/agent/fault.ts";
import { createTools } from "../../../shared/tools/client.ts";
import { injectFault } from "../../../shared/tools/inject-fault.ts";

const NONE = { cities: [] };

function replying(...replies: Response[]) {
  vi.stubEnv("TRIP_TOOLS_URL", "http://127.0.0.1/tools");
  const fetch = vi.fn(async (_url, _init) => replies.shift());
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test("a call is one signed POST that carries its trip in _meta", async () => {
  const fetch = replying(Response.json({ result: { structuredContent: NONE } }));
  expect(await createTools({ tripId: "one" }).call("cities_list", {})).toEqual(NONE);
  const [[, { headers, body }]] = fetch.mock.calls;
  expect(headers.get("authorization")).toMatch(/^AWS4-HMAC-SHA256 .*\/us-east-1\/lambda\/aws4_request/);
  expect(JSON.parse(body).params._meta).toEqual({ "trip-planner/call": { tripId: "one" }, "trip-planner/labels": {} });
});

test("only the URL's 429 is retried", async () => {
  const fetch = replying(new Response(null, { status: 429 }), new Response(null, { status: 502 }));
  await expect(createTools().call("cities_list", {})).rejects.toMatchObject({ code: "upstream", message: /502/ });
  expect(fetch).toHaveBeenCalledTimes(2);
});

test("a tool's failure keeps its code, so that the state machine knows whether to retry", async () => {
  const _meta = { "trip-planner/error": { code: "unknown_destination", message: "No such city." } };
  replying(Response.json({ result: { isError: true, _meta } }));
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
