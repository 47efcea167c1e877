import { restaurantFit, tastesOf } from "../../shared/itinerary/restaurant-fit.ts";
import { mealWindows } from "../../shared/itinerary/windows.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import type { MealRequest, MealResult } from "../../shared/trip/day.ts";
import { distanceKm } from "../../shared/trip/geo.ts";
import { suitsDiets } from "../../shared/trip/needs.ts";
import type { Restaurant } from "../../shared/trip/place.ts";
import { minutesInto } from "../../shared/trip/timestamp.ts";

const MEAL_MINUTES = 60;
const MOST_SUGGESTIONS = 6;
const FARTHEST_KM = 5;
/** A kilometre there and back is half an hour on foot. */
const POINTS_A_KM = 6;

/** Restaurants that are near, open at that time, within the budget and fit for the diets, the best first. */
export async function recommendFood(request: MealRequest, tools: Tools): Promise<MealResult> {
  const { meal_slot, time, location, budget_per_person } = request;
  const tastes = tastesOf(request.preferences);
  const date = time.slice(0, 10);
  const start = minutesInto(date, time);
  const candidates =
    request.candidates ??
    (
      await tools.call("restaurants_search", {
        location,
        dates: [date],
        diets: tastes.diets,
        cuisines: tastes.cuisines,
        limit: 60,
      })
    ).restaurants;

  const km = (restaurant: Restaurant): number => distanceKm(restaurant.location, location);
  const serves = (restaurant: Restaurant): boolean =>
    km(restaurant) <= FARTHEST_KM &&
    suitsDiets(restaurant, tastes.diets) &&
    (restaurant.meals?.includes(meal_slot) ?? meal_slot !== "breakfast") &&
    (restaurant.estimated_cost ?? 0) <= (budget_per_person ?? Infinity) &&
    mealWindows(restaurant, date, MEAL_MINUTES).some(([first, last]) => first <= start && start <= last);
  const worth = (restaurant: Restaurant): number => restaurantFit(restaurant, tastes) - POINTS_A_KM * km(restaurant);
  return {
    restaurants: candidates
      .filter(serves)
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, MOST_SUGGESTIONS),
  };
}
