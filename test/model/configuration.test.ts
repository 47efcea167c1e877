import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { doctor } from "../../local/commands/doctor.ts";
import { reportFailure } from "../../local/terminal/failure.ts";
import { modelSettings } from "../../shared/model/settings.ts";
import { builtEntry } from "../support/command-line.ts";
import { removeHome, TODAY, temporaryHome } from "../support/laptop.ts";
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

describe("the command line", () => {
  /** Also says whether the process read the `openai` package, by a hook that notes each module. */
  async function plan(env) {
    const hook = `import { appendFileSync } from "node:fs";
      export const load = (url, context, next) => (appendFileSync(process.env.LOADED, url + "\\n"), next(url, context));`;
    const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
    const register = script(`import { register } from "node:module"; register(${JSON.stringify(script(hook))});`);
    const LOADED = join(home, crypto.randomUUID());
    const { code = 0 } = await promisify(execFile)(
      process.execPath,
      ["--import", register, builtEntry(), "plan", "1 day in Milan", "--today", TODAY],
      { env: { PATH: process.env.PATH, TRIP_HOME: home, LOADED, ...env } },
    ).catch((error) => error);
    return { code, loadedClient: readFileSync(LOADED, "utf8").includes("/chunks/openai-") };
  }

  test("with no model it never loads the client", async () => {
    expect(await plan({ TRIP_LLM: "off" })).toEqual({ code: 0, loadedClient: false });
  });

  test("a rejected key is exit code 2", async () => {
    model.reset({ any: () => ({ status: 401 }) });
    expect(await plan(model.env)).toEqual({ code: 2, loadedClient: true });
  });
});
