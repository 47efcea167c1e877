import { type Clause, wanting } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";

const asksForChange = either<unknown>(
  pattern`(can|could|would|will|shall|may|might) (we|you|i|u) [please|also|maybe|just|possibly]`,
  pattern`(can|could) … … (be|start|end|finish|go|move|have)`,
  pattern`(is there|are there|got|have you got|do you have|know) (a|an|any|anything|something|somewhere|anywhere) … (cheaper|nicer|better|else|different|other|closer|fancier|quieter)`,
  pattern`(has|have|you have|do you have|is there|there is|any) [an|any] (other|another|alternative|alternatives)`,
  pattern`(is|would) (a|an) … (possible|be possible)`,
  pattern`(what|anything|something) (else|more) … (add|do|see|fit)`,
  pattern`(should|shouldn't) (we|i) [just|maybe|not] (move|swap|switch|drop|skip|add|start|cut|do|put)`,
  phrases(
    `how about|what about|what if|what say|why don't we|why don't you|why not|is it possible|is possible|is ok|is okay|would it be possible|any chance|any way to|any way we|any way you|is there a way|is there any way|is there room|
    is there space|is there time to|is there time for|do we have time|do we have room|mind|do you think we could|do you think you could|is it ok to|is it okay to|is it ok if|is it okay if|is it too late to|are you able|are we able`,
  ),
);
const informs = phrases(
  `tell me|tell us|explain|remind me|let me know|walk from|walk to|walk there|walk between|walk it|get from|get there|get to the airport|pay by|pay with|use cards|use our|bring|wear|drink the|
  afford|buy|need to|be walking|be spending|confirm|expect|take photos|get by|summarize|summarise|recap|break down|breakdown|list`,
);
const asksWhat = phrases("what|what's|whats|how|how's|hows|where|where's|wheres|why|when|when's|which|who|wat");
const asksWhether = either<unknown>(
  pattern`(is|are|does|do|did|will|should|isn't|aren't|doesn't|was|were|have|has|am) (we|i|it|there|that|this|they|you)`,
  pattern`(is|are|does|will|isn't|aren't|was|has)`,
  pattern`would (it|that|this) (be|cost|save|work out)`,
);
const filler = pattern`{at|on|in|from|for|and|also|k|kk|lol|yo|cool|great|thanks|right|actually|anyway|oh and|random|one more thing|last thing|so|ok|okay|but|oh|btw|wait|hang on|hmm|um|sorry|hey|just|now|then|roughly|about|quick question|question|one question|quick q|q|out of interest|out of curiosity|just checking|just curious|just to check|remind me|:|-}`;
const wonders = either<unknown>(
  pattern`asking (how|what|where|when|which)`,
  pattern`(tell me|tell us|explain|remind me|remind us|let me know|wonder|wondering|curious|any idea|do you know|want to know|wants to know|like to know|need to know|is asking|confirm|check|checking) (how|what|why|where|when|which|if|whether)`,
  pattern`(tell me|tell us|explain|remind me|remind us|remind me of|give me|show me) (about|the total|the cost|the price|the name|our hotel|the hotel|a summary|a breakdown|the breakdown|a rundown|the plan)`,
);
const rhetorical = phrases(
  "what if|which case|which means|which makes|which reminds|which is why|which leaves|which gives|who are we to|who am i to|what's the point|what's the harm|what's the use|who cares|who needs|who wants|why fight|why bother|how hard can|what a|who was i kidding|who am i kidding|who are we kidding|how did i|how did we|how could i|how could we|what was i thinking|what were we thinking|why did i|what the hell|what the heck|what can i say|who knew|how lovely|how exciting|how kind|how nice|how wonderful|how thoughtful|how silly|what do you know",
);
const matter = phrases(
  "total|cost|price|damage|weather|forecast|tipping|tips|dress code|safe|open|opening hours|address|how much|how far|how long|walkable|included|right|correct|per person|each",
);
const orders = phrases(
  "move|swap|switch|drop|skip|add|remove|cut|push|make|put|change|replace|shift|start|keep|take|give|find|lighten",
);

