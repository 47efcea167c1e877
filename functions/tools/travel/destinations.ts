import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import * as z from "zod";
import { assetPath } from "../../../shared/settings/assets.ts";
import type { City } from "../../../shared/trip/city.ts";
import { ALL_MONTHS, type Destination, destinationOf, SAME_TOWN_KM } from "../../../shared/trip/destination.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import { liesIn, offlineCities } from "../catalog/cities/offline-cities.ts";
import { cityOfTown } from "../catalog/cities/town.ts";
import type { Handler } from "../context.ts";
import { locationOf } from "../guides/guides.ts";

const SOURCE: Source = {
  name: "table of destinations",
  attribution: "Model-compiled seasons, temperatures and strengths of destinations",
};
/** Among a guide's own themes, those that the table adds come after this many. */
const LEADING_THEMES = 3;

function monthsOf(season: string): number[] {
  const [first = 1, last = 12] = season === "all" ? [] : season.split("-").map(Number);
  return Array.from({ length: ((last - first + 12) % 12) + 1 }, (_, offset) => ((first - 1 + offset) % 12) + 1);
}

const Themes = z
  .record(z.string(), z.string().regex(/^(all|\d+-\d+)$/))
  .transform((seasons) => Object.entries(seasons).map(([theme, season]) => ({ theme, months: monthsOf(season) })));
const Row = z.strictObject({
  name: z.string(),
  country: z.string().length(2),
  regions: z.array(z.string()).default([]),
  at: z.tuple([z.number(), z.number()]),
  highs: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  wet: z.array(z.int()).default([]),
  for: Themes,
  pitch: z.string(),
});
const DestinationsFile = z.strictObject({ guides: z.record(z.string(), Themes), others: z.array(Row) });

/** The smoothest yearly curve through the highs of January, April, July and October. */
export function monthlyHighs([january, april, july, october]: z.infer<typeof Row>["highs"]): number[] {
  return ALL_MONTHS.map((month) => {
    const angle = ((month - 1) * Math.PI) / 6;
    const yearly = ((january - july) * Math.cos(angle) + (april - october) * Math.sin(angle)) / 2;
    const twiceYearly = ((january - april + july - october) * Math.cos(2 * angle)) / 4;
    return Math.round((january + april + july + october) / 4 + yearly + twiceYearly);
  });
}

async function destinationOfRow(row: z.infer<typeof Row>): Promise<Destination> {
  const { name, country: country_code, regions, at, pitch } = row;
  const town = await cityOfTown({ name, country_code, location: locationOf(at), region: regions[0] }, "online");
  const city = { ...town, pitch, regions: [...regions, town.country] };
  return { city, themes: row.for, highs: monthlyHighs(row.highs), wet_months: row.wet, plannable: false };
}

async function readTable(): Promise<{ guides: z.infer<typeof DestinationsFile>["guides"]; others: Destination[] }> {
  const { guides, others } = DestinationsFile.parse(load(readFileSync(assetPath("data/destinations.yaml"), "utf8")));
  return { guides, others: await Promise.all(others.map(destinationOfRow)) };
}

let table: ReturnType<typeof readTable> | undefined;

export const destinationsList: Handler<"destinations_list"> = async ({ region }, context) => {
  table ??= readTable();
  const [{ guides, others }, offline] = await Promise.all([table, offlineCities(context)]);
  const rowFor = ({ data, location }: City): Destination | undefined =>
    others.find(({ city }) => data !== "guide" && distanceKm(city.location, location) <= SAME_TOWN_KM);
  const downloaded = new Set(offline.map(rowFor));
  const ready = offline.map((city): Destination => {
    const row = rowFor(city);
    if (row) return { ...row, city: { ...city, pitch: row.city.pitch, regions: row.city.regions }, plannable: true };
    const own = destinationOf(city);
    return { ...own, themes: own.themes.toSpliced(LEADING_THEMES, 0, ...(guides[city.id] ?? [])) };
  });
  const rest = others.filter((row) => !downloaded.has(row)).map((row) => ({ ...row, plannable: context.online }));
  return { destinations: [...ready, ...rest].filter(({ city }) => !region || liesIn(city, region)), sources: [SOURCE] };
};
