import { count } from "../grammar/numbers.ts";
import { either, meaning, optional, pattern, phrases, type Rule, single } from "../grammar/rules.ts";
import type { Found, Scan } from "../grammar/scan.ts";
import { endsSentence, isCapitalised } from "../grammar/tokens.ts";
import { month, weekday } from "../lexicon/calendar.ts";
import { isEnglish } from "../lexicon/english.ts";
import { NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS, DESCRIBED } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import { anyAdjective, group } from "./group-words.ts";

// "Grandma, my mom and dad, my brother, and me": a list of people with the writer in it counts them all.

const writer = phrases("me|myself|i|yours truly");
const firstName: Rule<unknown> = single(
  (token) => (isCapitalised(token) && token.word.length > 2 && !isEnglish(token.word)) || undefined,
);
const person: Rule<number> = either(
  meaning(group, ({ size }) => size),
  meaning(
    pattern`[my|our|his|her|their|the|a] {${DESCRIBED}} (${COMPANION}|${CHILD}|bride|groom) ${firstName}`,
    () => 1,
  ),
  meaning(pattern`[my|our|his|her|their|the|a] {${DESCRIBED}} (${COMPANION}|${CHILD}|bride|groom)`, () => 1),
  meaning(pattern`(my|our|his|her|the) (twins|parents|in laws)`, () => 2),
  meaning(pattern`(my|our) ${count} girls`, ([size]) => size),
  meaning(
    pattern`(my|our) {${DESCRIBED}} (${CHILDREN}) ${single((token) => isCapitalised(token) || undefined)} and ${single((token) => (isCapitalised(token) && token.word !== "i") || undefined)}`,
    () => 2,
  ),
  meaning(pattern`both [of] (my|our|his|her) (${COMPANIONS}|${CHILDREN})`, () => 2),
  meaning(phrases("him|her"), () => 1),
);
const nickname = pattern`[my|the] ${optional(anyAdjective)} ${single(({ word, kind }) => (kind === "word" && /[^s]$/.test(word) && !/^(family|gang|crew|fam|team|lot|brood|clan|tribe)$/.test(word)) || undefined)} (are|will|have|land|arrive|want|.)`;
const joint = phrases(
  ",|and|+|plus|, and|, plus|with|along with|, along with|together with|, together with|as well as",
);
const takingElder = pattern`(taking|bringing|treating) [my|our] (mum|mom|mother|dad|father|grandma|grandpa|nan|gran)`;
const aside = pattern`⟨ … [,] … ⟩`;
const MOST_ITEMS = 10;
const LONGEST_LIST = 24;

/** A name counts where the list goes on after it: "Tom, Priya and I", "me, Dave and our girls". */
function firstNameAt(scan: Scan, at: number, afterWriter: boolean): Found<unknown> | undefined {
  const isName =
    scan.isFree(at) &&
    !knownAt(scan, at) &&
    !NOT_NAMES.has(scan.word(at)) &&
    !scan.after(at, either<unknown>(month, weekday));
  const isListed = scan.after<unknown>(
    at + 1,
    afterWriter ? pattern`[,] (and|+) ${person}` : pattern`[,] … [,] (and|+) (i|me|myself)`,
  );
  const opens = endsSentence(scan.tokens[at - 1]) || /^(,|:|and|its)$/.test(scan.word(at - 1));
  return isName && isListed && opens ? scan.after(at, firstName) : undefined;
}

function listAt(scan: Scan, start: number): Found<number> | undefined {
  if (scan.before(start, phrases("my late|our late"))) return undefined;
  let [at, end, size, last, writers, items] = [start, start, 0, 0, 0, 0];
  while (items < MOST_ITEMS) {
    const named = firstNameAt(scan, at, writers > 0);
    // A group may begin with the word that joins it: "and 2 year old".
    const item = scan.after(at, person) ?? (items > 0 ? scan.after(at - 1, person) : undefined);
    const own = scan.after(at, writer);
    // After a comma "I" begins a clause, and so does "my wife is".
    if (own && scan.word(at) === "i" && scan.word(at - 1) === ",") break;
    // "Our two daughters and their husbands".
    const spouses = scan.after(
      at,
      pattern`their (husbands|wives|partners|spouses|boyfriends|girlfriends|other halves)`,
    );
    // "Me and the old man are going": whoever shares the verb is on the trip.
    const nicknamed =
      items === 1 && writers === 1 && /^(and|\+)$/.test(scan.word(at - 1)) ? scan.after(at, nickname) : undefined;
    const found = own ?? spouses ?? item ?? named ?? (nicknamed && { ...nicknamed, end: nicknamed.end - 1 });
    if (!found || found.end <= at) break;
    if (
      !own &&
      writers > 0 &&
      scan.after(found.end, phrases("is|has|was|will|can't|wants|says|had|isn't|won't|stays|lives"))
    )
      break;
    writers += Number(Boolean(own));
    last = own ? 1 : spouses ? last : (item?.value ?? 1);
    size += last;
    items++;
    end = scan.after(found.end, aside)?.end ?? found.end;
    const next = scan.after(end, joint);
    if (!next) break;
    at = next.end;
  }
  // "Me and my sisters are taking her".
  const taken = scan.after(end, pattern`(are|will be) (taking|bringing|treating) (her|him)`);
  const isOne = taken && !scan.after(taken.end - 1, group);
  // "We're taking Dad: me, my husband and my brother".
  const guest =
    scan.word(start - 1) === ":" && scan.has(takingElder, { start: Math.max(0, start - LONGEST_LIST), end: start });
  const isUnlisted = guest && !scan.words({ start, end }).includes(scan.word(guest.end - 1));
  return writers === 1 && items > 1 ? { start, end, value: size + Number(Boolean(isOne || isUnlisted)) } : undefined;
}

/** The longest such list among the clauses that speak of this trip. */
export function rollCall(message: Message): Found<number> | undefined {
  const { scan } = message;
  // People are costly to look for, so only the words that lead up to a listed writer are tried.
  const writers = scan.all(writer, ({ start, end }) => Boolean(scan.before(start, joint) ?? scan.after(end, joint)));
  return scan.tokens
    .flatMap((_, at) => {
      if (!writers.some(({ start }) => start >= at && start - at <= LONGEST_LIST)) return [];
      const list =
        (scan.after(at, writer) ?? scan.after(at, person) ?? firstNameAt(scan, at, false)) && listAt(scan, at);
      const isPresent = list && [list.start, list.end - 1].every((each) => message.clauseAt(each)?.past === false);
      const counts = list && scan.all(pattern`(adults|people|of us|couples|women|men)`, undefined, list).length > 0;
      return isPresent && !counts && !scan.before(at, phrases("told|tells|asked|without|to")) ? list : [];
    })
    .toSorted((a, b) => b.value - a.value)[0];
}
