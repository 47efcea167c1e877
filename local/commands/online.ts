import { OnlineWish } from "../../functions/api/online-switch.ts";
import { parseInput } from "../../shared/agent/invalid-input.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { describeServices } from "../terminal/ask-online.ts";

export function online(choice: "on" | "off" | undefined, { contact }: { contact?: string }): Promise<void> {
  if (contact && choice !== "on") throw new TripError("invalid_request", "--contact goes with: trip-planner online on");
  const wish = choice && parseInput(OnlineWish, { online: choice === "on", remember: true, contact });
  return withLaptop({}, async ({ online }) => {
    if (wish) online.set(wish);
    console.log(
      online.isRemembered() ? "Online, until: trip-planner online off" : "Offline, unless you agree or add --online.",
    );
    if (online.isGiven) console.error("TRIP_ONLINE is set, and overrides this.");
    if (choice !== "off") console.log(await describeServices(online));
    if (choice === "on" && !process.env.TRIP_CONTACT) {
      console.error("They answer faster when sent a contact: add --contact with your e-mail or web address.");
    }
  });
}
