import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { settle } from "../when/times.ts";
import { addLimit } from "./limits.ts";

const dinnerBehind = either<unknown>(
  pattern`with (dinner|supper) [all|already] (over|done|finished|eaten)`,
  pattern`(dinner|supper) (included|and all)`,
  pattern`including (dinner|supper)`,
);
const dayDone: Rule<unknown> = phrases("done|finished|finish|wrapped up|wrap up|in bed");
const beingBack = either<unknown>(dayDone, phrases("back|home"));

/** "Back at the hotel with dinner over by 9:30" ends the day, and neither cancels the dinner nor moves it there. */
export function readDinnerInCurfew(message: Message, clause: Clause): void {
  const { scan } = message;
  const dinner = clause.has(dinnerBehind);
  if (!dinner) return;
  // "Back at the resort by 7, dinner included" may be half board.
  const dayOver = scan.word(dinner.end - 1) === "included" ? dayDone : beingBack;
  const sentence = message.sentenceOf(clause);
  for (const other of sentence) {
    const hour = other.moments.find(({ start, value }) => value.until && Math.abs(start - dinner.start) <= 5);
    const end = hour?.value.until && settle(hour.value.until, 13);
    const isOver = scan.all(dayOver, undefined, { start: sentence[0]?.start ?? 0, end: dinner.start }).length > 0;
    if (!hour || !end || end < "18:00" || !isOver) continue;
    scan.claim(dinner);
    message.forget(other, hour);
    scan.claim(hour);
    addLimit(message, other, { end }, hour);
    clause.wishes++;
    return;
  }
}
