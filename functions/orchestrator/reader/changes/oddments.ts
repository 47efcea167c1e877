import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { whenOf } from "../when/resolve.ts";
import { addLimit } from "../wishes/limits.ts";
import { STOPS } from "./day-shape.ts";
import { stopsOn, wasAsked } from "./planned.ts";

const onFoot = either<unknown>(
  pattern`(easy on|cut down on|cut down|cut back on|cut|ease up on|not so much|not as much|lot of|too far) [the] (walking|walks|to walk|schlepping)`,
  pattern`(walk|walking) less`,
  pattern`(feet|legs|knees) (are|is) [absolutely|already|just] (killing|dead|wrecked|destroyed|shot|sore|ruined|done)`,
);
const forChildren = pattern`(more|something|stuff|things|anything) … (for the kids|for kids|for the children|kid friendly|child friendly|the kids will|the kids would)`;
const ownTime = pattern`(hour|hours|time|morning|afternoon|evening) (to myself|to ourselves|for myself|for ourselves|alone|on my own|on our own|to wander|to just wander|to potter|to chill)`;

/** Less walking, something for the children, time in the open, time to oneself. */
export function readOddments(message: Message, clause: Clause): boolean {
  const { scan } = message;
  if (message.thingsIn(clause, ...PLACES).length > 0 || (clause.wishes > 0 && !clause.has(onFoot))) return false;
  const { days, part } = message.peek(clause);
  const outside = clause.has(pattern`(get us|be|stay|something|keep us|more time|day) (outside|outdoors)`);
  const sore = clause.has(
    pattern`(knee|knee's|knees|hip|hip's|back's|ankle|ankle's|foot|leg) {is|are|has|been|not|so} (playing up|acting up|flared up|flaring|gone|hurts|hurting|bad|not good|not so good|giving)`,
  );
  const cycling = clause.has(pattern`(on|got|have|hired|hiring|rented|renting) (bikes|bicycles)`);
  const capped = clause.previous?.has(phrases(STOPS));
  const [bare] = capped
    ? clause.find(
        pattern`(only|just|max) ${count}`,
        ({ end }) => end === clause.end || clause.moments.some(({ start }) => start === end),
      )
    : [];
  const isReversed =
    days?.length === 1 && clause.has(phrases("reverse|backwards|other way round|other way around|opposite order"));
  const reversed = isReversed
    ? stopsOn(message, days)
        .map(({ place: { name } }) => ({ name }))
        .reverse()
    : [];
  const isRedone = days && clause.has(phrases("redo|rethink|completely different|totally different|from scratch"));
  const unasked = isRedone && !part ? stopsOn(message, days).filter((stop) => !wasAsked(message, stop)) : [];
  const walking = clause.take(onFoot).length > 0;
  if (walking && !message.wishes.some((wish) => wish.kind === "limit" && wish.change === "less_walking"))
    addLimit(message, clause, { change: "less_walking" });
  else if (isNegative(clause) && clause.has(pattern`(out|about|outside) (after dark|at night|late|in the dark)`))
    message.add(clause, { kind: "limit", when: { days }, end: clause.has(phrases("late")) ? "21:00" : "19:00" });
  else if (reversed.length > 1) message.add(clause, { kind: "order", places: reversed, when: { days } });
  else if (unasked.length > 0 && message.wishes.length === 0 && !clause.has(mealWord))
    for (const { place } of unasked) message.add(clause, { kind: "skip", what: { name: place.name }, when: { days } });
  else if (sore) message.add(clause, { kind: "need", mobility: "slow" });
  else if (cycling && !isNegative(clause)) message.add(clause, { kind: "limit", when: { days }, modes: ["bicycling"] });
  else if (bare && days) message.add(clause, { kind: "limit", when: { days }, max_stops: Math.min(30, bare.value[0]) });
  else if (clause.has(forChildren) && !isNegative(clause))
    message.add(
      clause,
      days
        ? { kind: "visit", what: { name: "family" }, when: { days, part }, change: "one_more" }
        : { kind: "taste", likes: ["family"] },
    );
  else if (outside && days && !isNegative(clause))
    message.add(clause, { kind: "visit", what: { name: "outdoors" }, when: { days, part }, change: "one_more" });
  else if (scan.all(ownTime, undefined, clause).length > 0 && (days ?? part))
    message.add(clause, {
      kind: "commitment",
      title: "free time",
      nature: "free",
      when: whenOf(message.peek(clause), 9),
    });
  else return walking;
  for (const thing of message.thingsIn(clause)) thing.used = true;
  message.use(clause);
  scan.claim(clause);
  return true;
}
