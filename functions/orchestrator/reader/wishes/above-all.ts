import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { itemAt } from "./own-times.ts";

/** These tell what the trip is for, and say more than that something must not be missed. */
const foremost = either<unknown>(
  pattern`(the|our|my|his|her) [whole|main|entire|real|only] (point|reason)`,
  pattern`(main|top|chief) (thing|things|event|events|aim|priority|interest|draw|focus|goal)`,
  pattern`(top|tops) [of] (the|my|our|his|her|their) list`,
  pattern`(my|our|his|her) (passion|obsession|purpose)`,
  pattern`(why|what) (we're|i'm|we are|i am) (going|coming)`,
  pattern`(interest|interests|matter|matters) [me|us] most`,
  phrases(
    "above all|most of all|lives for|live for|obsessed with|obsessed by|heart set on|the big treat|here for|coming for|mainly for|purely to|serious about|all about",
  ),
);
const namesBefore = phrases("is|are|above all|most of all|interest|interests|matter|matters|top|tops");

const atLength = phrases(
  "good long|a good while|plenty of time|lots of time|generous time|unhurried|as long as he likes|as long as she likes|as long as we like|take our time|take my time",
);

/** Marks what is said to come first, with the rest of its list. */
export function readAboveAll(message: Message, clause: Clause): void {
  const long = clause.has(atLength);
  const lingered = long ? message.things.filter((thing) => overlap(thing, itemAt(message, clause, long.start))) : [];
  for (const wish of lingered.length > 0 ? message.wishesOf(clause) : [])
    if (wish.kind === "visit" && lingered.some(({ name }) => name === wish.what.name)) wish.above_all = true;
  const cue = clause.has(foremost);
  if (!cue || clause.has(phrases("not|isn't|aren't|no|one main"))) return;
  const { scan } = message;
  const closesList =
    scan.has(namesBefore, { start: Math.max(clause.start, cue.start - 3), end: cue.end }) &&
    itemAt(message, clause, cue.start).start < cue.start &&
    !message.things.some((thing) => clause.holds(thing) && thing.start >= cue.end);
  const list = message
    .sentenceOf(clause)
    .filter((each) => each === clause || (closesList ? clause.chain().includes(each) : each.chain().includes(clause)));
  for (const wish of list.flatMap((each) => message.wishesOf(each)))
    if (wish.kind === "visit" || (wish.kind === "taste" && wish.likes && !/^(family|romance)$/.test(wish.likes.join())))
      wish.above_all = true;
}
