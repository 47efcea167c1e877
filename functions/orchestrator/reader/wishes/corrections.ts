import { type Clause, wanting } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { isNegative } from "../clauses/polarity.ts";
import { refusesThat } from "../clauses/refusals.ts";
import { subject } from "../clauses/split.ts";
import { either, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { TO_DO } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { isBooked } from "./ticketed-events.ts";

const correcting = phrases(
  "correction|edit|update|sorry|actually|oops|no wait|wait|i mean|i meant|make that|scratch that|or rather",
);

/** "Meetings on Monday and Tuesday. Correction: Monday and Wednesday" gives the wish before it other days or hours. */
export function readCorrection(message: Message, clause: Clause): void {
  const { previous, scan } = clause;
  const cue =
    clause.has(correcting) ?? (previous && previous.end - previous.start <= 2 ? previous.has(correcting) : undefined);
  if (!cue || clause.wishes > 0 || message.moments(clause).length === 0 || message.thingsIn(clause).length > 0) return;
  if (unread(clause).some((word) => !/^(correction|oops|wait|mean|meant|scratch|rather)$/.test(word))) return;
  const host = message.present.findLast((each) => each.end <= cue.start && each.wishes > each.facts);
  const wish =
    host && clause.start - host.end < 8 ? message.wishesOf(host).findLast((each) => "when" in each) : undefined;
  if (!host || !wish || !("when" in wish)) return;
  const { days, start, end, part } = whenOf(
    message.use(clause),
    wish.when?.start && wish.when.start >= "13:00" ? 12 : 7,
  );
  const hours = (start ?? part) ? { start, end, part } : {};
  message.retract((each) => each === wish);
  scan.claim(clause);
  message.add(
    { start: host.start, end: clause.end },
    { ...wish, when: { ...wish.when, days: days ?? wish.when?.days, ...hours } },
  );
}

/** "Is the bazaar worth it? Never mind, we hate haggling, leave it out": a refusal that names nothing is of the last sight. */
export function readRetraction(message: Message, clause: Clause): void {
  const isBareNo = clause.joint === "but" && /^no( thanks)?$/.test(clause.scan.words(clause).join(" "));
  if (clause.wishes > 0 || clause.moments.length > 0 || message.things.some((thing) => clause.holds(thing))) return;
  if (!isBareNo && (!clause.has(refusesThat) || unread(clause).length > 1)) return;
  const thing = message.things.findLast(
    ({ end, sort }) => end <= clause.start && (sort === "sight" || sort === "town"),
  );
  const host = thing && message.clauseAt(thing.start);
  if (!thing || !host || clause.sentence - host.sentence > 1 || clause.start - thing.end > REACH) return;
  const between = message.present.filter(({ start }) => start > host.start && start < clause.start);
  const [visit, another] = message.wishesOf(host).filter((wish) => wish.kind === "visit");
  const isOfAnother = between.some((each) => message.wishesOf(each).some(({ kind }) => kind !== "visit"));
  if (!visit || another || visit.booked || isOfAnother) return;
  const isMeant = host.asks || isBareNo || between.some(({ joint }) => joint === "but");
  if (!isMeant) {
    visit.doubt ??= `"${clause.text.slice(0, 60)}" may have meant to leave it out. Drop this wish if so.`;
    return;
  }
  const said = between.flatMap((each) => message.wishesOf(each));
  message.retract((wish) => wish === visit || said.includes(wish));
  message.add({ start: host.start, end: clause.end }, { kind: "skip", what: visit.what }, thing);
}

const refersBack = phrases("it|them|that|which|there|those|that one|this one");
const REACH = 25;

/** "Is Toledo doable? If so, put it on the last day" says when to see what was named last. */
export function readAfterthought(message: Message, clause: Clause): void {
  const moments = message.moments(clause);
  const own = message.things.some((thing) => clause.holds(thing));
  // "She gets a day off, and has picked the Sunday".
  const undated =
    clause.previous &&
    message.wishesOf(clause.previous).find((wish) => wish.kind === "commitment" && !wish.when.days && !wish.when.daily);
  if (
    undated?.kind === "commitment" &&
    clause.previous &&
    clause.wishes === 0 &&
    !own &&
    unread(clause).length <= 1 &&
    moments.length === 1 &&
    moments[0]?.value.days &&
    !isNegative(clause)
  ) {
    message.retract((each) => each === undated);
    const minutes = undated.nature === "free" && !undated.when.part ? undefined : undated.when.minutes;
    message.add(
      { start: clause.previous.start, end: clause.end },
      { ...undated, doubt: undefined, when: { ...undated.when, minutes, days: message.use(clause).days } },
    );
    return;
  }
  // "We have tickets for the 12th. 3pm entry."
  const endsBooking =
    clause.previous &&
    message.wishesOf(clause.previous).some((each) => each.kind === "visit" && each.booked && !each.when?.start) &&
    !clause.has(subject);
  if (clause.wishes > clause.facts || own || moments.length === 0 || isNegative(clause)) return;
  if (!endsBooking && !clause.has(refersBack)) return;
  const thing = message.things.findLast(({ end, used, sort }) => used && end <= clause.start && TO_DO.includes(sort));
  const host = thing && clause.start - thing.end < REACH ? message.clauseAt(thing.start) : undefined;
  const wish =
    host && !host.past
      ? message.wishesOf(host).findLast((each) => each.kind === "visit" || each.kind === "skip")
      : undefined;
  if (
    !host ||
    !wish ||
    unread(clause).length > (isBooked(clause) ? 2 : 1) ||
    (wish.kind === "skip" && !clause.has(either<unknown>(wanting, phrases("put|go|do|see|visit|get there|make"))))
  )
    return;
  // The day of a booking may also have given the trip its month.
  const said = whenOf(
    message.use(clause, endsBooking ? clause.moments.filter(({ value }) => !isTripsOwn(value)) : moments),
  );
  const when = Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined));
  message.retract((each) => each === wish);
  message.add(
    { start: host.start, end: clause.end },
    {
      kind: "visit",
      what: wish.what,
      when: wish.kind === "visit" ? { ...wish.when, ...when } : when,
      booked: (wish.kind === "visit" && wish.booked) || isBooked(clause) || undefined,
    },
    clause,
  );
}
