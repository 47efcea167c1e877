import type { TripRequest } from "../../../../shared/trip/trip-request.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, notBefore, only, pattern, phrases } from "../grammar/rules.ts";
import { CHILD, CHILDREN, COMPANION, COMPANIONS, DESCRIBED, GROWN_UPS, PEOPLE } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import type { Party } from "../trip/party.ts";

const joins = either<unknown>(
  phrases(
    `joining|will join|would like to join|can join|is to join|accompany|accompanying|join us|join me|joins|to join|coming too|coming along|coming with|come along|come with|come too|is coming|are coming|will come|wants to come|want to come|decided to come|can come|
    can make it|bringing|bring|taking|tagging along|tag along|crash the trip|crashing the trip|gatecrash|gatecrashing|is flying in|is flying out|is coming out|add|adding|as well|also coming|now coming|are in|is in|wants in|want in|count in|invited|on board|signed up|more people|more adults|more of us|plus my|plus our|baby's coming|plus one|+ 1|extra|gained|picked up`,
  ),
  pattern`(${COMPANION.replace(/\b(?=\||$)/g, "'s")}|son's|daughter's) [now|also] (coming|in)`,
);
const leaves = either<unknown>(
  pattern`(can't|cannot|won't|isn't|aren't|not|no longer|unable to) [be] [able to] (with us|come|coming|make it|join|joining|going with|travel|get the time off|get time off|get off work|get away|get leave)`,
  phrases(
    `dropped out|drop out|dropping out|pulled out|pull out|pulling out|backed out|bailed|flaked|stays at home|stays home|stays behind|not able to come|had to cancel|has to cancel|staying home|staying at home|staying behind|stay home|stay behind|one less|one fewer|one down|
    is out|are out|minus|canceled on|leaving the kids|without the kids|lost`,
  ),
);
const someOfUs = pattern`of us (eat|eats|want|wants|like|likes|love|have|has|need|can't|don't|is|hate|would|drink)`;
const bringing = /^(bring|bringing|taking|add|adding|invited|extra|gained|picked|lost)$/;
const minded = pattern`(${CHILD}|${CHILDREN}|baby's) [are|is|will be|will] [now] (staying|stay|going to stay) (with|at)`;
const grown = `${COMPANION}|${COMPANIONS}|${PEOPLE}|${GROWN_UPS}|of us|of them|of the group|of the guys|of the girls|of the lads|more|extra`;
const notPeople = phrases(
  "day|days|night|nights|hour|hours|minutes|stop|stops|thing|things|sight|sights|time|room|rooms|museum|museums|change|question",
);
const people = either<{ size: number; young: boolean }>(
  meaning(pattern`${count} {${DESCRIBED}|extra|of the|of my|of our} (${CHILD}|${CHILDREN})`, ([size]) => ({
    size,
    young: true,
  })),
  meaning(
    notBefore(pattern`${count} {${DESCRIBED}|extra|less|fewer|of my|of our} (${grown})`, notPeople),
    ([size]) => ({ size, young: false }),
  ),
  meaning(
    phrases("parents|in laws|grandparents|another couple|a couple of friends|a second couple|my folks|other couple"),
    () => ({ size: 2, young: false }),
  ),
  meaning(
    phrases(
      `${COMPANION}|${COMPANION.replace(/\b(?=\||$)/g, "'s")}|another person|another adult|someone|somebody|plus one|minus one|one down`,
    ),
    () => ({ size: 1, young: false }),
  ),
  meaning(phrases(`${CHILD}|baby's|year old|month old`), () => ({ size: 1, young: true })),
  meaning(phrases("eldest|oldest|youngest|middle one|middle child"), () => ({ size: 1, young: true })),
  // All of them, however many they are.
  meaning(phrases("the kids|the children|our kids|the boys"), () => ({ size: Infinity, young: true })),
);
const wholeParty = pattern`(of us|we're|we are|we'll be|we will be|make it|party of|group of|family of|just me|only me|solo|alone|on my own|by myself|in total|it's for|for)`;
const size = either(count, meaning(lexicon({ 2: "a pair|a duo", 3: "a trio|a threesome", 4: "a foursome" }), Number));
const newTotal = notBefore(
  either(
    only(
      pattern`(we're|we are|we'll be|there are|there's|there'll be|there will be|that's|that makes|makes|making|brings us|takes us|puts us) {now|only|just|actually|us|it|down to|up to|to|at|back to} ${size}`,
    ),
    only(pattern`${size} of us (now|left|then|in all|in total)`),
    only(pattern`(headcount|head count|numbers|group|party) {is|are|now|of|up to|down to|to|has gone|goes} ${size}`),
  ),
  either<unknown>(
    notPeople,
    phrases("more|less|fewer|extra|down|short|years|am|pm|euros|dollars|pounds|kids|children|adults|km|miles|star|%"),
  ),
);
const justMe = either<unknown>(
  pattern`(just|only) [be|going to be] (me|myself)`,
  phrases("going alone|going solo|on my own now|by myself now|flying solo|solo trip"),
);

