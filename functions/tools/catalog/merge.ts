import { distanceKm } from "../../../shared/trip/geo.ts";
import type { Fact, Hotel, Place, Restaurant } from "../../../shared/trip/place.ts";
import { GUIDE_SOURCE } from "../../../shared/trip/place.ts";
import { GOOGLE_SOURCE } from "./listings/listing.ts";
import { isKindWord, namesOf } from "./names/name-words.ts";
import type { Linked, Venues } from "./venues.ts";

type Venue = Linked<Place | Restaurant | Hotel>;

const WIDE = new Set(["park", "garden", "neighbourhood", "beach", "hike", "ruins", "cemetery", "zoo"]);
const SAME_NAME_KM = { wide: 1.2, sight: 0.4, other: 0.15 };
const LIKE_NAME_KM = 0.15;
const CONFIRMING_KM = 0.3;
/** Loose matching compares pairs, so it is kept to the places that a plan is likely to hold. */
const MOST_COMPARED = 400;
/** Beyond this many of a kind from one source lies a tail that no plan reaches but by name. It is kept unmerged. */
const MOST_MERGED = 4000;

export function isWide({ category }: Place): boolean {
  return WIDE.has(category);
}

function reachKm(a: Venue, b: Venue): number {
  if (!("category" in a && "category" in b)) return SAME_NAME_KM.other;
  return isWide(a) || isWide(b) ? SAME_NAME_KM.wide : SAME_NAME_KM.sight;
}

/** "Basilica di San Clemente" and "San Clemente", but not "Brera Gallery" and "Brera Garden". */
function alike(a: Venue, b: Venue): boolean {
  if (a.wikidata && b.wikidata) return false;
  if (Math.abs(a.location.latitude - b.location.latitude) > 0.002) return false;
  if (distanceKm(a.location, b.location) > LIKE_NAME_KM) return false;
  function within(part: string[], whole: string[]): boolean {
    if (!part.every((word) => whole.includes(word))) return false;
    const telling = part.filter((word) => !isKindWord(word));
    const extra = whole.filter((word) => !part.includes(word));
    return telling.length > 0 && (extra.every(isKindWord) || (extra.length === 1 && part.length > 1));
  }
  return namesOf(a).some((ours) => namesOf(b).some((theirs) => within(ours, theirs) || within(theirs, ours)));
}

const FIELDS_OF: Partial<Record<Fact, string[]>> = {
  hours: ["hours_rule", "last_admission_minutes"],
  price: ["price", "child_price", "estimated_cost", "cost_currency"],
};

/** Another source's usual hours would undo a guide's closure, or open a show to passers-by. */
function keepsItsHours(venue: Venue): boolean {
  return "category" in venue && Boolean(venue.on_request ?? venue.closures);
}

/** The first keeps what it knows, and takes from the second what it lacks, with that fact's source. */
function combine<T extends Venue>(first: T, second: T): T {
  const stated = Object.entries(first).filter(([, value]) => value !== undefined && value !== null && value !== "");
  const both: T = { ...first, ...second, ...Object.fromEntries(stated), access: first.access };
  for (const [fact, fields] of Object.entries(FIELDS_OF) as [Fact, (keyof T & string)[]][]) {
    const known = first.provenance?.[fact] || (fact === "hours" && keepsItsHours(first));
    const better = !known && second.provenance?.[fact] ? second : first;
    for (const field of fields) both[field] = better[field];
    if (better === first) continue;
    both.provenance = { ...both.provenance, [fact]: second.provenance?.[fact] };
    both.unconfirmed = both.unconfirmed.filter((each) => each !== fact || second.unconfirmed.includes(fact));
  }
  if (distanceKm(first.location, second.location) <= CONFIRMING_KM && second.source !== first.source) {
    both.unconfirmed = both.unconfirmed.filter((fact) => fact !== "location");
  }
  if (second.source === GOOGLE_SOURCE) both.source = GOOGLE_SOURCE;
  // "Worth seeing" is all that some sources say of a place's kind.
  if ("category" in first && "category" in second && first.category === "landmark" && first.source !== GUIDE_SOURCE) {
    const { category, tags, setting } = second;
    // A record that makes less of a place does not cut its visit short.
    const least = renownOf(first) > renownOf(second) ? first.estimated_visit_duration_minutes : 0;
    const estimated_visit_duration_minutes = Math.max(least, second.estimated_visit_duration_minutes);
    if (!first.wish) Object.assign(both, { category, tags, setting, estimated_visit_duration_minutes });
  }
  // Of a town's article and the map, the one that makes more of a place knows better how long it takes.
  if ("category" in first && "category" in second && first.source !== GUIDE_SOURCE && !first.within) {
    const minutes = Math.max(first.estimated_visit_duration_minutes, second.estimated_visit_duration_minutes);
    if (!first.wish && renownOf(second) > renownOf(first))
      Object.assign(both, { estimated_visit_duration_minutes: minutes });
  }
  const names = [...(first.aliases ?? []), second.name, ...(second.aliases ?? [])];
  both.aliases = [...new Set(names)].filter((name) => name !== first.name).slice(0, 20);
  if ("diets" in both && "diets" in second) {
    both.diets = [...new Set([...both.diets, ...second.diets])];
    both.cuisines = [...new Set([...both.cuisines, ...second.cuisines])];
  }
  return both;
}

