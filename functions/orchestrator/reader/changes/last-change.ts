import { mealsOn, namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { Wish } from "../../../../shared/wishes/wish.ts";
import { isNegative } from "../clauses/polarity.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { asAsked, isTimed } from "./again.ts";
import { datesNamed, isUnread, latestWishes, planDays, stopOf } from "./planned.ts";
import { whole } from "./whole-message.ts";

// A message about the change before it: "that one won't do either", "I only meant the observatory".

const onceMore = phrases(
  `either|again|another|other|else|different|still|even|more|further|next|no good|not that|not that one|nope|no better|worse|not enough|keep going|keep looking|won't do|will not do|don't like`,
);

const LIKEWISE = /^(and|the|too|also|as|well|same|for|with|goes|ditto|oh|ok|actually|please|\W+)$/;

function repeated(wish: Wish): Wish | undefined {
  if (wish.kind === "stay" && wish.not)
    return { kind: "stay", city: wish.city, change: wish.nightly_below ? "cheaper" : wish.tier ? "nicer" : "another" };
  if (wish.kind === "money" && wish.daily_below !== undefined) return { kind: "money", change: "cheaper" };
  const asked = isTimed(wish) ? { ...asAsked(wish), when: wish.when } : undefined;
  return asked && "change" in asked && asked.change ? (asked as Wish) : undefined;
}

/** Asks for the same change once more, if nothing else was read. */
export function readOnceMore(message: Message): void {
  const { scan, wishes } = message;
  const isVague = (wish: Wish): boolean =>
    wish.kind === "other" || (wish.kind === "money" && wish.change !== undefined);
  const isRead = message.rest.undo || message.rest.questions.length + message.rest.drop.length > 0;
  if (
    isRead ||
    (wishes.length === 0 && !message.clauses.some(isNegative)) ||
    !wishes.every(isVague) ||
    message.things.length > 0 ||
    scan.has(onceMore) === undefined
  )
    return;
  if (message.clauses.some(({ moments }) => moments.length > 0) || scan.tokens.length > 25) return;
  const isCheaper = wishes.some(({ kind }) => kind === "money");
  const again = latestWishes(message)
    .flatMap((wish) => repeated(wish) ?? [])
    .filter((wish) => !isCheaper || (wish.kind === "stay" && wish.change === "cheaper"));
  if (again.length === 0) return;
  message.retract(() => true);
  for (const wish of again) message.add(whole(message), wish);
}

/** Takes back the part of the last change that went too far. */
export function readOnlyMeant(message: Message): void {
  const { scan } = message;
  const [only] = scan.all(pattern`(only|just) (meant|wanted to drop|wanted to remove|wanted to lose|wanted rid)`);
  const [not] = scan.all(pattern`(didn't|did not|never) (mean|want you to|ask you to)`);
  const skips = latestWishes(message).filter((wish) => wish.kind === "skip");
  const said = scan.words({ start: (only ?? not)?.end ?? 0, end: scan.tokens.length });
  const named = skips.filter(
    ({ what }) =>
      message.things.some(({ name }) => namesAgree(name, what.name)) ||
      what.name
        .toLowerCase()
        .split(" ")
        .some((word) => word.length > 3 && said.includes(word)),
  );
  const restored = only ? skips.filter((wish) => !named.includes(wish)) : named;
  if (!(only ?? not) || named.length === 0 || restored.length === 0) return;
  message.retract(() => true);
  message.rest.drop.push(...restored.flatMap(({ id }) => id ?? []));
  for (const { what } of restored) message.add(whole(message), { kind: "visit", what });
}

/** "Not that one", after an answer that named one restaurant or the hotel. */
export function readNotThatOne(message: Message): void {
  const { scan, earlier, rest } = message;
  const answer = earlier?.plan.answer ?? "";
  const isRead = message.wishes.some(({ kind }) => kind !== "other") || rest.undo || rest.questions.length > 0;
  const refuses = scan.all(
    phrases(
      "not that|something else|somewhere else|another|different|don't like|don't fancy|change it|change that|swap it|no thanks",
    ),
  );
  if (isRead || refuses.length === 0 || message.clauses.some(({ moments }) => moments.length > 0)) return;
  const tables = planDays(message).flatMap((day, at) =>
    mealsOn(day)
      .filter(({ restaurant }) => restaurant && answer.includes(restaurant.name))
      .map(({ meal_slot }): Wish => ({ kind: "table", meal: meal_slot, when: { days: [at + 1] }, change: "another" })),
  );
  const hotels = (earlier?.plan.lodging ?? [])
    .filter(({ name }) => answer.includes(name))
    .map(({ city }): Wish => ({ kind: "stay", city, change: "another" }));
  const [meant, another] = tables.length > 0 ? tables : hotels;
  if (!meant || another) return;
  message.retract(() => true);
  message.add(whole(message), meant);
}

/** "Not on Saturday, though", of the sight that was last asked for. */
export function readNotThen(message: Message): void {
  const last = latestWishes(message).at(-1);
  const clause = message.present.find(({ moments }) => moments.length > 0);
  const [moment] = clause?.moments ?? [];
  const isDenied = moment && message.scan.before(moment.start, pattern`(not|but|except|other than) [on]`);
  const days = moment && message.timing(moment).days;
  if (last?.kind !== "visit" || !days || !isDenied || message.things.length > 0 || !message.wishes.every(isUnread))
    return;
  message.retract(() => true);
  message.add(whole(message), { kind: "visit", what: last.what, not_on: datesNamed(message, days) });
}

/** "And the Rijks", "I meant the Rijks": the last change once more, of another sight or of the right one. */
export function readOtherSight(message: Message): void {
  const { scan, things } = message;
  const last = latestWishes(message).at(-1);
  const [thing, other] = things;
  if (thing?.sort !== "sight" || other || message.clauses.some(({ moments }) => moments.length > 0)) return;
  if ((last?.kind !== "skip" && last?.kind !== "visit") || !last.id || namesAgree(last.what.name, thing.name)) return;
  const isMeant = scan.before(thing.start, pattern`(i|we) meant [to say|to drop|to move] [the]`);
  const isBare = scan
    .words(whole(message))
    .every((word, at) => (at >= thing.start && at < thing.end) || LIKEWISE.test(word));
  const isLikewise = isBare && scan.has(phrases("and|too|also|same|ditto|as well")) !== undefined;
  // Only a sight of the plan can go the same way.
  if (!isMeant && !(isLikewise && stopOf(message, thing) && (last.kind === "skip" || last.when))) return;
  const what = { name: thing.name };
  message.retract(() => true);
  message.add(whole(message), last.kind === "skip" ? { kind: "skip", what } : { kind: "visit", what, when: last.when });
  if (isMeant) message.rest.undo = true;
}
