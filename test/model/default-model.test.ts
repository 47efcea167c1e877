import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { examineModels } from "../../shared/model/probe.ts";
import { standIns } from "../../shared/model/successor.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { MODEL_KEY, modelServer, PROSE } from "../support/model-server.ts";

const NO_TOOLS = "Function tools are not supported for this model unless reasoning_effort is 'none'.";

const refusal = (status, message, more = {}) => ({ status, body: { error: { message, ...more } } });
const retired = (reply) => (body) => (body.model === "gpt-4o-mini" ? reply : undefined);
const GONE = refusal(404, "The model `gpt-4o-mini` has been deprecated.");
const reasoning = (body) => (body.tools && body.reasoning_effort !== "none" ? refusal(400, NO_TOOLS) : undefined);

let laptop;
let model;
beforeAll(async () => {
  laptop = await startTestLaptop();
});
// What is learned of a provider is kept by its address, so each test has its own.
beforeEach(async (context) => {
  model = await modelServer();
  vi.stubEnv("OPENAI_API_KEY", MODEL_KEY);
  vi.stubEnv("OPENAI_BASE_URL", `${model.url}/${context.task.id}`);
  vi.stubEnv("TRIP_EMBEDDING_MODEL", "off");
});
afterEach(() => {
  model.close();
  vi.unstubAllEnvs();
});
afterAll(() => laptop.close());

const examined = async () => (await examineModels({ signal: new AbortController().signal }))[0];
const modelWarnings = ({ plan }) => plan.warnings.filter(({ code }) => code.startsWith("model_"));

test("a retired default gives way to a listed model, whose tool call is made as it wants it", async () => {
  model.listed = ["text-embedding-3-small", "gpt-6", "gpt-6-luna", "gpt-4o-mini"];
  model.refuse = (body) => retired(GONE)(body) ?? reasoning(body);
  const trip = await laptop.plan("1 day in Milan");
  expect([trip.status, modelWarnings(trip)]).toEqual(["succeeded", []]);
  expect(JSON.stringify(trip.plan)).toContain(PROSE);
  const names = model.requests.map(({ body }) => body.model);
  expect(names).toEqual(["gpt-4o-mini", ...names.slice(1).map(() => "gpt-6-luna")]);
});

test("with nothing listed, the rules plan the trip and the warning has the provider's words", async () => {
  model.refuse = retired(GONE);
  const trip = await laptop.plan("1 day in Milan");
  expect(trip.status).toBe("succeeded");
  expect(modelWarnings(trip)).toEqual([
    { code: "model_unavailable", message: expect.stringMatching(/has been deprecated.*TRIP_MODEL/) },
  ]);
});

test.each([
  GONE,
  refusal(400, "gpt-4o-mini is not a valid model ID"),
  refusal(400, "Unavailable.", { code: "model_not_found" }),
  refusal(403, "This project has no access to it."),
  refusal(410, "Gone."),
])("doctor names the stand-in after %j", async (reply) => {
  model.listed = ["gpt-7-mini", "gpt-6-luna"];
  model.refuse = (body) => (body.model === "gpt-6-luna" ? undefined : reply);
  expect(await examined()).toMatchObject({
    state: "ok",
    detail: expect.stringMatching(/^gpt-6-luna, in place of gpt-4o-mini/),
  });
});

test.each([
  ["TRIP_MODEL", "gpt-4o-mini", ["gpt-6-luna"]],
  ["TRIP_LLM", "required", []],
])("with %s=%s a missing model is the configuration's fault", async (name, value, listed) => {
  vi.stubEnv(name, value);
  Object.assign(model, { listed, refuse: retired(GONE) });
  expect(await examined()).toMatchObject({ code: "configuration", detail: expect.stringContaining("deprecated") });
});

test("a model that takes the call as it is never gets the changed one, and one that wants it is refused once", async () => {
  await examined();
  expect(model.requests.filter(({ body }) => "reasoning_effort" in body)).toEqual([]);
  model.reset();
  model.refuse = reasoning;
  for (const _ of [1, 2]) expect((await examined()).state).toBe("ok");
  expect(model.asked("read").map(({ body }) => body.reasoning_effort)).toEqual([undefined, "none", "none"]);
});

test("a provider that cannot force a tool call is left to choose", async () => {
  const unsupported = refusal(404, "No endpoints found that support the provided 'tool_choice' value.");
  model.refuse = (body) => (body.tool_choice === "required" ? unsupported : undefined);
  expect(await examined()).toMatchObject({ state: "ok", detail: expect.stringMatching(/^gpt-4o-mini answered/) });
});

test.each([
  ["tools", "a tool call"],
  ["stream", "a stream"],
])("doctor fails when %s are refused, in the provider's words and without the key", async (field, kind) => {
  const metadata = { raw: `Not for ${MODEL_KEY}, alias sk-dum***789` };
  model.refuse = (body) => (body[field] ? refusal(400, "Provider returned error", { metadata }) : undefined);
  expect(await examined()).toMatchObject({
    state: "failed",
    detail: `gpt-4o-mini, asked for ${kind}: 400 Provider returned error: Not for [key], alias [key]`,
  });
});

test("a stand-in is small and new, takes tools, and is never for another job or of the dearest kind", () => {
  const names = ["gpt-6-pro", "gpt-6", "gpt-4.1-mini", "gpt-6-mini-tts", "whisper-1", "maker/flash-3", "gpt-5.6-luna"];
  const unfit = [
    { id: "openai/gpt-8-mini", supported_parameters: ["temperature"] },
    { id: "openai/gpt-9-mini", expiration_date: "2027-02-01" },
    null,
  ];
  expect(standIns([...names.map((id) => ({ id })), ...unfit])).toEqual([
    "gpt-5.6-luna",
    "gpt-4.1-mini",
    "maker/flash-3",
    "gpt-6",
  ]);
});
