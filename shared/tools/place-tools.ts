import * as z from "zod";
import { City } from "../trip/city.ts";
import { LatLng } from "../trip/geo.ts";
import { LIMITS } from "../trip/limits.ts";
import { Notices } from "../trip/notice.ts";
import { Hotel, Place, Restaurant } from "../trip/place.ts";
import { CityName, NextCursor, paging, tool } from "./contract.ts";

const Dates = z.array(z.iso.date()).max(LIMITS.days).default([]).describe("Adds a `calendar` for these dates");
const Names = z
  .array(z.string())
  .default([])
  .describe("Places to find, by id or as a traveler types them; see `named`");

export const PLACE_TOOLS = {
  city_resolve: tool({
    description: "Finds a city by any of its names, with its time zone, currency, airports and usual costs.",
    input: z.object({ name: z.string().min(1) }),
    output: Notices.extend({ city: City }),
  }),
  cities_list: tool({
    description: "Lists the cities that have a starter guide or were downloaded.",
    input: z.object({ region: z.string().optional().describe("Only those in this country or region") }),
    output: z.object({ cities: z.array(City) }),
  }),
  places_search: tool({
    description: "Lists a city's sights, the most renowned first, or those that best match a query.",
    input: z.object({
      city: CityName,
      query: z.string().optional(),
      names: Names,
      interests: z.array(z.string()).default([]).describe("Moves places with these tags forward"),
      on_request_for: z
        .array(z.string())
        .max(2000)
        .optional()
        .describe("Leaves out the `on_request` places, but for those that these phrases or ids could mean"),
      dates: Dates,
      ...paging(20, 500),
    }),
    output: Notices.extend({
      places: z.array(Place),
      named: z.array(z.object({ name: z.string(), place: Place.nullable() })),
      next_cursor: NextCursor,
    }),
  }),
  place_details: tool({
    description: "Gives all that is known of one sight, restaurant or hotel.",
    input: z.object({ place_id: z.string().min(1), dates: Dates }),
    output: Notices.extend({
      kind: z.enum(["sight", "restaurant", "hotel"]),
      place: z.union([Place, Hotel, Restaurant]),
    }),
  }),
  restaurants_search: tool({
    description: "Lists restaurants in a city or around a point, the best for the diets and cuisines first.",
    input: z.object({
      city: CityName.optional(),
      location: LatLng.optional().describe("Search around here; needs no `city`"),
      near: z.array(LatLng).max(500).default([]).describe("Spread the results over these points, a few near each"),
      names: Names,
      diets: z.array(z.string()).default([]),
      cuisines: z.array(z.string()).default([]),
      dates: Dates,
      ...paging(20, 500),
    }),
    output: Notices.extend({
      restaurants: z.array(Restaurant).describe("`estimated_cost` is in `currency`"),
      named: z.array(z.object({ name: z.string(), place: Restaurant.nullable() })),
      currency: z.string().nullable(),
      next_cursor: NextCursor,
    }),
  }),
};
