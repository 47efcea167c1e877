import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Found, Scan, Span } from "../grammar/scan.ts";
import { endsSentence } from "../grammar/tokens.ts";
import { CHILD, CHILDREN, COMPANION, PARTNER } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { ADULT_AGE, bareAge, type Group, group } from "./group-words.ts";

const accompanied = pattern`(with|w/|w|and|n|+|plus|taking|bringing|take|bring) [my|our]`;
const listedBefore = phrases(
  "with|w/|w|and|n|+|plus|taking|bringing|take|bring|for|,|:|⟨|surprise|surprising|treat|treating|joined by|it'll be|it will be|there's|accompanied by|alongside",
);
const listedAfter = phrases(
  "and|+|n|, my|, his|, her|, our|, and i|, and me|, me|, myself|, grandpa|, grandma|, dad|, mum|, mom|is coming|will join|is joining|are coming|are joining|will be joining|will come|comes too|has invited|is tagging|is now coming|has decided to|wants to come|is traveling with",
);
const staysBehind = either<unknown>(
  pattern`(has to|have to) (work|stay)`,
  pattern`(can't|cannot|won't|isn't|aren't|not|no longer|unable to) [be] (come|coming|make it|join|joining|going|get the time|traveling)`,
  phrases(
    "treating|paying|sending us|gave us|bought us|have given|have bought|have clubbed|have treated|getting married|gets married|staying with|stays with|stay with|being looked after|at camp|with the grandparents|passed away|thinks|swears|raves|raved|went|was there|might join|may join|might come|may come|staying at home|lived|moved|emigrated|staying home|stays home|stay home|staying behind|at home|dropped out|pulled out|is worried|recommended|recommends|says|said|suggested|keeps telling|told|lives|who lives",
  ),
);
/** Whoever has wishes or needs on the trip is on it. */
const takesPart = pattern`{really|also|only|just|still|absolutely|who|,} (wants|would like|would love|loves|hates|needs|uses|can't|cannot|can only|doesn't eat|struggles|tires|gets tired|insists|cares|
  is dying|is keen|is desperate|is vegetarian|is vegan|is celiac|is coeliac|is allergic|is in a wheelchair|is turning|turns|has never|has always|has a bad|has bad|walks)`;
const notGoing = either<unknown>(
  pattern`(i'm not|i am not|i won't be|i will not be|i can't|not) (going|coming|joining|traveling|go|join) (myself|with them|them|along)`,
  pattern`(i'm not|i am not|i won't be) (going|coming) (.|,|⟩)`,
  phrases("on behalf of|without me|sending my"),
);
const leftAtHome = phrases(
  "without them|leaving them with|leaving them at home|leaving them behind|but are only taking|but am only taking|but only taking",
);
const grownUp = phrases(
  "studying|studies|university|college|uni|semester|graduation|graduating|lives|works|working|married|wedding|marathon|her husband|his wife|her boyfriend|his girlfriend|pregnant",
);
/** "Just my wife and me", "it'll be me and my sister": the whole party, whoever else the post speaks of. */
const rollCall = pattern`(just|only|it'll be|it will be|it's|there's|there will be|party is|group is|travelers are) [just] [me|myself|us] [,|and|+]`;
const isPartner = phrases(`${PARTNER}|wife's|husband's|partner's|girlfriend's|boyfriend's`);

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
function comesAlong(scan: Scan, clause: Clause, found: Found<Group>): boolean {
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
  if (met) return scan.before(end, isPartner) !== undefined;
  if (value.ages && /^(with|a|an)$/.test(scan.word(start)) && scan.before(owner, phrases("with"))) return true;
  if (scan.before(owner, pattern`(visit|visiting|see|seeing|from|by|leaving|leave|without|no|unlike) [my|our|the]`))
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
      (scan.all(phrases("solo|alone|by myself|on my own")).length === 0 ? scan.after(end, takesPart) : undefined),
  );
}

const ALIKE: Record<string, string> = { mum: "mother", mom: "mother", dad: "father", hubby: "husband" };
const joinsLater = phrases("also|too|as well|joining|join|joined|plus|along|bringing|taking|with us|with me");

const usualAge = lexicon({
  0: "baby|babies|infant|infants|newborn",
  2: "toddler|toddlers",
  4: "preschooler",
  11: "tween|tweens",
  15: "teen|teens|teenager|teenagers|teenage",
});

