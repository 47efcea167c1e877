import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createApp } from "../../functions/api/app.ts";
import { startTestLaptop, type TestLaptop } from "../support/laptop.ts";
import { storeTrip } from "../support/stored-trip.ts";
import { rpc } from "./wire.ts";

type Responses = Record<string, { content?: Record<string, unknown> }>;

// Each schema is used once or twice, so compiling it is nearly all of the work.
const ajv = new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } });
formats.default(ajv);
let laptop: TestLaptop;
let paths: Record<string, Record<string, { responses: Responses }>>;
const called = new Set<string>();

beforeAll(async () => {
  laptop = await startTestLaptop();
  const document = JSON.parse(await (await laptop.get("/openapi.json")).text());
  ajv.addSchema(document, "openapi");
  paths = document.paths;
});
afterAll(() => laptop.close());

const operations = () =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );

interface Call {
  /** Fills the path's parameters. */
  id?: string | string[];
  query?: string;
  body?: object;
  headers?: Record<string, string>;
}

/** Makes a real call, and holds the reply's status, type and body to the document. */
async function held(operation: string, status: number, { id = "", query = "", body, headers }: Call = {}) {
  const [method = "", path = ""] = operation.split(" ");
  const ids = [id].flat();
  const reply = await laptop.get(path.replace(/\{\w+\}/g, () => ids.shift()) + query, {
    method,
    body: body && JSON.stringify(body),
    headers: { accept: "application/json, text/event-stream", "content-type": "application/json", ...headers },
  });
  const text = await reply.text();
  expect(reply.status, `${operation}: ${text.slice(0, 300)}`).toBe(status);
  if (reply.ok) called.add(operation);

  const { responses = {} } = paths[path]?.[method.toLowerCase()] ?? {};
  const key = status in responses || reply.ok ? String(status) : "default";
  expect(responses, operation).toHaveProperty(key);
  const types = Object.keys(responses[key]?.content ?? {});
  if (types.length === 0) return expect([text, reply.headers.get("content-length")]).toEqual(["", "0"]);
  const type = reply.headers.get("content-type")?.split(";")[0] ?? "";
  const documented = types.find((each) => each === type || each === "*/*") ?? "";
  expect(types, `${operation} sent ${type}`).toContain(documented);

  const value = type.endsWith("json") ? JSON.parse(text) : text;
  const steps = ["paths", path, method.toLowerCase(), "responses", key, "content", documented, "schema"];
  const $ref = `openapi#/${steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/")}`;
  expect(ajv.validate({ $ref }, value), `${operation}: ${ajv.errorsText()}`).toBe(true);
  return value;
}

