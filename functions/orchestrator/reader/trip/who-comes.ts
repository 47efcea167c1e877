import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { endsSentence } from "../grammar/tokens.ts";
import { CHILD, CHILDREN, COMPANION, PARTNER } from "../lexicon/people.ts";
import type { Group } from "./group-words.ts";

// Which of the people that a message names are on the trip.

export const listedBefore = phrases(
  "with|w/|w|and|n|+|plus|taking|bringing|take|bring|for|,|:|⟨|surprise|surprising|treat|treating|joined by|it'll be|it will be|there's|accompanied by|alongside",
);
export const listedAfter = phrases(
  "and|+|n|, my|, his|, her|, our|, and i|, and me|, me|, myself|, grandpa|, grandma|, dad|, mum|, mom|is coming|will join|is joining|are coming|are joining|will be joining|will come|comes too|has invited|is tagging|is now coming|has decided to|wants to come|is traveling with",
);
const staysBehind = either<unknown>(
  pattern`(has to|have to) (work|stay)`,
  pattern`(can't|cannot|won't|isn't|aren't|not|no longer|unable to) [be] (come|coming|make it|join|joining|going|get the time|traveling)`,
  phrases(
    "treating|paying|sending us|gave us|bought us|have given|have bought|have clubbed|have treated|getting married|gets married|staying with|stays with|stay with|being looked after|at camp|with the grandparents|passed away|passed|died|thinks|swears|raves|raved|went|was there|might join|may join|might come|may come|staying at home|lived|moved|emigrated|staying home|stays home|stay home|staying behind|at home|dropped out|pulled out|is worried|recommended|recommends|says|said|suggested|keeps telling|told|lives|who lives|has a flat|has an apartment|has a place",
  ),
);
/** Whoever has wishes or needs on the trip is on it. */
export const takesPart = pattern`{really|also|only|just|still|absolutely|who|,} (wants|would like|would love|loves|hates|needs|uses|can't|cannot|can only|doesn't eat|struggles|tires|gets tired|insists|cares|
  is dying|is keen|is desperate|is vegetarian|is vegan|is celiac|is coeliac|is allergic|is in a wheelchair|is turning|turns|has never|has always|has a bad|has bad|walks)`;
export const notGoing = either<unknown>(
  pattern`(i'm not|i am not|i won't be|i will not be|i can't|not) (going|coming|joining|traveling|go|join) (myself|with them|them|along)`,
  pattern`(i'm not|i am not|i won't be) (going|coming) (.|,|⟩)`,
  phrases("on behalf of|without me|sending my"),
);
const leftAtHome = phrases(
  "without them|leaving them with|leaving them at home|leaving them behind|but are only taking|but am only taking|but only taking",
);
export const isPartner = phrases(`${PARTNER}|wife's|husband's|partner's|girlfriend's|boyfriend's`);

const notOnTrip = either<unknown>(
  pattern`(staying|stays|stay|remains|remaining) (home|at home|behind|put)`,
  pattern`(not|isn't|aren't|won't|can't|cannot) [be] (coming|joining|come along|come with|make it|get the time|get time off|get away)`,
  pattern`(none|neither) [of them] (are|is|will be) (coming|joining)`,
  phrases("sitting this one out|sitting it out|holding the fort|minding the"),
);
const withMinder = pattern`(are|is|will be|staying|stay|left) with (my|our|his|her|their|the) (parents|grandparents|in laws|mum|mom|mother|sister|dad|nan|gran|grandma)`;
const minded = pattern`(${CHILD}|${CHILDREN}|dog|dogs) [⟨] … [,] … [⟩]`;
const someoneElse = phrases(`i|i'm|i'll|me|we|we're|we'll|us|my|our|his|her|their|${COMPANION}|${CHILD}|${CHILDREN}`);
const LONGEST_EXCUSE = 12;

