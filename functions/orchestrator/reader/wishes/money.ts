import { COST_CATEGORIES } from "../../../../shared/trip/vocabulary.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { asksForFact } from "../clauses/questions.ts";
import { quantity } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { currency } from "../lexicon/currencies.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { experienceHead } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { allButBeds, covered, exclusions, inside, isPocketMoney } from "./budget-scope.ts";
import { mealPriced } from "./meal-prices.ts";
import { costCategory, type Sum, takeSums } from "./sums.ts";

const anEvening = either<unknown>(mealWord, pattern`(valentine's|birthday|anniversary) (night|evening)`);
const forAnOuting = pattern`${experienceHead} (under|for under|below|for less than|for about|for around|for|up to)`;

const forADinner = pattern`(dinner|lunch|meal) (for|under|up to|at) …`;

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
const ofWholeStay = phrases("day|night|week|weekend|month|trip|person|adult|traveler|child|kid|room|hotel|of us");
const DEAREST_TICKET = 400;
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
  // "A 500-euro ball", "Splurge: one sushi counter, 80,000 yen".
  const describes = clause.scan.before(sum.start, phrases("a|an|one")) && clause.scan.tokens[sum.end]?.kind === "word";
  if (describes && !clause.has(either<unknown>(ofThisTrip, budgeting, phrases("weekend|week|break|getaway"))))
    return true;
  const ofOne = clause.scan.before(sum.start, pattern`one … (under|below|up to|at|for) [under|about|around]`);
  if (ofOne && !clause.scan.has(ofWholeStay, ofOne)) return true;
  // "We need a fireworks spot, up to $250 each".
  const { previous, scan } = clause;
  const trails = clause.joint === "," && scan.before(sum.start, phrases("up to"))?.start === clause.start;
  const asked = previous && { start: Math.max(0, previous.start - 8), end: previous.end };
  const ofThing = trails && asked && scan.has(pattern`(need|want|like|love) (a|an|one) …`, asked);
  if (ofThing && !scan.has(either<unknown>(ofWholeStay, ofThisTrip), ofThing) && sum.amount <= DEAREST_TICKET)
    return true;
  if (clause.lead?.has(pattern`splurge : one`)) return true;
  // "The ring cost three grand" is spent already.
  if (clause.scan.before(sum.start, pattern`(the|my|our) … cost [me|us]`) && !clause.has(ofThisTrip)) return true;
  const asksBudget = clause.has(budgeting) && !clause.has(phrases("have to"));
  if (asksBudget || clause.previous?.has(phrases("budget"))) return false;
  return asksForFact(clause) || (sum.amount < SMALLEST_BUDGET && (clause.asks || clause.has(ofAPrice) !== undefined));
}

/** Sums of money, what they cover, and what is paid. Read first, since nothing else looks like them. */
export function readSums(message: Message): void {
  const { scan } = message;
  const sums = takeSums(scan);
  const clauseOf = (span: Span): Clause | undefined => message.clauseAt(span.start);
  const limits = sums.flatMap((sum) => {
    const clause = clauseOf(sum);
    const cap = clause && mealPriced(clause, sum);
    if (cap) {
      message.mealPrices.push(cap);
      return [];
    }
    if (clause && !message.earlier && isPrice(clause, sum)) {
      message.add(clause, { kind: "other", meaning: "A price", reply: "It was not taken as your budget." }, sum);
      return [];
    }
    const spent =
      clause?.has(phrases("paid|cost us|cost me|costs|was|rent|rental|car|seats|limo|save|ticket is|tickets are")) &&
      !clause.has(phrases("budget|limit|max|under|no more|spend|total|keep"));
    const told = clause?.story && sum.amount < 100;
    const oneMeal =
      clause?.has(phrases("dinner|dinners|lunch|lunches|meal|supper|suppers|afternoon tea|sushi counter")) &&
      !sum.per?.endsWith("day") &&
      !clause.has(phrases("trip")) &&
      (!clause.has(phrases("total")) || scan.before(sum.start, forADinner) !== undefined);
    const perMeal =
      sum.amount < 100 &&
      sum.per !== "day" &&
      sum.per !== "person_day" &&
      scan.before(sum.start, pattern`meals … (under|below|at|around|exceed)`) !== undefined;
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
