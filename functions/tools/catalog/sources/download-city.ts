import type { City } from "../../../../shared/trip/city.ts";
import { TripError } from "../../../../shared/trip/errors.ts";
import type { ToolContext } from "../../context.ts";
import { resolveCity, withHarvest } from "../catalog.ts";
import type { Catalog } from "../venues.ts";
import { findDownload, saveDownload } from "./downloads.ts";
import { countSights, failuresOf, harvestOpen, nothingToSee } from "./harvest.ts";

/** Keeps a city for offline use. A fetch with a source missing never replaces an earlier one. */
export async function downloadCity(
  name: string,
  context: ToolContext,
): Promise<{ city: City; catalog: Catalog; assumptions: string[] }> {
  const { city, assumptions } = await resolveCity(name, context);
  const harvest = await harvestOpen(city, context);
  const failures = failuresOf(harvest);
  const [failure] = failures;
  if (failure && (city.data === "guide" || (await findDownload(context.table, city)))) {
    throw new TripError("upstream", `${failure.message} What was stored is unchanged; try again later.`);
  }
  if (city.data !== "guide" && countSights(harvest.listings) === 0) throw nothingToSee(city, harvest);
  if (failure) {
    const message = `${city.name} was downloaded while a source was down. Download it again for more places.`;
    const others = harvest.notices.warnings.filter((warning) => !failures.includes(warning));
    harvest.notices.warnings = [{ code: failure.code, message }, ...others];
  }
  await saveDownload(context.table, city, harvest);
  return { city, catalog: withHarvest(city, harvest), assumptions };
}