test("the real replies of every documented route fit the document", async () => {
  const message = "1 day in Milan from London";
  const { id } = await held("POST /trips", 202, { body: { message, user_id: "ada" } });
  await held("GET /trips/{id}/events", 200, { id });
  const { plan } = await held("GET /trips/{id}", 200, { id });
  await held("GET /trips/{id}/alternatives", 200, { id, query: `?kind=sight&date=${plan.days[0].date}` });
  await held("GET /trips/{id}", 200, { id, query: "?format=ics" });
  await held("GET /trips", 200, { query: "?user_id=ada" });
  await held("GET /trips/{id}/versions", 200, { id });
  await held("GET /trips/{id}/current", 200, { id });
  await held("POST /trips/{id}/restore", 200, { id });
  const share = await held("POST /trips/{id}/shares", 201, { id, body: { role: "view" } });
  await held("GET /trips/{id}/shares", 200, { id });
  for (const route of ["GET /me", "GET /trips/{id}"]) {
    await held(route, 200, { id, headers: { authorization: `Bearer ${share.token}` } });
  }
  await held("DELETE /trips/{id}/shares/{share_id}", 204, { id: [id, share.id] });
  await held("POST /travelers", 201, { body: { user_id: "guest" } });
  await held("DELETE /travelers/{user_id}/tokens", 204, { id: "guest" });
  await held("DELETE /travelers/{user_id}", 204, { id: "guest" });
  await held("GET /trips", 400, { query: "?cursor=nonsense" });
  await held("POST /trips/{id}/cancel", 409, { id });
  await held("POST /trips/{id}/cancel", 200, await storeTrip(laptop.table));
  await held("DELETE /trips/{id}", 204, { id });
  await held("GET /trips/{id}", 404, { id });
  await held("POST /trips", 400, { body: {} });
  await held("POST /trips", 422, { body: { message: "45 days in Rome" }, headers: { prefer: "wait=25" } });

  await held("POST /files", 200, {
    body: { files: [{ name: "a.csv", content: btoa("name,lat,lon\nStudio,45.46,9.19") }] },
  });
  await held("POST /chat", 200, { body: { message } });
  await held("POST /agui", 200, {
    body: { threadId: "t", runId: "r", messages: [{ role: "user", content: message }] },
  });

  const { memories } = await held("POST /memories", 200, { body: { user_id: "ada", messages: ["I am vegetarian"] } });
  await held("GET /memories", 200, { query: "?user_id=ada" });
  await held("POST /memories/search", 200, { body: { user_id: "ada", query: "vegetarian" } });
  await held("DELETE /memories/{id}", 204, { id: encodeURIComponent(memories[0].id) });

  await held("GET /agents", 200);
  await held("GET /agents", 200, { headers: { accept: "text/html" } });
  await held("GET /agents/{name}/health", 200, { id: "guide" });
  await held("GET /agents/{name}/health", 404, { id: "pilot" });
  for (const card of ["agent-card.json", "agent.json"]) {
    await held(`GET /.well-known/${card}`, 200);
    await held(`GET /agents/{name}/.well-known/${card}`, 200, { id: "guide", headers: { "a2a-version": "1.0" } });
  }
  const asking = {
    message: { messageId: "1", role: "user", parts: [{ kind: "data", data: { destination: "Rome" } }] },
  };
  await held("POST /agents/{name}/", 200, { id: "guide", body: rpc("message/send", asking) });
  await held("POST /agents/{name}/", 200, { id: "guide", body: rpc("message/stream", asking) });
  await held("POST /", 200, { body: rpc("tasks/get", { id }) });

  await held("POST /mcp", 200, { body: rpc("tools/list", {}) });
  await held("POST /mcp", 202, { body: { jsonrpc: "2.0", method: "notifications/initialized" } });
  await held("POST /mcp", 400, { body: {} });
  await held("POST /mcp", 406, { body: rpc("ping", {}), headers: { accept: "text/html" } });

  await held("POST /plan", 200, { body: { destination: "Milan" } });
  await held("POST /plan-trip", 200, { body: { destination: "Milan", duration: "1 day" } });
  await held("POST /api/trip", 200, { body: { request: message } });
  const [origin, destination] = [41.89, 41.9].map((latitude) => ({ latitude, longitude: 12.49 }));
  await held("POST /v1/tools/route-estimate", 200, { body: { origin, destination, mode: "walking" } });
  const { places } = await laptop.tools.call("places_search", { city: "Rome", limit: 1 });
  await held("POST /v1/tools/place-details", 200, { body: { place_id: places[0]?.id } });
  await held("POST /v1/tools/place-details", 400, { body: {} });
  await held("GET /health", 200);
  for (const route of ["GET /backup/trips", "GET /backup/items", "POST /doctor", "GET /online"]) await held(route, 200);
  await held("GET /backup/item", 200, { query: "?pk=a&sk=b" });
  await held("POST /restore", 200, { body: { items: [] } });
  await held("PUT /online", 200, { body: { online: false } });

  expect(operations().filter((operation) => !called.has(operation))).toEqual([]);
});

test("every route but the pages and their files is in the document", () => {
  const plain = (operation: string) => operation.replaceAll(/\{(\w+)\}/g, ":$1").replace(/(?<=\w|:\w+)\/$/, "");
  const documented = operations().map(plain);
  const served = createApp()
    .routes.filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => plain(`${method} ${path}`));
  const pages = /^GET \/(docs|openapi\.json|assets\/.*)?$/;
  expect(served.filter((route) => !documented.includes(route) && !pages.test(route))).toEqual([]);
});
