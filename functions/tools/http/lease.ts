import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import type { RequestContext } from "./request-context.ts";

// Short, and renewed while the work goes on, so that a holder who dies is soon forgotten.
const LEASE = { ttlSeconds: 10 };
const RENEW_MS = 3_000;
const POLL_MS = 100;

function keyOf(name: string): { pk: string; sk: string } {
  return { pk: `lease#${name}`, sk: "lease" };
}

/** Does the work unless another holds this name, in any Lambda. */
export async function withLease<T>(
  name: string,
  { table }: RequestContext,
  work: () => Promise<T>,
): Promise<{ value: T } | undefined> {
  const key = keyOf(name);
  if (!(await table.create(key, true, LEASE))) return undefined;
  let renewal: Promise<unknown> = Promise.resolve();
  const timer = setInterval(() => {
    // A missed renewal at worst lets a second asker in.
    renewal = table.put(key, true, LEASE).catch(() => undefined);
  }, RENEW_MS);
  try {
    return { value: await work() };
  } finally {
    clearInterval(timer);
    await renewal;
    await table.delete(key);
  }
}

export async function leaseEnded(name: string, { table, signal }: RequestContext): Promise<void> {
  do await sleep(POLL_MS, undefined, { signal });
  while (await table.get(keyOf(name), z.boolean()));
}
