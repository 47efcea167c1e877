import { Candidate } from "../planning/days.ts";
import { DAY_MINUTES } from "../trip/clock.ts";
import type { DaySetting } from "../trip/day-setting.ts";
import { TripError } from "../trip/errors.ts";
import { mealsBetween } from "../trip/meal-times.ts";
import type { Place, Span } from "../trip/place.ts";
import type { StreetMode } from "../trip/vocabulary.ts";

// Places and days that an agent's caller gives it, with no trip around them.

/** A caller's priorities are on any scale; the solver's leading sight is worth this much. */
const TOP_SCORE = 100;
const LEAST_SHARE = 0.05;

export function givenSights(places: Place[]): Candidate[] {
  const repeated = places.find(({ id }, index) => places.findIndex((place) => place.id === id) < index);
  if (repeated) throw new TripError("invalid_request", `places: the id ${JSON.stringify(repeated.id)} is used twice`);
  const top = Math.max(...places.map((place) => place.priority_score), Number.MIN_VALUE);
  return places.map((place) =>
    Candidate.parse({
      ...place,
      leading: true,
      priority_score: TOP_SCORE * Math.max(LEAST_SHARE, place.priority_score / top),
    }),
  );
}

/** A day limited by nothing but the clock. */
export function bareSetting(date: string, [start, end]: Span, modes: StreetMode[]): DaySetting {
  return {
    date,
    zone: null,
    from: null,
    to: null,
    start,
    end,
    meals: mealsBetween(start, end),
    max_stops: DAY_MINUTES,
    brief_stops: 0,
    max_walking_minutes: DAY_MINUTES,
    max_active_minutes: DAY_MINUTES,
    daylight: null,
    weather: null,
    mobility: { modes: modes.length > 0 ? modes : ["walking"], ride_sooner: false },
    // The caller's currency is not known, and nor are its fares.
    tariff: { currency: "XXX", adults: 1, children: 0, transit_ride: 0, taxi_km: 0, simple_meal: 0 },
  };
}
