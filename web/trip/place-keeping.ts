import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

/** A chapter, and where its top is on the screen. Pixels alone would drift as the receipt above it grows. */
interface Place {
  id: string;
  top: number;
}

function presentPlace(): Place | undefined {
  const chapters = [...document.querySelectorAll(".chapter[id]")];
  const read = chapters.findLast((chapter) => chapter.getBoundingClientRect().top < innerHeight / 2);
  const chapter = read ?? document.querySelector("#plan");
  return chapter ? { id: chapter.id, top: chapter.getBoundingClientRect().top } : undefined;
}

function returnTo({ id, top }: Place): void {
  const chapter = document.getElementById(id);
  if (chapter) scrollBy(0, chapter.getBoundingClientRect().top - top);
}

/** Keeps the reader's place when `content` changes and across a reload. A first visit opens at the chapter `opening`. */
export function usePlaceKeeping(tripId: string, content: unknown, opening: string | undefined): void {
  const key = `trip-planner.place.${tripId}`;
  // Measured while rendering, when the page still shows the earlier content.
  const before = useMemo(presentPlace, [content]);
  useLayoutEffect(() => {
    if (!before) return;
    returnTo(before);
    // The control that made the change may have gone with its stop.
    if (document.activeElement === document.body) document.getElementById(before.id)?.focus({ preventScroll: true });
  }, [content]);

  useLayoutEffect(() => {
    const left: Place | null = JSON.parse(sessionStorage.getItem(key) ?? "null");
    sessionStorage.removeItem(key);
    const open = (): void => (left ? returnTo(left) : document.getElementById(opening ?? "")?.scrollIntoView());
    open();
    const [opened, fonts] = [presentPlace(), document.fonts.ready];
    void fonts.then(() => presentPlace()?.id === opened?.id && open());
  }, []);

  useEffect(() => {
    const leave = (): void => sessionStorage.setItem(key, JSON.stringify(presentPlace() ?? null));
    addEventListener("pagehide", leave);
    return () => removeEventListener("pagehide", leave);
  }, []);
}
