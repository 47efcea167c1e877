import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { quantity } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { diet } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { addLimit } from "./limits.ts";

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
  "raw fish": "raw fish",
  peanuts: "peanut|peanuts",
  nuts: "nut|nuts|tree nut|tree nuts|almonds|walnuts|cashews|hazelnuts",
  eggs: "egg|eggs",
  soy: "soy|soya",
  sesame: "sesame",
  pork: "pork|ham|bacon",
  beef: "beef|red meat",
  wheat: "wheat",
  milk: "milk|lactose|cheese",
  garlic: "garlic|onion|onions",
  mushrooms: "mushrooms|mushroom",
  "spicy food": "spicy|spice|chili|chilli",
  alcohol: "alcohol",
});
const allergic = phrases("allergy|allergies|allergic|intolerant|intolerance|anaphylactic|anaphylaxis|epipen");
const cannotEat = either<unknown>(
  pattern`(can't|cannot|don't|doesn't|do not|does not|never|won't|mustn't) (eat|eats|have|drink|touch|handle|tolerate|go near|be near)`,
  pattern`(nobody|no one|none|neither) … (eat|eats|can eat|can have)`,
  pattern`(reacts|react|reaction) [badly] to`,
);
const JOINT = "knee|knees|hip|hips|ankle|ankles|feet|foot|leg|legs|back|joints|lungs|heart";
const ailment = either<unknown>(
  pattern`(bad|dodgy|sore|weak|wonky|creaky|gammy|bum|arthritic|injured|busted|torn|hurt my|hurt her|hurt his|dicky|stiff|painful|replacement|replaced) (${JOINT})`,
  pattern`(${JOINT}) (is|are|isn't|aren't|gives|give|gave) {a|bit|pretty|not|so|very|really|her|him|me} (bad|shot|great|good|what|trouble|out|playing up|acting up|sore|dodgy|grief)`,
  pattern`(${JOINT}) (injury|operation|op|pain|problem|problems|issue|issues|trouble|condition|surgery|hurt|hurts|ache|aches|plays up|play up)`,
  pattern`(not|isn't|aren't) {so|very|too|that|as} (steady|mobile|good on her feet|good on his feet|good on my feet|spry)`,
  pattern`(can't|cannot) (stand for long|stand long|be on my feet|be on her feet|be on his feet)`,
);
const mobility = lexicon<NonNullable<Need["mobility"]>>({
  wheelchair:
    "wheelchair|wheelchairs|wheel chair|powerchair|power chair|mobility scooter|disabled|accessible|accessibility|paraplegic",
  no_stairs:
    "a cane|walking stick|a stick|step free|limited mobility|reduced mobility|mobility issues|mobility problems|mobility is limited|crutches|rollator|walking frame|a walker|her walker|his walker|zimmer|limited in mobility|mobility challenged|mobility impaired|poor mobility|mobility limitations",
  stroller: "stroller|strollers|pram|pushchair|buggy",
  slow: `bad knee|bad knees|bad hip|bad hips|bad back|dodgy knee|dodgy knees|knee replacement|hip replacement|knee surgery|hip surgery|arthritis|
    pregnant|slow walker|slow walkers|walks slowly|walk slowly|tires easily|tire easily|i tire|we tire|heart condition|sprained|twisted my ankle|not very mobile|knee problems|bad ankle|bad leg|
    copd|parkinson's|emphysema|sciatica|plantar fasciitis|chronic fatigue|chronic pain|fibromyalgia|walking boot|new hip|new knee|hip replaced|knee replaced|
    broken foot|broken ankle|broken leg|sore knee|sore knees|knee issues|knee trouble|hip problems|back problems|bad feet|sit often|sit down often|frequent breaks|frequent rests|
    lots of breaks|plenty of breaks|regular breaks|rest often|gets tired easily|get tired easily|tires quickly|tire quickly|out of breath|unsteady|frail|walking poles|a bit slow`,
});
const stairs = phrases("stairs|steps|staircases|climbing|climbs|hills|steep|stair");
const hardGoing = phrases(
  "struggle|struggles|trouble|difficult|difficulty|hard|problem|issue|tough|minimal|minimize|minimise|few|limit|out|killer",
);
const ended = phrases("no longer|used to|any more|anymore|after all|stopped being|gave up being");

