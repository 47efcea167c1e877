import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { invalidInput } from "../../shared/agent/invalid-input.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { identifyCaller } from "./access/caller.ts";
import { alternativeRoutes } from "./alternatives/routes.ts";
import type { Api, ApiEnv } from "./api.ts";
import { problemResponse } from "./problem.ts";
import { Refusal } from "./refusal.ts";
import { a2aRoutes } from "./routes/a2a.ts";
import { aguiRoutes } from "./routes/agui.ts";
import { backupRoutes } from "./routes/backup.ts";
import { docsRoutes } from "./routes/docs.ts";
import { doctorRoutes } from "./routes/doctor.ts";
import { FILES_BODY, fileRoutes } from "./routes/files.ts";
import { healthRoutes } from "./routes/health.ts";
import { mcpRoutes } from "./routes/mcp.ts";
import { memoryRoutes } from "./routes/memories.ts";
import { oneCallRoutes } from "./routes/one-call.ts";
import { onlineRoutes } from "./routes/online.ts";
import { pageRoutes } from "./routes/page.ts";
import { shareRoutes } from "./routes/shares.ts";
import { travelerRoutes } from "./routes/travelers.ts";
import { tripRoutes } from "./routes/trips.ts";
import { versionRoutes } from "./routes/versions.ts";
import { traceRequest } from "./trace-request.ts";

const ROUTES = [
  tripRoutes,
  versionRoutes,
  alternativeRoutes,
  fileRoutes,
  shareRoutes,
  travelerRoutes,
  aguiRoutes,
  memoryRoutes,
  oneCallRoutes,
  a2aRoutes,
  mcpRoutes,
  backupRoutes,
  onlineRoutes,
  doctorRoutes,
  healthRoutes,
  docsRoutes,
  pageRoutes,
];

/** A streamed Lambda reply with no body hangs unless it states its length. */
const stateEmptyBody: MiddlewareHandler = async (context, next) => {
  await next();
  if (context.res.body === null) context.header("content-length", "0");
};

function limitBody(maxSize: number, refusal: string): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => problemResponse(new Refusal("body_too_large", refusal)) });
}

/** The whole HTTP API, the same behind API Gateway and on a laptop. */
export function createApp(): Api {
  const api = new OpenAPIHono<ApiEnv>({
    strict: false,
    defaultHook: (result) => (result.success ? undefined : problemResponse(invalidInput(result.error))),
  });
  const anyBody = limitBody(LIMITS.bodyBytes, `A request's body may be at most ${LIMITS.bodyBytes / 2 ** 20} MiB.`);
  const filesBody = limitBody(FILES_BODY.bytes, FILES_BODY.refusal);
  api.use((context, next) => (context.req.path === FILES_BODY.path ? filesBody : anyBody)(context, next));
  api.use(stateEmptyBody, traceRequest, identifyCaller);
  api.onError(problemResponse);
  api.notFound(({ req }) =>
    problemResponse(new Refusal("not_found", `There is no ${req.method} ${req.path}. See /docs.`)),
  );
  for (const addRoutes of ROUTES) addRoutes(api);
  return api;
}
