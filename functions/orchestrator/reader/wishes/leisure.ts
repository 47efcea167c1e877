import { daysBetween } from "../../../../shared/trip/clock.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { weekday } from "../lexicon/calendar.ts";
import type { Message } from "../message.ts";

// Pastimes whose words would otherwise be taken for a journey, a way to get about, or nothing at all.

const boatRide = notBefore(
  either<unknown>(pattern`(take|ride|catch|go on|get on|hop on) a (ferry|boat)`, pattern`(,|and|maybe|plus) a boat`),
  phrases("to|from|home|back|trip|tour|ride|cruise|at|over|out"),
);
const bikeRide = pattern`(bike|biking|cycle|cycling) (the|across|over|along)`;
const inCompany = phrases("group activity|group activities|ways to meet people|to meet people|meet other travelers");
const poolside = phrases("pool time|time by the pool|time at the pool|afternoons by the pool|pool afternoons");
const POOL = { daily: true, part: "afternoon", minutes: 150 } as const;
const nightOut = either<unknown>(
  pattern`(a|one) (big|proper|wild|late|huge) ${weekday} night [out]`,
  pattern`(a|one) (big|wild|huge) night [out]`,
);
const freeHours = pattern`${either(count, meaning(lexicon({ 2: "a couple of|a couple|a few|some" }), Number))} (free|unplanned|unscheduled|spare|quiet) hours`;
const IDLING = "nothing|by the pool|at the pool|on the beach|at the beach|at the resort|lazing|lounging|relaxing";
const halfIdle = pattern`half (the|of the|our|of our) (time|days|trip|week) … (${IDLING})`;
const ownWork = lexicon({ writing: "write|writing time", sketching: "sketch|sketching|drawing time|to draw|to paint" });
const FREE_DAY = "a day at leisure";

export function readLeisure(message: Message, clause: Clause): void {
  const { scan, calendar } = message;
  const isWanted = (found: Span): boolean => !isRefused(clause, found) && !clause.story;
  const take = (found: Span): void => {
    scan.claim(found);
    for (const thing of message.thingsIn(found)) thing.used = true;
  };
  const outings = [
    [
      clause.has(phrases("ferry")) ? "ferry ride" : "boat trip",
      message.stops.every(({ name }) => name === message.stops[0]?.name) && !message.origin && boatRide,
    ],
    ["cooking class", inCompany],
    ["food tour", inCompany],
    ["New Year's Eve", pattern`see (midnight|the new year) in`],
    ["show", message.thingsIn(clause).length === 0 && notBefore(phrases("to a matinee"), phrases("of|at|on"))],
    ["bike tour", !clause.has(phrases("city|town")) && bikeRide],
  ] as const;
  for (const [name, rule] of outings) {
    const reach = { start: Math.max(0, clause.start - 1), end: clause.end };
    const [found] = rule
      ? scan.all<unknown>(
          rule,
          (each) => isWanted(each) && (rule === inCompany || scan.isFree(each.start, each.end)),
          reach,
        )
      : [];
    if (!found) continue;
    take(found);
    const { days, part } = message.use(clause);
    message.add(clause, { kind: "visit", what: { name }, when: { days, part } }, found);
  }

  for (const easy of scan.all(pattern`(easy|gentle|light|quiet|slow) ${weekday} (,|.|and|please|!)`, isWanted, {
    start: clause.start,
    end: clause.end + 1,
  })) {
    scan.claim({ start: easy.start, end: easy.end - 1 });
    message.add(clause, { kind: "limit", pace: "relaxed", when: { days: easy.value } });
  }

  const [night] = scan.all(nightOut, isWanted, clause);
  if (night) {
    const { days } = message.use(clause);
    take(night);
    message.add(clause, { kind: "visit", what: { name: "nightclub" }, when: { days } }, night);
  }

  const [pool] = scan.all(
    poolside,
    (found) => isWanted(found) && !message.peek(clause).days && !message.peek(clause).minutes,
    clause,
  );
  if (pool) {
    take(pool);
    message.add(clause, { kind: "commitment", title: "pool time", nature: "rest", when: POOL }, pool);
  }

  const [hours] = scan.all(freeHours, isWanted, clause);
  if (hours && hours.value[0] <= 5 && message.peek(clause).daily) {
    const when = { daily: true, part: "afternoon", minutes: hours.value[0] * 60 } as const;
    message.add(clause, { kind: "commitment", title: "free time", nature: "free", when });
    clause.answered = true;
  }

  const practice = clause.has(ownWork);
  const daily = practice && clause.moments.filter(({ value }) => value.daily ?? value.minutes);
  if (practice && daily?.some(({ value }) => value.daily)) {
    const { part = "afternoon", minutes = 90 } = message.peek(clause, daily);
    for (const moment of daily) message.forget(clause, moment);
    take(practice);
    message.add(
      clause,
      { kind: "commitment", title: practice.value, nature: "free", when: { daily: true, part, minutes } },
      practice,
    );
  }

  if (clause.has(halfIdle) && calendar.start && calendar.end) {
    const length = Math.min(daysBetween(calendar.start, calendar.end) + 1, 30);
    const days = Array.from({ length: Math.floor(length / 2) }, (_, at) => 2 * at + 1);
    message.add(clause, { kind: "commitment", title: FREE_DAY, nature: "free", when: { days } });
    message.add(clause, { kind: "limit", pace: "relaxed" });
    clause.answered = true;
  }
}