/** The diets, allergies and limits of mobility that a clause states or denies. */
export function needsIn(clause: Clause): StatedNeed[] {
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
        !scan.before(start, phrases("non")) &&
        !(scan.word(start) === "veg" && scan.before(start, phrases("to|just|and|can"))),
    )
    .map((found) => {
      const own = /^(no|dont|doesnt|do|eat|allergic)$/.test(scan.word(found.start));
      const eatsIt = scan.word(found.start) === "eat" && !isNegative(clause);
      return { ...found, need: { diet: found.value }, denied: eatsIt || (!own && (over || isRefused(clause, found))) };
    });
  const jain = clause.scan
    .all(phrases("jain|jains|pure veg"), ({ end }) => !scan.after(end, phrases("temple|temples")), clause)
    .map((found) => ({ ...found, need: { diet: "vegetarian" }, denied: false }));
  const cannot = clause.inherits(allergic) ?? clause.inherits(cannotEat);
  const allergies = clause
    .find(
      allergen,
      (found) =>
        !diets.some(({ start, end }) => found.start >= start && found.start < end) &&
        Boolean(
          cannot ??
            scan.after(found.end, phrases("free")) ??
            (!/^(seafood|fish|shellfish)$/.test(found.value) && isRefused(clause, found) ? true : undefined),
        ),
    )
    .map((found) => ({
      ...found,
      need: { allergy: found.value },
      denied: over || clause.has(pattern`(not|isn't|no) (allergic|allergy|allergies)`) !== undefined,
    }));
  const aids = clause
    .find(
      either<NonNullable<Need["mobility"]>>(
        mobility,
        meaning(ailment, () => "slow"),
      ),
      ({ start, end }) =>
        !(
          scan.word(start) === "accessible" &&
          (scan.after(end, phrases("by|from|via")) || scan.before(start, phrases("easily|wheelchair")))
        ),
    )
    .map((found) => ({
      ...found,
      need: { mobility: found.value },
      denied:
        (over && !scan.after(found.start, ailment)) ||
        (isRefused(clause, found) && !scan.before(found.start, phrases("not|isn't|aren't"))),
    }));
  const steps = clause
    .find(
      stairs,
      ({ start }) =>
        scan.tokens[start - 1]?.kind !== "number" &&
        !/^(k|dome|tower)$/.test(scan.word(start - 1)) &&
        !scan.after(start, pattern`climbing [up] (the|any) (dome|domes|tower|towers|bell tower)`) &&
        (isNegative(clause) || clause.has(hardGoing) !== undefined) &&
        !clause.has(phrases("too many|no problem|not a problem|don't mind|fine|no issue|no trouble")),
    )
    .slice(0, 1)
    .map((found) => ({ ...found, need: { mobility: "no_stairs" as const }, denied: false }));
  return [...diets, ...jain, ...allergies, ...aids, ...steps];
}

const WALKING_METRES_A_MINUTE = 75;
const distance = meaning(
  pattern`${either(quantity, meaning(lexicon({ 1: "a", "0.5": "half a", "0.25": "a quarter|quarter of a" }), Number))} ${lexicon({ 1: "m|meters|metres|yards", 100: "blocks", 1000: "km|kms|kilometer|kilometers|kilometre|kilometres", 1609: "mile|miles", "0.7": "steps" })}`,
  ([amount, metres]) => Math.round((amount * Number(metres)) / WALKING_METRES_A_MINUTE),
);
const onFoot = phrases("walk|walks|walking|on foot|on her feet|on his feet|on my feet|steps");
const notFar = either<unknown>(
  pattern`(can't|cannot|not|don't|doesn't|unable to|no) … (walk|walking|walks) [very|too|that] (far|much|long|long distances|a lot|for long)`,
  pattern`(minimal|little|less|limited|short|minimize|minimise|limit|reduce|not much|too much|no long|avoid long|not a lot of|lots of) [the] (walking|walks)`,
  phrases(
    "walking to a minimum|walking is hard|walking is difficult|trouble walking|difficulty walking|struggles to walk|struggles with walking",
  ),
);
/** For one who "can't walk far". */
const SHORT_WALK_MINUTES = 12;

function readWalking(message: Message, clause: Clause): void {
  const { scan } = message;
  const walks =
    clause.has(onFoot) ??
    ((clause.has(phrases("manage|manages")) ??
      (clause.has(phrases("a day|per day")) && clause.has(phrases("km|kilometers|kilometres|miles")))) &&
    !clause.has(phrases("drive|driving|cycle|bike|run|running"))
      ? clause.has(distance)
      : undefined) ??
    (clause.previous?.sentence === clause.sentence &&
    clause.has(phrases("at a time|at a stretch|max|tops|at most|limit|more than|can only"))
      ? clause.previous.has(onFoot)
      : undefined);
  if (
    !walks ||
    message.thingsIn(clause).some(({ sort, start }) => sort !== "name" || start > clause.start) ||
    clause.has(phrases("hotel|from the|stay"))
  )
    return;
  const [lasting] = message.moments(clause).filter(({ value }) => value.minutes);
  const [far] = clause.find(distance, ({ value }) => value > 1);
  const minutes = lasting?.value.minutes ?? far?.value;
  const figure = lasting ?? far;
  if (figure && minutes) {
    scan.claim(figure);
    scan.claim(walks);
    const daily = clause.has(phrases("a day|per day|daily|each day|in total|/day")) ?? (minutes > 60 || undefined);
    if (daily) addLimit(message, clause, { max_walking_minutes: Math.min(minutes, 900) });
    else message.add(clause, { kind: "need", longest_walk_minutes: Math.max(1, minutes) });
    return;
  }
  const [short] = [
    ...clause.take(notFar, ({ start }) => scan.word(start) !== "lots" || isNegative(clause)),
    ...clause.take(
      phrases("long walks|long walk"),
      (found) => isRefused(clause, found) || clause.lead?.has(phrases("avoid :")) !== undefined,
    ),
  ];
  if (!short || clause.has(phrases("don't mind"))) return;
  if (message.earlier && clause.has(phrases("less|too much|reduce")))
    addLimit(message, clause, { change: "less_walking" });
  else message.add(clause, { kind: "need", longest_walk_minutes: SHORT_WALK_MINUTES });
}

/** A fear or a sickness rules out a kind of place by itself. */
const aversion = lexicon({
  boats: "seasick|sea sick|seasickness|sea sickness",
  heights: "vertigo|acrophobia|no head for heights",
  "underground places": "claustrophobic|claustrophobia",
});

export function readNeeds(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const stated = needsIn(clause);
  const oneMeal =
    clause.has(pattern`(a|one) … (restaurant|dinner|lunch|meal|place)`) &&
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
    if (!denied && /^(cane|stick)$/.test(scan.word(span.end - 1)))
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
  for (const found of clause.take(aversion, (each) => !isRefused(clause, each)))
    message.add(clause, { kind: "skip", what: { name: found.value } }, found);
  readWalking(message, clause);
}
