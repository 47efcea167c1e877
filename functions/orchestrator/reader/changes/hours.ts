import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { grouped, whenOf } from "../when/resolve.ts";

// Hours that were read as in a first request, and that mean something else beside a plan.

export type Thought = (message: Message, clause: Clause, wish: Wish) => void;

/** An hour in the clause of its only wish is that wish's: "we've hired a boat Friday 4 to 6". */
export const keepHours: Thought = (message, clause, wish) => {
  if (
    wish.kind !== "visit" ||
    wish.when?.start ||
    message.wishesOf(clause).filter(({ kind }) => kind !== "trip" && kind !== "other").length > 1
  )
    return;
  const timing = message.peek(clause, clause.moments);
  const isRange = Boolean(timing.from && timing.until);
  if (!(timing.at || isRange) || isNegative(clause)) return;
  const when = { ...whenOf(timing, 8), days: wish.when?.days ?? timing.days };
  if (isRange && /^\p{Ll}/u.test(wish.what.name) && clause.has(phrases("hired|booked|rented|got|chartered|reserved"))) {
    const own = message.wishesOf(clause).filter(({ kind }) => kind !== "trip");
    message.retract((each) => own.includes(each));
    message.add(clause, { kind: "commitment", title: wish.what.name, when });
  } else wish.when = when;
};

/** "Start at 8" asks to be out by then, where "nothing before 8" only forbids. */
export const startSharp: Thought = (message, clause, wish) => {
  if (wish.kind !== "limit" || !wish.start) return;
  const others = message.wishes.filter((other) => other !== wish && other.kind === "limit" && other.start);
  if (others.length > 0 && clause.has(phrases("up at|awake|wake"))) message.retract((each) => each === wish);
  else if (
    wish.start <= "09:00" &&
    !isNegative(clause) &&
    !clause.moments.some(({ value }) => value.from && !value.until) &&
    !clause.has(phrases("later|back"))
  )
    wish.change = "start_earlier";
};

/** "Dinner at 8 on Wednesday, 9 on Thursday" is two wishes. */
export const splitHours: Thought = (message, clause, wish) => {
  const each = grouped(clause.moments.map((moment) => message.timing(moment))).filter(({ at, days }) => at && days);
  if (wish.kind !== "table" || wish.what || each.length < 2) return;
  message.retract((other) => other === wish);
  for (const timing of each)
    message.add(clause, {
      ...wish,
      when: whenOf(timing, wish.meal === "dinner" ? 13 : wish.meal === "lunch" ? 11 : 5),
    });
};

/** An evening that is wanted for its lights begins at nightfall. */
export const waitForDark: Thought = (message, _, wish) => {
  const dark = message.scan.has(phrases("dark|lit up|lights|illuminated|sparkle|sparkling|twinkle|night view"));
  if (
    wish.kind === "visit" &&
    wish.when?.part === "evening" &&
    dark &&
    !message.scan.before(dark.start, pattern`before …`)
  )
    wish.when.part = "after_dark";
};

/** "Lunch with the regional head, 12:30 to 2" is no table to be found. */
export const eatInCompany: Thought = (message, clause, wish) => {
  const company =
    clause.has(pattern`${mealWord} (with|meeting|at my|at our|at her|at his|at their)`) ??
    clause.has(pattern`with (my|our|a|an|some) … (at hers|at his|at theirs|at home)`) ??
    clause.has(phrases("invited|asked to|asked us|us round|us over|having us"));
  if (
    wish.kind !== "table" ||
    wish.what ||
    !wish.when?.start ||
    !wish.when.days ||
    !company ||
    clause.has(phrases("view|views|kids|terrace|wine"))
  )
    return;
  message.retract((each) => each === wish);
  const { end } = whenOf(message.peek(clause, clause.moments), 11);
  message.add(clause, { kind: "commitment", title: wish.meal ?? "meal", meal: true, when: { ...wish.when, end } });
};

