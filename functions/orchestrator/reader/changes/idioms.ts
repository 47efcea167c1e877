import { foldName } from "../../../../shared/gazetteer/names.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, pattern, phrases, single } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import { currency } from "../lexicon/currencies.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { anyTime, timeRange } from "../when/times.ts";
import { dayNumbers, planDays } from "./planned.ts";
import { ofMoney } from "./slots.ts";

const narrated = either<unknown>(
  phrases("was|had|sat|saw|read|spoke|told|said|went|found|got|did"),
  single(({ word }) => /[^e]ed$/.test(word) || undefined),
);

/** Words that mean otherwise beside a plan: "sun" is a day, "kick off" a start, and "call it" no call. */
export function resolveIdioms(message: Message): void {
  const { scan } = message;
  scan.take(phrases("call it|call that|or not"));
  // A city of the route is no sight that bears its name.
  for (const thing of message.things.filter((each) =>
    planDays(message).some(({ city }) => foldName(city) === foldName(scan.text(each))),
  )) {
    message.things.splice(message.things.indexOf(thing), 1);
    scan.release(thing);
  }
  if (scan.has(phrases("match|game|football|soccer|rugby|tickets|stadium|seats|v|vs")) === undefined)
    scan.take(phrases("kick off"));
  // "Dinner 8.30", "Louvre Friday 10".
  for (const clause of message.present)
    for (const found of clause.find(
      anyTime,
      ({ start, end }) => !clause.moments.some((moment) => overlap(moment, { start, end })),
    )) {
      const follows =
        scan.before(found.start, pattern`${mealWord} [is|:|=|for|to]`) ??
        scan.before(found.start, phrases("start|finish|end|bedtime is|bedtime")) ??
        (clause.moments.some(({ value }) => value.days)
          ? scan.before(found.start, phrases("make it|make that"))
          : undefined) ??
        (message.thingsIn(clause, "sight").some(({ end }) => end === found.start - 1) &&
        found.value.minutes !== 120 &&
        found.value.minutes !== 240 &&
        !clause.has(phrases("tickets"))
          ? scan.before(found.start, phrases("for"))
          : undefined) ??
        scan.before(found.start, pattern`(it's|it is) (already|nearly|almost|gone)`) ??
        (found.start === clause.start &&
        clause.previous?.has(phrases("except|but")) &&
        clause.moments[0]?.start === found.end
          ? true
          : undefined) ??
        (found.start === clause.start + 1 && clause.previous
          ? scan.before(found.start, phrases("like|say|maybe|perhaps"))
          : undefined) ??
        (message.thingsIn(clause, "sight").length > 0 &&
          clause.moments.some(({ end, value }) => end === found.start && value.days));
      const ends =
        found.end === clause.end ||
        scan.after(found.end, phrases("please|pls|instead|ish|sharp|thanks")) ||
        clause.moments.some(({ start }) => start === found.end);
      const isFigured =
        /^\d\d?\.\d\d$/.test(scan.word(found.start)) &&
        (clause.moments.some(({ start, end }) => end === found.start || start === found.end) ||
          (/[05]$/.test(scan.word(found.start)) &&
            found.end === clause.end &&
            !scan.has(either<unknown>(ofMoney, currency))));
      if ((isFigured || (follows && ends)) && !/^(one|0)$/.test(scan.word(found.start)))
        clause.moments.push({ ...found, value: { at: found.value } });
    }
  // "We watched a film last night" is no night of the trip.
  for (const clause of message.present.filter((each) => each.has(narrated)))
    for (const moment of clause.moments.filter((each) => scan.words(each).join(" ") === "last night"))
      message.forget(clause, moment);
  // Beside talk of money, "about 1200" is no hour.
  for (const clause of scan.has(ofMoney) !== undefined ? message.present : [])
    for (const moment of clause.moments.filter(({ end }) => /^1\d00$/.test(scan.word(end - 1))))
      clause.moments.splice(clause.moments.indexOf(moment), 1);
  // "Pushed to 14:00-17:00" is one span.
  for (const clause of message.present)
    for (const range of scan.all(
      timeRange,
      ({ start }) => scan.word(start - 1) === "to" && scan.word(start) !== "from",
      clause,
    )) {
      const parts = clause.moments.filter((moment) => overlap(moment, range));
      if (parts.some(({ value }) => value.days ?? value.until) || !parts.some(({ value }) => value.at)) continue;
      const [from, until] = range.value;
      clause.moments.splice(0, Infinity, ...clause.moments.filter((moment) => !parts.includes(moment)), {
        ...range,
        value: { from, until },
      });
    }
  // "Only 21 and 22" are days of the month.
  const dates = planDays(message).map(({ date }) => date);
  for (const clause of message.present)
    for (const found of clause.find(
      pattern`${count} (and|-|to|+) ${count}`,
      ({ start, end }) => end === clause.end && scan.before(start, phrases("only|just")) !== undefined,
    )) {
      const [first = -1, last = -1] = found.value.map((day) =>
        dates.findIndex((date) => Number(date.slice(8)) === day),
      );
      if (first < 0 || last <= first || found.value[0] < 8) continue;
      scan.claim(clause);
      clause.answered = true;
      message.add(clause, { kind: "days", drop: dates.flatMap((_, at) => (at < first || at > last ? at + 1 : [])) });
    }
  // "Saturday rather than Thursday" and "evening, not daytime" name first what is wanted.
  for (const clause of message.present)
    for (const [at, moment] of [...clause.moments].entries()) {
      const denial = scan.before(moment.start, pattern`[,] (not|rather than|instead of) [on|the|in the]`);
      if (at > 0 && denial && !hasClock(moment.value) && clause.moments.some(({ end }) => end === denial.start))
        message.forget(clause, moment);
    }
  // "Friday, no wait, that's the park. Wednesday."
  const [slip] = scan.all(phrases("no wait|wait no|sorry no|no sorry|hang on|i mean|scratch that|no hang on|oh wait"));
  for (const clause of message.present)
    for (const moment of clause.moments.filter(({ end }) => end === slip?.start))
      if (clause.moments.some(({ start }) => start === slip?.end)) message.forget(clause, moment);
  const slipped = message.present.findLast(({ end, moments }) => end <= (slip?.start ?? 0) && moments.length > 0);
  const mended = message.present.find(
    ({ start, end, moments }) =>
      slip &&
      start >= slip.start &&
      moments.length > 0 &&
      end - Math.max(start, slip.end) <=
        moments.reduce((sum, each) => sum + each.end - each.start, 0) +
          (scan.after(start, phrases("make it|make that")) ? 2 : Number(start === slip.start)),
  );
  if (slipped && mended) {
    for (const between of message.present.filter(({ start }) => start > slipped.start && start < mended.start)) {
      for (const thing of message.thingsIn(between)) thing.used = true;
      scan.claim(between);
      between.answered = true;
    }
    message.attach(slipped, mended);
  }
  // "11, not 10".
  for (const found of scan.all(pattern`${anyTime} [,] (not|instead of|rather than) [at] ${anyTime}`)) {
    const [clause, first] = [message.clauseAt(found.start), scan.after(found.start, anyTime)];
    if (
      !clause ||
      !first ||
      (message.things.length === 0 && first.value.minutes < 7 * 60) ||
      scan.before(found.start, phrases("day|days|we're|are|of"))
    )
      continue;
    for (const other of message.present)
      for (const moment of other.moments.filter(({ start }) => start >= first.end && start < found.end))
        message.forget(other, moment);
    scan.claim({ start: first.end, end: found.end });
    if (!clause.moments.some((moment) => overlap(moment, first)))
      clause.moments.push({ ...first, value: { at: first.value } });
  }
  // Neither is a departure.
  scan.take(pattern`(leave|leaving) (it|that|them|us)`, ({ end }) =>
    message.present.some(({ moments }) => moments.some(({ start }) => start === end)),
  );
  for (const clause of message.present)
    for (const found of clause.find(lexicon({ sunday: "sun", saturday: "sat", wednesday: "wed", monday: "mon" }))) {
      const isWord = scan.before(
        found.start,
        phrases("the|of|in|some|we|i|he|she|they|and the|no|much|more|get|winter|hot"),
      );
      if (
        isWord ||
        clause.moments.some((moment) => overlap(moment, found)) ||
        (dayNumbers(message, [found.value]).length === 0 && !scan.before(found.start, phrases("add|until|through|on")))
      )
        continue;
      clause.moments.push({ ...found, value: { days: [found.value] } });
      clause.moments.sort((a, b) => a.start - b.start);
    }
  // "Wednesday am".
  for (const clause of message.present)
    for (const found of clause.find(lexicon({ morning: "am|a m", afternoon: "pm|p m" })))
      if (
        clause.moments.some(({ end, value }) => end === found.start && value.days) &&
        !clause.moments.some((moment) => overlap(moment, found))
      )
        clause.moments.push({ ...found, value: { part: found.value } });
}
