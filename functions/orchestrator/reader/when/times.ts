import { clockOf } from "../../../../shared/trip/clock.ts";
import { count } from "../grammar/numbers.ts";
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
import { month } from "../lexicon/calendar.ts";
import { isCommon } from "../lexicon/english.ts";

export interface Time {
  minutes: number;
  /** False for "6" and "6:30", which may be either half of the day. */
  settled: boolean;
}

const half = lexicon({ am: "am|a m|in the morning", pm: "pm|p m|in the afternoon|in the evening|at night" });

function timeOf(hour: number, minute: number, said: "am" | "pm" | null, padded = false): Time | undefined {
  if (hour > 24 || minute > 59 || (hour === 24 && minute > 0)) return undefined;
  const fullHour = said && hour <= 12 ? (hour % 12) + (said === "pm" ? 12 : 0) : hour;
  return { minutes: Math.min(fullHour * 60 + minute, 1439), settled: said !== null || hour > 12 || padded };
}

const shaped = (shape: RegExp): Rule<RegExpExecArray> => single(({ word }) => shape.exec(word) ?? undefined);
export const written = (shape: RegExp): Rule<Time> =>
  meaning(pattern`${shaped(shape)} [h|o'clock] ${optional(half)}`, ([[, hour = "", minute], said]) =>
    timeOf(Number(hour), Number(minute), said, hour.startsWith("0")),
  );

/** A time that can be nothing else. */
export const plainTime: Rule<Time> = remembered(
  either(
    written(/^(\d\d?):(\d\d)/),
    meaning(pattern`${shaped(/^(\d\d?)\.?(\d\d)$/)} ${half}`, ([[, hour, minute], said]) =>
      timeOf(Number(hour), Number(minute), said),
    ),
    meaning(pattern`${shaped(/^([012]\d)([0-5]\d)$/)} (hours|h)`, ([[, hour, minute]]) =>
      timeOf(Number(hour), Number(minute), null, true),
    ),
    meaning(pattern`${count} [o'clock|ish] ${half}`, ([hour, said]) => timeOf(hour, 0, said)),
    meaning(pattern`${count} (o'clock|ish)`, ([hour]) => timeOf(hour, 0, null)),
    meaning(pattern`${count} h ${shaped(/^[0-5]\d$/)}`, ([hour, [minute]]) => timeOf(hour, Number(minute), null, true)),
    meaning(notBefore(pattern`${count} h`, phrases("layover|stopover|flight|in|drive")), ([hour]) =>
      hour > 5 && hour < 24 ? timeOf(hour, 0, null, true) : undefined,
    ),
    meaning(
      pattern`half [past] ${notBefore(count, phrases("days|day|hours|hour"))} ${optional(half)}`,
      ([hour, said]) => timeOf(hour, 30, said),
    ),
    meaning(notBefore(pattern`${count} and half`, phrases("hours|days")), ([hour]) => timeOf(hour, 30, null)),
    meaning(pattern`${count} thirty ${optional(half)}`, ([hour, said]) => timeOf(hour, 30, said)),
    meaning(pattern`quarter past ${count} ${optional(half)}`, ([hour, said]) => timeOf(hour, 15, said)),
    meaning(pattern`quarter to ${count} ${optional(half)}`, ([hour, said]) => timeOf((hour + 23) % 24, 45, said)),
    meaning(phrases("noon|midday|mid day|12 noon|12 midday"), () => timeOf(12, 0, "pm")),
    meaning(phrases("midnight"), () => timeOf(24, 0, null)),
  ),
);

const NO_PLURAL =
  /^(is|as|was|has|his|its|this|thats|plus|tops|unless|perhaps|regardless|onwards|thanks|cheers|please|does|suits|works|sounds|seems|means|gives|starts|ends|finishes|lands|leaves|gets|arrives|departs|tues|thurs|weds|\w+days|mornings|afternoons|evenings|lets|shes|hes|theres)$/;
