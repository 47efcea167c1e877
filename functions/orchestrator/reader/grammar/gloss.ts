import { isCommon } from "../lexicon/english.ts";
import { LANGUAGES, type Language } from "../lexicon/languages.ts";
import { lexicon, longest, type Rule } from "./rules.ts";
import { isCapitalised, type Token, tokenise } from "./tokens.ts";

// A request in Spanish, French, German or Italian is put into English word for word, so that one grammar reads all five.

const glossaries = new Map<Language, Rule<string>>();

function glossaryOf(language: Language): Rule<string> {
  const entries = (): string[][] => language.glosses.split(/\s*;\s*/).map((entry) => entry.split(/\s*=\s*/));
  const rule = glossaries.get(language) ?? lexicon<string>(Object.fromEntries(entries()));
  glossaries.set(language, rule);
  return rule;
}

/** Articles are no evidence, since English requests are full of names such as "Piazza del Popolo". */
function languageOf(tokens: Token[]): Language | undefined {
  // The "Mai" of "Chiang Mai" is no month.
  const words = tokens.filter(
    (token, at) => token.kind === "word" && !(isCapitalised(token) && isCapitalised(tokens[at - 1])),
  );
  const english = words.filter(({ word }) => word.length > 2 && isCommon(word)).length;
  const scored = LANGUAGES.map((language) => ({
    language,
    hits: words.filter(({ word }) => language.telltales.has(word)).length,
  }));
  const best = scored.reduce((a, b) => (b.hits > a.hits ? b : a));
  return best.hits > 0 && best.hits * 1.5 > english ? best.language : undefined;
}

const JOINT = /^(de|del|della|dei|degli|di|des|du|la|le|los|las|da|am|von)$/;

/** "Torre de Belém" and "Gare du Nord" stay as they are. German gives no such sign, since its nouns have capitals. */
function isInName(tokens: Token[], at: number, language: Language): boolean {
  const named = (index: number): boolean =>
    isCapitalised(tokens[index]) &&
    tokens[index - 1] !== undefined &&
    !".!?¶¡¿".includes(tokens[index - 1]?.word ?? "");
  if (
    language.capitalNouns ||
    (/^(semana|santa)$/.test(tokens[at]?.word ?? "") && [at - 1, at].some((each) => tokens[each]?.word === "semana"))
  )
    return false;
  if (JOINT.test(tokens[at]?.word ?? "") && !named(at))
    return (
      (named(at - 1) || JOINT.test(tokens[at - 1]?.word ?? "")) &&
      (named(at + 1) || named(at + 2)) &&
      (named(at - 1) || named(at - 2)) &&
      !/^\d/.test(tokens[at + 1]?.word ?? "")
    );
  return named(at) && (named(at + 1) || (JOINT.test(tokens[at + 1]?.word ?? "") && named(at + 2)));
}

/** French and Italian join an article to its noun: "l'hôtel", "dell'albergo", "d'avril". */
function withoutElision(token: Token): Token[] {
  const [, article, rest] = /^((?:[ldjn]|qu|jusqu|[dn]?[ae]ll|un)['’])(.+)$/i.exec(token.text) ?? [];
  const [noun] = rest ? tokenise(rest) : [];
  if (!article || !noun || (isCapitalised(noun) && /^d/i.test(article))) return [token];
  const start = token.start + article.length;
  return [
    { ...token, text: article.toLowerCase(), word: article.slice(0, -1).toLowerCase(), end: start },
    { ...noun, start, end: token.end },
  ];
}

/** The tokens in English, each still pointing at the words typed; undefined if they are in no language that is glossed. */
export function gloss(typed: Token[]): Token[] | undefined {
  const tokens = typed.flatMap(withoutElision);
  const language = languageOf(tokens);
  if (!language) return undefined;
  const glossary = glossaryOf(language);
  const english: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const afterDay = /^\d\d?$/.test(tokens[at - 1]?.word ?? "") && tokens[at - 1]?.end === token.start;
    // "14. Mai" and "1er juin" are ordinals.
    const ordinalMark =
      token.word === "."
        ? language.capitalNouns &&
          /^(bis|-|und|tag|jan|feb|ma|apr|ju|aug|sep|okt|nov|dez)/.test(tokens[at + 1]?.word ?? "")
        : /^(er|o)$/.test(token.word);
    if (afterDay && ordinalMark) continue;
    const match = isInName(tokens, at, language) ? undefined : longest(glossary(tokens, at));
    if (!match) {
      english.push(token);
      continue;
    }
    const span = { start: token.start, end: (tokens[match.end - 1] as Token).end, glossed: true };
    if (match.value !== "~") english.push(...tokenise(match.value).map((word) => ({ ...word, ...span })));
    at = match.end - 1;
  }
  return english;
}
