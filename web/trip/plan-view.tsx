import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { daysOf } from "../../shared/export/view/days.ts";
import { type ItineraryView, itineraryOf } from "../../shared/export/view/itinerary.ts";
import { shortDate } from "../../shared/export/view/phrases.ts";
import { needsOnline } from "../../shared/trip/online.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { capitalised } from "../../shared/trip/wording.ts";
import type { LiveTrip } from "../api/live-trip.ts";
import type { Activity, Progress } from "../api/progress.ts";
import type { Role } from "../api/shares.ts";
import { Dock } from "../change/dock.tsx";
import { DragContext, DragStatus, useDrag } from "../change/drag.tsx";
import { useEditor } from "../change/editor.ts";
import { marksOf } from "../change/moves.ts";
import { VersionList } from "../change/versions.tsx";
import { Day } from "../day/day.tsx";
import { AddFiles } from "../files/add-files.tsx";
import { OnlineOffer } from "../online/online-offer.tsx";
import { todayIn } from "../road/moment.ts";
import { useNow } from "../road/today.tsx";
import { Outside, useTitle } from "../shell/parts.tsx";
import { chaptersOf } from "./chapters.tsx";
import { Contents } from "./contents.tsx";
import { Cover } from "./cover.tsx";
import { Crew } from "./crew.tsx";
import { Overview } from "./overview.tsx";
import { usePlaceKeeping } from "./place-keeping.ts";
import { Sharing } from "./sharing.tsx";

interface Props {
  live: LiveTrip;
  trip: Trip;
  plan: Plan;
  progress: Progress;
  /** Absent for the owner. */
  role?: Role;
}

/** The version that was on the screen before this one. */
function useEarlier(trip: Trip): Trip | undefined {
  const shown = useRef<{ now: Trip; earlier?: Trip }>({ now: trip });
  const { now, earlier } = shown.current;
  shown.current = { now: trip, earlier: now.id === trip.id ? earlier : now };
  return shown.current.earlier;
}

function Colophon({
  itinerary: { legend, plan },
  activities,
}: {
  itinerary: ItineraryView;
  activities: Activity[];
}): VNode {
  return (
    <footer class="chapter colophon">
      {activities.length > 0 && (
        <details>
          <summary>How this plan was made</summary>
          <Crew activities={activities} />
        </details>
      )}
      <p>{legend}</p>
      {plan.sources.map(({ name, attribution, url }) => (
        <p key={name + attribution}>
          <Outside url={url}>{capitalised(name)}</Outside>: {attribution}
        </p>
      ))}
    </footer>
  );
}

export function PlanView({ live, trip, plan, progress, role }: Props): VNode {
  const itinerary = useMemo(() => itineraryOf(plan), [plan]);
  const { days } = itinerary;
  const [editor, earlier, now] = [useEditor(), useEarlier(trip), useNow()];
  const marks = useMemo(() => marksOf(earlier?.plan ? daysOf(earlier.plan) : days, days), [days]);
  const wished = new Set(
    plan.wishes.filter(({ kind, replaced_by }) => kind !== "skip" && !replaced_by).map(({ place_id }) => place_id),
  );
  const dragging = useDrag(days, wished, editor);
  const today = days[plan.days.indexOf(todayIn(plan.days, now) as Plan["days"][number])];
  const chapters = chaptersOf(trip, itinerary, editor);
  const tabs = days.map((view) => ({
    id: `day-${view.number}`,
    name: `${view.number} · ${view.day.city}`,
    day: { number: view.number, date: view === today ? "Today" : shortDate(view.day.date) },
  }));
  useTitle(itinerary.title);
  usePlaceKeeping(trip.first_version ?? trip.id, trip, today && `day-${today.number}`);
  return (
    <DragContext.Provider value={dragging}>
      <div id="plan" class="page plan">
        <Cover trip={trip} itinerary={itinerary}>
          {!role && <Sharing tripId={trip.id} />}
          {editor && days.length > 0 && <AddFiles editor={editor} />}
          {editor && live.versions && <VersionList versions={live.versions} editor={editor} />}
          {role && <p class="chip">Shared with you{role === "view" && ", to view"}</p>}
        </Cover>
        {!role && needsOnline(trip) && <OnlineOffer trip={trip} />}
        <Overview trip={trip} itinerary={itinerary} prose={progress.prose} />
        <Dock live={live} trip={trip} earlier={earlier} editor={editor}>
          {dragging && <DragStatus dragging={dragging} />}
        </Dock>
        {days.length > 0 && <Contents chapters={[...tabs, ...chapters]} />}
        {days.map((view) => (
          <Day key={view.number} view={view} wished={wished} marks={marks} now={view === today ? now : undefined} />
        ))}
        {chapters.map(({ id, name, body }) => (
          <section key={id} id={id} class="chapter" tabIndex={-1}>
            <h2>{name}</h2>
            {body}
          </section>
        ))}
        <Colophon itinerary={itinerary} activities={progress.activities} />
      </div>
    </DragContext.Provider>
  );
}
