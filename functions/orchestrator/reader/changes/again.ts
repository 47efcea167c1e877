import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { When } from "../../../../shared/trip/when.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { type Timing, whenOf } from "../when/resolve.ts";
import { latestWishes } from "./planned.ts";

// A clause that says only when is about the wish before it: "same for day 3", "actually make that 8:30".

type Timed = Extract<Wish, { kind: "visit" | "table" | "limit" | "skip" | "commitment" }>;

export const isTimed = (wish: Wish): wish is Timed =>
  ["visit", "table", "limit", "skip", "commitment"].includes(wish.kind);
const likewise = phrases("same|ditto|likewise|too|as well|also|that too|do that");
const BARE = new Set(
  `same ditto likewise too as well also and do the for on with thing again goes please pls that it this make actually sorry oops no wait i meant mean not instead
  rather better is be would lets let say at to can could we you maybe hmm um ok okay oh then how about what try change move push scratch my bad typo should have said
  thanks works suits us time but fact in second thought thoughts go apply its thats now from if possible ideally preferably though but perhaps`.split(
    /\s+/,
  ),
);

/** A settled wish holds figures that suit only its own day. */
export function asAsked(wish: Timed): Timed {
  const { id: _, said, ...rest } = wish;
  const figured = /\b(\d|one|two|three|four)\w* (\w+ )?(stop|thing|sight|place|activit)|max|at most|only/i.test(
    said ?? "",
  );
  if (rest.kind === "limit" && rest.max_stops !== undefined && !rest.of && !figured)
    return { kind: "limit", change: "lighter" };
  if (rest.kind === "limit" && rest.min_stops !== undefined && !figured) return { kind: "limit", change: "busier" };
  if (rest.kind === "table" && rest.not)
    return { kind: "table", meal: rest.meal, change: rest.min_price_level ? "nicer" : "another" };
  return rest;
}

export function movedTo(was: When = {}, timing: Timing): When {
  const { days, daily, start, end, part, minutes } = whenOf(timing, was.start && was.start >= "15:00" ? 12 : 8);
  const span = was.start && was.end ? minutesOf(was.end) - minutesOf(was.start) : undefined;
  const length = minutes ?? (span && span >= 5 ? span : was.minutes);
  const hours = start
    ? {
        start,
        end: end ?? (was.end && length ? clockOf(Math.min(1439, minutesOf(start) + length)) : undefined),
        part: undefined,
      }
    : end
      ? { end }
      : part && { part, start: undefined, end: undefined };
  return { ...was, ...hours, ...(minutes && { minutes }), ...((days ?? daily) && { days, daily }) };
}

export function changed(wish: Timed, timing: Timing): Timed {
  if (wish.kind !== "limit") return { ...wish, when: movedTo(wish.when, timing) };
  const time = timing.at ?? timing.from ?? timing.until;
  const field = wish.end && !wish.start ? "end" : "start";
  const hour = time && { [field]: whenOf({ at: time }, field === "end" ? 13 : 6).start };
  return { ...wish, ...hour, when: { days: timing.daily ? undefined : (timing.days ?? wish.when?.days) } };
}

