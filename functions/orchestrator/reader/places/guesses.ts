import { count } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { isEnglish } from "../lexicon/english.ts";
import { ALSO_WORDS, TRIP_WORDS } from "../lexicon/ordinary-words.ts";
import { topic } from "../lexicon/tastes.ts";
import { isBound, type Role, roleCue } from "./cues.ts";
import { identify, isKnown, mistyped, type Place, qualified } from "./known.ts";
import type { Mention } from "./mentions.ts";
import { anyNameEnd, hasLandmarkWord } from "./names.ts";

const MOST_GUESSES = 16;
const LONGEST_GUESS = 4;
/** Nearly every English word names some village. */
const SMALLEST_DOUBTFUL_TOWN = 20_000;

const plainCue = phrases("in|to|from|visit|visiting|leaving|around|destination:|city:|where:|to:|from:|origin:");
const sureCue = pattern`(days|day|nights|night|week|weeks|weekend|fortnight|trip|holiday|vacation) (in|to)`;
const infinitive = pattern`(want|wants|like|need|love|have|able|how|hoping|looking|plan|planning|wish|prefer|trying|not|me|things|place|places|way|keen|happy) to`;
const afterHeading = phrases("for|in|,|trip|from|with|:|-|next|this|on|to|.");
const forSoLong = pattern`[for|,|:|-] ${count} (days|nights|weeks)`;

async function guessAt(scan: Scan, span: Span, joined: boolean): Promise<Place | undefined> {
  const { start, end } = span;
  const cued = scan.before(start, plainCue) !== undefined;
  const opens = endsSentence(scan.tokens[start - 1]);
  const heads = opens && (!scan.isFree(end) || scan.after(end, afterHeading) !== undefined);
  if (cued || heads) {
    const place = await identify(scan, span);
    const sure = isCapitalised(scan.tokens[start]) || scan.before(start, sureCue) !== undefined;
    if (place && (sure || place.mended || (place.city?.population ?? 0) >= SMALLEST_DOUBTFUL_TOWN)) return place;
    const unknown = (heads && sure && scan.after(end, forSoLong)) || scan.before(start, sureCue);
    const slip = mistyped(scan, { start, end: start + 1 });
    return slip ?? (unknown && !scan.word(end - 1).endsWith("ing") ? { ...span, name: scan.text(span) } : undefined);
  }
  const standsAlone = opens || joined || !scan.isFree(start - 1) || !scan.isFree(end) || scan.word(start - 1) === ",";
  return standsAlone ? (mistyped(scan, span) ?? mistyped(scan, { start, end: start + 1 })) : undefined;
}

/** Names that only the gazetteer can tell from ordinary words: in lower case, mistyped, or with no cue before them. */
export async function guessMentions(
  scan: Scan,
  found: Mention[],
  lacks: { origin: boolean; stop: boolean },
): Promise<Mention[]> {
  const guessed: Mention[] = [];
  const stopEnds = new Set(found.filter(({ role }) => isBound(role)).map(({ end }) => end));
  let guesses = 0;
  for (let start = 0; start < scan.tokens.length && guesses < MOST_GUESSES; start++) {
    const word = scan.word(start);
    const span = { start, end: Math.min(anyNameEnd(scan, start), start + LONGEST_GUESS) };
    const ordinary = word === "the" || ALSO_WORDS.has(word) || TRIP_WORDS.has(word) || scan.after(start, topic);
    if (span.end === start || ordinary || scan.before(start, infinitive) || hasLandmarkWord(scan, span)) continue;
    const listed = stopEnds.has(start - 1) && ["and", "then", "+", ","].includes(scan.word(start - 1));
    const role: Role | undefined = listed ? "destination" : scan.before(start, roleCue)?.value;
    // "florance 3 days" heads its request, whatever other towns follow.
    const opens = start === 0 && !scan.isFree(1) && !found.some((mention) => mention.start === 0 && isKnown(mention));
    const wanted =
      role === "origin" ? lacks.origin : isBound(role) && (lacks.stop || listed || (opens && word.length > 3));
    // "Looking", "Honeymoon" and "to relax" name some village too.
    const english =
      scan.words(span).every(isEnglish) &&
      !scan.before(start, sureCue) &&
      (role !== "origin" || !isCapitalised(scan.tokens[start]));
    if (!wanted || english) continue;
    if (scan.before(start, plainCue) || endsSentence(scan.tokens[start - 1])) guesses++;
    const place = await guessAt(scan, span, listed);
    if (!place) continue;
    const mention = { ...(await qualified(scan, place, listed)), role: role ?? "destination", listed };
    guessed.push(mention);
    stopEnds.add(mention.end);
    start = mention.end - 1;
  }
  return guessed;
}
