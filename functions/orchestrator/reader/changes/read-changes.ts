import { type Clause, wanting } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import { addLimit, type Limit } from "../wishes/limits.ts";

const undoing = either<unknown>(
  phrases(`undo|revert|roll back|rollback|take that back|scratch that|scrap that|never mind|nevermind|forget that|cancel that|ignore that|how it was|
    the way it was|as it was|what we had before|what it was before|previous version|previous plan|earlier version|earlier plan|last version|old plan|old version|preferred it before|
    better before|liked it before|reverse that|previous one`),
  pattern`(put|change|switch) (it|that|them|everything|things) back`,
  pattern`(cancel|forget|ignore|scrap) (the|my|that) last (change|request|message|edit)`,
);

export function readUndo(message: Message, clause: Clause): void {
  const rest = message.thingsIn(clause).length + clause.moments.length;
  const [found] = clause.find(
    undoing,
    ({ start, end }) =>
      !message.scan.before(start, phrases("don't|not")) &&
      (/^(undo|revert)$/.test(message.scan.word(start)) ||
        (rest === 0 && !clause.has(phrases("keep|leave|rest|else")) && !message.scan.after(end, phrases("the|about")))),
  );
  const bare = /^(please )?go back( please)?$/.test(message.scan.words(clause).join(" "));
  // "Never mind, add the Louvre" only changes the subject.
  const aside = found && /^(never|nevermind)$/.test(message.scan.word(found.start)) && message.things.length > 0;
  if ((!found && !bare) || aside) return;
  message.rest.undo = true;
  for (const thing of message.thingsIn(clause)) thing.used = true;
  message.scan.claim(clause);
  clause.wishes++;
}

const asksForChange = either<unknown>(
  pattern`(can|could|would|will|shall|may|might) (we|you|i|u) [please|also|maybe|just|possibly]`,
  pattern`(can|could) … … (be|start|end|finish|go|move|have)`,
  phrases(
    "how about|what about|what if|why don't we|why not|is it possible|would it be possible|any chance|any way to|is there a way|is there room|is there time to|is there time for|do we have time|mind",
  ),
);
const informs = phrases(
  "tell me|tell us|explain|remind me|let me know|walk from|walk to|walk there|walk between|get from|pay by|bring|wear|drink the|afford|buy",
);

/** A follow-up's question asks for no change: "how do we get from the airport?", but not "can we add the Louvre?". */
export function readQuestions(message: Message): void {
  const { scan } = message;
  for (const clause of message.present) {
    const opens = scan.after(
      clause.start + Number(/^(and|also|so|ok|but)$/.test(scan.word(clause.start))),
      phrases(
        "what|what's|whats|how|how's|where|where's|why|when|which|who|is|are|does|do|did|will|should|isn't|aren't|was|have|has|am",
      ),
    );
    const tells = clause.has(
      pattern`(tell me|tell us|explain|remind me|let me know|i wonder|wondering) (how|what|why|where|when|which|if|whether|about|the)`,
    );
    const question = tells ?? (clause.asks && (clause.has(asksForChange) ? clause.has(informs) : opens));
    if (!question) continue;
    const rest = message.present.filter((other) => other.sentence === clause.sentence && other.start >= clause.start);
    const own = rest.slice(
      0,
      Math.max(
        1,
        rest.findIndex((other) => other !== clause && (other.has(wanting) || (other.asks && other.joint === "and"))) < 0
          ? rest.length
          : rest.findIndex(
              (other) => other !== clause && (other.has(wanting) || (other.asks && other.joint === "and")),
            ),
      ),
    );
    const words = { start: clause.start, end: own.at(-1)?.end ?? clause.end };
    if (clause.wishes > 0) continue;
    message.rest.questions.push(scan.text({ ...words, end: words.end + Number(scan.word(words.end) === "?") }));
    for (const thing of message.thingsIn(words)) thing.used = true;
    for (const each of own) each.wishes++;
    for (const each of own) each.answered = true;
    scan.claim(words);
  }
}

