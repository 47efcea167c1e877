import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { ulid } from "ulid";
import * as z from "zod";
import type { Key } from "../store/item.ts";
import type { Table } from "../store/table.ts";

export const ShareRole = z.enum(["view", "edit"]);
export type ShareRole = z.infer<typeof ShareRole>;

/** What a token lets its holder be: one traveler, or a companion on one trip, which is named by its first version. */
const Grant = z.union([
  z.object({ role: z.literal("traveler"), user_id: z.string() }),
  z.object({ role: ShareRole, trip: z.string() }),
]);
export type Grant = z.infer<typeof Grant>;
export type Holder = Grant & { token_id: string };

const Stored = z.object({ id: z.string(), grant: Grant, hash: z.string(), created_at: z.iso.datetime() });
export type IssuedToken = z.infer<typeof Stored>;

/** Whose tokens: a traveler's own, or those that share a trip. */
export type TokenScope = { user_id: string } | { trip: string };

/** How the authorizer tells the API that it has seen the stack's own token, which the API may not read. */
export const OPERATOR_PRINCIPAL = "operator";

const TOKEN = /^tp_[\w-]{43}$/;
/** Stands in a revoked token's place, so that restoring an older backup does not bring it back. */
const REVOKED = "revoked";

// A token is 256 random bits, so a plain hash is as hard to reverse as a salted, slow one.
const digest = (token: string): Buffer => createHash("sha256").update(token).digest();
const keyOf = (hash: string): Key => ({ pk: `token#${hash}`, sk: "grant" });
const listOf = (scope: TokenScope): string => ("trip" in scope ? `shares#${scope.trip}` : `invites#${scope.user_id}`);

export function bearerToken(authorization: string): string | undefined {
  return /^bearer +(\S+) *$/i.exec(authorization)?.[1];
}

export function sameToken(offered: string | undefined, token: string | undefined): boolean {
  return !!offered && !!token && timingSafeEqual(digest(offered), digest(token));
}

/** The token itself is given this once, and stored nowhere. */
export async function issueToken(table: Table, grant: Grant): Promise<IssuedToken & { token: string }> {
  const token = `tp_${randomBytes(32).toString("base64url")}`;
  const stored = { id: ulid(), grant, hash: digest(token).toString("hex"), created_at: new Date().toISOString() };
  // Listed before it works, so that no crash leaves a token which cannot be revoked.
  await table.put({ pk: listOf(grant), sk: stored.id }, stored.hash);
  await table.put(keyOf(stored.hash), stored);
  return { ...stored, token };
}

async function findToken(table: Table, hash: string): Promise<IssuedToken | undefined> {
  const stored = await table.get(keyOf(hash), Stored.or(z.literal(REVOKED)));
  return stored === REVOKED ? undefined : stored;
}

/** Undefined for a token that was never issued, or has been revoked. */
export async function holderOf(table: Table, token: string | undefined): Promise<Holder | undefined> {
  const stored = token && TOKEN.test(token) && (await findToken(table, digest(token).toString("hex")));
  return stored ? { ...stored.grant, token_id: stored.id } : undefined;
}

export async function listTokens(table: Table, scope: TokenScope): Promise<IssuedToken[]> {
  const listed = await table.query(listOf(scope), z.string());
  return (await Promise.all(listed.map(({ value }) => findToken(table, value)))).filter((token) => token !== undefined);
}

/** Revokes one token of the scope, or else all. Gives how many. */
export async function revokeTokens(table: Table, scope: TokenScope, only?: string): Promise<number> {
  const tokens = (await listTokens(table, scope)).filter(({ id }) => only === undefined || id === only);
  for (const { id, hash } of tokens) {
    await table.put(keyOf(hash), REVOKED);
    await table.delete({ pk: listOf(scope), sk: id });
  }
  return tokens.length;
}
