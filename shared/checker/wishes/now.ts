import { clockOf, minutesOf } from "../../trip/clock.ts";
import type { NowWish } from "../../wishes/kinds/now.ts";
import type { WishRule } from "../evidence.ts";
import { datesMeant, eventsOf } from "../stops.ts";

export const now: WishRule<NowWish> = ({ day, time, late_minutes = 0 }, plan, { livedUntil = "" }) => {
  const [date] = day === undefined ? [] : datesMeant({ days: [day] }, plan);
  if (!date || livedUntil < `${date}T${time}`) return { holds: "not", note: "", evident: !date };
  const [from, ready] = [minutesOf(time), minutesOf(time) + late_minutes];
  const next = eventsOf(plan).find(
    (event) => event.date === date && from <= event.start && event.start < ready && event.event_type !== "pause",
  );
  if (next) return { holds: "partly", evident: true, note: `The day cannot wait past ${clockOf(next.start)}.`, date };
  return { holds: "wholly", note: "What came before is left as it was.", date };
};
