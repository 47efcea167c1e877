import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { FaultTarget } from "../agent/agents.ts";
import type { Fault, InjectedFault } from "../agent/fault.ts";
import { TripError } from "../trip/errors.ts";

const OPTIONAL_SPECIALISTS: FaultTarget[] = ["weather", "events", "guide", "logistics"];
const USUAL_DELAY_MS = { error: 0, rate_limited: 0, high_latency: 2_000, timeout: 2_000 };
const FAILURES = { error: "failed", rate_limited: "is rate limited (429)", timeout: "timed out" };

export interface FaultedTrip {
  fault?: Fault;
  tripId?: string;
  signal?: AbortSignal;
}

function faultAt(target: FaultTarget, { fault, tripId = "" }: FaultedTrip): InjectedFault | undefined {
  if (!fault) return undefined;
  if (!("orchestrator" in fault)) return fault[target];
  // By the trip's id, so that every Lambda and every retry agrees on which one fails.
  const chosen = createHash("sha256").update(tripId).digest().readUInt8() % OPTIONAL_SPECIALISTS.length;
  return OPTIONAL_SPECIALISTS[chosen] === target ? { type: "error" } : undefined;
}

/** Delays or fails as the trip's `fault` asks of this target; otherwise does nothing. */
export async function injectFault(target: FaultTarget, trip: FaultedTrip): Promise<void> {
  const fault = faultAt(target, trip);
  if (!fault) return;
  await sleep(fault.delay_ms ?? USUAL_DELAY_MS[fault.type], undefined, { signal: trip.signal });
  if (fault.type === "high_latency") return;
  throw new TripError("upstream", `The ${target} service ${FAILURES[fault.type]}: an injected fault.`);
}
