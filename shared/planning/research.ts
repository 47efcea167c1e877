import * as z from "zod";
import type { Facts } from "../trip/facts.ts";
import { Briefing, DayWeather, Flights, Happening } from "../trip/findings.ts";
import { Notices } from "../trip/notice.ts";
import { Hotel } from "../trip/place.ts";
import { lower } from "../wishes/lower.ts";
import type { Terms } from "../wishes/terms.ts";
import type { Brief } from "./brief.ts";

// What the specialists report. Prices are in whatever currency their source gave.

export const WeatherReport = Notices.extend({ days: z.array(DayWeather) });
export type WeatherReport = z.infer<typeof WeatherReport>;

export const GuideReport = Notices.extend({ briefing: Briefing });
export type GuideReport = z.infer<typeof GuideReport>;

export const EventsReport = Notices.extend({ happenings: z.array(Happening) });
export type EventsReport = z.infer<typeof EventsReport>;

export const LogisticsReport = Notices.extend({
  flights: Flights.nullable(),
  hotels: z
    .array(
      z.object({
        named: Hotel.nullable().describe("The last that the traveler named"),
        by_name: z.array(z.object({ key: z.string(), hotel: Hotel })).default([]),
        choices: z.array(Hotel),
      }),
    )
    .describe("For each stay: the hotels that the traveler named, and central ones of every tier"),
});
export type LogisticsReport = z.infer<typeof LogisticsReport>;

/** Each but the facts is absent when its specialist failed or was not asked. */
export interface Research {
  facts: Facts;
  weather?: WeatherReport;
  guide?: GuideReport;
  logistics?: LogisticsReport;
  events?: EventsReport;
}

export function termsOf(
  brief: Pick<Brief, "wishes" | "request" | "stays">,
  { facts, logistics, events }: Research,
): Terms {
  const { wishes, request, stays } = brief;
  const hotels = (logistics?.hotels ?? []).map(({ choices, by_name }) => ({ choices, named: by_name }));
  return lower(wishes, { request, stays, facts, hotels, happenings: events?.happenings ?? [] });
}
