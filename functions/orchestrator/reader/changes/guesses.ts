import { isCalled } from "../../../../shared/wishes/in-plan.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { quantity } from "../grammar/numbers.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { settle } from "../when/times.ts";
import { dayNumbers, planDays, stopOf, stopsOn, wasAsked } from "./planned.ts";

// What a follow-up most likely means where no reader knew its words. The receipt says when it is a guess.

export const keeping = phrases(
  `keep|keeps|keeping|must|stay|stays|add|include|want to see|want to do|love|loves|can't wait|excited|looking forward|definitely|non negotiable|priority|important|essential|make sure|back in|
  back on|still|don't drop|don't lose|don't cut|don't skip|don't remove|don't miss|can't miss|not miss|to miss|miss out|highlight|whole reason|main reason|leave|booked|tickets|dying|begging|perfect|great|fine|good|happy`,
);
const cutting = phrases("cancel|skip|remove|scrap|cut|bin|delete|drop|nope|no thanks|forget it|pass");
export const sour = phrases(
  `too|queue|queues|lines|crowds|crowded|mobbed|heaving|hate|hates|sooner|rather|pointless|bored|boring|scared|terrified|vertigo|heights|claustrophobic|seasick|pricey|expensive|extortionate|robbery|
  eats|ugh|nah|nope|nooo|yikes|ouch|costs|meh|pass|off|out|gone|enough|plenty|bye|goodbye|overkill|hassle|faff|trek|schlep|far|tired|done|seen|been|reviews|awful|terrible|refuse|refuses|against|life's too short|drop|lose|without|cancel|skip|remove|scrap|cut|bin|delete`,
);

/** Nobody names a place that they already have, and asks nothing of it, unless to keep it or to be rid of it. */
export function guessRemovals(message: Message): void {
  const { scan } = message;
  for (const clause of message.present)
    for (const wish of message.wishesOf(clause)) {
      if (wish.kind !== "visit" || wish.change || wish.instead_of || wish.booked || wish.not_on) continue;
      const stop = stopOf(message, { name: wish.what.name, sort: "sight" });
      const onlyLong =
        clause.find(
          phrases("eats|each way|one way|drive|away|on a bus|takes|swallows|kills|wastes|waste|lose|burn"),
        )[0] && !wish.when?.days;
      if (
        !stop ||
        (wish.when && !onlyLong) ||
        (clause.has(keeping) &&
          !clause.has(
            pattern`(not|don't|can't|won't|never|no longer) … (love|want|stay|keep|excited|fine|happy|great|good)`,
          )) ||
        clause.has(either<unknown>(phrases("miss|the only"), pattern`put … back`))
      )
        continue;
      const others = message.wishes.filter(
        (other) => other !== wish && other.kind !== "other" && other.kind !== "taste",
      );
      const isAbout = (other: Wish): boolean => JSON.stringify({ ...other, said: "" }).includes(wish.what.name);
      const rest = message.present.filter(
        (other) => other === clause || !message.things.some((thing) => other.holds(thing)),
      );
      if (
        scan.all(phrases("must have|must see|must do|non negotiable|left off|left out|forgot about|can't believe"))
          .length > 0
      )
        continue;
      if (
        message.present.some(
          (each) =>
            each.start > clause.start &&
            message.moments(each).length > 0 &&
            message.wishesOf(each).every(({ kind }) => kind === "other"),
        )
      )
        continue;
      const against = (each: Clause): boolean => isNegative(each) || each.has(sour) !== undefined;
      const isAlone =
        others.length === 0 && !rest.some((each) => each !== clause && each.has(keeping) && !against(each));
      const isCut = rest.some(
        (each) => [0, 1].includes(each.sentence - clause.sentence) && each.end - each.start <= 4 && each.has(cutting),
      );
      const thing = message.things.find((each) => clause.holds(each) && each.name === wish.what.name);
      const isBearing =
        thing &&
        scan.before(thing.start, pattern`(after|before|near|from|to|by|at|for|around|with|beside|past|like|as) [the]`);
      // It is in the plan at their own wish, so there is nothing left to ask for.
      const isAsked = (name: string): boolean =>
        stopsOn(message).some((each) => isCalled(each.place, { name }) && wasAsked(message, each));
      const isRedundant =
        wasAsked(message, stop) &&
        !isBearing &&
        !rest.some((each) => each.sentence === clause.sentence && each.has(keeping) && each === clause) &&
        others.every((other) => other.kind === "visit" && !other.when && !isAsked(other.what.name)) &&
        scan.tokens.length > 4 &&
        !clause.asks;
      const isWanted =
        clause.has(phrases("want|wants|like to|love to|would like|we'd like|i'd like|would love|prefer")) &&
        !isNegative(clause);
      if (
        ((isWanted || (isBearing && !clause.has(sour))) && !isCut) ||
        message.moments(clause).some(({ value }) => hasClock(value)) ||
        others.some(isAbout) ||
        !(against(clause) || isCut || isRedundant || (isAlone && rest.some(against)))
      )
        continue;
      if (
        !wasAsked(message, stop) &&
        scan.all(phrases("see|visit|do|go to|fit|squeeze"), undefined, clause).length > 0 &&
        !isNegative(clause)
      )
        continue;
      message.retract((each) => each === wish || (isAlone && (each.kind === "taste" || each.kind === "other")));
      message.add(clause, {
        kind: "skip",
        what: wish.what,
        doubt: "It was read as a wish to leave it out. Say undo if not.",
      });
    }
}

