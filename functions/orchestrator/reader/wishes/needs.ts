import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { diet } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { mobilityIn, readWalking } from "./mobility.ts";
import { readSensitivities } from "./sensitivities.ts";

type Need = Pick<WishOf<"need">, "diet" | "allergy" | "mobility">;

export interface StatedNeed extends Span {
  need: Need;
  /** "We're not vegetarian", "I don't need a wheelchair any more". */
  denied: boolean;
}

const allergen = lexicon({
  shellfish: "shellfish|shell fish|shrimp|prawns|crustaceans|crab|lobster|mollusks|molluscs|oysters|mussels|clams",
  seafood: "seafood|seafoods|sea food|fruits of the sea",
  fish: "fish",
  "raw fish": "raw fish|raw seafood|raw shellfish",
  peanuts: "peanut|peanuts",
  nuts: "nut|nuts|tree nut|tree nuts|almonds|walnuts|cashews|hazelnuts",
  eggs: "egg|eggs",
  soy: "soy|soya",
  sesame: "sesame",
  pork: "pork|ham|bacon",
  beef: "beef|veal",
  "red meat": "red meat|red meats|other meat|other meats",
  lamb: "lamb|mutton",
  wheat: "wheat",
  milk: "milk|dairy|lactose|cheese",
  garlic: "garlic|onion|onions",
  mushrooms: "mushrooms|mushroom",
  "spicy food": "spicy|spicy food|spice|spices|chili|chilli|chillies|hot food",
  alcohol: "alcohol",
});
const mild = either<unknown>(
  pattern`(mild|milder|non spicy|unspiced) (food|dishes|meals|cooking|options|flavours|flavors)`,
  pattern`(food|meals) {must|should|be|has|to|needs|kept|is} mild`,
);
const onlyPoultry = either<unknown>(
  pattern`(eat|eats) (only|just|nothing but) (chicken|poultry)`,
  pattern`only (eat|eats) (chicken|poultry)`,
  pattern`(chicken|poultry) is the only meat`,
);
const allergic = phrases("allergy|allergies|allergic|intolerant|intolerance|anaphylactic|anaphylaxis|epipen");
const cannotEat = either<unknown>(
  pattern`(can't|cannot|don't|doesn't|do not|does not|never|won't|mustn't) (eat|eats|have|take|drink|touch|handle|tolerate|go near|be near)`,
  pattern`(nobody|no one|none|neither) … (eat|eats|can eat|can have)`,
  pattern`(not eat|not eating|tolerates not)`,
  pattern`(reacts|react|reaction) [badly] to`,
);
const ended = phrases("no longer|used to|any more|anymore|after all|stopped being|gave up being");

