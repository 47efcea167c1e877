import { WEEKDAYS, type Weekday } from "../../../../shared/trip/vocabulary.ts";
import type { DayPart } from "../../../../shared/trip/when.ts";
import { dateRange, fullDate, loneDay, NOT_A_DAY, type WrittenDate } from "../dates/written.ts";
import { count, digits, ordinal } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases, type Rule, single } from "../grammar/rules.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { anyTime, duration, plainTime, type Time, timeRange, written } from "./times.ts";

/** A day as it is named, before the trip's dates are known. */
export type DayName =
  | number
  | Weekday
  | { date: WrittenDate; through?: WrittenDate }
  /** Counted from the day last spoken of: "that evening" is 0, "the day after" 1. */
  | { after: number }
  | { fromToday: number };

/** One phrase that says when. A clause may hold several: "on Tuesday", "at 10", "for two hours". */
export interface Moment {
  days?: DayName[];
  daily?: boolean;
  /** "One evening", "at some point". */
  anyDay?: boolean;
  allDay?: boolean;
  part?: DayPart;
  at?: Time;
  from?: Time;
  until?: Time;
  minutes?: number;
  /** "To 11" is an hour only after a word for moving something. */
  unsure?: boolean;
}

export const partWord = lexicon<DayPart>({
  morning: "morning|mid morning|late morning",
  first_thing: "early morning",
  afternoon: "afternoon|arvo|late afternoon|early afternoon|mid afternoon",
  evening: "evening|night|eve|late evening|early evening",
});
const dayWord: Rule<Moment> = either(
  meaning(phrases("day"), () => ({})),
  meaning(partWord, (part) => ({ part })),
);
const ofNight = single(({ text }) => /^(night|evening)['’]s$/i.test(text) || undefined);
const upTo = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, Math.min(last, 30) - first + 1) }, (_, at) => first + at);
const dayNumber = notBefore(
  meaning(count, (day) => (day >= 1 && day <= 60 ? day : undefined)),
  phrases("am|pm|adults|people|kids|hours|stops|of us|nights|days"),
);

const birthdayOn = either<unknown>(pattern`(turn|turns|turning) ${count} on`, pattern`birthday (is|falls)`);

