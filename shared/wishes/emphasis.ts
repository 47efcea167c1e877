import { FAMOUS_RENOWN, type Place } from "../trip/place.ts";
import type { Terms } from "./terms.ts";

// How a wish shifts the weight of a whole trip, beyond the one sight that keeps it.

const PASSION = { most: 8, score: 150, step: 0.88, least: 1.3 };
const WELL_TRODDEN = 0.12;
const OFF_THE_TRAIL = 2;
/** The kind of place that stands in for the famous sights. */
export const LESSER_KNOWN = "lesser-known sights";

/** A show, class, tour or bar, of which one is enough. */
export const isAnOuting = ({ category, on_request }: Place): boolean =>
  category === "nightlife" ||
  (on_request === true && ["other", "theatre", "spa", "stadium", "amusement"].includes(category));

const isALesson = ({ on_request, name }: Place): boolean => on_request === true && /workshop|class|lesson/i.test(name);

/** A particular interest is what the trip is for: its best places rank with the city's first sights, niches too. */
export function favour(places: Place[], { days, weights }: Terms, top = PASSION.score): void {
  const near = places.toSorted((a, b) => Number(a.access?.day_trip ?? false) - Number(b.access?.day_trip ?? false));
  // The famous ones would be seen anyway, and take no place from the others.
  const isSeenAnyway = ({ renown = 0, access }: Place): boolean => renown >= FAMOUS_RENOWN && !access?.day_trip;
  const lesson = near.find(isALesson);
  const others = near
    .filter((place) => !isSeenAnyway(place) && (place === lesson || !isALesson(place)))
    .slice(0, Math.min(PASSION.most, days.length + 3));
  for (const group of [near.filter(isSeenAnyway), others])
    group.forEach(({ id, priority_score }, rank) => {
      const score = top * PASSION.step ** rank;
      weights.set(id, Math.max(weights.get(id) ?? 1, PASSION.least, score / priority_score));
    });
}

/** What stands just below the famous sights is on every first visit too, and niches take its place. A famous one that is named is seen early. */
export function preferLesserKnown({ lookup, weights, sights }: Terms): void {
  for (const place of lookup.sights.values()) {
    const { id, renown = 0, within, access, tags } = place;
    const fame = Math.max(renown, lookup.sights.get(within ?? "")?.renown ?? 0);
    const wished = sights.get(id);
    if (wished) wished.early = fame >= FAMOUS_RENOWN;
    else if (!weights.has(id) && !isAnOuting(place) && !access?.day_trip && tags[0] !== "family")
      weights.set(id, fame >= FAMOUS_RENOWN - 1 ? WELL_TRODDEN : OFF_THE_TRAIL);
  }
}
