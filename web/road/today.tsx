import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DayView } from "../../shared/export/view/days.ts";
import type { Entry } from "../../shared/export/view/entries.ts";
import { dotted, timeOf } from "../../shared/export/view/phrases.ts";
import type { PlanEvent } from "../../shared/trip/event.ts";
import { durationInWords } from "../../shared/trip/wording.ts";
import type { Wish, WishOf } from "../../shared/wishes/wish.ts";
import { useEditor } from "../change/editor.ts";
import { whatOf } from "../change/moves.ts";
import { Action } from "../shell/action.tsx";
import { Outside } from "../shell/parts.tsx";
import { type Moment, momentIn } from "./moment.ts";

const LATE_MINUTES = 30;
const TICK_MS = 20_000;

/** The present, also just after a phone wakes. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return now;
}

function skipOf({ event, venue }: Entry, date: string): Wish | undefined {
  if (event.event_type === "meal") return { kind: "table", meal: event.meal_slot, none: true, when: { days: [date] } };
  return venue && { kind: "skip", what: whatOf(venue) };
}

function leaving({ way: [first] }: Moment, now: number): string | undefined {
  if (!first) return undefined;
  const minutes = Math.ceil((Date.parse(first.start_time) - now) / 60_000);
  const at = timeOf(first.start_time);
  return minutes > 0
    ? `Leave at ${at}, in ${durationInWords(minutes)}`
    : minutes > -5
      ? "Leave now"
      : `On the way since ${at}`;
}

export function Today({ view: { day, entries }, now }: { view: DayView; now: number }): VNode {
  const editor = useEditor();
  const moment = momentIn(day, now);
  const entryOf = (event?: PlanEvent): Entry | undefined => entries.find((entry) => entry.event === event);
  const ahead = moment.way.find(({ end_time }) => Date.parse(end_time) > now);
  const [present, next, leg] = [moment.present, moment.next, ahead].map(entryOf);
  const skip = next && skipOf(next, day.date);
  // A tap at the start of a long visit must not cut it short, so a delay counts from when the plan would have moved on.
  const goingOn = (at: string | undefined, late: number): WishOf<"now"> => {
    const minutes = late + (at ? Math.max(0, Math.ceil((Date.parse(at) - now) / 60_000)) : 0);
    const what = present?.venue && whatOf(present.venue);
    return {
      kind: "now",
      day: day.date,
      time: moment.time,
      what,
      late_minutes: minutes < 5 ? undefined : Math.min(minutes, 720),
    };
  };
  return (
    <section class="card today" aria-label="Today">
      <p class="eyebrow">{dotted(`Now ${moment.time}`, present && `${present.title}, until ${present.end}`)}</p>
      <h3>{next ? `Next: ${next.title}, at ${next.start}` : (leg?.title ?? "Nothing more is planned today")}</h3>
      {leg && (
        <p>
          <b>{leaving(moment, now)}.</b> {dotted(next && leg.title, ...leg.facts)}
        </p>
      )}
      <div class="row">
        {(next ?? leg)?.directions && (
          <Outside look="button primary" url={(next ?? leg)?.directions}>
            Directions
          </Outside>
        )}
        {editor && next && (
          <Action run={() => editor.wish(goingOn((leg ?? next).event.start_time, LATE_MINUTES))}>Running late</Action>
        )}
        {editor && skip && (
          <Action run={() => editor.wish(goingOn(present?.event.end_time, 0), skip)}>Skip this</Action>
        )}
      </div>
    </section>
  );
}
