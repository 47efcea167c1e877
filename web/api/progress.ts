import type { TripRequest } from "../../shared/trip/trip-request.ts";

export interface Activity {
  agent: string;
  step: string;
  day?: number;
  status: "started" | "finished" | "failed";
  summary?: string;
}

/** What a run has reported so far. */
export interface Progress {
  request?: TripRequest;
  /** The latest word from each step. */
  activities: Activity[];
  prose: string;
}

/** The AG-UI events that the page acts on. */
export type RunEvent =
  | { type: "CUSTOM"; name: string; value: Activity }
  | { type: "STATE_DELTA"; delta: { path: string; value: unknown }[] }
  | { type: "TEXT_MESSAGE_START" | "TEXT_MESSAGE_CONTENT"; messageId: string; delta?: string }
  | { type: "RUN_FINISHED" | "RUN_ERROR" };

export const NO_PROGRESS: Progress = { activities: [], prose: "" };

export function advanced(progress: Progress, event: RunEvent): Progress {
  if (event.type === "CUSTOM" && event.name === "agent_activity") {
    const { step, day } = event.value;
    const others = progress.activities.filter((other) => other.step !== step || other.day !== day);
    return { ...progress, activities: [...others, event.value] };
  }
  if (event.type === "STATE_DELTA") {
    const request = event.delta.find(({ path }) => path === "/request")?.value as TripRequest | undefined;
    return request ? { ...progress, request } : progress;
  }
  if ("messageId" in event && event.messageId.includes("-prose")) {
    return { ...progress, prose: event.type === "TEXT_MESSAGE_START" ? "" : progress.prose + (event.delta ?? "") };
  }
  return progress;
}
