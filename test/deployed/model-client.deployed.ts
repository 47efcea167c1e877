import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { builtEntry } from "../support/command-line.ts";
import { removeHome, TODAY, temporaryHome } from "../support/laptop.ts";
import { modelServer } from "../support/model-server.ts";

const home = temporaryHome();
const model = await modelServer();

afterAll(() => {
  model.close();
  return removeHome(home);
});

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
