import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, notBefore, pattern, phrases, single } from "../grammar/rules.ts";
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
    some day|someday|connect|connecting|change planes|changing planes|will have|will already|pushing|wanted to do|wanted to go|should have|should've|supposed to|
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
const OWN_AIRPORT_KM = 70;
const WORK = "course|conference|congress|trade fair|trade show|meeting|meetings|training|workshop|summit";
const afterEvent = pattern`(after|before|following) (a|an|the|my|our) … (wedding|funeral|reunion|graduation|${WORK}) (in|at)`;
/** Weaker signs than those above: they count only against a city that has more to show. */
const isBackdropBefore = either<unknown>(
  pattern`(university|uni|college|school|office|offices|club|band|choir|team|shop|business|parish|job|works|studies|studying|relatives|family|born|raised|stationed|posted) (in|at|near)`,
  pattern`(had|was|were) (our|my|a|an) … (in|to)`,
  pattern`(i|we) (teach|lecture|practise|practice|farm|run a|own a) … in`,
  afterEvent,
  pattern`(thinks|believes|assumes) [that] (we're|we are|it's|she's|he's) [going|off] [to]`,
  pattern`(moving|relocating|emigrating) from … to`,
  pattern`(then|afterwards|after that) [i|we|i'll|we'll|i'm|we're] (meet|join|meeting|joining|visiting|staying with) … in`,
  pattern`(cruise|ship|boat|tour) (to|calls at|stops at|ends in|goes to)`,
  pattern`(swears by|swear by|raves about|raved about|on about|skip|since|apart from|other than|except|instead of|rather than|wishing we were in)`,
);
const isBackdropAfter = either<unknown>(
  notBefore(
    pattern`[flights|hotels|prices|ones] (was|were|seemed|looked|would have|would've)`,
    pattern`[the|our|my] (winner|choice|pick|cheapest|cheaper|best|booked|chosen|top|first|always|obvious)`,
  ),
  pattern`for (a|an|the|work) … (${WORK})`,
);
const takingThere = either<unknown>(
  pattern`(taking|treating|bringing|take|whisking|surprising) … (to|with)`,
  pattern`(talked|talking) (me|us) into`,
  pattern`(we're|we are|i'm|i am) (doing|trying|off to)`,
  pattern`(gone|going|went) (with|for)`,
);
const headsPost = phrases("stopover|layover|itinerary|advice|help|question|questions|first timer|first timers|newbie");
const seeksIdeas = phrases("somewhere|anywhere|where to|where should|where can|ideas");
const askedElsewhere = pattern`(separately|separate post|separate thread|another post|another thread) (for|about|on)`;
const namesPerson = phrases(`${COMPANION}|${CHILD}|named|name is|dog|cat`);

interface Weighed {
  mention: Mention;
  /** What ties it to this trip. */
  ties: number;
  digresses: boolean;
  isBackdrop: boolean;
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

function weigh(message: Message, mention: Mention, facts: Span[], airports: Mention[]): Weighed {
  const { scan } = message;
  const clause = message.clauseAt(mention.start);
  if (!clause) return { mention, ties: 0, digresses: false, isBackdrop: false };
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
    [scan.before(mention.start, takingThere), 2],
    [airports.some((airport) => airport.role !== "origin" && kmBetween(airport, mention) < OWN_AIRPORT_KM), 3],
    [mention.start === 0, 2],
    [clause.sentence === message.clauses[0]?.sentence && scan.after(mention.end, headsPost), 3],
    [clause.joint === "so" && !clause.asks, 1],
  ];
  const ties = away ? 0 : evidence.reduce((sum, [holds, points]) => sum + (holds ? points : 0), 0);
  const isBackdrop = Boolean(scan.before(mention.start, isBackdropBefore) ?? scan.after(mention.end, isBackdropAfter));
  return { mention, ties: isBackdrop ? 0 : ties, digresses: away, isBackdrop };
}

const distinctPlaces = (mentions: Mention[]): Mention[] => [
  ...new Map(mentions.map((each) => [`${each.name}|${each.city?.name}|${each.city?.country_code}`, each])).values(),
];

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
    message.scan.before(lone.start, phrases("back to|return to|returning to|been born in")) &&
    facts.length > 0 &&
    message.scan.has(seeksIdeas) === undefined
  )
    lone.role = "destination";
  const airports = mentions.filter(({ airport }) => airport);
  const all = mentions
    .filter((each) => isKnown(each) && !each.airport && !["origin", "aside", "avoid", "here"].includes(each.role ?? ""))
    .map((mention) => weigh(message, mention, facts, airports));
  for (const { mention, ties } of all) mention.ties = ties;
  const own = all.filter((each) => !each.digresses);
  const [best] = own
    .filter(({ mention }) => mention.city)
    .toSorted((a, b) => b.ties - a.ties || Number(a.isBackdrop) - Number(b.isBackdrop));
  if (!best) return;
  const givesWay = (each: Weighed): boolean =>
    each.digresses ||
    (each.isBackdrop &&
      !best.isBackdrop &&
      !samePlace(each.mention, best.mention) &&
      (best.ties >= 2 || (isBound(best.mention.role) && (best.ties > 0 || best.mention.start < each.mention.start))));
  const elsewhere = distinctPlaces(
    all.map(({ mention }) => mention).filter(({ start }) => message.scan.before(start, askedElsewhere)),
  );
  const standing = distinctPlaces(all.filter((each) => !givesWay(each)).map(({ mention }) => mention));
  for (const { mention } of all) {
    const isElsewhere = !samePlace(best.mention, mention) && elsewhere.some((other) => samePlace(other, mention));
    const isOwn = !isElsewhere && standing.some((other) => samePlace(other, mention));
    const isDayOut = kmBetween(best.mention, mention) < DAY_TRIP_KM && !message.scan.before(mention.start, afterEvent);
    if (!isOwn && !isDayOut) mention.role = "aside";
    else if (!isOwn) mention.ties = -3;
  }
  // What was named before the decision, and is tied to nothing, was only a candidate.
  const isDecided =
    (best.ties >= 4 && message.scan.after(best.mention.end, phrases("it is|is booked|this year"))) ||
    (message.clauseAt(best.mention.start)?.joint === "so" && message.scan.before(best.mention.start, takingThere));
  for (const { mention, ties } of isDecided ? own : []) {
    const isNear = kmBetween(best.mention, mention) < DAY_TRIP_KM || mention.region?.kind === "country";
    if (ties <= 1 && !isNear && mention.start < best.mention.start && !samePlace(mention, best.mention))
      mention.role = "aside";
  }
  // Beside a stopover, "Toronto to Delhi" is the journey that it breaks.
  if (message.scan.after(best.mention.end, phrases("stopover|layover")))
    for (const { mention } of own) {
      const isFar = kmBetween(best.mention, mention) > DAY_TRIP_KM;
      if (isFar && !facts.some((fact) => gap(fact, mention) <= 1 && message.scan.word(fact.end - 1).endsWith("s")))
        mention.role = "aside";
    }
  const rivals = own.filter(({ mention }) => mention.city && isBound(mention.role));
  if (best.ties >= 4 && !isBound(best.mention.role) && rivals.every(({ ties }) => ties < 2))
    best.mention.role = "destination";
}
