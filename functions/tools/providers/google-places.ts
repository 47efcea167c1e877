import * as z from "zod";
import { environment, Switch } from "../../../shared/settings/environment.ts";
import { clockOf } from "../../../shared/trip/clock.ts";
import { LatLng } from "../../../shared/trip/geo.ts";
import { GOOGLE_SOURCE, type Listing, type Tags } from "../catalog/listings/listing.ts";
import type { Findings, PlaceSource } from "../catalog/sources/place-source.ts";
import { canAsk, type ToolContext } from "../context.ts";

// Nothing here goes through `context.cached`: Google's terms bar keeping its content.

const Moment = z.object({ day: z.int().default(0), hour: z.int().default(0), minute: z.int().default(0) });
const Period = z.object({ open: Moment, close: Moment.optional() });
const GooglePlace = z
  .object({
    id: z.string(),
    displayName: z.object({ text: z.string() }),
    location: LatLng,
    shortFormattedAddress: z.string(),
    types: z.array(z.string()),
    businessStatus: z.string(),
    regularOpeningHours: z.object({ periods: z.array(Period).default([]) }),
    priceLevel: z.string(),
    rating: z.number(),
    userRatingCount: z.number(),
    websiteUri: z.string(),
  })
  .partial();
const Found = z.object({ places: z.array(GooglePlace).default([]), nextPageToken: z.string().optional() });

const FIELDS = Object.keys(GooglePlace.shape);
const DAY_CODES = ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"];
const PRICE_LEVELS = ["INEXPENSIVE", "MODERATE", "EXPENSIVE", "VERY_EXPENSIVE"].map((level) => `PRICE_LEVEL_${level}`);
const PAGES = 2;
const CATEGORY_OF_TYPE: Record<string, string> = {
  art_gallery: "gallery",
  museum: "museum",
  church: "church",
  place_of_worship: "temple",
  zoo: "zoo",
  aquarium: "zoo",
  amusement_park: "amusement",
  botanical_garden: "garden",
  park: "park",
  beach: "beach",
  market: "market",
  observation_deck: "viewpoint",
  plaza: "square",
};

/** A key alone is not enough, since it may be meant only for routes. */
export async function usesGooglePlaces(context: ToolContext): Promise<boolean> {
  return environment(z.object({ TRIP_GOOGLE_PLACES: Switch })).TRIP_GOOGLE_PLACES && canAsk("google_places", context);
}

function ruleOf(periods: z.infer<typeof Period>[]): string {
  if (periods.length === 0) return "closed";
  const rules = periods.flatMap(({ open, close }) => {
    if (!close) return "00:00-24:00";
    const [from, to] = [open, close].map(({ hour, minute }) => clockOf(60 * hour + minute)) as [string, string];
    const nights = (close.day - open.day + 7) % 7;
    if (nights === 0 || (nights === 1 && to <= from))
      return `${DAY_CODES[open.day]} ${from}-${to === "00:00" ? "24:00" : to}`;
    const days = Array.from({ length: nights + 1 }, (_, night) => DAY_CODES[(open.day + night) % 7]);
    const spans = days.map((day, night) => `${day} ${night === 0 ? from : "00:00"}-${night === nights ? to : "24:00"}`);
    return spans.filter((span) => !span.endsWith("00:00-00:00"));
  });
  // A comma adds a rule, where a semicolon would replace the day's earlier hours.
  return rules.join(", ");
}

function kindTags(types: string[]): Tags {
  if (types.includes("lodging")) return { tourism: "hotel" };
  if (types.includes("restaurant") && !types.includes("tourist_attraction")) {
    const cuisines = types.flatMap((type) => /^(.+)_restaurant$/.exec(type)?.[1] ?? []);
    return { amenity: "restaurant", ...(cuisines.length > 0 && { cuisine: cuisines.join(";") }) };
  }
  const category = Object.entries(CATEGORY_OF_TYPE).find(([type]) => types.includes(type))?.[1];
  return { tourism: "attraction", ...(category && { category }) };
}

function listingOf(place: z.infer<typeof GooglePlace>, date: string): Listing | undefined {
  const { id, displayName, location, regularOpeningHours, websiteUri, businessStatus = "OPERATIONAL" } = place;
  if (!id || !displayName || !location || businessStatus !== "OPERATIONAL") return undefined;
  const hours = regularOpeningHours && { opening_hours: ruleOf(regularOpeningHours.periods) };
  const address = place.shortFormattedAddress && { address: place.shortFormattedAddress };
  return {
    id: `google-${id}`,
    name: displayName.text,
    location,
    tags: { ...kindTags(place.types ?? []), ...hours, ...(websiteUri && { website: websiteUri }), ...address },
    source: GOOGLE_SOURCE,
    date,
    rating: place.rating,
    price_level: PRICE_LEVELS.indexOf(place.priceLevel ?? "") + 1 || undefined,
    // 1,000 ratings make a 5, and 100,000 a 9.
    standing: Math.max(0, 2 * Math.log10(1 + (place.userRatingCount ?? 0)) - 1),
  };
}

async function headersFor(fields: string[], context: ToolContext): Promise<Record<string, string>> {
  return { "X-Goog-Api-Key": (await context.key("google_places")) ?? "", "X-Goog-FieldMask": fields.join(",") };
}

export async function searchGoogle(
  textQuery: string,
  center: LatLng,
  pages: number,
  context: ToolContext,
): Promise<Listing[]> {
  const headers = await headersFor([...FIELDS.map((field) => `places.${field}`), "nextPageToken"], context);
  const listings: Listing[] = [];
  let pageToken: string | undefined;
  for (let page = 0; page < pages && (page === 0 || pageToken); page++) {
    const json = {
      textQuery,
      languageCode: "en",
      pageSize: 20,
      pageToken,
      locationBias: { circle: { center, radius: 8000 } },
    };
    const found = await context.request("google_places", {
      path: "/v1/places:searchText",
      headers,
      json,
      schema: Found,
    });
    listings.push(...found.places.flatMap((place) => listingOf(place, context.today) ?? []));
    pageToken = found.nextPageToken;
  }
  return listings;
}

export async function googleDetails(id: string, context: ToolContext): Promise<Listing | undefined> {
  const request = { path: `/v1/places/${encodeURIComponent(id)}`, headers: await headersFor(FIELDS, context) };
  return listingOf(
    await context.request("google_places", { ...request, accept: [404], schema: GooglePlace }),
    context.today,
  );
}

export const googlePlaces: PlaceSource = {
  credit: { name: "Google Maps", attribution: "Places from Google Maps", url: "https://www.google.com/maps" },
  async find(city, context): Promise<Findings> {
    const kinds = city.data === "guide" ? ["restaurants"] : ["tourist attractions", "restaurants"];
    const searches = kinds.map((kind) => searchGoogle(`${kind} in ${city.name}`, city.location, PAGES, context));
    return { listings: (await Promise.all(searches)).flat(), passages: [] };
  },
};
