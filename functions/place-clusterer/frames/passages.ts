import { DateTime } from "luxon";
import type { Outlay } from "../../../shared/planning/outlay.ts";
import { clockOf } from "../../../shared/trip/clock.ts";
import type { PlanEvent } from "../../../shared/trip/event.ts";
import type { FlightSlice } from "../../../shared/trip/findings.ts";
import { samePoint } from "../../../shared/trip/geo.ts";
import { minutesInto, momentOf } from "../../../shared/trip/timestamp.ts";
import { estimateTravel } from "../../../shared/trip/travel-estimate.ts";
import type { JourneyMode } from "../../../shared/trip/vocabulary.ts";
import { durationInWords } from "../../../shared/trip/wording.ts";
import type { JourneyTerms, Terms } from "../../../shared/wishes/terms.ts";
import type { Base } from "./bases.ts";
import { acrossTown, arrivingAt, atTheDesk, betweenCities, type Gate, gateOf, leavingFrom, MARGINS } from "./stages.ts";
import { endingAt, minutesOfStages, type Stage, startingAt } from "./timeline.ts";

/** A fixed journey into a stay, or home, from door to door. */
export interface Passage {
  events: PlanEvent[];
  start: DateTime;
  end: DateTime;
}

export interface Passages {
  /** Into each stay, and last the one home; null where the stay simply begins, or ends. */
  passages: (Passage | null)[];
  assumptions: string[];
}

/** The first and the last moment that the traveler's fixed times need on a date. */
export type Engaged = (date: string) => [number, number] | undefined;

const GATES = { flight: "airport", train: "station", bus: "station", ship: "port", car: undefined } as const;
const USUAL = {
  in: { airport: 11 * 60, station: 10 * 60, port: 8 * 60 },
  out: { airport: 18 * 60, station: 19 * 60, port: 17 * 60 },
};
const USUAL_BY_ANY_WAY = { in: 11 * 60, out: 18 * 60 };
const NOUNS = { airport: "flight", station: "journey", port: "ship" };
/** Between a stated time and the hotel, where the way of traveling is not known. */
const UNKNOWN_WAY_MINUTES = { in: 45, out: 105 };
/** Coming back to a ship that one is already on takes less than embarking. */
const BACK_ABOARD_MINUTES = 60;
/** It has passport checks, and its gates close half an hour before it leaves. */
const EUROSTAR_MINUTES = 75;
/** Of so few days, each is meant to be spent there. */
const SHORTEST_STAY = 2;

/** Saved on the way to the centre, before the change for the last stretch. */
const WORTH_A_TAXI_MINUTES = 10;

const NIGHT = { lands: 22 * 60, over: 4 * 60, departs: 8 * 60 };

/** With small children and their bags, where money is not counted. */
const isLaden = ({ ground: { request }, money }: Terms): boolean =>
  request.ages.some((age) => age < 6) && money.limit === null && request.spending !== "budget";

/** Where money is not counted, a short drive beats a slow bus. */
function isWorthATaxi(gate: Gate, { city, home }: Base, { ground: { request }, money, days }: Terms): boolean {
  const { minutes } = estimateTravel(gate.location, home.location, "driving");
  const byTransit = city.airports.find(({ location }) => samePoint(location, gate.location))?.minutes ?? 0;
  const isFree = money.limit === null && request.spending !== "budget" && days.every(({ modes }) => modes.length === 0);
  return isFree && request.travelers > 1 && byTransit - minutes >= WORTH_A_TAXI_MINUTES;
}

/** At night the airport's trains are few or none. */
function byTaxi(base: Base, { days }: Terms): Base {
  const isRefused = days.some(({ avoidModes }) => avoidModes.includes("driving"));
  const isABoat = base.city.costs.taxi_km >= base.city.costs.meal[0];
  return isRefused || isABoat ? base : { ...base, mobility: { ...base.mobility, modes: ["walking", "driving"] } };
}

function usualGate(kind: Gate["kind"], { city }: Base, code?: string): Gate | undefined {
  const airport = city.airports.find((each) => each.code === code) ?? city.airports[0];
  if (kind === "airport") return airport && { name: airport.name, location: airport.location, kind };
  const { name = `the ${kind} of ${city.name}`, location = city.location } =
    city.terminals.find((each) => each.kind === kind) ?? {};
  return { name, location, kind };
}

class TripEnds {
  readonly assumptions: string[] = [];
  private readonly slices: Record<"in" | "out", FlightSlice | undefined>;

  constructor(
    private readonly terms: Terms,
    private readonly bases: Base[],
    private readonly outlay: Outlay,
    private readonly engaged: Engaged,
  ) {
    const slices = outlay.flights?.offers[0]?.slices ?? [];
    // An offer has one slice where the other way is too short to fly.
    const first = slices.find(({ date }) => date <= (terms.dates[0] as string));
    this.slices = { in: first, out: slices.findLast((slice) => slice !== first) };
  }

