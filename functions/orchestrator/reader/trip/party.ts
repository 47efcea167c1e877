import { LIMITS } from "../../../../shared/trip/limits.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases, type Rule, single } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import { isCapitalised } from "../grammar/tokens.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS, PARTNER } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { group } from "./group-words.ts";
import { likelyTotalIn, takeTotals } from "./head-count.ts";
import { takeLedGroup } from "./introductions.ts";
import { readGroups } from "./party-groups.ts";
import { rollCall } from "./roll-call.ts";
import { notGoing } from "./who-comes.ts";

const roomCount = either(
  only(pattern`${count} {hotel|double|twin|single|separate|private} (room|rooms|bedrooms)`),
  only(pattern`rooms (:|=) ${count}`),
);

const alone =
  phrases(`solo|alone|it's just me|traveling by myself|just me|only me|on my tod|on my lonesome|by myself|on my own|just myself|for myself|single traveler|
  lone traveler|single person|me only|an individual`);
const pair = either(
  notBefore(
    phrases("couple|a pair"),
    phrases("of|days|nights|weeks|hundred|thousand|hours|more|questions|things|times|years|months|museums"),
  ),
  phrases(`honeymoon|honeymooners|newlyweds|babymoon|both of us|mr and mrs|my plus one|me plus one|me + 1|me and a plus one|me and one other|just us|pair of travelers|duo|a pair of first timers|a pair of friends|a pair of retirees|we are marriage|married couple|pair of us|our anniversary|us two|we two|we're both|we are both|she and i|he and i|
    our wedding anniversary`),
);
const speaker = lexicon({
  one: "i|me|my|myself|i'm|i'd|i'll|i've",
  many: "we|us|our|we'd|we've|we're|ourselves|group|family|friends",
});
const joinedGroup = pattern`group (tour|tours|activities|class|walk)`;
const takingMine = either<unknown>(
  pattern`(with|taking|bringing|me and|myself and|me +|i and) my`,
  pattern`my … (${CHILD}|${CHILDREN}) and (i|me|myself)`,
  pattern`(single|solo) (mom|mum|dad|parent|mother|father)`,
);
const firstName = single((token) => (isCapitalised(token) && !FUNCTION_WORDS.has(token.word)) || undefined);
const someOfThem: Rule<number> = either(
  only(pattern`${count} [of them|of us|people|friends]`),
  meaning(pattern`${count} (couple|couples)`, ([couples]) => couples * 2),
  meaning(pattern`${firstName} and ${firstName}`, () => 2),
  meaning(either<unknown>(firstName, pattern`(my|our) (${COMPANION})`), () => 1),
);
const droppedOut = only(
  pattern`(but|though|although|until|except|now|this year|this time) ${someOfThem} {have|has|had|just|now|since|then} (flaked|bailed|dropped out|pulled out|backed out|canceled|can't come|can't make it|can't go|cannot come|can no longer come|to drop out|to pull out)`,
);
const oneStaysHome = pattern`(but|although|though|except) (our|my|the) (${CHILD}|${PARTNER}|oldest) [⟨] … … [⟩] (won't join|isn't joining|isn't coming|is not coming|won't be coming|can't come|has decided not to come|is staying home|is staying behind)`;
/** Whoever is taken, or has talked the writer into it, is company. */
const takenAlong = either<unknown>(
  pattern`(i'm|i am|i'll be|me to) (taking|bringing|treating|take|accompany|accompanying|going with|go with) (him|her)`,
  pattern`(talked|persuaded|dragging|invited) me (into|along|to join|to come)`,
  phrases("taking me|treating me|bringing me"),
);
const ONLY = pattern`(only|just) [planning|a plan|need it] [for]`;
const joinsToo = phrases("joining|join us|coming too|coming along|as well|also coming|tagging along|bringing|plus");
const vagueCompany = pattern`(with|and) [my|our|the|some] (${CHILDREN}|${COMPANIONS}|family)`;

