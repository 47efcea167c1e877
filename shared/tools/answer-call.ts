// One call of a tool, whatever carried it. This does not load the MCP SDK.
import type { CallToolRequest, CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";
import { logger } from "../settings/logger.ts";
import { toolSpan } from "../telemetry/conventions.ts";
import { Labels } from "../telemetry/scope.ts";
import { traced } from "../telemetry/traced.ts";
import { TripError } from "../trip/errors.ts";
import { CALL_META, ERROR_META, LABELS_META } from "./call-meta.ts";
import type { ToolContract } from "./contract.ts";

export interface ToolCall {
  meta: Record<string, unknown>;
  signal: AbortSignal;
}

export interface ServedTool extends ToolContract {
  /** `input` has passed the contract's schema. */
  run(input: unknown, call: ToolCall): Promise<unknown>;
}
export type ServedTools = ReadonlyMap<string, ServedTool>;

/** Who serves. Only the tools function is closed to all but the planner's own agents. */
export type ToolsHost = "tools" | "api";

function failure(name: string, error: unknown, { trip_id }: Labels): CallToolResult {
  if (!(error instanceof TripError)) logger.error("The tool failed", { tool: name, trip_id, error });
  const { code, message } =
    error instanceof TripError ? error : { code: "internal", message: `${name} failed; the server's log says why.` };
  return {
    isError: true,
    content: [{ type: "text", text: `${code}: ${message}` }],
    _meta: { [ERROR_META]: { code, message } },
  };
}

async function runTool(name: string, tool: ServedTool, args: unknown, call: ToolCall): Promise<CallToolResult> {
  const input = tool.input.safeParse(args ?? {});
  if (!input.success) {
    const faults = input.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
    throw new TripError("invalid_request", `Wrong arguments for ${name}. ${faults.join("; ")}`);
  }
  const structuredContent = tool.output.parse(await tool.run(input.data, call));
  // The planner's own agents read only the structured form, so they are spared a second copy.
  if (CALL_META in call.meta) return { structuredContent, content: [] };
  return { structuredContent, content: [{ type: "text", text: JSON.stringify(structuredContent) }] };
}

export function answerCall(
  service: ToolsHost,
  tool: ServedTool,
  { name, arguments: args, _meta = {} }: CallToolRequest["params"],
  signal: AbortSignal,
): Promise<CallToolResult> {
  const traceparent = z.string().max(255).safeParse(_meta.traceparent).data;
  // An outside client may name its trace, but not a trip, a user, a date or a fault.
  const meta: ToolCall["meta"] = service === "tools" ? _meta : { traceparent };
  const labels = Labels.parse(meta[LABELS_META]);
  return traced({ ...toolSpan(name), service, kind: "SERVER", traceparent, labels }, () =>
    runTool(name, tool, args, { meta, signal }),
  ).catch((error: unknown) => failure(name, error, labels));
}
