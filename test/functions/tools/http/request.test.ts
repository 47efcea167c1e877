import { getDefaultAutoSelectFamilyAttemptTimeout } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { toolContext } from "../../../../functions/tools/context.ts";
import { ServiceError } from "../../../../functions/tools/http/service-error.ts";
import { baseUrl, SERVICES } from "../../../../functions/tools/http/services.ts";
import { withShortSleeps } from "../../../support/hurry.ts";
import { serviceServer } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

const ASK = { path: "/", schema: z.object({ fine: z.boolean() }) };
const FINE = { body: { fine: true } };
const USUAL = structuredClone(SERVICES);

async function answering(...replies) {
  const server = await serviceServer({ frankfurter: () => (replies.length > 1 ? replies.shift() : replies[0]) });
  const context = await freshContext({ online: true });
  return { server, context, ask: (extra = {}) => context.request("frankfurter", { ...ASK, ...extra }) };
}

afterEach(() => {
  Object.assign(SERVICES, structuredClone(USUAL));
  vi.unstubAllEnvs();
});

test("a request names the program and its operator", async () => {
  vi.stubEnv("TRIP_CONTACT", "ops@example.org");
  const { server, ask } = await answering(FINE);
  await ask();
  expect(server.requests[0]?.headers["user-agent"]).toMatch(/^trip-planner\/.*ops@example\.org/);
});

test("a passing failure is tried three times, and a refusal once", async () => {
  const busy = await answering({ status: 503 });
  await expect(busy.ask()).rejects.toThrow("Frankfurter failed: HTTP 503.");
  expect(busy.server.requests).toHaveLength(3);
  const refused = await answering({ status: 422, body: { message: "no such base" } });
  await expect(refused.ask()).rejects.toThrow("HTTP 422 (no such base)");
  expect(refused.server.requests).toHaveLength(1);
});

test("Retry-After is waited out", async () => {
  const { server, ask } = await answering({ status: 429, headers: { "retry-after": "1" } }, FINE);
  expect(await ask()).toEqual(FINE.body);
  expect(server.requests[1]!.at - server.requests[0]!.at).toBeGreaterThanOrEqual(990);
});

test("a long Retry-After, even as a date, fails at once and keeps other Lambdas away", async () => {
  const headers = { "retry-after": new Date(Date.now() + 120_000).toUTCString() };
  const { server, context, ask } = await answering({ status: 429, headers }, FINE);
  await expect(ask()).rejects.toThrow("HTTP 429");
  const other = toolContext({ online: true, table: context.table });
  await expect(other.request("frankfurter", ASK)).rejects.toThrow("rate limited");
  expect(server.requests).toHaveLength(1);
});

test("an error inside a 200 is retried when its provider says so", async () => {
  const { ask } = await answering({ body: { fine: false } }, FINE);
  const check = ({ fine }) => {
    if (!fine) throw new ServiceError("frankfurter", "busy", { retry: true });
  };
  expect(await ask({ check })).toEqual(FINE.body);
});

test("a page of HTML, silence and a closed port each fail as the service's fault", async () => {
  await expect((await answering({ body: "<html>" })).ask()).rejects.toThrow("not in the documented form");
  SERVICES.frankfurter.timeoutMs = 50;
  const { server, context, ask } = await answering(new Promise(() => {}));
  await expect(ask()).rejects.toThrow("no answer within");
  SERVICES.frankfurter.timeoutMs = 5_000;
  server.close();
  const afresh = toolContext({ ...context, afresh: true });
  await expect(afresh.request("frankfurter", ASK)).rejects.toMatchObject({
    code: "upstream",
    message: expect.stringContaining("not be reached"),
  });
});

test("a key that the service echoes stays out of the error", async () => {
  vi.stubEnv("TICKETMASTER_API_KEY", "dummy-key");
  await serviceServer({ ticketmaster: () => ({ status: 401, body: { fault: { faultstring: "Bad key dummy-key" } } }) });
  const context = await freshContext({ online: true });
  const error = await context.request("ticketmaster", { ...ASK, query: { apikey: "dummy-key" } }).catch((e) => e);
  expect(error.message).toContain("check TICKETMASTER_API_KEY");
  expect(inspect(error)).not.toContain("dummy-key");
});

test("offline, nothing is sent", async () => {
  const server = await serviceServer({ frankfurter: () => FINE });
  await expect((await freshContext()).request("frankfurter", ASK)).rejects.toThrow("offline");
  expect(server.requests).toEqual([]);
});

