import { type Api, json } from "../api.ts";
import { JsonRpcReply, JsonRpcRequest } from "../json-rpc-shapes.ts";
import { PROBLEMS } from "../problem.ts";

export function mcpRoutes(api: Api): void {
  api.openAPIRegistry.registerPath({
    tags: ["MCP"],
    method: "post",
    path: "/mcp",
    summary: "The planner and its tools over MCP (stateless Streamable HTTP)",
    description: "Send `Accept: application/json, text/event-stream`.",
    request: { body: json(JsonRpcRequest, "An MCP message") },
    responses: {
      200: json(JsonRpcReply, "A result or the protocol's error"),
      202: { description: "A notification was taken" },
      400: json(JsonRpcReply, "The message is malformed, or of a revision that is not served"),
      406: json(JsonRpcReply, "The Accept header is wrong"),
      415: json(JsonRpcReply, "The body is not declared as JSON"),
      ...PROBLEMS,
    },
  });
  api.all("/mcp", async (context) => {
    const [{ answerMcp }, { outsideTools }] = await Promise.all([
      import("../../../shared/tools/server.ts"),
      import("../mcp/outside-tools.ts"),
    ]);
    return answerMcp(context.req.raw, outsideTools(context.var.caller), "api");
  });
}
