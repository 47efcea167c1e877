import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { MealSlot } from "../../../../shared/trip/vocabulary.ts";
import type { When } from "../../../../shared/trip/when.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import { eating, mealWord } from "../lexicon/occasions.ts";
import { cuisine, dish } from "../lexicon/tastes.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { type Timing, whenOf } from "../when/resolve.ts";

export type TableWish = WishOf<"table">;

export const level = lexicon<NonNullable<TableWish["level"]>>({
  special: `special|dressy|grown up|impressive|smart|slap up|meaty|exceptional|nice|lovely|wonderful|standout|unforgettable|fancy|romantic|michelin|splurge|blowout|blow out|fine dining|tasting menu|memorable|upscale|high end|posh|celebratory|
    celebration|anniversary|birthday|valentine's|gourmet|elegant|expensive|starred|amazing|farewell`,
  simple: "cheap|casual|simple|quick|inexpensive|budget|affordable|light|informal|low key|on the go|nothing fancy",
});
export const change = lexicon<NonNullable<TableWish["change"]>>({
  another:
    "different|another|other|somewhere else|something else|elsewhere|change|swap|replace|switch|new|alternative|don't like|not keen|instead|bad reviews|fully booked",
  nicer: "nicer|fancier|better|posher|more special|more upscale|upgrade|more romantic",
  cheaper: "cheaper|less expensive|too expensive|too pricey|more casual|simpler|less fancy|more affordable",
  earlier: "earlier|too late|sooner",
  later: "later|too early",
});
export const eatenElsewhere = either<unknown>(
  pattern`(at|in|on) [the|our|my] (hotel|home|apartment|flat|airbnb|resort|ship|board|plane|train|room)`,
  phrases(
    "we'll cook|sort our own|find our own|pick our own|choose our own|do our own|make our own|cook our own|self cater|self catering|provided|catered|sorted|covered|on our own|ourselves|own arrangements|taken care of",
  ),
);
const eatsAt = either<unknown>(
  pattern`(eat|eating|dine|dinner|lunch|breakfast|brunch|meal|table|reservation|reservations|booking) … (at|@) [the]`,
  phrases("restaurant called|restaurant|reservation for|table for"),
);
export const HABITS = {
  dinner: { early: "18:00", late: "21:00" },
  lunch: { early: "12:00", late: "14:00" },
  breakfast: { early: "07:30", late: "10:00" },
};
export const cannotWait = pattern`(can't|cannot|won't|don't want to|neither of us can|nobody can|not) (wait|waiting|last|hold out)`;
export const byDaylight = pattern`before (sunset|sundown|dark|dusk)`;
export const BEFORE_DUSK = "16:45";
export const SOONER_MINUTES = 120;
export const DINNER_AND_WAY_HOME = 120;
const EARLIEST_HOUR = { breakfast: 5, lunch: 11, dinner: 13 };

export function mealHours(timing: Timing, meal: MealSlot | undefined, negative: boolean): When {
  // "Not at 6, nine at the earliest".
  if (negative && timing.at && timing.from) return mealHours({ ...timing, at: undefined }, meal, false);
  const when = whenOf(timing, meal ? EARLIEST_HOUR[meal] : 11);
  // "By 6:30" is kept by sitting down a little before.
  const latest = negative ? timing.from && !timing.until && when.start : !when.start && when.end;
  const start = latest ? clockOf(minutesOf(latest) - 30) : (when.start ?? when.end);
  return { days: when.days, daily: when.daily, start, part: when.part === "sunset" ? when.part : undefined };
}

export function mealOf(clause: Clause, { part, at, from, until }: Timing): MealSlot | undefined {
  const named = clause.has(mealWord)?.value;
  const time = at ?? from ?? until;
  const hour = time && (time.settled || time.minutes >= 660 ? time.minutes / 60 : time.minutes / 60 + 12);
  if (named || hour) return named ?? ((hour ?? 0) >= 16 ? "dinner" : (hour ?? 0) >= 11 ? "lunch" : "breakfast");
  return part === "evening" || part === "after_dark"
    ? "dinner"
    : part === "midday" || clause.has(phrases("brunch|sunday roast"))
      ? "lunch"
      : undefined;
}

export function restaurantsIn(message: Message, clause: Clause): Thing[] {
  const { scan } = message;
  return message
    .thingsIn(clause, "restaurant", "name", "hotel")
    .filter(
      (thing) =>
        (thing.sort === "restaurant" && !scan.before(thing.start, pattern`back (at|to|in) [the]`)) ||
        scan.before(thing.start, eatsAt) ||
        (thing.sort === "name" &&
          (/^(trattoria|osteria|ristorante|pizzeria|caf[eé]|brasserie|chez|restaurante?|bistro|taverna)\b/i.test(
            thing.name,
          ) ||
            scan.after(thing.end, pattern`[for] ${mealWord}`))),
    );
}

/** "Italian" is a cuisine only where there is talk of food. */
export function cuisinesIn(clause: Clause): Found<string>[] {
  const { scan } = clause;
  const nearFood = ({ start, end }: Found<string>): boolean =>
    scan.all(either<unknown>(eating, mealWord), undefined, {
      start: Math.max(clause.chain().at(-1)?.start ?? 0, start - 12),
      end: Math.min(clause.end, end + 4),
    }).length > 0 ||
    (clause.previous?.sentence === clause.sentence && clause.previous.has(eating) !== undefined) ||
    scan.after(
      end,
      pattern`{,|and|or|american|chinese|french|indian|italian|mediterranean|mexican|thai|japanese} (food|cuisine|cuisines|dishes|meals|restaurants|place|places)`,
    ) !== undefined;
  const cafe = lexicon({ cafe: "coffee house|coffee houses|coffeehouse|cafe|cafes" });
  return [
    ...clause.take(cuisine, nearFood),
    ...clause.take(dish),
    ...(clause.has(mealWord) ? clause.take(cafe) : []),
  ].sort((a, b) => a.start - b.start);
}

const localsEat = pattern`(everyone|everybody|locals|people|italians|spaniards|spanish|french|portuguese|romans|parisians) {there|here|all|usually|don't|tend to|like to} (eat|eats|dine|dines|have dinner)`;
const granting = pattern`(i|we) (know|realise|realize|hear|gather|understand|have read|read)`;

/** "I know that everyone eats at 10 there" tells the town's hours, and not the traveler's. */
export function isLocalCustom({ present }: Message, clause: Clause): boolean {
  const hours = clause.moments.some(({ value }) => hasClock(value)) || clause.has(phrases("late|early|later"));
  const granted =
    clause.has(granting) &&
    clause.has(either<unknown>(eating, mealWord)) &&
    present.some(({ previous, joint }) => previous === clause && joint === "but");
  return Boolean(hours && (granted || (clause.has(localsEat) && !clause.has(phrases("like|when|as|with")))));
}
