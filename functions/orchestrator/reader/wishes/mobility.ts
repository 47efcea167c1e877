import type { MobilityNeed } from "../../../../shared/trip/needs.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { quantity } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { gap, type Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { addLimit } from "./limits.ts";

const JOINT = "knee|knees|hip|hips|ankle|ankles|feet|foot|leg|legs|back|joints|lungs|heart";
const ailment = either<unknown>(
  pattern`(bad|dodgy|sore|weak|wonky|creaky|gammy|bum|arthritic|injured|busted|torn|hurt my|hurt her|hurt his|dicky|stiff|painful|replacement|replaced) (${JOINT})`,
  pattern`(${JOINT}) (is|are|isn't|aren't|gives|give|gave) {a|bit|pretty|not|so|very|really|her|him|me} (bad|shot|great|good|what|trouble|out|playing up|acting up|sore|dodgy|grief)`,
  pattern`(${JOINT}) (injury|operation|op|pain|problem|problems|issue|issues|trouble|condition|surgery|hurt|hurts|ache|aches|plays up|play up)`,
  pattern`(not|isn't|aren't) {so|very|too|that|as} (steady|mobile|good on her feet|good on his feet|good on my feet|spry)`,
  pattern`(can't|cannot) (stand for long|stand long|be on my feet|be on her feet|be on his feet)`,
  pattern`(had|has|have|having) (a|her|his|my|both) (${JOINT}) (done|replaced|operated on|fixed)`,
  pattern`(operated|recovering from|recovering from a|recent) (${JOINT}|surgery|operation)`,
  pattern`(sit down|sit|seat|a bench) every [half] (hour|so often|couple of hours|half hour)`,
  pattern`(needs|need|with) (somewhere|places|a place|chances) to sit`,
  pattern`(don't|doesn't|not) want to be on (our|my|her|his) feet`,
  pattern`(has|have|with|got) (ms|fibro)`,
  pattern`(strenuous|long) (walks|walking) (must|should) be avoided`,
  pattern`(prolonged|lengthy|long periods of|hours of) standing`,
  phrases("short of breath|breathless|heart tablets|heart trouble|pacemaker|lupus|multiple sclerosis"),
);
/** An illness or a want of strength, which shortens the day as well as the walks. */
const weakness = either<unknown>(
  pattern`${meaning(quantity, (weeks) => weeks >= 30 || undefined)} weeks pregnant`,
  phrases(`frail|chronic fatigue|long covid|limited energy|copd|emphysema|parkinson's|heart failure|on oxygen|portable oxygen|
    chemo|chemotherapy|radiotherapy|had a stroke|after a stroke|since her stroke|since his stroke|since my stroke|terminally ill|
    eight months pregnant|seven months pregnant|third trimester|heavily pregnant`),
  pattern`(sit down|sit|rest) every (half hour|half an hour|twenty minutes|20 minutes|thirty minutes|30 minutes|fifteen minutes|15 minutes)`,
);
const mobility = lexicon<MobilityNeed>({
  wheelchair:
    "wheelchair|wheelchairs|wheel chair|powerchair|power chair|mobility scooter|disabled|accessible|accessibility|paraplegic",
  no_stairs:
    "canes|walking sticks|use sticks|a cane|walking stick|a stick|step free|limited mobility|reduced mobility|mobility issues|mobility problems|mobility is limited|crutches|rollator|walking frame|a walker|her walker|his walker|zimmer|limited in mobility|mobility challenged|mobility impaired|poor mobility|mobility limitations",
  stroller: "stroller|strollers|pram|pushchair|buggy",
  slow: `bad knee|bad knees|bad hip|bad hips|bad back|dodgy knee|dodgy knees|knee replacement|hip replacement|knee surgery|hip surgery|arthritis|
    pregnant|trimester|slow walker|slow walkers|walks slowly|walk slowly|tires easily|tire easily|i tire|we tire|heart condition|sprained|twisted my ankle|not very mobile|knee problems|bad ankle|bad leg|
    sciatica|plantar fasciitis|chronic pain|fibromyalgia|walking boot|new hip|new knee|hip replaced|knee replaced|
    broken foot|broken ankle|broken leg|sore knee|sore knees|knee issues|knee trouble|hip problems|back problems|bad feet|sit often|sit down often|frequent breaks|frequent rests|
    lots of breaks|plenty of breaks|regular breaks|rest often|gets tired easily|get tired easily|tires quickly|tire quickly|out of breath|unsteady|walking poles|a bit slow`,
});
const stairs = phrases("stairs|steps|staircases|climbing|climbs|hills|steep|stair");
const hardGoing = phrases(
  "struggle|struggles|trouble|difficult|difficulty|hard|problem|issue|tough|minimal|minimize|minimise|few|limit|out|killer|dodge|breath|breathless",
);

