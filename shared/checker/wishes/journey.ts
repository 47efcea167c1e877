import { clockOf, minutesOf } from "../../trip/clock.ts";
import { samePoint } from "../../trip/geo.ts";
import type { Plan } from "../../trip/plan.ts";
import type { JourneyWish } from "../../wishes/kinds/journey.ts";
import type { What } from "../../wishes/parts.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { datesMeant, eventsOf, holdsIf, type Placed, together } from "../stops.ts";

const TERMINAL_OF = { flight: "airport", train: "station", ship: "port", bus: "station", car: undefined };
const RIDE_OF = { flight: "flight", train: "train", ship: "ferry", bus: "transit", car: "driving" };

const isTerminal = (event: Placed | undefined): event is Placed<"pause"> =>
  event?.event_type === "pause" && ["airport", "station", "port"].includes(event.kind);
const isAt = (timestamp: string, time: string): boolean => timestamp.slice(11, 16) === time;

function isThere(pause: Placed | undefined, what: What, { lookup }: Evidence): boolean {
  const location = lookup.meaning(what).terminal?.location ?? what.location;
  return isTerminal(pause) && (location ? samePoint(pause.location, location) : pause.description.includes(what.name));
}

function endOfTrip(leg: "in" | "out", wish: JourneyWish, plan: Plan, evidence: Evidence): Judgement {
  const { mode, terminal, day, booked } = wish;
  const events = eventsOf(plan);
  const edge = leg === "in" ? events[0] : events.at(-1);
  const time = leg === "in" ? wish.arrives : wish.departs;
  const stamp = (leg === "in" ? edge?.start_time : edge?.end_time) ?? "";
  const dates = day === undefined || wish.leg === "both" ? undefined : datesMeant({ days: [day] }, plan);
  const date = leg === "in" ? (dates?.[0] ?? plan.days[0]?.date) : (dates?.at(-1) ?? plan.days.at(-1)?.date);
  const moment = `${date}T${time}`;
  const keepsTime =
    !time ||
    (isTerminal(edge) ? stamp.startsWith(moment) : leg === "in" ? stamp >= moment : stamp.slice(0, 16) <= moment);
  const flights = plan.budget.lines.find(({ category }) => category === "flights")?.amount ?? 0;
  // Whoever flies to a cruise, or home from one, has a flight to pay.
  const far = leg === "in" ? events.at(-1) : events[0];
  const isFlown = (mode ?? "flight") === "flight" || (isTerminal(far) && far.kind === "airport");
  const needsTerminal = mode !== undefined && mode !== "car" && time !== undefined;
  const judgement = together([
    holdsIf(keepsTime && dates?.length !== 0, `The plan does not ${leg === "in" ? "begin" : "end"} then.`),
    holdsIf(!terminal || isThere(edge, terminal, evidence), `The plan does not pass through ${terminal?.name}.`),
    holdsIf(
      isTerminal(edge) ? !mode || edge.kind === TERMINAL_OF[mode] : !needsTerminal,
      "The plan has another way of traveling.",
    ),
    holdsIf(flights === 0 || (!booked && isFlown), "The budget counts a return flight.", true),
  ]);
  const where = isTerminal(edge)
    ? `Day ${edge.day}, ${clockOf(leg === "in" ? edge.start : edge.end)}, ${edge.place_name}.`
    : "";
  const fare = mode && mode !== "flight" && !booked ? " Its fare is not in the budget." : "";
  return judgement.holds === "wholly"
    ? { holds: "wholly", note: (where + (leg === "out" || wish.leg === "in" ? fare : "")).trim(), date: edge?.date }
    : { ...judgement, holds: keepsTime && time ? "partly" : "not" };
}

function betweenCities(wish: JourneyWish, plan: Plan, evidence: Evidence): Judgement {
  const { mode, departs, arrives, day, terminal, booked, from_city, to_city } = wish;
  const events = eventsOf(plan);
  const rides = eventsOf(plan, "travel").filter(({ between }) => between);
  const fits = (ride: Placed<"travel">): boolean =>
    (!mode || ride.transport_mode === RIDE_OF[mode]) &&
    (!departs || isAt(ride.start_time, departs)) &&
    (!arrives || minutesOf(arrives) === minutesOf(ride.end_time.slice(11))) &&
    (day === undefined || datesMeant({ days: [day] }, plan).includes(ride.date)) &&
    (!terminal || isThere(events[events.indexOf(ride) - 1], terminal, evidence)) &&
    (!booked || !ride.cost);
  const found = rides.filter(fits);
  const isOne = (departs ?? arrives ?? day ?? from_city ?? to_city ?? terminal) !== undefined;
  const note = found.map((ride) => `Day ${ride.day}, ${clockOf(ride.start)}.`).join(" ");
  if (found.length === 0) return { holds: "not", note: "The plan has no such journey." };
  return { holds: isOne || found.length === rides.length ? "wholly" : "partly", note, date: found[0]?.date };
}

export const journey: WishRule<JourneyWish> = (wish, plan, evidence) => {
  if (wish.leg === "between") return betweenCities(wish, plan, evidence);
  const legs = wish.leg === "both" ? (["in", "out"] as const) : [wish.leg];
  return together(
    legs.map((leg) => endOfTrip(leg, wish, plan, evidence)),
    wish.booked ? "It counts as paid." : "",
  );
};
