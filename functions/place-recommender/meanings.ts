import { foldName } from "../../shared/gazetteer/names.ts";
import { hasTheme, withTheme } from "../../shared/search/by-theme.ts";
import { isDescribedAs, kindTest, serving } from "../../shared/search/kinds-of-place.ts";
import type { City } from "../../shared/trip/city.ts";
import { keyOf, type Meaning, type Terminal } from "../../shared/trip/facts.ts";
import { distanceKm, type NamedPoint } from "../../shared/trip/geo.ts";
import type { Place, Restaurant } from "../../shared/trip/place.ts";
import { isForDrinking } from "../../shared/trip/table-styles.ts";
import { isAnOuting, isStagedIn } from "../../shared/wishes/outings.ts";
import type { What } from "../../shared/wishes/parts.ts";
import { sightsFor } from "./themes.ts";

/** One city's places, with those that the tools matched to each name. */
export interface Searched {
  city: City;
  sights: Place[];
  restaurants: Restaurant[];
  sightByName: Map<string, string>;
  restaurantByName: Map<string, string>;
}

/** Only what is liked or sought may be answered in part, and what is liked is never a name. */
export type Use = "liked" | "sought" | "skipped" | "named";

const SHARED_BY = 3;
const OUTLYING_KM = 5;
const DISTRICT_KM = { surely: 0.8, atMost: 1.4 };
const A_MEAL = /\b(breakfast|brunch|lunch|dinner|supper)(e?s)?$/i;
const GENERIC =
  /\b(the|de|di|du|international|airport|aeroport[o]?|railway|train|station|gare|cruise|ferry|terminal|port|main|central)\b/g;
const wordsOf = (name: string): string[] => foldName(name).replace(GENERIC, " ").split(" ").filter(Boolean);
const plain = (name: string): string =>
  foldName(name)
    .replace(/^((the|le|la|el|il) )/, "")
    .replace(/ (area|district|neighbou?rhood|quarter|day trip|trip|island|valley)$/, "");
const point = ({ name, location }: NamedPoint): NamedPoint => ({ name, location });

function kindSaid(name: string): Terminal["kind"] | undefined {
  const folded = foldName(name);
  if (/airport|aeroport|flughafen/.test(folded)) return "airport";
  if (/station|gare|bahnhof|stazione|estacion/.test(folded)) return "station";
  return /\b(port|pier|cruise|dock|harbou?r)\b/.test(folded) ? "port" : undefined;
}

function terminalCalled(name: string, cities: City[]): Terminal | undefined {
  const all = cities.flatMap((city) =>
    [...city.airports.map((airport) => ({ ...airport, kind: "airport" as const })), ...city.terminals].map((each) => {
      const code = "code" in each ? each.code : undefined;
      return {
        terminal: { ...point(each), kind: each.kind, city: city.id, code },
        names: [each.name, code ?? "", ...(each.aliases ?? [])],
        city,
      };
    }),
  );
  const [said, typed] = [kindSaid(name), wordsOf(name)];
  const exact = all.find(({ names }) => names.some((known) => foldName(known) === foldName(name)));
  const holding = all.filter(({ names, city }) => {
    const known = [...names, city.name, ...city.aliases].flatMap(wordsOf);
    const isOnlyTheCity = typed.every((word) => [city.name, ...city.aliases].flatMap(wordsOf).includes(word));
    return typed.every((word) => known.includes(word)) && (said !== undefined || !isOnlyTheCity);
  });
  return (exact ?? holding.find(({ terminal }) => terminal.kind === (said ?? terminal.kind)))?.terminal;
}

/** A district by its very name, or one that an address or a hotel's name mentions. */
function districtIn(
  { name, address = "" }: What,
  cities: City[],
): { district: NamedPoint; exact: boolean } | undefined {
  const districts = cities.flatMap(({ districts }) => districts);
  const namesOf = (district: (typeof districts)[number]): string[] => [district.name, ...district.aliases].map(plain);
  const exact = districts.find((district) => namesOf(district).includes(plain(name)));
  const text = ` ${foldName(`${name} ${address}`)} `;
  const found = exact ?? districts.find((district) => namesOf(district).some((each) => text.includes(` ${each} `)));
  const centre = /^((city|town) )?cent(re|er|ral)$|^downtown$|^old town$/.test(plain(name)) && cities[0];
  if (!found && centre)
    return { district: { name: `the centre of ${centre.name}`, location: centre.location }, exact: true };
  return found && { district: point(found), exact: exact !== undefined };
}

