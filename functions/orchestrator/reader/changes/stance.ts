import { namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, meaning, notBefore, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { singular, type Thing, TO_DO } from "../things/thing.ts";
import { whenOf } from "../when/resolve.ts";
import { isOfKind } from "./fewer.ts";
import { sour } from "./guesses.ts";
import { isUnread, latestWishes, stopOf, stopsOn, wasAsked } from "./planned.ts";

// Whether a place goes in or out is the costliest thing to misread, so it is settled once more from the words nearest
// to it. These outrank the mood of the clause, by which it was first read.

type Stance = "in" | "out";
interface Told {
  stance: Stance;
  /** The later clause that says so. */
  by?: Clause;
}

const REMOVES = "cut|drop|skip|remove|lose|ditch|scrap|scratch|bin|cancel|delete|forget|get rid of|leave out";
const IT = "it|that|them|those|the same|that one|any such places|such places";
const verdict = either<Stance>(
  meaning(
    either<unknown>(
      pattern`(${REMOVES}) (${IT})`,
      pattern`(take|leave|cross|knock) (${IT}) (out|off)`,
      pattern`give (${IT}) (up|a miss)`,
      notBefore(
        pattern`(${IT}) (can|may|must|should|has to|will have to) (go|come out)`,
        phrases("in|on|first|last|before|after|anywhere|wherever"),
      ),
    ),
    () => "out" as const,
  ),
  meaning(
    either<unknown>(
      pattern`(add|include|keep|want|do|book|see|visit|fit|squeeze) (${IT}|one)`,
      pattern`(put|stick|pop|chuck|throw|get|slot|work) (${IT}|one) (in|back)`,
      pattern`(${IT}) (go in|be added|be included|fit in)`,
      pattern`(sure|see) [that] (it's|it is) (in|included)`,
      pattern`(room|time|space) for (${IT})`,
      phrases("go there|going there"),
    ),
    () => "in" as const,
  ),
);
const denial = pattern`(not|don't|doesn't|won't|wouldn't|never|can't|cannot|shouldn't|nobody|none|neither|no one|no need|no point|no longer|without|than|instead of|if|unless|refuse|refuses) …`;
const putOff = phrases("next time|another time|another trip|already|at home|anywhere");
const excepting = pattern`(after|except|except for|apart from|other than|aside from|besides|bar|save for|all but|everything but) [the]`;
const wanted = pattern`(want|wants|add|put in|add in|swap in|slot in|stick in|throw in|chuck in|keep|more|could do with|would love|we'd love|i'd love|more out of|prefer|hate to lose|sorry to lose|sad to lose) [the|a|an]`;
const particleEnds = phrases("on|instead|please|for|somewhere|too|as well|then|there|if|and|at");
const lacking = either<unknown>(
  pattern`(mad|crazy|silly|daft|shame|pity|crime|criminal|waste|rude|can't|cannot|hardly) … … (and not|and never|not to|without|and miss|and skip)`,
  pattern`(wouldn't|isn't|shouldn't|couldn't) … … (fun|nice|lovely|great|good|amazing|wonderful|romantic|cool|worth|perfect|add|see|do|include)`,
  pattern`(don't|can't|didn't) (see|find|spot) … … (anywhere|in the plan|on the plan|in there|on there|listed|on the list|in the itinerary)`,
  phrases(
    "swears|raves|raved|unmissable|there's no|there is no|there isn't a|there isn't any|not a single|is missing|talks about|talking about|obsessed|begging|desperate to|dying to|heart set|heart is set",
  ),
);

function laterVerdict(message: Message, thing: Thing): Told | undefined {
  const { scan } = message;
  const next = message.things.find((other) => other.start >= thing.end && other.name !== thing.name);
  const within = { start: thing.end, end: next?.start ?? scan.tokens.length };
  const found = scan.all(verdict, ({ start }) => !scan.before(start, denial), within).at(-1);
  const by = found && message.clauseAt(found.start);
  if (!found || !by || by.holds(thing) || by.has(putOff)) return undefined;
  // "Cut it down to an hour" and "drop it to Friday" remove nothing.
  const isAmended = by.moments.length > 0 || scan.after(found.end, phrases("down|short|to|back|by|from|in half"));
  return found.value === "out" && isAmended ? undefined : { stance: found.value, by };
}

function isExcepted(message: Message, thing: Thing): boolean {
  const { scan } = message;
  const removes = phrases(`${REMOVES}|no|no more|take out|sick of|enough`);
  const exception = scan.before(thing.start, excepting);
  const start = exception?.start ?? -1;
  return start === 0 && scan.word(0) !== "after"
    ? latestWishes(message).at(-1)?.kind === "skip"
    : scan.word(start) === "after"
      ? scan.before(start, pattern`no more …`) !== undefined
      : Boolean(exception && scan.all(removes, undefined, { start: 0, end: thing.start })[0]);
}

function ownWords(message: Message, clause: Clause, thing: Thing): Stance | undefined {
  const { scan } = message;
  const { start, end } = thing;
  const closes =
    end + 1 >= clause.end ||
    scan.after(end + 1, particleEnds) !== undefined ||
    [...clause.moments, ...message.things].some((each) => each.start === end + 1);
  const lead = {
    start: Math.max(clause.start, message.things.findLast((other) => other.end <= start)?.end ?? 0),
    end: start,
  };
  const isDenied = scan.all(either<unknown>(denial, phrases(`${REMOVES}|no|why`)), undefined, lead).length > 0;
  if (isExcepted(message, thing)) return "in";
  if (scan.word(end) === "in" && closes && !isDenied) return "in";
  if (scan.word(end) === "out" && closes && !isDenied && !clause.has(phrases("check|try|seek|sort|leave")))
    return "out";
  // "Take out the hikes, Diamond Head included".
  const joins = scan.after(end, phrases("included|too|as well"))?.end === clause.end && start - clause.start <= 1;
  if (joins && clause.joint === "," && clause.previous && message.wishesOf(clause.previous).at(-1)?.kind === "skip")
    return "out";
  // "I know I asked for it, but".
  const next = message.after(clause);
  const isRegretted = scan.before(start, pattern`(i|we) (asked for|said|insisted on|originally wanted) [the]`);
  if (
    isRegretted &&
    next?.joint === "but" &&
    stopOf(message, thing) &&
    message.clauses.every(({ moments }) => !moments[0])
  )
    return "out";
  if (scan.before(start, pattern`(didn't|did not|never) (ask|asked) for [the]`)) return "out";
  if (start === 1 && scan.word(0) === "-" && scan.has(phrases("+")) !== undefined) return "out";
  const verb = scan.before(start, wanted);
  const isPlain = verb && !scan.before(verb.start, denial) && !scan.before(verb.start, phrases("no|any|one"));
  return isPlain &&
    !scan.after(end, pattern`… (out|off|gone|go|away)`) &&
    (message.polarity(clause, thing) !== "refused" || scan.word(verb.start + 2) === "lose")
    ? "in"
    : isPlain && scan.word(verb.start) === "more" && clause.has(phrases("less|fewer"))
      ? "in"
      : undefined;
}

function stanceOf(message: Message, clause: Clause, thing: Thing): Told | undefined {
  const { scan } = message;
  const later = laterVerdict(message, thing);
  const own = ownWords(message, clause, thing);
  const sentence = message.clauses.filter((each) => each.sentence === clause.sentence);
  const span = { start: sentence[0]?.start ?? 0, end: sentence.at(-1)?.end ?? 0 };
  const isAlone = message.things.every(
    (other) => other === thing || other.end <= span.start || other.start >= span.end,
  );
  const isAbsent =
    !stopOf(message, thing) &&
    !(thing.sort === "kind" && stopsOn(message).some(({ place }) => isOfKind(place, thing.name)));
  const isMissed =
    isAlone &&
    (isAbsent || (thing.sort !== "kind" && !scan.all(sour, undefined, span)[0])) &&
    !clause.has(phrases("no need|no point|no time|no way|sure")) &&
    scan.all(lacking, undefined, span).length > 0;
  return (
    (thing.sort === "kind" && !later?.by?.has(phrases("such|one")) ? undefined : later) ??
    (own && { stance: own }) ??
    (isMissed ? { stance: "in" } : undefined)
  );
}

/** "Lose the churches, all except St Peter's": the others of its kind go, even those that were asked for. */
function skipOthers(message: Message, words: Span, thing: Thing): void {
  const kind = message.things.findLast(({ sort, end }) => sort === "kind" && end <= thing.start);
  const clause = kind && message.clauseAt(kind.start);
  if (!kind || !clause) return;
  const { days } = message.peek(clause, clause.moments);
  const readings = message
    .wishesOf(clause)
    .filter((wish) => isUnread(wish) || ("what" in wish && singular(kind) === wish.what?.name) || "of" in wish);
  message.retract((wish) => readings.includes(wish));
  if (!message.wishes.some((wish) => wish.kind === "skip" && wish.what.name === kind.name))
    message.add({ start: clause.start, end: words.end }, { kind: "skip", what: { name: kind.name }, when: { days } });
  const named = message.things.map((each) => stopOf(message, each)?.place.id);
  for (const stop of days ? [] : stopsOn(message))
    if (wasAsked(message, stop) && isOfKind(stop.place, kind.name) && !named.includes(stop.place.id))
      message.add(words, { kind: "skip", what: { name: stop.place.name } });
}

function wishFor(message: Message, { stance, by }: Told, clause: Clause, thing: Thing): Wish {
  if (stance === "out") return { kind: "skip", what: { name: thing.name } };
  const what = { name: singular(thing) };
  const timed = by?.moments.length ? by : clause;
  const when = isNegative(timed) && timed !== clause ? undefined : whenOf(message.peek(timed, timed.moments), 8);
  return { kind: "visit", what, when, change: thing.sort === "kind" ? "one_more" : undefined };
}

export function settleStances(message: Message): void {
  if (message.rest.undo) return;
  for (const thing of message.things.filter(({ sort }) => TO_DO.includes(sort))) {
    const clause = message.clauseAt(thing.start);
    const told = clause && stanceOf(message, clause, thing);
    if (!clause || !told) continue;
    const about = message.wishes.filter(
      (wish) => (wish.kind === "visit" || wish.kind === "skip") && namesAgree(wish.what.name, thing.name),
    );
    const kind = told.stance === "in" ? "visit" : "skip";
    const isDated = (wish: Wish): boolean => wish.kind === "skip" && Boolean(wish.when?.days) && told.by !== undefined;
    const contrary = about.filter((wish) => wish.kind !== kind && !isDated(wish));
    const words = { start: clause.start, end: (told.by ?? clause).end };
    const isIgnored = about.length === 0 && /sight|kind/.test(thing.sort) && told.by && !told.by.answered;
    const leadIn = clause.previous?.has(phrases("shame|pity|mad|crazy|silly|daft")) && clause.previous;
    const unread = [told.by, leadIn].flatMap((each) => (each ? message.wishesOf(each).filter(isUnread) : []));
    message.retract((wish) => contrary.includes(wish));
    let wish = about.find((each) => each.kind === kind);
    if (!wish && (contrary.length > 0 || isIgnored)) {
      const others = message.wishes;
      message.add(words, wishFor(message, told, clause, thing), thing);
      wish = message.wishes.find((each) => !others.includes(each));
    }
    if (!wish) continue;
    // What was a guess is now known.
    if (wish.kind === "skip") wish.doubt = undefined;
    for (const each of unread) message.fold(each, wish);
    if (isExcepted(message, thing)) skipOthers(message, words, thing);
  }
}
