import type { Wish } from "../../../../shared/wishes/wish.ts";
import { type Clause, wanting } from "../clauses/clause.ts";
import { subject } from "../clauses/split.ts";
import { count } from "../grammar/numbers.ts";
import { either, pattern, phrases } from "../grammar/rules.ts";
import { mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { dayNumbers, isUnread, stopOf } from "./planned.ts";
import { orders } from "./unused.ts";

// A long follow-up is mostly reasons and stories around one request. These may tell facts, such as a need, a booking or
// an hour. But what a reader only inferred from a word of theirs is no wish.

const proposing = either<unknown>(
  wanting,
  phrases("could|can|might|kindly|grateful|obliged|appreciate|suggest|how about|what about|instead|let me|let us"),
  pattern`(i'd|we'd|it'd|would) [much|far|really|dearly] (love|like|enjoy|adore|suit|mean|be)`,
);
const tellsOfSomeone = either<unknown>(subject, phrases("my|our|his|her|who|it|it's|that|that's|this|you|you've"));
const SHORT_MESSAGE = 18;

function asks(clause: Clause): boolean {
  const isUnable = clause.has(pattern`(could|can) not`);
  return clause.chain().some((each) => (each.has(proposing) && !isUnable) || each.scan.after(each.start, orders));
}

const isBackground = (clause: Clause): boolean =>
  !asks(clause) && !clause.asks && (clause.has(tellsOfSomeone) !== undefined || /^(and|,)$/.test(clause.joint));

function isInferred(message: Message, wish: Wish, clause: Clause, asked: Wish[]): boolean {
  const hasHour = clause.moments.some(({ value }) => hasClock(value));
  const days = clause.moments.flatMap((moment) => message.timing(moment).days ?? []);
  const says = (words: string): boolean => clause.has(phrases(words)) !== undefined;
  switch (wish.kind) {
    case "trip":
      return (
        Boolean(wish.month ?? wish.start_date) && !says("trip|dates|holiday|vacation|flights|arrive|leave|going|coming")
      );
    case "journey":
      return !hasHour && !wish.terminal;
    case "limit":
      return !hasHour && !clause.has(count) && Boolean(wish.pace ?? (wish.change && days.length === 0 && !wish.when));
    case "table":
      return !clause.has(mealWord) && !(wish.what ?? wish.cuisine ?? wish.change ?? wish.none);
    case "visit": {
      const isKnown = message.things.some(({ sort, name }) => sort === "sight" && name === wish.what.name);
      const isIdle = !(wish.when ?? wish.change ?? wish.not_on ?? wish.instead_of ?? wish.booked);
      const isPlanned = stopOf(message, { name: wish.what.name, sort: "sight" }) !== undefined;
      const isWanted = says("set on|keep|recommended|recommends|told|found|heard|read|never");
      return (
        isIdle && !isWanted && (isKnown ? isPlanned : asked.some(({ kind }) => kind === "visit" || kind === "skip"))
      );
    }
    case "other": {
      const held = asked.flatMap((each) =>
        "when" in each && each.when?.days ? dayNumbers(message, each.when.days) : [],
      );
      const namesMore = days.length > 0 && dayNumbers(message, days).some((day) => !held.includes(day));
      const namesPlace = message.thingsIn(clause, "sight", "restaurant", "hotel", "kind").length > 0;
      return isUnread(wish) && !hasHour && !namesMore && !namesPlace && !clause.has(count) && !says("can't|cannot|not");
    }
    default:
      return false;
  }
}

export function dropInferences(message: Message): void {
  if (message.scan.tokens.length <= SHORT_MESSAGE) return;
  const own = (wish: Wish): Clause[] => message.clauses.filter((clause) => message.wishesOf(clause).includes(wish));
  const asked = message.wishes.filter((wish) => !isUnread(wish) && own(wish).some(asks));
  if (asked.length + message.rest.questions.length === 0) return;
  message.retract(
    (wish) =>
      own(wish).length > 0 && own(wish).every((each) => isBackground(each) && isInferred(message, wish, each, asked)),
  );
}
