import { count, digits } from "../grammar/numbers.ts";
import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS } from "../lexicon/people.ts";
import { findMoments, type Moment } from "../when/moments.ts";
import { type Piece, splitIntoPieces, subject } from "./split.ts";

const LONGEST_QUOTE = 160;

export const wanting =
  phrases(`want|wants|wanna|wanted to|would like|would love|i'd like|we'd like|i'd love|we'd love|she'd like|he'd like|
  she'd love|he'd love|they'd love|like to|love to|hope|hoping|need|needs|must|musts|have to|has to|got to|gotta|please|keen|dying|wish|
  looking for|looking to|prefer|rather|can we|could we|can you|could you|can i|could i|let's|add|include|including|plan to|planning to|
  planning on|interested|thinking|ideally|definitely|would be|should|set on|fancy a|insists|dream|bucket list|priority|priorities|essential`);

const seenBefore = either<unknown>(
  pattern`(i've|we've|have|has|had|she's|he's|they've|having) {already|both|all|also|just|previously} (seen|done|visited|traveled|toured|covered|explored|climbed|ticked|checked off|crossed off|experienced|been to|been in|been inside|been up|been before|been twice|been once|been many|been several|been a few)`,
  pattern`(i|we) was [last|just] (in|there)`,
  pattern`(i|we|she|he|they|and|already|previously) {already|both|all|also|just} (saw|did|went|visited|spent|stayed|traveled|toured|loved|enjoyed|lived|studied|covered|climbed|explored|honeymooned)`,
  pattern`(${COMPANION}|${COMPANIONS}|parents|neighbor|neighbors|boss) {who|just|recently} (saw|did|went|visited|spent|stayed|traveled|paid|loved|got back|came back)`,
  phrases(`was already|was there already|know already|know well|already seen|already done|already been|already visited|already know|been to|been there|seen before|done before|seen already|
    done already|ticked off|got back from|just back from|came back from|used to live`),
);
const earlierTime = either<unknown>(
  phrases(`last time|last term|last christmas|last easter|last year|last trip|last visit|last summer|last spring|last winter|last autumn|last fall|last month|ago|
    previous trip|previous visit|previous trips|previous visits|previously|in the past|years back|as a kid|as a child|as a student|as a teenager|as kids|as students|first time round|first time around|
    last december|last january|last february|last march|last april|last june|last july|last august|last september|last october|last november|last christmas|last easter|
    earlier trip|earlier visit|prior trip|prior visit|before covid|pre covid|before the pandemic|in college|back then`),
  pattern`(in|back in) ${digits(/^(19\d\d|20[01]\d|202[01])$/)}`,
);
const abandoned = either<unknown>(
  pattern`(was|had) (meant|supposed|due|originally|initially)`,
  pattern`(originally|initially|at first) [,] [we|i|it|this|the plan] (planned|wanted|had|thought|was|were|considered|looked)`,
  pattern`was (the runner up|our second choice|my second choice|the other option|the original plan|plan a)`,
  phrases(
    "original plan was|first plan was|toyed with|almost booked|nearly booked|almost went|nearly went|fell through",
  ),
);
/** "We were planning to go" is as often a polite present, unless something came in the way. */
export const intended = pattern`(was|had) (going|planning|planned|gonna) [to|on]`;
const toldInThePast = phrases("was|had|did|went|ended up|found|felt|hated|loved|regretted|said|took|tried");
/** These look like the past, and tell of this trip. */
const arranged =
  phrases(`booked|rebooked|bought|reserved|decided|never been|never seen|never made|never got|never managed|never did|never saw|never went|never visited|was shut|was closed|not been|haven't|hasn't|missed|didn't|did not|this time|this year|
  this trip|been wanting|been dreaming|been planning|been saving|been told|been looking|been reading|been invited|been thinking|been given|
  been asked|been moved|been canceled|been changed|been diagnosed|been vegan|been vegetarian|been married|went ahead|surgery|operation|broke|injured|
  sprained|replacement|replaced|stroke|thinking|hoping|wondering`);
