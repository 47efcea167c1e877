import { venueOf } from "../../shared/itinerary/day-events.ts";
import { diners } from "../../shared/itinerary/prices.ts";
import { preferencesOf } from "../../shared/itinerary/restaurant-fit.ts";
import type { Assignment } from "../../shared/planning/days.ts";
import type { Stop } from "../../shared/solver/itinerary.ts";
import type { MealRequest } from "../../shared/trip/day.ts";
import { suitsDiets } from "../../shared/trip/needs.ts";
import type { Warning } from "../../shared/trip/notice.ts";
import type { Restaurant } from "../../shared/trip/place.ts";
import { timestampOf } from "../../shared/trip/timestamp.ts";

export interface Suggestions {
  restaurants: Restaurant[];
  warnings: Warning[];
}

/** Whoever recommends food. It does not throw: a failure is a warning, and no restaurants. */
export type FoodAdviser = (request: MealRequest) => Promise<Suggestions>;

function mealRequests({ setting, sights, restaurants, tastes, allowance }: Assignment, stops: Stop[]): MealRequest[] {
  const venues = stops.map((stop) => venueOf(stop, { sights, restaurants: restaurants ?? [] }));
  const otherMeals = (setting.meals.length - 1) * setting.tariff.simple_meal;
  const { food = allowance.total ?? Infinity } = allowance;
  const most = Math.max(0, food / diners(setting.tariff) - otherMeals);
  return stops.flatMap((stop, index) => {
    const near = venues.slice(0, index + 1).findLast(Boolean) ?? setting.from ?? venues.find(Boolean) ?? sights[0];
    if (stop.kind !== "meal" || !near || setting.meals.some(({ slot, only }) => only && slot === stop.slot)) return [];
    const request: MealRequest = {
      meal_slot: stop.slot,
      time: timestampOf(setting.date, stop.start, setting.zone),
      location: near.location,
      // Rounded up, so that a restaurant that costs exactly the allowance is not lost to arithmetic.
      budget_per_person: Number.isFinite(most) ? Math.ceil(most) : null,
      preferences: preferencesOf(tastes),
      candidates: restaurants,
    };
    return [request];
  });
}

/** Asks, for each meal that no wish has seated, what is open near where the traveler will be at that time. */
export async function findRestaurants(
  assignment: Assignment,
  stops: Stop[],
  advise: FoodAdviser,
): Promise<Suggestions> {
  const answers = await Promise.all(mealRequests(assignment, stops).map(advise));
  const { restaurants = [], setting, tastes } = assignment;
  // The recommender offers nothing that is not listed for a diet, though the day may have had to make do with it.
  const held = restaurants.filter(
    (each) =>
      setting.meals.some(({ only }) => only?.includes(each.id)) ||
      (stops.some(({ id }) => id === each.id) && !suitsDiets(each, tastes.diets)),
  );
  const byId = new Map(
    [...held, ...answers.flatMap(({ restaurants }) => restaurants)].map((restaurant) => [restaurant.id, restaurant]),
  );
  return { restaurants: [...byId.values()], warnings: answers.flatMap(({ warnings }) => warnings) };
}
