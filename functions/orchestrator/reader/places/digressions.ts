import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases, single } from "../grammar/rules.ts";
import { gap, type Span } from "../grammar/scan.ts";
import { CHILD, COMPANION } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { DAY_TRIP_KM, decidedOn, goingThere, kmBetween, samePlace } from "../trip/kept-stays.ts";
import { isBound } from "./cues.ts";
import { isKnown } from "./known.ts";
import type { Mention } from "./mentions.ts";

// A post names many places: where its writer usually goes, what was weighed, what it is compared with. The words around
// each are weighed, and a place that is only spoken of gives way to the one that the dates and the decision belong to.

const leadsAway = either<unknown>(
  phrases(`usually|our usual|my usual|plan was|idea was|swapping|normally|typically|always go|always do|every year|every summer|looked at|looked into|considered|thought about|thought of|nearly|almost|toyed|
    debated|tempted|priced|previous|trip report|here in|was going to|was about|lukewarm about|meh about|holidays in|carrying on to|helped with|compare|compared|compares|comparison|than|unlike|calls it|call it|called the|known as|next year|
    some day|someday|connect|connecting|change planes|changing planes|will have|will already|pushing|wanted to do|wanted to go|should have|supposed to|
    organised tour|organized tour|escorted tour|group tour|reminds|as good as|anything like|choose between|decide between|deciding between|choosing between|toss up|torn between|shortlist|canceled|scrapped|gave up on|set in|voted for|rooting for`),
  pattern`(tells|tell|told|telling|urging|advised) (me|us) to`,
  pattern`(${COMPANION}|he|she|they) (wanted|preferred|fancied|suggested)`,
  pattern`(talked|put|warned) (me|us) (out of|off)`,
  pattern`(keeps|keep) (saying|telling|suggesting|pushing|recommending)`,
  pattern`(says|said|suggests|suggested|reckons) [we|i] [should|must|have to|to] (go|add|do)`,
  pattern`(there|here) … between`,
  pattern`after [about] ${count} (days|nights)`,
  pattern`(on|en) [the|our|my] (way|route)`,
);
const turnsAway = either<unknown>(
  pattern`{is|was|are|got|has been|will|can|all|already|now} (voted out|voted down|outvoted|vetoed|ruled out|lost out|lost|too expensive|too far|too dear|too hot|fully booked|sold out|sorted|wait|have to wait|next year|another time|doesn't appeal|didn't work|was lovely|was great)`,
  pattern`(we|i) (did|saw|know|loved|liked|have done|have seen)`,
  phrases("we've done|i've done|we've seen|i've seen|of the east|of the north|of the south|of the west"),
);
const ARRANGING =
  /^((re)?booked|decided|picked|settled|opted|plumped|landed|headed|planned|arranged|invited|surprised|switched|changed|ended|wanted|dreamed|promised|confirmed|snagged|scored|bagged|added|tacked|extended|started|agreed|fancied)$/;
const pastVerb = single(
  ({ word }) =>
    /^(went|ran|took|did|saw|spent|flew|ate|met)$/.test(word) ||
    (/^[a-z]{2,}[^e]ed$/.test(word) && !ARRANGING.test(word)) ||
    undefined,
);
const toldInThePast = pattern`(${COMPANION}|neighbours|neighbors|friends|of us|just|i|we|he|she|they|i've|we've|we'd|i'd) {have|had|both|all|once|really|also|just} ${pastVerb}`;
const turningToNow = phrases(
  "this time|this year|this trip|this summer|now|next up|next stop|next is|instead|and booked|ended up|gone for|went for",
);
const seeksIdeas = phrases("somewhere|anywhere|where to|where should|where can|ideas");
const askedElsewhere = pattern`(separately|separate post|separate thread|another post|another thread) (for|about|on)`;
const namesPerson = phrases(`${COMPANION}|${CHILD}|named|name is|dog|cat`);

interface Weighed {
  mention: Mention;
  /** What ties it to this trip. */
  ties: number;
  digresses: boolean;
}

