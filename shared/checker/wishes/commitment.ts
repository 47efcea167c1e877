import { clockOf, minutesOf } from "../../trip/clock.ts";
import { samePoint } from "../../trip/geo.ts";
import { spanOf, type When } from "../../trip/when.ts";
import type { CommitmentWish } from "../../wishes/kinds/commitment.ts";
import type { WishRule } from "../evidence.ts";
import { datesMeant, eventsOf, type Placed, whereIs } from "../stops.ts";

/** Whether held time has the start, end and length that were given for it. */
export function keepsHours(event: Placed, { start, end, minutes }: When = {}): boolean {
  if (start && end) return event.start === minutesOf(start) && event.end === spanOf(start, end)[1];
  return (
    (!start || event.start === minutesOf(start)) &&
    (!end || event.end === minutesOf(end)) &&
    (!minutes || event.end - event.start >= minutes)
  );
}

export const commitment: WishRule<CommitmentWish> = ({ id, when, what }, plan, { livedUntil = "" }) => {
  const dates = datesMeant(when, plan);
  const held = eventsOf(plan, "pause").filter(
    (pause) =>
      pause.wish_id === id &&
      dates.includes(pause.date) &&
      keepsHours(pause, when) &&
      (!what?.location || samePoint(what.location, pause.location)),
  );
  const [first] = held;
  const due = when.days?.length || when.daily ? dates.filter((date) => date >= livedUntil.slice(0, 10)) : [];
  const missing = due.filter((date) => !held.some((pause) => pause.date === date));
  if (!first) return { holds: "not", note: "", date: missing[0], evident: dates.length === 0 };
  const days =
    held.length > 1
      ? held.every(({ start }) => start === first.start)
        ? whereIs(first).replace(/^Day \d+/, `Days ${held.map(({ day }) => day).join(", ")}`)
        : `Days ${held.map(({ day, start }) => `${day} at ${clockOf(start)}`).join(", ")}`
      : whereIs(first);
  return { holds: missing.length > 0 ? "partly" : "wholly", note: `${days}.`, date: missing[0] ?? first.date };
};
