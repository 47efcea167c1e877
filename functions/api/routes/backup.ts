import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { openTable } from "../../../shared/store/open-table.ts";
import { operatorOnly } from "../access/operator-only.ts";
import { type Api, json } from "../api.ts";
import { CopiedItem } from "../backup/copied-item.ts";
import { ItemsPage, itemsPage, oneItem, TripsPage, tripsPage } from "../backup/copy-out.ts";
import { Batch, putBack, Restored } from "../backup/put-back.ts";
import { PROBLEMS } from "../problem.ts";

const common = {
  tags: ["Backup"],
  middleware: operatorOnly,
  description: "For `backup` and `restore`. Operator only.",
};
const paged = { query: z.object({ cursor: z.string().max(8_000).optional() }) };
const KeyText = z.string().min(1).max(1_024);

const trips = createRoute({
  ...common,
  method: "get",
  path: "/backup/trips",
  summary: "The ids of all trips, ended and open",
  request: paged,
  responses: { 200: json(TripsPage, "One page, which may be empty"), ...PROBLEMS },
});

const items = createRoute({
  ...common,
  method: "get",
  path: "/backup/items",
  summary: "All that is stored and does not expire",
  request: paged,
  responses: { 200: json(ItemsPage, "About a megabyte"), ...PROBLEMS },
});

const item = createRoute({
  ...common,
  method: "get",
  path: "/backup/item",
  summary: "One stored item, such as a chunk of a large value",
  request: { query: z.object({ pk: KeyText, sk: KeyText }) },
  responses: { 200: json(z.object({ item: z.union([CopiedItem, z.null()]) }), "Null if there is none"), ...PROBLEMS },
});

const restore = createRoute({
  ...common,
  method: "post",
  path: "/restore",
  summary: "Add a backup's items to what is stored",
  request: { body: { ...json(Batch, "Some of the items"), required: true } },
  responses: { 200: json(Restored, "They are stored"), ...PROBLEMS },
});

export function backupRoutes(api: Api): void {
  api.openapi(trips, async ({ req, json }) => json(await tripsPage(openTable(), req.valid("query").cursor), 200));
  api.openapi(items, async ({ req, json }) => json(await itemsPage(openTable(), req.valid("query").cursor), 200));
  api.openapi(item, async ({ req, json }) => json(await oneItem(openTable(), req.valid("query")), 200));
  api.openapi(restore, async ({ req, json }) => json(await putBack(openTable(), req.valid("json").items), 200));
}
