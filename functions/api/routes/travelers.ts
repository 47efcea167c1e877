import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { ShareRole } from "../../../shared/access/tokens.ts";
import { Invitation } from "../../../shared/trip/trip.ts";
import { isCompanion } from "../access/caller.ts";
import { sharedVersion } from "../access/shares.ts";
import { eraseTraveler, inviteTraveler, signOutTraveler } from "../access/travelers.ts";
import { type Api, json, publicUrl } from "../api.ts";
import { backendOf } from "../backend.ts";
import { PROBLEMS } from "../problem.ts";
import { CallerId } from "../trips/submission.ts";

const Me = z.union([
  z.object({ role: z.literal("operator") }),
  z.object({ role: z.literal("traveler"), user_id: z.string() }),
  z.object({ role: ShareRole, trip_id: z.string().describe("The shared trip's current version") }),
]);

const Traveler = z.object({ user_id: CallerId });
const common = { tags: ["Travelers"] };

const me = createRoute({
  ...common,
  method: "get",
  path: "/me",
  summary: "Who the token makes its holder",
  responses: { 200: json(Me, "The caller"), ...PROBLEMS },
});

const invite = createRoute({
  ...common,
  method: "post",
  path: "/travelers",
  summary: "Invite a traveler (operator only)",
  request: { body: { ...json(Traveler, "Whom"), required: true } },
  responses: { 201: json(Invitation, "The token is shown this once"), ...PROBLEMS },
});

const signOut = createRoute({
  ...common,
  method: "delete",
  path: "/travelers/{user_id}/tokens",
  summary: "Revoke a traveler's tokens, and keep their data (operator only)",
  request: { params: Traveler },
  responses: { 204: { description: "Revoked" }, ...PROBLEMS },
});

const erase = createRoute({
  ...common,
  method: "delete",
  path: "/travelers/{user_id}",
  summary: "Revoke a traveler's tokens, and erase their trips, memories and notes (operator only)",
  request: { params: Traveler },
  responses: { 204: { description: "Erased" }, ...PROBLEMS },
});

export function travelerRoutes(api: Api): void {
  api.openapi(me, async (context) => {
    const { caller } = context.var;
    const trip_id = isCompanion(caller) ? await sharedVersion(backendOf(context), caller) : undefined;
    return context.json(Me.parse({ ...caller, trip_id }), 200);
  });

  api.openapi(invite, async (context) =>
    context.json(await inviteTraveler(backendOf(context), context.req.valid("json").user_id, publicUrl(context)), 201),
  );

  api.openapi(signOut, async (context) => {
    await signOutTraveler(backendOf(context), context.req.valid("param").user_id);
    return context.body(null, 204);
  });

  api.openapi(erase, async (context) => {
    await eraseTraveler(backendOf(context), context.req.valid("param").user_id);
    return context.body(null, 204);
  });
}
