import { erase, get, isGuest, query, TOKEN } from "./client.ts";
import { forgetOwnTrips } from "./saved.ts";

export interface Memory {
  id: string;
  text: string;
}

export type Me =
  { role: "operator" } | { role: "traveler"; user_id: string } | { role: "view" | "edit"; trip_id: string };

const TRAVELER = "trip-planner.traveler";

/** Under the operator's token, a browser plans under a name made up for it, until the traveler gives one. */
export function chosenName(): string {
  const name = localStorage.getItem(TRAVELER) ?? `guest-${crypto.randomUUID().slice(0, 8)}`;
  chooseName(name);
  return name;
}

export function chooseName(name: string): void {
  localStorage.setItem(TRAVELER, name);
}

/** With null, signs out. The trips kept for offline use belong to whoever was signed in before. */
export async function signIn(token: string | null): Promise<void> {
  if (token === localStorage.getItem(TOKEN)) return;
  if (token === null) localStorage.removeItem(TOKEN);
  else localStorage.setItem(TOKEN, token);
  await forgetOwnTrips();
}

export const whoAmI = (signal?: AbortSignal): Promise<Me> => get("me", signal);

/** The `user_id` of whoever is typing. A guest has none. */
export async function ownId(): Promise<string | undefined> {
  if (isGuest()) return undefined;
  const me = await whoAmI();
  return me.role === "traveler" ? me.user_id : chosenName();
}

export async function listMemories(user_id: string, signal: AbortSignal): Promise<Memory[]> {
  return (await get<{ memories: Memory[] }>(`memories?${query({ user_id })}`, signal)).memories;
}

export const forget = (id: string): Promise<void> => erase(`memories/${encodeURIComponent(id)}`);
