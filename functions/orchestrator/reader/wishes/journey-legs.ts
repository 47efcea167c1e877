import { clockOf, minutesOf } from "../../../../shared/trip/clock.ts";
import type { Clause } from "../clauses/clause.ts";
import { pattern, phrases } from "../grammar/rules.ts";
import { type Found, gap, type Span } from "../grammar/scan.ts";
import type { Message } from "../message.ts";
import type { Thing } from "../things/thing.ts";
import { hasClock, isTripsOwn, type Moment } from "../when/moments.ts";
import { settle, settleRange } from "../when/times.ts";
import {
  aboutTown,
  airportTaxi,
  boarding,
  type Cue,
  cue,
  eurostarStation,
  hourOf,
  type Journey,
  layover,
  type Mode,
  modeWord,
  STATION,
  terminalIn,
  travelsBy,
  VEHICLE,
} from "./journey-words.ts";

const REPORTING_MINUTES: Partial<Record<Mode, number>> = { flight: 150, train: 20, bus: 20 };

const WAY_TO_TERMINAL_MINUTES = 30;
const LATE_FLIGHT = "23:00";

export interface Read {
  journey: Journey;
  words: Span;
}

/** What a clause holds that bears on a journey. */
export interface Said {
  mode: Mode | undefined;
  cues: Found<Cue>[];
  timed: Found<Moment>[];
  booked: true | undefined;
  sights: Thing[];
}

const named = (name: string | undefined): Journey["terminal"] => (name ? { name } : undefined);

export function betweenCities(
  message: Message,
  clause: Clause,
  { mode, cues, timed, booked }: Said,
  hop: Pick<Journey, "from_city" | "to_city">,
): Journey[] {
  const [leaves, lands] = timed.filter(({ value }) => hasClock(value));
  const arrivesOnly = !lands && cues.length > 0 && cues.every(({ value }) => value === "in");
  const overnight =
    !leaves && cues.length === 0 && clause.has(phrases("overnight flight|red eye")) ? LATE_FLIGHT : undefined;
  if (overnight)
    message.rest.notes.push(`No hour was given for the overnight flight, so it was taken to be ${overnight}.`);
  const hour =
    overnight ?? (timed.length > 0 ? hourOf(message, clause, leaves ? [leaves] : timed, arrivesOnly) : undefined);
  const until = leaves?.value.from && leaves.value.until;
  const terminal = terminalIn(message, clause, clause);
  // "The train to Porto until the 18th" names the end of that stay.
  const isEnd = ({ start }: Span): boolean => message.scan.before(start, phrases("until|through")) !== undefined;
  message.use(clause, clause.moments);
  const { days } = message.peek(
    clause,
    clause.moments.filter((moment) => !isEnd(moment) && !isTripsOwn(moment.value)),
  );
  return [
    {
      kind: "journey",
      leg: "between",
      mode,
      ...hop,
      booked,
      terminal: terminal ? { name: terminal } : undefined,
      day: days?.length === 1 && (message.earlier || days[0] !== message.calendar.start) ? days[0] : undefined,
      departs: arrivesOnly ? undefined : hour,
      arrives: arrivesOnly ? hour : lands ? hourOf(message, clause, [lands], true) : until && settle(until, 6),
    },
  ];
}

