import { distanceKm, type LatLng } from "./geo.ts";
import type { StreetMode } from "./vocabulary.ts";

/** Streets over the straight line: the median of 900 routed walks in three towns. */
const DETOUR = 1.39;

/** `fixed` is the minutes that do not depend on distance: reaching the stop and waiting, unlocking, parking. */
const SPEEDS: Record<StreetMode, { fixed: number; townKmh: number; openKmh: number }> = {
  walking: { fixed: 0, townKmh: 4.8, openKmh: 4.8 },
  bicycling: { fixed: 4, townKmh: 14, openKmh: 16 },
  transit: { fixed: 11, townKmh: 22, openKmh: 45 },
  driving: { fixed: 7, townKmh: 22, openKmh: 60 },
};
const TOWN_KM = 10;

export interface TravelEstimate {
  minutes: number;
  distance_km: number;
}

export function estimateTravel(origin: LatLng, destination: LatLng, mode: StreetMode): TravelEstimate {
  return estimateOver(distanceKm(origin, destination), mode);
}

export function estimateOver(straightKm: number, mode: StreetMode): TravelEstimate {
  const km = straightKm * DETOUR;
  if (km === 0) return { minutes: 0, distance_km: 0 };
  const { fixed, townKmh, openKmh } = SPEEDS[mode];
  const hours = Math.min(km, TOWN_KM) / townKmh + Math.max(0, km - TOWN_KM) / openKmh;
  return { minutes: Math.ceil(fixed + hours * 60), distance_km: Math.round(km * 100) / 100 };
}