/** "Her best friend, also 13", "his schoolmate". */
function isMinor({ scan }: Message, clause: Clause): boolean {
  const age = only(
    notBefore(
      pattern`(also|aged|age|who's|who is|she's|he's|⟨|,) ${count}`,
      either<unknown>(notPeople, phrases("of|people|adults|now")),
    ),
  );
  const [stated] = scan.all(age, undefined, { start: clause.start, end: Math.min(scan.tokens.length, clause.end + 4) });
  return stated
    ? stated.value < 18
    : clause.has(pattern`(daughter's|son's|daughter|son) … (friend|mate|classmate)`) !== undefined;
}

/** The party as it is said anew: "that makes five", "it's just me with the kids". */
function restated(
  message: Message,
  request: TripRequest,
  hasMoved: boolean,
): { clause: Clause; travelers: number; children?: number } | undefined {
  const { scan } = message;
  for (const clause of message.present) {
    const isOccasion = clause.moments.length > 0 || clause.has(phrases("dinner|lunch|table|ticket|tickets"));
    if (isOccasion && !(clause.has(pattern`${count} of us`) && clause.has(phrases("now")))) continue;
    const me = clause.has(justMe);
    if (me) {
      const company = scan.all(people, undefined, { start: me.end, end: clause.end });
      const children = company.reduce(
        (sum, { value }) => sum + (value.young ? (value.size === Infinity ? request.children : value.size) : 0),
        0,
      );
      const adults = company.reduce((sum, { value }) => sum + (value.young ? 0 : value.size), 1);
      return { clause, travelers: adults + children, children };
    }
    // "Just us two and the kids" and "just us two at the spa" give no total.
    const [us] = scan.all(
      only(pattern`(just|only) us ${size}`),
      ({ end }) =>
        end === scan.tokens.length || scan.after(end, phrases(".|!|now|again|in one room|in a room")) !== undefined,
      clause,
    );
    const total = clause.has(newTotal) ?? (hasMoved ? us : undefined);
    if (total && total.value > 0 && total.value <= 50) return { clause, travelers: total.value };
  }
  return undefined;
}