/** "My wife has no interest and is happily staying home": said later in the sentence, with nobody else between. */
function isLeftBehind(scan: Scan, { start, end }: Span): boolean {
  if (scan.before(start + 1, pattern`(with|and|+|taking|bringing) [my|our]`) && !scan.after(end, phrases("is|has|are")))
    return false;
  for (let at = end; at < end + LONGEST_EXCUSE && !endsSentence(scan.tokens[at]); at++) {
    const said = scan.after(at, notOnTrip);
    if (said)
      return !scan.after(said.end, pattern`(on|for|to|until|up|one|in) …`) || scan.word(said.end + 1) === "this";
    if (scan.after(at, someoneElse)) return false;
  }
  return false;
}

/** "My sister recommended Porto" puts no sister on the trip. */
export function comesAlong(scan: Scan, clause: Clause, found: Found<Group>): boolean {
  const { start, end, value } = found;
  const owner = start + Number(/^(with|and|plus|[,:⟨+])$/.test(scan.word(start)));
  const met = scan.before(owner, pattern`(meet|meeting|joining|join) [up with|my|our]`);
  if (scan.before(end, pattern`(late|ex|former) (husband|wife|partner|mother|father|mom|mum|dad)`)) return false;
  // "Him, me and my brother" counts him only if he has not been counted by name.
  if (/^(him|her)$/.test(scan.word(start)) && end === start + 1)
    return (
      start === clause.start &&
      scan.all(pattern`(with|taking|bringing) (my|our)`, undefined, { start: 0, end: start }).length === 0
    );
  if (/^\w+s coming/.test(scan.words(found).join(" "))) return true;
  if (scan.before(owner, pattern`(leaving|leave|left) (the|our|my) … with`)) return false;
  if (met) return scan.before(end, isPartner) !== undefined;
  if (value.ages && /^(with|a|an)$/.test(scan.word(start)) && scan.before(owner, phrases("with"))) return true;
  if (
    scan.before(owner, pattern`(visit|visiting|see|seeing|from|by|leaving|leave|without|no|unlike|since) [my|our|the]`)
  )
    return false;
  if (
    scan.before(
      owner,
      pattern`(staying|stay|crashing|dinner|lunch|drinks|coffee|brunch|breakfast|day|evening|afternoon|catching up|catch up|up) with`,
    )
  )
    return false;
  if (
    scan.after(end, pattern`[will be|is|are] ${staysBehind}`) &&
    !(
      scan.before(end, isPartner) &&
      scan.after(end, phrases("lived|moved|emigrated|says|said|suggested|told|thinks|swears|raves|went|was there"))
    )
  )
    return false;
  if (isLeftBehind(scan, found) || scan.after(end, pattern`[⟩] ${withMinder}`)) return false;
  const minds = (minder: Span): boolean =>
    minder.start <= start && minder.end >= end && scan.before(minder.start, minded) !== undefined;
  if (scan.all(withMinder, minds).length > 0) return false;
  // "Her dad and brother are going to the football": a third person's family, with a verb of its own.
  const opens = scan.word(clause.start) === "her" || scan.word(clause.start) === "his";
  if (opens && clause.has(pattern`(are|is|will be) (going|off|staying|doing)`) && !clause.has(phrases("me|i|us|too")))
    return false;
  if (value.kind === "adults" || scan.before(end, isPartner)) return true;
  if (value.kind === "children" && scan.all(leftAtHome, ({ start }) => start >= end && start - end < 25).length > 0)
    return false;
  if (scan.before(start, phrases("no|not")) && isRefused(clause, found)) return false;
  if (value.kind === "children")
    return (
      !/^(the|a|an|one|,)$/.test(scan.word(start)) ||
      value.ages !== undefined ||
      (scan.word(start) === "the" &&
        scan.before(end, phrases("baby|toddler|little one")) !== undefined &&
        !scan.before(start, phrases("before")) &&
        !clause.has(phrases("arrives|comes|due|without"))) ||
      Boolean(scan.before(start, listedBefore)) ||
      (scan.word(start) === "," && scan.after(end, phrases(",|and")) !== undefined)
    );
  return Boolean(
    scan.after(start, count) ??
      scan.after(start, listedBefore) ??
      scan.before(start, listedBefore) ??
      scan.after(end, listedAfter) ??
      (scan.has(phrases("solo|alone|by myself|on my own")) === undefined ? scan.after(end, takesPart) : undefined),
  );
}
