import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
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
    "write off|writeoff|just for travel|only for travel|travel day|is out|are out|is gone|is taken|is booked up|is blocked|at leisure|no agenda|unstructured|day off|afternoon off|morning off|evening off|night off|do nothing|doing nothing|plan nothing|block out|block off|by the pool|at the pool|for the pool|left empty|left open|left free|kept free|set aside|off limits",
  ),
);
/** "If there is anything on" hopes for a performance, and keeps no time clear. */
const ifThereIs = pattern`(if|whether|provided|assuming) (there is|there's|they have|they've got)`;
/** "I'm only free in the evenings" says when to plan, not when to keep clear. */
export const atLiberty = pattern`(i'm|am|we're|are|be|only|get) [only|then|totally|completely] (free|available)`;
const filling = pattern`(i have|we have|i've got|we've got|i only have|we only have|use|using|fill|filling|make the most of|ideas for|plan for|what to do on|what to do with) (the|my|our|a|one|those|that|both) [one|two|three] (free|spare|evenings|day|days|time)`;
/** "Somewhere that is open for dinner". */
const toUse = pattern`for (dinner|lunch|breakfast|business|visitors)`;
const ownWork = pattern`(for|to) (writing|write|editing|edit|emails|email|study|studying|practise|practice|practising|practicing|revision|marking|homework|schoolwork|journaling|reading)`;
/** Whenever lunch ends. */
const AFTER_LUNCH = { part: "afternoon", minutes: 90 } as const;
const OPENS: Record<string, string> = { midday: "12:00", afternoon: "13:00", evening: "17:30" };
const BEFORE_THE_EVENING = { start: "16:00", end: "17:00" };
/** A nap with no hour. */
const SIESTA = { start: "13:30", end: "15:30" };

