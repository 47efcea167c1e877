import { AGENT_TABLE, type AgentName, type Needs, WHOLE_CORE } from "../shared/agent/agents.ts";

// A function gives up before its Task does, so that it can say why and a retry does not run beside it.
const TASK_MARGIN_SECONDS = 3;

const CALLED_ALONE = AGENT_TABLE.filter(({ card }) => card).map(({ name }) => name);

/** The functions that are not agents. */
const OTHERS = {
  api: {
    table: "whole",
    batches: true,
    secrets: ["telemetry", "model"],
    tools: true,
    asks: ["orchestrator", ...CALLED_ALONE],
    seconds: 900,
  },
  authorizer: { table: "lookups", secrets: ["token"], megabytes: 512, seconds: 10 },
  canary: { secrets: ["token"], megabytes: 256, seconds: 300 },
  tools: { table: "counters", secrets: ["telemetry", "model", "travel"], megabytes: WHOLE_CORE, seconds: 170 },
} satisfies Record<string, Needs>;

const OF_AGENTS = Object.fromEntries(
  AGENT_TABLE.map(({ name, needs, steps }) => [
    name,
    { ...needs, seconds: needs.seconds - (steps ? TASK_MARGIN_SECONDS : 0) },
  ]),
) as Record<AgentName, Needs>;

/** A folder under functions/. */
export type FunctionName = AgentName | keyof typeof OTHERS;
export const FUNCTION_NEEDS: Record<FunctionName, Needs> = { ...OTHERS, ...OF_AGENTS };
export const FUNCTION_NAMES = Object.keys(FUNCTION_NEEDS) as FunctionName[];
/** Those that the state machine invokes. */
export const STEP_FUNCTIONS: string[] = AGENT_TABLE.filter(({ steps }) => steps).map(({ name }) => name);
