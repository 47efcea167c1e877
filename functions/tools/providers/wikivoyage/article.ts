import { foldName } from "../../../../shared/gazetteer/names.ts";
import { LatLng } from "../../../../shared/trip/geo.ts";
import { middleOf } from "../../catalog/surroundings.ts";
import { type Fields, linksIn, listingTemplates, plain, type Section, sectionsOf, type Template } from "./wikitext.ts";

export interface Page {
  title: string;
  wikitext: string;
}

/** A listing, or a marker in the prose, as its editors wrote it. */
export interface Entry {
  /** see, do, eat, drink, buy, sleep, or whatever else they chose. */
  type: string;
  name: string;
  content: string;
  location?: LatLng;
  fields: Fields;
  isMarker: boolean;
  /** The article that its name links to. */
  link?: string;
  page: string;
  chapter: string;
  headings: string[];
}

export interface Article {
  title: string;
  location?: LatLng;
  kind: "region" | "park" | "other";
  sections: Section[];
  entries: Entry[];
  /** What it says outside its listings, by chapter. The lead's chapter is empty. */
  prose: Map<string, string>;
  captions: string;
  districts: string[];
  /** Articles that may be about one of its sights. */
  sites: string[];
  /** Those of them to which its See chapter hands over a subject. */
  mainTopics: string[];
  /** Those of them that it lists under Go next, and speaks of before. */
  outings: string[];
}

const TYPED_CHAPTERS = ["see", "do", "eat", "drink", "buy", "sleep"];
const TELLS_OF_SIGHTS = /^($|Understand|See|Do)/;
const NO_PLACE_TO_VISIT = ["go", "city", "vicinity"];

function locationOf(latitude?: string, longitude?: string): LatLng | undefined {
  return LatLng.safeParse({ latitude: Number(latitude), longitude: Number(longitude) }).data;
}

/** A plain listing or a marker with only a colour is whatever its chapter lists. */
function typeOf({ name, fields }: Template, chapter: string): string {
  const type = fields.type?.toLowerCase() ?? name;
  if ([...TYPED_CHAPTERS, ...NO_PLACE_TO_VISIT].includes(type)) return type;
  const [first = ""] = chapter.toLowerCase().split(" ");
  return TYPED_CHAPTERS.includes(first) ? first : type;
}

/** A marker has no text of its own: the line that it stands in says what there is to say. */
function lineAround(body: string, { start, end }: Template): string {
  const before =
    body
      .slice(Math.max(0, start - 300), start)
      .split(/\n|content=|\. /)
      .at(-1) ?? "";
  const [after = ""] = body.slice(end, end + 800).split("\n");
  return plain(`${before.replace(/^[*:#\s]+/, "")}${body.slice(start, end)}${after.replace(/\}\}\s*$/, "")}`);
}

/** A link to a place within a page is to a listing there, and no article of its own. */
function ownArticleOf(name: string, fields: Fields): string | undefined {
  const inName = fields.name?.includes("#") ? undefined : linksIn(fields.name)[0];
  return inName ?? linksIn(fields.content).find((title) => foldName(title) === foldName(name));
}

function entryOf(template: Template, { chapter, headings, body }: Section, page: string): Entry {
  const { fields } = template;
  const name = plain(fields.name);
  const isMarker = template.name === "marker";
  return {
    type: typeOf(template, chapter),
    name,
    content: isMarker ? lineAround(body, template) : plain(fields.content),
    location: locationOf(fields.lat, fields.long),
    fields,
    isMarker,
    link: ownArticleOf(name, fields),
    page,
    chapter,
    headings,
  };
}

function withoutListings(body: string, templates: Template[]): string {
  let [text, from] = ["", 0];
  for (const { name, start, end } of templates) {
    if (name === "marker" || start < from) continue;
    text += body.slice(from, start);
    from = end;
  }
  return text + body.slice(from);
}

function captionsOf(wikitext: string): string {
  const pictures = wikitext.match(/^\s*\[\[(File|Image):.*|\{\{\s*pagebanner.*/gim) ?? [];
  return pictures.map((line) => line.replace(/^[^|]*\|/, "").replace(/[[\]{}|]+/g, " ")).join(". ");
}

export function readArticle({ title, wikitext: raw }: Page): Article {
  const wikitext = raw.replace(/<!--.*?-->/gs, "");
  const all = sectionsOf(wikitext);
  const sections = all.filter(({ chapter }) => chapter !== "Go next");
  const [entries, sites, prose] = [[] as Entry[], [] as string[], new Map<string, string>()];
  const mainTopics: string[] = [];
  for (const section of sections) {
    const { chapter, body } = section;
    const templates = listingTemplates(body);
    const outside = withoutListings(body, templates);
    entries.push(...templates.map((template) => entryOf(template, section, title)).filter(({ name }) => name));
    // Without its bullets, since wtf_wikipedia leaves lists out of the text.
    prose.set(chapter, `${prose.get(chapter) ?? ""} ${plain(outside.replace(/^[*:#]+/gm, ""))}`);
    if (!/^See\b/.test(chapter)) continue;
    sites.push(...linksIn(outside));
    mainTopics.push(...linksIn(outside.replaceAll("[[", "")));
  }
  const linked = entries.flatMap(({ type, link }) => (link && (type === "see" || type === "do") ? link : []));
  const told = foldName([...prose].map(([chapter, text]) => (TELLS_OF_SIGHTS.test(chapter) ? text : "")).join(" "));
  const outings = all
    .flatMap(({ chapter, body }) => (chapter === "Go next" ? linksIn(body) : []))
    .filter((link) => !sites.includes(link) && !linked.includes(link) && told.includes(foldName(link)));
  const geo = /\{\{\s*geo\s*\|\s*(-?[\d.]+)\s*\|\s*(-?[\d.]+)/i.exec(wikitext);
  const points = entries.flatMap(({ location }) => location ?? []);
  const kind = /\{\{\s*(?:outline|usable|guide|star|extra) ?(region|park)/i.exec(wikitext)?.[1]?.toLowerCase();
  return {
    title,
    location: locationOf(geo?.[1], geo?.[2]) ?? (points.length > 0 ? middleOf(points) : undefined),
    kind: kind === "region" || kind === "park" ? kind : "other",
    sections,
    entries,
    prose,
    captions: captionsOf(wikitext),
    districts: linksIn(wikitext).filter((link) => link.startsWith(`${title}/`)),
    mainTopics,
    outings,
    sites: [...new Set([...linked, ...mainTopics, ...sites, ...outings])].filter(
      (link) => !link.startsWith(`${title}/`),
    ),
  };
}
