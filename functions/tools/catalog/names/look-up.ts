import type { City } from "../../../../shared/trip/city.ts";
import { mergeNotices, type Notices } from "../../../../shared/trip/notice.ts";
import type { ToolContext } from "../../context.ts";
import { unlessDown } from "../../fallback.ts";
import { mappedPlaces } from "../../providers/nominatim-places.ts";
import { OPENSTREETMAP } from "../../providers/overpass.ts";
import { withHarvest } from "../catalog.ts";
import type { Venues } from "../venues.ts";
import { findByIdOrName } from "./name-index.ts";

/** Nominatim takes one request a second. */
const MOST_ASKED = 3;
const FALLBACK = { code: "source_unavailable", instead: "Places that the guide lacks could not be looked up." };

/**
 * The place that each name or id means. A guide holds only a choice of its city's places, so online the map is asked
 * for what it lacks. An answer counts only if it bears the name, and one that is the guide's own place is merged into it.
 */
export async function lookUp<Kind extends keyof Venues>(
  names: string[],
  { kind, known, city }: { kind: Kind; known: Venues; city: City },
  context: ToolContext,
): Promise<{ found: (Venues[Kind][number] | undefined)[]; notices: Notices }> {
  const among = (venues: Venues, name: string): Venues[Kind][number] | undefined =>
    findByIdOrName<Venues[Kind][number]>(venues[kind], name, city);
  const found = names.map((name) => among(known, name));
  const notices = mergeNotices();
  if (!context.online || city.data !== "guide") return { found, notices };

  const isKnown = (name: string): boolean =>
    [known.sights, known.restaurants, known.hotels].some((venues) =>
      findByIdOrName<Venues[keyof Venues][number]>(venues, name, city),
    );
  for (const name of [...new Set(names)].filter((each) => !isKnown(each)).slice(0, MOST_ASKED)) {
    const isId = name.startsWith(`${city.id}:`);
    // Of ids, only the map's own can be asked for.
    if (/^[^ ]+:[^ ]/.test(name) && !(isId && /:(node|way|relation)-\d+$/.test(name))) continue;
    const asked = mappedPlaces(isId ? name.slice(city.id.length + 1) : name, city.location, context);
    const listings = await unlessDown(asked, notices.warnings, FALLBACK);
    if (!listings) break;
    const place = among(withHarvest(city, { listings: [listings], passages: [], notices }), name);
    if (place) notices.sources.push(OPENSTREETMAP);
    for (const [index, each] of names.entries()) if (each === name) found[index] = place;
  }
  return { found, notices: mergeNotices(notices) };
}
