import { foldName } from "../../../../shared/gazetteer/names.ts";
import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import { isCalled, namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import { isNegative } from "../clauses/polarity.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { appointment, mealWord } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { TO_DO } from "../things/thing.ts";
import { isOfKind } from "./fewer.ts";
import { datesNamed, dayNumbers, daysOfWish, latestWishes, planDays, stopOf, stopsOn, wasAsked } from "./planned.ts";

// Wishes that were read one by one, and that mean something else together.

const all = <Kind extends Wish["kind"]>(wishes: Wish[], kind: Kind): WishOf<Kind>[] =>
  wishes.filter((wish): wish is WishOf<Kind> => wish.kind === kind);
const says = ({ scan }: Message, words: string): boolean => scan.all(phrases(words)).length > 0;
const whole = ({ scan }: Message): { start: number; end: number } => ({ start: 0, end: scan.tokens.length });

/** "We'll go on to Milan. Add two days there." */
function daysInNewCity(message: Message): void {
  const [more] = all(message.wishes, "days").filter(({ add = 0, city }) => add > 0 && !city);
  const town = message.things.find(({ sort }) => sort === "town");
  const visit = all(message.wishes, "visit").find(({ what, when }) => what.name === town?.name && !when?.days);
  if (!more || !visit || ((more.add ?? 0) < 2 && !says(message, "night|overnight|stay|sleep"))) return;
  more.city = visit.what.name;
  message.retract((wish) => wish === visit);
}

/** "The locks at nine, and nothing else until noon". */
function stayUntil(message: Message): void {
  const [visit] = all(message.wishes, "visit").filter(({ when }) => when?.start && !when.end);
  const limit = all(message.wishes, "limit").find(({ start = "" }) => start > (visit?.when?.start ?? "~"));
  if (!visit?.when || !limit || !says(message, "else|other")) return;
  visit.when = { ...visit.when, end: limit.start, minutes: undefined };
  message.retract((wish) => wish === limit);
}

/** "Colosseum Thursday, Vatican Friday. Both mornings." */
function samePartForAll(message: Message): void {
  const visits = all(message.wishes, "visit");
  const part = visits.find(({ when }) => when?.part)?.when?.part;
  if (part && says(message, "both|each of them|all of them"))
    for (const visit of visits) if (!visit.when?.start) visit.when = { ...visit.when, daily: undefined, part };
}

/** Hours on every day are no visit, whatever name they go by. */
function holdDaily(message: Message): void {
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

/** After a change of hotel, "mid range" and "cheap" are said of the hotel. */
function levelOfHotel(message: Message): void {
  const [money] = all(message.wishes, "money").filter(({ level }) => level);
  if (
    !money ||
    all(latestWishes(message), "stay").length === 0 ||
    says(message, "trip|overall|everything|food|budget is")
  )
    return;
  message.retract((wish) => wish === money);
  message.add(whole(message), { kind: "stay", tier: money.level });
}

/** A day's cap gives way to sights that were asked for, so those that are tied to no day are sent to another. */
function makeRoomUnderCap(message: Message): void {
  const tied = all([...(message.earlier?.wishes ?? []), ...message.wishes], "visit")
    .filter(({ when }) => when?.days)
    .map(({ what }) => stopOf(message, { name: what.name, sort: "sight" })?.place.id);
  for (const { max_stops, of, when, whole_trip, said } of all(message.wishes, "limit")) {
    const clause = message.clauses.find((each) => said?.includes(each.text));
    if (max_stops === undefined || whole_trip || !clause) continue;
    const counts = (day: number): ReturnType<typeof stopsOn> =>
      stopsOn(message, [day]).filter((stop) => wasAsked(message, stop) && (!of || isOfKind(stop.place, of)));
    const coming = (day: number): number =>
      all(message.wishes, "visit").filter(
        (visit) =>
          !of &&
          dayNumbers(message, visit.when?.days ?? [0]).includes(day) &&
          stopOf(message, { name: visit.what.name, sort: "sight" })?.day !== day,
      ).length;
    const capped = dayNumbers(message, when?.days);
    const full = capped.filter((day) => counts(day).length >= max_stops);
    if (full.length === dayNumbers(message, undefined).length) continue;
    for (const day of full) {
      const loose = counts(day).filter(({ place }) => !tied.includes(place.id));
      for (const { place } of loose.slice(Math.max(0, loose.length - (counts(day).length + coming(day) - max_stops))))
        message.add(clause, { kind: "visit", what: { name: place.name }, not_on: datesNamed(message, full) });
    }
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
function tieToAnchor(message: Message): void {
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
function aroundCommitment(message: Message): void {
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

/** "One more day, for the Blue Mountains". */
function fillNewDay(message: Message): void {
  const [more] = all(message.wishes, "days").filter(({ add = 0 }) => add > 0);
  if (!more || !says(message, "for|use it|so we can")) return;
  for (const visit of all(message.wishes, "visit"))
    if (!visit.when && !stopOf(message, { name: visit.what.name, sort: "sight" }))
      visit.when = { days: [more.at_start ? 1 : -1] };
}

/** Sights that were each given a day of their own are not wanted on one. */
function keepOwnDays(message: Message): void {
  const days = new Set(
    all(message.wishes, "visit").flatMap(({ when }) => (when?.days ? String(dayNumbers(message, when.days)) : [])),
  );
  if (days.size > 1)
    message.retract((wish) => wish.kind === "order" && wish.same_day === true && wish.places.length === days.size);
}

/** A day out that the plan has already moves with its whole day. */
function moveDayOut(message: Message): void {
  for (const { what, when, said } of all(message.wishes, "visit")) {
    const [to, other] = dayNumbers(message, when?.days ?? [0]);
    const stop = stopsOn(message).find(
      ({ place }) => place.access?.day_trip && (isCalled(place, what) || namesAgree(place.access.name, what.name)),
    );
    const clause = message.clauses.find((each) => said?.includes(each.text));
    const cities = [stop?.day ?? 0, to ?? 0].map((day) => planDays(message)[day - 1]?.city);
    const isTied = [...(message.earlier?.wishes ?? []), ...message.wishes].some(
      (wish) =>
        "when" in wish &&
        wish.when?.days &&
        wish.when !== when &&
        dayNumbers(message, wish.when.days).includes(to ?? 0),
    );
    if (
      stop &&
      to &&
      !other &&
      to !== stop.day &&
      clause &&
      cities[0] === cities[1] &&
      !isTied &&
      all(message.wishes, "days").length === 0
    )
      message.add(clause, { kind: "days", swap: [stop.day, to] });
  }
}

/** "They're paying for the hotel, so make it a really fancy one". */
function grandOne(message: Message): void {
  const clause = message.present.find(
    (each) =>
      each.has(pattern`(fancy|posh|swanky|luxurious|luxury|grand|five star|5 star|plush) one`) && !isNegative(each),
  );
  if (!clause || !says(message, "hotel") || all(message.wishes, "stay").some(({ tier }) => tier)) return;
  const unread = all(message.wishesOf(clause), "other");
  message.retract((wish) => unread.some((each) => each === wish));
  message.add(clause, { kind: "stay", tier: "luxury" });
}

/** "Diamond Head will be hot. Can we be on the trail by 8?" is one visit. */
function sameSight(message: Message): void {
  const [named, again, third] = all(message.wishes, "visit");
  const thing = message.things.findLast(({ sort }) => sort === "kind");
  if (!named || !again?.when || third || named.when || !thing || !/^\p{Ll}/u.test(again.what.name)) return;
  const isPlanned = stopOf(message, { name: named.what.name, sort: "sight" });
  if (!message.scan.before(thing.start, phrases(isPlanned ? "the|his|her|its" : "his|her|its"))) return;
  Object.assign(named, { when: again.when, said: again.said });
  message.retract((wish) => wish === again);
}

/** "A ticket for the football on Saturday, kick-off at 9" is one commitment. */
function dateCommitment(message: Message): void {
  const [held] = all(message.wishes, "commitment").filter(({ when }) => when.start && !when.days && !when.daily);
  const [visit] = all(message.wishes, "visit").filter(
    ({ when, what }) => when?.days && !when.start && /^\p{Ll}/u.test(what.name),
  );
  if (!held || !visit) return;
  Object.assign(held, { when: { ...held.when, days: visit.when?.days }, doubt: undefined });
  message.retract((wish) => wish === visit);
}

/** "We're on the 17:30 out of Euston" and "our cruise boards at 1", of the last day, are the way home. */
function wayHome(message: Message): void {
  const station = message.things.find(({ sort }) => sort === "terminal");
  const sails = says(message, "cruise|ship") && says(message, "boards|board|boarding|sails|embark|embarks|embarkation");
  const timed = [...all(message.wishes, "commitment"), ...all(message.wishes, "visit")].find(
    ({ when }) => when?.start && String(dayNumbers(message, when.days ?? [0])) === String(planDays(message).length),
  );
  const isLeaving = sails || (station && message.scan.before(station.start, phrases("out of|from")));
  if (
    !timed ||
    !isLeaving ||
    all(message.wishes, "journey").length > 0 ||
    ("what" in timed && timed.what && stopOf(message, { ...timed.what, sort: "sight" }))
  )
    return;
  message.retract((wish) => wish === timed);
  const way = sails ? { mode: "ship" as const } : { terminal: station && { name: station.name } };
  message.add(whole(message), { kind: "journey", leg: "out", departs: timed.when?.start, ...way });
}

/** "Picasso lost the vote. Put the Barça museum there instead." */
function takeItsPlace(message: Message): void {
  const [gone, other] = all(message.wishes, "skip").filter(({ what }) => stopOf(message, { ...what, sort: "sight" }));
  const [comer, another] = all(message.wishes, "visit").filter(({ when, instead_of }) => !when?.days && !instead_of);
  if (gone && comer && !other && !another && says(message, "instead|in its place|is in|replacement|that slot|its slot"))
    Object.assign(comer, { instead_of: gone.what, doubt: undefined });
}

/** "Saturday has to go, I'm needed at work" holds no time on it. */
function loseWithItsDay(message: Message): void {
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

/** "The Stedelijk or Moco on Saturday" asks for one: the first that the plan lacks. */
function eitherOne(message: Message): void {
  const [one, other, third] = message.things.filter(({ sort }) => TO_DO.includes(sort));
  const visits = all(message.wishes, "visit");
  const between = one && other ? message.scan.words({ start: one.end, end: other.start }).join(" ") : "";
  if (third || visits.length !== 2 || !/^or( the| a| maybe)*$/.test(between)) return;
  const kept = visits.find(({ what }) => !stopOf(message, { ...what, sort: "sight" })) ?? visits[0];
  message.retract((wish) => wish.kind === "visit" && wish !== kept);
}

/** "There's a conference dinner too, at 7" is on the day of the conference. */
function dateByNamesake(message: Message): void {
  for (const held of all(message.wishes, "commitment").filter(({ when }) => !when.days && !when.daily)) {
    const namesake = all(message.earlier?.wishes ?? [], "commitment").findLast(
      ({ title, when }) => when.days?.length === 1 && namesAgree(title, held.title),
    );
    if (namesake) Object.assign(held, { when: { ...held.when, days: namesake.when.days }, doubt: undefined });
  }
}

/** A sight that is put on a day which was cleared takes it back, and has it to itself. */
function useClearedDay(message: Message): void {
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

export function readTogether(message: Message): void {
  for (const read of [
    eitherOne,
    dateByNamesake,
    takeItsPlace,
    loseWithItsDay,
    dateCommitment,
    wayHome,
    sameSight,
    moveDayOut,
    grandOne,
    tieToAnchor,
    aroundCommitment,
    keepOwnDays,
    daysInNewCity,
    fillNewDay,
    stayUntil,
    samePartForAll,
    holdDaily,
    levelOfHotel,
    makeRoomUnderCap,
    useClearedDay,
  ])
    read(message);
}
