import type { Brief } from "../../shared/planning/brief.ts";
import type { City } from "../../shared/trip/city.ts";
import { type Destination, destinationOf, SAME_TOWN_KM } from "../../shared/trip/destination.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import { themesOf } from "./themes.ts";

/** What destinations are held against. */
export interface Search {
  request: TripRequest;
  themes: string[];
  /** The traveler said when. Otherwise a season is advice, and no reason to rule a place out. */
  dated: boolean;
  maxFlightHours?: number;
  /** Categories of cost that count 0. */
  excluded: Set<string>;
  about(city: City): Destination;
}

/** One consideration: its weight in the ranking, and what the traveler is told about it. */
export interface Judgement {
  points: number;
  reason?: string;
  caveat?: string;
  /** What was asked and does not hold here: a theme, or a word such as `budget`. */
  fails?: string;
  /** By how far it breaks a limit. No points make up for this. */
  miss?: number;
}

export function searchOf({ request, stated, wishes }: Brief, known: Destination[]): Search {
  const byId = new Map(known.map((destination) => [destination.city.id, destination]));
  const nearest = ({ location }: City): Destination | undefined =>
    known.find(({ city }) => distanceKm(city.location, location) <= SAME_TOWN_KM);
  return {
    request,
    themes: [...new Set(wishes.flatMap(themesOf))],
    dated: Boolean(stated.month ?? stated.start_date ?? stated.end_date),
    maxFlightHours: wishes.flatMap((wish) => (wish.kind === "trip" && wish.max_flight_hours) || []).at(-1),
    excluded: new Set(wishes.flatMap((wish) => (wish.kind === "money" && wish.excludes) || [])),
    about: (city) => byId.get(city.id) ?? nearest(city) ?? destinationOf(city),
  };
}

export function pointsOf(judgements: Judgement[]): number {
  return judgements.reduce((sum, { points }) => sum + points, 0);
}

export function missOf(judgements: Judgement[]): number {
  return judgements.reduce((sum, { miss = 0 }) => sum + miss, 0);
}
