import * as z from "zod";
import { countryName } from "../../../shared/gazetteer/countries.ts";
import { foldName } from "../../../shared/gazetteer/names.ts";
import { qualifyingRegions, regionContains } from "../../../shared/gazetteer/regions.ts";
import type { Town } from "../catalog/cities/town.ts";
import { WEEK_SECONDS } from "../catalog/sources/place-source.ts";
import type { ToolContext } from "../context.ts";
import { ServiceError } from "../http/service-error.ts";

const OpenMeteoReply = z.object({
  results: z
    .array(
      z.object({
        name: z.string(),
        latitude: z.number(),
        longitude: z.number(),
        feature_code: z.string().default("PPL"),
        country_code: z.string().optional(),
        admin1: z.string().optional(),
        admin2: z.string().optional(),
      }),
    )
    .default([]),
});

const NominatimReply = z.array(
  z.object({
    name: z.string(),
    lat: z.coerce.number(),
    lon: z.coerce.number(),
    addresstype: z.string().default(""),
    address: z.object({ country_code: z.string().optional(), state: z.string().optional() }).optional(),
  }),
);

/** The towns that a name can mean, the likeliest first. */
type Geocoder = (text: string, context: ToolContext) => Promise<Town[]>;

export const askOpenMeteo: Geocoder = async (text, context) => {
  // It matches names only, so a qualifier is checked here.
  const [name = "", ...qualifiers] = text
    .split(/[,()]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const query = { name, count: "20", language: "en" };
  const { results } = await context.request("geocoding", { path: "/v1/search", query, schema: OpenMeteoReply });
  return results.flatMap(({ name, latitude, longitude, feature_code, country_code, admin1, admin2 }) => {
    if (!country_code || !/^(PPL|ISL)/.test(feature_code)) return [];
    const town = { name, country_code, region: admin1, location: { latitude, longitude } };
    const fits = (qualifier: string): boolean =>
      [admin1, admin2].some((area) => area && foldName(area).includes(foldName(qualifier))) ||
      qualifyingRegions(qualifier).some((region) => regionContains({ ...region, cities: undefined }, town));
    return qualifiers.every(fits) ? [town] : [];
  });
};

export const askNominatim: Geocoder = async (text, context) => {
  const query = { q: text, format: "json", addressdetails: "1", limit: "5", "accept-language": "en" };
  const hits = await context.request("nominatim", { path: "/search", query, schema: NominatimReply });
  const settlements = hits.filter(({ addresstype }) =>
    /^(city|town|village|hamlet|municipality|island|suburb)$/.test(addresstype),
  );
  const { nearestCity } = await import("../../../shared/gazetteer/cities.ts");
  return Promise.all(
    settlements.map(async ({ name, lat, lon, address }) => {
      const location = { latitude: lat, longitude: lon };
      const country_code = address?.country_code?.toUpperCase() ?? (await nearestCity(location)).country_code;
      return { name, country_code, region: address?.state, location };
    }),
  );
};

const GEOCODERS = { geocoding: askOpenMeteo, nominatim: askNominatim };

/** Asks the next geocoder when one is down or knows no such town. Fails if one was down and none found it. */
export async function geocode(
  text: string,
  context: ToolContext,
): Promise<(Town & { other_meanings: string[] }) | undefined> {
  let failure: ServiceError | undefined;
  for (const [service, ask] of Object.entries(GEOCODERS)) {
    try {
      const towns = await context.cached(`${service} ${text.toLowerCase()}`, 4 * WEEK_SECONDS, () =>
        ask(text, context),
      );
      const [town, ...rest] = towns;
      if (!town) continue;
      const others = rest.filter((other) => other.name === town.name && other.region !== town.region);
      return {
        ...town,
        other_meanings: others.map((other) => `${other.name}, ${other.region ?? countryName(other.country_code)}`),
      };
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return undefined;
}
