import type { VNode } from "preact";
import type { DayView, NumberedEntry } from "../../shared/export/view/days.ts";
import type { Entry } from "../../shared/export/view/entries.ts";
import { dotted } from "../../shared/export/view/phrases.ts";
import type { PauseEvent, PlanEvent } from "../../shared/trip/event.ts";
import type { Fact, OpenVenue } from "../../shared/trip/place.ts";
import { capitalised } from "../../shared/trip/wording.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { Grip, useDragging } from "../change/drag.tsx";
import { useEditor } from "../change/editor.ts";
import { isSight } from "../change/moves.ts";
import { MealControls, SightControls } from "../change/stop-controls.tsx";
import { Action, Failure } from "../shell/action.tsx";
import { Note, Outside } from "../shell/parts.tsx";

const FACTS: Fact[] = ["location", "hours", "price"];
const PAUSES: Record<PauseEvent["kind"], IconName> = {
  free_time: "cup",
  check_in: "bed",
  check_out: "bed",
  airport: "flight",
  station: "train",
  port: "ferry",
  commitment: "calendar",
  rest: "bed",
};
/** These have an hour to keep, so they stand out as stops do. */
const FIXED: PauseEvent["kind"][] = ["commitment", "rest", "airport", "station", "port"];

function iconOf(event: PlanEvent): IconName {
  if (event.event_type === "travel") return event.transport_mode;
  return event.event_type === "pause" ? PAUSES[event.kind] : "meal";
}

/** A leg, a pause, or a meal with no restaurant. */
export function Passage({ entry, view }: { entry: Entry; view: DayView }): VNode {
  const { event, start, end, title, facts, cost, directions } = entry;
  const editor = useEditor();
  const pause = event.event_type === "pause" ? event : undefined;
  const fixed = pause && FIXED.includes(pause.kind);
  const where = fixed && pause.place_name && !dotted(title, ...facts).includes(pause.place_name) && pause.place_name;
  const wishId = (pause?.kind === "commitment" || pause?.kind === "rest") && pause.wish_id;
  const holdsIt = ({ day }: DayView): boolean =>
    day.events.some((other) => "wish_id" in other && other.wish_id === wishId);
  const days = useDragging()?.days.filter(holdsIt).length ?? 1;
  const removal = days > 1 ? `Remove from all ${days} days` : "Remove";
  return (
    <li class={`passage ${event.event_type}${fixed ? " fixed" : ""}`}>
      <time dateTime={event.start_time}>
        {start} {fixed && <small>{end}</small>}
      </time>
      <span class="mark">
        <Icon name={iconOf(event)} />
      </span>
      <div>
        <p>
          <Outside url={directions}>{title}</Outside> <span class="figures">{dotted(...facts, cost, where)}</span>
        </p>
        {editor && wishId && (
          <div class="tools">
            <Action look="link" label={`${removal}: ${title}`} run={() => editor.change({ drop_wishes: [wishId] })}>
              {removal}
            </Action>
          </div>
        )}
        {editor && event.event_type === "meal" && (
          <div class="tools">
            <MealControls entry={entry} event={event} view={view} editor={editor} />
          </div>
        )}
      </div>
    </li>
  );
}

function sourceOf({ provenance, source, unconfirmed }: OpenVenue, fact: Fact): string {
  const origin = provenance?.[fact];
  const doubted = unconfirmed.includes(fact);
  return origin ? dotted(origin.source, origin.date, doubted && "unconfirmed") : doubted ? "unconfirmed" : source;
}

interface StopProps {
  stop: NumberedEntry;
  view: DayView;
  selected: boolean;
  /** The traveler asked for it. */
  wished: boolean;
  /** What the last change did to it. */
  mark: string | undefined;
  select: () => void;
}

export function StopCard({ stop, view, selected, wished, mark, select }: StopProps): VNode {
  const { event, start, end, number, title, facts, cost, booking, doubt, directions, warnings, venue } = stop;
  const { name, summary, website } = venue;
  const [editor, dragging] = [useEditor(), useDragging()];
  const { slot, stop: moving, stage, reason } = dragging?.move ?? {};
  const isMoving = moving?.venue.id === venue.id;
  const looks = [
    `stop ${event.event_type}`,
    mark && "moved",
    isMoving && stage !== "refused" && "lifted",
    slot?.day === view.number && slot.index === number - 1 && "drop-before",
  ];
  // On a touch screen the map follows the scrolling, and a finger is not pointing at what it drags.
  const point = ({ pointerType }: PointerEvent): void => void (pointerType === "mouse" && select());
  return (
    <li
      class={looks.filter(Boolean).join(" ")}
      data-number={number}
      aria-current={selected}
      onPointerMove={point}
      onFocusIn={select}
    >
      <time dateTime={event.start_time}>
        {start} <small>{end}</small>
      </time>
      <div class="handles">
        <button type="button" class="mark pin" aria-label={`Show stop ${number} on the map`} onClick={select}>
          {number}
        </button>
        {dragging && isSight(stop) && <Grip stop={stop} day={view.number} dragging={dragging} />}
      </div>
      <div class="card">
        <div class="item-head">
          <h3>{title}</h3>
          {cost && <span class="amount">{cost}</span>}
        </div>
        {summary && <p>{summary}</p>}
        <p class="soft">
          {mark && <span class="badge change">{mark}</span>}
          {booking && <span class="badge">{capitalised(booking)}</span>}
          {wished && <span class="badge kept">Your wish</span>}
          {dotted(...facts)}
        </p>
        {stop.place?.local_name && <p class="soft">{stop.place.local_name}</p>}
        <p class="on-paper soft">{dotted(stop.place?.address, stop.place?.position, doubt)}</p>
        {warnings.map((warning) => (
          <Note key={warning}>{warning}</Note>
        ))}
        <div class="tools">
          <Outside url={directions} label={`Directions to ${name}`}>
            Directions
          </Outside>
          {website && (
            <Outside url={website} label={`Website of ${name}`}>
              Website
            </Outside>
          )}
          {editor && dragging && isSight(stop) && (
            <SightControls stop={stop} view={view} days={dragging.days} editor={editor} />
          )}
          {editor && event.event_type === "meal" && (
            <MealControls entry={stop} event={event} view={view} editor={editor} />
          )}
          <details>
            <summary>{doubt ? capitalised(doubt) : "Sources"}</summary>
            {FACTS.map((fact) => (
              <p key={fact}>
                {capitalised(fact)}: {sourceOf(venue, fact)}
              </p>
            ))}
          </details>
          <Failure text={isMoving ? reason : undefined} />
        </div>
      </div>
    </li>
  );
}
