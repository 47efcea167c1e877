import { HttpAgent } from "@ag-ui/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { readUntil, sseEvents } from "../protocols/wire.ts";
import { sightsOf, sound } from "../support/plans.ts";
import { type Account, startAccount, TOKEN } from "./account/account.ts";
import { executionEndedEvent } from "./account/events.ts";
import { methodFor } from "./account/gateway.ts";
import { runCommand } from "./run-command.ts";

let account: Account;
beforeAll(async () => {
  account = await startAccount();
});
afterEach(() => expect(account.denied()).toEqual([]));
afterAll(() => account.close());

const headers = { authorization: `Bearer ${TOKEN}` };
const json = async (...call) => (await account.send(...call)).json();
const publicUrl = (path) => account.url.replace("http:", "https:") + path;

describe("with no token", () => {
  test.each(["", "/"])(
    "the page at the stage's address with %j after it loads all its files and fonts",
    async (end) => {
      const page = await (await fetch(account.url + end)).text();
      const base = new URL(/<base href="([^"]+)"/.exec(page)[1], account.url);
      const files = page.match(/assets\/[\w.-]+/g).map((path) => new URL(path, base));
      for (const file of files) {
        const reply = await fetch(file);
        expect(reply.status, file.href).toBe(200);
        const bytes = Buffer.from(await reply.arrayBuffer());
        if (file.href.endsWith(".woff2")) expect(bytes.readUInt32BE(8), "the font's own length").toBe(bytes.length);
        const named = file.href.endsWith(".css") ? String(bytes).match(/[\w-]+\.woff2/g) : null;
        files.push(...(named ?? []).map((font) => new URL(font, file)));
      }
      expect(new Set(files.map(({ href }) => href.split(".").at(-1)))).toEqual(
        new Set(["js", "css", "svg", "png", "webmanifest", "woff2"]),
      );
    },
  );

  test("just those routes are open that the OpenAPI document says are", async () => {
    const { paths, servers } = await (await fetch(`${account.url}/openapi.json`)).json();
    expect(servers).toEqual([{ url: publicUrl("") }]);
    expect(Object.keys(paths).length).toBeGreaterThan(15);
    for (const [pattern, operations] of Object.entries(paths)) {
      for (const [verb, { security }] of Object.entries(operations)) {
        const [method, path] = [verb.toUpperCase(), pattern.replace(/{\w+}/g, "weather")];
        expect(methodFor(account.stack, method, path).id, pattern).toBeDefined();
        const { status } = await fetch(account.url + path, { method });
        expect(status, `${method} ${pattern}`).toBe(security?.length === 0 ? 200 : 401);
      }
    }
  });

  test("a card gives the agent's address under the stage", async () => {
    const card = await (await fetch(`${account.url}/agents/weather/.well-known/agent-card.json`)).json();
    expect(card.url).toBe(publicUrl("/agents/weather/"));
  });
});

test("a wrong token gets a problem, and the API is not invoked", async () => {
  account.lambdas.invocations.length = 0;
  const reply = await account.send("GET", "/trips", undefined, { authorization: "Bearer wrong" });
  expect([reply.status, reply.headers.get("content-type")]).toEqual([401, "application/problem+json"]);
  expect(account.lambdas.invocations.map(({ name }) => name)).toEqual(["authorizer"]);
});

test("a trip is started, streamed while it runs, resumed, exported and erased", async () => {
  const release = account.hold("budget");
  const started = await account.send("POST", "/trips", { message: "3 days in Milan with a 600€ budget" });
  const { id, execution_url } = await started.json();
  expect([started.status, started.headers.get("location")]).toEqual([202, publicUrl(`/trips/${id}`)]);
  expect(execution_url).toMatch(new RegExp(`console.aws.amazon.com/.*:execution:plan-trip:${id}$`));

  const early = await readUntil(await account.send("GET", `/trips/${id}/events`), (body) => body.includes("STEP_FIN"));
  expect(await json("GET", `/trips/${id}`)).toMatchObject({ status: "running" });
  release();
  const resume = (events) =>
    account.send("GET", `/trips/${id}/events`, undefined, { "last-event-id": events.at(-1).id });
  const rest = sseEvents(await (await resume(sseEvents(early))).text());
  expect(rest.at(-1).data.type).toBe("RUN_FINISHED");
  expect((await resume(rest)).status).toBe(204);

  expect(sightsOf(sound(await json("GET", `/trips/${id}`)))).toContainEqual(expect.stringContaining("Last Supper"));
  expect(await (await account.send("GET", `/trips/${id}?format=ics`)).text()).toMatch(/^BEGIN:VCALENDAR/);
  expect((await account.send("DELETE", `/trips/${id}`)).status).toBe(204);
  expect(await json("GET", `/trips/${id}`)).toMatchObject({ status: 404, code: "not_found" });
});

