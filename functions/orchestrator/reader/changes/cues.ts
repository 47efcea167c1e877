import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";

// Some words cannot be said idly beside a plan. Each class of them is paired here with the wishes that could have used
// it, whichever reader made them. Where the message has no such wish, the words were not understood.

const isOf =
  (...kinds: Wish["kind"][]) =>
  ({ kind }: Wish): boolean =>
    kinds.includes(kind);
const hasHours = (wish: Wish): boolean =>
  "when" in wish && Boolean(wish.when?.start ?? wish.when?.end ?? wish.when?.part);
const isAdding = (wish: Wish): boolean =>
  (wish.kind === "visit" && !(wish.not_on ?? wish.change ?? wish.when?.minutes)) || isOf("taste", "order")(wish);

const CUES: [words: Rule<unknown>, uses: (wish: Wish) => boolean][] = [
  [
    pattern`(drop|skip|remove|ditch|scrap|scratch|bin|delete|cancel|get rid of|take out|leave out|lose|cut) (the|it|them|that|all|both)`,
    (wish) => !isAdding(wish),
  ],
  [
    pattern`(add|tack on|tag on|an extra|one more|drop|lose|cut) [a|one|another] (day|night)`,
    isOf("days", "trip", "commitment", "table", "limit"),
  ],
  [phrases("add|include|squeeze in|fit in|put in|throw in"), (wish) => wish.kind !== "skip"],
  [
    mealWord,
    (wish) => isOf("table", "commitment", "limit", "need", "money", "journey", "order")(wish) || hasHours(wish),
  ],
  [
    pattern`(another|different|cheaper|nicer|better|change|switch|upgrade) [the|our] (hotel|hostel)`,
    isOf("stay", "money"),
  ],
  [
    phrases("earlier|later|sooner"),
    (wish) =>
      isOf("table", "commitment", "limit", "journey", "days", "trip", "order", "skip")(wish) ||
      ("when" in wish && wish.when !== undefined),
  ],
  [
    either<unknown>(pattern`(own|separate|extra|another|second|twin) (room|rooms)`, phrases("a room each")),
    (wish) => wish.kind === "stay" || (wish.kind === "trip" && wish.rooms !== undefined),
  ],
  [
    phrases("nothing else|only thing|nothing but"),
    (wish) => isOf("limit", "commitment", "skip", "table", "trip", "days")(wish) || hasHours(wish),
  ],
];
const denial = pattern`(don't|not|never|no need to|won't|can't|without) …`;

/** The words of a clause that ask for something which no wish of the message is of a kind to give. */
export function unmetCues(message: Message, clause: Clause): Span[] {
  const { scan, wishes, rest } = message;
  if (rest.drop.length > 0) return [];
  const unmet = CUES.filter(([, uses]) => !wishes.some(uses)).flatMap(([words]) =>
    scan.all(words, ({ start }) => !scan.before(start, denial), clause),
  );
  // A part of the day is used by any wish with hours, and by any that is not of a single sight.
  const isPartUsed = wishes.some((wish) => wish.kind !== "visit" || hasHours(wish));
  const parts = clause.moments.filter(
    ({ start, value }) => value.part && !isPartUsed && !scan.before(start, phrases("not|than|instead of")),
  );
  return [...unmet, ...parts];
}
