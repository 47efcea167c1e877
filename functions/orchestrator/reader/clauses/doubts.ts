import type { Wish } from "../../../../shared/wishes/wish.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { overlap, type Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { hasClock, isTripsOwn } from "../when/moments.ts";
import { itemAt } from "../wishes/own-times.ts";
import { liking } from "../wishes/tastes.ts";
import { tellsOfLife } from "./background.ts";
import type { Clause } from "./clause.ts";
import { goingToSee, wanting } from "./clause.ts";
import { unread } from "./leftovers.ts";
import { soundsAverse } from "./misgivings.ts";
import { dismisses, isNegative } from "./polarity.ts";
import { CARRIES, refusal } from "./refusals.ts";

// A wish that leaves a day, an hour, a figure or a name of its own clause unused may be only half of what was asked.
// It is planned as it was read, and says what it passed over, so that it is never simply called kept.

const TIMED: Wish["kind"][] = ["visit", "table", "commitment", "journey", "limit", "order"];
const notCounting = phrases(
  "of|more|day|days|night|nights|star|stars|year|years|s|thing|week|weeks|months|please|is|that|i|we|for|in|to|and|hours|.|,|⟩",
);
const placing = phrases(
  "last stop|last thing|straight from|straight after|right after|right before|just before|the other days|the free day|the free days|dry days",
);

function leftUnused(message: Message, clause: Clause): Span[] {
  const { scan } = message;
  const inMoment = ({ start }: Span): boolean => clause.moments.some((each) => start >= each.start && start < each.end);
  return [
    ...message.moments(clause).filter(({ value }) => (value.days ?? value.part) && !isTripsOwn(value)),
    ...clause.find(
      count,
      (found) =>
        !inMoment(found) &&
        scan.word(found.start) !== "one" &&
        found.value < 25 &&
        !scan.before(found.start, phrases("the|my|our|after|older|younger|other")) &&
        !scan.after(found.end, notCounting),
    ),
    ...clause.find(placing, (found) => !inMoment(found)),
    ...message
      .thingsIn(clause, "name", "terminal", "town")
      .filter(
        ({ start }) =>
          scan.before(start, pattern`(and|,|or) [the]`) &&
          message.things.some((other) => other.used && clause.holds(other)),
      ),
  ];
}

/** A trip with no length, in a message that speaks of further days, has most likely been given one that was missed. */
function lengthInDoubt(message: Message): boolean {
  const dates = message.wishes.filter((wish) => wish.kind === "trip");
  if (
    dates.some(
      ({ days, start_date, end_date, end_weekday, stays }) =>
        days ?? (start_date && end_date) ?? end_weekday ?? stays?.[0]?.days,
    )
  )
    return false;
  const further = phrases("day|days|night|nights|week|weekend|until|through|home|back|leave|leaving");
  return message.present.some(
    (clause) => clause.has(further) ?? message.moments(clause).some(({ value }) => value.days),
  );
}

export const MAY_BE_WANTED = "It was taken as something to leave out. Drop this wish if you meant to go.";
const PASSING_TASTES = /^(family|romance|food)$/;

const ofPurpose = phrases("main|aim|point|thing|weakness|passion|priority|i'm|am|he's|she's|we're");
const insisting = phrases(
  "must|non negotiable|anyway|regardless|all the same|put it in|essential|priority|can't wait|have to see|bucket list",
);

/** A refusal is in doubt where unread words part it from its sight, or its sentence also insists on something. */
function isLooseRefusal(message: Message, clause: Clause, name: string): boolean {
  const { scan } = message;
  const thing = message.things.find((each) => clause.holds(each) && each.name === name && each.sort === "sight");
  const cue =
    thing &&
    scan
      .all(refusal, ({ start }) => !/^(instead|rather)$/.test(scan.word(start)), {
        start: clause.start,
        end: thing.start,
      })
      .at(-1);
  const words = new Set(unread(clause));
  const isFar =
    thing &&
    cue &&
    scan.words({ start: cue.end, end: thing.start }).some((word) => words.has(word) && !CARRIES.has(word));
  const own = message.present.filter(
    (each) =>
      each.sentence === clause.sentence && (each === clause || (each.start > clause.start && each.wishes === 0)),
  );
  return Boolean(thing && (isFar || own.some((each) => each.has(insisting) && !isNegative(each))));
}