  /** The traveler's own time comes first, then that of a real offer. A journey with neither takes a usual one. */
  passage(leg: "in" | "out"): Passage | null {
    const { terms, bases } = this;
    const index = leg === "in" ? 0 : bases.length;
    const [journey, opposite] = [terms.journeys[index], terms.journeys[bases.length - index]] as [
      JourneyTerms,
      JourneyTerms,
    ];
    const base = bases.at(leg === "in" ? 0 : -1) as Base;
    if (base.open) {
      for (const id of journey.wishes) terms.obstacle({ id }, `The days in ${base.open} are left open.`);
      return null;
    }
    const slice = this.slices[leg];
    const date = journey.date ?? (base.dates.at(leg === "in" ? 0 : -1) as string);
    const stated = leg === "in" ? journey.arrives : journey.departs;
    // Whoever flies home has flown there, and a cruise is reached by air.
    const isImplied = stated !== undefined || terms.dates.length > SHORTEST_STAY;
    const implied = opposite.mode === "ship" && stated === undefined ? "flight" : opposite.mode;
    const mode: JourneyMode | undefined = journey.mode ?? (isImplied ? implied : undefined) ?? (slice && "flight");
    const kind = mode ? GATES[mode] : journey.terminal && "airport";
    const sameWayBack =
      bases.length === 1 && opposite.terminal && "kind" in opposite.terminal && opposite.terminal.kind === kind;
    const usual = kind && usualGate(kind, base, leg === "in" ? slice?.destination : slice?.origin);
    const gate = usual && gateOf(journey.terminal ?? (sameWayBack ? opposite.terminal : undefined), usual, usual.kind);
    const offered = slice?.[leg === "in" ? "arrival" : "departure"];
    const known = stated ?? (offered && mode === "flight" ? minutesInto(date, offered) : undefined);
    const isAssumable = gate && (terms.dates.length > 1 || gate.kind !== "airport" || journey.terminal);
    // They come from somewhere, though no flight from there is known.
    const isTraveled = !gate && terms.ground.request.origin !== null && terms.dates.length > SHORTEST_STAY;
    const minutes = known ?? (isAssumable ? USUAL[leg][gate.kind] : isTraveled ? USUAL_BY_ANY_WAY[leg] : undefined);
    if (minutes === undefined) return null;

    const isAtNight = leg === "in" ? minutes >= NIGHT.lands || minutes < NIGHT.over : minutes < NIGHT.departs;
    const stages = this.stages(
      leg,
      gate,
      gate?.kind === "airport" && (isAtNight || isLaden(terms) || isWorthATaxi(gate, base, terms))
        ? byTaxi(base, terms)
        : base,
      journey,
    );
    if (!gate && !mode) {
      const town = { name: base.city.name, location: base.home.location };
      const margin = { pause: "station", at: town, minutes: UNKNOWN_WAY_MINUTES[leg] } as const;
      const description = leg === "in" ? `Arrive in ${base.city.name}` : `Set out to leave ${base.city.name}`;
      stages.splice(leg === "in" ? 0 : stages.length, 0, { ...margin, description });
      this.assumptions.push(
        `You did not say how you ${leg === "in" ? "arrive" : "leave"}, so ${durationInWords(margin.minutes)} is allowed for it. Say "by plane" or "by train" to have the way timed.`,
      );
    }
    const at = momentOf(
      date,
      known ?? this.clearOfEngagements(leg, minutes, minutesOfStages(stages), date),
      base.city.time_zone,
    );
    if (known === undefined) {
      const time = clockOf(at.hour * 60 + at.minute);
      const text = `No time was given for your ${NOUNS[gate?.kind ?? "station"]} ${leg === "in" ? "there, so the plan has you arrive" : "home, so the plan has it leave"} at ${time}.`;
      this.assumptions.push(text);
    }
    return leg === "in" ? { ...startingAt(at, stages), start: at } : { ...endingAt(at, stages), end: at };
  }

  /** A time that is only assumed gives way to the traveler's own. */
  private clearOfEngagements(leg: "in" | "out", minutes: number, length: number, date: string): number {
    const [first, last] = this.engaged(date) ?? [Infinity, -Infinity];
    const moved =
      leg === "in"
        ? Math.min(minutes, Math.floor((first - length) / 30) * 30)
        : Math.max(minutes, Math.ceil((last + length) / 30) * 30);
    return Math.max(0, moved);
  }

