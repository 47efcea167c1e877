import { foldName } from "../../../../shared/gazetteer/names.ts";
import { isCalled } from "../../../../shared/wishes/in-plan.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import { isNegative } from "../clauses/polarity.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { interest } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { isOfKind } from "./fewer.ts";
import {
  eatAsGuests,
  eatInCompany,
  holdHoursOut,
  holdSeats,
  keepHours,
  sitAtKnownTable,
  splitHours,
  startSharp,
  stayInTown,
  type Thought,
  timeTheVisit,
  waitForDark,
} from "./hours.ts";
import { datesNamed, isUnread, type PlannedStop, stopOf, stopsOn, wasAsked } from "./planned.ts";

// Wishes that were read as in a first request, and that mean more beside a plan.

/** "No beaches" takes out even one that was asked for, if it is the only sort that the plan has. */
const skipAskedKind: Thought = (message, clause, wish) => {
  if (
    wish.kind !== "skip" ||
    wish.when?.days ||
    !/^\p{Ll}/u.test(wish.what.name) ||
    clause.has(phrases("more|other|else|except|apart|besides|but|only|just"))
  )
    return;
  const alike = stopsOn(message).filter(({ place }) => isOfKind(place, wish.what.name));
  const isNamed = (name: string): WishOf<"visit"> | undefined =>
    message.wishes.find((each): each is WishOf<"visit"> => each.kind === "visit" && each.what.name === name);
  if (message.scan.has(phrases("keep|except|apart from|other than")) !== undefined) return;
  for (const stop of alike.filter((each) => wasAsked(message, each))) {
    const mention = isNamed(stop.place.name);
    // "No bazaars or markets" names the Grand Bazaar.
    const isHinted = foldName(stop.place.name)
      .split(" ")
      .some((word) => `${word}s` !== wish.what.name && message.scan.words(clause).includes(`${word}s`));
    if (!mention && !isHinted && !alike.every((each) => wasAsked(message, each))) continue;
    message.retract((each) => each === mention);
    message.add(clause, { kind: "skip", what: { name: stop.place.name } });
  }
};

/** "Van Gogh on a hangover is a no. Anywhere but Saturday" moves it, and does not remove it. */
const moveNotRemove: Thought = (message, clause, wish) => {
  if (wish.kind !== "skip" || wish.when?.days || !/^\p{Lu}/u.test(wish.what.name)) return;
  const but = pattern`(anywhere but|any day but|anything but|any time but|anytime but|any day except|just not|any day other than|anywhere except) [on]`;
  for (const other of message.present.filter(({ start }) => start >= clause.start)) {
    const moment = other.moments.find(({ start, value }) => value.days && message.scan.before(start, but));
    if (!moment) continue;

    const unread = message.wishesOf(other).filter(({ kind }) => kind === "other");
    message.retract((each) => each === wish || unread.includes(each));
    message.add(
      { start: clause.start, end: other.end },
      { kind: "visit", what: wish.what, not_on: datesNamed(message, message.timing(moment).days) },
    );
  }
};

/** The car cannot be booked here, but the days can be planned for it. */
const driveHiredCar: Thought = (message, clause, wish) => {
  if (
    wish.kind === "other" &&
    wish.meaning === "Hiring a car" &&
    !message.wishes.some((each) => each.kind === "limit" && each.modes)
  )
    message.add(clause, { kind: "limit", modes: ["driving"], when: { days: message.peek(clause).days } });
};

/** A new day leaves a sight the hour that was wished for it, and a new hour leaves it its day. */
const keepOtherHalf: Thought = (message, _, wish) => {
  const stop = wish.kind === "visit" ? stopOf(message, { name: wish.what.name, sort: "sight" }) : undefined;
  const verdict = message.earlier?.plan.wishes.findLast(
    ({ kind, place_id, status }) => kind === "visit" && status === "kept" && place_id === stop?.place.id,
  );
  const was = message.earlier?.wishes.find(({ id }) => id === verdict?.id);
  if (wish.kind !== "visit" || !wish.when || !stop || was?.kind !== "visit" || !was.when) return;
  const { days, start, end, part } = wish.when;
  const sameHour =
    !was.booked || message.scan.has(phrases("same time|same slot|mixed up|wrong day|meant")) !== undefined;
  if (!days && was.when.days)
    wish.when = {
      ...was.when,
      ...((start ?? end ?? part) && { start: undefined, end: undefined, part: undefined }),
      ...wish.when,
    };
  else if (!(start ?? end ?? part) && sameHour) wish.when = { ...was.when, ...wish.when };
};

