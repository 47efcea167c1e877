import * as z from "zod";
import { MEAL_SLOTS } from "../../trip/vocabulary.ts";
import { When } from "../../trip/when.ts";
import { Common, few, Name, What } from "../parts.ts";

export const TableWish = Common.extend({
  kind: z.literal("table"),
  meal: z.enum(MEAL_SLOTS).optional(),
  when: When.optional().describe("With only a time or a meal ('dinner at 8', 'breakfast') it holds every day"),
  what: What.optional().describe("A restaurant"),
  cuisine: Name.optional().describe("For one meal, unless `when.daily`: 'sushi', 'coffee house'"),
  level: z.enum(["simple", "special"]).optional(),
  min_price_level: z.int().min(1).max(4).optional(),
  booked: z.boolean().optional(),
  none: z.boolean().optional().describe("Plan no such meal: they eat at home, or on board"),
  not: few(What).optional().describe("Restaurants to avoid"),
  change: z
    .enum(["another", "nicer", "cheaper", "earlier", "later"])
    .optional()
    .describe("In a follow-up: than the present one. `what` may then name the restaurant to be replaced"),
}).describe("A meal: where, when or how fine");
export type TableWish = z.infer<typeof TableWish>;
