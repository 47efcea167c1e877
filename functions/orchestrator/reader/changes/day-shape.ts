import { clockOf } from "../../../../shared/trip/clock.ts";
import { minutesInto } from "../../../../shared/trip/timestamp.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases, single } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES, TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { addLimit, type Limit } from "../wishes/limits.ts";
import { dayNumbers, planDays, stopsOn } from "./planned.ts";

type Change = NonNullable<Limit["change"]>;

const STOPS =
  "stop|stops|thing|things|sight|sights|activity|activities|place|places|visit|visits|item|items|attraction|attractions";
const VERY =
  "a|bit|little|tad|touch|rather|quite|pretty|way|far|much|so|really|very|too|awfully|kind of|kinda|super|somewhat|slightly|just|still|absolutely|totally|of|all";
const FULL = `busy|packed|full|rushed|tiring|hectic|intense|ambitious|crammed|heavy|much|lot|long|full on|manic|mad|mental|insane|crazy|brutal|brutally|punishing|gruelling|grueling|
  relentless|jam packed|rammed|stuffed|overstuffed|overwhelming|frantic|tight|marathon|slog|death march|killer|knackering|overkill|nuts|strenuous|demanding|dense|chocka`;
const worded = lexicon<Change>({
  lighter: `lighter|lighten|easier|calmer|quieter|slower|slow down|slow it down|slow things down|more relaxed|more relaxing|more chill|more chilled|chiller|more leisurely|more laid back|gentler|
    more manageable|too much on|too much in|too many stops|too many things|too many sights|too many places|too much stuff|fewer stops|fewer things|fewer sights|fewer places|fewer activities|
    less stops|less things|less sights|do less|less stuff|less on|less in it|less to do|less sightseeing|less running around|less rushing|more free time|more downtime|more down time|breathing room|room to breathe|
    take it easy|take it easier|take it slow|go easy|easy day|easy one|slow day|light day|lazy day|quiet day|chill day|gentle day|exhausting|overloaded|overambitious|over ambitious|overdone it|overdoing it|manage all this|manage all that|manage all of|get through all|bitten off|halve it|half it|half as much|collapse|kill us|kill me|overpacked|overscheduled|overbooked|ease up|ease off|
    thin|trim|prune|pare|declutter|simplify|tone down|tone it down|cut back|cut it back|cut it down|cut down|scale back|scale it back|dial back|dial it back|dial it down|too much|so much on|do so much|
    so barely anything|so hardly anything|bare minimum|next to nothing|bit much|wiped out|shattered|knackered|exhausted|worn out|hungover`,
  busier: `busier|fuller|more packed|more intense|more ambitious|more stops|more things|more sights|more activities|more places|more stuff|more to do|more to see|more on|do more|see more|pack more|
    pack in more|pack it|add more|fit more|fit in more|squeeze in more|squeeze more|cram more|cram in|fill up|fill out|fill it|fill that|fill the gap|beef up|beef it up|bulk up|pad out|pad it out|load it up|
    load up|something else to do|not enough|handle more|manage more|take more|not much on|not a lot on|is empty|has hardly anything|has barely anything|there's hardly anything|there's barely anything|big gap|huge gap|dead time|time to kill`,
  start_later: `start later|later start|later starts|starting later|begin later|starts too early|start too early|too early|sleep in|sleeping in|lie in|lay in|sleep later|sleep late|later morning|later mornings|
    not so early|so early|crack of dawn|ungodly|less early|push back the start|push the start|delay the start|bit later|late start|slow morning|slower morning|slow start|lazy morning|head out later|set off later|leave later`,
  start_earlier:
    "start earlier|earlier start|earlier starts|starting earlier|begin earlier|starts too late|start too late|get going earlier|start sooner|up earlier|out earlier|set off earlier",
  end_earlier: `end earlier|finish earlier|earlier finish|earlier end|earlier night|earlier nights|ends too late|finishes too late|back earlier|wrap up earlier|home earlier|done earlier|finish sooner|
    runs too late|runs so late|goes too late|goes on too late|too long a day|finish early|end early|early finish|wrap up early|bed earlier|shorter day`,
});
export const dayChange = either<Change>(
  meaning(pattern`(less|not so|not as|too) (${FULL})`, () => "lighter" as const),
  meaning(pattern`(is|looks|look|seems|feels|sounds|was|be|it's|that's) {${VERY}} (${FULL})`, () => "lighter" as const),
  meaning(
    pattern`(too|bit|little|looks|look|seems|feels|rather|pretty|quite|kinda|very) (empty|light|slow|quiet|thin|sparse|bare|lazy|relaxed)`,
    () => "busier" as const,
  ),
  worded,
);
const aFew = either(
  count,
  meaning(lexicon({ 1: "a|an|another|one more", 2: "a couple|a couple of|a few|some" }), Number),
);
const stopsLess = either(
  only(
    pattern`(drop|remove|cut|lose|skip|take|knock|ditch|bin|axe|shave) [out|off] ${aFew} [or two|more|of the] (${STOPS})`,
  ),
  only(pattern`${aFew} (less|fewer) (${STOPS})`),
  only(pattern`${aFew} (${STOPS}) (less|fewer|too many)`),
  meaning(pattern`(drop|remove|cut|lose|skip|take|ditch|bin|axe) [out] (something|one|anything|whatever)`, () => 1),
);
const stopsMore = either(
  meaning(
    notBefore(
      pattern`(anything|something) (else|more)`,
      single(({ word, kind }) =>
        kind === "word" && !/^(to|we|on|in|for|please|you|that)$/.test(word) ? true : undefined,
      ),
    ),
    () => 1,
  ),
  only(
    pattern`(add|squeeze in|fit in|throw in|room for|put in|give us|give me) ${aFew} [or two] [more|extra|other] (${STOPS})`,
  ),
  only(pattern`${aFew} (more|extra) (${STOPS})`),
  meaning(pattern`(add|squeeze|fit|throw|put) [in] (something|anything|one more)`, () => 1),
  meaning(pattern`another (${STOPS})`, () => 1),
  meaning(pattern`(what|anything|something) (else|more) … (add|do|see|fit)`, () => 1),
);
const edge = lexicon({
  start: "start|starts|starting|begin|set off|head out|get going|leave|kick off|everything|whole day|morning",
  end: "finish|finishes|end|ends|wrap up|done|home|be back|get back|stop",
});
const way = lexicon({ later: "later|back|delay|postpone", earlier: "earlier|sooner|forward" });

