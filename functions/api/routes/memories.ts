import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { askAgent } from "../../../shared/agent/ask.ts";
import { forgetMemory, listMemories, ownerOfMemory } from "../../../shared/memory/memories.ts";
import { Memory } from "../../../shared/memory/memory.ts";
import { openTable } from "../../../shared/store/open-table.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import { Warning } from "../../../shared/trip/notice.ts";
import { owns, requireTraveler } from "../access/gate.ts";
import { type Api, json } from "../api.ts";
import { PROBLEMS } from "../problem.ts";
import { Refusal } from "../refusal.ts";
import { CallerId } from "../trips/submission.ts";

const Traveler = CallerId.optional().describe("The operator must name one; a traveler's token needs none");
const Message = z.union([z.string(), z.object({ role: z.string().default("user"), content: z.string() })]);
const Messages = z.union([z.string(), z.array(Message).min(1)]);

/** What an assistant said is nothing that the traveler has told of themselves. */
function travelersWords(messages: z.infer<typeof Messages>): string {
  return [messages]
    .flat()
    .flatMap((message) => (typeof message === "string" ? message : message.role === "user" ? message.content : []))
    .join("\n");
}

const Told = z.object({
  user_id: Traveler,
  messages: Messages.refine(
    (messages) => travelersWords(messages).length <= LIMITS.requestCharacters,
    `The traveler's messages may have at most ${LIMITS.requestCharacters} characters in all`,
  ),
});
const Search = z.object({
  user_id: Traveler,
  query: z.string().trim().min(1).max(LIMITS.requestCharacters),
  limit: z.int().min(1).max(100).default(5),
});
const Memories = z.object({ memories: z.array(Memory) });
const Found = z.object({ memories: z.array(Memory.extend({ score: z.number() })), warnings: z.array(Warning) });
const common = { tags: ["Memory"] };

const list = createRoute({
  ...common,
  method: "get",
  path: "/memories",
  summary: "What is remembered about a traveler",
  request: { query: z.object({ user_id: Traveler }) },
  responses: { 200: json(Memories, "The oldest first"), ...PROBLEMS },
});

const tell = createRoute({
  ...common,
  method: "post",
  path: "/memories",
  summary: "Keep what lasts of a traveler's messages",
  request: { body: { ...json(Told, "What the traveler said"), required: true } },
  responses: { 200: json(Memories, "What was kept of them"), ...PROBLEMS },
});

const search = createRoute({
  ...common,
  method: "post",
  path: "/memories/search",
  summary: "Search a traveler's memories",
  request: { body: { ...json(Search, "What to look for"), required: true } },
  responses: { 200: json(Found, "The best first"), ...PROBLEMS },
});

const forget = createRoute({
  ...common,
  method: "delete",
  path: "/memories/{id}",
  summary: "Forget one memory",
  request: { params: z.object({ id: z.string().max(600) }) },
  responses: { 204: { description: "Forgotten" }, ...PROBLEMS },
});

export function memoryRoutes(api: Api): void {
  api.openapi(list, async (context) => {
    const userId = requireTraveler(context.var.caller, context.req.valid("query").user_id);
    return context.json({ memories: await listMemories(openTable(), userId) }, 200);
  });

  api.openapi(tell, async (context) => {
    const { user_id: named, messages } = context.req.valid("json");
    const user_id = requireTraveler(context.var.caller, named);
    const memories = await askAgent("orchestrator", { input: { remember: travelersWords(messages) }, user_id });
    return context.json(Memories.parse({ memories }), 200);
  });

  api.openapi(search, async (context) => {
    const { user_id, query, limit } = context.req.valid("json");
    const userId = requireTraveler(context.var.caller, user_id);
    const { recall } = await import("../../../shared/memory/recall.ts");
    const { found, warnings } = await recall(openTable(), query, { userId, signal: context.req.raw.signal });
    return context.json({ memories: found.slice(0, limit), warnings }, 200);
  });

  api.openapi(forget, async (context) => {
    const { id } = context.req.valid("param");
    if (owns(context.var.caller, ownerOfMemory(id)) && (await forgetMemory(openTable(), id)))
      return context.body(null, 204);
    throw new Refusal("not_found", "There is no such memory.");
  });
}
