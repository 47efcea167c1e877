import * as z from "zod";
import { MOBILITY_NEEDS, SENSITIVITIES } from "../../trip/needs.ts";
import { dietInWords, lowerAllergy, lowerDiet } from "../dining.ts";
import { type Kind, phrases } from "../kind.ts";
import { Common, Name } from "../parts.ts";
import { lowerMobility, lowerSensitivity } from "../party.ts";

export const NeedWish = Common.extend({
  kind: z.literal("need"),
  diet: Name.optional().describe("vegetarian, vegan, pescatarian, halal, kosher, jain, gluten_free or dairy_free"),
  allergy: Name.optional().describe(
    "What is not eaten, for any reason: 'peanuts', 'pork', 'red meat', 'spicy food', 'alcohol'",
  ),
  mobility: z
    .enum(MOBILITY_NEEDS)
    .optional()
    .describe("`slow`: a bad knee, pregnancy. `frail`: great age or illness, so short days too"),
  sensitive_to: z
    .enum(SENSITIVITIES)
    .optional()
    .describe("`overload` is crowds, noise and queues, and quiet days: autism, dementia"),
  longest_walk_minutes: z.int().min(1).max(240).optional().describe("At a time"),
}).describe("A hard limit of someone in the party");
export type NeedWish = z.infer<typeof NeedWish>;

const MOBILITY = {
  wheelchair: "wheelchair access",
  no_stairs: "no stairs",
  stroller: "room for a stroller",
  slow: "little walking",
  frail: "short days with little standing",
};
const SENSITIVE = {
  crowds: "few crowds",
  noise: "no loud places",
  cold: "no long spell in the cold",
  queues: "no long queues",
  overload: "quiet days, away from crowds, noise and queues",
};

export const need: Kind<NeedWish> = {
  words: ({ diet, allergy, mobility, sensitive_to, longest_walk_minutes }) =>
    phrases(
      diet && `${dietInWords(diet)} meals`,
      allergy && `no ${allergy}`,
      mobility && MOBILITY[mobility],
      sensitive_to && SENSITIVE[sensitive_to],
      longest_walk_minutes && `no walk over ${longest_walk_minutes} minutes`,
    ) || "No special need",

  view: ({ diet, mobility }) => ({ diets: diet ? [diet] : [], wheelchair: mobility === "wheelchair" || undefined }),

  lower(wish, terms): void {
    const { id, diet, allergy, mobility, sensitive_to, longest_walk_minutes } = wish;
    const { party } = terms;
    if (diet) lowerDiet(id, diet, terms);
    if (allergy) lowerAllergy(id, allergy, terms);
    if (mobility) lowerMobility(id, mobility, terms);
    if (sensitive_to) lowerSensitivity(id, sensitive_to, terms);
    if (longest_walk_minutes) party.longestWalk = Math.min(longest_walk_minutes, party.longestWalk ?? Infinity);
  },
};
