import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "aws-lambda";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import * as z from "zod";
import type { Step } from "../../../shared/agent/context.ts";
import { agent } from "../../../shared/agent/handler.ts";
import { part } from "../../../shared/store/part.ts";
import { tripPartition } from "../../../shared/store/trip-parts.ts";
import { closeTrip, eraseTrip, findRecord, tripOf } from "../../../shared/store/trip-records.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { startTestLaptop, type TestLaptop } from "../../support/laptop.ts";
import { storeTrip } from "../../support/stored-trip.ts";

const LATE = part("late", z.string());
const lambda = (ms = 60_000) => ({ getRemainingTimeInMillis: () => ms }) as Context;
const counter = agent("weather", {
  alone: {
    input: z.object({ words: z.array(z.string()).max(2) }),
    run: async ({ words }, { userId }) => ({ count: words.length, userId }),
  },
});
const run = (Work: Step, trip_id: string, ms?: number) =>
  agent("worker", { steps: { Work } })({ step: "Work", trip_id, day: 2 }, lambda(ms));

let laptop: TestLaptop;
beforeAll(async () => {
  laptop = await startTestLaptop({ intercept: (_name, event) => counter(event, lambda()) });
});
afterAll(() => laptop.close());

test("a step is logged around its prose, and can title the trip and add to its usage", async () => {
  const { id } = await storeTrip(laptop.table);
  await run(async ({ say, setTitle, addUsage }) => {
    await Promise.all([say("Hello"), say(", you"), setTitle("A title")]);
    for (const _ of [1, 2]) await addUsage({ model_calls: 1, input_tokens: 10, output_tokens: 2 });
    return { summary: "Done.", stops: 3 };
  }, id);
  expect(await laptop.events(id)).toMatchObject([
    { type: "step_started", step: "Work", agent: "worker", day: 2 },
    { delta: "Hello" },
    { delta: ", you" },
    { type: "step_finished", summary: "Done.", details: { stops: 3 } },
  ]);
  expect(await tripOf(laptop.table, (await findRecord(laptop.table, id))!)).toMatchObject({
    status: "running",
    title: "A title",
    usage: { model_calls: 2, input_tokens: 20, output_tokens: 4 },
  });
});

test("a failure is logged, and thrown under the name that the state machine knows", async () => {
  const { id } = await storeTrip(laptop.table);
  await expect(run(() => Promise.reject(new TripError("upstream", "Down.")), id)).rejects.toMatchObject({
    name: "UpstreamError",
  });
  expect((await laptop.events(id)).at(-1)).toMatchObject({
    type: "step_failed",
    error: { code: "upstream", message: "Down." },
  });
});

test("a step is aborted before its function's time is up", async () => {
  const { id } = await storeTrip(laptop.table);
  const signals: AbortSignal[] = [];
  await expect(run(({ signal }) => new Promise(() => signals.push(signal)), id, 1_010)).rejects.toThrow(/out of time/);
  await expect.poll(() => signals[0]?.aborted).toBe(true);
});

test("a step with many calls under way is not warned of as a leak", async () => {
  const { id } = await storeTrip(laptop.table);
  const warn = vi.spyOn(process, "emitWarning");
  await run(async ({ signal }) => {
    await Promise.all(Array.from({ length: 30 }, () => sleep(1, undefined, { signal })));
    return { summary: "Done." };
  }, id);
  expect(warn).not.toHaveBeenCalled();
});

test("a cancelled trip runs no further step", async () => {
  const { id } = await storeTrip(laptop.table);
  await closeTrip(laptop.table, id, { status: "cancelled" });
  await expect(run(async () => ({ summary: "Ran." }), id)).rejects.toThrow(/no longer/);
  expect(await laptop.events(id)).toMatchObject([{ type: "end", status: "cancelled" }]);
});

test.concurrent("a trip deleted during a step keeps nothing that the step wrote", async () => {
  const record = await storeTrip(laptop.table);
  await run(async ({ parts, setTitle }) => {
    await eraseTrip(laptop.table, record);
    await Promise.all([parts.put(LATE, "Late."), setTitle("Late")]);
    return { summary: "Done." };
  }, record.id);
  expect(await laptop.table.query(tripPartition(record.id), z.unknown())).toEqual([]);
});

test.concurrent("nor does one deleted during a step too quick to look", async ({ expect }) => {
  const record = await storeTrip(laptop.table);
  const stored = () => laptop.table.query(tripPartition(record.id), z.unknown());
  let erasing;
  await run(async ({ parts }) => {
    erasing = eraseTrip(laptop.table, record);
    await expect.poll(stored, { interval: 5 }).toEqual([]);
    await parts.put(LATE, "Late.");
    return { summary: "Done." };
  }, record.id);
  await erasing;
  expect(await stored()).toEqual([]);
});

test("an agent asked through Lambda answers, or refuses with the field at fault", async () => {
  expect(await laptop.ask("weather", { words: ["a"] }, { user_id: "ada" })).toEqual({ count: 1, userId: "ada" });
  await expect(laptop.ask("weather", { words: [1] })).rejects.toMatchObject({
    code: "invalid_request",
    message: expect.stringMatching(/^words\.0: /),
  });
  await expect(laptop.ask("weather", { words: ["a", "b", "c"] })).rejects.toMatchObject({ code: "limit_exceeded" });
});
