import { WEEKDAYS, type Weekday } from "../../../../shared/trip/vocabulary.ts";
import { lexicon, meaning, type Rule } from "../grammar/rules.ts";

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
