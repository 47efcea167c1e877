import { clockOf } from "../../../../shared/trip/clock.ts";
import type { When } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing, TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { dayChange } from "./day-shape.ts";
import { type PlannedStop, planDays, stopOf, stopsOn } from "./planned.ts";
import { readApart, readBefore, readExchange, readSwap, stopChange } from "./swaps.ts";

const NOON = 12.5 * 60;
const SHIFT_MINUTES = 90;

function shifted(message: Message, clause: Clause, { day, start }: PlannedStop, later: boolean): When {
  const { minutes, days } = message.peek(clause);
  const others = planDays(message)
    .map((_, at) => at + 1)
    .filter((each) => (later ? each > day : each < day));
  if (clause.has(phrases("in the trip|in the week|in our stay|in the stay|later day|earlier day")))
    return { days: others };
  if (clause.has(phrases("a day|one day"))) return { days: [day + (later ? 1 : -1)] };
  const at = (by: number): When => ({
    start: clockOf(Math.max(0, Math.min(1425, Math.round((start + (later ? by : -by)) / 5) * 5))),
  });
  const hours: When = minutes
    ? at(minutes)
    : later
      ? start < NOON
        ? { part: "afternoon" }
        : at(SHIFT_MINUTES)
      : { part: start > 18 * 60 ? "afternoon" : start > NOON ? "morning" : "first_thing" };
  return { days: days ?? [day], ...hours };
}

/** "The Louvre an hour later", "earlier in the trip", "make it the first stop", "last thing on Friday". */
function readMove(message: Message, clause: Clause, things: Thing[]): boolean {
  const { scan } = message;
  const [thing, second] = things;
  const timing = message.peek(clause);
  if (!thing || second || !PLACES.includes(thing.sort) || hasClock(timing)) return false;
  const stop = stopOf(message, thing);
  const what = { name: thing.name };
  const [edge] = clause.find(
    lexicon({
      first: "first|first stop|start with|start the day|start at|begin with|kick off with|open with|start off",
      last: "last|last stop|last thing|end with|finish with|end at|finish at|end the day|finish the day|end of the day|finale|anything after|nothing after",
    }),
    (found) =>
      !clause.moments.some(({ start, end }) => start <= found.start && found.start < end) &&
      (found.end - found.start > 1 ||
        found.end === clause.end ||
        clause.moments.some(({ start }) => start === found.end) ||
        scan.after(found.end, phrases("please|on|in|of|that|before|and|so|if|instead|sight|place on|visit on")) !==
          undefined) &&
      !scan.before(found.start, phrases("will|won't|can't|to|never|would|at|wouldn't|not|gonna")),
  );
  // "Start Friday with the market", "end the trip with the cruise".
  const framed = scan.before(
    thing.start,
    pattern`${lexicon({ first: "start|begin|open", last: "end|finish|close" })} … with [the|a]`,
  );
  const end = edge ?? (framed && { value: framed.value[0] });
  const ofTrip = end && clause.has(phrases("the trip|the holiday|our stay")) && [end.value === "first" ? 1 : -1];
  const days = timing.days ?? ofTrip ?? (stop && [stop.day]);
  const [way] = clause.find(
    lexicon({ later: "later|back|too early|postpone|delay", earlier: "earlier|sooner|forward|too late" }),
    ({ start }) => scan.word(start) !== "back" || Boolean(timing.minutes) || clause.has(phrases("push")) !== undefined,
  );
  const ordersOthers = message.things.some(
    (other) => other !== thing && other.sort === "sight" && message.clauseAt(other.start)?.sentence === clause.sentence,
  );
  if (end && !timing.part && !ordersOthers && message.polarity(clause, thing) !== "refused") {
    const before = stopsOn(message, days ?? [0]).findLast(({ place }) => place.id !== stop?.place.id);
    if (end.value === "first") message.add(clause, { kind: "visit", what, when: { days, part: "first_thing" } }, thing);
    else if (before)
      message.add(clause, { kind: "order", places: [{ name: before.place.name }, what], when: { days } }, thing);
    else return false;
  } else if (
    way &&
    stop &&
    !timing.part &&
    (!timing.days || stopsOn(message, timing.days).some(({ place }) => place.id === stop.place.id))
  ) {
    message.add(clause, { kind: "visit", what, when: shifted(message, clause, stop, way.value === "later") }, thing);
  } else return false;
  thing.used = true;
  message.use(clause);
  scan.claim(clause);
  return true;
}

function readLength(message: Message, clause: Clause, things: Thing[]): void {
  const next = message.after(clause);
  const remark =
    next &&
    message.thingsIn(next).length === 0 &&
    next.sentence <= clause.sentence + 1 &&
    next.wishes === 0 &&
    !next.moments.some(({ value }) => value.days)
      ? next
      : undefined;
  const found = clause.has(stopChange) ?? remark?.has(stopChange);
  if (!found) return;
  const relative = phrases("more|extra|another|less|longer|shorter|by|knock|shave|off");
  const falls = phrases("isn't enough|not enough|nowhere near|not long enough|too");
  const exact = remark && !remark.has(falls) && message.peek(remark).minutes ? remark : clause;
  const timing = message.peek(clause);
  const minutes = exact.has(falls) ? undefined : message.peek(exact).minutes;
  const isPlaced = timing.days ?? timing.part;
  if (hasClock(timing) || (found.value === "pin" && isPlaced && !clause.has(phrases("where it is|as it is|as is"))))
    return;
  for (const thing of things.filter(({ sort }) => sort !== "kind")) {
    const stop = stopOf(message, thing);
    const sized = found.value === "longer" || found.value === "shorter";
    if (!stop && !sized) continue;
    const by = stop && exact.has(relative) && !exact.has(phrases("than|to|like|at least")) ? stop.end - stop.start : 0;
    const length =
      minutes && sized ? Math.max(15, by + (by && found.value === "shorter" ? -minutes : minutes)) : undefined;
    thing.used = true;
    for (const each of [clause, exact]) message.use(each);
    message.scan.claim(found);
    const when = sized ? { days: timing.days, part: timing.part, minutes: length } : undefined;
    const words =
      remark && (remark.holds(found) || exact === remark) ? { start: clause.start, end: remark.end } : clause;
    message.add(
      words,
      { kind: "visit", what: { name: thing.name }, when, change: length ? undefined : found.value },
      thing,
    );
  }
}

