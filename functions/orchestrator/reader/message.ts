import { isDeepStrictEqual } from "node:util";
import type { DayRef } from "../../../shared/trip/when.ts";
import type { KnownName, Reading, Situation } from "../../../shared/wishes/reading.ts";
import type { Wish } from "../../../shared/wishes/wish.ts";
import { type Clause, quote } from "./clauses/clause.ts";
import { type Polarity, polarityOf } from "./clauses/polarity.ts";
import { clausesOf } from "./clauses/read-clauses.ts";
import { phrases, type Rule } from "./grammar/rules.ts";
import { type Found, firstEndingAfter, overlap, Scan, type Span } from "./grammar/scan.ts";
import type { Mention } from "./places/mentions.ts";
import { CityWords } from "./things/city-words.ts";
import { takeKnownThings } from "./things/known.ts";
import type { Thing } from "./things/thing.ts";
import type { Moment } from "./when/moments.ts";
import { type Calendar, daysOf, inContext, merged, type Timing } from "./when/resolve.ts";
import type { Sum } from "./wishes/sums.ts";

/** Drops what is undefined, at any depth, so that a wish holds only what was said. */
const tidied = <T>(value: T): T =>
  JSON.parse(
    JSON.stringify(value, (_, part) =>
      part?.constructor === Object && Object.values(part).every((each) => each === undefined) ? undefined : part,
    ),
  );

const isInPassing = (wish: Wish): boolean =>
  wish.kind === "trip" || (wish.kind === "taste" && /^(family|romance|food)$/.test(wish.likes?.join() ?? ""));

/** One message under reading: what the readers of the several kinds of wish share, and what they have read so far. */
export class Message {
  readonly scan: Scan;
  /** What the sights of the trip's cities are visited for. */
  readonly themes: string[];
  readonly cityWords: CityWords;
  readonly clauses: Clause[];
  /** The sights, restaurants, kinds of place and so on that it names, in order. */
  things: Thing[];
  /** Every mention of the trip's own cities. */
  stops: Mention[] = [];
  origin?: Mention;
  /** The one city of the trip, where its sights have told what the words around it did not. */
  readonly destination?: Mention;
  /** Where they go on to once the plan ends. */
  onward: Mention[] = [];
  /** Sums that cap a meal, kept until the meals are read. `of` names it, here or in the clause before. */
  readonly mealPrices: { sum: Sum; clause: Clause; of: Found<unknown> }[] = [];
  calendar: Calendar;
  readonly earlier: Situation["earlier"];
  readonly rest: Omit<Reading, "wishes"> = {
    drop: [],
    questions: [],
    undo: false,
    new_trip: false,
    notes: [],
    problems: [],
  };
  readonly #wishes: { at: number; words: Span; wish: Wish }[] = [];
  /** By clause: the others that say more of its wish. */
  readonly #attached = new Map<Span, Clause[]>();
  readonly #timings = new Map<Found<Moment>, Timing>();
  /** The days that a heading or an opening phrase gives a clause: "Day 2: …", "On Tuesday …, then …". */
  readonly #scopes = new Map<Clause, Timing>();
  #present?: Clause[];
  readonly #sentences = new Map<number, Clause[]>();

  constructor(unread: Scan, { today, earlier }: Situation, names: KnownName[], destination?: Mention) {
    this.scan = new Scan(unread);
    this.destination = destination;
    this.themes = [...new Set(names.flatMap(({ kind, themes = [] }) => (kind === "sight" ? themes : [])))];
    this.cityWords = new CityWords(names);
    this.things = takeKnownThings(this.scan, names).filter(
      (thing) =>
        thing.sort === "terminal" ||
        !destination ||
        !overlap(thing, destination) ||
        (thing.sort === "sight" && thing.end > destination.end),
    );
    this.clauses = clausesOf(this.scan);
    for (const clause of this.clauses)
      clause.onAnswered = () => {
        this.#present = undefined;
        this.#sentences.clear();
      };
    this.earlier = earlier;
    this.calendar = { today, start: earlier?.plan.request.start_date, end: earlier?.plan.request.end_date };
  }

  get wishes(): Wish[] {
    return this.#wishes.toSorted((a, b) => a.at - b.at).map(({ wish }) => wish);
  }

  /** The clauses that speak of this trip. */
  get present(): readonly Clause[] {
    this.#present ??= this.clauses.filter(({ past, answered }) => !past && !answered);
    return this.#present;
  }

