import { type Clause, goingToSee, wanting } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { dismisses, isNegative } from "../clauses/polarity.ts";
import { refusesThat, stillUnseen, wantsAgain } from "../clauses/refusals.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { COMPANION } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { keepsApart } from "./orders.ts";
import { liking } from "./tastes.ts";

// Whether what a clause names is wanted, going by that clause and the ones after it.

/** The clauses that say more of what this one names, and name nothing themselves: "so skip it", "no need to go". */
export function afterthoughts(message: Message, clause: Clause): Clause[] {
  const all: Clause[] = [];
  for (const next of message.clauses.slice(message.clauses.indexOf(clause) + 1).slice(0, 6)) {
    const names = message.things.some((thing) => next.holds(thing));
    const listed = next.chain().includes(clause) && all.length === 0;
    if (next.sentence > clause.sentence + 1 || next.line > clause.line || (names && !listed) || all.length >= 3) break;
    if (!names) all.push(next);
  }
  return all;
}

const advising = pattern`(everyone|everybody|people|friends|they|guidebooks|blogs|who|${COMPANION}) [all|keeps|keep|always] (says|say|said|raves|rave|raved|swears|swear|recommends|recommend|recommended|tells|telling|told|insists|suggested)`;

const weighing = phrases(
  "thought about|thought of|considered|tempted|tempting|sounds nice|sounds lovely|looks amazing|looked at|looked into|would have liked|would have loved|had hoped|had wanted|was hoping|was on the list|was on my list|was on our list",
);

/** "Friends raved about it, but horses make me sneeze": what was only advised or weighed is not wanted once a "but" follows. */
export function isPassedOver(clause: Clause, [next]: Clause[]): boolean {
  if (next?.joint !== "but" || !clause.has(either<unknown>(advising, weighing)) || isNegative(clause) || next.asks)
    return false;
  return (
    !next.has(
      phrases("i've read|i've heard|i hear|i read|not sure|wonder|wondering|when|which|how|day|book|tickets"),
    ) &&
    (isNegative(next) || !next.has(wanting))
  );
}

/** In "The Louvre, Orsay and Versailles don't interest us" the list's last clause speaks for all of it. */
function isRefusedWithList(message: Message, clause: Clause): boolean {
  const { scan } = message;
  const named = new Uint8Array(scan.tokens.length);
  for (const { start, end } of message.things) named.fill(1, start, end);
  const isBare = (each: Clause): boolean =>
    scan.words(each).every((word, at) => named[each.start + at] || /^(the|and|or|\W+)$/.test(word));
  if (clause.lead && !isBare(clause.chain().at(-1) ?? clause)) return false;
  const rest = message.clauses.filter(({ sentence, start }) => sentence === clause.sentence && start >= clause.start);
  const last = rest.find((each) => !isBare(each));
  const [first] = last && last !== clause ? message.things.filter((thing) => last.holds(thing)) : [];
  if (!last || !first || first.start > last.start + 1 || scan.after(last.start, phrases("no|not|skip|avoid")))
    return false;
  return (
    last.joint === "," &&
    rest.indexOf(last) + message.things.filter((thing) => last.holds(thing)).length > 2 &&
    (last.past || message.polarity(last, first) === "refused")
  );
}

function hasOwnObject(clause: Clause): boolean {
  const refusal = clause.has(refusesThat);
  const own = refusal ? clause.scan.words(refusal) : [];
  return (
    !clause.has(phrases("it|that|them|there")) &&
    refusal !== undefined &&
    unread(clause).some((word) => !own.includes(word))
  );
}

/** The later clause that turns down what this one names. */
export function dismissalOf(message: Message, clause: Clause, later: Clause[]): Clause | undefined {
  return later.find(
    (next, at) =>
      dismisses(next) &&
      // "My sister insists on it, I couldn't care less".
      !(clause.who === "other" && next.who === "writer" && next.joint === "," && clause.has(wanting)) &&
      // "Chihuly yes, the Space Needle meh, skip it" is of the last alone.
      !(
        next.has(phrases("it|that one")) &&
        !next.has(phrases("been there")) &&
        message.things.some(({ start }) => start >= clause.end && start < next.start)
      ) &&
      (at === 0 || next.sentence === clause.sentence) &&
      // "The tour, and nothing before 11 because we won't make it": a reason is for the clause just before it.
      !(next.previous !== clause && /^(because|cos|cuz|as|since)$/.test(next.joint)) &&
      // "The horses don't interest me" has an object of its own.
      (next.sentence === clause.sentence || (next.end - next.start < 10 && !hasOwnObject(next))) &&
      !next.has(phrases("hotel|flights|car|breakfast|dinner|lunch|rush|early|book")),
  );
}

/** The clause that asks for it in spite of an earlier visit, or of advice against it. */
export function renewalOf(clause: Clause, later: Clause[]): Clause | undefined {
  const { scan } = clause;
  return (
    later.find((next) => next.has(wantsAgain) && !next.has(refusesThat) && !next.has(phrases("no|not|don't|never"))) ??
    later.find(
      (next) =>
        clause.past &&
        next.joint === "but" &&
        scan.all(stillUnseen, undefined, { start: next.start, end: next.end + 1 })[0],
    ) ??
    // "I loved it in 2010 and want my son to see it".
    later.find(
      (next) =>
        clause.past &&
        next.sentence === clause.sentence &&
        next.has(wanting) &&
        next.has(pattern`(see|show|visit|take) … (it|them|there)`) &&
        !isNegative(next),
    ) ??
    // "Everyone says it is overrated, but I want to judge for myself".
    later.find(
      (next, at) =>
        at === 0 &&
        next.joint === "but" &&
        clause.has(advising) &&
        next.has(wanting) &&
        !isNegative(next) &&
        !dismisses(next) &&
        !next.has(phrases("rather|prefer|instead|else")),
    ) ??
    (clause.has(wantsAgain) && !isNegative(clause) ? clause : undefined)
  );
}

interface Context {
  later: Clause[];
  dismissed: Clause | undefined;
  again: Clause | undefined;
  /** The clause names a place, and not only kinds of place. */
  places: boolean;
}

export function isUnwanted(
  message: Message,
  clause: Clause,
  thing: Thing,
  { later, dismissed, again, places }: Context,
): boolean {
  const { scan } = message;
  // "We needn't go up the tower, just see it".
  const fromOutside = later[0]?.has(
    pattern`(just|only|happy to) (see it|see them|look|from outside|from the outside|walk past|walk by)`,
  );
  return clause.past
    ? !again && !scan.before(thing.start, pattern`(except|but not|apart from|other than) [for] [the]`)
    : !fromOutside &&
        !(again && again !== clause && (again.joint === "but" || again.previous?.joint === "but")) &&
        !(places && keepsApart(clause)) &&
        (Boolean(dismissed) ||
          isPassedOver(clause, later) ||
          isRefusedWithList(message, clause) ||
          (thing.sort === "kind" &&
            message.wishes.some((wish) => wish.kind === "skip" && wish.what.name === thing.name && !wish.when) &&
            !clause.has(wanting) &&
            !message.earlier) ||
          (/^(heights|underground places)$/.test(thing.name) &&
            !clause.inherits(wanting) &&
            !clause.inherits(liking) &&
            !clause.has(goingToSee)) ||
          (/ed out$/.test(scan.text(thing)) && !clause.has(phrases("getting|get|before"))) ||
          message.polarity(clause, thing) === "refused");
}
