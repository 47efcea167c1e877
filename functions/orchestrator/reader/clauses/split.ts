import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { appointment, mealWord, resting } from "../lexicon/occasions.ts";
import { CHILD, COMPANION } from "../lexicon/people.ts";
import { experienceHead, experienceWord } from "../lexicon/things.ts";
import { hasClock, type Moment } from "../when/moments.ts";

export interface Piece extends Span {
  sentence: number;
  line: number;
  /** The word or mark that parts it from the piece before: ",", "and", "but"; "" at the start of a sentence. */
  joint: string;
}

export const subject = phrases(`i|we|she|he|they|i'm|i'd|i'll|i've|we're|we'd|we'll|we've|she's|he's|she'd|he'd|they're|
  they'd|they've|let's`);
/** After "and" these begin something new, where any other word continues a list. */
const opener = either<unknown>(
  subject,
  phrases(`it|it's|there|that|that's|want|wants|need|needs|would|will|can|can't|could|don't|doesn't|do|does|no|not|nothing|none|never|
    please|love|loves|like|likes|hate|hates|prefer|get|see|visit|hit|hike|eat|try|have|has|go|stay|staying|fly|flying|leave|leaves|
    leaving|return|returning|depart|departs|departing|land|lands|landing|arrive|arrives|arriving|head|heading|keep|make|add|drop|move|find|save|take|skip|avoid|put|
    swap|replace|remove|cut|give|start|end|finish|be|book|spend|use|switch|change|cancel|include|catch|watch|walk|climb|explore|maybe|also|
    ideally|definitely|is|are|am|must|max|at most|only|back|out by|home|our|what|how|where|why|any|hoping|looking|push|bring|ditch|shift|redo|stick|pop|lose|bin|scrap|slot|fit|squeeze|bump|lighten|clear|extend|shorten|upgrade|tack|allow|schedule|build in|block`),
  pattern`[a|an|one|the] [nice|nicer|special|late|early|good|proper|different|cheaper|fancy] (dinner|lunch|breakfast|hotel|budget)`,
  pattern`(my|the) (${COMPANION}|${CHILD}|kids) {now|also|really|still|just|absolutely|only} (refuses|won't|will|was|can|cannot|gets|likes|prefers|insists|thinks|says|finds|is|has|wants|needs|loves|hates|would|can't|doesn't|uses|want|love|are)`,
);
const conjunction = either<unknown>(
  phrases(
    "but|because|cos|cuz|though|although|however|whereas|otherwise|unless|then|and then|who|who's|which|plus|followed by",
  ),
  pattern`(as|since|while|if|when) ${subject}`,
  phrases("if you'd|if you've|if you had|if you have"),
);
const soAsDegree = phrases("much|many|far|excited|on|long|good|we can|i can|that|busy|tired|early|late");
/** A pronoun after one of these starts no clause. */
const leadsOn =
  phrases(`that|if|when|where|what|how|why|can|could|should|shall|do|does|did|would|will|must|may|are|is|am|have|
  and|or|n|+|as|since|while|think|know|guess|time|day|night|thing|things|all|before|after|until|so|but|because|cos|cuz|then|also|
  ideally|maybe|now|sure|places|anything|something|everything|than|year|one|hotel|yes|actually|unfortunately|though|mean|like|no|not`);
const BEFORE_HEADING = 5;

