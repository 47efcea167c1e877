import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { type Api, json } from "../api.ts";
import { backendOf } from "../backend.ts";
import { PROBLEMS } from "../problem.ts";
import { TripId } from "../trips/submission.ts";
import { Current, currentVersion, listVersions, restoreVersion, Versions } from "../trips/versions.ts";
import { TripBody } from "./trips.ts";

const common = { tags: ["Versions"], request: { params: z.object({ id: TripId.describe("Of any version") }) } };

const list = createRoute({
  ...common,
  method: "get",
  path: "/trips/{id}/versions",
  summary: "All versions of a trip, and which is current",
  responses: { 200: json(Versions, "Versions without their plans"), ...PROBLEMS },
});

const current = createRoute({
  ...common,
  method: "get",
  path: "/trips/{id}/current",
  summary: "Which version is current: cheap enough to poll",
  responses: { 200: json(Current, "Ids alone"), ...PROBLEMS },
});

const restore = createRoute({
  ...common,
  method: "post",
  path: "/trips/{id}/restore",
  summary: "Make this version the current one",
  responses: { 200: json(TripBody, "The version"), ...PROBLEMS },
});

export function versionRoutes(api: Api): void {
  api.openapi(list, async (context) =>
    context.json(await listVersions(backendOf(context), context.req.valid("param").id), 200),
  );
  api.openapi(current, async (context) =>
    context.json(await currentVersion(backendOf(context), context.req.valid("param").id), 200),
  );
  api.openapi(restore, async (context) =>
    context.json(await restoreVersion(backendOf(context), context.req.valid("param").id), 200),
  );
}