test("a trip of ideas, and one from a town that only the large gazetteer knows, find their data files", async () => {
  expect(sound(await account.plan("Somewhere warm in February for 2 days")).ideas.length).toBeGreaterThan(1);
  expect(sound(await account.plan("2 days in Rome from Lüneburg"))).toMatchObject({ partial: false });
  expect(await account.plan("1 day in Bad Doberan")).toMatchObject({ error: { code: "unknown_destination" } });
});

test("a fault is refused", async () => {
  const body = { message: "1 day in Rome", fault: { weather: { type: "error" } } };
  expect(await json("POST", "/trips", body)).toMatchObject({ status: 400, detail: expect.stringContaining("fault") });
});

test("EventBridge's report of a timed-out execution closes the trip", async () => {
  const release = account.hold("orchestrator");
  const { id } = await json("POST", "/trips", { message: "1 day in Rome" });
  await account.lambdas.invoke("publisher", executionEndedEvent(id, "TIMED_OUT"));
  release();
  expect(await json("GET", `/trips/${id}`)).toMatchObject({ status: "failed" });
});

test("the AG-UI client plans through the gateway", async () => {
  const agent = new HttpAgent({ url: `${account.url}/agui`, headers });
  agent.addMessage({ id: "1", role: "user", content: "1 day in Paris" });
  await agent.runAgent();
  expect(agent.state.plan.days).toMatchObject([{ city: "Paris" }]);
});

test("the MCP client calls a tool and the planner through the gateway", async () => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${account.url}/mcp`), { requestInit: { headers } }));
  const call = async (name, input) => JSON.stringify(await client.callTool({ name, arguments: input }));
  expect(await call("cities_list", {})).toContain("Lisbon");
  expect(await call("plan_trip", { message: "1 day in Milan" })).toContain("Duomo");
  await client.close();
});

test("the smoke test and the command line's --url work with nothing but the address and the token", async () => {
  const env = { TRIP_API_TOKEN: TOKEN, TRIP_HOME: account.laptop.home };
  expect(await runCommand("bash", [".ci/smoke-test", `${account.url}/`], { env })).toContain("ok: a trip is planned");
  const cli = ["--import", "tsx", "local/cli.ts", "plan", "1 day in Milan", "--url", account.url];
  expect(await runCommand(process.execPath, cli, { env })).toContain("Duomo");
});

test("a round of the canary passes, and every metric that an alarm watches has then been written", async () => {
  const tallies = await account.lambdas.invoke("canary", { source: "aws.events", "detail-type": "Scheduled Event" });
  expect(tallies).toEqual([{ fault: "none", trips: 4, passed: 4 }]);
  const records = account.lambdas.logs.filter((line) => line.includes('"_aws"')).map((line) => JSON.parse(line));
  const written = records.flatMap((record) =>
    record._aws.CloudWatchMetrics.flatMap(({ Namespace, Dimensions, Metrics }) =>
      Metrics.map(({ Name }) => ({
        Namespace,
        MetricName: Name,
        Dimensions: Dimensions[0].map((dimension) => ({ Name: dimension, Value: record[dimension] })),
      })),
    ),
  );
  const watched = account.stack.all("CloudWatch::Alarm").filter(({ Namespace }) => !Namespace.startsWith("AWS/"));
  expect(watched.length).toBeGreaterThan(0);
  for (const { Namespace, MetricName, Dimensions } of watched) {
    expect(written).toContainEqual({ Namespace, MetricName, Dimensions });
  }
});
