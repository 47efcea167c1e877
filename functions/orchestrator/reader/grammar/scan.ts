import { gloss } from "./gloss.ts";
import { longest, type Match, type Rule } from "./rules.ts";
import { mendSpelling } from "./spelling.ts";
import { type Token, tokenise } from "./tokens.ts";

export interface Span {
  start: number;
  end: number;
}
export interface Found<T> extends Span {
  value: T;
}

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
/** The tokens that lie between two spans. */
export const gap = (a: Span, b: Span): number => Math.max(0, a.start - b.end, b.start - a.end);

/** The first index whose span ends after `at`. The spans are in order and do not overlap. */
export function firstEndingAfter(spans: readonly Span[], at: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as Span).end > at) high = middle;
    else low = middle + 1;
  }
  return low;
}

const LOOK_BEHIND = 9;
/** Over fewer tokens it is quicker to try a rule than to look up where it matches. */
const LONG_SPAN = 64;

/** A text under reading. Each reader claims the tokens that it understood, so that no other reads them again. */
export class Scan {
  readonly tokens: Token[];
  /** Not in English: the words that it lacks a gloss for are left as typed. */
  readonly foreign: boolean;
  readonly #text: string;
  readonly #claimed: boolean[];
  /** By rule and token, its matches. Readers try a rule at the same places again and again. */
  readonly #tried: WeakMap<Rule<unknown>, (Match<unknown>[] | undefined)[]>;
  /** By rule and token, how far it is to its next match. Every clause may ask the same of the whole text. */
  readonly #skips: WeakMap<Rule<unknown>, Uint16Array>;
  readonly #whole: Span;

  /** Given another scan, it reads the same tokens with none claimed, and knows already where the rules match. */
  constructor(source: string | Scan, reword = (tokens: Token[]): Token[] => tokens) {
    if (source instanceof Scan) {
      [this.#text, this.foreign, this.tokens] = [source.#text, source.foreign, source.tokens];
      [this.#tried, this.#skips] = [source.#tried, source.#skips];
    } else {
      const typed = tokenise(source);
      const glossed = gloss(typed);
      [this.#text, this.foreign] = [source, glossed !== undefined];
      // Dictation keeps the speaker's pauses. In German "um" is a word.
      this.tokens = reword(glossed ?? typed.filter(({ word }) => !/^(u+h+|u+m+|erm)$/.test(word)).map(mendSpelling));
      [this.#tried, this.#skips] = [new WeakMap(), new WeakMap()];
    }
    this.#claimed = this.tokens.map(() => false);
    this.#whole = { start: 0, end: this.tokens.length };
  }

  word(at: number): string {
    return this.tokens[at]?.word ?? "";
  }

  /** As typed. */
  text({ start, end }: Span): string {
    return this.#text.slice(this.tokens[start]?.start, this.tokens[end - 1]?.end).replace(/\s+/g, " ");
  }

  words({ start, end }: Span): string[] {
    return this.tokens.slice(start, end).map(({ word }) => word);
  }

  /** Whether white space or a mark that is no token lies before this one. */
  isSpaced(at: number): boolean {
    return this.tokens[at]?.start !== this.tokens[at - 1]?.end;
  }

  isFree(start: number, end = start + 1): boolean {
    for (let at = start; at < end; at++) if (this.#claimed[at] !== false) return false;
    return true;
  }

  claim({ start, end }: Span): void {
    this.#claimed.fill(true, start, end);
  }

  release({ start, end }: Span): void {
    this.#claimed.fill(false, start, end);
  }

  /** Runs a reader, and gives with its result the tokens that it claimed. */
  watch<T>(read: () => T): { value: T; claimed: number[] } {
    const before = [...this.#claimed];
    const value = read();
    return { value, claimed: this.#claimed.flatMap((claimed, at) => (claimed && !before[at] ? at : [])) };
  }

  /** The longest unclaimed matches, from left to right. */
  find<T>(rule: Rule<T>, accept?: (found: Found<T>) => boolean, within?: Span): Found<T>[] {
    return this.all(rule, (found) => this.isFree(found.start, found.end) && (!accept || accept(found)), within);
  }

  /** The same, claimed or not. */
  all<T>(rule: Rule<T>, accept?: (found: Found<T>) => boolean, within: Span = this.#whole): Found<T>[] {
    const all: Found<T>[] = [];
    for (
      let found = this.#next(rule, accept, within.start, within.end);
      found;
      found = this.#next(rule, accept, found.end, within.end)
    )
      all.push(found);
    return all;
  }

  /** The first match, claimed or not. */
  has<T>(rule: Rule<T>, within: Span = this.#whole): Found<T> | undefined {
    return this.#next(rule, undefined, within.start, within.end);
  }

  #next<T>(
    rule: Rule<T>,
    accept: ((found: Found<T>) => boolean) | undefined,
    from: number,
    to: number,
  ): Found<T> | undefined {
    const skips = to - from > LONG_SPAN ? this.#skipsOf(rule) : undefined;
    for (let start = from; start < to; start++) {
      start += skips?.[start] ?? 0;
      if (start >= to) break;
      let best: Found<T> | undefined;
      for (const { value, end } of (skips && this.#triedOf(rule)[start]) ?? rule(this.tokens, start)) {
        const found = { value, end, start };
        if (end <= to && (!accept || accept(found)) && (!best || end > best.end)) best = found;
      }
      if (best && best.end > start) return best;
    }
    return undefined;
  }

  #triedOf<T>(rule: Rule<T>): (Match<T>[] | undefined)[] {
    let tried = this.#tried.get(rule);
    if (!tried) {
      tried = new Array(this.tokens.length);
      this.#tried.set(rule, tried);
    }
    return tried as (Match<T>[] | undefined)[];
  }

  #skipsOf(rule: Rule<unknown>): Uint16Array {
    let skips = this.#skips.get(rule);
    if (!skips) {
      skips = new Uint16Array(this.tokens.length);
      for (let at = skips.length - 1; at >= 0; at--) {
        const matches = rule(this.tokens, at);
        if (matches.length === 0) skips[at] = (skips[at + 1] ?? 0) + 1;
        else this.#triedOf(rule)[at] = matches;
      }
      this.#skips.set(rule, skips);
    }
    return skips;
  }

  /** Finds and claims. */
  take<T>(rule: Rule<T>, accept?: (found: Found<T>) => boolean, within?: Span): Found<T>[] {
    const all = this.find(rule, accept, within);
    for (const found of all) this.claim(found);
    return all;
  }

  /** Takes every match and gives the first one's value. */
  first<T>(rule: Rule<T>, accept?: (found: Found<T>) => boolean): T | null {
    return this.take(rule, accept)[0]?.value ?? null;
  }

  /** The longest match that ends just before `at`, claimed or not. */
  before<T>(at: number, rule: Rule<T>): Found<T> | undefined {
    const tried = this.#triedOf(rule);
    for (let start = Math.max(0, at - LOOK_BEHIND); start < at; start++) {
      tried[start] ??= rule(this.tokens, start);
      for (const { value, end } of tried[start] as Match<T>[]) if (end === at) return { value, end, start };
    }
    return undefined;
  }

  /** The longest match that starts at `at`, claimed or not. */
  after<T>(at: number, rule: Rule<T>): Found<T> | undefined {
    const match = longest(rule(this.tokens, at));
    return match && { value: match.value, end: match.end, start: at };
  }
}