test("Lambdas that share only the table keep to one rate", async () => {
  const { server, context } = await answering(FINE);
  const started = Date.now();
  const lambdas = Array.from({ length: 6 }, () => toolContext({ online: true, table: context.table }));
  await Promise.all(lambdas.map((lambda) => lambda.request("frankfurter", ASK)));
  for (const [turn, { at }] of server.requests.entries()) {
    expect(at - started).toBeGreaterThanOrEqual(turn * SERVICES.frankfurter.gapMs - 5);
  }
});

test("Overpass never has two queries at once", async () => {
  SERVICES.overpass.gapMs = 0;
  let open = 0;
  const seen: number[] = [];
  const overpass = async () => {
    seen.push(++open);
    await sleep(40);
    open--;
    return FINE;
  };
  await serviceServer({ overpass });
  const context = await freshContext({ online: true });
  await Promise.all([1, 2, 3].map(() => context.request("overpass", ASK)));
  expect(seen).toEqual([1, 1, 1]);
});

test.each([
  ["silence", new Promise(() => {})],
  ["a 503", { status: 503 }],
  ["a refused address", { status: 403 }],
])("after %s no Lambda asks for some minutes, but a check does", async (_, reply) => {
  SERVICES.frankfurter.timeoutMs = 500;
  const { server, context, ask } = await answering(reply);
  const first = await ask().catch((error) => error.message);
  Object.assign(SERVICES, structuredClone(USUAL));
  server.answers.frankfurter = () => FINE;
  const other = (options) =>
    toolContext({ online: true, table: context.table, ...options }).request("frankfurter", ASK);
  await expect(other()).rejects.toThrow(first);
  expect(await other({ afresh: true })).toEqual(FINE.body);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 200_000 });
  expect(await other().finally(vi.useRealTimers)).toEqual(FINE.body);
});

describe("a slow search", () => {
  withShortSleeps();

  test("is waited for while its host shows life, and a silent host is not", async () => {
    let resolve: () => void;
    const patienceOver = new Promise((done) => {
      resolve = done;
    });
    const server = await serviceServer({
      liteapi: () => new Promise(() => {}),
      duffel: ({ method }) => (method === "HEAD" ? { status: 404 } : patienceOver.then(() => FINE)),
    });
    const context = await freshContext({ online: true });
    const patience = new AbortController();
    const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(patience.signal);
    onTestFinished(() => timeout.mockRestore());
    const doubted = (service) =>
      expect.poll(() => server.to(service).map(({ method }) => method), { timeout: 60_000 }).toContain("HEAD");
    const slow = context.request("duffel", ASK);
    await doubted("duffel");
    const silent = context.request("liteapi", ASK);
    await doubted("liteapi");
    expect(timeout).toHaveBeenCalledWith(2_500);
    patience.abort();
    await expect(silent).rejects.toThrow("no answer within 2.5 s");
    resolve();
    expect(await slow).toEqual(FINE.body);
    server.close();
  });
});

test("a pause that Wikidata asks for holds Wikivoyage too, which waits it out", async () => {
  const server = await serviceServer({
    wikidata: () => ({ status: 429, headers: { "retry-after": "1" } }),
    wikivoyage: () => FINE,
  });
  SERVICES.wikidata.queueMs = 500;
  const context = await freshContext({ online: true });
  await expect(context.request("wikidata", ASK)).rejects.toThrow("HTTP 429");
  expect(await context.request("wikivoyage", ASK)).toEqual(FINE.body);
  expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(990);
});

test("Open-Meteo's key is optional, goes to its paid hosts, and stays out of errors", async () => {
  const server = await serviceServer({ open_meteo: () => FINE });
  const context = await freshContext({ online: true });
  await context.request("open_meteo", ASK);
  vi.stubEnv("OPEN_METEO_API_KEY", "dummy-key");
  server.answers.open_meteo = () => ({ status: 400, body: { reason: "Bad key dummy-key" } });
  await expect(context.request("open_meteo", ASK)).rejects.toThrow("Bad key [key]");
  expect(server.requests.map(({ url }) => url.searchParams.get("apikey"))).toEqual([null, "dummy-key"]);
  vi.stubEnv("TRIP_OPEN_METEO_URL", "");
  expect(baseUrl("open_meteo", true)).toBe("https://customer-api.open-meteo.com");
});

test("a distant host gets longer than Node's 250 ms to connect", () => {
  expect(getDefaultAutoSelectFamilyAttemptTimeout()).toBeGreaterThanOrEqual(1_000);
});
