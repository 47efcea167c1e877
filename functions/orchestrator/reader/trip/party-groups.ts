import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import { CHILD, CHILDREN } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { ADULT_AGE, bareAge, type Group, group } from "./group-words.ts";
import { comesAlong, isPartner, listedAfter, listedBefore, notGoing, takesPart } from "./who-comes.ts";

const accompanied = pattern`(with|w/|w|and|n|+|plus|taking|bringing|take|bring) [my|our]`;
const grownUp = phrases(
  "studying|exchange|admitted|studies|university|college|uni|semester|graduation|graduating|lives|works|working|married|wedding|marathon|her husband|his wife|her boyfriend|his girlfriend|pregnant",
);
/** "Just my wife and me", "it'll be me and my sister": the whole party, whoever else the post speaks of. */
const rollCall = pattern`(just|only|it'll be|it will be|it's|there's|there will be|party is|group is|travelers are) [just] [me|myself|us] [,|and|+]`;

const elders = phrases("parents|in laws|mother|father|mum|mom|dad|mother in law|father in law");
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
    scan.has(phrases("by myself|on my own|solo|alone|just me|only me|just us two|just the two of us")) !== undefined;
  const grownUps = mentioned.some(({ value }) => value.kind === "adults");
  const isSpokenOf = ({ start, end, value }: (typeof mentioned)[number]): boolean =>
    value.kind === "children" &&
    !value.ages &&
    /^(my|our)$/.test(scan.word(start)) &&
    /^(son|daughter)$/.test(scan.word(end - 1)) &&
    (!scan.before(start, listedBefore) || scan.after(end, phrases("has|is|was|says|keeps")) !== undefined) &&
    !scan.after(end, listedAfter) &&
    !scan.after(end, takesPart) &&
    scan.has(phrases("two of us")) === undefined;
  const found = mentioned.filter(
    (each) =>
      isCalled(each) &&
      !(
        isSpokenOf(each) &&
        (counted ||
          mentioned.some(({ value }) => value.kind === "adults" && value.size > 2) ||
          (grownUps && scan.after(each.end, phrases("has|was|says|keeps|lives"))))
      ),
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
    const isSibling = young && scan.words(each).some((word) => /^(sister|brother)s?$/.test(word)) && !listedAgain;
    if (larger || isSibling || (!listedAgain && !named && (sameBreath || introduced || each.clause.has(joinsLater))))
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
  const hasOurChildren = groups.some((each) => each.value.kind === "children" && scan.words(each).includes("our"));
  // "We are going with my parents" are four.
  const couple =
    !groups.some(({ key }) => key.startsWith("partner")) &&
    total("adults") === 0 &&
    groups.some(
      ({ value, start, end, clause }) =>
        value.kind === "companions" &&
        ((hasOurChildren && scan.before(end, elders)) ||
          scan.after(end, pattern`(is|are|will be) (coming with|joining) us`) ||
          (scan
            .words({ start: opening(clause), end: start + 1 })
            .some((word) => /^(with|taking|bringing)$/.test(word)) &&
            /^(we|were|well)$/.test(scan.word(opening(clause))))),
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
    scan.has(pattern`(taking|bringing) (both|them both|both of them) (,|.|to|along|with)`) !== undefined &&
    scan.has(phrases(CHILDREN)) !== undefined;
  const staysHome = scan.has(notGoing) !== undefined;
  const adults =
    (total("adults") || total("companions")) + besideCouples + Number(besideWriter && !staysHome) + Number(couple);
  const parents = adults === 0 && grown > 0 ? (scan.has(pattern`our … (${CHILD}|${CHILDREN}|twins|girls)`) ? 2 : 1) : 0;
  return {
    adults: adults + parents + (total("adults") > 2 ? 0 : grown),
    children: both ? 2 : total("children") - grown,
    ages: ages.filter((each) => each < ADULT_AGE),
  };
}
