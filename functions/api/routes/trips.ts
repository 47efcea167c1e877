import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { EXPORT_FORMATS } from "../../../shared/export/formats.ts";
import { isOpen } from "../../../shared/store/trip-records.ts";
import { ListedTrip, Trip } from "../../../shared/trip/trip.ts";
import { outlineSeenBy } from "../access/shared-view.ts";
import { type Api, json, publicUrl } from "../api.ts";
import { backendOf } from "../backend.ts";
import { failedTripResponse, PROBLEMS } from "../problem.ts";
import { exportVersion } from "../trips/export-version.ts";
import { waitForStarted } from "../trips/follow-trip.ts";
import { listTrips } from "../trips/list-trips.ts";
import { readTrip } from "../trips/read-trip.ts";
import { startTrip } from "../trips/start-trip.ts";
import { cancelTrip, deleteTrip } from "../trips/stop-trip.ts";
import { CallerId, Submission, TripId } from "../trips/submission.ts";

/** API Gateway gives a call 29 seconds. */
export const LONGEST_WAIT_SECONDS = 25;

export const TripBody = Trip.meta({ id: "Trip" });
const params = z.object({ id: TripId });
const common = { tags: ["Trips"] };

const create = createRoute({
  ...common,
  method: "post",
  path: "/trips",
  summary: "Plan a trip",
  request: {
    headers: z.object({
      prefer: z
        .string()
        .optional()
        .describe(`wait=N waits up to N seconds for the plan, ${LONGEST_WAIT_SECONDS} at most`),
      "idempotency-key": z.string().min(1).max(255).optional().describe("Calls with one key make one trip, for a day"),
      traceparent: z.string().max(255).optional().describe("The W3C trace to continue"),
    }),
    body: { ...json(Submission, "Any of `message`, `request` and `wishes`"), required: true },
  },
  responses: {
    200: json(TripBody, "It ended within the wait"),
    202: json(TripBody, "It is being planned; `Location` is its address"),
    ...PROBLEMS,
  },
});

const list = createRoute({
  ...common,
  method: "get",
  path: "/trips",
  summary: "List trips in their current versions, the last changed first",
  request: {
    query: z.object({
      user_id: CallerId.optional().describe("Without it, all that the caller may see"),
      unowned: z.stringbool().optional().describe("For the operator: adds the trips that have no owner to the user's"),
      q: z.string().trim().max(200).optional().describe("Words of the title, the cities, the month or the request"),
      versions: z.literal("all").optional().describe("Lists every version by itself"),
      session_id: CallerId.optional(),
      limit: z.coerce.number().int().min(1).max(100).default(20),
      cursor: z.ulid("must be the next_cursor of the page before").optional(),
    }),
  },
  responses: {
    200: json(
      z.object({ trips: z.array(ListedTrip), next_cursor: z.string().nullable() }),
      "Trips without their plans",
    ),
    ...PROBLEMS,
  },
});

const read = createRoute({
  ...common,
  method: "get",
  path: "/trips/{id}",
  summary: "Read a trip, or export its plan",
  request: { params, query: z.object({ format: z.enum(EXPORT_FORMATS).default("json") }) },
  responses: {
    200: {
      description: "The trip, or its plan in the format asked for",
      content: { "application/json": { schema: TripBody }, "*/*": { schema: z.string() } },
    },
    ...PROBLEMS,
  },
});

const cancel = createRoute({
  ...common,
  method: "post",
  path: "/trips/{id}/cancel",
  summary: "Stop planning a trip",
  request: { params },
  responses: { 200: json(TripBody, "The cancelled trip"), ...PROBLEMS },
});

const erase = createRoute({
  ...common,
  method: "delete",
  path: "/trips/{id}",
  summary: "Erase a version of a trip, or all of them",
  request: { params, query: z.object({ versions: z.literal("all").optional() }) },
  responses: { 204: { description: "Erased" }, ...PROBLEMS },
});

export function tripRoutes(api: Api): void {
  api.openapi(create, async (context) => {
    const backend = backendOf(context);
    const { prefer = "", "idempotency-key": idempotencyKey, traceparent } = context.req.valid("header");
    const record = await startTrip(backend, context.req.valid("json"), { idempotencyKey, traceparent });
    const wait = Math.min(Number(/\bwait\s*=\s*"?(\d+)/i.exec(prefer)?.[1] ?? 0), LONGEST_WAIT_SECONDS);
    const trip =
      wait || !isOpen(record) ? await waitForStarted(backend, record, wait) : outlineSeenBy(backend.caller, record);
    if (wait && trip.error) return failedTripResponse(trip.id, trip.error) as never;
    context.header("location", publicUrl(context, `/trips/${trip.id}`));
    return wait && !isOpen(trip) ? context.json(trip, 200) : context.json(trip, 202);
  });

  api.openapi(list, async (context) =>
    context.json(await listTrips(backendOf(context), context.req.valid("query")), 200),
  );

  api.openapi(read, async (context) => {
    const { id } = context.req.valid("param");
    const { format } = context.req.valid("query");
    if (format === "json") return context.json(await readTrip(backendOf(context), id), 200);
    const { body, contentType, extension } = await exportVersion(backendOf(context), id, format);
    const disposition = `inline; filename="trip-${id.toUpperCase()}.${extension}"`;
    return context.body(body, 200, { "content-type": contentType, "content-disposition": disposition });
  });

  api.openapi(cancel, async (context) =>
    context.json(await cancelTrip(backendOf(context), context.req.valid("param").id), 200),
  );

  api.openapi(erase, async (context) => {
    await deleteTrip(backendOf(context), context.req.valid("param").id, context.req.valid("query").versions);
    return context.body(null, 204);
  });
}
