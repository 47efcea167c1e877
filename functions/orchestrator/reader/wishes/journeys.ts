import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { Weekday } from "../../../../shared/trip/vocabulary.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";
import type { Read } from "./journey-legs.ts";
import { layover } from "./journey-words.ts";
import { journeysIn } from "./one-journey.ts";

const defined = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>;

/** Getting there, away and between cities. What several clauses say of one journey becomes one wish. */
export function readJourneys(message: Message, route: string[]): void {
  const all: Read[] = [];
  for (const clause of message.present) {
    for (const journey of journeysIn(message, clause, route, all)) {
      clause.wishes++;
      const last = all.at(-1);
      // "We take the train to Kyoto, arriving at noon" is still that journey.
      const continues =
        last?.journey.to_city &&
        clause.previous?.sentence === clause.sentence &&
        last.words.end === clause.previous.end &&
        !clause.has(phrases("home|back"));
      const same = continues
        ? last
        : all.find(
            (each) =>
              each.journey.leg === journey.leg &&
              each.journey.to_city === journey.to_city &&
              (journey.leg !== "both" || each.journey.mode === journey.mode),
          );
      if (!same) all.push({ journey, words: clause });
      else {
        same.journey = { ...journey, ...defined(same.journey) };
        if (clause.start - same.words.end < 8) same.words = { start: same.words.start, end: clause.end };
        else if (journey.arrives ?? journey.departs) same.words = clause;
      }
    }
  }
  const [inward, outward] = (["in", "out"] as const).map((leg) => all.find(({ journey }) => journey.leg === leg));
  const stopover = message.firstWith(layover);
  const [waiting] = stopover ? message.moments(stopover).filter(({ value }) => value.minutes) : [];
  if (waiting) message.scan.claim(waiting);
  if (stopover && waiting && inward?.journey.arrives && !outward?.journey.departs) {
    const departs = clockOf(Math.min(minutesOf(inward.journey.arrives) + (waiting.value.minutes ?? 0), 1439));
    all.push({ journey: { kind: "journey", leg: "out", mode: "flight", departs }, words: stopover });
  }
  // One comes and goes the same way, unless a cruise begins or ends there.
  const oneDay = message.calendar.start !== undefined && message.calendar.start === message.calendar.end;
  for (const [one, other] of [
    [inward, outward],
    [outward, inward],
  ]) {
    if (
      one &&
      other &&
      message.onward.length === 0 &&
      (other.journey.mode !== "ship" || oneDay || message.scan.has(phrases("all aboard")) !== undefined)
    )
      one.journey.mode ??= other.journey.mode;
  }
  // Of the ways "home from Prague at 5pm", a flight is the one that must not be missed.
  if (outward?.journey.departs && message.scan.has(pattern`home [:] from`, outward.words))
    outward.journey.mode ??= "flight";
  // "In at 10, out at 6" on one day.
  if (
    oneDay &&
    inward?.journey.arrives &&
    outward?.journey.departs &&
    outward.journey.departs < inward.journey.arrives &&
    outward.journey.departs < "12:00"
  )
    outward.journey.departs = clockOf(minutesOf(outward.journey.departs) + 12 * 60);
  const inPort = message.scan.has(phrases("port day|cruise stop|port call|port stop|in port")) !== undefined;
  for (const end of inPort ? [inward, outward] : []) if (end) end.journey.mode ??= "ship";
  for (const { journey, words } of all) message.add(words, journey);
  // Arriving and leaving with one date and no length is a day's stop.
  const [arrives, departs] = [inward?.journey.arrives, outward?.journey.departs];
  const open =
    !message.earlier &&
    !message.wishes.some((wish) => wish.kind === "trip" && (wish.days ?? wish.end_date ?? wish.end_weekday));
  // "At the pier by noon on Saturday" ends a trip that has only its start.
  const last = outward?.journey.day;
  if (
    open &&
    outward &&
    typeof last === "string" &&
    message.wishes.some((wish) => wish.kind === "trip" && wish.start_date)
  )
    message.add(outward.words, {
      kind: "trip",
      ...(/^\d/.test(last) ? { end_date: last } : { end_weekday: last as Weekday }),
    });
  const overnight =
    outward &&
    message.scan.all(phrases("next day|next morning|following day|following morning"), undefined, outward.words)
      .length > 0;
  if (open && outward && arrives && departs && (overnight || arrives < departs) && !outward.journey.day)
    message.add(outward.words, { kind: "trip", days: overnight ? 2 : 1 });
}
