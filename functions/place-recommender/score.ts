import { POINTS } from "../../shared/solver/objective.ts";
import { distanceKm, type LatLng } from "../../shared/trip/geo.ts";
import type { Place } from "../../shared/trip/place.ts";
import { estimateTravel } from "../../shared/trip/travel-estimate.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";

export interface Traveler extends Pick<TripRequest, "interests" | "children" | "wheelchair"> {
  /** Of the children, where they are known. */
  ages?: number[];
  /** In this city. */
  days: number;
  centre: LatLng;
  /** A ticket above this is dear for them; null when money is no concern. */
  dearTicket: number | null;
}

/** Each step down in renown keeps this share, so that one leading sight outweighs a handful of minor ones. */
const RENOWN_STEP = 0.68;
const FOREMOST = 1.5;
const USUAL_RENOWN = 3;
const INTEREST_OF_CATEGORY: Record<string, string> = {
  museum: "museums",
  gallery: "art",
  park: "parks",
  garden: "parks",
  hike: "hiking",
  beach: "beach",
  market: "markets",
  viewpoint: "views",
  zoo: "animals",
  nightlife: "nightlife",
  spa: "wellness",
  stadium: "sport",
};
/** By the days in the city: a short stay has none to spare for a day trip, and a long one wants them. */
const DAY_TRIP_WORTH = [0.1, 0.25, 0.5, 1.3, 1.6];

function interestFactor(place: Place, interests: string[]): { times: number; plus: number } {
  const ofItsKind = interests.includes(INTEREST_OF_CATEGORY[place.category] ?? "");
  const matches = interests.filter((interest) => place.tags.includes(interest)).length;
  if (matches === 0 && !ofItsKind) return { times: 1, plus: 0 };
  // The sum lifts a niche place, such as the one good hike, that a factor alone would leave behind.
  return {
    times: matches > 1 ? 1.8 : 1.5,
    plus: ofItsKind ? 36 : place.tags[0] && interests.includes(place.tags[0]) ? 22 : 12,
  };
}

const WALKABLE_KM = 3;
/** Between these, a sight goes from not being worth a ride to being worth all of it. */
const WORTH_A_RIDE = { from: 6, to: 8 };

/**
 * The minutes of riding that are not held against a sight. A guide says which outings are worth a day, but a town's
 * article only ranks its sights, and without this the far ones among its first would lose to fillers in the centre.
 */
function forgivenRide({ source, access, location, renown = 0 }: Place, { centre, days }: Traveler): number {
  if (source !== "Wikivoyage" || access || days < 2 || distanceKm(centre, location) <= WALKABLE_KM) return 0;
  const share = (renown - WORTH_A_RIDE.from) / (WORTH_A_RIDE.to - WORTH_A_RIDE.from);
  return 2 * estimateTravel(centre, location, "transit").minutes * Math.max(0, Math.min(1, share));
}

const FOR_ADULTS = new Set(["museum", "gallery", "church", "palace"]);

/** Halls of exhibits bore children, unless they are made for them, and a toddler climbs no hill. */
function childFactor({ category, tags }: Place, { ages = [] }: Traveler): number {
  const youngest = Math.min(...ages);
  if (youngest < 16 && category === "spa") return 0.1;
  if (youngest < 5 && (category === "hike" || category === "cemetery")) return 0.15;
  if (!FOR_ADULTS.has(category) || tags.includes("family") || youngest > 15) return 1;
  return youngest < 8 ? 0.35 : 0.7;
}

/** These say who travels, and not what for. */
const OF_THE_PARTY = ["romance", "family"];
const CULTURE = ["art", "history", "museums", "architecture", "religion"];

/** Who came for other things sees a city's first museums and churches, and is spared its second ones. */
function purposeFactor({ category, renown = 0, traits }: Place, { interests, children }: Traveler): number {
  const purposes = interests.filter((interest) => !OF_THE_PARTY.includes(interest));
  if (traits?.includes("adults")) return 0.3;
  if (category === "stadium" || (category === "zoo" && children === 0 && renown < 8)) return 0.4;
  if (!FOR_ADULTS.has(category) || purposes.length === 0 || purposes.some((each) => CULTURE.includes(each))) return 1;
  if (purposes[0] === "nightlife") return renown >= 10 ? 0.6 : 0.15;
  return renown >= 9 ? 0.85 : 0.4;
}

const PATIENCE_MINUTES = { inHalls: 100, madeForThem: 150, ofAToddler: 105 };

/** How long this party stays, which with young children is less than the usual. */
export function minutesAt(
  { category, tags, estimated_visit_duration_minutes: usual }: Place,
  { ages = [] }: Traveler,
): number {
  const youngest = Math.min(...ages);
  if (youngest < 10 && (category === "museum" || category === "gallery"))
    return Math.min(usual, tags.includes("family") ? PATIENCE_MINUTES.madeForThem : PATIENCE_MINUTES.inHalls);
  return youngest < 5 && (category === "beach" || category === "park")
    ? Math.min(usual, PATIENCE_MINUTES.ofAToddler)
    : usual;
}

/** Between these, a sight joins the first few of its town's article. */
const AMONG_THE_FIRST = { from: 6.3, to: 7.8 };

/**
 * From 0 to 1. An article's ranks lie closer together than a guide's renowns, so by the minute its long leading
 * visits would lose to fillers.
 */
function articleLead({ source, renown = 0 }: Place): number {
  const share = (renown - AMONG_THE_FIRST.from) / (AMONG_THE_FIRST.to - AMONG_THE_FIRST.from);
  return source === "Wikivoyage" ? Math.max(0, Math.min(1, share)) : 0;
}

/** What a visit is worth to this traveler: about 100 for the city's first sight, and 1 for a filler. */
export function scoreOf(place: Place, traveler: Traveler): number {
  const { interests, children, wheelchair, days, dearTicket } = traveler;
  const ride = forgivenRide(place, traveler);
  const lead = articleLead(place);
  const fame = (100 + 70 * lead) * RENOWN_STEP ** (10 - (place.renown ?? USUAL_RENOWN));
  const { times, plus } = interestFactor(place, children > 0 ? [...interests, "family"] : interests);
  // Without this, the solver would always prefer three squares to one great museum.
  const usualVisits = (Math.min(place.estimated_visit_duration_minutes, 300) + ride) / 75;
  const length = usualVisits ** (usualVisits > 1 ? 0.4 + 0.4 * lead : 0.4);
  const dayTrip = place.access?.day_trip ? (DAY_TRIP_WORTH[Math.min(days, DAY_TRIP_WORTH.length) - 1] ?? 1) : 1;
  const price = dearTicket !== null && place.estimated_cost > dearTicket && (place.renown ?? 0) < 9 ? 0.6 : 1;
  const access = wheelchair && place.wheelchair !== "yes" ? 0.7 : 1;
  const meantForChildren = place.tags[0] === "family" && plus === 0 && (place.renown ?? 0) < 7 ? 0.2 : 1;
  const worth = (fame * times + plus) * length + ride * POINTS.travelMinute;
  const fit =
    access * meantForChildren * childFactor(place, traveler) * (plus > 0 ? 1 : purposeFactor(place, traveler));
  // Interests lift many lesser places, and a first visit must still have the few that nobody leaves without.
  const foremost = interests.length > 0 && plus === 0 && place.renown === 10 && !place.access ? FOREMOST : 1;
  const score = worth * foremost * dayTrip * price * fit + (place.wish ? 150 : 0);
  return Math.max(0.1, Math.round(score * 10) / 10);
}
