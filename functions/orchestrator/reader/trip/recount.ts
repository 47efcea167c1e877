import { counted } from "../../../../shared/trip/wording.ts";
import { count } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { ADULT_AGE } from "../trip/group-words.ts";

// What the rest of a request tells of the party, once its heads are counted.

const PARENTS = 2;

/** "Nine of us, aged 4 to 79" has at least one child. */
function countChildren(message: Message): void {
  const [range] = message.scan.all(pattern`(aged|ages|kids|children|children from|kids from) ${count} (to|-) ${count}`);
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
    says(phrases("for my parents")) &&
    says(phrases("they")) &&
    !says(phrases("we|we're|us|me|i'm|i'll"))
  )
    party.travelers--;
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

/** "With a 15-year-old … I'd like" is one parent, where nobody says "we". */
function countLoneParent({ scan, wishes }: Message): void {
  const party = wishes.filter((wish) => wish.kind === "trip").find(({ children }) => children === 1);
  const speaks = (words: string): boolean => scan.has(phrases(words)) !== undefined;
  if (party && !party.travelers && speaks("us both|both of us") && speaks("i|i'd") && !speaks("we|we're|we'd|our"))
    party.travelers = 2;
}

export function recountParty(message: Message): void {
  for (const step of [countChildren, countCompanion, countAdults, countLeaders, countLoneParent]) step(message);
}
