import type { Clause } from "../clauses/clause.ts";
import { ordinal } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Moment } from "../when/moments.ts";
import { planDays, stopsOn, wasAsked } from "./planned.ts";

// A stop that is named by its place in a day: "the last stop on Friday", "whatever comes after lunch".

export function pointAt(message: Message, { start, end }: Span, name: string): void {
  message.scan.claim({ start, end });
  message.things.push({ start, end, name, sort: "sight" });
  message.things.sort((a, b) => a.start - b.start);
}

/** The day that says where something is now, and not where it is to go. */
export function locator(message: Message, clause: Clause, words: Span): Found<Moment> | undefined {
  const { scan } = message;
  return clause.moments
    .filter(({ value, start }) => value.days && !scan.before(start, phrases("to|onto|into|until")))
    .sort((a, b) => gap(a, words) - gap(b, words))[0];
}

const position = either<number>(
  ordinal,
  meaning(lexicon({ "-1": "last|final|very last", "-2": "second to last|second last", 1: "very first" }), Number),
);
const stopNoun = phrases("stop|thing|sight|visit|place|activity|attraction|one|item|spot");
const byPosition = either<number[]>(
  meaning(pattern`${position} ${stopNoun}`, ([at]) => [at]),
  meaning(pattern`last (two|2|couple of) (stops|things|sights|visits|places|activities)`, () => [-2, -1]),
  meaning(pattern`first (two|2|couple of) (stops|things|sights|visits|places|activities)`, () => [1, 2]),
  meaning(pattern`(whatever's|whatever is|whatever comes|what's|what comes) ${position}`, ([at]) => [at]),
);
const byMeal = pattern`(whatever's|whatever is|whatever comes|the stop|the thing|the one|the sight|the visit) [right|just|straight] ${lexicon({ before: "before", after: "after" })} ${lexicon({ lunch: "lunch", dinner: "dinner" })}`;

export function resolvePositions(message: Message, clause: Clause): void {
  const { scan } = message;
  const [ranked] = clause.find(
    byPosition,
    ({ start }) =>
      /^what/.test(scan.word(start)) ||
      Boolean(scan.before(start, phrases("the|our|that")) ?? clause.moments.some(({ end }) => end === start)),
  );
  const [beside] = clause.find(byMeal);
  const words = ranked ?? beside;
  // "Make the Louvre the first stop" and "the first stop is too early" name no stop to change.
  const named =
    message.thingsIn(clause, "sight").some(({ start }) => start < (words?.start ?? 0)) ||
    scan.before(words?.start ?? 0, pattern`(it|that|as|be|them) (the|our)`);
  if (!words || named || (clause.has(phrases("early|late|start|no earlier|until|before|by")) !== undefined && !beside))
    return;
  const where = locator(message, clause, words);
  const days = where ? message.timing(where).days : clause.previous && message.peek(clause.previous).days;
  if (days?.length !== 1) return;
  const stops = stopsOn(message, days);
  const meal = planDays(message)
    [(stops[0]?.day ?? 0) - 1]?.events.filter((event) => event.event_type !== "travel" && event.event_type !== "pause")
    .findIndex((event) => event.event_type === "meal" && event.meal_slot === beside?.value[1]);
  const eaten = beside?.value[1] === "dinner" ? 1 : 0;
  const ranks = ranked?.value ?? [(meal ?? 0) - eaten + Number(beside?.value[0] === "after")];
  const meant = ranks.flatMap((rank) => (rank === 0 ? [] : (stops.at(rank > 0 ? rank - 1 : rank) ?? [])));
  if (meant.length === 0) return;
  for (const moment of [...clause.moments])
    if (moment === where || gap(moment, words) === 0) message.forget(clause, moment);
  for (const { place } of meant) pointAt(message, words, place.name);
}

const MIDDAY = 13 * 60;

/** "Move one of Wednesday's things to Thursday", "move Wednesday afternoon's stuff to Friday". */
export function resolveSomeStops(message: Message, clause: Clause): void {
  const { scan } = message;
  const [from, to, third] = clause.moments.filter(({ value }) => value.days);
  const [words] = clause.find(phrases("things|thing|something|stuff|stops|stop|sights|plans"));
  const isMove = clause.has(phrases("move|push|put")) && to && scan.word(to.start - 1) === "to";
  if (!from || !to || third || !words || !isMove || message.thingsIn(clause).length > 0) return;
  const said = scan.words({ start: from.start, end: to.start }).join(" ");
  const part = /morning|afternoon/.exec(said)?.[0];
  const stops = stopsOn(message, message.timing(from).days);
  const meant = part
    ? stops.filter(({ start }) => start < MIDDAY === (part === "morning"))
    : stops.filter((stop) => clause.has(phrases("one|something|a stop")) && !wasAsked(message, stop)).slice(-1);
  if (meant.length === 0) return;
  for (const moment of clause.moments.filter(({ start }) => start < to.start)) message.forget(clause, moment);
  scan.claim({ start: clause.start, end: to.start - 1 });
  for (const { place } of meant) pointAt(message, words, place.name);
}
