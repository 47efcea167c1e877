import type { Allowance, Candidate, Pair, Tastes } from "../planning/days.ts";
import type { DayFrame, Eatery, ItineraryProblem, Leg, Meal, Sight, Window } from "../solver/itinerary.ts";
import type { DaySetting, MealTime, Tariff, Waypoint } from "../trip/day-setting.ts";
import type { Restaurant } from "../trip/place.ts";
import { journey, minutesOfJourney, type Router, type Segment } from "./journey.ts";
import { fareCost, isOnPass, mealCost, passCost, ticketedBy, ticketsCost } from "./prices.ts";
import { dinnerFit, hurriedFit, lunchFit, RETURNING_POINTS, restaurantFit } from "./restaurant-fit.ts";
import { bestHours, dayFactor, OFF_HOURS_FACTOR, placeInStay } from "./timing.ts";
import { mealWindows, visitMinutes, visitWindows } from "./windows.ts";

/** Days in one city, and what there is to fill them with. */
export interface Choices {
  settings: [DaySetting, ...DaySetting[]];
  sights: Candidate[];
  restaurants: Restaurant[];
  tastes: Tastes;
  allowance: Allowance;
  pairs?: Pair[];
}

/** Legs are allowed whole multiples of this, which leaves a little slack and gives times that can be booked. */
export const ROUND_MINUTES = 5;
const WALK_TO_THE_STOP_MINUTES = 6;

/** A sight keeps this share of its score on another day than the one that it should stay on. */
const OTHER_DAY_SHARE = 0.6;

/** What was asked for gets its best day and hour as a leading sight does, and seldom the day of arriving or leaving. */
const WISHED_SCORE = 70;
const END_DAY_SHARE = 0.7;

/** With fewer restaurants than this for each meal, one may be returned to. */
const TABLES_A_MEAL = 2.5;

const DEMANDING = new Set(["museum", "gallery", "palace"]);

function legOf(segments: Segment[], step: number, tariff: Tariff): Leg {
  const leg = { minutes: Math.ceil(minutesOfJourney(segments) / step) * step, walkingMinutes: 0, fare: 0, passFare: 0 };
  const isCounted = !tariff.uncounted?.includes("transport");
  for (const segment of segments) {
    if (segment.mode === "walking") leg.walkingMinutes += segment.minutes;
    if (segment.mode === "transit") leg.walkingMinutes += WALK_TO_THE_STOP_MINUTES;
    const fare = isCounted ? fareCost(segment, tariff) : 0;
    leg.fare += fare;
    if (isOnPass(segment, tariff)) leg.passFare += fare;
  }
  return leg;
}

/** Each restaurant once, and again at a lower score as often as the meals may need it. */
function withReturns(tables: Eatery[], settings: DaySetting[]): Eatery[] {
  const meals = settings.flatMap((setting) => setting.meals);
  const rounds = Math.min(settings.length, 4, Math.ceil((TABLES_A_MEAL * meals.length) / Math.max(1, tables.length)));
  // A meal that may be had at many restaurants needs only a share of each.
  const timesWanted = (id: string): number =>
    Math.ceil(meals.reduce((sum, { only }) => sum + (only?.includes(id) ? Math.min(1, 3 / only.length) : 0), 0));
  return tables.flatMap((table) =>
    Array.from({ length: Math.max(1, rounds, timesWanted(table.id)) }, (_, round) => ({
      ...table,
      score: table.score - RETURNING_POINTS * Math.min(round, 1.5),
    })),
  );
}

export function estimatingRouter({ mobility }: DaySetting): Router {
  return (from, to) => journey(from, to, mobility);
}

