import type { MiddlewareHandler } from "hono";
import type { ApiEnv } from "../api.ts";
import { requireOperator } from "./gate.ts";

/** As a route's middleware it runs before the request is validated, so others learn nothing of the route. */
export const operatorOnly: MiddlewareHandler<ApiEnv> = (context, next) => {
  requireOperator(context.var.caller);
  return next();
};
