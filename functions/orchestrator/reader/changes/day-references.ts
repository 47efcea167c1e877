import type { Clause } from "../clauses/clause.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Found } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Moment } from "../when/moments.ts";
import { dayNumbers, daysOfWish, latestWishes, stopOf, stopsOn } from "./planned.ts";

/** "The Louvre day" and "the day we do the Louvre" name a day. */
export function resolveDaysBySight(message: Message, clause: Clause): void {
  const { scan } = message;
  for (const thing of message.thingsIn(clause, "sight")) {
    const lead = scan.before(
      thing.start,
      pattern`[the] [same] day (we|i|we're|i'm|with|of|as|that has) {are|do|doing|see|seeing|visit|visiting|go|going|to|have|at|the}`,
    );
    const follows = scan.word(thing.end) === "day" && /^(the|our|my|on)$/.test(scan.word(thing.start - 1));
    const stop = stopOf(message, thing);
    // "The day after the Vatican".
    const beside = clause.moments.find(
      ({ end, value }) =>
        value.days && [0, 1].includes(thing.start - end) && /^(after|before)$/.test(scan.word(end - 1)),
    );
    const neighbour = stop && beside && stop.day + (scan.word(beside.end - 1) === "after" ? 1 : -1);
    if (beside && neighbour) {
      beside.value = { ...beside.value, days: [neighbour] };
      message.things.splice(message.things.indexOf(thing), 1);
      continue;
    }
    if (
      !stop ||
      !(
        lead ??
        (follows &&
          !scan.after(thing.end + 1, phrases("trip|tour|first|last")) &&
          scan.tokens[thing.end + 1]?.kind !== "number")
      )
    )
      continue;
    const words = lead ? { start: lead.start, end: thing.end } : { start: thing.start, end: thing.end + 1 };
    for (const moment of [...clause.moments])
      if (moment.start < words.end && words.start < moment.end) message.forget(clause, moment);
    message.things.splice(message.things.indexOf(thing), 1);
    scan.claim(words);
    // One token stays free, since a moment counts as used once its words are claimed.
    const day = lead ? scan.all(phrases("day"), undefined, lead)[0] : { start: thing.end, end: words.end };
    if (!day) continue;
    scan.release(day);
    clause.moments.push({ start: day.start, end: day.end, value: { days: [stop.day] } });
  }
}

/** "That day", where the message names none, is the day of the sight just named, or of the change before. */
export function resolveThatDay(message: Message): void {
  const moments = message.present.flatMap((clause) => clause.moments).sort((a, b) => a.start - b.start);
  const first = moments.find(({ value }) => value.days);
  const [name] = first?.value.days ?? [];
  if (!first || typeof name !== "object" || !("after" in name)) return;
  const named = message.things.filter(({ end }) => end <= first.start).flatMap((thing) => stopOf(message, thing) ?? []);
  if (named.length > 1 && message.scan.words(first).includes("same")) return;
  const own = message.clauseAt(first.start);
  // "Move the Louvre to the next day" counts from the Louvre's; "add the Orsay that day" does not from the Orsay's.
  const moves = own?.has(phrases("move|push|shift|put off|bring"));
  const isOwn =
    (name.after === 0 || !moves) && own !== undefined && message.thingsIn(own, "sight").length >= named.length;
  const before = latestWishes(message).flatMap((wish) => daysOfWish(message, wish));
  const day = isOwn ? (before.at(-1) ?? named.at(-1)?.day) : (named.at(-1)?.day ?? before.at(-1));
  if (day !== undefined && day + name.after > 0) first.value = { ...first.value, days: [day + name.after] };
}

/** "Put the Prater where it was" and "in the slot that frees up": the day that the change before took a sight from. */
export function resolveVacatedDay(message: Message, clause: Clause): void {
  const { scan, earlier } = message;
  const [words] = scan.all(
    pattern`(there instead|where it was|where that was|in its place|into its place|its old slot|its slot|its old day|that slot|the gap|the freed|the free slot|the spare time|the time that frees up)`,
    ({ start }) => clause.holds({ start, end: start }),
  );
  if (!words) return;
  const names = latestWishes(message).flatMap(
    (wish) => ((wish.kind === "visit" || wish.kind === "skip") && wish.what.name) || [],
  );
  const left = earlier?.plan.changes
    .map((change) => /^Day (\d+) .*?drops ([^;]*)/.exec(change))
    .find((match) => names.some((name) => match?.[2]?.includes(name)));
  if (!left || message.things.length !== 1 || message.present.some(({ moments }) => moments.length > 0)) return;
  scan.take(phrases("forward|back"));
  clause.moments.push({ start: words.start, end: words.start + 1, value: { days: [Number(left[1])] } });
}

/** In "move Friday's Louvre to Saturday" the day that it has now is no wish. */
export function dropPresentDay(message: Message, clause: Clause): void {
  const dated = clause.moments.filter(({ value }) => value.days);
  const [thing, other] = message.thingsIn(clause, "sight");
  const stop = thing && !other ? stopOf(message, thing) : undefined;
  if (!stop || dated.length !== 2 || clause.has(phrases("or"))) return;
  const isPresent = (moment: Found<Moment>): boolean =>
    stopsOn(message, message.timing(moment).days ?? [0]).some(({ place }) => place.id === stop.place.id);
  const [present, both] = dated.filter(isPresent);
  if (present && !both && !clause.has(phrases("not"))) message.forget(clause, present);
}

/** "That extra day" is the one that was last added. */
export function resolveAddedDay(message: Message, clause: Clause): void {
  const added = message.earlier?.wishes.findLast((wish) => wish.kind === "days" && (wish.add ?? 0) > 0);
  const [words] = [
    ...clause.find(pattern`(the|that|our|my|this) (extra|new|added|bonus|spare|additional) day`),
    ...clause.find(pattern`(use|spend) it`, () => latestWishes(message).at(-1) === added),
  ];
  if (added?.kind !== "days" || !words || clause.moments.some(({ value }) => value.days)) return;
  clause.moments.push({ start: words.start, end: words.end, value: { days: [added.at_start ? 1 : -1] } });
}

const ofTheEnds = phrases(
  "arrive|leave|come|start|home|back|land|fly|stay|get there|get in|be there|trip|add|a day|a night|the day|the night|book|know",
);

/** "After day 1", "from Thursday on" and "before Friday" name all the days on that side. */
export function resolveDaysBeyond(message: Message, clause: Clause): void {
  const { scan } = message;
  const [moment, other] = clause.moments;
  const [day, another] = moment?.value.days ? dayNumbers(message, message.timing(moment).days ?? [0]) : [];
  if (!moment || other || moment.value.part || !day || another || clause.has(ofTheEnds)) return;
  const word = scan.word(moment.start - 1);
  const isOnwards = word === "from" && scan.after(moment.end, phrases("on|onwards|onward"));
  const days = dayNumbers(message, undefined).filter((each) =>
    word === "after" ? each > day : word === "before" ? each < day : isOnwards && each >= day,
  );
  if (days.length > 0) moment.value = { days };
}
