import * as z from "zod";
import { When, whenInWords } from "../../trip/when.ts";
import { listed } from "../../trip/wording.ts";
import type { Kind } from "../kind.ts";
import { Common, few, Name, What } from "../parts.ts";
import { notFound, requireSight } from "../place-terms.ts";

export const OrderWish = Common.extend({
  kind: z.literal("order"),
  places: few(What).min(2).describe("Each is visited, and before the next"),
  when: When.optional().describe("The day that holds them all"),
  same_day: z.boolean().optional().describe("On one day, whichever it is"),
  any_order: z.boolean().optional().describe("With `same_day`: together, in whichever order"),
  sequence: z
    .array(Name)
    .max(100)
    .optional()
    .describe(
      "From a drag: the whole day, as sights' ids and meal slots. It is tried first, and binds no later change",
    ),
}).describe("Sights in a given order, or together");
export type OrderWish = z.infer<typeof OrderWish>;

export const order: Kind<OrderWish> = {
  words({ places, when, same_day, any_order }): string {
    const names = places.map(({ name }) => name);
    return `${any_order ? listed(names) : names.join(", then ")}${same_day && !when?.days ? " on one day" : whenInWords(when)}`;
  },

  names: ({ places }) => places,

  claims: ({ places }, _, lookup) =>
    places.flatMap((what) => lookup.meaning(what).sights.slice(0, 1)).map((id) => `see ${id}`),

  stage: "places",
  lower(wish, terms): void {
    const { places, when, same_day, any_order } = wish;
    const days = terms.daysOf(wish, when);
    const ids = places.flatMap((what) => {
      const [place] = terms.lookup.sightsCalled(what);
      if (!place) terms.obstacle(wish, notFound(what, terms));
      // A time that an earlier wish gave it on that very day stands.
      const stays =
        place &&
        Object.keys(terms.sights.get(place.id)?.starts ?? {}).every((date) => days.some((day) => day.date === date));
      const keepsItsTime = stays && terms.sights.get(place.id)?.starts;
      const asked = keepsItsTime || days.length === 0 ? terms.days : days;
      return place && requireSight(place, wish, asked === days ? { days: when?.days } : {}, asked, terms)
        ? [place.id]
        : [];
    });
    if (wish.sequence && days[0]) terms.sequences.set(wish.id, { date: days[0].date, keys: wish.sequence });
    const others = terms.pairs.filter(({ first, second }) => !ids.includes(first) || !ids.includes(second));
    const pairs = ids.flatMap((first, index) =>
      ids
        .slice(index + 1)
        .map((second) => ({ first, second, ordered: !any_order, sameDay: Boolean(same_day ?? when?.days) })),
    );
    terms.pairs.splice(0, terms.pairs.length, ...others, ...pairs);
  },
};
