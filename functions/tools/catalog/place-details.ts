import type { ToolResult } from "../../../shared/tools/catalog.ts";
import type { City } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import type { ToolContext } from "../context.ts";
import { guideOf } from "../guides/guides.ts";
import { pricedFor } from "../guides/seasons.ts";
import { withHours } from "../hours/with-hours.ts";
import { googleDetails, googlePlaces, usesGooglePlaces } from "../providers/google-places.ts";
import { cityAround, loadCatalog, resolveCity } from "./catalog.ts";
import { townOfId } from "./cities/town.ts";
import { venuesOf } from "./listings/listing-venues.ts";
import { lookUp } from "./names/look-up.ts";
import { type Catalog, emptyCatalog } from "./venues.ts";

type Holder = { city: City; catalog: Catalog; id: string };

async function fromGoogle(googleId: string, context: ToolContext): Promise<Holder | undefined> {
  const listing = await googleDetails(googleId, context);
  const city = listing && (await cityAround(listing.location, context));
  if (!listing || !city) return undefined;
  const catalog = { ...emptyCatalog(), ...venuesOf([listing], city) };
  catalog.notices.sources.push(googlePlaces.credit);
  return { city, catalog, id: `${city.id}:${listing.id}` };
}

/** An id begins with its city's, unless it is one of Google's own. */
async function holderOf(id: string, context: ToolContext): Promise<Holder | undefined> {
  const googleId = /^(?:.*:google-)?([\w-]{20,})$/.exec(id)?.[1];
  if (googleId && (await usesGooglePlaces(context))) return fromGoogle(googleId, context);
  const [cityId = ""] = id.split(":");
  if (!guideOf(cityId) && !townOfId(cityId)) return undefined;
  const { city } = await resolveCity(cityId, context);
  const known = await loadCatalog(city, context);
  const [sight, restaurant] = await Promise.all([
    lookUp([id], { kind: "sights", known, city }, context),
    lookUp([id], { kind: "restaurants", known, city }, context),
  ]);
  const found = {
    sights: sight.found.filter((place) => place !== undefined),
    restaurants: restaurant.found.filter((place) => place !== undefined),
    notices: mergeNotices(known.notices, sight.notices, restaurant.notices),
  };
  return { city, catalog: { ...known, ...found }, id };
}

export async function placeDetails(
  id: string,
  dates: string[],
  context: ToolContext,
): Promise<ToolResult<"place_details">> {
  const holder = await holderOf(id, context);
  if (holder) {
    const { sights, restaurants, hotels, notices } = holder.catalog;
    const hasId = (venue: { id: string }): boolean => venue.id === holder.id;
    const [sight] = await withHours(
      sights.filter(hasId).map((place) => pricedFor(place, dates)),
      dates,
      holder.city,
    );
    if (sight) return { ...notices, kind: "sight", place: sight };
    const [restaurant] = await withHours(restaurants.filter(hasId), dates, holder.city);
    if (restaurant) return { ...notices, kind: "restaurant", place: restaurant };
    const hotel = hotels.find(hasId);
    if (hotel) return { ...notices, kind: "hotel", place: hotel };
  }
  throw new TripError(
    "invalid_request",
    `No place has the id "${id}". Take an id from a search, such as "milan:duomo".`,
  );
}
