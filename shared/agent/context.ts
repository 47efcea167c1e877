import type { TripParts } from "../store/part.ts";
import type { TripInput } from "../store/request-parts.ts";
import type { Tools } from "../tools/catalog.ts";
import type { Usage } from "../trip/trip.ts";

/** What an agent has at hand, in a workflow or when called alone. */
export interface AgentContext {
  tools: Tools;
  today: string;
  /** The traveler who was named in the call, and whose memory may be used. A trip's owner is `input.user_id`. */
  userId?: string;
  /** Calls another agent's Lambda alone, with its own input. */
  ask(agent: string, input: unknown): Promise<unknown>;
  /** Aborts shortly before the function's time is up. */
  signal: AbortSignal;
}

export interface StepContext extends AgentContext {
  tripId: string;
  input: TripInput;
  /** It was asked for through a share link. */
  byCompanion: boolean;
  parts: TripParts;
  partsOf(tripId: string): TripParts;
  /** The rest of the state's payload, such as the `day` of a Map iteration. */
  payload: Record<string, unknown>;
  /** Streams a piece of prose to whoever follows the trip. Each call is one write. */
  say(delta: string): Promise<void>;
  addUsage(usage: Usage): Promise<void>;
  setTitle(title: string): Promise<void>;
  /** For a follow-up that asks for another trip altogether: it stops being a version of the one that it revises. */
  beginNewTrip(): Promise<void>;
}

/** A state's output: a sentence and a few fields, for someone reading the execution in the console. */
export type StepSummary = { summary: string } & Record<string, unknown>;

export type Step = (context: StepContext) => Promise<StepSummary>;
