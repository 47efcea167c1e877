import type { City } from "../../../../shared/trip/city.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Fact, Hotel, OpenVenue, Place, Restaurant } from "../../../../shared/trip/place.ts";
import { type Category, DIETS, type Tier } from "../../../../shared/trip/vocabulary.ts";
import { isOnlyClosures } from "../../hours/calendar.ts";
import type { Linked, Venues } from "../venues.ts";
import { categoryOf, interestsOf, PROFILES } from "./categories.ts";
import { chargeOf } from "./charge.ts";
import { cooksLocally } from "./cuisines.ts";
import type { Listing, Tags } from "./listing.ts";
import { restaurantRenown, sightRenown } from "./renown.ts";
import { visitMinutes } from "./visit-length.ts";

const ALIAS_KEYS = [
  "alt_name",
  "alt_name:en",
  "short_name",
  "official_name",
  "int_name",
  "name:it",
  "name:es",
  "name:fr",
  "name:de",
];
const ALSO_MET_BY: Record<string, string> = { vegetarian: "vegan", pescatarian: "pescetarian", dairy_free: "vegan" };
/** The countries that write the house number before the street. */
const NUMBER_FIRST = "US CA GB IE FR LU MC AU NZ ZA IN SG MY TH VN PH HK MA TN".split(" ");
const AFTER_DARK = /\b((by|at) night|night (market|bazaar|safari))\b/i;
const NO_MEAL = /^(coffee_shop|ice_cream|dessert|cake|donut|bubble_tea|tea|juice|pastry|frozen_yogurt)$/;

function isClosedForGood(tags: Tags): boolean {
  return (
    Object.keys(tags).some((key) =>
      /^(disused|abandoned|demolished|closed|was|removed):(tourism|amenity|leisure)$/.test(key),
    ) ||
    /^(24\/7 )?(closed|off)\b[^\d]*$/i.test(tags.opening_hours ?? "") ||
    tags.disused === "yes" ||
    tags.abandoned === "yes" ||
    /^(private|no)$/.test(tags.access ?? "")
  );
}

function addressOf(tags: Tags, { country_code }: City): string | undefined {
  const [street, number] = [tags["addr:street"], tags["addr:housenumber"]];
  const parts = NUMBER_FIRST.includes(country_code) ? [number, street] : [street, number];
  return (tags.address ?? tags["addr:full"] ?? (street && parts.filter(Boolean).join(" ")))?.slice(0, 200);
}

function venueOf(listing: Listing, city: City, priced: boolean): Linked<OpenVenue> {
  const { tags, source } = listing;
  const name = tags["name:en"] ?? listing.name;
  const origin = { source, date: tags.check_date ?? listing.date };
  const unknown: Fact[] = [
    ...(tags.opening_hours && !isOnlyClosures(tags.opening_hours) ? [] : ["hours" as const]),
    ...(priced ? [] : ["price" as const]),
  ];
  const website = tags.website ?? tags["contact:website"] ?? "";
  return {
    id: `${city.id}:${listing.id}`,
    name,
    local_name: name === listing.name ? (tags.local_name ?? null) : listing.name,
    aliases: ALIAS_KEYS.flatMap((key) => tags[key]?.split(";") ?? []),
    location: listing.location,
    address: addressOf(tags, city),
    summary: (tags["description:en"] ?? tags.description ?? "").slice(0, 300),
    rating: listing.rating ?? null,
    website: /^https?:\/\//.test(website) ? website : undefined,
    wheelchair: (["yes", "limited", "no"] as const).find((level) => level === tags.wheelchair),
    source,
    provenance: { location: origin, ...(tags.opening_hours && { hours: origin }), ...(priced && { price: origin }) },
    unconfirmed: unknown,
    opening_hours: [],
    hours_rule: tags.opening_hours,
    wish: listing.wish,
    wikidata: tags.wikidata,
  };
}

