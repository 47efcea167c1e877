import { digits, ordinal } from "../grammar/numbers.ts";
import {
  either,
  lexicon,
  meaning,
  notBefore,
  only,
  optional,
  pattern,
  phrases,
  type Rule,
  remembered,
  single,
} from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { month, weekday } from "../lexicon/calendar.ts";

/** A date as written: what it leaves out is null. */
export interface WrittenDate {
  day: number;
  month: number | null;
  year: number | null;
  /** In figures, as 03/04, so that day and month may be the other way round. */
  swappable?: boolean;
}

const counted = phrases(
  "day|days|night|nights|week|weeks|people|adults|kids|travelers|pax|star|stars|cities|of us|am|pm|hours|hour|minutes|couples|friends|rooms|full|children|person|year|years|h",
);
const dayNumber = notBefore(digits(/^\d\d?$/), counted);
const day = remembered(either(ordinal, dayNumber));
export const fullYear = digits(/^(19|20)\d\d$/);
const year = optional(
  either(
    only(pattern`[,|of|-] ${fullYear}`),
    meaning(pattern`(’|') ${dayNumber}`, ([short]) => 2000 + short),
  ),
);
const figuresYear = either(
  fullYear,
  meaning(digits(/^\d\d$/), (short) => 2000 + short),
);
const named = optional(pattern`${weekday} [,]`);

const figures = (first: number, second: number, inYear: number | null): WrittenDate => ({
  day: first,
  month: second,
  year: inYear,
  swappable: true,
});

const inFigures: Rule<WrittenDate> = either(
  meaning(pattern`${fullYear} (-|/|.) ${dayNumber} (-|/|.) ${digits(/^\d\d?$/)}`, ([year, month, day]) => ({
    day,
    month,
    year,
  })),
  meaning(
    pattern`${fullYear} . ${single(({ word }) => /^(\d\d)\.(\d\d)$/.exec(word) ?? undefined)}`,
    ([year, [, month, day]]) => ({ day: Number(day), month: Number(month), year }),
  ),
  ...["/", ".", "-"].map((mark) =>
    meaning(pattern`${dayNumber} ${mark} ${dayNumber} ${mark} ${figuresYear}`, (parts) => figures(...parts)),
  ),
  meaning(pattern`${single(({ word }) => /^(\d\d?)\.(\d\d)$/.exec(word) ?? undefined)} .`, ([[, day, month]]) =>
    Number(month) <= 12 && Number(month) > 0 ? { day: Number(day), month: Number(month), year: null } : undefined,
  ),
  meaning(pattern`${dayNumber} / ${dayNumber}`, ([first, second]) =>
    (first === 24 && second === 7) || (first === 1 && second === 2) || Math.min(first, second) > 12
      ? undefined
      : figures(first, second, null),
  ),
);

const inWords: Rule<WrittenDate> = either(
  meaning(notBefore(pattern`[the] ${day} . ${month} ${year}`, dayNumber), ([day, month, year]) => ({
    day,
    month,
    year,
  })),
  meaning(pattern`[the] ${day} [of|-|/] ${month} ${year}`, ([day, month, year]) => ({ day, month, year })),
  meaning(pattern`${month} [the|.] ${day} ${year}`, ([month, day, year]) => ({ day, month, year })),
  meaning(
    lexicon({
      "12 24": "christmas eve",
      "12 25": "christmas day",
      "12 31": "new year's eve|nye",
      "1 1": "new year's day",
      "2 14": "valentine's day",
      "12 26": "boxing day",
      "3 17": "st patrick's day",
    }),
    (date) => {
      const [month = 1, day = 1] = date.split(" ").map(Number);
      return { day, month, year: null };
    },
  ),
);

export const fullDate: Rule<WrittenDate> = remembered(
  meaning(pattern`${named} ${either(inWords, inFigures)}`, ([, date]) => date),
);
const bareDay: Rule<WrittenDate> = remembered(
  meaning(pattern`${named} [the] ${day} ${year}`, ([, day, year]) => ({
    day,
    month: null,
    year,
  })),
);
/** "the 8th", with no month. */
export const loneDay: Rule<WrittenDate> = meaning(
  pattern`${named} [the] ${single(({ kind, word }) => (kind === "ordinal" && Number.parseInt(word, 10) <= 31 ? Number.parseInt(word, 10) : undefined))}`,
  ([, day]) => ({ day, month: null, year: null }),
);

/** "Our 25th" and "my wife's 30th" are no days of a month. */
export const isAnniversary = (scan: Scan, at: number): boolean =>
  scan.tokens[at]?.kind === "ordinal" &&
  (/^(my|our|her|his|their|in)$/.test(scan.word(at - 1)) || /['’]s$/.test(scan.tokens[at - 1]?.text ?? ""));

export const NOT_A_DAY = phrases(
  "day|night|time|trip|visit|birthday|anniversary|wedding|floor|class|century|week|weekend|arrondissement|avenue|ave|street|morning|evening|afternoon|full day|grade|arr|district",
);

const someDays = either(
  meaning(day, (one) => [one]),
  single(({ word }) => (/^\d\d?,\d\d?$/.test(word) ? word.split(",").map(Number) : undefined)),
);
const furtherDays = only(pattern`(,|and|, and|/|+) ${someDays}`);
const dayList = meaning(
  pattern`${someDays} ${optional(furtherDays)} ${optional(furtherDays)} ${optional(furtherDays)} ${optional(furtherDays)}`,
  (parts) => {
    const days = parts.flatMap((part) => part ?? []);
    return days.length > 1 && days.every((each, at) => each === (days[0] ?? 0) + at) ? days : undefined;
  },
);
const listed = (days: number[], month: number, year: number | null): [WrittenDate, WrittenDate] => [
  { day: days[0] ?? 1, month, year },
  { day: days.at(-1) ?? 1, month, year },
];

export const UNTIL = "-|to|until|through|→|~|and|through to|up to|up until|- -";
export const dateRange: Rule<[WrittenDate, WrittenDate]> = remembered(
  either(
    pattern`${fullDate} [,] (${UNTIL}) ${fullDate}`,
    pattern`${bareDay} [.] (${UNTIL}) ${fullDate}`,
    pattern`${fullDate} (${UNTIL}) ${notBefore(bareDay, pattern`/ ${dayNumber}`)}`,
    pattern`${loneDay} (${UNTIL}) ${loneDay}`,
    meaning(pattern`${weekday} ${dayNumber} (-|to|until|through) ${weekday} ${dayNumber}`, ([, first, , last]) => [
      { day: first, month: null, year: null },
      { day: last, month: null, year: null },
    ]),
    // "17, 18, 19 May", which the tokeniser may take for decimals.
    meaning(pattern`${dayList} [of] ${month} ${year}`, ([days, month, year]) => listed(days, month, year)),
    meaning(pattern`${month} ${dayList} ${year}`, ([month, days, year]) => listed(days, month, year)),
  ),
);

export const partsOf = (date: string): WrittenDate => {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  return { day, month, year };
};
