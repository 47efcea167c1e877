import { counted } from "../../../../shared/trip/wording.ts";
import { count, ordinal } from "../grammar/numbers.ts";
import { either, notBefore, only, pattern, phrases, type Rule } from "../grammar/rules.ts";
import type { Found, Span } from "../grammar/scan.ts";
import { CHILD, CHILDREN, PARTNER } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { ADULT_AGE } from "../trip/group-words.ts";

// What the rest of a request tells of the party, once its heads are counted.

const PARENTS = 2;

/** "Nine of us, aged 4 to 79" has at least one child. */
function countChildren(message: Message): void {
  const [range] = message.scan.all(
    pattern`(aged|ages|kids|children|children from|kids from) ${count} (to|through|-) ${count}`,
  );
  const party = message.wishes.find((wish) => wish.kind === "trip" && wish.travelers);
  if (!range || party?.kind !== "trip" || party.ages?.length || range.value[0] >= ADULT_AGE) return;
  const [youngest, oldest] = range.value;
  if (party.children && oldest >= ADULT_AGE) return;
  const children = party.children ?? (oldest < ADULT_AGE ? (party.travelers ?? 0) - PARENTS : 1);
  if (children < 1 || children >= (party.travelers ?? 0)) return;
  const step = (oldest - youngest) / Math.max(1, children - 1);
  Object.assign(party, {
    children,
    ages: Array.from({ length: children }, (_, at) => Math.round(youngest + at * step)),
  });
  message.scan.claim(range);
  message.rest.notes.push(`The party was taken to have ${counted(children, "child", "children")}.`);
}

/** Whoever has a need of their own is on the trip, though the writer says only "I". */
function countCompanion(message: Message): void {
  const party = message.wishes.find((wish) => wish.kind === "trip" && wish.first_person_singular && !wish.travelers);
  const comes = message.present.some(
    (clause) => clause.who === "other" && message.wishesOf(clause).some(({ kind }) => kind === "need"),
  );
  if (party && comes) Object.assign(party, { travelers: 2, first_person_singular: undefined });
}

/** The grown-ups beside the children, and a party that the writer only plans for. */
function countAdults({ scan, wishes }: Message): void {
  const party = wishes.filter((wish) => wish.kind === "trip").find(({ travelers }) => travelers);
  if (!party?.travelers) return;
  const { travelers, children = 0, ages = [] } = party;
  const says = (rule: Parameters<typeof scan.all>[0]): boolean => scan.has(rule) !== undefined;
  const isAlone = says(pattern`(single|solo) (mum|mom|dad|mother|father|parent)`);
  const isCouple =
    says(pattern`(we'd like to take|we're taking|we are taking|we want to take) (the|our)`) ||
    says(pattern`(we're|we are|we'll be) … … … with [our|two|three] (boys|girls|kids|children|twins)`);
  if (children > 0 && isAlone && travelers === children + PARENTS && !says(phrases("friend|sister|mother and")))
    party.travelers--;
  else if (children > 0 && isCouple && !isAlone && travelers === children + 1) party.travelers++;
  else if (
    children === 1 &&
    ages.length === 0 &&
    says(pattern`(who's|who is|she's|he's) (studying|at university|at college)`)
  )
    party.children = undefined;
  else if (
    travelers === 3 &&
    says(pattern`for my (parents|parents')`) &&
    says(phrases("they|they're|their|themselves")) &&
    !says(phrases("we|we're|us|me|i'll|i'm going|i'm coming|i'm taking"))
  )
    party.travelers--;
  else if (
    travelers === children + PARENTS &&
    says(pattern`and their (grandmother|grandfather|grandma|grandpa|nan|gran)`)
  )
    party.travelers += Number(says(phrases("family|we are|we're")) && !isAlone);
}

/** Those who bring a group are not among the heads that they count. */
function countLeaders({ scan, wishes }: Message): void {
  const party = wishes.filter((wish) => wish.kind === "trip").find(({ travelers }) => travelers);
  const [led] = scan.all(pattern`(chaperoning|taking|leading|with) ${count} … (students|pupils|parents)`);
  if (!party?.travelers || led?.value[0] !== party.travelers) return;
  const [others] = scan.all(pattern`with ${count} other (teacher|teachers|adult|adults)`);
  if (scan.word(led.start) !== "with") party.travelers += 1 + (others?.value[0] ?? 0);
  else if (scan.word(led.end - 1) === "parents" && party.travelers > PARENTS) party.travelers += PARENTS;
}

