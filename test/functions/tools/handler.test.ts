import { Client as Client2, StreamableHTTPClientTransport as Transport2 } from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { handler } from "../../../functions/tools/handler.ts";
import { TOOLS } from "../../../shared/tools/catalog.ts";
import { startTestLaptop, type TestLaptop } from "../../support/laptop.ts";

const DUOMO = { latitude: 45.4642, longitude: 9.1916 };
const CASTLE = { latitude: 45.4705, longitude: 9.1793 };
const CALLS = {
  route_estimate: { origin: DUOMO, destination: CASTLE },
  route_matrix: { origins: [DUOMO], destinations: [CASTLE] },
  route_legs: { legs: [{ origin: DUOMO, destination: CASTLE }] },
  weather_forecast: { location: "Milan" },
  flights_search: { origin: "JFK", destination: "Milan" },
  hotels_search: { city: "Milan" },
  events_search: { city: "Milan", start_date: "2027-12-01" },
  holidays_list: { country_code: "IT", start_date: "2027-01-01", end_date: "2027-01-31" },
  exchange_rates: { from: ["USD"], to: "EUR" },
  kb_ingest: { source: "notes", content: "Take the tram." },
  kb_search: { query: "tram", city: "Milan" },
  city_resolve: { name: "Milan" },
  cities_list: { region: "Italy" },
  places_search: { city: "Milan", dates: ["2027-03-02"], limit: 3 },
  restaurants_search: { city: "Milan", limit: 3 },
};

/** What a function URL does. */
async function invoke(_url, { method = "GET", headers, body }: RequestInit = {}) {
  const event = { requestContext: { http: { method } }, headers: Object.fromEntries(new Headers(headers)) };
  const reply = await handler({ ...event, body: body && Buffer.from(body).toString("base64"), isBase64Encoded: true });
  return new Response(reply.body || null, { status: reply.statusCode, headers: reply.headers });
}

let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop();
});
afterAll(() => laptop.close());

describe.each([
  ["1.x", Client, StreamableHTTPClientTransport],
  ["2.x", Client2, Transport2],
])("the official MCP client %s", (_, Official, Transport) => {
  const client = new Official({ name: "test", version: "1" });
  beforeAll(() => client.connect(new Transport(new URL("http://127.0.0.1/"), { fetch: invoke })));
  afterAll(() => client.close());

  test("sees every tool with its schemas and annotations", async () => {
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual([...Object.keys(TOOLS), "services_check"]);
    for (const tool of tools) {
      const annotations = { readOnlyHint: tool.name !== "kb_ingest" };
      expect(tool).toMatchObject({ inputSchema: { type: "object" }, outputSchema: { type: "object" }, annotations });
    }
  });

  test.each(Object.entries(CALLS))("accepts the result of %s under its listed schema", async (name, args) => {
    const { content, structuredContent } = await client.callTool({ name, arguments: args });
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  });

  test.each([
    ["hotels_search", { city: "Milan", cursor: "nonsense" }, /^invalid_request: That cursor/],
    ["hotels_search", { city: "Milan", tier: "palace" }, /^invalid_request: .*tier: .*"budget"/],
    ["weather_forecast", { location: "Qqzzx" }, /^unknown_destination: /],
  ])("is told how to mend %s with %j", async (name, args, text) => {
    const result = await client.callTool({ name, arguments: args });
    expect(result).toMatchObject({ isError: true, content: [{ text: expect.stringMatching(text) }] });
  });

  test("gets the protocol's error for an unknown tool and for a bad list cursor", async () => {
    await expect(client.callTool({ name: "constructor" })).rejects.toMatchObject({ code: -32602 });
    await expect(client.listTools({ cursor: "nonsense" })).rejects.toMatchObject({ code: -32602 });
  });
});

test("a listening stream is refused, and malformed JSON gets a parse error", async () => {
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  expect((await invoke("", { headers })).status).toBe(405);
  expect(await (await invoke("", { method: "POST", headers, body: "{" })).json()).toMatchObject({
    error: { code: -32700 },
  });
});
