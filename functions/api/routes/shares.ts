import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { ShareRole } from "../../../shared/access/tokens.ts";
import { listShares, NewShare, revokeShare, Share, shareTrip } from "../access/shares.ts";
import { type Api, json, publicUrl } from "../api.ts";
import { backendOf } from "../backend.ts";
import { PROBLEMS } from "../problem.ts";
import { TripId } from "../trips/submission.ts";

const params = z.object({ id: TripId });
const common = { tags: ["Sharing"], path: "/trips/{id}/shares" };

const create = createRoute({
  ...common,
  method: "post",
  summary: "Make a link to view or change one trip",
  request: { params, body: { ...json(z.object({ role: ShareRole }), "What its holder may do"), required: true } },
  responses: { 201: json(NewShare, "The token is shown this once"), ...PROBLEMS },
});

const list = createRoute({
  ...common,
  method: "get",
  summary: "A trip's links",
  request: { params },
  responses: { 200: json(z.object({ shares: z.array(Share) }), "The oldest first"), ...PROBLEMS },
});

const revoke = createRoute({
  ...common,
  method: "delete",
  path: "/trips/{id}/shares/{share_id}",
  summary: "Revoke a link",
  request: { params: params.extend({ share_id: TripId }) },
  responses: { 204: { description: "Revoked" }, ...PROBLEMS },
});

export function shareRoutes(api: Api): void {
  api.openapi(create, async (context) => {
    const { id } = context.req.valid("param");
    return context.json(
      await shareTrip(backendOf(context), id, context.req.valid("json").role, publicUrl(context)),
      201,
    );
  });

  api.openapi(list, async (context) =>
    context.json({ shares: await listShares(backendOf(context), context.req.valid("param").id) }, 200),
  );

  api.openapi(revoke, async (context) => {
    const { id, share_id } = context.req.valid("param");
    await revokeShare(backendOf(context), id, share_id);
    return context.body(null, 204);
  });
}
