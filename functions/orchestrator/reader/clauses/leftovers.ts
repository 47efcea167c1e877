import { quantity } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { endsSentence } from "../grammar/tokens.ts";
import { BEYOND, beyond } from "../lexicon/beyond.ts";
import { isEnglish } from "../lexicon/english.ts";
import { appointment } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS, NAME_JOINTS, NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { PLANNING_WORDS, smallTalk } from "../lexicon/small-talk.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { isSmallTalk, ofRoots } from "./background.ts";
import { type Clause, wanting } from "./clause.ts";
import { holdsUnusedFigure, isUncounted } from "./loose-ends.ts";
import { isNegative } from "./polarity.ts";
import { QUESTION } from "./questions.ts";

/** Words that make a demand of whatever they stand beside. */
const demanding =
  phrases(`separate days|different days|separately|every other|alternate|alternating|in a row|back to back|unless|
  except|not on the same|consecutive`);
const ordering =
  phrases(`make sure|keep|leave|put|avoid|skip|no|nothing|only|find|book|give|save|allow|start|end|finish|try|go|see|visit|take|get|remember|don't|never|
  always|stay|limit|group|fit|squeeze|recommend|suggest|swap|move|change|replace|remove|drop|make|use|spend|switch`);
const troubled =
  phrases(`won't|refuses|can't|cannot|unable|afraid|scared|terrified|fear|hate|hates|seasick|claustrophobic|vertigo|autistic|autism|diabetic|asthma|blind|deaf|sensitive|
  injured|struggle|struggles|jet lag|jetlag|jet lagged|jetlagged|anxiety|anxious|overwhelmed|sober|migraines|love|loves|like|likes|enjoy|enjoys|into|obsessed|mad about|fan|fans|worth`);

const leftAlone = either<unknown>(
  pattern`(keep|leave|don't change|don't touch) … … (as is|as it is|as they are|the same|unchanged|alone|untouched)`,
  pattern`(don't change|don't touch|keep) (the rest|everything else|anything else|the other days)`,
  pattern`(is|are|looks|look) [all|just|really] (fine|great|good|perfect|lovely)`,
);
const courtesy = phrases(
  "thanks|thank you|sorry|apologies|apologise|apologize|regards|appreciate|appreciated|grateful|gratefully|excited|hope you|hope everyone",
);
const ofHealth = phrases(
  "allergic|allergy|allergies|intolerant|intolerance|epipen|disability|medication|insulin|epilepsy|oxygen",
);
const questioning = pattern`[also|and|or|but] (is|are|do|does|will|has|how|what|where|whether|why|can you|should i)`;
const ofEachDay = phrases(
  "plan|itinerary|schedule|programme|program|outline|ideas|suggestions|what to|what we|what i|things to",
);
const asksForPlan = pattern`(you|someone|anyone|please) … [/] … (something|itinerary|plan|schedule|trip)`;

/** The words of a clause that no wish has used and that are more than the talk of planning. */
export function unread({ scan, start, end, moments }: Clause): string[] {
  const polite = scan.all(smallTalk, undefined, { start, end });
  const skipped = (at: number): boolean => [...polite, ...moments].some((span) => at >= span.start && at < span.end);
  return scan.tokens
    .slice(start, end)
    .flatMap(({ word, kind }, at) =>
      kind === "word" &&
      word.length > 1 &&
      scan.isFree(start + at) &&
      !skipped(start + at) &&
      !FUNCTION_WORDS.has(word) &&
      !NAME_JOINTS.has(word) &&
      !NOT_NAMES.has(word) &&
      !PLANNING_WORDS.has(word)
        ? word
        : [],
    );
}

/** A question on the side, "is the water safe?", as opposed to a wish in the form of one. */
export function isAside(clause: Clause): boolean {
  const { scan, start } = clause;
  let end = clause.end;
  while (end < clause.end + 30 && !endsSentence(scan.tokens[end])) end++;
  const wishing = phrases(
    "worth|doable|feasible|time for|fit|squeeze|recommend|suggest|chance|possible|include|add|should we|could we|can we|could you|can you get|how about|what about|any good|best",
  );
  return (
    scan.word(end) === "?" &&
    scan.after(start, questioning) !== undefined &&
    !clause.has(wishing) &&
    clause.moments.every(({ value }) => !value.days && !hasClock(value))
  );
}