/** "The Louvre, the Orsay and the Rodin can all go". */
const removeAll: Thought = (message, clause, wish) => {
  const gone = pattern`(can|should|could|need to|have to|are) (all|both) (go|out|off|be dropped|be cut|come out|come off)`;
  const last = message.sentenceOf(clause).find((other) => other.start >= clause.start && other.has(gone));
  if (wish.kind !== "visit" || wish.when || !last) return;
  message.retract((each) => each === wish);
  message.add(clause, { kind: "skip", what: wish.what });
};

/** "No other museums that day" keeps there the one that was spoken of. */
const keepTheOne: Thought = (message, clause, wish) => {
  const days = wish.kind === "skip" ? wish.when?.days : undefined;
  if (wish.kind !== "skip" || !days || !clause.has(phrases("other|more|else"))) return;
  const asked = stopsOn(message, days).filter(
    (stop) => wasAsked(message, stop) && isOfKind(stop.place, wish.what.name),
  );
  const isTied = ({ place }: PlannedStop): boolean =>
    [...(message.earlier?.wishes ?? []), ...message.wishes].some(
      (each) => each.kind === "visit" && each.when?.days && isCalled(place, each.what),
    );
  const [one] = asked;
  if (one && !asked.some(isTied))
    message.add(clause, { kind: "visit", what: { name: one.place.name }, when: { days } });
};

/** "Two museums is too much, keep only the Louvre": the others of its kind that were asked for go. */
const keepOnly: Thought = (message, clause, wish) => {
  const kept = wish.kind === "visit" ? stopOf(message, { name: wish.what.name, sort: "sight" }) : undefined;
  const kind = message.things.find((thing) => thing.sort === "kind" && kept && isOfKind(kept.place, thing.name));
  const [rest] = message.scan.all(
    pattern`(drop|lose|skip|cut|ditch|bin|get rid of|remove) (the|any|all the) (rest|others)`,
  );
  if (
    !kept ||
    !kind ||
    !(clause.has(phrases("only|just")) ?? rest ?? message.scan.has(pattern`one … (is|will be) … (enough|plenty)`)) ||
    message.present.some(({ moments }) => moments.length > 0)
  )
    return;
  message.retract((each) => each.kind === "visit" && each !== wish && kind.name.startsWith(each.what.name));
  const told = rest && message.clauseAt(rest.start);
  for (const each of told ? message.wishesOf(told).filter(isUnread) : []) message.fold(each, wish);
  message.retract((each) => each.kind === "limit" && each.of === kind.name && each.whole_trip === true);
  if (!message.wishes.some(({ kind }) => kind === "skip" || kind === "limit"))
    message.add(clause, { kind: "skip", what: { name: kind.name } });
  for (const stop of stopsOn(message))
    if (
      stop.place.id !== kept.place.id &&
      wasAsked(message, stop) &&
      isOfKind(stop.place, kind.name) &&
      !message.things.some((thing) => isCalled(stop.place, thing) && thing.sort === "sight")
    )
      message.add(clause, { kind: "skip", what: { name: stop.place.name } });
};

/** "Drop the gallery and put in San Siro": the verb next to a place is the one that counts. */
const followOwnVerb: Thought = (message, clause, wish) => {
  const thing =
    wish.kind === "skip"
      ? message.things.find((each) => clause.holds(each) && each.name === wish.what.name)
      : undefined;
  if (wish.kind !== "skip" || !thing) return;
  const isNamedToo =
    thing.sort === "kind" &&
    !thing.plural &&
    message.scan.before(thing.start, pattern`the …`) &&
    message.things.some(({ sort, start }) => sort === "sight" && start > thing.start && start - thing.end <= 2);
  const isAdded = message.scan.before(
    thing.start,
    pattern`(and|then|but|,) (put in|add|add in|swap in|slot in|stick in|do|see|visit) [the]`,
  );
  if (isNamedToo || isAdded) message.retract((each) => each === wish);
  if (isAdded) message.add(clause, { kind: "visit", what: wish.what }, thing);
};

