import * as z from "zod";
import { DayRef } from "../../trip/when.ts";
import { Common, few, Name } from "../parts.ts";

export const DaysWish = Common.extend({
  kind: z.literal("days"),
  swap: z.array(DayRef).length(2).optional(),
  drop: few(DayRef).optional(),
  add: z.int().min(-60).max(60).optional().describe("'Add a day' is 1, 'two days less' is -2"),
  city: Name.optional().describe("Where days are added or taken away; it may be new to the trip. Alone: leave it out"),
  at_start: z.boolean().optional().describe("Added before the first day"),
}).describe("In a follow-up: swap, drop or add whole days");
export type DaysWish = z.infer<typeof DaysWish>;
