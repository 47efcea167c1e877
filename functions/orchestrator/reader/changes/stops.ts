import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import { appointment, mealWord, resting } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing, TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";

const swapping = phrases("swap|swap out|replace|switch|change|trade|exchange|substitute|sub");
const insteadOf = pattern`(instead of|rather than|in place of|over) [going to|seeing|visiting|doing] [the|a]`;
const stopChange = lexicon<NonNullable<WishOf<"visit">["change"]>>({
  longer: "more time|longer|extra time|not enough time|isn't enough|too short|extend|linger|extra hour|another hour",
  shorter: "less time|shorter|too long|shorten|quick look|quick stop|quicker|too much time",
  pin: "pin|lock|where it is|as it is|as is|don't move|do not move|don't touch|don't change|stays put|stay put",
  another_day: "another day|different day|some other day|other day|a later day|an earlier day",
});

/** The place that "it" or "there" stands for: the last one named, in this message or by the latest wish. */
function resolvePronoun(message: Message, clause: Clause): void {
  const [pronoun] = clause.find(
    pattern`(move|put|do|see|visit|drop|remove|skip|keep|swap|replace|add|make|shift|push|time|hours|longer) (it|that|there)`,
  );
  const [it] = pronoun ? [{ start: pronoun.end - 1, end: pronoun.end }] : [];
  if (
    !it ||
    message.thingsIn({ start: clause.start, end: it.start }, ...TO_DO).length > 0 ||
    clause.has(
      either<unknown>(
        mealWord,
        phrases("lighter|busier|cheaper|indoors|days|nights|easy|easier|people|under|relaxed|light"),
      ),
    )
  )
    return;
  const named = message.things.findLast((thing) => thing.end <= it.start && PLACES.includes(thing.sort));
  const fresh = message.earlier?.plan.wishes.findLast(
    (verdict) => verdict.fresh && (verdict.kind === "visit" || verdict.kind === "skip"),
  );
  const wish = message.earlier?.wishes.find(({ id }) => id !== undefined && id === fresh?.id);
  const name =
    named?.name ?? (clause.previous?.moments.length ? undefined : wish && "what" in wish ? wish.what?.name : undefined);
  if (
    !name ||
    (named && !named.used && message.moments(clause).length === 0 && !clause.has(either<unknown>(swapping, stopChange)))
  )
    return;
  // "The Louvre is shut on Tuesday, move it to Wednesday": the first clause only gives the reason.
  const reason = named && message.clauseAt(named.start);
  if (named && reason && !named.used) {
    named.used = true;
    message.use(reason);
    reason.wishes++;
  }
  message.things.push({ ...it, name, sort: "sight" });
  message.things.sort((a, b) => a.start - b.start);
}

/** Settles every "it" before any clause is read, since the clause that names the place may then be no wish. */
export function resolvePronouns(message: Message): void {
  for (const clause of message.present) resolvePronoun(message, clause);
}

function swapIn(
  message: Message,
  clause: Clause,
  things: Thing[],
): [out: Thing, instead: Thing | undefined] | undefined {
  const { scan } = message;
  const replaced = things.find(({ start }) => scan.before(start, insteadOf));
  const next = message.present.find(({ previous }) => previous === clause);
  const [following] = next && next.sentence <= clause.sentence + 1 ? message.thingsIn(next, ...TO_DO) : [];
  if (replaced) return [replaced, things.find((thing) => thing !== replaced) ?? following];
  const [first, second] = things;
  if (!first) return undefined;
  if (
    clause.has(swapping) &&
    (second
      ? scan.all(phrases("for|with|to|by|→"), undefined, { start: first.end, end: second.start }).length > 0
      : (scan.after(first.end, pattern`… (for|with) (something|somewhere|anything|another)`) ??
        (message.moments(clause).length === 0 || undefined)))
  )
    return [first, second];
  // "Skip the Louvre and do the Orsay instead".
  return message.polarity(clause, first) === "refused" && following && next?.has(phrases("instead|in its place|rather"))
    ? [first, following]
    : undefined;
}

