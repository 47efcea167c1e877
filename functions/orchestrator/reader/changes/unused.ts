import { foldName } from "../../../../shared/gazetteer/names.ts";
import { minutesOf } from "../../../../shared/trip/clock.ts";
import { namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { quantity } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import type { Time } from "../when/times.ts";
import { citiesIn } from "./cities.ts";
import { unmetCues } from "./cues.ts";
import { STOPS } from "./day-shape.ts";
import { dayNumbers, isUnread, stopOf } from "./planned.ts";

// Whatever the readers claimed, the wishes are held against the words. An order, a day, an hour, a number or a name that
// no wish holds is owned up to, so that a misreading is never called kept.

export const orders = pattern`{please|also|and|so|just|then|now|ok|maybe|actually|can you|could you|can we|could we|let's|i'd like to|we'd like to|we want to|we need to}
  (move|swap|switch|drop|skip|scratch|scrap|ditch|bin|lose|delete|stick|squeeze|slot|bump|upgrade|block|add|remove|cut|push|make|put|change|replace|shift|start|finish|take|give|find|book|fill|bring|extend|shorten|lighten|clear|cancel|share|split)`;
const changing = phrases(
  "move|moved|swap|switch|shift|push|pushed|instead|change|changed|earlier|later|rather|different",
);
/** An hour is used if it lies this near to a meal's or a day's, since "dinner by 7" starts at half past six. */
const NEAR_MINUTES = 45;

/** Whoever must be somewhere by an hour is there a little before. */
const EARLY_MINUTES = 15;

const meaningOf = (wish: Wish): string => JSON.stringify({ ...wish, said: undefined, doubt: undefined });

function holdsDay(message: Message, wish: Wish, days: number[]): boolean {
  if (["days", "trip", "journey", "now", "other"].includes(wish.kind) || ("not_on" in wish && wish.not_on)) return true;
  const own = "when" in wish && wish.when?.days ? dayNumbers(message, wish.when.days) : [];
  return days.some((day) => own.includes(day));
}

export const holdsHour = ({ wishes }: Message, { minutes }: Time): boolean =>
  wishes.some((wish) =>
    (meaningOf(wish).match(/\d\d:\d\d/g) ?? []).some((clock) =>
      [0, 720].some(
        (half) =>
          Math.abs(minutesOf(clock) - minutes - half) <= (/table|limit/.test(wish.kind) ? NEAR_MINUTES : EARLY_MINUTES),
      ),
    ),
  );

/** "Not the morning" and "Friday is fine" name a time, and ask nothing of it. */
export function leavesBe(clause: Clause): boolean {
  if (clause.has(pattern`(don't|not) … (change|touch|alter) anything`)) return true;
  const [moment, other] = clause.moments;
  if (!moment || other || hasClock(moment.value)) return false;
  const { scan, start, end } = clause;
  const isDenied = scan.after(start, pattern`not [on|the|in the]`)?.end === moment.start && moment.end === end;
  const approved = scan.after(
    moment.end,
    pattern`[is|are|looks|look] {all|just|really} (fine|ok|okay|great|good|perfect|lovely)`,
  );
  return isDenied || (moment.start - start <= 1 && approved?.end === end);
}

function unusedIn(message: Message, clause: Clause): string[] {
  const { wishes, scan, rest } = message;
  const own = message.wishesOf(clause);
  const meant = wishes.map(meaningOf).join();
  // Only what is in the plan has a day or an hour to be known by.
  const takesOut = (wish: Wish): boolean =>
    wish.kind === "skip" &&
    (!/^\p{Lu}/u.test(wish.what.name) || stopOf(message, { ...wish.what, sort: "sight" }) !== undefined);
  const isRemoval = own.some((wish) => takesOut(wish) || wish.kind === "other") || rest.drop.length > 0;
  const moments = clause.moments.filter((moment) => {
    const { days, at, from, until } = message.timing(moment);
    const numbers = days ? dayNumbers(message, days) : [];
    const isComplaint =
      scan.before(moment.start, phrases("not|than|instead of")) ?? scan.after(moment.end, phrases("is|was"));
    const lacksDay = numbers.length > 0 && !wishes.some((wish) => holdsDay(message, wish, numbers));
    const lacksHour = !isComplaint && [at, from, until].some((time) => time && !holdsHour(message, time));
    return !isRemoval && !leavesBe(clause) && (lacksDay || lacksHour);
  });
  const names = [...meant.matchAll(/"(?:name|title|city)":"([^"]*)"/g)].map(([, name]) => name ?? "");
  const isNamed = (name: string): boolean =>
    names.some((each) => namesAgree(each, name) || foldName(each).includes(foldName(name)));
  const isOrder = scan.after(clause.start, orders) !== undefined;
  const places = message.things.filter(
    (thing) =>
      clause.holds(thing) &&
      (isOrder || clause.has(wanting)) &&
      /sight|restaurant|hotel/.test(thing.sort) &&
      !isNamed(thing.name) &&
      !scan.before(thing.start, pattern`(as|after|before|near|by|with|from|keep|but|not) [the]`),
  );
  const cities = own.length > 0 || !isOrder ? [] : citiesIn(message, clause).filter(({ value }) => !isNamed(value));
  const isCounted = ({ end }: Span): boolean =>
    scan.after(end, phrases(`${STOPS}|max|tops|at most`)) !== undefined && scan.word(end + 1) !== ":";
  const numbers = scan.all(
    quantity,
    ({ start, end, value }) =>
      value > 1 &&
      (isCounted({ start, end })
        ? !wishes.some(({ kind }) => kind === "skip") && !/_stops/.test(meant)
        : own.length > 0 && scan.isFree(start, end)) &&
      !new RegExp(`\\b0?(${value}|${value + 12}|${value * 60})\\b`).test(meant) &&
      !own.some(({ kind }) => ["trip", "days", "need", "other"].includes(kind)) &&
      !scan.after(end, phrases("years|year|yo|months|steps|degrees")) &&
      !scan.before(start, phrases("for|the|those|these|us|is|are|aged|or")) &&
      !clause.moments.some((moment) => moment.start < end && start < moment.end),
    clause,
  );
  const verb = scan.words(scan.after(clause.start, orders) ?? { start: 0, end: 0 });
  // An order is short, and every word of it counts.
  const spare = isOrder && own.length > 0 && !own.some(isUnread) ? unread(clause) : [];
  const content = spare.filter((word) => !verb.includes(word) && !/ly$|^except$/.test(word));
  const words = content.length >= 2 ? [content.join(" ")] : [];
  return [...moments, ...places, ...cities, ...numbers, ...unmetCues(message, clause)]
    .map((span) => scan.text(span))
    .concat(words);
}

/** A change that asks for what is so already was most likely misread. */
function isSoAlready(message: Message, wish: Wish): boolean {
  if (wish.kind !== "visit") return false;
  const { days, ...hours } = wish.when ?? {};
  const stop = stopOf(message, { name: wish.what.name, sort: "sight" });
  const asksMore = Object.values(hours).some(Boolean) || (wish.change ?? wish.not_on ?? wish.instead_of);
  return Boolean(stop && days && !asksMore && String(dayNumbers(message, days)) === String(stop.day));
}

/** So was a refusal of a sight that the plan lacks, unless it is in so many words. */
function isLeftOutAlready(message: Message, wish: Wish, clause: Clause): boolean {
  const thing = message.things.find(({ name }) => wish.kind === "skip" && name === wish.what.name);
  const isPlain = clause.has(phrases("no|skip|avoid|drop|remove|don't want|don't add|leave out|not interested"));
  return thing?.sort === "sight" && !stopOf(message, thing) && !isPlain && !clause.past;
}

export function ownUpToUnused(message: Message): void {
  const { rest, scan } = message;
  if (rest.undo) return;
  for (const wish of message.wishes)
    for (const clause of message.clauses.filter((each) => message.wishesOf(each).includes(wish)))
      message.cover(wish, clause);
  for (const clause of message.clauses.filter(({ past }) => !past)) {
    const own = message.wishesOf(clause);
    if (own.length === 0 && clause.answered && rest.drop.length + rest.questions.length > 0) continue;
    const [unused] = rest.questions.length > 0 && own.length === 0 ? [] : unusedIn(message, clause);
    const isIgnored =
      own.length === 0 &&
      !clause.answered &&
      clause.wishes === 0 &&
      scan.after(clause.start, orders) &&
      !clause.has(phrases("no need|of plan|of plans|don't|thanks|sense|magic|happen"));
    if (own.length === 0 && (unused || isIgnored)) message.add(clause, { kind: "other" });
    for (const wish of own.filter((each) => !isUnread(each))) {
      if (unused)
        wish.doubt ??= `"${unused.slice(0, 80)}" was not used. If it matters, say it in a sentence of its own.`;
      const guess = message.things.find((thing) => thing.guessed && "what" in wish && wish.what?.name === thing.name);
      if (guess) wish.doubt ??= `"${scan.text(guess)}" was taken to be ${guess.name}. Say undo if it is not.`;
      if (isLeftOutAlready(message, wish, clause))
        wish.doubt ??= "It was not in the plan. If you meant to add it, say so in a short sentence.";
      if (own.length === 1 && clause.has(changing) && isSoAlready(message, wish))
        wish.doubt ??= "It was on that day already. If you meant more, say it in a short sentence.";
    }
  }
}
