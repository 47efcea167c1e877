import { tellsOfLife } from "../clauses/background.ts";
import { type Clause, goingToSee, wanting } from "../clauses/clause.ts";
import { phraseStart } from "../clauses/nominals.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { interest } from "../lexicon/tastes.ts";
import { theme } from "../lexicon/things.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { isTripsOwn } from "../when/moments.ts";
import { addVisit, countOf } from "./one-visit.ts";
import { reaches } from "./own-times.ts";
import { likesOf, liking, pursuit } from "./tastes.ts";

// Whether something that is wanted is a place to go once, a taste for many, or both.

const ofOneself = pattern`(i'm|am|is|we're|are) [a|an] [practising|practicing]`;

/** "Moss gardens" and "Cold War sites" are a taste, unless they are counted or have a time. */
function isSubject(message: Message, clause: Clause, thing: Thing): boolean {
  const { scan } = message;
  if (message.stops.length === 0 || (thing.sort === "sight" && !thing.subject)) return false;
  if (thing.liked || (tellsOfLife(clause) && !message.earlier)) return true;
  // "My dad is a Navy veteran" asks for no one place.
  if (thing.sort === "sight")
    return (
      !message.earlier &&
      !clause.inherits(either<unknown>(wanting, goingToSee)) &&
      clause.moments.every(({ value }) => isTripsOwn(value)) &&
      Boolean(
        scan.before(phraseStart(clause, thing.start), ofOneself) ??
          scan.after(thing.end, liking) ??
          (clause.sentence === 0 && !clause.lead?.wishes && /^\p{Ll}/u.test(thing.name)),
      )
    );
  return (
    (thing.subject || scan.after(thing.start, theme)?.end === thing.end) &&
    !clause.moments.some((moment) => !isTripsOwn(moment.value) && reaches(message, clause, moment, thing)) &&
    countOf(message, clause, thing).length === 0 &&
    !scan.before(phraseStart(clause, thing.start), phrases("a|an|one")) &&
    !scan.before(thing.start, phrases("one"))
  );
}

function addIndoors(message: Message, clause: Clause, thing: Thing): void {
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
}

function addLiked(message: Message, clause: Clause, thing: Thing, things: Thing[], later: Clause[]): void {
  const { scan } = message;
  const enjoyed =
    clause.inherits(liking) && !clause.inherits(wanting) && !scan.before(thing.start, phrases("a|an|one"));
  const taste =
    thing.sort === "kind" || (thing.sort === "experience" && thing.subject === undefined)
      ? ((message.stops.length === 0 && !message.earlier ? scan.after(thing.start, pursuit)?.value : undefined) ??
        scan.all(interest, undefined, thing).at(-1)?.value)
      : undefined;
  const timed = Boolean(message.peek(clause).days ?? message.peek(clause).part ?? message.peek(clause).daily);
  const general =
    thing.sort === "kind" &&
    !timed &&
    countOf(message, clause, thing).length === 0 &&
    (thing.plural
      ? enjoyed || !clause.inherits(goingToSee)
      : scan.after(thing.end, liking) !== undefined ||
        (!scan.before(thing.start, pattern`(a|an|the|one|some) …`) && !clause.inherits(wanting)));
  const asTaste = taste && (general || enjoyed || (message.stops.length === 0 && !message.earlier));
  if (asTaste || (taste && thing.plural && thing.sort === "kind"))
    message.add(clause, { kind: "taste", likes: likesOf(message, thing, taste) }, thing);
  else if (/^(castles|cemeteries)$/.test(thing.name) && thing.plural && !message.earlier)
    message.add(clause, { kind: "taste", likes: [thing.name] }, thing);
  if (!asTaste || (!general && (message.stops.length > 0 || message.earlier)))
    addVisit(message, clause, thing, things, later);
}

/** `things` are all that the clause names, and `later` the clauses that say more of them. */
export function addWanted(message: Message, clause: Clause, thing: Thing, things: Thing[], later: Clause[]): void {
  const { scan } = message;
  if (thing.name === "famous sights")
    message.add(
      clause,
      { kind: "taste", lesser_known: scan.before(thing.start, pattern`over [the]`) !== undefined },
      thing,
    );
  else if (isSubject(message, clause, thing)) message.add(clause, { kind: "taste", likes: [thing.name] }, thing);
  else if (thing.name === "indoors") addIndoors(message, clause, thing);
  else if (thing.name !== "outdoors") addLiked(message, clause, thing, things, later);
  else if (!scan.before(thing.start, phrases("swim|be|eat|sit|long|alternate|time|hour|hours")))
    message.add(clause, { kind: "taste", likes: ["nature"] }, thing);
}