const thisTrip = phrases("this time|this year|this trip|now|next|instead");

const narrating = either<unknown>(
  phrases(`was|served|moved|born|gained|interned|survived|grew up|stationed|met|died|passed away|emigrated|taught|worked|retired from|turned out|learned|learnt|
    watched|ended up|chaperoned|shamed|fell in love|past editions|every year|for decades|for years|since an|used to`),
  pattern`(i|we|he|she|they) (took|read|had|came|got|left|lost|spent)`,
  pattern`(has|have|i've|we've) [not|never] been (meeting|on a|further)`,
);
const aboutPlans = phrases(
  "booked|tickets|ticket|decided|picked|chose|promised|told|wondering|budget|going|trip is|this time|this year|staying|see|visit|about|recommended|idea|plan",
);
const someone = `${COMPANION}|${COMPANIONS}|${CHILD}|${CHILDREN}|parents|in laws|boss|client|guest|neighbor|family`;
const another = either<unknown>(
  pattern`(my|our|his|her|their|a|the) … (${someone})`,
  phrases(
    `he|she|they|he's|she's|they're|he'd|she'd|who|who's|one of us|some of us|one of them|someone|everyone says|hubby|husband|wife`,
  ),
);
const asking =
  phrases(`what|what's|whats|how|how's|where|where's|why|when|which|who|is|are|does|do|did|will|can|could|should|would|any|anyone|
  isn't|aren't`);

/** The words that say one thing, with who is meant, when, and in what mood settled once for all who read it. */
export class Clause implements Piece {
  readonly start: number;
  readonly end: number;
  readonly sentence: number;
  readonly line: number;
  readonly joint: string;
  readonly moments: Found<Moment>[];
  /** The clause whose list it continues, or the heading that it stands under. It shares that one's verb. */
  lead?: Clause;
  /** Of an earlier trip, someone else's, or a plan given up. */
  past = false;
  /** The writer, with or without company; or one other person: "my husband", "she", "one of us". */
  who: "writer" | "other" = "writer";
  /** How many wishes were read from it. */
  wishes = 0;
  /** How many of those are only facts of the trip or tastes told in passing, beside which it may ask for more. */
  facts = 0;
  /** A follow-up's question, which is answered and changes nothing. */
  answered = false;

  constructor(
    readonly scan: Scan,
    piece: Piece,
    moments: Found<Moment>[],
    readonly previous: Clause | undefined,
  ) {
    ({ start: this.start, end: this.end, sentence: this.sentence, line: this.line, joint: this.joint } = piece);
    this.moments = moments.filter(({ start }) => start >= piece.start && start < piece.end);
  }

  get text(): string {
    return this.scan.text(this);
  }

  /** A question in form. It may still be a wish: "Can we add the Louvre?" */
  get asks(): boolean {
    let mark = this.end;
    while (mark < this.end + 40 && !".!?;¶".includes(this.scan.word(mark) || ".")) mark++;
    const opens = this.scan.after(this.start, asking) !== undefined;
    if (this.scan.word(mark) === "?") return opens || mark === this.end;
    return (
      opens &&
      this.previous?.sentence !== this.sentence &&
      /^(what|how|why|where|which|is there|are there|is it|is the|do we|do i|does|any)/.test(
        this.scan.words(this).join(" "),
      )
    );
  }

  /** It tells of the writer's life, "my father served there", so what it names in passing is not asked for. */
  get story(): boolean {
    const head = this.chain().at(-1) ?? this;
    const told = this.has(narrating) ?? head.has(narrating);
    return Boolean(
      told &&
        !this.inherits(wanting) &&
        !this.has(aboutPlans) &&
        !this.moments.some(({ value }) => value.days ?? value.at?.settled),
    );
  }

  /** The first match, claimed or not. */
  has<T>(rule: Rule<T>): Found<T> | undefined {
    return this.scan.all(rule, undefined, this)[0];
  }

  /** The same, here or in the clauses that it continues. */
  inherits<T>(rule: Rule<T>): Found<T> | undefined {
    return this.chain().reduce<Found<T> | undefined>((found, clause) => found ?? clause.has(rule), undefined);
  }

