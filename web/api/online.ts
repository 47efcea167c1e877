import { get, send } from "./client.ts";

export interface OnlineState {
  online: boolean;
  can_change: boolean;
  has_contact: boolean;
  services: { name: string; host: string }[];
  cities: string[];
}

export const readOnline = (signal: AbortSignal): Promise<OnlineState> => get("online", signal);

/** The page must then be loaded again, since its policy and the address of the street map come with it. */
export function setOnline(choice: { online: boolean; remember?: boolean; contact?: string }): Promise<OnlineState> {
  return send("online", choice, "PUT");
}
