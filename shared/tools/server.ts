import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import * as z from "zod";
import { answerCall, type ServedTool, type ServedTools, type ToolsHost } from "./answer-call.ts";

// A stateless server is built for each request, and would otherwise build a validator each time.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Clients validate by draft 7 or by 2020-12, which spell a tuple differently. An array of fixed length suits both. */
function jsonSchema(schema: z.ZodObject, io: "input" | "output"): Tool["inputSchema"] {
  return z.toJSONSchema(schema, {
    io,
    override: ({ jsonSchema: node }) => {
      const { prefixItems: members } = node;
      if (!members) return;
      Object.assign(node, { items: members[0], minItems: members.length, maxItems: members.length });
      delete node.prefixItems;
    },
  }) as Tool["inputSchema"];
}

function describe([name, tool]: [string, ServedTool]): Tool {
  return {
    name,
    description: tool.description,
    inputSchema: jsonSchema(tool.input, "input"),
    outputSchema: jsonSchema(tool.output, "output"),
    annotations: {
      readOnlyHint: !tool.writes,
      destructiveHint: tool.writes === "replaces",
      idempotentHint: tool.writes !== "creates",
      openWorldHint: !tool.closed,
    },
  };
}

/** A server for these tools, to connect to any transport. */
export function mcpServer(tools: ServedTools, host: ToolsHost): Server {
  const server = new Server(
    { name: "trip-planner", version: "1.0.0" },
    { capabilities: { tools: {} }, jsonSchemaValidator },
  );
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    if (params?.cursor !== undefined) throw new McpError(ErrorCode.InvalidParams, "The tools fit on one page.");
    return { tools: [...tools].map(describe) };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal }) => {
    const tool = tools.get(params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
    return answerCall(host, tool, params, signal);
  });
  return server;
}

/** Stateless Streamable HTTP, answered in JSON. A listening stream would hang a buffered Lambda, so it is refused. */
export async function answerMcp(request: Request, tools: ServedTools, host: ToolsHost): Promise<Response> {
  if (request.method !== "POST") {
    const error = { code: -32000, message: "This server is stateless: send each message by POST." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 405, headers: { allow: "POST" } });
  }
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const server = mcpServer(tools, host);
  await server.connect(transport);
  try {
    return await transport.handleRequest(request);
  } finally {
    await server.close();
  }
}