export const ofTrip: Rule<Moment> = either<Moment>(
  meaning(pattern`day [#|no] ${dayNumber}`, ([day]) => ({ days: [day] })),
  meaning(pattern`night ${dayNumber}`, ([day]) => ({ days: [day], part: "evening" })),
  meaning(pattern`(day|days) ${dayNumber} (and|+|/|or|with) ${dayNumber}`, (days) => ({ days })),
  meaning(pattern`days ${dayNumber} , ${dayNumber} [,] [and] ${dayNumber}`, (days) => ({ days })),
  meaning(pattern`days ${dayNumber} (-|to|through) ${dayNumber}`, ([first, last]) => ({ days: upTo(first, last) })),
  meaning(pattern`[the|our|my] ${ordinal} ${dayWord}`, ([day, rest]) =>
    rest.part && day > 7 ? undefined : { ...rest, days: [day] },
  ),
  meaning(pattern`[the|our|my] ${ordinal} (and|or) [the] ${ordinal} (day|days)`, (days) => ({ days })),
  meaning(pattern`[the|our|my] first (and|or) [the] last (day|days)`, () => ({ days: [1, -1] })),
  meaning(pattern`[the|our|my] first full day`, () => ({ days: [2] })),
  // Without its apostrophe, "the last night's dinner" has a plural.
  meaning(pattern`[the|our|my] ${lexicon({ 1: "first", "-1": "last|final" })} ${ofNight}`, ([day]) => ({
    days: [Number(day)],
    part: "evening",
  })),
  meaning(pattern`[the|our|my] (last|final) full day`, () => ({ days: [-2] })),
  meaning(pattern`[the|our|my] (last|final|departure) ${dayWord}`, ([rest]) => ({ ...rest, days: [-1] })),
  meaning(pattern`[the|our|my] arrival ${dayWord}`, ([rest]) => ({ ...rest, days: [1] })),
  meaning(pattern`[the] ${dayWord} (we|i) (arrive|land|get in|get there)`, ([rest]) => ({ ...rest, days: [1] })),
  meaning(pattern`[the] ${dayWord} (we|i) (leave|depart|fly home|fly out|go home)`, ([rest]) => ({
    ...rest,
    days: [-1],
  })),
  meaning(pattern`[the] (second to last|second last|penultimate|next to last) ${dayWord}`, ([rest]) => ({
    ...rest,
    days: [-2],
  })),
  meaning(pattern`[the] first (couple of days|couple days|day or two|few days)`, () => ({ days: [1, 2] })),
  meaning(pattern`(towards|toward|near) the end [of the trip|of our trip|of our stay|of the week]`, () => ({
    days: [-2, -1],
  })),
  meaning(pattern`(early|early on|at the start|at the beginning) (in|of) (the|our|my) (trip|stay|visit)`, () => ({
    days: [1, 2],
  })),
  // "The Uffizi on the first day and David on the second".
  (tokens, at) =>
    tokens[at - 1]?.word === "on" &&
    tokens[at + 1]?.kind === "word" &&
    (tokens[at + 2]?.kind !== "word" || /^(and|please|then|if)$/.test(tokens[at + 2]?.word ?? ""))
      ? meaning(
          pattern`the ${either(
            ordinal,
            meaning(phrases("last"), () => -1),
          )}`,
          ([day]) => (day <= 5 ? { days: [day] } : undefined),
        )(tokens, at)
      : [],
  // "She turns 6 on 16 June, and wants the zoo on her birthday".
  (tokens, at) =>
    tokens[at - 1]?.word === "on" &&
    /^(birthday|actual)$/.test(tokens[at + 1]?.word ?? "") &&
    tokens.slice(0, at).some((_, from) => birthdayOn(tokens, from).length > 0)
      ? meaning(pattern`(her|his|my|the) [actual] birthday [itself]`, () => ({ days: [{ after: 0 }] }))(tokens, at)
      : [],
  meaning(phrases("the day itself|the big day|the actual day"), () => ({ days: [{ after: 0 }] })),
  meaning(pattern`the ${dayWord} after (we|i) (arrive|land|get in|get there)`, ([rest]) => ({ ...rest, days: [2] })),
  meaning(pattern`the ${dayWord} before (we|i) (leave|depart|fly home|fly out|go home)`, ([rest]) => ({
    ...rest,
    days: [-2],
  })),
  (tokens, at) =>
    tokens[at + 2]?.kind === "word" ? [] : meaning(phrases("for last|until last"), () => ({ days: [-1] }))(tokens, at),
  meaning(pattern`[the] middle day`, () => ({ days: [2] })),
  meaning(pattern`[the|our|my] first ${count} (days|nights|mornings)`, ([days]) => ({ days: upTo(1, days) })),
  meaning(pattern`[the|our|my] (last|final) ${count} (days|nights)`, ([days]) => ({
    days: upTo(1, days).map((day) => -day),
  })),
  meaning(notBefore(pattern`(that|the same|same) ${dayWord}`, phrases("as")), ([rest]) => ({
    ...rest,
    days: [{ after: 0 }],
  })),
  meaning(pattern`the ${dayWord} after`, ([rest]) => ({ ...rest, days: [{ after: 1 }] })),
  meaning(pattern`[the] (next|following) ${dayWord}`, ([rest]) => ({ ...rest, days: [{ after: 1 }] })),
  meaning(pattern`the ${dayWord} before`, ([rest]) => ({ ...rest, days: [{ after: -1 }] })),
  meaning(lexicon({ 0: "today", 1: "tomorrow" }), (days) => ({ days: [{ fromToday: Number(days) }] })),
  meaning(phrases("tonight|this evening"), () => ({ days: [{ fromToday: 0 }], part: "evening" })),
);

function weekdaysFrom(first: Weekday, last: Weekday): Weekday[] {
  const from = WEEKDAYS.indexOf(first);
  const length = ((WEEKDAYS.indexOf(last) - from + 7) % 7) + 1;
  return Array.from({ length }, (_, at) => WEEKDAYS[(from + at) % 7] as Weekday);
}

