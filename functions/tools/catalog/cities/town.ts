import { nearestAirport } from "../../../../shared/gazetteer/airports.ts";
import { countryName } from "../../../../shared/gazetteer/countries.ts";
import type { City } from "../../../../shared/trip/city.ts";
import { distanceKm, LatLng } from "../../../../shared/trip/geo.ts";
import { localHabits } from "../../../../shared/trip/local-habits.ts";

export interface Town {
  name: string;
  country_code: string;
  location: LatLng;
  region?: string;
}

// Model-compiled: how dear a visit is, against southern Europe. A country that is not listed counts as 0.8.
const PRICE_LEVELS: [number, string][] = [
  [1.8, "CH IS NO MC LI BM KY MV SC"],
  [1.45, "US GB IE DK SE FI NL LU AU NZ CA SG IL AE QA HK BS BB PR VI AW PF"],
  [1.15, "FR DE AT BE IT"],
  [1, "ES PT GR HR MT CY SI EE JP KR TW CR UY SA OM JM"],
  [0.45, "IN NP LK BD PK VN KH LA MM ID PH TH MY EG TN MA BO PY CO PE EC GT NI HN UZ KG GE AM ET MG"],
];

/** In euros, for which there is always a rate. */
function costsIn(country: string): City["costs"] {
  const level = PRICE_LEVELS.find(([, countries]) => countries.split(" ").includes(country))?.[0] ?? 0.8;
  const whole = (euros: number): number => Math.round(euros * level);
  return {
    currency: "EUR",
    transit_ride: Math.round(20 * level) / 10,
    taxi_km: Math.round(18 * level) / 10,
    ticket: whole(12),
    meal: [whole(11), whole(24), whole(48), whole(110)],
    nightly: { budget: whole(70), mid: whole(140), luxury: whole(380) },
  };
}

/** The id holds all that identifies a town, so that any Lambda can read it back with no lookup. */
function idOf({ name, location, country_code, region }: Town): string {
  const point = [location.latitude, location.longitude].map((degrees) => degrees.toFixed(3));
  return `${name.replace(/[@:]/g, " ")}@${[...point, country_code, region ?? []].flat().join(",")}`;
}

export function townOfId(id: string): Town | undefined {
  const [, name, latitude, longitude, country_code, region] =
    /^([^@]+)@(-?[\d.]+),(-?[\d.]+),([A-Z]{2})(?:,(.+))?$/.exec(id) ?? [];
  const location = LatLng.safeParse({ latitude: Number(latitude), longitude: Number(longitude) }).data;
  return name && country_code && location ? { name, country_code, location, region } : undefined;
}

/** A city with no guide: its zone and airport follow from where it is, and its costs from its country. */
export async function cityOfTown(town: Town, data: City["data"]): Promise<City> {
  const id = idOf(town);
  const { name, country_code, location, region } = townOfId(id) ?? town;
  const [{ default: zoneAt }, { default: currencies }, airport] = await Promise.all([
    import("@photostructure/tz-lookup"),
    import("country-to-currency"),
    nearestAirport(location),
  ]);
  const costs = costsIn(country_code);
  const km = distanceKm(airport.location, location);
  const country = countryName(country_code);
  const transfer = { minutes: 5 * Math.round(4 + km / 4), fare: Math.ceil(costs.transit_ride * (2 + km / 8)) };
  return {
    id,
    name,
    aliases: [],
    country,
    country_code,
    regions: region ? [region, country] : [country],
    location,
    time_zone: zoneAt(location.latitude, location.longitude),
    currency: (currencies as Record<string, string>)[country_code] ?? "USD",
    data,
    airports: [{ code: airport.code, name: airport.name, location: airport.location, ...transfer }],
    costs,
    known_for: [],
    ...localHabits(country_code),
  };
}
