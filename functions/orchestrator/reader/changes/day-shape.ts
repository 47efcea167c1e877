import { clockOf } from "../../../../shared/trip/clock.ts";
import { minutesInto } from "../../../../shared/trip/timestamp.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases, single } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { addLimit, type Limit } from "../wishes/limits.ts";
import { dayNumbers, planDays, stopsOn } from "./planned.ts";
import { readWeather } from "./weather.ts";

type Change = NonNullable<Limit["change"]>;

export const STOPS =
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
  meaning(
    pattern`(to be|should be|must be|keep it|make it) {very|pretty|quite|really|fairly} (light|slow|quiet|relaxed)`,
    () => "lighter" as const,
  ),
  meaning(pattern`(less|less of a|not so|not as|too) (${FULL})`, () => "lighter" as const),
  meaning(
    notBefore(
      pattern`(is|looks|look|seems|feels|sounds|was|be|it's|that's) {${VERY}} (${FULL})`,
      notBefore(phrases("of"), phrases(`${STOPS}|stuff|ground|running|sightseeing`)),
    ),
    () => "lighter" as const,
  ),
  meaning(
    pattern`(too|bit|little|looks|look|seems|feels|rather|pretty|quite|kinda|kind of|sort of|so|very) (empty|light|slow|quiet|thin|sparse|bare|lazy|relaxed)`,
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
    pattern`(drop|remove|cut|lose|skip|take|knock|ditch|bin|axe|shave) [out|off] [just|only] ${aFew} [or two|more|of the] (${STOPS})`,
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
  meaning(pattern`something to (do|see)`, () => 1),
  meaning(pattern`(there's|there is|we have|we've got) (a|an) … (hole|gap)`, () => 1),
  meaning(pattern`(what|anything|something) (else|more) … (add|do|see|fit)`, () => 1),
);
const edge = lexicon({
  start: "start|starts|starting|begin|set off|head out|get going|leave|kick off|everything|whole day|morning",
  end: "finish|finishes|end|ends|wrap up|done|home|be back|get back|stop",
});
const way = lexicon({ later: "later|back|delay|postpone", earlier: "earlier|sooner|forward" });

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

/** "Cap Thursday at 3", "half as many stops on Friday". */
function readCap(message: Message, clause: Clause): boolean {
  const { days, at } = message.peek(clause);
  const isCap = at && !at.settled && at.minutes <= 360 && at.minutes % 60 === 0 && clause.has(phrases("cap|limit"));
  if (!days || !(isCap || clause.has(pattern`half (as many|the|the number of) (${STOPS})`))) return false;
  for (const moment of clause.moments.filter(({ value }) => value.at)) message.forget(clause, moment);
  message.scan.claim(clause);
  for (const day of dayNumbers(message, days)) {
    const max_stops = isCap ? at.minutes / 60 : Math.floor(stopsOn(message, [day]).length / 2);
    message.add(clause, { kind: "limit", when: { days: [day] }, max_stops });
  }
  return true;
}

/** "Start an hour later on day 2", "push everything back 30 minutes". */
function readShift(message: Message, clause: Clause): boolean {
  const { minutes } = message.peek(clause);
  const { days } = message.peek(clause, clause.moments);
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
    ({ end }) => clause.scan.word(end) !== "than" || !clause.moments.some((each) => each.start < end && end < each.end),
  );
  const value = moved?.value.join("_");
  return moved && value !== "end_later" ? { ...moved, value: value as Change } : clause.find(dayChange)[0];
}

/** "Make day 2 lighter", "start later", "it will rain on Tuesday". */
export function readDayChanges(message: Message, clause: Clause): void {
  const { scan } = message;
  if (readWeather(message, clause)) return;
  const ofOtherThings = phrases(
    "restaurant|days is|nights is|days feels|costly|pricey|walking|for the kids|for kids|for the children|money|expensive|costs|cost|price|total|spend|pay|budget|hotel is|hotel's|flight|train|drive|queue|queues|feel much|feel more|euros|dollars|pounds|€|$|£",
  );
  if (clause.has(mealWord) || clause.has(ofOtherThings) || message.things.some((thing) => clause.holds(thing))) return;
  if (clause.joint === "which" && clause.previous?.has(mealWord)) return;
  if (readCap(message, clause) || readShift(message, clause) || readCounted(message, clause)) return;
  const found = changeIn(clause);
  if (!found || (found.value === "busier" && isNegative(clause) && !/^(not|too)$/.test(scan.word(found.start)))) return;
  const isOfMoney =
    scan.has(phrases("spend|budget|cost|expensive|total|price|afford")) !== undefined && clause.has(phrases("it|that"));
  if (isOfMoney && message.clauses.every(({ moments }) => moments.length === 0)) return;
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
  const isRemark = clause.has(phrases("supposed to be|meant to be|apparently|it's|which is|should be|much|way"));
  const isOfPlace =
    !days && (isComplaint || isRemark) && message.things.some(({ sort }) => sort === "kind" || PLACES.includes(sort));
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
    for (const day of days.filter((each) => dayNumbers(message, [each]).length > 0))
      message.add(clause, { kind: "limit", when: { days: [day] }, change: found.value }, found);
  } else addLimit(message, clause, { change: found.value }, found);
}
