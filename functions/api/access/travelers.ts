import { issueToken, revokeTokens } from "../../../shared/access/tokens.ts";
import { parseInput } from "../../../shared/agent/invalid-input.ts";
import { eraseMemories } from "../../../shared/memory/memories.ts";
import { eraseNotes } from "../../../shared/store/notes.ts";
import { tripIds } from "../../../shared/store/trip-index.ts";
import { findRecord } from "../../../shared/store/trip-records.ts";
import type { Invitation } from "../../../shared/trip/trip.ts";
import type { Backend } from "../backend.ts";
import { eraseAllVersions } from "../trips/stop-trip.ts";
import { CallerId } from "../trips/submission.ts";
import { requireOperator } from "./gate.ts";

/** The token is in the link's fragment, which a browser sends to no server. Earlier tokens stay valid. */
export async function inviteTraveler({ table, caller }: Backend, name: string, baseUrl: string): Promise<Invitation> {
  requireOperator(caller);
  const user_id = parseInput(CallerId, name);
  const { token } = await issueToken(table, { role: "traveler", user_id });
  return { user_id, token, url: `${baseUrl.replace(/\/$/, "")}/#/signin/${token}` };
}

export async function signOutTraveler({ table, caller }: Backend, user_id: string): Promise<void> {
  requireOperator(caller);
  await revokeTokens(table, { user_id });
}

/** The tokens go first, so that nothing is added meanwhile. A call that was cut short is completed by the next. */
export async function eraseTraveler(backend: Backend, user_id: string): Promise<void> {
  const { table } = backend;
  await signOutTraveler(backend, user_id);
  for (const id of await tripIds(table, { user_id })) {
    const record = await findRecord(table, id);
    if (record) await eraseAllVersions(backend, record);
  }
  await Promise.all([eraseMemories(table, user_id), eraseNotes(table, { user_id })]);
}
