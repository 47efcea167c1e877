import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { mealsOn } from "../../../../shared/wishes/in-plan.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { isNegative } from "../clauses/polarity.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { anyTime, settle } from "../when/times.ts";
import { changed } from "./again.ts";
import { guessBudget, sour } from "./guesses.ts";
import type { Thought } from "./hours.ts";
import { datesNamed, dayNumbers, isUnread, planDays, stopOf } from "./planned.ts";
import { holdsHour } from "./unused.ts";

// What the readers left over beside a wish belongs to that wish, where it has the gap.

const beside = (message: Message, clause: Clause): Clause[] =>
  message.clauses.filter((other) => other === clause || other === clause.previous || other.previous === clause);

/** "Cheaper, say 1,200". */
const sumOfMoney: Thought = (message, clause, wish) => {
  if (wish.kind === "stay" && clause.has(phrases("stretch to|go up to"))) guessBudget(message, clause);
  if (wish.kind !== "money" || !wish.change) return;
  guessBudget(message, clause);
  const sum = message.wishes.find((each) => each.kind === "money" && each.amount);
  if (sum) message.fold(wish, sum);
};

/** "We fly at 6 and must be done by 2". */
const endOfLastDay: Thought = (message, clause, wish) => {
  const until = clause.moments.findLast(({ value }) => value.until && !value.from)?.value.until;
  const ends = clause.has(phrases("done|finish|finished|wrap up|wrapped up|back|stop"));
  if (wish.kind === "journey" && wish.leg === "out" && until && ends && !holdsHour(message, until))
    message.add(clause, { kind: "limit", when: { days: [-1] }, end: settle(until, 9) });
};

/** "She naps, so we're at the hotel 1 to 3" and "clear until 3, I'll be working": the hours said beat the usual ones. */
const hoursOfCommitment: Thought = (message, clause, wish) => {
  if (wish.kind !== "commitment") return;
  const near = beside(message, clause).filter(({ sentence }) => sentence === clause.sentence);
  const range = near
    .flatMap(({ moments }) => moments)
    .find(({ value }) => value.from && value.until && !holdsHour(message, value.from));
  const daysOf = (each: Wish): string => ("when" in each ? String(dayNumbers(message, each.when?.days)) : "");
  const limit = near
    .flatMap((each) => message.wishesOf(each))
    .find((each) => each.kind === "limit" && each.start && daysOf(each) === daysOf(wish));
  // "We're meeting his cousin, she's free from 2 until 6".
  const theirs = near.find(
    (each) => each !== clause && each.who === "other" && each.moments.some(({ value }) => value.from),
  );
  const part = clause.joint === "so" && clause.previous?.moments.find(({ value }) => value.part)?.value.part;
  if (theirs && !(wish.when.start ?? wish.when.part)) {
    const { start, end } = whenOf(message.peek(theirs, theirs.moments), 8);
    wish.when = { days: wish.when.days, start, end };
    for (const each of message.wishesOf(theirs)) if (each.kind === "limit") message.fold(each, wish);
  } else if (wish.nature === "free" && clause.moments.length === 0 && !wish.when.part && part && clause.previous) {
    // "He golfs on Thursday morning, so leave it open".
    wish.when = { ...wish.when, part };
    for (const each of message.wishesOf(clause.previous))
      if (each.kind === "visit" && /^\p{Ll}/u.test(each.what.name)) message.fold(each, wish);
  } else if (range) {
    const { start, end } = whenOf(message.timing(range), 8);
    wish.when = { days: wish.when.days, daily: wish.when.daily, start, end };
  } else if (limit && clause.moments.length === 0 && wish.when.days) message.fold(wish, limit);
};

/** "Sunday's lunch won't do. The kids want burgers." */
const mealOfTable: Thought = (message, clause, wish) => {
  if (wish.kind !== "table" || wish.when?.days || wish.when?.daily) return;
  for (const other of beside(message, clause)) {
    const [open] = message.wishesOf(other).filter(isUnread);
    const [meal, { days }] = [other.has(mealWord)?.value, message.peek(other)];
    if (!open || !days || !meal || (wish.meal ?? meal) !== meal) continue;
    Object.assign(wish, { meal, when: { ...wish.when, days } });
    message.fold(open, wish);
  }
};