/** The diets, allergies and limits of mobility that a clause states or denies. */
function needsIn(clause: Clause): StatedNeed[] {
  const { scan } = clause;
  const over =
    clause.has(ended) !== undefined &&
    (isNegative(clause) || !clause.has(phrases("after all"))) &&
    !clause.has(cannotEat);
  // In "two vegans" the word counts the party as well.
  for (const word of scan.all(phrases("vegans|vegetarians"), undefined, clause)) scan.release(word);
  const diets = clause
    .find(
      diet,
      ({ start }) =>
        !scan.before(start, phrases("non|temple|buddhist|halal or|kosher or|fine with|happy with|ok with|okay with")) &&
        !(scan.word(start) === "jain" && scan.after(start + 1, phrases("temple|temples|mandir"))) &&
        !(scan.word(start) === "veg" && scan.before(start, phrases("to|just|and|can"))),
    )
    .map((found) => {
      const own = /^(no|dont|doesnt|do|eat|allergic)$/.test(scan.word(found.start));
      const eatsIt = scan.word(found.start) === "eat" && !isNegative(clause);
      return { ...found, need: { diet: found.value }, denied: eatsIt || (!own && (over || isRefused(clause, found))) };
    });
  // The word may have been taken for a name.
  const jain = scan
    .all(phrases("jain|jains"), ({ end }) => !scan.after(end, phrases("temple|temples|mandir")), clause)
    .filter(({ start }) => !diets.some((found) => found.start === start))
    .map((found) => ({ ...found, need: { diet: "jain" }, denied: false }));
  const implied = [
    ...scan.all(mild, (found) => !isRefused(clause, found), clause).map((found) => ({ ...found, all: ["spicy food"] })),
    ...scan.all(onlyPoultry, undefined, clause).map((found) => ({
      ...found,
      all: ["red meat", "pork", ...(clause.has(phrases("fish|seafood")) ? [] : ["seafood"])],
    })),
    ...scan
      .all(phrases("no other meat|not other meat"), undefined, clause)
      .map((found) => ({ ...found, all: ["pork"] })),
  ].flatMap(({ start, end, all }) => all.map((allergy) => ({ start, end, need: { allergy }, denied: false })));
  // "No pork or shellfish" is a rule, where "no seafood" alone may be about one meal.
  const isListed = ({ start }: Span): boolean =>
    scan.before(start, pattern`${allergen} [,] (or|nor|and|,) [no]`) !== undefined;
  // "Vegetarian, but we eat fish".
  const fish =
    clause.next?.joint === "but" && !isNegative(clause.next) && clause.next.has(pattern`(eat|eats) (fish|seafood)`);
  for (const { need } of diets)
    if (fish && need.diet === "vegetarian") {
      need.diet = "pescatarian";
      scan.claim(fish);
    }
  const cannot = clause.inherits(allergic) ?? clause.inherits(cannotEat);
  const allergies = clause
    .find(
      allergen,
      (found) =>
        !diets.some(({ start, end }) => found.start >= start && found.start < end) &&
        Boolean(
          cannot ??
            scan.after(found.end, phrases("free")) ??
            (isListed(found)
              ? clause.has(pattern`no ${allergen}`)
              : !/^(seafood|fish)$/.test(found.value) &&
                isRefused(clause, found) &&
                !scan.after(found.end, phrases("knuckle|market"))),
        ),
    )
    .map((found) => ({
      ...found,
      need: { allergy: found.value },
      denied: over || clause.has(pattern`(not|isn't|no) (allergic|allergy|allergies)`) !== undefined,
    }));
  return [...diets, ...jain, ...allergies, ...implied, ...mobilityIn(clause, over)];
}

export function readNeeds(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const stated = needsIn(clause);
  const oneMeal =
    clause.has(pattern`(a|one) … (restaurant|dinner|lunch|luncheon|meal|place)`) &&
    !clause.has(phrases("is|are|i'm|we're|need|only"));
  for (const { need, denied, ...span } of stated) {
    scan.claim(span);
    if (/^jains?$/.test(scan.word(span.start))) for (const thing of message.thingsIn(span)) thing.used = true;
    const [[field, value] = []] = Object.entries(need);
    if (denied) {
      message.rest.drop.push(
        ...(earlier?.wishes ?? []).flatMap((wish) =>
          wish.kind === "need" && wish[field as keyof Need] === value && wish.id ? wish.id : [],
        ),
      );
      clause.wishes++;
    } else if (oneMeal && need.diet) {
      const meal = clause.has(lexicon({ lunch: "lunch", dinner: "dinner" }))?.value;
      message.add(
        clause,
        { kind: "table", cuisine: need.diet.replace("_", " "), meal, when: { days: message.use(clause).days } },
        span,
      );
    } else if (!message.wishes.some((wish) => wish.kind === "need" && wish[field as keyof Need] === value))
      message.add(clause, { kind: "need", ...need }, span);
    else clause.wishes++;
    if (!denied && /^(cane|stick)s?$/.test(scan.word(span.end - 1)))
      message.add(clause, { kind: "need", mobility: "slow" }, span);
  }
  // An allergy to something that the list lacks is still an allergy.
  const [other] =
    stated.length === 0 && !clause.has(phrases("no|not"))
      ? clause.find(either<unknown>(pattern`allergic to [the] …`, pattern`… (allergy|intolerance)`))
      : [];
  const to =
    other && scan.word(other.start) === "allergic" ? scan.word(other.start + 2) : scan.word((other?.end ?? 0) - 2);
  if (
    other &&
    /^[a-z]{3,}$/.test(to) &&
    !/^(the|has|have|severe|serious|food|his|her|bad|crowds|museums|early|tourist|horses|cats|dogs|pollen|dust|bees|wasps|penicillin|feathers|mornings|queues|shopping)$/.test(
      to,
    )
  )
    message.add(clause, { kind: "need", allergy: to });
  readSensitivities(message, clause);
  readWalking(message, clause);
}
