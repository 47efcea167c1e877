import type { Rule } from "../grammar/rules.ts";
import { either, notBefore, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { PRAISE } from "../lexicon/nouns.ts";
import { topic } from "../lexicon/tastes.ts";
import type { Clause } from "./clause.ts";
import { isRunDown, isTooMuch, sentenceEnd } from "./misgivings.ts";
import { isNominal, phraseStart } from "./nominals.ts";
import {
  CARRIES,
  CLOSING_NO,
  emphasis,
  negation,
  refusal,
  refusedAfter,
  refusesThat,
  regret,
  supposing,
  turn,
  unthinkable,
} from "./refusals.ts";

export type Polarity = "wanted" | "refused" | "unsaid";

const refusingHeading = pattern`(don't|do not|not) (want|wanted|need|needed|like|interested|interested in|paying for) :`;
const doingWithout = either<unknown>(
  pattern`(happy|fine|ok|okay|glad|prepared|willing) to (miss|miss out on) [the]`,
  pattern`(don't mind|wouldn't mind|happy|fine) (missing|skipping|missing out on) [the]`,
  phrases("as little|as few"),
);
const excepting = phrases("except|other than|apart from");

/** "No churches, except St Peter's", "apart from the Pantheon we have no must-sees". */
function isExceptionToRefusal(clause: Clause, excepts: Span): boolean {
  const { scan, previous } = clause;
  if (excepts.start > clause.start) return before(clause, excepts, () => true) === "refused";
  if (previous?.sentence === clause.sentence) return previous.past || isNegative(previous);
  return scan.all(negation, undefined, { start: excepts.end, end: sentenceEnd(clause) }).length > 0;
}

const intending = phrases(
  `want|wants|wanna|need|needs|wish|wishes|like|care|plan|plans|planning|going|gonna|interested|have|has|intend|intending|desire|urge|
  keen|eager|looking|bothered|fussed|reason|expect|prepared|willing|necessary|refuse|refuses|us|me|ever|even|really`,
);
/** What stands between a denial and its own verb: "don't want to go to". After anything else that verb is a new wish. */
const leadsToVerb = pattern`${either<unknown>(negation, refusal, intending)} [to]`;

/** `isItem` tells the words of other items of the same list, over which a negation carries. */
function before(clause: Clause, span: Span, isItem: (at: number) => boolean): Polarity {
  const { scan } = clause;
  let carried = true;
  let described = phraseStart(clause, span.start);
  for (let at = span.start; at > clause.start; at--) {
    if (scan.before(at, doingWithout)) return "refused";
    if (scan.before(at, emphasis) ?? scan.after(at - 1, emphasis)) return "wanted";
    if (
      scan.before(at, refusal) &&
      !(scan.word(at - 1) === "off" && /^(to|for|on|in)$/.test(scan.word(at))) &&
      !(scan.word(at - 1) === "over" && /^(in|for|from|at|there|here)$/.test(scan.word(at)))
    ) {
      const { start } = scan.before(at, refusal) as Span;
      // "No need to avoid the hills" refuses nothing.
      return before(clause, { start, end: at }, isItem) === "refused" &&
        !scan.after(start, negation) &&
        !scan.after(start, phrases("too|fewer|instead|rather"))
        ? "wanted"
        : "refused";
    }
    // "The Orsay over the Louvre".
    if (
      scan.word(at - 1) === "over" &&
      at - 2 >= clause.start &&
      isItem(at - 2) &&
      carried &&
      !clause.moments.some(({ end }) => end === at - 1) &&
      (span.start === at || (span.start === at + 1 && scan.word(at) === "the")) &&
      at - clause.start <= 5 &&
      !clause.has(phrases("walk|view|views|bridge|look|cross|ride|ferry|boat"))
    )
      return "refused";
    if (scan.before(at, negation)) {
      if (!carried) return "unsaid";
      // "Nothing except the Louvre", "no museums other than the Prado".
      const excepts = scan.before(at, excepting);
      if (excepts)
        return isExceptionToRefusal(clause, excepts) || clause.has(phrases("ticket|tickets|booking|booked"))
          ? "wanted"
          : "refused";
      // "We've been to Maui, but never Oahu".
      return clause.previous?.past && clause.joint === "but" && at === clause.start + 1 ? "wanted" : "refused";
    }
    const turned = scan.before(at, turn);
    if (turned && !scan.before(turned.start, leadsToVerb)) return "wanted";
    // "Skip the palace to visit the tower".
    if (isItem(at - 2) && scan.after(at - 1, pattern`to (visit|do|go|check out|head|stop|include|tour|fit)`))
      return "wanted";
    // "Rather than paintings: a concert, a market" lists what is wanted.
    if (
      scan.word(at - 1) === ":" &&
      scan.has(phrases("rather than|instead of|but not"), { start: Math.max(0, clause.start - 1), end: at })
    )
      return "wanted";
    // "The park without the climb and a massage" goes on to another wish.
    if (scan.after(at - 1, pattern`and (a|an|one)`)) carried = false;
    // A denial reaches over the adjectives of "no steep hikes", and over the nouns of "doesn't take beef or raw fish".
    if (at <= described && scan.word(at - 1) === "or") described = phraseStart(clause, at - 1);
    if (!CARRIES.has(scan.word(at - 1)) && !isItem(at - 1) && at <= described) carried = false;
  }
  return "unsaid";
}

/** "He will never forgive me if we don't see it", "we can hardly go and not see it". */
function isRefusalUndone(clause: Clause, span: Span): boolean {
  const { scan, previous } = clause;
  const start = previous?.sentence === clause.sentence ? previous.start : clause.start;
  const leadsUp = (found: Span): boolean => found.end > clause.start && span.start - found.end <= 5;
  const says = (rule: Rule<unknown>): boolean => scan.all(rule, leadsUp, { start, end: span.start }).length > 0;
  if (says(unthinkable)) return true;
  const regretted = ({ start }: Span): boolean =>
    scan.word(start) === "forgive" || !scan.before(start, pattern`(won't|wouldn't|not|no) [be] [too|that]`);
  return says(supposing) && scan.all(regret, regretted, { start, end: sentenceEnd(clause) }).length > 0;
}

/** Whether the clause, or the list that it continues, wants or refuses these words. */
export function polarityOf(clause: Clause, span: Span, isItem: (at: number) => boolean = () => false): Polarity {
  const { scan } = clause;
  let after = span.end;
  while (after < clause.end && (isItem(after) || ["and", "or", "the"].includes(scan.word(after)))) after++;
  if (clause.has(phrases("no brainer"))) return "wanted";
  const [closing = ""] = scan.words({ start: after, end: clause.end }).join(" ").split(" ⟨");
  if (
    after < clause.end &&
    (scan.after(after, refusedAfter) || (CLOSING_NO.test(closing) && scan.word(after - 1) !== "or"))
  )
    return "refused";
  // "Pompeii no too far", "the square interests us not".
  if (
    scan.after(after, pattern`no (too|because|its|as|way)`) ||
    (clause.end - after <= 3 && after < clause.end - 1 && scan.before(clause.end, pattern`(us|me) not`))
  )
    return "refused";
  // "We'll skip the castle, the São Jorge one".
  const named =
    clause.joint === "," &&
    span.start === clause.start + 1 &&
    scan.word(span.end) === "one" &&
    clause.end === span.end + 1;
  if (named && clause.previous && (isNegative(clause.previous) || clause.previous.has(refusedAfter))) return "refused";
  if (isRunDown(clause, after) || isTooMuch(clause, after)) return "refused";
  // "We'll leave the Vatican to the crowds".
  if (
    scan.before(span.start, pattern`(leave|leaving) [the]`) &&
    scan.after(after, pattern`(to|for) (the|others|other|younger|people|someone)`) &&
    clause.moments.length === 0 &&
    !clause.has(phrases("end|last|airport|station"))
  )
    return "refused";
  // "It's markets we can't abide".
  const disliked = pattern`[that] (we|i) [really|just] (can't abide|can't stand|can't bear|hate|dislike|don't like|don't want|can skip|can do without|could do without) (.|,|;|!|¶)`;
  if (after === clause.end && scan.after(after, disliked)) return "refused";
  // "Vatican - no".
  if (after === clause.end && scan.after(after, pattern`(-|:|?|,|→) (no|nope|nah|skip|pass|out) (.|,|;|¶|!)`))
    return "refused";
  // "No bazaars or dinner cruises".
  if (
    scan.word(clause.start) === "no" &&
    span.start - clause.start <= 6 &&
    (scan.before(span.start, pattern`or …`) ||
      (span.end === clause.end && scan.before(span.start, pattern`no (clothes|souvenir|luxury|designer|mall)`)))
  )
    return "refused";
  const own = before(clause, span, isItem);
  if (own === "refused" && isRefusalUndone(clause, span)) return "wanted";
  // "No towers, and that includes Giotto's".
  if (
    own === "unsaid" &&
    clause.previous?.sentence === clause.sentence &&
    scan.after(
      clause.start,
      phrases(
        "that includes|this includes|which includes|including|that goes for|same for|same goes for|ditto|especially",
      ),
    )
  )
    return clause.previous.chain().some((each) => each.has(either<unknown>(refusal, phrases("no|don't want"))))
      ? "refused"
      : own;
  if (own !== "unsaid" || clause.moments.length > 0) return own;
  // A heading speaks for its whole list, whatever the first item is: "What I don't want: queues, the tower".
  const heading = clause.chain().at(-1);
  const colon = heading !== clause && heading?.sentence === clause.sentence ? heading.has(refusingHeading) : undefined;
  if (colon) return "refused";
  const head = clause
    .chain()
    .find((each) => each !== clause && before(each, { start: each.end, end: each.end }, () => true) !== "unsaid");
  // What is preferred to one thing is no reason to refuse the next.
  if (head?.has(phrases("rather than|instead of"))) return "unsaid";
  // Nor does a refusal reach past a new verb: "avoid the parties and see wildlife: monkeys, flamingos".
  const between = clause.chain().slice(1, head ? clause.chain().indexOf(head) : 0);
  if (between.some(({ start }) => scan.after(start, phrases("see|visit|do|try|explore|focus|spend|find|get|enjoy"))))
    return "unsaid";
  const isBareNo = head && scan.word(head.start) === "no" && head.end - head.start === 2;
  if (!head || (!isBareNo && before(head, { start: head.end, end: head.end }, isItem) !== "refused")) return "unsaid";
  const [or] = scan.all(phrases("or|nor"), undefined, { start: span.end, end: clause.end });
  const bare = scan
    .words({ start: clause.start, end: or?.start === span.end ? or.start : clause.end })
    .every(
      (word, at) =>
        isItem(clause.start + at) ||
        CARRIES.has(word) ||
        !/\p{L}/u.test(word) ||
        /^(etc|places|spots|stuff|sights|areas)$/.test(word) ||
        PRAISE.has(word) ||
        isNominal(scan, clause.start + at),
    );
  // "No museums, churches or zoos" is a list; "no museums, food and wine" is not.
  const listed =
    head.has(either<unknown>(refusal, phrases(":|don't|do not"))) ??
    scan.all(phrases("or|nor"), undefined, { start: clause.start, end: sentenceEnd(clause) })[0];
  return bare && listed ? "refused" : "unsaid";
}

const anaphor = notBefore(
  phrases("it|them|there|both|that|those|these|either"),
  phrases("all|much|many|is|are|if|early|late|long|far"),
);
const ownObject = phrases("be|have|get|walk|take|use|eat|drive|spend|pay|queue|stay|about|for|in|on|to");
const declines = phrases(
  "leave it|leave that|refuse|don't want|shan't|won't|will not|shall not|rather not|not us|not me|we'll pass|not for us",
);

/** Whether a clause that names nothing refuses what was named before it: "my wife won't set foot there", "I shan't". */
export function dismisses(clause: Clause): boolean {
  // "Don't care about football" has its own object.
  if (clause.scan.all(pattern`(about|for|in|of|on) [the|any] ${topic}`, undefined, clause)[0]) return false;
  if (clause.has(phrases("not both|don't care how|don't care if|don't care what|don't care that|don't care when")))
    return false;
  // "It is touristy, but I don't care".
  if (clause.joint === "but" && clause.scan.before(clause.end, pattern`(i|we) don't (care|mind)`)) return false;
  // "I'd rather not be out late" and "I don't care for hills" have their own.
  const refuses = clause.has(refusesThat);
  if (
    refuses &&
    clause.scan.after(refuses.end, ownObject) &&
    !clause.scan.has(either<unknown>(anaphor, phrases("go|see|visit|do|again|return|repeat|bother")), {
      start: refuses.end,
      end: refuses.end + 3,
    })
  )
    return false;
  if (refuses ?? clause.scan.before(clause.end, declines)) return true;
  return (
    clause.moments.length === 0 &&
    clause.scan
      .all(
        anaphor,
        (found) => before(clause, found, () => false) === "refused" && clause.scan.word(found.start - 1) !== "without",
        clause,
      )
      .some(({ end }) => clause.end - end <= 2)
  );
}

export const isRefused = (clause: Clause, span: Span, isItem?: (at: number) => boolean): boolean =>
  polarityOf(clause, span, isItem) === "refused";

/** Whether any word of the clause denies: "we're not vegetarian", "can't do stairs". */
export const isNegative = (clause: Clause): boolean => clause.has(either<unknown>(negation, refusal)) !== undefined;
