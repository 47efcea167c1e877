import * as z from "zod";
import { listed } from "../../trip/wording.ts";
import type { Kind } from "../kind.ts";
import { Common, few, What } from "../parts.ts";
import { notFound, requireSight } from "../place-terms.ts";

export const ApartWish = Common.extend({
  kind: z.literal("apart"),
  places: few(What).min(2),
}).describe("Sights that are each visited, on separate days");
export type ApartWish = z.infer<typeof ApartWish>;

export const apart: Kind<ApartWish> = {
  words: ({ places }) => `${listed(places.map(({ name }) => name))} on separate days`,

  names: ({ places }) => places,

  stage: "places",
  lower(wish, terms): void {
    const sights = wish.places.flatMap((what) => {
      const [place] = terms.lookup.sightsCalled(what);
      if (!place) terms.obstacle(wish, notFound(what, terms));
      return place && requireSight(place, wish, {}, terms.days, terms) ? [place.id] : [];
    });
    for (const day of terms.days) day.caps.push({ of: wish.id, sights, most: 1 });
    terms.reopen(wish);
  },
};