function digresses({ scan }: Message, clause: Clause, mention: Mention): boolean {
  // "4 days there before Chiang Mai".
  if (scan.before(mention.start, pattern`there … … before`) && !scan.after(mention.end, phrases("for|⟨"))) return true;
  const head = clause.chain().findLast(({ sentence }) => sentence === clause.sentence) ?? clause;
  const isItem = mention.listed || mention.start - clause.start <= 1;
  const before = { start: isItem ? head.start : clause.start, end: mention.start };
  const cue = scan.all(either<unknown>(leadsAway, toldInThePast), undefined, before).at(-1);
  // "Our usual fortnight in Cornwall for five nights in Barcelona this year".
  const turned =
    cue &&
    (scan.all(turningToNow, undefined, { start: cue.end, end: mention.start })[0] ??
      scan.after(mention.end, phrases("this time|this year")));
  const isOnTheWay = cue && /^(way|route)$/.test(scan.word(cue.end - 1));
  // "On our way home we stop in Lisbon".
  if (
    isOnTheWay &&
    (scan.word(cue.end) === "home" || !scan.all(phrases("to"), undefined, { ...before, start: cue.end })[0])
  )
    return false;
  return Boolean((cue && !turned) ?? undefined) || scan.after(mention.end, turnsAway) !== undefined;
}

function weigh(message: Message, mention: Mention, facts: Span[]): Weighed {
  const { scan } = message;
  const clause = message.clauseAt(mention.start);
  if (!clause) return { mention, ties: 0, digresses: false };
  const away = digresses(message, clause, mention);
  const lead = { start: Math.max(clause.start, mention.start - 8), end: mention.start };
  const evidence: [unknown, number][] = [
    [facts.some((fact) => gap(fact, mention) <= 2), 2],
    [facts.some(({ start }) => message.clauseAt(start)?.sentence === clause.sentence), 3],
    [
      scan.before(mention.start, either<unknown>(decidedOn, phrases("and booked|now just|now only"))) ??
        scan.after(mention.end, phrases("it is|won|wins|instead|is booked|this year|this time")),
      4,
    ],
    [scan.all(turningToNow, undefined, lead)[0], 3],
    [scan.before(mention.start, either<unknown>(goingThere, phrases("visiting|want to see|wants to see"))), 1],
  ];
  const ties = away ? 0 : evidence.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 0);
  return { mention, ties, digresses: away };
}

/** `facts` are the dates and lengths that were read. Gives each mention its `ties`, and sets the digressions aside. */
export function setDigressionsAside(message: Message, mentions: Mention[], facts: Span[]): void {
  // "My granddaughter Florence".
  for (const mention of mentions)
    if (
      !mention.role &&
      message.scan.before(mention.start, namesPerson) &&
      mentions.some((other) => other.city && other !== mention)
    )
      mention.role = "aside";
  // "Taking my father back to Honolulu" names no other city.
  const [lone, another] = mentions.filter((each) => isKnown(each) && each.role !== "origin");
  if (
    lone?.role === "aside" &&
    !another &&
    message.scan.before(lone.start, phrases("back to|return to|returning to")) &&
    facts.length > 0 &&
    message.scan.all(seeksIdeas).length === 0
  )
    lone.role = "destination";
  const all = mentions
    .filter((each) => isKnown(each) && !each.airport && !["origin", "aside", "avoid", "here"].includes(each.role ?? ""))
    .map((mention) => weigh(message, mention, facts));
  for (const { mention, ties } of all) mention.ties = ties;
  const own = all.filter((each) => !each.digresses);
  const [best] = own.filter(({ mention }) => mention.city).toSorted((a, b) => b.ties - a.ties);
  if (!best) return;
  for (const { mention } of all) {
    const mentionsOf = all.filter((other) => samePlace(other.mention, mention));
    const isElsewhere =
      !samePlace(best.mention, mention) &&
      mentionsOf.some((each) => message.scan.before(each.mention.start, askedElsewhere));
    const isOwn = !isElsewhere && mentionsOf.some((each) => !each.digresses);
    if (!isOwn && !(kmBetween(best.mention, mention) < DAY_TRIP_KM)) mention.role = "aside";
    else if (!isOwn) mention.ties = -3;
  }
  // What was named before the decision, and is tied to nothing, was only a candidate.
  const isDecided = best.ties >= 4 && message.scan.after(best.mention.end, phrases("it is|is booked|this year"));
  for (const { mention, ties } of isDecided ? own : []) {
    const isNear = kmBetween(best.mention, mention) < DAY_TRIP_KM || mention.region?.kind === "country";
    if (ties === 0 && !isNear && mention.start < best.mention.start && !samePlace(mention, best.mention))
      mention.role = "aside";
  }
  const rivals = own.filter(({ mention }) => mention.city && isBound(mention.role));
  if (best.ties >= 4 && !isBound(best.mention.role) && rivals.every(({ ties }) => ties < 2))
    best.mention.role = "destination";
}
