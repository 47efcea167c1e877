import type { Wish } from "../../../../shared/wishes/wish.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { liking } from "../wishes/tastes.ts";
import { dayNumbers, stopOf } from "./planned.ts";
import { isRouteCity, isTripAside } from "./trip-asides.ts";

// A follow-up gives reasons, and their words must not be taken for wishes: each would move days that were settled.

const wantsMore = either<unknown>(
  liking,
  wanting,
  phrases("more|some|lots|focus|theme|heavy|themed|friendly|stuff|things|something|anything|less"),
);
export const changeWords = phrases(
  "move|shift|swap|switch|earlier|later|push|reschedule|change|longer|shorter|before|after|instead|sooner|split|reorder",
);
const commanding = phrases("add|put|move|make|keep|book|include|if so|please|let's|stick|fit|squeeze");
const inOrder = phrases("then|before|after|afterwards|first|followed by|order|→|later|last|finally|lastly");
const declined = pattern`(don't|do not|no need to|needn't|not) [want|need|looking for|after] [to|a|an] (change|swap|cheaper|nicer|different|another|touch)`;

/** A wish that the rest of the message speaks against. */
function isContrary({ wishes, scan }: Message, wish: Wish, clause: Clause): boolean {
  if (wish.kind === "stay" && wish.change === "another" && clause.moments.some(({ value }) => value.at ?? value.until))
    return true;
  if (wish.kind === "stay" || wish.kind === "table" || wish.kind === "money")
    return Boolean(wish.change && clause.has(declined));
  if (wish.kind === "visit")
    return (
      !wish.when &&
      wishes.length > 1 &&
      /^(show|match|game|concert)$/.test(wish.what.name) &&
      scan.has(pattern`the (show|match|game|concert)`) !== undefined
    );
  if (wish.kind !== "limit") return false;
  // "That looks rushed, take Venice out" has its own remedy.
  if (
    wish.change === "lighter" &&
    !wish.when &&
    wishes.some((other) => other.kind === "days" || (other.kind === "trip" && other.stays))
  )
    return clause.has(phrases("looks|is|feels|seems|too")) !== undefined;
  // "Trim it to 900 euros".
  if (
    wish.change === "lighter" &&
    !wish.when &&
    wishes.some((other) => other.kind === "money" && other.said === wish.said)
  )
    return true;
  if (wish.pace === "packed") return wishes.some((other) => other.kind === "limit" && other.change === "lighter");
  // "The tickets are for 9, though we're not early birds".
  const isHabit =
    !wish.when && clause.moments.length === 0 && clause.has(phrases("i'm|we're|i am|we are")) !== undefined;
  return isHabit && wishes.some((other) => other.kind === "visit" && (other.when?.start ?? "~") < (wish.start ?? ""));
}

