import * as z from "zod";
import { Common, Name } from "../parts.ts";

export const NeedWish = Common.extend({
  kind: z.literal("need"),
  diet: Name.optional().describe("vegetarian, vegan, pescatarian, halal, kosher, gluten_free or dairy_free"),
  allergy: Name.optional().describe("What cannot be eaten: 'shellfish', 'peanuts', 'pork'"),
  mobility: z.enum(["wheelchair", "no_stairs", "stroller", "slow"]).optional(),
  longest_walk_minutes: z.int().min(1).max(240).optional().describe("At a time"),
}).describe("A hard limit of someone in the party");
export type NeedWish = z.infer<typeof NeedWish>;
