import { foldName } from "../../../../shared/gazetteer/names.ts";
import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { When } from "../../../../shared/trip/when.ts";
import { hoursHeld } from "../../../../shared/wishes/kinds/commitment.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { appointment, mealWord, resting } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { movedTo } from "./again.ts";
import { dayNumbers, daysOfWish, latestWishes } from "./planned.ts";
import { stems, takeBack, withdrawn } from "./taking-back.ts";

// News of time that is held: which commitment is meant, and whether it is off, moved, stretched or to be held twice.

type Commitment = WishOf<"commitment">;

const rescheduled = phrases(
  `moved|move|rescheduled|pushed|push|changed|change|now|shifted|shift|postponed|brought forward|actually|instead|runs|run|running|extended|bumped|switched|make|turns out|
  overrun|overrunning|delayed|slipped|rearranged|rebooked|sorry|meant`,
);
const isSo = phrases("is|will|starts|start|begins|ends|finishes|lasts|goes|has|got");
const oneMore = phrases("another|also|second|as well|too|again|extra");
const pointsBack = either<unknown>(
  pattern`(moved|pushed|shifted|rescheduled|changed|bumped|brought|switched|extended|canceled|called|rebooked) (it|that|us|me)`,
  pattern`(it's|that's|it is|it has|it got|it was|it'll|it will|it) {now|been|just|actually|only|probably|be|going to} (moved|pushed|shifted|rescheduled|changed|off|canceled|now|run|runs|running|ends|end|finishes|finish|starts|until|goes|go on|lasts)`,
  pattern`(another|second) one`,
);

function isNamed({ title, said }: Commitment, words: string[]): boolean {
  // A commitment with no title of its own is known by how it was told.
  const own = foldName(/^(your own|free time)/i.test(title) ? (said ?? "").replace(/\b\w+day\b/gi, "") : title);
  return stems(own.split(" ")).some(
    (word) =>
      !/^(the|time|dinner|lunch|day|\d.*|keep|leave|afternoon|morning|evening|free|open|clear)$/.test(word) &&
      words.includes(word),
  );
}

/** "An hour later", "half an hour longer". */
function stretched({ when, title }: Commitment, clause: Clause, by: number | undefined): When | undefined {
  const way = clause.has(
    lexicon({
      later: "later|back|late|delayed",
      earlier: "earlier|forward|sooner|early",
      longer: "longer|extra|more|extended|overrun|overrunning|over",
      shorter: "shorter|less",
    }),
  )?.value;
  if (!by || !way || !when.start) return undefined;
  const start = minutesOf(when.start);
  const end = start + hoursHeld(when, title).minutes;
  const step = way === "later" || way === "longer" ? by : -by;
  const isEndOnly = way === "longer" || way === "shorter" || clause.has(phrases("ends|end|finish|finishes"));
  const [from, until] = [isEndOnly ? start : start + step, end + step];
  return from < 0 || until <= from || until > 1439
    ? undefined
    : { ...when, minutes: undefined, start: clockOf(from), end: clockOf(until) };
}

function cancel(message: Message, clause: Clause, meant: Commitment[], days: number[]): void {
  takeBack(message, clause, meant);
  // "No nap on Friday" leaves the other days theirs.
  const left = dayNumbers(message, undefined).filter((day) => !days.includes(day));
  for (const { id: _, said: __, ...kept } of meant)
    if (kept.when.daily && left.length > 0)
      message.add(clause, { ...kept, when: { ...kept.when, daily: undefined, days: left } });
}

