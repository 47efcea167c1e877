import { addDays } from "../../trip/clock.ts";
import { LIMITS } from "../../trip/limits.ts";
import type { Wish, WishOf } from "../../wishes/wish.ts";
import type { Asked } from "./asked.ts";
import { datesOfBooking } from "./booking-list.ts";

/** The trip's first and last date. An end that nothing gives is left to the planner. */
export interface Span {
  start?: string;
  end?: string;
}

/** In one city, when nothing says how long. */
export const USUAL_DAYS = 3;

export const firstDate = (wish: Wish): string => datesOfBooking(wish)?.[0] ?? "";
export const lastDate = (wish: Wish): string => datesOfBooking(wish)?.[1] ?? "";

export function isLeg(leg: WishOf<"journey">["leg"]): (wish: Wish) => boolean {
  return (wish) => wish.kind === "journey" && wish.leg === leg;
}

const earliest = (wishes: Wish[]): string | undefined => wishes.map(firstDate).sort()[0];

function startOf(bookings: Wish[], asked: Asked, leaving: string | undefined, cities: number): string | undefined {
  const fixed = asked.start ?? earliest(bookings.filter(isLeg("in")));
  if (fixed) return fixed;
  const length = asked.days ?? USUAL_DAYS * Math.max(cities, 1);
  const slept = earliest(bookings.filter(({ kind }) => kind === "stay"));
  const onward = earliest(bookings.filter(isLeg("between")));
  if (slept && (!onward || slept < onward)) return slept;
  const backwards = leaving && addDays(leaving, 1 - length);
  if (!onward) return backwards ?? earliest(bookings);
  // The city that the first train leaves has its share of the days before it.
  return asked.days && backwards && backwards < onward
    ? backwards
    : addDays(onward, -Math.max(1, Math.floor(length / Math.max(cities, 2))));
}

/** The traveler's dates, or else those of the journeys, or else of the hotels, or else of the appointments. */
export function spanOf(bookings: Wish[], asked: Asked, cities: number): Span {
  const leaving = asked.end ?? earliest(bookings.filter(isLeg("out")));
  const start = startOf(bookings, asked, leaving, cities);
  if (!start) return {};
  const horizon = addDays(start, LIMITS.days - 1);
  if (leaving && leaving >= start && leaving <= horizon) return { start, end: leaving };
  if (asked.days) return { start, end: addDays(start, asked.days - 1) };
  const latest = (dates: string[]): string | undefined =>
    dates
      .filter((date) => date >= start && date <= horizon)
      .sort()
      .at(-1);
  const slept = latest(bookings.flatMap((wish) => (wish.kind === "stay" && wish.check_out) || []));
  const onward = latest(bookings.filter(isLeg("between")).map(lastDate));
  if (slept && (!onward || slept > onward)) return { start, end: slept };
  const busy = latest([...bookings.map(lastDate), ...(onward ? [addDays(onward, USUAL_DAYS - 1), onward] : [])]);
  return { start, end: busy && (onward || busy > addDays(start, USUAL_DAYS - 1)) ? busy : undefined };
}
