import type { PLACE_TOOLS } from "../../../shared/tools/place-tools.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import type { OpenVenue } from "../../../shared/trip/place.ts";
import type { Handlers } from "../context.ts";
import { pricedFor } from "../guides/seasons.ts";
import { withHours } from "../hours/with-hours.ts";
import { page } from "../paging.ts";
import { cityAround, loadCatalog, resolveCity } from "./catalog.ts";
import { liesIn, offlineCities } from "./cities/offline-cities.ts";
import { lookUp } from "./names/look-up.ts";
import { withNichesFor } from "./niches.ts";
import { placeDetails } from "./place-details.ts";
import { rankRestaurants, rankSights } from "./search.ts";

function answersTo<T extends OpenVenue>(
  names: string[],
  found: (T | undefined)[],
  timed: T[],
): { name: string; place: T | null }[] {
  const byId = new Map<string | undefined, T>(timed.map((place) => [place.id, place]));
  return names.map((name, index) => ({ name, place: byId.get(found[index]?.id) ?? null }));
}

export const PLACE_HANDLERS: Handlers<keyof typeof PLACE_TOOLS> = {
  city_resolve: ({ name }, context) => resolveCity(name, context),

  cities_list: async ({ region }, context) => {
    const cities = await offlineCities(context);
    return { cities: region ? cities.filter((city) => liesIn(city, region)) : cities };
  },

  places_search: async (input, context) => {
    const { city, ...resolved } = await resolveCity(input.city, context);
    const known = await loadCatalog(city, context);
    const { found, notices } = await lookUp(input.names, { kind: "sights", known, city }, context);
    const meant = found.filter((place) => place !== undefined);
    const ranked = rankSights(known.sights, input);
    const { on_request_for } = input;
    const { items, next_cursor } = page(
      on_request_for ? withNichesFor(ranked, on_request_for, city, meant) : ranked,
      input,
    );
    const priced = [...items, ...meant].map((place) => pricedFor(place, input.dates));
    const timed = await withHours(priced, input.dates, city);
    const named = answersTo(input.names, found, timed);
    return {
      ...mergeNotices(resolved, known.notices, notices),
      places: timed.slice(0, items.length),
      named,
      next_cursor,
    };
  },

  place_details: ({ place_id, dates }, context) => placeDetails(place_id, dates, context),

  restaurants_search: async (input, context) => {
    const point = input.location ?? input.near[0];
    if (!input.city && !point) throw new TripError("invalid_request", "Give a `city` or a `location` to search in.");
    const resolved = input.city ? await resolveCity(input.city, context) : undefined;
    const city = resolved?.city ?? (point && (await cityAround(point, context)));
    if (!city) return { restaurants: [], named: answersTo(input.names, [], []), currency: null, next_cursor: null };
    const known = await loadCatalog(city, context);
    const { items, next_cursor } = page(rankRestaurants(known.restaurants, input), input);
    const { found, notices } = await lookUp(input.names, { kind: "restaurants", known, city }, context);
    const timed = await withHours([...items, ...found.filter((place) => place !== undefined)], input.dates, city);
    return {
      ...mergeNotices(resolved, known.notices, notices),
      restaurants: timed.slice(0, items.length),
      named: answersTo(input.names, found, timed),
      currency: city.costs.currency,
      next_cursor,
    };
  },
};
