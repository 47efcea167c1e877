import { randomUUID } from "node:crypto";
import { CancelTaskRequest, GetTaskRequest, SendMessageRequest, type Task, TaskState } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";
import { TaskNotCancelableError, TaskNotFoundError } from "@a2a-js/sdk/errors";
import { ClientFactory as OldClientFactory } from "a2a-sdk-0.3/client";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AGENT_NAMES, AGENTS } from "../../functions/api/a2a/agents.ts";
import { SCHEMAS_EXTENSION } from "../../functions/api/a2a/card.ts";
import { findRecord } from "../../shared/store/trip-records.ts";
import { DayResult } from "../../shared/trip/day.ts";
import { Plan } from "../../shared/trip/plan.ts";
import { startTestLaptop, type TestLaptop } from "../support/laptop.ts";
import { sampled } from "../support/sampled.ts";
import { COLOSSEUM_DAY, GATEWAY, gate, gatewayFetch, rpc } from "./wire.ts";

const { hold, intercept } = gate();
const invocations: { name: string; event: unknown }[] = [];
let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop({
    intercept: (name, event, proceed) => {
      invocations.push({ name, event });
      return intercept(name, event, proceed);
    },
  });
});
afterAll(() => laptop.close());

const clientOf = (agent: string) => new ClientFactory().createFromUrl(`${laptop.url}/agents/${agent}/`);
const taskIn = (payload?: { value: unknown }) => (payload?.value ?? {}) as Task;
const dataOf = (task: Task) => task.artifacts[0]?.parts[0]?.content?.value;

function asking(text: string, { contextId = "", ...rest }: { contextId?: string; [field: string]: unknown } = {}) {
  const message = { messageId: randomUUID(), role: "ROLE_USER", parts: [{ text }], contextId };
  return SendMessageRequest.fromJSON({ message, ...rest });
}

/** A client whose calls reach the same table by another way in: the deployed entry point. */
function gatewayClientOf(agent: string) {
  const options = { fetchImpl: gatewayFetch };
  return new ClientFactory({
    transports: [new JsonRpcTransportFactory(options)],
    cardResolver: new DefaultAgentCardResolver(options),
  }).createFromUrl(`${GATEWAY}/agents/${agent}/`);
}

