import { count, digits } from "../grammar/numbers.ts";
import { either, notBefore, pattern, phrases, single } from "../grammar/rules.ts";
import { COMPANION, COMPANIONS } from "../lexicon/people.ts";
import { type Clause, wanting } from "./clause.ts";
import { subject } from "./split.ts";

// Earlier trips, other people's, and plans that were given up.

const seenBefore = either<unknown>(
  pattern`(i've|we've|have|has|had|she's|he's|they've|having) {already|both|all|also|just|previously} (seen|done|visited|traveled|toured|covered|explored|climbed|ticked|checked off|crossed off|experienced|been to|been in|been inside|been up|been before|been twice|been once|been many|been several|been a few)`,
  pattern`(i|we) was [last|just] (in|there)`,
  pattern`(i|we|she|he|they|and|already|previously) {already|both|all|also|just} (saw|did|went|visited|spent|stayed|traveled|toured|loved|enjoyed|lived|studied|covered|climbed|explored|honeymooned)`,
  pattern`(${COMPANION}|${COMPANIONS}|parents|neighbor|neighbors|boss) {who|just|recently} (saw|did|went|visited|spent|stayed|traveled|paid|loved|got back|came back)`,
  phrases(`was already|was there already|know already|know well|already seen|already done|already been|already visited|already know|been to|been there|seen before|done before|seen already|
    done already|ticked off|got back from|just back from|came back from|used to live`),
);
const earlierTime = either<unknown>(
  phrases(`last time|last yr|last term|last christmas|last easter|last year|last trip|last visit|last summer|last spring|last winter|last autumn|last fall|last month|ago|
    previous trip|previous visit|previous trips|previous visits|previously|in the past|years back|as a kid|as a child|as a student|as a teenager|as kids|as students|first time round|first time around|
    last december|last january|last february|last march|last april|last june|last july|last august|last september|last october|last november|last christmas|last easter|
    earlier trip|earlier visit|prior trip|prior visit|before covid|pre covid|before the pandemic|in college|back then`),
  notBefore(pattern`(in|back in) ${digits(/^(19\d\d|20[01]\d|202[01])$/)}`, phrases("s")),
);
const abandoned = either<unknown>(
  pattern`(was|had) (meant|supposed|due|originally|initially)`,
  pattern`(originally|initially|at first) [,] [we|i|it|this|the plan] (planned|wanted|had|thought|was|were|considered|looked)`,
  pattern`was (the runner up|our second choice|my second choice|the other option|the original plan|plan a)`,
  phrases(
    "original plan was|first plan was|toyed with|almost booked|nearly booked|almost went|nearly went|fell through",
  ),
);
/** "We were planning to go" is as often a polite present, unless something came in the way. */
export const intended = pattern`(was|had) (going|planning|planned|gonna) [to|on]`;
/** "We usually book a resort, but not this time". */
const usual = pattern`(i|we) (usually|normally|always) (do|go|book|stay|take|pick|choose)`;
/** What stays behind, and who looks after it. */
const leftAtHome = either<unknown>(
  pattern`(renting out|subletting|letting out|selling) (our|my|the) (apartment|flat|condo|house|place)`,
  pattern`(our|my|the) (dog|dogs|cat|cats) (is|are|will be) staying (with|home|at home|behind)`,
);
const toldInThePast = either<unknown>(
  phrases("was|had|did|went|ended up|found|felt|hated|loved|regretted|said|took|tried"),
  pattern`(i|we|he|she|they) ${single(({ word }) => /[^e]ed$/.test(word) || undefined)}`,
);
/** These look like the past, and tell of this trip. */
const arranged =
  phrases(`got away|have ended up|we've ended up|i've ended up|booked|rebooked|bought|reserved|decided|never been|never seen|never made|never got|never managed|never did|never saw|never went|never visited|was shut|was closed|ran out of time|under scaffolding|under restoration|under renovation|couldn't get in|not been|haven't|hasn't|missed|didn't|did not|this time|this year|
  this trip|been wanting|been dreaming|been planning|been saving|been told|been looking|been reading|been invited|been thinking|been given|
  been asked|been moved|been canceled|been changed|been diagnosed|been vegan|been vegetarian|been married|went ahead|surgery|operation|broke|injured|
  sprained|replacement|replaced|stroke|thinking|hoping|wondering`);
