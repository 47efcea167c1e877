import type { Slot } from "./moves.ts";

const EDGE_PIXELS = 110;
const SCROLL_PIXELS_A_MS = 0.9;

/** A day's tab, or the gap between two stops that is nearest to the point. */
function slotAt(x: number, y: number): Slot | undefined {
  const over = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-day]");
  if (!over) return undefined;
  const day = Number(over.dataset.day);
  if (over.matches("button")) return { day };
  const boxes = [...over.querySelectorAll("[data-number]")].map((stop) => stop.getBoundingClientRect());
  return { day, index: boxes.filter(({ top, height }) => top + height / 2 < y).length };
}

/** Near the top or the foot of the screen the page scrolls; over the tabs, they do. */
function scrollAtEdge(x: number, y: number, pixels: number): void {
  const tabs = document.querySelector(".contents");
  const { top = 0, bottom = 0 } = tabs?.getBoundingClientRect() ?? {};
  if (top <= y && y <= bottom) tabs?.scrollBy(x < 40 ? -pixels / 2 : x > innerWidth - 40 ? pixels / 2 : 0, 0);
  else if (y < EDGE_PIXELS + 30) scrollBy(0, -pixels);
  else if (y > innerHeight - EDGE_PIXELS) scrollBy(0, pixels);
}

/** Follows a mouse, pen or finger from `down` until it lifts. Escape drops nowhere. */
export function trackPointer(
  down: PointerEvent,
  name: string,
  onOver: (slot: Slot | undefined) => void,
  onDrop: (slot: Slot | undefined) => void,
): void {
  const done = new AbortController();
  const ghost = Object.assign(document.createElement("p"), { className: "ghost", textContent: name });
  let { clientX: x, clientY: y } = down;
  let over: Slot | undefined;
  let lastFrame = performance.now();

  const frame = (now: number): void => {
    if (done.signal.aborted) return;
    if (ghost.isConnected) {
      ghost.style.translate = `${Math.max(0, Math.min(x - 20, innerWidth - ghost.offsetWidth))}px ${y - 48}px`;
      scrollAtEdge(x, y, Math.min(now - lastFrame, 50) * SCROLL_PIXELS_A_MS);
      const slot = slotAt(x, y);
      if (slot?.day !== over?.day || slot?.index !== over?.index) onOver(slot);
      over = slot;
    }
    lastFrame = now;
    requestAnimationFrame(frame);
  };
  const end = (slot?: Slot): void => {
    done.abort();
    ghost.remove();
    onDrop(slot);
  };
  const onMove = (event: PointerEvent): void => {
    ({ clientX: x, clientY: y } = event);
    if (!ghost.isConnected && Math.hypot(x - down.clientX, y - down.clientY) > 6) document.body.append(ghost);
  };

  (down.currentTarget as Element).setPointerCapture(down.pointerId);
  addEventListener("pointermove", onMove, { signal: done.signal });
  addEventListener("pointerup", () => end(ghost.isConnected ? slotAt(x, y) : undefined), { signal: done.signal });
  addEventListener("pointercancel", () => end(), { signal: done.signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal: done.signal });
  requestAnimationFrame(frame);
}
