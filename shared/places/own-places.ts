import * as z from "zod";
import { part, type TripParts } from "../store/part.ts";
import { LatLng } from "../trip/geo.ts";
import { LIMITS } from "../trip/limits.ts";

const Name = z.string().trim().min(1).max(500);

export const OwnPlace = z.object({
  name: Name,
  location: LatLng.optional().describe("Without it, the name is looked up among the city's places"),
  category: z.string().optional().describe("What it is, in a word: museum, park, restaurant, hotel"),
  address: z.string().optional(),
  note: z.string().optional(),
  hours: z.string().optional().describe("'Tu-Su 10:00-18:00', or in words: 'daily 9am-5pm'"),
  price: z.string().or(z.number().nonnegative()).optional().describe("A bare number is in the city's currency"),
  minutes: z.number().positive().max(1440).optional().describe("The length of a visit"),
  website: z.string().optional(),
  osm: z
    .object({ id: z.string(), tags: z.record(z.string(), z.string()) })
    .optional()
    .describe("For a place from an OpenStreetMap extract, which is a candidate and not a wish"),
  origin: z.string().optional().describe("Where a warning should point: 'saved.csv, row 4'"),
});
export type OwnPlace = z.infer<typeof OwnPlace>;

const FlatPlace = OwnPlace.extend(LatLng.partial().shape).refine(
  (place) => (place.latitude === undefined) === (place.longitude === undefined),
  "needs both latitude and longitude, or neither",
);

export const OwnPlaces = z
  .array(z.union([Name, FlatPlace]))
  .max(LIMITS.filePlaces)
  .describe("The traveler's own places, each a name or an object. A short list counts as wishes and is planned first");
export type OwnPlaces = z.infer<typeof OwnPlaces>;

// Checked on the way in. Checking 100,000 of them again on the way out would take a second.
export const OWN_PLACES = part("own-places", z.custom<OwnPlace[]>(Array.isArray));

export async function storeOwnPlaces(parts: TripParts, places: OwnPlaces): Promise<void> {
  const uniform = places.map((given): OwnPlace => {
    if (typeof given === "string") return { name: given };
    if (given.latitude === undefined || given.longitude === undefined) return given;
    const { latitude, longitude, ...place } = given;
    return { ...place, location: { latitude, longitude } };
  });
  await parts.put(OWN_PLACES, uniform);
}
