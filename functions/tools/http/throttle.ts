import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { leaseEnded, withLease } from "./lease.ts";
import { refuseDuringOutage } from "./outage.ts";
import type { RequestContext } from "./request-context.ts";
import { ServiceError } from "./service-error.ts";
import { baseUrl, SERVICES, type ServiceName } from "./services.ts";

const LONGEST_PAUSE_MS = 3_600_000;

/** A service's queue is one number that all Lambdas share: the time from which it may next be asked. */
async function moveQueue(
  service: ServiceName,
  { table }: RequestContext,
  move: (free: number) => number,
): Promise<number> {
  const owner = SERVICES[service].queueOf ?? service;
  const key = { pk: `queue#${owner}`, sk: baseUrl(owner) };
  const moved = await table.update(key, z.number(), move);
  if (moved !== undefined) return moved;
  await table.create(key, 0);
  return (await table.update(key, z.number(), move)) ?? 0;
}

async function awaitTurn(service: ServiceName, context: RequestContext): Promise<void> {
  const { gapMs, queueMs } = SERVICES[service];
  const end = await moveQueue(service, context, (free) => {
    const wait = Math.max(0, free - Date.now());
    if (wait > queueMs) throw new ServiceError(service, `it is rate limited for ${Math.ceil(wait / 1000)} s`);
    return Date.now() + wait + gapMs;
  });
  const wait = end - gapMs - Date.now();
  if (wait <= 0) return;
  await sleep(wait, undefined, { signal: context.signal });
  await refuseDuringOutage(service, context);
}

export async function inTurn<T>(service: ServiceName, context: RequestContext, send: () => Promise<T>): Promise<T> {
  async function sendInTurn(): Promise<T> {
    await refuseDuringOutage(service, context);
    await awaitTurn(service, context);
    return send();
  }
  const { oneAtATime, timeoutMs } = SERVICES[service];
  if (!oneAtATime) return sendInTurn();
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await leaseEnded(service, context)) {
    const sent = await withLease(service, context, sendInTurn);
    if (sent) return sent.value;
  }
  throw new ServiceError(service, "it is busy with other trips");
}

/** Keeps every Lambda away from a service that asked for a pause. */
export async function holdOff(service: ServiceName, pauseMs: number, context: RequestContext): Promise<void> {
  await moveQueue(service, context, (free) => Math.max(free, Date.now() + Math.min(pauseMs, LONGEST_PAUSE_MS)));
}