export const wet = phrases(
  `rain|rains|raining|rainy|pour|pouring|storm|storms|stormy|thunder|thunderstorm|thunderstorms|wet|snow|snowing|sleet|hail|heatwave|heat wave|bad weather|downpour|showers|drizzle|drizzly|
  tip down|tipping down|lashing|lash down|hammering down|hammer down|soaked|drenched|cats and dogs|deluge|torrential|umbrella weather|chucking it down|chuck it down|bucketing|buckets down|bucket down|pours|chucks it down|tips it down|tipping it down|tip it down|pissing|washout|wash out|typhoon|monsoon|gale|gales|scorcher|scorching|sweltering|boiling|freezing`,
);
const extreme = either<unknown>(
  meaning(pattern`${count} (degrees|°|c|celsius|f)`, ([degrees]) =>
    (degrees >= 33 && degrees <= 50) || degrees >= 92 ? true : undefined,
  ),
  pattern`(nothing|no|not|avoid|don't want to be) [too|much|anything] (outside|outdoors|outdoor|in the open|open air)`,
);
const foul = pattern`(forecast|weather) … … (bad|awful|terrible|grim|filthy|horrible|dreadful|rubbish|miserable|foul|vile|nasty|atrocious|poor|crap|shocking|horrendous)`;
const sheltered = phrases(
  "indoors|indoor|inside|under cover|undercover|under a roof|with a roof|keep us dry|stay dry|air conditioned|out of the rain|out of the heat|out of the sun",
);

