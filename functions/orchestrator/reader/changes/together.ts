import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import { phrases } from "../grammar/rules.ts";
import { appointment } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { knownAt } from "../places/known.ts";
import { isOfKind } from "./fewer.ts";
import { datesNamed, dayNumbers, latestWishes, stopOf, stopsOn, wasAsked } from "./planned.ts";

// Wishes that were read one by one, and that mean something else together.

const all = <Kind extends Wish["kind"]>(wishes: Wish[], kind: Kind): WishOf<Kind>[] =>
  wishes.filter((wish): wish is WishOf<Kind> => wish.kind === kind);
const says = ({ scan }: Message, words: string): boolean => scan.all(phrases(words)).length > 0;
const whole = ({ scan }: Message): { start: number; end: number } => ({ start: 0, end: scan.tokens.length });

/** "We'll go on to Milan. Add two days there." */
function daysInNewCity(message: Message): void {
  const [more] = all(message.wishes, "days").filter(({ add = 0, city }) => add > 0 && !city);
  const town = message.things.find(
    ({ start, end }) => knownAt(message.scan, start)?.city && knownAt(message.scan, start)?.end === end,
  );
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
    const capped = dayNumbers(message, when?.days);
    const full = capped.filter((day) => counts(day).length >= max_stops);
    if (full.length === dayNumbers(message, undefined).length) continue;
    for (const day of full) {
      const loose = counts(day).filter(({ place }) => !tied.includes(place.id));
      for (const { place } of loose.slice(Math.max(0, loose.length - (counts(day).length - max_stops))))
        message.add(clause, { kind: "visit", what: { name: place.name }, not_on: datesNamed(message, full) });
    }
  }
}

export function readTogether(message: Message): void {
  for (const read of [daysInNewCity, stayUntil, samePartForAll, holdDaily, levelOfHotel, makeRoomUnderCap])
    read(message);
}
