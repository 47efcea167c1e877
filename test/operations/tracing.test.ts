import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { logger } from "../../shared/settings/logger.ts";
import { flushTraces } from "../../shared/telemetry/collector.ts";
import { COLOSSEUM_DAY, GATEWAY, gatewayFetch, rpc } from "../protocols/wire.ts";
import { collectorServer } from "../support/collector.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { MODEL_KEY, modelServer } from "../support/model-server.ts";
import { settled } from "./settled.ts";

const COLLECTOR_KEY = "collector-dummy-key";
const CALLER = { trace: "0af7651916cd43dd8448eb211c80319c", span: "b7ad6b7169203331" };
const traceparent = `00-${CALLER.trace}-${CALLER.span}-01`;

const model = await modelServer();
const collector = await collectorServer();
let laptop;
beforeAll(async () => {
  const env = {
    ...model.env,
    ...collector.env,
    OTEL_EXPORTER_OTLP_HEADERS: `authorization=Basic%20${COLLECTOR_KEY}`,
    OTEL_EXPORTER_OTLP_TIMEOUT: "60000",
    OTEL_RESOURCE_ATTRIBUTES: "openinference.project.name=holidays",
  };
  laptop = await startTestLaptop({ env, retryScale: 0 });
});
beforeEach(() => {
  collector.requests.length = 0;
  model.reset();
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  logger.setLogLevel("SILENT");
});
afterAll(async () => {
  await laptop.close();
  collector.close();
  model.close();
});

async function plan(fields = {}, headers = {}) {
  const { id } = await (await laptop.post("/trips", { message: "2 days in Milan", ...fields }, headers)).json();
  await settled(laptop);
  return (await laptop.get(`/trips/${id}`)).json();
}

/** Holds the spans to being one tree, in which each appears once. */
function oneTree(spans, outerParent?: string) {
  const byId = new Map(spans.map((span) => [span.id, span]));
  expect(byId.size).toBe(spans.length);
  expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(1);
  const roots = spans.filter(({ parent }) => !byId.has(parent));
  expect(roots.map(({ parent }) => parent)).toEqual([outerParent]);
  const pathOf = (span) => (span ? [...pathOf(byId.get(span.parent)), `${span.service}: ${span.name}`] : []);
  const named = (name: RegExp) => spans.filter((span) => name.test(span.name));
  return { spans, root: roots[0], named, paths: spans.map((span) => pathOf(span).join(" > ")) };
}

async function sentTrace(outerParent?: string) {
  await settled(laptop);
  expect(await flushTraces()).toBe(true);
  return oneTree(collector.spans(), outerParent);
}

function captured(stream: NodeJS.WriteStream) {
  const write = vi.spyOn(stream, "write").mockReturnValue(true);
  return () => write.mock.calls.map(([line]) => String(line)).filter((line) => line.startsWith("{"));
}

