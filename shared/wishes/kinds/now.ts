import * as z from "zod";
import { minutesOf } from "../../trip/clock.ts";
import { ClockTime, DayRef, dayInWords } from "../../trip/when.ts";
import { durationInWords } from "../../trip/wording.ts";
import { type Kind, phrases } from "../kind.ts";
import { Common, What } from "../parts.ts";

export const NowWish = Common.extend({
  kind: z.literal("now"),
  day: DayRef.optional().describe("Today by default"),
  time: ClockTime,
  what: What.optional().describe("Where they are"),
  late_minutes: z.int().min(5).max(720).optional().describe("They can go on only this long after `time`"),
}).describe("During the trip: what came before this moment is lived, and the rest of the day is planned from here");
export type NowWish = z.infer<typeof NowWish>;

export const now: Kind<NowWish> = {
  words: ({ day, time, what, late_minutes }) =>
    phrases(
      time === "00:00" && day !== undefined
        ? `today is ${dayInWords(day)}`
        : `go on from ${time}${day === undefined ? "" : ` on ${dayInWords(day)}`}`,
      what && `at ${what.name}`,
      late_minutes && `${durationInWords(late_minutes)} late`,
    ),

  names: ({ what }) => [what],

  claims: () => ["now"],

  lower(wish, terms): void {
    const [day] = wish.day === undefined ? [] : terms.daysOf(wish, { days: [wish.day] });
    if (!day) {
      terms.obstacle(wish, `Say which day it is, as in "it's 14:00 on day 2".`);
      return;
    }
    const minutes = minutesOf(wish.time);
    const { now: before } = terms;
    if (before && (day.date < before.date || (day.date === before.date && minutes < before.minutes))) {
      terms.obstacle(wish, "You have already told the planner of a later moment. Drop that wish to go back.");
      return;
    }
    const at = wish.what && terms.pointOf(wish.what);
    if (wish.what && !at)
      terms.caveat(wish, `${wish.what.name} was not found, so the day goes on from your last stop.`);
    terms.now = { date: day.date, minutes, late: wish.late_minutes ?? 0, at };
  },
};
