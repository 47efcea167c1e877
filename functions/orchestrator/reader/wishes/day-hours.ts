import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { WEEKDAYS } from "../../../../shared/trip/vocabulary.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative, isRefused } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { overlap, type Span } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import { addLimit, datesOfTrip, type Limit } from "./limits.ts";
import { atLiberty } from "./time-off.ts";

const starting =
  phrases(`start|starts|starting|begin|out the door|out of the door|out of the hotel|leave the hotel|leaving the hotel|head out|heading out|set off|set out|get going|
  get moving|out by|be out at|be out from|out shooting|up and out|get up|up at|wake|wake up|awake|out of bed|sleep|sleep in|lie in|mornings|ready|first sight|first site|first attraction|first stop|first activity|kick off|on the go|can't function|don't function|surface`);
const ending =
  phrases(`goes down|things to do|tire|tires|finish|finishes|finished|finishing|fade|flag|wilt|done|end|ends|ending|back|home|bed|bedtime|wrap|wrap up|wrapped up|call it a day|call it a night|stop|hotel|room|in by|asleep|
  indoors by|inside by|in for the night|feet up|turn in|down by|tucked up|wind down|over by|curfew|last stop|stay out|out until|keep going|return`);
const waking = phrases("get up|up at|wake|wake up|awake|out of bed");
/** Between waking and setting out. */
const GETTING_READY = 45;

const EARLIEST_START = "07:30";
const WAY_TO_FIRST_STOP = 30;

const LATEST_EARLY_START = "10:00";

const isLatestStart = (clause: Clause, { start }: Span): boolean =>
  clause.scan.word(start) === "by" && !clause.has(waking) && clause.has(phrases("start|starting|begin")) !== undefined;

const beingBack = pattern`(back|home) [at|in|to] [the|our|my] … …`;

/** "…and being back at the hotel by eight" is no hour for the meal that comes before it. */
export function readCurfew(message: Message, clause: Clause): void {
  const { scan } = message;
  const meal = clause.has(mealWord);
  const [late] = message
    .moments(clause)
    .filter(({ start, value }) => value.until && scan.before(start, pattern`(won't|not|never) [be] (out|ready|going)`));
  if (meal && late?.value.until && meal.start < late.start) {
    message.forget(clause, late);
    message.add(clause, { kind: "limit", start: settle(late.value.until, 6) }, late);
  }
  const [hour] = message
    .moments(clause)
    .filter(({ start, value }) => scan.word(start) === "by" && value.until && scan.before(start, beingBack));
  const back = hour && scan.before(hour.start, beingBack);
  if (
    !meal ||
    !hour?.value.until ||
    !back ||
    meal.start > back.start ||
    !scan.before(back.start, pattern`and [to] [be|being]`)
  )
    return;
  message.forget(clause, hour);
  message.add(clause, { kind: "limit", end: settle(hour.value.until, 13) }, hour);
}

