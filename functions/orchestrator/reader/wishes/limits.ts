import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { WEEKDAYS } from "../../../../shared/trip/vocabulary.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { overlap } from "../grammar/scan.ts";
import { appointment } from "../lexicon/occasions.ts";
import { kindOfPlace } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { hasClock, isTripsOwn } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import { atLiberty } from "./occasions.ts";

export type Limit = Omit<WishOf<"limit">, "kind">;

/** A limit holds on the days that its clause names, or else on all. */
export function addLimit(message: Message, clause: Clause, limit: Limit, focus: Span = clause): void {
  const named = clause.moments.filter(
    ({ value }) =>
      value.days?.every((day) => typeof day !== "object" || !("through" in day && day.through)) &&
      !message.stops.some((stop) => clause.holds(stop)),
  );
  const { previous } = clause;
  // "Day 3 is too busy, take it easier".
  const before =
    named.length === 0 &&
    previous?.sentence === clause.sentence &&
    (message.earlier
      ? clause.joint !== "and"
      : (clause.joint === "so" && clause.has(phrases("that|it|then"))) ||
        // "A slow Sunday, nothing before 11".
        (clause.joint === "," &&
          message.wishesOf(previous).some((wish) => wish.kind === "limit" && wish.pace && wish.when?.days) &&
          !clause.moments.some(({ value }) => value.daily)) ||
        (previous.has(appointment) && !clause.moments.some(({ value }) => value.daily)))
      ? previous.moments
      : [];
  const days =
    message.use(clause, named).days ??
    (before.length > 0 && previous
      ? message.use(
          previous,
          before.filter(({ value }) => value.days),
        ).days
      : undefined);
  message.use(
    clause,
    message.moments(clause).filter(({ value }) => !hasClock(value) && !value.days && !value.minutes),
  );
  message.add(clause, { kind: "limit", when: { days }, ...limit }, focus);
}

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

const tiringAfter = pattern`(steam|tired|tire|flag|fade|done|exhausted|worn out|had enough) after [about]`;
const nothingElse = phrases("nothing else|no other sights|no other sightseeing|nothing more");
const anythingElse = pattern`(anything else|any other sights|any other sightseeing|any more sightseeing) [planned] [on|for] (that|the same) day`;

