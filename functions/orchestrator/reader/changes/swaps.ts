import type { WishOf } from "../../../../shared/wishes/wish.ts";
import type { Clause } from "../clauses/clause.ts";
import { isNegative } from "../clauses/polarity.ts";
import { either, lexicon, pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { PLACES, type Thing, TO_DO } from "../things/thing.ts";
import { hasClock } from "../when/moments.ts";
import { whenOf } from "../when/resolve.ts";
import { stopOf, wasAsked } from "./planned.ts";

export const swapping = phrases("swap|swop|swap out|replace|switch|change|trade|exchange|substitute|sub|flip|reverse");
const insteadOf = pattern`(instead of|rather than|in place of|in lieu of|over|than) [going to|seeing|visiting|doing|do|see] [the|a]`;
export const stopChange = lexicon<NonNullable<WishOf<"visit">["change"]>>({
  longer: `more time|longer|extra time|not enough time|isn't enough|not enough|nowhere near enough|not long enough|too short|too rushed|extend|linger|extra|another hour|
    more hours|hour more|take our time|take my time|not rush|don't rush|don't want to rush|proper time|double the time`,
  shorter: `less time|shorter|too long|shorten|quick look|quick stop|quick visit|quick one|quicker|too much time|photo stop|pop in|in and out|cut down|cut short|trim|don't need long|won't need long|don't need much time|don't need that long|
    don't need so long|don't need as long|hour less|knock|shave`,
  pin: "pin|lock|where it is|where they are|as it is|as is|don't move|do not move|don't touch|don't change|stays put|stay put|can't move|mustn't move|is fixed|alone",
  another_day:
    "another day|different day|some other day|other day|one of the other days|elsewhere|somewhere else in the trip",
});
function swapIn(
  message: Message,
  clause: Clause,
  things: Thing[],
): [out: Thing, instead: Thing | undefined] | undefined {
  const { scan } = message;
  const [lone] = things;
  // "Skytree -> Tokyo Tower" is cut at its arrow.
  const arrow = message.present.find((other) => other.previous === clause && scan.word(other.start - 1) === "→");
  const [target] = arrow ? message.thingsIn(arrow, ...PLACES) : [];
  if (lone && target && message.things.length === 2 && stopOf(message, lone) && clause.moments.length === 0)
    return [lone, target];
  // "Kew is a schlep. Swap for Hyde Park."
  const spoken = message.things.findLast((thing) => thing.end <= clause.start && stopOf(message, thing));
  if (
    lone &&
    spoken &&
    things.length === 1 &&
    scan.before(lone.start, pattern`${swapping} [it|that|out] (for|with|to) [the|a]`)
  ) {
    message.retract((wish) => wish.kind !== "other" && "what" in wish && wish.what?.name === spoken.name);
    return [spoken, lone];
  }
  const replaced = things.find(
    ({ start }) =>
      scan.before(start, insteadOf) && (scan.word(start - 1) !== "than" || clause.has(phrases("rather|sooner"))),
  );
  const next = message.after(clause);
  const [following] = next && next.sentence <= clause.sentence + 1 ? message.thingsIn(next, ...TO_DO) : [];
  if (replaced) return [replaced, things.find((thing) => thing !== replaced) ?? following];
  const [first, second] = things;
  if (!first) return undefined;
  const joined = second
    ? scan.all(phrases("for|with|to|by|→"), undefined, { start: first.end, end: second.start }).length > 0
    : (scan.after(first.end, pattern`… (for|with) (something|somewhere|anything|another)`) ??
      (message.moments(clause).length === 0 &&
        !clause.has(either<unknown>(stopChange, phrases("time|earlier|later|day")))));
  if (clause.has(swapping) && joined)
    // "Sub in the Orsay for the Louvre" names the newcomer first.
    return second && !stopOf(message, first) && stopOf(message, second) ? [second, first] : [first, second];
  // "Skip the Louvre and do the Orsay instead".
  return message.polarity(clause, first) === "refused" &&
    following &&
    next?.has(phrases("instead|in its place|rather|that slot|that time|the time"))
    ? [first, following]
    : undefined;
}

/** "Switch the Louvre and the Orsay around": two stops of the plan change places. */
export function readExchange(message: Message, clause: Clause, things: Thing[]): boolean {
  const [one, other] = things.map((thing) => stopOf(message, thing));
  const cue = clause.has(
    phrases(
      "swap|swop|swapped|switch|switched|flip|exchange|trade|reverse|other way round|other way around|change places|of day",
    ),
  );
  const between = message.scan.words({ start: things[0]?.end ?? 0, end: things[1]?.start ?? 0 });
  const bothAsked = one && other && wasAsked(message, one) && wasAsked(message, other);
  const mutual = between.includes("and") || bothAsked || clause.has(phrases("around|round|days|places|slots|times"));
  if (things.length !== 2 || !one || !other || !cue || !mutual || clause.has(phrases("out|instead"))) return false;
  for (const thing of things) thing.used = true;
  message.use(clause);
  const [early, late] = one.start < other.start ? [one, other] : [other, one];
  if (one.day === other.day)
    message.add(clause, {
      kind: "order",
      places: [late, early].map(({ place: { name } }) => ({ name })),
      when: { days: [one.day] },
    });
  else
    for (const [{ place }, { day }] of [
      [one, other],
      [other, one],
    ] as const)
      message.add(clause, { kind: "visit", what: { name: place.name }, when: { days: [day] } });
  return true;
}

export function readSwap(message: Message, clause: Clause, things: Thing[]): boolean {
  const [out, instead] = swapIn(message, clause, things) ?? [];
  if (!out) return false;
  const other = (instead && message.clauseAt(instead.start)) ?? clause;
  const { days, ...timing } = { ...message.use(clause), ...(other === clause ? {} : message.use(other)) };
  const kind = out.sort === "kind";
  out.used = true;
  message.add(clause, { kind: "skip", what: { name: out.name }, when: { days: kind ? days : undefined } }, out);
  const isLeftToUs = message.things.length === 1 && clause.has(phrases("replace"));
  const open = (isLeftToUs || clause.has(phrases("something|somewhere|anything|another"))) && stopOf(message, out);
  if (!instead && !open) return true;
  if (instead) instead.used = true;
  const isKind = !instead || instead.sort === "kind";
  const name = !instead ? "sight" : isKind && instead.name !== "outdoors" ? message.scan.text(instead) : instead.name;
  message.add(
    other,
    {
      kind: "visit",
      what: { name },
      instead_of: kind ? undefined : { name: out.name },
      when: whenOf({ ...timing, days }),
      change: isKind ? "one_more" : undefined,
    },
    instead ?? out,
  );
  return true;
}

/** "Don't put the museum and the tower on the same day". */
export function readApart(message: Message, clause: Clause, things: Thing[]): boolean {
  const places = things.filter(({ sort }) => PLACES.includes(sort));
  const together = clause.has(phrases("same day|one day|together|back to back"));
  const split = clause.has(
    phrases("separate days|different days|split up|split|separate|spread out|own day|own days|apart"),
  );
  if (
    places.length < 2 ||
    !(split ?? (together && (isNegative(clause) || clause.has(phrases("too much|too many|a lot|brutal|madness")))))
  )
    return false;
  for (const thing of places) thing.used = true;
  message.use(clause);
  message.scan.claim(clause);
  message.add(clause, { kind: "apart", places: places.map(({ name }) => ({ name })) });
  return true;
}

/** "The memorial before the Reichstag". If they lie on two days the wrong way round, they change days. */
export function readBefore(message: Message, clause: Clause, things: Thing[]): boolean {
  const { scan } = message;
  const [one, other, third] = things;
  const joint =
    one &&
    other &&
    scan.before(other.start, pattern`(before|after|ahead of) [we do|we see|seeing|visiting|doing|going to] [the]`);
  if (
    !one ||
    !other ||
    !joint ||
    third ||
    things.some(({ sort }) => sort !== "sight") ||
    isNegative(clause) ||
    hasClock(message.peek(clause))
  )
    return false;
  const places = scan.word(joint.start) === "after" ? [other, one] : [one, other];
  const [first, second] = places.map((thing) => stopOf(message, thing));
  const { days } = message.use(clause);
  const close =
    scan.before(joint.start, phrases("right|straight|just|directly|immediately")) ?? scan.has(phrases("same day"));
  for (const thing of things) thing.used = true;
  const anchor = stopOf(message, other);
  const when = { days: days ?? (close && anchor && !scan.has(phrases("same day")) ? [anchor.day] : undefined) };
  if (!days && !close && first && second && first.day > second.day)
    for (const [{ place }, { day }] of [
      [first, second],
      [second, first],
    ] as const)
      message.add(clause, { kind: "visit", what: { name: place.name }, when: { days: [day] } });
  message.add(clause, {
    kind: "order",
    places: places.map(({ name }) => ({ name })),
    when,
    same_day: close ? true : undefined,
  });
  return true;
}
