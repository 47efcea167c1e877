import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count, ordinal } from "../grammar/numbers.ts";
import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import { overlap } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";
import { settle } from "../when/times.ts";

// What the travelers have arranged for themselves, or how they mean to live, in turns of phrase that stand for one wish.

export const allInclusive = either<unknown>(
  pattern`(we're|we are|i'm|staying|booked|booked into) (at|in) (an|our) all inclusive`,
  phrases("staying all inclusive"),
);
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
    pattern`(with|bringing|taking) (our|my) … (dog|dogs|spaniel|labrador|terrier|retriever|collie|puppy|beagle|dachshund|poodle|greyhound|whippet|bulldog|pug|corgi|lab|cockapoo|labradoodle|husky|shepherd|lurcher|schnauzer|pup)`,
    { kind: "skip", what: { name: "indoor sights" } },
  ],
  [
    pattern`(out of|avoid|avoiding|escape) the midday (sun|heat)`,
    { kind: "commitment", title: "rest", nature: "rest", when: { daily: true, part: "afternoon", minutes: 150 } },
  ],
  [phrases("splurge once|one splurge|splash out once"), { kind: "table", meal: "dinner", level: "special" }],
  [
    pattern`(walk|walks|stroll) (by|along) the (ocean|sea|coast|cliffs)`,
    { kind: "visit", what: { name: "coastal walk" } },
  ],
  [
    pattern`(can't|cannot) (transfer|get) (into|in) … (taxi|taxis|cab|cabs|car|cars)`,
    { kind: "limit", avoid_modes: ["driving"] },
  ],
];

/** In Paris "staying in the 11th" names no day. */
function readArrondissement(message: Message, clause: Clause): void {
  const found = clause.has(pattern`(staying|based|stay|hotel|apartment|flat) [is] in the ${ordinal}`);
  if (!found || found.value[0] > 20 || !message.stops.some(({ name }) => name === "Paris")) return;
  if (message.scan.word(found.end) === "arrondissement") return;
  for (const moment of clause.moments.filter((each) => overlap(each, found))) message.forget(clause, moment);
  message.add(found, { kind: "stay", near: { name: `${message.scan.word(found.end - 1)} arrondissement` } });
}

/** "Free from Friday at 3pm" and "48 hours from 2pm on Saturday" give the hour at which the first day starts. */
function readOpening(message: Message, clause: Clause): void {
  const opens = clause.has(pattern`(free|hours in|days in) … from`);
  const [first, second] = clause.moments.filter(({ end }) => opens && end >= opens.end);
  const hour = [first, second].find(
    (moment) => moment && (moment.value.at ?? moment.value.from) && !moment.value.until,
  );
  const day = [first, second].find((moment) => moment && message.timing(moment).days?.[0] === message.calendar.start);
  const time = hour?.value.at ?? hour?.value.from;
  if (!hour || !day || !time) return;
  message.forget(clause, hour);
  message.add(clause, { kind: "limit", start: settle(time, 9), when: { days: [1] } }, hour);
}

export function readArrangements(message: Message, clause: Clause): void {
  readArrondissement(message, clause);
  readOpening(message, clause);
  for (const [words, ...wishes] of ARRANGEMENTS) {
    const [found] = message.scan.all(
      words,
      (each) =>
        !isRefused(clause, each) &&
        (message.scan.word(each.end - 1) !== "included" || message.scan.isFree(each.start)) &&
        !/^(guide|service|assistance)$/.test(message.scan.word(each.end - 2)) &&
        !message.moments(clause).some(({ value }) => value.days && !isTripsOwn(value)),
      clause,
    );
    if (!found) continue;
    if (wishes[0]?.kind !== "skip") message.scan.claim(found);
    for (const moment of clause.moments.filter((each) => overlap(each, found))) message.forget(clause, moment);
    const isNew = (wish: Wish): boolean =>
      !(wish.kind === "table" && wish.none && message.wishes.some((other) => other.kind === "table" && other.none));
    for (const wish of wishes.filter(isNew)) message.add(clause, wish, found);
    clause.wishes++;
  }
}
