import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { quantity } from "../grammar/numbers.ts";
import { phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { settle } from "../when/times.ts";
import { keeping } from "./guesses.ts";
import { dayNumbers, isUnread } from "./planned.ts";
import { ofMoney, type Slots, slotsOf, type Way } from "./slots.ts";
import { holdsHour, leavesBe } from "./unused.ts";
import { wet } from "./weather.ts";

const GUESSED = "This is a guess at what you meant. Say undo if it is wrong.";
const MOST_STOPS = 12;

type Changes<Kind extends "table" | "stay" | "limit"> = Partial<Record<Way, WishOf<Kind>["change"]>>;
const OF_HOTEL: Changes<"stay"> = {
  cheaper: "cheaper",
  less: "cheaper",
  nicer: "nicer",
  other: "another",
  amiss: "another",
};
const OF_MEAL: Changes<"table"> = { ...OF_HOTEL, earlier: "earlier", later: "later" };
const OF_DAY: Changes<"limit"> = { less: "lighter", more: "busier", later: "start_later", earlier: "start_earlier" };

function ofMeal({ way, days, hour }: Slots, named: WishOf<"table">["meal"], clause: Clause): Wish | undefined {
  if (hour) {
    const meal = named ?? (/^1[1-4]/.test(settle(hour, 11)) ? "lunch" : "dinner");
    const start = minutesOf(settle(hour, meal === "dinner" ? 13 : meal === "lunch" ? 11 : 5));
    const isLatest = clause.moments.some(({ value }) => value.until) && !isNegative(clause);
    return { kind: "table", meal, when: { days, start: clockOf(Math.max(0, start - (isLatest ? 30 : 0))) } };
  }
  const meal = named ?? "dinner";
  if (way === "none") return days && { kind: "table", meal, when: { days }, none: true };
  // "Less" of a meal is its price only where money is spoken of.
  const change = way && (way !== "less" || clause.scan.has(ofMoney)) && OF_MEAL[way];
  return change && (days || (named && change !== "another"))
    ? { kind: "table", meal, when: { days }, change }
    : undefined;
}

function ofDay({ way, days, stops, hour }: Slots, clause: Clause): Wish | undefined {
  const when = { days };
  if (
    stops !== undefined &&
    stops <= MOST_STOPS &&
    (!clause.has(phrases("more|extra|fewer|less|add|drop")) || clause.has(phrases("no more than")))
  )
    return stops > 0 && clause.has(phrases("at least|minimum"))
      ? { kind: "limit", when, min_stops: stops }
      : { kind: "limit", when, max_stops: stops };
  if (hour) return undefined;
  if (way === "none" && days && clause.has(phrases("nothing|no plans|unplanned|to ourselves|to myself")))
    return clause.has(phrases("else|wrong|change|has|there's|is"))
      ? undefined
      : {
          kind: "commitment",
          title: "free time",
          nature: "free",
          when: { days, part: clause.moments.find(({ value }) => value.part)?.value.part },
        };
  const isOfEnd = clause.has(phrases("end|ends|finish|finishes|runs|goes on|back|home|bed|evening|night"));
  const change = way === "earlier" && isOfEnd ? "end_earlier" : way && OF_DAY[way];
  return change && days && !isNegative(clause) ? { kind: "limit", when, change } : undefined;
}

function wishFor(slots: Slots, clause: Clause): Wish | undefined {
  const { target, way, days, hour, minutes } = slots;
  const isAgainst = way === "amiss" || way === "other" || way === "cheaper";
  switch (target?.is) {
    case "meal":
      return ofMeal(slots, target.meal, clause);
    case "day":
      return ofDay(slots, clause);
    case "hotel":
      if (clause.has(phrases("in between|middle|mid range|middling"))) return { kind: "stay", tier: "mid" };
      if (clause.has(phrases("character|charm|charming|quirky"))) return { kind: "stay", style: "boutique" };
      return way && OF_HOTEL[way] && !hour && !days ? { kind: "stay", change: OF_HOTEL[way] } : undefined;
    case "money":
      return (isAgainst || way === "less") &&
        !days &&
        !clause.has(quantity) &&
        !clause.has(phrases("worry|issue|problem|object|concern"))
        ? { kind: "money", change: "cheaper" }
        : undefined;
    case "stop":
      if (minutes) return { kind: "visit", what: { name: target.name }, when: { minutes } };
      return isAgainst && !days && !hour && clause.scan.has(keeping) === undefined
        ? { kind: "skip", what: { name: target.name } }
        : undefined;
    case "kind":
      return isNegative(clause) && clause.scan.has(wanting) === undefined
        ? { kind: "skip", what: { name: target.name }, when: { days } }
        : undefined;
    default:
      return undefined;
  }
}

/** Puts a figure into the wish that the message has made of the same thing: "at Botín, and make it 8". */
function completes(message: Message, wish: Wish): Wish | undefined {
  const daysOf = (each: Wish): string => ("when" in each ? String(dayNumbers(message, each.when?.days)) : "");
  const twin = message.wishes.findLast((other) => other.kind === wish.kind && daysOf(other) === daysOf(wish));
  if (
    twin?.kind === "table" &&
    wish.kind === "table" &&
    wish.when?.start &&
    !twin.when?.start &&
    (twin.meal ?? wish.meal) === wish.meal
  )
    return Object.assign(twin, {
      meal: wish.meal,
      when: wish.when,
      change: /earlier|later/.test(twin.change ?? "") ? undefined : twin.change,
    });
  if (twin?.kind === "limit" && wish.kind === "limit" && !wish.change && /lighter|busier/.test(twin.change ?? ""))
    return Object.assign(twin, wish, { change: undefined });
  return undefined;
}

/** Reads the clauses that no reader knew the words of. A figure is taken as meant; a mere direction is a guess. */
export function readBySlots(message: Message): void {
  const { rest } = message;
  if (rest.undo) return;
  const open = message.present.filter((clause) => message.wishesOf(clause).every(isUnread));
  const read = open.map((clause) => ({ clause, slots: slotsOf(message, clause) }));
  const isFigured = ({ slots }: (typeof read)[number]): boolean =>
    (slots.hour ?? slots.stops ?? slots.minutes) !== undefined;
  // What is asked outright goes before the complaint that led to it.
  const rank = (each: (typeof read)[number]): number => (isFigured(each) ? 0 : each.slots.way === "amiss" ? 2 : 1);
  for (const each of read.toSorted((a, b) => rank(a) - rank(b))) {
    const { clause, slots } = each;
    const isNoRequest = clause.has(wet) ?? (leavesBe(clause) || rest.questions.length > 0);
    const wish = isNoRequest && !isFigured(each) ? undefined : wishFor(slots, clause);
    const unread = message.wishesOf(clause);
    const others = message.wishes.filter((other) => !isUnread(other));
    const isAlone = others.length + rest.drop.length + rest.questions.length === 0;
    const isReason = isFigured(each)
      ? unread.length === 0 &&
        (slots.hour
          ? holdsHour(message, slots.hour)
          : others.some(({ kind }) => kind === wish?.kind && clause.wishes > 0))
      : !isAlone && (rank(each) === 2 || unread.length === 0 || others.some(({ kind }) => kind === wish?.kind));
    if (
      !wish ||
      message.wishesOf(clause).some((other) => !isUnread(other)) ||
      isReason ||
      (unread.length === 0 && isAlone && message.wishes.length === 0 && !isFigured(each) && wish.kind !== "table")
    )
      continue;
    message.use(clause);
    const twin = completes(message, wish);
    if (twin) message.cover(twin, clause);
    else message.add(clause, { ...wish, doubt: isFigured(each) ? undefined : GUESSED });
    const made = twin ?? message.wishesOf(clause).at(-1);
    // The clauses that only said which thing or day is meant belong to this wish.
    const lent = read.filter(
      (other) =>
        other === each ||
        (other.slots.target?.is === slots.target?.is &&
          !isFigured(other) &&
          String(other.slots.days ?? slots.days) === String(slots.days) &&
          (isAlone || other.clause.sentence === clause.sentence)),
    );
    for (const other of lent)
      for (const old of message.wishesOf(other.clause).filter(isUnread)) message.fold(old, made);
  }
}
