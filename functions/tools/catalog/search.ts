import { stemmer } from "stemmer";
import type { ToolInput } from "../../../shared/tools/catalog.ts";
import { distanceKm, type LatLng } from "../../../shared/trip/geo.ts";
import type { Place, Restaurant } from "../../../shared/trip/place.ts";
import { namesOf, wordsOf } from "./names/name-words.ts";

/** A wish outranks any renown, and a diet outranks any distance within a town. */
const WISH = 100;
const DIET = 12;
/** More than a foreign restaurant loses in renown. */
const CUISINE = 9;
const POINTS_PER_KM = 5;
const AROUND_KM = 5;
const NEAR_KM = 2;
const MOST_NEAR_EACH = 40;

function ranked<T>(items: T[], score: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .filter(({ score }) => score > Number.NEGATIVE_INFINITY)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

function relevance(place: Place, stems: string[]): number {
  const fields: [string[], number][] = [
    [namesOf(place).flat(), 12],
    [[place.category, ...place.tags], 8],
    [wordsOf(place.summary), 4],
  ];
  const found = fields.map(([words, weight]) => ({ stems: words.map(stemmer), weight }));
  const points = stems.map((stem) => found.find((field) => field.stems.includes(stem))?.weight ?? 0);
  return points.reduce((sum, each) => sum + each, 0) || Number.NEGATIVE_INFINITY;
}

export function rankSights(sights: Place[], { query, interests }: ToolInput<"places_search">): Place[] {
  const stems = wordsOf(query ?? "").map(stemmer);
  const wanted = interests.map((interest) => interest.toLowerCase());
  return ranked(sights, (place) => {
    const shared = place.tags.filter((tag) => wanted.includes(tag)).length;
    const standing = (place.renown ?? 0) + Math.min(3, 2 * shared);
    return standing + (stems.length > 0 ? relevance(place, stems) : place.wish ? WISH : 0);
  });
}

/** Takes the best near each point in turn, so that every part of a trip has somewhere to eat on the first page. */
function nearEachPoint(
  restaurants: Restaurant[],
  points: LatLng[],
  merit: (restaurant: Restaurant) => number,
): Restaurant[] {
  const cellOf = ({ latitude, longitude }: LatLng, north = 0, east = 0): string =>
    `${Math.floor(latitude * 100) + north} ${Math.floor(longitude * 60) + east}`;
  const cells = new Map<string, Restaurant[]>();
  for (const restaurant of restaurants) {
    const cell = cells.get(cellOf(restaurant.location)) ?? [];
    cells.set(cellOf(restaurant.location), cell);
    if (cell.length < 5 * MOST_NEAR_EACH) cell.push(restaurant);
  }
  const queues = points.map((point) => {
    const nearby = [-1, 0, 1].flatMap((north) =>
      [-1, 0, 1].flatMap((east) => cells.get(cellOf(point, north, east)) ?? []),
    );
    return ranked(nearby, (restaurant) => {
      const km = distanceKm(point, restaurant.location);
      return km > NEAR_KM ? Number.NEGATIVE_INFINITY : merit(restaurant) - POINTS_PER_KM * km;
    });
  });
  const turns = Array.from({ length: MOST_NEAR_EACH }, (_, turn) => queues.flatMap((queue) => queue[turn] ?? []));
  return [...new Set([...restaurants.filter(({ wish }) => wish), ...turns.flat(), ...restaurants])];
}

export function rankRestaurants(restaurants: Restaurant[], input: ToolInput<"restaurants_search">): Restaurant[] {
  const { location, near } = input;
  const diets = input.diets.map((diet) => diet.toLowerCase().replace(/[ -]/g, "_"));
  const cuisines = input.cuisines.map((cuisine) => cuisine.toLowerCase());
  const merit = (restaurant: Restaurant): number =>
    (restaurant.renown ?? 0) +
    (restaurant.wish ? WISH : 0) +
    (restaurant.hours_rule ? 1 : 0) +
    DIET * diets.filter((diet) => restaurant.diets.includes(diet)).length +
    (restaurant.cuisines.some((cuisine) => cuisines.includes(cuisine)) ? CUISINE : 0);
  const best = ranked(restaurants, (restaurant) => {
    const km = location ? distanceKm(location, restaurant.location) : 0;
    return km > AROUND_KM ? Number.NEGATIVE_INFINITY : merit(restaurant) - POINTS_PER_KM * km;
  });
  return near.length > 0 ? nearEachPoint(best, near, merit) : best;
}