function softJoint(scan: Scan, at: number, start: number, moments: Found<Moment>[]): string | undefined {
  const word = scan.word(at);
  if (word === "and" && scan.word(at - 1) === "," && scan.after(at + 1, pattern`my (${COMPANION}) and i`)) return "so";
  if (word === "," || (word === "-" && scan.isSpaced(at) && scan.isSpaced(at + 1))) return ",";
  // "Domènech i Montaner".
  if (scan.tokens[at]?.text === "i" && [at - 1, at + 1].every((each) => isCapitalised(scan.tokens[each])))
    return undefined;
  if (word === "→") return "then";
  // "In at 10 out at 6".
  if (word === "out" && scan.tokens[at - 1]?.kind !== "word" && scan.after(at, phrases("out at|out by"))) return ",";
  if (word === ":") return at - start > BEFORE_HEADING ? ":" : undefined;
  if (word === "⟨" || word === "⟩")
    return scan.after(at + 1, either<unknown>(subject, phrases("sorry|no|not"))) ? "," : undefined;
  if (word === "so") return scan.after(at + 1, soAsDegree) || scan.word(at - 1) === "or" ? undefined : "so";
  if (
    word === "but" &&
    scan.before(at, phrases("anything|anywhere|everything|nothing|all|eat fish|eats fish|any day|every day|any time"))
  )
    return undefined;
  if (word === "then" && (scan.tokens[at + 1]?.kind !== "word" || scan.before(at, phrases("by|until"))))
    return scan.tokens[at + 1]?.kind === "number" ? "then" : undefined;
  // "We had such a good time in Porto that we're trying Lisbon".
  if (
    word === "that" &&
    scan.after(at + 1, subject) &&
    scan.all(phrases("such|so much"), undefined, { start, end: at })[0]
  )
    return "so";
  if (word === "plus") return scan.after(at + 1, opener) ? "and" : undefined;
  if (scan.before(at, pattern`(remind|tell|show) (me|us)`) && /^(when|if)$/.test(word)) return undefined;
  if (scan.after(at, conjunction)) return word === "and" || word === "followed" ? "then" : word;
  if (word !== "and" && word !== "+")
    return scan.after(at, subject) &&
      !(word === "well" && endsSentence(scan.tokens[at + 1])) &&
      !scan.before(at, leadsOn) &&
      !/^[IVX]+$/.test(scan.tokens[at + 1]?.text ?? "")
      ? ","
      : undefined;
  if (scan.after(at - 1, pattern`(go|try) and (see|visit|look|watch)`)) return undefined;
  // "My wife and I" is one subject, and "in and out" one journey.
  if (scan.word(at + 1) === "i" && scan.before(at, phrases(`${COMPANION}|${CHILD}|friends|kids|family|parents|he|she`)))
    return undefined;
  if (
    scan.before(at, phrases("in|there|me|myself")) ||
    (scan.word(at + 1) === "our" && scan.before(at, phrases(`${COMPANION}|i`)))
  )
    return undefined;
  // "Flights and hotel are paid".
  if (at - start <= 2 && scan.before(at, phrases("flights|flight|train|trains|travel|airfare"))) return undefined;
  // "Not counting flights and hotel".
  if (
    scan.after(at + 1, pattern`[the] hotel`) &&
    scan.before(at, pattern`(counting|including|excluding|on top of|apart from) …`)
  )
    return undefined;
  if (scan.after(at + 1, opener)) return "and";
  // "The tower after dark and the Louvre first thing": each half has its own time.
  let end = at + 1;
  while (end < at + 12 && !endsSentence(scan.tokens[end]) && ![",", "and"].includes(scan.word(end))) end++;
  const timed = (from: number, to: number): boolean => moments.some((each) => each.start >= from && each.end <= to);
  // In "9 to 5 Wed and Thu" the hours serve both days.
  const listsDays =
    moments.some((each) => each.end === at && each.value.days) &&
    moments.some((each) => each.start === at + 1 && each.value.days) &&
    !(
      moments.some((each) => each.start > at && each.end <= end && hasClock(each.value)) &&
      moments.some((each) => each.start >= start && each.end <= at && hasClock(each.value))
    );
  return timed(start, at) && timed(at + 1, end) && !listsDays ? "and" : undefined;
}

/** The "2)" of "1) this 2) that". */
function isListNumber(scan: Scan, at: number): boolean {
  const counts = (from: number, by: number): boolean =>
    scan.tokens.some(
      ({ word }, other) => Number(word) === Number(scan.word(from)) + by && scan.word(other + 1) === "⟩",
    );
  const isMarker = /^\d$/.test(scan.word(at)) && scan.word(at + 1) === "⟩" && scan.word(at - 1) !== "day";
  return isMarker && (counts(at, 1) || counts(at, -1)) && scan.words({ start: 0, end: at }).includes("⟨") === false;
}