/** "They're at home on Wednesday at 9 and we've got seats" sets no bedtime. */
export const holdSeats: Thought = (message, clause, wish) => {
  const time = wish.kind === "limit" && !wish.start ? wish.end : undefined;
  const seated = message.sentenceOf(clause).some((other) => other.has(phrases("seats|tickets")));
  if (wish.kind !== "limit" || !time || !seated || !clause.has(phrases("at home|playing|play")) || !wish.when?.days)
    return;
  const [team] = message.wishesOf(clause).filter((other) => other.kind === "visit");
  message.retract((each) => each === wish || each === team);
  message.add(clause, {
    kind: "commitment",
    title: `${team?.what.name ?? "The"} match`,
    when: { days: wish.when.days, start: time },
  });
};

/** "Got tickets for Saturday, out 1:30 to 6" is when they are away, and not when the day runs. */
export const holdHoursOut: Thought = (message, clause, wish) => {
  const isTaken =
    message.scan.has(phrases("tickets|tix|seats|booked|invited")) !== undefined && clause.has(phrases("out|away|gone"));
  if (wish.kind !== "limit" || !wish.start || !wish.end || !wish.when?.days || !isTaken) return;
  message.retract((each) => each === wish || each.kind === "other");
  const when = { days: wish.when.days, start: wish.start, end: wish.end };
  message.add(
    { start: clause.previous?.start ?? clause.start, end: clause.end },
    { kind: "commitment", title: "Your own plans", when },
  );
};

/** "Let him sleep until we head out at 10:30" is no way home. */
export const stayInTown: Thought = (message, clause, wish) => {
  const away = phrases(
    "home|back|flight|fly|plane|train|airport|station|ferry|ship|drive|bus|coach|depart|departure|town|city|check out|for good",
  );
  if (
    wish.kind !== "journey" ||
    wish.leg !== "out" ||
    wish.mode ||
    wish.terminal ||
    !wish.departs ||
    wish.departs > "13:00"
  )
    return;
  if (message.scan.has(away) !== undefined || !clause.has(phrases("out|off|hotel|sleep|lie in"))) return;
  message.retract((each) => each === wish);
  message.add(clause, {
    kind: "limit",
    when: {
      days:
        message.peek(clause, clause.moments).days ??
        (clause.previous && message.peek(clause.previous, clause.previous.moments).days),
    },
    start: wish.departs,
  });
};

/** "A friend cooks for us at 7, so no restaurant" takes that evening too. */
export const eatAsGuests: Thought = (message, clause, wish) => {
  if (wish.kind !== "table" || !wish.none || !wish.when?.start || !wish.when.days) return;
  message.retract((each) => each === wish);
  message.add(clause, { kind: "commitment", title: wish.meal ?? "meal", meal: true, when: wish.when });
};

/** A team dinner at a restaurant of the guide is a table there, and brunch with Grandma is not two meals. */
export const sitAtKnownTable: Thought = (message, clause, wish) => {
  if (wish.kind !== "commitment" || !wish.meal) return;
  const own = message.wishesOf(clause);
  message.retract((each) => own.includes(each) && each.kind === "table" && !each.when && !each.what);
  const isKnown = message.things.some(({ sort, name }) => sort === "restaurant" && name === wish.what?.name);
  if (!isKnown || !wish.when.start || wish.when.end) return;
  message.retract((each) => each === wish);
  const meal = wish.when.start < "16:00" ? "lunch" : "dinner";
  message.add(clause, { kind: "table", meal, what: wish.what, when: wish.when });
};

/** "The Colosseum on Friday, starting by 9" and "it must be done by noon" are the visit's hours, and not the day's. */
export const timeTheVisit: Thought = (message, clause, wish) => {
  if (wish.kind !== "limit" || Boolean(wish.start) === Boolean(wish.end) || isNegative(clause)) return;
  const ofDay = phrases("day|days|we|we're|i|everything|hotel|back|home|bed|dinner|start|finish|every");
  const host = clause.joint === "," && clause.previous ? [clause, clause.previous] : [clause];
  const [visit, other] = host.flatMap((each) => message.wishesOf(each)).filter((each) => each.kind === "visit");
  if (!visit || (other && other !== visit) || visit.when?.start || clause.has(ofDay)) return;
  visit.when = { days: visit.when?.days ?? wish.when?.days, start: wish.start, end: wish.end };
  message.fold(wish, visit);
};
