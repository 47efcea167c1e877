import type { VNode } from "preact";
import { needsOnline } from "../../shared/trip/online.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { deleteTrip } from "../api/trips.ts";
import { Composer } from "../home/composer.tsx";
import { OnlineOffer } from "../online/online-offer.tsx";
import { useTitle } from "../shell/parts.tsx";

export function Unavailable({ reason }: { reason: string }): VNode {
  useTitle(undefined);
  return (
    <section class="page unplanned">
      <h1>This trip cannot be opened</h1>
      <p class="lede" role="alert">
        {reason}
      </p>
    </section>
  );
}

/** A first request that gave no plan. Its words and files are there to mend, and the next try takes its place. */
export function Unplanned({ trip }: { trip: Trip }): VNode {
  const offline = needsOnline(trip);
  const heading = trip.status === "cancelled" ? "Planning was stopped" : "That trip could not be planned";
  useTitle(trip.title);
  return (
    <section class="page unplanned">
      <h1>{offline ? "That place has no guide here yet" : heading}</h1>
      {offline ? (
        <OnlineOffer trip={trip} />
      ) : (
        <p class="lede" role="alert">
          {trip.error?.message ?? "Nothing was planned. Send it again when you like."}
        </p>
      )}
      <Composer refused={trip} onSent={() => deleteTrip(trip)} />
    </section>
  );
}