function readWeather(message: Message, clause: Clause): boolean {
  const names = (each: Clause): boolean =>
    message.things.some((thing) => each.holds(thing) && PLACES.includes(thing.sort));
  const rain =
    clause.has(extreme) ??
    ((clause.has(wet) ?? clause.has(foul)) && !clause.has(phrases("not|no|won't|isn't|don't mind|if|in case|unless")));
  if (!rain && !(clause.has(sheltered) && !names(clause))) return false;
  if (clause.wishes > 0 || names(clause)) return !names(clause);
  const remedy = either<unknown>(
    sheltered,
    wet,
    phrases("outdoors|outdoor|outside|rework|adjust|replan|rearrange|accordingly|plan for that|plan b"),
  );
  const later = message.present.filter((other) => other.start > clause.start && other.start - clause.end < 14);
  const sentence = [clause, ...later.filter((other) => other.has(remedy) && !names(other))];
  // "Rain on Friday, so move the gardens to Saturday" has its own remedy.
  const moves =
    sentence.length === 1 && later.some((other) => names(other) && other.moments.some(({ value }) => value.days));
  const days = [...new Set(sentence.flatMap((each) => message.use(each).days ?? []))];
  const words = { start: clause.start, end: sentence.at(-1)?.end ?? clause.end };
  for (const thing of message.thingsIn(words, "kind")) thing.used = thing.name === "outdoors";
  for (const each of sentence) each.take(remedy);
  if (moves && !clause.has(sheltered)) clause.wishes++;
  else
    message.add(words, {
      kind: "skip",
      what: { name: "outdoors" },
      when: { days: days.length > 0 ? days : undefined },
    });
  return true;
}

const emptied = either<unknown>(
  pattern`(clear|clear out|free up|empty|wipe|blank out|blank|unplan)`,
  pattern`(don't|not|won't) [want to|be|to] (do|doing|plan|schedule|book|put) anything`,
  pattern`(drop|remove|cancel|scrap|cut|skip|delete|ditch|bin|take) [out|off] (everything|it all|all the stops|all the sights|all sightseeing|the sightseeing|all of it|whatever's|whatever is|the rest|the plans|the lot)`,
  phrases(
    "rest day|day off|free day|do nothing|nothing at all|no sightseeing|no program|no programme|no activities|no plans|nothing planned|completely free|totally free",
  ),
);
const dropped = phrases("drop|remove|cancel|scrap|cut|skip|delete|ditch|bin|lose|forget|write off");

/** "Clear Friday", "scrap the afternoon of day 2". Read before commitments, which would leave a whole day its evening. */
export function readEmptying(message: Message, clause: Clause): void {
  const { scan } = message;
  const timing = message.peek(clause);
  const [first] = message.moments(clause);
  // "Leave half past three to half past five clear" is no departure.
  const kept = clause.has(phrases("leave|keep")) && clause.has(phrases("clear|free|empty|blank|open|unplanned"));
  if (kept && timing.from && timing.until && (timing.days ?? timing.daily) && message.thingsIn(clause).length === 0) {
    message.add(clause, {
      kind: "commitment",
      title: "free time",
      nature: "free",
      when: whenOf(message.use(clause), 9),
    });
    scan.claim(clause);
    clause.answered = true;
    return;
  }
  const cue =
    clause.find(
      emptied,
      ({ start }) => !scan.before(start, phrases("is|looks|too|bit|so|seems|feels|pretty|quite|be|not")),
    )[0] ??
    (first && scan.word(first.end) === "off" && clause.end === first.end + 1 && first.start <= clause.start + 1
      ? { start: first.end, end: clause.end }
      : undefined) ??
    (timing.part && first && !clause.has(mealWord) ? scan.before(first.start, dropped) : undefined);
  const isBound = Boolean(timing.from) !== Boolean(timing.until) && clause.has(phrases("anything"));
  if (!cue || isBound || !timing.days || message.thingsIn(clause, ...TO_DO, "restaurant").length > 0) return;
  message.use(clause);
  scan.claim(cue);
  const when = whenOf(timing, 9);
  if (when.start && !when.end) when.end = when.start < "17:30" ? "18:30" : "23:00";
  if (when.end && !when.start) message.add(clause, { kind: "limit", when: { days: when.days }, start: when.end });
  else if (when.start || when.part)
    message.add(clause, { kind: "commitment", title: "free time", nature: "free", when });
  else {
    message.add(clause, { kind: "commitment", title: "free time", nature: "free", when });
    message.add(clause, { kind: "limit", when: { days: when.days }, max_stops: 0 });
  }
  clause.answered = true;
}

