import { either, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import type { Moment } from "../when/moments.ts";
import type { Piece } from "./split.ts";

const LONGEST_QUOTE = 160;

export const wanting =
  phrases(`want|wants|wanna|wanted to|would like|would love|i'd like|we'd like|i'd love|we'd love|she'd like|he'd like|
  she'd love|he'd love|they'd love|like to|love to|hope|hoping|need|needs|must|musts|have to|has to|got to|gotta|please|keen|dying|wish|
  looking for|looking to|prefer|rather|can we|could we|can you|could you|can i|could i|let's|add|include|including|plan to|planning to|
  planning on|interested|thinking|ideally|definitely|would be|should|set on|fancy a|insists|dream|bucket list|priority|priorities|essential`);

export const goingToSee =
  phrases(`see|seeing|visit|visiting|go to|going to|get to|do|doing|check out|hit|tour|explore|climb|hike|walk|trip to|tickets|worth|
  catch|watch|stop at|day at|day in|fit in|squeeze in|list|must see|sights|highlights|about|stroll|wander|go up|inside|covered|yes`);

const narrating = either<unknown>(
  phrases(`was|served|moved|born|gained|interned|survived|grew up|who lived|stationed|met|died|passed away|emigrated|taught|worked|retired from|turned out|learned|learnt|
    watched|ended up|chaperoned|shamed|fell in love|past editions|every year|for decades|for years|since an|used to|in our backyard|on our doorstep|back home|we live|i live`),
  pattern`(i|we|he|she|they) (took|read|had|came|got|left|lost|spent)`,
  pattern`(has|have|i've|we've) [not|never] been (meeting|on a|further)`,
);
const aboutPlans = phrases(
  "booked|tickets|ticket|decided|picked|chose|promised|told|wondering|budget|going|trip is|this time|this year|staying|see|visit|about|recommended|idea|plan",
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
  /** Of an earlier trip, someone else's, or a plan given up. */
  past = false;
  /** The writer, with or without company; or one other person: "my husband", "she", "one of us". */
  who: "writer" | "other" = "writer";
  /** How many wishes were read from it. */
  wishes = 0;
  /** How many of those are only facts of the trip or tastes told in passing, beside which it may ask for more. */
  facts = 0;
  next?: Clause;
  /** Tells its message that the clauses which are left to read have changed. */
  onAnswered?: () => void;
  #answered = false;
  #chain: readonly Clause[] = [this];

  constructor(
    readonly scan: Scan,
    piece: Piece,
    moments: Found<Moment>[],
    readonly previous: Clause | undefined,
  ) {
    ({ start: this.start, end: this.end, sentence: this.sentence, line: this.line, joint: this.joint } = piece);
    this.moments = moments.filter(({ start }) => start >= piece.start && start < piece.end);
    if (previous) previous.next = this;
  }

  /** No reader need look at it again: a question that changes nothing, or a part of another clause's wish. */
  get answered(): boolean {
    return this.#answered;
  }

  set answered(answered: boolean) {
    if (answered !== this.#answered) this.onAnswered?.();
    this.#answered = answered;
  }

  /** The clause whose list it continues, or the heading that it stands under. It shares that one's verb. */
  get lead(): Clause | undefined {
    return this.#chain[1];
  }

  set lead(lead: Clause | undefined) {
    const all = [this, ...(lead?.chain() ?? [])];
    this.#chain = all.length > 8 ? [...all.slice(0, 5), ...all.slice(-3)] : all;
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
    return this.scan.has(rule, this);
  }

  /** The same, here or in the clauses that it continues. */
  inherits<T>(rule: Rule<T>): Found<T> | undefined {
    return this.chain().reduce<Found<T> | undefined>((found, clause) => found ?? clause.has(rule), undefined);
  }

  /** Itself, then its leads. A very long list is known by its last items and its first. */
  chain(): readonly Clause[] {
    return this.#chain;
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