const isHardStop = (scan: Scan, at: number): boolean =>
  isListNumber(scan, at) ||
  isListNumber(scan, at - 1) ||
  // "(yay!)" ends no sentence.
  (endsSentence(scan.tokens[at]) && !(scan.word(at + 1) === "⟩" && !isCapitalised(scan.tokens[at + 2]))) ||
  (scan.word(at) === "/" && scan.isSpaced(at) && scan.isSpaced(at + 1) && (scan.isFree(at - 1) || scan.isFree(at + 1)));

/** In tokens. Reading a clause costs more than its length, so words that run on with no joint are cut here. */
const LONGEST_CLAUSE = 80;

function cut(scan: Scan, moments: Found<Moment>[]): Piece[] {
  const inMoment = new Set(
    moments.flatMap(({ start, end }) => Array.from({ length: end - start - 1 }, (_, at) => start + at + 1)),
  );
  const pieces: Piece[] = [];
  let open: Omit<Piece, "end"> = { start: 0, sentence: 0, line: 0, joint: "" };
  const close = (end: number, next: Partial<Piece>): void => {
    const worded = scan.tokens.slice(open.start, end).some(({ kind }) => kind !== "symbol");
    if (worded) pieces.push({ ...open, end });
    // In ", but" the word is the joint; a sentence's first piece has none.
    open = {
      ...open,
      ...next,
      joint: !worded && open.joint === "" && !/[a-z]/.test(next.joint ?? "") ? "" : (next.joint ?? ""),
    };
  };
  for (let at = 0; at < scan.tokens.length; at++) {
    // "Vatican day 1 Colosseum day 2".
    const dayEnds = moments.find(({ end, value }) => end === at && value.days);
    if (dayEnds && !scan.isFree(at) && dayEnds.start > open.start && !scan.isFree(dayEnds.start - 1))
      close(at, { start: at, joint: "," });
    if (inMoment.has(at) || !scan.isFree(at)) continue;
    if (at - open.start >= LONGEST_CLAUSE) close(at, { start: at, sentence: open.sentence + 1 });
    if (isHardStop(scan, at)) {
      close(at, { start: at + 1, sentence: open.sentence + 1, line: open.line + Number(scan.word(at) === "¶") });
      continue;
    }
    const joint = softJoint(scan, at, open.start, moments);
    const dropped = scan.tokens[at]?.kind === "symbol" || /^(and|but|so|plus)$/.test(scan.word(at));
    if (joint && (at > open.start || dropped || joint !== ",")) close(at, { start: at + Number(dropped), joint });
  }
  close(scan.tokens.length, {});
  return pieces;
}

const FILLER = new Set(
  "on in at the of and or for please ideally preferably maybe around about say but then also again just only if possible early like roughly sharp usually probably hopefully until late onwards both is it its thats".split(
    " ",
  ),
);

const OF_AN_OCCASION = new Set(
  `we weve well been told there could might may end takes take taking lasts last lasting starts start starting begins runs running goes ends ending finishes finish finishing should be done over
  will itll which that they theyre are so tour already booked kickoff kick off curtain doors up out expect to figure allow reckon`.split(
    /\s+/,
  ),
);
const OF_A_MEAL = new Set(
  "we i need want have like to be sitting sit down seated eating eat not never no so".split(" "),
);
const occasion = either<unknown>(
  appointment,
  resting,
  experienceHead,
  experienceWord,
  phrases("tickets|ticket|booked|reservation"),
);