/** Swapping a stop, pinning it, and giving it more or less time. Adding, moving and removing are read as in any request. */
export function readStopChanges(message: Message, clause: Clause): void {
  const things = message
    .thingsIn(clause, ...TO_DO)
    .filter((thing, _, all) => thing.name !== "day trips" || all.length === 1);
  const [out, instead] = swapIn(message, clause, things) ?? [];
  if (out) {
    const other = (instead && message.clauseAt(instead.start)) ?? clause;
    const { days, ...timing } = { ...message.use(clause), ...(other === clause ? {} : message.use(other)) };
    out.used = true;
    message.add(
      clause,
      { kind: "skip", what: { name: out.name }, when: { days: out.sort === "kind" ? days : undefined } },
      out,
    );
    if (!instead) return;
    instead.used = true;
    const name = instead.sort === "kind" ? message.scan.text(instead) : instead.name;
    message.add(
      other,
      {
        kind: "visit",
        what: { name },
        instead_of: out.sort === "kind" ? undefined : { name: out.name },
        when: whenOf({ ...timing, days }),
      },
      instead,
    );
    return;
  }
  const next = message.present.find(({ previous }) => previous === clause);
  const remark =
    things.length > 0 && next && message.thingsIn(next).length === 0 && next.sentence === clause.sentence
      ? next
      : undefined;
  const found = clause.has(stopChange) ?? remark?.has(stopChange);
  if (!found) return;
  const timing = message.peek(clause);
  for (const thing of things.filter(({ sort }) => sort !== "kind")) {
    // "Three hours at the Louvre, not longer" gives its own figure.
    if (
      (timing.minutes && !clause.has(phrases("more|extra|another|less|isn't enough|not enough|too"))) ||
      (hasClock(timing) && found.value !== "pin")
    )
      return;
    thing.used = true;
    message.use(clause);
    message.scan.claim(found);
    message.add(
      remark?.holds(found) ? { start: clause.start, end: remark.end } : clause,
      { kind: "visit", what: { name: thing.name }, change: found.value },
      thing,
    );
  }
}

const withdrawn = either<unknown>(
  phrases(
    `canceled|called off|is off|fell through|no longer|any more|anymore|forget|cancel|scrap|drop|remove|delete|ignore|never mind|get rid of|lift|not happening|don't worry about|doesn't matter`,
  ),
);
const rescheduled = phrases(
  "moved|move|rescheduled|pushed|changed|now|shifted|postponed|brought forward|actually|instead|runs|extended",
);

/** Taking back or moving what was asked before: "the meeting is off", "forget the budget", "the call is now at 3". */
export function readWithdrawals(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const wishes = earlier?.wishes ?? [];
  const drop = (each: Wish[]): void => {
    message.rest.drop.push(...each.flatMap(({ id }) => id ?? []));
    for (const thing of message.thingsIn(clause, "experience", "name")) thing.used = true;
    message.use(clause);
    scan.claim(clause);
    clause.wishes++;
  };
  const unlimited =
    clause.has(
      pattern`(forget|drop|remove|ignore|scrap|no|lift|never mind|don't worry about) [about] [the|our|my] (budget|limit|spending limit|cap)`,
    ) ?? clause.has(phrases("budget doesn't matter|budget is no longer"));
  if (unlimited && clause.wishes === 0 && !clause.has(phrases("stop|stops|museum|museums|walking"))) {
    scan.claim(clause);
    message.add(clause, { kind: "money", amount: null });
    return;
  }
  const words = new Set(scan.words(clause).map((word) => word.replace(/s$/, "")));
  const named = wishes.filter(
    (wish): wish is WishOf<"commitment"> =>
      wish.kind === "commitment" &&
      foldName(wish.title)
        .split(" ")
        .some(
          (word) =>
            word.length > 2 && !/^(with|the|time|dinner|lunch)$/.test(word) && words.has(word.replace(/s$/, "")),
        ),
  );
  const timing = message.peek(clause);
  const [one] = named;
  if (
    one &&
    (hasClock(timing) || timing.days) &&
    clause.has(rescheduled) &&
    !clause.has(phrases("another|also|second|canceled"))
  ) {
    // "From Tuesday to Wednesday" names the old day first.
    const said = message
      .moments(clause)
      .filter(
        ({ start }) =>
          scan.word(start - 1) !== "from" && !scan.after(start, pattern`… ${either<unknown>(appointment, resting)}`),
      );
    const fresh = whenOf(message.peek(clause, said), 8);
    const { id: _, said: __, ...kept } = one;
    const length =
      one.when.start && one.when.end
        ? (Date.parse(`1970-01-01T${one.when.end}Z`) - Date.parse(`1970-01-01T${one.when.start}Z`)) / 60_000
        : one.when.minutes;
    const hours = fresh.start
      ? {
          start: fresh.start,
          end: fresh.end,
          part: undefined,
          minutes: fresh.end || !length || length < 5 ? undefined : length,
        }
      : fresh.end
        ? { end: fresh.end }
        : fresh.part
          ? { part: fresh.part, start: undefined, end: undefined }
          : {};
    drop([one]);
    message.add(clause, { ...kept, when: { ...one.when, ...hours, days: fresh.days ?? one.when.days } });
  } else if (
    one &&
    (clause.has(withdrawn) || clause.has(pattern`(no|don't need|doesn't need) [the|a|her|his|more]`)) &&
    !hasClock(timing)
  ) {
    drop(
      named.length > 1 && timing.days ? named.filter(({ when }) => String(when.days) === String(timing.days)) : named,
    );
  }
}
