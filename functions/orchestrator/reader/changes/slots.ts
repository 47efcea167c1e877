import type { MealSlot } from "../../../../shared/trip/vocabulary.ts";
import type { DayRef } from "../../../../shared/trip/when.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import type { Span } from "../grammar/scan.ts";
import { eating, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { anyTime, type Time } from "../when/times.ts";
import { STOPS } from "./day-shape.ts";
import { sour } from "./guesses.ts";
import { bed } from "./hotel.ts";
import { latestWishes, stopOf } from "./planned.ts";
import { ofTheWholeTrip } from "./topic.ts";

// Whatever its wording, a change names something, a way for it to go or a figure, and some days. What a clause leaves
// unsaid it takes from its neighbours, and then from the change before.

export type Target =
  { is: "meal"; meal?: MealSlot } | { is: "stop" | "kind"; name: string } | { is: "hotel" | "money" | "day" };
export type Way = "less" | "more" | "earlier" | "later" | "cheaper" | "nicer" | "other" | "none" | "amiss";

export interface Slots {
  target?: Target;
  way?: Way;
  days?: DayRef[];
  hour?: Time;
  minutes?: number;
  stops?: number;
}

export const ofMoney = phrases(
  "money|money's|cost|costs|price|prices|afford|expensive|pricey|exy|spendy|dear|steep|broke|wallet|bank|budget|spend|spending|cash|total|pay|paying|bill",
);
const way = lexicon<Way>({
  earlier:
    "earlier|sooner|too late|so late|bit late|rather late|brought forward|bring forward|can't last|won't last|past bedtime",
  later: "later|too early|so early|bit early|rather early|sleep|lie in|in bed|hangover|late night",
  cheaper:
    "cheap|cheaper|quick|casual|pricey|expensive|steep|dear|afford|modest|simple|simpler|basic|economical|inexpensive|save|like to pay|want to pay|wanted to pay|wanted to spend|want to spend",
  nicer:
    "nicer|better|finer|fancy|fancier|special|posh|upgrade|splurge|treat|smarter|memorable|classy|elegant|upmarket|wow|celebrate|celebration|romantic|impress",
  less: `less|fewer|too many|too much|down|reduce|trim|ease|easy|gentle|gently|relax|breathe|slow|calm|rest|pressure|wrecked|tired|hungover|jet lag|jetlag|jetlagged|jet lagged|recover|
    recovering|dead|exhausted|shattered|zombies|fragile|stamina|breather|off my feet|off our feet|off her feet|yikes|overwhelmed|survive|cope|a lot|lighten|space`,
  more: "more|fill|extra|add one|add something|bored|boring|empty|bare|thin|sparse|hardly|barely|is that all|is that it|plenty of energy|lots of energy|loads of energy|cram|pack|too little|too few|too light",
  none: `nothing|no plans|unplanned|to ourselves|to myself|feed us|feeding us|feed me|cooking for us|cook for us|eat in|eating in|cooking|at a friend's|at my|at our|at their|with friends|with family|
    no need|won't need|don't need|skip|on the plane|on the train|on board|picnic|sorted|covered|provided|included|ourselves`,
  other: "another|different|else|other|change|alternative|swap|replace|switch|elsewhere|new",
});
const amiss = either<unknown>(
  sour,
  phrases("bad|poor|not|don't|no|isn't|wasn't|unimpressed|disappointed|noise|noisy|unhappy|worried|dislike"),
);

const figure = either(
  count,
  meaning(pattern`${count} (-|to|or) ${count}`, ([, most]) => most),
  meaning(lexicon({ 1: "a single", 2: "a couple of" }), Number),
);
const soManyStops = either(
  pattern`${figure} {big|main|major|proper} (${STOPS})`,
  pattern`(down to|no more than|up to|max|maximum|at most|only|just|limit|cap it at|keep it to|cut it to|make it) ${figure}`,
  pattern`${figure} [,] (please|pls)`,
  pattern`${figure} (max|tops|at most|is our limit|is my limit|is the limit|is enough|is plenty|would do|will do|would be enough|would be plenty)`,
);

function targetIn(message: Message, clause: Clause): Target | undefined {
  const things = message.things.filter((thing) => clause.holds(thing));
  const stop = things.flatMap((thing) => stopOf(message, thing) ?? [])[0];
  const isOwn = ({ start }: Span): boolean => !clause.moments.some((each) => each.start <= start && start < each.end);
  const meal = message.scan.all(mealWord, isOwn, clause)[0]?.value;
  const kind = things.find(({ sort }) => sort === "kind");
  if (
    meal ??
    clause.has(eating) ??
    clause.has(phrases("feed|feeding|cook|cooking")) ??
    things.find(({ sort }) => sort === "restaurant")
  )
    return { is: "meal", meal };
  if (stop) return { is: "stop", name: stop.place.name };
  if (kind) return { is: "kind", name: kind.name };
  if (clause.has(bed) && !clause.has(pattern`(at|to|from|leave|near|for|in) (the|our|my) (hotel|room)`))
    return { is: "hotel" };
  if (clause.has(ofMoney) && !clause.has(pattern`(spend|spending) … (time|day|morning|afternoon|evening|hours)`))
    return { is: "money" };
  return clause.has(phrases(STOPS)) ? { is: "day" } : undefined;
}

function targetOf(wish: Wish | undefined): Target | undefined {
  if (wish?.kind === "table") return { is: "meal", meal: wish.meal };
  if (wish?.kind === "stay") return { is: "hotel" };
  return wish?.kind === "money" ? { is: "money" } : wish?.kind === "limit" ? { is: "day" } : undefined;
}

/** The last hour that is not merely complained of. Of a meal, a bare number is one too: "make it 6". */
function hourIn({ scan }: Message, clause: Clause, isBareOne: boolean): Time | undefined {
  const said = clause.moments.flatMap(({ value, end }) => {
    const time = value.at ?? value.until ?? value.from;
    return time ? { value: time, end } : [];
  });
  const bare = scan.all(
    anyTime,
    ({ start, end }) =>
      isBareOne &&
      (scan.word(start) !== "one" || scan.word(start - 1) === "at") &&
      !scan.before(start, phrases("for|are|we're|of")) &&
      !clause.moments.some((moment) => moment.start < end && start < moment.end),
    clause,
  );
  return [...said, ...bare]
    .sort((a, b) => a.end - b.end)
    .findLast(
      ({ end }) =>
        !scan.after(end, pattern`[which] (is|was|seems|feels) {a|bit|little|far|way|much|rather} (too|late|early)`),
    )?.value;
}

export function slotsOf(message: Message, clause: Clause): Slots {
  const { clauses } = message;
  const at = clauses.indexOf(clause);
  const near = [clause, ...clauses.slice(Math.max(0, at - 3), at).reverse(), ...clauses.slice(at + 1, at + 3)].filter(
    ({ past }) => !past,
  );
  const daysIn = (each: Clause): DayRef[] | undefined => message.peek(each, each.moments).days;
  const last = latestWishes(message).at(-1);
  const ownDays = daysIn(clause);
  const named = near.map((each) => targetIn(message, each));
  // A clause with a day of its own is about that day, unless its sentence says what of it.
  const isOwners = /day['’]s$/i.test(clause.text);
  const told = named.find(
    (target, index) => target && (!ownDays || isOwners || near[index]?.sentence === clause.sentence),
  );
  const isAnyDay = near.some((each) => each.sentence === clause.sentence && each.has(ofTheWholeTrip)) && !ownDays;
  const days = isAnyDay ? undefined : near.map(daysIn).find(Boolean);
  const hasFigure = hourIn(message, clause, true) && !clause.has(soManyStops);
  const before = days && !(hasFigure && last?.kind === "table") ? undefined : targetOf(last);
  const target = told ?? before ?? (days && { is: "day" as const });
  const goesOn = target?.is === targetOf(last)?.is && !isAnyDay && last && "when" in last;
  const timing = message.peek(clause, clause.moments);
  const [stops] = clause.find(
    soManyStops,
    ({ end }) => !clause.moments.some((moment) => moment.start < end && end <= moment.end),
  );
  const meal = named.find((each) => each?.is === "meal" && each.meal) ?? (goesOn ? targetOf(last) : undefined);
  return {
    target:
      target?.is === "meal" && !target.meal
        ? {
            is: "meal",
            meal:
              (meal?.is === "meal" ? meal.meal : undefined) ??
              (timing.part && (timing.part === "midday" ? "lunch" : "dinner")),
          }
        : target,
    way:
      message.scan.all(way, undefined, clause).at(-1)?.value ??
      (isNegative(clause) || clause.has(amiss) ? "amiss" : undefined),
    days: days ?? (goesOn && !told ? last.when?.days : undefined),
    hour: hourIn(message, clause, target?.is === "meal"),
    minutes: timing.minutes,
    stops: stops?.value[0],
  };
}
