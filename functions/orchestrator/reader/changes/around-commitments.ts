import { foldName } from "../../../../shared/gazetteer/names.ts";
import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { dayNumbers, daysOfWish, latestWishes, planDays, stopOf } from "./planned.ts";
import { all, says, whole } from "./whole-message.ts";

// What the wishes of one message mean beside time that is held.

/** Hours on every day are no visit, whatever name they go by. */
export function holdDaily(message: Message): void {
  for (const visit of all(message.wishes, "visit")) {
    const [duty] = message.scan.all(appointment);
    if (!visit.when?.start || !(visit.when.daily || (visit.when.days?.length ?? 0) > 1) || !visit.when.end) continue;
    message.retract((wish) => wish === visit);
    message.add(whole(message), {
      kind: "commitment",
      title: duty ? message.scan.text(duty) : visit.what.name,
      when: visit.when,
    });
  }
}

const around = pattern`${lexicon({ after: "after|afterwards|after that", before: "before|beforehand" })} [the|my|our|that]`;
const WAY_MINUTES = 30;
const USUAL_MINUTES = 120;

/** The commitment or timed stop that "after the match", or a bare "afterwards", points at. */
function anchorOf(message: Message, next: string): Wish | undefined {
  const isTimed = (wish: Wish): boolean =>
    (wish.kind === "commitment" || wish.kind === "visit") && Boolean(wish.when?.days);
  const known = [...(message.earlier?.wishes ?? []), ...message.wishes].filter(isTimed);
  if (!next) return [...latestWishes(message), ...message.wishes].findLast(isTimed);
  const held = all(known, "commitment");
  const isEvent = /^(match|game|show|gig|concert|football|theatre|theater|play|work)$/.test(next);
  return (
    held.findLast(({ title }) => foldName(title).split(" ").includes(next)) ??
    (isEvent ? known.findLast((wish) => "when" in wish && wish.when?.start) : undefined)
  );
}

/** "Curry after the match" and "the Albertina afterwards" are on that day, and on that side of it. */
export function tieToAnchor(message: Message): void {
  for (const clause of message.present)
    for (const wish of message.wishesOf(clause)) {
      const way =
        clause.has(around) ??
        (clause.previous &&
        clause.previous.end - clause.previous.start <= 3 &&
        clause.previous.sentence === clause.sentence
          ? clause.previous.has(around)
          : undefined);
      if ((wish.kind !== "visit" && wish.kind !== "table") || !way || wish.when?.start || wish.when?.daily) continue;
      const anchor = anchorOf(
        message,
        way.end < (message.clauseAt(way.start)?.end ?? 0) ? message.scan.word(way.end) : "",
      );
      if (!anchor || anchor === wish || !("when" in anchor) || !anchor.when) continue;
      const { days, start, end, minutes = USUAL_MINUTES } = anchor.when;
      const isAfter = way.value[0] === "after";
      if (wish.when?.days && String(dayNumbers(message, wish.when.days)) !== String(dayNumbers(message, days)))
        continue;
      wish.when = { ...wish.when, days };
      const over = end ? minutesOf(end) : minutesOf(start ?? "15:00") + minutes;
      if (wish.kind === "table")
        wish.meal ??= (isAfter ? over < 14 * 60 : (start ?? "") < "17:00") ? "lunch" : "dinner";
      else if (start && !isAfter) wish.when.part = start < "15:00" ? "morning" : "afternoon";
      else if (start && over <= 13 * 60) wish.when.part = "afternoon";
      else if (start) wish.when.start = clockOf(Math.min(1425, over + WAY_MINUTES));
    }
}

/** What a message says of the day of its commitment: the morning that is freed, the dinner that is included. */
export function aroundCommitment(message: Message): void {
  const held = all(message.wishes, "commitment");
  const exact = held.find(({ when }) => when.start && when.end);
  // "Keep 1 to 6 open, we might see cousins" gives the cousins those hours.
  const hourless = held.filter(
    ({ when }) => exact && !when.start && !when.part && String(when.days) === String(exact.when.days),
  );
  message.retract((wish) => hourless.some((each) => each === wish));
  const duty = held.findLast((wish) => !wish.nature && wish.when.days && !hourless.includes(wish));
  // "The audit takes all Wednesday, so clear the day" and "one must lie down, so keep 3 to 5 clear" hold time once.
  message.retract(
    (wish) =>
      wish.kind === "commitment" &&
      wish !== duty &&
      wish !== exact &&
      wish.nature !== undefined &&
      (duty
        ? !wish.when.start && !wish.when.part && String(wish.when.days) === String(duty.when.days)
        : exact?.nature === "free" && wish.nature === "rest"),
  );
  if (!duty) return;
  for (const visit of all(message.wishes, "visit"))
    if (visit.when?.part && !visit.when.days) visit.when.days = duty.when.days;
  for (const clause of message.present) {
    const fed =
      clause.has(pattern`${mealWord} [is|are|will be] (included|provided|laid on|thrown in)`) ??
      clause.has(pattern`(includes|including) ${mealWord}`);
    if (fed && !all(message.wishes, "table").length)
      message.add(clause, { kind: "table", meal: fed.value[0], none: true, when: { days: duty.when.days } });
  }
}

