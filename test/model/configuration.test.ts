import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { doctor } from "../../local/commands/doctor.ts";
import { reportFailure } from "../../local/terminal/failure.ts";
import { modelSettings } from "../../shared/model/settings.ts";
import { removeHome, temporaryHome } from "../support/laptop.ts";
import { modelServer } from "../support/model-server.ts";

const home = temporaryHome();
const model = await modelServer();

function configure(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/^(OPENAI|OPENROUTER|TRIP)_/.test(name)) vi.stubEnv(name, "");
  model.reset();
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => {
  model.close();
  return removeHome(home);
});

// These only read the settings: no call is made.
test.each([
  [{ OPENAI_API_KEY: "k" }, { provider: "openai", baseUrl: "https://api.openai.com/v1", name: "gpt-4o-mini" }],
  [
    { OPENROUTER_API_KEY: "k", OPENROUTER_MODEL: "maker/new" },
    { provider: "openrouter", baseUrl: "https://openrouter.ai/api/v1", name: "maker/new" },
  ],
  [
    { OPENAI_API_KEY: "other", OPENROUTER_API_KEY: "k", OPENAI_BASE_URL: "https://openrouter.ai/api/v1" },
    { provider: "openrouter", name: "openai/gpt-4o-mini" },
  ],
  [
    { OPENAI_API_KEY: "k", OPENAI_BASE_URL: "https://mine.openai.azure.com/openai/v1/", TRIP_MODEL: "deployment" },
    { provider: "azure.ai.openai", name: "deployment" },
  ],
  [
    { OPENAI_API_KEY: "k", OPENAI_BASE_URL: "https://bedrock-runtime.eu-west-1.amazonaws.com/openai/v1" },
    { provider: "aws.bedrock" },
  ],
])("the provider follows from the settings alone: %j", async (env, expected) => {
  configure(env);
  expect(await modelSettings()).toMatchObject({ key: "k", ...expected });
});

test("a setting that makes no sense is refused by name", async () => {
  configure({ TRIP_LLM: "sometimes" });
  await expect(modelSettings()).rejects.toMatchObject({
    code: "configuration",
    message: expect.stringMatching(/TRIP_LLM/),
  });
});

describe("doctor", () => {
  async function examined(env) {
    configure({ TRIP_HOME: home, ...env });
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    vi.spyOn(console, "error").mockImplementation(() => {});
    const code = await doctor({ online: false }).then(
      () => 0,
      (error) => reportFailure(error, false),
    );
    return { code, printed: log.mock.calls.join("\n") };
  }

  test("asks each configured model, and holds OpenRouter to the schema", async () => {
    const { code, printed } = await examined({
      OPENROUTER_API_KEY: "dummy",
      OPENAI_BASE_URL: model.env.OPENAI_BASE_URL,
      TRIP_JUDGE_MODEL: "judge",
    });
    expect([code, printed.match(/^ok /gm).length]).toEqual([0, 3]);
    expect(model.asked("probe")[0].body).toMatchObject({
      provider: { require_parameters: true },
      response_format: { type: "json_schema", json_schema: { strict: true, schema: { additionalProperties: false } } },
    });
  });

  test.each([
    [401, 2],
    [503, 3],
  ])("HTTP %i from the model is exit code %i", async (status, code) => {
    model.reset({ any: () => ({ status }) });
    expect(await examined(model.env)).toEqual({ code, printed: expect.stringMatching(/^failed +Model/m) });
  });
});
