import type { Place } from "../../../../shared/trip/place.ts";
import type { Category, Interest } from "../../../../shared/trip/vocabulary.ts";
import { kindInName } from "./kind-words.ts";
import type { Tags } from "./listing.ts";

export interface Profile {
  setting: NonNullable<Place["setting"]>;
  /** A cautious guess at an unknown price, as a share of the city's usual ticket. 0 is for what has no gate. */
  tickets: number;
  /** The renown of one that nothing else is known about. */
  renown: number;
  tags: Interest[];
}

function profile(setting: Profile["setting"], tickets: number, renown: number, ...tags: Interest[]): Profile {
  return { setting, tickets, renown, tags };
}

export const PROFILES: Record<Category, Profile> = {
  museum: profile("indoor", 1, 1.5, "museums"),
  gallery: profile("indoor", 1, 1.7, "art", "museums"),
  church: profile("indoor", 0.3, 1.2, "religion", "architecture"),
  temple: profile("mixed", 0.3, 1.2, "religion", "architecture"),
  palace: profile("indoor", 1, 1.8, "history", "architecture"),
  castle: profile("mixed", 1, 2, "history", "architecture"),
  ruins: profile("outdoor", 0.6, 1.3, "history"),
  landmark: profile("mixed", 0.3, 1, "architecture", "photography"),
  monument: profile("outdoor", 0, 0.6, "history"),
  square: profile("outdoor", 0, 1.3, "architecture"),
  neighbourhood: profile("outdoor", 0, 1.6, "shopping", "food"),
  park: profile("outdoor", 0, 1.4, "parks", "nature"),
  garden: profile("outdoor", 0.4, 1.5, "parks", "nature", "romance"),
  hike: profile("outdoor", 0, 1.2, "hiking", "nature", "views"),
  beach: profile("outdoor", 0, 2, "beach", "nature"),
  market: profile("mixed", 0, 1.6, "markets", "food", "shopping"),
  viewpoint: profile("outdoor", 0, 1.4, "views", "photography"),
  theatre: profile("indoor", 1, 0.4, "music", "architecture"),
  zoo: profile("mixed", 1.5, 2.2, "animals", "family"),
  amusement: profile("mixed", 3, 1.2, "family"),
  spa: profile("indoor", 2, 1, "wellness"),
  stadium: profile("mixed", 1.5, 0.2, "sport"),
  cemetery: profile("outdoor", 0.3, 0.6, "history"),
  nightlife: profile("indoor", 1, 0.6, "nightlife"),
  other: profile("mixed", 0.5, 1),
};

/** The first line that a place's tags satisfy names its category. */
const BY_TAGS: [Category, RegExp][] = [
  ["zoo", / tourism=(zoo|aquarium) /],
  ["amusement", / (tourism=theme_park|leisure=water_park) /],
  ["gallery", / (tourism=gallery|museum=art) /],
  ["palace", / (castle_type=(palace|stately|manor)|historic=(palace|manor|stately_home)|building=palace) /],
  ["castle", / historic=(castle|fort|citadel) /],
  ["museum", / (tourism=museum|amenity=planetarium) /],
  ["ruins", / historic=(ruins|archaeological_site|temple|catacomb|aqueduct)[ ;]/],
  ["church", / (religion=christian|(building|historic)=(church|cathedral|chapel|basilica|monastery|abbey)) /],
  ["temple", / (amenity=place_of_worship|building=(temple|shrine|mosque|synagogue)) /],
  ["market", / amenity=marketplace /],
  ["beach", / (natural=beach|leisure=beach_resort) /],
  ["garden", / leisure=garden /],
  ["park", / (leisure=(park|nature_reserve)|boundary=national_park) /],
  ["hike", / (natural=(peak|volcano)|waterway=waterfall|route=hiking) /],
  ["viewpoint", / (tourism=viewpoint|tower:type=observation|man_made=communications_tower|attraction=big_wheel) /],
  ["square", / place=square /],
  ["theatre", / amenity=(theatre|concert_hall|arts_centre) /],
  ["stadium", / (leisure|building)=stadium /],
  ["cemetery", / (landuse=cemetery|amenity=grave_yard) /],
  ["spa", / (amenity=(public_bath|spa)|leisure=spa) /],
  ["nightlife", / amenity=(bar|pub|nightclub|biergarten) /],
  [
    "monument",
    / (historic=(monument|memorial|city_gate|tomb|fountain)|amenity=fountain|tourism=artwork|man_made=(obelisk|bridge|torii)) /,
  ],
  ["neighbourhood", / (place=(neighbourhood|quarter|suburb|island)|landuse=(retail|commercial)|highway=pedestrian) /],
];

const INTERESTS_BY_NAME: [Interest, RegExp][] = [
  ["art", /\b(arts?|arte|paint\w+|sculpt\w+)\b/],
  ["history", /histor|stori[ac]|arch(a?e|ae)olog|arqueolog|\bwar\b/],
  ["science", /scien|techn|tecn|natur\w+ hist|planetari/],
  ["design", /design/],
  ["music", /m[uú]sic/],
  ["fashion", /fashion|\bmoda\b/],
  ["boats", /mar[ií]tim|naval|\bship\b/],
  ["family", /child|toy|dinosaur|scien/],
];

/** Undefined for what is no sight at all. */
export function categoryOf(tags: Tags, name: string): Category | undefined {
  if (tags.category && Object.hasOwn(PROFILES, tags.category)) return tags.category as Category;
  const pairs = ` ${Object.entries(tags)
    .map(([key, value]) => `${key}=${value}`)
    .join(" ")} `;
  const tagged = BY_TAGS.find(([, pattern]) => pattern.test(pairs))?.[0];
  const attraction = tags.tourism === "attraction";
  // A street or a suburb is a sight only where it is also marked as one.
  if (tagged && tagged !== "neighbourhood") return tagged;
  if (!attraction && !tags.historic) return undefined;
  return kindInName(name) ?? tagged ?? "landmark";
}

export function interestsOf(category: Category, tags: Tags, name: string): Interest[] {
  const subject = category === "museum" ? `${name} ${tags.museum ?? ""}`.toLowerCase() : "";
  const named = INTERESTS_BY_NAME.filter(([, pattern]) => pattern.test(subject)).map(([interest]) => interest);
  const marked: Interest[] = tags.historic || tags.heritage ? ["history"] : [];
  return [...new Set([...PROFILES[category].tags, ...named, ...marked])];
}
