import type { CostCategory } from "../../../../shared/trip/vocabulary.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import { either, lexicon, only, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { hasFixedDates } from "./settled-bed.ts";

// What a request leaves unsaid of who pays for the bed, and of what its budget is for.

const ownBed = only(
  pattern`(at|in|to) (the|our) ${lexicon({ apartment: "apartment", flat: "flat", Airbnb: "airbnb", hostel: "hostel", resort: "resort" })}`,
);
const paidBed = lexicon({ apartment: "apartment", flat: "flat", Airbnb: "airbnb", hostel: "hostel", resort: "resort" });
const inHostels = either<unknown>(
  phrases("interrailing|backpacking|backpackers|hostels|the hostel"),
  pattern`(two|three|four|five|six|2|3|4|5|6|we're|we are) [uni|university|college|broke] students`,
);
const allIn = phrases("including|includes|included|incl|inclusive|all in|everything|backpacking|backpacker");
const toSpend = pattern`(to spend|for spending|for expenses) [altogether|in all|in total|there] (.|,|!|¶)`;

const staysOf = ({ wishes }: Message): WishOf<"stay">[] => wishes.filter((wish) => wish.kind === "stay");
const isOwn = ({ what }: WishOf<"stay">): boolean => what?.name.startsWith("Your ") ?? false;

/** "Back at the flat by six" and "hotels are paid" tell of a bed that they have. */
function nameOwnBed(message: Message): void {
  const { scan } = message;
  const stays = staysOf(message);
  const own = stays.find(({ what }) => what);
  if (own) {
    // "Lodging is covered, we're in Surry Hills" tells of one bed.
    for (const stay of stays.filter(
      ({ what, near, tier, style, paid, city }) => paid && !(what ?? near ?? tier ?? style ?? city),
    ))
      if (isOwn(own)) message.fold(stay, own);
    return;
  }
  const [spoken] = scan.all(ownBed, ({ start }) => message.clauseAt(start)?.past === false);
  const paid = stays.find((stay) => stay.paid && !stay.tier && /paid|booked/i.test(stay.said ?? ""));
  const sort = spoken?.value ?? (paid && (scan.has(paidBed)?.value ?? "hotel"));
  const stay = paid ?? stays[0];
  if (sort && stay) Object.assign(stay, { what: { name: `Your ${sort}` }, style: undefined });
  else if (spoken) message.add(spoken, { kind: "stay", what: { name: `Your ${sort}` } });
  const young = stays.length === 0 && !spoken && scan.has(inHostels);
  if (young) message.add(young, { kind: "stay", style: "hostel" });
}

function leaveOut(budget: WishOf<"money">, categories: CostCategory[]): void {
  if (categories.length > 0) budget.excludes = [...new Set([...(budget.excludes ?? []), ...categories])];
}

/** A sum for each day is for the days themselves. It still covers a bed that they lack, or the plan would overspend it. */
function confineBudget(message: Message): void {
  const budget = message.wishes.find(
    (wish): wish is WishOf<"money"> =>
      wish.kind === "money" && Boolean(wish.amount) && !wish.only && wish.per !== "night",
  );
  const clauses = message.present.filter((clause) => message.wishesOf(clause).some((wish) => wish === budget));
  const [first] = clauses;
  if (!budget || !first) return;
  const says = (rule: typeof allIn): boolean => message.sentenceOf(first).some((clause) => clause.has(rule));
  const stays = staysOf(message);
  const isDaily = budget.per === "day" || budget.per === "person_day";
  const isHoused = stays.some((stay) => isOwn(stay) || (stay.what && hasFixedDates(message)));
  const { start, end } = clauses.at(-1) ?? first;
  const isPocketMoney =
    message.scan.has(toSpend, { start, end: end + 1 }) && (isHoused || (hasFixedDates(message) && !message.origin));
  if (!isDaily && !isPocketMoney) {
    if (says(allIn) || (says(phrases("total|overall|whole")) && !says(phrases("booked|paid")))) return;
    // Whoever knows the hour of a flight, or has booked the bed, has paid for the flight.
    const hasFlights = message.wishes.some(
      (wish) =>
        wish.kind === "journey" &&
        wish.mode === "flight" &&
        /\d/.test(wish.said ?? "") &&
        (wish.arrives ?? wish.departs),
    );
    leaveOut(budget, [
      ...((hasFlights || (isHoused && hasFixedDates(message))) && message.origin ? ["flights" as const] : []),
      ...(isHoused ? ["lodging" as const] : []),
    ]);
    return;
  }
  const countsBed = says(allIn) && !says(phrases("everything else|including tickets|incl tickets|including covers"));
  const outside: CostCategory[] = [
    ...(countsBed && says(phrases("flights|flight|airfare")) ? [] : ["flights" as const]),
    ...(!countsBed && (isHoused || isPocketMoney) ? ["lodging" as const] : []),
  ];
  leaveOut(budget, outside);
  if (isDaily && new Set(message.stops.map(({ name }) => name)).size > 1 && !countsBed) budget.fares_apart = true;
}

/** A lodging of their own has a price that only they know, unless a budget is to cover it. */
export function settleBedAndBudget(message: Message): void {
  nameOwnBed(message);
  confineBudget(message);
  const isCovered = message.wishes.some(
    (wish) =>
      wish.kind === "money" &&
      wish.amount &&
      (wish.only ?? "lodging") === "lodging" &&
      !wish.excludes?.includes("lodging"),
  );
  if (!isCovered) for (const stay of staysOf(message).filter(isOwn)) stay.paid = true;
}
