import type { Wish } from "../../../../shared/wishes/wish.ts";
import { count } from "../grammar/numbers.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import { isTripsOwn } from "../when/moments.ts";
import type { Clause } from "./clause.ts";

// A wish that leaves a day, an hour, a figure or a name of its own clause unused may be only half of what was asked.
// It is planned as it was read, and says what it passed over, so that it is never simply called kept.

const TIMED: Wish["kind"][] = ["visit", "table", "commitment", "journey", "limit", "order"];
const notCounting = phrases(
  "of|more|day|days|night|nights|star|stars|year|years|s|thing|week|weeks|months|please|is|that|i|we|for|in|to|and|hours|.|,|⟩",
);
const placing = phrases(
  "last stop|last thing|straight from|straight after|right after|right before|just before|the other day|the other days|the free day|the free days|dry days",
);

function leftUnused(message: Message, clause: Clause): Span[] {
  const { scan } = message;
  const inMoment = ({ start }: Span): boolean => clause.moments.some((each) => start >= each.start && start < each.end);
  return [
    ...message.moments(clause).filter(({ value }) => (value.days ?? value.part) && !isTripsOwn(value)),
    ...clause.find(
      count,
      (found) =>
        !inMoment(found) &&
        scan.word(found.start) !== "one" &&
        found.value < 25 &&
        !scan.before(found.start, phrases("the|older|younger|other")) &&
        !scan.after(found.end, notCounting),
    ),
    ...clause.find(placing, (found) => !inMoment(found)),
    ...message
      .thingsIn(clause, "name", "terminal", "town")
      .filter(
        ({ start }) =>
          scan.before(start, pattern`(and|,|or) [the]`) &&
          message.things.some((other) => other.used && clause.holds(other)),
      ),
  ];
}

/** A trip with no length, in a message that speaks of further days, has most likely been given one that was missed. */
function lengthInDoubt(message: Message): boolean {
  const dates = message.wishes.filter((wish) => wish.kind === "trip");
  if (dates.some(({ days, end_date, end_weekday, stays }) => days ?? end_date ?? end_weekday ?? stays?.[0]?.days))
    return false;
  const further = phrases("day|days|night|nights|week|weekend|until|through|home|back|leave|leaving");
  return message.present.some(
    (clause) => clause.has(further) ?? message.moments(clause).some(({ value }) => value.days),
  );
}

export function markDoubts(message: Message): void {
  const { scan } = message;
  for (const clause of message.present) {
    const wishes = message.wishesOf(clause);
    const [unused] = wishes.some(({ kind }) => kind === "other") ? [] : leftUnused(message, clause);
    if (!unused) continue;
    for (const wish of wishes.filter(({ kind }) => TIMED.includes(kind)))
      wish.doubt ??= `"${scan.text(unused).slice(0, 60)}" was not taken into account. Say it as a change if it matters.`;
  }
  if (!lengthInDoubt(message)) return;
  for (const wish of message.wishes)
    if (wish.kind === "trip" && wish.start_date)
      wish.doubt ??= "No length or last day was read, so the usual length was taken.";
}
