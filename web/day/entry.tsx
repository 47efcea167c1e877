import type { VNode } from "preact";
import type { Entry } from "../../shared/export/view/entries.ts";
import { dotted } from "../../shared/export/view/phrases.ts";
import type { PlanEvent } from "../../shared/trip/event.ts";
import type { Fact, OpenVenue } from "../../shared/trip/place.ts";
import { capitalised } from "../../shared/trip/wording.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { Action } from "../shell/action.tsx";
import { Note, Outside } from "../shell/parts.tsx";

const FACTS: Fact[] = ["location", "hours", "price"];
const PAUSES = {
  free_time: "cup",
  check_in: "bed",
  check_out: "bed",
  airport: "flight",
  commitment: "calendar",
  rest: "bed",
  station: "train",
  port: "ferry",
} as const;

function iconOf(event: PlanEvent): IconName {
  if (event.event_type === "travel") return event.transport_mode;
  return event.event_type === "pause" ? PAUSES[event.kind] : "meal";
}

/** A leg, a pause, or a meal with no restaurant. */
export function Passage({ entry: { event, start, title, facts, cost, directions } }: { entry: Entry }): VNode {
  return (
    <li class={`passage ${event.event_type}`}>
      <time dateTime={event.start_time}>{start}</time>
      <span class="mark">
        <Icon name={iconOf(event)} />
      </span>
      <p>
        <Outside url={directions}>{title}</Outside> <span class="figures">{dotted(...facts, cost)}</span>
      </p>
    </li>
  );
}

function sourceOf({ provenance, source, unconfirmed }: OpenVenue, fact: Fact): string {
  const origin = provenance?.[fact];
  const doubted = unconfirmed.includes(fact);
  return origin ? dotted(origin.source, origin.date, doubted && "unconfirmed") : doubted ? "unconfirmed" : source;
}

interface StopProps {
  id: string;
  entry: Entry;
  venue: OpenVenue;
  selected: boolean;
  kept: boolean;
  select: () => void;
  say: (message: string) => Promise<void>;
}

export function StopCard({ id, entry, venue, selected, kept, select, say }: StopProps): VNode {
  const { event, start, end, number, title, facts, cost, booking, doubt, directions, warnings } = entry;
  const { name, local_name, summary, website } = venue;
  const isVisit = event.event_type === "visit";
  return (
    <li
      id={id}
      class={`stop ${event.event_type}`}
      data-number={number}
      aria-current={selected}
      onPointerMove={select}
      onFocusIn={select}
    >
      <time dateTime={event.start_time}>
        {start} <small>{end}</small>
      </time>
      <button type="button" class="mark pin" aria-label={`Show stop ${number} on the map`} onClick={select}>
        {number}
      </button>
      <div class="card">
        <div class="item-head">
          <h3>{title}</h3>
          {cost && <span class="amount">{cost}</span>}
        </div>
        {summary && <p>{summary}</p>}
        <p class="soft">
          {booking && <span class="badge">{capitalised(booking)}</span>}
          {kept && <span class="badge kept">Must-see</span>}
          {dotted(...facts, local_name !== name && local_name)}
        </p>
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
          {isVisit && !kept && (
            <Action look="link" label={`Keep ${name}`} run={() => say(`keep "${name}"`)}>
              Keep
            </Action>
          )}
          <Action look="link" label={`Remove ${name}`} run={() => say(`remove "${name}"`)}>
            Remove
          </Action>
          <details>
            <summary>{doubt ? capitalised(doubt) : "Sources"}</summary>
            {FACTS.map((fact) => (
              <p key={fact}>
                {capitalised(fact)}: {sourceOf(venue, fact)}
              </p>
            ))}
          </details>
        </div>
      </div>
    </li>
  );
}
