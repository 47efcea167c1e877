import wtf from "wtf_wikipedia";
import { foldName } from "../../../../shared/gazetteer/names.ts";
import { LatLng } from "../../../../shared/trip/geo.ts";
import type { Listing, Tags } from "../../catalog/listings/listing.ts";
import { medianOf } from "../../catalog/surroundings.ts";
import type { CityPassage } from "../../catalog/venues.ts";
import { readHours } from "../../hours/prose-hours.ts";

export interface Page {
  title: string;
  wikitext: string;
}

export interface Article {
  location?: LatLng;
  isRegion: boolean;
  districts: string[];
  listings: Listing[];
  passages: CityPassage[];
  /** The text of its See section. */
  highlights: string;
}

type Fields = Partial<Record<string, string>>;

const LISTING_START = /\{\{\s*(see|do|eat|drink|buy|sleep|listing|marker)\s*\|/gi;
const PRICE_LEVELS: Record<string, number> = { budget: 1, "mid range": 2, midrange: 2, splurge: 3 };
const CLOSED =
  /\b(permanently closed|closed (permanently|indefinitely|down|for good|for (renovation|restoration|refurbishment))|temporarily closed|currently closed)\b/i;
/** Most of what is listed under Do and Buy is a tour, a class, a match or a shop, and no place to drop in on. */
const OPEN_TO_VISITORS = /\b(park|gardens?|beach|market|bazaar|trail|zoo|aquarium|museum|onsen|hammam|falls)\b/i;
const TOPICS: [RegExp, string][] = [
  [/climate|when to/, "when_to_go"],
  [/^get around/, "getting_around"],
  [/^(respect|talk)/, "customs"],
  [/^stay /, "safety"],
  [/^districts/, "neighbourhoods"],
  [/^(eat|drink)/, "dishes"],
  [/^buy/, "markets"],
  [/^(cope|see|do)\b/, "tips"],
];
const PASSAGE_LENGTH = { least: 80, most: 700 };

function plain(wikitext = ""): string {
  return (/[[{<&']/.test(wikitext) ? wtf(wikitext).text() : wikitext).replace(/\s+/g, " ").trim();
}

/** wtf_wikipedia knows no Wikivoyage listing, and mangles an unknown template's nested ones. */
function fieldsAt(text: string, start: number): Fields {
  const parts: string[] = [];
  const marks = /\{\{|\[\[|\}\}|\]\]|\|/g;
  let [depth, from] = [1, start];
  marks.lastIndex = start;
  for (let mark = marks.exec(text); mark && depth > 0 && mark.index < start + 10_000; mark = marks.exec(text)) {
    if (mark[0] !== "|") depth += /[{[]/.test(mark[0]) ? 1 : -1;
    if (depth === 0 || (depth === 1 && mark[0] === "|")) {
      parts.push(text.slice(from, mark.index));
      from = marks.lastIndex;
    }
  }
  const pairs = parts.map((part) => /^\s*(\w+)\s*=(.*)$/s.exec(part) ?? []);
  return Object.fromEntries(pairs.map(([, key = "", value = ""]) => [key.toLowerCase(), value.trim() || undefined]));
}

function locationOf(latitude?: string, longitude?: string): LatLng | undefined {
  return LatLng.safeParse({ latitude: Number(latitude), longitude: Number(longitude) }).data;
}

function kindTags(type: string, name: string): Tags | undefined {
  if (type === "eat") return { amenity: "restaurant" };
  if (type === "sleep") return { tourism: /hostel/i.test(name) ? "hostel" : "hotel" };
  const visited = type === "see" || ((type === "do" || type === "buy") && OPEN_TO_VISITORS.test(name));
  return visited ? { tourism: "attraction" } : undefined;
}

function listingOf(type: string, fields: Fields, heading: string, today: string): Listing | undefined {
  const name = plain(fields.name);
  const location = locationOf(fields.lat, fields.long);
  const kind = kindTags(fields.type?.toLowerCase() ?? type, name);
  if (!name || !location || !kind) return undefined;
  const content = plain(fields.content);
  const closed = CLOSED.test(`${fields.hours} ${content.slice(0, 160)}`) || /^closed\.?$/i.test(fields.hours ?? "");
  const hours = fields.hours ? readHours(plain(fields.hours)) : undefined;
  const facts = {
    alt_name: plain(fields.alt),
    opening_hours: closed ? "closed" : hours?.rule,
    charge: plain(fields.price),
    website: fields.url,
    wikidata: fields.wikidata,
    wikipedia: fields.wikipedia,
    description: /^.{40,}?[.!](?= [A-Z]|$)/.exec(content)?.[0] ?? content,
    "diet:vegetarian": /\b(vegetarian|vegan) (restaurant|caf|food|cuisine)/i.test(`${name} ${content}`)
      ? "yes"
      : undefined,
  };
  const stated = Object.entries(facts).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return {
    id: `wikivoyage-${foldName(name).replaceAll(" ", "-")}-${Math.abs(Math.round(location.latitude * 1e4)) % 1000}`,
    name,
    location,
    tags: { ...kind, ...Object.fromEntries(stated) },
    source: "Wikivoyage",
    date: /^\d{4}-\d\d-\d\d$/.test(fields.lastedit ?? "") ? fields.lastedit : today,
    // Editors write more about what matters more.
    standing: (kind.amenity ? 6 : 3) + Math.min(1.5, content.length / 400),
    price_level: PRICE_LEVELS[foldName(heading)],
    last_admission_minutes: hours?.lastAdmissionMinutes,
  };
}

function passagesOf(title: string, heading: string, wikitext: string): Omit<CityPassage, "id">[] {
  const topic = TOPICS.find(([pattern]) => pattern.test(heading.toLowerCase()))?.[1];
  const url = `https://en.wikivoyage.org/wiki/${encodeURIComponent(title.replaceAll(" ", "_"))}`;
  return wikitext
    .split(/\n\s*\n/)
    .filter((paragraph) => !/^\s*[*:|{]/m.test(paragraph) && !paragraph.match(LISTING_START))
    .map((paragraph) => plain(paragraph))
    .map((text) =>
      text.length <= PASSAGE_LENGTH.most ? text : text.slice(0, text.lastIndexOf(". ", PASSAGE_LENGTH.most) + 1),
    )
    .filter((text) => text.length >= PASSAGE_LENGTH.least)
    .map((text) => ({ text, source: `Wikivoyage: ${title}`, url, topic, heading, tags: [] }));
}

export function readArticle({ title, wikitext: raw }: Page, today: string): Article {
  const wikitext = raw.replace(/<!--.*?-->/gs, "");
  const listings: Listing[] = [];
  const passages: Omit<CityPassage, "id">[] = [];
  let [chapter, highlights] = ["", ""];
  for (const section of wikitext.split(/^(?===)/m)) {
    const [line = "", level = "", heading = ""] = /^(=+)([^=\n]*)=*/.exec(section) ?? [];
    if (level.length === 2) chapter = heading.trim();
    const body = section.slice(line.length);
    if (chapter === "See") highlights += body;
    if (chapter === "Go next") continue;
    for (const start of body.matchAll(LISTING_START)) {
      const listing = listingOf(
        start[1]?.toLowerCase() ?? "",
        fieldsAt(body, start.index + start[0].length),
        heading,
        today,
      );
      if (listing) listings.push(listing);
    }
    passages.push(...passagesOf(title, level.length > 2 ? `${chapter} > ${heading.trim()}` : chapter, body));
  }
  const geo = /\{\{\s*geo\s*\|\s*(-?[\d.]+)\s*\|\s*(-?[\d.]+)/i.exec(wikitext);
  const middle = (axis: keyof LatLng): number => medianOf(listings.map(({ location }) => location[axis]));
  const ofListings = listings.length > 0 ? { latitude: middle("latitude"), longitude: middle("longitude") } : undefined;
  const links = [...wikitext.matchAll(/\[\[([^|\]#]+)/g)].map(([, link = ""]) => link.replaceAll("_", " ").trim());
  return {
    location: locationOf(geo?.[1], geo?.[2]) ?? ofListings,
    isRegion: /\{\{\s*(outline|usable|guide|star|extra) ?region/i.test(wikitext),
    districts: [...new Set(links.filter((link) => link.startsWith(`${title}/`)))],
    listings,
    passages: passages.map((passage, index) => ({ ...passage, id: `wikivoyage:${title}:${index + 1}` })),
    highlights,
  };
}
