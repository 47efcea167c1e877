import type { Clause } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { whenOf } from "../when/resolve.ts";

const correcting = phrases(
  "correction|edit|update|sorry|actually|oops|no wait|wait|i mean|i meant|make that|scratch that|or rather",
);

/** "Meetings on Monday and Tuesday. Correction: Monday and Wednesday" gives the wish before it other days or hours. */
export function readCorrection(message: Message, clause: Clause): void {
  const { previous, scan } = clause;
  const cue =
    clause.has(correcting) ?? (previous && previous.end - previous.start <= 2 ? previous.has(correcting) : undefined);
  if (!cue || clause.wishes > 0 || message.moments(clause).length === 0 || message.thingsIn(clause).length > 0) return;
  if (unread(clause).some((word) => !/^(correction|oops|wait|mean|meant|scratch|rather)$/.test(word))) return;
  const host = message.present.findLast((each) => each.end <= cue.start && each.wishes > each.facts);
  const wish =
    host && clause.start - host.end < 8 ? message.wishesOf(host).findLast((each) => "when" in each) : undefined;
  if (!host || !wish || !("when" in wish)) return;
  const { days, start, end, part } = whenOf(
    message.use(clause),
    wish.when?.start && wish.when.start >= "13:00" ? 12 : 7,
  );
  const hours = (start ?? part) ? { start, end, part } : {};
  message.retract((each) => each === wish);
  scan.claim(clause);
  message.add(
    { start: host.start, end: clause.end },
    { ...wish, when: { ...wish.when, days: days ?? wish.when?.days, ...hours } },
  );
}