/** The limits of mobility that a clause states, or denies because they are `over`. */
export function mobilityIn(
  clause: Clause,
  over: boolean,
): (Span & { need: { mobility: MobilityNeed }; denied: boolean })[] {
  const { scan } = clause;
  const aids = scan
    .all(
      either<MobilityNeed>(
        mobility,
        meaning(ailment, () => "slow"),
        meaning(weakness, () => "frail"),
      ),
      ({ start, end }) =>
        scan.isFree(start, end) &&
        !scan.after(end, phrases("nurse|nurses|researcher|doctor|charity")) &&
        !(
          scan.word(start) === "accessible" &&
          (scan.after(end, phrases("by|from|via")) || scan.before(start, phrases("easily|wheelchair")))
        ),
      clause,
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
  return [...aids, ...steps];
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
const STANDING_MINUTES = 45;
/** For a day that is to be spent off one's feet. */
export const RESTING_LEGS = { max_stops: 2, max_walking_minutes: 45, max_active_minutes: 180 };
const offTheirFeet = either<unknown>(
  pattern`off (my|our|his|her|their) (feet|legs)`,
  pattern`(almost no|hardly any|barely any|next to no|very little) walking`,
  pattern`(save|saving|rest|resting|spare) (my|our|his|her) legs`,
);
const ofStamina = phrases(
  "tire|tires|tired|energy|stamina|manage|manages|can do|can only do|can take|good for|flag|flags|fade|fades|steam|worn out|at most|max|maximum|tops|limit",
);

/** "She tires after about three hours", "we can manage five hours out a day". */
function readStamina(message: Message, clause: Clause): void {
  const [hours] = message.moments(clause).filter(({ value: { minutes = 0 } }) => minutes >= 120 && minutes <= 480);
  const isOfDay =
    clause.has(phrases("a day|per day|each day|daily")) ??
    clause.has(pattern`(tire|tires|tired|out|flag|flags|fade|fades|steam) after`);
  const isOfOther =
    message.things.some((thing) => clause.holds(thing)) ||
    clause.has(phrases("drive|driving|travel|work|rest|free|each|car|train|bus"));
  if (!hours || !isOfDay || !clause.has(ofStamina) || isOfOther) return;
  message.scan.claim(hours);
  addLimit(message, clause, { max_active_minutes: hours.value.minutes }, hours);
}

/** "No drive over 90 minutes" refuses no taxi. */
function readLongestRide(message: Message, clause: Clause): void {
  const [long] = message.moments(clause).filter(({ value: { minutes = 0 } }) => minutes >= 20 && minutes <= 300);
  const ride = clause.has(
    phrases("drive|drives|driving|ride|rides|journey|journeys|transfer|transfers|in the car|in a car|each way"),
  );
  const most =
    long &&
    message.scan.before(long.start, phrases("over|more than|longer than|under|max|maximum|at most|within|than"));
  const isCapped = isNegative(clause) || clause.has(phrases("neither|under|max|maximum|at most|within"));
  if (!long || !ride || !most || !isCapped || clause.has(phrases("hotel|airport|flight|fly"))) return;
  for (const words of [long, ride]) message.scan.claim(words);
  message.add(clause, { kind: "limit", longest_ride_minutes: long.value.minutes }, long);
}

export function readWalking(message: Message, clause: Clause): void {
  const { scan } = message;
  if (!message.earlier) readLongestRide(message, clause);
  const [resting] = clause.find(offTheirFeet);
  if (resting && message.peek(clause).days) {
    scan.claim(resting);
    const [day] = message
      .moments(clause)
      .filter(({ value }) => value.days)
      .sort((a, b) => gap(a, resting) - gap(b, resting));
    message.add(
      clause,
      { kind: "limit", ...RESTING_LEGS, when: { days: message.use(clause, day ? [day] : []).days } },
      resting,
    );
    return;
  }
  if (!clause.has(onFoot)) readStamina(message, clause);
  const walks =
    clause.has(onFoot) ??
    ((clause.has(phrases("manage|manages")) ??
      (clause.has(phrases("a day|per day|on day")) && clause.has(phrases("km|kilometers|kilometres|miles")))) &&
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
  const [long] = message.moments(clause).filter(({ value }) => value.minutes);
  const [far] = clause.find(distance, ({ value }) => value > 1);
  const minutes = long?.value.minutes ?? far?.value;
  const figure = long ?? far;
  if (figure && minutes) {
    scan.claim(figure);
    scan.claim(walks);
    const daily =
      clause.has(phrases("a day|per day|on day|daily|each day|in total|/day")) ?? (minutes > 60 || undefined);
    if (daily) addLimit(message, clause, { max_walking_minutes: Math.min(minutes, 900) });
    else {
      // Whoever counts their minutes standing cannot do a palace's worth of them either.
      const stands = minutes <= STANDING_MINUTES && clause.has(pattern`on (her|his|my|their) feet`);
      message.add(clause, { kind: "need", mobility: stands ? "frail" : undefined, longest_walk_minutes: minutes || 1 });
    }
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
