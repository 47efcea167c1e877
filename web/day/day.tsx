import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { sketch } from "../../shared/export/sketch.ts";
import { type DayView, pathOf, stopsOf } from "../../shared/export/view/days.ts";
import { dotted } from "../../shared/export/view/phrases.ts";
import { placeInWords, placeView } from "../../shared/export/view/places.ts";
import type { DayWeather } from "../../shared/trip/findings.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { DayControls } from "../change/day-controls.tsx";
import { useDragging } from "../change/drag.tsx";
import { useEditor } from "../change/editor.ts";
import { keyOf } from "../change/moves.ts";
import { DayMap } from "../map/day-map.tsx";
import { Today } from "../road/today.tsx";
import { Note } from "../shell/parts.tsx";
import { Passage, StopCard } from "./entry.tsx";
import { useStopBeingRead } from "./reading.ts";

interface Props {
  view: DayView;
  /** The ids of the places that the traveler asked for. */
  wished: Set<string | undefined>;
  marks: Map<string, string>;
  /** The present, if this day is being lived. */
  now?: number;
}

function sky({ rain_chance }: DayWeather): IconName {
  return rain_chance >= 0.5 ? "rain" : rain_chance >= 0.25 ? "cloud" : "sun";
}

/** Paper gets the booklet's drawing, since a map is drawn only once its day has been on the screen. */
function Sketch({ view }: { view: DayView }): VNode {
  const drawing = useMemo(() => String(sketch(view) ?? ""), [view]);
  // The sketch escapes every text that it holds.
  return <div class="on-paper" dangerouslySetInnerHTML={{ __html: drawing }} />;
}

export function Day({ view, wished, marks, now }: Props): VNode {
  const { day, number, date, weather, totals, notes, entries, lodging } = view;
  const section = useRef<HTMLElement>(null);
  const [selected, select] = useState<number>();
  const editor = useEditor();
  const slot = useDragging()?.move?.slot;
  const stops = stopsOf(view);
  useStopBeingRead(section, select);
  const reveal = (stop: number): void => {
    select(stop);
    section.current?.querySelector(`[data-number="${stop}"]`)?.scrollIntoView({ block: "nearest" });
  };

  return (
    <section ref={section} id={`day-${number}`} class="chapter day" data-day={number} tabIndex={-1}>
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
        {now !== undefined && <Today view={view} now={now} />}
      </header>
      <DayMap
        key={JSON.stringify([lodging?.id, pathOf(day), stops.map(({ venue }) => venue.id)])}
        view={view}
        selected={selected}
        onSelect={reveal}
      />
      <Sketch view={view} />
      <div class="schedule">
        {lodging && (
          <p class="on-paper soft">
            Hotel (H): {dotted(placeInWords(placeView(lodging)), placeView(lodging).position)}
          </p>
        )}
        {notes.map((note) => (
          <Note key={note}>{note}</Note>
        ))}
        <ol class={slot?.day === number && slot.index === stops.length ? "timeline drop-last" : "timeline"}>
          {entries.map((entry) => {
            const stop = stops.find((one) => one === entry);
            const { event } = entry;
            if (!stop)
              return (
                <Passage
                  key={event.event_type === "meal" ? event.meal_slot : event.start_time + entry.title}
                  entry={entry}
                  view={view}
                />
              );
            return (
              <StopCard
                key={keyOf(stop)}
                stop={stop}
                view={view}
                selected={stop.number === selected}
                wished={wished.has(stop.venue.id)}
                mark={marks.get(`${day.date} ${keyOf(stop)}`)}
                select={() => select(stop.number)}
              />
            );
          })}
        </ol>
        {editor && <DayControls view={view} editor={editor} />}
      </div>
    </section>
  );
}
