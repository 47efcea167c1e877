import { faultTargetOf } from "../../shared/agent/fault.ts";
import type { ServedTool, ServedTools, ToolCall } from "../../shared/tools/answer-call.ts";
import { CALL_META, CallMeta } from "../../shared/tools/call-meta.ts";
import { TOOLS, type ToolName } from "../../shared/tools/catalog.ts";
import { injectFault } from "../../shared/tools/inject-fault.ts";
import { SERVICES_CHECK } from "../../shared/tools/services-check.ts";
import { PLACE_HANDLERS } from "./catalog/place-handlers.ts";
import { type Handlers, toolContext } from "./context.ts";
import { KNOWLEDGE_HANDLERS } from "./knowledge/knowledge-handlers.ts";
import { examineServices } from "./probes.ts";
import { ROUTE_HANDLERS } from "./routes/route-handlers.ts";
import { TRAVEL_HANDLERS } from "./travel/travel-handlers.ts";

export const HANDLERS: Handlers<ToolName> = {
  ...PLACE_HANDLERS,
  ...ROUTE_HANDLERS,
  ...KNOWLEDGE_HANDLERS,
  ...TRAVEL_HANDLERS,
};

async function runTool(name: ToolName, input: unknown, { meta, signal }: ToolCall): Promise<unknown> {
  const trip = { ...CallMeta.parse(meta[CALL_META] ?? {}), signal };
  const target = faultTargetOf(name);
  if (target) await injectFault(target, trip);
  // The server has parsed the input with this very tool's schema.
  return HANDLERS[name](input as never, toolContext(trip));
}

/** Short enough for the answer to pass API Gateway. */
const CHECK_MS = 25_000;

async function checkServices(): Promise<unknown> {
  return { findings: await examineServices(toolContext({ signal: AbortSignal.timeout(CHECK_MS) })) };
}

export const SERVED_TOOLS: ServedTools = new Map([
  ...(Object.keys(TOOLS) as ToolName[]).map((name): [string, ServedTool] => [
    name,
    { ...TOOLS[name], run: (input, call) => runTool(name, input, call) },
  ]),
  ["services_check", { ...SERVICES_CHECK, run: checkServices }],
]);
