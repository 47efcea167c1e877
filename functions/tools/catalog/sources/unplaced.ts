import type { City } from "../../../../shared/trip/city.ts";
import type { LatLng } from "../../../../shared/trip/geo.ts";
import type { Warning } from "../../../../shared/trip/notice.ts";
import type { Item } from "../../providers/wikidata.ts";
import type { Listing, Unplaced } from "../listings/listing.ts";
import { wordsOf } from "../names/name-words.ts";

/** About a town's first eight. */
export const LEADING = 7.3;

function keysOf({ name, tags }: Unplaced): string[] {
  const names = [name, tags["name:en"], ...(tags.alt_name?.split(";") ?? [])].flatMap((each) => each ?? []);
  return [...(tags.wikidata ? [tags.wikidata] : []), ...names.map((each) => wordsOf(each).sort().join(" "))];
}

function warningOf({ name, offshore }: Unplaced, city: City): Warning {
  const message = offshore
    ? `${name}, a leading sight of ${city.name}, is reached by boat. No source gives the crossing, so it is not planned.`
    : `${name} is a leading sight of ${city.name}, but no source gives its position, so it is not planned. To add it, give it with its coordinates as a place of your own.`;
  return { code: "sight_not_placed", message };
}

/** Gives a position to each sight that Wikidata or the map knows, and names the leading ones that are left. */
export function addPositions(
  unplaced: Unplaced[],
  placed: Listing[],
  items: Map<string | undefined, Item>,
  city: City,
): { listings: Listing[]; warnings: Warning[] } {
  if (unplaced.length === 0) return { listings: [], warnings: [] };
  const sights = placed.filter(
    ({ tags }) => !/^(hotel|hostel|guest_house|restaurant)$/.test(tags.tourism ?? tags.amenity ?? ""),
  );
  const known = new Map(sights.flatMap((listing) => keysOf(listing).map((key) => [key, listing.location])));
  const locate = (listing: Unplaced): LatLng | undefined =>
    items.get(listing.tags.wikidata)?.location ??
    keysOf(listing)
      .map((key) => known.get(key))
      .find(Boolean);

  const [listings, warnings] = [[] as Listing[], [] as Warning[]];
  for (const listing of unplaced) {
    const location = listing.offshore ? undefined : locate(listing);
    if (location) listings.push({ ...listing, location });
    else if ((listing.prominence ?? 0) >= LEADING && !listing.within) warnings.push(warningOf(listing, city));
  }
  return { listings, warnings };
}