  /** Those of them that are in this clause's sentence. */
  sentenceOf({ sentence }: Clause): readonly Clause[] {
    if (this.#sentences.size === 0)
      for (const clause of this.present) {
        if (!this.#sentences.has(clause.sentence)) this.#sentences.set(clause.sentence, []);
        this.#sentences.get(clause.sentence)?.push(clause);
      }
    return this.#sentences.get(sentence) ?? [];
  }

  /** The first of them that holds a match. */
  firstWith(rule: Rule<unknown>): Clause | undefined {
    const end = this.scan.tokens.length;
    for (let start = 0; ; ) {
      const clause = this.clauseAt(this.scan.has(rule, { start, end })?.start ?? end);
      if (!clause || (!clause.past && !clause.answered && clause.has(rule))) return clause;
      start = clause.end;
    }
  }

  /** The next clause, if it is among those present. */
  after({ next }: Clause): Clause | undefined {
    return next && !next.past && !next.answered ? next : undefined;
  }

  clauseAt(at: number): Clause | undefined {
    return this.clauses[firstEndingAfter(this.clauses, at)];
  }

  /** Adds a wish that quotes `words`, and counts it for each clause that they touch. */
  add(own: Span, wish: Wish, focus: Span = own): void {
    const all = [own, ...this.attachedTo(own)];
    const words = { start: Math.min(...all.map(({ start }) => start)), end: Math.max(...all.map(({ end }) => end)) };
    for (let clause = this.clauseAt(own.start); clause && overlap(clause, own); clause = clause.next) {
      clause.wishes++;
      if (isInPassing(wish)) clause.facts++;
    }
    const whole = tidied({ ...wish, said: quote(this.scan, words, focus) });
    // A commitment always has a `when`, even one that says nothing.
    if (whole.kind === "commitment") whole.when ??= {};
    // "No clubs or bars" asks one thing twice.
    const last = this.#wishes.at(-1);
    const isRepeat = whole.kind === "visit" && last?.at === focus.start;
    // "I'm claustrophobic, so no tunnels" too.
    const isSaid = whole.kind === "skip" && isDeepStrictEqual({ ...last?.wish, said: "" }, { ...whole, said: "" });
    if (isSaid) this.cover(last?.wish, own);
    else if (isRepeat || !isDeepStrictEqual(last?.wish, whole))
      this.#wishes.push({ at: focus.start, words: own, wish: whole });
  }

  wishesOf(clause: Clause): Wish[] {
    return this.#wishes.filter(({ words }) => overlap(words, clause)).map(({ wish }) => wish);
  }

  retract(isMeant: (wish: Wish) => boolean): void {
    this.#wishes.splice(0, Infinity, ...this.#wishes.filter(({ wish }) => !isMeant(wish)));
  }

  /** Lets a wish quote and answer these words too, unless together they are too many to quote. */
  cover(wish: Wish | undefined, more: Span): void {
    const entry = this.#wishes.find((each) => each.wish === wish);
    if (!entry) return;
    const words = { start: Math.min(entry.words.start, more.start), end: Math.max(entry.words.end, more.end) };
    const said = quote(this.scan, words, more);
    if (said.includes(entry.wish.said ?? "")) entry.wish.said = said;
    entry.words = words;
  }

  /** Takes back a wish that `into` says already. */
  fold(wish: Wish, into: Wish | undefined): void {
    const entry = this.#wishes.find((each) => each.wish === wish);
    this.retract((each) => each === wish);
    if (entry) this.cover(into, entry.words);
  }

  /** Takes a moment out of its clause, so that no reader finds it. */
  forget(clause: Clause, moment: Found<Moment>): void {
    clause.moments.splice(0, Infinity, ...clause.moments.filter((other) => other !== moment));
    this.scan.claim(moment);
  }

  /** Makes `other` a part of `host`'s wish, and gives it its moments. Where both say a day or an hour, the last word has it. */
  attach(host: Clause, other: Clause): void {
    const says = ({ value }: Found<Moment>): string =>
      value.days ? "day" : (value.minutes ?? value.allDay) ? "length" : value.until && !value.from ? "end" : "hour";
    const [first, last] = host.start < other.start ? [host, other] : [other, host];
    // "That day" points at the day before it, and does not replace it.
    const isPointer = ({ value }: Found<Moment>): boolean =>
      !value.part && Boolean(value.days?.some((day) => typeof day === "object" && "after" in day && day.after === 0));
    if (first.moments.some(({ value }) => value.days))
      for (const moment of last.moments.filter(isPointer)) this.forget(last, moment);
    for (const moment of [...first.moments])
      if (last.moments.some((each) => says(each) === says(moment))) this.forget(first, moment);
    host.moments.push(...other.moments.splice(0));
    other.answered = true;
    this.#attached.set(host, [...this.attachedTo(host), other]);
  }

  attachedTo(host: Span): Clause[] {
    return this.#attached.get(host) ?? [];
  }

  /** Gives a clause the days that it leaves unsaid. */
  scope(clause: Clause, days: Timing["days"]): void {
    this.#scopes.set(clause, { days });
  }

  thingsIn(span: Span, ...sorts: Thing["sort"][]): Thing[] {
    return this.things.filter(
      ({ start, sort, used }) =>
        !used && start >= span.start && start < span.end && (sorts.length === 0 || sorts.includes(sort)),
    );
  }

  polarity(clause: Clause, span: Span): Polarity {
    const items = new Uint8Array(this.scan.tokens.length);
    for (const { start, end } of this.things) items.fill(1, start, end);
    for (const { start, end } of clause.moments) items.fill(1, start, end);
    return polarityOf(clause, span, (at) => items[at] === 1);
  }

  /** Call once the trip's dates are known, since "the 4th" and "the day after" depend on them. */
  settleMoments(): void {
    let latest: DayRef | undefined;
    for (const moment of this.present.flatMap(({ moments }) => moments)) {
      const days = moment.value.days?.flatMap((name) => daysOf(name, this.calendar, latest));
      this.#timings.set(moment, inContext(this.scan, moment, this.clauseAt(moment.start)?.moments ?? [], days));
      // "From day 1 to day 3" and "in the afternoon rather than the morning" name first what is given up.
      const moved =
        this.earlier && days && this.scan.word(moment.start - 1) === "from" && this.scan.word(moment.end) === "to";
      const whole = days && days.length > 1 && days[0] === this.calendar.start && days.at(-1) === this.calendar.end;
      if (moved || whole || this.scan.before(moment.start, phrases("rather than|instead of"))) this.scan.claim(moment);
      else if (days && (days.length < 3 || latest === undefined)) latest = days.at(-1) ?? latest;
    }
    this.#settleScopes();
  }

  #settleScopes(): void {
    const { scan } = this;
    const opening = ({ start, moments: [first], joint }: Clause): Found<Moment> | undefined =>
      first?.value.days &&
      !(scan.word(first.start) === "the" && this.things.some((thing) => thing.start === first.end)) &&
      first.start <= start + Number(!this.things.some((thing) => thing.start === start)) &&
      (joint === "" || scan.word(first.start) === "on")
        ? first
        : undefined;
    const isLabel = ({ end }: Span): boolean => [":", "-", "¶", "⟨"].includes(scan.word(end));
    const labels = this.present.map(opening).filter((moment) => moment && isLabel(moment)).length;
    let scope: { timing: Timing; by: Clause; label: boolean } | undefined;
    for (const clause of this.present) {
      const first = opening(clause);
      const newLine = clause.previous && clause.line > clause.previous.line;
      const bulleted = /^[-;]$/.test(scan.word(clause.start - 1)) || scan.word(clause.start) === "-";
      const underHeading =
        scope &&
        (bulleted ||
          clause.chain().includes(scope.by) ||
          (clause.previous === scope.by && scope.by.end - scope.by.start < 7));
      if (
        scope &&
        (scope.label ? newLine && !underHeading : clause.sentence !== scope.by.sentence || clause.joint === "but")
      )
        scope = undefined;
      if (first && (scan.isFree(first.start, first.end) || labels > 1))
        scope = { timing: { days: this.timing(first).days }, by: clause, label: isLabel(first) };
      if (scope) this.#scopes.set(clause, scope.timing);
    }
  }

  timing(moment: Found<Moment>): Timing {
    return this.#timings.get(moment) ?? {};
  }

  /** Those of a clause's moments that no wish has used. */
  moments(clause: Clause): Found<Moment>[] {
    return clause.moments.filter(({ start, end }) => this.scan.isFree(start, end));
  }

  /** The days that a clause names no more, because a heading or the clause before has. */
  daysAround(clause: Clause): Timing["days"] {
    const { previous, joint } = clause;
    const follows = joint === "then" && previous?.sentence === clause.sentence ? previous.moments : [];
    const before = merged(
      follows.filter(({ value }) => value.days?.length === 1).map((moment) => this.timing(moment)),
    ).days;
    return this.#scopes.get(clause)?.days ?? before;
  }

  /** The days that its sentence named just before, for a clause that is about them: "Friday is her birthday, so …". */
  daysBefore(clause: Clause): Timing["days"] {
    for (let { previous } = clause; previous?.sentence === clause.sentence; previous = previous.previous) {
      const earlier = previous;
      if (earlier.past || this.stops.some((stop) => earlier.holds(stop))) return undefined;
      const named = earlier.moments.filter(({ value }) => value.days);
      const { days } = merged(named.map((moment) => this.timing(moment)));
      const whole = days?.[0] === this.calendar.start && days?.at(-1) === this.calendar.end;
      if (days) return whole ? undefined : this.use(earlier, named).days;
    }
    return undefined;
  }

  /** When the clause says, without using its moments up. */
  peek(clause: Clause, moments = this.moments(clause)): Timing {
    const timing = merged(moments.map((moment) => this.timing(moment)));
    return { ...timing, days: timing.days ?? (timing.daily ? undefined : this.daysAround(clause)) };
  }

  /** The same, and no other wish will have them. */
  use(clause: Clause, moments = this.moments(clause)): Timing {
    for (const moment of moments) this.scan.claim(moment);
    return this.peek(clause, moments);
  }
}
