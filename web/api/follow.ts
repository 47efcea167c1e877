import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "preact/hooks";
import { call, isFinal } from "./client.ts";
import { advanced, NO_PROGRESS, type Progress, type RunEvent } from "./progress.ts";
import { pathOf } from "./trips.ts";

const RETRY_MS = 1000;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads a run's events to their end, resuming after a break. EventSource cannot send a token. */
async function follow(id: string, onEvent: (event: RunEvent) => void, signal: AbortSignal): Promise<void> {
  let seen: string | undefined;
  while (!signal.aborted) {
    try {
      const { body } = await call(`${pathOf(id)}/events`, { signal, headers: seen ? { "last-event-id": seen } : {} });
      const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
      for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
        const event: RunEvent = JSON.parse(next.value.data);
        seen = next.value.id ?? seen;
        onEvent(event);
        if (event.type === "RUN_FINISHED" || event.type === "RUN_ERROR") return;
      }
    } catch (error) {
      if (isFinal(error)) return;
    }
    await pause(RETRY_MS);
  }
}

/** What the agents have said of one version. `onEnd` is called when its run is over. */
export function useProgress(id: string | undefined, onEnd: () => void): Progress {
  const [progress, update] = useState(NO_PROGRESS);
  useEffect(() => {
    if (!id) return;
    const leaving = new AbortController();
    update(NO_PROGRESS);
    void follow(id, (event) => update((before) => advanced(before, event)), leaving.signal).then(onEnd);
    return () => leaving.abort();
  }, [id]);
  return progress;
}
