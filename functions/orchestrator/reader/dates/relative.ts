import { addDays, weekdayOf } from "../../../../shared/trip/clock.ts";
import { WEEKDAYS, type Weekday } from "../../../../shared/trip/vocabulary.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, only, optional, pattern, phrases, type Rule } from "../grammar/rules.ts";
import { weekday } from "../lexicon/calendar.ts";

/** The first such weekday on or after a date. */
export function onOrAfter(date: string, wanted: Weekday): string {
  return addDays(date, (WEEKDAYS.indexOf(wanted) - WEEKDAYS.indexOf(weekdayOf(date)) + 7) % 7);
}

export interface RelativeDate {
  from: (today: string) => string;
  /** People mean different days by it, so the reading is said. */
  ambiguous?: boolean;
}

const inNextWeek = (wanted: Weekday): RelativeDate => ({
  from: (today) => onOrAfter(onOrAfter(addDays(today, 1), "monday"), wanted),
  ambiguous: true,
});
const coming = (wanted: Weekday): RelativeDate => ({ from: (today) => onOrAfter(today, wanted) });
const ahead = (days: number): RelativeDate => ({ from: (today) => addDays(today, days) });
const times = either(
  meaning(count, (number) => (number < 1000 ? number : undefined)),
  meaning(pattern`${count} (-|to|or) ${count}`, ([least, most]) => (most > least && most < 100 ? least : undefined)),
  meaning(lexicon({ 1: "a", 2: "a couple of", 3: "a few" }), Number),
);
const span = meaning(
  pattern`${times} ${lexicon({ 1: "day|days", 7: "week|weeks", 14: "fortnight" })}`,
  ([number, days]) => ahead(number * Number(days)),
);
/** "in two weeks" is a date only where something else gives the length; "see Rome in 3 days" is a length. */
export const inSoLong: Rule<RelativeDate> = only(pattern`in [about|around|just] ${span}`);

export const relativeDate: Rule<RelativeDate> = either(
  meaning(lexicon({ 0: "today|tonight", 1: "tomorrow", 2: "day after tomorrow" }), (days) => ahead(Number(days))),
  meaning(only(pattern`next [week] [on] ${weekday}`), inNextWeek),
  meaning(only(pattern`${weekday} [of|,] next week`), inNextWeek),
  // The first of "Monday to Thursday next week".
  (tokens, at) =>
    pattern`${weekday} (to|-|until|through) ${weekday} next week`(tokens, at).map(({ value: [first] }) => ({
      value: inNextWeek(first),
      end: at + 1,
    })),
  meaning(only(pattern`(this|this coming|coming) ${weekday}`), coming),
  meaning(only(pattern`${weekday} [of] this week`), coming),
  meaning(phrases("next week"), () => inNextWeek("monday")),
  meaning(phrases("week after next"), () => ({
    from: (today) => addDays(inNextWeek("monday").from(today), 7),
    ambiguous: true,
  })),
  meaning(phrases("weekend after next"), () => ({
    from: (today) => addDays(onOrAfter(today, "saturday"), 7),
    ambiguous: true,
  })),
  only(pattern`${span} (from now|from today)`),
  only(pattern`in ${span} ['|’] time`),
);

const namedWeekend = pattern`${lexicon({ next: "next", this: "this|this coming|the coming" })} ${optional(phrases("long"))} weekend`;

/** Matches only the word before "weekend", which is left to be read as a length. */
export const whichWeekend: Rule<RelativeDate> = (tokens, at) =>
  namedWeekend(tokens, at).map(({ value: [which, long], end }) => {
    const first = long ? "friday" : "saturday";
    return { value: which === "next" ? inNextWeek(first) : coming(first), end: end - (long ? 2 : 1) };
  });
