import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import { PLANNING_WORDS } from "../lexicon/small-talk.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { STOPS } from "./day-shape.ts";
import { objection } from "./objections.ts";
import { dayNumbers } from "./planned.ts";

// People give the time in a clause of its own: "Got Hamilton tickets! Friday 7pm, runs till about 10."

/** Two clauses by their places in the message: the one that is about something, and the one that says when. */
export type Link = [host: number, orphan: number];

const saysWhen = phrases(
  `curtain|appreciated|tickets|ticket|slot|entry|booking|booked|table|starts|start|runs|ends|finishes|lasts|doors|kick off|say|ideally|preferably|prefer|works|work|suits|suit|best|better|
  available|left|instead|rather|how about|what about|thinking|maybe|perhaps|possible|it's|it is|that's|they're|make|move|only|then|go|going|needs to be|has to be`,
);
const prefers = phrases(
  "call it|say|block|allow|so|instead|better|only|rather|move|make|how about|what about|can|could|let's|left|available|switch",
);
const TIMED: Wish["kind"][] = ["visit", "table", "commitment", "limit", "skip", "journey", "other"];
const FARTHEST = 3;

const ownWords = ({ scan, start, end, moments }: Clause): string[] =>
  scan.tokens
    .slice(start, end)
    .filter((_, at) => !moments.some((moment) => moment.start <= start + at && start + at < moment.end))
    .filter(({ word, kind }) => kind === "word" && !FUNCTION_WORDS.has(word) && !PLANNING_WORDS.has(word))
    .map(({ word }) => word);

const ofAShow = pattern`(curtain|doors|it|show|ceremony|tour|class|which) (up|open|starts|start|begins|ends|finishes|runs|gets out|lets out)`;

/** "Diamond Head early. Wednesday, starting by 9" gives the visit its start, and not the day. */
const timesVisit = (message: Message, clause: Clause): boolean =>
  clause.has(phrases("starting|arriving|at the latest|there by")) !== undefined &&
  message.wishesOf(clause).every(({ kind }) => kind === "limit") &&
  message.wishes.some((wish) => wish.kind === "visit" && !wish.when?.days && !wish.when?.start) &&
  clause.moments.length > 0 &&
  ownWords(clause).length === 0;

const isOrphan = (message: Message, clause: Clause): boolean =>
  timesVisit(message, clause) ||
  ((clause.has(ofAShow) ? clause.moments : message.moments(clause)).length > 0 &&
    message.wishesOf(clause).every(({ kind }) => kind === "other" || (kind === "limit" && clause.has(ofAShow))) &&
    !message.things.some((thing) => clause.holds(thing)));

function takes(message: Message, host: Clause, orphan: Clause): boolean {
  const wishes = message.wishesOf(host);
  const names = message.things.some((thing) => host.holds(thing) && thing.sort !== "kind");
  const objects = host.has(objection) !== undefined;
  const isRemoval =
    wishes.some(({ kind }) => kind === "skip") && names && !objects && !wishes.some(({ kind }) => kind === "visit");
  if (!wishes.some(({ kind }) => TIMED.includes(kind)) || isRemoval) return false;
  const dated = ({ moments }: Clause): boolean => moments.some(({ value }) => value.days);
  const timed = ({ moments }: Clause): boolean => moments.some(({ value }) => value.at ?? value.from);
  if (timed(host) && orphan.start > host.start && orphan.moments.every(({ value }) => value.part && !value.days))
    return false;
  const clashes = (dated(host) && dated(orphan)) || (timed(host) && timed(orphan));
  if (clashes) return orphan.start > host.start && (objects || orphan.has(prefers) !== undefined);
  // "Friday is her birthday. Somewhere nice for dinner?" sets the day for what follows.
  const setsDay = orphan.start < host.start && orphan.moments.every(({ value }) => !hasClock(value));
  return setsDay || ownWords(orphan).length <= 2 || orphan.has(saysWhen) !== undefined;
}