function readCounts(message: Message, clause: Clause): void {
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
  const halves = pattern`one … … [in the] morning`;
  const next = message.present.find(({ previous }) => previous === clause);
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

const starting =
  phrases(`start|starts|starting|begin|out the door|out of the door|out of the hotel|leave the hotel|leaving the hotel|head out|heading out|set off|set out|get going|
  get moving|out by|be out at|be out from|out shooting|up and out|get up|up at|wake|wake up|awake|out of bed|sleep|sleep in|lie in|mornings|ready|first sight|first site|first attraction|first stop|first activity|kick off|on the go|can't function|don't function|surface`);
const ending =
  phrases(`finish|finishes|finished|finishing|fade|flag|wilt|done|end|ends|ending|back|home|bed|bedtime|wrap|wrap up|wrapped up|call it a day|call it a night|stop|hotel|room|in by|asleep|
  turn in|down by|tucked up|wind down|over by|curfew|last stop|stay out|out until|keep going|return`);
const waking = phrases("get up|up at|wake|wake up|awake|out of bed");
/** Between waking and setting out. */
const GETTING_READY = 45;

const EARLIEST_START = "07:30";
const WAY_TO_FIRST_STOP = 30;

function readHours(message: Message, clause: Clause): void {
  const { scan } = message;
  if (clause.has(phrases("check in|checkin|check out|checkout"))) return;
  for (const moment of message.moments(clause).filter(({ value }) => hasClock(value))) {
    const { at, from, until } = moment.value;
    const negative =
      (isNegative(clause) && !scan.after(moment.start, phrases("no later|not later"))) ||
      Boolean(clause.lead && isNegative(clause.lead) && !clause.has(either<unknown>(starting, ending)));
    const starts = clause.has(starting);
    // The hotel of "leave the hotel" ends no day.
    const [ends] = scan.all(ending, (found) => !starts || !overlap(found, starts), clause);
    const free = clause.has(atLiberty) ?? clause.has(phrases("free from|free after|only have"));
    if (
      message.thingsIn(clause, ...PLACES, "experience").length > 0 &&
      !ends &&
      !clause.has(phrases("nothing|anything"))
    )
      continue;
    let limit: Limit | undefined;
    if (from && until) {
      if (free || starts || clause.has(phrases("days|sightseeing|out|only|hours|plan|schedule|everything")))
        limit = { start: settle(from, 6), end: settle(until, 13) };
    } else if (until) {
      const morning = settle(until, 5) <= "13:00";
      const asleep = scan.word(moment.start) === "until" && clause.has(phrases("asleep|bed|sleep|sleeping|out cold"));
      if (asleep) limit = { start: settle(until, 6) };
      else if (starts && !(ends && !morning) && !negative) limit = { start: settle(until, 5) };
      else if (negative && (morning || !ends)) limit = { start: settle(until, 6) };
      else if (ends || free) limit = { end: settle(until, 13) };
      // "I'm on our stand until 3": whatever it is, the day starts after it.
      else if (
        scan.word(moment.start) === "until" &&
        clause.has(phrases("i'm|we're|am|are|be|have")) &&
        settle(until, 9) < "20:00" &&
        !clause.has(phrases("have until|got until|out|up|open|on my own|alone|by myself"))
      )
        limit = { start: settle(until, 9) };
    } else if (from) {
      if (negative && (!starts || ends) && !clause.has(phrases("no earlier|not earlier|earliest")))
        limit = { end: settle(from, 13) };
      else if (starts || free || negative || clause.has(phrases("only|everything|earliest")))
        limit = { start: settle(from, free ? 9 : 6) };
      else if (clause.has(phrases("tired|exhausted|useless|done|flag|fade|melt down|meltdown")))
        limit = { end: settle(from, 13) };
    } else if (at && (starts || ends)) {
      const nearer =
        starts && (!ends || (starts.start > ends.start && starts.start < moment.start) || ends.start > moment.start);
      limit = nearer ? { start: settle(at, 5) } : { end: settle(at, 13) };
    }
    if (!limit) continue;
    // "We can't be there until 5" is no hour to be back by.
    if (limit.end && until && negative && scan.word(moment.start) === "until") limit = { start: settle(until, 8) };
    if (limit.start && clause.has(waking)) limit.start = clockOf(minutesOf(limit.start) + GETTING_READY);
    // Whoever wakes at five does not want the day to start then.
    if (limit.start && clause.has(waking) && limit.start < EARLIEST_START) limit.start = EARLIEST_START;
    if (limit.start && until && !negative && clause.has(pattern`[at] [the|our] first (sight|site|stop|attraction)`))
      limit.start = clockOf(minutesOf(limit.start) - WAY_TO_FIRST_STOP);
    if (limit.end && limit.end < "05:00") limit.end = "23:59";
    message.scan.claim(moment);
    // "Free after 6, and all day Sunday".
    const exempt = limit.start && clause.has(pattern`free … … and all day`) ? message.use(clause).days : undefined;
    if (exempt)
      message.add(
        clause,
        { kind: "limit", ...limit, when: { days: WEEKDAYS.filter((day) => !exempt.includes(day)) } },
        moment,
      );
    else addLimit(message, clause, limit, moment);
  }
}

const habit = lexicon({
  "start 10:30": `late start|late starts|start late|sleep in|sleeping in|sleep late|lie in|lie ins|late risers|late riser|wake up late|get up late|slow start|slow starts|leisurely start|easy mornings|no early mornings|no early starts|
    not morning people|not a morning person|aren't morning people|slow mornings|slow morning|lazy mornings|lazy morning|later start|later starts|start later|hate early mornings|
    hate early starts|night owls|night owl|not early risers|aren't early risers|not an early riser|don't do mornings|don't do early|nothing early|nothing too early|
    leisurely mornings|relaxed mornings|not early birds|hate mornings|hate getting up early|
    no alarms|no alarm clocks|no dawn starts|slow to get going|slow starters|not up early|never up early|like our sleep|like to sleep|sleeps late|sleeps in|not morning types`,
  "start 08:00":
    "get up at the crack of dawn|get up early|early start|early starts|start early|early risers|early riser|early birds|early bird|up early|morning people|early mornings",
  "start 13:00":
    "afternoons only|afternoons and evenings only|only afternoons|only have afternoons|only have the afternoons|only free in the afternoons|nothing in the mornings",
  "start 17:30":
    "evenings only|only evenings|only have evenings|only have the evenings|only free in the evenings|only the evenings",
  "end 20:30":
    "early night|early nights|no late nights|early to bed|bed early|early bedtime|early bedtimes|early evenings|not night owls|fade after dinner|done after dinner|nothing after dinner|nothing late|nothing too late|no late evenings|turn in early",
  "end 21:15":
    "not to be walking about late|not to be out late|not be out late|not out late|don't want to be out late|don't like being out late|not to be walking around late",
  "end 18:00":
    "back before dark|not be out after dark|not out after dark|nothing after dark|home before dark|no evening activities|nothing in the evenings",
});

function readHabits(message: Message, clause: Clause): void {
  const timed = clause.moments.some(({ value }) => hasClock(value));
  // "We like to be out before the crowds" names no sight.
  const [early] = message.moments(clause).filter(({ value }) => value.part === "first_thing");
  const alone = !message.things.some(
    (thing) => message.clauseAt(thing.start)?.sentence === clause.sentence && PLACES.includes(thing.sort),
  );
  if (
    early &&
    alone &&
    !timed &&
    !message.earlier &&
    clause.has(phrases("before the crowds|beat the crowds|bright and early")) &&
    !isNegative(clause)
  )
    addLimit(message, clause, { start: "08:00" }, early);
  for (const found of clause.take(habit, ({ start }) => !message.scan.before(start, phrases("mornings and")))) {
    const refused = found.value !== "end 21:15" && isRefused(clause, found);
    const [field = "", time] = (refused && found.value === "start 08:00" ? "start 10:00" : found.value).split(" ");
    // "Late starts, nothing before 11" gives its own hour.
    const exact = message.present.some(
      (other) =>
        Math.abs(other.sentence - clause.sentence) <= 1 &&
        other.start > clause.start &&
        other.start - clause.end < 6 &&
        other.moments.some(({ value }) => hasClock(value)) &&
        (isNegative(other) || other.has(field === "start" ? starting : ending)),
    );
    if (timed || exact) clause.wishes++;
    else if (!refused || time === "10:00") addLimit(message, clause, { [field]: time }, found);
  }
}

/** Limits that name a kind of place or an hour, and so are read before the places are. */
export function readDayLimits(message: Message, clause: Clause): void {
  readCounts(message, clause);
  readHabits(message, clause);
  readHours(message, clause);
}
