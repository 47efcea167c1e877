import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import type { TableWish } from "./table-words.ts";

// How people like their meals, whatever the restaurant.

const LONG_MEAL_MINUTES = 105;
const MAIN_MEAL_MINUTES = 80;
const MEALS = "lunch|lunches|luncheon|dinner|dinners|supper|suppers|meal|meals";
const TABLES = `${MEALS}|restaurant|restaurants|places to eat|places to dine|place to eat|table|tables`;
const FOOD = "food|foods|grub|tucker|fare|meals|dishes|cooking|pasta|rice|noodles|eater|eaters|tastes";

const regular = either<unknown>(
  phrases(
    "type 1 diabetic|type 2 diabetic|type 1 diabetes|type 2 diabetes|diabetic|diabetics|diabetes|insulin|hypoglycemic|hypoglycaemic|regular mealtimes|steady mealtimes",
  ),
  pattern`(regular|fixed|set|steady|consistent|predictable) (meals|meal times|mealtimes)`,
  pattern`(eat|eats) every (two|three|few|2|3|couple of) hours`,
  pattern`(meals|mealtimes|meal times|eat|eats) {need|needs|to|be|must|should|have|kept|at|the} (regular|regularly|regular times|regular hours|on time|same time|same times|on schedule|fixed times|set times)`,
  pattern`(no|can't|cannot|mustn't|never) (skip|skipping|miss|missed|skipped) [a] (meal|meals|lunch)`,
);
const dry = either<unknown>(
  pattern`(don't|do not|doesn't|does not|not|never) (serve|serving|sell) (alcohol|wine|liquor|drink)`,
  pattern`(serve|serves|serving) no alcohol`,
  pattern`(no|avoid) (restaurants|places) (that serve|which serve|serving) alcohol`,
  pattern`(alcohol free|dry|unlicensed|no alcohol) (${TABLES}|places|venues)`,
  pattern`(${TABLES}|places) (without|with no) alcohol`,
  phrases("no alcohol served|no alcohol on the premises|no alcohol is served"),
);
const plain = either<unknown>(
  pattern`(plain|bland|beige|familiar|soft|unadventurous) [enough|,] [mild|simple|western] (${FOOD})`,
  pattern`(picky|fussy|selective|cautious|timid) (eater|eaters|about food|with food)`,
  pattern`(not|isn't|aren't) [an|very|at all] adventurous (eater|eaters|with food|about food)`,
  pattern`(eats|eat|lives on) [only|mostly|just|nothing but] [pizza and|pasta and] (chips|fries|nuggets|chicken nuggets)`,
  pattern`(and|but) [very] (little else|not much else|nothing else)`,
);
const local = either<unknown>(
  pattern`(where|like) [the] locals (eat|dine)`,
  pattern`(no|avoid) (chains|chain restaurants|tourist menus|touristy restaurants|tourist restaurants)`,
  pattern`(no|avoid) tourist traps (for|at) (${MEALS})`,
);
const nearHotel = pattern`(${TABLES}|eat|dine) {should|be|must|to|somewhere|simple|kept|always|please} (near|close to|by|within walking distance of|a short walk from|walking distance from) (the|our|my) (hotel|apartment|flat|room|hostel|pension|airbnb)`;
const lunchIsMain = either<unknown>(
  pattern`(lunch|midday meal) (is|as|being) [usually|always] (my|our|the|his|her|their) (main|big|biggest) [meal]`,
  pattern`make lunch (the|our|my) (main|big) meal`,
  pattern`(main|big|biggest) meal {of the day|is|at|in|the} (lunch|lunchtime|midday|noon|middle of the day)`,
);
const seated = either<unknown>(
  pattern`(sit down|seated|proper|table service) [hot|sit down] (${TABLES})`,
  pattern`(${TABLES}) {should|must|be|to|need|needs|have|has|with|proper} (sitting down|seated|sit down|chairs|seats)`,
  pattern`sit down (for|to|at) [a] (${MEALS})`,
);
const long = pattern`(long|leisurely|lazy|unhurried|lingering) [,] [lazy|fancy|boozy|slow] (${MEALS})`;
const quiet = pattern`(quiet|quieter|calm|peaceful) [,] [impressive|early|little|smart] (${TABLES})`;
const WATER = "water|river|canal|sea|harbour|harbor|lagoon|beach|ocean|bay|bosphorus|grand canal|lake|seine|waterfront";
const WATERSIDE =
  "waterfront|waterside|harbourside|harborside|harbour|harbor|canalside|riverside|beachfront|seaside|lakeside|oceanfront|sea view|ocean view";
const waterside = either<unknown>(
  pattern`(${WATERSIDE}) [birthday|anniversary|seafood] (${TABLES})`,
  pattern`(${TABLES}) (on|by|near|beside|overlooking) [the|a] (${WATER})`,
);
const withView = either<unknown>(
  pattern`rooftop [birthday|anniversary] (${TABLES})`,
  pattern`(${TABLES}) (with a view|with views|on a rooftop)`,
);
const romantic = pattern`(romantic|candlelit) [birthday|anniversary] (${TABLES})`;
const inEachCity = pattern`(in each|in every|per|in both) (city|cities|place|town|stop)`;

export type Manner = Pick<TableWish, "style" | "minutes" | "each_city" | "level">;

