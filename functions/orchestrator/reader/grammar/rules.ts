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

/** One of many phrases, each group standing for a value: `{ relaxed: "slow|laid back" }`. */
export function lexicon<K extends string>(groups: Partial<Record<K, string>>): Rule<K> {
  // Most messages never try most lists.
  let index: Map<string, { words: string[]; value: K }[]> | undefined;
  return (tokens, at) => {
    index ??= byFirstWord(groups);
    return (
      index
        .get(tokens[at]?.word ?? " ")
        ?.filter(({ words }) => words.every((word, offset) => tokens[at + offset]?.word === word))
        .map(({ words, value }) => ({ value, end: at + words.length })) ?? NONE
    );
  };
}

const phraseRules = new Map<string, Rule<unknown>>();

/** One of many phrases. Readers write these in place, so each list is compiled only once. */
export function phrases(list: string): Rule<unknown> {
  const rule = phraseRules.get(list) ?? lexicon({ found: list });
  phraseRules.set(list, rule);
  return rule;
}

export function either<T>(...rules: Rule<T>[]): Rule<T> {
  return (tokens, at) => {
    let all: Match<T>[] = NONE;
    for (const rule of rules) {
      const matches = rule(tokens, at);
      if (matches.length > 0) all = all.concat(matches);
    }
    return all;
  };
}

/** For a rule that many patterns try at the same token. */
export function remembered<T>(rule: Rule<T>): Rule<T> {
  const results = new WeakMap<Token, Match<T>[]>();
  return (tokens, at) => {
    const token = tokens[at];
    if (!token) return NONE;
    const matches = results.get(token) ?? rule(tokens, at);
    results.set(token, matches);
    return matches;
  };
}

export function optional<T>(rule: Rule<T>): Rule<T | null> {
  return (tokens, at) => [...rule(tokens, at), { value: null, end: at }];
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
  return (tokens, at) => rule(tokens, at).filter(({ end }) => next(tokens, end).length === 0);
}

export function longest<T>(matches: Match<T>[]): Match<T> | undefined {
  return matches.reduce<Match<T> | undefined>(
    (best, match) => (best && best.end >= match.end ? best : match),
    undefined,
  );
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

function compile(term: string): Rule<unknown> {
  if (term === "…") return repeated(anyWord, 4);
  if (term.startsWith("[")) return optional(phrases(term.slice(1, -1)));
  if (term.startsWith("{")) return repeated(phrases(term.slice(1, -1)), MOST_REPEATS);
  return phrases(term.startsWith("(") ? term.slice(1, -1) : term);
}

interface Step {
  rule: Rule<unknown>;
  kept: boolean;
}

function sequence(steps: Step[]): Rule<unknown[]> {
  const [first, ...rest] = steps as [Step, ...Step[]];
  return (tokens, at) => {
    const openings = first.rule(tokens, at);
    if (openings.length === 0) return NONE;
    let partial = openings.map(({ value, end }): Match<unknown[]> => ({ value: first.kept ? [value] : NONE, end }));
    for (const { rule, kept } of rest) {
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
      return { rule: given ?? compile(term), kept: given !== undefined };
    }),
  );
  compiledPatterns.set(texts, { parts, rule });
  return rule as Rule<Values<Parts>>;
}

/** The value of a pattern that holds one rule. */
export const only = <T>(rule: Rule<[T]>): Rule<T> => meaning(rule, ([value]) => value);
