// Runs before each test file. Files share a process, so each must leave it as it found it.
import { afterAll, vi } from "vitest";
import { SERVICES } from "../../functions/tools/http/services.ts";
import { logger } from "../../shared/settings/logger.ts";

const [env, level, realFetch] = [{ ...process.env }, logger.getLevelName(), globalThis.fetch];
const services = structuredClone(SERVICES);

globalThis.fetch = (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (["127.0.0.1", "localhost"].includes(hostname)) return realFetch(input, init);
  return Promise.reject(new TypeError(`A test may not ask ${hostname}.`));
};

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
  Object.assign(SERVICES, services);
  logger.setLogLevel(level);
  globalThis.fetch = realFetch;
});
