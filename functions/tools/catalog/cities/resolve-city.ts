import { findCity, nearestCity } from "../../../../shared/gazetteer/cities.ts";
import { foldName } from "../../../../shared/gazetteer/names.ts";
import { findRegion } from "../../../../shared/gazetteer/regions.ts";
import { labelOf, wellKnownCities } from "../../../../shared/gazetteer/well-known.ts";
import type { City } from "../../../../shared/trip/city.ts";
import { TripError } from "../../../../shared/trip/errors.ts";
import { distanceKm, type LatLng } from "../../../../shared/trip/geo.ts";
import type { Notices } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import { guideOf } from "../../guides/guides.ts";
import { geocode } from "../../providers/geocoder.ts";
import { ownLocations } from "../own/own-catalog.ts";
import { middleOf } from "../surroundings.ts";
import { liesIn, offlineCities } from "./offline-cities.ts";
import { cityOfTown, type Town, townOfId } from "./town.ts";

type Found = Town & { other_meanings?: string[] };

const SAME_CITY_KM = { byName: 40, byPlace: 4 };
const AROUND_KM = 30;

function isCalled(city: City, name: string): boolean {
  return [city.name, ...city.aliases].some((known) => foldName(known) === foldName(name));
}

function label(town: Town): string {
  return labelOf({ ...town, population: 0 });
}

function withAssumptions(typed: string, city: City, found?: Found): Notices & { city: City } {
  const others = found?.other_meanings ?? [];
  const assumptions: string[] = [];
  const taken = `"${typed}" was taken to mean ${label({ ...city, region: found?.region })}`;
  if (others.length > 0) assumptions.push(`${taken}. For another, name it in full, as "${others[0]}".`);
  else if (found && ![city.name, ...city.aliases].some((name) => foldName(typed).startsWith(foldName(name)))) {
    assumptions.push(`${taken}.`);
  }
  return { city, assumptions, warnings: [], sources: [] };
}

function unknownDestination(name: string, town: Town | undefined, offline: City[], context: ToolContext): TripError {
  const names = (cities: City[]): string => cities.map((city) => city.name).join(", ");
  const refuse = (message: string): TripError => new TripError("unknown_destination", message);
  const region = !town && findRegion(name);
  if (region) {
    const inside = offline.filter((city) => liesIn(city, name));
    return refuse(`${region.name} is not a city. Name a city in it${inside.length > 0 ? `: ${names(inside)}` : ""}.`);
  }
  if (context.online)
    return refuse(`No city or town called "${name}" was found. Check the spelling, or add its country.`);
  const problem = town ? `There is no offline data for ${label(town)}` : `No city called "${name}" is known offline`;
  const file = context.hasPlaces && town ? ", and none of your own places lies near it" : "";
  return refuse(
    `${problem}${file}. Add --online to fetch any city, give --places FILE with places of your own, or choose one of: ${names(offline)}.`,
  );
}

/** A town that the gazetteer lacks, or a small namesake of one that it has, is wherever the traveler's places are. */
async function townOfPlaces(name: string, points: LatLng[], namesake: boolean): Promise<Town | undefined> {
  if (points.length === 0 || findRegion(name)) return undefined;
  const location = middleOf(points);
  const near = await nearestCity(location);
  if (namesake) return foldName(near.name) === foldName(name) ? near : undefined;
  return { ...near, name: name.split(",")[0]?.trim() || name, location };
}

/** Takes a name as a traveler types it, or a city's id. */
export async function resolveCity(name: string, context: ToolContext): Promise<Notices & { city: City }> {
  const guide = guideOf(foldName(name).replaceAll(" ", "-"));
  if (guide) return withAssumptions(name, guide.city, name === guide.city.id ? undefined : wellKnownCities(name)[0]);

  const offline = await offlineCities(context);
  const byId = townOfId(name);
  const known = offline.find((city) => city.id === name || (city.data === "guide" && isCalled(city, name)));
  if (known) return withAssumptions(name, known);

  const listed: Found | undefined = byId ?? (await findCity(name)) ?? undefined;
  const saved = listed ? undefined : offline.find((city) => isCalled(city, name));
  if (saved) return withAssumptions(name, saved);
  const town = listed ?? (context.online && !findRegion(name) ? await geocode(name, context) : undefined);
  const found = byId ? undefined : town;
  const same = offline.find((city) => {
    const km = town ? distanceKm(city.location, town.location) : Number.POSITIVE_INFINITY;
    return km <= (isCalled(city, town?.name ?? "") ? SAME_CITY_KM.byName : byId ? 0 : SAME_CITY_KM.byPlace);
  });
  if (same) return withAssumptions(name, same, found);

  const points = await ownLocations(context);
  const covered = town && points.some((point) => distanceKm(point, town.location) <= AROUND_KM);
  const ofPlaces = covered || byId ? undefined : await townOfPlaces(name, points, town !== undefined);
  if (ofPlaces) {
    const city = await cityOfTown(ofPlaces, "own_places");
    return {
      ...withAssumptions(name, city),
      assumptions: [`"${name}" was taken to be where your places are, in ${city.regions.join(", ")}.`],
    };
  }
  if (!town || !(covered || context.online)) throw unknownDestination(name, town, offline, context);
  return withAssumptions(name, await cityOfTown(town, context.online ? "online" : "own_places"), found);
}

/** The city whose places cover a point, if there is data for one. */
export async function cityAround(location: LatLng, context: ToolContext): Promise<City | undefined> {
  const away = (city: City): number => distanceKm(city.location, location);
  const [nearest] = (await offlineCities(context)).sort((a, b) => away(a) - away(b));
  if (nearest && away(nearest) <= AROUND_KM) return nearest;
  if (context.online || context.hasPlaces) {
    const town = await nearestCity(location);
    if (distanceKm(town.location, location) <= AROUND_KM)
      return cityOfTown(town, context.online ? "online" : "own_places");
  }
  // A guide's day trips have restaurants too.
  return nearest && away(nearest) <= 4 * AROUND_KM ? nearest : undefined;
}
