import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { TO_DO } from "../things/thing.ts";
import { whenOf } from "../when/resolve.ts";

const emptied = either<unknown>(
  pattern`nothing else (planned|scheduled|booked)`,
  (tokens, at) =>
    tokens[at]?.word === "nothing" &&
    /^(before|after)$/.test(tokens[at + 1]?.word ?? "") &&
    tokens[at + 2]?.word === "lunch"
      ? [{ value: true, end: at + 1 }]
      : [],
  pattern`(clear|clear out|free up|empty|wipe|blank out|blank|unplan)`,
  pattern`(don't|not|won't) [want to|be|to] (do|doing|plan|schedule|book|put) anything`,
  pattern`(drop|remove|cancel|scrap|cut|skip|delete|ditch|bin|take) [out|off] (everything|it all|all the stops|all the sights|all sightseeing|the sightseeing|all of it|whatever's|whatever is|the rest|the plans|the lot)`,
  phrases(
    "rest day|day off|free day|do nothing|nothing at all|no sightseeing|no program|no programme|no activities|no plans|nothing planned|completely free|totally free|just wander|no schedule|play it by ear|wing it|unscheduled|unstructured",
  ),
);
const dropped = phrases("drop|remove|cancel|scrap|cut|skip|delete|ditch|bin|lose|forget|write off");

/** "Clear Friday", "scrap the afternoon of day 2". Read before commitments, which would leave a whole day its evening. */
export function readEmptying(message: Message, clause: Clause): void {
  const { scan } = message;
  const timing = message.peek(clause);
  const [first] = message.moments(clause);
  // "Leave half past three to half past five clear" is no departure.
  const kept =
    clause.has(phrases("leave|keep")) &&
    clause.has(phrases("clear|free|empty|blank|open|unplanned|gap|window|hole|some space"));
  const hasHours = (timing.from && timing.until) || (timing.part && !timing.from && !timing.until && !timing.minutes);
  if (kept && hasHours && (timing.days ?? timing.daily) && message.thingsIn(clause).length === 0) {
    message.add(clause, {
      kind: "commitment",
      title: "free time",
      nature: "free",
      when: whenOf(message.use(clause), 9),
    });
    scan.claim(clause);
    clause.answered = true;
    return;
  }
  const cue =
    clause.find(
      emptied,
      ({ start, end }) =>
        !/^(clear|empty|blank|wipe)$/.test(scan.word(start)) ||
        // As an adjective it may be a complaint: "day 2 is kind of empty".
        scan.word(end) === "the" ||
        clause.moments.some((moment) => moment.start === end) ||
        clause.has(phrases("leave|keep|make|want|like")) !== undefined,
    )[0] ??
    (first && scan.word(first.end) === "off" && clause.end === first.end + 1 && first.start <= clause.start + 1
      ? { start: first.end, end: clause.end }
      : undefined) ??
    (timing.part && first && !clause.has(mealWord) ? scan.before(first.start, dropped) : undefined);
  // "The expo is on Friday morning, keep it clear" is said of the morning.
  const before = !first && clause.previous?.sentence === clause.sentence ? clause.previous.moments : [];
  if (before.some(({ value }) => value.part ?? value.from ?? value.at) && clause.has(phrases("it|that"))) return;
  const isBound = Boolean(timing.from) !== Boolean(timing.until) && clause.has(phrases("anything"));
  if (
    !cue ||
    isBound ||
    scan.after(cue.end, phrases("too|big|major|strenuous|ambitious|heavy|tiring")) ||
    clause.has(phrases("those hours|that time|that slot")) ||
    !timing.days ||
    message.thingsIn(clause, ...TO_DO, "restaurant").length > 0
  )
    return;
  message.use(clause);
  scan.claim(cue);
  const when = whenOf(timing, 9);
  if (when.start && !when.end)
    when.end = when.start < "17:30" && !clause.has(phrases("onward|onwards|rest of")) ? "18:30" : "23:00";
  if (when.end && !when.start) message.add(clause, { kind: "limit", when: { days: when.days }, start: when.end });
  else if (when.start || when.part)
    message.add(clause, { kind: "commitment", title: "free time", nature: "free", when });
  else {
    message.add(clause, { kind: "commitment", title: "free time", nature: "free", when });
    message.add(clause, { kind: "limit", when: { days: when.days }, max_stops: 0 });
  }
  clause.answered = true;
}