/** Words that no wish used, and that may turn this one into its opposite. */
function turnsAround(message: Message, clause: Clause, wish: Wish): string | undefined {
  if (wish.kind === "skip" && !wish.seen && isLooseRefusal(message, clause, wish.what.name)) return MAY_BE_WANTED;
  if (wish.kind === "taste" && wish.likes?.some((like) => !PASSING_TASTES.test(like))) {
    const asked = clause.inherits(either<unknown>(liking, wanting, goingToSee));
    const remark =
      !asked &&
      unread(clause).length > Number(!clause.has(phrases("make|makes|give|gives"))) &&
      clause.has(phrases("is|are|would|make|makes|give|gives")) &&
      !tellsOfLife(clause);
    if ((remark && !clause.has(ofPurpose)) || (!asked && soundsAverse(clause)))
      return "It was taken as something you like. Drop this wish if you meant to leave it out.";
  }
  if (
    wish.kind === "skip" &&
    !wish.seen &&
    (clause.asks || clause.has(pattern`if (i|we) … (don't|not|didn't|skip)`)) &&
    wish.said === clause.text &&
    !clause.has(phrases("can|could|please"))
  )
    return MAY_BE_WANTED;
  return undefined;
}

/** The clause after a wish, if it was not understood and may take the wish back or give its hour. */
function unreadSequel(message: Message, clause: Clause, wish: Wish): Clause | undefined {
  const next = message.after(clause);
  if (!next || wish.said?.includes(next.text) || message.things.some((thing) => next.holds(thing))) return undefined;
  const wishes = message.wishesOf(next);
  if (
    wishes.some(({ kind }) => kind !== "other" && kind !== "trip") ||
    next.wishes > Math.max(next.facts, wishes.length)
  )
    return undefined;
  const contrasts = next.sentence === clause.sentence && /^(but|though|although|however)$/.test(next.joint);
  const rest = message.present.filter(
    (each) => each === next || (each.sentence === next.sentence && each.start > next.start && each.wishes === 0),
  );
  const objects =
    wish.kind === "skip"
      ? wish.seen && !dismisses(next)
      : !clause.past &&
        wish.kind !== "need" &&
        wish.kind !== "taste" &&
        (rest.some(isNegative) || next.has(phrases("too")));
  const untimed = TIMED.includes(wish.kind) && wish.kind !== "limit" && !("when" in wish && wish.when?.start);
  const times = untimed && message.moments(next).some(({ value }) => hasClock(value)) && unread(next).length < 3;
  // "A museum and a tea ceremony, though I can't kneel" is said of the last.
  const last = message.wishesOf(clause).at(-1);
  return (contrasts && objects && (wish === last || wish.kind === "skip")) || times ? next : undefined;
}

const passedOver = (words: string): string =>
  `"${words.slice(0, 60)}" was not taken into account. Say it as a change if it matters.`;

export function markDoubts(message: Message): void {
  const { scan } = message;
  for (const clause of message.clauses) {
    for (const wish of message.wishesOf(clause).filter(({ kind }) => kind !== "trip" && kind !== "other")) {
      const sequel = unreadSequel(message, clause, wish);
      const doubt = turnsAround(message, clause, wish) ?? (sequel && passedOver(sequel.text));
      if (doubt) wish.doubt ??= doubt;
    }
  }
  for (const clause of message.present) {
    const wishes = message.wishesOf(clause);
    const [unused] = wishes.some(({ kind }) => kind === "other") ? [] : leftUnused(message, clause);
    if (!unused) continue;
    // What another item of the list leaves unused is no doubt about this one.
    const item = itemAt(message, clause, unused.start);
    const isOfAnother =
      !message.things.some((thing) => thing.used && overlap(thing, item)) &&
      item.end - item.start < clause.end - clause.start;
    const timed = wishes.filter(({ kind }) => TIMED.includes(kind) && !(isOfAnother && kind === "visit"));
    for (const wish of timed) wish.doubt ??= passedOver(scan.text(unused));
    if (timed.length === 0 && isOfAnother && wishes.some(({ kind }) => kind === "visit"))
      message.add(item, { kind: "other" });
  }
  if (!lengthInDoubt(message)) return;
  for (const wish of message.wishes)
    if (wish.kind === "trip" && (wish.start_date ?? wish.end_date))
      wish.doubt ??= "Only one end of the trip was read, so the usual length was taken.";
}
