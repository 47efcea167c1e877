import { WEEKDAYS, type Weekday } from "../../../../shared/trip/vocabulary.ts";
import { count, ordinal } from "../grammar/numbers.ts";
import { either, lexicon, meaning, only, pattern, type Rule } from "../grammar/rules.ts";

export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

/** January is 1. */
export const month: Rule<number> = meaning(
  lexicon({
    ...Object.fromEntries(MONTHS.map((name, at) => [at + 1, `${name}|${name.slice(0, 3)}`])),
    9: "september|sept|sep",
  }),
  Number,
);

export const weekday: Rule<Weekday> = lexicon<Weekday>({
  ...Object.fromEntries(WEEKDAYS.map((name) => [name, `${name}|${name.slice(0, 3)}`])),
  tuesday: "tuesday|tues|tue",
  thursday: "thursday|thurs|thur|thu",
});

/** "day 2", "the second day"; the last day is -1. */
export const dayOfTrip: Rule<number> = either(
  only(pattern`day [#] ${count}`),
  only(pattern`[the|our|my] ${ordinal} (day|morning|afternoon|evening)`),
  meaning(pattern`[the|our|my] (last|final) (day|morning|afternoon|evening)`, () => -1),
);
