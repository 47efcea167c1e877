import { foldName } from "../../../../shared/gazetteer/names.ts";
import { type Token, tokenise } from "./tokens.ts";

export interface Match<T> {
  value: T;
  end: number;
}

/** Every way to read the tokens from `at` on. No rule repeats without bound, so reading takes linear time. */
export type Rule<T> = (tokens: Token[], at: number) => Match<T>[];

// Nearly every attempt fails, so failing allocates nothing.
const NONE: never[] = [];

/** Thousands of phrases are read for the first message, and most need no tokeniser. */
function wordsOf(phrase: string): string[] {
  return /^[a-z]+( [a-z]+)*$/.test(phrase) ? foldName(phrase).split(" ") : tokenise(phrase).map(({ word }) => word);
}

function byFirstWord<K extends string>(
  groups: Partial<Record<K, string>>,
): Map<string, { words: string[]; value: K }[]> {
  const index = new Map<string, { words: string[]; value: K }[]>();
  for (const [value, list] of Object.entries(groups) as [K, string][]) {
    for (const phrase of list.split("|")) {
      const words = wordsOf(phrase.trim());
      const [first = ""] = words;
      index.set(first, [...(index.get(first) ?? []), { words, value }]);
    }
  }
  return index;
}

function goesOnWith(tokens: Token[], at: number, words: string[]): boolean {
  for (let offset = 1; offset < words.length; offset++) if (tokens[at + offset]?.word !== words[offset]) return false;
  return true;
}

/** One of many phrases, each group standing for a value: `{ relaxed: "slow|laid back" }`. */
export function lexicon<K extends string>(groups: Partial<Record<K, string>>): Rule<K> {
  // Most messages never try most lists.
  let index: Map<string, { words: string[]; value: K }[]> | undefined;
  return (tokens, at) => {
    index ??= byFirstWord(groups);
    const candidates = index.get(tokens[at]?.word ?? " ");
    if (!candidates) return NONE;
    let matches: Match<K>[] = NONE;
    for (const { words, value } of candidates)
      if (goesOnWith(tokens, at, words)) matches = [...matches, { value, end: at + words.length }];
    return matches;
  };
}

const phraseRules = new Map<string, Rule<unknown>>();

/** One of many phrases. Readers write these in place, so each list is compiled only once. */
export function phrases(list: string): Rule<unknown> {
  let rule = phraseRules.get(list);
  if (!rule) {
    rule = lexicon({ found: list });
    phraseRules.set(list, rule);
  }
  return rule;
}

interface Choices {
  rule?: Rule<unknown>;
  longer: WeakMap<Rule<unknown>, Choices>;
}
const choices: Choices = { longer: new WeakMap() };

/** The same choice is always the same rule, even if written in place, so a scan can remember where it matches. */
export function either<T>(...rules: Rule<T>[]): Rule<T> {
  let known = choices;
  for (const rule of rules) {
    if (!known.longer.has(rule)) known.longer.set(rule, { longer: new WeakMap() });
    known = known.longer.get(rule) as Choices;
  }
  known.rule ??= anyOf(rules);
  return known.rule as Rule<T>;
}

function anyOf<T>(rules: Rule<T>[]): Rule<T> {
  return (tokens, at) => {
    let all: Match<T>[] = NONE;
    for (const rule of rules) {
      const matches = rule(tokens, at);
      if (matches.length > 0) all = all === NONE ? matches : all.concat(matches);
    }
    return all;
  };
}

/** For a rule that many patterns try at the same token. */
export function remembered<T>(rule: Rule<T>): Rule<T> {
  const byText = new WeakMap<Token[], (Match<T>[] | undefined)[]>();
  return (tokens, at) => {
    if (!tokens[at]) return NONE;
    let results = byText.get(tokens);
    if (!results) {
      results = new Array(tokens.length);
      byText.set(tokens, results);
    }
    results[at] ??= rule(tokens, at);
    return results[at];
  };
}

export function optional<T>(rule: Rule<T>): Rule<T | null> {
  return (tokens, at) => {
    const matches = rule(tokens, at);
    return matches.length === 0 ? [{ value: null, end: at }] : [...matches, { value: null, end: at }];
  };
}

/** Gives a rule's value a meaning; `undefined` rejects the match. */
export function meaning<T, U>(rule: Rule<T>, convert: (value: T) => U | undefined): Rule<U> {
  return (tokens, at) => {
    const matches = rule(tokens, at);
    if (matches.length === 0) return NONE;
    return matches
      .map(({ value, end }) => ({ value: convert(value), end }))
      .filter((match): match is Match<U> => match.value !== undefined);
  };
}

