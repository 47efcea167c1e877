import { readLocalFiles } from "../../local/read-files.ts";
import { CANDIDATES, FRAMES } from "../../shared/store/planning-parts.ts";
import { BRIEF } from "../../shared/store/request-parts.ts";
import { tripParts } from "../../shared/store/trip-parts.ts";
import { referencePath } from "../support/reference-data.ts";

/** What the clusterer is given for a request. With an extract, only the extract's places are kept. */
export async function choicesFor(laptop, message, extract) {
  const places = extract && (await readLocalFiles({ places: [referencePath(extract)] })).places;
  const trip = await laptop.plan(message, { places });
  if (trip.error) throw new Error(`${message}: ${trip.error.message}`);
  const parts = tripParts(laptop.table, trip.id);
  const [{ request }, { stays }, { days }] = await Promise.all(
    [BRIEF, CANDIDATES, FRAMES].map((part) => parts.get(part)),
  );
  const kept = (place) => !extract || place.source === "OpenStreetMap";
  return {
    settings: days.map(({ setting }) => setting),
    sights: stays[0].sights.filter(kept),
    restaurants: stays[0].restaurants.filter(kept),
    tastes: request,
    allowance: null,
  };
}
