import type { Context, MiddlewareHandler } from "hono";
import { PUBLIC_PATHS } from "../../../shared/access/public-paths.ts";
import { bearerToken, type Holder, holderOf, OPERATOR_PRINCIPAL, sameToken } from "../../../shared/access/tokens.ts";
import { openTable } from "../../../shared/store/open-table.ts";
import { Refusal } from "../refusal.ts";

/** Who is asking. The operator runs the stack or sits at the laptop; anybody else holds a token that was issued. */
export type Caller = { role: "operator" } | Holder;
export type Companion = Extract<Caller, { trip: string }>;

export const OPERATOR: Caller = { role: "operator" };

export const isCompanion = (caller: Caller): caller is Companion => "trip" in caller;

/** All that a share link reaches. A route that is not named here is closed to it, whatever its handler checks. */
const COMPANION_ROUTES = [
  "GET /me",
  "GET /trips/{id}",
  "GET /trips/{id}/events",
  "GET /trips/{id}/versions",
  "GET /trips/{id}/current",
  "GET /trips/{id}/alternatives",
  "POST /trips",
  "POST /chat",
  "POST /files",
  "POST /trips/{id}/restore",
  "POST /trips/{id}/cancel",
];

function anyOf(routes: string[]): RegExp {
  return new RegExp(`^(${routes.map((route) => route.replaceAll(".", "\\.").replace(/{\w+}/g, "[^/]+")).join("|")})$`);
}

const PUBLIC = anyOf(PUBLIC_PATHS.map((path) => `GET ${path}`));
const FOR_COMPANIONS = anyOf(COMPANION_ROUTES);

function isOperator({ env, req }: Context): boolean {
  if (env?.event) return env.event.requestContext.authorizer?.principalId === OPERATOR_PRINCIPAL;
  const header = req.header("authorization");
  return header === undefined || sameToken(bearerToken(header), process.env.TRIP_API_TOKEN?.trim());
}

async function callerOf(context: Context): Promise<Caller> {
  if (isOperator(context)) return OPERATOR;
  const holder = await holderOf(openTable(), bearerToken(context.req.header("authorization") ?? ""));
  if (!holder) throw new Refusal("unauthorized", "This token is not known, or has been revoked. Ask for a new link.");
  return holder;
}

/** The one place that decides who is asking, for every route and protocol. It sets the variable `caller`. */
export const identifyCaller: MiddlewareHandler = async (context, next) => {
  const { method, path } = context.req;
  const route = `${method === "HEAD" ? "GET" : method} ${path}`;
  if (PUBLIC.test(route)) return next();
  const caller = await callerOf(context);
  if (isCompanion(caller) && !FOR_COMPANIONS.test(route)) {
    throw new Refusal("not_found", "A share link opens its one trip, and nothing else.");
  }
  context.set("caller", caller);
  return next();
};
