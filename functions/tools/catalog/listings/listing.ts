import * as z from "zod";
import { LatLng } from "../../../../shared/trip/geo.ts";

/** A place as any source reports it, told in OpenStreetMap's tags, which can say all that the others do. */
export const Listing = z.object({
  id: z.string(),
  name: z.string(),
  location: LatLng,
  tags: z.record(z.string(), z.string()),
  source: z.string(),
  date: z.string().optional(),
  /** The least renown that being listed by this source earns. */
  standing: z.number().optional(),
  /** Its renown by what a town's article makes of it. */
  prominence: z.number().optional(),
  /** The id of the listing that it lies inside. */
  within: z.string().optional(),
  /** How many Wikipedias and sister sites have a page on it. */
  sitelinks: z.number().optional(),
  rating: z.number().optional(),
  price_level: z.int().min(1).max(4).optional(),
  minutes: z.number().optional(),
  /** The least time that its source says to allow. */
  advised_minutes: z.number().optional(),
  /** Against others of its kind, where its source says so. */
  size: z.enum(["small", "large"]).optional(),
  last_admission_minutes: z.number().optional(),
  wish: z.boolean().optional(),
});
export type Listing = z.infer<typeof Listing>;

/** A sight with no position or, if it is `offshore`, no known way there. */
export type Unplaced = Omit<Listing, "location"> & { offshore?: boolean };

export type Tags = Listing["tags"];

/** The `source` of anything that holds Google's content, which may not be drawn on another map. */
export const GOOGLE_SOURCE = "google";
