import type { MealSlot } from "../../../../shared/trip/vocabulary.ts";
import type { When } from "../../../../shared/trip/when.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { soundsAverse } from "../clauses/misgivings.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { type Found, overlap, type Span } from "../grammar/scan.ts";
import { eating, mealWord } from "../lexicon/occasions.ts";
import { cuisine, dish } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { type TableWish, timesIn } from "./table-words.ts";
import { liking } from "./tastes.ts";

// What people want to eat: once, every day, or wherever it is on the way.

const noMeal = pattern`[or gelato|and gelato] (class|lesson|workshop|market|markets|tour|crawl|walk|run|ladder|sauce|stock|broth)`;
const mostMeals = phrases(
  "as much|as often|only|mostly|mainly|nothing but|all the|live on|obsessed|dinner at least|whenever possible|where possible|lover|lovers",
);
const ofManyCourses = /kaiseki|omakase/;

/** "Italian" is a cuisine only where there is talk of food. */
export function cuisinesIn(message: Message, clause: Clause): Found<string>[] {
  const { scan } = clause;
  const nearFood = ({ start, end }: Found<string>): boolean =>
    scan.all(either<unknown>(eating, mealWord), undefined, {
      start: Math.max(clause.chain().at(-1)?.start ?? 0, start - 12),
      end: Math.min(clause.end, end + 4),
    }).length > 0 ||
    (clause.previous?.sentence === clause.sentence && clause.previous.has(eating) !== undefined) ||
    scan.after(
      end,
      pattern`{,|and|or|american|chinese|french|indian|italian|mediterranean|mexican|thai|japanese} (food|cuisine|cuisines|dishes|meals|restaurants|place|places)`,
    ) !== undefined;
  // "If the Spanish allow it".
  const isAPeople = ({ start, end }: Span): boolean =>
    scan.word(start - 1) === "the" && scan.after(end, phrases("allow|do|eat|dine|have|are|say")) !== undefined;
  // The "temple" of "temple food" and the "street" of "street food" are no places.
  for (const found of scan.all(
    dish,
    ({ value, end }) => /^(shojin|street)/.test(value) && !scan.after(end, noMeal),
    clause,
  )) {
    const things = message.things.filter((thing) => overlap(thing, found));
    if (things.some(({ used, sort }) => used || sort === "restaurant")) continue;
    for (const thing of things) thing.used = thing.start >= found.start;
    scan.release(found);
  }
  const cafe = lexicon({ cafe: "coffee house|coffee houses|coffeehouse|cafe|cafes" });
  return [
    ...clause.take(cuisine, (found) => nearFood(found) && !isAPeople(found)),
    ...clause.take(
      dish,
      ({ start, end }) => !scan.after(end, noMeal) && !scan.after(start, pattern`poke (around|about)`),
    ),
    ...(clause.has(mealWord) ? clause.take(cafe) : []),
  ].sort((a, b) => a.start - b.start);
}

/** "Chicken and fish are fine" and "halal or seafood" allow, and ask for nothing. */
export const onlyAllows = (clause: Clause, foods: Span[]): boolean =>
  foods.some(({ end }) => clause.scan.after(end, pattern`(is|are) [all|both] (fine|ok|okay|allowed)`)) ||
  clause.has(pattern`(halal|kosher) or ${dish}`) !== undefined;

/** What the rest of the clause says of the meal. */
interface Occasion {
  /** Only where a word names it. */
  named?: MealSlot;
  meal?: MealSlot;
  when: When;
  /** It speaks of meals in the plural. */
  every: boolean;
  isPlaced: boolean;
  special: boolean;
  /** Nothing in it is refused or timed, so a denial in it is unexplained. */
  mayDoubt: boolean;
}

export function readDishes(
  message: Message,
  clause: Clause,
  foods: Found<string>[],
  { named, meal, when, every, isPlaced, special, mayDoubt }: Occasion,
  add: (table: Omit<TableWish, "kind">, focus: Span) => void,
): void {
  const { scan, earlier } = message;
  const isHabit = clause.has(mostMeals) !== undefined && !when.days && !earlier;
  const isOften = [clause, clause.next].some(
    (each) => each?.sentence === clause.sentence && each.take(pattern`as often as (possible|we can|i can)`).length > 0,
  );
  const isOnce =
    (clause.has(pattern`one … ${dish}`) ?? clause.has(phrases("once"))) !== undefined &&
    !clause.has(phrases("a day|every|each|daily"));
  const isAtOnePlace = ({ start, end }: Span): boolean =>
    message.things.some(
      (thing) => (thing.start < start && thing.end >= start) || (thing.start === end + 1 && scan.word(end) === "in"),
    ) && !message.stops.some((stop) => stop.end === start || stop.start === end + 1);
  // Who comes for the stalls eats at them every day.
  const stalls = foods.find(
    (food) =>
      food.value === "street food" &&
      !earlier &&
      message.stops.length > 0 &&
      !when.days &&
      !isOnce &&
      !isAtOnePlace(food),
  );
  if (stalls)
    for (const slot of named || !isHabit ? [named] : (["lunch", "dinner"] as const))
      add({ cuisine: stalls.value, meal: slot, when: { daily: true } }, stalls);
  if (stalls && clause.inherits(liking)) message.add(clause, { kind: "taste", likes: ["food"] });
  // "Sushi omakase" and "Cantonese seafood" are one meal.
  const wanted = foods.filter((food) => food !== stalls && !foods.some(({ end }) => end === food.start));
  const isATaste =
    !isPlaced &&
    (wanted.length >= 3 ||
      clause.inherits(phrases("eats|only eat|eat only|picky|fussy|lives on|live on")) ||
      (clause.inherits(liking) && !clause.inherits(wanting)) ||
      message.stops.length === 0 ||
      clause.has(phrases("cuisines|lots of|plenty of|mostly|otherwise|rather than|rather eat")));
  if (isATaste && wanted.length > 0 && !isOften) {
    const likes = wanted.some(({ value }) => value === "street food") ? ["food"] : undefined;
    message.add(clause, { kind: "taste", cuisines: wanted.map(({ value }) => value), likes });
    return;
  }
  const doubt =
    mayDoubt && !earlier && !clause.inherits(wanting) && soundsAverse(clause)
      ? "It was taken as something to eat. Drop this wish if you meant to avoid it."
      : undefined;
  const isDaily = when.daily ?? ((named && (every || isHabit)) || isOften ? true : undefined);
  for (const food of clause.has(phrases("or")) ? wanted.slice(0, 1) : wanted) {
    // "Ramen every day and late yakitori".
    const isOfAnother =
      food !== wanted[0] &&
      clause.moments.some(({ value, end }) => value.daily && end <= food.start && end > (wanted[0]?.start ?? 0));
    add(
      {
        cuisine: food.value,
        doubt,
        times: timesIn(clause),
        level: special || ofManyCourses.test(`${food.value} ${scan.word(food.end)}`) ? "special" : undefined,
        meal: food.value === "brunch" ? "lunch" : scan.after(food.end, phrases("night|evening")) ? "dinner" : meal,
        when: { ...when, daily: isOnce || isOfAnother ? undefined : isDaily },
      },
      food,
    );
  }
}