export function single<T>(read: (token: Token) => T | undefined): Rule<T> {
  return (tokens, at) => {
    const token = tokens[at];
    const value = token && read(token);
    return value === undefined ? NONE : [{ value, end: at + 1 }];
  };
}

export function notBefore<T>(rule: Rule<T>, next: Rule<unknown>): Rule<T> {
  return (tokens, at) => {
    const matches = rule(tokens, at);
    return matches.length === 0 ? NONE : matches.filter(({ end }) => next(tokens, end).length === 0);
  };
}

export function longest<T>(matches: Match<T>[]): Match<T> | undefined {
  let best: Match<T> | undefined;
  for (const match of matches) if (!best || match.end > best.end) best = match;
  return best;
}

const MOST_REPEATS = 6;
const anyWord = single((token) => (token.kind === "symbol" ? undefined : true));

function repeated(rule: Rule<unknown>, most: number): Rule<unknown> {
  return (tokens, at) => {
    if (rule(tokens, at).length === 0) return [{ value: null, end: at }];
    const ends = new Set([at]);
    let latest = [at];
    for (let round = 0; round < most && latest.length > 0; round++) {
      latest = latest.flatMap((from) => rule(tokens, from).map(({ end }) => end)).filter((end) => !ends.has(end));
      for (const end of latest) ends.add(end);
    }
    return Array.from(ends, (end) => ({ value: null, end }));
  };
}

interface Step {
  rule: Rule<unknown>;
  /** Its value is among the pattern's. */
  kept?: boolean;
  /** Of a step that may be left out: what it matches when it is not. */
  ifPresent?: Rule<unknown>;
}

function compile(term: string): Step {
  if (term === "…") return { rule: repeated(anyWord, 4), ifPresent: anyWord };
  const words = phrases(/^[([{]/.test(term) ? term.slice(1, -1) : term);
  if (term.startsWith("[")) return { rule: optional(words), ifPresent: words };
  if (term.startsWith("{")) return { rule: repeated(words, MOST_REPEATS), ifPresent: words };
  return { rule: words };
}

function sequence(steps: Step[]): Rule<unknown[]> {
  return (tokens, at) => {
    let index = 0;
    while (index < steps.length - 1 && steps[index]?.ifPresent?.(tokens, at).length === 0) index++;
    const first = steps[index] as Step;
    const openings = first.rule(tokens, at);
    if (openings.length === 0) return NONE;
    let partial = openings.map(({ value, end }): Match<unknown[]> => ({ value: first.kept ? [value] : NONE, end }));
    while (++index < steps.length) {
      const { rule, kept } = steps[index] as Step;
      const longer: Match<unknown[]>[] = [];
      for (const { value, end } of partial) {
        for (const next of rule(tokens, end))
          longer.push({ value: kept ? [...value, next.value] : value, end: next.end });
      }
      if (longer.length === 0) return NONE;
      partial = longer;
    }
    return partial;
  };
}

const compiledPatterns = new WeakMap<TemplateStringsArray, { parts: unknown[]; rule: Rule<unknown> }>();

type Values<Parts> = Parts extends [infer First, ...infer Rest]
  ? First extends Rule<infer T>
    ? [T, ...Values<Rest>]
    : Values<Rest>
  : [];

/**
 * A sequence of terms: `(one|of these)`, `[perhaps|one]`, `{a|few|of these}`, `…` for up to four words of any kind,
 * and rules, whose values it gives in order. A string is spliced in as if written there.
 */
export function pattern<Parts extends (Rule<unknown> | string)[]>(
  texts: TemplateStringsArray,
  ...parts: Parts
): Rule<Values<Parts>> {
  // Readers write small patterns in place, even inside loops, so each is compiled only once.
  const earlier = compiledPatterns.get(texts);
  if (earlier?.parts.every((part, at) => part === parts[at])) return earlier.rule as Rule<Values<Parts>>;
  const rules = parts.filter((part) => typeof part !== "string");
  const source = String.raw({ raw: texts }, ...parts.map((part) => (typeof part === "string" ? part : " § ")));
  const rule = sequence(
    (source.match(/\([^)]*\)|\[[^\]]*\]|\{[^}]*\}|\S+/g) ?? []).map((term) => {
      const given = term === "§" ? rules.shift() : undefined;
      return given ? { rule: given, kept: true } : compile(term);
    }),
  );
  compiledPatterns.set(texts, { parts, rule });
  return rule as Rule<Values<Parts>>;
}

/** The value of a pattern that holds one rule. */
export const only = <T>(rule: Rule<[T]>): Rule<T> => meaning(rule, ([value]) => value);
