import { findCity } from "../../../shared/gazetteer/cities.ts";
import type { City } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { mergeNotices } from "../../../shared/trip/notice.ts";
import { resolveCity } from "../catalog/catalog.ts";
import { cityOfTown } from "../catalog/cities/town.ts";
import type { Handler, ToolContext } from "../context.ts";
import { estimateJourneys, feltMinutes } from "./journey-estimates.ts";
import { Timetable } from "./timetable.ts";
import { USUAL_LINKS, usualJourneys } from "./usual-links.ts";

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
  const { mode, departure_time: time } = input;
  const listed = usualJourneys(from, to, time ? Number(time.slice(5, 7)) : undefined);
  // Where the table knows the way, a train that it does not list is unlikely to exist.
  const estimated = estimateJourneys(from, to).filter((guess) =>
    guess.mode === "train" ? listed.length === 0 : !listed.some((link) => link.mode === guess.mode),
  );
  const journeys = [...listed, ...estimated]
    .filter((journey) => !mode || journey.mode === mode)
    .sort((a, b) => feltMinutes(a, from, to) - feltMinutes(b, from, to));

  // Only the way that will be taken is worth a search of the timetable.
  const notices = mergeNotices();
  if (time && journeys[0])
    journeys[0] = await new Timetable(notices, context).journey(journeys[0], time, from.time_zone);
  if (journeys[0]?.source === USUAL_LINKS.name) notices.sources.push(USUAL_LINKS);
  return { ...notices, journeys };
};
