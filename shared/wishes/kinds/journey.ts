import * as z from "zod";
import { ClockTime, DayRef } from "../../trip/when.ts";
import { Common, Name, What } from "../parts.ts";

export const JOURNEY_MODES = ["flight", "train", "ship", "car", "bus"] as const;

export const JourneyWish = Common.extend({
  kind: z.literal("journey"),
  leg: z
    .enum(["in", "out", "both", "between"])
    .describe("`both` is there and back; `between` with no cities is every journey between them"),
  mode: z.enum(JOURNEY_MODES).optional(),
  terminal: What.optional().describe("The airport, station or pier at the trip's end of it; for `between`, its start"),
  end_terminal: What.optional().describe("Where a journey between cities ends"),
  from_city: Name.optional(),
  to_city: Name.optional(),
  day: DayRef.optional(),
  departs: ClockTime.optional(),
  arrives: ClockTime.optional(),
  booked: z.boolean().optional().describe("The tickets are held, so they cost nothing"),
}).describe("Getting there, away, or from city to city. A layover or a day in port is one `in` and one `out`");
export type JourneyWish = z.infer<typeof JourneyWish>;
