import { kindTest } from "../../shared/search/kinds-of-place.ts";
import { keyOf, type Meaning } from "../../shared/trip/facts.ts";
import type { Place } from "../../shared/trip/place.ts";
import { LESSER_KNOWN } from "../../shared/wishes/emphasis.ts";
import { namesIn } from "../../shared/wishes/lower.ts";
import type { Wish } from "../../shared/wishes/wish.ts";

// Most of a guide's sights are planned only on request. Those that a trip has no use for are neither fetched nor stored.

/** The kinds of place that these name are ruled out or counted, and never sought. */
const RESTRICTING: Wish["kind"][] = ["skip", "limit", "need"];

function soughtIn(wishes: Wish[]): string[] {
  const seeking = namesIn(wishes.filter(({ kind }) => !RESTRICTING.includes(kind)));
  const offTheTrail = namesIn(wishes).filter(({ name }) => name === LESSER_KNOWN);
  return [...seeking, ...offTheTrail].map(keyOf);
}

/** What the search is to find niches for. `planned` are the ids of the sights of the version before. */
export function nichePhrases(wishes: Wish[], planned: string[]): string[] {
  const particular = namesIn(wishes).filter(({ name }) => !kindTest(name));
  return [...new Set([...soughtIn(wishes), ...particular.map(keyOf), ...planned])];
}

/** Whether any step could put a sight in the plan, or must know it because it was there. */
export function usableBy(
  wishes: Wish[],
  meanings: Meaning[],
  planned: string[],
  sights: Place[],
): (sight: Place) => boolean {
  const sought = new Set(soughtIn(wishes));
  const meant = meanings.flatMap(({ key, sort, sights }) => (sort !== "kind" || sought.has(key) ? sights : []));
  const ids = new Set([...meant, ...planned]);
  const hosts = new Set(sights.filter(({ id }) => ids.has(id)).map(({ within }) => within));
  return ({ id, on_request, wish }) => !on_request || wish === true || ids.has(id) || hosts.has(id);
}
