import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { appointment, resting } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { isOtherSense, type Occasion, type Sort, titleAround } from "./duties.ts";

export const leftEmpty = either<unknown>(
  pattern`(need|have|has|must|want|got) [to] be (free|clear)`,
  pattern`(keep|keeping|leave|leaving|block|block out|block off|hold|want|need|like|make|have) … … (free|open|blank|empty|clear|unplanned|unscheduled|off|to ourselves|to myself)`,
  pattern`(free|empty|unplanned|unscheduled|rest|pool|lazy|nothing|zero|down) (day|morning|afternoon|evening|night|time)`,
  pattern`(nothing|anything) (planned|scheduled|booked|on|at all|for|in|between|from)`,
  pattern`(should be|to be|must be|stays|stay|remain|remains) [completely|totally|left|kept] (free|open|clear|empty|unplanned)`,
  pattern`(no|don't) (plans|sightseeing|activities|plan|schedule|sights|touring)`,
  phrases(
    "write off|writeoff|just for travel|only for travel|travel day|is out|are out|is gone|is taken|is booked up|is blocked|at leisure|no agenda|unstructured|day off|afternoon off|morning off|evening off|night off|do nothing|doing nothing|plan nothing|block out|block off|by the pool|at the pool|for the pool|left free|kept free|set aside|off limits",
  ),
);
/** "If there is anything on" hopes for a performance, and keeps no time clear. */
const ifThereIs = pattern`(if|whether|provided|assuming) (there is|there's|they have|they've got)`;
/** "I'm only free in the evenings" says when to plan, not when to keep clear. */
export const atLiberty = pattern`(i'm|am|we're|are|be|only|get) [only|then|totally|completely] (free|available)`;
/** Whenever lunch ends. */
const AFTER_LUNCH = { part: "afternoon", minutes: 90 } as const;
/** A nap with no hour. */
const SIESTA = { start: "13:30", end: "15:30" };

/** A nap, a siesta, or a break at the hotel. */
export function restIn(
  message: Message,
  clause: Clause,
  { timing, timed, placed, sights, meal }: Occasion,
): Sort | undefined {
  const { scan } = message;
  const [rest] = clause.find(
    resting,
    (found) =>
      !isRefused(clause, found) &&
      !scan.after(found.end, phrases("of|is|stop|stops|day")) &&
      !scan.before(found.start, phrases("the|city|spring|short|night|day|weekend|winter|summer|school|lunch|term")),
  );
  const hotelOnly = rest && /^(hotel|room|apartment|flat|down|asleep|sleeps)$/.test(scan.word(rest.end - 1));
  const midday =
    (timing.from && timing.until) ||
    timing.part === "afternoon" ||
    timing.part === "midday" ||
    timing.minutes ||
    (timing.at && /^1[1-5]/.test(whenOf(timing, 9).start ?? "") && !clause.has(phrases("hotel")));
  if (
    rest &&
    !meal &&
    (timed || sights.length === 0 || scan.word(rest.start) !== "recover") &&
    (hotelOnly
      ? midday
      : placed ||
        timing.minutes ||
        /^(nap|siesta)/.test(scan.word(rest.start)) ||
        /^(afternoon|midday)$/.test(scan.word(rest.start - 1)))
  ) {
    scan.claim(rest);
    for (const thing of message.thingsIn(clause, "kind")) thing.used ||= thing.name === "indoors";
    return {
      title: /^(nap|goes|go|down|sleeps|asleep|snooze)/.test(scan.word(rest.start))
        ? "nap"
        : scan.word(rest.start) === "siesta"
          ? "siesta"
          : "rest",
      nature: "rest",
      hours: clause.has(phrases("after lunch")) ? AFTER_LUNCH : SIESTA,
      earliestHour: 9,
    };
  }
  return undefined;
}

/** Time that is to be kept clear. */
export function freeTimeIn(message: Message, clause: Clause, { timing, placed, sights }: Occasion): Sort | undefined {
  const { scan } = message;
  const empty =
    scan.all(leftEmpty, ({ start }) => !scan.before(start, ifThereIs), clause)[0] ??
    (clause.has(phrases("free|open|blank")) && !clause.has(phrases("is|are|i'm|we're")) && clause.end - clause.start < 7
      ? clause
      : undefined);
  const limitsHours =
    ((timing.until && !timing.from) || (timing.from && !timing.until)) &&
    !(
      timing.days &&
      clause.has(pattern`(keep|leave|block|need to be|have to be|must be) … … (free|clear|open|blank|empty)`)
    );
  if (
    empty &&
    placed &&
    !limitsHours &&
    !message.stops.some((stop) => clause.holds(stop) && scan.before(stop.start, phrases("free day in"))) &&
    sights.every(({ start }) => scan.before(start, pattern`for (a|an|my|our)`)) &&
    (!clause.has(atLiberty) || clause.has(phrases("to be free|must be free"))) &&
    !clause.has(phrases("only|gluten|dairy|nut|step|much|too much|a lot|big|major|heavy|strenuous|ambitious"))
  ) {
    const purpose = clause.has(
      pattern`(for|to|by|at) [the|some|go] (shopping|shop|pool|beach|wander|wandering|relax|relaxing|packing|laundry|exploring|spa)`,
    );
    if (purpose) scan.claim(purpose);
    const [event] = sights;
    if (event) {
      event.used = true;
      return { title: event.name };
    }
    // "Keep Tuesday morning clear, I have an interview".
    for (const other of message.sentenceOf(clause).filter((each) => each !== clause)) {
      const [reason] = other.find(appointment, (found) => !isOtherSense(other, found));
      if (!reason || other.moments.some(({ value }) => hasClock(value) || value.days || value.part)) continue;
      const words = titleAround(message, other, reason);
      scan.claim(words);
      message.use(other);
      other.wishes++;
      return { title: scan.text(words) };
    }
    return {
      title:
        purpose && /ing$|pool|beach|spa/.test(scan.word(purpose.end - 1)) ? scan.word(purpose.end - 1) : "free time",
      nature: "free",
    };
  }
  return undefined;
}