function sightOf(listing: Listing, category: Category, city: City): Linked<Place> {
  const { tags } = listing;
  const profile = PROFILES[category];
  const charge = chargeOf(tags, city);
  // With no ticket of its own, a part is seen on its host's.
  const isPart = listing.within !== undefined && !charge?.price.amount && tags.fee !== "yes";
  const charged = tags.fee === "yes" || (!charge && /\d/.test(tags.charge ?? ""));
  const guess = isPart ? 0 : charged ? Math.max(1, profile.tickets) : profile.tickets;
  const renown = sightRenown(listing, category);
  const venue = venueOf(listing, city, charge !== undefined);
  const visit = {
    category,
    names: [venue.name, ...(venue.aliases ?? []), category === "viewpoint" ? venue.summary.slice(0, 60) : ""].join(" "),
    renown,
    tickets: charge ? charge.cost / city.costs.ticket : Number(charged),
    hasHours: !/^(24\/7)?$/.test(tags.opening_hours ?? ""),
    km: city.data === "guide" ? 0 : distanceKm(city.location, listing.location),
    size: listing.size,
    advised: listing.advised_minutes,
    isPart,
  };
  return Object.assign(venue, {
    category,
    estimated_visit_duration_minutes: listing.minutes ?? visitMinutes(visit),
    estimated_cost: charge?.cost ?? Math.ceil(guess * city.costs.ticket),
    cost_currency: city.costs.currency,
    price: charge?.price ?? (guess === 0 ? { amount: 0, currency: city.costs.currency } : undefined),
    child_price: charge?.child,
    priority_score: renown,
    renown,
    tags: interestsOf(category, tags, venue.name),
    setting: guess > 0 && category === "viewpoint" ? "mixed" : profile.setting,
    best_time: category === "nightlife" || AFTER_DARK.test(venue.name) ? ("evening" as const) : undefined,
    last_admission_minutes: listing.last_admission_minutes,
    within: listing.within && `${city.id}:${listing.within}`,
  });
}

function restaurantOf(listing: Listing, city: City): Linked<Restaurant> {
  const { tags } = listing;
  const cuisines = (tags.cuisine?.toLowerCase().split(/[;,]/) ?? [])
    .map((each) => each.trim().replaceAll("_", " "))
    .filter(Boolean);
  const marked = Object.keys(tags).filter((key) => key.startsWith("diet:") && /^(yes|only)$/.test(tags[key] ?? ""));
  const offered = [...marked.map((key) => key.slice("diet:".length)), ...cuisines];
  const serves = (diet: string): boolean => offered.includes(diet);

  const price_level = listing.price_level ?? (tags.amenity === "restaurant" ? null : 1);
  return Object.assign(venueOf(listing, city, false), {
    cuisines,
    diets: DIETS.filter((diet) => serves(diet) || serves(ALSO_MET_BY[diet] ?? diet)),
    price_level,
    estimated_cost: city.costs.meal[(price_level ?? 2) - 1],
    cost_currency: city.costs.currency,
    ...(tags.amenity === "cafe" && { meals: ["breakfast" as const, "lunch" as const], light: true }),
    renown: restaurantRenown(listing, cooksLocally(cuisines, city)),
  });
}

function hotelOf(listing: Listing, city: City): Linked<Hotel> {
  const { tags } = listing;
  const stars = Number.parseInt(tags.stars ?? "", 10);
  const byLevel = ([undefined, "budget", "mid", "luxury", "luxury"] as const)[listing.price_level ?? 0];
  const modest = stars <= 2 || (tags.tourism !== "hotel" && !(stars >= 3));
  const tier: Tier = byLevel ?? (stars >= 5 ? "luxury" : modest ? "budget" : "mid");
  return Object.assign(venueOf(listing, city, false), {
    unconfirmed: ["price" as const],
    tier,
    styles: tags.tourism === "hostel" ? ["hostel"] : [],
    nightly: (listing.wish && chargeOf(tags, city)?.price) || {
      amount: city.costs.nightly[tier],
      currency: city.costs.currency,
    },
    rate: "estimate" as const,
  });
}

function servesMeals({ tags: { amenity = "", cuisine }, standing }: Listing): boolean {
  // A café that someone has picked out is worth a light meal, whatever it serves.
  if (amenity === "cafe" && standing !== undefined) return true;
  const meal = cuisine?.split(";").some((each) => !NO_MEAL.test(each));
  return /^(restaurant|fast_food|food_court)$/.test(amenity) ? meal !== false : amenity === "cafe" && meal === true;
}

/** Sorts listings into sights, restaurants and hotels. What is closed for good, or none of these, is left out. */
export function venuesOf(listings: Listing[], city: City): Venues {
  const venues: Venues = { sights: [], restaurants: [], hotels: [] };
  for (const listing of listings) {
    const { tags } = listing;
    if (isClosedForGood(tags) || tags.amenity === "love_hotel") continue;
    if (/^(hotel|hostel|guest_house|motel)$/.test(tags.tourism ?? "")) {
      venues.hotels.push(hotelOf(listing, city));
    } else if (servesMeals(listing)) {
      venues.restaurants.push(restaurantOf(listing, city));
    } else {
      const category = categoryOf(tags, tags["name:en"] ?? listing.name);
      const anyBar = category === "nightlife" && !tags.wikidata && !tags.tourism && listing.standing === undefined;
      if (category && !anyBar) venues.sights.push(sightOf(listing, category, city));
    }
  }
  return venues;
}
