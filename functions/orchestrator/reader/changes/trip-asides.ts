import { isDeepStrictEqual } from "node:util";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { planDays } from "./planned.ts";

const movesTrip = phrases(
  `trip|dates|date|holiday|vacation|whole thing|everything|make it|make that|change|changed|move|moved|moving|shift|push|pushed|pushing|postponing|postpone|postponed|reschedule|rescheduled|rebooked|instead|actually|now|
  go|going|come|coming|travel|traveling|start|starts|starting|begin|end|ends|arrive|arriving|land|landing|leave|leaving|fly|flying|flight|flights|home|return|stay|staying|extend|extended|stretch|bump|lengthen|reduce|trim|turn it|shorten|cut|
  only|just|until|down to|up to|do it|same|meant|should be|it's|it is|have|got|can do|total|redo|plan|later|earlier|sooner`,
);
const movesMonth = phrases(
  "trip|dates|holiday|vacation|go|going|come|coming|travel|instead|move|moved|moving|postpone|postponed|postponing|push|pushed|pushing|make it|not|meant|actually|same|do it",
);
const ofParty = either<unknown>(
  phrases(
    `of us|we're|we are|we'll be|we will be|people|person|persons|pax|ppl|adults|adult|kids|children|travelers|party|group|headcount|numbers|solo|myself|my own|me|us|now|make it|makes|
    come|comes|coming|join|joins|joining|along|bring|bringing|taking|out|in|home|behind|bailed|flaked|cancel|canceled|make it|plus|minus|+|more|less|fewer|extra|down|add|too|as well|going|traveling|staying|invited|lost|gained`,
  ),
  pattern`x ${count}`,
);
const MOST_JOINING = 12;
const notOfTrip = pattern`(since|last|ago|after|for the last|for the past|been|born|birthday|anniversary|pregnant|old)`;

export const isRouteCity = (message: Message, name: string | undefined): boolean =>
  planDays(message).some(({ city }) => city === name);

/** Whether a date, a length or a head count is only said in passing, and changes nothing of the trip. */
export function isTripAside(message: Message, wish: WishOf<"trip">, clause: Clause): boolean {
  const { travelers, days } = message.earlier?.plan.request ?? {};
  const { said: _, kind: __, ...facts } = wish;
  // What the trip is already, said in passing.
  if (message.clauses.length > 1 && [{ travelers }, { days }].some((same) => isDeepStrictEqual(facts, same)))
    return true;
  const start = message.earlier?.plan.request.start_date ?? "";
  if (isDeepStrictEqual(facts, { month: start.slice(0, 7) }) && message.clauses.length > 1) return true;
  // "I taught for thirty years" and "the hotel alone" count no travelers.
  if (wish.travelers && !message.scan.has(ofParty)) return true;
  // "We're 55".
  const isCounted = clause.has(phrases("of us|people|adults|group|party|persons|pax|students|guests"));
  if ((wish.travelers ?? 0) > (travelers ?? 0) + MOST_JOINING && !isCounted) return true;
  // "She had her hip done in the summer".
  if (wish.month && message.clauses.length > 1 && !clause.has(movesMonth)) return true;
  // "Christmas shopping on Friday" moves no trip.
  const isDated = message.wishesOf(clause).some((other) => "when" in other && other.when?.days);
  if ((wish.month ?? wish.start_date) && isDated && !clause.has(phrases("trip|dates"))) return true;
  if (isRouteCity(message, wish.origin)) return true;
  const isOutline = !wish.stays && Boolean(wish.days ?? wish.start_date ?? wish.end_date ?? wish.month);
  // "Roscioli one night" and "add the weekend" give no length.
  const isOccasion = message.wishesOf(clause).some(({ kind }) => ["table", "visit", "commitment"].includes(kind));
  if (
    isOutline &&
    ((isOccasion && !clause.has(phrases("trip|days|nights|dates"))) ||
      clause.has(pattern`(add the|add a|on the|at the|over the) weekend`))
  )
    return true;
  // "Just that one day" and "one day with decent weather" give no length.
  const isOfOneDay =
    clause.has(pattern`(that|this|other|each|the) ${count} (day|days|night)`) ??
    clause.has(pattern`${count} (day|days) (with|of|when|where|that)`);
  if (isOutline && !wish.start_date && !clause.has(phrases("trip|of leave|of holiday|of vacation")) && isOfOneDay)
    return true;
  // "Dinner for just the two of us" and "after a 14 hour flight" change nothing of the trip.
  const isAtTable = message.clauses.some((each) => each.sentence === clause.sentence && each.has(mealWord));
  if (
    wish.travelers &&
    isAtTable &&
    clause.has(pattern`(just|only|for) [the] ${count} of us`) &&
    !clause.has(phrases("now"))
  )
    return true;
  if (
    Object.keys(facts).every((fact) => /^(max_flight_hours|climate|walkable)$/.test(fact)) &&
    planDays(message).length > 0
  )
    return true;
  if (isOutline && clause.who === "other" && clause.has(phrases("for the weekend"))) return true;
  const isBare = message.clauses.length <= 2 && clause.end - clause.start <= (wish.said ?? "").split(" ").length + 3;
  if (!wish.stays && (wish.days ?? wish.start_date ?? wish.end_date ?? wish.month))
    return !isBare
      ? !clause.has(movesTrip) || (clause.has(notOfTrip) !== undefined && !clause.has(phrases("trip|dates|instead")))
      : clause.has(notOfTrip) !== undefined;
  return false;
}