/** In a follow-up people join or leave the party. One who is only spoken of ("my wife is vegan") changes nothing. */
function changeNumbers(message: Message, party: Party): Party {
  const request = message.earlier?.plan.request;
  if (!request) return party;
  const { scan } = message;
  // "Tom's dropped out" and "Priya is coming too" name one person.
  const someone = (clause: Clause): boolean =>
    clause.has(
      phrases(
        "stays at home|stays home|stays behind|staying home|staying behind|cannot come|won't be coming|won't be joining|has to cancel|had to cancel|flaked|invited herself|invited himself|is coming|will join|join us|joins us|dropped out|pulled out|backed out|bailed|can't come|can't make it|isn't coming|not coming|joining us|is joining|coming too|coming along|coming with us|tagging along|wants to come",
      ),
    ) !== undefined && !clause.has(phrases("we|i|we're|i'm|it|they|client|customer|guide|company|sitter|host"));
  // "Mum says to bring a coat" brings nobody.
  const isOfPeople = (clause: Clause): boolean =>
    scan
      .all(either<unknown>(joins, leaves, minded), undefined, clause)
      .some(
        ({ start, end }) =>
          !bringing.test(scan.word(start)) ||
          /^(herself|himself|themselves)$/.test(scan.word(end)) ||
          scan
            .all(people, undefined, { start: Math.max(clause.start, start - 1), end: Math.min(clause.end, end + 6) })
            .some((found) => found.end > end),
      );
  const isAgreed = scan.has(phrases("said yes|agreed|add her|add him|add them|count her|count him")) !== undefined;
  const moving = message.present.filter(
    (clause) =>
      (clause.has(people) ?? someone(clause)) &&
      (clause.has(joins) ?? clause.has(leaves) ?? clause.has(minded)) &&
      clause.moments.length === 0 &&
      isOfPeople(clause) &&
      (isAgreed || !clause.has(phrases("might|may|possibly|thinking of|thinking about"))) &&
      message.thingsIn(clause, "sight").length === 0 &&
      !clause.has(
        phrases("dinner|lunch|drinks|stroller|wheelchair|pram|for the kids|for my|for our|something|us to|us out|nap"),
      ),
  );
  const counts = (clause: Clause): boolean =>
    clause.has(either<unknown>(wholeParty, pattern`${count} (adults|${PEOPLE})`)) !== undefined &&
    clause.has(either<unknown>(count, phrases("me|solo|alone|own|myself"))) !== undefined;
  const unchanged = { ...party, travelers: null, children: null, ages: [] };
  let { travelers, children } = request;
  for (const clause of moving) {
    const sign = (clause.has(leaves) ?? clause.has(minded)) ? -1 : 1;
    // "Our 4 year old daughter" and "my sister's boyfriend" are one person.
    const all = scan
      .all(people, undefined, { start: clause.start, end: clause.has(minded)?.end ?? clause.end })
      .filter(({ end }, at, every) => end !== every[at + 1]?.start)
      // "My in-laws (2 persons)" are counted once.
      .filter(({ end }) => !scan.after(end, pattern`⟨ ${count} (${PEOPLE}|${GROWN_UPS})`))
      // In "my sister is bringing her boyfriend" only he is new.
      .filter(
        ({ end }, _, every) =>
          every.length === 1 ||
          !scan.after(end, pattern`{is|are|wants to|will|now|also} (bringing|bring|invited|has invited)`),
      );
    const verb = clause.has(either<unknown>(joins, leaves))?.start ?? clause.start;
    const named = 1 + scan.all(phrases("and"), undefined, { start: clause.start, end: verb }).length;
    for (const { size, young } of all.length > 0 ? all.map(({ value }) => value) : [{ size: named, young: false }]) {
      const many =
        size === Infinity ? (sign < 0 ? request.children : (party.children ?? (request.children > 0 ? 0 : 2))) : size;
      travelers += sign * many;
      const isGrown =
        clause.has(
          pattern`(son|daughter|niece|nephew) and (his|her) (wife|husband|partner|girlfriend|boyfriend|fiance|fiancee)`,
        ) ?? clause.has(phrases("grown|adult"));
      children += (young && !isGrown) || (many === 1 && isMinor(message, clause)) ? sign * many : 0;
    }
    scan.claim(clause);
    clause.wishes++;
  }
  const young = children === request.children ? null : Math.max(0, children);
  const anew = restated(message, request, moving.length > 0);
  if (anew && !(party.travelers === anew.travelers && party.children)) {
    if (anew.clause.moments.length === 0) scan.claim(anew.clause);
    const kept = anew.children ?? young;
    return {
      ...unchanged,
      travelers: anew.travelers,
      children: kept === request.children ? null : kept,
      ages: young ? party.ages : [],
      spoken: [anew.clause],
    };
  }
  const isTotal = (clause: Clause): boolean =>
    counts(clause) &&
    !clause.has(someOfUs) &&
    !clause.moments.some(({ value }) => value.part ?? value.from ?? value.days) &&
    (!moving.includes(clause) ||
      (clause.has(phrases("now|total|make it")) !== undefined &&
        !clause.has(phrases("more|extra|less|fewer")) &&
        !clause.has(leaves)));
  // "It's me alone with both of them" counts only the adults.
  if (
    party.travelers !== null &&
    party.travelers <= request.children &&
    !party.children &&
    scan.has(pattern`with (them|both|the two|the kids|the children|the boys|the girls)`) !== undefined
  )
    return { ...unchanged, travelers: party.travelers + request.children };
  if (party.travelers !== null && message.present.some(isTotal)) return { ...party, children: party.children ?? young };
  const recounted = message.present.some(
    (clause) =>
      clause.has(pattern`${count} (${CHILDREN})`) && clause.has(phrases("actually|it's|we have|there are|not|now")),
  );
  if (moving.length === 0 && party.children && recounted)
    return { ...party, travelers: request.travelers - request.children + party.children };
  if (moving.length === 0)
    return party.children && party.children !== request.children && party.ages.length > 0 && request.children === 0
      ? { ...party, travelers: request.travelers + party.children }
      : unchanged;
  return {
    ...unchanged,
    travelers: Math.max(1, travelers),
    children: young,
    ages: request.children === 0 ? party.ages : [],
    spoken: moving,
  };
}

/** A room each is one for each adult of the party as it now is. */
export function changeParty(message: Message, stated: Party): Party {
  const { scan, earlier } = message;
  const party = changeNumbers(message, stated);
  const each =
    scan.has(phrases("a room each|one room each|separate rooms|own rooms|single rooms")) !== undefined ||
    scan.has(pattern`(each|everyone|everybody|all|both|our) … own room`) !== undefined;
  if (!earlier || scan.has(pattern`${count} … rooms`) !== undefined) return party;
  const { travelers, children, rooms } = earlier.plan.request;
  const newcomers = (party.travelers ?? travelers) - travelers;
  if (!each && scan.take(pattern`(a second|another|an extra|one more) room`).length > 0)
    return { ...party, rooms: rooms + 1 };
  if (!each)
    return newcomers > 0 &&
      scan.take(phrases("their own room|her own room|his own room|separate room")).length + (party.rooms ?? 0) > 0
      ? { ...party, rooms: rooms + Math.ceil(newcomers / 2) }
      : party;
  return { ...party, rooms: Math.max(1, (party.travelers ?? travelers) - (party.children ?? children)) };
}
