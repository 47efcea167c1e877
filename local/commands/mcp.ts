import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { OUTSIDE_TOOLS } from "../../functions/api/mcp/outside-tools.ts";
import type { ServedTool } from "../../shared/tools/answer-call.ts";
import { mcpServer } from "../../shared/tools/server.ts";
import { withLaptop } from "../runtime/laptop.ts";

/** Serves until its input ends, and first answers what it was asked. */
export function mcp(options: { today?: string; online?: boolean }): Promise<void> {
  const calls = new Set<Promise<unknown>>();
  const watched = (tool: ServedTool): ServedTool => ({
    ...tool,
    run(input, call): Promise<unknown> {
      const result = tool.run(input, call).finally(() => calls.delete(result));
      calls.add(result);
      return result;
    },
  });
  const server = mcpServer(new Map([...OUTSIDE_TOOLS].map(([name, tool]) => [name, watched(tool)])), "api");

  return withLaptop({ ...options, resumeOrphans: true }, async () => {
    const drained = once(process.stdin, "end").then(async () => {
      await nextTurn();
      await Promise.allSettled(calls);
      await nextTurn();
    });
    await server.connect(new StdioServerTransport());
    await Promise.race([drained, once(process, "SIGINT"), once(process, "SIGTERM")]);
    await server.close();
  });
}
