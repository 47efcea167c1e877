import * as z from "zod";
import { Destination } from "../trip/destination.ts";
import { DayWeather, FlightOffer, Happening, Holiday } from "../trip/findings.ts";
import { LatLng } from "../trip/geo.ts";
import { LIMITS } from "../trip/limits.ts";
import { CurrencyCode, ExchangeRate, Money } from "../trip/money.ts";
import { Notices } from "../trip/notice.ts";
import { Hotel } from "../trip/place.ts";
import { TIERS } from "../trip/vocabulary.ts";
import { CityName, NextCursor, paging, tool } from "./contract.ts";

const Party = z.int().min(1).max(LIMITS.travelers);

export const TRAVEL_TOOLS = {
  destinations_list: tool({
    description: "Lists destinations around the world, with what each is known for and in which months.",
    input: z.object({ region: z.string().min(1).optional().describe("A country, continent or area") }),
    output: Notices.extend({ destinations: z.array(Destination) }),
    closed: true,
  }),
  weather_forecast: tool({
    description: "Gives each day's forecast, or the month's normals, labelled as such, where there is no forecast.",
    input: z.object({
      location: z.union([CityName, LatLng]),
      days: z.int().min(1).max(LIMITS.days).default(3),
      start_date: z.iso.date().optional().describe("Today by default"),
    }),
    output: Notices.extend({ days: z.array(DayWeather) }),
  }),
  flights_search: tool({
    description:
      "Lists flight offers, the cheapest first. With no provider key, one fare range, marked as an estimate.",
    input: z.object({
      origin: z.string().min(1).describe("A city or an airport code"),
      destination: z.string().min(1),
      date: z.iso.date().optional().describe("The day of leaving"),
      arrive_on: z.iso
        .date()
        .optional()
        .describe("Instead of `date`: the day to land, for which a long flight leaves earlier"),
      return_date: z.iso.date().optional(),
      return_from: z.string().optional().describe("Where the way back starts, if not at the destination"),
      travelers: Party.default(1),
      max_stops: z.int().min(0).max(2).optional(),
      ...paging(5, 50),
    }),
    output: Notices.extend({ offers: z.array(FlightOffer), next_cursor: NextCursor }),
  }),
  hotels_search: tool({
    description: "Lists a city's hotels with a nightly price, which is an estimate unless a rates provider gave it.",
    input: z.object({
      city: CityName,
      tier: z.enum(TIERS).optional(),
      name: z.string().optional().describe("Only the hotel of this name or id"),
      max_nightly: Money.optional(),
      check_in: z.iso.date().optional(),
      check_out: z.iso.date().optional(),
      ...paging(10, 100),
    }),
    output: Notices.extend({ hotels: z.array(Hotel), next_cursor: NextCursor }),
  }),
  events_search: tool({
    description: "Lists concerts, matches, festivals and markets in a city between two dates.",
    input: z.object({
      city: CityName,
      start_date: z.iso.date().optional().describe("Today by default"),
      end_date: z.iso.date().optional().describe("A week on by default"),
      ...paging(20, 100),
    }),
    output: Notices.extend({ events: z.array(Happening), next_cursor: NextCursor }),
  }),
  holidays_list: tool({
    description: "Lists a country's public holidays between two dates.",
    input: z.object({ country_code: z.string().length(2), start_date: z.iso.date(), end_date: z.iso.date() }),
    output: z.object({ holidays: z.array(Holiday) }),
  }),
  exchange_rates: tool({
    description: "Gives dated exchange rates into one currency.",
    input: z.object({ from: z.array(CurrencyCode).max(50), to: CurrencyCode }),
    output: Notices.extend({ rates: z.array(ExchangeRate) }),
  }),
};
