import { minutesOf } from "../../../../shared/trip/clock.ts";
import type { When } from "../../../../shared/trip/when.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { unread } from "../clauses/leftovers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { appointment, eating, mealWord } from "../lexicon/occasions.ts";
import { FUNCTION_WORDS } from "../lexicon/ordinary-words.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { type Timing, whenOf } from "../when/resolve.ts";

/** "work meeting", "my niece's wedding": the word with those that describe it. */
export function titleAround(message: Message, clause: Clause, { start, end }: Span): Span {
  const { scan } = message;
  const describes = (at: number): boolean =>
    clause.holds({ start: at, end: at }) &&
    scan.isFree(at) &&
    scan.tokens[at]?.kind === "word" &&
    !FUNCTION_WORDS.has(scan.word(at)) &&
    !/^(the|of|got|shes|hes|theres|attending|attend|takes?|usually|still|keeps?|observes?|runs?|starts?|ends?|finish(es)?)$/.test(
      scan.word(at),
    ) &&
    !clause.moments.some((each) => at >= each.start && at < each.end);
  let first = start;
  while (first > start - 2 && describes(first - 1)) first--;
  return {
    start: first,
    end: end + Number(describes(end) && Boolean(scan.after(end, either<unknown>(appointment, mealWord)))),
  };
}

export interface Sort extends Pick<WishOf<"commitment">, "title" | "nature" | "meal"> {
  /** The hour at which it starts if only its end is given, or its hours if none is. */
  hours?: When;
  earliestHour?: number;
  /** It starts at the hour that it must be reached by. */
  by?: boolean;
}

/** What a clause holds that bears on whether its time is taken. */
export interface Occasion {
  timing: Timing;
  /** It has an hour on the clock. */
  timed: boolean;
  /** It has an hour, a day or a part of the day. */
  placed: boolean;
  sights: Thing[];
  meal: string | undefined;
}

const LONGEST_ERRAND_MINUTES = 300;
const obliged = pattern`(have|has|got|having|attending|doing|booked|need to|needs to|must|meeting|seeing|getting|giving|teaching|presenting|speaking|volunteering|playing|running|picking up|collecting)`;
const ofTheDay = phrases(
  "free|available|start|starts|finish|done|back|home|bed|ready|out the door|leave|up by|up at|check in|check out|checkout|sightseeing|only have|to explore|open|opens|closes",
);

/** Whatever else has its own hours is time that is spoken for: "I have my ceramics thing Tuesday 2-4". */
export function unnamedDuty(message: Message, clause: Clause, timing: Timing): Sort | undefined {
  const { start, end } = whenOf(timing, 7);
  const span = start && end ? minutesOf(end) - minutesOf(start) : undefined;
  const held =
    span === undefined
      ? timing.at && timing.days && clause.has(obliged)
      : span <= LONGEST_ERRAND_MINUTES ||
        ((timing.days ?? timing.daily) &&
          !clause.has(phrases("plan|schedule|out|only|everything|days|sightsee|touring"))) ||
        (timing.days && clause.has(obliged));
  if (!held || clause.wishes > clause.facts || clause.asks || clause.has(ofTheDay) || clause.has(eating))
    return undefined;
  if (message.earlier && !clause.has(obliged)) return undefined;
  if (clause.has(phrases("sleep|room|hotel|heat|indoors|siesta|tired")))
    return { title: "rest", nature: "rest", earliestHour: 9 };
  const words = unread(clause).filter((word) => !/^(hours|local|time)$/.test(word));
  return words.length > 0 && !clause.has(phrases("ticket|tickets"))
    ? { title: words.slice(0, 4).join(" "), earliestHour: 7 }
    : undefined;
}

/** "If you can work that in", "party of four", "call it a day". */
export function isOtherSense({ scan, start: opening }: Clause, { start, end }: Span): boolean {
  const word = scan.word(start);
  if (
    scan.before(start, pattern`(exhausted from|tired from|recovering from|fresh from) (the|our)`) ??
    scan.before(start, phrases("between"))
  )
    return true;
  if (word === "wedding" && /^(golden|silver|ruby|diamond|pearl)$/.test(scan.word(start - 1))) return true;
  if (/^(work|working)$/.test(word))
    return Boolean(
      scan.before(
        start,
        phrases("you can|could|would|will|doesn't|won't|that|it|not|off|after|can|should|don't|might"),
      ) ??
        scan.after(
          end,
          phrases("remotely|remote|normally|usually|at home|back home|out|around|in a|that|it|best|for us|for me|trip"),
        ),
    );
  if (/^(busy|plans|run|talk|call|party|service|event|shift)$/.test(word))
    return (
      start === opening ||
      !scan.before(
        start,
        phrases(
          "i'm|am|we're|are|be|have|got|a|my|our|birthday|morning|work|conference|video|phone|church|sunday|engagement",
        ),
      ) ||
      Boolean(scan.after(end, phrases("of|day|days|schedule|people")))
    );
  return false;
}
