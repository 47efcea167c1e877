import { foldName } from "../../../../shared/gazetteer/names.ts";
import { findRegion, regionContains } from "../../../../shared/gazetteer/regions.ts";
import type { City } from "../../../../shared/trip/city.ts";
import type { ToolContext } from "../../context.ts";
import { guideCities } from "../../guides/guides.ts";
import { listDownloads } from "../sources/downloads.ts";

export async function offlineCities({ table }: Pick<ToolContext, "table">): Promise<City[]> {
  const downloaded = (await listDownloads(table)).map(({ city }) => city);
  return [...guideCities(), ...downloaded.filter((city) => city.data === "download")];
}

export function liesIn(city: City, name: string): boolean {
  const folded = foldName(name).replace(/^the /, "");
  if ([city.country, city.country_code, ...city.regions].some((region) => foldName(region) === folded)) return true;
  const region = findRegion(name);
  return region !== null && regionContains(region, city);
}
