import type { Trip } from "./trip.ts";

/** The code of the warning on a plan that lacks a town because the planner is offline. */
export const NEEDS_ONLINE = "needs_online";

/** Whether this trip would gain a town by going online. A refusal says so by naming the flag. */
export function needsOnline({ error, plan }: Pick<Trip, "error" | "plan">): boolean {
  if (error) return error.code === "unknown_destination" && error.message.includes("--online");
  return plan?.warnings.some(({ code }) => code === NEEDS_ONLINE) ?? false;
}
