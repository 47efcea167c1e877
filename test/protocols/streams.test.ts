import { Hono } from "hono";
import { afterEach, expect, test, vi } from "vitest";
import { OPERATOR } from "../../functions/api/access/caller.ts";
import { eventStream } from "../../functions/api/event-stream.ts";
import { followTrip } from "../../functions/api/trips/follow-trip.ts";
import { readEvents, stepLog } from "../../shared/store/event-log.ts";

afterEach(() => vi.useRealTimers());

test("a stream of a quiet trip reads ever less often, and ends for its client to resume", async () => {
  vi.useFakeTimers();
  const record = { id: "T", first_version: "T", status: "running", input: {} };
  const read = vi.fn();
  const table = {
    query: async () => read() ?? [],
    get: async () => read() ?? { ...record, created_at: new Date().toISOString() },
  };
  const follow = (signal) => followTrip({ table, caller: OPERATOR }, "T", { signal });
  const response = await new Hono().get("/", (context) => eventStream(context, follow, 60_000)).request("/");
  const body = response.text();
  await vi.advanceTimersByTimeAsync(62_000);
  expect(await body).toContain(": keep-alive");
  expect(read.mock.calls.length).toBeGreaterThan(30);
  expect(read.mock.calls.length).toBeLessThan(60);
});

test.each([
  ["a quick step's start and end are one write", 0, 1],
  ["a slow step's start is written while it runs", 1_000, 2],
])("%s", async (name, ms, writes) => {
  vi.useFakeTimers();
  const rows = [];
  const table = { create: async ({ sk }, value) => rows.push({ sk, value }) > 0, query: async () => rows };
  const step = { step: "Work", agent: "worker" };
  for (const _ of [1, 2]) {
    const log = stepLog(table, name, { type: "step_started", ...step });
    await vi.advanceTimersByTimeAsync(ms);
    await log({ type: "step_finished", ...step, summary: "", details: {} });
  }
  const entries = await readEvents(table, name);
  expect(entries.map(({ number, type }) => `${number} ${type}`)).toEqual([
    "1 step_started",
    "2 step_finished",
    "3 step_started",
    "4 step_finished",
  ]);
  expect([rows.length, Date.parse(entries[1].at) - Date.parse(entries[0].at)]).toEqual([2 * writes, ms]);
});
