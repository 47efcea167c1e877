import { distanceKm, type LatLng } from "../trip/geo.ts";
import { loadGeoNames, type Town } from "./geonames.ts";
import { foldName } from "./names.ts";
import { findRegion, qualifyingRegions, type Region, regionContains, regionQualifies } from "./regions.ts";
import { type City, mistypedCities, otherMeanings, WELL_KNOWN, wellKnownCities, withCountry } from "./well-known.ts";

export type { City };

const LONGEST_NAME = 120;
/** A village of exactly this name is a less likely meaning than a slip for a well-known city. */
const VILLAGE = 5_000;

function toCity({ name, country_code, region, location, population }: Town, other_meanings: string[] = []): City {
  return withCountry({ name, country_code, ...(region ? { region } : {}), location, population, other_meanings });
}

async function townsNamed(name: string): Promise<Town[]> {
  const { byName } = await loadGeoNames();
  return byName.get(foldName(name)) ?? byName.get(foldName(`${name} City`)) ?? [];
}

/** Each way to read the text as a name and a qualifier, the longest name first. */
function qualifiedReadings(text: string): { name: string; regions: Region[] }[] {
  const [first = "", ...qualifiers] = text.split(/[,(]/);
  const words = foldName(text).split(" ");
  const bySpace = words.slice(1).map((_, at) => [words.slice(0, -at - 1).join(" "), words.slice(-at - 1).join(" ")]);
  return [...qualifiers.map((qualifier) => [first, qualifier]), ...bySpace]
    .map(([name = "", qualifier = ""]) => ({ name, regions: qualifyingRegions(qualifier) }))
    .filter(({ regions }) => regions.length > 0);
}

const liesIn = (town: Town, regions: Region[]): boolean => regions.some((region) => regionQualifies(region, town));

/** "Milano", "paris, texas", "Portland Maine", "Barcelnoa". With no qualifier, the one best known to travelers. */
export async function findCity(text: string): Promise<City | null> {
  if (text.length > LONGEST_NAME || foldName(text) === "") return null;
  const [known] = wellKnownCities(text);
  if (known) return known;
  if (findRegion(text)) return null;

  const readings = qualifiedReadings(text);
  for (const source of [wellKnownCities, townsNamed, mistypedCities]) {
    for (const { name, regions } of readings) {
      const town = (await source(name)).find((candidate) => liesIn(candidate, regions));
      if (town) return toCity(town);
    }
  }

  const namesakes = await townsNamed(text);
  const [town] = namesakes;
  const [meant] = mistypedCities(text);
  if (town && (town.population >= VILLAGE || !meant)) return toCity(town, otherMeanings(town, namesakes));
  if (meant) return meant;
  // A qualifier that the gazetteer lacks ("Siena, Val d'Elsa") cannot contradict the name.
  return readings.length === 0 && text.includes(",") ? findCity(text.slice(0, text.indexOf(","))) : null;
}

const radiusKm = ({ population }: Town): number => 1.5 + Math.sqrt(population) / 130;

/** Distance in units of the town's own radius, so that a suburb belongs to its city and not to the next village. */
function remoteness(town: Town, location: LatLng): number {
  return distanceKm(town.location, location) / radiusKm(town);
}

function nearest(towns: Town[], location: LatLng): Town {
  let best = towns[0] as Town;
  let least = Infinity;
  for (const town of towns) {
    // A degree of latitude is never shorter than this, which rules out most of the world with no trigonometry.
    if (110 * Math.abs(town.location.latitude - location.latitude) > least * radiusKm(town)) continue;
    const distance = remoteness(town, location);
    if (distance < least) [best, least] = [town, distance];
  }
  return best;
}

/** The city that a point belongs to or, in open country, the nearest town. */
export async function nearestCity(location: LatLng): Promise<City> {
  const known = nearest(WELL_KNOWN, location);
  if (remoteness(known, location) <= 1) return toCity(known);
  const { towns } = await loadGeoNames();
  return toCity(nearest([known, ...towns.filter((town) => !town.district)], location));
}

/** The well-known cities of a region, travelers' favourites first. */
export function citiesIn(region: Region): City[] {
  return WELL_KNOWN.filter((city) => regionContains(region, city)).map((city) => toCity(city));
}
