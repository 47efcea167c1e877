import { matchTheme, withTheme } from "../../../shared/search/by-theme.ts";
import { kindTest } from "../../../shared/search/kinds-of-place.ts";
import type { City } from "../../../shared/trip/city.ts";
import { distanceKm } from "../../../shared/trip/geo.ts";
import type { Place } from "../../../shared/trip/place.ts";
import { namesAgree } from "../../../shared/wishes/in-plan.ts";
import { isStagedIn } from "../../../shared/wishes/outings.ts";

const MOST_OF_A_KIND = 12;
const DISTRICT_KM = 0.8;

function answering(phrase: string, niches: Place[], city: City): Place[] {
  if (/^\S+:\S+$/.test(phrase)) return niches.filter(({ id }) => id === phrase);
  const isOfKind = kindTest(phrase);
  if (isOfKind) return [...withTheme(niches, phrase), ...niches.filter(isOfKind).slice(0, MOST_OF_A_KIND)];
  const district = city.districts.find(({ name }) => name === phrase);
  const inside = district ? niches.filter(({ location }) => distanceKm(district.location, location) < DISTRICT_KM) : [];
  const bearing = niches.filter(({ name, access }) =>
    [name, access?.name].some((own) => own && namesAgree(own, phrase)),
  );
  return [...bearing, ...matchTheme(niches, phrase, city.name).venues, ...inside];
}

/** The sights, less those on request that none of the phrases could mean. It errs on the side of keeping. */
export function withNichesFor(sights: Place[], phrases: string[], city: City, named: Place[]): Place[] {
  const niches = sights.filter(({ on_request, wish }) => on_request && !wish);
  const wanted = phrases.flatMap((phrase) => answering(phrase, niches, city));
  const staged = niches.filter((niche) => named.some((house) => isStagedIn(niche, house)));
  const kept = new Set([...wanted, ...staged].flatMap(({ id, within }) => [id, within]));
  return sights.filter(({ id, on_request, wish }) => !on_request || wish || kept.has(id));
}
