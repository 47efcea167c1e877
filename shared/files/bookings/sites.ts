import zoneAt from "@photostructure/tz-lookup";
import { airportByCode, airportNamed } from "../../gazetteer/airports.ts";
import { foldName } from "../../gazetteer/names.ts";
import { qualifyingRegions } from "../../gazetteer/regions.ts";
import { type City, WELL_KNOWN, wellKnownCities } from "../../gazetteer/well-known.ts";
import { distanceKm, type LatLng } from "../../trip/geo.ts";

/** A terminal, hotel or venue, as a confirmation gives it. */
export interface Mention {
  name?: string;
  /** An airport's IATA code. */
  code?: string;
  /** It is an airport, whether or not it has a code. */
  airport?: boolean;
  address?: string;
  locality?: string;
  region?: string;
  country?: string;
  location?: LatLng;
}

export interface Site extends Mention {
  city?: string;
  /** Known only if the site could be placed on the map. */
  zone?: string;
}

const [AIRPORT_TOWN_KM, AIRPORT_REACH_KM] = [15, 70];
export const TERMINAL_WORDS =
  /\b(?:hbf|hauptbahnhof|bahnhof|hb|hl\.? ?n\b\.?|centraal|central(?:e|na)?|główn[ay]|termini|gare|stazione|estaci[oó]n|rail|station|airport|flughafen|international|intl|apt|ferry terminal|zob)(?!\p{L})/giu;

/** The city that an airport is there for: Newark's is New York, and Narita's is Tokyo. */
function cityServed(airport: LatLng, named: City | undefined): string | undefined {
  const near = WELL_KNOWN.map(({ name, location, population }) => ({
    name,
    population,
    km: distanceKm(location, airport),
  }));
  const pull = ({ population, km }: (typeof near)[number]): number => population / (km + 10) ** 2;
  const served = near.filter(({ km }) => km < AIRPORT_REACH_KM).sort((a, b) => pull(b) - pull(a));
  // A ticket to "Venice Treviso" names the city that the airport is sold for, and "Newark" only the town that it is in.
  const sold = served.find(({ name, km }) => name === named?.name && km > AIRPORT_TOWN_KM);
  return (sold ?? served[0])?.name;
}

function cityNamed(name: string, countries: string[]): City | undefined {
  return wellKnownCities(name).find(({ country_code }) => countries.length === 0 || countries.includes(country_code));
}

/** A terminal's name opens with its city, or else ends with it or holds it: "Praha hl.n.", "Gare de Lyon, Paris". */
function cityOfTerminal(name: string, countries: string[]): City | undefined {
  const words = foldName(name.replace(/\bgare de lyon\b/i, "Paris")).split(" ");
  const runs = [...[3, 2, 1].map((count) => words.slice(0, count)), ...[2, 1].map((count) => words.slice(-count))];
  return [...runs, ...words.map((word) => [word])].map((run) => cityNamed(run.join(" "), countries)).find(Boolean);
}

/** Only a whole part of an address counts, so that "Via Roma 3, Milano" is not in Rome. */
function cityOfAddress(address: string, countries: string[]): City | undefined {
  const parts = address.split(/[,\n]/).map((part) => part.replace(/\S*\d\S*|\b[A-Z]{2}\b/g, " "));
  return parts.map((part) => cityNamed(part, countries)).findLast(Boolean);
}

/** "New York, NY", "Praha 1", or a ward whose city is given as its region. */
function cityOfLocality(locality: string, region: string | undefined, countries: string[]): City | undefined {
  const city = region && /[ -](?:ku|gu|ward|district)$/i.test(locality) ? region.replace(/-(?:fu|to)$/, "") : locality;
  const [town = "", state = ""] = city.split(/, ?/);
  // "Paris, TX" is no part of Paris.
  const within = countries.length > 0 ? countries : qualifyingRegions(state).flatMap((each) => each.country_codes);
  return cityNamed(city, countries) ?? (state && within.length === 0 ? undefined : cityOfAddress(town, within));
}

const zoneOf = ({ latitude, longitude }: LatLng): string => zoneAt(latitude, longitude);

function onlyZoneIn(countries: string[]): string | undefined {
  const cities = WELL_KNOWN.filter(({ country_code }) => countries.includes(country_code));
  const zones = new Set(cities.map(({ location }) => zoneOf(location)));
  return zones.size === 1 ? [...zones][0] : undefined;
}

/** Only the well-known cities are searched: the table of all towns is too heavy for the API. */
export async function siteOf(mention: Mention, terminal: boolean = false): Promise<Site> {
  const { name = "", code, address = name.includes(",") && !terminal ? name : "", locality, country } = mention;
  const countries = country ? qualifyingRegions(country).flatMap(({ country_codes }) => country_codes) : [];
  const known = locality
    ? cityOfLocality(locality, mention.region, countries)
    : (cityOfAddress(address, countries) ?? (terminal ? cityOfTerminal(name, countries) : undefined));
  const airport =
    (code ? await airportByCode(code) : null) ?? (mention.airport && !known ? await airportNamed(name) : null);
  const location = airport?.location ?? mention.location;
  const bare = terminal ? name.replace(TERMINAL_WORDS, " ").replace(/\s+/g, " ").trim() || code : undefined;
  const point = location ?? known?.location;
  return {
    ...mention,
    name: mention.name && mention.name !== code ? mention.name : (airport?.name ?? code),
    location,
    city: airport ? (cityServed(airport.location, known) ?? airport.city) : (known?.name ?? locality ?? bare),
    zone: point ? zoneOf(point) : onlyZoneIn(countries),
  };
}