/** Puts places, hours, weather and prices in the solver's terms. */
export function problemOf(
  { settings, sights, restaurants, tastes, allowance, pairs = [] }: Choices,
  timedRouter?: Router,
): ItineraryProblem {
  const { tariff } = settings[0];
  const router = timedRouter ?? estimatingRouter(settings[0]);
  // A day with no lodging holds places that its caller chose: none is left out as not worth the ride, or for slack.
  const given = settings[0].from === null;
  const points: (Waypoint | null)[] = [];
  const legs = new Map<number, Leg>();
  const pointOf = (waypoint: Waypoint | null): number => {
    const known = points.indexOf(waypoint);
    return known >= 0 ? known : points.push(waypoint) - 1;
  };
  const counted = (category: string, cost: number): number => (tariff.uncounted?.includes(category) ? 0 : cost);
  // A sight whose time or order was wished for does not have to follow the one that it lies in.
  const isTied = ({ id, required, starts }: Candidate): boolean =>
    (required && starts !== undefined) || pairs.some(({ first, second }) => first === id || second === id);
  const hostOf = (place: Candidate): string | undefined =>
    place.required && sights.some((host) => host.id === place.within && host.required && isTied(host) && isTied(place))
      ? undefined
      : place.within;

  const meal = ({ slot, window, duration, only, not }: MealTime): Meal => ({
    slot,
    window,
    duration,
    wanted: only !== undefined,
    tables: only ?? (not && restaurants.map(({ id }) => id).filter((id) => !not.includes(id))),
  });
  const frame = (setting: DaySetting): DayFrame => ({
    startPoint: pointOf(setting.from),
    endPoint: pointOf(setting.to),
    start: setting.start,
    end: setting.end,
    meals: setting.meals.map(meal),
    caps: setting.caps,
    restsAtEnd: setting.hotel !== undefined,
    fareCap: passCost(setting.tariff),
    maxStops: setting.max_stops,
    briefStops: setting.brief_stops,
    maxWalkingMinutes: setting.max_walking_minutes,
    maxActiveMinutes: setting.max_active_minutes,
  });
  const sight = (place: Candidate): Sight => ({
    id: place.id,
    point: points.push(place) - 1,
    duration: visitMinutes(place),
    score: Math.max(place.priority_score * (place.weight ?? 1), place.wishes?.length ? WISHED_SCORE : 0),
    cost: counted("tickets", ticketsCost(place, tariff)),
    held: place.held !== undefined,
    windows: settings.map((setting) => visitWindows(place, setting)),
    required: place.required,
    dayFactors: settings.map(
      (setting, day) =>
        dayFactor(place, setting) *
        (place.preferred_date
          ? place.preferred_date === setting.date
            ? 1
            : OTHER_DAY_SHARE
          : placeInStay(place, day, settings.length) *
            (place.required && (!setting.hotel || (day === 0 && settings.length > 2)) ? END_DAY_SHARE : 1)),
    ),
    bestHours: settings.map((setting) => bestHours(place, setting)),
    offHoursFactor: OFF_HOURS_FACTOR,
    kind: place.category === "other" ? undefined : place.category,
    within: hostOf(place),
    onlyWithin: ticketedBy(place, sights) !== undefined,
    outing: place.access?.id,
    dayTrip: place.access?.day_trip && place.access.id !== settings[0].from?.access?.id,
    demanding: DEMANDING.has(place.category),
  });
  const table = (restaurant: Restaurant): Eatery => ({
    id: restaurant.id,
    point: points.push(restaurant) - 1,
    score: restaurantFit(restaurant, tastes) + hurriedFit(restaurant) + lunchFit(restaurant, tastes),
    dinnerScore: dinnerFit(restaurant, tastes) - lunchFit(restaurant, tastes),
    cost: counted("food", mealCost(restaurant, tariff)),
    windows: settings.map(({ date, meals }) =>
      meals.flatMap(({ only, booked, window, duration }): Window[] =>
        booked && only?.includes(restaurant.id)
          ? [window]
          : mealWindows(restaurant, date, duration)
              .map(([first, last]): Window => [Math.max(first, window[0]), Math.min(last, window[1])])
              .filter(([first, last]) => first <= last),
      ),
    ),
    slots: restaurant.meals,
    outing: restaurant.access?.id,
  });

  return {
    days: settings.map(frame),
    sights: sights.map(sight),
    tables: withReturns(restaurants.map(table), settings),
    pairs,
    leg: (from, to) => {
      const [origin, destination] = [points[from], points[to]];
      // An estimate is the same in both directions.
      const key = timedRouter || from < to ? from * points.length + to : to * points.length + from;
      let leg = legs.get(key);
      if (!leg) {
        leg = legOf(origin && destination ? router(origin, destination) : [], given ? 1 : ROUND_MINUTES, tariff);
        legs.set(key, leg);
      }
      const early = destination !== origin && (destination as Partial<Candidate> | null)?.be_early;
      return early ? { ...leg, minutes: leg.minutes + early } : leg;
    },
    scoreFirst: given,
    budget: allowance.total,
    ticketBudget: allowance.tickets,
    foodBudget: allowance.food,
    unnamedMealCost: counted("food", mealCost(null, tariff)),
  };
}
