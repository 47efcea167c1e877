import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { Weekday } from "../../../../shared/trip/vocabulary.ts";
import type { Clause } from "../clauses/clause.ts";
import { isRefused } from "../clauses/polarity.ts";
import { lexicon, pattern, phrases } from "../grammar/rules.ts";
import { gap, type Span } from "../grammar/scan.ts";
import { appointment } from "../lexicon/occasions.ts";
import type { Message } from "../message.ts";
import { hasClock } from "../when/moments.ts";
import { settle, settleRange } from "../when/times.ts";
import {
  aboutTown,
  between,
  type Cue,
  cue,
  held,
  hourOf,
  type Journey,
  layover,
  type Mode,
  modeWord,
  notAJourney,
  notYet,
  STATION,
  terminalIn,
  travelsBy,
  VEHICLE,
} from "./journey-words.ts";

const REPORTING_MINUTES: Partial<Record<Mode, number>> = { flight: 150, train: 20, bus: 20 };

const WAY_TO_TERMINAL_MINUTES = 30;

interface Read {
  journey: Journey;
  words: Span;
}

function readClause(message: Message, clause: Clause, route: string[], sofar: Read[]): Journey[] {
  const { scan, origin } = message;
  const mode = scan.all(
    modeWord,
    (found) =>
      !isRefused(clause, found) &&
      !scan.before(found.start, phrases("pre|post")) &&
      !message
        .thingsIn(clause, "sight", "restaurant", "experience")
        .some(({ start, end }) => found.start >= start && found.start < end),
    clause,
  )[0]?.value;
  const cues = clause.find(cue);
  const [station] = message
    .thingsIn(clause)
    .filter(
      (thing) =>
        scan.before(thing.start, pattern`(be|get|back) (at|to) [the]`) &&
        (thing.sort === "terminal" || STATION.test(thing.name)),
    );
  // "In at 10, out at 6".
  const terse = scan.after(
    clause.start,
    pattern`${lexicon<Cue>({ in: "in", out: "out|home|back|off again" })} (at|on|by)`,
  );
  const ofJourneys = message.present.some(
    (other) => Math.abs(other.sentence - clause.sentence) <= 1 && other.has(modeWord),
  );
  if (
    terse &&
    cues.length === 0 &&
    ofJourneys &&
    !clause.moments.some(({ value }) => value.daily || value.until) &&
    (terse.value[0] === "in" ||
      (sofar.length > 0 && !sofar.some(({ journey }) => journey.leg === "out") && !clause.has(phrases("hotel|bed"))))
  )
    cues.push({ start: clause.start, end: clause.start + 1, value: terse.value[0] });
  if (station && cues.length === 0) cues.push({ start: station.start, end: station.start, value: "report" });
  const sights = message.thingsIn(clause, "sight", "restaurant", "experience", "kind", "town", "name");
  const arrivesThere =
    clause.has(pattern`(the|our|my) (bus|coach|train) ${cue}`) && !clause.has(phrases("tour|day trip"));
  const elsewhere =
    !arrivesThere &&
    cues.some(({ end }) =>
      sights.some(
        (thing) =>
          thing.sort !== "name" &&
          thing.sort !== "town" &&
          thing.start - end <= 2 &&
          thing.start >= end &&
          !STATION.test(thing.name),
      ),
    );
  const forTerminal = clause.has(pattern`(for|to) the (airport|station)`);
  if (
    elsewhere ||
    (clause.has(notAJourney) && !forTerminal) ||
    (!mode && (cues.length === 0 || clause.has(appointment)))
  )
    return [];
  const timed = clause.moments.filter(
    ({ value, start }) => (scan.isFree(start) && (hasClock(value) || value.part)) || (value.part && value.days),
  );
  const booked =
    clause.has(held) && (!clause.has(notYet) || clause.has(phrases("no flights needed|don't need|no need")))
      ? true
      : undefined;
  const hop = mode && between(message, clause, route);
  if (hop) {
    const [leaves, lands] = timed.filter(({ value }) => hasClock(value));
    const arrivesOnly = !lands && cues.length > 0 && cues.every(({ value }) => value === "in");
    const hour = timed.length > 0 ? hourOf(message, clause, leaves ? [leaves] : timed, arrivesOnly) : undefined;
    const until = leaves?.value.from && leaves.value.until;
    const terminal = terminalIn(message, clause, clause);
    const { days } = message.use(clause, clause.moments);
    return [
      {
        kind: "journey",
        leg: "between",
        mode,
        ...hop,
        booked,
        terminal: terminal ? { name: terminal } : undefined,
        day: days?.length === 1 ? days[0] : undefined,
        departs: arrivesOnly ? undefined : hour,
        arrives: arrivesOnly ? hour : lands ? hourOf(message, clause, [lands], true) : until && settle(until, 6),
      },
    ];
  }
  if (cues.length === 0) {
    const vehicle = clause.has(phrases(VEHICLE));
    // "The Alcatraz ferry" is the way to a sight.
    if (
      vehicle &&
      sights.some((thing) => thing.sort === "sight" && gap(thing, vehicle) <= 2 && !STATION.test(thing.name))
    )
      return [];
    const isRoadTrip = clause.has(phrases("road trip|roadtrip"));
    if (sights.length > 0 && !booked && !clause.has(layover)) return [];
    const wait = clause.has(layover) && timed.find(({ value }) => value.from && value.until)?.value;
    if (wait?.from && wait.until) {
      message.use(clause);
      const [arrives, departs] = settleRange(wait.from, wait.until, 5);
      const terminal = named(terminalIn(message, clause, clause));
      return [
        { kind: "journey", leg: "in", mode: "flight", terminal, arrives },
        { kind: "journey", leg: "out", mode: "flight", terminal, departs },
      ];
    }
    if (vehicle && timed.length > 0) {
      // "Our train is at 14:30": with no verb, a journey's hour is that of leaving, unless it is to the trip's city.
      const inward =
        message.stops.some((stop) => clause.holds(stop) && scan.before(stop.start, phrases("to|into"))) ||
        message.peek(clause).days?.[0] === 1 ||
        (origin && clause.holds(origin) && scan.word(origin.start - 1) === "from");
      cues.push({ ...vehicle, value: inward ? "leave" : "out" });
      if (inward)
        return [
          {
            kind: "journey",
            leg: "in",
            mode,
            booked,
            departs: hourOf(message, clause, timed, false),
            ...(message.use(clause) && {}),
          },
        ];
    } else if (clause.has(layover))
      return [{ kind: "journey", leg: "in", mode: "flight", terminal: named(terminalIn(message, clause, clause)) }];
    else if (booked && (vehicle || clause.has(phrases("airfare|airfares|plane tickets"))))
      return [{ kind: "journey", leg: "both", mode, booked }];
    else if (
      clause.has(aboutTown) ||
      !(clause.has(travelsBy) || (route.length > 1 && (mode === "train" || isRoadTrip))) ||
      mode === undefined
    )
      return [];
    else if (message.onward.some((place) => clause.holds(place))) return [{ kind: "journey", leg: "out", mode }];
    else
      return [
        { kind: "journey", leg: route.length > 1 && !(origin && clause.holds(origin)) ? "between" : "both", mode },
      ];
  }
  const following = message.present.find(({ previous }) => previous === clause);
  const journeys = cues.flatMap((found, at): Journey[] => {
    const mine = timed.filter((moment) =>
      cues.every(
        (other, index) =>
          index === at ||
          (moment.start >= found.end
            ? other.start < found.start || other.start > moment.start
            : at === 0 && other.start > found.start),
      ),
    );
    const fromHome =
      origin !== undefined &&
      origin.start >= found.end &&
      origin.start - found.end <= 2 &&
      scan.word(origin.start - 1) !== "for";
    const landsNext =
      cues[at + 1]?.value === "in" || (following?.sentence === clause.sentence && following.has(cue)?.value === "in");
    const setsOut =
      found.value === "leave" &&
      !clause.has(phrases("home from|back from")) &&
      (fromHome || (landsNext && !sofar.some(({ journey }) => journey.leg === "in") && cues[at - 1]?.value !== "in"));
    const leg = found.value === "both" ? "both" : found.value === "in" || setsOut ? "in" : "out";
    const terminal = setsOut ? undefined : named(terminalIn(message, clause, found));
    let hour =
      mine.length > 0 || clause.has(phrases("late|early"))
        ? hourOf(message, clause, mine, found.value === "in")
        : undefined;
    // "We must leave for the airport by 2" names the hour of setting out from town.
    const fromTown = scan.after(found.end, pattern`[the hotel|our hotel|town|the city] (for|to) the (airport|station)`);
    const reporting = (found.value === "report" || fromTown) && mode ? REPORTING_MINUTES[mode] : undefined;
    const margin = reporting && reporting + (fromTown ? WAY_TO_TERMINAL_MINUTES : 0);
    if (hour && margin) hour = clockOf(Math.min(minutesOf(hour) + margin, 1439));
    const inPort = mine[0]?.value.from && mine[0].value.until && mode === "ship" && found.value === "in";
    const day =
      leg === "out" && !message.calendar.end
        ? message.peek(
            clause,
            clause.moments.filter(({ start }) => start > found.start),
          ).days?.[0]
        : undefined;
    scan.claim(found);
    if (inPort)
      return [
        { kind: "journey", leg: "in", mode, arrives: hourOf(message, clause, mine, false) },
        {
          kind: "journey",
          leg: "out",
          mode,
          departs: settle(mine[0]?.value.until ?? { minutes: 0, settled: true }, 12),
        },
      ];
    const journey: Journey = {
      kind: "journey",
      leg,
      mode: mode ?? (terminal && found.value === "both" ? "flight" : undefined),
      terminal,
      booked,
      day: day === message.calendar.start ? undefined : day,
      [found.value === "in" ? "arrives" : "departs"]: hour,
    };
    return hour || terminal || booked || (mode && mode !== "flight") ? [journey] : [];
  });
  if (journeys.length > 0)
    message.use(
      clause,
      message.moments(clause).filter(({ value }) => !value.minutes),
    );
  return journeys;
}

const named = (name: string | undefined): Journey["terminal"] => (name ? { name } : undefined);
const defined = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>;

/** Getting there, away and between cities. What several clauses say of one journey becomes one wish. */
export function readJourneys(message: Message, route: string[]): void {
  const all: Read[] = [];
  for (const clause of message.present) {
    for (const journey of readClause(message, clause, route, all)) {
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
  const stopover = message.present.find((clause) => clause.has(layover));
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
    if (one && other && (other.journey.mode !== "ship" || oneDay || message.scan.all(phrases("all aboard")).length > 0))
      one.journey.mode ??= other.journey.mode;
  }
  // "In at 10, out at 6" on one day.
  if (
    oneDay &&
    inward?.journey.arrives &&
    outward?.journey.departs &&
    outward.journey.departs < inward.journey.arrives &&
    outward.journey.departs < "12:00"
  )
    outward.journey.departs = clockOf(minutesOf(outward.journey.departs) + 12 * 60);
  const inPort = message.scan.all(phrases("port day|cruise stop|port call|port stop|in port")).length > 0;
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
