import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { wanting } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { STOPS } from "./day-shape.ts";

// People say what the plan has before they say what it should have. The first figure is no wish.

const describing = either<unknown>(
  pattern`(you've|you have|you) (got|put|planned|scheduled|booked|have)`,
  pattern`(there|there's) {are|is|seem|seems|to be|like|about|only} ${count}`,
  pattern`(has|have|got) {only|just|like|about} ${count} (${STOPS})`,
  phrases("has us|i count|total says|it says|i see|i notice|i noticed|at the moment|currently|as it stands"),
);
const complaint = either<unknown>(
  pattern`[which] (is|was|seems|feels) {a|bit|little|far|way|much|rather|just} (too early|too late|too long|too short|not enough)`,
  phrases("isn't enough|won't be enough|isn't long enough"),
);

export function forgetPresentFigures(message: Message, clause: Clause): void {
  const { scan } = message;
  const isFollowed = clause !== message.clauses.at(-1);
  const isDescribed = isFollowed && clause.has(describing) && !clause.has(wanting) && !clause.has(phrases("could|can"));
  // "Two things: …" counts the requests.
  clause.take(pattern`${count} [more|quick|small|last] (things|changes|tweaks) :`);
  if (isDescribed) clause.take(pattern`[only] [has] ${count} (${STOPS})`);
  for (const moment of [...clause.moments]) {
    const { at, minutes, part } = moment.value;
    const isReplacedIn = ({ start, moments }: Clause): boolean =>
      start > clause.start && moments.some(({ value }) => (at ? value.at : part && (value.part ?? value.at)));
    const isDoubted = isDescribed || scan.after(moment.end, phrases("? ?"));
    if (
      ((at ?? minutes) && scan.after(moment.end, complaint)) ||
      (isDoubted && !moment.value.days && message.present.some(isReplacedIn))
    )
      message.forget(clause, moment);
  }
  // "Lunch at 11:45? That's breakfast."
  if (scan.after(clause.start, pattern`that's ${mealWord}`)?.end !== clause.end) return;
  scan.claim(clause);
  clause.answered = true;
}

/** Nor is what such a clause was read as, where it only tells of a hotel, a sum or a stop. */
export function dropDescriptions(message: Message): void {
  for (const clause of message.present.slice(0, -1)) {
    if (!clause.has(describing) || clause.has(wanting) || clause.has(phrases("could|can|not|no|wrong"))) continue;
    const own = message.wishesOf(clause);
    const isTold = (wish: Wish): boolean =>
      (wish.kind === "stay" && !wish.change) ||
      (wish.kind === "money" && message.wishes.some((other) => other !== wish && other.kind === "money"));
    const told = own.filter((wish) => isTold(wish) && wish.said === clause.text);
    message.retract((wish) => told.includes(wish));
  }
}
