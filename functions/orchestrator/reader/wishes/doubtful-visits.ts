import { type Clause, goingToSee, wanting } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { misgiving, soundsAverse } from "../clauses/misgivings.ts";
import { dislike, negation, refusal, wantsAgain } from "../clauses/refusals.ts";
import { either, phrases } from "../grammar/rules.ts";
import { topic } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing } from "../things/thing.ts";
import { liking } from "./tastes.ts";
import { isBooked } from "./ticketed-events.ts";

const praise = phrases(
  "must|musts|deserves|obviously|naturally|too|priority|priorities|big ones|picks|favorites|exception|reason|draw|highlight|main|top|dream|favorite|nice|lovely|great|good|amazing|perfect|wonderful|fun|ideal|list|given|point|thing|plan|non negotiable|essential|interesting|appeals|beautiful|important|mandatory|compulsory|obligatory|no brainer|settled on|decided on|nicely|marvellous|fab|brilliant|treat|bonus|heart set|definite|unmissable|missed|means a lot|promised|instead of|rather than|cool|awesome",
);

/** A place that is only mentioned, among words of dislike that no wish accounts for, may have been meant to stay out. */
export function doubtOf(message: Message, clause: Clause, thing: Thing, later: Clause[]): string | undefined {
  const { scan } = message;
  const asked =
    message.polarity(clause, thing) === "wanted" ||
    later.some((next) => next.has(wantsAgain) ?? next.has(phrases("just see|must|miss"))) ||
    clause.has(phrases("non negotiable")) ||
    (clause.inherits(wanting) && !soundsAverse(clause)) ||
    clause.moments.length > 0 ||
    isBooked(clause);
  const isPreferred = clause.has(phrases("rather than|instead of")) !== undefined;
  const isDenied =
    soundsAverse(clause) &&
    !isPreferred &&
    scan.has(either<unknown>(negation, refusal), { start: clause.start, end: thing.start });
  const isSlighted = [clause, ...later.filter((next) => next.sentence === clause.sentence && next.wishes === 0)].some(
    (each) => each.has(either<unknown>(dislike, misgiving)) && !each.has(topic) && !each.has(phrases("without|isn't")),
  );
  const isQueried = later.some(
    (next) => next.sentence > clause.sentence && next.wishes === 0 && next.end - next.start <= 6 && next.has(misgiving),
  );
  // A place that is only the subject of some remark was not plainly asked for either.
  const remarked =
    PLACES.includes(thing.sort) &&
    !clause.lead &&
    !scan.before(thing.start, phrases("a|an|one")) &&
    thing.start - clause.start <= 1 &&
    !message.things.some((other) => other !== thing && clause.holds(other)) &&
    !clause.inherits(goingToSee) &&
    !clause.inherits(liking) &&
    !clause.has(praise) &&
    unread(clause).length >
      Number(!clause.has(phrases("is|are|can|was|has|have|sounds|seems|looks|makes|gives|would|we'd|i'd|find")));
  return !asked && !message.earlier && (remarked || isQueried || isDenied || isSlighted)
    ? "It was taken as a place to go. Drop this wish if you meant to leave it out."
    : undefined;
}