/** "Dinner half an hour later". */
const shiftOfMeal: Thought = (message, clause, wish) => {
  const { minutes } = message.peek(clause, clause.moments);
  if (wish.kind !== "table" || !minutes || !/earlier|later/.test(wish.change ?? "")) return;
  const [day = 1] = dayNumbers(message, wish.when?.days);
  const meal = planDays(message)
    .slice(day - 1)
    .flatMap(mealsOn)
    .find(({ meal_slot }) => meal_slot === wish.meal);
  const start = meal && minutesOf(meal.start_time.slice(11, 16)) + (wish.change === "later" ? minutes : -minutes);
  if (start && start > 0 && start < 1440)
    Object.assign(wish, { change: undefined, doubt: undefined, when: { ...wish.when, start: clockOf(start) } });
};

/** "We've eaten at Botín, choose something else" books no table there. */
const otherTable: Thought = (message, clause, wish) => {
  const isRefused = beside(message, clause).some(
    (each) =>
      each.start >= clause.start &&
      each.has(phrases("something else|somewhere else|another one|another place|a different one|different restaurant")),
  );
  if (
    wish.kind === "table" &&
    wish.what &&
    !wish.change &&
    !wish.when?.start &&
    isRefused &&
    message.things.length === 1
  )
    wish.change = "another";
};

/** "Earlier, at 7" is in the morning. */
const halfOfDay: Thought = (message, clause, wish) => {
  const isOpen = clause.moments.some(({ value }) => hasClock(value) && value.at && !value.at.settled);
  const start = wish.kind === "visit" ? wish.when?.start : undefined;
  const isEarly =
    clause.has(phrases("early|earlier|sunrise|dawn|crowds")) &&
    (stopOf(message, { name: wish.kind === "visit" ? wish.what.name : "", sort: "sight" })?.start ?? 0) < 18 * 60;
  if (
    wish.kind === "visit" &&
    start &&
    start >= "17:00" &&
    isOpen &&
    isEarly &&
    !message.scan.has(phrases("evening|night|dinner"))
  )
    wish.when = { ...wish.when, start: clockOf(minutesOf(start) - 720) };
};

const mealChange = pattern`${lexicon({ cheaper: "cheaper|simpler", nicer: "nicer|better|fancier", earlier: "earlier", later: "later" })} ${mealWord}`;

/** "A cheaper hotel and cheaper dinners" is two wishes. */
const furtherMeal: Thought = (message, clause) => {
  for (const {
    value: [change, meal],
  } of message.scan.all(mealChange, undefined, clause))
    if (!message.wishes.some(({ kind }) => kind === "table" || kind === "commitment"))
      message.add(clause, { kind: "table", meal, when: { days: message.peek(clause).days }, change });
};

/** Another reader may have taken a sight's day or hours, and made nothing of them: "on Friday, which is her day off". */
export function restoreMoments(message: Message): void {
  for (const clause of message.present) {
    const [wish, other] = message.wishesOf(clause).filter((each) => !isUnread(each));
    const { days, part } = message.peek(clause, clause.moments);
    if (wish?.kind !== "visit" || (other ?? wish.not_on ?? wish.change) || isNegative(clause) || clause.has(sour))
      continue;
    const isPlaced = clause.moments.some(({ start }) => /^(on|to)$/.test(message.scan.word(start)));
    const isHeld = message.wishes.some((each) => "when" in each && String(each.when?.days) === String(days));
    if (!wish.when?.days && !wish.when?.daily && days && isPlaced && !isHeld) wish.when = { ...wish.when, days };
    // "We'll be up early on Tuesday, so do it at sunrise".
    const reason =
      clause.joint === "so" && clause.previous && !isNegative(clause.previous) ? clause.previous : undefined;
    const given =
      reason && !message.things.some((thing) => reason.holds(thing)) && message.peek(reason, reason.moments).days;
    if (given && given.length === 1 && wish.when?.part && !wish.when.days) wish.when.days = given;
    if (part && !(wish.when?.part ?? wish.when?.start ?? wish.when?.end)) wish.when = { ...wish.when, part };
  }
}

