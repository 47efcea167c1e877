import type { Place } from "../../../../shared/trip/place.ts";
import { datesOf } from "../../../../shared/trip/when.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { addLimit } from "../wishes/limits.ts";

const fewer = pattern`(fewer|less|too many|so many|not as many|cut back on|cut down on|reduce|lot of|go easy on) [the|of the]`;
const oneOf = either<unknown>(
  pattern`(drop|lose|remove|cut|skip|take out) (one of the|a|one)`,
  phrases("one less|one fewer"),
);
const CATEGORIES: Record<string, RegExp> = {
  museums: /museum|gallery/,
  galleries: /gallery/,
  churches: /church/,
  parks: /park|garden/,
  beaches: /beach/,
};

export const isOfKind = ({ category }: Place, kind: string): boolean =>
  CATEGORIES[kind]?.test(category) ?? category.startsWith(kind.slice(0, 4));

/** "Fewer churches" and "lose one of the museums" leave some in, where "no museums" leaves none. */
export function readFewer(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  for (const thing of message.thingsIn(clause, "kind")) {
    const one = scan.before(thing.start, oneOf);
    if (!one && !scan.before(thing.start, fewer)) continue;
    if (/^(famous sights|crowds|outdoors|day trips)$/.test(thing.name)) continue;
    // "Too many museums. One a day at most." gives its own figure.
    const capped = message.wishes.some((wish) => wish.kind === "limit" && wish.of === thing.name);
    const replaced = message.present.some(
      (other) =>
        other.start > clause.start &&
        message.thingsIn(other, "sight").length > 0 &&
        other.has(phrases("drop|remove|skip|cut|swap|replace|lose")),
    );
    thing.used = true;
    if (capped || replaced) {
      clause.wishes++;
      continue;
    }
    const { days } = message.peek(clause);
    const planned = earlier?.plan.days ?? [];
    const dates = datesOf(
      { days },
      planned.map(({ date }) => date),
    );

    const counts = planned
      .filter(({ date }) => dates.includes(date))
      .map(
        ({ events }) =>
          events.filter((event) => event.event_type === "visit" && isOfKind(event.place, thing.name)).length,
      );
    const total = counts.reduce((sum, each) => sum + each, 0);
    if (!earlier) addLimit(message, clause, { max_stops: 1, of: thing.name }, thing);
    else if (days)
      addLimit(message, clause, { max_stops: Math.max(0, Math.max(0, ...counts) - 1), of: thing.name }, thing);
    else
      addLimit(
        message,
        clause,
        {
          max_stops: Math.min(30, one ? Math.max(0, total - 1) : Math.floor(total / 2)),
          of: thing.name,
          whole_trip: true,
        },
        thing,
      );
  }
}