/** Districts have a middle and no borders: a place is in one if it is close to the middle, or closer than to any other. */
function liesIn({ location: middle }: NamedPoint, cities: City[]): (place: Place | Restaurant) => boolean {
  const others = cities.flatMap(({ districts }) => districts);
  return ({ location, access }) => {
    const km = distanceKm(middle, location);
    const isNearest = (): boolean => others.every((other) => distanceKm(other.location, location) >= km);
    return !access && (km <= DISTRICT_KM.surely || (km <= DISTRICT_KM.atMost && isNearest()));
  };
}

/** What a name stands for in a trip's cities: a kind of place, an area, one place, or whatever is described so. */
export function meaningOf(what: What, searched: Searched[], use: Use): Meaning {
  const isLoose = use === "liked";
  const key = keyOf(what);
  const cities = searched.map(({ city }) => city);
  const ids = (places: { id: string }[]): string[] => places.map(({ id }) => id);
  const sights = searched.flatMap((each) => each.sights);
  const restaurants = searched.flatMap((each) => each.restaurants);
  const served = searched.flatMap(({ restaurants, city }) => serving(restaurants, what.name, city.cuisines));
  const test = what.id ? undefined : kindTest(what.name);
  if (test) {
    const tables = /food|wine|cuisine/i.test(what.name) ? ids(served) : [];
    if (what.name === "alcohol") tables.push(...ids(restaurants.filter(isForDrinking)));
    const liked = isLoose ? sights.filter(({ tags }) => tags.includes(foldName(what.name))) : [];
    return { key, sort: "kind", sights: [...new Set(ids([...sights.filter(test), ...liked]))], tables };
  }

  // A capital letter marks a name, and a name is not to be matched by the words of a description.
  const hasCapital = /\p{Lu}/u.test(what.name);
  const district = districtIn(what, cities);
  const terminal = terminalCalled(what.name, cities);
  const inArea = what.id
    ? []
    : sights.filter(({ access }) =>
        access?.name
          .split(/ and |, /)
          .concat(access.name)
          .some((name) => plain(name).replace(/^lake /, "") === plain(what.name).replace(/^lake /, "")),
      );
  const isCuisine = !what.id && restaurants.some(({ cuisines }) => cuisines.includes(foldName(what.name)));
  const isCalledSo = (id: string): boolean =>
    [...sights, ...restaurants].some(
      (each) => each.id === id && [each.name, ...(each.aliases ?? [])].some((name) => plain(name) === plain(what.name)),
    );
  // A district is not the cooking school that is named after it.
  const isOuting = (id: string): boolean => sights.some((sight) => sight.id === id && isAnOuting(sight));
  // Each city offers its nearest match, and one that bears the very name comes first.
  const byName = searched
    .flatMap(({ sightByName }) => sightByName.get(key) ?? [])
    .filter((id) => isCalledSo(id) || !(isLoose || (district?.exact && isOuting(id))))
    .sort((a, b) => Number(isCalledSo(b)) - Number(isCalledSo(a)));
  const tables =
    isLoose || isCuisine
      ? []
      : searched
          .flatMap(({ restaurantByName }) => restaurantByName.get(key) ?? [])
          .filter((id) => !district?.exact || isCalledSo(id));
  const first = inArea[0] ?? sights.find(({ id }) => id === byName[0]);
  const near = district?.exact
    ? district.district
    : ((first && point(first)) ?? district?.district ?? (terminal && point(terminal)));
  const place = { key, point: district && !district.exact && !first && !isAbode(what) ? undefined : near, terminal };
  if (inArea.length > 0) return { ...place, sort: "area", sights: ids(inArea), tables: [] };
  // A district that is no sight itself stands for all that lies in it.
  const isSight = sights.some(({ name }) => plain(name) === plain(what.name));
  if (use === "skipped" && district?.exact && plain(district.district.name) === plain(what.name) && !isSight) {
    const isInside = liesIn(district.district, cities);
    return { ...place, sort: "area", sights: ids(sights.filter(isInside)), tables: ids(restaurants.filter(isInside)) };
  }
  // Nobody rides out to Greenwich for only one of its sights.
  const isOutlying = (each: NamedPoint): boolean =>
    cities.every(({ location }) => distanceKm(location, each.location) > OUTLYING_KM);
  if (
    use === "sought" &&
    district?.exact &&
    first &&
    !isSight &&
    !isCalledSo(first.id) &&
    isOutlying(district.district)
  ) {
    const inside = sights.filter(liesIn(district.district, cities)).filter((sight) => !isAnOuting(sight));
    return { ...place, sort: "area", sights: [...new Set(ids([first, ...inside]))], tables: [] };
  }
  const themed = sightsFor(what.name, searched);
  const called = [...sights, ...restaurants].filter(({ id }) => [...byName, ...tables].includes(id));
  const sharing = sights.filter(({ themes }) => themes?.some((theme) => plain(theme) === plain(what.name)));
  const isOnePlace = what.id !== undefined || namesOnePlace(what.name, called, sharing, district?.exact === true);
  const asTheme = (eaten: Restaurant[]): Meaning => ({
    key,
    sort: "kind",
    point: district?.exact ? district.district : undefined,
    by_theme: true,
    ...(eaten.length > 0 && (themed.near || A_MEAL.test(what.name)) ? { sights: [] } : themed),
    tables: [...new Set(ids([...eaten, ...(isCuisine || (isLoose && eaten.length === 0) ? served : [])]))],
  });
  const eatenThere = isOnePlace ? [] : restaurants.filter((each) => hasTheme(each, what.name));
  // Words that are only pieced together give way to a name that has them.
  const isTheme =
    !themed.near && sights.some((sight) => themed.sights.includes(sight.id) && hasTheme(sight, what.name));
  if (!isOnePlace && (isTheme || eatenThere.length > 0)) return asTheme(withTheme(eatenThere, what.name));
  // "teamLab" is both teamLab Planets and teamLab Borderless.
  const alike = what.id ? [] : sights.filter(({ name }) => foldName(name).startsWith(`${foldName(what.name)} `));
  const branches = alike.some(({ id }) => id === byName[0]) ? alike : [];
  // An evening at the opera house is its performance.
  const staged = use === "sought" && first ? sights.filter((sight) => isStagedIn(sight, first)) : [];
  if (byName.length + tables.length > 0)
    return {
      ...place,
      sort: "place",
      sights: isCuisine
        ? []
        : [...new Set([...byName, ...ids(branches), ...ids(use === "skipped" ? sharing : staged)])],
      tables: isCuisine ? ids(served) : tables,
      ...(isCuisine && { sort: "kind" }),
    };
  if (district?.exact)
    return {
      ...place,
      sort: "area",
      sights: ids(
        sights.filter(
          (sight) =>
            !isAnOuting(sight) && !sight.access?.day_trip && isDescribedAs({ ...sight, summary: "" }, what.name),
        ),
      ),
      tables: [],
    };
  const isName = what.id !== undefined || (!isLoose && hasCapital && !isCuisine);
  const eaten = isName ? [] : served;
  const answers = themed.sights.length > 0 && (!themed.near || isLoose || (use === "sought" && eaten.length === 0));
  if (!what.id && !terminal && answers) return asTheme([]);
  return { ...place, sort: eaten.length > 0 ? "kind" : "place", sights: [], tables: ids(eaten) };
}

/**
 * Whether words are the name of the place that was found by them. A lower-case alias ("jazz") is a kind of place, and
 * "Brooklyn" and "Gaudí" are what several places are about, though one of them has the word in its name.
 */
function namesOnePlace(name: string, found: (Place | Restaurant)[], sharing: Place[], isDistrict: boolean): boolean {
  const isSame = (other: string): boolean => plain(other) === plain(name);
  const aliases = found.flatMap(({ aliases = [] }) => aliases.filter(isSame));
  if (found.some((place) => isSame(place.name))) return true;
  if (
    (sharing.length >= SHARED_BY && !(isDistrict && aliases.length > 0)) ||
    aliases.some((alias) => alias === alias.toLowerCase())
  )
    return false;
  if (aliases.length > 0 || isDistrict) return true;
  return /\p{Lu}/u.test(name) && found.length > 0 && sharing.every((place) => found.includes(place));
}

const isAbode = ({ name, address }: What): boolean =>
  address !== undefined || /hotel|hostel|flat|apartment|airbnb|house|inn\b|\d/i.test(name);