/** A clause that speaks of arriving or leaving. */
export function fromCues(
  message: Message,
  clause: Clause,
  { mode: ofClause, cues, timed, booked }: Said,
  sofar: Read[],
): Journey[] {
  const { scan, origin } = message;
  const following = message.after(clause);
  const journeys = cues.flatMap((found, at): Journey[] => {
    // "We get off the ship on Sunday and fly home on Tuesday".
    const embarks = scan.has(boarding, found) && scan.has(phrases("cruise|ship")) && (cues.length > 1 || !ofClause);
    const mode = embarks ? "ship" : (cues.length > 1 && scan.all(modeWord, undefined, found)[0]?.value) || ofClause;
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
      !(mode === "ship" && message.stops.some((stop) => clause.holds(stop)) && !fromHome) &&
      (fromHome || (landsNext && !sofar.some(({ journey }) => journey.leg === "in") && cues[at - 1]?.value !== "in"));
    const leg = found.value === "both" ? "both" : found.value === "in" || setsOut ? "in" : "out";
    const terminal = setsOut
      ? undefined
      : named(terminalIn(message, clause, found) ?? eurostarStation(message, clause));
    let hour =
      mine.length > 0 || clause.has(phrases("late|early|last train|last eurostar|last flight|last bus"))
        ? hourOf(message, clause, mine, found.value === "in", leg === "out" ? 9 : 6)
        : undefined;
    // "We must leave for the airport by 2" names the hour of setting out from town.
    const fromTown =
      scan.after(found.start, airportTaxi) ??
      (terminal && message.thingsIn(clause).length === 0 ? scan.after(found.end, pattern`for … (by|at)`) : undefined) ??
      scan.after(found.end, pattern`[the hotel|our hotel|town|the city] (for|to) the (airport|station)`);
    // "At the airport for a 2pm flight" names the flight's own hour.
    const isOwnHour = mine.some(({ end }) => scan.after(end, phrases(VEHICLE)));
    const reporting =
      (found.value === "report" || fromTown) && mode && !isOwnHour ? REPORTING_MINUTES[mode] : undefined;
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
      service: clause.has(phrases("eurostar")) && "Eurostar",
      booked,
      day: day === message.calendar.start ? undefined : day,
      [found.value === "in" ? "arrives" : "departs"]: hour,
    };
    // With a city to start from, the flights are searched for anyway.
    const takesItsDay = found.value === "out" && !message.earlier && !origin?.city;
    return hour || terminal || booked || (mode && (mode !== "flight" || takesItsDay)) ? [journey] : [];
  });
  if (journeys.length > 0)
    message.use(
      clause,
      message.moments(clause).filter(({ value }) => !value.minutes),
    );
  return journeys;
}

/** A clause that only names a vehicle. */
export function fromVehicle(message: Message, clause: Clause, said: Said, route: string[], sofar: Read[]): Journey[] {
  const { scan, origin } = message;
  const { mode, timed, booked, sights } = said;
  const vehicle = clause.has(phrases(VEHICLE));
  // "The Alcatraz ferry" is the way to a sight.
  if (
    vehicle &&
    sights.some((thing) => thing.sort === "sight" && gap(thing, vehicle) <= 2 && !STATION.test(thing.name))
  )
    return [];
  const isRoadTrip = clause.has(phrases("road trip|roadtrip"));
  const isOuting = message.wishesOf(clause).some(({ kind }) => kind === "visit");
  if ((sights.length > 0 || isOuting) && !booked && !clause.has(layover)) return [];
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
  // "A day off our ship, 9 to 6".
  if (vehicle && mode === "ship" && timed[0]?.value.from && timed[0].value.until && !clause.has(phrases("ferry")))
    return fromCues(message, clause, { ...said, cues: [{ ...vehicle, value: "in" }] }, sofar);
  const onward = clause.has(pattern`(before|then) (flying|we fly|i fly) [on] to`);
  if (onward && timed.length > 0 && route.length === 1)
    return fromCues(message, clause, { ...said, cues: [{ ...onward, value: "out" }] }, sofar);
  if (vehicle && timed.length > 0) {
    // "Our train is at 14:30": with no verb, a journey's hour is that of leaving, unless it is to the trip's city.
    const inward =
      message.stops.some((stop) => clause.holds(stop) && scan.before(stop.start, phrases("to|into"))) ||
      message.peek(clause).days?.[0] === 1 ||
      (origin && clause.holds(origin) && scan.word(origin.start - 1) === "from");
    if (!inward) return fromCues(message, clause, { ...said, cues: [{ ...vehicle, value: "out" }] }, sofar);
    const departs = hourOf(message, clause, timed, false);
    message.use(clause);
    return [{ kind: "journey", leg: "in", mode, booked, departs }];
  }
  if (clause.has(layover))
    return [{ kind: "journey", leg: "in", mode: "flight", terminal: named(terminalIn(message, clause, clause)) }];
  if (booked && (vehicle || clause.has(phrases("airfare|airfares|plane tickets"))))
    return [{ kind: "journey", leg: "both", mode, booked }];
  if (
    clause.has(aboutTown) ||
    !(clause.has(travelsBy) || (route.length > 1 && (mode === "train" || isRoadTrip))) ||
    mode === undefined
  )
    return [];
  if (message.onward.some((place) => clause.holds(place))) return [{ kind: "journey", leg: "out", mode }];
  return [{ kind: "journey", leg: route.length > 1 && !(origin && clause.holds(origin)) ? "between" : "both", mode }];
}