/** "After three attempts" is no hour. */
const plural = single(
  ({ text, word }) => (/^[a-z]+[^s]s$/.test(text) && !NO_PLURAL.test(word) && isCommon(word)) || undefined,
);
const counted = either<unknown>(
  plural,
  month,
  pattern`of ${month}`,
  phrases(`day|days|night|nights|week|weeks|people|adults|kids|children|travelers|of|star|stars|cities|k|euros|euro|dollars|
    €|$|£|%|/|hour|hours|minutes|min|km|miles|rooms|different|places|museum|museums|stop|stops|things|thing|sights|sight|
    years|year|months|month|yo|times|full|more|big|main|major|good|nice|activities|activity|attractions|time|point|
    hotel|place|go|friends|pax|person|meal|meals|dinners|temples|churches|thousand|hundred|grand|per|a day`),
);
/** Also "6" and "6.30", where the words before have announced a time. */
export const anyTime: Rule<Time> = remembered(
  either(
    plainTime,
    notBefore(
      either(
        written(/^(\d\d?)\.(\d\d)$/),
        written(/^(0\d|1\d)([0-5][05])$/),
        meaning(count, (hour) => (hour < 24 ? timeOf(hour, 0, null) : undefined)),
      ),
      counted,
    ),
  ),
);

const LATE: Time = { minutes: 23.5 * 60, settled: true };
export const timeRange: Rule<[Time, Time]> = either(
  meaning(
    notBefore(pattern`[from] ${anyTime} until late`, phrases("morning|afternoon|evening|lunch")),
    ([from]): [Time, Time] => [from, LATE],
  ),
  pattern`[from] ${anyTime} (-|to|until|through|→|~) [about|around|like|roughly|maybe|approx|say|at least] ${anyTime}`,
  pattern`between [about|around] ${anyTime} (and|-) ${anyTime}`,
);

const hoursLong = either(
  meaning(pattern`${count} (hour|hours|h) [and] ${count} (minutes|min)`, ([hours, minutes]) => hours * 60 + minutes),
  meaning(only(pattern`${count} [-|full|good] (hour|hours|h)`), (hours) => hours * 60),
  meaning(pattern`${count} (-|to|or) ${count} hours`, ([, hours]) => hours * 60),
  meaning(pattern`${shaped(/^\d\.\d$/)} (hours|hour|h)`, ([[hours]]) => Number(hours) * 60),
  meaning(pattern`${count} and a half hours`, ([hours]) => hours * 60 + 30),
);
/** In minutes. */
export const duration: Rule<number> = either(
  hoursLong,
  only(pattern`${count} [-] (minute|minutes|min)`),
  meaning(pattern`${count} (-|to|or) ${count} (minute|minutes|min)`, ([least]) => least),
  meaning(
    lexicon({
      15: "quarter of hour|quarter hour|quarter of an hour|a quarter of an hour",
      30: "half an hour|half hour|a half hour",
      60: "an hour",
      90: "an hour and a half|hour and a half",
      120: "a couple of hours|a couple hours|couple of hours|an hour or two",
      180: "a few hours|few hours|several hours",
      240: "half a day|a half day|half day|half the day",
    }),
    Number,
  ),
);

/** Takes an unsettled hour as the first one from `earliestHour` on. */
export function settle({ minutes, settled }: Time, earliestHour: number): string {
  return clockOf(!settled && minutes < earliestHour * 60 && minutes < 720 ? minutes + 720 : minutes);
}

/** "1-3pm" starts after noon, and "10 to 1" ends after it. */
export function settleRange(from: Time, until: Time, earliestHour: number): [string, string] {
  const afternoon = !from.settled && until.settled && from.minutes + 720 < until.minutes;
  // "9-1" is a morning, whatever it is that takes place.
  const acrossNoon =
    !from.settled &&
    !until.settled &&
    from.minutes >= 7 * 60 &&
    from.minutes < 12 * 60 &&
    until.minutes < from.minutes &&
    earliestHour < 12;
  const start = acrossNoon
    ? clockOf(from.minutes)
    : afternoon
      ? clockOf(from.minutes + 720)
      : settle(from, until.settled && until.minutes <= 780 ? 0 : earliestHour);
  const end = settle(until, 0);
  return [start, !until.settled && end <= start ? clockOf(until.minutes + 720) : end];
}