/** After a first reading: the clauses whose times found no use, each with the neighbour that they are about. */
export function linksIn(message: Message): Link[] {
  const { clauses, present } = message;
  const orphans = present.filter((clause) => isOrphan(message, clause));
  return orphans.flatMap((orphan): Link[] => {
    if (orphan.find(pattern`(only|just|max|and) ${count}`)[0] ?? orphan.has(pattern`${count} (${STOPS})`)) return [];
    // "We lost a friend on 11 September" is of no day of the trip.
    const named = message.peek(orphan).days;
    if (
      named?.every((day) => /^\d{4}/.test(String(day))) &&
      dayNumbers(message, named).length === 0 &&
      orphan.has(phrases("was|had|lost|died|born|met|married"))
    )
      return [];
    if (orphan.has(phrases("train's|flight's|plane's|train is|flight is"))) return [];
    const hasHours = orphans.some(
      (other) => other.start < orphan.start && other.moments.some(({ value }) => hasClock(value)),
    );
    if (hasHours && orphan.moments.every(({ value }) => value.part && !value.days)) return [];
    if (orphan.has(pattern`too (hot|cold|busy|crowded|dark|packed|tiring)`)) return [];
    // "I thought it was Sunday".
    if (
      orphan.has(pattern`(thought|assumed|told you|had it) … (was|were|down as|down for)`) ??
      orphan.has(phrases("originally|used to be|was meant|was supposed"))
    )
      return [];
    const [denial] = message.scan.all(phrases("not|rather than|instead of"), undefined, orphan);
    const isChoice = denial && orphan.moments.some(({ end }) => end <= denial.start && denial.start - end <= 1);
    if (!isChoice && isNegative(orphan) && orphan.moments.every(({ value }) => !hasClock(value))) return [];
    const at = present.indexOf(orphan);
    const near = [
      ...present.slice(Math.max(0, at - FARTHEST), at).reverse(),
      ...present.slice(at + 1, at + 1 + FARTHEST),
    ];
    const isRead = (clause: Clause): boolean => message.wishesOf(clause).some(({ kind }) => kind !== "other");
    const hosts = near.filter((each) => !orphans.includes(each) && takes(message, each, orphan));
    const host =
      hosts.find(isRead) ??
      hosts[0] ??
      orphans.find((each) => each.start < orphan.start && takes(message, each, orphan));
    return host ? [[clauses.indexOf(host), clauses.indexOf(orphan)]] : [];
  });
}

const leavesToUs = phrases(
  "by then|finished|knock off|clock off|move|swap|switch|shift|push|earlier|later|instead|open|opens|closes|closed|why|rain|what|anything|something|add",
);
const takenUp = phrases(
  `put|pencil|pool|swim|taken|spoken for|meet|meeting|see|seeing|with|busy|booked|have|got|has|having|invited|taking|picking|joining|out|away|off|blank|free|empty|clear|block|hold|keep|leave|reserve|need|
  watching|going|doing|there's|thing|appointment|drinks|birthday|friend|friends|friend's|cousin|date`,
);

/** Hours on a day that nothing else explains are spoken for: "an old coworker wants to meet up Thursday 6 to 9". */
export function holdUnexplainedHours(message: Message, clause: Clause): void {
  const timing = message.peek(clause);
  const { days, daily, part, at, from, until, allDay } = timing;
  const spans = Boolean((from && until) || (at && timing.minutes));
  if (clause.wishes > 0 || message.moments(clause).length === 0 || !(days ?? daily)) return;
  // "Hairdresser Thursday 4pm".
  const isEntry =
    at &&
    days &&
    message.clauses.length === 1 &&
    clause.moments[0]?.start !== clause.start &&
    ownWords(clause).length === clause.moments[0]?.start;
  if (!spans && !isEntry && !((at ?? part ?? allDay ?? from) && clause.has(takenUp) && !isNegative(clause))) return;
  const isHeld = message.wishes.some((wish) => wish.kind === "commitment" && String(wish.when.days) === String(days));
  if (!spans && (isHeld || message.rest.drop.length > 0 || clause.has(phrases("back|again|available")))) {
    message.use(clause);
    clause.wishes += Number(isHeld || message.rest.drop.length > 0);
    return;
  }
  if (
    clause.has(leavesToUs) ||
    (!spans && clause.has(pattern`(leave|keep|make) (it|that) (at|as)`)) ||
    message.thingsIn(clause, "sight", "restaurant", "hotel", "kind").length > 0
  )
    return;
  const [named] = message.thingsIn(clause);
  for (const thing of message.thingsIn(clause)) thing.used = true;
  message.use(clause);
  message.scan.claim(clause);
  message.add(clause, {
    kind: "commitment",
    title:
      named?.name ?? (isEntry ? message.scan.text({ start: 0, end: clause.moments[0]?.start ?? 1 }) : "Your own plans"),
    when: whenOf(timing, 9),
    meal: part === "evening" || undefined,
  });
}

/** "Kick-off is at 3, so call it 2 to 5:30" gives the hours of the commitment, and not of the day. */
export function widenCommitment(message: Message): void {
  const limit = message.wishes.find(
    (wish): wish is WishOf<"limit"> => wish.kind === "limit" && Boolean(wish.start && wish.end),
  );
  const { start = "", end = "" } = limit ?? {};
  const held = message.wishes.find(
    (wish): wish is WishOf<"commitment"> =>
      wish.kind === "commitment" && start <= (wish.when.start ?? " ") && (wish.when.start ?? "~") <= end,
  );
  if (!limit || !held || !message.scan.all(phrases("call it|say|block|allow|so|figure|reckon")).length) return;
  held.when = { days: held.when.days ?? limit.when?.days, start, end };
  message.retract((wish) => wish === limit);
}
