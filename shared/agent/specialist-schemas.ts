import * as z from "zod";
import { EventsReport, GuideReport, LogisticsReport, WeatherReport } from "../planning/research.ts";
import type { Tools } from "../tools/catalog.ts";
import type { Stay } from "../trip/city.ts";
import { datesFrom } from "../trip/clock.ts";
import { LIMITS } from "../trip/limits.ts";
import { StatedRequest } from "../trip/stated-request.ts";

export const Visit = z.object({
  destination: z.string().trim().min(1).describe("A city"),
  start_date: z.iso.date().optional().describe("Today by default"),
  days: z.int().min(1).max(LIMITS.days).default(3),
});
export type Visit = z.infer<typeof Visit>;

const InterestedVisit = Visit.extend(StatedRequest.pick({ interests: true }).shape);

export const TravelWishes = StatedRequest.pick({
  origin: true,
  flights_booked: true,
  avoid_modes: true,
  hotel: true,
}).extend({ travelers: z.int().min(1).max(LIMITS.travelers).default(1) });
export type TravelWishes = z.infer<typeof TravelWishes>;

/** What each research specialist takes and gives when it is called alone. */
export const SPECIALISTS = {
  weather: { input: Visit, output: WeatherReport },
  guide: { input: InterestedVisit, output: GuideReport },
  events: { input: InterestedVisit, output: EventsReport },
  logistics: { input: Visit.extend(TravelWishes.shape), output: LogisticsReport },
};

/** A lone call, as the one-city trip that a specialist would get in the workflow. */
export async function staysOf(visit: Visit, { tools, today }: { tools: Tools; today: string }): Promise<Stay[]> {
  const { city } = await tools.call("city_resolve", { name: visit.destination });
  return [{ city, dates: datesFrom(visit.start_date ?? today, visit.days), nights: visit.days - 1 }];
}
