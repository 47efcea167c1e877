import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { dirname, extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { assetPath } from "../../shared/settings/assets.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { signedWith } from "./loopback.ts";
import { readAddress } from "./store-address.ts";

const PATIENCE_MS = 60_000;
const MOST_STARTS = 8;

/** An open connection that keeps a home's store running. The system closes it however this process ends. */
export interface StoreLease {
  url: string;
  accessKey: string;
  holder: string;
  /** Everybody who holds a lease now. */
  holders(): Promise<string[]>;
  lost: Promise<void>;
  release(): void;
}

interface StoreProcess {
  ended: boolean;
  /** Why it cannot start, when another try would not help. */
  refusal: string;
}

/** Joins the store that is running on this home, or starts one. */
export async function leaseStore(home: string, holder: string = randomUUID()): Promise<StoreLease> {
  const deadline = Date.now() + PATIENCE_MS;
  let server: StoreProcess | undefined;
  for (let starts = 0, nextStart = 0; Date.now() < deadline; await sleep(10)) {
    const lease = await joinStore(home, holder).catch(() => undefined);
    if (lease) return lease;
    if (server && !server.ended) continue;
    if (server?.refusal) throw new TripError("configuration", server.refusal);
    // One that ends without a word has lost the lock to another, which may need a while for a large table.
    if (Date.now() < nextStart) continue;
    if (++starts > MOST_STARTS) break;
    nextStart = Date.now() + starts * starts * 100;
    server = startServer(home);
  }
  throw new TripError("configuration", `The store in ${home} did not start. See store.log there, or set TRIP_HOME.`);
}

async function joinStore(home: string, holder: string): Promise<StoreLease | undefined> {
  const { accessKey, running } = readAddress(home) ?? {};
  if (!accessKey || !running) return undefined;
  // Throws when the store was killed, whose port may by now be another program's.
  process.kill(running.pid, 0);
  const ask = async (path: string): Promise<IncomingMessage> => {
    const [reply] = await once(get(running.url + path, { headers: signedWith(accessKey), agent: false }), "response");
    return reply;
  };
  const held = await ask(`/leases/${holder}`);
  const lost = new Promise<void>((resolve) =>
    held
      .on("close", resolve)
      .on("error", () => resolve())
      .resume(),
  );
  if (held.statusCode !== 200) return undefined;
  return {
    url: running.url,
    accessKey,
    holder,
    holders: async () => (await json(await ask("/leases"))) as string[],
    lost,
    release: () => void held.destroy(),
  };
}

function startServer(home: string): StoreProcess {
  const extension = extname(import.meta.url);
  const script = assetPath(`local/runtime/store-server${extension}`);
  const loader = extension === ".ts" ? ["--import", "tsx"] : [];
  const log = openLog(home);
  const server = spawn(process.execPath, [...loader, script, home], {
    cwd: dirname(script),
    detached: true,
    // It makes no TLS connection, and reading certificates would delay its start.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ["ignore", "pipe", log],
    windowsHide: true,
  });
  closeSync(log);
  server.unref();
  const state = { ended: false, refusal: "" };
  (server.stdout as Socket).unref().on("data", (said) => {
    state.refusal += said;
  });
  server.on("close", () => {
    state.ended = true;
  });
  return state;
}

function openLog(home: string): number {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    return openSync(join(home, "store.log"), "w");
  } catch (cause) {
    throw new TripError(
      "configuration",
      `${home} cannot be written to (${(cause as NodeJS.ErrnoException).code}). Set TRIP_HOME to a folder that can.`,
      {
        cause,
      },
    );
  }
}
