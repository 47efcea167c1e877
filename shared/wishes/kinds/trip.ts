import * as z from "zod";
import { LIMITS } from "../../trip/limits.ts";
import { WEEKDAYS } from "../../trip/vocabulary.ts";
import { Common, few, Name } from "../parts.ts";

export const TripWish = Common.extend({
  kind: z.literal("trip"),
  stays: few(z.strictObject({ name: Name, days: z.int().positive().optional() }))
    .optional()
    .describe("The whole route in order: cities, regions or countries, with any qualifier. A city may come again"),
  in_order: z.boolean().optional().describe("The traveler fixed the order of the stays"),
  city_count: z.int().positive().optional().describe("'Three cities in Italy'"),
  origin: Name.optional().describe("Where they start from: a name or an airport code"),
  start_date: z.iso.date().optional(),
  end_date: z.iso.date().optional(),
  month: z
    .string()
    .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
    .optional()
    .describe("YYYY-MM, when no day is named"),
  end_weekday: z.enum(WEEKDAYS).optional(),
  days: z.int().nonnegative().optional().describe("N nights are N+1 days; a layover or a day in port is 1"),
  travelers: z.int().nonnegative().optional().describe("Adults and children together"),
  first_person_singular: z.boolean().optional().describe("Says 'I' or 'me' and names no company"),
  children: z.int().nonnegative().optional(),
  ages: z.array(z.number().min(0).max(17)).max(LIMITS.travelers).optional().describe("The children's, in years"),
  rooms: z.int().positive().max(LIMITS.travelers).optional(),
  climate: z.enum(["warm", "cool"]).optional().describe("Wanted of a destination that is left open"),
  walkable: z.boolean().optional(),
  max_flight_hours: z.number().positive().optional(),
}).describe("Where, when and who");
export type TripWish = z.infer<typeof TripWish>;