  /** Itself, then its leads. A very long list is known by its last items and its first. */
  chain(): Clause[] {
    const all: Clause[] = [];
    for (let clause: Clause | undefined = this; clause; clause = clause.lead) all.push(clause);
    return all.length > 8 ? [...all.slice(0, 5), ...all.slice(-3)] : all;
  }

  find<T>(rule: Rule<T>, accept?: (found: Found<T>) => boolean): Found<T>[] {
    return this.scan.find(rule, accept, this);
  }

  take<T>(rule: Rule<T>, accept?: (found: Found<T>) => boolean): Found<T>[] {
    return this.scan.take(rule, accept, this);
  }

  holds({ start }: Span): boolean {
    return start >= this.start && start < this.end;
  }
}

/** The words as typed, cut down around `focus` if they are too many to quote. */
export function quote(scan: Scan, span: Span, focus: Span = span): string {
  let { start, end } = span;
  while (start < end - 1 && scan.tokens[start]?.kind === "symbol" && !/\p{Sc}/u.test(scan.word(start))) start++;
  const length = (): number => (scan.tokens[end - 1]?.end ?? 0) - (scan.tokens[start]?.start ?? 0);
  while (length() > LONGEST_QUOTE && end > start + 1) {
    if (focus.start - start > end - focus.end) start++;
    else end--;
  }
  return scan.text({ start, end }).slice(0, LONGEST_QUOTE);
}

const standsAlone = either<unknown>(
  subject,
  wanting,
  thisTrip,
  phrases("is|are|yes|love|no|not|skip|avoid|don't|staying|booked"),
);
const LONGEST_ITEM = 14;

/** A line that ends in a colon, or is no more than a day: "Already seen:", "Day 2". */
function isHeading(clause: Clause): boolean {
  const { scan, start, end, moments } = clause;
  if (scan.word(end) !== "¶") return false;
  const dayOnly =
    moments[0]?.value.days !== undefined &&
    end - start <= moments.reduce((sum, each) => sum + each.end - each.start, 3);
  return (
    scan.word(end - 1) === ":" ||
    dayOnly ||
    (end - start <= 4 &&
      endsSentence(scan.tokens[start - 1]) &&
      scan.word(start - 1) !== ";" &&
      scan.word(start) !== "-" &&
      /^[-•;]$/.test(scan.word(end + 1)))
  );
}

function settleLead(clause: Clause, heading: Clause | undefined): void {
  const { previous, joint, scan } = clause;
  if (clause.has(standsAlone) || clause.end - clause.start > LONGEST_ITEM) return;
  const listed = previous?.sentence === clause.sentence && [",", "and", ":", "then"].includes(joint);
  // "Must see: Louvre; Orsay" and "1. Louvre 2. Orsay" are lists too.
  const itemised =
    previous?.line === clause.line &&
    previous.inherits(phrases(":")) &&
    (scan.word(clause.start - 1) === ";" || scan.tokens[clause.start - 2]?.kind === "number");
  clause.lead = listed || itemised ? previous : heading;
  const underColon =
    previous &&
    !clause.lead &&
    previous.line < clause.line &&
    /^[-;]$/.test(scan.word(clause.start - 1)) &&
    previous.has(phrases(":"));
  if (underColon && !clause.has(phrases(":"))) clause.lead = previous;
}

