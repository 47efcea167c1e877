import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import * as z from "zod";
import { countryName } from "../../../shared/gazetteer/countries.ts";
import { assetPath } from "../../../shared/settings/assets.ts";
import type { City } from "../../../shared/trip/city.ts";
import { minutesOf } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import type { LatLng, NamedPoint } from "../../../shared/trip/geo.ts";
import { mealHoursIn } from "../../../shared/trip/meal-hours.ts";
import { GuideBody, GuideCity } from "./format.ts";

export interface Guide {
  city: City;
  compiled: string;
  /** Reads the places, which are most of the file. */
  body(): GuideBody;
}

const guides = new Map<string, Guide>();
let ids: string[] | undefined;

export function locationOf([latitude, longitude]: [number, number]): LatLng {
  return { latitude, longitude };
}

export function pointOf({ name, at }: { name: string; at: [number, number] }): NamedPoint {
  return { name, location: locationOf(at) };
}

function readDocument<T>(id: string, document: 0 | 1, schema: z.ZodType<T>): T {
  try {
    const text = readFileSync(join(assetPath("data/guides"), `${id}.yaml`), "utf8");
    return schema.parse(load(text.split(/^---\s*$/m)[document] ?? ""));
  } catch (cause) {
    const why = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new TripError("configuration", `The starter guide data/guides/${id}.yaml cannot be read: ${why}`, { cause });
  }
}

function located<T extends { at: [number, number] }>({ at, ...same }: T): Omit<T, "at"> & { location: LatLng } {
  return { ...same, location: locationOf(at) };
}

function cityOf(id: string, header: GuideCity): City {
  const { at, country, compiled: _, airports, stations, ports, districts, meal_hours, costs, ...same } = header;
  const ownHours = Object.entries(meal_hours).map(([meal, starts]) => [meal, starts.split("-").map(minutesOf)]);
  const nightlyBase = costs.meal[1];
  return {
    ...same,
    id,
    country: countryName(country),
    country_code: country,
    location: locationOf(at),
    data: "guide",
    airports: airports.map(located),

    terminals: [
      ...stations.map((station) => ({ ...located(station), kind: "station" as const })),
      ...ports.map((port) => ({ ...located(port), kind: "port" as const })),
    ],
    districts: districts.map(located),
    meal_hours: { ...mealHoursIn(country), ...Object.fromEntries(ownHours) },
    // Tickets and rooms follow the price of a meal closely enough for what has no price of its own.
    costs: {
      ...costs,
      currency: header.currency,
      ticket: Math.ceil(costs.meal[1] / 2),
      nightly: { budget: nightlyBase * 3, mid: nightlyBase * 6, luxury: nightlyBase * 18 },
    },
  };
}

function guideIds(): string[] {
  ids ??= readdirSync(assetPath("data/guides"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => file.slice(0, -".yaml".length))
    .sort();
  return ids;
}

export function guideOf(id: string): Guide | undefined {
  if (!guideIds().includes(id)) return undefined;
  let guide = guides.get(id);
  if (!guide) {
    const header = readDocument(id, 0, GuideCity);
    guide = { city: cityOf(id, header), compiled: header.compiled, body: () => readDocument(id, 1, GuideBody) };
    guides.set(id, guide);
  }
  return guide;
}

export function guideCities(): City[] {
  return guideIds().flatMap((id) => guideOf(id)?.city ?? []);
}
