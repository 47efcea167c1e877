import pRetry from "p-retry";
import * as z from "zod";
import { toolSpan } from "../telemetry/conventions.ts";
import { currentLabels, currentTraceparent } from "../telemetry/scope.ts";
import { tracedCall } from "../telemetry/traced.ts";
import { TripError } from "../trip/errors.ts";
import { CALL_META, type CallMeta, ERROR_META, ErrorMeta, LABELS_META } from "./call-meta.ts";
import type { ToolArguments, ToolName, ToolResult, Tools } from "./catalog.ts";
import { NotHeardError, signedPost } from "./signed-post.ts";

const Reply = z.object({
  result: z.object({ structuredContent: z.unknown().optional(), _meta: z.looseObject({}).optional() }).optional(),
  error: z.object({ message: z.string() }).optional(),
});

const HEADERS = {
  accept: "application/json, text/event-stream",
  "content-type": "application/json",
  "mcp-protocol-version": "2025-11-25",
};

/** One POST with no handshake, which a stateless server allows. Other retries are the state machine's. */
export async function callTool(name: string, args: unknown, meta: CallMeta, signal?: AbortSignal): Promise<unknown> {
  const url = process.env.TRIP_TOOLS_URL;
  if (!url) throw new TripError("configuration", "TRIP_TOOLS_URL is not set.");
  const _meta = { [CALL_META]: meta, [LABELS_META]: currentLabels(), traceparent: currentTraceparent() };
  const params = { name, arguments: args, _meta };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const reply = await pRetry(() => signedPost(url, HEADERS, body, signal), {
    retries: 6,
    minTimeout: 200,
    maxTimeout: 4_000,
    randomize: true,
    signal,
    shouldRetry: ({ error }) => error instanceof NotHeardError,
  }).catch((cause: Error) => {
    throw new TripError("upstream", `The tools server did not answer ${name}: ${cause.message}.`, { cause });
  });
  const { result, error } = Reply.parse(reply);
  if (!result) throw new TripError("internal", `The tools server refused ${name}: ${error?.message}`);
  const failed = ErrorMeta.optional().parse(result._meta?.[ERROR_META]);
  if (failed) throw new TripError(failed.code, failed.message);
  return result.structuredContent;
}

interface ToolsOptions extends CallMeta {
  signal?: AbortSignal;
  /** Whose notes every search reads, whatever an agent or its model asks for. */
  notes?: Pick<ToolArguments<"kb_search">, "user_id" | "shared_only">;
}

export function createTools({ signal, notes, ...meta }: ToolsOptions = {}): Tools {
  return {
    call: <Name extends ToolName>(tool: Name, args: ToolArguments<Name>) =>
      // The server has held the result to the tool's schema.
      tracedCall(toolSpan(tool), () =>
        callTool(tool, tool === "kb_search" ? { ...args, ...notes } : args, meta, signal),
      ) as Promise<ToolResult<Name>>,
  };
}