test("a request is one trace through the API, the workflow, each agent, each model call and each tool call", async () => {
  const trip = await plan({ user_id: "ada", session_id: "evening" });
  const { spans, paths, named } = await sentTrace();
  const workflow = "api: POST /trips > workflow: invoke_workflow plan-trip";
  for (const path of [
    "orchestrator: invoke_agent orchestrator > orchestrator: chat gpt-4o-mini",
    "weather: invoke_agent weather > weather: tools/call weather_forecast > tools: tools/call weather_forecast",
    "day-scheduler: invoke_agent day-scheduler > day-scheduler: tools/call route_legs > tools: tools/call route_legs",
  ]) {
    expect(paths).toContain(`${workflow} > ${path}`);
  }
  for (const { attributes, resource } of spans) {
    expect(attributes).toMatchObject({ "trip.id": trip.id, "user.id": "ada", "gen_ai.conversation.id": "evening" });
    expect(resource["openinference.project.name"]).toBe("holidays");
  }
  expect(named(/^invoke_workflow/)).toMatchObject([
    { attributes: { "trip.destination": "Milan", "trip.partial": false, "trip.status": "succeeded" } },
  ]);

  const ran = (await laptop.events(trip.id)).filter(({ type }) => type === "step_started");
  const steps = spans.filter(({ attributes }) => attributes["trip.step"]);
  expect(steps.map(({ service, attributes }) => `${service} ${attributes["trip.step"]}`).sort()).toEqual(
    ran.map(({ agent, step }) => `${agent} ${step}`).sort(),
  );
  const tools = (kind) => named(/^tools\/call/).filter((span) => span.kind === kind);
  const idsOf = (list, field) => list.map((span) => span[field]).sort();
  expect(idsOf(tools("server"), "parent")).toEqual(idsOf(tools("client"), "id"));
  expect(named(/^(chat|embeddings) /)).toHaveLength(model.requests.length);
  for (const { attributes } of named(/^chat /)) {
    expect(attributes).toMatchObject({ "gen_ai.usage.input_tokens": 100, "gen_ai.usage.output_tokens": 10 });
  }
  expect(collector.requests[0]).toMatchObject({
    path: "/v1/traces",
    headers: { authorization: `Basic ${COLLECTOR_KEY}` },
  });
});

test("each attempt of a failing specialist is a failed span, and the trip's is marked partial", async () => {
  await plan({ fault: { weather: { type: "error" } } }, { traceparent });
  const { named } = await sentTrace(CALLER.span);
  const attempt = { failed: true, traceId: CALLER.trace, attributes: { "error.type": "upstream" } };
  expect(named(/^invoke_agent weather/)).toMatchObject([attempt, attempt, attempt]);
  expect(named(/weather_forecast/).map(({ attributes }) => attributes["error.type"])).toEqual(
    Array(6).fill("tool_error"),
  );
  expect(named(/^invoke_workflow/)).toMatchObject([{ failed: false, attributes: { "trip.partial": true } }]);
});

test.each([
  ["orchestrator", { kind: "text", text: "1 day in Milan" }],
  ["day-scheduler", { kind: "data", data: COLOSSEUM_DAY }],
])("A2A metadata to the %s continues the caller's trace, in the session that it names", async (agent, part) => {
  const message = { messageId: "1", role: "user", parts: [part] };
  const metadata = { traceparent, langfuse_session_id: "theirs", user_id: "ada" };
  await (await laptop.post(`/agents/${agent}/`, rpc("message/send", { message, metadata }))).json();
  const { spans } = await sentTrace(CALLER.span);
  expect(spans.map(({ service }) => service)).toEqual(expect.arrayContaining(["api", agent, "tools"]));
  for (const span of spans) {
    expect(span).toMatchObject({ traceId: CALLER.trace, attributes: { "session.id": "theirs", "user.id": "ada" } });
  }
});

test("the trace goes on into an outside food agent", async () => {
  vi.stubEnv("FOOD_AGENT_URL", `${laptop.url}/agents/food-recommender/`);
  await plan({ message: "1 day in Milan" });
  const { paths } = await sentTrace();
  expect(paths).toContainEqual(expect.stringMatching(/invoke_agent outside-food-agent > api: POST \/agents/));
});

test("an MCP client's traceparent continues through the API to the tools", async () => {
  const call = rpc("tools/call", { name: "cities_list", arguments: {}, _meta: { traceparent } });
  await (await laptop.post("/mcp", call, { accept: "application/json, text/event-stream" })).json();
  const { paths } = await sentTrace(CALLER.span);
  expect(paths).toContainEqual(expect.stringMatching(/^api: POST \/mcp > .* > tools: tools\/call cities_list$/));
});

test("a traceparent that is not one starts a new trace", async () => {
  await plan({ message: "45 days in Rome" }, { traceparent: "nonsense" });
  const { named } = await sentTrace();
  expect(named(/^invoke_workflow/)).toMatchObject([{ failed: true, attributes: { "error.type": "limit_exceeded" } }]);
});