/** "It's 14:00 on day 2 and we're at the Pantheon". */
export function readNow(message: Message): void {
  const { scan } = message;
  const timeIsNow = (clause: Clause): boolean =>
    clause.has(pattern`(it's|it is|time is|now|already)`) !== undefined &&
    !clause.has(phrases("booked|ticket|tickets|moved|closed|open|flight|train|meeting|leaves|lands|table")) &&
    message
      .moments(clause)
      .some(
        ({ value, start, end }) =>
          value.at &&
          (scan.before(start, pattern`(it's|it is|time is|now) {now|already|nearly|almost|gone|just}`) ??
            scan.after(end, phrases("now|already")) ??
            scan.before(start, pattern`(it's|it is) … [,]`)),
      );
  const clause = message.present.find(timeIsNow);
  if (!clause) return;
  const sentence = message.present.filter(
    (other) =>
      other.sentence === clause.sentence || other.has(phrases("still|just left|just finished|running late|behind")),
  );
  const here = sentence.find((other) =>
    other.has(
      pattern`(we're|we are|i'm|i am|currently|now|still|just) {still|now|currently|only|just} (at|in|outside|near|by|left|finished|leaving|finishing|got to)`,
    ),
  );
  const [place] = here ? message.thingsIn(here, ...PLACES, "restaurant", "hotel") : [];
  const { at, days } = message.use(clause);
  const day =
    days ??
    sentence.flatMap((other) => (other.start < clause.start || other === here ? (message.use(other).days ?? []) : []));
  if (place) place.used = true;
  for (const other of sentence)
    if (other.has(phrases("running late|behind|overslept|replan|rest of the day|rest of today|what now")))
      other.wishes++;
  const words = {
    start: Math.min(clause.start, here?.start ?? clause.start),
    end: Math.max(clause.end, here?.end ?? 0),
  };
  if (at) message.add(words, { kind: "now", time: settle(at, 8), day: day[0], what: place && { name: place.name } });
}

const dayChange = lexicon<NonNullable<Limit["change"]>>({
  lighter: `lighter|lighten|easier|calmer|quieter|slower|slow down|slow it down|more relaxed|more relaxing|more chill|more leisurely|gentler|less busy|less packed|less rushed|less full|less intense|
    less hectic|less tiring|less ambitious|less crammed|too busy|too packed|too full|too rushed|too tiring|too hectic|too intense|too ambitious|too crammed|too heavy|too much on|is too much|bit much|
    too many stops|too many things|too many sights|fewer stops|fewer things|fewer sights|fewer activities|do less|less stuff|less on|more free time|more downtime|more breathing room|
    take it easy|exhausting|overloaded|ease up|ease off|thin out|trim|tone down|tone it down|cut back|scale back|pare back|dial back|dial it back|too much|one less stop|one fewer stop|drop a stop|remove a stop|drop something|cut something`,
  busier: `busier|fuller|more packed|more intense|too empty|too light|too slow|too quiet|too thin|bit empty|bit thin|bit light|bit sparse|looks empty|looks thin|more stops|more things|more sights|more activities|
    more to do|do more|see more|pack more|pack in more|add more|fit more|fit in more|squeeze in more|fill up|fill out|fill it|another stop|one more stop|another sight|add something|something else to do|not enough`,
  start_later:
    "start later|later start|later starts|starting later|begin later|starts too early|start too early|too early|sleep in|lie in|sleep later|later morning|later mornings|not so early|push back the start|bit later",
  start_earlier:
    "start earlier|earlier start|earlier starts|starting earlier|begin earlier|starts too late|start too late|get going earlier|start sooner",
  end_earlier:
    "end earlier|finish earlier|earlier finish|earlier night|earlier nights|ends too late|finishes too late|back earlier|wrap up earlier|home earlier|done earlier|finish sooner|runs too late|too long a day",
});
const shifted = pattern`${lexicon({ start: "start|begin", end: "finish|end|wrap up" })} … ${lexicon({ later: "later", earlier: "earlier" })}`;

