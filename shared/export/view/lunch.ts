import { isAMeal } from "../../trip/meal-times.ts";
import type { Plan } from "../../trip/plan.ts";
import { minutesInto } from "../../trip/timestamp.ts";
import type { Entry } from "./entries.ts";

const MIDDAY = { from: 11.5 * 60, until: 14.5 * 60 };
const LEAST_MINUTES = 90;

/** A lunch that a long visit or journey leaves no time for is shown at the entry during which it is eaten. */
export function withLunch(entries: Entry[], date: string, { warnings }: Plan): Entry[] {
  const isOnTheWay = warnings.some(
    (each) => each.code === "meal_on_the_way" && each.date === date && each.message.includes("lunch"),
  );
  if (!isOnTheWay) return entries;
  const overlaps = entries.map(
    ({ event }) =>
      Math.min(MIDDAY.until, minutesInto(date, event.end_time)) -
      Math.max(MIDDAY.from, minutesInto(date, event.start_time)),
  );
  const host = entries[overlaps.indexOf(Math.max(LEAST_MINUTES, ...overlaps))];
  if (!host) return entries;
  const { event } = host;
  if (event.event_type !== "visit" && event.event_type !== "travel") return entries;
  const there = event.event_type === "visit" && isAMeal(event.place) ? "this is your lunch" : "lunch there, or packed";
  const lunch = event.event_type === "travel" ? "lunch on the way" : there;
  return entries.map((entry) => (entry === host ? { ...entry, facts: [...entry.facts, lunch] } : entry));
}
