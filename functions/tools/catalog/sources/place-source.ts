import type { City } from "../../../../shared/trip/city.ts";
import type { Source, Warning } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import type { Listing, Unplaced } from "../listings/listing.ts";
import type { CityPassage } from "../venues.ts";

export interface Findings {
  listings: Listing[];
  /** Sights that it lists and cannot place. */
  unplaced?: Unplaced[];
  passages: CityPassage[];
  /** It has a page on the city, however little that holds. */
  hasPage?: boolean;
  /** Where it answered only in part, or says that a leading sight is closed. */
  warnings?: Warning[];
}

/** An outside service that lists a city's places. Knowing nothing of a city is an empty result, not a failure. */
export interface PlaceSource {
  credit: Source;
  /** Fails with a ServiceError. */
  find(city: City, context: ToolContext): Promise<Findings>;
}

export const WEEK_SECONDS = 7 * 24 * 60 * 60;
