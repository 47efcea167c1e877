import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useDragging } from "../change/drag.tsx";

export interface Chapter {
  id: string;
  name: string;
  /** A day's number, and the line under its name. */
  day?: { number: number; date: string };
}

/** The address names the trip, so the way to a chapter is a button and not a link. */
export function Contents({ chapters }: { chapters: Chapter[] }): VNode {
  const bar = useRef<HTMLElement>(null);
  const slot = useDragging()?.move?.slot;
  const [current, setCurrent] = useState("");
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setCurrent((before) => changes.find(({ isIntersecting }) => isIntersecting)?.target.id ?? before),
      { rootMargin: "-30% 0px -69%" },
    );
    for (const chapter of document.querySelectorAll(".chapter[id]")) observer.observe(chapter);
    return () => observer.disconnect();
  }, [String(chapters.map(({ id }) => id))]);
  useEffect(() => {
    const button = bar.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (button) bar.current?.scrollTo({ left: button.offsetLeft - (bar.current.clientWidth - button.clientWidth) / 2 });
  }, [current]);
  const go = (id: string): void => {
    document.getElementById(id)?.scrollIntoView();
    document.getElementById(id)?.focus({ preventScroll: true });
  };
  return (
    <nav ref={bar} class="contents" aria-label="This trip">
      {chapters.map(({ id, name, day }) => (
        <button
          key={id}
          type="button"
          class={day && slot?.day === day.number && slot.index === undefined ? "drop-on" : undefined}
          data-day={day?.number}
          aria-current={id === current}
          onClick={() => go(id)}
        >
          {name} {day && <small>{day.date}</small>}
        </button>
      ))}
    </nav>
  );
}
