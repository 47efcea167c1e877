import * as z from "zod";
import { issueToken, listTokens, revokeTokens, ShareRole } from "../../../shared/access/tokens.ts";
import { findHistory, historyOf } from "../../../shared/store/trip-versions.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import type { Backend } from "../backend.ts";
import { Refusal } from "../refusal.ts";
import { readRecord, recordsOf } from "../trips/read-trip.ts";
import { standingOf } from "../trips/versions.ts";
import type { Companion } from "./caller.ts";

const MOST_SHARES = 50;

export const Share = z.object({ id: z.string(), role: ShareRole, created_at: z.iso.datetime() });
export type Share = z.infer<typeof Share>;

export const NewShare = Share.extend({ token: z.string(), url: z.string().describe("Opens the trip in a browser") });
export type NewShare = z.infer<typeof NewShare>;

/** A link is to the trip in all its versions, whichever of them was named. */
async function scopeOf(backend: Backend, id: string): Promise<{ trip: string }> {
  return { trip: (await historyOf(backend.table, await readRecord(backend, id, "own"))).id };
}

export async function shareTrip(backend: Backend, tripId: string, role: ShareRole, baseUrl: string): Promise<NewShare> {
  const scope = await scopeOf(backend, tripId);
  if ((await listTokens(backend.table, scope)).length >= MOST_SHARES) {
    throw new TripError("limit_exceeded", `A trip may have at most ${MOST_SHARES} links. Revoke some.`);
  }
  const { id, created_at, token } = await issueToken(backend.table, { role, ...scope });
  return { id, role, created_at, token, url: `${baseUrl}/#/shared/${token}` };
}

export async function listShares(backend: Backend, tripId: string): Promise<Share[]> {
  const tokens = await listTokens(backend.table, await scopeOf(backend, tripId));
  return tokens.map(({ id, grant, created_at }) => Share.parse({ id, role: grant.role, created_at }));
}

export async function revokeShare(backend: Backend, tripId: string, shareId: string): Promise<void> {
  const revoked = await revokeTokens(backend.table, await scopeOf(backend, tripId), shareId);
  if (revoked === 0) throw new Refusal("not_found", `Trip ${tripId} has no link ${shareId}.`);
}

/** The id of the version that a link opens on. */
export async function sharedVersion(backend: Backend, { trip }: Companion): Promise<string> {
  const history = await findHistory(backend.table, trip);
  const [known] = await recordsOf(backend, history?.versions.slice(0, 1).map(({ id }) => id) ?? []);
  return history && known ? (await standingOf(backend, history, known)).current.id : trip;
}
