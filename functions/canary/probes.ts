import { FAULT_TARGETS, type Fault, InjectedFault } from "../../shared/agent/fault.ts";
import type { Trip } from "../../shared/trip/trip.ts";

export interface Probe {
  destination: string;
  /** Such as "weather timeout". */
  faultName: string;
  fault?: Fault;
  /** What the trip should come to: one of `outcomeOf`'s answers. */
  expected: string;
}

// Each has a starter guide. They are a prime number, so that each meets every fault in turn.
const DESTINATIONS = ["Milan", "Tokyo", "Paris", "New York", "Lisbon", "Sydney", "Rome"];
const TYPES = InjectedFault.shape.type.options;
const DELAY_MS = 500;

const AFTER_A_FAILURE = {
  weather: "partial",
  events: "partial",
  guide: "partial",
  logistics: "partial",
  places: "failed (upstream)",
  routes: "whole",
  food: "whole",
};

export const UNFAULTED = { faultName: "none", fault: undefined, expected: "whole" };

// Ordered so that a short round meets many targets and many types.
const FAULTS: Omit<Probe, "destination">[] = [
  { faultName: "orchestrator partial_failure", fault: { orchestrator: "partial_failure" }, expected: "partial" },
  ...TYPES.flatMap((_, lap) =>
    FAULT_TARGETS.map((target, index) => {
      const type = nth(TYPES, lap + index);
      return {
        faultName: `${target} ${type}`,
        fault: { [target]: { type, delay_ms: DELAY_MS } },
        expected: type === "high_latency" ? "whole" : AFTER_A_FAILURE[target],
      };
    }),
  ),
];

/** After this many probes every fault has been met with every destination. */
export const CYCLE = 2 * FAULTS.length * DESTINATIONS.length;

function nth<T>(cycle: readonly T[], number: number): T {
  return cycle[number % cycle.length] as T;
}

/** An endless sequence of test trips, in which every second one has a fault. */
export function probeAt(number: number): Probe {
  return { destination: nth(DESTINATIONS, number), ...(number % 2 ? nth(FAULTS, (number - 1) / 2) : UNFAULTED) };
}

export function outcomeOf({ status, error, plan }: Trip): string {
  if (error) return `failed (${error.code})`;
  if (status !== "succeeded" || !plan) return "unfinished";
  if (plan.violations.length > 0) return "unsound";
  return plan.partial ? "partial" : "whole";
}
