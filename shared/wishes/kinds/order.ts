import * as z from "zod";
import { When } from "../../trip/when.ts";
import { Common, few, What } from "../parts.ts";

export const OrderWish = Common.extend({
  kind: z.literal("order"),
  places: few(What).min(2).describe("Each is visited, and before the next"),
  when: When.optional().describe("The day that holds them all"),
  same_day: z.boolean().optional().describe("On one day, whichever it is"),
  any_order: z.boolean().optional().describe("With `same_day`: together, in whichever order"),
}).describe("Sights in a given order, or together");
export type OrderWish = z.infer<typeof OrderWish>;
