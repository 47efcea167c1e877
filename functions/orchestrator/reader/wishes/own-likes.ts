import type { Clause } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";

const fondOf = either<unknown>(
  pattern`(i|we|he|she|they|both|kids|who|and) {really|both|also|all|absolutely|just} (love|loves|adore|adores|enjoy|enjoys|like|likes)`,
  pattern`(am|is|are|i'm|we're|he's|she's|they're|other) {really|both|also|all|very|big|massively|mostly|mainly|super} (into|interested in|keen on|big on)`,
  phrases(
    "loves|adores|enjoys|obsessed with|mad about|crazy about|passionate about|fan of|fans of|interests:|interests are|interests include",
  ),
);
const drink = phrases("beer|beers|craft beer|breweries|whisky|whiskey|sake|gin|anime|manga");
const afterJoint = pattern`(,|and|+|/|or|:) {good|great|old|the|some|anything|all things}`;
const LONGEST_LIKE = 3;

/** What they like that the lexicon lacks keeps their own word, and the planner looks for that: "anime", "craft beer". */
export function ownLikes({ scan, earlier }: Message, clause: Clause): string[] {
  if (isNegative(clause) || (clause.lead && isNegative(clause.lead))) return [];
  const likes = clause.take(drink).map((found) =>
    scan
      .words(found)
      .join(" ")
      .replace(/^(craft beer|beers|breweries)$/, "beer"),
  );
  const cue = clause.inherits(fondOf);
  if (!cue || earlier || scan.foreign || clause.asks || clause.moments.length > 0) return likes;
  const words = new Set(unread(clause));
  const isOwn = (at: number): boolean => at < clause.end && scan.isFree(at) && words.has(scan.word(at));
  for (let start = Math.max(clause.start, cue.end); start < clause.end; start++) {
    if (!isOwn(start) || !(start === cue.end || scan.before(start, afterJoint))) continue;
    const run: Span = { start, end: start + 1 };
    while (isOwn(run.end)) run.end++;
    const closes = run.end === clause.end || /^(and|or|\+|\/|etc|too)$/.test(scan.word(run.end));
    if (!closes || run.end - start > LONGEST_LIKE) continue;
    scan.claim(run);
    likes.push(scan.words(run).join(" "));
  }
  return likes;
}
