import { isDescribedAs, kindTest } from "../../../shared/search/kinds-of-place.ts";
import type { Place } from "../../../shared/trip/place.ts";
import { stems } from "../../../shared/wishes/theme-words.ts";

const MOST_OF_A_KIND = 12;

const known = new WeakMap<Place, Set<string>>();

function wordsOf(place: Place): Set<string> {
  const { name, aliases = [], themes = [], access } = place;
  const words = known.get(place) ?? new Set([name, ...aliases, ...themes, access?.name ?? ""].flatMap(stems));
  known.set(place, words);
  return words;
}

function answering(phrase: string, niches: Place[]): Place[] {
  if (/^\S+:\S+$/.test(phrase)) return niches.filter(({ id }) => id === phrase);
  const [words, isOfKind] = [stems(phrase), kindTest(phrase)];
  const alike = niches.filter((place) => words.some((word) => wordsOf(place).has(word)));
  if (isOfKind) return [...alike, ...niches.filter(isOfKind).slice(0, MOST_OF_A_KIND)];
  return alike.length > 0 ? alike : niches.filter((place) => isDescribedAs(place, phrase));
}

/** The sights, less those on request that none of the phrases could mean. It errs on the side of keeping. */
export function withNichesFor(sights: Place[], phrases: string[]): Place[] {
  const niches = sights.filter(({ on_request, wish }) => on_request && !wish);
  const wanted = phrases.flatMap((phrase) => answering(phrase, niches));
  const kept = new Set(wanted.flatMap(({ id, within }) => [id, within]));
  return sights.filter(({ id, on_request, wish }) => !on_request || wish || kept.has(id));
}
