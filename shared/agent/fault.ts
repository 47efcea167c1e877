import * as z from "zod";
import { AGENT_TABLE, type FaultTarget } from "./agents.ts";

const FAULTS = AGENT_TABLE.flatMap(({ faults = {} }) => Object.entries(faults) as [FaultTarget, string[]][]);

export const FAULT_TARGETS = FAULTS.map(([target]) => target);
export const faultTargetOf = (tool: string): FaultTarget | undefined =>
  FAULTS.find(([, tools]) => tools.includes(tool))?.[0];

export const InjectedFault = z.strictObject({
  type: z.enum(["error", "rate_limited", "high_latency", "timeout"]),
  delay_ms: z.int().min(0).max(120_000).optional(),
});
export type InjectedFault = z.infer<typeof InjectedFault>;

export const Fault = z.union([
  z.strictObject({ orchestrator: z.literal("partial_failure") }),
  z.partialRecord(z.enum(FAULT_TARGETS), InjectedFault),
]);
export type Fault = z.infer<typeof Fault>;
