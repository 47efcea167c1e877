import * as z from "zod";
import { When } from "../../trip/when.ts";
import { Common, Name, What } from "../parts.ts";

export const VisitWish = Common.extend({
  kind: z.literal("visit"),
  what: What.describe("A sight, a day trip, an experience ('fado', 'cooking class'), or a kind of place ('beach')"),
  when: When.optional().describe("On any one of the days named"),
  booked: z.boolean().optional().describe("The ticket is held, so it costs nothing"),
  instead_of: What.optional().describe("In a swap: it takes this place's day. Send a `skip` of that place too"),
  change: z
    .enum(["longer", "shorter", "pin", "another_day"])
    .optional()
    .describe("In a follow-up: more or less time there, stay on its present day and time, or leave its present day"),
  not_on: z.array(z.iso.date()).max(30).optional(),
  city: Name.optional().describe("In a trip of several cities, where it is meant"),
}).describe("Something to see or do once. Moving a stop is a visit with a `when`");
export type VisitWish = z.infer<typeof VisitWish>;