describe("version 1.0", () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });

  test.each(AGENT_NAMES)("each example on the %s's card works, and its answer fits the card's schema", async (name) => {
    const client = await clientOf(name);
    const { skills, capabilities } = await client.getAgentCard();
    const schemas = capabilities?.extensions.find(({ uri }) => uri === SCHEMAS_EXTENSION)?.params;
    const { id, examples } = skills[0] ?? { id: "", examples: [] };
    expect(examples).toHaveLength(AGENTS[name].examples.length);
    for (const example of sampled(examples, 3)) {
      const task = (await client.sendMessage(asking(example))) as Task;
      expect(task.status, example).toMatchObject({ state: TaskState.TASK_STATE_COMPLETED });
      expect(ajv.validate(schemas?.[id].output, dataOf(task)), ajv.errorsText()).toBe(true);
      if (example.startsWith("{")) expect(ajv.validate(schemas?.[id].input, JSON.parse(example))).toBe(true);
    }
  });

  test("a sentence gives a lone agent its city and dates", async () => {
    const task = (await (await clientOf("weather")).sendMessage(asking("Rome from 3 to 6 May 2027"))) as Task;
    expect(dataOf(task).days.map(({ date }: { date: string }) => date.slice(5))).toEqual([
      "05-03",
      "05-04",
      "05-05",
      "05-06",
    ]);
  });

  test("a bare month is the whole month for events, and a usual stay for a budget", async () => {
    const ask = async (agent: string) =>
      dataOf((await (await clientOf(agent)).sendMessage(asking("London in August"))) as Task);
    expect(JSON.stringify(await ask("events"))).toContain("Notting Hill Carnival");
    expect((await ask("budget")).lodging).toMatchObject([{ check_in: "2027-08-01", nights: 2 }]);
  });

  test("the orchestrator streams its steps and the plan, and a later message in the context changes it", async () => {
    const client = await new ClientFactory().createFromUrl(laptop.url);
    const events = [];
    for await (const { payload } of client.sendMessageStream(asking("2 days in Lisbon"))) events.push(payload);
    expect(events.map((event) => event?.$case).join(" ")).toMatch(
      /^task( statusUpdate){5,} artifactUpdate statusUpdate$/,
    );
    const { id, contextId } = taskIn(events[0]);
    const stored = await client.getTask(GetTaskRequest.fromJSON({ id }));
    expect(Plan.parse(dataOf(stored)).days).toHaveLength(2);
    expect(stored.history[0]?.parts[0]?.content?.value).toBe("2 days in Lisbon");

    const changed = (await client.sendMessage(asking("make it 3 days", { contextId }))) as Task;
    expect(Plan.parse(dataOf(changed)).days.map(({ city }) => city)).toEqual(["Lisbon", "Lisbon", "Lisbon"]);
  });

  test.each([
    ["orchestrator", "budget"],
    ["weather", "weather"],
  ])("a running task of the %s is read and cancelled through another instance", async (agent, held) => {
    const open = hold(held);
    const stream = (await clientOf(agent)).sendMessageStream(asking("2 days in Rome"));
    const { id } = taskIn((await stream.next()).value?.payload);
    const other = await gatewayClientOf(agent);
    expect((await other.getTask(GetTaskRequest.fromJSON({ id }))).artifacts).toEqual([]);
    const cancelled = await other.cancelTask(CancelTaskRequest.fromJSON({ id }));
    expect(cancelled.status?.state).toBe(TaskState.TASK_STATE_CANCELED);
    open();
    const rest = [];
    for await (const { payload } of stream) rest.push(payload);
    expect(rest.at(-1)?.value).toMatchObject({ status: { state: TaskState.TASK_STATE_CANCELED } });
  });

  test("a call that does not wait gets an open task, which can be subscribed to", async () => {
    const open = hold("budget");
    const client = await clientOf("orchestrator");
    const configuration = { returnImmediately: true };
    const { id, artifacts } = (await client.sendMessage(asking("1 day in Milan", { configuration }))) as Task;
    expect(artifacts).toEqual([]);
    const kinds = [];
    for await (const { payload } of client.resubscribeTask({ id, tenant: "" })) {
      open();
      kinds.push(payload?.$case);
    }
    expect(kinds).toContain("artifactUpdate");
    await expect(client.cancelTask(CancelTaskRequest.fromJSON({ id }))).rejects.toThrow(TaskNotCancelableError);
    await expect((await clientOf("guide")).getTask(GetTaskRequest.fromJSON({ id }))).rejects.toThrow(TaskNotFoundError);
  });

  test("metadata names the traveler, the trace and the trace's session", async () => {
    const traceparent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
    const metadata = { user_id: "ada", traceparent, langfuse_session_id: "evening" };
    const passed = {
      user_id: "ada",
      traceparent: expect.stringContaining("0af7651916cd43dd8448eb211c80319c"),
      trace_session: "evening",
    };
    const { id } = (await (await clientOf("orchestrator")).sendMessage(asking("1 day in Rome", { metadata }))) as Task;
    expect((await findRecord(laptop.table, id))?.input).toMatchObject(passed);
    await (await clientOf("guide")).sendMessage(asking('{"destination": "Rome"}', { metadata }));
    expect(invocations.findLast(({ name }) => name === "guide")?.event).toMatchObject(passed);
  });

  test("an agent's failure is a failed task that says why", async () => {
    const task = (await (await clientOf("weather")).sendMessage(asking('{"destination": "Xqzzyville"}'))) as Task;
    expect(task.status).toMatchObject({
      state: TaskState.TASK_STATE_FAILED,
      message: { metadata: { code: "unknown_destination" } },
    });
  });
});

