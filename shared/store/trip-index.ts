import { ulid } from "ulid";
import * as z from "zod";
import type { Key } from "./item.ts";
import type { Table } from "./table.ts";

/** Which trips: one trip's revisions, a session's, a user's or else everybody's. A session belongs to its user. */
export interface TripScope {
  user_id?: string;
  session_id?: string;
  revises?: string;
}

// Items of their own and not a GSI, which could not be read consistently. Trip ids sort by time.
function partitionOf({ user_id, session_id, revises }: TripScope): string {
  if (revises) return `revisions#${revises}`;
  if (session_id) return `session-trips#${JSON.stringify([user_id ?? null, session_id])}`;
  return user_id ? `user-trips#${user_id}` : "trips";
}

export function indexKeys(tripId: string, { user_id, session_id, revises }: TripScope): Key[] {
  const partitions = new Set([{}, { user_id }, { user_id, session_id }, { revises }].map(partitionOf));
  return [...partitions].map((pk) => ({ pk, sk: tripId }));
}

export const revisionKey = (revises: string, tripId: string): Key => ({ pk: partitionOf({ revises }), sk: tripId });

export function restoredKey(tripId: string, { user_id, session_id }: TripScope): Key {
  return { pk: `restored-${partitionOf({ user_id, session_id })}`, sk: tripId };
}

/** A session may hold several trips, and follows the one that was last changed or restored. */
export async function noteRestored(table: Table, tripId: string, scope: TripScope): Promise<void> {
  if (scope.session_id) await table.put(restoredKey(tripId, scope), ulid());
}

/** `at` is a ULID, to compare with the ids of the session's trips. */
export async function lastRestored(table: Table, scope: TripScope): Promise<{ id: string; at: string } | undefined> {
  const rows = await table.query(restoredKey("", scope).pk, z.string());
  return rows.map(({ sk, value }) => ({ id: sk, at: value })).sort((a, b) => b.at.localeCompare(a.at))[0];
}

/** Newest first. An id may be of a trip that a crash left unstored. */
export async function tripIds(
  table: Table,
  scope: TripScope,
  page: { after?: string; limit?: number } = {},
): Promise<string[]> {
  const rows = await table.query(partitionOf(scope), z.string(), { ...page, descending: true });
  return rows.map((row) => row.value);
}
