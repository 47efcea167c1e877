import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { AGENTS } from "../../functions/api/a2a/agents.ts";
import { collectorServer } from "../support/collector.ts";
import { MODEL_KEY, modelServer } from "../support/model-server.ts";
import { sound, visitsOf } from "../support/plans.ts";
import { serviceServer } from "../support/service-server.ts";
import { AN_HOUR_AGO, storeTrip } from "../support/stored-trip.ts";
import { type Account, startAccount } from "./account/account.ts";

const KEYS = {
  ModelKeysSecret: { OPENAI_API_KEY: MODEL_KEY },
  TravelKeysSecret: { GOOGLE_MAPS_API_KEY: "google-dummy-key" },
  TelemetryKeysSecret: { OTEL_EXPORTER_OTLP_HEADERS: "x-key=collector-dummy-key" },
};

const [model, collector, travel] = await Promise.all([modelServer(), collectorServer(), serviceServer()]);
let account: Account;
const json = async (...call) => (await account.send(...call)).json();

async function askAlone(agent, example) {
  const part = typeof example === "string" ? { kind: "text", text: example } : { kind: "data", data: example };
  const params = { message: { messageId: agent, role: "user", parts: [part] } };
  const { result } = await json("POST", `/agents/${agent}/`, { jsonrpc: "2.0", id: 1, method: "message/send", params });
  expect(result?.status, agent).toMatchObject({ state: "completed" });
}

// Everything is switched on, and every way into every function is taken once. The tests then judge the calls made.
beforeAll(async () => {
  const { OPENAI_BASE_URL } = model.env;
  const settings = { OPENAI_BASE_URL, TRIP_EMBEDDING_MODEL: "small", ...collector.env, ...travel.env };
  account = await startAccount({ settings: { ...settings, TRIP_ONLINE: "true", OTEL_EXPORTER_OTLP_TIMEOUT: "20000" } });
  for (const [output, keys] of Object.entries(KEYS)) {
    account.secrets.set(account.stack.output(output), JSON.stringify(keys));
  }

  const user_id = "ada";
  const { memories } = await json("POST", "/memories", { user_id, messages: "I am vegetarian." });
  expect((await json("POST", "/memories/search", { user_id, query: "food" })).warnings).toEqual([]);
  sound(await account.plan("Somewhere warm in February for 2 days from London", { ideas_only: true }));
  const trip = await account.plan("2 days in Milan from London, we love art", { user_id });
  expect(sound(trip).errors).toEqual([]);
  const lighter = await account.plan("make day 2 lighter", { user_id, revises: trip.id });
  const [place] = visitsOf(sound(lighter)).map((visit) => visit.place);
  expect(await json("POST", "/v1/tools/place-details", { place_id: place.id })).toMatchObject({ kind: "sight" });
  expect((await account.send("DELETE", `/memories/${encodeURIComponent(memories[0].id)}`)).status).toBe(204);
  expect((await account.send("DELETE", `/trips/${trip.id}`)).status).toBe(204);

  const params = { name: "kb_search", arguments: { query: "tipping in Milan" } };
  const search = { jsonrpc: "2.0", id: 1, method: "tools/call", params };
  const { result } = await json("POST", "/mcp", search, { accept: "application/json, text/event-stream" });
  expect(result.isError).toBeFalsy();

  for (const [agent, { examples }] of Object.entries(AGENTS)) {
    if (agent !== "orchestrator") await askAlone(agent, examples[0]);
  }

  const { token } = await json("POST", "/travelers", { user_id });
  expect(await json("GET", "/me", undefined, { authorization: `Bearer ${token}` })).toMatchObject({ user_id });
  expect((await account.send("GET", "/backup/items")).status).toBe(200);

  const release = account.hold("orchestrator");
  const running = await json("POST", "/trips", { message: "1 day in Rome" });
  expect(await json("POST", `/trips/${running.id}/cancel`)).toMatchObject({ status: "cancelled" });
  release();

  const overdue = await storeTrip(account.laptop.table, { status: "running", created_at: AN_HOUR_AGO });
  expect(await json("GET", `/trips/${overdue.id}`)).toMatchObject({ status: "failed" });
});
afterAll(async () => {
  await account.close();
  for (const server of [model, collector, travel]) server.close();
});

test("each function's grants cover every call that it made", () => {
  expect(account.calls.length).toBeGreaterThan(100);
  expect(account.denied()).toEqual([]);
});

test("no function has a grant that it did not use", () => {
  // Logs are written by Lambda itself. A writer deletes only what it wrote for a trip that is gone, or a replaced
  // value's chunks. A step gets a single item only when it was slow, or for a large value's chunks.
  const rare = /^logs:|DeleteItem|Query|:GetItem/;
  const used = (name, action, pattern) =>
    account.calls.some(
      (call) => call.caller === name && call.action === action && call.resource.startsWith(pattern.replace(/\*$/, "")),
    );
  const unused = Object.entries(account.stack.functions).flatMap(([name, { statements }]) =>
    statements.flatMap(({ Action, Resource }) =>
      [Action]
        .flat()
        .flatMap((action) =>
          [Resource]
            .flat()
            .flatMap((on) => (rare.test(action) || used(name, action, on) ? [] : `${name}: ${action} ${on}`)),
        ),
    ),
  );
  // The canary's one grant is used in the gateway's tests.
  expect(unused.filter((grant) => !grant.startsWith("canary:"))).toEqual([]);
});

test("a bundle that can call a model has its key, since without one it would quietly use the rules", () => {
  for (const [name, { entry, Environment }] of Object.entries(account.stack.functions)) {
    const files = readdirSync(dirname(entry)).filter((file) => file.endsWith(".mjs"));
    const callsModel = files.some((file) => readFileSync(join(dirname(entry), file), "utf8").includes("TRIP_LLM"));
    expect("TRIP_MODEL_SECRET_ARN" in Environment.Variables, name).toBe(callsModel);
  }
});

test("each key reaches its own service from its secret, and no log", () => {
  const sent = (requests, header) => new Set(requests.map(({ headers }) => headers[header]));
  expect(sent(model.requests, "authorization")).toEqual(new Set([`Bearer ${MODEL_KEY}`]));
  expect(sent(travel.to("google_routes"), "x-goog-api-key")).toEqual(new Set(["google-dummy-key"]));
  expect(sent(collector.requests, "x-key")).toEqual(new Set(["collector-dummy-key"]));
  expect(account.lambdas.logs.filter((line) => /dummy-key/.test(line) || line.includes(MODEL_KEY))).toEqual([]);
});

test("every function but the authorizer and the canary has sent its spans", () => {
  const services = new Set(collector.spans().map(({ service }) => service));
  const silent = Object.keys(account.stack.functions).filter((name) => !services.has(name));
  expect(silent).toEqual(["authorizer", "canary"]);
});

test("every read is consistent, and none goes through an index", () => {
  const reads = account.calls.filter(({ action }) => /GetItem|Query|Scan/.test(action));
  expect(reads.length).toBeGreaterThan(100);
  expect(reads.filter(({ input }) => !input.ConsistentRead || input.IndexName)).toEqual([]);
});
