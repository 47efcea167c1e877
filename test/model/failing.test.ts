import { describe, expect, test, vi } from "vitest";
import { plainProse } from "../../functions/narrator/plain-prose.ts";
import { useModelLaptop } from "../support/model-laptop.ts";
import { MODEL_KEY, PROSE } from "../support/model-server.ts";
import { sound, warningCodes } from "../support/plans.ts";

const { laptop, model } = useModelLaptop();
const DAY = "Milan on 10 March 2027 only";
const REJECTED = { status: 401, body: { error: { message: `Incorrect API key provided: ${MODEL_KEY}` } } };

async function overHttp() {
  const response = await laptop.post("/trips", { message: DAY }, { prefer: "wait=25" });
  return { status: response.status, text: await response.text() };
}

describe("a model that is down", () => {
  test.each([
    ["429", { status: 429 }],
    ["503 that quotes the key", { ...REJECTED, status: 503 }],
    ["an error inside a 200 body", { body: { error: { code: 502, message: "Provider returned error" } } }],
    ["a body that is no JSON", { body: "<html>Gateway</html>" }],
    ["a time-out", { answer: {}, delayMs: 60_000 }],
  ])("is asked once, and the rules plan with a warning: %s", async (_, reply) => {
    if (reply.delayMs) vi.stubEnv("TRIP_MODEL_TIMEOUT_MS", "300");
    model.reset({ any: () => reply });
    const plan = sound(await laptop.plan(DAY));
    expect(warningCodes(plan)).toContain("model_unavailable");
    expect(plan).toMatchObject({ partial: false, narrative: plainProse(plan) });
    expect(model.requests.length).toBeLessThanOrEqual(1);
    expect(JSON.stringify(plan)).not.toContain(MODEL_KEY);
  });

  test.each([
    ["breaks off", null],
    ["ends in an error", { error: { message: "Provider disconnected" } }],
  ])("leaves no half sentence when its prose %s, and the rules finish", async (_, ending) => {
    model.reset({ narrate: () => ({ prose: "A fine day awaits. It begins wi", ending }) });
    const plan = sound(await laptop.plan(DAY));
    expect(plan.narrative).toBe(`A fine day awaits. \n\n${plainProse(plan)}`);
    expect(warningCodes(plan)).toContain("model_unavailable");
  });
});

describe("an answer that does not fit its schema", () => {
  test("is repaired once, with the fault named", async () => {
    const atSecondTry = (broken, answer) => (request) => ({
      answer: request.body.messages.length > 2 ? answer : broken,
    });
    model.reset({ read: atSecondTry('{"request": {', { wishes: [] }), ranking: atSecondTry({ ids: 7 }, { ids: [] }) });
    const trip = await laptop.plan(DAY);
    expect(warningCodes(sound(trip)).join()).not.toContain("model");
    expect(model.asked("read")[1].body.messages.at(-1).content).toContain("not valid JSON");
    expect(model.asked("ranking")[1].body.messages.at(-1).content).toContain("expected array");
    expect(trip.usage.model_calls).toBe(6);
  });

  test("twice leaves that task to the rules, and no other", async () => {
    const misshapen = { choices: [{ message: { content: 5, tool_calls: [null] } }] };
    model.reset({ read: () => ({ body: misshapen }), ranking: () => ({ answer: "Certainly!" }) });
    const plan = sound(await laptop.plan(DAY));
    expect([model.asked("read").length, model.asked("ranking").length]).toEqual([2, 2]);
    expect(warningCodes(plan).filter((code) => code === "model_answer_unusable")).toHaveLength(2);
    expect(plan.narrative).toBe(PROSE);
  });

  test("a model that calls tools for ever is stopped after four rounds", async () => {
    model.reset({ read: () => ({ calls: { resolve_place: { name: "Milan" } } }) });
    expect(warningCodes(sound(await laptop.plan(DAY)))).toContain("model_answer_unusable");
    expect(model.asked("read")).toHaveLength(4);
  });
});

describe("a fault of the configuration", () => {
  test.each(["read", "ranking", "passages"])("a key rejected at %s is HTTP 500, with no retry", async (task) => {
    model.reset({ [task]: () => REJECTED });
    const { status, text } = await overHttp();
    expect([status, JSON.parse(text).code, model.asked(task).length]).toEqual([500, "configuration", 1]);
    expect(text).toContain("rejected OPENAI_API_KEY");
    expect(text).not.toContain(MODEL_KEY);
  });

  test("a key rejected after the plan is published is said, and does not take the plan back", async () => {
    model.reset({ narrate: () => REJECTED });
    expect(JSON.stringify(sound(await laptop.plan(DAY)).warnings)).toContain("rejected OPENAI_API_KEY");
  });

  test("a retired model is named", async () => {
    vi.stubEnv("TRIP_MODEL", "old-model");
    model.reset({ any: () => ({ status: 404 }) });
    expect((await laptop.plan(DAY)).error).toEqual({
      code: "configuration",
      message: expect.stringMatching(/old-model/),
    });
  });
});

describe("TRIP_LLM=required", () => {
  test.each(["read", "passages"])("a failure at %s is HTTP 502", async (task) => {
    vi.stubEnv("TRIP_LLM", "required");
    model.reset({ [task]: () => ({ status: 500 }) });
    const { status, text } = await overHttp();
    expect([status, JSON.parse(text).code]).toEqual([502, "upstream"]);
  });

  test("a missing key fails before any call", async () => {
    vi.stubEnv("TRIP_LLM", "required");
    vi.stubEnv("OPENAI_API_KEY", "");
    expect([(await overHttp()).status, model.requests]).toEqual([500, []]);
  });
});
