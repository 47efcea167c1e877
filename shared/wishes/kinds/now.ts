import * as z from "zod";
import { ClockTime, DayRef } from "../../trip/when.ts";
import { Common, What } from "../parts.ts";

export const NowWish = Common.extend({
  kind: z.literal("now"),
  day: DayRef.optional().describe("Today by default"),
  time: ClockTime,
  what: What.optional().describe("Where they are"),
  late_minutes: z.int().min(5).max(720).optional().describe("They can go on only this long after `time`"),
}).describe("During the trip: what came before this moment is lived, and the rest of the day is planned from here");
export type NowWish = z.infer<typeof NowWish>;
