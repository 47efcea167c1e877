import { HttpAgent, verifyEvents } from "@ag-ui/client";
import { EventSchemas } from "@ag-ui/core/schemas";
import { from, lastValueFrom, toArray } from "rxjs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { KEEP_ALIVE_MS } from "../../functions/api/event-stream.ts";
import { appendEvent, type LogEvent } from "../../shared/store/event-log.ts";
import { Trip } from "../../shared/trip/trip.ts";
import { hurryClock, withShortSleeps } from "../support/hurry.ts";
import { startTestLaptop, type TestLaptop } from "../support/laptop.ts";
import { storeTrip } from "../support/stored-trip.ts";
import { GATEWAY, gate, gatewayFetch, readUntil, sseEvents } from "./wire.ts";

withShortSleeps();

const { hold, intercept } = gate();
let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop({ intercept });
});
afterAll(() => laptop.close());

const tripAt = async (id: string) => Trip.parse(await (await laptop.get(`/trips/${id}`)).json());
const follow = (id: string, after?: string) =>
  laptop.get(`/trips/${id}/events`, { headers: after ? { "last-event-id": after } : {} });

function verified(body: string) {
  const events = sseEvents(body).map(({ data }) => EventSchemas.parse(data));
  return lastValueFrom(from(events).pipe(verifyEvents(), toArray()));
}

test("the official client plans a trip, and its next message changes that trip", async () => {
  const agent = new HttpAgent({ url: `${laptop.url}/agui` });
  const forwardedProps = { user_id: "ada" };
  await laptop.post("/memories", { user_id: "ada", messages: "I am vegetarian" });
  agent.addMessage({ id: "1", role: "user", content: "2 days in Milan" });
  const { newMessages } = await agent.runAgent({ forwardedProps });
  const first = await tripAt(agent.state.trip_id);
  expect(agent.state).toMatchObject({
    profile: { user_id: "ada", memories: [{ text: expect.stringMatching(/vegetarian/) }] },
    request: { days: 2 },
  });
  expect(agent.state.plan).toEqual(first.plan);
  expect(newMessages.map(({ content }) => content)).toEqual([
    first.plan?.narrative,
    expect.stringMatching(/^# .*Milan/),
  ]);

  agent.addMessage({ id: "2", role: "user", content: [{ type: "text", text: "make it 3 days" }] });
  await agent.runAgent({ forwardedProps });
  expect(await tripAt(agent.state.trip_id)).toMatchObject({ revises: first.id, session_id: agent.threadId });
  expect(agent.state.plan.days).toHaveLength(3);
});

test("a client that drops after every few events misses none, sees none twice, and does not stop the trip", async () => {
  const open = hold("budget");
  const response = await laptop.post("/chat", { user_id: "bo", session_id: "s", message: "4 days in Rome" });
  const seen = sseEvents(await readUntil(response, (body) => body.includes("STEP_FINISHED")));
  const id = seen[1]?.data.snapshot.trip_id;
  expect(response.headers.get("content-location")).toBe(`${laptop.url}/trips/${id}/events`);
  open();
  while (!["RUN_FINISHED", "RUN_ERROR"].includes(seen.at(-1)?.data.type)) {
    const body = await readUntil(await follow(id, seen.at(-1)?.id), (text) => sseEvents(text).length > 0);
    seen.push(...sseEvents(body).slice(0, 5));
  }
  const whole = await (await follow(id)).text();
  const outline = (events: typeof seen) =>
    events.map((event) => [event.id, event.data.type, event.data.stepName, event.data.value]);
  expect(outline(seen)).toEqual(outline(sseEvents(whole)));
  expect((await verified(whole)).at(-1)?.type).toBe("RUN_FINISHED");
  expect(seen.map(({ data }) => data.value)).toContainEqual(
    expect.objectContaining({ agent: "day-scheduler", day: 4, status: "finished", summary: expect.any(String) }),
  );
  expect((await follow(id, seen.at(-1)?.id)).status).toBe(204);
});

test("retried, abandoned and unfinished steps make a well-formed run", async () => {
  const error = { code: "upstream", message: "No route." } as const;
  const { id } = await storeTrip(laptop.table, { status: "failed", error });
  const day = (number: number) => ({ step: "ScheduleDay", agent: "day-scheduler", day: number });
  const finished = { type: "step_finished", summary: "Done.", details: {} } as const;
  const log: LogEvent[] = [
    { type: "step_started", ...day(1) },
    { type: "step_started", ...day(2) },
    { type: "step_started", ...day(1) },
    { ...finished, ...day(1) },
    { ...finished, ...day(1) },
    { type: "text", delta: "Half a sent" },
  ];
  for (const event of log) await appendEvent(laptop.table, id, event);
  hurryClock();
  const events = await verified(await (await follow(id)).text());
  const names = (type: string) => events.filter((event) => event.type === type).map((event) => event.stepName);
  expect(names("STEP_STARTED")).toEqual(["ScheduleDay 1", "ScheduleDay 2", "ScheduleDay 1 (attempt 2)"]);
  expect(names("STEP_FINISHED").sort()).toEqual(names("STEP_STARTED").sort());
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", ...error });
});

test("a trip that cannot be planned ends in RUN_ERROR with its code", async () => {
  const events = await verified(await (await laptop.post("/chat", { message: "45 days in Rome" })).text());
  expect(events.at(-1)).toMatchObject({ type: "RUN_ERROR", code: "limit_exceeded" });
});

test("a quiet stream is kept alive, and ends when its trip is deleted", async () => {
  const { id } = await storeTrip(laptop.table, { status: "running" });
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const response = await follow(id);
  vi.advanceTimersByTime(KEEP_ALIVE_MS);
  vi.useRealTimers();
  hurryClock();
  expect((await laptop.get(`/trips/${id}`, { method: "DELETE" })).status).toBe(204);
  const body = await response.text();
  expect(body).toContain(": keep-alive");
  expect((await verified(body)).at(-1)).toMatchObject({ type: "RUN_ERROR", code: "not_found" });
});

test("behind API Gateway, posting a run again resumes its trip and starts no other", async () => {
  const body = JSON.stringify({ threadId: "t", runId: "r", messages: [{ role: "user", content: "1 day in Paris" }] });
  const post = (headers = {}) =>
    gatewayFetch(`${GATEWAY}/agui`, {
      method: "POST",
      body,
      headers: { "content-type": "application/json", ...headers },
    });
  const first = await post();
  const events = sseEvents(await first.text());
  expect(events.at(-1)?.data).toMatchObject({ type: "RUN_FINISHED", threadId: "t", runId: "r" });
  const again = await post({ "last-event-id": String(events.length - 2) });
  expect(sseEvents(await again.text())).toEqual(events.slice(-2));
  expect(again.headers.get("content-location")).toBe(`${GATEWAY}/trips/${events[1]?.data.snapshot.trip_id}/events`);
});

test("what is wrong with a call is refused before any stream", async () => {
  const { id } = await storeTrip(laptop.table, { status: "cancelled" });
  const replies = await Promise.all([
    laptop.post("/agui", { threadId: "t", runId: "r", messages: [] }),
    laptop.post("/chat", { message: " " }),
    follow(id, "soon"),
    follow("nothing"),
  ]);
  expect(await Promise.all(replies.map((reply) => reply.json()))).toMatchObject([
    { status: 400, detail: expect.stringContaining("messages") },
    { status: 400, detail: expect.stringContaining("message") },
    { status: 400, detail: expect.stringContaining("last-event-id") },
    { status: 404, code: "not_found" },
  ]);
});
