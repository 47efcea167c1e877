import { foldName } from "../../gazetteer/names.ts";
import { DAY_MINUTES, daysBetween, minutesOf } from "../../trip/clock.ts";
import { LIMITS } from "../../trip/limits.ts";
import type { Wish, WishOf } from "../../wishes/wish.ts";
import { placeAmong } from "./asked.ts";
import { datesOfBooking } from "./booking-list.ts";
import { LONGEST_MINUTES } from "./reservations.ts";
import type { Span } from "./span.ts";

/** A booked journey as a file gives it: from one place to another, with no part in a trip yet. */
export type Ride = WishOf<"journey"> & { from_city: string; to_city: string; day: string };

/** One or more rides with only a change between them. */
export interface Through {
  first: Ride;
  last: Ride;
  rides: Ride[];
}

const LONGEST_CHANGE_MINUTES = 12 * 60;
/** People fly to Pisa for Florence, and sleep in Mestre for Venice. A day trip goes farther. */
export const REACH_KM = { flight: 120, ground: 30, outing: 120 };

export const isRide = (wish: Wish): wish is Ride =>
  wish.kind === "journey" && wish.leg === "between" && Boolean(wish.from_city && wish.to_city && datesOfBooking(wish));

const reachOf = ({ mode }: Ride): number => (mode === "flight" ? REACH_KM.flight : REACH_KM.ground);
const same = (a: string, b: string): boolean => foldName(a) === foldName(b);

export function cityOf(wish: Wish): string | undefined {
  return ("city" in wish && wish.city) || ("what" in wish && wish.what?.city) || undefined;
}

function waitBetween(a: Ride, b: Ride): number {
  const [arrives, departs] = [a.arrives ?? a.departs, b.departs];
  if (!arrives || !departs) return Number.NaN;
  return daysBetween(a.arrival_day ?? a.day, b.day) * DAY_MINUTES + minutesOf(departs) - minutesOf(arrives);
}

/** A short stop is a change, unless the traveler goes back the way they came, or means to see that city. */
export function connected(rides: Ride[], wanted: string[]): Through[] {
  const journeys: Through[] = [];
  for (const ride of rides) {
    const open = journeys.at(-1);
    const wait = open ? waitBetween(open.last, ride) : Number.NaN;
    const onward =
      open &&
      same(open.last.to_city, ride.from_city) &&
      !open.rides.some(({ from_city }) => same(from_city, ride.to_city));
    if (
      open &&
      onward &&
      wait >= 0 &&
      wait < LONGEST_CHANGE_MINUTES &&
      !wanted.some((city) => same(city, ride.from_city))
    ) {
      open.rides.push(ride);
      open.last = ride;
    } else journeys.push({ first: ride, last: ride, rides: [ride] });
  }
  return journeys;
}

/** With no destination in the request: where the bookings take the traveler, less where they set out from. */
export async function citiesOf(journeys: Through[], others: Wish[]): Promise<string[]> {
  const stays = others.filter((wish) => wish.kind === "stay");
  const cities = stays.flatMap(({ city }) => city ?? []);
  const outset = journeys[0]?.first;
  // After a night in a hotel, even the first journey starts on the trip.
  const underWay = stays.some(({ check_in = "" }) => check_in < (outset?.day ?? ""));
  const home = underWay ? undefined : outset?.from_city;
  for (const [index, { last }] of journeys.entries()) {
    const flownOn = (index > 0 || underWay) && index === journeys.length - 1 && last.mode === "flight";
    const booked = others.some((wish) => cityOf(wish) === last.to_city);
    if ((flownOn && !booked) || (await placeAmong([home ?? ""], last.to_city, REACH_KM.ground))) continue;
    if (!(await placeAmong(cities, last.to_city, reachOf(last)))) cities.push(last.to_city);
  }
  const found = cities.length > 0 ? cities : others.flatMap((wish) => cityOf(wish) ?? []).slice(0, 1);
  return [...new Set(found)].slice(0, LIMITS.cities);
}

function minutesOfAll({ rides }: Through): number | undefined {
  const total = rides.reduce((sum, ride, index) => {
    const before = rides[index - 1];
    return sum + (ride.minutes ?? Number.NaN) + (before ? waitBetween(before, ride) : 0);
  }, 0);
  return total <= LONGEST_MINUTES ? total : undefined;
}

/** The journey as a leg of a trip to `places`. Undefined if it touches none of them. */
export async function legOf(journey: Through, places: string[]): Promise<Ride | undefined> {
  const { first, last, rides } = journey;
  let from = await placeAmong(places, first.from_city, reachOf(first));
  let to = await placeAmong(places, last.to_city, reachOf(last));
  // Both ends are near one city, and it is the end that bears its name.
  if (from && from === to) [from, to] = (await placeAmong([from], first.from_city, 5)) ? [from] : [undefined, to];
  if (!from && !to) return undefined;
  const whole = {
    ...first,
    ...{ from_city: from ?? first.from_city, to_city: to ?? last.to_city, arrives: last.arrives },
    service:
      rides
        .flatMap(({ service }) => service ?? [])
        .join(", ")
        .slice(0, LIMITS.nameCharacters) || undefined,
    minutes: minutesOfAll(journey),
    doubt: first.doubt ?? last.doubt,
    arrival_day: undefined,
    end_terminal: undefined,
  };
  if (from) return to ? { ...whole, end_terminal: last.end_terminal } : { ...whole, leg: "out" };
  const day = last.arrival_day ?? last.day;
  // Beside the day of arrival, the hour of leaving on an earlier day would mislead.
  const departs = day === first.day ? first.departs : undefined;
  return { ...whole, leg: "in", mode: last.mode, terminal: last.end_terminal, day, departs };
}

/** The cities in the order of the bookings, each with its days if every date is known. */
export function staysOf(fitted: Wish[], { start, end }: Span): { name: string; days?: number }[] {
  const arrivals = fitted.flatMap((wish) => {
    const name = wish.kind === "journey" ? wish.leg !== "out" && wish.to_city : wish.kind === "stay" && wish.city;
    return name ? { name, date: datesOfBooking(wish)?.[0] } : [];
  });
  arrivals.sort((a, b) => (a.date ?? "").localeCompare(b.date ?? ""));
  const leaving = fitted.flatMap((wish) => (wish.kind === "journey" && wish.leg === "out" && wish.from_city) || []);
  const [opening] = fitted.filter((wish) => wish.kind === "journey");
  if (opening?.leg === "between" && opening.from_city && arrivals[0]?.date !== start) {
    arrivals.unshift({ name: opening.from_city, date: start });
  }
  const stops = [...arrivals, ...leaving.map((name) => ({ name, date: undefined }))].filter(
    ({ name }, index, all) => !same(name, all[index - 1]?.name ?? ""),
  );
  const days = stops.map(({ date }, index) => {
    const next = stops[index + 1];
    const until = next ? next.date : end;
    return date && until ? daysBetween(date, until) + (next ? 0 : 1) : 0;
  });
  const timed = stops.length > 1 && days.every((count) => count > 0);
  return stops.map(({ name }, index) => ({ name, days: timed ? days[index] : undefined }));
}
