import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import { dayNumbers, daysOfWish } from "./planned.ts";
import { stems, takeBack, withdrawn } from "./taking-back.ts";
import { wet } from "./weather.ts";

const takenBack = either<unknown>(
  pattern`(forget|ignore|scrap|scratch|drop|lift|cancel|remove|undo|disregard|never mind) [about] (what i said|what we said|the|that|my|our) … (about|rule|limit|thing|restriction|request|cap|business|bit|idea|requirement|late start|early start|later start|lie in|early finish|early night|early nights|curfew)`,
  phrases(
    "what i said about|what we said about|after all|no longer need|don't need the|don't need that|changed my mind|changed our minds|take back|are fine now|is fine now|are back on|are ok now",
  ),
);
const clearsUp = phrases(
  "cleared up|clearing up|sunny|dry|no rain|not going to rain|won't rain|isn't going to rain|rain is gone|rain's gone|improved|sunshine",
);
const TOPICS: [RegExp, (wish: Wish) => boolean][] = [
  [/\b(start\w*|lie in|sleep\w*|mornings?)\b/, (wish) => wish.kind === "limit" && wish.start !== undefined],
  [/\b(finish\w*|curfew|early nights?|back by|bedtime)\b/, (wish) => wish.kind === "limit" && wish.end !== undefined],
  [
    /\b(stops?|things|lighter|pace|sights)\b/,
    (wish) => wish.kind === "limit" && !wish.of && (wish.max_stops ?? wish.pace) !== undefined,
  ],
  [
    /\bwalk/,
    (wish) =>
      (wish.kind === "limit" && wish.max_walking_minutes !== undefined) ||
      (wish.kind === "need" && wish.longest_walk_minutes !== undefined),
  ],
];

/** "The tea people cancelled on us": what was booked is known by any word of its name. */
function readCancelledOuting(message: Message, clause: Clause, wishes: Wish[]): boolean {
  const words = stems(message.scan.words(clause));
  const isOff = clause.has(
    phrases(
      "canceled|called off|is off|fell through|fallen through|not happening|isn't happening|refunded|lost our booking|lost the booking|lost our table",
    ),
  );
  const booked = wishes.findLast(
    (wish): wish is WishOf<"visit" | "table"> =>
      (wish.kind === "visit" || wish.kind === "table") &&
      wish.when !== undefined &&
      stems(foldName(wish.what?.name ?? "").split(" ")).some((word) => words.includes(word)),
  );
  if (!isOff || !booked?.what || message.present.some(({ moments }) => moments.some(({ value }) => hasClock(value))))
    return false;
  for (const thing of message.thingsIn(clause)) thing.used = true;
  takeBack(message, clause, [booked]);
  message.add(clause, { kind: "skip", what: booked.what });
  return true;
}

/** "Moved to the 20:10 back", "we're on an earlier train, the 15:10": a journey that was told of has another hour. */
function readRebooking(message: Message, clause: Clause, wishes: Wish[]): boolean {
  const near = message.sentenceOf(clause);
  const { at, days } = message.peek(clause);
  if (!at || days) return false;
  const says = (words: string): boolean =>
    message.scan.has(phrases(words)) !== undefined && near.some((each) => each.has(phrases(words)));
  const isService =
    clause.moments.some(({ start, end }) =>
      [start, start - 1, start + 1].some((token) => token < end && message.scan.word(token) === "the"),
    ) || says("train|flight|eurostar|ferry|coach");
  if (
    !isService ||
    !says("moved|changed|rebooked|switched|later|earlier|delayed|bumped|instead") ||
    says("land|lands|landing|arrive|arrives|arriving|gets in|leaves|departs|departing")
  )
    return false;
  const journeys = wishes
    .filter((wish) => wish.kind === "journey")
    .filter(({ arrives, departs }) => arrives ?? departs);
  const was = says("back|home|return") ? journeys.findLast(({ leg }) => leg === "out") : journeys.at(-1);
  if (!was || message.thingsIn(clause, "sight").length > 0) return false;
  const { id: _, said: __, ...kept } = was;
  takeBack(message, clause, [was]);
  message.add(clause, { ...kept, [was.leg === "in" ? "arrives" : "departs"]: settle(at, 6) });
  // "Use the extra time for the Arc" is about that day.
  for (const other of message.present.filter(
    ({ start, moments }) => start > clause.start && !moments.some(({ value }) => value.days ?? value.daily),
  ))
    if (was.leg !== "between") message.scope(other, [was.leg === "in" ? 1 : -1]);
  return true;
}

/** Taking back or moving what was asked before: "the meeting is off", "forget the budget", "museums are fine after all". */
export function readWithdrawals(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const wishes = earlier?.wishes ?? [];
  const unlimited =
    clause.has(
      pattern`(forget|drop|remove|ignore|scrap|no|lift|never mind|don't worry about|sod|screw|ditch) [about] [the|our|my] (budget|limit|spending limit|cap)`,
    ) ??
    clause.has(phrases("budget doesn't matter|budget is no longer|money is no object|money's no object")) ??
    clause.has(
      pattern`(money|money's|budget|budget's|cost) {is|isn't|not|no|longer|a|an|really} (worry|issue|problem|concern)`,
    );
  if (
    unlimited &&
    clause.wishes === 0 &&
    !clause.has(phrases("stop|stops|museum|museums|walking|on|hotel|hotels|airline"))
  ) {
    scan.claim(clause);
    message.add(clause, { kind: "money", amount: null });
    return;
  }
  if (readCancelledOuting(message, clause, wishes) || readRebooking(message, clause, wishes)) return;
  const days = dayNumbers(message, message.peek(clause).days);
  const isThen = (wish: Wish): boolean =>
    !("when" in wish && wish.when?.days) || daysOfWish(message, wish).some((day) => days.includes(day));
  const fair = clause.has(clearsUp) ?? (clause.has(wet) && clause.has(withdrawn));
  const text = scan.words(clause).join(" ");
  const meant = wishes.filter(isThen).filter((wish) => {
    if (wish.kind === "skip" && wish.what.name === "outdoors") return fair;
    if (!clause.has(takenBack) || hasClock(message.peek(clause))) return false;
    const kind = wish.kind === "skip" ? wish.what.name : wish.kind === "limit" ? wish.of : undefined;
    if (kind) return /^\p{Ll}/u.test(kind) && stems(text.split(" ")).includes(stems([kind])[0] ?? "");
    return TOPICS.some(([words, isIt]) => words.test(text) && isIt(wish));
  });
  if (meant.length > 0) takeBack(message, clause, meant);
  // "The rain has moved to Wednesday" leaves the day that it had.
  else if (
    clause.has(wet) &&
    message.peek(clause).days &&
    scan.has(phrases("moved|shifted|instead|changed|not|fine")) !== undefined
  )
    message.rest.drop.push(
      ...wishes.flatMap((wish) =>
        wish.kind === "skip" && wish.what.name === "outdoors" && !isThen(wish) && !scan.has(phrases("too|also|as well"))
          ? (wish.id ?? [])
          : [],
      ),
    );
}
