import { frameDays } from "../../functions/place-clusterer/frames/frame-days.ts";
import { allowanceOf } from "../../functions/place-clusterer/lay-out.ts";
import { readLocalFiles } from "../../local/read-files.ts";
import { termsOf } from "../../shared/planning/research.ts";
import { OUTLAY } from "../../shared/store/planning-parts.ts";
import { BRIEF } from "../../shared/store/request-parts.ts";
import { readResearch } from "../../shared/store/research-parts.ts";
import { tripParts } from "../../shared/store/trip-parts.ts";
import { referencePath } from "../support/reference-data.ts";

/** What the solver is given for the first stay of a trip. */
export function choicesOf({ brief, research, outlay }) {
  const terms = termsOf(brief, research);
  const { days, offers } = frameDays(terms, outlay, research.weather.days, brief.request, []);
  const settings = days.filter(({ stay }) => stay === 0).map(({ setting }) => setting);
  return { settings, ...offers[0], pairs: terms.pairs, tastes: brief.request, allowance: allowanceOf(terms, outlay) };
}

/** With an extract, only the extract's places are kept. */
export async function choicesFor(laptop, message, extract) {
  const places = extract && (await readLocalFiles({ places: [referencePath(extract)] })).places;
  const trip = await laptop.plan(message, { places });
  if (trip.error) throw new Error(`${message}: ${trip.error.message}`);
  const parts = tripParts(laptop.table, trip.id);
  const choices = choicesOf({
    brief: await parts.get(BRIEF),
    research: await readResearch(parts),
    outlay: await parts.get(OUTLAY),
  });
  const kept = (place) => !extract || place.source === "OpenStreetMap";
  return { ...choices, sights: choices.sights.filter(kept), restaurants: choices.restaurants.filter(kept) };
}
