import { count, digits } from "../grammar/numbers.ts";
import { either, lexicon, longest, meaning, notBefore, pattern, phrases, type Rule, single } from "../grammar/rules.ts";
import { endsSentence, isCapitalised, type Token, tokenise } from "../grammar/tokens.ts";
import { weekday } from "../lexicon/calendar.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS, LANDMARK_WORDS } from "../lexicon/ordinary-words.ts";
import { dish } from "../lexicon/tastes.ts";
import { withoutCourtesy } from "./polite-words.ts";

// A change has a few verbs and countless synonyms, tenses and voices. They are put into the plain form here, word for
// word as a foreign request is, so that every reader knows them all.

const anywhere = lexicon<string>({
  swap: `swapping|swop|swopping|switching|exchanging|interchange|interchanging|flipping|transpose|flip flop|be swapped|be switched|be exchanged|be interchanged|
    be reversed|be flipped|swapped round|swapped around|and vice versa|vice versa|trade places|switch places|change places`,
  "swap with": "< ->|<>|<=>|↔|⇄",
  "swap for": `be replaced with|be replaced by|replaced with|replaced by|be swapped for|swapped for|be swapped out for|swapped out for|be exchanged for|be changed to|
    be switched to|make way for|give way to|makes way for|gives way to`,
  drop: `removing|ditching|deleting|scrapping|binning|chop|chop off|lop off|axe|axing|nix|eliminate|eliminating|omitting|excise|cull|scrub|jettison|abandon|forgo|forego|
    do away with|dispense with|cross off|cross out|strike off|strike out|sack off|getting rid of|taking out|cutting out|leaving out|lose the idea of|kibosh|suppress|erase|discard`,
  replace: "replacing|substituting",
  shift: "shifting",
  lighten:
    "lightening|loosen|loosen up|take the pressure off|unclutter|slim down|thin out|streamline|decompress|de stress",
  extend: "extending|prolong|prolonging",
  shorten: "shortening|curtail",
  "bring back": "reinstate|re add|readd",
  "fit it in": "work it in|work that in|work them in|work those in",
  "instead of": ">",
  "is vegan": "went vegan|just went vegan|turned vegan",
  "is vegetarian": "went vegetarian|just went vegetarian|turned vegetarian|went veggie|just went veggie",
  skip: "don't bother adding|don't bother including|no need to add|no need to include",
  "a bar in the evening": "a night out|a big night out|a night on the town",
  meetings: "back to back meetings|back to back calls|wall to wall meetings",
  please: "feel free to",
  "before 1 pm": "until after lunch|till after lunch",
  "one dinner": "one of the dinners|one of our dinners",
  "one lunch": "one of the lunches|one of our lunches",
  "what is": "wats|wots",
  "add more": "add stuff|add things|add some stuff|add some things",
  "back before dark":
    "done by sunset|back by sunset|done by dark|back by dark|done before dark|finished by sunset|back before sunset",
  "flight home": "red eye home|redeye home|red eye back",
  morning: "forenoon",
  "i'd love": "i'd kill for|i would kill for|we'd kill for",
  "first thing": "1st thing",
  "at most": "at the very most|at the absolute most|at the outside|as a maximum|at maximum",
  "don't want": "no longer want|no longer wish|no longer fancy",
  "won't need":
    "shall not be requiring|will not be requiring|won't be requiring|shan't be requiring|shall not require|will not require|shall not need|shan't need",
  "other way round": "other way about",
  lunch: "luncheon",
  different: "diff|diffrent|diferent",
  something: "smth|sth|somethin|smthg|sumthin",
  somewhere: "someplace|smwhere",
  nothing: "nothin|nada|nowt|zilch",
  dinner: "dinr|dins|din",
  fuller: "more full|more busy",
  lighter: "more empty|more light|more easy|more calm|more slow|more soft|more quiet|more gentle|more tranquil",
  cheaper: "more cheap|more economic|more economical|less costly",
  later: "more late",
  earlier: "more early|more soon",
  "too relaxed": "too much relaxed|too much empty|too much slow|too much light",
  but: "only thing is|the only thing is|my only worry is|only problem is",
  "after lunch": "from lunch onwards|from lunchtime onwards|from lunch on|from lunchtime on|from lunchtime",
  free: "totally open|completely open|entirely open|wide open|fully open",
});
const gerund = lexicon<string>({
  drop: "dropping|cutting|losing|canceling|cancelling",
  move: "moving",
  change: "changing",
  add: "adding",
  push: "pushing",
  make: "making",
  put: "putting",
  give: "giving",
  keep: "keeping",
  finish: "finishing",
});
/** After "would you mind", whatever follows is what is asked for. */
const minded = lexicon<string>({
  tell: "telling",
  remind: "reminding",
  limit: "limiting",
  suggest: "suggesting",
  leave: "leaving",
  find: "finding",
  start: "starting",
  take: "taking",
  book: "booking",
});
const PROPOSES = /^(mind|about|of|considering|consider|try|suggest|fancy|worth|prefer|maybe|perhaps|thinking|for)$/;
const REMOVED =
  "removed|dropped|deleted|scrapped|axed|taken out|taken off|left out|crossed off|cut out|struck off|omitted|binned";
