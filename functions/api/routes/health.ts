import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { openTable } from "../../../shared/store/open-table.ts";
import { type Api, json } from "../api.ts";
import { PROBLEMS } from "../problem.ts";
import { Refusal } from "../refusal.ts";

const health = createRoute({
  method: "get",
  path: "/health",
  summary: "Whether trips can be served",
  tags: ["Service"],
  security: [],
  responses: { 200: json(z.object({ status: z.literal("ok") }), "The API and its store answer"), ...PROBLEMS },
});

export function healthRoutes(api: Api): void {
  api.openapi(health, async (context) => {
    if (await openTable().isReachable()) return context.json({ status: "ok" as const }, 200);
    throw new Refusal("store_unavailable", "The store does not answer. The server's log has the cause.");
  });
}
