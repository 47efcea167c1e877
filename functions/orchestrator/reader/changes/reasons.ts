import { type Clause, wanting } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { changeWords } from "./asides.ts";
import { isUnread, stopOf } from "./planned.ts";
import { leavesBe } from "./unused.ts";

// What is left once the wishes are read: reasons, thanks, and words that ask for what is so already.

const courtesy = phrases(
  "thanks|thank you|thx|ta|cheers|perfect|great|lovely|brilliant|awesome|amazing|wonderful|fantastic|excellent|good|nice|love it|fine|ok|okay|cool|sounds|looks|happy|yes|yep|that's it|all set",
);

const chat = phrases(
  "remind me|out of curiosity|out of interest|to know|hiccup|snag|change of plan|change of plans|good news|bad news|second thought|second thoughts|okay|ugh|ngl|excuse me|do the needful|block that|block it|put that in|squeeze it in|fit it in|put it in|kindly adjust|work around|one more thing|last thing",
);

/** A follow-up from which nothing at all was read is a question, or thanks, or else not understood. */
export function accountForSilence(message: Message): void {
  const { scan, rest } = message;
  const whole = { start: 0, end: scan.tokens.length };
  if (rest.undo || rest.questions.length + rest.drop.length + message.wishes.length > 0 || whole.end === 0) return;
  if (scan.word(whole.end - 1) === "?") rest.questions.push(scan.text(whole));
  else if (scan.has(courtesy) === undefined && scan.has(phrases("keep|leave")) === undefined)
    message.add(whole, { kind: "other" });
}

/** Beside a wish that was read, a clause that states something and asks for nothing is its reason. */
export function dropUnreadReasons(message: Message): void {
  if (message.wishes.every(isUnread) && message.rest.drop.length + message.rest.questions.length === 0) return;
  const asks = either<unknown>(
    wanting,
    changeWords,
    phrases("make|put|keep|find|book|give|get|add|drop|skip|remove|avoid|no|nothing|only|more|less|also"),
  );
  for (const clause of message.present) {
    const states = clause.has(
      phrases(
        "i|we|he|she|they|it|it's|that's|i'm|we're|she's|he's|i've|we've|is|are|was|my|our|lol|sorry|ugh|honestly|they'll|we'll|it'll|she'll|he'll|they're|paying",
      ),
    );
    const trails =
      clause.previous?.sentence === clause.sentence &&
      clause.joint === "," &&
      clause.end - clause.start <= 4 &&
      clause.has(phrases("quite|very|really|so|bit|pretty|thanks|sadly|obviously|apparently"));
    const isStatement =
      (states ?? trails) &&
      !clause.asks &&
      !clause.has(asks) &&
      message.moments(clause).length === 0 &&
      !(clause.has(count) && !clause.has(phrases("one"))) &&
      message.thingsIn(clause).length === 0;
    const isChat = clause.end - clause.start <= 5 && clause.moments.length === 0 && clause.has(chat);
    if (!isStatement && !isChat && !leavesBe(clause)) continue;
    const own = message.wishesOf(clause).filter(isUnread);
    message.retract((wish) => own.includes(wish));
  }
}

/** A place that is named, and of which nothing new was read, may well have been meant otherwise. */
export function doubtIdleVisits(message: Message): void {
  const plain = either<unknown>(
    wanting,
    phrases("keep|stay|stays|must|see|visit|back|miss|not|don't|yes|except|apart from|make sure"),
  );
  for (const clause of message.present)
    for (const wish of message.wishesOf(clause)) {
      if (wish.kind !== "visit" || (wish.when ?? wish.change ?? wish.not_on ?? wish.instead_of ?? wish.booked))
        continue;
      const stop = stopOf(message, { name: wish.what.name, sort: "sight" });
      const isOrdered = message.wishes.some(({ kind }) => kind === "order" || kind === "apart");
      if (stop && !isOrdered && !clause.inherits(plain) && message.scan.tokens.length > 5)
        wish.doubt =
          "It was in the plan already, and was left where it is. If you meant more, say it in a short sentence.";
    }
}

const untouched = either<unknown>(
  pattern`(don't|do not) (touch|change|mess with)`,
  pattern`(is|are|looks) [just|absolutely] (perfect|spot on)`,
  pattern`(looks|look) (great|good|fine|lovely|fab|wonderful)`,
  phrases("as is|as it is|as they are|unchanged|untouched|alone"),
);

/** "Don't touch Wednesday" asks for what a change does anyway. */
export function readLeftAlone(message: Message, clause: Clause): void {
  const isPlain =
    message.thingsIn(clause).length === 0 &&
    !clause.has(mealWord) &&
    !clause.has(phrases("but|except|same for|do the same"));
  if (
    !isPlain ||
    !clause.has(untouched) ||
    !clause.moments.every(({ value }) => value.days && !value.part) ||
    clause.end - clause.start > 8
  )
    return;
  if (clause.moments.length === 0 || message.clauses.length === 1 || clause.has(phrases("me|i|we"))) return;
  for (const moment of [...clause.moments]) message.forget(clause, moment);
  message.scan.claim(clause);
  clause.answered = true;
}
