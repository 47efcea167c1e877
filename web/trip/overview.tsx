import type { VNode } from "preact";
import type { ItineraryView } from "../../shared/export/view/itinerary.ts";
import type { Trip } from "../../shared/trip/trip.ts";
import { isGuest } from "../api/client.ts";
import { MemoryChip, useMemories } from "../home/memories.tsx";
import { Note, Sentences } from "../shell/parts.tsx";
import { Receipt } from "./receipt.tsx";
import { Understood } from "./understood.tsx";

interface Props {
  trip: Trip;
  itinerary: ItineraryView;
  /** The narrative, while it is being written. */
  prose: string;
}

function Remembered({ trip, itinerary: { plan } }: Pick<Props, "trip" | "itinerary">): VNode {
  const [memories, erase] = useMemories(trip.user_id);
  const kept = (id: string): boolean => memories?.some((memory) => memory.id === id) ?? true;
  return (
    <>
      <h2 class="eyebrow">Remembered about you</h2>
      <ul class="chips">
        {plan.remembered.map((memory) => (
          <MemoryChip key={memory.id} memory={memory} erase={kept(memory.id) ? erase : undefined} />
        ))}
      </ul>
    </>
  );
}

export function Overview({ trip, itinerary, prose }: Props): VNode {
  const { plan, sections, days, receipt, answer } = itinerary;
  const beingWritten = plan.narrative === null && days.length > 0 && !isGuest();
  const paragraphs = beingWritten ? prose.split(/\n+/).filter(Boolean) : itinerary.paragraphs;
  return (
    <section class="overview">
      <div class="story">
        {answer.length > 0 && (
          <Note icon="question">
            {trip.message && <b>{trip.message}</b>}
            {answer.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </Note>
        )}
        <Receipt receipt={receipt} />
        {plan.changes.length > 0 && (
          <Note icon="pen">
            <b>{sections.changes.title}</b>
            <Sentences texts={plan.changes} />
          </Note>
        )}
        {plan.partial && (
          <Note>
            <b>{sections.errors.title}</b>
            <Sentences texts={sections.errors.items.map(({ name, text }) => `${name}: ${text}`)} />
          </Note>
        )}
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <div class="terms">
        <h2 class="eyebrow">The trip</h2>
        <Understood request={plan.request} assumed={plan.assumed} />
        {plan.remembered.length > 0 && <Remembered trip={trip} itinerary={itinerary} />}
        {plan.assumptions.length > 0 && (
          <details>
            <summary>What was assumed ({plan.assumptions.length})</summary>
            <Sentences texts={plan.assumptions} />
          </details>
        )}
        {sections.warnings.items.map(({ text }) => (
          <Note key={text}>{text}</Note>
        ))}
      </div>
    </section>
  );
}
