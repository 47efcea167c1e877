import type { VNode } from "preact";
import type { Trip } from "../../shared/trip/trip.ts";
import { readOnline } from "../api/online.ts";
import { addressOf, deleteTrip, submissionOf, submit } from "../api/trips.ts";
import { Action, Failure } from "../shell/action.tsx";
import { useLoaded } from "../shell/loading.ts";
import { replaceAddress } from "../shell/route.ts";
import { Consent } from "./consent.tsx";
import { OfflineCities } from "./coverage.tsx";

/** A trip with a plan is made again from its own wishes. A refused request is sent again, and takes its own place. */
async function planAgain(trip: Trip): Promise<void> {
  const again = trip.plan
    ? { revises: trip.id, on_current: true, wishes: [{ kind: "trip" as const }] }
    : submissionOf(trip);
  const { id } = await submit(again, trip.user_id);
  if (!trip.plan) await deleteTrip(trip);
  replaceAddress(addressOf(id));
}

/** For a trip that lacks a town because the planner is offline. */
export function OnlineOffer({ trip }: { trip: Trip }): VNode {
  const { value: state, failure } = useLoaded(readOnline, []);
  if (!state) return <Failure text={failure} />;
  return (
    <section class="card offer" aria-label="Going online">
      <p class="lede">
        {trip.plan ? "Part of this trip has no guide on this planner." : "This planner has no guide to it."}{" "}
        {state.online
          ? "It is online now."
          : state.can_change
            ? "It can fetch one, and keep it."
            : "Whoever runs it can let it fetch one."}
      </p>
      {state.online && (
        <Action look="button primary" run={() => planAgain(trip).then(() => location.reload())}>
          Plan it again
        </Action>
      )}
      {!state.online && state.can_change && (
        <Consent state={state} submit="Go online and plan it" next={() => planAgain(trip)} />
      )}
      {!state.online && !trip.plan && (
        <details>
          <summary>What works offline</summary>
          <OfflineCities cities={state.cities} />
        </details>
      )}
    </section>
  );
}