export function readDayHours(message: Message, clause: Clause): void {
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
    // "Hike Diamond Head, starting by 9" times that visit, and not every day.
    const { previous } = clause;
    if (
      previous?.sentence === clause.sentence &&
      scan.word(clause.start) === "starting" &&
      !clause.moments.some(({ value }) => value.daily ?? value.days) &&
      message.thingsIn(previous, ...PLACES).length === 1
    ) {
      message.attach(previous, clause);
      continue;
    }
    let limit: Limit | undefined;
    if (from && until) {
      if (free || starts || clause.has(phrases("days|sightseeing|out|only|hours|plan|schedule|everything")))
        limit = { start: settle(from, 6), end: settle(until, 13) };
    } else if (until) {
      const morning = settle(until, 5) <= "13:00";
      const asleep =
        scan.word(moment.start) === "until" &&
        clause.has(phrases("asleep|bed|sleep|sleeping|out cold|write off|writeoff"));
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
    // "Start by 9" is the latest hour for the first stop, and not the earliest for leaving.
    else if (limit.start && until && !negative && isLatestStart(clause, moment) && limit.start <= LATEST_EARLY_START)
      limit = {
        start: clockOf(minutesOf(limit.start) - WAY_TO_FIRST_STOP),
        ...(!message.earlier && { out_early: [] }),
      };
    // "Start us at noon and keep us out until two".
    const isSmallHours = until && !until.settled && until.minutes < 5 * 60 && clause.has(phrases("out until|up until"));
    if (limit.end && (limit.end < "05:00" || isSmallHours)) limit.end = "23:59";
    for (const thing of message.thingsIn(clause, "kind")) thing.used ||= thing.name === "indoors";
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
    enough of alarm clocks|no early pickups|no alarms|no alarm clocks|no dawn starts|slow to get going|slow starters|not up early|never up early|like our sleep|like to sleep|sleeps late|sleeps in|not morning types`,
  "start 08:00":
    "rise early|wake early|wake up early|start very early|up with the lark|out early|get up at the crack of dawn|get up early|early start|early starts|start early|early risers|early riser|early birds|early bird|up early|morning people|early mornings",
  "start 06:30": "up at dawn|out at dawn|up with the sun|dawn starts|dawn departures|start at dawn|out at first light",
  "start 13:00":
    "afternoons only|afternoons and evenings only|only afternoons|only have afternoons|only have the afternoons|only free in the afternoons|nothing in the mornings|no mornings|mornings are not happening",
  "start 17:30":
    "evenings only|only evenings|only have evenings|only have the evenings|only free in the evenings|only the evenings",
  "end 20:30":
    "early night|early nights|no late nights|early to bed|bed early|early bedtime|early bedtimes|early evenings|not night owls|fade after dinner|done after dinner|nothing after dinner|don't go out after dinner|do not go out after dinner|no late night|no evenings out|no nights out|do not require evening entertainment|no evening entertainment|nothing late|nothing too late|no late evenings|turn in early",
  "end 16:00": "done by mid afternoon|finished by mid afternoon|back by mid afternoon",
  "end 21:15":
    "not to be walking about late|not to be out late|not be out late|not out late|don't want to be out late|don't like being out late|not to be walking around late",
  dark: `back before it gets dark|home before it gets dark|back before nightfall|not be out alone at night|don't want to be out alone at night|don't want to be out at night|don't want to be out after dark|don't like being out after dark|in daylight only|don't go out at night|don't go out after dark|do not go out after dark|never go out after dark|back by dark|back before dusk|back by dusk|at the hotel by dark|at the hotel before dark|home by dark|in before dark|in by dark|indoors by dark|indoors before dark|back before dark|not be out after dark|not out after dark|nothing after dark|home before dark|no evening activities|nothing in the evenings`,
});

const wornOut = phrases(
  "shattered|wrecked|zombies|exhausted|knackered|jet lagged|jetlagged|jet lag|jetlag|half dead|dead on our feet",
);
const quietDay = pattern`(be|stay|keep it|kept) [very|really|nice and] (quiet|calm|restful)`;
const QUIET_DAY_STOPS = 2;

/** "We'll be shattered on the first day", "Tuesday must be very quiet". */
function readEasyDay(message: Message, clause: Clause): void {
  const { days } = message.peek(clause);
  const tired = clause.has(phrases("will|we'll|i'll|be|from")) && clause.has(wornOut);
  const [found] = days
    ? [tired ?? clause.has(quietDay)]
    : [clause.has(phrases("land|flight|arrive|arriving|landing")) && tired];
  if (
    !found ||
    message.earlier ||
    clause.has(phrases("not|won't|don't")) ||
    message.thingsIn(clause, ...PLACES, "restaurant", "hotel").length > 0
  )
    return;
  message.scan.claim(found);
  message.use(
    clause,
    message.moments(clause).filter(({ value }) => value.days),
  );
  message.add(clause, { kind: "limit", max_stops: QUIET_DAY_STOPS, when: { days: tired ? [1] : days } }, found);
}

/** "Outings only every other day": the first day is for settling in, and so is each second one after it. */
function readAlternateDays(message: Message, clause: Clause): void {
  const [found] = clause.has(
    phrases("outing|outings|excursion|excursions|trips|sightseeing|activities|go out|something|things"),
  )
    ? clause.find(phrases("every other day|every second day|on alternate days|alternate days|alternating days"))
    : [];
  const days = datesOfTrip(message).flatMap((_, at) => (at % 2 === 0 ? at + 1 : []));
  if (!found || days.length < 2) return;
  message.scan.claim(clause);
  message.use(clause);
  for (const thing of message.thingsIn(clause, "kind")) thing.used = true;
  // The days of coming and going cannot be held whole.
  const ends = days.filter((day) => day === 1 || day === datesOfTrip(message).length);
  const whole = days.filter((day) => !ends.includes(day));
  message.add(clause, { kind: "limit", max_stops: 0, when: { days: ends } }, found);
  if (whole.length > 0)
    message.add(clause, { kind: "commitment", title: "free time", nature: "free", when: { days: whole } }, found);
}

export function readHabits(message: Message, clause: Clause): void {
  const timed = clause.moments.some(({ value }) => hasClock(value));
  readEasyDay(message, clause);
  readAlternateDays(message, clause);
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
    const refused =
      found.value !== "end 21:15" &&
      !message.scan.after(found.start, phrases("don't|not|never|do not")) &&
      isRefused(clause, found);
    for (const thing of message.thingsIn(found)) thing.used = true;
    const [field = "", time] = (refused && /start 0/.test(found.value) ? "start 10:00" : found.value).split(" ");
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
    else if (!refused || time === "10:00")
      addLimit(message, clause, field === "dark" ? { by_dark: true } : { [field]: time }, found);
  }
}
