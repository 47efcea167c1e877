import * as z from "zod";
import { DAY_MINUTES, dateInWords, minutesOf, weekdayOf } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import type { Place, Span } from "./place.ts";
import { WEEKDAYS } from "./vocabulary.ts";
import { capitalised, durationInWords, listed } from "./wording.ts";

export const ClockTime = z.iso.time({ precision: -1 }).describe("HH:MM, local");

export const DayRef = z
  .union([z.int().min(-400).max(400), z.iso.date(), z.enum(WEEKDAYS)])
  .describe("A day's number from 1 (-1 is the last day), a date, or a weekday");
export type DayRef = z.infer<typeof DayRef>;

const DAY_PARTS = ["first_thing", "morning", "midday", "afternoon", "sunset", "evening", "after_dark"] as const;
export type DayPart = (typeof DAY_PARTS)[number];

export const When = z.strictObject({
  days: z.array(DayRef).max(LIMITS.days).optional().describe("Absent: any day, or all of them for a limit or a skip"),
  daily: z.boolean().optional().describe("On every day of the trip"),
  start: ClockTime.optional(),
  end: ClockTime.optional(),
  part: z.enum(DAY_PARTS).optional(),
  minutes: z.int().min(5).max(DAY_MINUTES).optional().describe("How long"),
});
export type When = z.infer<typeof When>;

/** The trip's dates that `when` names, in order: all of them if it names none, and none if they lie outside the trip. */
export function datesOf(when: When | undefined, dates: string[]): string[] {
  const refs = when?.days;
  if (!refs?.length) return dates;
  const names = (ref: DayRef, date: string, index: number): boolean =>
    typeof ref === "number"
      ? ref === index + 1 || ref === index - dates.length
      : ref === date || ref === weekdayOf(date);
  return dates.filter((date, index) => refs.some((ref) => names(ref, date, index)));
}

const EARLIEST_DARK = 17.5 * 60;

/** The hours that a part of the day means at a place, given when the sun sets. A visit starts in them. */
export function hoursOfPart(part: DayPart, { category }: Pick<Place, "category">, sunset: number = 20 * 60): Span {
  const hours: Record<DayPart, Span> = {
    first_thing: [0, 11 * 60],
    morning: [7 * 60, 11.5 * 60],
    midday: [11.5 * 60, 14 * 60],
    afternoon: [13 * 60, 17 * 60],
    sunset: [sunset - 75, sunset - 15],
    evening: [18 * 60, category === "nightlife" ? DAY_MINUTES : 23 * 60],
    after_dark: [Math.max(sunset, EARLIEST_DARK), DAY_MINUTES + 60],
  };
  return hours[part];
}

/** From `start` to `end` in minutes; an end at or before the start is on the next day. */
export function spanOf(start: string, end: string): Span {
  const [from, until] = [minutesOf(start), minutesOf(end)];
  return [from, until > from ? until : until + DAY_MINUTES];
}

export function dayInWords(ref: DayRef): string {
  if (ref === 0) return "a day that was dropped";
  if (typeof ref === "number") return ref === -1 ? "the last day" : ref < 0 ? `day ${-ref} from the end` : `day ${ref}`;
  return /^\d/.test(ref) ? dateInWords(ref) : capitalised(ref);
}

const PART_WORDS: Record<DayPart, string> = {
  first_thing: "first thing",
  morning: "in the morning",
  midday: "around midday",
  afternoon: "in the afternoon",
  sunset: "at sunset",
  evening: "in the evening",
  after_dark: "after dark",
};

/** " on day 2 from 10:00 to 13:00", to follow what is wished; empty for anywhere. */
export function whenInWords({ days, daily, start, end, part, minutes }: When = {}): string {
  return [
    days?.length ? ` on ${listed(days.map(dayInWords))}` : daily && " every day",
    start && end ? ` from ${start} to ${end}` : start ? ` at ${start}` : end && ` until ${end}`,
    part && !start && ` ${PART_WORDS[part]}`,
    minutes && !(start && end) && ` for ${durationInWords(minutes)}`,
  ]
    .filter(Boolean)
    .join("");
}
