import * as z from "zod";
import { CurrencyCode } from "../trip/money.ts";
import { TABLE_STYLES } from "../trip/table-styles.ts";
import { MEAL_SLOTS } from "../trip/vocabulary.ts";
import { When } from "../trip/when.ts";
import { Common, few, Name, What } from "./parts.ts";

export const TableWish = Common.extend({
  kind: z.literal("table"),
  meal: z.enum(MEAL_SLOTS).optional(),
  when: When.optional().describe("With only a time or a meal ('dinner at 8', 'breakfast') it holds every day"),
  what: What.optional().describe("A restaurant"),
  cuisine: Name.optional().describe("For one meal, unless `when.daily`: 'sushi', 'coffee house'"),
  level: z.enum(["simple", "special"]).optional(),
  min_price_level: z.int().min(1).max(4).optional(),
  max_price: z
    .strictObject({
      amount: z.number().positive(),
      currency: CurrencyCode.optional(),
      per: z.enum(["person", "party"]),
    })
    .optional()
    .describe("For one meal. It is no budget for the trip"),
  style: z
    .enum(TABLE_STYLES)
    .optional()
    .describe("`plain` is for a picky eater; `dry` serves no alcohol; `local` is no chain or tourist trap"),
  minutes: z.int().min(30).max(240).optional().describe("At table: a long lunch is 105"),
  steady: z.boolean().optional().describe("At the same hours each day, as for a diabetic"),
  times: z.int().min(2).max(10).optional().describe("How many such meals, where it is more than one"),
  by_dark: z.boolean().optional().describe("Finished before sunset"),
  near_hotel: z.boolean().optional().describe("A short walk from the bed"),
  each_city: z.boolean().optional().describe("One such meal in each city"),
  booked: z.boolean().optional(),
  none: z.boolean().optional().describe("Plan no such meal: they eat at home, or on board"),
  not: few(What).optional().describe("Restaurants to avoid"),
  change: z
    .enum(["another", "nicer", "cheaper", "earlier", "later"])
    .optional()
    .describe("In a follow-up: than the present one. `what` may then name the restaurant to be replaced"),
}).describe("A meal: where, when or how fine");
export type TableWish = z.infer<typeof TableWish>;
