import { datesFrom, daysBetween } from "../../../../shared/trip/clock.ts";
import { LIMITS } from "../../../../shared/trip/limits.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { appointment } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";

export type Limit = Omit<WishOf<"limit">, "kind">;

/** A limit holds on the days that its clause names, or else on all. */
export function addLimit(message: Message, clause: Clause, limit: Limit, focus: Span = clause): void {
  const named = clause.moments.filter(
    ({ value }) =>
      value.days?.every((day) => typeof day !== "object" || !("through" in day && day.through)) &&
      !message.stops.some((stop) => clause.holds(stop)),
  );
  const { previous } = clause;
  // "Day 3 is too busy, take it easier".
  const before =
    named.length === 0 &&
    previous?.sentence === clause.sentence &&
    (message.earlier
      ? clause.joint !== "and"
      : (clause.joint === "so" && clause.has(phrases("that|it|then"))) ||
        // "A slow Sunday, nothing before 11".
        (clause.joint === "," &&
          message.wishesOf(previous).some((wish) => wish.kind === "limit" && wish.pace && wish.when?.days) &&
          !clause.moments.some(({ value }) => value.daily)) ||
        (previous.has(appointment) && !clause.moments.some(({ value }) => value.daily)))
      ? previous.moments
      : [];
  const days =
    message.use(clause, named).days ??
    (before.length > 0 && previous
      ? message.use(
          previous,
          before.filter(({ value }) => value.days),
        ).days
      : undefined);
  message.use(
    clause,
    message.moments(clause).filter(({ value }) => !hasClock(value) && !value.days && !value.minutes),
  );
  message.add(clause, { kind: "limit", when: { days }, ...limit }, focus);
}

/** None, if the trip has no dates yet. */
export function datesOfTrip({ calendar: { start, end } }: Message): string[] {
  return start && end && start <= end ? datesFrom(start, Math.min(LIMITS.days, daysBetween(start, end) + 1)) : [];
}
