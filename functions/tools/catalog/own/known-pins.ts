import type { OwnPlace } from "../../../../shared/places/own-places.ts";
import type { City } from "../../../../shared/trip/city.ts";
import { distanceKm, type LatLng } from "../../../../shared/trip/geo.ts";
import type { Place } from "../../../../shared/trip/place.ts";
import { isWide } from "../merge.ts";
import { findByName, isTypo } from "../names/name-index.ts";
import { isKindWord, type Named, namesOf, wordsOf } from "../names/name-words.ts";
import type { Venues } from "../venues.ts";
import { ANY_SIGHT, kindTags } from "./own-kind.ts";

/** A pin under the name that the catalog knows it by. `called` is the traveler's. */
export type Pin = OwnPlace & { called?: string };

const SAME_DOOR_KM = 0.15;
const ON_THE_SPOT_KM = 0.05;
const GROUNDS_KM = { usual: 0.3, wide: 0.7 };
/** A pin so named is somewhere else, and only takes its bearings from the sight. */
const BESIDE =
  /\b(near|by|opposite|behind|next|shop|store|studio|class|workshop|station|metro|stop|parking|pharmacy|market)\b/;

/** Above 0 if the pin is this sight: it lies there, and its name shares a telling word or, on the spot, the kind. */
function likeness(words: string[], km: number, sight: Place, cityWords: string[]): number {
  if (km > (isWide(sight) ? GROUNDS_KM.wide : GROUNDS_KM.usual)) return 0;
  const theirs = namesOf(sight).flat();
  const shared = words.filter((word) => theirs.some((other) => other === word || isTypo(word, other)));
  const others = words.filter((word) => !shared.includes(word));
  const telling = shared.filter((word) => !isKindWord(word) && !cityWords.includes(word) && word !== "saint");
  const sameKind = shared.some(isKindWord) || words.includes(sight.category);
  const otherKind = !sameKind && others.some(isKindWord) && theirs.some(isKindWord);
  if (otherKind || BESIDE.test(others.join(" "))) return 0;
  if (telling.length === 0 && !(sameKind && km <= ON_THE_SPOT_KM)) return 0;
  return shared.length - km;
}

function sightAt(name: string, location: LatLng, sights: Place[], city: City): Place | undefined {
  const [words, cityWords] = [wordsOf(name), [city.name, ...city.aliases].flatMap(wordsOf)];
  let best: { sight?: Place; score: number } = { score: 0 };
  for (const sight of sights) {
    const score = likeness(words, distanceKm(location, sight.location), sight, cityWords);
    if (score > best.score) best = { sight, score };
  }
  return best.sight;
}

/** People name pins loosely and seldom say what they are. One on a known place is that place, of that kind. */
export function recognised(place: OwnPlace, known: Venues, city: City): Pin {
  const { name, location } = place;
  if (place.osm || !location) return place;
  const isAmong = (venues: (Named & { location: LatLng })[]): boolean => {
    const found = findByName(venues, name, city, false);
    return found !== undefined && distanceKm(found.location, location) <= SAME_DOOR_KM;
  };
  const kind = kindTags(place);
  const mayBeSight = kind === ANY_SIGHT || (kind.category && kind.category !== "nightlife" && !kind.amenity);
  if (!place.category && !isAmong(known.sights)) {
    if (isAmong(known.restaurants)) return { ...place, category: "restaurant" };
    if (isAmong(known.hotels)) return { ...place, category: "hotel" };
  }
  const mayMatch = mayBeSight || (!place.category && isAmong(known.sights));
  const sight = mayMatch ? sightAt(name, location, known.sights, city) : undefined;
  return sight
    ? { ...place, name: sight.name, location: sight.location, category: sight.category, called: name }
    : place;
}
