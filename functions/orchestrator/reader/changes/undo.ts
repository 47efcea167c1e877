import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, only, pattern, phrases } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { stopOf } from "./planned.ts";

const OLD = "old|original|previous|first|earlier|other|last|prior|initial|former";
const undoing = either<unknown>(
  phrases(`undo|revert|roll back|rollback|roll it back|roll that back|take that back|take it back|scratch that|scrap that|never mind|nevermind|nvm|forget that|forget it|
    cancel that|ignore that|ignore me|disregard that|disregard|strike that|how it was|the way it was|as it was|like it was|like before|as before|what we had|what you had|what it was|
    preferred it before|better before|liked it before|liked it better|was better|that's worse|made it worse|this is worse|not what i meant|not what i wanted|not what i asked|reverse that|ctrl z|control z|forget i said|forget i asked|forget what i just said|pretend i didn't|
    pretend i never|as you were|version before|plan before|back to before|step back|back a step|back one step|back one`),
  pattern`(previous|earlier|last|old|prior|original|first|initial) (version|plan|itinerary|schedule|draft|order|way)`,
  pattern`(preferred|prefer|liked|back to|restore) the (${OLD}) [one]`,
  pattern`the (${OLD}) one (was|is|looked|seemed) [much|way|actually] (nicer|better|fine|good|ok|okay)`,
  pattern`restore (it|that|them)`,
  pattern`(leave|put|keep) (it|that|them) where (it was|they were)`,
  pattern`(put|change|switch|swap|move|set|turn|flip) (it|that|them|everything|things|it all|those) back`,
  pattern`(cancel|forget|ignore|scrap|reverse|disregard) (the|my|that) (last|previous) (change|request|message|edit|one|thing|bit)`,
);
const redoing = either<unknown>(
  pattern`(undo|reverse|cancel) (the|that|my) undo`,
  pattern`(redo|re do|reapply|re apply) [it|that|the change|that change|the last change]`,
);
const toTheStart = either<unknown>(
  pattern`(original|first|initial|very first) (version|plan|itinerary|schedule|draft)`,
  pattern`(undo|revert|scrap|forget|cancel) (everything|all|it all)`,
  phrases(
    "to the original|to the beginning|to the start|at the start|at the beginning|square one|originally|start over|start again|reset",
  ),
);
const howMany = either(
  only(pattern`${count} (changes|steps|edits|versions|things|messages|requests)`),
  only(pattern`(last|x) ${count}`),
  meaning(lexicon({ 2: "both|twice" }), Number),
);
const EVERY_CHANGE = 100;

/** "Go back to the old hotel", "the first restaurant was better": that one wish is taken back, and the rest stand. */
function readRestoring(message: Message, clause: Clause): boolean {
  const wishes = message.earlier?.wishes ?? [];
  const bed = clause.has(pattern`(${OLD}) hotel`) ?? clause.has(pattern`hotel (we had|you had|from before|back)`);
  const table =
    clause.has(pattern`(${OLD}) (restaurant|dinner place|lunch place)`) ??
    clause.has(pattern`restaurant (we had|you had|from before|back)`);
  if (!clause.has(phrases("back|restore|better|prefer|preferred|liked|keep|stick|return|revert|after all|fine")))
    return false;
  const replacing = wishes.findLast(
    (wish) => wish.kind === (bed ? "stay" : table && "table") && "not" in wish && wish.not?.length,
  );
  if (!replacing?.id || (replacing.kind !== "stay" && replacing.kind !== "table")) return false;
  message.rest.drop.push(replacing.id);
  for (const what of replacing.not ?? [])
    message.add(
      clause,
      replacing.kind === "stay"
        ? { kind: "stay", what }
        : { kind: "table", what, meal: replacing.meal, when: replacing.when },
    );
  message.scan.claim(clause);
  clause.answered = true;
  return true;
}

const LONGEST_REGRET = 40;

/** The whole message is "On second thoughts, no". */
function isRegret({ tokens }: Scan): boolean {
  if (tokens.length > LONGEST_REGRET) return false;
  const words = tokens.map(({ word }) => word).filter((word) => /\p{L}/u.test(word));
  return /^((actually|hmm|um|oh|ugh|wait|sorry|on second thoughts?|on reflection|(i|ive|we|weve) changed (my|our) minds?) )+(no|nah|nope|dont|lets not)$/.test(
    words.join(" "),
  );
}

export function readUndo(message: Message, clause: Clause): void {
  const { scan } = message;
  if (readRestoring(message, clause)) return;
  const isPlain = message.thingsIn(clause).length + clause.moments.length === 0 && !clause.has(mealWord);
  const words = scan.words(clause).join(" ");
  const again = isPlain && clause.find(redoing, ({ end }) => clause.end - end <= 1)[0];
  const [found] = clause.find(
    undoing,
    ({ start, end }) =>
      !scan.before(start, phrases("don't|not")) &&
      (/^(undo|revert)$/.test(scan.word(start)) ||
        (isPlain &&
          !clause.has(phrases("rest|else|otherwise|everything stays")) &&
          !(clause.has(phrases("keep|leave")) && !clause.has(pattern`(${OLD}|was|before)`)) &&
          !scan.after(end, phrases("the|about|that we|round|around")))),
  );
  const bare =
    isRegret(scan) ||
    /^((please|no|ok|actually|just|can we|can you|could we|could you|lets) )*(wait no|no wait|oops no|go back|back|start over|start again|reset)( to before| please| again)*$/.test(
      words,
    );
  if (!found && !bare && !again) return;
  // "Never mind, add the Louvre" only changes the subject, and "scratch that, 8pm" corrects a detail.
  const others =
    message.things.length > 0 ||
    message.present.some((other) => other !== clause && other.moments.length > 0 && other.end - other.start < 5);
  const aside =
    found && /^(never|nevermind|nvm|ignore|forget|scratch|scrap|strike)$/.test(scan.word(found.start)) && others;
  const startsAfresh = /start (over|again)/.test(words) && message.clauses.length > 1;
  // "You've dropped the gardens, put them back" asks only for that sight.
  const isOfOne =
    /\bput (it|that|them) back/.test(words) &&
    message.things.some((thing) => thing.sort === "sight" && thing.end <= clause.start && !stopOf(message, thing));
  if (isOfOne) return;
  if (aside) scan.claim(clause);
  if (aside || startsAfresh) return;
  message.rest.undo = true;
  const steps = again ? -1 : clause.has(toTheStart) ? EVERY_CHANGE : clause.has(howMany)?.value;
  if (steps) message.rest.undo_steps = Math.min(steps, EVERY_CHANGE);
  for (const thing of message.thingsIn(clause)) thing.used = true;
  scan.claim(clause);
  clause.wishes++;
  clause.answered = true;
  // What comes before it is the reason: "day 2 is too empty now, put it back".
  for (const reason of message.present.filter(({ start }) => start < clause.start)) {
    for (const thing of message.thingsIn(reason)) thing.used = true;
    scan.claim(reason);
    reason.answered = true;
  }
}
