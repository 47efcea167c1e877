import { stems } from "../../../../shared/wishes/theme-words.ts";
import type { Clause } from "../clauses/clause.ts";
import { wanting } from "../clauses/clause.ts";
import { isAside, unread } from "../clauses/leftovers.ts";
import { soundsAverse } from "../clauses/misgivings.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { interest } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import { liking } from "./tastes.ts";

const LONGEST_THEME = 3;
const drawn = either<unknown>(
  liking,
  wanting,
  phrases(
    "like|teach|focus|theme|lives for|live for|studies|studying|for the|mainly|mostly|somewhere to|anything|everything|all things|is the point|the reason|lots of|plenty of|see",
  ),
);
/** Themes of the guides that, in a request, nearly always mean something else. */
const OTHER_SENSE =
  /^(train|plane|car|bus|ship|ferry|tram|subway|space|running|party|toddler|teen|university|exhibition|bridge|island|bath|underground|sunrise|sunset|cafe|boutique|workshop|tasting|bargain|map|lake|villa|cat|rose|ball|paper|workout|student|politics|finance|immigration|climbing|fishing|city|tour|shop|bar|book|books|booking|drink|drinks|hands on|class|classes|course|lesson|school|machine|machines|engine|colour|color)$/;

/** Words that nothing else has read, and that the city's own sights are known for, are a taste: "Bob wants airplanes". */
export function readThemes(message: Message, clause: Clause): void {
  const { scan, themes } = message;
  const words = new Set(unread(clause));
  if (words.size === 0 || scan.foreign || isAside(clause)) return;
  const isListed =
    (clause.end - clause.start <= 2 && clause.sentence > 0) ||
    clause.chain().some((each) => message.wishesOf(each).some(({ kind }) => /visit|taste/.test(kind)));
  const isAverse =
    (soundsAverse(clause) && !clause.has(phrases("likes|loves"))) ||
    clause.chain().some((each) => isNegative(each) && !each.has(phrases("without")));
  if (clause.story || !(isAverse || isListed || clause.inherits(drawn))) return;
  const known = new Set(themes.map((theme) => stems(theme.replace(/ history$/, "")).join(" ")));
  const isTheme = (span: Span): boolean =>
    span.end <= clause.end &&
    words.has(scan.word(span.start)) &&
    scan.isFree(span.start) &&
    (words.has(scan.word(span.end - 1)) || scan.after(span.end - 1, interest) !== undefined) &&
    !OTHER_SENSE.test(scan.words(span).join(" ")) &&
    stems(scan.word(span.start)).length > 0 &&
    known.has(stems(scan.text(span)).join(" "));
  for (let start = clause.start; start < clause.end; start++) {
    const found = Array.from({ length: LONGEST_THEME }, (_, less) => ({
      start,
      end: start + LONGEST_THEME - less,
    })).find(isTheme);
    if (!found || (isAverse && message.polarity(clause, found) !== "refused")) continue;
    const name = scan.text(found).toLowerCase();
    scan.claim(found);
    message.add(clause, isAverse ? { kind: "skip", what: { name } } : { kind: "taste", likes: [name] }, found);
  }
}
