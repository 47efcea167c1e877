import { callAsGuest, explain } from "../api/client.ts";
import { savedTrips } from "../api/saved.ts";
import { acceptLink, type Pass, passAt } from "../api/shares.ts";
import { signIn } from "../api/traveler.ts";
import { addressOf } from "../api/trips.ts";
import { todayIn } from "../road/moment.ts";

export type Route =
  { screen: "home" } | { screen: "trip"; id: string; pass?: Pass } | { screen: "refusal"; reason: string };

/** Changes the address without a step in the history, which must not keep a token. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", location.pathname + address);
}

function redirect(address: string): Promise<Route> {
  replaceAddress(address);
  return routeOf(address);
}

async function addressOfToday(): Promise<string> {
  const saved = (await savedTrips()).find(({ trip }) => trip.plan && todayIn(trip.plan.days, Date.now()));
  return saved ? (saved.guestAddress ?? addressOf(saved.trip.id)) : "#/";
}

export async function routeOf(address: string): Promise<Route> {
  const [, kind, value = ""] = /^#\/(\w+)\/?([\w.~-]*)/.exec(address) ?? [];
  const pass = passAt(address);
  callAsGuest(pass?.token);
  if (pass) return { screen: "trip", id: pass.tripId, pass };
  if (kind === "guest")
    return {
      screen: "refusal",
      reason: "Open the link that you were sent: this address works only in the browser that made it.",
    };
  if (kind === "today") return redirect(await addressOfToday());
  if (!value) return { screen: "home" };
  if (kind === "signin") return signIn(value).then(() => redirect("#/"));
  if (kind !== "shared") return { screen: "trip", id: value };
  return acceptLink(value).then(
    (accepted) => redirect(accepted.address),
    (error) => ({ screen: "refusal", reason: explain(error) }),
  );
}
