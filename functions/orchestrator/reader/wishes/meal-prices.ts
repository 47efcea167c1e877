import { holdsEachDay } from "../../../../shared/trip/meal-times.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import type { Sum } from "./sums.ts";
import type { TableWish } from "./table-words.ts";

type MealPrice = Message["mealPrices"][number];

const aMeal = either<unknown>(mealWord, phrases("meal|meals|mains|tasting menu|omakase|kaiseki|sushi counter"));
const moreThanMeals = phrases(
  "hotel|hotels|hostel|flights|tickets|activities|transport|trip|including|includes|excluding|cruise|show|all in|overall",
);
const aPlate = phrases("a plate|per plate|a cover|a meal|per meal");
const together = phrases("for two|for both|for the two|for us|for four|for all|total|in all|between us|together");
const NEAR_DOLLARS = /^(EUR|USD|GBP|CHF|CAD|AUD|NZD|SGD)$/;
/** In such a currency: the most that a meal is likely to cost, for a head and for a table, and what makes it special. */
const MOST = { person: 400, party: 600, ordinary: 150 };
const SPECIAL_FROM = { person: 70, party: 140 };

const isSmallUnit = ({ currency }: Sum): boolean => currency !== undefined && !NEAR_DOLLARS.test(currency);
const isPlural = ({ scan }: Clause, { end }: Found<unknown>): boolean => scan.word(end - 1).endsWith("s");

/** "Dinner under €250 for two" caps a meal, and is no budget. */
export function mealPriced(clause: Clause, sum: Sum): MealPrice | undefined {
  const { scan, previous } = clause;
  if (clause.past || (sum.per !== "trip" && sum.per !== "person") || clause.has(moreThanMeals)) return undefined;
  if (
    clause.has(phrases("paid|cost us|cost me|costs|was|were")) ||
    (clause.asks && !clause.has(phrases("under|below")))
  )
    return undefined;
  const isBare =
    previous?.sentence === clause.sentence &&
    clause.end - clause.start - (sum.last - sum.start) <= 6 &&
    !clause.has(phrases("budget|have|got|spend")) &&
    !previous.has(moreThanMeals) &&
    (!sum.total || previous.has(phrases("saturday|friday|sunday|birthday|anniversary|valentine's|that night")));
  const own = scan.all(aMeal, ({ start }) => start <= sum.last + 2, clause).at(-1);
  const of = own ?? (isBare ? previous.has(aMeal) : undefined);
  if (!of) return undefined;
  const isMany = isPlural(clause, of);
  // "Cheap meals, 40 euros each" may as well be for the day or the trip.
  if (
    isMany &&
    (sum.total || (!own && !scan.after(sum.end, phrases("a head|per head")) && !clause.has(phrases("max"))))
  )
    return undefined;
  const most = isMany ? MOST.ordinary : sum.per === "person" ? MOST.person : MOST.party;
  return isSmallUnit(sum) || sum.amount <= most ? { sum, clause, of } : undefined;
}

function perOf({ sum, clause, of }: MealPrice): "person" | "party" {
  if (sum.per === "person" || clause.has(aPlate)) return "person";
  return clause.has(together) || (!isPlural(clause, of) && (isSmallUnit(sum) || sum.amount > 50)) ? "party" : "person";
}

/** Puts each price on the meal that it was said of, once the meals are read. */
export function readMealPrices(message: Message): void {
  for (const price of message.mealPrices) {
    const { sum, clause, of } = price;
    const per = perOf(price);
    const max_price = { amount: sum.amount, ...(sum.currency && { currency: sum.currency }), per };
    const host = message.clauseAt(of.start) ?? clause;
    const meal = message.scan.after(of.start, mealWord)?.value;
    const isOne = !isPlural(clause, of) && !isSmallUnit(sum) && sum.amount >= SPECIAL_FROM[per];
    for (const rule of [aPlate, together, phrases("or less|not exceed")]) clause.take(rule);
    message.scan.claim(of);
    const tables = message
      .wishesOf(host)
      .filter(
        (wish): wish is TableWish => wish.kind === "table" && !wish.none && (!meal || (wish.meal ?? meal) === meal),
      );
    for (const table of tables) {
      if (table.level === "simple") {
        table.when = { ...table.when, ...(!table.when?.days && { daily: true }) };
        delete table.level;
      } else if (isOne && !table.what && !table.when?.daily && (table.when?.days || !holdsEachDay(table)))
        table.level = "special";
      table.max_price = max_price;
      message.cover(table, clause);
    }
    // A dinner that is held as an engagement needs no table of ours.
    if (tables.length > 0 || message.wishesOf(host).some((wish) => wish.kind === "commitment" && wish.meal)) {
      clause.wishes++;
      continue;
    }
    const days = isOne ? (message.use(host).days ?? message.daysBefore(host)) : message.use(host).days;
    const words = { start: host.start, end: clause.end };
    message.add(
      words,
      {
        kind: "table",
        meal,
        max_price,
        level: isOne && (days?.length ?? 1) === 1 ? "special" : undefined,
        when: { days },
      },
      sum,
    );
  }
}