export interface Party {
  travelers: number | null;
  children: number | null;
  ages: number[];
  rooms: number | null;
  first_person_singular: boolean;
  /** The words that say so and are not claimed, since they may say more: "honeymoon". */
  spoken: Span[];
}

export function readParty(message: Message): Party {
  const { scan } = message;
  const spoken: Span[] = [];
  const says = (rule: Rule<unknown>): boolean => {
    const found = scan.find(
      rule,
      ({ start, end }) =>
        !scan.before(
          start,
          phrases(
            "tickets|flights|fares|hotel|food|museum|museums|that|this|not|not traveling|never|let|leave|time|leave it|left",
          ),
        ) &&
        !scan.after(end, pattern`(during|in|for) the (day|days|daytime|mornings)`) &&
        !scan.before(start, pattern`(leave|keep|originally|usually|normally) … …`),
    );
    spoken.push(...found.slice(0, 1));
    return found.length > 0;
  };
  const rooms = scan.first(roomCount);
  const led = message.earlier ? undefined : takeLedGroup(scan);
  if (led) {
    const { travelers, ages } = led;
    const children = ages.length || null;
    return { travelers, children, ages: ages.slice(0, LIMITS.travelers), rooms, first_person_singular: false, spoken };
  }
  const { concluded, totals, revised } = takeTotals(message);
  const listed = message.earlier ? undefined : rollCall(message);
  // "There will be 40 guests, but I'm only planning for my wife and myself".
  const narrows =
    listed &&
    totals.every(({ end }) => end < listed.start) &&
    message.clauseAt(listed.start)?.joint === "but" &&
    scan.before(listed.start, ONLY);
  const { adults: named, children, ages } = readGroups(message);
  // "Three mates. Two of us have tattoos".
  const isSome = ({ start, value }: Found<number>): boolean =>
    value < named && scan.word(start + 2) === "us" && message.clauseAt(start)?.end !== start + 3;
  const total = revised ?? totals.find((each) => !isSome(each));
  const stated = narrows ? null : (concluded?.value[0] ?? total?.value ?? null);
  const likely = likelyTotalIn(message, named);
  const speakers = new Set(
    scan
      .find(speaker, (found) => !/['’]s$/.test(scan.text(found)) && !scan.after(found.start, joinedGroup))
      .map(({ value }) => value),
  );
  const hasCompany = scan.has(takenAlong) ?? (scan.has(notGoing) && scan.has(phrases("they|they'll|they're")));
  const saysWe = scan.tokens.some(({ text }, at) => /^(we['’]ll|our)$/i.test(text) && !message.clauseAt(at)?.past);
  const singular = speakers.has("one") && !speakers.has("many") && !hasCompany && !saysWe;

  // The "my" of "my two sons" has been claimed with them.
  const parent =
    children > 0 &&
    (scan.has(takingMine) !== undefined || speakers.has("one") || scan.tokens.some(({ word }) => word === "my"));
  const takesThem =
    scan.all(takingMine, ({ start }) => !message.clauseAt(start)?.has(phrases("we|we're|our"))).length > 0;
  const loneAdult = says(alone) || (parent && (takesThem || scan.has(phrases("our|us|we are|we're")) === undefined));
  // "On my own" outweighs a husband who is only spoken of.
  const company = pattern`(with|and|+|taking|bringing|meeting|joining) (my|our|i|me|the|a|two|three)`;
  const solitary =
    spoken.length > 0 &&
    children === 0 &&
    named === 2 &&
    scan.all(
      either<unknown>(phrases("we|us|our|we're"), company),
      ({ start }) => scan.word(start) !== "and" || /^(i|me|my)$/.test(scan.word(start + 1)),
    ).length === 0;
  // "Taking the grandkids. My husband and I have been before" names him only in the past.
  const spouse =
    children > 0 &&
    spoken.length === 0 &&
    !takesThem &&
    scan.has(pattern`my (${PARTNER}) and i (have|had)`) !== undefined &&
    scan.has(phrases("this time")) === undefined;
  const adults =
    (solitary ? 1 : named || (spouse ? 2 : 0)) ||
    (!message.earlier &&
    !(children === 1 && loneAdult) &&
    !(
      children === 1 &&
      parent &&
      scan.has(phrases("pair of us|both of us")) !== undefined &&
      scan.has(phrases("our")) === undefined
    ) &&
    says(pair)
      ? 2
      : Number(loneAdult || (children === 1 && parent && scan.has(phrases("pair of us|both of us")) !== undefined)));
  // "My wife and the kids" are more than two, but how many is not said.
  const uncounted =
    children === 0 &&
    !(loneAdult && named === 0 && scan.has(phrases("alone|solo|by myself")) !== undefined) &&
    scan.find(
      vagueCompany,
      ({ start }) => !scan.before(start, phrases("staying|dinner|lunch|drinks|up|stay|home|behind")),
    ).length > 0;
  const oneByOne = adults > 0 && !uncounted ? adults + children : null;
  const isWhole =
    listed && scan.before(listed.start, phrases("just|only|still|it's|that makes|that's|it'll be|it will be"));
  const isLater = listed && scan.all(joinsToo, ({ start }) => start >= listed.end).length > 0;
  const summed =
    listed && !uncounted && ((isWhole && !isLater) || listed.value > (oneByOne ?? 0)) ? listed.value : oneByOne;
  if (listed && summed === listed.value) spoken.push(listed);
  // "The two of us and our grandson".
  const besides =
    scan.has(pattern`of us (and|plus|+|with) (him|her|them|our|my|the|a)`) !== undefined &&
    children > 0 &&
    stated !== null &&
    stated < 3
      ? children
      : 0;
  // "A family of 4, and my parents are coming too".
  const [more] = scan.all(
    pattern`(family|party|group) of ${count} [students|pupils|kids|children] [,|⟨] (and|plus|+|with) ${group}`,
    ({ value: [size] }) => size === stated,
  );
  const withWriter = scan.all(pattern`${count} (of us|others|people) (plus|+|and) (me|myself)`).length;
  const joining =
    (more && (more.value[1].kind === "companions" || /^(staff|teachers|chaperones)$/.test(scan.word(more.end - 1)))
      ? more.value[1].size
      : 0) + withWriter;
  const gone =
    stated && !concluded && !revised
      ? (scan.first(droppedOut, ({ start }) => start > (totals[0]?.start ?? 0)) ??
        scan.all(
          oneStaysHome,
          ({ start }) => start > (totals[0]?.start ?? 0) && scan.word(totals[0]?.start ?? 0) === "family",
        ).length)
      : 0;
  const counted =
    (stated && Math.max(1, stated + besides + joining - gone)) ??
    (likely && likely.value >= (summed ?? 0) ? likely.value : summed);
  if (likely && counted === likely.value)
    scan.claim({
      start: likely.start,
      end: likely.start + (scan.after(likely.start, count) ? 1 : likely.end - likely.start),
    });
  // "2 people and 2 kids": children do not travel alone.
  const travelers = counted && counted <= children ? counted + children : counted;
  const roomEach = says(
    notBefore(
      phrases("a room each|separate rooms|own room|own rooms|single rooms|one room each|our own room|their own room"),
      phrases("couple|family|pair|per couple|per family"),
    ),
  );
  const atWork =
    (travelers ?? 0) > 1 &&
    children === 0 &&
    scan.has(pattern`${count} (colleagues|coworkers|co workers)`) !== undefined;
  const onlyWriter = singular && !uncounted && (travelers ?? 1) === 1 && !message.earlier;
  if (onlyWriter && spoken.length === 0) says(speaker);
  return {
    travelers,
    children: children || null,
    ages: ages.slice(0, LIMITS.travelers),
    rooms: Math.min(rooms || (roomEach || atWork ? (travelers ?? 2) - children : 0), LIMITS.travelers) || null,
    first_person_singular: onlyWriter,
    spoken,
  };
}
