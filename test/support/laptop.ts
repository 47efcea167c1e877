import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type * as z from "zod";
import { openBackend } from "../../functions/api/backend.ts";
import { waitForTrip } from "../../functions/api/trips/follow-trip.ts";
import { startTrip } from "../../functions/api/trips/start-trip.ts";
import { Submission } from "../../functions/api/trips/submission.ts";
import { type LaptopOptions, startLaptop } from "../../local/runtime/laptop.ts";
import { readAddress } from "../../local/runtime/store-address.ts";
import { startWebServer } from "../../local/runtime/web-server.ts";
import { type AloneEvent, askAgent } from "../../shared/agent/ask.ts";
import { parseInput } from "../../shared/agent/invalid-input.ts";
import { logger } from "../../shared/settings/logger.ts";
import { readEvents } from "../../shared/store/event-log.ts";
import { openTable } from "../../shared/store/open-table.ts";
import { createTools } from "../../shared/tools/client.ts";
import { startStoreOf } from "./quick-store.ts";
import { EXHAUSTIVE } from "./sampled.ts";

export const TODAY = "2027-01-11";

export type TestLaptop = Awaited<ReturnType<typeof startTestLaptop>>;

export function temporaryHome() {
  return mkdtempSync(join(tmpdir(), "trip-planner-"));
}

/** Waits for the home's store to exit, which it does once nobody holds a lease. */
export async function storeStopped(home: string) {
  for (let tries = 0; tries < 500 && readAddress(home)?.running; tries++) await sleep(10);
}

export async function removeHome(home: string) {
  await storeStopped(home);
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}

/** Gives the means to stop a store that does not stop by itself. */
async function startStore(home: string, asProcess: boolean) {
  return asProcess ? startStoreOf(home) : (await import("./store-in-process.ts")).serveStoreOf(home);
}

interface TestOptions extends LaptopOptions {
  env?: Record<string, string>;
  /** Whether the store is a process of its own, as on a real laptop. It is in benchmarks and in an exhaustive run. */
  storeProcess?: boolean;
}

/**
 * The whole product in this process, offline, on a new home. It sets the process's environment, so run one at a time;
 * `close` puts the environment back. POWERTOOLS_LOG_LEVEL=WARN shows what the agents throw.
 */
export async function startTestLaptop({
  env = {},
  storeProcess = EXHAUSTIVE || !process.env.VITEST,
  ...options
}: TestOptions = {}) {
  const before = { ...process.env };
  for (const name of Object.keys(process.env)) if (/_API_KEY$|^OTEL_/.test(name)) delete process.env[name];
  Object.assign(process.env, env);
  if (!process.env.POWERTOOLS_LOG_LEVEL) logger.setLogLevel("SILENT");
  const home = options.home ?? temporaryHome();
  const stopStore = readAddress(home)?.running ? undefined : await startStore(home, storeProcess);
  const laptop = await startLaptop({ online: false, today: TODAY, ...options, home });
  const server = await startWebServer(0, laptop.online);
  return {
    ...laptop,
    url: server.url,
    table: openTable(),
    tools: createTools({ today: process.env.TRIP_TODAY }),

    /** The finished Trip, whether it succeeded or failed. `fields` are those of POST /trips. */
    async plan(message: string | undefined, fields: z.input<typeof Submission> = {}) {
      const backend = openBackend();
      const { id } = await startTrip(backend, parseInput(Submission, { message, ...fields }));
      return waitForTrip(backend, id);
    },
    ask: (agent: string, input: unknown, rest: Omit<AloneEvent, "input"> = {}) => askAgent(agent, { input, ...rest }),
    events: (tripId: string) => readEvents(openTable(), tripId),
    get: (path: string, init?: RequestInit) => fetch(server.url + path, init),
    post: (path: string, body?: unknown, headers: Record<string, string> = {}) =>
      fetch(server.url + path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: JSON.stringify(body),
      }),

    async close() {
      server.close();
      await laptop.close();
      await stopStore?.();
      for (const name of Object.keys(process.env)) if (!(name in before)) delete process.env[name];
      Object.assign(process.env, before);
      if (!options.home) await removeHome(laptop.home);
    },
  };
}
