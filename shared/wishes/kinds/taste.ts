import * as z from "zod";
import { Common, few, Name } from "../parts.ts";

export const TasteWish = Common.extend({
  kind: z.literal("taste"),
  likes: few(Name).optional().describe("Interests such as art, history, food, nightlife; or their own word: 'skiing'"),
  cuisines: few(Name).optional(),
  lesser_known: z.boolean().optional().describe("Away from the famous sights"),
}).describe("What they enjoy");
export type TasteWish = z.infer<typeof TasteWish>;