/** "One stop fewer on Friday", "add a couple more things". */
function readCounted(message: Message, clause: Clause): boolean {
  const [less] = clause.find(
    stopsLess,
    ({ end }) => !message.scan.after(end, phrases("day|days|night|nights|hour|of the days")),
  );
  const found = less ?? clause.find(stopsMore)[0];
  const { days, part } = message.peek(clause);
  if (!found || found.value > 6 || !days) return false;
  message.scan.claim(found);
  message.use(clause);
  message.retract(
    (wish) =>
      wish.kind === "limit" && /lighter|busier/.test(wish.change ?? "") && String(wish.when?.days) === String(days),
  );
  if (!less && part)
    message.add(clause, { kind: "visit", what: { name: "sight" }, when: { days, part }, change: "one_more" });
  else
    for (const day of dayNumbers(message, days)) {
      const stops = stopsOn(message, [day]).length;
      const limit = less
        ? { max_stops: Math.max(0, stops - found.value) }
        : { min_stops: Math.min(30, stops + found.value) };
      message.add(clause, { kind: "limit", when: { days: [day] }, ...limit });
    }
  return true;
}

/** "Start an hour later on day 2", "push everything back 30 minutes". */
function readShift(message: Message, clause: Clause): boolean {
  const { minutes, days } = message.peek(clause);
  const late =
    clause.has(phrases("running late|running behind|behind schedule|late|behind")) &&
    clause.has(phrases("running|we're|we are|be"));
  const towards = late ? "later" : message.scan.all(way, undefined, clause).at(-1)?.value;
  const end = clause.has(edge)?.value === "end";
  if (late && !days) return false;
  if (!minutes || !towards || !(late || clause.has(edge) || days) || (end && towards === "later")) return false;
  message.use(clause);
  message.scan.claim(clause);
  for (const day of dayNumbers(message, days)) {
    const { date, events } = planDays(message)[day - 1] ?? { date: "", events: [] };
    const at = events.findIndex(({ event_type }) => event_type === "visit");
    const [setsOut, last] = [events[at - 1]?.event_type === "travel" ? events[at - 1] : events[at], events.at(-1)];
    if (!setsOut || !last) continue;
    const time =
      minutesInto(date, end ? last.end_time : setsOut.start_time) + (towards === "later" ? minutes : -minutes);
    const rounded = (towards === "later" ? Math.ceil : Math.floor)(time / 5) * 5;
    message.add(clause, {
      kind: "limit",
      when: { days: [day] },
      [end ? "end" : "start"]: clockOf(Math.max(0, Math.min(1439, rounded))),
    });
  }
  return true;
}

function changeIn(clause: Clause): { start: number; end: number; value: Change } | undefined {
  const [moved] = clause.find(
    pattern`${edge} … … ${lexicon({ later: "later|more late", earlier: "earlier|sooner|more early|more soon" })}`,
  );
  const value = moved?.value.join("_");
  return moved && value !== "end_later" ? { ...moved, value: value as Change } : clause.find(dayChange)[0];
}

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
  const walking = clause.take(onFoot).length > 0;
  if (walking && !message.wishes.some((wish) => wish.kind === "limit" && wish.change === "less_walking"))
    addLimit(message, clause, { change: "less_walking" });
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

