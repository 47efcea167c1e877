import type { MealSlot } from "../../../../shared/trip/vocabulary.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { count } from "../grammar/numbers.ts";
import { either, lexicon, meaning, pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import { eating, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import type { Timing } from "../when/resolve.ts";

export type TableWish = WishOf<"table">;

export const level = lexicon<NonNullable<TableWish["level"]>>({
  special: `special|retirement|closing|wedding lunch|graduation|engagement|honeymoon|extravagant|lavish|formal|dressed up|top end|really good|very good|big birthday|price doesn't matter|money doesn't matter|dressy|grown up|impressive|smart|slap up|meaty|exceptional|nice|lovely|wonderful|standout|unforgettable|fancy|romantic|michelin|splurge|blowout|blow out|fine dining|tasting menu|memorable|upscale|high end|posh|celebratory|
    celebration|anniversary|birthday|valentine's|gourmet|elegant|expensive|starred|amazing|farewell`,
  simple:
    "cheap|casual|simple|quick|inexpensive|budget|affordable|light|informal|low key|on the go|nothing fancy|modest|moderately priced|mid priced|reasonably priced|unpretentious",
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
export const DINNER_AND_WAY_HOME = 120;

export function mealOf(clause: Clause, { part, at, from, until }: Timing): MealSlot | undefined {
  const named = clause.has(mealWord)?.value ?? (clause.has(phrases("brunch|sunday roast")) && "lunch");
  const time = at ?? from ?? until;
  const hour = time && (time.settled || time.minutes >= 660 ? time.minutes / 60 : time.minutes / 60 + 12);
  if (named || hour) return named ?? ((hour ?? 0) >= 16 ? "dinner" : (hour ?? 0) >= 11 ? "lunch" : "breakfast");
  return part === "evening" || part === "after_dark" ? "dinner" : part === "midday" ? "lunch" : undefined;
}

const LOOSE_PRAISE =
  /^(nice|lovely|wonderful|light|quick|simple|amazing|budget|cheap|modest|formal|really|very|big|retirement|closing|graduation|engagement|honeymoon|lavish)$/;

/** How fine a clause wants its meal, and the words that say so. */
export function toneOf(clause: Clause, eats?: Span): { fine?: Found<unknown>; tone?: TableWish["level"] } {
  const { scan } = clause;
  const [fine] = clause.find(
    level,
    (found) =>
      (gap(found, eats ?? found) <= 3 || !LOOSE_PRAISE.test(scan.word(found.start))) &&
      !scan.after(found.end, phrases("hotel|hotels|trip|to")),
  );
  // "Three great dinners" are picked out from the rest.
  const picked = clause.has(
    pattern`(one|two|three) (great|excellent|superb|fantastic|outstanding) (dinner|dinners|meal|meals)`,
  );
  if (picked) return { fine: { ...picked, start: picked.start + 1, end: picked.end - 1 }, tone: "special" };
  if (!fine) return {};
  // "Diners over fine dining", "I feel awkward in smart restaurants".
  const isSpurned =
    scan.before(fine.start, phrases("over|rather than|instead of")) ??
    clause.has(phrases("awkward|uncomfortable|out of place"));
  if (isSpurned && fine.value === "special") return { fine, tone: "simple" };
  if (!isRefused(clause, fine)) return { fine, tone: fine.value };
  return {
    fine,
    tone:
      fine.value === "special" && clause.has(phrases("no|nothing|not into|avoid|hate|dislike|don't like|don't do"))
        ? "simple"
        : undefined,
  };
}

/** Beside lunch or children, "tea at 5.30" is the evening meal. */
export function eveningTea(message: Message, clause: Clause): Found<MealSlot> | undefined {
  const [tea] = clause.find(
    lexicon<MealSlot>({ dinner: "tea" }),
    ({ start, end }) =>
      !clause.scan.before(start, phrases("afternoon|high|cream")) &&
      clause.moments.some((moment) => moment.start === end && hasClock(moment.value)),
  );
  const beside = phrases("lunch|kids|children|kids'|children's|bed|bedtime");
  return tea && message.sentenceOf(clause).some((each) => each.has(beside)) ? tea : undefined;
}

const howMany = either(
  count,
  meaning(phrases("a couple of|a few"), () => 2),
);

/** "Two Michelin dinners", "pizza at least twice". */
export function timesIn(clause: Clause): number | undefined {
  const { scan } = clause;
  const [often] = clause.find(lexicon({ 2: "twice|a couple of times", 3: "three times|a few times" }));
  const [some] = clause.find(
    howMany,
    ({ end }) =>
      scan.after(
        end,
        pattern`{really|very|good|great|nice|proper|group|special|fancy|michelin|starred|star|fine|dining|seafood|sushi|tasting|menu|memorable|romantic} (dinners|lunches|meals|menus)`,
      ) !== undefined,
  );
  const times = Number(often?.value ?? some?.value);
  if (!(times >= 2 && times <= 10) || clause.has(phrases("a day|per day|daily"))) return undefined;
  for (const found of [often, some]) if (found) scan.claim(found);
  return times;
}

export function restaurantsIn(message: Message, clause: Clause): Thing[] {
  const { scan } = message;
  // "Little walking for Baba" is of a person, though a restaurant has the name.
  const isNamesake = ({ start, end }: Thing): boolean =>
    !message.earlier &&
    end - start === 1 &&
    scan.before(start, phrases("for|with|my|our")) !== undefined &&
    !clause.has(either<unknown>(eating, mealWord, phrases("reservation|booking|booked|time for")));
  return message
    .thingsIn(clause, "restaurant", "name", "hotel")
    .filter(
      (thing) =>
        (thing.sort === "restaurant" &&
          !scan.before(thing.start, pattern`back (at|to|in) [the]`) &&
          !isNamesake(thing)) ||
        scan.before(thing.start, eatsAt) ||
        (thing.sort === "name" &&
          (/^(trattoria|osteria|ristorante|pizzeria|caf[eé]|brasserie|chez|restaurante?|bistro|taverna)\b/i.test(
            thing.name,
          ) ||
            scan.after(thing.end, pattern`[for] ${mealWord}`))),
    );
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
