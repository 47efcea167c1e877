import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type DayView, stopsOf } from "../../shared/export/view/days.ts";
import { Icon } from "../art/icon.tsx";
import type { Drawing } from "./draw-day.ts";

interface Props {
  view: DayView;
  selected: number | undefined;
  onSelect: (stop: number) => void;
}

/** Leaflet is fetched, and each map drawn, only when its day comes near the screen. */
export function DayMap({ view, selected, onSelect }: Props): VNode | null {
  const frame = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<Drawing>();
  const [showsWholeDay, onMoved] = useState(true);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    let drawn: Drawing | undefined;
    let wanted = true;
    const observer = new IntersectionObserver(
      async (changes) => {
        if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        const { drawDay } = await import("./draw-day.ts");
        if (!wanted) return;
        drawn = drawDay(element, view, { onSelect, onMoved });
        setDrawing(drawn);
      },
      { rootMargin: "800px" },
    );
    observer.observe(element);
    return () => {
      wanted = false;
      observer.disconnect();
      drawn?.remove();
    };
  }, []);
  useEffect(() => drawing?.follow(selected), [drawing, selected]);
  if (stopsOf(view).length === 0) return null;
  return (
    <section class="map" aria-label={`Map of day ${view.number}`}>
      <div ref={frame} />
      <p class="map-controls">
        <button type="button" aria-label="Zoom in" onClick={() => drawing?.zoom(1)}>
          <Icon name="plus" />
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => drawing?.zoom(-1)}>
          <Icon name="minus" />
        </button>
        {!showsWholeDay && (
          <button type="button" onClick={() => drawing?.follow(undefined)}>
            Whole day
          </button>
        )}
      </p>
    </section>
  );
}
