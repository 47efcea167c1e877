import type { Wish } from "../../../../shared/wishes/wish.ts";
import { count } from "../grammar/numbers.ts";
import { lexicon, pattern } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import { COMPANION } from "../lexicon/people.ts";
import type { Message } from "../message.ts";
import { settle } from "../when/times.ts";
import { asAsked } from "./again.ts";
import { dayNumbers, isUnread, latestWishes } from "./planned.ts";
import { says, whole } from "./whole-message.ts";

// A short message that names nothing of its own gives one part of the last change anew: its figure, its hour, its meal.

/** The wish as amended, and what becomes of the old one. */
interface Amended {
  wish?: Wish;
  old: "stays" | "dropped" | "undone";
}
type Amend = (message: Message, last: Wish) => Amended | undefined;

const SHORT_MESSAGE = 14;

/** A number that is no hour and no day. */
function figureIn({ scan, clauses }: Message): number | undefined {
  const moments = clauses.flatMap((clause) => clause.moments);
  return scan.all(count, ({ start, end }) => !moments.some((each) => each.start < end && start < each.end))[0]?.value;
}

/** "4 is fine on Friday", "still too many", "forget the limit". */
const stopsADay: Amend = (message, last) => {
  if (last.kind !== "limit" || last.max_stops === undefined) return undefined;
  if (message.scan.has(pattern`(forget|drop|lift|scrap|remove) (the|that) (limit|cap)`)) return { old: "dropped" };
  const most = figureIn(message) ?? (says(message, "too many") ? last.max_stops - 1 : undefined);
  const days = message.clauses.map((clause) => message.peek(clause, clause.moments).days).find(Boolean);
  if (most === undefined || most < 0 || most > 12) return undefined;
  const { of, whole_trip } = last;
  return {
    wish: { kind: "limit", of, whole_trip, max_stops: most, when: { days: days ?? last.when?.days } },
    old: "stays",
  };
};

/** "Make it two", "no, at the start". */
const daysAdded: Amend = (message, last) => {
  const end = message.scan.has(lexicon({ start: "start|beginning|front|before", end: "end" }))?.value;
  const figure = figureIn(message);
  if (last.kind !== "days" || !last.add || last.add < 0 || !(end ?? figure) || (figure ?? 0) > 30) return undefined;
  const at_start = (end ? end === "start" : last.at_start) || undefined;
  return { wish: { kind: "days", add: figure || last.add, city: last.city, at_start }, old: "undone" };
};

/** "That's per person". */
const sumPer: Amend = (message, last) => {
  const per = message.scan.has(
    lexicon({ person: "per person|each|a head|pp", day: "per day|a day", trip: "total|in all|for both|altogether" }),
  )?.value;
  if (last.kind !== "money" || !last.amount || !per || figureIn(message)) return undefined;
  return { wish: { kind: "money", amount: last.amount, currency: last.currency, per }, old: "dropped" };
};

/** "Sorry, 4pm". */
const hourOfJourney: Amend = (message, last) => {
  const at = message.clauses.map((clause) => message.peek(clause, clause.moments).at).find(Boolean);
  if (last.kind !== "journey" || !at || !says(message, "sorry|meant|actually|make that|oops|correction|now"))
    return undefined;
  const { id: _, said: __, ...kept } = last;
  const field = last.leg === "in" ? "arrives" : "departs";
  return { wish: { ...kept, [field]: settle(at, (last[field] ?? "") >= "12:00" ? 12 : 5) }, old: "dropped" };
};

/** "And lunch too". */
const otherMeal: Amend = (message, last) => {
  const meal = message.scan.has(mealWord)?.value;
  const asked = last.kind === "table" ? asAsked(last) : undefined;
  if (asked?.kind !== "table" || !asked.change || !meal || !says(message, "too|as well|also|same")) return undefined;
  return {
    wish: { ...asked, meal, when: { days: dayNumbers(message, "when" in last ? last.when?.days : undefined) } },
    old: "stays",
  };
};

/** "And her boyfriend". */
const oneMoreTraveler: Amend = (message, last) => {
  const isJoined = message.scan.after(0, pattern`[oh] [,] (and|plus) (his|her|my|their) (${COMPANION})`);
  const travelers = (message.earlier?.plan.request.travelers ?? 0) + 1;
  return last.kind === "trip" && last.travelers && isJoined
    ? { wish: { kind: "trip", travelers }, old: "stays" }
    : undefined;
};

/** "Make that ramen": the same meal, with other food. */
export function readOtherFood(message: Message): void {
  const { scan, wishes } = message;
  const last = latestWishes(message).at(-1);
  const [wish, other] = wishes.filter((each) => !isUnread(each));
  if (last?.kind !== "table" || !last.id || !last.cuisine || wish?.kind !== "table" || !wish.cuisine || other) return;
  const isCorrection = says(message, "make that|make it|change that to|change it to|i meant");
  if (!isCorrection || wish.when || scan.has(mealWord) || says(message, "too|also|as well|another")) return;
  message.retract((each) => each === wish);
  message.rest.drop.push(last.id);
  message.add(whole(message), { ...wish, meal: last.meal, when: last.when });
}

/** "I meant those the other way round", of two sights that were just given a day each. */
export function readOtherWayRound(message: Message): void {
  const [one, other, third] = latestWishes(message);
  if (one?.kind !== "visit" || other?.kind !== "visit" || third || !one.when?.days || !other.when?.days) return;
  const isBare = message.things.length === 0 && message.clauses.every(({ moments }) => moments.length === 0);
  if (!isBare || !message.wishes.every(isUnread) || message.rest.undo || message.rest.questions.length > 0) return;
  if (!says(message, "other way round|other way around") || says(message, "not|don't")) return;
  message.retract(() => true);
  message.rest.drop.push(...[one, other].flatMap(({ id }) => id ?? []));
  message.add(whole(message), { kind: "visit", what: one.what, when: other.when });
  message.add(whole(message), { kind: "visit", what: other.what, when: one.when });
}

/** Reads such a message whole, and tells whether it was one. */
export function readAmendment(message: Message): boolean {
  const { scan, rest, wishes } = message;
  const last = latestWishes(message).at(-1);
  // A bare day or "the limit" may have been taken for more of the same, or for the budget.
  const isOpen = wishes.every(
    (wish) =>
      isUnread(wish) ||
      (last?.kind === "limit" && (wish.kind === "limit" ? rest.undo : "amount" in wish && !wish.amount)),
  );
  const isRead = !isOpen || rest.questions.length > 0 || (rest.undo && wishes.length === 0);
  if (!last || isRead || message.things.length > 0 || scan.tokens.length > SHORT_MESSAGE) return false;
  const [amended] = [stopsADay, daysAdded, sumPer, hourOfJourney, otherMeal, oneMoreTraveler].flatMap(
    (amend) => amend(message, last) ?? [],
  );
  if (!amended) return false;
  message.retract(() => true);
  scan.claim(whole(message));
  for (const clause of message.clauses) clause.answered = true;
  rest.undo = amended.old === "undone";
  if (amended.old === "dropped" && last.id) rest.drop.push(last.id);
  if (amended.wish) message.add(whole(message), amended.wish);
  return true;
}
