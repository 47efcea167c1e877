import { describeSegment, journey } from "../../../shared/itinerary/journey.ts";
import { fareCost, SEATS_IN_A_CAR } from "../../../shared/itinerary/prices.ts";
import type { Journey } from "../../../shared/tools/route-tools.ts";
import type { Waypoint } from "../../../shared/trip/day-setting.ts";
import type { Terminal } from "../../../shared/trip/facts.ts";
import { distanceKm, type NamedPoint, samePoint } from "../../../shared/trip/geo.ts";
import { convert, roundMoney } from "../../../shared/trip/money.ts";
import { estimateTravel } from "../../../shared/trip/travel-estimate.ts";
import type { JourneyTerms } from "../../../shared/wishes/terms.ts";
import type { Base } from "./bases.ts";
import type { Stage } from "./timeline.ts";

// The pieces of a fixed journey: the hotel's desk, the ride across town, the terminal, and the way between two cities.

export type Gate = NamedPoint & Pick<Terminal, "kind">;

export const DESK_MINUTES = 15;
/** From arriving to the street, and from the street to leaving. */
export const MARGINS = {
  airport: { in: 60, out: 150 },
  station: { in: 10, out: 25 },
  port: { in: 30, out: 90 },
};
const ARRIVING = { airport: "Land at", station: "Arrive at", port: "Go ashore at" };
const LEAVING = { airport: "Check in and security at", station: "Find your platform at", port: "Go aboard at" };
const RIDES = { train: "Train", ferry: "Ferry", flight: "Flight", driving: "Drive" };
const GATES = { train: "station", ferry: "port", flight: "airport", driving: undefined } as const;

export function atTheDesk(kind: "check_in" | "check_out", { home, hasHotel }: Base, what: string): Stage[] {
  return hasHotel ? [{ pause: kind, at: home, minutes: DESK_MINUTES, description: `${what} ${home.name}` }] : [];
}

export function acrossTown(from: Waypoint, to: Waypoint, { city, home, mobility, tariff, rates }: Base): Stage[] {
  const airport = city.airports.find(
    ({ location }) => samePoint(location, from.location) || samePoint(location, to.location),
  );
  // With bags, a long walk is a ride whatever the wish for the days.
  const laden = {
    ...mobility,
    modes:
      mobility.modes.length > 1 && !mobility.modes.includes("bicycling")
        ? mobility.modes
        : (["walking", "transit"] as const).slice(),
    ride_sooner: true,
  };
  if (!airport)
    return journey(from, to, laden).map((segment) => ({
      ...segment,
      description: describeSegment(segment),
      cost: fareCost(segment, tariff),
    }));
  const mode =
    mobility.modes.includes("driving") && (mobility.ride_sooner || !mobility.modes.includes("transit"))
      ? "driving"
      : "transit";
  const lastStretch = distanceKm(home.location, city.location) > 1 ? 20 : 10;
  const road = estimateTravel(from.location, to.location, "driving");
  const segment = { from, to, mode, source: "estimate", ...road } as const;
  const fare = convert({ amount: airport.fare, currency: city.costs.currency }, tariff.currency, rates);
  const minutes = mode === "driving" ? road.minutes : Math.max(road.minutes, airport.minutes + lastStretch);
  const cost =
    mode === "driving"
      ? fareCost(segment, tariff)
      : roundMoney(fare * (tariff.adults + tariff.children), tariff.currency);
  return [{ ...segment, minutes, description: describeSegment(segment), cost }];
}

export function arrivingAt(gate: Gate, minutes: number = MARGINS[gate.kind].in): Stage {
  const rest = gate.kind === "airport" ? "; passports and bags" : "";
  return { pause: gate.kind, at: gate, minutes, description: `${ARRIVING[gate.kind]} ${gate.name}${rest}` };
}

export function leavingFrom(gate: Gate, minutes: number = MARGINS[gate.kind].out): Stage {
  return { pause: gate.kind, at: gate, minutes, description: `${LEAVING[gate.kind]} ${gate.name}` };
}

/** The traveler's own terminal, at the usual one's position where the data lacks it. */
export function gateOf(named: JourneyTerms["terminal"], usual: NamedPoint, kind: Gate["kind"]): Gate {
  return {
    name: named?.name ?? usual.name,
    location: named?.location ?? usual.location,
    kind: named && "kind" in named ? named.kind : kind,
  };
}

interface End {
  point: Waypoint;
  name: string;
  /** The base whose fares and modes apply there. */
  base: Base;
}

/** From a point in one city to a point in another: up to the departure, the ride itself, and on from the arrival. */
export function betweenCities(
  from: End,
  to: End,
  way: Journey,
  wished: Partial<JourneyTerms> = {},
): [Stage[], Stage, Stage[]] {
  const { adults, children, currency } = to.base.tariff;
  const kind = GATES[way.mode];
  const payers = kind || wished.mode === "bus" ? adults + children : Math.ceil((adults + children) / SEATS_IN_A_CAR);
  const [start, end] = kind ? [gateOf(wished.terminal, way.from, kind), gateOf(wished.endTerminal, way.to, kind)] : [];
  const isBus = !kind && wished.mode === "bus";
  const line = wished.service ?? way.line;
  const fare = convert(way.fare, currency, to.base.rates) / (isBus ? SEATS_IN_A_CAR : 1);
  const ride: Stage = {
    mode: isBus ? "transit" : way.mode,
    from: start ?? from.point,
    to: end ?? to.point,
    minutes: wished.minutes ?? Math.round(way.minutes * (isBus ? 1.2 : 1)),
    zone: to.base.city.time_zone,
    description: `${isBus ? "Bus" : RIDES[way.mode]} from ${from.name} to ${to.name}${line ? ` (${line})` : ""}`,
    cost: wished.booked ? 0 : roundMoney(fare * payers, currency),
    source: way.source,
    between: true,
  };
  if (!start || !end) return [[], ride, []];
  const arrival = end.kind === "airport" ? [arrivingAt(end, 40)] : [];
  return [
    [...acrossTown(from.point, start, from.base), leavingFrom(start, Math.max(10, way.check_in_minutes))],
    ride,
    [...arrival, ...acrossTown(end, to.point, to.base)],
  ];
}
