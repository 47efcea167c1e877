import type { SecretGroup } from "../shared/settings/secret-groups.ts";

/** All that a function is given. Its environment and its IAM policy both follow from this. */
export interface Needs {
  /**
   * Each includes the one before. `lookups` reads by key alone, `counters` are atomic additions (a model's tokens, a
   * day's plans, a service's quota), and `whole` can read the entire table, for a backup.
   */
  table?: "lookups" | "items" | "counters" | "whole";
  /** It calls the tools URL. */
  tools?: true;
  /** The functions that it invokes. */
  asks?: string[];
  secrets: SecretGroup[];
  megabytes?: number;
  /** For a function that no state runs. The others take their Task's. */
  seconds?: number;
}

/** From this size on, Lambda gives a whole core. */
const WHOLE_CORE = 1769;

const STEP = { table: "items", secrets: ["telemetry"] } satisfies Needs;
const TOOL_STEP = { ...STEP, tools: true } satisfies Needs;
const WITH_MODEL = { table: "counters", secrets: ["telemetry", "model"] } satisfies Needs;

const LONE_AGENTS = [
  "orchestrator",
  "place-recommender",
  "place-clusterer",
  "day-scheduler",
  "food-recommender",
  "guide",
  "weather",
  "events",
  "logistics",
  "budget",
];

const NEEDS = {
  api: { ...WITH_MODEL, table: "whole", tools: true, asks: LONE_AGENTS, seconds: 900 },
  authorizer: { table: "lookups", secrets: ["token"], megabytes: 512, seconds: 10 },
  canary: { secrets: ["token"], megabytes: 256, seconds: 300 },
  tools: { table: "counters", secrets: ["telemetry", "model", "travel"], megabytes: WHOLE_CORE, seconds: 170 },
  orchestrator: { ...WITH_MODEL, tools: true, megabytes: WHOLE_CORE },
  "destination-suggester": TOOL_STEP,
  "place-recommender": { ...WITH_MODEL, tools: true },
  weather: TOOL_STEP,
  guide: { ...WITH_MODEL, tools: true },
  logistics: TOOL_STEP,
  events: TOOL_STEP,
  budget: TOOL_STEP,
  "place-clusterer": { ...STEP, megabytes: WHOLE_CORE },
  "day-scheduler": { ...TOOL_STEP, asks: ["food-recommender"] },
  "food-recommender": { tools: true, secrets: ["telemetry"], seconds: 60 },
  reviewer: STEP,
  publisher: STEP,
  narrator: WITH_MODEL,
} satisfies Record<string, Needs>;

/** A folder under functions/. */
export type FunctionName = keyof typeof NEEDS;
export const FUNCTION_NEEDS: Record<FunctionName, Needs> = NEEDS;
export const FUNCTION_NAMES = Object.keys(NEEDS) as FunctionName[];
