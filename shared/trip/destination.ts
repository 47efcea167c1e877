import * as z from "zod";
import { City } from "./city.ts";

const Months = z.array(z.int().min(1).max(12));

/** A city, with what tells whether it is a good idea for a trip. */
export const Destination = z.object({
  city: City,
  themes: z
    .array(z.object({ theme: z.string(), months: Months.describe("Its season, in order") }))
    .describe("What it is known for, the strongest first: an interest, or an activity such as `skiing`"),
  highs: z.array(z.number()).length(12).optional().describe("Each month's usual high, in °C"),
  wet_months: Months,
  plannable: z.boolean().describe("There are places for it now; otherwise it takes going online"),
});
export type Destination = z.infer<typeof Destination>;

export const ALL_MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);
/** Two sources mean one town when their centres are this near. */
export const SAME_TOWN_KM = 10;
const WET_DAYS = 13;

/** As far as the city's own data tells. */
export function destinationOf(city: City): Destination {
  return {
    city,
    themes: city.known_for.map((theme) => ({ theme, months: ALL_MONTHS })),
    highs: city.climate?.high,
    wet_months: ALL_MONTHS.filter((month) => (city.climate?.rain_days[month - 1] ?? 0) >= WET_DAYS),
    plannable: true,
  };
}