function isUnanswered(message: Message, clause: Clause): boolean {
  const { scan, earlier } = message;
  const words = unread(clause);
  const moments = message.moments(clause);
  const things = message
    .thingsIn(clause)
    .filter(({ sort }) => sort !== "terminal" && sort !== "name" && sort !== "kind")
    .filter(({ start }) => !scan.before(start, ofRoots));
  const hours = moments.some(
    ({ value }) =>
      hasClock(value) ||
      (value.minutes && (clause.wishes === 0 || (clause.wishes === clause.facts && isNegative(clause)))),
  );
  const demand =
    clause.find(
      demanding,
      ({ start }) =>
        !(scan.word(start) === "except" && clause.wishes > 0 && moments.length === 0) &&
        !clause.moments.some((moment) => start >= moment.start && start < moment.end),
    ).length > 0;
  // A confirmation's own lines: "Check-in: 10 May (from 15:00)", "Via Nazionale 22".
  if (clause.facts > 0 && clause.has(pattern`(check in|check out|checkin|checkout) :`)) return false;
  if (
    clause.previous?.sentence === clause.sentence &&
    scan.tokens.slice(clause.start, clause.end).some(({ kind }) => kind === "number") &&
    moments.length === 0 &&
    clause.has(phrases("via|viale|rue|calle|carrer|rua|street|avenue|road")) &&
    message.wishesOf(clause.previous).some(({ kind }) => kind === "stay")
  )
    return false;
  if (hours || (!earlier && (isUncounted(message, clause) || holdsUnusedFigure(message, clause)))) return true;
  // What is left of a pasted confirmation's name or code.
  if (clause.text.includes("removed]") && moments.length + things.length === 0) return false;
  if (message.onward.some((place) => clause.holds(place))) return false;
  const holdsFrame =
    [...message.stops, ...message.onward, ...(message.origin ? [message.origin] : [])].some((stop) =>
      clause.holds(stop),
    ) ||
    clause.moments.length > moments.length ||
    (clause.facts > 0 && !clause.has(phrases("my|our|the")));
  const factsOnly = clause.wishes === clause.facts;
  if (clause.wishes > 0 && (!factsOnly || holdsFrame || earlier)) {
    // "Rome 3-5 May and we want to learn to juggle" holds more than the facts of the trip.
    const asked = scan
      .all(either<unknown>(wanting, phrases("with a|with lots of|with plenty of|to see|to do")), undefined, clause)
      .at(-1);
    const beyondFacts =
      asked &&
      unread({ ...clause, scan, start: asked.end, end: clause.end, moments: clause.moments } as Clause).length >=
        (factsOnly ? 2 : 4);
    return (demand && !factsOnly) || Boolean(beyondFacts) || (things.length > 0 && factsOnly);
  }
  // A figure beside a word of limit, or a word of health, is never background.
  const figured =
    clause.find(quantity).length > 0 &&
    clause.has(phrases("max|maximum|tops|at most|limit|budget|money|per|each|at least|minimum|no more than"));
  if (figured || clause.find(ofHealth, (found) => message.polarity(clause, found) !== "refused").length > 0)
    return true;
  if (things.length > 0 || demand || (!earlier && clause.has(pattern`(no|don't need) (restaurants|meals)`)))
    return true;
  const wantsPlan = !earlier && !isNegative(clause) && clause.has(ofEachDay) !== undefined;
  const heads = scan.word(clause.end - 1) === ":" || scan.word(clause.end) === ":";
  if (heads && message.present.some(({ lead, wishes }) => lead === clause && wishes > 0)) return false;
  if (earlier && clause.has(leftAlone)) return false;
  if (
    message.thingsIn(clause, "name", "kind").length > 0 &&
    (clause.inherits(wanting) || clause.asks || isNegative(clause))
  )
    return true;
  if (
    moments.some(({ value }) => value.days ?? value.part ?? (value.daily && !(wantsPlan && words.length === 0))) &&
    (words.length > 0 || isNegative(clause) || clause.has(wanting) || scan.after(clause.start, ordering) || earlier)
  )
    return true;
  if (clause.has(courtesy) && !clause.has(wanting) && !earlier) return false;
  if (words.length === 0 || (words.length === 1 && !earlier && clause.has(asksForPlan))) return false;
  if (
    (earlier &&
      message.wishes.length + message.rest.questions.length + message.rest.drop.length === 0 &&
      !message.rest.undo) ||
    scan.foreign ||
    (words.every((word) => !isEnglish(word)) && !scan.after(clause.start, phrases("mr|mrs|ms|dr")))
  )
    return true;
  // A reason that follows a wish is no wish: "skip it, I get seasick".
  const explains = message
    .sentenceOf(clause)
    .some(
      (other) =>
        other.wishes > 0 &&
        Math.abs(other.start - clause.start) < 25 &&
        message.wishes.some(({ kind, said }) => kind !== "trip" && said?.includes(other.text)),
    );
  const fragment =
    clause.wishes === 0 &&
    !clause.has(either<unknown>(smallTalk, phrases("mr|mrs|ms|dr"))) &&
    scan.word(clause.end - 1) !== ":" &&
    !clause.has(
      pattern`(i|we|he|she|they|it|i'm|we're|it's|i've|we've|is|are|was|it'll|has|have|been|booked|dear|after|finally|this|that|my|our|for|to|here)`,
    ) &&
    clause.end - clause.start <= 5;
  return (
    Boolean(clause.inherits(wanting) ?? scan.after(clause.start, ordering) ?? (clause.asks || undefined)) ||
    (!explains && (fragment || clause.has(troubled) !== undefined))
  );
}