/** A nap, a siesta, or a break at the hotel. */
export function restIn(
  message: Message,
  clause: Clause,
  { timing, timed, placed, sights, meal }: Occasion,
): Sort | undefined {
  const { scan } = message;
  const rests = clause.find(
    resting,
    (found) =>
      !isRefused(clause, found) &&
      !scan.after(found.end, phrases("of|is|stop|stops|day")) &&
      !scan.before(found.start, phrases("the|city|spring|short|night|day|weekend|winter|summer|school|lunch|term")),
  );
  const rest = rests.find(({ start }) => /^nap/.test(scan.word(start))) ?? rests[0];
  const hotelOnly =
    rest &&
    !/^lies?$/.test(scan.word(rest.start)) &&
    /^(hotel|room|apartment|flat|down|asleep|sleeps)$/.test(scan.word(rest.end - 1));
  const midday =
    (timing.from && timing.until) ||
    timing.part === "afternoon" ||
    timing.part === "midday" ||
    timing.minutes ||
    (timing.at && /^1[1-5]/.test(whenOf(timing, 9).start ?? "") && !clause.has(phrases("hotel")));
  if (
    rest &&
    (!meal || clause.has(phrases("before dinner"))) &&
    (timed || sights.length === 0 || scan.word(rest.start) !== "recover") &&
    (hotelOnly
      ? midday
      : placed ||
        clause.has(pattern`before (each|every|any|dinner)`) ||
        (scan.before(rest.start, phrases("needs a|need a")) && scan.word(rest.start) === "lie") ||
        timing.minutes ||
        /^(nap|siesta)/.test(scan.word(rest.start)) ||
        /^(afternoon|midday)$/.test(scan.word(rest.start - 1)))
  ) {
    scan.claim(rest);
    const before = clause.has(
      pattern`before (each|every|any|the|our|a) [evening] (performance|performances|concert|concerts|show|shows|opera|evening|evenings|dinner|out)`,
    );
    if (before && !timed) {
      for (const thing of message.thingsIn(before)) thing.used = true;
      scan.claim(before);
      timing.part = undefined;
      return { title: "rest", nature: "rest", hours: BEFORE_THE_EVENING };
    }
    for (const thing of message.thingsIn(clause, "kind")) thing.used ||= thing.name === "indoors";
    // "Rest at midday" is no wish to put lunch off until three.
    if (timing.at && !timing.until && !timing.minutes && clause.has(phrases("midday|mid day"))) {
      Object.assign(timing, { at: undefined, part: "afternoon" });
      return { title: "rest", nature: "rest", hours: { ...AFTER_LUNCH, minutes: 120 } };
    }
    // "Back at the hotel by 4 for the baby's nap" is when it starts.
    if (
      timing.until &&
      !timing.from &&
      !timing.at &&
      !hotelOnly &&
      scan.word(rest.start - 1) !== "no" &&
      clause.has(phrases("back"))
    )
      Object.assign(timing, { at: timing.until, until: undefined });
    return {
      title: /^(nap|goes|go$|sleeps|asleep|snooze)/.test(scan.word(rest.start))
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
  if (
    clause.has(filling) &&
    sights.length === 0 &&
    !clause.has(phrases("have|got")) &&
    !message.earlier &&
    clause.has(leftEmpty)
  ) {
    message.use(clause);
    scan.claim(clause);
    clause.wishes++;
  }
  // "Nothing on Sunday until the afternoon".
  const [opening] = message
    .moments(clause)
    .filter(({ start, value }) => value.part && scan.before(start + 1, pattern`(until|before) [the] …`));
  const start = opening && isNegative(clause) && sights.length === 0 ? OPENS[opening.value.part ?? ""] : undefined;
  if (start) {
    clause.take(leftEmpty);
    message.add(clause, { kind: "limit", start, when: { days: message.use(clause).days } });
    return undefined;
  }
  // "Use the free day well", "I'm free on Friday, having been tied up until then".
  if (
    clause.has(filling) ||
    (clause.joint === "then" && scan.word(clause.start) === "free") ||
    clause.has(phrases("then free"))
  )
    return undefined;
  const [task] = timing.minutes && (timing.daily ?? timing.days) && sights.length === 0 ? clause.find(ownWork) : [];
  if (task && !clause.has(resting)) {
    scan.claim(task);
    return {
      title: scan
        .word(task.end - 1)
        .replace(/^(edit|work|sketch|paint|read|stud)y?$/, (verb) => `${verb}ing`)
        .replace(/^(writ|practis|practic)e$/, "$1ing"),
      nature: "free",
    };
  }
  const empty =
    scan.all(leftEmpty, ({ start, end }) => !scan.before(start, ifThereIs) && !scan.after(end, toUse), clause)[0] ??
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
    sights.every(
      ({ start, sort }) =>
        scan.before(start, pattern`for (a|an|my|our)`) ??
        (sort === "sight" &&
          timing.days &&
          (timing.from ?? timing.part === "evening") &&
          scan.before(start, pattern`for [the]`)),
    ) &&
    (!clause.has(atLiberty) || clause.has(phrases("to be free|must be free"))) &&
    !clause.has(phrases("only|gluten|dairy|nut|step|much|too much|a lot|big|major|heavy|strenuous|ambitious"))
  ) {
    const purpose = clause.has(
      pattern`(for|to|by|at) [the|some|go] (shopping|shop|pool|beach|wander|wandering|relax|relaxing|packing|laundry|exploring|spa)`,
    );
    if (purpose) scan.claim(purpose);
    const [event] = sights;
    if (event?.sort === "sight" && !scan.before(event.start, pattern`(a|an|my|our)`))
      return { title: "evening out", earliestHour: 12 };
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

/** "Leave the rest of those days empty" follows an appointment, and "leave race day clear" says what is done anyway. */
export function readRestOfDay(message: Message, clause: Clause): boolean {
  const words = clause.has(pattern`(rest of|race|marathon|wedding|exam) [the|that|those|both] (day|days)`);
  const isCleared = clause.has(phrases("empty|free|clear|blank|open|off|nothing|unplanned"));
  const days = message.wishes.findLast(
    (wish) => wish.kind === "commitment" && !wish.nature && wish.when.days && !/pickup/.test(wish.title),
  );
  if (!words || !isCleared || message.earlier || days?.kind !== "commitment") return false;
  message.use(clause);
  message.scan.claim(clause);
  message.add(clause, { kind: "limit", max_stops: 0, when: { days: days.when.days } });
  return true;
}
