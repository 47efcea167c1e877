import { findCity } from "../../../../shared/gazetteer/cities.ts";
import { type Region, regionQualifies } from "../../../../shared/gazetteer/regions.ts";
import { isFavourite } from "../../../../shared/gazetteer/well-known.ts";
import { pattern } from "../grammar/rules.ts";
import type { Scan } from "../grammar/scan.ts";
import { NOT_NAMES } from "../lexicon/ordinary-words.ts";
import { isBound } from "./cues.ts";
import { isDistrictOf } from "./districts.ts";
import { isKnown } from "./known.ts";
import type { Mention } from "./mentions.ts";
import { hasLandmarkWord } from "./names.ts";

/** After these even a name that no gazetteer knows is where the trip goes. */
const surelyBound = pattern`(in|to|visit|visiting|explore|exploring|destination|destination:|where:|city:|around|→) [the]`;

function encloses(outer: Region, inner: Mention): boolean {
  if (inner.city) return regionQualifies(outer, inner.city);
  if (!inner.region) return false;
  const { kind, country_codes } = inner.region;
  const smaller = outer.kind === "country" ? kind !== "country" : outer.country_codes.length > country_codes.length;
  return smaller && country_codes.every((code) => outer.country_codes.includes(code));
}

/** In "Portugal (Lisbon, Lagos)" Lagos is not Nigeria's. */
async function inItsCountry(stop: Mention, stops: Mention[]): Promise<Mention> {
  const [{ region: country } = stop] = stops;
  if (country?.kind !== "country" || !stop.city || !stop.listed || isFavourite(stop.city) || encloses(country, stop))
    return stop;
  const name = `${stop.name}, ${country.name}`;
  const city = await findCity(name);
  return city ? { ...stop, name, city } : stop;
}

/** Names that no gazetteer knows, where they can only be a stop: alone, or in a list of stops. */
function unknownStops(scan: Scan, bound: Mention[], routed: boolean): Mention[] {
  const alone = !bound.some(isKnown);
  return bound.filter((mention, at) => {
    if (isKnown(mention) || NOT_NAMES.has(scan.word(mention.start))) return false;
    if (alone)
      return mention.role !== "visit" || !hasLandmarkWord(scan, mention)
        ? scan.before(mention.start, surelyBound) || endsList(mention)
        : false;
    const neighbour = mention.listed ? bound[at - 1] : bound[at + 1]?.listed ? bound[at + 1] : undefined;
    // After "Rome," or "and the" a name is more often a sight, unless the text spells out a route.
    const likelySight = scan.word(mention.start - 1) === "the" || (scan.word(mention.start - 1) === "," && !routed);
    return (
      neighbour &&
      mention.role !== "visit" &&
      !likelySight &&
      (!hasLandmarkWord(scan, mention) || (!mention.listed && scan.word(mention.end - 1) === "island"))
    );
  });

  function endsList(mention: Mention): boolean {
    return mention.role === "destination" && !hasLandmarkWord(scan, mention) && (mention.listed || mention.start === 0);
  }
}

/** The places that the trip stays in, in order. Of "Italy: Rome and Florence" those are the cities. */
export async function chooseStops(scan: Scan, mentions: Mention[], origin: Mention | undefined): Promise<Mention[]> {
  const bound = mentions.filter(({ role, name }) => isBound(role) && (name !== origin?.name || role === "destination"));
  const chosen = new Set([...bound.filter(isKnown), ...unknownStops(scan, bound, origin !== undefined)]);
  // "Paris, must see Versailles" has one stop; "Italy, must see Rome" has Rome.
  const hasTown = [...chosen].some(({ region, city }) => city || !region);
  // "I must visit Vienna and Prague".
  const opensList = ({ city }: Mention, next: Mention | undefined): boolean =>
    Boolean(city && isFavourite(city) && next?.listed && chosen.has(next));
  const candidates = mentions.filter(
    (mention, at) =>
      chosen.has(mention) ||
      (mention.role === "sight" && isKnown(mention) && (!hasTown || opensList(mention, mentions[at + 1]))),
  );
  const away = candidates.filter(({ name }) => name !== origin?.name);

  const distinct = new Map<string, Mention>();
  for (const candidate of away.length > 0 ? away : candidates) {
    const stop = await inItsCountry(candidate, candidates);
    const key = stop.city ? stop.city.name + stop.city.country_code : stop.name;
    if (!distinct.has(key)) distinct.set(key, stop);
  }
  const stops = [...distinct.values()];
  return stops.filter(
    (stop) =>
      !stops.some(
        (other) =>
          other !== stop && ((stop.region && !stop.city && encloses(stop.region, other)) || isDistrictOf(stop, other)),
      ),
  );
}
