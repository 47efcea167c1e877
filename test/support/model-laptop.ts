import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { startTestLaptop } from "./laptop.ts";
import { modelServer } from "./model-server.ts";

/** One laptop with a loopback model for a whole test file. After each test the script and stubbed settings are undone. */
export function useModelLaptop() {
  const [laptop, model] = [{}, {}];
  let running = 0;
  const intercept = (_name, _event, proceed) => {
    running++;
    return proceed().finally(() => running--);
  };
  beforeAll(async () => {
    const server = await modelServer();
    Object.assign(model, server);
    Object.assign(laptop, await startTestLaptop({ env: server.env, intercept }));
  });
  afterEach(async () => {
    // When one lane of the research fails its trip, another may still be about to ask the model.
    await expect.poll(() => running, { timeout: 60_000, interval: 5 }).toBe(0);
    model.reset();
    vi.unstubAllEnvs();
  });
  afterAll(async () => {
    model.close();
    await laptop.close();
  });
  return { laptop, model };
}
