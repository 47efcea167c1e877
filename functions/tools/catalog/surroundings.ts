import type { City } from "../../../shared/trip/city.ts";
import { distanceKm, type LatLng } from "../../../shared/trip/geo.ts";
import type { Access, Hotel, Place, Restaurant } from "../../../shared/trip/place.ts";
import type { Area } from "../guides/guide-catalog.ts";
import type { Venues } from "./venues.ts";

/** The farthest that a wish or a renowned sight can be and still make a day trip. */
export const DAY_TRIP_KM = 60;
const DAY_TRIP_RENOWN = 6;
const TOWN_KM = { least: 12, most: 35 };
/** A guide has chosen the city's leading sights, so what it passed over ranks below them. */
const BESIDE_A_GUIDE = 0.55;

export function accessAt(location: LatLng, areas: Area[]): Access | undefined {
  return areas.find(({ access, radiusKm }) => distanceKm(access.to.location, location) <= radiusKm)?.access;
}

export function medianOf(values: number[]): number {
  return Float64Array.from(values).sort()[Math.floor(values.length / 2)] ?? 0;
}

/** The middle of some points, which a stray one does not move. */
export function middleOf(points: LatLng[]): LatLng {
  return {
    latitude: medianOf(points.map(({ latitude }) => latitude)),
    longitude: medianOf(points.map(({ longitude }) => longitude)),
  };
}

/** Drops what lies far from the rest of its town, and gives what lies on an island or a day trip its way there. */
export function withinReach(venues: Venues, city: City, areas: Area[]): Venues {
  const away = (venue: { location: LatLng }): number => distanceKm(city.location, venue.location);
  const usual = medianOf([...venues.sights, ...venues.restaurants].map(away));
  const townKm = Math.min(TOWN_KM.most, Math.max(TOWN_KM.least, 6 * usual));
  function placed<T extends Place | Restaurant | Hotel>(venue: T): T[] {
    const access = accessAt(venue.location, areas);
    if (access) return [{ ...venue, access }];
    const worthTheTrip = venue.wish || ("category" in venue && (venue.renown ?? 0) >= DAY_TRIP_RENOWN);
    return away(venue) <= (worthTheTrip ? DAY_TRIP_KM : townKm) ? [venue] : [];
  }
  const sights = venues.sights.flatMap(placed).map((sight) => {
    if (city.data !== "guide" || sight.wish) return sight;
    const renown = Math.round(10 * BESIDE_A_GUIDE * (sight.renown ?? 0)) / 10;
    return { ...sight, renown, priority_score: renown };
  });
  return { sights, restaurants: venues.restaurants.flatMap(placed), hotels: venues.hotels.flatMap(placed) };
}
