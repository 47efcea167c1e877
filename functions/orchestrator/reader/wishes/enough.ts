import type { Clause } from "../clauses/clause.ts";
import { either, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";

// A kind of place that is named only to say how little of it is wanted.

const ofSights = either<string>(
  kindOfPlace,
  meaning(phrases("sight|sights|sightseeing|landmark|attraction|tourist thing"), () => "famous sights"),
);
const theOnly = pattern`(the|our|my) (only|sole|total|entire) [big|major|famous] ${ofSights}`;
const secondBest = pattern`(than|over) [the|any|more] ${ofSights}`;
const comparing = phrases("more|matter|matters|prefer|prefers|priority|prioritise|prioritize");
const oneDayOf = pattern`(one|a|a single) day of ${kindOfPlace} (is|will be|would be) (plenty|enough)`;
const SEEN_IN_A_DAY = 3;
const oneWillDo = pattern`one ${kindOfPlace} (total|in total|in all|will do|would do)`;
/** Whoever wants no other monument means the palaces and the great mosques too. */
const MONUMENTS = ["monuments", "famous sights", "palaces"];

export function readEnough(message: Message, clause: Clause): void {
  const { scan } = message;
  const take = (found: Span): void => {
    for (const thing of message.thingsIn(found, "kind")) thing.used = true;
    scan.claim(found);
  };
  const atMostOne = (of: string, found: Span): void => {
    take(found);
    if (of === "famous sights") message.add(clause, { kind: "taste", lesser_known: true }, found);
    else message.add(clause, { kind: "limit", max_stops: 1, of, whole_trip: true }, found);
  };
  const isOpen = (found: Span): boolean => scan.isFree(found.start);

  // "Hagia Sophia is the only monument I care about".
  const [only] = message.thingsIn(clause, "sight", "name").length > 0 ? scan.all(theOnly, isOpen, clause) : [];
  if (only) {
    take(only);
    const [kind] = only.value;
    for (const name of kind === "monuments" ? MONUMENTS : [kind])
      message.add(clause, { kind: "skip", what: { name } }, only);
  }
  // "Markets matter more than palaces".
  const [lesser] =
    clause.has(comparing) && !clause.has(phrases("no|not|rather")) ? scan.all(secondBest, isOpen, clause) : [];
  if (lesser) atMostOne(lesser.value[0], lesser);
  const [day] = scan.all(oneDayOf, undefined, clause);
  if (day) {
    take(day);
    message.add(clause, { kind: "limit", max_stops: SEEN_IN_A_DAY, of: day.value[0], whole_trip: true }, day);
  }
  const [one] = scan.all(oneWillDo, isOpen, clause);
  if (one) {
    message.add(clause, { kind: "visit", what: { name: scan.word(one.start + 1) } }, one);
    atMostOne(one.value[0], one);
  }
}
