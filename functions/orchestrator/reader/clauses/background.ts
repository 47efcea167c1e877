import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases, type Rule, single } from "../grammar/rules.ts";
import { CHILD, COMPANION } from "../lexicon/people.ts";
import { isTripsOwn } from "../when/moments.ts";
import { type Clause, wanting } from "./clause.ts";
import { isNegative } from "./polarity.ts";

// What travelers tell of themselves asks for no visit, though it may name a sight or tell a taste.

const PASTIME = `run|runs|own|owns|work|works|teach|teaches|tutor|make|makes|collect|collects|grow|grows|play|plays|sing|sings|study|studies|paint|paints|
  tend|sell|sells|host|hosts|mend|repair|repairs|roast|roasts|farm|farms|manage|write|writes|shoot|weave|knit|sew|speak|dj|homeschool|homebrew|practise|practice`;
const ofLife = either<unknown>(
  pattern`(i|we|he|she|they|who|${COMPANION}|${CHILD}) {both|also|all|still} (${PASTIME})`,
  pattern`(i've|we've|have|has|he's|she's) {both|also|all|just|only} (been doing|been taking|been learning|been studying|studied|grown|read|watched|taught|danced|practised|practiced|supported|followed|played|collected|sewn)`,
  pattern`(i|we) (take|do) … (lessons|classes)`,
  pattern`(from a|from an|from our|from my|in our|in my|our|my) … (club|society|team|choir|band|league|uni house)`,
  phrases(
    "researching a|writing a|setting a|was born|were born|was from|grew up|applying to|is studying|am studying|i'm studying|just started at|admitted to|for a living|sold my|out of the army|won some|last agent",
  ),
);
const ofTheTrip = phrases("see|visit|going to|tickets|ticket|booked|so|there for|here for");

/** "I've been taking flamenco lessons", "three of us from a book club". */
export function tellsOfLife(clause: Clause): boolean {
  return (
    clause.has(ofLife) !== undefined &&
    !clause.has(wanting) &&
    !clause.has(ofTheTrip) &&
    !clause.moments.some(({ value }) => value.at ?? value.from ?? value.anyDay)
  );
}

const ofBed = pattern`(hotel|hotels|hostel|flat|flats|apartment|airbnb|room|base|based|staying|lodging|lodge|bunking|sleeping|put up|pension|place|campsite|camping|we're|we are|i'm|live|own|now|which is) [is|are|which is] (:|at|in|on|by|near) [the]`;
export const ofRoots = either<unknown>(
  pattern`(born|raised|grew up|lived|lives|started|studied|studies|studying|admitted) (in|at|to) [the]`,
  pattern`(after|before) (a|an|our|my) … (wedding|conference|cruise|trip|holiday|funeral|course) (in|at|to)`,
);

/** Whether a place is named as where someone sleeps, lives or comes from. */
export function isWhereabouts(clause: Clause, at: number): boolean {
  const { scan } = clause;
  const isTimed = clause.moments.some(({ value }) => value.at ?? value.from ?? value.part ?? value.allDay);
  return Boolean(scan.before(at, ofRoots) ?? (!isTimed && !clause.has(wanting) && scan.before(at, ofBed)));
}

const ofAge = either<unknown>(
  pattern`{both|all|and|we're|i'm|in our|in my|in their|early|mid|late|over|around|about} (twenties|thirties|forties|fifties|sixties|seventies|eighties|thirty|forty|fifty|sixty|seventy)`,
  pattern`… (turning|turns|turn|who'll be|is now|she's now|he's now) ${count} [months]`,
);
const ofTrade = single(
  ({ word }) =>
    /(\w{2}(er|or|ist|ian)|nurse|chef|cook|mechanic|dad|mom|mum|nut|fan|buff|tragic)s?$/.test(word) || undefined,
);
const ofWork = pattern`[i'm|i am|we're|he's|she's|i work as|as] {a|an|both|all|two|retired|single|keen|mad} … ${ofTrade} [here]`;
const inPassing = phrases(
  `y'all|guess what|funny story|change of plan|bless him|bless her|heaven help us|you'll laugh|can you believe|allowed to say|both shattered|now panicking|average age|need my voice|first plane trip|never surfed|make it magical|split it fairly|just the two|how not to|no shame|no doubt|is sorted|are sorted|came through|
  doesn't bother|don't bother us|weather permitting|if possible|is this mad|are we mad|are we crazy|done similar|how would you|what would you|what else fits|
  just realised|just realized|couldn't care less|walk well|happy on|respectively|doable|realistic|thoughts|good day|assalamu|selamat|howzit|made redundant|on a whim`,
);

/** An age, a trade or a remark in passing, which no one would miss in the receipt. */
export function isSmallTalk(clause: Clause): boolean {
  const { scan, start, end } = clause;
  if (clause.has(phrases("was born|were born")) && !clause.has(wanting)) return true;
  if (clause.moments.some(({ value }) => !isTripsOwn(value)) || clause.has(phrases("need|needs|must"))) return false;
  const isAll = (rule: Rule<unknown>): boolean => (scan.after(start, rule)?.end ?? 0) >= end;
  return (
    isAll(ofAge) ||
    (end - start <= 8 && clause.has(inPassing) !== undefined) ||
    (!clause.inherits(wanting) &&
      !isNegative(clause) &&
      (tellsOfLife(clause) ||
        ((clause.sentence < 3 || scan.word(start) === "both") && isAll(ofWork) && !clause.has(phrases("has|have")))))
  );
}
