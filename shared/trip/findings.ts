import * as z from "zod";
import { LatLng } from "./geo.ts";
import { Money } from "./money.ts";
import { Hotel } from "./place.ts";

// What the research specialists find.

export const DayWeather = z.object({
  date: z.iso.date(),
  kind: z.enum(["forecast", "normals"]).describe("`normals` are the month's averages, not a forecast"),
  summary: z.string(),
  high_c: z.number(),
  low_c: z.number(),
  rain_chance: z.number().min(0).max(1),
  rain_mm: z.number().nullable(),
  source: z.string(),
});
export type DayWeather = z.infer<typeof DayWeather>;

export const FlightSlice = z.object({
  origin: z.string().describe("Airport code"),
  destination: z.string(),
  date: z.iso.date(),
  departure: z.string().nullable().describe("Local time at its airport, with no offset; null in an estimate"),
  arrival: z.string().nullable(),
  duration_minutes: z.number(),
  stops: z.int().nullable(),
});
export type FlightSlice = z.infer<typeof FlightSlice>;

export const FlightOffer = z.object({
  fare: z.enum(["estimate", "live", "test"]),
  carrier: z.string().nullable(),
  slices: z.array(FlightSlice).describe("Out, then back"),
  price: Money.describe("Per person, for all slices; in an estimate, the middle of the range"),
  price_range: z.object({ low: Money, high: Money }).nullable(),
  search_url: z.string(),
  source: z.string(),
});
export type FlightOffer = z.infer<typeof FlightOffer>;

export const Flights = z.object({
  origin: z.string(),
  booked: z.boolean().describe("The traveler has them already, so they cost nothing"),
  offers: z.array(FlightOffer).describe("The plan counts on the first"),
});
export type Flights = z.infer<typeof Flights>;

export const Happening = z.object({
  name: z.string(),
  city: z.string(),
  date: z.iso.date().describe("Its first date during the trip"),
  end_date: z.iso.date().optional(),
  time: z.string().nullable(),
  end_time: z.string().optional().describe("At or before `time` means on the next day"),
  approximate: z.boolean().describe("Its dates move from year to year"),
  be_there: z.string().optional().describe("When one must come to get a place, if hours before"),
  citywide: z.boolean().optional().describe("Whoever is in town goes to it"),
  venue: z.string().nullable(),
  location: LatLng.optional(),
  summary: z.string(),
  tags: z.array(z.string()).default([]),
  url: z.string().optional(),
  source: z.string(),
});
export type Happening = z.infer<typeof Happening>;

export const Holiday = z.object({ date: z.iso.date(), name: z.string(), country_code: z.string() });
export type Holiday = z.infer<typeof Holiday>;

export const Briefing = z.object({
  statements: z.array(
    z.object({
      city: z.string(),
      topic: z.string(),
      text: z.string(),
      citation: z.object({ passage_id: z.string(), source: z.string(), url: z.string().optional() }),
    }),
  ),
  holidays: z.array(Holiday),
});
export type Briefing = z.infer<typeof Briefing>;

export const Idea = z.object({
  destination: z.string(),
  country: z.string(),
  reasoning: z.string(),
  estimated_total: Money,
  within_limit: z.boolean(),
  budget: z.array(z.object({ category: z.string(), amount: z.number() })).describe("In estimated_total's currency"),
  flights: Flights.nullable(),
  lodging: Hotel.nullable(),
  caveats: z.array(z.string()),
});
export type Idea = z.infer<typeof Idea>;
