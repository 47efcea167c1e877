import { matchTheme, withTheme } from "../../../shared/search/by-theme.ts";
import { kindTest } from "../../../shared/search/kinds-of-place.ts";
import type { Place } from "../../../shared/trip/place.ts";
import { namesAgree } from "../../../shared/wishes/in-plan.ts";
import { isStagedIn } from "../../../shared/wishes/outings.ts";

const MOST_OF_A_KIND = 12;

function answering(phrase: string, niches: Place[], city: string): Place[] {
  if (/^\S+:\S+$/.test(phrase)) return niches.filter(({ id }) => id === phrase);
  const isOfKind = kindTest(phrase);
  if (isOfKind) return [...withTheme(niches, phrase), ...niches.filter(isOfKind).slice(0, MOST_OF_A_KIND)];
  const bearing = niches.filter(({ name, access }) =>
    [name, access?.name].some((own) => own && namesAgree(own, phrase)),
  );
  return [...bearing, ...matchTheme(niches, phrase, city).venues];
}

/** The sights, less those on request that none of the phrases could mean. It errs on the side of keeping. */
export function withNichesFor(sights: Place[], phrases: string[], city: string, named: Place[]): Place[] {
  const niches = sights.filter(({ on_request, wish }) => on_request && !wish);
  const wanted = phrases.flatMap((phrase) => answering(phrase, niches, city));
  const staged = niches.filter((niche) => named.some((house) => isStagedIn(niche, house)));
  const kept = new Set([...wanted, ...staged].flatMap(({ id, within }) => [id, within]));
  return sights.filter(({ id, on_request, wish }) => !on_request || wish || kept.has(id));
}
