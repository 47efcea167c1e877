import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DayView } from "../../shared/export/view/days.ts";
import type { Itinerary } from "../../shared/export/view/itinerary.ts";
import type { DayWeather } from "../../shared/trip/findings.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { DayMap } from "../map/day-map.tsx";
import { useAction } from "../shell/action.tsx";
import { Note, submitting } from "../shell/parts.tsx";
import { isMustSee } from "../trip/understood.tsx";
import { Passage, StopCard } from "./entry.tsx";
import { useStopBeingRead } from "./reading.ts";

interface Props {
  view: DayView;
  itinerary: Itinerary;
  say: (message: string) => Promise<void>;
}

function sky({ rain_chance }: DayWeather): IconName {
  return rain_chance >= 0.5 ? "rain" : rain_chance >= 0.25 ? "cloud" : "sun";
}

export function Day({ view, itinerary, say }: Props): VNode {
  const { day, number, date, weather, totals, notes, entries } = view;
  const section = useRef<HTMLElement>(null);
  const [selected, select] = useState<number>();
  const [busy, run] = useAction();
  const stopId = (stop: number | undefined): string => `stop-${number}-${stop}`;
  useStopBeingRead(section, select);
  const reveal = (stop: number): void => {
    select(stop);
    document.getElementById(stopId(stop))?.scrollIntoView({ block: "nearest" });
  };

  return (
    <section ref={section} id={`day-${number}`} class="chapter day" tabIndex={-1}>
      <header>
        <div>
          <p class="eyebrow">
            Day {number} · {day.city}
          </p>
          <h2>{date}</h2>
        </div>
        <div class="soft">
          {day.weather && (
            <p>
              <Icon name={sky(day.weather)} /> {weather}
            </p>
          )}
          <p>{totals}</p>
        </div>
      </header>
      <DayMap view={view} selected={selected} onSelect={reveal} />
      <div class="schedule">
        {notes.map((note) => (
          <Note key={note}>{note}</Note>
        ))}
        <ol class="timeline">
          {entries.map((entry) =>
            entry.venue ? (
              <StopCard
                key={entry.event.start_time}
                id={stopId(entry.number)}
                entry={entry}
                venue={entry.venue}
                selected={entry.number === selected}
                kept={isMustSee(entry.venue.name, itinerary.plan)}
                select={() => select(entry.number)}
                say={say}
              />
            ) : (
              <Passage key={entry.event.start_time + entry.title} entry={entry} />
            ),
          )}
        </ol>
        <form class="add" onSubmit={submitting((place) => run(() => say(`add "${place}" to day ${number}`)))}>
          <input
            name="value"
            aria-label={`Add a place to day ${number}`}
            placeholder="Add a place to this day"
            required
          />
          <button type="submit" class="button round" aria-label={`Add it to day ${number}`} aria-busy={busy}>
            <Icon name="plus" />
          </button>
        </form>
      </div>
    </section>
  );
}
