import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS } from "../lexicon/people.ts";
import { findMoments } from "../when/find-moments.ts";
import { Clause, wanting } from "./clause.ts";
import { isPast, thisTrip } from "./past.ts";
import { joinScraps } from "./scraps.ts";
import { splitIntoPieces, subject } from "./split.ts";

const someone = `${COMPANION}|${COMPANIONS}|${CHILD}|${CHILDREN}|parents|in laws|boss|client|guest|neighbor|family`;
const another = either<unknown>(
  pattern`(my|our|his|her|their|a|the) … (${someone})`,
  phrases(
    `he|she|they|he's|she's|they're|he'd|she'd|who|who's|one of us|some of us|one of them|someone|everyone says|hubby|husband|wife`,
  ),
);

const standsAlone = either<unknown>(
  subject,
  wanting,
  thisTrip,
  phrases("is|are|yes|love|no|not|skip|avoid|don't|staying|booked"),
);
const LONGEST_ITEM = 14;

/** A line that ends in a colon, or is no more than a day: "Already seen:", "Day 2". */
function isHeading(clause: Clause): boolean {
  const { scan, start, end, moments } = clause;
  if (scan.word(end) !== "¶") return false;
  const dayOnly =
    moments[0]?.value.days !== undefined &&
    end - start <= moments.reduce((sum, each) => sum + each.end - each.start, 3);
  return (
    scan.word(end - 1) === ":" ||
    dayOnly ||
    (end - start <= 4 &&
      endsSentence(scan.tokens[start - 1]) &&
      scan.word(start - 1) !== ";" &&
      scan.word(start) !== "-" &&
      /^[-•;]$/.test(scan.word(end + 1)))
  );
}

function settleLead(clause: Clause, heading: Clause | undefined): void {
  const { previous, joint, scan } = clause;
  if (clause.has(standsAlone) || clause.end - clause.start > LONGEST_ITEM) return;
  const listed = previous?.sentence === clause.sentence && [",", "and", ":", "then"].includes(joint);
  // "Must see: Louvre; Orsay" and "1. Louvre 2. Orsay" are lists too.
  const itemised =
    previous?.line === clause.line &&
    previous.inherits(phrases(":")) &&
    (scan.word(clause.start - 1) === ";" || scan.tokens[clause.start - 2]?.kind === "number");
  clause.lead = listed || itemised ? previous : heading;
  const underColon =
    previous &&
    !clause.lead &&
    previous.line < clause.line &&
    /^[-;]$/.test(scan.word(clause.start - 1)) &&
    previous.has(phrases(":"));
  if (underColon && !clause.has(phrases(":"))) clause.lead = previous;
}

function whoOf(clause: Clause): Clause["who"] {
  const other = clause.has(another);
  const writer = clause.has(phrases("i|we|i'm|we're|i've|we've|i'd|we'd|both of us|all of us|and me"));
  if (
    other &&
    (!writer ||
      (other.start < writer.start && clause.scan.word(writer.start - 1) !== "and") ||
      clause.scan.word(other.start - 1) === "for")
  )
    return "other";
  const continues = !writer && clause.previous?.sentence === clause.sentence && clause.joint !== "so";
  return continues ? (clause.previous?.who ?? "writer") : "writer";
}

/** Every clause of the text, in order. Claim names first, so that none is cut in two. */
export function clausesOf(scan: Scan): Clause[] {
  const moments = findMoments(scan);
  const clauses: Clause[] = [];
  let heading: Clause | undefined;
  for (const piece of joinScraps(scan, splitIntoPieces(scan, moments))) {
    const previous = clauses.at(-1);
    const clause = new Clause(scan, piece, moments, previous);
    const blankLine = previous && previous !== heading && clause.line > previous.line + 1;
    if (
      blankLine ||
      isHeading(clause) ||
      (clause.line !== previous?.line && clause.has(phrases(":")) && !heading?.moments.length)
    )
      heading = undefined;
    settleLead(clause, heading);
    clause.past = isPast(clause);
    // "In Schönbrunn we were already".
    if (
      clause.past &&
      previous?.end === clause.start &&
      previous.end - previous.start <= 4 &&
      previous.moments.length === 0 &&
      !previous.has(phrases("no|not|skip")) &&
      scan.tokens
        .slice(clause.start + 1, clause.end)
        .every((token, at) => !isCapitalised(token) && scan.isFree(clause.start + 1 + at) && token.word !== "the")
    )
      previous.past = true;
    clause.who = whoOf(clause);
    if (isHeading(clause)) heading = clause;
    clauses.push(clause);
  }
  return clauses;
}