const opening = phrases(
  "begin|setting off|heading out|start|starts|starting|up|wake|awake|sleep|bed|morning|mornings|out|door|going|function|coffee|functional|alive|human|ready|nothing|anything|earliest|surface",
);

/** An hour with no verb that is known: "wrap everything up by 7:30", "don't expect us before 11". */
export function guessHours(message: Message, clause: Clause): void {
  const timing = message.peek(clause);
  const { at, from, until, days } = timing;
  const [day] = days ? dayNumbers(message, days) : [];
  const mode = clause.has(lexicon({ flight: "fly|flying|flight|plane", train: "train|eurostar" }))?.value;
  if (mode && at && (day === 1 || day === planDays(message).length) && !clause.has(mealWord)) {
    message.use(clause);
    const time = settle(at, 6);
    message.add(clause, {
      kind: "journey",
      mode,
      ...(day === 1 ? { leg: "in", arrives: time } : { leg: "out", departs: time }),
    });
    return;
  }
  if (
    from &&
    clause.has(phrases("earliest")) &&
    !clause.has(mealWord) &&
    message.thingsIn(clause, "sight").length === 0
  ) {
    message.use(clause);
    message.add(clause, { kind: "limit", when: { days }, start: settle(from, 6) });
    return;
  }
  if (
    message.things.some((thing) => clause.holds(thing) && thing.sort !== "name") ||
    clause.has(mealWord) ||
    (from && until)
  )
    return;
  const negative =
    isNegative(clause) || clause.has(phrases("nobody|nobody's|no one|no one's|neither|none|before|until"));
  const early = until && settle(until, 6) <= "13:00" && (until.settled || until.minutes >= 9 * 60);
  const limit =
    until &&
    (early
      ? negative || clause.has(opening)
      : isNegative(clause) && clause.has(phrases("until|before")) && !clause.has(phrases("back|home|later")))
      ? { start: settle(until, 6) }
      : until && !early
        ? { end: settle(until, 13) }
        : from && isNegative(clause)
          ? { end: settle(from, 13) }
          : (from ?? at) &&
              (clause.has(opening) ?? clause.previous?.has(opening)) &&
              settle((from ?? at) as NonNullable<typeof at>, 6) <= "13:00"
            ? { start: settle((from ?? at) as NonNullable<typeof at>, 6) }
            : undefined;
  const byThen = message.present
    .find(({ previous }) => previous === clause)
    ?.has(phrases("by then|before then|by that time"));
  const named = at ?? from;
  const closing =
    byThen && named && settle(named, 13) >= "15:00"
      ? { end: settle(named, 13) }
      : at && clause.has(phrases("knock off|clock off|stop|quit|pack it in|turn in|crash|wrap"))
        ? { end: settle(at, 13) }
        : undefined;
  if (!limit && !closing) return;
  message.use(clause);
  message.add(clause, {
    kind: "limit",
    when: {
      days: days ?? (clause.previous?.has(opening) && message.peek(clause.previous, clause.previous.moments).days),
    },
    ...(closing ?? limit),
  });
}

/** "She's no great walker, ten minutes at a stretch is her limit". */
export function guessWalk(message: Message, clause: Clause): void {
  const { minutes } = message.peek(clause);
  const ofWalking = message.scan.has(
    phrases("walk|walks|walking|walker|feet|foot|legs|stretch|at a time|in one go|knee|knees|hip"),
  );
  if (!minutes || minutes > 45 || !ofWalking || message.things.some((thing) => clause.holds(thing))) return;
  message.use(clause);
  message.add(clause, { kind: "need", longest_walk_minutes: minutes });
}

const LEAST_BUDGET = 100;

/** "750 now", of a trip that has a budget. */
export function guessBudget(message: Message, clause: Clause): void {
  const budget = message.earlier?.plan.budget;
  const [sum] = clause.find(
    quantity,
    ({ value, start, end }) =>
      value >= LEAST_BUDGET && !clause.moments.some((each) => each.start < end && start < each.end),
  );
  const isMoney =
    budget?.limit !== null ||
    message.scan.has(
      phrases(
        "spend|afford|cheaper|money|money's|budget|cost|price|down to|stretch to|max|tops|under|cap|limit|total|ceiling",
      ),
    ) !== undefined;
  if (!budget || !sum || !isMoney || sum.value > budget.total * 10 || sum.value < budget.total / 10) return;
  const was = message.earlier?.wishes.findLast((wish) => wish.kind === "money" && typeof wish.amount === "number");
  const terms =
    was?.kind === "money" && !clause.has(phrases("total|in all"))
      ? { per: was.per, only: was.only, currency: was.currency }
      : {};
  const each = clause.has(phrases("each|per person|a head|pp")) && { per: "person" as const };
  message.scan.claim(sum);
  message.add(clause, { kind: "money", amount: sum.value, ...terms, ...each });
}
