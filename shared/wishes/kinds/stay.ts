import * as z from "zod";
import { TIERS } from "../../trip/vocabulary.ts";
import { Common, few, Name, What } from "../parts.ts";

export const StayWish = Common.extend({
  kind: z.literal("stay"),
  city: Name.optional().describe("Absent: the city that has the hotel or district, or else all"),
  what: What.optional().describe("Their own hotel, flat or address: 'Hotel Artemide', 'my sister's flat'"),
  near: What.optional().describe("A district, sight or station to stay in or near"),
  tier: z.enum(TIERS).optional().describe("1-2 stars are budget, 3-4 mid, 5 luxury"),
  not_tier: z.enum(TIERS).optional(),
  style: Name.optional().describe("boutique, hostel, resort, family, historic, beach; or a feature such as 'pool'"),
  paid: z.boolean().optional().describe("Already paid, or free"),
  not: few(What).optional().describe("Hotels to avoid"),
  change: z.enum(["another", "cheaper", "nicer"]).optional().describe("In a follow-up: than the present one"),
}).describe("Where to sleep");
export type StayWish = z.infer<typeof StayWish>;