test("log lines are JSON with the trip's id, and no key is in one or in a span, though a service repeats it", async () => {
  const refuse = (status) =>
    model.reset({ any: () => ({ status, body: { error: { message: `Bad: ${MODEL_KEY}` } } }) });
  const [logs, output] = [captured(process.stderr), captured(process.stdout)];
  logger.setLogLevel("DEBUG");
  refuse(500);
  const trips = [await plan({ fault: { events: { type: "error" } } })];
  refuse(401);
  trips.push(await plan());
  await flushTraces();

  expect(trips.map(({ status }) => status)).toEqual(["succeeded", "failed"]);
  expect(new Set(logs().map((line) => JSON.parse(line).trip_id))).toEqual(new Set(trips.map(({ id }) => id)));
  expect(output()).toEqual([]);
  const everything = [...logs(), ...collector.requests.map(({ body }) => body), JSON.stringify(trips)].join();
  expect(everything).not.toMatch(new RegExp(`${MODEL_KEY}|${COLLECTOR_KEY}`));
});

describe("in Lambda", () => {
  beforeEach(() => void vi.stubEnv("AWS_LAMBDA_FUNCTION_NAME", "a-function"));

  test("each function has sent its spans by the time it returns", async () => {
    captured(process.stdout);
    const body = JSON.stringify({ message: "1 day in Milan" });
    await gatewayFetch(`${GATEWAY}/trips`, { method: "POST", headers: { "content-type": "application/json" }, body });
    await settled(laptop);
    const { root, spans } = oneTree(collector.spans());
    expect(root.name).toBe("POST /trips");
    await flushTraces();
    expect(collector.spans()).toHaveLength(spans.length);
  });

  test("a trip is counted once, and neither an injected fault nor a traveler's mistake counts as a failure", async () => {
    const output = captured(process.stdout);
    await plan();
    await plan({ message: "45 days in Rome" });
    await plan({ fault: { places: { type: "error" } } });
    vi.stubEnv("TRIP_LLM", "required");
    model.reset({ any: () => ({ status: 401 }) });
    await plan();
    const lines = output().map((line) => JSON.parse(line));
    expect(lines).toMatchObject([
      { service: "trip-planner", Trips: 1, FailedTrips: 0, PartialPlans: 0, PlanLatency: expect.any(Number) },
      { Trips: 1, FailedTrips: 0 },
      { Trips: 1, FailedTrips: 1 },
    ]);
    expect(lines[0]._aws.CloudWatchMetrics).toMatchObject([{ Namespace: "TripPlanner", Dimensions: [["service"]] }]);
  });

  test("a collector that never answers is waited for once, and then no more", async () => {
    captured(process.stdout);
    const silent = await collectorServer({ silent: true });
    onTestFinished(silent.close);
    vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", silent.env.OTEL_EXPORTER_OTLP_ENDPOINT);
    vi.stubEnv("OTEL_EXPORTER_OTLP_TIMEOUT", "100");
    await laptop.ask("weather", { destination: "Rome" });
    // Any further wait would outlast the test.
    vi.stubEnv("OTEL_EXPORTER_OTLP_TIMEOUT", "3600000");
    expect(await plan()).toMatchObject({ status: "succeeded", plan: { partial: false } });
  });
});

test("on a laptop a plan never waits for a collector, be it silent, gone or misspelt", async () => {
  const [silent, gone] = [await collectorServer({ silent: true }), await collectorServer()];
  onTestFinished(silent.close);
  gone.close();
  vi.stubEnv("OTEL_EXPORTER_OTLP_TIMEOUT", "3600000");
  for (const endpoint of [silent.env.OTEL_EXPORTER_OTLP_ENDPOINT, gone.env.OTEL_EXPORTER_OTLP_ENDPOINT, "no address"]) {
    vi.stubEnv("OTEL_EXPORTER_OTLP_ENDPOINT", endpoint);
    expect((await plan({ message: "1 day in Milan" })).status).toBe("succeeded");
  }
});