/** "Make day 2 lighter", "start later", "it will rain on Tuesday". */
export function readDayChanges(message: Message, clause: Clause): void {
  const { scan } = message;
  if (readWeather(message, clause)) return;
  const ofOtherThings = phrases(
    "restaurant|costly|pricey|walking|for the kids|for kids|for the children|money|expensive|costs|cost|price|total|spend|pay|budget|hotel is|hotel's|flight|train|drive|queue|queues",
  );
  if (clause.has(mealWord) || clause.has(ofOtherThings) || message.things.some((thing) => clause.holds(thing))) return;
  if (readShift(message, clause) || readCounted(message, clause)) return;
  const found = changeIn(clause);
  if (!found || (found.value === "busier" && isNegative(clause) && !/^(not|too)$/.test(scan.word(found.start)))) return;
  scan.claim(found);
  const near = message.present.filter((other) => Math.abs(other.sentence - clause.sentence) <= 1);
  const { days } = message.peek(clause, clause.moments);
  const isHere = (other: Clause): boolean =>
    String(message.peek(other, other.moments).days ?? days) === String(days) || !days;
  const exact = /^(start|end)/.test(found.value)
    ? near.some(
        (other) =>
          isHere(other) &&
          (other === clause ||
            Boolean(other.has(phrases("done|finish|back|end|home|bed|wrap"))) === found.value.startsWith("end")) &&
          other.moments.some(({ value }) => hasClock(value) || value.minutes) &&
          !other.has(mealWord) &&
          !message.things.some((thing) => other.holds(thing)),
      )
    : near.some(
        (other) =>
          isHere(other) &&
          other.has(
            pattern`(max|maximum|maximum of|only|just|more than|at most|down to|cap it at|limit it to) (1|2|3|4|5|one|two|three|four|five)`,
          ),
      );
  // "Day 2 is too much, move the Louvre to Friday" has its own remedy, and "we're exhausted" is a reason for any.
  const isComplaint =
    /^(is|looks?|seems|feels|sounds|was|be|its|thats|too|exhaust\w+|wiped|shattered|knackered|worn|hungover|bit|not)$/.test(
      scan.word(found.start),
    );
  const isOfPlace = !days && isComplaint && message.things.some(({ sort }) => PLACES.includes(sort));
  const remedied =
    isOfPlace ||
    (isComplaint &&
      near.some(
        (other) =>
          other !== clause &&
          (message.thingsIn(other, ...PLACES, "experience").length > 0
            ? other.has(phrases("move|drop|skip|remove|cut|lose|take|push|shift|put|add|ditch|swap")) &&
              !other.has(phrases("not|don't|keep"))
            : !days && (other.wishes > 0 || other.moments.some(({ value }) => hasClock(value)))),
      ));
  const repeats = message.wishes.some(
    (wish) =>
      wish.kind === "limit" &&
      wish.change === found.value &&
      (!days || dayNumbers(message, days).every((day) => dayNumbers(message, wish.when?.days).includes(day))),
  );
  const negated =
    isNegative(clause) &&
    scan.before(found.start, pattern`(don't|not|no) …`) &&
    !/^(too|do|so|crack|manage|get)$/.test(scan.word(found.start));
  if (exact || repeats || negated || remedied) {
    clause.wishes++;
    if (!exact) message.use(clause);
  } else if (days && days.length > 1 && /lighter|busier/.test(found.value)) {
    message.use(clause);
    for (const day of days) message.add(clause, { kind: "limit", when: { days: [day] }, change: found.value }, found);
  } else addLimit(message, clause, { change: found.value }, found);
}
