import type { FlightOffer } from "../trip/findings.ts";
import { distanceKm, type LatLng } from "../trip/geo.ts";
import type { Money } from "../trip/money.ts";

export interface Terminal {
  code: string;
  location: LatLng;
}

export interface Hop {
  from: Terminal;
  to: Terminal;
  date: string;
  km: number;
  /** An estimate. */
  minutes: number;
}

export interface FlightSearch {
  /** Out, then back. */
  hops: [Hop, ...Hop[]];
  travelers: number;
  maxStops?: number;
}

/** Nearer than this, nobody flies. */
export const SHORTEST_FLIGHT_KM = 200;
const CRUISE_KMH = 830;
const TAXI_AND_CLIMB_MINUTES = 40;
const LONGEST_NONSTOP_KM = 14_000;
const CONNECTION_MINUTES = 180;
const SHORT_HAUL_KM = 3_000;

export function hop(from: Terminal, to: Terminal, date: string): Hop {
  const km = distanceKm(from.location, to.location);
  const minutes = TAXI_AND_CLIMB_MINUTES + (km / CRUISE_KMH) * 60 + (km > LONGEST_NONSTOP_KM ? CONNECTION_MINUTES : 0);
  return { from, to, date, km, minutes: Math.round(minutes / 5) * 5 };
}

export function searchUrl({ hops: [out, back] }: FlightSearch): string {
  if (back && back.from.code !== out.to.code) {
    // Google's link cannot say "home from another city".
    const legs = [out, back].map(({ from, to, date }) => `${encodeURIComponent(`${from.code}-${to.code}`)}/${date}`);
    return `https://www.kayak.com/flights/${legs.join("/")}`;
  }
  const returning = back ? `through ${back.date}` : "one way";
  const q = `Flights from ${out.from.code} to ${out.to.code} on ${out.date} ${returning}`;
  return `https://www.google.com/travel/flights?${new URLSearchParams({ q })}`;
}

/** A rule of thumb for economy, in US dollars: a fixed part, and a price a kilometre that falls on long hauls. */
export function usualFare({ km }: Hop): number {
  return 35 + 0.06 * Math.min(km, SHORT_HAUL_KM) + 0.042 * Math.max(0, km - SHORT_HAUL_KM);
}

export function estimatedOffer(search: FlightSearch): FlightOffer {
  const fare = Math.round(search.hops.reduce((sum, each) => sum + usualFare(each), 0) / 10) * 10;
  const spread = Math.round(fare * 0.035) * 10;
  const dollars = (amount: number): Money => ({ amount, currency: "USD" });
  return {
    fare: "estimate",
    carrier: null,
    slices: search.hops.map(({ from, to, date, minutes }) => ({
      origin: from.code,
      destination: to.code,
      date,
      departure: null,
      arrival: null,
      duration_minutes: minutes,
      stops: null,
    })),
    price: dollars(fare),
    price_range: { low: dollars(fare - spread), high: dollars(fare + spread) },
    search_url: searchUrl(search),
    source: "estimate",
  };
}
