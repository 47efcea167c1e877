import { type Clause, wanting } from "../clauses/clause.ts";
import { MAY_BE_WANTED } from "../clauses/doubts.ts";
import { unread } from "../clauses/leftovers.ts";
import { dismisses, isNegative, leansAgainst } from "../clauses/polarity.ts";
import { refusesThat, stillUnseen, wantsAgain } from "../clauses/refusals.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { gap, type Span } from "../grammar/scan.ts";
import { COMPANION } from "../lexicon/people.ts";
import { interest } from "../lexicon/tastes.ts";
import { theme } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import { hasLandmarkWord } from "../places/names.ts";
import { PLACES, singular, type Thing, TO_DO } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { addVisit, goingToSee } from "./one-visit.ts";
import { keepsApart } from "./orders.ts";
import { isPlaceToGo } from "./places-to-go.ts";
import { likesOf, liking, pursuit } from "./tastes.ts";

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

function addSkip(message: Message, clause: Clause, thing: Thing, words: Span): void {
  const { days } = clause.past
    ? { days: undefined }
    : message.peek(
        clause,
        clause.moments.filter(({ value }) => !isTripsOwn(value) && !message.stops.some((stop) => clause.holds(stop))),
      );
  if (!clause.past) message.use(clause);
  const kind = thing.sort === "kind";
  if (
    !message.earlier &&
    !days &&
    (kind || clause.has(phrases("actually|second thought|second thoughts|scratch|edit")))
  )
    message.retract((wish) => wish.kind === "visit" && [thing.name, singular(thing)].includes(wish.what.name));
  // "Not the Louvre on day 1" moves it, where "no museums on day 1" leaves them out.
  if (thing.name === "crowds") message.add(words, { kind: "taste", lesser_known: true }, thing);
  else
    message.add(
      words,
      {
        kind: "skip",
        what: { name: thing.name },
        when: { days: kind || !message.earlier || !clause.has(phrases("from|off")) ? days : undefined },
        seen: clause.past || undefined,
        doubt:
          !message.earlier && !clause.past && clause.moments.some(({ value }) => value.part)
            ? "It is left out at every hour, not only at that time of day."
            : undefined,
      },
      thing,
    );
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
  const isBare = (each: Clause): boolean =>
    scan
      .words(each)
      .every(
        (word, at) =>
          /^(the|and|or|\W+)$/.test(word) ||
          message.things.some(({ start, end }) => each.start + at >= start && each.start + at < end),
      );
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

const isMannerOfVisit = ({ sort, name }: Thing): boolean =>
  sort === "experience" && /^(guided )?(day )?tours?$|^(exhibit|exhibition|hike)$/i.test(name);

/** What to see and do, and what to leave out. */
export function readVisits(message: Message, clause: Clause): void {
  const { scan } = message;
  // A station that no journey has used may be a sight: "the tiles at São Bento".
  const sightseeing =
    !message.earlier &&
    !clause.past &&
    clause.inherits(wanting) &&
    clause.moments.length === 0 &&
    !clause.has(phrases("airport|flight|fly|train|arrive|leave|from|near|stay|hotel"));
  for (const station of sightseeing ? message.thingsIn(clause, "terminal") : []) station.sort = "name";
  const things = message.thingsIn(clause, ...TO_DO, ...(clause.past ? [] : (["restaurant"] as const)));
  const later = things.length > 0 ? afterthoughts(message, clause) : [];
  const dismissed = later.find(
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
      // "The horses don't interest me" has an object of its own.
      (next.sentence === clause.sentence || (next.end - next.start < 10 && !hasOwnObject(next))) &&
      !next.has(phrases("hotel|flights|car|breakfast|dinner|lunch|rush|early|book")),
  );
  const again =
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
    (clause.has(wantsAgain) && !isNegative(clause) && clause);
  const places = things.some(({ sort }) => PLACES.includes(sort));
  for (const thing of things) {
    if (
      clause.past &&
      ((!PLACES.includes(thing.sort) && thing.name !== "famous sights") ||
        (thing.sort === "name" && !hasLandmarkWord(scan, thing) && scan.word(thing.start - 1) !== "the"))
    )
      continue;
    // "Flamenco that isn't a tourist trap" is about the flamenco.
    if (thing.name === "famous sights" && scan.before(thing.start, pattern`(isn't|not|is not|aren't) a`)) {
      thing.used = true;
      continue;
    }
    // "We needn't go up the tower, just see it".
    const fromOutside = later[0]?.has(
      pattern`(just|only|happy to) (see it|see them|look|from outside|from the outside|walk past|walk by)`,
    );
    const refused = clause.past
      ? !again && !scan.before(thing.start, pattern`(except|but not|apart from|other than) [for] [the]`)
      : !fromOutside &&
        !(again && again !== clause && again.joint === "but") &&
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
    // In "a day trip to Sintra" and "a tour of the Vatican" the place is the wish.
    const generic =
      thing.sort === "kind"
        ? thing.name === "day trips" ||
          thing.name === "crowds" ||
          thing.name === "famous sights" ||
          (!refused &&
            things.some(
              (other) =>
                PLACES.includes(other.sort) &&
                gap(other, thing) <= 2 &&
                !scan
                  .words({ start: Math.min(other.end, thing.end), end: Math.max(other.start, thing.start) })
                  .some((word) => word === "and" || word === "or"),
            ))
        : isMannerOfVisit(thing);
    const listsPlaces = message.clauses.some(
      (next) => next.previous === clause && next.joint === ":" && message.thingsIn(next, ...PLACES).length > 0,
    );
    if (
      (generic &&
        (places || listsPlaces || (scan.word(clause.start) === "just" && clause.previous?.wishes)) &&
        !(refused && thing.name === "famous sights")) ||
      (thing.name === "crowds" &&
        (!refused || (clause.previous?.sentence === clause.sentence && clause.has(phrases("to avoid|to beat")))))
    )
      continue;
    if (!isPlaceToGo(message, clause, thing) && !clause.past) continue;
    // "He tires of temples, so two a day at most" asks for fewer, and not for none.
    if (
      refused &&
      !message.earlier &&
      message.wishes.some((wish) => wish.kind === "limit" && wish.of === thing.name && wish.max_stops)
    ) {
      thing.used = true;
      clause.wishes++;
      continue;
    }
    if (/ed out$/.test(scan.text(thing)) && clause.has(phrases("getting|get|before"))) continue;
    for (const next of later)
      if (
        !refused &&
        next.has(phrases("don't drop it|don't skip it|don't miss it|don't move it|keep it|non negotiable"))
      )
        next.wishes++;
    const words = dismissed ? { start: clause.start, end: dismissed.end } : clause;
    const enjoyed =
      clause.inherits(liking) && !clause.inherits(wanting) && !scan.before(thing.start, phrases("a|an|one"));
    // Of "the opera or a concert" one is enough.
    const isAlternative =
      (scan.word(thing.start - 1) === "or" && later[0]?.has(phrases("not both")) !== undefined) ||
      (thing.name === "picnic" && things.some(({ sort }) => sort === "sight")) ||
      (thing.sort === "experience" &&
        scan.before(thing.start, pattern`or (a|an)`) &&
        things.some((other) => other.used && other.end === thing.start - 2));
    const isUnsaid = !refused && !message.earlier && !clause.past && message.polarity(clause, thing) === "unsaid";
    // "Skip the bazaar. Everybody says the bazaar is all fakes" does not ask for it after all.
    const isRuledOut =
      isUnsaid &&
      !clause.inherits(wanting) &&
      clause.moments.length === 0 &&
      thing.sort === "sight" &&
      message.wishes.some((wish) => wish.kind === "skip" && wish.what.name === thing.name && !wish.when && !wish.seen);
    if (refused) addSkip(message, clause, thing, words);
    else if (isRuledOut) clause.wishes++;
    else if (isUnsaid && !again && thing.sort !== "kind" && leansAgainst(clause, thing))
      message.add(
        clause,
        {
          kind: "skip",
          what: { name: thing.name },
          doubt: MAY_BE_WANTED,
        },
        thing,
      );
    else if (isAlternative) thing.used = true;
    else if (thing.sort === "restaurant") continue;
    else if (thing.name === "famous sights")
      message.add(
        clause,
        { kind: "taste", lesser_known: scan.before(thing.start, pattern`over [the]`) !== undefined },
        thing,
      );
    else if (
      scan.after(thing.start, theme)?.end === thing.end &&
      message.stops.length > 0 &&
      clause.moments.length === 0 &&
      !scan.before(thing.start, phrases("a|an|one"))
    )
      message.add(clause, { kind: "taste", likes: [thing.name] }, thing);
    else if (thing.name === "indoors") {
      const days = message.use(clause).days ?? message.daysBefore(clause);
      const doubt =
        clause.moments.some(({ value }) => value.part) || !days
          ? "Whole days are kept indoors, so name the days that you mean."
          : undefined;
      message.add(
        clause,
        days || (!message.earlier && clause.has(phrases("mostly|mainly|keep")) && clause.moments.length === 0)
          ? { kind: "skip", what: { name: "outdoors" }, when: { days }, doubt: days && doubt }
          : { kind: "other", meaning: "Indoor places", reply: doubt },
        thing,
      );
    } else if (thing.name === "outdoors") message.add(clause, { kind: "taste", likes: ["nature"] }, thing);
    else {
      const taste =
        thing.sort === "kind" || thing.sort === "experience"
          ? ((message.stops.length === 0 && !message.earlier ? scan.after(thing.start, pursuit)?.value : undefined) ??
            scan.all(interest, undefined, thing).at(-1)?.value)
          : undefined;
      const timed = Boolean(message.peek(clause).days ?? message.peek(clause).part ?? message.peek(clause).daily);
      const general =
        thing.sort === "kind" &&
        !timed &&
        (thing.plural
          ? enjoyed || !clause.inherits(goingToSee)
          : scan.after(thing.end, liking) !== undefined ||
            (!scan.before(thing.start, pattern`(a|an|the|one|some) …`) && !clause.inherits(wanting)));
      const asTaste = taste && (general || enjoyed || (message.stops.length === 0 && !message.earlier));
      if (asTaste || (taste && thing.plural && thing.sort === "kind"))
        message.add(clause, { kind: "taste", likes: likesOf(scan, thing, taste) }, thing);
      else if (thing.name === "castles" && thing.plural && !message.earlier)
        message.add(clause, { kind: "taste", likes: [thing.name] }, thing);
      if (!asTaste || (!general && (message.stops.length > 0 || message.earlier)))
        addVisit(
          message,
          clause,
          thing,
          things.filter((other) => other === thing || !places || !isMannerOfVisit(other)),
          later,
        );
    }
    thing.used = true;
    if (again && !refused) again.wishes++;
  }
}
