import type { Wish } from "../../../../shared/wishes/wish.ts";
import { count } from "../grammar/numbers.ts";
import { phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { dayNumbers } from "./planned.ts";

// A message often says one thing twice, loosely and with a figure: "we'll be shattered, so two sights at most".

/** What a wish sets, if it sets one thing only. */
function settingOf(wish: Wish): string | undefined {
  if (wish.kind === "table")
    return !(wish.what ?? wish.cuisine ?? wish.level ?? wish.none) &&
      (wish.change ? /earlier|later/.test(wish.change) : wish.when?.start)
      ? wish.meal
      : undefined;
  if (wish.kind !== "limit" || (wish.start && wish.end)) return undefined;
  if (wish.max_stops !== undefined || wish.change === "lighter") return `most ${wish.of ?? ""}`;
  if (wish.min_stops !== undefined || wish.change === "busier") return "least";
  if (wish.start ?? wish.change?.startsWith("start")) return "start";
  return (wish.end ?? wish.change === "end_earlier") ? "end" : undefined;
}

/** Of two wishes for the same thing on the same days, the one with a figure stands, and of two figures the last. */
export function keepFigures(message: Message): void {
  const daysOf = (wish: Wish): string | undefined =>
    "when" in wish && wish.when?.days ? String(dayNumbers(message, wish.when.days)) : undefined;
  const isFigured = (wish: Wish): boolean =>
    message.clauses.some(
      (clause) =>
        message.wishesOf(clause).includes(wish) &&
        (clause.moments.some(({ value }) => hasClock(value)) ||
          ("max_stops" in wish && (clause.has(count) ?? clause.has(phrases("a couple|a single"))))),
    );
  for (const wish of message.wishes) {
    const setting = settingOf(wish);
    const { wishes } = message;
    const better = wishes.findLast(
      (other, at) =>
        other !== wish &&
        setting !== undefined &&
        settingOf(other) === setting &&
        daysOf(other) === daysOf(wish) &&
        isFigured(other) &&
        (!isFigured(wish) || at > wishes.indexOf(wish)),
    );
    if (better) message.fold(wish, better);
  }
}
