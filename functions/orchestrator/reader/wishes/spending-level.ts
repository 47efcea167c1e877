import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { either, meaning, notBefore, only, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { currency } from "../lexicon/currencies.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import { tier } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";

const onABudget = meaning(
  notBefore(phrases("on a budget|on budget"), phrases("of|:|around|under")),
  () => "budget" as const,
);
const shownIn = only(
  pattern`(prices|costs|everything|totals|total|it|show|convert|budget|amounts|currency) … (in|to|into) ${currency}`,
);

const ofWholeTrip = phrases(
  "trip|holiday|vacation|break|getaway|weekend|week|travel|traveler|travelers|itinerary|plan|options|prices|budget|stay|escape|honeymoon|city|destination|things|student|students|meals",
);

/** "Cheap seats", "luxury shopping" and "happy to spend on food" set no level for the trip. */
function describesOneThing({ scan }: Message, clause: Clause, { start, end }: Span): boolean {
  const word = scan.word(end);
  const isNoun = end < clause.end && /^[a-z]+$/.test(scan.tokens[end]?.text ?? "") && !FUNCTION_WORDS.has(word);
  return (
    (isNoun && /^(cheap|luxury|affordable|inexpensive)$/.test(scan.word(end - 1)) && !scan.after(end, ofWholeTrip)) ||
    scan.after(end, phrases("flights|flight|tickets|fares|beer|eats|schedule|timetable|connection")) !== undefined ||
    scan.after(end, pattern`on (food|meals|wine|dinner|dinners)`) !== undefined ||
    scan.before(start, phrases("clothes|souvenirs|seats")) !== undefined ||
    scan.before(start, phrases("one")) !== undefined
  );
}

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
    !describesOneThing(message, clause, { start, end });
  for (const found of clause.take(either(tier, onABudget)).filter(isOfTrip).slice(0, 1)) {
    if (!isRefused(clause, found)) message.add(clause, { kind: "money", level: found.value }, found);
    else if (found.value === "luxury") message.add(clause, { kind: "stay", not_tier: "luxury" }, found);
    else clause.wishes++;
  }
}
