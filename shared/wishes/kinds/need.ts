import * as z from "zod";
import { isBeyond, MOBILITY_NEEDS, offendsAllergy, offendsDiet, suitsDiets } from "../../trip/needs.ts";
import { type Kind, phrases } from "../kind.ts";
import { Common, Name } from "../parts.ts";

export const NeedWish = Common.extend({
  kind: z.literal("need"),
  diet: Name.optional().describe("vegetarian, vegan, pescatarian, halal, kosher, gluten_free or dairy_free"),
  allergy: Name.optional().describe("What cannot be eaten: 'shellfish', 'peanuts', 'pork'"),
  mobility: z.enum(MOBILITY_NEEDS).optional(),
  longest_walk_minutes: z.int().min(1).max(240).optional().describe("At a time"),
}).describe("A hard limit of someone in the party");
export type NeedWish = z.infer<typeof NeedWish>;

const MOBILITY = {
  wheelchair: { words: "wheelchair access", reason: "it cannot be visited in a wheelchair." },
  no_stairs: { words: "no stairs", reason: "it cannot be visited without stairs or a climb." },
  stroller: { words: "room for a stroller", reason: "it cannot be visited with a stroller." },
  slow: { words: "little walking", reason: "it means a rough walk or a climb." },
};
const SLOW_WALK_MINUTES = 15;
/** What a place with rough ground keeps of its worth. */
const HARD_GOING = 0.35;

const dietInWords = (diet: string): string => diet.replaceAll("_", "-");
const idsOf = (places: { id: string }[]): Set<string> => new Set(places.map(({ id }) => id));

export const need: Kind<NeedWish> = {
  words: ({ diet, allergy, mobility, longest_walk_minutes }) =>
    phrases(
      diet && `${dietInWords(diet)} meals`,
      allergy && `no ${allergy}`,
      mobility && MOBILITY[mobility].words,
      longest_walk_minutes && `no walk over ${longest_walk_minutes} minutes`,
    ) || "No special need",

  view: ({ diet, mobility }) => ({ diets: diet ? [diet] : [], wheelchair: mobility === "wheelchair" || undefined }),

  lower(wish, terms): void {
    const { id, diet, allergy, mobility, longest_walk_minutes } = wish;
    const { lookup, party, bars } = terms;
    const restaurants = [...lookup.restaurants.values()];
    if (diet) {
      const reason = `it is no place for ${dietInWords(diet)} meals.`;
      bars.push({ wish: id, tables: idsOf(restaurants.filter((each) => !suitsDiets(each, [diet]))), reason });
      bars.push({ wish: id, tables: idsOf(restaurants.filter((each) => offendsDiet(each, diet))), hard: true, reason });
    }
    if (allergy) {
      const tables = idsOf(restaurants.filter((each) => offendsAllergy(each, allergy)));
      bars.push({
        wish: id,
        tables,
        hard: true,
        reason: `its kitchen is not safe for someone who cannot eat ${allergy}.`,
      });
      terms.caveat(wish, "The data cannot vouch for any kitchen, so tell each one when you book or order.");
    }
    if (mobility) {
      const sights = idsOf([...lookup.sights.values()].filter((each) => isBeyond(each, mobility)));
      const tables = idsOf(restaurants.filter((each) => isBeyond(each, mobility)));
      bars.push({ wish: id, sights, tables, hard: true, reason: MOBILITY[mobility].reason });
      for (const { id: sight, category, wheelchair, on_request } of lookup.sights.values())
        if (!on_request && wheelchair !== "yes" && (category === "ruins" || wheelchair === "no"))
          terms.weights.set(sight, HARD_GOING);
      party.rideSooner = true;
      party.tiresSoon ||= mobility === "slow";
      party.byTaxi ||= mobility !== "stroller";
      party.stepFree ||= mobility === "wheelchair" || mobility === "no_stairs";
    }
    const longest = longest_walk_minutes ?? (mobility === "slow" ? SLOW_WALK_MINUTES : undefined);
    if (longest) party.longestWalk = Math.min(longest, party.longestWalk ?? longest);
  },
};