function isPast(clause: Clause): boolean {
  if (
    clause.has(pattern`(minute|minutes|moment|second|sec|message) ago`) ??
    clause.has(pattern`did (end up|book|decide|get|manage|rent|hire)`)
  )
    return false;
  // "What if we did Florence instead?"
  if (clause.scan.after(clause.start, pattern`[what] if (we|i) (did|went|spent|stayed|saw|visited)`)) return false;
  // "There were meant to be four of us" is still counted from.
  if (clause.has(pattern`be ${count} of us`)) return false;
  if (clause.has(abandoned) && !clause.has(phrases("thinking|hoping"))) return true;
  const turns = clause.scan.after(clause.end, pattern`[,] (but|until|however)`);
  if (
    turns &&
    clause.has(intended) &&
    !clause.scan.after(turns.end, pattern`[i|we|i'm|we're|am] (not sure|wonder|unsure|is|don't know|open)`)
  )
    return true;
  if (
    clause.scan.after(clause.start, phrases("last time|last visit|last trip")) &&
    !clause.has(phrases("missed|didn't|did not|never got|never made|couldn't|closed|ran out|this time"))
  )
    return true;
  const afterLastTime =
    clause.previous?.sentence === clause.sentence && clause.previous.past && !clause.previous.has(subject);
  if (afterLastTime && clause.has(pattern`never … … again`)) return true;
  if (clause.has(arranged)) return false;
  if (clause.has(seenBefore)) return true;
  // "Done the Louvre, seen Versailles".
  if (
    clause.scan.after(clause.start, pattern`[already] (done|seen|did|saw|visited)`) &&
    !clause.has(phrases("by|with|for the day|before|until")) &&
    !clause.asks &&
    clause.moments.length === 0 &&
    !clause.scan.after(clause.start + 1, subject)
  )
    return true;
  if (clause.has(earlierTime)) return !clause.has(wanting);
  const { lead, previous } = clause;
  // "Last year, we had 5 days in Rome".
  if (
    previous?.past &&
    previous.sentence === clause.sentence &&
    previous.end - previous.start <= (previous.has(subject) ? 3 : 6) &&
    previous.has(earlierTime)
  )
    return !clause.has(wanting);
  // "We did Rome last year and the kids were worn out by day 3".
  const goesOn =
    previous?.past && previous.sentence === clause.sentence && !/^(so|but|though|however)$/.test(clause.joint);
  if (goesOn && clause.has(toldInThePast) && !clause.has(either<unknown>(wanting, thisTrip))) return true;
  return (
    Boolean(lead?.past) &&
    clause.moments.length === 0 &&
    (!clause.has(count) || lead?.has(pattern`${count} (days|nights|weeks)`) !== undefined)
  );
}

function whoOf(clause: Clause): Clause["who"] {
  const other = clause.has(another);
  const writer = clause.has(phrases("i|we|i'm|we're|i've|we've|i'd|we'd|both of us|all of us|and me"));
  if (
    other &&
    (!writer ||
      (other.start < writer.start && clause.scan.word(writer.start - 1) !== "and") ||
      clause.scan.word(other.start - 1) === "for")
  )
    return "other";
  const continues = !writer && clause.previous?.sentence === clause.sentence && clause.joint !== "so";
  return continues ? (clause.previous?.who ?? "writer") : "writer";
}

/** Every clause of the text, in order. Claim names first, so that none is cut in two. */
export function clausesOf(scan: Scan): Clause[] {
  const moments = findMoments(scan);
  const clauses: Clause[] = [];
  let heading: Clause | undefined;
  for (const piece of splitIntoPieces(scan, moments)) {
    const previous = clauses.at(-1);
    const clause = new Clause(scan, piece, moments, previous);
    const blankLine = previous && previous !== heading && clause.line > previous.line + 1;
    if (
      blankLine ||
      isHeading(clause) ||
      (clause.line !== previous?.line && clause.has(phrases(":")) && !heading?.moments.length)
    )
      heading = undefined;
    settleLead(clause, heading);
    clause.past = isPast(clause);
    // "In Schönbrunn we were already".
    if (
      clause.past &&
      previous?.end === clause.start &&
      previous.end - previous.start <= 4 &&
      previous.moments.length === 0 &&
      !previous.has(phrases("no|not|skip")) &&
      scan.tokens
        .slice(clause.start + 1, clause.end)
        .every((token, at) => !isCapitalised(token) && scan.isFree(clause.start + 1 + at) && token.word !== "the")
    )
      previous.past = true;
    clause.who = whoOf(clause);
    if (isHeading(clause)) heading = clause;
    clauses.push(clause);
  }
  return clauses;
}
