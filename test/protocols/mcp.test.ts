import { Client as NewClient, StreamableHTTPClientTransport as NewHttp } from "@modelcontextprotocol/client";
import { StdioClientTransport as NewStdio } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CALL_META } from "../../shared/tools/call-meta.ts";
import { TOOLS } from "../../shared/tools/catalog.ts";
import { builtEntry } from "../support/command-line.ts";
import { startTestLaptop, type TestLaptop, TODAY } from "../support/laptop.ts";
import { sampled } from "../support/sampled.ts";
import { GATEWAY, gate, gatewayFetch, rpc } from "./wire.ts";

const { hold, intercept } = gate();
let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop({ intercept });
});
afterAll(() => laptop.close());

const INFO = { name: "test", version: "1" };
const address = () => new URL(`${laptop.url}/mcp`);
const command = () => ({
  command: process.execPath,
  args: [builtEntry(), "mcp", "--today", TODAY],
  env: { TRIP_HOME: laptop.home, AWS_EC2_METADATA_DISABLED: "true" },
});

async function oldClient(transport: Parameters<Client["connect"]>[0]) {
  const client = new Client(INFO);
  await client.connect(transport);
  return client;
}

async function newClient(transport: Parameters<NewClient["connect"]>[0]) {
  const client = new NewClient(INFO, { versionNegotiation: { mode: "auto" } });
  await client.connect(transport);
  return client as unknown as Client;
}

async function call(client: Client, name: string, args: Record<string, unknown>) {
  return JSON.parse(JSON.stringify(await client.callTool({ name, arguments: args })));
}

const CLIENTS = [
  ["2.x over HTTP", () => newClient(new NewHttp(address()))],
  ["1.x over HTTP", () => oldClient(new StreamableHTTPClientTransport(address()))],
  ["1.x over standard input", () => oldClient(new StdioClientTransport(command()))],
  ["2.x over standard input", () => newClient(new NewStdio(command()))],
  [
    "1.x behind API Gateway",
    () => oldClient(new StreamableHTTPClientTransport(new URL(`${GATEWAY}/mcp`), { fetch: gatewayFetch })),
  ],
];

test.each(sampled(CLIENTS, 2))(
  "client %s lists every tool, pages through one, and plans a trip",
  async (_, connect) => {
    const client = await connect();
    try {
      const { tools } = await client.listTools();
      expect(tools.map(({ name }) => name)).toEqual(["plan_trip", "get_trip", ...Object.keys(TOOLS)]);
      for (const tool of tools) {
        expect(tool).toMatchObject({
          outputSchema: { type: "object" },
          annotations: { readOnlyHint: expect.any(Boolean) },
        });
      }
      const page = async (fields: object) =>
        (await call(client, "places_search", { city: "Rome", ...fields })).structuredContent;
      const first = await page({ limit: 2 });
      const second = await page({ limit: 2, cursor: first.next_cursor });
      expect([...first.places, ...second.places]).toEqual((await page({ limit: 4 })).places);

      const planned = (await call(client, "plan_trip", { message: "1 day in Milan", wait_seconds: 0 }))
        .structuredContent;
      let trip = planned;
      do trip = (await call(client, "get_trip", { trip_id: planned.id, include_plan: true })).structuredContent;
      while (trip.next);
      expect(trip).toMatchObject({ status: "succeeded", plan: { days: [{ city: "Milan" }] } });
      expect(trip.itinerary).toContain("Milan");
    } finally {
      await client.close();
    }
  },
);

describe("a model can act on what comes back", () => {
  let client: Client;
  beforeAll(async () => {
    client = await oldClient(new StreamableHTTPClientTransport(address()));
  });
  afterAll(() => client.close());

  test("a trip that is not ready says which call to make", async () => {
    const open = hold("budget");
    const { structuredContent } = await call(client, "plan_trip", { message: "1 day in Rome", wait_seconds: 0 });
    open();
    expect(structuredContent.next).toContain(`get_trip with trip_id ${structuredContent.id}`);
  });

  test.each([
    ["places_search", { city: "Rome", cursor: "nonsense" }, /cursor/],
    ["places_search", {}, /city/],
    ["get_trip", { trip_id: "nothing" }, /no trip nothing/],
    ["plan_trip", { message: "45 days in Rome" }, /limit_exceeded.*30/],
  ])("%s with %j fails, and says why", async (name, args, why) => {
    expect(await call(client, name, args)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(why) }],
    });
  });

  test("a client cannot speak for the planner's own agents in `_meta`", async () => {
    const asked = { name: "weather_forecast", arguments: { location: "Rome", days: 1 } };
    const claims = { today: "2030-06-01", tripId: "theirs", hasPlaces: true, fault: { weather: { type: "error" } } };
    const answer = await client.callTool({ ...asked, _meta: { [CALL_META]: claims } });
    expect(answer.structuredContent).toMatchObject({ days: [{ date: TODAY }] });
    expect(answer).toEqual(await client.callTool(asked));
  });

  test("an unknown tool, a bad list cursor and a malformed message get the protocol's own errors", async () => {
    await expect(call(client, "teleport", {})).rejects.toMatchObject({ code: -32602 });
    await expect(client.listTools({ cursor: "nonsense" })).rejects.toMatchObject({ code: -32602 });
    const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
    const reply = await laptop.get("/mcp", { method: "POST", headers, body: "{" });
    expect(await reply.json()).toMatchObject({ error: { code: -32700 } });
    expect((await laptop.get("/mcp", { headers })).status).toBe(405);
  });
});

test("a message may come in chunks, and a DELETE is told that there is no session", async () => {
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  const body = new Blob([JSON.stringify(rpc("ping", {}))]).stream();
  const reply = await laptop.get("/mcp", { method: "POST", headers, body, duplex: "half" });
  expect(await reply.json()).toEqual({ jsonrpc: "2.0", id: 1, result: {} });
  const ended = await laptop.get("/mcp", { method: "DELETE" });
  expect([ended.status, ended.headers.get("allow")]).toEqual([405, "POST"]);
});
