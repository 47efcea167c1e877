import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, meaning, pattern, phrases } from "../grammar/rules.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS, DESCRIBED, PEOPLE } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import type { Party } from "../trip/party.ts";

const joins = either<unknown>(
  phrases(
    "joining|join us|join me|joins|coming too|coming along|coming with|is coming|are coming|will come|bringing|bring|tagging along|add|as well|also coming",
  ),
  pattern`(mum's|mom's|dad's|sister's|brother's|friend's|son's|daughter's|wife's|husband's) [now|also] coming`,
);
const leaves = either<unknown>(
  pattern`(can't|cannot|won't|isn't|aren't|not|no longer) [be] (come|coming|make it|join|joining|going)`,
  phrases("dropped out|pulled out|backed out|staying home|one less|one fewer"),
);
const grown = `${COMPANION}|${COMPANIONS}|${PEOPLE}|adult|adults|of us|mum's|mom's|dad's|sister's|brother's|friend's|wife's|husband's`;
const people = either<{ size: number; young: boolean }>(
  meaning(pattern`${count} {${DESCRIBED}|extra|less|fewer|of my|of our} (${grown})`, ([size]) => ({
    size,
    young: false,
  })),
  meaning(pattern`${count} {${DESCRIBED}|extra} (${CHILD}|${CHILDREN})`, ([size]) => ({ size, young: true })),
  meaning(phrases("parents|in laws|grandparents|another couple"), () => ({ size: 2, young: false })),
  meaning(
    phrases(`${COMPANION}|another person|another adult|mum's|mom's|dad's|sister's|brother's|friend's|wife's|husband's`),
    () => ({ size: 1, young: false }),
  ),
  meaning(phrases(`${CHILD}|year old|month old`), () => ({ size: 1, young: true })),
);
const wholeParty = pattern`(of us|we're|we are|we'll be|we will be|make it|party of|group of|family of|just me|only me|solo|alone|on my own|by myself|in total|it's for|for)`;

/** In a follow-up people join or leave the party. One who is only spoken of ("my wife is vegan") changes nothing. */
export function changeParty(message: Message, party: Party): Party {
  const request = message.earlier?.plan.request;
  if (!request) return party;
  const moving = message.present.filter(
    (clause) =>
      clause.has(people) &&
      (clause.has(joins) ?? clause.has(leaves)) &&
      !clause.has(phrases("dinner|lunch|drinks|stroller|wheelchair|pram")),
  );
  const counts = (clause: Clause): boolean =>
    clause.has(either<unknown>(wholeParty, pattern`${count} (adults|${PEOPLE})`)) !== undefined &&
    clause.has(either<unknown>(count, phrases("me|solo|alone|own|myself"))) !== undefined;
  for (const clause of moving) clause.wishes++;
  if (
    party.travelers !== null &&
    message.present.some(
      (clause) => counts(clause) && (!moving.includes(clause) || clause.has(phrases("of us|now|total|make it"))),
    )
  )
    return party;
  const alone = message.present.find(
    (clause) =>
      clause.has(pattern`(just|only) [be|going to be] me`) ??
      clause.has(phrases("going alone|going solo|on my own now|by myself now")),
  );
  if (alone && !alone.has(phrases("and|dinner|lunch|day|afternoon|morning")) && alone.moments.length === 0)
    return { ...party, travelers: 1, children: request.children > 0 ? 0 : null, ages: [], spoken: [alone] };
  const unchanged = { ...party, travelers: null, children: null, ages: [] };
  if (moving.length === 0)
    return party.children && party.children !== request.children && party.ages.length > 0 && request.children === 0
      ? { ...party, travelers: request.travelers + party.children }
      : unchanged;
  let { travelers, children } = request;
  for (const clause of moving) {
    const sign = clause.has(leaves) ? -1 : 1;
    const all = message.scan.all(people, undefined, clause);
    // "Our 4 year old daughter" is one child.
    for (const { value } of all.filter(({ start }, at) => start !== all[at - 1]?.end)) {
      travelers += sign * value.size;
      children += value.young ? sign * value.size : 0;
    }
    for (const found of all) message.scan.claim(found);
  }
  const ages = request.children === 0 ? party.ages : [];
  return {
    ...unchanged,
    travelers: Math.max(1, travelers),
    children: children === request.children ? null : Math.max(0, children),
    ages,
    spoken: moving,
  };
}