/** "A ticket for the football on Saturday, kick-off at 9" is one commitment. */
export function dateCommitment(message: Message): void {
  const [held] = all(message.wishes, "commitment").filter(({ when }) => when.start && !when.days && !when.daily);
  const [visit] = all(message.wishes, "visit").filter(
    ({ when, what }) => when?.days && !when.start && /^\p{Ll}/u.test(what.name),
  );
  if (!held || !visit) return;
  Object.assign(held, { when: { ...held.when, days: visit.when?.days }, doubt: undefined });
  message.retract((wish) => wish === visit);
}

/** "We're on the 17:30 out of Euston" and "our cruise boards at 1", of the last day, are the way home. */
export function wayHome(message: Message): void {
  const station = message.things.find(({ sort }) => sort === "terminal");
  const sails = says(message, "cruise|ship") && says(message, "boards|board|boarding|sails|embark|embarks|embarkation");
  const timed = [...all(message.wishes, "commitment"), ...all(message.wishes, "visit")].find(
    ({ when }) => when?.start && String(dayNumbers(message, when.days ?? [0])) === String(planDays(message).length),
  );
  const goesOn = message.scan.has(pattern`${lexicon({ train: "train", flight: "fly|flying|flight" })} on to`)?.value[0];
  const isLeaving = sails || goesOn || (station && message.scan.before(station.start, phrases("out of|from")));
  if (
    !timed ||
    !isLeaving ||
    all(message.wishes, "journey").length > 0 ||
    ("what" in timed && timed.what && stopOf(message, { ...timed.what, sort: "sight" }))
  )
    return;
  message.retract((wish) => wish === timed);
  const way = sails ? { mode: "ship" as const } : { mode: goesOn, terminal: station && { name: station.name } };
  message.add(whole(message), { kind: "journey", leg: "out", departs: timed.when?.start, ...way });
}

/** "Saturday has to go, I'm needed at work" holds no time on it. */
export function loseWithItsDay(message: Message): void {
  const dropped = dayNumbers(
    message,
    all(message.wishes, "days")
      .flatMap(({ drop = [] }) => drop)
      .concat(0),
  );
  message.retract(
    (wish) =>
      wish.kind === "commitment" &&
      dayNumbers(message, wish.when.days).every((day) => dropped.includes(day)) &&
      dropped.length > 0,
  );
}

/** "There's a conference dinner too, at 7" is on the day of the conference. */
export function dateByNamesake(message: Message): void {
  for (const held of all(message.wishes, "commitment").filter(({ when }) => !when.days && !when.daily)) {
    const namesake = all(message.earlier?.wishes ?? [], "commitment").findLast(
      ({ title, when }) => when.days?.length === 1 && namesAgree(title, held.title),
    );
    if (namesake) Object.assign(held, { when: { ...held.when, days: namesake.when.days }, doubt: undefined });
  }
}

/** A sight that is put on a day which was cleared takes it back, and has it to itself. */
export function useClearedDay(message: Message): void {
  const earlier = message.earlier?.wishes ?? [];
  for (const visit of all(message.wishes, "visit")) {
    const [day, other] = dayNumbers(message, visit.when?.days ?? [0]);
    const isThatDay = (wish: Wish): boolean => String(daysOfWish(message, wish)) === String(day);
    const isWhole = ({ when }: WishOf<"commitment">): boolean => !(when.start ?? when.end ?? when.part ?? when.minutes);
    const free = all(earlier, "commitment").filter(
      (held) => held.nature === "free" && isWhole(held) && isThatDay(held),
    );
    const empty = all(earlier, "limit").filter((limit) => limit.max_stops === 0 && !limit.of && isThatDay(limit));
    const ids = [...free, ...empty].flatMap(({ id }) => id ?? []).filter((id) => !message.rest.drop.includes(id));
    if (!day || other || ids.length === 0) continue;
    message.rest.drop.push(...ids);
    const max_stops = all(message.wishes, "visit").filter(isThatDay).length;
    message.add(whole(message), { kind: "limit", when: { days: [day] }, max_stops });
  }
}

/** "Wrap up by 5, we're dining at my cousin's": the evening is theirs from then, and they are not back by then. */
export function endIntoCommitment(message: Message): void {
  for (const limit of all(message.wishes, "limit").filter(({ end, start }) => end && !start)) {
    const held = all(message.wishes, "commitment").find(
      ({ when }) =>
        when.days &&
        String(when.days) === String(limit.when?.days) &&
        (when.part === "evening" || (when.end === "23:30" && (when.start ?? "") >= (limit.end ?? ""))),
    );
    if (!held || (limit.end ?? "") > "19:00") continue;
    held.when = { days: held.when.days, start: limit.end, end: held.when.end ?? "22:30" };
    message.fold(limit, held);
  }
}
