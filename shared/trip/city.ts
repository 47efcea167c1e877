import * as z from "zod";
import { LatLng, NamedPoint } from "./geo.ts";
import { MealHours, USUAL_MEAL_HOURS } from "./meal-hours.ts";
import { CurrencyCode } from "./money.ts";

const Aliases = z.array(z.string()).default([]);

const Airport = NamedPoint.extend({
  code: z.string(),
  aliases: z.array(z.string()).optional(),
  minutes: z.int().positive().describe("To the centre"),
  fare: z.number().nonnegative().describe("Per person, in costs.currency"),
});

export const Terminal = NamedPoint.extend({ aliases: Aliases, kind: z.enum(["station", "port"]) });
export type Terminal = z.infer<typeof Terminal>;

const District = NamedPoint.extend({ aliases: Aliases });

const Monthly = z.array(z.number()).length(12);

export const City = z.object({
  id: z.string().describe("Names this very city to any tool that takes a `city`"),
  name: z.string(),
  aliases: Aliases,
  country: z.string(),
  country_code: z.string().length(2),
  regions: z.array(z.string()).default([]),
  location: LatLng,
  time_zone: z.string(),
  currency: CurrencyCode,
  data: z.enum(["guide", "download", "own_places", "online"]).describe("Where its places mainly come from"),
  airports: z.array(Airport).describe("The main one first"),

  terminals: z.array(Terminal).default([]).describe("The main one of each kind first"),
  districts: z.array(District).default([]).describe("Where visitors stay"),
  meal_hours: MealHours.default(USUAL_MEAL_HOURS),
  cuisines: z.array(z.string()).default([]).describe("The local ones"),
  costs: z
    .object({
      currency: CurrencyCode,
      transit_ride: z.number(),
      day_pass: z.number().optional().describe("Per person: a day's pass or fare cap for transit in town"),
      tourist_tax: z.number().optional().describe("Per adult and night"),
      taxi_km: z.number(),
      ticket: z.number().describe("A usual museum ticket"),
      sightseeing: z.number().optional().describe("An adult's tickets for a day of the leading sights"),
      meal: z.tuple([z.number(), z.number(), z.number(), z.number()]).describe("Per person, by price level"),
      nightly: z.object({ budget: z.number(), mid: z.number(), luxury: z.number() }),
    })
    .describe("Estimates, for whatever has no price of its own"),
  pitch: z.string().optional(),
  known_for: z.array(z.string()).default([]),
  walkable: z.boolean().optional(),
  ideal_days: z.int().positive().optional(),
  climate: z.object({ high: Monthly, low: Monthly, rain_days: Monthly }).optional(),
});
export type City = z.infer<typeof City>;

/** The part of a trip spent in one city. The journey to it takes the start of its first day. */
export const Stay = z.object({
  city: City,
  dates: z.array(z.iso.date()).min(1),
  nights: z.int().nonnegative(),
  asked_as: z.array(z.string()).optional().describe("The names by which the wishes call it"),
  open: z.string().optional().describe("A town with no data, whose days are left open; `city` is then a neighbour's"),
});
export type Stay = z.infer<typeof Stay>;
