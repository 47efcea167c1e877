import { createHash } from "node:crypto";
import * as z from "zod";
import type { Key } from "../../../shared/store/item.ts";
import type { Table } from "../../../shared/store/table.ts";
import type { Backend } from "../backend.ts";
import { Refusal } from "../refusal.ts";
import type { Submission } from "./submission.ts";

const DAY_SECONDS = 86_400;
const Claim = z.object({ trip_id: z.string(), fingerprint: z.string() });

export interface Retryable {
  key: Key;
  fingerprint: string;
}

const digest = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("base64url");

/** An Idempotency-Key belongs to its user or share link, for a day. */
export function retryable(idempotencyKey: string, submission: Submission, shareId?: string): Retryable {
  const pk = `idempotency#${digest([shareId ? { shareId } : submission.user_id, idempotencyKey])}`;
  return { key: { pk, sk: "claim" }, fingerprint: digest(submission) };
}

/** The id of the trip that this key already stands for. */
export async function claimedTrip(table: Table, { key, fingerprint }: Retryable): Promise<string | undefined> {
  const claim = await table.get(key, Claim);
  if (!claim || claim.fingerprint === fingerprint) return claim?.trip_id;
  throw new Refusal("idempotency_key_reused", "This Idempotency-Key was used with another body. Use a new key.");
}

/** Gives the id that the key now stands for: the one offered, unless a concurrent call got in first. */
export async function claimTrip(table: Table, retry: Retryable, tripId: string): Promise<string> {
  const claim = { trip_id: tripId, fingerprint: retry.fingerprint };
  if (await table.create(retry.key, claim, { ttlSeconds: DAY_SECONDS })) return tripId;
  return (await claimedTrip(table, retry)) ?? claimTrip(table, retry, tripId);
}

/** Counts a plan against the day's cap (UTC), and gives the means to take it back. */
export async function countAgainstCap({ table, dailyCap }: Backend): Promise<() => Promise<unknown>> {
  if (dailyCap === undefined) return async () => undefined;
  const key = { pk: `daily-plans#${new Date().toISOString().slice(0, 10)}`, sk: "count" };
  const add = (plans: number): Promise<{ plans: number }> => table.add(key, { plans }, { ttlSeconds: 2 * DAY_SECONDS });
  if ((await add(1)).plans <= dailyCap) return () => add(-1);
  await add(-1);
  const untilMidnight = DAY_SECONDS - (Math.floor(Date.now() / 1000) % DAY_SECONDS);
  throw new Refusal(
    "daily_cap_reached",
    `The cap of ${dailyCap} plans a day is reached until midnight UTC.`,
    untilMidnight,
  );
}