/** "Make day 2 lighter", "start later", "it will rain on Tuesday". */
export function readDayChanges(message: Message, clause: Clause): void {
  const { scan } = message;
  const rain = clause.has(
    phrases(
      "rain|raining|rainy|pour|pouring|storm|storms|stormy|thunderstorms|wet|snow|snowing|heatwave|heat wave|bad weather|downpour|showers",
    ),
  );
  const indoors = clause.has(phrases("indoors|indoor|inside|under cover|undercover"));
  if (
    (rain && !clause.has(phrases("not|no|won't|isn't"))) ||
    (indoors && message.thingsIn(clause, ...PLACES).length === 0)
  ) {
    const sentence = message.present.filter(
      (other) =>
        other === clause ||
        (other.start > clause.start &&
          other.start - clause.end < 14 &&
          other.has(
            phrases("indoors|indoor|inside|outdoors|outdoor|outside|under cover|rework|adjust|replan|rearrange"),
          )),
    );
    if (clause.wishes > 0) return;
    const days = [...new Set(sentence.flatMap((each) => message.use(each).days ?? []))];
    const words = { start: clause.start, end: sentence.at(-1)?.end ?? clause.end };
    for (const thing of message.thingsIn(words, "kind")) thing.used = thing.name === "outdoors";
    for (const each of sentence) each.take(phrases("indoors|indoor|inside"));
    message.add(words, {
      kind: "skip",
      what: { name: "outdoors" },
      when: { days: days.length > 0 ? days : undefined },
    });
    return;
  }
  if (
    clause.has(mealWord) ||
    clause.has(phrases("restaurant|walking|money|expensive|costs|cost|hotel is")) ||
    message.thingsIn(clause, ...PLACES, "kind").length > 0
  )
    return;
  const [moved] = clause.find(shifted);
  const found =
    clause.find(dayChange)[0] ??
    (moved && moved.value.join("_") !== "end_later"
      ? { ...moved, value: moved.value.join("_") as "start_later" }
      : undefined);
  if (!found) return;
  scan.claim(found);
  const sentence = message.present.filter((other) => other.sentence === clause.sentence || other.previous === clause);
  const exact = /^(start|end)/.test(found.value)
    ? sentence.some((other) => other.moments.some(({ value }) => hasClock(value)))
    : sentence.some((other) =>
        other.has(pattern`(max|only|just|more than|at most|down to) (1|2|3|4|one|two|three|four)`),
      );
  const { days } = message.peek(clause, clause.moments);
  const repeats = message.wishes.some(
    (wish) =>
      wish.kind === "limit" && wish.change === found.value && (!days || String(wish.when?.days) === String(days)),
  );
  const negated =
    isNegative(clause) && scan.before(found.start, pattern`(don't|not|no) …`) && !/^too/.test(scan.word(found.start));
  if (exact || repeats || negated) clause.wishes++;
  else addLimit(message, clause, { change: found.value }, found);
}

const cheaper =
  phrases(`cheaper|less expensive|too expensive|too pricey|too dear|spend less|save money|save some money|cost less|costs too much|over budget|lower the cost|cut the cost|cut costs|
  reduce the cost|reduce costs|more affordable|bring the price down|bring the cost down|bring the total down|bring it down|lower the price|trim the cost|too much money|economize|economise`);

export function readCheaper(message: Message, clause: Clause): void {
  if (clause.take(cheaper).length === 0) return;
  // "Too expensive, keep it under €900" gives its own figure, and "too expensive, skip the tower" its own remedy.
  const told = message.wishes.some(
    (wish) =>
      wish.kind === "money" ||
      ((wish.kind === "stay" || wish.kind === "table") && wish.change) ||
      (wish.kind === "skip" && message.clauses.length > 1),
  );
  if (told) clause.wishes++;
  else message.add(clause, { kind: "money", change: "cheaper" });
}
