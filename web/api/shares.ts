import { callAsGuest, erase, get, send } from "./client.ts";
import { whoAmI } from "./traveler.ts";
import { pathOf } from "./trips.ts";

export type Role = "view" | "edit";

export interface Share {
  id: string;
  role: Role;
  created_at: string;
  /** Known only when the link is made. */
  url?: string;
}

/** What this browser keeps of a link that it was sent. */
export interface Pass {
  token: string;
  role: Role;
  tripId: string;
  /** Stands for the link without its token. */
  address: string;
}

const PASSES = "trip-planner.passes";

const passes = (): Pass[] => JSON.parse(localStorage.getItem(PASSES) ?? "[]");

export const passAt = (address: string): Pass | undefined => passes().find((pass) => pass.address === address);

/** A link opened before needs no network. */
export async function acceptLink(token: string): Promise<Pass> {
  const known = passes().find((pass) => pass.token === token);
  if (known) return known;
  callAsGuest(token);
  const { role, trip_id } = (await whoAmI()) as { role: Role; trip_id: string };
  const pass = { token, role, tripId: trip_id, address: `#/guest/${crypto.randomUUID().slice(0, 8)}` };
  localStorage.setItem(PASSES, JSON.stringify([...passes(), pass]));
  return pass;
}

export async function listShares(tripId: string, signal: AbortSignal): Promise<Share[]> {
  return (await get<{ shares: Share[] }>(`${pathOf(tripId)}/shares`, signal)).shares;
}

export const makeShare = (tripId: string, role: Role): Promise<Share> => send(`${pathOf(tripId)}/shares`, { role });
export const revokeShare = (tripId: string, id: string): Promise<void> => erase(`${pathOf(tripId)}/shares/${id}`);
