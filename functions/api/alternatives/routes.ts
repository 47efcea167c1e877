import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { currentDate } from "../../../shared/settings/today.ts";
import { createTools } from "../../../shared/tools/client.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { placesSeenBy } from "../access/shared-view.ts";
import { type Api, json } from "../api.ts";
import { backendOf } from "../backend.ts";
import { PROBLEMS } from "../problem.ts";
import { readRecord, wholeTrip } from "../trips/read-trip.ts";
import { TripId } from "../trips/submission.ts";
import { Alternatives, Question } from "./alternative.ts";
import { findAlternatives } from "./find-alternatives.ts";

const list = createRoute({
  tags: ["Trips"],
  method: "get",
  path: "/trips/{id}/alternatives",
  summary: "Other sights, restaurants or hotels for a plan, with what each changes in minutes and money",
  request: { params: z.object({ id: TripId }), query: Question },
  responses: { 200: json(Alternatives, "The best first"), ...PROBLEMS },
});

export function alternativeRoutes(api: Api): void {
  api.openapi(list, async (context) => {
    const backend = backendOf(context);
    const record = await readRecord(backend, context.req.valid("param").id, "edit");
    const { plan } = await wholeTrip(backend, record);
    if (!plan) throw new TripError("invalid_request", `Trip ${record.id} has no plan.`);
    const { signal } = context.req.raw;
    const tools = createTools({ tripId: record.id, hasPlaces: record.input.has_places, today: currentDate(), signal });
    const found = await findAlternatives(tools, plan, context.req.valid("query"));
    return context.json(await placesSeenBy(backend, record, found), 200);
  });
}
