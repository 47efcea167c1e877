import { createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { type DayView, daysOf, type NumberedEntry, stopsOf } from "../../shared/export/view/days.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { explain } from "../api/client.ts";
import { Icon } from "../art/icon.tsx";
import type { Editor } from "./editor.ts";
import { hasLanded, type Slot, slotInWords, wishesToMove } from "./moves.ts";
import { trackPointer } from "./pointer.ts";

// A drag moves no card, since only the solver knows the new times. It chooses a slot, by pointer or by keys alike.

interface Move {
  stop: NumberedEntry;
  slot?: Slot;
  stage: "pointer" | "keys" | "sent" | "refused";
  reason?: string;
}

export interface Dragging {
  days: DayView[];
  move?: Move;
  hold(move: Move | undefined): void;
  drop(stop: NumberedEntry, slot: Slot | undefined): Promise<void>;
}

export const DragContext = createContext<Dragging | undefined>(undefined);
export const useDragging = (): Dragging | undefined => useContext(DragContext);

export function useDrag(
  days: DayView[],
  wished: Set<string | undefined>,
  editor: Editor | undefined,
): Dragging | undefined {
  const [move, hold] = useState<Move>();
  useEffect(() => hold((now) => (now?.stage === "refused" ? undefined : now)), [days]);
  if (!editor) return undefined;
  const drop = async (stop: NumberedEntry, slot: Slot | undefined): Promise<void> => {
    const day = slot && days[slot.day - 1];
    const wishes = day ? wishesToMove(stop, day, slot.index, wished.has(stop.venue.id)) : [];
    if (wishes.length === 0) return hold(undefined);
    hold({ stop, slot, stage: "sent" });
    const misplaced = (plan: Plan): string | undefined =>
      day && slot.index !== undefined && !hasLanded(stop, day, slot.index, daysOf(plan)[slot.day - 1])
        ? `${stop.venue.name} does not fit there, with that day's opening hours and meals. Try another place in the day.`
        : undefined;
    const reason = await editor.wishUnless(misplaced, ...wishes).then(() => undefined, explain);
    hold(reason ? { stop, stage: "refused", reason } : undefined);
  };
  return { days, move, hold, drop };
}

/** Up and down pass a stop, and go on into the next day; left and right pass a day. */
function nextSlot(days: DayView[], { day, index = 0 }: Slot, key: string): Slot | undefined {
  const all = days.flatMap((view) =>
    Array.from({ length: stopsOf(view).length + 1 }, (_, at) => ({ day: view.number, index: at })),
  );
  const now = all.findIndex((slot) => slot.day === day && slot.index === index);
  const firstOf = (number: number): Slot | undefined => all.find((slot) => slot.day === number);
  return { ArrowUp: all[now - 1], ArrowDown: all[now + 1], ArrowLeft: firstOf(day - 1), ArrowRight: firstOf(day + 1) }[
    key
  ];
}

export function Grip({ stop, day, dragging }: { stop: NumberedEntry; day: number; dragging: Dragging }): VNode {
  const { days, move, hold, drop } = dragging;
  const slot = move?.stage === "keys" && move.stop.venue.id === stop.venue.id ? move.slot : undefined;
  const own = { day, index: stop.number - 1 };
  useEffect(() => {
    if (slot) document.querySelector(".drop-before, .drop-last > :last-child")?.scrollIntoView({ block: "nearest" });
  }, [slot]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") hold(undefined);
    if (!slot || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const next = nextSlot(days, slot, event.key) ?? slot;
    // The slot after the stop itself is the same as the one before it.
    const beyond = next.day === day && next.index === stop.number ? nextSlot(days, next, event.key) : next;
    hold({ stop, stage: "keys", slot: beyond ?? slot });
  };
  const onClick = async ({ detail: clicks }: MouseEvent): Promise<void> => {
    if (clicks > 0) return;
    if (!slot) return hold({ stop, stage: "keys", slot: own });
    await drop(stop, slot);
    document.querySelector<HTMLElement>(`[data-grip="${CSS.escape(stop.venue.id)}"]`)?.focus();
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || move?.stage === "sent") return;
    trackPointer(
      event,
      stop.venue.name,
      (over) => hold({ stop, stage: "pointer", slot: over }),
      (over) => drop(stop, over),
    );
  };
  return (
    <button
      type="button"
      class="grip"
      data-grip={stop.venue.id}
      aria-label={`Move ${stop.venue.name}`}
      aria-pressed={slot !== undefined}
      title="Drag to another time, another day, or a day's tab"
      onBlur={() => slot && hold(undefined)}
      {...{ onKeyDown, onClick, onPointerDown }}
    >
      <Icon name="grip" />
    </button>
  );
}

/** Says where the keys have taken a stop. */
export function DragStatus({ dragging: { days, move } }: { dragging: Dragging }): VNode {
  return (
    <div role="status">
      {move?.stage === "keys" && move.slot && (
        <p class="drag-status">
          <b>{slotInWords(days, move.slot)}.</b> Arrows move {move.stop.venue.name}, Enter drops it, Escape leaves it.
        </p>
      )}
    </div>
  );
}
