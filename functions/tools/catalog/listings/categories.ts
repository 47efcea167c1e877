import type { Place } from "../../../../shared/trip/place.ts";
import type { Category, Interest } from "../../../../shared/trip/vocabulary.ts";
import type { Tags } from "./listing.ts";

export interface Profile {
  minutes: number;
  setting: NonNullable<Place["setting"]>;
  /** A cautious guess at an unknown price, as a share of the city's usual ticket. 0 is for what has no gate. */
  tickets: number;
  /** The renown of one that nothing else is known about. */
  renown: number;
  tags: Interest[];
}

function profile(
  minutes: number,
  setting: Profile["setting"],
  tickets: number,
  renown: number,
  ...tags: Interest[]
): Profile {
  return { minutes, setting, tickets, renown, tags };
}

export const PROFILES: Record<Category, Profile> = {
  museum: profile(75, "indoor", 1, 1.5, "museums"),
  gallery: profile(60, "indoor", 1, 1.7, "art", "museums"),
  church: profile(30, "indoor", 0.3, 1.2, "religion", "architecture"),
  temple: profile(35, "mixed", 0.3, 1.2, "religion", "architecture"),
  palace: profile(75, "indoor", 1, 1.8, "history", "architecture"),
  castle: profile(80, "mixed", 1, 2, "history", "architecture"),
  ruins: profile(40, "outdoor", 0.6, 1.3, "history"),
  landmark: profile(30, "mixed", 0.3, 1, "architecture", "photography"),
  monument: profile(15, "outdoor", 0, 0.6, "history"),
  square: profile(20, "outdoor", 0, 1.3, "architecture"),
  neighbourhood: profile(55, "outdoor", 0, 1.6, "shopping", "food"),
  park: profile(45, "outdoor", 0, 1.4, "parks", "nature"),
  garden: profile(50, "outdoor", 0.4, 1.5, "parks", "nature", "romance"),
  hike: profile(120, "outdoor", 0, 1.2, "hiking", "nature", "views"),
  beach: profile(110, "outdoor", 0, 2, "beach", "nature"),
  market: profile(45, "mixed", 0, 1.6, "markets", "food", "shopping"),
  viewpoint: profile(25, "outdoor", 0, 1.4, "views", "photography"),
  theatre: profile(40, "indoor", 1, 0.4, "music", "architecture"),
  zoo: profile(130, "mixed", 1.5, 2.2, "animals", "family"),
  amusement: profile(180, "mixed", 3, 1.2, "family"),
  spa: profile(120, "indoor", 2, 1, "wellness"),
  stadium: profile(70, "mixed", 1.5, 0.2, "sport"),
  cemetery: profile(45, "outdoor", 0.3, 0.6, "history"),
  nightlife: profile(60, "indoor", 1, 0.6, "nightlife"),
  other: profile(45, "mixed", 0.5, 1),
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

/** For a place whose source says only that it is worth seeing. */
const BY_NAME: [Category, RegExp][] = [
  ["gallery", /\b(gallery|pinacoteca|art museum|museum of (\w+ )?arts?)\b/],
  ["museum", /\b(museum|muse[oiu]|mus[ée]e)|博物館|美術館/],
  ["zoo", /\b(zoo|aquarium)\b/],
  [
    "church",
    /\b(church|cathedral|basilica|abbey|chapel|chiesa|duomo|iglesia|catedral|monastery)\b(?! (road|street|lane))/,
  ],
  ["temple", /\b(temple|shrine|mosque|synagogue|wat|jinja|pagoda)\b|-(ji|dera|in)\b|寺$|神社$/],
  ["palace", /\b(palace|palazzo|palais|palacio)\b/],
  ["castle", /\b(castle|castello|castillo|fort|fortress|château)\b/],
  ["market", /\b(market|mercato|mercado|bazaar)\b/],
  ["beach", /\b(beach|playa|praia)\b/],
  ["garden", /\b(gardens?|giardin[oi]|jardin)\b/],
  ["park", /\b(park|parco|parque|parc)\b/],
  ["square", /\b(square|piazza|plaza|crossing)\b/],
  ["viewpoint", /\b(viewpoint|lookout|observatory|observation|belvedere|mirador|miradouro)\b/],
  ["hike", /\b(trail|hike|falls|waterfall|mount)\b/],
  ["theatre", /\b(theat(re|er)|teatro|opera)\b/],
  ["stadium", /\bstadium\b/],
  ["cemetery", /\bcemetery\b/],
  ["spa", /\b(spa|onsen|hammam)\b/],
  ["monument", /\b(monument|memorial|statue|fountains?|fontan[ae]|arch|arco|gate|bridge|ponte)\b/],
  ["neighbourhood", /\b(street|district|quarter|town|lane|alley)\b|yokoch/],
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
  const lower = name.toLowerCase();
  return BY_NAME.find(([, pattern]) => pattern.test(lower))?.[0] ?? tagged ?? "landmark";
}

export function interestsOf(category: Category, tags: Tags, name: string): Interest[] {
  const subject = category === "museum" ? `${name} ${tags.museum ?? ""}`.toLowerCase() : "";
  const named = INTERESTS_BY_NAME.filter(([, pattern]) => pattern.test(subject)).map(([interest]) => interest);
  const marked: Interest[] = tags.historic || tags.heritage ? ["history"] : [];
  return [...new Set([...PROFILES[category].tags, ...named, ...marked])];
}
