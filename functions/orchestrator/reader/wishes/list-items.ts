import type { Wish } from "../../../../shared/wishes/wish.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { whenOf } from "../when/resolve.ts";

const leadIn = pattern`{a|an|one|some|the|maybe|also|plus|good|great|best|proper|real|nice|big|decent|lots of|plenty of|a bit of|authentic|local|quiet|little}`;
const oneOf = phrases("a|an|one|the");
const verbal = phrases(
  "i|we|he|she|they|it|is|are|was|i'm|we're|it's|that's|has|have|had|will|would|can|do|does|if|as|not|no|my|our|his|her|me|us|him|them|than|so|too|very",
);
const person = phrases(`${COMPANION}|${COMPANIONS}|${CHILD}|${CHILDREN}`);
const LONGEST_ITEM = 3;

function itemsOf(clause: Clause): Span[] {
  const joints = clause.scan.find(phrases("and|or|+|,|:"), undefined, clause);
  return [clause.start, ...joints.map(({ end }) => end)].map((start, at) => ({
    start,
    end: joints[at]?.start ?? clause.end,
  }));
}

/**
 * An item that the lexicon lacks, in a list of things that are wanted, is wanted too: "Sintra, a meyhane evening and
 * moss". It keeps its own words, which the planner looks for, and answers if it finds nothing.
 */
export function readListItems(message: Message, clause: Clause): void {
  const { scan } = message;
  if (
    unread(clause).length === 0 ||
    scan.foreign ||
    message.stops.length === 0 ||
    clause.asks ||
    clause.story ||
    clause.chain().some(isNegative) ||
    !isInList(message, clause)
  )
    return;
  const items = itemsOf(clause);
  const words = new Set(unread(clause));
  const isOwn = (at: number): boolean => at < clause.end && scan.isFree(at) && words.has(scan.word(at));
  for (const [at, item] of items.entries()) {
    const cue = at === 0 ? scan.all(wanting, undefined, item).at(-1) : undefined;
    if (cue && scan.word(cue.end - 1) === "be" && cue.start > item.start) continue;
    const start = scan.after(cue?.end ?? item.start, leadIn)?.end ?? item.start;
    let end = start;
    while (end < item.end && isOwn(end)) end++;
    const rest = { start: end, end: item.end };
    const inVerb =
      /(ed|ly|^ideal|^perfect)$/.test(scan.word(start)) ||
      scan.after(
        end,
        phrases("the|a|an|to|of|by|about|up|out|it|with|in the|place|places|spot|spots|area|way|day|time"),
      );
    // Its neighbour in the list is something that was understood, or the clause is the item alone.
    const inCompany =
      item.start === clause.start ||
      !scan.isFree(item.start - 2) ||
      /^[,:]$/.test(scan.word(item.start - 1)) ||
      scan.word(item.start - 2) === "," ||
      clause.inherits(wanting) !== undefined;
    const isPlain =
      inCompany &&
      end > start &&
      end - start <= LONGEST_ITEM &&
      !inVerb &&
      item.end - end <= 3 &&
      scan.isFree(end, item.end) &&
      !scan.all(verbal, undefined, rest)[0];
    if (!isPlain) {
      // In a clause that is partly understood, nothing else would show it.
      const passedOver =
        clause.wishes > 0 &&
        end > start &&
        scan.isFree(item.start, item.end) &&
        !scan.all(verbal, undefined, { start, end: item.end })[0] &&
        !/(ed|ly)$/.test(scan.word(start));
      if (passedOver && item.end - start > 1)
        message.add({ start: cue?.end ?? item.start, end: item.end }, { kind: "other" });
      continue;
    }
    if (
      scan.word(end) === ":" ||
      scan.tokens[end]?.kind === "number" ||
      scan.after(start, either<unknown>(person, mealWord))
    )
      continue;
    const name = scan.text({ start, end });
    const moments = message.moments(clause).filter((moment) => moment.start >= item.start && moment.end <= item.end);
    scan.claim({ start, end });
    if (moments.length > 0 || scan.all(oneOf, undefined, { start: cue?.end ?? item.start, end: start })[0])
      message.add(clause, { kind: "visit", what: { name }, when: whenOf(message.use(clause, moments)) }, item);
    else message.add(clause, { kind: "taste", likes: [name.toLowerCase()] }, item);
  }
}

const isListed = (wish: Wish): boolean =>
  wish.kind === "taste"
    ? !/^(family|romance)$/.test(wish.likes?.join() ?? "")
    : wish.kind === "visit" || (wish.kind === "table" && Boolean(wish.cuisine));

/** Whether it, or an item beside it, asks for something to see, do or eat. */
function isInList(message: Message, clause: Clause): boolean {
  const { lead } = clause;
  return message.present.some(
    (other) =>
      (other === clause || other === lead || other.lead === clause || (lead && other.lead === lead)) &&
      message.wishesOf(other).some(isListed),
  );
}
