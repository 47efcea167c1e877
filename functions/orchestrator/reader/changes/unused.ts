import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { dayNumbers } from "./planned.ts";

// Whatever the readers claimed, a day or an hour that was said and that no wish holds is owned up to.

const HOURS = /"(start|end|arrives|departs|time|part|minutes|longest_walk_minutes|max_walking_minutes)":/;

function holdsDay(message: Message, wish: Wish, days: number[]): boolean {
  if (["days", "trip", "journey", "now", "other"].includes(wish.kind) || ("not_on" in wish && wish.not_on)) return true;
  const own = "when" in wish && wish.when?.days ? dayNumbers(message, wish.when.days) : [];
  return days.some((day) => own.includes(day));
}

function unusedIn(message: Message, clause: Clause): string[] {
  const { wishes, scan } = message;
  const isRemoval = message.wishesOf(clause).some(({ kind }) => kind === "skip" || kind === "other");
  return clause.moments.flatMap((moment) => {
    const timing = message.timing(moment);
    const days = timing.days ? dayNumbers(message, timing.days) : [];
    const lacksDay = days.length > 0 && !isRemoval && !wishes.some((wish) => holdsDay(message, wish, days));
    const lacksHour = hasClock(timing) && !isRemoval && !wishes.some((wish) => HOURS.test(JSON.stringify(wish)));
    return lacksDay || lacksHour ? [scan.text(moment)] : [];
  });
}

export function ownUpToUnused(message: Message): void {
  const { rest } = message;
  if (rest.undo || rest.drop.length + rest.questions.length > 0) return;
  for (const clause of message.clauses.filter(({ past }) => !past)) {
    const [unused] = unusedIn(message, clause);
    if (!unused) continue;
    const own = message.wishesOf(clause);
    if (own.length === 0) message.add(clause, { kind: "other" });
    for (const wish of own)
      wish.doubt ??= `"${unused.slice(0, 80)}" was not used. If it matters, say it in a sentence of its own.`;
  }
}
