import * as z from "zod";
import { PACES, TRANSPORT_MODES } from "../../trip/vocabulary.ts";
import { ClockTime, When } from "../../trip/when.ts";
import { Common, few, Name } from "../parts.ts";

export const LimitWish = Common.extend({
  kind: z.literal("limit"),
  when: When.optional().describe("Only on these days"),
  pace: z.enum(PACES).optional(),
  max_stops: z.int().min(0).max(30).optional().describe("A day"),
  of: Name.optional().describe("The kind of place that `max_stops` counts: 'museums'"),
  whole_trip: z.boolean().optional().describe("`max_stops` is for the trip, not for a day"),
  start: ClockTime.optional().describe("Set out no earlier"),
  end: ClockTime.optional().describe("Be back by"),
  max_walking_minutes: z.int().min(0).max(900).optional().describe("In a whole day"),
  modes: few(z.enum(TRANSPORT_MODES)).optional().describe("How they get about town"),
  avoid_modes: few(z.enum(TRANSPORT_MODES)).optional(),
  change: z
    .enum(["lighter", "busier", "start_later", "start_earlier", "end_earlier", "less_walking"])
    .optional()
    .describe("In a follow-up: than the present plan"),
}).describe("The pace and hours of a day, and how to get about");
export type LimitWish = z.infer<typeof LimitWish>;