/** Days are shaped by the children's ages, so a word for an age stands for its usual one. */
function usualAges({ scan, rest }: Message, group: Found<Group>): number[] {
  const [word] = group.value.kind === "children" ? scan.all(usualAge, undefined, group) : [];
  if (!word) return [];
  rest.notes.push(
    `No age was given for "${scan.text(word)}", so it was taken to be ${word.value === "0" ? "under 1" : word.value}.`,
  );
  return Array.from({ length: Math.min(group.value.size, 20) }, () => Number(word.value));
}

export interface Headcount {
  adults: number;
  children: number;
  ages: number[];
}

/** People named one by one: "my wife and I", "two adults and two kids", "me and 3 friends". */
export function readGroups(message: Message): Headcount {
  const { scan } = message;
  const mentioned = scan
    .take(
      group,
      ({ start, end, value }) =>
        value.size > 1 ||
        scan.before(start, phrases("dad|father|mum|mom|mother")) !== undefined ||
        !scan.after(end, phrases("friendly|free|trip|menu|seat|carrier")),
    )
    .flatMap((each) => {
      const clause = message.clauseAt(each.end - 1);
      const words = scan.words(each);
      const noun = scan.before(each.end, isPartner)
        ? words.some((word) => /^(his|her|their)$/.test(word))
          ? `spouse of ${each.start}`
          : "partner"
        : (words.findLast((word) => /^[a-z]{3,}$/.test(word) && !/^(and|aged?s?|old|years?|months?|are)$/.test(word)) ??
          "");
      const key = `${ALIKE[noun] ?? noun} ${each.value.size} ${each.value.size === 1 ? (each.value.ages ?? "") : ""}`;
      if (clause && comesAlong(scan, clause, each)) return [{ ...each, clause, key }];
      scan.release(each);
      return [];
    });
  const called = mentioned.find(
    ({ start, end, clause }) =>
      scan.before(start + Number(/^(and|[,+])$/.test(scan.word(start))), rollCall) &&
      (scan.before(start + 1, pattern`(me|myself) (,|and|+) [my]`) ?? scan.after(end, pattern`and (me|i|myself)`)) &&
      !clause.asks,
  );
  const isCalled = ({ start, clause }: (typeof mentioned)[number]): boolean =>
    !called ||
    (start >= called.start && (clause.sentence === called.clause.sentence || clause.has(joinsLater) !== undefined));
  // A son who is only spoken of is no further traveler where the party is counted without him.
  const counted =
    scan.all(phrases("by myself|on my own|solo|alone|just me|only me|just us two|just the two of us")).length > 0;
  const grownUps = mentioned.some(({ value }) => value.kind === "adults");
  const isSpokenOf = ({ start, end, value }: (typeof mentioned)[number]): boolean =>
    value.kind === "children" &&
    !value.ages &&
    /^(my|our)$/.test(scan.word(start)) &&
    /^(son|daughter)$/.test(scan.word(end - 1)) &&
    (!scan.before(start, listedBefore) || scan.after(end, phrases("has|is|was|says|keeps")) !== undefined) &&
    !scan.after(end, listedAfter) &&
    !scan.after(end, takesPart) &&
    scan.all(phrases("two of us")).length === 0;
  const found = mentioned.filter(
    (each) =>
      isCalled(each) &&
      !(isSpokenOf(each) && (counted || (grownUps && scan.after(each.end, phrases("has|was|says|keeps|lives"))))),
  );
  // "My girl … She's 7".
  const [child, sibling] = found.filter(({ value }) => value.kind === "children");
  const [told] =
    child && !sibling && child.value.size === 1 && !child.value.ages
      ? scan.find(
          pattern`(he's|she's|he is|she is|he'll be|she'll be) ${bareAge}`,
          ({ start, value: [years] }) => start >= child.end && start - child.end < 45 && years < 50,
        )
      : [];
  if (child && told) {
    scan.claim(told);
    child.value = { ...child.value, ages: told.value };
  }
  // People are introduced once and spoken of again later, so a later sentence adds only those of a new sort.
  const groups: typeof found = [];
  for (const each of found) {
    const young = each.value.kind === "children";
    const earlier = groups.filter(({ value }) => (value.kind === "children") === young);
    const sameBreath = earlier.every(
      ({ clause, end }) => clause.sentence === each.clause.sentence && each.start - end < 12,
    );
    const listedAgain = groups.some(
      ({ key }) => key === each.key || (key.startsWith("parents") && /^(mother|father) /.test(each.key)),
    );
    const larger =
      young &&
      earlier.length > 0 &&
      !sameBreath &&
      each.value.size >= earlier.reduce((sum, { value }) => sum + value.size, 0) &&
      each.value.size > 1;
    const introduced =
      !young &&
      !earlier.some(({ value }) => value.kind === "adults") &&
      (scan.before(each.start + 1, accompanied) ||
        each.key.startsWith("partner") ||
        each.value.kind === "adults" ||
        scan.after(each.end, phrases("is coming|will join|is joining|are coming|are joining|will be joining")));
    const named =
      young &&
      earlier.some(({ value }) => value.size > 1) &&
      !scan.after(each.start, phrases("and|+")) &&
      !scan.after(each.start, count);
    // "With a toddler? Two parents plus a 2-year-old".
    const [unaged] = earlier;
    if (
      young &&
      unaged &&
      earlier.length === 1 &&
      !sameBreath &&
      !unaged.value.ages &&
      each.value.ages &&
      each.value.size === unaged.value.size &&
      !each.clause.has(phrases("also|too|as well|other|older|younger"))
    ) {
      groups.splice(groups.indexOf(unaged), 1, each);
      continue;
    }
    if (larger) for (const one of earlier) groups.splice(groups.indexOf(one), 1);
    if (larger || (!listedAgain && !named && (sameBreath || introduced || each.clause.has(joinsLater))))
      groups.push(each);
  }
  const total = (kind: Group["kind"]): number =>
    groups.reduce((sum, { value }) => sum + (value.kind === kind ? value.size : 0), 0);
  const ages = groups.flatMap((each) => each.value.ages ?? usualAges(message, each));
  const grown = Math.max(
    ages.filter((each) => each >= ADULT_AGE).length,
    ...groups.map((each) =>
      each.value.kind === "children" &&
      (scan.words(each).some((word) => word === "adult" || word === "grown") ||
        (!each.value.ages &&
          scan.after(each.end, pattern`… ${grownUp}`) &&
          /^(son|daughter|niece|nephew)/.test(each.key)))
        ? each.value.size
        : 0,
    ),
  );

  // "Four friends" are four; "with four friends" are five.
  const besideWriter = groups.some(({ value, start, end }) => {
    if (value.kind === "adults") return scan.before(start, pattern`(me|myself|i) (and|+|plus|with)`);
    if (value.kind === "children" || total("adults") > 0) return false;
    return (
      value.size === 1 ||
      !scan.after(start, count) ||
      scan.before(start, accompanied) ||
      scan.after(end, pattern`and (i|me|myself)`)
    );
  });
  const opening = (clause: Clause): number => (clause.joint === "and" && clause.lead ? clause.lead : clause).start;
  // "We are going with my parents" are four.
  const couple =
    !groups.some(({ key }) => key.startsWith("partner")) &&
    total("adults") === 0 &&
    groups.some(
      ({ value, start, clause }) =>
        value.kind === "companions" &&
        scan.words({ start: opening(clause), end: start + 1 }).some((word) => /^(with|taking|bringing)$/.test(word)) &&
        /^(we|were|well)$/.test(scan.word(opening(clause))),
    );
  // "Two couples and one single friend", "2 adults and 2 children, plus Grandma".
  const follows = ({ start }: Found<Group>): boolean =>
    groups.some(({ value, end }) =>
      value.kind === "adults"
        ? start >= end && start - end <= 1 && /^(and|plus|\+)$/.test(scan.word(end))
        : total("adults") > 0 &&
          start >= end &&
          start - end <= 3 &&
          scan.words({ start: end, end: start + 1 }).includes("plus"),
    );
  const besideCouples = mentioned
    .filter((each) => each.value.kind === "companions" && follows(each))
    .reduce((sum, { value }) => sum + value.size, 0);
  // "Our grandchildren are twins, so we're taking both".
  const both =
    total("children") === 0 &&
    scan.all(pattern`(taking|bringing) (both|them both|both of them) (,|.|to|along|with)`).length > 0 &&
    scan.all(phrases(CHILDREN)).length > 0;
  const staysHome = scan.all(notGoing).length > 0;
  const adults =
    (total("adults") || total("companions")) + besideCouples + Number(besideWriter && !staysHome) + Number(couple);
  const parents = adults === 0 && grown > 0 ? (scan.all(phrases("our")).length > 0 ? 2 : 1) : 0;
  return {
    adults: adults + parents + (total("adults") > 2 ? 0 : grown),
    children: both ? 2 : total("children") - grown,
    ages: ages.filter((each) => each < ADULT_AGE),
  };
}
