import * as z from "zod";
import { DayWeather } from "./findings.ts";
import { NamedPoint } from "./geo.ts";
import { Access, Span } from "./place.ts";
import { MEAL_SLOTS, STREET_MODES } from "./vocabulary.ts";

export const Waypoint = NamedPoint.extend({ access: Access.optional() });
export type Waypoint = z.infer<typeof Waypoint>;

export const MealTime = z.object({
  slot: z.enum(MEAL_SLOTS),
  window: Span.describe("The earliest and the latest start"),
  duration: z.int(),
  stated: z.boolean().optional().describe("The traveler gave the time"),
  only: z.array(z.string()).optional().describe("The restaurants that a wish wants it at"),
  not: z.array(z.string()).optional(),
  wishes: z.array(z.string()).optional().describe("Those that are told why, if it is missed or unnamed"),
  booked: z.boolean().optional().describe("At any hour, whatever the data says of the restaurant's"),
});
export type MealTime = z.infer<typeof MealTime>;

export const Mobility = z.object({
  modes: z.array(z.enum(STREET_MODES)).min(1),
  ride_sooner: z.boolean().describe("Children or a wheelchair: ride where others would walk"),
  longest_walk: z.int().optional(),
});
export type Mobility = z.infer<typeof Mobility>;

export const Tariff = z.object({
  currency: z.string(),
  adults: z.int(),
  children: z.int(),
  transit_ride: z.number(),
  day_pass: z.number().optional(),
  taxi_km: z.number(),
  simple_meal: z.number().describe("Per person, where no restaurant is named"),
  uncounted: z.array(z.string()).optional().describe("Categories of cost that lie outside the budget"),
});
export type Tariff = z.infer<typeof Tariff>;

/** The part of a day that is free to plan, and the terms on which it is planned. Times are minutes after midnight. */
export const DaySetting = z.object({
  date: z.iso.date(),
  zone: z.string().nullable().describe("An IANA zone or a fixed offset; null for times with no offset"),
  from: Waypoint.nullable().describe("Null: the day begins at its first stop"),
  to: Waypoint.nullable(),
  hotel: Waypoint.optional().describe("Where one can rest"),
  start: z.int(),
  end: z.int(),
  meals: z.array(MealTime),
  max_stops: z.int(),
  brief_stops: z.int().describe("Visits of half an hour or less that may come on top of max_stops"),
  caps: z.array(z.object({ sights: z.array(z.string()), most: z.int() })).optional(),
  not_during: z.array(z.object({ sights: z.array(z.string()), span: Span })).optional(),
  firm_walking: z.boolean().optional().describe("The limit on walking is the traveler's own"),
  max_walking_minutes: z.int(),
  max_active_minutes: z.int(),
  daylight: Span.nullable(),
  weather: DayWeather.nullable(),
  mobility: Mobility,
  tariff: Tariff,
});
export type DaySetting = z.infer<typeof DaySetting>;