/** "Take something out, but not the palace" spares the palace. */
function readSpared(message: Message, clause: Clause, things: Thing[]): boolean {
  const { previous, scan } = clause;
  const cuts = either<unknown>(
    dayChange,
    pattern`(drop|cut|remove|take|lose|skip|change|move) (something|anything|whatever|one|a|some|everything|what)`,
  );
  const spared = things.filter(({ start }) =>
    scan.before(start, pattern`(not|except|apart from|other than|anything but|everything but) [for] [the]`),
  );
  const negotiable = clause.has(
    phrases("negotiable|can go|fair game|can move|can change|optional|expendable|flexible"),
  );
  const excepts =
    message.scan.after(clause.start, phrases("except|apart from|other than")) &&
    previous &&
    message.wishesOf(previous).every(({ kind }) => kind === "limit" || kind === "other");
  if (
    spared.length === 0 ||
    !(excepts || negotiable || clause.has(cuts) || previous?.has(cuts) || previous?.previous?.has(cuts))
  )
    return false;
  for (const thing of things) {
    const stop = stopOf(message, thing);
    thing.used = true;
    message.add(
      clause,
      {
        kind: "visit",
        what: { name: thing.name },
        ...(excepts ? { change: "pin" } : { when: { days: stop && [stop.day] } }),
      },
      thing,
    );
  }
  return true;
}

/** "Just the Tower on Saturday, and nothing else". */
function readOnly(message: Message, clause: Clause, things: Thing[]): boolean {
  const { scan } = message;
  const rest = scan.all(
    phrases(
      "nothing else|nothing but|only thing|only sight|only stop|only visit|only activity|only place|sole|and that's it|that's all|day to itself|no other sights|no other stops",
    ),
    ({ start, end }) => !scan.before(start, phrases("of|about")) && !scan.after(end, phrases("they|that was|there")),
  )[0];
  const [first] = things;
  const stop = first && stopOf(message, first);
  const days = message.peek(clause).days ?? (stop && [stop.day]);
  const own = rest && message.clauseAt(rest.start);
  if (
    !own ||
    own.moments.some(({ value }) => value.from ?? value.until) ||
    !days ||
    own.sentence !== clause.sentence ||
    !things.every(({ sort }) => sort === "sight") ||
    own.has(phrases("change|changes|moves|touch"))
  )
    return false;
  const when = whenOf({ ...message.use(clause), days }, 8);
  scan.claim(rest);
  for (const thing of things) {
    thing.used = true;
    message.add(
      clause,
      { kind: "visit", what: { name: thing.name }, when: things.length === 1 ? when : { days } },
      thing,
    );
  }
  message.add(own, { kind: "limit", when: { days }, max_stops: things.length });
  return true;
}

/** "Add a park on Friday" and "another museum" ask for one that the plan lacks. */
function readOneMore(message: Message, clause: Clause, things: Thing[]): void {
  const { scan } = message;
  const [thing, other] = things;
  if (!thing || other || thing.sort !== "kind" || thing.plural || /day trips|outdoors|famous|crowds/.test(thing.name))
    return;
  const isAsked =
    scan.before(thing.start, pattern`(a|an|another|one more|a second|an extra) …`) ??
    scan.after(thing.end, phrases("instead"));
  if (!isAsked || scan.before(thing.start, phrases("per|each")) || message.polarity(clause, thing) === "refused")
    return;
  thing.used = true;
  // "The Forum is a zoo by noon".
  if (scan.before(thing.start, pattern`(is|it's|was|be|like) (a|an) …`)) return;
  const name = /nightlife|ruins/.test(thing.name)
    ? thing.name
    : thing.name.replace(/ies$/, "y").replace(/(ch)es$|s$/, "$1");
  message.add(
    clause,
    { kind: "visit", what: { name }, when: whenOf(message.use(clause), 8), change: "one_more" },
    thing,
  );
}

/** Swapping, shifting and pinning a stop, and giving it more or less time. Adding and removing are read as in any request. */
export function readStopChanges(message: Message, clause: Clause): void {
  const things = message
    .thingsIn(clause, ...TO_DO)
    .filter((thing, _, all) => thing.name !== "day trips" || all.length === 1);
  if (things.length === 0) return;
  if (
    [readSpared, readApart, readOnly, readExchange, readSwap, readBefore].some((read) => read(message, clause, things))
  )
    return;
  readLength(message, clause, things);
  if (things.some(({ used }) => used) || readMove(message, clause, things)) return;
  readOneMore(message, clause, things);
}
