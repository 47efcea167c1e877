import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";

// What the travelers have arranged for themselves, or how they mean to live, in turns of phrase that stand for one wish.

export const allInclusive = pattern`(we're|we are|i'm|staying|booked|booked into) (at|in) (an|our) all inclusive`;
const DAILY = { daily: true };
const ARRANGEMENTS: [words: Rule<unknown>, ...wishes: Wish[]][] = [
  [
    allInclusive,

    { kind: "table", none: true, when: DAILY },
  ],
  [pattern`(skip|no need for|don't need|don't plan) [the|any] restaurants`, { kind: "table", none: true, when: DAILY }],
  [
    either<unknown>(
      pattern`(don't need|no need for|don't want|no) [a] (sit down|long) (lunch|lunches)`,
      phrases("lunch on the go|lunch on the hoof|grab lunch"),
    ),
    { kind: "table", meal: "lunch", level: "simple", when: DAILY },
  ],
  [
    either<unknown>(
      pattern`(have|having|got|with) ${count} (rental|hire|rented) (car|cars)`,
      pattern`(have|having|got|with) a (rental|hire|rented) car`,
    ),
    { kind: "limit", modes: ["walking", "driving"] },
  ],
  [
    pattern`(cook|cooking|eat in|eating in) (most|every|in the) (night|nights|evening|evenings)`,
    { kind: "table", meal: "dinner", none: true, when: DAILY },
  ],
  [
    phrases("to run around|to run about|burn off energy|let off steam|blow off steam"),
    { kind: "taste", likes: ["playgrounds"] },
  ],
  [
    pattern`mornings and evenings only`,
    { kind: "commitment", title: "rest", nature: "rest", when: { daily: true, part: "afternoon", minutes: 180 } },
  ],
  [
    either<unknown>(
      pattern`(dinner|dinners) [is|are] included`,
      phrases("half board|takeaway in the flat|takeaway in the apartment|takeout in the apartment"),
    ),
    { kind: "table", meal: "dinner", none: true, when: DAILY },
  ],
  [
    pattern`(with|bringing|taking) (our|my) … (dog|dogs|spaniel|labrador|terrier|retriever|collie|puppy)`,
    { kind: "skip", what: { name: "indoor sights" } },
  ],
  [pattern`(as few|few|fewer|minimal) crowds`, { kind: "taste", lesser_known: true }],
  [
    phrases("dementia|autistic|autism|sensory issues|sensory overload|easily overwhelmed"),
    { kind: "limit", pace: "relaxed" },
  ],
  [
    pattern`(can't|cannot) (transfer|get) (into|in) … (taxi|taxis|cab|cabs|car|cars)`,
    { kind: "limit", avoid_modes: ["driving"] },
  ],
];

export function readArrangements(message: Message, clause: Clause): void {
  for (const [words, ...wishes] of ARRANGEMENTS) {
    const [found] = message.scan.all(
      words,
      (each) =>
        !isRefused(clause, each) &&
        !/^(guide|service|assistance)$/.test(message.scan.word(each.end - 2)) &&
        !message.moments(clause).some(({ value }) => value.days && !isTripsOwn(value)),
      clause,
    );
    if (!found) continue;
    if (wishes[0]?.kind !== "skip") message.scan.claim(found);
    const isNew = (wish: Wish): boolean =>
      !(wish.kind === "table" && wish.none && message.wishes.some((other) => other.kind === "table" && other.none));
    for (const wish of wishes.filter(isNew)) message.add(clause, wish, found);
    clause.wishes++;
  }
}
