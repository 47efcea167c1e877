import type { CostCategory } from "../../../../shared/trip/vocabulary.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { paidFor } from "./stay-words.ts";
import { costCategory, type Sum } from "./sums.ts";

const outside =
  phrases(`not counting|not including|not incl|excluding|excl|exclusive of|ex|without|apart from|aside from|besides|on top of|plus|+|outside of|other than|
  except|everything but|bar the|barring|save for|less|net of|doesn't include|does not include|doesn't cover|don't count|do not count|doesn't have to cover|doesn't need to cover|before|after|minus|beyond|leave out|exclude|not for|separate from`);
export const inside = phrases("including|includes|incl|included|inclusive|covers|to cover|with|all in");
const apartAfter = pattern`{is|are|:|already|all|both|have been|has been|were|being|fully} (not|separate|separately|extra|excluded|aside|apart|on top|not included|aren't included|isn't included|don't count|doesn't count|paid|prepaid|covered|provided|expensed|gifted|comped|free|on points|taken care of)`;
export const allButBeds = pattern`(food|meals) and (everything else|everything|the rest|fun|stuff)`;
const onTheGround = lexicon({
  flights: "on the ground|once we're there|once there|while there|land only",
  both: "spending money|pocket money|to spend there|walking around money",
});

/** The categories that a clause puts outside the budget: "not counting hotel and flights", "flights are paid". */
export function exclusions(clause: Clause, budgeted: boolean, hasSum: boolean): CostCategory[] {
  const { scan } = clause;
  const named = scan.all(costCategory, undefined, clause);
  const isApart = (found: Found<CostCategory>): boolean => {
    const end = named.reduce(
      (last, other) =>
        other.start > last && other.start - last <= 2 && /^(and|or|\/|\+)$/.test(scan.word(last)) ? other.end : last,
      found.end,
    );
    const after = scan.after(end, apartAfter);
    if (after && (scan.word(after.end - 1) !== "not" || after.end >= clause.end))
      return budgeted || clause.has(paidFor) !== undefined;
    const cue = scan
      .all(
        either<boolean>(
          meaning(outside, () => true),
          meaning(inside, () => false),
        ),
        undefined,
        { start: clause.start, end: found.start },
      )
      .at(-1);
    if (cue)
      return (
        cue.value &&
        found.start - cue.end <= 6 &&
        ((budgeted && (hasSum || !/^(after|before|plus|less|beyond|without)$/.test(scan.word(cue.start)))) ||
          /count|includ|exclu/.test(scan.text(cue)))
      );
    // "It's all paid for, flights and hotel both".
    const previous = clause.joint === "and" ? clause.previous?.previous : clause.previous;
    if (
      previous?.sentence === clause.sentence &&
      previous.has(phrases("paid|prepaid")) &&
      !previous.has(costCategory) &&
      !isNegative(previous) &&
      clause.end - clause.start <= 6 &&
      named[0] &&
      named[0].start <= clause.start + 1
    )
      return true;
    const paying = clause.has(phrases("paid for|paying for|pays for|covering|covers|prepaid|already paid"));
    return (
      paying !== undefined &&
      paying.start < found.start &&
      !clause.has(phrases("not|haven't|happy|don't mind|budget|that|plan|itinerary"))
    );
  };
  const ground = budgeted ? clause.has(onTheGround)?.value : undefined;
  return [
    ...new Set([
      ...named.filter(isApart).map(({ value }) => value),
      ...(ground ? ["flights" as const] : []),
      ...(ground === "both" ? ["lodging" as const] : []),
    ]),
  ];
}

/** What a sum is for, if it is not for everything: "£400 on accommodation", "$100 a day for food and tickets". */
export function covered(clause: Clause, sum: Sum): CostCategory[] {
  const { scan } = clause;
  const both = scan.before(sum.start, pattern`for ${costCategory} and ${costCategory} (:|is)`);
  if (both) return both.value;
  const after = scan.after(
    sum.last,
    pattern`{budget|max|tops|at most|maximum|total|to spend|left|each|just|only|is|or so} (for|on|towards) [the|a|our|my]`,
  );
  if (
    !after ||
    !scan.after(after.end, costCategory) ||
    (scan.word(after.end) === "stay" && /^(the|our|my)$/.test(scan.word(after.end - 1)))
  )
    return sum.purpose ? [sum.purpose] : [];
  const listed = scan.all(costCategory, undefined, {
    start: after.end,
    end: Math.min(
      after.end + 7,
      scan.words({ start: after.end, end: after.end + 9 }).some((word) => /^(is|are|hotels|paid|booked)$/.test(word))
        ? clause.end
        : after.end + 7,
    ),
  });
  return [
    ...new Set(
      listed
        .filter(
          (found, at) =>
            at === 0 ||
            (found.start - (listed[at - 1]?.end ?? 0) <= 2 &&
              !scan.after(found.end, pattern`[is|are] (booked|paid|not|already|sorted)`)),
        )
        .map(({ value }) => value),
    ),
  ];
}

/** A sum for each day that is "to spend" is for the days alone. */
export function isPocketMoney({ earlier, present }: Message, clause: Clause, { per }: Sum): boolean {
  if (clause.has(allButBeds)) return true;
  const inclusive = phrases("including|includes|included|incl|all in|everything");
  const countsBeds = present.some((other) => other.sentence === clause.sentence && other.has(inclusive));
  if (earlier || countsBeds || !per?.endsWith("day")) return false;
  return /\bday to spend\b/i.test(clause.text);
}