/** "The meeting is off", "the call is now at 3", "there's a second one on Friday". */
export function readCommitmentNews(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const words = stems(scan.words(clause));
  const isOfIt = clause.has(pointsBack) && message.things.every(({ start }) => start >= clause.end);
  const spoken = isOfIt && !clause.has(mealWord) ? latestWishes(message) : [];
  const named = (earlier?.wishes ?? [])
    .filter((wish) => wish.kind === "commitment")
    .filter((wish) => isNamed(wish, words) || spoken.includes(wish));
  // "From Tuesday to Wednesday" and "Tuesday's meeting" name the old day.
  const said = message
    .moments(clause)
    .filter(
      ({ start, end, value }) =>
        (scan.word(start - 1) !== "from" || hasClock(value)) &&
        !scan.before(start, phrases("not")) &&
        !scan.after(end, either<unknown>(appointment, resting)),
    );
  const timing = message.peek(clause, said.filter(({ value }) => value.days).length > 1 ? said.slice(1) : said);
  const days = dayNumbers(message, message.peek(clause).days);
  const onDay = named.filter((wish) => daysOfWish(message, wish).some((day) => days.includes(day)));
  const one = onDay.at(-1) ?? named.at(-1);
  if (!one) return;
  const { id: _, said: __, ...kept } = one;
  const isBeside = clause.has(phrases("canceled|after the|before the|after my|before my|after our|before our"));
  const isDefinite = scan.all(
    pattern`(the|my|our|that) … ${isSo}`,
    ({ start, end }) => isNamed(one, stems(scan.words({ start, end }))),
    clause,
  )[0];
  const isTimed = hasClock(timing) || timing.days || timing.part;
  const moved = isBeside ? undefined : stretched(one, clause, hasClock(timing) ? undefined : timing.minutes);
  if (clause.has(oneMore) && !moved && isTimed) {
    if (!timing.days || hasClock(timing) || timing.part || isBeside) return;
    message.use(clause);
    scan.claim(clause);
    clause.answered = true;
    message.add(clause, { ...kept, when: movedTo(one.when, timing) });
  } else if (moved || (isTimed && !isBeside && (clause.has(rescheduled) ?? isDefinite ?? (isOfIt || undefined)))) {
    takeBack(message, clause, [one]);
    message.add(clause, { ...kept, when: moved ?? movedTo(one.when, timing) });
  } else if (
    clause.has(withdrawn) &&
    !clause.has(phrases("after|before|until|during")) &&
    message.thingsIn(clause, "sight").length === 0
  )
    cancel(message, clause, onDay.length > 0 ? onDay : named, days);
}

const isOurs = either<unknown>(
  pattern`(free|available|open|ours|mine|clear|usable) (again|now|after all)`,
  pattern`(have|get|got|give us|give me) … back`,
  pattern`(plan|do things|do something|sightsee|sightseeing|put things|put stuff) … (after all|again|back)`,
  pattern`(have|take|get) [some] (sightseeing|sights|things|plans) (again|after all)`,
  phrases("fill|refill|replan|re plan|freed up|opened up|unblock|normal day|like normal|as normal"),
);

/** "Saturday instead, same time. So Friday is free again": what held the freed day goes to the other. */
function moveHeldTime(message: Message, freed: Clause, held: Wish | undefined): boolean {
  const told = message.present.filter(({ start }) => start < freed.start);
  const clause = told.find((each) => each.has(phrases("instead")) && message.peek(each).days?.length === 1);
  if (held?.kind !== "commitment" || !clause || clause.answered || message.things.length > 0) return false;
  if (clause.has(mealWord) || !latestWishes(message).includes(held)) return false;
  const { id: _, said: __, ...kept } = held;
  const when = movedTo(held.when, message.peek(clause));
  const sameHour = told.filter((each) => each !== clause && each.has(phrases("same time|same hours")));
  for (const each of [...sameHour, freed]) takeBack(message, each, []);
  takeBack(message, clause, [held]);
  message.add({ start: clause.start, end: freed.end }, { ...kept, when });
  return true;
}

/** "Friday is ours again", "fill Friday back up": whatever kept that day empty goes. */
export function readFreedDay(message: Message, clause: Clause): void {
  const { days, part } = message.peek(clause);
  if (!clause.has(isOurs) || clause.has(phrases("don't|not|keep|leave")) || !(days ?? part)) return;
  const numbers = dayNumbers(message, days);
  const keepsEmpty = (wish: Wish): boolean =>
    (wish.kind === "commitment" || (wish.kind === "limit" && wish.max_stops === 0 && !wish.of)) &&
    daysOfWish(message, wish).length > 0 &&
    daysOfWish(message, wish).every((day) => numbers.includes(day));
  const holding = (message.earlier?.wishes ?? []).filter(keepsEmpty);
  if (holding.length === 1 && moveHeldTime(message, clause, holding[0])) return;
  const isGone = ({ id }: Wish): boolean => message.rest.drop.includes(id ?? "");
  // "Fill the morning" asks for more beside a commitment, and not for its end.
  const isBeside = (part || !clause.has(phrases("again|back|after all|now"))) && !holding.some(isGone);
  const meant = holding.filter(
    (wish) => !isBeside || (days && !part && (wish.kind === "limit" || ("nature" in wish && wish.nature === "free"))),
  );
  if (meant.length > 0 && message.thingsIn(clause).length === 0)
    takeBack(
      message,
      clause,
      meant.filter((wish) => !isGone(wish)),
    );
}