  private stages(leg: "in" | "out", gate: Gate | undefined, base: Base, journey: JourneyTerms): Stage[] {
    const desk =
      leg === "in"
        ? atTheDesk("check_in", base, "Check in or leave your bags at")
        : atTheDesk("check_out", base, "Take your bags from");
    if (!gate) return desk;
    const way = this.outlay.ways[leg === "in" ? 0 : this.bases.length];
    const { terminal } = journey;
    const other = this.bases.find(({ city }) => terminal && "kind" in terminal && city.id === terminal.city) ?? base;
    const [there, here] = [
      { point: gate, name: other.city.name, base: other },
      { point: base.home, name: base.city.name, base },
    ];
    const [from, to] = leg === "in" ? [there, here] : [here, there];
    const ride = way ? betweenCities(from, to, way).flat() : acrossTown(from.point, to.point, base);
    const isPortCall = gate.kind === "port" && !base.hasHotel && this.terms.journeys[0]?.mode === "ship";
    const { service = this.bases.length === 1 ? this.terms.journeys[0]?.service : undefined } = journey;
    const isEurostar = gate.kind === "station" && /eurostar/i.test(service ?? "");
    const margin = isPortCall ? BACK_ABOARD_MINUTES : isEurostar ? EUROSTAR_MINUTES : MARGINS[gate.kind].out;
    const atGate = leg === "in" ? arrivingAt(gate) : leavingFrom(gate, margin);
    const stage = { ...atGate, journey_minutes: journey.minutes };
    return leg === "in" ? [stage, ...ride, ...desk] : [...desk, ...ride, stage];
  }
}

function between(index: number, earliest: DateTime, terms: Terms, bases: Base[], { ways }: Outlay): Passage | null {
  const [from, to, way] = [bases[index - 1] as Base, bases[index] as Base, ways[index]];
  const wished = terms.journeys[index] as JourneyTerms;
  if (from.open || to.open) {
    for (const id of wished.wishes) terms.obstacle({ id }, `The days in ${from.open ?? to.open} are left open.`);
    return null;
  }
  const [checkOut, checkIn] = [
    atTheDesk("check_out", from, "Check out of"),
    atTheDesk("check_in", to, "Check in or leave your bags at"),
  ];
  if (!way)
    return {
      ...startingAt(earliest, [...checkOut, ...acrossTown(from.home, to.home, to), ...checkIn]),
      start: earliest,
    };
  const ends = [from, to].map((base) => ({ point: base.home, name: base.city.name, base }));
  const [toDeparture, ride, onward] = betweenCities(
    ends[0] as (typeof ends)[number],
    ends[1] as (typeof ends)[number],
    way,
    wished,
  );
  const date = to.dates[0] as string;
  const stated =
    wished.departs ?? (wished.arrives === undefined && way.departure ? minutesInto(date, way.departure) : undefined);
  const departs = stated === undefined ? undefined : momentOf(date, stated, from.city.time_zone);
  const sameDay = wished.arrives === undefined ? undefined : momentOf(date, wished.arrives, to.city.time_zone);
  const arrives = sameDay && departs && sameDay <= departs ? sameDay.plus({ days: 1 }) : sameDay;
  const minutes = departs && arrives ? arrives.diff(departs).as("minutes") : ride.minutes;
  const lead = [...checkOut, ...toDeparture];
  const wanted = (departs ?? arrives?.minus({ minutes }).setZone(from.city.time_zone))?.minus({
    minutes: minutesOfStages(lead),
  });
  const start = wanted ?? earliest;
  return { ...startingAt(start, [...lead, { ...ride, minutes }, ...onward, ...checkIn]), start };
}

/** Times the trip's journeys. One that would begin before the one ahead of it has ended cannot keep its time. */
export function passagesOf(
  terms: Terms,
  bases: Base[],
  outlay: Outlay,
  waking: (date: string) => number,
  engaged: Engaged,
): Passages {
  const ends = new TripEnds(terms, bases, outlay, engaged);
  const passages = [ends.passage("in")];
  const clash = (index: number): void => {
    for (const id of terms.journeys[index]?.wishes ?? [])
      terms.obstacle({ id }, "You would have to set out for it before you arrive. Check the times, or add a day.");
  };
  const arrived = (): DateTime | undefined => passages.findLast(Boolean)?.end;
  bases.slice(1).forEach(({ dates: [date = ""] }, before) => {
    const zone = (bases[before] as Base).city.time_zone;
    const morning = momentOf(date, waking(date), zone);
    const earliest = DateTime.max(morning, arrived()?.setZone(zone) ?? morning);
    const passage = between(before + 1, earliest, terms, bases, outlay);
    const isTooEarly = passage !== null && passage.start < (arrived() ?? passage.start);
    if (isTooEarly) clash(before + 1);
    if (isTooEarly)
      Object.assign(terms.journeys[before + 1] as JourneyTerms, { departs: undefined, arrives: undefined });
    const untimed = { ...outlay, ways: outlay.ways.map((way) => way && { ...way, departure: null }) };
    passages.push(isTooEarly ? between(before + 1, earliest, terms, bases, untimed) : passage);
  });
  const home = ends.passage("out");
  const isTooEarly = home !== null && home.start < (arrived() ?? home.start);
  if (isTooEarly) clash(bases.length);
  return { passages: [...passages, isTooEarly ? null : home], assumptions: ends.assumptions };
}