const wordEnds = phrases(".|,|!|?|;|please|and|from|altogether|entirely|too|as|thanks|if");
const aDay = either<unknown>(weekday, phrases("day|the next|the last|the first|another|a|an"));

const bareDays = meaning(
  pattern`${digits(/^\d$/)} (and|with) ${digits(/^\d$/)}`,
  (days) => `days ${days.join(" and ")}`,
);
/** Without its apostrophe "the tower's sold out" would be about towers. */
const contracted = single(({ text }) => {
  const noun = /^(\p{Ll}+)['’]s$/u.exec(text)?.[1] ?? "";
  return LANDMARK_WORDS.has(noun) ? `${noun} is` : undefined;
});

/** By text, where a number has a full stop after it. */
const numberedStops = new WeakMap<Token[], number[]>();

/** The "2." of "1. this 2. that" only parts the two. */
const listNumber: Rule<string> = (tokens, at) => {
  const value = Number(tokens[at]?.word);
  if (tokens[at + 1]?.word !== "." || !(value >= 1 && value <= 9) || !tokens[at + 2]) return [];
  const stops =
    numberedStops.get(tokens) ??
    tokens.flatMap(({ kind }, each) => (kind === "number" && tokens[each + 1]?.word === "." ? each : []));
  numberedStops.set(tokens, stops);
  const numbered = (from: number, number: number): number => {
    const digit = String(number);
    return stops.find((each) => each > from && tokens[each]?.word === digit) ?? -1;
  };
  const first = numbered(-1, 1);
  if (first < 0) return [];
  const isList = endsSentence(tokens[first - 1]) || tokens[first - 1]?.word === ":";
  const follows = value === 1 ? at === first && numbered(at, 2) > 0 : numbered(numbered(-1, value - 1), value) === at;
  return isList && follows && numbered(-1, Math.max(1, value - 1)) >= 0 ? [{ value: ";", end: at + 2 }] : [];
};

const subjectTaught = single(({ word, kind }) =>
  kind === "word" && !FUNCTION_WORDS.has(word) && word !== "the" ? word : undefined,
);
/** "A lesson of surf", "learn to make paella", "make paella myself". */
const lessonIn = either(
  meaning(pattern`(lesson|class|course) of ${subjectTaught}`, ([what]) => `${what} lesson`),
  meaning(pattern`learn [how] to (make|cook) ${subjectTaught}`, ([what]) => `take a ${what} class`),
  meaning(pattern`(make|cook) ${dish} [by] (myself|ourselves)`, ([what]) => `take a ${what} class`),
);

const nthDay = meaning(
  pattern`[and] the ${lexicon({ second: "second", third: "third", fourth: "fourth", last: "last" })} (is|looks|seems|feels)`,
  ([nth]) => `, the ${nth} day is`,
);

const preponed = meaning(
  pattern`prepone [it|the trip|our trip|the dates|everything] by ${count} ${lexicon({ days: "day|days", weeks: "week|weeks" })}`,
  ([many, unit]) => `move the trip ${many} ${unit} earlier`,
);
const dayForThat = meaning(
  pattern`[the] ${lexicon({ first: "first", last: "last" })} day for (that|it) [one]`,
  ([nth]) => `move that to the ${nth} day`,
);

const removed = meaning(pattern`[be|to be] (${REMOVED})`, () => "can go");
const dayEarlier = meaning(pattern`(a|one|1) day before`, () => "a day earlier");
const hourWithH = meaning(pattern`${digits(/^(1\d|2[0-3]|[6-9])$/)} h`, ([hour]) => `${hour}:00`);
const shortDay = meaning(pattern`d ${digits(/^\d$/)}`, ([day]) => `day ${day}`);
const dayOf = meaning(pattern`the day of ${weekday}`, ([day]) => day);
const outOfPlan = meaning(pattern`(remove|delete|take out) from the (plan|trip|itinerary|program)`, () => "drop");
const theHour = meaning(pattern`the ${digits(/^([6-9]|1[0-2])$/)}`, String);
const putUp = notBefore(
  lexicon({
    "stay at": "put us at|put me at|put us up at|put me up at|book us into|book me into|book us in at|check us into",
    "stay in": "put us in|put me in|move us to|move me to|base us in|base me in|relocate us to|switch us to",
  }),
  aDay,
);

const inContext: Rule<string> = (tokens, at) => {
  const before = tokens[at - 1]?.word ?? "";
  const closes = ({ end }: { end: number }): boolean => !tokens[end] || wordEnds(tokens, end).length > 0;
  const isOrder = endsSentence(tokens[at - 1]) || /^(,|please|and|just|you|we|lets|to)$/.test(before);
  const isOfMeal = isOrder && tokens.slice(at, at + 10).some((_, after) => mealWord(tokens, at + after).length > 0);
  return [
    ...(before === "mind" ? minded(tokens, at) : []),
    ...(PROPOSES.test(before) ? notBefore(gerund, phrases("out"))(tokens, at) : []),
    ...removed(tokens, at).filter(
      (match) =>
        closes(match) && !/^(i|we|you|has|have|youve|was|is|not|it|they|ive|weve|got|been|price|prices)$/.test(before),
    ),
    ...(isOrder && !tokens.slice(at, at + 7).some(({ word }) => /^(forward|earlier)$/.test(word))
      ? meaning(pattern`(pull|yank|kill|nuke|dump|toss) the`, () => "drop the")(tokens, at)
      : []),
    ...(isOrder && !isOfMeal ? putUp(tokens, at) : []),
    ...(isOrder && isCapitalised(tokens[at + 2]) ? meaning(phrases("take off"), () => "drop")(tokens, at) : []),
    ...dayEarlier(tokens, at).filter(closes),
    ...(before === "at" ? hourWithH(tokens, at).filter(({ end }) => tokens[end]?.kind !== "number") : []),
    ...shortDay(tokens, at),
    ...preponed(tokens, at),
    ...(endsSentence(tokens[at - 1]) || before === "," ? dayForThat(tokens, at).filter(closes) : []),
    ...bareDays(tokens, at).filter(
      (match) =>
        (/^(swap|switch|flip)$/.test(before) && closes(match)) ||
        (endsSentence(tokens[at - 1]) && /^(are|look|feel)$/.test(tokens[match.end]?.word ?? "")),
    ),
    ...(isOrder && isOfMeal
      ? meaning(phrases("book us into|book me into|book us in at|get us into"), () => "eat at")(tokens, at)
      : []),
    ...dayOf(tokens, at),
    ...outOfPlan(tokens, at),
    // "Friday night 9 to 11" has no ninth night.
    ...(weekday(tokens, at - 1).length > 0 && tokens[at + 1]?.kind === "number"
      ? meaning(phrases("night"), () => "evening")(tokens, at)
      : []),
    // "The first day is fine, and the second is too full".
    ...nthDay(tokens, at).filter(() => tokens.findIndex(({ word }, each) => word === "day" || each === at) < at),
    // "Tuesday's still heavy".
    ...(/day['’]s$/i.test(tokens[at]?.text ?? "") &&
    /^(still|too|a|way|very|so|pretty|quite|looking)$/.test(tokens[at + 1]?.word ?? "")
      ? [{ value: `${tokens[at]?.text.slice(0, -2)} is`, end: at + 1 }]
      : []),
    ...(before === "in"
      ? meaning(phrases("the morning after"), () => "on the next morning")(tokens, at).filter(closes)
      : []),
    ...contracted(tokens, at),
    ...lessonIn(tokens, at),
    ...listNumber(tokens, at),
    // "Not before the 10".
    ...(/^(before|at|after|until)$/.test(before) ? theHour(tokens, at).filter(closes) : []),
    ...(tokens[at]?.text === "b" && /^(to|can|will|should|gotta|must)$/.test(before)
      ? [{ value: "be", end: at + 1 }]
      : []),
  ];
};
const plainForm = either(anywhere, withoutCourtesy, inContext);

/** A follow-up's tokens in plain words, each still pointing at the words typed. */
export function inPlainWords(tokens: Token[]): Token[] {
  const plain: Token[] = [];
  const isShouted = tokens.every(({ text }) => text === text.toUpperCase());
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const isInName = isCapitalised(token) && !endsSentence(tokens[at - 1]) && !isShouted;
    const match = isInName ? undefined : longest(plainForm(tokens, at));
    const span = { start: token.start, end: tokens[(match?.end ?? 0) - 1]?.end ?? token.end };
    plain.push(...(match ? tokenise(match.value).map((word) => ({ ...word, ...span })) : [token]));
    at = (match?.end ?? at + 1) - 1;
  }
  return plain;
}
