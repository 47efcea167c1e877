import { findCity } from "../../../shared/gazetteer/cities.ts";
import type { City } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { resolveCity } from "../catalog/catalog.ts";
import { cityOfTown } from "../catalog/cities/town.ts";
import type { Handler, ToolContext } from "../context.ts";
import { burdenOf, estimateJourneys } from "./journey-estimates.ts";

/** A journey can start or end in a town whose places are not known. */
async function endOf(name: string, context: ToolContext): Promise<City> {
  try {
    return (await resolveCity(name, context)).city;
  } catch (error) {
    const town = error instanceof TripError && error.code === "unknown_destination" && (await findCity(name));
    if (!town) throw error;
    return cityOfTown(town, "online");
  }
}

export const journeySearch: Handler<"journey_search"> = async (input, context) => {
  const [from, to] = await Promise.all([endOf(input.from, context), endOf(input.to, context)]);
  if (from.id === to.id) throw new TripError("invalid_request", `The journey starts and ends in ${from.name}.`);
  const journeys = estimateJourneys(from, to)
    .filter(({ mode }) => !input.mode || mode === input.mode)
    .sort((a, b) => burdenOf(a, from, to) - burdenOf(b, from, to));
  return { journeys };
};
