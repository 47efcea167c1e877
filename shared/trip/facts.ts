import * as z from "zod";
import { NamedPoint } from "./geo.ts";
import { ExchangeRate } from "./money.ts";
import { Notices } from "./notice.ts";
import { Place, Restaurant } from "./place.ts";

export const Terminal = NamedPoint.extend({
  kind: z.enum(["airport", "station", "port"]),
  city: z.string().describe("The id of the city that it serves"),
  code: z.string().optional(),
});
export type Terminal = z.infer<typeof Terminal>;

/** What a name in a wish stands for. It is looked up once, and from then on every step goes by ids. */
export const Meaning = z.object({
  key: z.string(),
  sort: z.enum(["place", "area", "kind"]).describe("One place, all in a day trip's area, or all of a kind"),
  sights: z.array(z.string()).describe("Best first"),
  tables: z.array(z.string()),
  point: NamedPoint.optional().describe("Where it is, also for a district"),
  terminal: Terminal.optional(),
  by_theme: z.boolean().optional().describe("The sights are only said to be good for it"),
  near: z.boolean().optional().describe("They answer only a part of it"),
  devoted: z.array(z.string()).optional().describe("Those of the sights that exist for it"),
});
export type Meaning = z.infer<typeof Meaning>;

export const CityFacts = z.object({
  sights: z.array(Place).describe("Best first for this traveler"),
  restaurants: z.array(Restaurant),
  ranked_out: z.array(z.string()).default([]).describe("Sights that the model found wrong for this traveler"),
  picked: z
    .array(z.string())
    .optional()
    .describe("Sights that the model found to serve the trip's purpose, best first"),
});
export type CityFacts = z.infer<typeof CityFacts>;

/** What the tools know of a trip's places. Every bare amount, and each `access` fare, is in the budget's currency. */
export const Facts = Notices.extend({
  cities: z.record(z.string(), CityFacts),
  meanings: z.array(Meaning),
  rates: z.array(ExchangeRate),
});
export type Facts = z.infer<typeof Facts>;

export interface Reference {
  name: string;
  id?: string;
}

export const keyOf = ({ id, name }: Reference): string => id ?? name;

/** Facts, indexed. */
export class Lookup {
  readonly sights = new Map<string, Place>();
  readonly restaurants = new Map<string, Restaurant>();
  readonly #cityOf = new Map<string, string>();
  readonly #meanings: Map<string, Meaning>;

  constructor({ cities, meanings }: Pick<Facts, "cities" | "meanings">) {
    this.#meanings = new Map(meanings.map((meaning) => [meaning.key, meaning]));
    for (const [city, { sights, restaurants }] of Object.entries(cities)) {
      for (const sight of sights) this.sights.set(sight.id, sight);
      for (const restaurant of restaurants) this.restaurants.set(restaurant.id, restaurant);
      for (const { id } of [...sights, ...restaurants]) this.#cityOf.set(id, city);
    }
  }

  meaning(reference: Reference): Meaning {
    const key = keyOf(reference);
    return this.#meanings.get(key) ?? { key, sort: "place", sights: [], tables: [] };
  }

  sightsCalled(reference: Reference): Place[] {
    return this.meaning(reference).sights.flatMap((id) => this.sights.get(id) ?? []);
  }

  restaurantsCalled(reference: Reference): Restaurant[] {
    return this.meaning(reference).tables.flatMap((id) => this.restaurants.get(id) ?? []);
  }

  /** The id of the city from which a sight or restaurant is visited. */
  cityOf({ id }: { id: string }): string | undefined {
    return this.#cityOf.get(id);
  }
}

/** The id of a restaurant or hotel that only the traveler's word stands for. */
export const ownId = (name: string): string => `own:${name}`;
