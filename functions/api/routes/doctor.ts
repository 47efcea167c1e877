import { createRoute } from "@hono/zod-openapi";
import { operatorOnly } from "../access/operator-only.ts";
import { type Api, json } from "../api.ts";
import { Examination, examine } from "../examination.ts";
import { PROBLEMS } from "../problem.ts";

const doctor = createRoute({
  method: "post",
  path: "/doctor",
  summary: "Try the models, and each outside service from where the tools run",
  description: "Operator only, since it spends the keys.",
  tags: ["Service"],
  middleware: operatorOnly,
  responses: { 200: json(Examination, "What was found"), ...PROBLEMS },
});

export function doctorRoutes(api: Api): void {
  api.openapi(doctor, async (context) => context.json(await examine(), 200));
}