function isQuestion(message: Message, clause: Clause): boolean {
  const { scan } = message;
  const from = scan.after(clause.start, filler)?.end ?? clause.start;
  const polite = clause.has(pattern`(wonder|wondering) (if|whether) … (could|can|might|would)`);
  if (scan.after(0, pattern`[the|new] (total|cost|price) [please|pls|now]`)?.end === scan.tokens.length) return true;
  if (clause.has(wonders)) return !polite;
  if (scan.after(from, rhetorical) ?? clause.has(rhetorical)) return false;
  if (scan.after(from, pattern`would it be`) && clause.has(pattern`(to|if we|if you) ${orders}`)) return false;
  if (scan.after(from, pattern`would it be (ok|okay|alright|all right)`)) return false;
  if (!scan.after(from, asksWhat) && scan.has(phrases("if so|if there is|if yes|if it is|if we can")) !== undefined)
    return false;
  if (scan.word(from) === "if" && clause.has(pattern`(what|what's|where|how) (the|is|do|should|can|would|happens)`))
    return true;
  // "Can we bring a bag?" asks, and "would you bring dinner forward" does not.
  const isOrder = clause.has(pattern`(can|could|would|will) you [please|kindly] (bring|buy|get)`);
  const informing = !isOrder && clause.has(informs) !== undefined;
  const what = scan.after(from, asksWhat);
  if (clause.has(asksForChange))
    return (
      (informing && (clause.asks || clause.previous?.sentence !== clause.sentence) && !clause.has(orders)) ||
      (what !== undefined &&
        !scan.after(from, asksForChange) &&
        !scan.after(from, phrases("what if")) &&
        !clause.has(phrases("can you|could you")))
    );
  let mark = clause.end;
  while (mark < clause.end + 30 && !".!?;¶".includes(scan.word(mark) || ".")) mark++;
  const marked = scan.word(mark) === "?";
  const opensSentence = clause.previous?.sentence !== clause.sentence;
  if (what) {
    if (
      scan.word(mark) === "!" ||
      (scan.word(mark) === "." &&
        /^(which|who|when|where)$/.test(scan.word(from)) &&
        !scan.after(what.end, phrases("is|are|do|does|day|time|hotel")))
    )
      return false;
    const relative = /^(which|who|when|where)$/.test(scan.word(from)) && !opensSentence && clause.joint !== "and";
    const inverted = scan.after(
      what.end,
      pattern`… (is|are|do|does|did|will|should|am|was) (we|i|it|the|that|there|you|our)`,
    );
    const states = scan.after(what.end, phrases("a|an|i|we|i'd|we'd|i'm|we're|she|he"));
    return !states && (relative ? Boolean(inverted && marked) : true);
  }
  // "He sang in a choir and has always wanted to hear it" goes on telling.
  if (!opensSentence && scan.after(from, pattern`(has|is|was) (always|never|been|had|long|just|very|now|a)`))
    return false;
  if (scan.after(from, asksWhether))
    return (
      marked || (opensSentence && !scan.after(from, phrases("do it|do that|have it|do this|is fine|is ok|will do|was")))
    );
  // "Can we drop the tower and do Kew on Friday?" asks for both.
  const goesOn = !opensSentence && clause.previous?.has(asksForChange) && scan.word(from) === "do";
  const sight = message.things.find(({ start }) => start === from + 1);
  if (goesOn && sight && !clause.has(phrases("open|close|shut|take|cost|have|need|allow|sell|run"))) return false;
  if (marked && scan.after(from, phrases("do|did|should|have|am")))
    return scan.word(from) === "did" || !scan.after(from + 1, phrases("the|a|an|dinner|lunch|day"));
  const checks =
    scan.before(mark, pattern`, (right|correct|yes|yeah|isn't it|aren't we|is it|is that right)`) ??
    clause.has(phrases("checking|to check|to confirm|still"));
  if (
    marked &&
    checks &&
    clause.has(phrases("is|are|we're|it's|that's|still|got|have")) &&
    !clause.has(orders) &&
    !clause.has(phrases("too|bit|enough|plenty|probably|better|best"))
  )
    return true;
  if (scan.word(mark) !== "?" || clause.has(orders) || clause.has(wanting)) return false;
  return (
    scan.word(from) === "any" ||
    (mark === clause.end && opensSentence && clause === message.clauses.at(-1) && clause.has(matter) !== undefined)
  );
}

/** A follow-up's question asks for no change: "how do we get from the airport?", but not "can we add the Louvre?". */
export function readQuestions(message: Message): void {
  const { scan } = message;
  for (const clause of message.present) {
    if (clause.wishes > 0 || !isQuestion(message, clause)) continue;
    const rest = message.sentenceOf(clause).filter((other) => other.start > clause.start);
    const endsAt = rest.findIndex(
      (other) =>
        (other.has(wanting) && !other.has(phrases("need to know|want to know"))) ||
        scan.after(other.start, orders) ||
        (other.joint === "and" && other.end - other.start > 2 && (other.asks || isQuestion(message, other))),
    );
    const own = [clause, ...(endsAt < 0 ? rest : rest.slice(0, endsAt))];
    const words = { start: clause.start, end: own.at(-1)?.end ?? clause.end };
    // "The Louvre looks huge. How long do we get there?" is one question.
    const named = message.things.findLast(({ end }) => end <= clause.start);
    const points =
      clause.has(phrases("it|there|that|they|one")) && !message.things.some((thing) => clause.holds(thing));
    const about = points && named ? `${scan.text(named)}: ` : "";
    const asked = scan.text({ ...words, end: words.end + Number(scan.word(words.end) === "?") });
    // "Is it still in? Which day?" is one too.
    const isTag = words.end - words.start <= 2 && clause.previous?.answered && scan.after(words.start, asksWhat);
    const before = isTag ? message.rest.questions.pop() : undefined;
    message.rest.questions.push(before ? `${before} ${asked}` : about + asked);
    for (const thing of message.thingsIn(words)) thing.used = true;
    for (const each of own) Object.assign(each, { wishes: each.wishes + 1, answered: true });
    scan.claim(words);
  }
}
