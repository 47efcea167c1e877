import type { Clause } from "../clauses/clause.ts";
import { count, quantity } from "../grammar/numbers.ts";
import { either, meaning, notBefore, optional, pattern, phrases } from "../grammar/rules.ts";
import { currency } from "../lexicon/currencies.ts";
import type { Message } from "../message.ts";
import { latestWishes } from "./planned.ts";

const digitOrWord = meaning(count, (figure) => (figure <= 12 ? figure : undefined));
const cheaper = either<unknown>(
  phrases(`cheaper|less expensive|too expensive|too pricey|too dear|too steep|bit steep|bit pricey|spend less|save money|save some money|save a bit|cost less|costs too much|over budget|over our budget|
    more affordable|costly|eye watering|extortionate|cannot afford|not made of money|sticker shock|too rich for|do it for less|too much money|economize|economise|can't afford|money is tight|money's tight|tighten our belts|tighten the belt|skint|we're broke|out of our price range|less pricey|on the cheap`),
  pattern`(lower|cut|reduce|trim|slash) [the|our|some] [total|overall] (cost|costs|price|total|spend|spending|bill|expenses)`,
  pattern`(bring|get|keep) (the price|the cost|the costs|costs|the total|the bill) down`,
  notBefore(pattern`(bring|get|keep) (it|that) down`, pattern`to … ${digitOrWord}`),
  pattern`(more than|higher than) (we|i) … (spend|pay|afford|budgeted|expected)`,
  pattern`(total|price|cost) (is|seems|looks) … (high|much|lot|steep)`,
);

export function readCheaper(message: Message, clause: Clause): void {
  const [shown] = clause.wishes === 0 ? clause.take(pattern`(in|into) ${currency}`) : [];
  if (shown) message.add(clause, { kind: "money", currency: shown.value[0] });
  if (clause.take(cheaper).length === 0) return;
  // "Flights are cheaper then" is a reason.
  if (clause.has(phrases("flight|flights|fare|fares|train|trains|tickets")) && message.clauses.length > 1) return;
  // "Too expensive, keep it under €900" gives its own figure, and "too expensive, skip the tower" its own remedy.
  const told = message.wishes.some(
    (wish) =>
      wish.kind === "money" ||
      (wish.kind === "stay" && (wish.change ?? wish.tier ?? wish.style ?? wish.what)) ||
      (wish.kind === "table" && (wish.change ?? wish.level)) ||
      (wish.kind === "skip" && message.clauses.length > 1),
  );
  if (told) clause.wishes++;
  else if (clause.has(phrases("on food|on eating|on meals|on restaurants|the food")))
    for (const meal of ["lunch", "dinner"] as const) message.add(clause, { kind: "table", meal, change: "cheaper" });
  else message.add(clause, { kind: "money", change: "cheaper" });
}

const sum = meaning(
  pattern`[about|around|roughly|like|at least|another|an extra] ${optional(currency)} ${quantity} ${optional(either<unknown>(currency, phrases("%|percent|per cent")))}`,
  ([, amount]) => amount,
);
const difference = either<number>(
  meaning(pattern`(halve|for half|to half) (the|our) (cost|price|total|budget|spend)`, () => -50),
  meaning(notBefore(pattern`double (the|our|my) budget`, phrases("for|on|to|is|was|of")), () => 100),
  meaning(pattern`(budget|budget's) … (halved|cut in half|cut by half)`, () => -50),
  meaning(pattern`(knock|shave|take|trim|cut|get) ${sum} off`, ([amount]) => -amount),
  meaning(pattern`(save|knock off|shave off|shave|claw back) ${sum}`, ([amount]) => -amount),
  meaning(pattern`(cut|reduce|lower|trim|down|drop|cheaper) … by ${sum}`, ([amount]) => -amount),
  meaning(pattern`${sum} (cheaper|less|lower|too much|too high|too expensive)`, ([amount]) => -amount),
  meaning(pattern`(raise|increase|up|bump|bump up|stretch|boost) … by ${sum}`, ([amount]) => amount),
  meaning(
    pattern`(an extra|another|an additional) ${sum} (to spend|to play with|in the budget|for the budget|for the trip)`,
    ([amount]) => amount,
  ),
  meaning(pattern`(spend|afford|spare|stretch to|manage|go) ${sum} (more|extra|higher|over)`, ([amount]) => amount),
  meaning(pattern`add ${sum} to (the|our|my) budget`, ([amount]) => amount),
  meaning(pattern`${sum} (more|extra) (to spend|to play with|in the budget)`, ([amount]) => amount),
);
const LEAST_SUM = 20;

/** "Knock €200 off", "10% cheaper", "raise the budget by 500". Read before the sum is taken for a limit. */
export function readDifference(message: Message, clause: Clause): void {
  const budget = message.earlier?.plan.budget;
  const [found] = clause.find(
    difference,
    ({ end }) => !message.scan.after(end, phrases("minutes|min|hours|days|a night|per night|each|per person")),
  );
  const share = clause.has(
    phrases("%|percent|per cent|halve|halved|half|double the budget|double our budget|double my budget"),
  );
  const named = clause.has(currency)?.value;
  if (
    !budget ||
    !found ||
    (!share && Math.abs(found.value) < LEAST_SUM) ||
    clause.has(phrases("minutes|min|hotel|room|flight|flights|tickets|fares|train"))
  )
    return;
  if (named && named !== budget.currency && !(named === "USD" && budget.currency.endsWith("D"))) return;
  if (message.scan.before(found.start, phrases("don't|not|can't|cannot|won't"))) return;
  // "Knock 150 off that", just after a limit was named.
  const isOfLimit =
    clause.has(phrases("budget")) ??
    (clause.has(phrases("off that|off it")) &&
      latestWishes(message).some((wish) => wish.kind === "money" && wish.amount));
  const from = found.value > 0 || isOfLimit ? (budget.limit ?? budget.total) : budget.total;
  const amount = Math.floor(from + (share ? (from * found.value) / 100 : found.value));
  if (amount <= 0) return;
  // "The car broke down" is why, and no way to get about.
  const reason = clause.previous;
  if (reason?.has(phrases("broke down|broken down")) && reason.moments.length === 0) {
    message.scan.claim(reason);
    reason.answered = true;
  }
  message.scan.claim(clause);
  message.add(clause, { kind: "money", amount, currency: budget.currency });
}