export function readAgain(message: Message, clause: Clause): void {
  const { scan } = message;
  const moments = message.moments(clause).filter(({ start }) => !scan.before(start, phrases("not")));
  const [hour] =
    moments.length === 0
      ? clause.find(pattern`(make it|make that|say|try) ${count}`, ({ end }) => end === clause.end)
      : [];
  const isBare = scan
    .words(clause)
    .every(
      (word, at) =>
        BARE.has(word) ||
        !/\p{L}/u.test(word) ||
        clause.moments.some(({ start, end }) => start <= clause.start + at && clause.start + at < end),
    );
  if (
    !isBare ||
    (moments.length === 0 && !hour) ||
    (isNegative(clause) && !clause.has(phrases("meant|sorry|make"))) ||
    (clause !== message.clauses[0] &&
      message.present.some((other) => other !== clause && message.moments(other).some(({ value }) => hasClock(value))))
  )
    return;
  const repeats =
    (clause.has(likewise) !== undefined && !clause.has(phrases("time|but"))) ||
    (clause === message.clauses[0] && clause.joint === "and");
  const own = clause.previous ? message.wishesOf(clause.previous).filter(isTimed) : [];
  const spoken = message.clauses.some(
    (other) => other !== clause && message.wishesOf(other).length > 0 && other.start < clause.start,
  );
  // "Any day" names none.
  if (moments.length > 0 && moments.every(({ value }) => value.anyDay && !value.part)) return;
  const wishes = spoken ? (repeats ? own : []) : latestWishes(message).filter(isTimed);
  const last = wishes.findLast(({ kind }) => kind !== "skip") ?? wishes.at(-1);
  const hasHour = last && (last.when?.start ?? (last.kind === "limit" ? (last.start ?? last.end) : undefined));
  if (!last || (hour && (!hasHour || hour.value[0] > 12))) return;
  if (message.present.some((other) => other.start > clause.start && message.thingsIn(other).length > 0) && !repeats)
    return;
  const timing = hour ? { at: { minutes: hour.value[0] * 60, settled: false } } : message.peek(clause, moments);
  if (last.kind === "skip" && (hasClock(timing) || !last.when?.days)) return;
  scan.claim(clause);
  for (const wish of repeats ? wishes.filter(({ kind }) => kind !== "visit") : [last])
    message.add(clause, changed(asAsked(wish), timing));
  // "On Sunday make it 10" is an exception to a rule for every day.
  const isException =
    timing.days &&
    (hasClock(timing) || scan.has(phrases("except"))) &&
    last.kind !== "visit" &&
    last.when?.days?.length !== 1;
  if (repeats || isException || !last.id) return;
  // A wrong day is taken back whole, so that the day it changed is as before.
  const isOnlyChange = latestWishes(message).length === 1 && message.earlier?.plan.changes.length;
  if (timing.days && isOnlyChange && last.kind !== "visit") message.rest.undo = true;
  else message.rest.drop.push(last.id);
}

/** A message that gives nothing but a day or an hour, in whatever words, moves what was last fixed. */
export function readCorrection(message: Message): void {
  // "For Friday, not Thursday" has given up its second day already.
  const isChoice = ({ moments: [first], scan }: Clause): boolean =>
    Boolean(first && scan.after(first.end, pattern`[,] not`));
  const timed = message.present.filter(
    (clause) => message.moments(clause).length > 0 && (!isNegative(clause) || isChoice(clause)),
  );
  const last = latestWishes(message).findLast((wish): wish is Timed => isTimed(wish) && wish.kind !== "skip");
  const clause = timed.find(({ moments }) => moments.some(({ value }) => hasClock(value))) ?? timed[0];
  const corrects = message.scan.all(
    phrases(
      "correction|only|except|just|leave it|keep it|same|actually|instead|sorry|meant|now|moved|changed|make|rather|better|wrong|turns out|scratch|rescheduled|pushed|my bad|my mistake|oops|not",
    ),
  );
  if (
    !clause ||
    !last?.id ||
    corrects.length === 0 ||
    message.things.length > 0 ||
    message.wishes.some(({ kind }) => kind !== "other")
  )
    return;
  const days = message.peek(clause).days ?? timed.map((each) => message.peek(each).days).find(Boolean);
  message.retract(() => true);
  // "Only on Wednesday leave it at 13:00" is an exception, and the rule stands.
  const isException =
    days &&
    !last.when?.days &&
    last.kind !== "visit" &&
    message.scan.has(phrases("only|except|just|but")) !== undefined;
  if (!isException) message.rest.drop.push(last.id);
  message.add(
    { start: 0, end: message.scan.tokens.length },
    changed(asAsked(last), { ...message.peek(clause), days }),
    clause,
  );
}
