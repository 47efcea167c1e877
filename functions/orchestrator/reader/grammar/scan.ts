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

const LOOK_BEHIND = 9;

/** A text under reading. Each reader claims the tokens that it understood, so that no other reads them again. */
export class Scan {
  readonly tokens: Token[];
  /** Not in English: the words that it lacks a gloss for are left as typed. */
  readonly foreign: boolean;
  readonly #text: string;
  readonly #claimed: boolean[];
  /** Looking behind from neighbouring tokens tries a rule at the same places again and again. */
  readonly #tried = new WeakMap<Rule<unknown>, (Match<unknown>[] | undefined)[]>();

  constructor(text: string, reword = (tokens: Token[]): Token[] => tokens) {
    this.#text = text;
    // Dictation keeps the speaker's pauses. In German "um" is a word.
    const typed = tokenise(text);
    const glossed = gloss(typed);
    this.foreign = glossed !== undefined;
    this.tokens = reword(glossed ?? typed.filter(({ word }) => !/^(u+h+|u+m+|erm)$/.test(word)).map(mendSpelling));
    this.#claimed = this.tokens.map(() => false);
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
  find<T>(rule: Rule<T>, accept: (found: Found<T>) => boolean = () => true, within?: Span): Found<T>[] {
    return this.all(rule, (found) => this.isFree(found.start, found.end) && accept(found), within);
  }

  /** The same, claimed or not. */
  all<T>(
    rule: Rule<T>,
    accept: (found: Found<T>) => boolean = () => true,
    within: Span = { start: 0, end: this.tokens.length },
  ): Found<T>[] {
    const all: Found<T>[] = [];
    for (let start = within.start; start < within.end; start++) {
      const matches = rule(this.tokens, start);
      if (matches.length === 0) continue;
      const match = longest(matches.filter((each) => each.end <= within.end && accept({ ...each, start })));
      if (!match || match.end === start) continue;
      all.push({ ...match, start });
      start = match.end - 1;
    }
    return all;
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
    const tried = (this.#tried.get(rule) ?? []) as (Match<T>[] | undefined)[];
    this.#tried.set(rule, tried);
    for (let start = Math.max(0, at - LOOK_BEHIND); start < at; start++) {
      tried[start] ??= rule(this.tokens, start);
      const match = tried[start]?.find(({ end }) => end === at);
      if (match) return { ...match, start };
    }
    return undefined;
  }

  /** The longest match that starts at `at`, claimed or not. */
  after<T>(at: number, rule: Rule<T>): Found<T> | undefined {
    const match = longest(rule(this.tokens, at));
    return match && { ...match, start: at };
  }
}
