import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Trip } from "../../shared/trip/trip.ts";
import { useProgress } from "../api/follow.ts";
import { useLiveTrip } from "../api/live-trip.ts";
import type { Progress } from "../api/progress.ts";
import type { Pass } from "../api/shares.ts";
import { addressOf, cancelTrip, isOpen } from "../api/trips.ts";
import { EditorContext, editorOf } from "../change/editor.ts";
import { Action } from "../shell/action.tsx";
import { Note, useTitle } from "../shell/parts.tsx";
import { replaceAddress } from "../shell/route.ts";
import { Crew } from "./crew.tsx";
import { PlanView } from "./plan-view.tsx";
import { Understood } from "./understood.tsx";
import { Unavailable, Unplanned } from "./unplanned.tsx";

function Planning({ trip, progress: { request, activities } }: { trip: Trip; progress: Progress }): VNode {
  useTitle(trip.title);
  return (
    <div class="page planning">
      <p class="eyebrow" role="status">
        Planning your trip
      </p>
      <h1>{trip.message ? `“${trip.message}”` : "One moment"}</h1>
      {request && <Understood request={request} />}
      <Crew activities={activities} live />
      <Action run={() => cancelTrip(trip.id)}>Stop planning</Action>
    </div>
  );
}

/** Shows the current version of the trip that `id` is a version of. */
export function TripScreen({ id, pass }: { id: string; pass?: Pass }): VNode {
  const [live, { refresh, during }] = useLiveTrip(id, pass?.address);
  const { trip, refusal, disconnected } = live;
  const progress = useProgress(pass ? undefined : trip?.id, refresh);
  useEffect(() => {
    if (trip && location.hash.startsWith(addressOf(""))) replaceAddress(addressOf(trip.id));
  }, [trip?.id]);
  if (refusal) return <Unavailable reason={refusal} />;
  if (trip?.plan) {
    return (
      <EditorContext.Provider value={pass?.role === "view" ? undefined : editorOf(trip, during)}>
        <PlanView live={live} trip={trip} plan={trip.plan} progress={progress} role={pass?.role} />
      </EditorContext.Provider>
    );
  }
  return (
    <>
      <div class="page" role="status">
        {disconnected && (
          <Note>
            {trip
              ? "The connection was lost. Planning goes on"
              : "The planner cannot be reached, and this browser has no copy of the trip"}
            ; this page keeps trying.
          </Note>
        )}
      </div>
      {trip && (isOpen(trip) ? <Planning trip={trip} progress={progress} /> : <Unplanned trip={trip} />)}
    </>
  );
}
