import type { OpenAPIHono } from "@hono/zod-openapi";
import type { APIGatewayProxyEvent } from "aws-lambda";
import type { Context } from "hono";
import type * as z from "zod";
import type { Caller } from "./access/caller.ts";

/** `event` is there behind API Gateway, and `caller` on all but the public routes. */
export type ApiEnv = { Bindings: { event?: APIGatewayProxyEvent }; Variables: { caller: Caller } };
export type Api = OpenAPIHono<ApiEnv>;

/** The address at which the caller reaches `path`: behind API Gateway it lies under a stage or a base path. */
export function publicUrl(context: Context<ApiEnv>, path = ""): string {
  const { origin } = new URL(context.req.url);
  const event = context.env?.event;
  if (!event) return origin + path;
  const full = event.requestContext.path.replace(/\/$/, "");
  const own = event.path.replace(/\/$/, "");
  return (
    origin + (full.endsWith(own) ? full.slice(0, full.length - own.length) : `/${event.requestContext.stage}`) + path
  );
}

/** A JSON body, for a route's request or one of its responses. */
export function json<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): { description: string; content: { "application/json": { schema: Schema } } } {
  return { description, content: { "application/json": { schema } } };
}
