import * as z from "zod";
import type { Kind } from "../kind.ts";
import { Common } from "../parts.ts";

export const OtherWish = Common.extend({
  kind: z.literal("other"),
  meaning: z.string().max(500).optional().describe("What is asked, if it was understood: 'A seat by the window'"),
  reply: z.string().max(1000).optional().describe("Why it cannot be done, and what would help"),
}).describe("Something that the planner cannot do or, with no `meaning`, did not understand");
export type OtherWish = z.infer<typeof OtherWish>;

export const other: Kind<OtherWish> = {
  words: ({ meaning }) => meaning ?? "Not understood",
};
