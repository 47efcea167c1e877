import { COST_CATEGORIES, type CostCategory } from "../../../../shared/trip/vocabulary.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { asksForFact } from "../clauses/questions.ts";
import { quantity } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import { currency } from "../lexicon/currencies.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { tier } from "../lexicon/tastes.ts";
import { experienceHead } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { paidFor } from "./stays.ts";
import { costCategory, type Sum, takeSums } from "./sums.ts";

const outside =
  phrases(`not counting|not including|not incl|excluding|excl|exclusive of|ex|without|apart from|aside from|besides|on top of|plus|+|outside of|other than|
  except|bar the|barring|save for|less|net of|doesn't include|does not include|doesn't cover|don't count|do not count|doesn't have to cover|doesn't need to cover|before|after|minus|beyond|leave out|exclude|not for|separate from`);
const inside = phrases("including|includes|incl|included|inclusive|covers|to cover|with|all in");
const apartAfter = pattern`{is|are|:|already|all|both|have been|has been|were|being|fully} (not|separate|separately|extra|excluded|aside|apart|on top|not included|aren't included|isn't included|don't count|doesn't count|paid|prepaid|covered|provided|expensed|gifted|comped|free|on points|taken care of)`;
const anEvening = either<unknown>(mealWord, pattern`(valentine's|birthday|anniversary) (night|evening)`);
const forAnOuting = pattern`${experienceHead} (under|for under|below|for less than|for about|for around|for|up to)`;
const allButBeds = pattern`(food|meals) and (everything else|everything|the rest|fun|stuff)`;
const housed = either<unknown>(
  pattern`(we're|we are|i'm|i am|,) staying (in|at|near|with|by)`,
  pattern`(our|my) (hotel|apartment|flat|airbnb|hostel) is`,
);
const onTheGround = lexicon({
  flights: "on the ground|once we're there|once there|while there|land only",
  both: "spending money|pocket money|to spend there|walking around money",
});

