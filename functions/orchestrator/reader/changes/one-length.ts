import { daysBetween } from "../../../../shared/trip/clock.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import type { Message } from "../message.ts";
import { dayNumbers, planDays } from "./planned.ts";

// People say a change of length twice: "one more day, so we fly home on the 16th". It is made once.

interface Span {
  wish: WishOf<"trip" | "days">;
  /** The first day, counted from the present first. */
  from: number;
  length: number;
}

function spanAfter(message: Message, wish: Wish): Span | undefined {
  const present = planDays(message);
  const first = present[0]?.date ?? "";
  if (wish.kind === "trip" && !wish.stays && (wish.days ?? wish.start_date)) {
    const from = wish.start_date ? daysBetween(first, wish.start_date) : 0;
    return {
      wish,
      from,
      length: wish.days ?? (wish.end_date ? daysBetween(first, wish.end_date) + 1 - from : present.length),
    };
  }
  if (wish.kind !== "days" || !(wish.add ?? wish.drop)) return undefined;
  const dropped = wish.drop ? dayNumbers(message, wish.drop) : [];
  const from = wish.at_start ? -(wish.add ?? 0) : present.findIndex((_, at) => !dropped.includes(at + 1));
  return { wish, from, length: present.length + (wish.add ?? 0) - dropped.length };
}

/** Of two ways to say one change, the one that says more of where the days go or come. */
function detail({ wish, from }: Span): number {
  return (
    4 * Number(from !== 0) +
    (wish.kind === "days" ? 2 * Number(Boolean(wish.city ?? wish.drop)) : Number(Boolean(wish.start_date)))
  );
}

export function keepOneLength(message: Message): void {
  const present = planDays(message).length;
  const spans = message.wishes.flatMap((wish) => spanAfter(message, wish) ?? []);
  const cityOf = ({ wish }: Span): string | undefined => (wish.kind === "days" ? wish.city : undefined);
  const repeats = (one: Span, other: Span): boolean => {
    if (cityOf(one) && cityOf(other)) return false;
    // "Flights a day earlier, so add the 11th" moves only the start.
    const isRestated = other.length !== present || spans.indexOf(one) > spans.indexOf(other);
    if (one.length === present) return one.from === other.from && isRestated;
    const isAnotherDay = [one, other].every(({ wish }) => "drop" in wish) && one.from !== other.from;
    const isBothEnds = one.from !== other.from && /\bend\b/i.test(one.wish.said ?? "") && other.from < 0;
    const isLesser =
      detail(one) < detail(other) || (detail(one) === detail(other) && spans.indexOf(one) > spans.indexOf(other));
    return one.length === other.length && isLesser && !isAnotherDay && !isBothEnds;
  };
  const twice = spans.filter((one) => spans.some((other) => other !== one && repeats(one, other)));
  for (const { wish } of twice) message.fold(wish, spans.find((span) => !twice.includes(span))?.wish);
}
