import zoneAt from "@photostructure/tz-lookup";
import { airportByCode } from "../../gazetteer/airports.ts";
import { foldName } from "../../gazetteer/names.ts";
import { qualifyingRegions } from "../../gazetteer/regions.ts";
import { type City, WELL_KNOWN, wellKnownCities } from "../../gazetteer/well-known.ts";
import { distanceKm, type LatLng } from "../../trip/geo.ts";

/** A terminal, hotel or venue, as a confirmation gives it. */
export interface Mention {
  name?: string;
  /** An airport's IATA code. */
  code?: string;
  address?: string;
  locality?: string;
  country?: string;
  location?: LatLng;
}

export interface Site extends Mention {
  city?: string;
  /** Known only if the site could be placed on the map. */
  zone?: string;
}

const AIRPORT_REACH_KM = 70;
export const TERMINAL_WORDS =
  /\b(?:hbf|hauptbahnhof|bahnhof|hb|hl\.? ?n\b\.?|centraal|central(?:e|na)?|główn[ay]|termini|gare|stazione|estaci[oó]n|rail|station|airport|flughafen|international|intl|apt|ferry terminal|zob)(?!\p{L})/giu;

/** The city that an airport is there for: Newark's is New York, and Narita's is Tokyo. */
function cityServed(airport: LatLng): string | undefined {
  const near = WELL_KNOWN.map(({ name, location, population }) => ({
    name,
    population,
    km: distanceKm(location, airport),
  }));
  const pull = ({ population, km }: (typeof near)[number]): number => population / (km + 10) ** 2;
  return near.filter(({ km }) => km < AIRPORT_REACH_KM).sort((a, b) => pull(b) - pull(a))[0]?.name;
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

const zoneOf = ({ latitude, longitude }: LatLng): string => zoneAt(latitude, longitude);

function onlyZoneIn(countries: string[]): string | undefined {
  const cities = WELL_KNOWN.filter(({ country_code }) => countries.includes(country_code));
  const zones = new Set(cities.map(({ location }) => zoneOf(location)));
  return zones.size === 1 ? [...zones][0] : undefined;
}

/** Only the well-known cities are searched: the table of all towns is too heavy for the API. */
export async function siteOf(mention: Mention, terminal: boolean = false): Promise<Site> {
  const { name = "", code, address = name.includes(",") && !terminal ? name : "", locality, country } = mention;
  const airport = code ? await airportByCode(code) : null;
  const countries = country ? qualifyingRegions(country).flatMap(({ country_codes }) => country_codes) : [];
  const known = locality
    ? cityNamed(locality, countries)
    : (cityOfAddress(address, countries) ?? (terminal ? cityOfTerminal(name, countries) : undefined));
  const location = airport?.location ?? mention.location;
  const bare = terminal ? name.replace(TERMINAL_WORDS, " ").replace(/\s+/g, " ").trim() || code : undefined;
  const point = location ?? known?.location;
  return {
    ...mention,
    name: mention.name && mention.name !== code ? mention.name : (airport?.name ?? code),
    location,
    city: airport ? (cityServed(airport.location) ?? airport.city) : (known?.name ?? locality ?? bare),
    zone: point ? zoneOf(point) : onlyZoneIn(countries),
  };
}