/** "The Prado can wait till Thursday". */
const putOff: Thought = (message, clause, wish) => {
  if (
    wish.kind !== "skip" ||
    !wish.when?.days ||
    !clause.has(pattern`(wait|keep|leave|save|hold|hold off) … (until|for)`)
  )
    return;
  message.retract((each) => each === wish);
  message.add(clause, { kind: "visit", what: wish.what, when: wish.when });
};

/** "Don't put the two big museums on the same day" allows one a day. */
const oneADay: Thought = (_, clause, wish) => {
  if (
    wish.kind === "limit" &&
    wish.of &&
    wish.max_stops === 2 &&
    isNegative(clause) &&
    clause.has(phrases("same day|one day")) &&
    !clause.has(phrases("more than"))
  )
    wish.max_stops = 1;
};

/** "Make sure the bridge isn't that day". */
const notThatDay: Thought = (message, clause, wish) => {
  const denied = clause.moments.find(
    ({ start, value }) =>
      value.days &&
      message.scan.before(
        start,
        pattern`(isn't|is not|aren't|doesn't fall|doesn't land|doesn't go|any day but|any day except|any day other than|not the same|not on the same) [on]`,
      ),
  );
  if (wish.kind !== "visit" || !denied || !wish.when?.days) return;
  Object.assign(wish, { not_on: datesNamed(message, wish.when.days), when: undefined });
};

/** "Lello goes back in, early on Saturday" is no journey back. */
const putBack: Thought = (message, clause, wish) => {
  const visit = message.wishes.find((each) => each.kind === "visit");
  const returns = message.things.some(
    ({ sort, end }) => sort === "sight" && message.scan.after(end, pattern`[goes|go|is|comes] back (in|on)`),
  );
  if (wish.kind !== "journey" || wish.mode || wish.terminal || !visit || !returns) return;
  message.retract((each) => each === wish);
  visit.when = { ...visit.when, days: visit.when?.days ?? message.peek(clause, clause.moments).days };
};

/** "Ramen one night" is a dinner, and so is "for dinner on Tuesday, sushi". */
const nameMeal: Thought = (message, clause, wish) => {
  if (wish.kind !== "table" || wish.meal) return;
  const [named, other] = message.scan.all(mealWord);
  const meal = clause.has(phrases("night|evening")) ? "dinner" : !other && named?.value;
  if (meal) wish.meal = meal;
};

/** "Neither of us has much interest in modern art" is no taste for it. */
const refuseTaste: Thought = (message, clause, wish) => {
  const isAverse = clause.has(phrases("neither of us|none of us|wasted on|lost on|no interest|not interested|can go"));
  if (wish.kind !== "taste" || !isAverse || clause.has(phrases("enough|more|mind"))) return;
  const [named] = message.scan.all(interest, undefined, clause).slice(-1);
  message.retract((each) => each === wish);
  message.add(clause, named ? { kind: "skip", what: { name: message.scan.text(named) } } : { kind: "other" });
};

export function thinkAgain(message: Message): void {
  for (const think of [
    followOwnVerb,
    waitForDark,
    eatInCompany,
    putOff,
    oneADay,
    stayInTown,
    notThatDay,
    putBack,
    nameMeal,
    refuseTaste,
    eatAsGuests,
    sitAtKnownTable,
    timeTheVisit,
    holdSeats,
    holdHoursOut,
    keepHours,
    keepOtherHalf,
    splitHours,
    removeAll,
    keepTheOne,
    keepOnly,
    startSharp,
    skipAskedKind,
    moveNotRemove,
    driveHiredCar,
  ])
    for (const wish of message.wishes) {
      const clause = message.clauses.find((each) => message.wishesOf(each).includes(wish));
      if (clause) think(message, clause, wish);
    }
}
