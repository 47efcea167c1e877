import type { Category } from "../../../../shared/trip/vocabulary.ts";
import { kindInName, kindInProse } from "../../catalog/listings/kind-words.ts";
import type { Article, Entry } from "./article.ts";
import { plain, sentencesOf } from "./wikitext.ts";

/** An entry that is a place to drop in on. */
export interface Sight extends Entry {
  category: Category;
  /** Its other names, the local one among them. */
  alts: string[];
  /** Its own article. */
  site?: Article;
  /** A heading or the prose singles it out, and no listing tells of it. */
  isUnlisted?: boolean;
  /** Of a site that the article lists only by its parts. */
  parts?: Sight[];
}

/** Most of what is listed under Do is a tour, a class, a match or a show. These kinds are open to whoever comes. */
const OPEN_TO_VISITORS: Category[] = [
  "park",
  "garden",
  "beach",
  "market",
  "zoo",
  "museum",
  "gallery",
  "amusement",
  "viewpoint",
  "hike",
  "spa",
  "castle",
  "palace",
  "ruins",
  "church",
  "temple",
  "neighbourhood",
];
const ACTIVITY =
  /\b(tours?|class(es)?|courses?|schools?|festivals?|fairs?|events?|marathon|concerts?|cinemas?|cruises?|charters?|rentals?|hire|clubs?|golf|tennis|football|rugby|cricket|sports? teams|spectator|fc|diving|fishing|rafting|massages?|yoga|gyms?|cooking|casinos|nightlife|stadium|arena|racecourse|ski(ing)?|christmas|supermarkets?|malls?|shops?)\b/i;
/** Some editors list under See what happens once a year. */
const EVENT = /\b(grand prix|(yacht|boat|motor|air|flower) show|festival|carnival|marathon|regatta|rally)$/i;
/** Under such a heading even a park is listed as a venue. */
const PROGRAMME = /festival|event|golf|tennis|sport(?!.*outdoor)|class|tour/i;
/** A description says what its subject is within so many characters. Further on, only these kinds can be meant. */
const SUBJECT_LENGTH = 100;
const WHOLE_PLACES: Category[] = ["museum", "gallery", "palace", "castle", "ruins", "zoo", "amusement", "viewpoint"];
const EXHIBITION = /\b(interactive|immersive|dioramas|(permanent|art) collection|houses [^.]{0,30}collection)\b/i;
const INVITATION = /^(?:walk|stroll|wander|go|visit|explore|see|climb|hike|ride|take)\b.*?\bthe (?=\p{L})/iu;
const NO_NAME = /^(in|at|on|near|next|right|off|by|behind|opposite|from|formerly|also|aka)\b|^\p{Ll}+ \p{Ll}/u;

function altsOf({ fields }: Entry): string[] {
  const names = plain(fields.alt)
    .split(/[;,/]|\bor\b/)
    .map((name) => name.replace(/^.*: /, "").trim());
  return names.filter((name) => name.length > 1 && !NO_NAME.test(name));
}

function describedKind(content: string): Category | undefined {
  const sentences = sentencesOf(content);
  const subject = kindInProse(sentences[0]?.slice(0, SUBJECT_LENGTH) ?? "");
  const opening = sentences.slice(0, 3).join(". ");
  return subject ?? kindInProse(opening, WHOLE_PLACES) ?? (EXHIBITION.test(opening) ? "museum" : undefined);
}

function categoryOf({ name, content, headings }: Entry, alts: string[]): Category | undefined {
  const named = [name, ...alts].map(kindInName).find(Boolean);
  const described = describedKind(content);
  // "Park" and "Gardens" are in the names of theme parks and zoos too.
  if (described && /amusement|zoo/.test(described) && (!named || /park|garden/.test(named))) return described;
  if (named === "monument" && /memorial/i.test(name) && /\bmuseum\b/i.test(content.slice(0, 300))) return "museum";
  // "Parks and gardens" says what its listings are, and "Outside the park" does not.
  const listed = /^(\w+ )?\w+s\b/.exec(headings.at(-1) ?? "")?.[0] ?? "";
  return named ?? (/museums/i.test(listed) ? "museum" : (described ?? kindInProse(listed)));
}

function isPlaceToDo({ name, headings, content }: Entry, category: Category | undefined): boolean {
  const heading = headings.join(" ");
  if (/attractions|(theme|amusement) parks/i.test(heading)) return true;
  if (/ walk$/i.test(name) && category === "castle") return true;
  if (PROGRAMME.test(heading)) return false;
  if (INVITATION.test(name)) return true;
  if (!category || !OPEN_TO_VISITORS.includes(category)) return false;
  if (kindInName(name)) return true;
  return /amusement|zoo|viewpoint|museum/.test(category) && !ACTIVITY.test(`${heading} ${content.slice(0, 120)}`);
}

function isOpenToVisitors(entry: Entry, category: Category | undefined): boolean {
  const { type, name, content } = entry;
  if (type === "see") return !EVENT.test(name);
  if (ACTIVITY.test(name)) return false;
  if (type === "do") return isPlaceToDo(entry, category);
  const isStreet = category === "neighbourhood" && /\b(medieval|historic|oldest|famous|well.known)\b/i.test(content);
  return type === "buy" && (kindInName(name) === "market" || /\bmarket square$/i.test(name) || isStreet);
}

export function sightOf(listed: Entry, site?: Article): Sight | undefined {
  const location = listed.location ?? site?.location;
  const content = listed.content || (site?.prose.get("")?.trim() ?? "");
  // A link from something with no position is as likely to lead to a pastime, such as surfing.
  const entry = { ...listed, location, content, link: location && listed.link, site };
  const alts = altsOf(entry);
  const category = categoryOf(entry, alts);
  if (!isOpenToVisitors(entry, category)) return undefined;
  // "Walk along the Promenade" is the Promenade.
  const bare = entry.name.replace(INVITATION, "");
  const stroll = /^(walk|stroll|wander)\b/i.test(entry.name) ? "neighbourhood" : undefined;
  return {
    ...entry,
    name: /^\p{Lu}/u.test(bare) ? bare : entry.name,
    alts,
    category: category ?? stroll ?? "landmark",
  };
}

/** An article on a park or an ancient site, and not on a town that has one. */
export function isOfOneSite({ kind, prose }: Article): boolean {
  const [opening = ""] = sentencesOf(prose.get("")?.trim() ?? "");
  return kind === "park" || /\bis an? ([\w-]+ ){0,3}(archa?eological (site|zone|park)|ruined city)/i.test(opening);
}

/** A park or a site that the town's article only links to. */
export function sightOfSite(site: Article, page: string): Sight {
  const content = site.prose.get("")?.trim() ?? "";
  const name = site.title.replace(/ \(.*\)$/, "");
  const category = kindInName(name) ?? describedKind(content) ?? (site.kind === "park" ? "park" : "landmark");
  const where = { page, chapter: "See", headings: [], location: site.location };
  return { type: "see", name, content, fields: {}, isMarker: true, alts: [], category, site, ...where };
}
