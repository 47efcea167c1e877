import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { OwnPlace } from "../../../shared/places/own-places.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { LIMITS } from "../../../shared/trip/limits.ts";
import { Wish } from "../../../shared/wishes/wish.ts";
import { requireRight } from "../access/gate.ts";
import { type Api, json } from "../api.ts";
import { PROBLEMS } from "../problem.ts";

/** In base64, 4 MB of files still fit in the 6 MB that a Lambda takes. */
export const FILES_BODY = { path: "/files", bytes: 5_400_000, refusal: "Files may come to at most 4 MB in all." };

const MOST_FILES = 20;

const Given = z.strictObject({
  files: z
    .array(z.strictObject({ name: z.string().min(1).max(300), content: z.base64().describe("The file's bytes") }))
    .min(1)
    .max(MOST_FILES)
    .describe("All of a trip's files, since a flight out and one home may be two"),
  today: z.iso.date().optional().describe("The traveler's date, for dates with no year"),
});

const Read = z.object({
  wishes: z.array(Wish).describe("For POST /trips"),
  places: z.array(OwnPlace).describe("For POST /trips"),
  read: z.array(z.object({ file: z.string(), summary: z.string() })).describe("A line on each reservation and list"),
  skipped: z.array(z.string()).describe("What could not be read"),
});

const read = createRoute({
  tags: ["Trips"],
  method: "post",
  path: FILES_BODY.path,
  summary: "Read confirmations and lists of places into wishes and places. Nothing is stored",
  request: { body: { ...json(Given, FILES_BODY.refusal), required: true } },
  responses: { 200: json(Read, "What they hold, without names and booking codes"), ...PROBLEMS },
});

export function fileRoutes(api: Api): void {
  api.openapi(read, async (context) => {
    requireRight(context.var.caller, "edit");
    const { files, today } = context.req.valid("json");
    const { readFiles } = await import("../../../shared/files/read-files.ts");
    const given = files.map(({ name, content }) => ({ name, bytes: Buffer.from(content, "base64") }));
    const found = await readFiles(given, today);
    if (Buffer.byteLength(JSON.stringify(found)) > LIMITS.bodyBytes) {
      const message =
        "These files hold more places than a request can carry. Give them to `trip-planner plan --places`.";
      throw new TripError("limit_exceeded", message);
    }
    return context.json(found as z.infer<typeof Read>, 200);
  });
}