function renownOf(venue: Venue): number {
  return "renown" in venue ? (venue.renown ?? 0) : 0;
}

function mergeKind<T extends Venue>(trusted: T[], others: T[][]): T[] {
  const kept: T[] = [];
  const byKey = new Map<string, number[]>();
  const cellOf = (venue: T, north = 0): number => Math.floor(venue.location.latitude * 80) + north;
  const namesKeys = (venue: T): string[] => [...new Set(namesOf(venue).map((words) => words.toSorted().join(" ")))];

  function twinOf(venue: T, names: string[]): number | undefined {
    const linked = venue.wikidata ? byKey.get(venue.wikidata)?.[0] : undefined;
    if (linked !== undefined) return linked;
    for (const key of names.flatMap((name) => [0, -1, 1].map((north) => `${cellOf(venue, north)} ${name}`))) {
      const twin = byKey.get(key)?.find((at) => {
        const other = kept[at] as T;
        return distanceKm(venue.location, other.location) <= reachKm(venue, other);
      });
      if (twin !== undefined) return twin;
    }
    const last = Math.min(kept.length, MOST_COMPARED);
    for (let at = 0; at < last; at++) if (alike(kept[at] as T, venue)) return at;
    return undefined;
  }

  function add(venue: T, distinct: boolean): void {
    const names = namesKeys(venue);
    const at = (distinct ? undefined : twinOf(venue, names)) ?? kept.length;
    const twin = kept[at];
    kept[at] = twin ? combine(twin, venue) : venue;
    if (twin && at >= trusted.length && renownOf(venue) > renownOf(twin)) {
      Object.assign(kept[at], { renown: renownOf(venue), priority_score: renownOf(venue) });
    }
    for (const key of [
      ...names.map((name) => `${cellOf(venue)} ${name}`),
      ...(venue.wikidata ? [venue.wikidata] : []),
    ]) {
      const holders = byKey.get(key) ?? [];
      if (!holders.includes(at) && holders.length < MOST_COMPARED) byKey.set(key, [...holders, at]);
    }
  }

  const byRenown = (a: T, b: T): number => renownOf(b) - renownOf(a);
  for (const venue of trusted) add(venue, true);
  const tails = others.flatMap((source) => {
    const sorted = source.toSorted(byRenown);
    for (const venue of sorted.slice(0, MOST_MERGED)) add(venue, false);
    return sorted.slice(MOST_MERGED);
  });
  return [...kept, ...tails].sort(byRenown);
}

/** One record for each real place, the most renowned first. Earlier sources win, and `trusted` has no duplicates. */
export function mergeVenues(trusted: Venues, ...others: Venues[]): Venues {
  return {
    sights: mergeKind(
      trusted.sights,
      others.map(({ sights }) => sights),
    ),
    restaurants: mergeKind(
      trusted.restaurants,
      others.map(({ restaurants }) => restaurants),
    ),
    hotels: mergeKind(
      trusted.hotels,
      others.map(({ hotels }) => hotels),
    ),
  };
}