/** What a clause says of the manner of the meal that it speaks of. Its words are left for the meal's reader. */
export function mannerIn(clause: Clause): Manner {
  const { scan } = clause;
  const says = (rule: typeof seated): Found<unknown> | undefined =>
    scan.all(
      rule,
      (found) =>
        !isRefused(clause, found) ||
        (scan.word(found.end) === "out" && !scan.before(found.start, phrases("no|leave|cut"))),
      clause,
    )[0];
  const isSpurned = ({ start }: Found<unknown>): boolean =>
    clause.has(phrases("prefer|rather")) !== undefined && scan.before(start, phrases("to|than|over")) !== undefined;
  const sitting = clause.has(seated);
  const isMeal = (found?: Found<unknown>): boolean =>
    found !== undefined && !scan.after(found.end, phrases("cruise|boat"));
  const styles: [TableWish["style"], unknown][] = [
    ["waterside", isMeal(says(waterside))],
    ["view", says(withView)],
    ["romantic", says(romantic)],
    ["quiet", says(quiet)],
    ["sit_down", (sitting && says(seated) && !isSpurned(sitting)) || says(long)],
  ];
  return {
    style: styles.find(([, found]) => found)?.[0],
    minutes: says(long) && LONG_MEAL_MINUTES,
    each_city: clause.has(inEachCity) && true,
    level: sitting && (!says(seated) || isSpurned(sitting)) ? "simple" : undefined,
  };
}

/** Uses up the words of a manner that a wish now holds. */
export function claimManner(message: Message, clause: Clause): void {
  const rules = either<unknown>(seated, long, quiet, waterside, withView, romantic, inEachCity);
  for (const found of message.scan.all(rules, undefined, clause)) {
    message.scan.claim(found);
    for (const thing of message.thingsIn(found)) thing.used = true;
  }
}

/** What holds at every meal, and is often told with no word for one: "he's diabetic", "a picky eater". */
export function readEatingHabits(message: Message, clause: Clause): void {
  const { scan } = message;
  const add = (table: Omit<TableWish, "kind">, found: Found<unknown>): void => {
    scan.claim(found);
    for (const thing of message.thingsIn(found)) thing.used = true;
    const same = message.wishes.find(
      (wish) =>
        wish.kind === "table" && Object.entries(table).every(([key, value]) => wish[key as keyof TableWish] === value),
    );
    if (!same) message.add(clause, { kind: "table", ...table }, found);
    else {
      message.cover(same, clause);
      clause.wishes++;
    }
  };
  const isDenied = ({ start }: Found<unknown>): boolean =>
    scan.before(
      start,
      pattern`(not|isn't|aren't|no|never|nobody is|no one is|hate|sick of|tired of) [a|very|at all]`,
    ) !== undefined;
  for (const found of scan.all(regular, (each) => !isDenied(each), clause))
    if (!scan.after(found.end, phrases("conference|congress|research|nurse|summit"))) add({ steady: true }, found);
  for (const found of scan.all(dry, undefined, clause)) {
    clause.take(phrases("restaurants|restaurant|places"));
    add({ style: "dry" }, found);
  }
  for (const found of scan.all(plain, (each) => !isDenied(each), clause)) {
    if (scan.word(found.end - 1) === "else" && !clause.inherits(phrases("eats|will eat|lives on"))) continue;
    clause.take(phrases("eats|eat"));
    add({ style: "plain" }, found);
  }
  for (const found of scan.all(local, undefined, clause))
    if (!clause.has(phrases("late|early"))) add({ style: "local" }, found);
  const near = clause.has(nearHotel);
  if (near && !isNegative(clause)) {
    const meal = scan.after(near.start, mealWord)?.value ?? "dinner";
    message.add(clause, { kind: "table", meal, near_hotel: true, when: { days: message.peek(clause).days } }, near);
    scan.claim({ start: near.start + 1, end: near.end });
  }
  const main = isNegative(clause) && !clause.has(phrases("and")) ? undefined : clause.has(lunchIsMain);
  if (main) {
    for (const moment of clause.moments.filter(({ start }) => start >= main.start && start < main.end))
      scan.claim(moment);
    add({ meal: "lunch", style: "sit_down", minutes: MAIN_MEAL_MINUTES, when: { daily: true } }, main);
    add({ meal: "dinner", level: "simple", when: { daily: true } }, main);
  }
  // "One blowout, everything else cheap".
  const rest = clause.has(
    pattern`(otherwise|everything else|the rest) {has|to|be|can|is|should|keep|it} ${lexicon({ simple: "cheap|casual|simple|sensible|modest" })}`,
  );
  if (
    rest &&
    (clause.has(mealWord) ? clause : clause.previous)?.has(
      either<unknown>(mealWord, phrases("meal|kaiseki|michelin|tasting menu|omakase|sushi")),
    )
  )
    add({ level: "simple", when: { daily: true } }, rest);
}

/** "It's all-inclusive, so dinners are covered" leaves the lunches to be planned. */
export function keepUncoveredMeals(message: Message): void {
  const unplanned = message.wishes.filter((wish) => wish.kind === "table" && wish.none && !wish.when?.days);
  const named = unplanned.find((wish) => wish.kind === "table" && wish.meal === "dinner");
  for (const wish of unplanned) if (named && wish.kind === "table" && !wish.meal) message.fold(wish, named);
}
