import * as z from "zod";
import { LatLng } from "../trip/geo.ts";
import type { OwnPlace } from "./own-places.ts";

const Point = z.object({ lat: z.number(), lon: z.number() });

export const OsmElement = Point.partial().extend({
  type: z.string(),
  id: z.number().or(z.string()),
  center: Point.optional(),
  bounds: z.object({ minlat: z.number(), minlon: z.number(), maxlat: z.number(), maxlon: z.number() }).optional(),
  tags: z.custom<Record<string, unknown>>((tags) => typeof tags === "object").optional(),
});
export type OsmElement = z.infer<typeof OsmElement>;

export type MappedPlace = Required<Pick<OwnPlace, "name" | "location" | "osm">>;

const USEFUL_KEY = new RegExp(
  `^(${[
    "tourism|amenity|historic|leisure|natural|man_made|place|landuse|highway|waterway|boundary|building|attraction",
    "memorial|museum|castle_type|tower:type|religion|heritage|ref:whc|brand|brand:wikidata|wikidata|wikipedia",
    "wikimedia_commons|opening_hours|check_date|fee|charge|access|wheelchair|website|contact:website|description(:en)?",
    "addr:(street|housenumber|full)",
    "cuisine|diet:.+|stars|name:(en|it|es|fr|de)|alt_name(:en)?|short_name|official_name|int_name",
    "disused|abandoned|(disused|abandoned|demolished|closed|was|removed):(tourism|amenity|leisure)",
  ].join("|")})$`,
);

/** Keeps the tags that planning reads. Of the translations it keeps a few and the count, a sign of renown. */
export function mappedPlace(id: string, location: LatLng, all: Record<string, unknown>): MappedPlace | undefined {
  const name = String(all.name ?? all["name:en"] ?? "")
    .trim()
    .slice(0, 500);
  if (name === "") return undefined;
  const tags: Record<string, string> = {};
  let languages = 0;
  for (const [key, value] of Object.entries(all)) {
    if (value === null || value === "" || typeof value === "object") continue;
    if (/^name:[a-z]{2,3}$/.test(key)) languages += 1;
    if (USEFUL_KEY.test(key)) tags[key] = String(value).slice(0, 500);
  }
  if (languages > 1) tags.languages = String(languages);
  return { name, location, osm: { id, tags } };
}

/** Undefined for an element with no name or no position. */
export function placeOfElement({ type, id, tags, center, bounds, lat, lon }: OsmElement): MappedPlace | undefined {
  const middle = bounds && { lat: (bounds.minlat + bounds.maxlat) / 2, lon: (bounds.minlon + bounds.maxlon) / 2 };
  const point = center ?? middle ?? { lat, lon };
  const location = LatLng.safeParse({ latitude: point.lat, longitude: point.lon }).data;
  return location && tags && mappedPlace(`${type}-${id}`, location, tags);
}
