import { isCalled, namesAgree } from "../../../../shared/wishes/in-plan.ts";
import type { WishOf } from "../../../../shared/wishes/wish.ts";
import { isNegative } from "../clauses/polarity.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import { TO_DO } from "../things/thing.ts";
import {
  aroundCommitment,
  dateByNamesake,
  dateCommitment,
  endIntoCommitment,
  holdDaily,
  loseWithItsDay,
  tieToAnchor,
  useClearedDay,
  wayHome,
} from "./around-commitments.ts";
import { isOfKind } from "./fewer.ts";
import { datesNamed, dayNumbers, latestWishes, planDays, stopOf, stopsOn, wasAsked } from "./planned.ts";
import { all, says, whole } from "./whole-message.ts";

// Wishes that were read one by one, and that mean something else together.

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

/** "Picasso lost the vote. Put the Barça museum there instead." */
function takeItsPlace(message: Message): void {
  const [gone, other] = all(message.wishes, "skip").filter(({ what }) => stopOf(message, { ...what, sort: "sight" }));
  const [comer, another] = all(message.wishes, "visit").filter(({ when, instead_of }) => !when?.days && !instead_of);
  if (gone && comer && !other && !another && says(message, "instead|in its place|is in|replacement|that slot|its slot"))
    Object.assign(comer, { instead_of: gone.what, doubt: undefined });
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

/** A sight that is given two days in one message is seen on the last. */
function lastDayNamed(message: Message): void {
  const dated = all(message.wishes, "visit").filter(({ when, what }) => when?.days && /^\p{Lu}/u.test(what.name));
  for (const [at, visit] of dated.entries()) {
    const later = dated.slice(at + 1).find(({ what }) => what.name === visit.what.name);
    const days = (each: WishOf<"visit">): string => String(dayNumbers(message, each.when?.days));
    if (later && days(later) !== days(visit)) message.fold(visit, later);
  }
}

export function readTogether(message: Message): void {
  for (const read of [
    eitherOne,
    endIntoCommitment,
    lastDayNamed,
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