/** A couple would speak of "our" daughter, and nobody who is one of three says "us both". */
function countLoneParent({ scan, wishes }: Message): void {
  const party = wishes.filter((wish) => wish.kind === "trip").find(({ children }) => children);
  if (!party?.children || party.travelers) return;
  const speaks = (words: string): boolean => scan.has(phrases(words)) !== undefined;
  const isMine = scan.has(pattern`my (${CHILD}|${CHILDREN})`) && !scan.has(pattern`our … (${CHILD}|${CHILDREN})`);
  const isPair = speaks("us both|both of us") && speaks("i|i'd") && !speaks("we|we're|we'd|our");
  if ((isMine && !speaks(`${PARTNER}|family|parents|we all|all of us`)) || (isPair && party.children === 1))
    party.travelers = party.children + 1;
}

const turning = either(
  only(
    pattern`(he's|she's|he is|she is|they're) [now|turning|just turned|nearly|almost] ${notBefore(count, phrases("months|weeks|hours|days|minutes"))}`,
  ),
  only(pattern`(turned|turns|sweet) ${count}`),
  only(pattern`for (his|her|their) ${ordinal}`),
);
const twoGenerations = pattern`(father|dad|mother|mum|mom) (son|daughter)`;

/** The party that a request only implies: "a father-son trip", "three generations", "dinner for five". */
function countImplied(message: Message): void {
  const { scan, wishes, rest } = message;
  const party = wishes
    .filter((wish) => wish.kind === "trip")
    .find((wish) => wish.travelers ?? wish.children ?? wish.first_person_singular);
  const isPresent = ({ start }: Span): boolean => message.clauseAt(start)?.past === false;
  const first = <T>(rule: Rule<T>): Found<T> | undefined => scan.all(rule, isPresent)[0];
  const least = (words: Span | undefined, travelers: number): void => {
    if (!words || (party?.travelers ?? 0) >= travelers) return;
    if (party) Object.assign(party, { travelers, first_person_singular: undefined });
    else message.add(words, { kind: "trip", travelers });
    if (travelers > PARENTS) rest.notes.push(`The party was taken to be ${travelers}.`);
  };
  const generations = first(phrases("three generations|3 generations"));
  const meal = first(pattern`(birthday|family|easter|christmas) (dinner|lunch) for ${count}`);
  const elders = first(pattern`(we're|we are) (taking|bringing) (him|her) [back|along] (to|,)`);
  const parents = first(pattern`my parents [,] … [,] (will be coming|are coming|are visiting|are flying)`);
  const young = party?.children ?? Number(first(pattern`(ages|aged) ${count} (to|through|-)`) !== undefined);
  const isCounted =
    first(pattern`${count} (of us|people|adults|in all)`) ?? first(pattern`(family|party|group) of ${count}`);
  if (generations && !isCounted)
    least(generations, young > 0 ? young + 2 * PARENTS - Number(!first(phrases("grandparents|ages"))) : 3);
  else if (party?.travelers || party?.first_person_singular)
    least(party.travelers ? undefined : first(twoGenerations), 2);
  else if (meal && meal.value[0] <= 12) least(meal, meal.value[0]);
  else if (!party) least(elders ?? parents ?? first(twoGenerations), (elders ?? parents) ? 3 : 2);
}

/** "My lad, for his 14th" and "a father-son trip. He's turning 13" give a child's age in passing. */
function ageChildren({ scan, wishes }: Message): void {
  const party = wishes.filter((wish) => wish.kind === "trip").find((wish) => wish.travelers ?? wish.children);
  const many = party?.children ?? Number(scan.has(twoGenerations) !== undefined);
  const areAlike = many === 1 || (many === 2 && scan.has(phrases("twins")));
  const years = scan.all(turning, ({ value }) => value > 0 && value < 30)[0]?.value;
  if (!party || party.ages?.length || !areAlike || !years) return;
  if (years < ADULT_AGE) Object.assign(party, { children: many, ages: Array.from({ length: many }, () => years) });
  else if (party.travelers) party.children = undefined;
}

export function recountParty(message: Message): void {
  for (const step of [
    countImplied,
    countChildren,
    ageChildren,
    countCompanion,
    countAdults,
    countLeaders,
    countLoneParent,
  ])
    step(message);
}