const ofCalendar: Rule<Moment> = either<Moment>(
  meaning(notBefore(dateRange, NOT_A_DAY), ([date, through]) => ({ days: [{ date, through }] })),
  meaning(either(fullDate, notBefore(loneDay, NOT_A_DAY)), (date) => ({ days: [{ date }] })),
  meaning(pattern`[the|every|each] ${weekday}`, (days) => ({ days })),
  meaning(notBefore(pattern`(all|all of|the whole of) ${weekday}`, partWord), (days) => ({ days, allDay: true })),
  meaning(lexicon<Weekday>(Object.fromEntries(WEEKDAYS.map((day) => [day, `${day}s`]))), (day) => ({ days: [day] })),
  meaning(pattern`${weekday} (-|to|through|until) ${weekday}`, (ends) => ({ days: weekdaysFrom(...ends) })),
  // The tokeniser drops the hyphen of "Tue-Thu".
  (tokens, at) =>
    tokens[at + 1]?.hyphenated
      ? meaning(pattern`${weekday} ${weekday}`, (ends) => ({ days: weekdaysFrom(...ends) }))(tokens, at)
      : [],
  meaning(phrases("weekdays|every weekday|each weekday|during the week"), () => ({
    days: weekdaysFrom("monday", "friday"),
  })),
  meaning(phrases("at the weekend|on the weekend"), () => ({ days: ["saturday", "sunday"] })),
);

const ofDay: Rule<Moment> = either<Moment>(
  meaning(pattern`(every|each|most) [single] ${dayWord}`, ([rest]) => ({ ...rest, daily: true })),
  meaning(phrases("daily|at least once a day|once a day|everyday|most days|all days|both days|nightly"), () => ({
    daily: true,
  })),
  meaning(pattern`all ${count} days`, () => ({ daily: true })),
  meaning(
    pattern`[in] [the|all|both|most] ${lexicon<DayPart>({ morning: "mornings", afternoon: "afternoons", evening: "evenings" })}`,
    ([part]) => ({ part, daily: true }),
  ),
  meaning(pattern`(one|a|an|some|any) [whole|full|free|entire|lazy] ${partWord}`, ([part]) => ({ part, anyDay: true })),
  meaning(
    phrases(
      "at some point|at some stage|sometime|at least once|on one of the days|one of the days|any day|one day|a day",
    ),
    () => ({ anyDay: true }),
  ),
  meaning(pattern`(one|a) (whole|full|entire) day`, () => ({ anyDay: true, allDay: true })),
  meaning(phrases("one of the nights|one of the evenings"), () => ({ anyDay: true, part: "evening" })),
  meaning(phrases("all day|the whole day|whole day|the entire day|all day long|during the day|daytime"), () => ({
    allDay: true,
  })),
  meaning(pattern`[in|for|during] [the|all|the whole] ${partWord}`, ([part]) => ({ part })),
  meaning(
    lexicon<DayPart>({
      first_thing: `first thing|first thing in the morning|early in the morning|at opening|at opening time|when it opens|
        as soon as it opens|right when it opens|at sunrise|for sunrise|sunrise|at dawn|before the crowds|as early as possible|
        early in the day|to open the day|as the first stop|as our first stop|as early as humanly possible|as early as we can|as early as i can|super early|really early|nice and early|before the groups|before the tour groups|before the tour buses|before the coaches|before it gets hot|before it gets busy|before it gets crowded|to beat the crowds|at the crack of dawn|at daybreak|right at opening|when they open|when the doors open|bright and early|first entry|first slot|earliest slot|rope drop`,
      morning: "after breakfast|before the noon|before lunch|in the am|⟨ am ⟩",
      midday: "by lunchtime|at lunchtime|lunchtime|lunch time|around lunch|middle of the day",
      afternoon: "matinee|after the noon|after lunch|in the pm|⟨ pm ⟩",
      sunset: "at sunset|for sunset|sunset|around sunset|at dusk|golden hour|at sundown|for the sunset",
      evening: "after dinner|after work",
      after_dark:
        "after dark|when it is dark|once it is dark|once it's dark|once it gets dark|when it gets dark|after nightfall|under the lights|with the lights on|by moonlight|at night|by night|lit up|illuminated|when it's dark|in the dark|after sunset|at nighttime|at night time|late at night",
    }),
    (part) => ({ part }),
  ),
);