function isAside(message: Message, wish: Wish, clause: Clause): boolean {
  if (wish.kind === "trip") return isTripAside(message, wish, clause);
  const others = message.wishes.filter((other) => other !== wish && other.kind !== "taste");
  if (wish.kind === "money" && wish.level && clause.has(phrases("flight|flights|fare|fares|train|tickets|seats")))
    return true;
  // "The Louvre is on Friday. How do we get there?" only asks.
  if (message.rest.questions.length > 0 && !clause.has(commanding)) {
    const stop = wish.kind === "visit" ? stopOf(message, { name: wish.what.name, sort: "sight" }) : undefined;
    const isSo =
      wish.kind === "visit" &&
      !wish.when?.start &&
      (wish.when?.days ? dayNumbers(message, wish.when.days).includes(stop?.day ?? 0) : !clause.has(wanting));
    if (isSo || wish.kind === "taste" || (wish.kind === "other" && !clause.has(wanting))) return true;
    if (wish.kind === "money" && wish.change) return true;
  }
  // "Yes I know, in Portugal" books no restaurant of that name.
  if (
    wish.kind === "table" &&
    wish.what &&
    !wish.meal &&
    !wish.when &&
    !wish.change &&
    others.length > 0 &&
    !clause.inherits(wanting) &&
    !clause.has(phrases("eat|try|book|booked|table|at|meal|food|sometime|one day|any day|too"))
  )
    return true;
  // "I'm a slow looker, so four hours at the Rijks" is about one museum.
  if (
    wish.kind === "limit" &&
    wish.pace &&
    !wish.when &&
    clause.has(pattern`(i'm|we're|she's|he's|i am|we are) (a|an)`) &&
    others.length > 0
  )
    return true;
  if (
    wish.kind === "skip" &&
    wish.what.name === "famous sights" &&
    clause.has(pattern`(a|total|complete|massive|such a) tourist trap`)
  )
    return true;
  // "No gondola, 90 euros is a joke" gives a ticket's price, and no budget.
  const isSmall = wish.kind === "money" && (wish.amount ?? Infinity) < (message.earlier?.plan.budget.total ?? 0) / 4;
  const isLimit = clause.has(phrases("budget|limit|max|under|spend|total|cap|most|night|day|more than|afford"));
  if (isSmall && !isLimit && others.some(({ kind }) => kind === "skip" || kind === "visit")) return true;
  // "We'd rather stay here than there" leaves out no sight.
  if (
    wish.kind === "skip" &&
    message.wishesOf(clause).some(({ kind }) => kind === "stay") &&
    clause.has(phrases("than|instead of"))
  )
    return true;
  // "We go to church on Sunday, so nothing before noon" asks only for the hours.
  const remedy = message.present.find(({ previous, joint }) => previous === clause && joint === "so");
  const isOwnAffair = wish.kind === "visit" && /^(\p{Ll}|Mass$)/u.test(wish.what.name) && !clause.has(wanting);
  if (isOwnAffair && remedy && message.wishesOf(remedy).some((each) => each.kind === "limit" && each.start))
    return true;
  const isSheltered = others.some((other) => other.kind === "skip" && other.what.name === "outdoors");
  if (wish.kind === "other" && wish.meaning === "Indoor places" && isSheltered) return true;
  // "The castle is quieter after lunch".
  const isOfSight =
    others.some(({ kind }) => kind === "visit") && clause.has(pattern`(is|it's|are) … (quieter|calmer)`);
  if (wish.kind === "limit" && (wish.pace ?? wish.change) && isOfSight) return true;
  if ((wish.kind === "visit" || wish.kind === "skip") && /^(\w|h+m+|u[hm]+|e+r+m*)$/i.test(wish.what.name)) return true;
  if (wish.kind === "limit" && wish.pace && !wish.when && message.wishesOf(clause).some(({ kind }) => kind === "visit"))
    return true;
  if (isContrary(message, wish, clause)) return true;
  if ((wish.kind === "visit" || wish.kind === "skip") && isRouteCity(message, wish.what.name) && others.length > 0)
    return true;
  if (
    wish.kind === "journey" &&
    !wish.arrives &&
    !wish.departs &&
    (clause.who === "other" || clause.has(phrases("eat|sleep|slept|tired|after the")))
  )
    return true;
  if (wish.kind === "table" && /^(because|since|cos)$/.test(clause.joint) && !clause.has(mealWord)) return true;
  if (wish.kind === "order" && !wish.same_day && !wish.when && message.scan.has(inOrder) === undefined) return true;
  // "Friday afternoon is empty, fill it" asks one thing.
  if (
    wish.kind === "commitment" &&
    wish.nature === "free" &&
    message.scan.has(phrases("fill it|fill that|fill the")) !== undefined &&
    !message.scan.all(phrases("don't fill|not fill")).length
  )
    return true;
  // "A kaiseki dinner, it's our one big splurge" sets no level for the trip.
  if (
    wish.kind === "money" &&
    wish.level &&
    others.some(({ kind }) => ["table", "visit", "stay"].includes(kind)) &&
    !clause.has(phrases("trip|overall|everything|general|budget"))
  )
    return true;
  if (wish.kind === "stay" && wish.change === "another" && others.some((other) => other.kind === "stay" && other.what))
    return true;
  if (wish.kind === "commitment" && wish.nature === "free" && clause.has(phrases("anything")))
    return !isNegative(clause) || clause.has(phrases("change|touch|alter|move")) !== undefined;
  const isReason = /^(since|because|as|cos|cuz)$/.test(clause.joint);
  if (wish.kind === "taste") {
    const particular = others.some(({ kind }) => ["visit", "table", "commitment", "skip", "stay"].includes(kind));
    if (!clause.inherits(wantsMore) && (clause.end - clause.start > 5 || message.clauses.length > 1)) return true;
    return (
      others.length > 0 &&
      (isReason || !clause.inherits(wantsMore) || (particular && !clause.has(phrases("more|add|also"))))
    );
  }
  // "Tickets for the football on Saturday, 3pm kick off" is one thing.
  const isHeld = (other: Wish): boolean =>
    other.kind === "commitment" &&
    !other.nature &&
    wish.kind === "visit" &&
    (String(other.when.days) === String(wish.when?.days) ||
      (!wish.when && /^(game|match|show|gig)$/.test(wish.what.name)));
  if (wish.kind === "visit" && /^\p{Ll}/u.test(wish.what.name) && !wish.change && others.some(isHeld)) return true;
  if (wish.kind !== "visit" || wish.when || wish.change || wish.instead_of || wish.booked) return false;
  const isAbout = (other: Wish): boolean =>
    (other.kind === "skip" || other.kind === "visit") && other.what.name === wish.what.name;
  const isSkipped = others.some((other) => other.kind === "skip" && !other.when && isAbout(other));
  return (
    isSkipped ||
    others.some((other) => other.kind === "visit" && isAbout(other) && (other.when ?? other.change)) ||
    (isReason && others.length > 0)
  );
}

/** Takes back what was read from mere reasons, and owns up to a change that was read as asking for nothing new. */
export function dropAsides(message: Message): void {
  for (const clause of message.clauses)
    for (const wish of message.wishesOf(clause)) {
      if (message.clauses.find((each) => message.wishesOf(each).includes(wish)) !== clause) continue;
      if (wish.kind === "order" && wish.same_day && !wish.when) {
        const named = message.sentenceOf(clause).flatMap(({ moments }) => moments);
        const [day, other] = new Set(named.flatMap((moment) => message.timing(moment).days ?? []));
        if (day !== undefined && other === undefined) wish.when = { days: [day] };
      }
      if (wish.kind === "stay" && wish.style && wish.change === "nicer") wish.change = undefined;
      if ((!clause.answered || wish.kind === "trip") && isAside(message, wish, clause))
        message.retract((each) => each === wish);
      const isIdle =
        wish.kind === "visit" &&
        !(wish.when ?? wish.change ?? wish.instead_of ?? wish.not_on) &&
        stopOf(message, { name: wish.what.name, sort: "sight" }) &&
        clause.has(changeWords) &&
        !clause.has(phrases("keep|don't|not|there instead")) &&
        message.wishes.every(({ kind }) => kind !== "order" && kind !== "apart" && kind !== "skip");
      if (!isIdle) continue;
      message.retract((each) => each === wish);
      if (clause.has(phrases("move|shift|reschedule"))) {
        message.add(clause, {
          ...wish,
          change: "another_day",
          doubt: "No day was named for it, so the planner chose one.",
        });
        continue;
      }
      const reply = `Say where it should go, as in "${wish.what.name} on day 2 at 15:00".`;
      message.add(clause, { kind: "other", meaning: `Move ${wish.what.name}`, reply });
    }
}