const goingBack = phrases("going back|heading back|returning to|going to|heading to|off to");
export const thisTrip = phrases("this time|this year|this trip|now|next|instead");

function goesOnFromPast({ previous, sentence, joint }: Clause, reach = 3): boolean {
  if (previous?.sentence !== sentence || reach === 0 || /^(so|but|though|however)$/.test(joint)) return false;
  return previous.past || (previous.end - previous.start <= 2 && goesOnFromPast(previous, reach - 1));
}

export function isPast(clause: Clause): boolean {
  if (
    clause.has(pattern`(minute|minutes|moment|second|sec|message) ago`) ??
    clause.has(pattern`did (end up|book|decide|get|manage|rent|hire)`)
  )
    return false;
  // "What if we did Florence instead?"
  if (clause.scan.after(clause.start, pattern`[what] if (we|i) (did|went|spent|stayed|saw|visited)`)) return false;
  // "There were meant to be four of us" is still counted from.
  if (clause.has(pattern`be ${count} of us`)) return false;
  if (clause.has(abandoned) && !clause.has(phrases("thinking|hoping"))) return true;
  const turns = clause.scan.after(clause.end, pattern`[,] (but|until|however)`);
  if (
    turns &&
    clause.has(intended) &&
    !clause.scan.after(turns.end, pattern`[i|we|i'm|we're|am] (not sure|wonder|unsure|is|don't know|open)`)
  )
    return true;
  if (turns && clause.has(usual) && clause.scan.all(thisTrip).some(({ start }) => start > clause.end)) return true;
  if (clause.has(leftAtHome) && clause.moments.length === 0) return true;
  if (
    clause.scan.after(clause.start, phrases("last time|last visit|last trip")) &&
    !clause.has(phrases("missed|didn't|did not|never got|never made|couldn't|closed|ran out|this time"))
  )
    return true;
  const afterLastTime =
    clause.previous?.sentence === clause.sentence && clause.previous.past && !clause.previous.has(subject);
  if (afterLastTime && clause.has(pattern`never … … again`)) return true;
  if (clause.has(arranged) ?? clause.has(pattern`(until|once|after|when) (we've|i've|we have|i have)`)) return false;
  const seen = clause.has(seenBefore);
  // "I'd like to see Bandra where we lived".
  if (seen) return !(clause.scan.word(seen.start - 1) === "where" && (clause.has(wanting) ?? clause.has(goingBack)));
  // "Done the Louvre, seen Versailles".
  if (
    clause.scan.after(clause.start, pattern`[already] (done|seen|did|saw|visited)`) &&
    !clause.has(phrases("by|with|for the day|before|until")) &&
    !clause.asks &&
    clause.moments.length === 0 &&
    !clause.scan.after(clause.start + 1, subject)
  )
    return true;
  if (clause.has(earlierTime)) return !clause.has(wanting);
  const { lead, previous } = clause;
  // "Last year, we had 5 days in Rome".
  if (
    previous?.past &&
    previous.sentence === clause.sentence &&
    clause.joint !== "so" &&
    previous.end - previous.start <= (previous.has(subject) ? 3 : 6) &&
    previous.has(earlierTime)
  )
    return !clause.has(either<unknown>(wanting, phrases("i'm|i am|we are|i'll|have never|has never")));
  // "We did Rome last year and the kids were worn out by day 3".
  if (goesOnFromPast(clause) && clause.has(toldInThePast) && !clause.has(either<unknown>(wanting, thisTrip)))
    return true;
  return (
    Boolean(lead?.past) &&
    // "…, which we saw last time, and do the Forum".
    ![lead?.joint, lead?.previous?.text].includes("which") &&
    clause.moments.length === 0 &&
    (!clause.has(count) || lead?.has(pattern`${count} (days|nights|weeks)`) !== undefined)
  );
}