/** A day or an hour that is left over belongs to the one visit or table that has none. */
export function giveSpareMoments(message: Message): void {
  const [wish, other] = message.wishes.filter((each) => each.kind === "visit" || each.kind === "table");
  if (!wish || other || wish.when?.daily || (wish.kind === "visit" && (wish.not_on ?? wish.change))) return;
  for (const clause of message.present) {
    const own = message.wishesOf(clause);
    // "A proper look at the castle. We don't want to feel rushed, say four hours."
    const length = clause.moments.find(({ value }) => value.minutes);
    const isLength = length && message.scan.before(length.start, phrases("say|like|maybe|ideally|perhaps"));
    if (
      isLength &&
      wish.kind === "visit" &&
      !wish.when?.minutes &&
      own.every((each) => isUnread(each) || "pace" in each)
    ) {
      wish.when = { ...wish.when, minutes: length.value.minutes };
      for (const each of own) message.fold(each, wish);
      continue;
    }
    const timing = message.peek(clause, clause.moments);
    const isSpare =
      (own.length > 0 || message.wishes.length === 1) &&
      own.every(isUnread) &&
      !message.things.some((thing) => clause.holds(thing));
    const lacks = timing.days
      ? !wish.when?.days && dayNumbers(message, timing.days).length > 0
      : (timing.at ?? timing.part) && !(wish.when?.start ?? wish.when?.part);
    // "Add the zoo, but not on Friday".
    if (
      isSpare &&
      lacks &&
      wish.kind === "visit" &&
      timing.days &&
      message.scan.after(clause.start, pattern`[just] not`)
    ) {
      wish.not_on = datesNamed(message, timing.days);
      for (const each of own) message.fold(each, wish);
    }
    if (!isSpare || !lacks || isNegative(clause) || clause.has(sour) || unread(clause).length > 2) continue;
    const said = Object.entries(whenOf(timing, wish.kind === "table" ? 11 : 8)).filter(([, value]) => value);
    wish.when = { ...Object.fromEntries(said), ...wish.when };
    for (const each of own) message.fold(each, wish);
  }
}

/** "Start at 10 on Thursday and 9 on Friday" leaves out its second verb. */
const sameOnAnotherDay: Thought = (message, clause, wish) => {
  const next = message.after(clause);
  const open = next ? message.wishesOf(next) : [];
  const hour = next && message.scan.after(next.start, pattern`[at] ${anyTime}`);
  const { days } = next ? message.peek(next, next.moments) : {};
  const isBare = next && hour && next.moments.at(-1)?.end === next.end && next.end - hour.end <= 3;
  if (!isBare || !days || !open.every(isUnread) || (wish.kind !== "limit" && wish.kind !== "table")) return;
  message.retract((each) => open.includes(each));
  message.scan.claim(next);
  if (wish.kind === "table" || wish.start || wish.end) message.add(next, changed(wish, { days, at: hour.value[0] }));
};

/** Whoever flies home "at 6" and means the morning says so. */
const flyInTheEvening: Thought = (_, clause, wish) => {
  const isOpen = clause.moments.some(({ value }) => value.at && !value.at.settled);
  const isEarly = clause.moments.some(({ value }) => value.part) || clause.has(phrases("early|dawn|am"));
  if (wish.kind === "journey" && wish.leg === "out" && wish.departs && wish.departs < "08:00" && isOpen && !isEarly)
    Object.assign(wish, {
      departs: clockOf(minutesOf(wish.departs) + 720),
      doubt: "The hour was taken to be after noon.",
    });
};

export function useSpareWords(message: Message): void {
  for (const use of [
    sumOfMoney,
    endOfLastDay,
    hoursOfCommitment,
    mealOfTable,
    shiftOfMeal,
    otherTable,
    halfOfDay,
    furtherMeal,
    sameOnAnotherDay,
    flyInTheEvening,
  ])
    for (const clause of message.clauses)
      for (const wish of message.wishesOf(clause)) if (!isUnread(wish)) use(message, clause, wish);
}