/** A day or an hour that was not understood is quoted with what it may be about: "the wedding, until who knows when". */
function withItsTopic(message: Message, clause: Clause): Span {
  const { previous } = clause;
  const dangles =
    clause.joint === "," &&
    message.moments(clause).length > 0 &&
    unread(clause).length < 3 &&
    message.thingsIn(clause).length === 0;
  return dangles && !message.earlier && previous?.sentence === clause.sentence
    ? { start: previous.start, end: clause.end }
    : clause;
}

/** Every clause that is neither a wish nor background is shown to the traveler, so that nothing is dropped in silence. */
export function accountForRest(message: Message): void {
  const committed = message.wishes.some(({ kind }) => kind === "commitment");
  for (const clause of message.present) {
    const [asked] = clause.take(
      beyond,
      (found) =>
        (message.polarity(clause, found) !== "refused" &&
          !message.scan.before(found.start, pattern`(have|got|found) a`)) ||
        /^(Skipping|The hotel's)/.test(found.value),
    );
    const duty =
      !committed &&
      !clause.story &&
      clause.find(
        appointment,
        ({ start }) =>
          message.scan.before(start, pattern`(a|an|my|our|some|the|have|attending) …`) !== undefined &&
          /^(meetings?|conference|wedding|interview|appointment|graduation|funeral)$/.test(message.scan.word(start)),
      )[0];
    if (asked) message.add(clause, { kind: "other", meaning: asked.value, reply: BEYOND[asked.value][1] }, asked);
    else if (
      duty &&
      !clause.has(phrases("after|before|anniversary|golden|silver|ruby|diamond|canceled|present|gift|treat"))
    )
      message.add(
        clause,
        {
          kind: "other",
          meaning: `Time for the ${message.scan.word(duty.start)}`,
          reply: "Say on which day and at what hours, and they are kept free.",
        },
        duty,
      );
    else if (clause.story && !message.earlier && !message.moments(clause).some(({ value }) => hasClock(value)))
      continue;
    else if (!message.earlier && isSmallTalk(clause) && !isUncounted(message, clause) && !clause.has(ofHealth))
      continue;
    else if (!message.earlier && isAside(clause) && clause.wishes === 0 && isUnanswered(message, clause))
      message.add(clause, QUESTION);
    else if (isUnanswered(message, clause)) message.add(withItsTopic(message, clause), { kind: "other" }, clause);
  }
}
