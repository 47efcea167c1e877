import { foldName } from "../../../../shared/gazetteer/names.ts";
import { cuisinesIn, LOCAL_CUISINE } from "../../catalog/listings/cuisines.ts";
import type { Listing, Tags, Unplaced } from "../../catalog/listings/listing.ts";
import { wordsOf } from "../../catalog/names/name-words.ts";
import { readHours } from "../../hours/prose-hours.ts";
import type { Entry } from "./article.ts";
import { advisedMinutes, chargeTags, isClosed, isSeenFromOutside, sizeOf } from "./facts.ts";
import type { Sight } from "./sights.ts";
import { plain } from "./wikitext.ts";

const PRICE_LEVELS: Record<string, number> = { budget: 1, "mid range": 2, midrange: 2, splurge: 3 };
const CLOCK_FIRST = /^[^.]{0,40}\d(?::\d\d| ?[AP]M)? ?[-–] ?\d+(?::\d\d| ?[AP]M)[^.]{0,100}(?:\. |\.?$)/;
const FROM_OUTSIDE_MINUTES = 15;
const NO_MEAL =
  /\b(ice[- ]?creams?|gelat\w+|bakery|bakeries|p[aâ]tisseries?|pasticceria|chocolat\w+|desserts?|sweets|supermarkets?|grocer\w+|self[- ](catering|prepared)|cookies?|cakes?)\b/i;
const SHOP = /^(\S+ ){0,4}(supermarket|grocery|bakery|ice[- ]cream)\b/i;
const LIGHT = /\b(coffee|tea ?(rooms?|house|shop|party)|sandwich(es)?|snacks?|kiosk|stalls?|food court)\b/i;
const FULL_MEAL = /\b(restaurant|dinner|evenings?|bistro|mains)\b/i;
const VEGETARIAN =
  /(?<!\b(?:no|not|few|non)\b[^.]{0,20})\b((vegetarian|vegan)[- /](restaurant|caf|food|cuisine|options|dishes|menu|friendly|vegan)|for vegetarians)/i;
const LOCAL_COOKING =
  /\b(local|regional|traditional|typical)( \w+)? (food|dish|cuisine|cooking|fare|special|recipe|restaurant)/i;
const OTHER_SCRIPT = /[^\p{Script=Latin}\P{L}](?:[^\p{Script=Latin}(),;]*[^\p{Script=Latin}\P{L}])?\p{M}*/u;

export function idOf({ name, location }: Entry): string {
  return `wikivoyage-${foldName(name).replaceAll(" ", "-")}-${Math.abs(Math.round((location?.latitude ?? 0) * 1e4)) % 1000}`;
}

function listingOf(entry: Entry, kind: Partial<Tags>, today: string): Unplaced & Pick<Partial<Listing>, "location"> {
  const { name, fields, location } = entry;
  // Some editors open the text with the hours, and leave their field empty.
  const [opening = ""] = CLOCK_FIRST.exec(entry.content) ?? [];
  const content = entry.content.slice(opening.length);
  const written = plain(fields.hours) || opening.replace(/\.? ?$/, "");
  const hours = written ? readHours(written) : undefined;
  const facts = {
    alt_name: plain(fields.alt),
    // `alt` also holds nicknames and directions, so only another script is surely the local name.
    local_name: OTHER_SCRIPT.exec(plain(fields.alt))?.[0],
    address: plain(fields.address),
    opening_hours: isClosed(fields.hours, entry.content) ? "closed" : hours?.rule,
    website: fields.url,
    wikidata: fields.wikidata,
    wikipedia: fields.wikipedia,
    description: /^.{40,}?[.!](?= [A-Z]|$)/.exec(content)?.[0] ?? content,
    ...kind,
  };
  return {
    id: idOf(entry),
    name,
    location,
    tags: Object.fromEntries(Object.entries(facts).filter((pair): pair is [string, string] => Boolean(pair[1]))),
    source: "Wikivoyage",
    date: /^\d{4}-\d\d-\d\d$/.test(fields.lastedit ?? "") ? fields.lastedit : today,
    price_level: entry.headings.map((heading) => PRICE_LEVELS[foldName(heading)]).find(Boolean),
    last_admission_minutes: hours?.lastAdmissionMinutes,
  };
}

export function sightListing(sight: Sight, today: string): ReturnType<typeof listingOf> {
  const { category, alts, fields, content } = sight;
  const tags = {
    tourism: "attraction",
    category,
    alt_name: alts.join(";"),
    ...chargeTags(plain(fields.price), content),
  };
  return {
    ...listingOf(sight, tags, today),
    size: sizeOf(sight),
    advised_minutes: advisedMinutes(content),
    minutes: isSeenFromOutside(content) && !fields.hours && !fields.price ? FROM_OUTSIDE_MINUTES : undefined,
  };
}

/** The dishes that the Eat chapter introduces: its words that the rest of the article's prose has no use for. */
export function dishesOf(prose: Map<string, string>): Set<string> {
  const words = (prose.get("Eat") ?? "").match(/(?<![\p{L}])\p{Ll}{6,}/gu)?.map(foldName) ?? [];
  const others = new Set(wordsOf([...prose].flatMap(([chapter, text]) => (chapter === "Eat" ? [] : text)).join(" ")));
  const repeated = words.filter((word, at) => words.indexOf(word) !== at);
  return new Set(
    repeated.filter(
      (word) => !others.has(word) && !/^(restaurant|dishes|cuisine|serv|price|lunch|dinner|usual|popular)/.test(word),
    ),
  );
}

function restaurantTags({ name, content, headings }: Entry, dishes: Set<string>): Partial<Tags> | undefined {
  const text = `${name}. ${headings.join(" ")}. ${content}`;
  const servesDinner = FULL_MEAL.test(text);
  if (NO_MEAL.test(`${name} ${headings.join(" ")}`) || (SHOP.test(content) && !servesDinner)) return undefined;
  const isLight = !servesDinner && LIGHT.test(`${name}. ${headings.join(" ")}. ${content.slice(0, 60)}`);
  const named = cuisinesIn(text.slice(0, 260));
  const local = named.length === 0 && (LOCAL_COOKING.test(text) || wordsOf(text).some((word) => dishes.has(word)));
  return {
    amenity: isLight ? "cafe" : "restaurant",
    cuisine: local ? LOCAL_CUISINE : named.join(";"),
    "diet:vegetarian": VEGETARIAN.test(text) ? "yes" : undefined,
  };
}

/** Undefined for what is neither a restaurant nor a hotel, or has no position. */
export function tableOrBedListing(entry: Entry, dishes: Set<string>, today: string): Listing | undefined {
  const { type, name, location, content } = entry;
  const bed = type === "sleep" ? { tourism: /hostel/i.test(name) ? "hostel" : "hotel" } : undefined;
  const tags = type === "eat" ? restaurantTags(entry, dishes) : bed;
  if (!tags || !location) return undefined;
  // Editors write more about what they like more.
  return { ...listingOf(entry, tags, today), location, standing: (bed ? 3 : 6) + Math.min(1.5, content.length / 400) };
}
