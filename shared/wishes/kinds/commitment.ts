import * as z from "zod";
import { When } from "../../trip/when.ts";
import { Common, Name, What } from "../parts.ts";

export const CommitmentWish = Common.extend({
  kind: z.literal("commitment"),
  title: Name.describe("The traveler's own word for it: 'work meeting', 'opera', 'nap', 'shopping'"),
  nature: z
    .enum(["appointment", "rest", "free"])
    .optional()
    .describe("An appointment by default. Rest is taken at the hotel; free time is merely left empty"),
  what: What.optional().describe("Where it takes place"),
  when: When.describe("It holds on each day named. With a day and no time, the whole day"),
  meal: z.boolean().optional().describe("One eats there: a wedding, dinner with friends, a cooking class"),
}).describe("Time that is spoken for. A ticket to a sight is a `visit`, and a booked restaurant a `table`");
export type CommitmentWish = z.infer<typeof CommitmentWish>;
