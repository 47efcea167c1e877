import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, meaning, notBefore, only, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { currency } from "../lexicon/currencies.ts";
import { tier } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";

const onABudget = meaning(
  notBefore(phrases("on a budget|on budget"), phrases("of|:|around|under")),
  () => "budget" as const,
);
const shownIn = only(
  pattern`(prices|costs|everything|totals|total|it|show|convert|budget|amounts|currency) … (in|to|into) ${currency}`,
);

/** A level of spending with no figure, and the currency to show. */
export function readSpending(message: Message, clause: Clause): void {
  if (clause.take(phrases("nothing fancy|nothing too fancy|nothing posh")).length > 0)
    message.add(clause, { kind: "stay", not_tier: "luxury" });
  const [shown] = clause.take(shownIn);
  if (shown) message.add(clause, { kind: "money", currency: shown.value });
  // "Cheap noodles" and "splurge on one dinner" are about a meal, and "cheap flights" about the past.
  const isOfTrip = ({ start, end }: Span): boolean =>
    (message.scan.word(start) === "money" ||
      !message.wishesOf(clause).some((wish) => wish.kind === "table" || (wish.kind === "taste" && wish.cuisines))) &&
    !message.scan.after(end, phrases("flights|flight|tickets|fares|beer|eats"));
  for (const found of clause.take(either(tier, onABudget)).filter(isOfTrip).slice(0, 1)) {
    if (!isRefused(clause, found)) message.add(clause, { kind: "money", level: found.value }, found);
    else if (found.value === "luxury") message.add(clause, { kind: "stay", not_tier: "luxury" }, found);
    else clause.wishes++;
  }
}
