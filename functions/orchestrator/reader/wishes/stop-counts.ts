import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { addLimit } from "./limits.ts";

const stopWord =
  phrases(`stop|stops|thing|things|sight|sights|site|sites|attraction|attractions|activity|activities|place|places|visit|visits|outing|outings|
  spot|spots|item|items|landmark|landmarks|highlight|highlights|venue|venues|location|locations`);
const howMany = either(
  count,
  meaning(pattern`${count} (-|to|or|, maybe|or maybe|/) ${count}`, ([, most]) => most),
  meaning(lexicon({ 1: "a single", 2: "a couple of|a couple" }), Number),
);
const counted = either<string | null>(
  meaning(stopWord, () => null),
  kindOfPlace,
);
const soMany = pattern`${howMany} {big|main|major|real|proper|planned|scheduled|key|paid|small|sightseeing|tourist} ${counted}`;
const soManyInAll = pattern`${howMany} {is|are|would be|will be|will do|probably|more than} (enough|plenty|max|tops|at most|at the most|our limit|my limit)`;
const perDay = phrases(
  "a day|per day|each day|daily|/day|/ day|every day|every single day|in a day|in one day|on any day|any day|in any one day|the same day",
);
const atMost = phrases(
  `max|maximum|at most|at the most|at the very most|more than|only|just|up to|limit|tops|plenty|enough|the most|our limit|my limit|all we can|about all|cap|keep it to|stick to|down to`,
);

const HALF_DAY_MINUTES = 240;
const tiringAfter = pattern`(steam|tired|tire|flag|fade|done|exhausted|worn out|had enough) after [about]`;
const nothingElse = phrases("nothing else|no other sights|no other sightseeing|nothing more");
const anythingElse = pattern`(anything else|any other sights|any other sightseeing|any more sightseeing) [planned] [on|for] (that|the same) day`;

export function readStopCounts(message: Message, clause: Clause): void {
  const { scan } = message;
  // "The Louvre on Thursday, with nothing else that day".
  const [alone] = message.earlier
    ? []
    : [...clause.find(nothingElse), ...(isNegative(clause) ? clause.find(anythingElse) : [])];
  const sights = message.things.filter(
    (thing) => PLACES.includes(thing.sort) && (clause.holds(thing) || clause.previous?.holds(thing)),
  );
  const named = [clause, clause.previous]
    .flatMap((each) => each?.moments ?? [])
    .filter(({ value }) => value.days && !isTripsOwn(value));
  const { days } = message.peek(clause, named);
  if (alone && sights.length > 0 && days?.length === 1) {
    scan.claim(alone);
    for (const moment of named.filter(({ start }) => start > alone.start)) scan.claim(moment);
    message.add(clause, { kind: "limit", max_stops: sights.length, when: { days } }, alone);
  }
  // "We like museums, but only one a day" counts what was last spoken of.
  const [bare] = clause.find(pattern`${howMany} ${perDay}`, ({ value: [most] }) => most <= 12);
  const spoken =
    bare && message.things.findLast(({ sort, end }) => sort === "kind" && end <= bare.start && bare.start - end < 14);
  if (bare && (spoken || clause.has(atMost))) {
    scan.claim(bare);
    const about = spoken && message.clauseAt(spoken.start);
    if (spoken && about && message.polarity(about, spoken) === "refused") {
      spoken.used = true;
      about.wishes++;
    }
    addLimit(message, clause, { max_stops: bare.value[0], of: spoken?.name }, bare);
  }
  for (const found of clause.take(
    pattern`(a|one) [short|gentle|easy|single] outing (a day|each day|each morning|every morning|in the morning|after breakfast)`,
  ))
    addLimit(message, clause, { max_stops: 1 }, found);
  for (const found of clause.take(phrases("half days only|only half days|half days at most|half a day at a time")))
    addLimit(message, clause, { max_active_minutes: HALF_DAY_MINUTES }, found);
  const halves = pattern`one … … [in the] morning`;
  const next = message.after(clause);
  if (clause.has(halves) && next?.has(pattern`(one|another) … (afternoon|after lunch)`)) {
    for (const each of [clause, next]) scan.claim(each);
    message.add({ start: clause.start, end: next.end }, { kind: "limit", max_stops: 2 });
  }
  // "Not big on temples, one or two is enough" counts them for the whole trip.
  const [few] = clause.find(soManyInAll);
  const kind =
    few && message.things.findLast(({ sort, end }) => sort === "kind" && end <= few.start && few.start - end < 14);
  if (few && kind && few.value[0] <= 12) {
    scan.claim(few);
    kind.used = true;
    const first = message.clauseAt(kind.start) ?? clause;
    message.add(
      { start: first.start, end: clause.end },
      { kind: "limit", max_stops: few.value[0], of: kind.name, whole_trip: true },
      few,
    );
  }
  for (const found of scan.all(soMany, ({ start }) => scan.isFree(start) && scan.word(start - 1) !== "day", clause)) {
    const [most, of] = found.value;
    const daily = clause.has(perDay) !== undefined;
    const onDays = message.peek(clause).days !== undefined;
    const capped = clause.has(atMost) !== undefined;
    const listed = scan.word(found.end) === ":" || message.thingsIn(clause, ...PLACES).length > 0;
    const cities =
      !daily && of && clause.has(pattern`(per|in each|each|a) city`)
        ? Math.max(1, new Set(message.stops.map(({ name }) => name)).size)
        : 1;
    // "Two activities tops" is for a day.
    const plainly =
      (!of && !listed && most <= 8 && scan.before(found.start, phrases("at least")) !== undefined) ||
      (!of && !listed && scan.before(found.start, tiringAfter) !== undefined) ||
      (!of && !listed && capped && scan.after(found.end, phrases("in each|per city")) !== undefined) ||
      (capped && !of && !listed && most <= 5 && !clause.has(phrases("must|total|trip|only|just|really")));
    if (most > 30 || !(daily || plainly || (capped && (onDays || of) && !listed))) continue;
    const least =
      clause.take(phrases("at least|minimum|min|minimum of|no fewer than")).length > 0 ||
      (of !== null && !capped && clause.has(phrases("every day|every single day")) !== undefined);
    // "One museum or gallery a day".
    const alike = { start: found.start, end: found.end + (scan.word(found.end) === "or" ? 2 : 0) };
    for (const thing of message.thingsIn(alike)) thing.used = true;
    scan.claim(found);
    clause.take(atMost);
    addLimit(
      message,
      clause,
      {
        [least ? "min_stops" : "max_stops"]: least ? Math.max(1, most) : Math.min(30, most * cities),
        of: of ?? undefined,
        whole_trip: daily || onDays || plainly ? undefined : true,
      },
      found,
    );
  }
}
