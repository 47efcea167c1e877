import { foldName } from "../../../../shared/gazetteer/names.ts";
import type { OwnPlace } from "../../../../shared/places/own-places.ts";
import { CATEGORIES } from "../../../../shared/trip/vocabulary.ts";
import { kindInName } from "../listings/kind-words.ts";
import type { Tags } from "../listings/listing.ts";

/** Each kind that is no sight: the words that tell it in a name, and those that do so only in the category's column. */
const KINDS: [Tags, inName: string, inColumn: string][] = [
  [
    { amenity: "restaurant" },
    "restaurants?|ristorante|restaurante|trattoria|osteria|pizzeria|bistro|brasserie|taverna?|izakaya|diner",
    "food|eat|eats|eating|lunch|dinner|dining|meals?",
  ],
  [{ category: "other", amenity: "ice_cream" }, "gelateria|gelato|ice cream|heladeria", "desserts?|sweets"],
  [
    { amenity: "cafe" },
    "cafes?|caffe|coffee|cafeteria|kaffee|bakery|boulangerie|patisserie|pasticceria|pastelaria|tea ?rooms?",
    "breakfast|brunch|snacks?|bakeries",
  ],
  [
    { category: "nightlife" },
    "bar|pub|enoteca|taproom|biergarten|beer garden|cocktails?|nightclub",
    "bars|pubs|clubs?|drinks?|wine|beer|brewery",
  ],
  [{ tourism: "hostel" }, "hostels?", "hostels?"],
  [
    { tourism: "hotel" },
    "hotels?(?! de (ville|la|l|sully)\\b| des\\b)|airbnb|b b|bnb|guest ?house|ryokan|^(our|my) (flat|apartment|place|room|accommodation)",
    "lodging|accommodations?|sleep|stay|flat|apartment|home",
  ],
];

const PATTERNS = KINDS.map(([tags, inName, inColumn]) => ({
  tags,
  name: new RegExp(`\\b(${inName})\\b`),
  column: new RegExp(`\\b(${inName}|${inColumn})\\b`),
}));

export const ANY_SIGHT: Tags = { tourism: "attraction" };

/** What the traveler's category says, or else the name. `ANY_SIGHT` where neither tells. */
export function kindTags({ category = "", name }: OwnPlace): Tags {
  const [said, called] = [foldName(category), foldName(name)];
  const known = CATEGORIES.find((each) => each === said || `${each}s` === said);
  const stated = known ? { category: known } : PATTERNS.find(({ column }) => column.test(said))?.tags;
  if (stated) return stated;
  const ofColumn = kindInName(said);
  if (ofColumn) return { category: ofColumn };
  // A "Coffee Museum" is a museum, and a "Museum Café" a café: the kind comes last.
  const endsAsSight = /museum|gallery|market/.test(kindInName(called.split(" ").at(-1) ?? "") ?? "");
  const isSight = endsAsSight || /^(sights?|sightseeing|see|attractions?)$/.test(said);
  return (isSight ? undefined : PATTERNS.find((kind) => kind.name.test(called))?.tags) ?? ANY_SIGHT;
}