/** The categories that a clause puts outside the budget: "not counting hotel and flights", "flights are paid". */
function exclusions(clause: Clause, budgeted: boolean, hasSum: boolean): CostCategory[] {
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
function covered(clause: Clause, sum: Sum): CostCategory[] {
  const { scan } = clause;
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

const budgeting = phrases(
  "budget|spend|spending|afford|limit|cap|max|maximum|total|all in|enough|realistic|doable|manage|saved|have|got|keep|stay under|no more than|at most|up to|tops",
);
const ofAPrice = either<unknown>(
  phrases(
    "pay|paying|charge|charges|charging|fee|fare|fares|tip|tax|fine|worth|extra|told|heard|hear|apparently|quoted|says|seen",
  ),
  pattern`(is|are|was|were|costs|cost) {still|really|now|only|just|about|around|like|nearly} ${currency}`,
  pattern`(is|are|was|were|costs|cost) {still|really|now|only|just|about|around|like|nearly} ${quantity} ${currency}`,
);
const ofThisTrip = phrases("trip|holiday|vacation|total|whole|overall|max|maximum|keep|should|must|can|to|budget");
const SMALLEST_BUDGET = 200;

/** "Is a pint still 3 euros?" and "I refuse to pay 90 for a gondola" tell what something costs, and set no budget. */
function isPrice(clause: Clause, sum: Sum): boolean {
  // "Not the bridge climb ($400!)".
  if (
    clause.scan.word(sum.start - 1) === "⟨" &&
    !clause.scan.isFree(sum.start - 2) &&
    !clause.has(budgeting) &&
    isNegative(clause)
  )
    return true;
  if (sum.per !== "trip" && sum.per !== "person") return false;
  // "The ring cost three grand" is spent already.
  if (clause.scan.before(sum.start, pattern`(the|my|our) … cost [me|us]`) && !clause.has(ofThisTrip)) return true;
  const asksBudget = clause.has(budgeting) && !clause.has(phrases("have to"));
  if (asksBudget || clause.previous?.has(phrases("budget"))) return false;
  return asksForFact(clause) || (sum.amount < SMALLEST_BUDGET && (clause.asks || clause.has(ofAPrice) !== undefined));
}

/** A sum for each day that is "to spend", or is from someone who has a bed already, is for the days alone. */
function isPocketMoney({ scan, earlier, present }: Message, clause: Clause, { per }: Sum): boolean {
  if (clause.has(allButBeds)) return true;
  const inclusive = phrases("including|includes|included|incl|all in|everything");
  const countsBeds = present.some((other) => other.sentence === clause.sentence && other.has(inclusive));
  if (earlier || countsBeds || !per?.endsWith("day")) return false;
  return scan.all(housed).length > 0 || /\bday to spend\b/i.test(clause.text);
}

/** Sums of money, what they cover, and what is paid. Read first, since nothing else looks like them. */
export function readSums(message: Message): void {
  const { scan } = message;
  const sums = takeSums(scan);
  const clauseOf = (span: Span): Clause | undefined => message.clauseAt(span.start);
  const limits = sums.flatMap((sum) => {
    const clause = clauseOf(sum);
    if (clause && !message.earlier && isPrice(clause, sum)) {
      message.add(clause, { kind: "other", meaning: "A price", reply: "It was not taken as your budget." }, sum);
      return [];
    }
    const spent =
      clause?.has(phrases("paid|cost us|cost me|costs|was|rent|rental|car|seats|limo|save|ticket is|tickets are")) &&
      !clause.has(phrases("budget|limit|max|under|no more|spend|total|keep"));
    const told = clause?.story && sum.amount < 100;
    const oneMeal =
      clause?.has(phrases("dinner|dinners|lunch|lunches|meal|per meal|a meal")) &&
      !clause.has(phrases("total|a day|per day|trip"));
    const perMeal =
      sum.amount < 100 &&
      sum.per !== "day" &&
      sum.per !== "person_day" &&
      scan.before(sum.start, pattern`meals (under|below|at|around)`) !== undefined;
    if (perMeal) clause?.take(phrases("meals"));
    const ofMeal =
      clause?.lead?.has(anEvening) &&
      !clause.has(phrases("budget|a day|per day|trip|night|overall|all in")) &&
      (!clause.has(phrases("total")) ||
        clause.lead.moments.length + clause.lead.find(phrases("valentine's")).length > 0) &&
      sum.amount <= 400 &&
      !clause.lead.has(phrases("hotel"));
    if (clause && (ofMeal || oneMeal || perMeal) && !spent)
      message.add(
        clause,
        {
          kind: "other",
          meaning: "A price for one meal",
          reply: "Restaurants are chosen by their level of price, so check the menu.",
        },
        sum,
      );
    const ofOuting = sum.per === "trip" && sum.amount < 200 && scan.before(sum.start, forAnOuting) !== undefined;
    const hired = clause?.lead?.has(phrases("rent|rental|seats")) ?? clause?.previous?.has(phrases("rent|seats"));
    return clause && !told && !spent && !ofOuting && !oneMeal && !perMeal && !ofMeal && !(hired && sum.per === "day")
      ? [{ sum, clause, covers: clause.has(allButBeds) ? [] : covered(clause, sum) }]
      : [];
  });
  const whole = limits.filter(({ sum, covers }) => sum.per !== "night" && covers.length !== 1);
  // Of "$3,000, about €2,800" and "$3,000, so $1,500 each" the first stands, unless another is called the total.
  const budget =
    whole.find(({ sum }) => sum.total && sum.per === "trip") ??
    (message.earlier ? whole.at(-1) : (whole.find(({ clause }) => clause.has(phrases("budget"))) ?? whole[0]));
  const apart = message.present
    .map((clause) => ({
      clause,
      excludes: exclusions(
        clause,
        budget !== undefined && Math.abs(clause.sentence - budget.clause.sentence) <= 1,
        clause.sentence === budget?.clause.sentence,
      ),
    }))
    .filter(({ excludes }) => excludes.length > 0);

  for (const { sum, clause, covers } of limits) {
    const [only] = covers;
    const { amount, currency, per } = sum;
    if (per === "night" || (covers.length === 1 && only === "lodging" && per === "day"))
      message.add(clause, { kind: "money", amount, currency, per: "night" }, sum);
    else if (covers.length === 1) message.add(clause, { kind: "money", amount, currency, per, only }, sum);
    else if (sum !== budget?.sum) clause.wishes++;
    else {
      const near = apart.filter((each) => each.clause.sentence === clause.sentence);
      const excludes = [
        ...new Set([
          ...near.flatMap((each) => each.excludes),
          ...(isPocketMoney(message, clause, sum) ? (["lodging", "flights"] as const) : []),
          ...(covers.length > 1
            ? COST_CATEGORIES.filter(
                (each) => !covers.includes(each) && (each !== "transport" || covers.includes("lodging")),
              )
            : []),
        ]),
      ];
      const words = {
        start: Math.min(clause.start, ...near.map((each) => each.clause.start)),
        end: Math.max(clause.end, ...near.map((each) => each.clause.end)),
      };
      message.add(
        words,
        { kind: "money", amount, currency, per, excludes: excludes.length > 0 ? excludes : undefined },
        sum,
      );
    }
    if (sum.bareDollar && !message.rest.notes.includes(DOLLARS)) message.rest.notes.push(DOLLARS);
  }
  for (const { clause, excludes } of apart)
    if (clause.sentence !== budget?.clause.sentence) message.add(clause, { kind: "money", excludes });
  // "Hotel and food included" only says what a budget covers anyway.
  for (const clause of message.present) {
    const explains =
      limits.some((limit) => limit.clause.sentence === clause.sentence) || (budget && clause.has(inside));
    if (
      explains &&
      (clause.wishes > 0 || clause.has(inside) || clause.lead?.has(inside)) &&
      clause.has(costCategory) &&
      !clause.has(phrases("star|boutique|nice|cheap|luxury|near|staying"))
    ) {
      clause.take(costCategory);
      clause.wishes++;
    }
  }
}

const DOLLARS = "Dollars were read as US dollars.";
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
