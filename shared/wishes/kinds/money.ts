import * as z from "zod";
import { CurrencyCode } from "../../trip/money.ts";
import { COST_CATEGORIES, TIERS } from "../../trip/vocabulary.ts";
import { Common, few } from "../parts.ts";

const Categories = few(z.enum(COST_CATEGORIES));

export const MoneyWish = Common.extend({
  kind: z.literal("money"),
  amount: z.number().nonnegative().nullish().describe("A limit; null takes an earlier one away"),
  currency: CurrencyCode.optional().describe("Alone: show the plan in it"),
  per: z.enum(["trip", "person", "day", "person_day", "night"]).optional().describe("`night` limits one room"),
  only: z.enum(COST_CATEGORIES).optional().describe("The amount limits just this: '£400 on accommodation'"),
  excludes: Categories.optional().describe("Paid already, or outside the budget: they count 0"),
  level: z.enum(TIERS).optional().describe("'Cheap', 'splurge': a level with no figure"),
  change: z.literal("cheaper").optional().describe("In a follow-up: than the present plan"),
}).describe("A limit, what it covers, and what is paid");
export type MoneyWish = z.infer<typeof MoneyWish>;