const ABOUT = "[about|around|approx|approximately|roughly|like|at least|say|~|maybe]";
const ofClock: Rule<Moment> = either<Moment>(
  meaning(timeRange, ([from, until]) => ({ from, until })),
  meaning(
    either(pattern`(at|@|around|about) ${ABOUT} ${anyTime} [sharp|ish]`, pattern`[for|to] ${plainTime} [sharp|ish]`),
    ([at]) => ({ at }),
  ),
  meaning(
    pattern`(before|by|until|no later than|not later than|earlier than|up to) ${ABOUT} ${anyTime} [at the latest|latest]`,
    ([until]) => ({ until }),
  ),
  // "A table for 8 on Friday night".
  (tokens, at) =>
    tokens
      .slice(Math.max(0, at - 6), at)
      .some(({ word }) => /^(table|reservation|reserved|booked|tickets|slot)$/.test(word))
      ? meaning(pattern`for ${anyTime}`, ([time]) =>
          time.minutes >= 7 * 60 && time.minutes <= 11 * 60 ? { at: time } : undefined,
        )(tokens, at).filter(
          ({ end }) =>
            /^(on|that|tonight)$/.test(tokens[end]?.word ?? "") &&
            !tokens.slice(end, end + 6).some(({ word, kind }) => word === "at" || word === "pm" || kind === "clock"),
        )
      : [],
  meaning(
    pattern`at the ${notBefore(digits(/^(1[3-9]|2[0-3])$/), either<unknown>(month, phrases("of")))}`,
    ([hour]) => ({ at: { minutes: hour * 60, settled: true } }),
  ),
  (tokens, at) =>
    /^\d\d?\.[0-5][05]$/.test(tokens[at]?.word ?? "") &&
    /^(kick|kickoff|curtain|entry|slot|tickets?|start|tour|train|flight|ferry|show|booking|reservation|table|sharp)$/.test(
      tokens[at + 1]?.word ?? "",
    ) &&
    !/^\p{Sc}$/u.test(tokens[at - 1]?.word ?? "")
      ? meaning(written(/^(\d\d?)\.(\d\d)$/), (time) => ({ at: time }))(tokens, at)
      : [],
  meaning(pattern`${anyTime} [o'clock] is (the earliest|our earliest|early enough)`, ([from]) => ({ from })),
  meaning(pattern`(starts|begins|kicks off) ${anyTime}`, ([at]) => ({ at })),
  meaning(pattern`(gets out|lets out|ends|finishes|wraps up) [at] ${ABOUT} ${anyTime}`, ([until]) => ({ until })),
  (tokens, at) =>
    /^(is|lands?|landing|arrives?|arriving|leaves?|leaving)$/.test(tokens[at - 1]?.word ?? "") &&
    /^\d\d?\.[0-5][05]$/.test(tokens[at]?.word ?? "")
      ? meaning(anyTime, (time) => ({ at: time }))(tokens, at)
      : [],
  meaning(pattern`to ${anyTime}`, ([at]) => ({ at, unsure: true })),
  meaning(pattern`[at] ${anyTime} (at the latest|latest|or earlier|or before)`, ([until]) => ({ until })),
  meaning(
    pattern`(after|from|past|no earlier than|not earlier than|later than|starting at|starts at) ${ABOUT} ${anyTime} [on|onwards]`,
    ([from]) => ({ from }),
  ),
  meaning(pattern`[at] ${anyTime} (or after|or later|onwards|at the earliest|earliest)`, ([from]) => ({ from })),
  meaning(pattern`[for] ${ABOUT} ${duration}`, ([minutes]) =>
    minutes >= 5 && minutes <= 900 ? { minutes } : undefined,
  ),
);

export const moment = only(pattern`[on] ${either(ofTrip, ofCalendar, ofDay, ofClock)}`);
export const hasClock = ({ at, from, until }: Omit<Moment, "days">): boolean => Boolean(at ?? from ?? until);

/** A range of dates is the trip's own, and no wish's. */
export const isTripsOwn = ({ days }: Moment): boolean =>
  Boolean(days?.some((day) => typeof day === "object" && "through" in day && day.through));
