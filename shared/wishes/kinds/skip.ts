import * as z from "zod";
import { When } from "../../trip/when.ts";
import { Common, What } from "../parts.ts";

export const SkipWish = Common.extend({
  kind: z.literal("skip"),
  what: What.describe(
    "A sight, area, restaurant or destination; or a kind: 'museums', 'day trips', 'outdoors', 'famous sights', 'sushi'",
  ),
  when: When.optional().describe("Only on these days. Rain on day 2 skips 'outdoors' on that day"),
  seen: z.boolean().optional().describe("Seen before"),
}).describe("Something to leave out");
export type SkipWish = z.infer<typeof SkipWish>;