describe("version 0.3", () => {
  const message = (...parts: object[]) => ({ messageId: "msg-1", role: "user", kind: "message", parts });

  test("a Day request with no version and no `blocking` gets a completed day", async () => {
    const params = {
      message: message({ kind: "data", data: COLOSSEUM_DAY }),
      configuration: { acceptedOutputModes: ["application/json"] },
    };
    const reply = await laptop.post("/agents/day-scheduler/", { ...rpc("message/send", params), id: "schedule-1" });
    const { id, result } = JSON.parse(await reply.text());
    expect([id, result.kind, result.status.state]).toEqual(["schedule-1", "task", "completed"]);
    expect(result.artifacts[0].parts[0].kind).toBe("data");
    const { events } = DayResult.parse(result.artifacts[0].parts[0].data).day_schedule;
    const stops = events.map((event) =>
      event.event_type === "visit" ? event.place.name : event.event_type === "meal" ? event.meal_slot : "leg",
    );
    expect(stops.join(" ")).toMatch(/^(Colosseum leg lunch|lunch leg Colosseum) leg dinner$/);
  });

  test("the official client sends, streams, gets and cancels", async () => {
    const client = await new OldClientFactory().createFromUrl(laptop.url);
    const params = { message: message({ kind: "text", text: "1 day in Paris" }) as never };
    const events = [];
    for await (const event of client.sendMessageStream(params)) events.push(event);
    expect(events.at(-1)).toMatchObject({ kind: "status-update", final: true, status: { state: "completed" } });
    const sent = await client.sendMessage(params);
    expect(sent).toMatchObject({ artifacts: [{ parts: [{ kind: "data" }, { kind: "text" }] }] });

    const open = hold("budget");
    const { id } = (await client.sendMessage({ ...params, configuration: { blocking: false } })) as { id: string };
    await client.cancelTask({ id });
    open();
    expect((await client.getTask({ id })).status.state).toBe("canceled");
    await expect(client.getTask({ id: "nothing" })).rejects.toThrow(/no task|not found/i);
    await expect(client.resubscribeTask({ id: "nothing" }).next()).rejects.toThrow(/no task|not found/i);
  });

  const sending = (...parts: object[]) => JSON.stringify(rpc("message/send", { message: message(...parts) }));
  test.each([
    ["a body that is not JSON", "{", {}, -32700, "JSON"],
    ["a body that is no request", '{"id": 1}', {}, -32600, "jsonrpc"],
    ["an unknown method", JSON.stringify(rpc("tasks/fly", {})), {}, -32601, "tasks/fly"],
    ["no message", JSON.stringify(rpc("message/send", {})), {}, -32602, "message"],
    ["no parts", sending(), {}, -32602, "parts"],
    ["a missing field", sending({ kind: "data", data: { places: [] } }), {}, -32602, "day_start"],
    ["prose where data is needed", sending({ kind: "text", text: "A day in Rome" }), {}, -32602, "day_start"],
    ["broken JSON in a text part", sending({ kind: "text", text: '{"places":' }), {}, -32602, "JSON"],
    ["a part that is null", sending(null as never), {}, -32602, "parts.0"],
    ["a file part with no file", sending({ kind: "file" }), {}, -32602, "parts.0"],
    ["a file", sending({ kind: "file", file: { bytes: "AA==" } }), {}, -32005, "files"],
    ["an unknown task", JSON.stringify(rpc("tasks/get", { id: "x".repeat(3000) })), {}, -32001, "no task"],
    ["an unknown version", JSON.stringify(rpc("GetTask", { id: "x" })), { "a2a-version": "2.0" }, -32009, "1.0"],
  ])("%s gets the protocol's own error", async (_, body, headers, code, named) => {
    const reply = await laptop.get("/agents/day-scheduler", { method: "POST", body, headers });
    expect(await reply.json()).toMatchObject({
      jsonrpc: "2.0",
      error: { code, message: expect.stringContaining(named) },
    });
  });
});

test("a deployed card has its public address, and asks for the token", async () => {
  const card = await (await gatewayFetch(`${GATEWAY}/.well-known/agent.json`)).json();
  expect(card).toMatchObject({
    url: `${GATEWAY}/agents/orchestrator/`,
    protocolVersion: "0.3.0",
    securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    security: [{ bearer: [] }],
  });
  const { securityRequirements } = await (await gatewayClientOf("budget")).getAgentCard();
  expect(securityRequirements).toEqual([{ schemes: { bearer: { list: [] } } }]);
});

test("the directory has all ten agents, as JSON or as a page", async () => {
  const { agents } = JSON.parse(await (await laptop.get("/agents")).text());
  expect(agents).toHaveLength(10);
  const page = await (await laptop.get("/agents", { headers: { accept: "text/html,*/*;q=0.8" } })).text();
  for (const { url } of agents) expect(page).toContain(`href="${url}.well-known/agent-card.json"`);
  expect((await laptop.post("/agents/pilot/", rpc("tasks/get", { id: "x" }))).status).toBe(404);
});