/** A piece that only says when belongs to its neighbour: "On the 18th, I'd like", "Fushimi Inari, before 9am". */
function joinTimes(scan: Scan, pieces: Piece[], moments: Found<Moment>[]): Piece[] {
  const within = (piece: Span): Found<Moment>[] =>
    moments.filter(({ start, end }) => start >= piece.start && end <= piece.end);
  const onlyWhen = (piece: Piece, also?: Set<string>): boolean => {
    const own = within(piece);
    const said = (at: number): boolean =>
      scan.tokens[at]?.kind === "symbol" ||
      FILLER.has(scan.word(at)) ||
      also?.has(scan.word(at)) ||
      own.some(({ start, end }) => at >= start && at < end);
    // "In at 10" is an arrival.
    return (
      own.length > 0 &&
      !scan.after(piece.start, phrases("in at|in on|in by|out at")) &&
      scan.words(piece).every((_, at) => said(piece.start + at))
    );
  };
  const joined: Piece[] = [];
  let waiting = false;
  for (const piece of pieces) {
    const latest = joined.at(-1);
    const last = latest && latest.end - latest.start < LONGEST_CLAUSE ? latest : undefined;
    const timeOnly = onlyWhen(piece);
    const sameSentence = last?.sentence === piece.sentence;
    // In "Louvre on Monday, on Tuesday we rest" the second day opens what follows.
    const opensNext: boolean =
      timeOnly &&
      last !== undefined &&
      scan.word(piece.end) === "," &&
      piece.joint !== "and" &&
      !within(piece).some(({ value }) => hasClock(value)) &&
      within(last).some(({ value }) => value.days) &&
      scan.after(piece.end + 1, subject) !== undefined;
    // "An audition at 11, should be done by 1".
    // "If lunch is late they melt down, so we need to be sitting down by 12:30".
    const atTable =
      last !== undefined &&
      onlyWhen(piece, OF_A_MEAL) &&
      within(piece).some(({ value }) => hasClock(value)) &&
      !within(last).some(({ value }) => hasClock(value)) &&
      scan.all(either<unknown>(mealWord, phrases("eat|eats")), undefined, last).length > 0;
    const rides =
      last !== undefined &&
      onlyWhen(piece, OF_AN_OCCASION) &&
      !(piece.joint === "so" && scan.after(piece.start, pattern`[we] start`)) &&
      !within(piece).some(({ value }) => value.daily || (value.days && within(last).some((each) => each.value.days))) &&
      (scan.all(occasion, ({ start }) => !scan.before(start, phrases("after the|before the")), last).length > 0 ||
        last.joint === "which");
    // "Finished for the day, dinner included, by 9".
    const aside =
      piece.end - piece.start <= 3 &&
      scan.word(piece.end) === "," &&
      scan.before(piece.end, phrases("included|if possible|ideally|if we can|at the latest"));
    // "Got tickets! March 11 at 2pm."
    const follows =
      last !== undefined &&
      timeOnly &&
      piece.sentence > last.sentence &&
      piece.line === last.line &&
      endsSentence(scan.tokens[piece.end]) &&
      within(piece).some(({ value }) => value.at ?? value.from) &&
      !within(last).some(({ value }) => hasClock(value)) &&
      scan.all(occasion, undefined, last).length > 0;
    if (last && follows) last.end = piece.end;
    else if (
      last &&
      sameSentence &&
      aside &&
      !timeOnly &&
      !scan.after(piece.start, phrases("not|flights|hotel")) &&
      within(last).every(({ value }) => !hasClock(value)) &&
      pieces.some((next) => next.start === piece.end + 1 && onlyWhen(next))
    )
      last.end = piece.end;
    else if (last && sameSentence && (waiting || rides || atTable || (timeOnly && !opensNext))) {
      last.end = piece.end;
      waiting &&= timeOnly;
    } else {
      joined.push({ ...piece });
      waiting = timeOnly;
    }
  }
  return joined;
}

/** Cuts at sentence ends, commas and conjunctions, but never inside a name that is claimed or a phrase of time. */
export function splitIntoPieces(scan: Scan, moments: Found<Moment>[]): Piece[] {
  return joinTimes(scan, cut(scan, moments), moments);
}
