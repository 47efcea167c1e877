import { foldName } from "../../../../shared/gazetteer/names.ts";

export interface Token {
  /** Lower case, with no accent or apostrophe; of a number, its digits; of a symbol, its usual form. */
  word: string;
  text: string;
  kind: "word" | "number" | "ordinal" | "clock" | "symbol";
  start: number;
  end: number;
  /** Joined to the token before by a hyphen. */
  hyphenated?: boolean;
  /** Put into English from another language. */
  glossed?: boolean;
}

const CLOCK = /\d{1,2}:\d\d(?::\d\d)?(?!\d)/u;
const ORDINAL = /\d{1,2}(?:st|nd|rd|th)(?!\p{L})/u;
const GROUPED = /\d{1,3}(?:(?:,\d{2,3}){0,3},\d{3}(?:\.\d\d?)?|(?:[.'’\u00a0\u202f]\d{3}){1,3}(?:,\d\d?)?)(?!\d)/u;
// Not the parts of 3.4.27.
const DECIMAL = /(?<!\d\.)\d{1,9}[.,]\d\d?(?!\d|\.\d)/u;
const IDEOGRAPHS = /\p{Script=Han}+|[\p{Script=Katakana}ー]+|\p{Script=Hiragana}+/u;
const WORD = /\bb4\b|\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)*/u;
const SYMBOL = /->|=>|\n|\S/u;
const TOKEN = new RegExp(
  `(?<clock>${CLOCK.source})|(?<ordinal>${ORDINAL.source})|(?<number>${GROUPED.source}|${DECIMAL.source}|\\d+)` +
    `|(?<word>${IDEOGRAPHS.source}|${WORD.source})|${SYMBOL.source}`,
  "giu",
);

// Brackets and the bar belong to the pattern language, so patterns know them by other signs.
const USUAL_SYMBOLS = new Map(
  Object.entries({
    "⟨": "([{",
    "⟩": ")]}",
    "-": "–—‑−",
    ";": "|•·",
    '"': "“”«»",
    "→": "➡➔⇒",
    "¥": "￥",
    ",": "，、",
  }).flatMap(([usual, others]) => [...others].map((other): [string, string] => [other, usual])),
)
  .set("->", "→")
  .set("=>", "→")
  .set("\n", "¶")
  .set("&", "and");

const MONTH_START = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/;
/** After these a full stop ends no sentence. */
const ABBREVIATIONS = new Set(
  "st ste mt ft jan feb apr aug sep sept oct nov dec approx mon tue tues wed thu thur thurs fri incl excl rs ca vs dr mr mrs ms arr dep".split(
    " ",
  ),
);

function toToken(match: RegExpExecArray): Token {
  const text = match[0];
  const hyphenated = /^\p{L}-$/u.test(match.input.slice(Math.max(0, match.index - 2), match.index));
  const span = { text, start: match.index, end: match.index + text.length, hyphenated };
  // Without its apostrophe "we'd" would be Wednesday.
  if (/^we['’]d$/i.test(text)) return { ...span, kind: "word", word: "we'd" };
  if (match.groups?.word) return { ...span, kind: "word", word: foldName(text).replaceAll(" ", "") };
  if (match.groups?.ordinal) return { ...span, kind: "ordinal", word: text.toLowerCase() };
  if (match.groups?.clock) return { ...span, kind: "clock", word: text };
  if (match.groups?.number) return { ...span, kind: "number", word: text };
  return { ...span, kind: "symbol", word: USUAL_SYMBOLS.get(text) ?? text };
}

/** Marks that only shape a word: the hyphen of "3-day", the stops of "St." and "p.m.", Markdown's emphasis. */
function isSpelling(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  if (token.word === "*" || token.word === "_") return true;
  if (before?.end !== token.start) return false;
  if (token.word === ".") {
    const initial = before.kind === "word" && /^[a-jl-z]$/.test(before.word);
    // "hl.n."
    if (after?.start === token.end && before.kind === "word" && /^[a-z]$/.test(after.text) && after.text !== "i")
      return true;
    // "at 4 p.m. We" and "16-18 Feb. On the 18th" end a sentence with the same stop.
    const opens = after && after.start > token.end && isCapitalised(after) && !MONTH_START.test(after.word);
    if (opens && /^(m|i|jan|feb|apr|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri)$/.test(before.word))
      return false;
    // "8:30 on fri. trevi at night".
    const dateGoesOn =
      after?.kind !== "word" ||
      MONTH_START.test(after.word) ||
      /^(to|the|through|thru|until|till|and|or|at|from|morning|afternoon|evening|night|am|pm|for|with|in)$/.test(
        after.word,
      );
    if (!dateGoesOn && /^(jan|feb|apr|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri)$/.test(before.word))
      return false;
    if (/^(We|My|I|Our|It|They|Plan|Please)$/.test(after?.text ?? "")) return false;
    return initial || (ABBREVIATIONS.has(before.word) && before.text !== "CA");
  }
  if (token.text !== "-" || after?.start !== token.end || after.kind !== "word") return false;
  // "8am-noon" is a range.
  if (/^(noon|midday|midnight|late|close)$/.test(after.word) && /^(am|pm|\d.*)$/.test(before.word)) return false;
  return before.kind === "word" || (before.kind !== "symbol" && !MONTH_START.test(after.word));
}

export function tokenise(text: string): Token[] {
  const tokens = Array.from(text.matchAll(TOKEN), toToken);
  return tokens.filter((token, at) => !isSpelling(token, tokens[at - 1], tokens[at + 1]));
}

export const isCapitalised = (token: Token | undefined): boolean =>
  token?.kind === "word" && /^(\p{Lu}|\p{Lo}|[dl]['’]\p{Lu})/u.test(token.text);

export const endsSentence = (token: Token | undefined): boolean => !token || ".!?;¶".includes(token.word);
