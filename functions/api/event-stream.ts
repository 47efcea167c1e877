import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import * as z from "zod";
import { logger } from "../../shared/settings/logger.ts";

/** Well inside the idle limit of API Gateway and of the usual proxies. */
export const KEEP_ALIVE_MS = 10_000;

export interface StreamedEvent {
  id?: string;
  data: unknown;
}

/** For a route's `responses`. */
export const EVENT_STREAM = { "text/event-stream": { schema: z.string() } };

/** Server-sent JSON events. `signal` aborts when the client goes away, or after `longestMs`. */
export function eventStream(
  context: Context,
  events: (signal: AbortSignal) => AsyncIterable<StreamedEvent>,
  longestMs?: number,
): Response {
  return streamSSE(context, async (stream) => {
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    const timeUp = longestMs ? setTimeout(() => gone.abort(), longestMs) : undefined;
    const keepAlive = setInterval(() => stream.write(": keep-alive\n\n"), KEEP_ALIVE_MS);
    try {
      // API Gateway sends no headers until the body begins, and a resumed stream may have nothing to say yet.
      await stream.write(": open\n\n");
      for await (const { id, data } of events(gone.signal)) await stream.writeSSE({ id, data: JSON.stringify(data) });
    } catch (error) {
      // The trip goes on, so the stream just ends, and the client resumes it.
      logger.error("An event stream broke", { error });
    } finally {
      clearInterval(keepAlive);
      clearTimeout(timeUp);
    }
  });
}
